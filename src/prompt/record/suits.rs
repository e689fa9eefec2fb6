//! Asking for the suits of a play, where a rule reads them. Only a person is asked, and need not answer.

use std::rc::Rc;

use itertools::iproduct;

use super::{
    entries::is_dont_know,
    recording::{EntryResult, Pending, Recording},
};
use crate::{
    cards::{Card, Move, RankSet, Suit},
    explain::{Page, Tone, say, sentences},
    game::{Attempt, PlaySuits, Referee, Round, Step},
    prompt::{
        Draft, Reply, Verb,
        parse::{self, ParsedMove},
        readings,
        suits::{self, is_asked},
    },
    rules::RuleSet,
};

/// A legal play that waits for the suits of its cards of some ranks.
#[derive(Clone, Debug)]
pub(super) struct Unsuited {
    parsed: ParsedMove,
    ranks: RankSet,
    entry: String,
}

impl Recording {
    /// Holds a play back and asks for its suits, if they could matter. `referee` is as it was before the `step`.
    pub(super) fn ask_suits(
        &mut self,
        draft: &Draft,
        referee: &Referee,
        step: &Step,
        parsed: &ParsedMove,
    ) -> Option<Page> {
        let ranks = ranks_to_ask(referee, step, parsed.goes_out)?;
        let voice = draft.voice(&self.words);
        let cards: Vec<_> = step.tried.cards().iter().copied().filter(|&card| is_asked(card, ranks)).collect();
        let question = say!(self.words, "recorder-ask-suits", cards = voice.labels(&cards), count = cards.len());
        let mut page = Page::of(1, Tone::Strong, question);
        if !std::mem::replace(&mut self.has_asked_suits, true) {
            let how = say!(self.words, "suits-how", suits = suits::choices(&voice));
            page.line(1, Tone::Faint, sentences([how, say!(self.words, "recorder-suits-optional")]));
        }
        self.pending = Pending::Suits(Unsuited { parsed: parsed.clone(), ranks, entry: self.typed.clone() });
        Some(page)
    }

    /// Handles the answer to "which suits?". `None` if the entry is not one.
    pub(super) fn answer_suits(&mut self, held: &Unsuited, entry: &str) -> Option<EntryResult> {
        let (words, draft) = (Rc::clone(&self.words), self.editor.open_round());
        let voice = draft.voice(&words);
        if matches!(Verb::read(entry, &[Verb::Undo]), Some((_, ""))) {
            return Some(Ok(Page::saying(say!(words, "recorder-undone", entry = &held.entry))));
        }
        let is_tired = crate::text::yes_or_no(entry) == Some(false);
        if is_tired || entry.is_empty() || entry == "?" || is_dont_know(entry) {
            self.wants_suits &= !is_tired;
            return Some(self.enter_unsuited(held).map(|mut page| {
                page.line(1, Tone::Faint, if is_tired { say!(words, "recorder-no-more-suits") } else { String::new() });
                page
            }));
        }
        let mover = held.parsed.seat.or_else(|| self.on_turn(&draft));
        let named = parse::name_first(&voice, entry).ok().flatten().filter(|(seat, _)| Some(*seat) == mover);
        let complete = |text| suits::complete(&voice, &held.parsed.tried, held.ranks, text).transpose();
        match complete(entry).or_else(|| complete(named?.1).filter(Result::is_ok))? {
            Ok(tried) => {
                self.typed = readings::format_move(&voice, mover, &tried);
                Some(self.play_at_once(ParsedMove { tried, ..held.parsed.clone() }))
            }
            Err(error) => {
                self.pending = Pending::Suits(held.clone());
                Some(Err(error.into()))
            }
        }
    }

    fn enter_unsuited(&mut self, held: &Unsuited) -> EntryResult {
        self.typed.clone_from(&held.entry);
        self.play_at_once(held.parsed.clone())
    }

    /// Enters a play that still waits for its suits, as it was typed.
    pub(super) fn do_without_suits(&mut self) -> Reply {
        let Pending::Suits(held) = self.pending.clone() else { return Reply::default() };
        self.pending = Pending::Nothing;
        self.enter_unsuited(&held).map_or_else(|refusal| refusal, Reply::from)
    }
}

/// The ranks whose suits could change the verdict on a legal play, its player's place, or what may follow it.
fn ranks_to_ask(referee: &Referee, step: &Step, goes_out: bool) -> Option<RankSet> {
    let (rules, Move::Play { cards, declared }) = (&referee.rules, &step.tried) else { return None };
    let due = step.before.opening_card.filter(|due| !cards.contains(due) && cards.pile().may_hold(*due));
    let read = rules.suited_ranks & cards.pile().unsuited().ranks();
    // All four of a rank, from one pack, leave no doubt.
    let is_whole_rank = |rank| rules.shoe().packs == 1 && cards.hand().count(rank) >= rules.all_cards.hand.count(rank);
    let opening: RankSet = due.map(Card::rank).filter(|&rank| !is_whole_rank(rank)).into_iter().collect();
    let places: Vec<_> = (0..cards.len()).filter(|&place| is_asked(cards[place], read)).collect();
    let outcome = |named: &[(usize, Suit)]| {
        let mut cards = cards.to_vec();
        named.iter().for_each(|&(place, suit)| cards[place] = Card::new(cards[place].rank(), Some(suit)));
        let may_be = referee.may_hold(step.seat, &cards);
        let tried = Move::Play { cards: cards.into_iter().collect(), declared: *declared };
        let step =
            may_be.then(|| referee.clone().step(step.seat, &tried, Attempt { goes_out, ..Attempt::default() }))?;
        Some((step.counts(), step.after.demoted))
    };
    let usual = outcome(&[]);
    let differs = |named: &[(usize, Suit)]| outcome(named).is_some_and(|other| Some(other) != usual);
    let alone = || iproduct!(&places, Suit::ALL).any(|(&place, suit)| differs(&[(place, suit)]));
    let together = || match places[..] {
        [first, second, ..] => {
            iproduct!(Suit::ALL, Suit::ALL).any(|(one, other)| differs(&[(first, one), (second, other)]))
        }
        _ => false,
    };
    let is_in_doubt = !read.into_iter().all(is_whole_rank);
    let matters = is_in_doubt && (may_lead_to_a_lock(rules, &step.after) || alone() || together());
    Some(if matters { read | opening } else { opening }).filter(|ranks| !ranks.is_empty())
}

/// Whether the top play lacks only its suits to start a lock, and some card with a suit could still go on it.
fn may_lead_to_a_lock(rules: &RuleSet, round: &Round) -> bool {
    let Some((top, turn)) = round.top.zip(round.turn) else { return false };
    let mut answers = round.accepted_runs(rules).map_or(RankSet::EMPTY, |(_, lowest)| lowest);
    round.accepted_sets(rules, turn, top.count, |_, ranks, _| answers = answers | ranks);
    top.suits == PlaySuits::Unnamed && round.lock.suits().is_none() && !(answers & rules.suited_ranks).is_empty()
}
