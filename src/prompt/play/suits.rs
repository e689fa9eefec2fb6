//! Which cards of a hand a human means, where a rule reads the suits and none was typed.

use itertools::Itertools;

use super::{
    Match,
    bots::{choices, take_cards},
};
use crate::{
    cards::{Card, Cards, Move, Pile},
    explain::{Page, Tone, Voice, say},
    game::{MoveList, Referee, Seat},
    prompt::{Reply, readings, suits},
    rules::{RuleSet, Runs},
};

/// More choices than this are not listed.
const MOST_LISTED: usize = 6;

impl Match {
    /// Asks which of some cards of a hand are meant, if a person can answer and it makes a difference.
    pub(super) fn ask_which(
        &mut self,
        voice: &Voice<'_>,
        typed: (Seat, &Move),
        hand: Pile,
        picks: &[Cards],
    ) -> Option<Page> {
        if !self.is_interactive || !differ(voice.rules, hand, picks) {
            return None;
        }
        let listed =
            picks.iter().take(MOST_LISTED).map(|cards| say!(voice.words, "read-choice", text = voice.labels(cards)));
        let id = if picks.len() > MOST_LISTED { "play-which-of-many" } else { "play-which-cards" };
        let mut page = Page::of(1, Tone::Strong, say!(voice.words, id, choices = voice.words.or(listed)));
        page.line(1, Tone::Faint, say!(voice.words, "suits-how", suits = suits::choices(voice)));
        self.unsuited = Some((typed.0, typed.1.clone()));
        Some(page)
    }

    /// The whole entry that a line stands for, if it answers that question.
    pub(super) fn with_suits(&mut self, unsuited: Option<(Seat, Move)>, line: &str) -> Result<Option<String>, Reply> {
        let Some((seat, tried)) = &unsuited else { return Ok(None) };
        let draft = self.editor.open_round();
        let voice = draft.voice(&self.words);
        let mover = self.exchange.is_none().then_some(*seat);
        match suits::complete(&voice, tried, voice.rules.suited_ranks, line) {
            Ok(answer) => Ok(answer.map(|tried| readings::format_move(&voice, mover, &tried))),
            Err(error) => {
                self.unsuited = unsuited;
                Err(error.into())
            }
        }
    }
}

/// The legal ways to make a typed play from the real hand. The first spares the card that beats a joker.
pub(super) fn for_a_play(referee: &Referee, seat: Seat, tried: &Move) -> Vec<Cards> {
    let (Referee { rules, round, .. }, Move::Play { cards, declared }) = (referee, tried) else { return Vec::new() };
    let (hand, list) = (referee.sure_cards(seat), choices(referee, seat));
    let fill = |play| take_cards(&hand, &with_suits_from(cards, round.move_for(rules, seat, Some(play)).cards())).0;
    let picks = list.plays().filter(|play| play.cards == cards.hand()).map(fill).chain([take_cards(&hand, cards).0]);
    let is_legal = |pick: &Cards| {
        pick.len() == cards.len()
            && referee.judge(seat, &Move::Play { cards: pick.clone(), declared: *declared }).is_legal()
    };
    in_order(rules, picks.filter(is_legal))
}

/// The same for a gift that the hand can make.
pub(super) fn for_a_gift(rules: &RuleSet, hand: &[Card], typed: &Cards) -> Vec<Cards> {
    let fits = |pick: &Cards| pick.pile().contains(typed.pile());
    let picks = hand.iter().copied().combinations(typed.len()).map(Cards::from_iter).filter(fits);
    in_order(rules, picks.map(|pick| with_suits_from(typed, &pick)))
}

fn in_order(rules: &RuleSet, picks: impl Iterator<Item = Cards>) -> Vec<Cards> {
    let distinct = picks.unique_by(|pick| pick.pile().with_suits_of(rules.suited_ranks));
    distinct.sorted_by_key(|pick| rules.powers().beats_joker.is_some_and(|card| pick.contains(&card))).collect()
}

/// Typed cards, with the suits of `named` for those that have none.
fn with_suits_from(typed: &Cards, named: &[Card]) -> Cards {
    let (_, spare) = take_cards(named, &typed.iter().copied().filter(|card| card.suit().is_some()).collect_vec());
    let mut spare: Vec<_> = spare.iter().copied().filter(|card| card.suit().is_some()).collect();
    let name = |&card: &Card| {
        let place = spare.iter().position(|other| card.suit().is_none() && other.rank() == card.rank());
        place.map_or(card, |place| spare.remove(place))
    };
    typed.iter().map(name).collect()
}

/// Whether the choice among some cards bears on a lock, or on the runs that are left in the hand.
fn differ(rules: &RuleSet, hand: Pile, picks: &[Cards]) -> bool {
    let runs_left = |pick: &Cards| {
        let plays = MoveList::leads(rules, hand.saturating_sub(pick.pile()));
        plays.plays().filter(|play| play.is_run()).collect_vec()
    };
    picks.len() > 1 && (rules.suit_lock || rules.runs == Runs::Suited && !picks.iter().map(runs_left).all_equal())
}
