//! Entries with two meanings. The legal one wins; if both are legal, a person is asked, but a script never is.

use std::rc::Rc;

use super::{
    moves::supply_passes,
    recording::{Ambiguity, EntryResult, Meaning, Pending, Recording},
};
use crate::{
    explain::{Page, Tone, Voice, say},
    game::{Attempt, Referee, Seat},
    prompt::{
        Draft, Reply, Verb,
        parse::{self, ParsedMove},
        readings::{self, Readings},
    },
    text::{excerpt, fold},
};

impl Recording {
    /// Asks which of some meanings the entry has, unless there is only one.
    pub(super) fn choose(&mut self, meanings: Vec<Meaning>) -> EntryResult {
        if let [only] = &meanings[..] {
            return self.apply_meaning(only.clone());
        }
        let ambiguity = Ambiguity { entry: self.typed.clone(), meanings };
        let question = Page::of(1, Tone::Strong, self.question(&ambiguity));
        self.pending = Pending::Choice(ambiguity);
        Ok(question)
    }

    /// Handles the answer to "which did you mean?". Other entries are refused, since their meaning depends on it.
    pub(super) fn answer(&mut self, mut ambiguity: Ambiguity, entry: &str) -> EntryResult {
        let draft = self.editor.open_round();
        let is_retyped = |meaning: &&Meaning| match meaning {
            Meaning::Move(meant) if fold(entry) != fold(&ambiguity.entry) => {
                let retyped = parse::as_notation(&draft.voice(&self.words), entry).ok();
                let seat = meant.seat.or(self.on_turn(&draft));
                retyped.is_some_and(|it| it.seat.is_some() && (it.seat, &it.tried) == (seat, &meant.tried))
            }
            _ => false,
        };
        let retyped = ambiguity.meanings.iter().find(is_retyped).cloned();
        self.typed.clone_from(&ambiguity.entry);
        match (parse::yes_or_no(entry), retyped) {
            (Some(true), _) => self.apply_meaning(ambiguity.meanings.remove(0)),
            (Some(false), _) => self.choose(ambiguity.meanings.split_off(1)),
            (None, Some(meaning)) => self.apply_meaning(meaning),
            _ if matches!(Verb::read(entry, &[Verb::Undo]), Some((_, ""))) => {
                Ok(Page::saying(say!(self.words, "recorder-undone", entry = ambiguity.entry)))
            }
            _ => {
                let reply = self.ask_again(entry, self.question(&ambiguity));
                self.pending = Pending::Choice(ambiguity);
                Err(reply)
            }
        }
    }

    /// The refusal of an entry that does not answer a question which must be answered.
    pub(super) fn ask_again(&self, entry: &str, question: String) -> Reply {
        let ignored = (!entry.is_empty()).then(|| say!(self.words, "doubt-answer-first", text = excerpt(entry)));
        let mut reply = Reply::refuse(ignored.unwrap_or_default());
        reply.refusal.line(1, Tone::Strong, question);
        reply
    }

    fn apply_meaning(&mut self, meaning: Meaning) -> EntryResult {
        self.typed = self.format_meaning(&self.editor.open_round(), &meaning);
        match meaning {
            Meaning::Mend(mend, movers) => self.apply_mend(&mend, movers),
            Meaning::Move(parsed) => self.play(parsed),
            Meaning::Dealer(seat) => self.dealer(seat),
            Meaning::Order(index, names) => self.order_round(index, &names),
        }
    }

    fn question(&self, Ambiguity { entry, meanings }: &Ambiguity) -> String {
        let (words, draft) = (&self.words, self.editor.open_round());
        match meanings.first() {
            Some(Meaning::Order(index, _)) => return say!(words, "doubt-order", new = index + 1, played = index),
            Some(Meaning::Mend(mend, _)) => return self.movers_question(mend),
            _ => {}
        }
        let texts: Vec<_> = meanings.iter().map(|meaning| self.format_meaning(&draft, meaning)).collect();
        let choices = words.or(texts.iter().map(|text| say!(words, "read-choice", text)));
        say!(words, "doubt-entry", text = excerpt(entry), choices, first = texts.first().map_or("", |it| it))
    }

    /// A meaning as it can be typed unambiguously.
    fn format_meaning(&self, draft: &Draft, meaning: &Meaning) -> String {
        let voice = draft.voice(&self.words);
        match meaning {
            Meaning::Move(it) => readings::format_move(&voice, it.seat.or_else(|| self.on_turn(draft)), &it.tried),
            Meaning::Dealer(seat) => Verb::Dealer.line(&self.words, voice.name(*seat)),
            Meaning::Mend(..) => self.typed.clone(),
            Meaning::Order(_, names) => Verb::Order.line(&self.words, names),
        }
    }

    /// After a round played to its end, an order may repeat its result or give the next one's.
    pub(super) fn order(&mut self, typed: &str) -> EntryResult {
        let (index, open) = (self.round_to_order(typed), self.editor.round_to_set_up().index);
        if index == open {
            return self.order_round(index, typed);
        }
        let fits = |&index: &usize| self.read_order(&self.editor.round(index), typed).is_ok();
        let rounds: Vec<_> = [open, index].into_iter().filter(fits).collect();
        if self.is_interactive && !rounds.is_empty() {
            return self.choose(rounds.into_iter().map(|index| Meaning::Order(index, typed.to_owned())).collect());
        }
        let mut page = self.order_round(index, typed)?;
        page.line(1, Tone::Warning, say!(self.words, "recorder-order-same-round", number = index + 1));
        Ok(page)
    }

    /// The answer to "who dealt?". An initial such as `d` may instead be the next play.
    pub(super) fn dealer_or_play(&mut self, draft: &Draft, dealer: Seat, entry: &str) -> EntryResult {
        let (words, referee) = (Rc::clone(&self.words), draft.judge().referee);
        let voice = draft.voice(&words);
        let play = parse::as_notation(&voice, entry).ok().filter(|it| self.is_legal(&voice, referee.as_ref(), it));
        self.choose([Meaning::Dealer(dealer)].into_iter().chain(play.map(Meaning::Move)).collect())
    }

    /// Enters a move in whichever reading is legal. If none is, `usual` is the one that is refused.
    pub(super) fn enter_move(&mut self, draft: &Draft, entry: &str, usual: ParsedMove) -> EntryResult {
        let (words, referee) = (Rc::clone(&self.words), draft.judge().referee);
        let voice = draft.voice(&words);
        let mut readings = Readings::of(&voice, entry, self.on_turn(draft))?;
        let as_notation = parse::as_notation(&voice, entry).ok();
        let named = parse::as_named(&voice, entry);
        let as_name = named.clone().filter(|named| readings.add(named.clone()));
        let is_legal = |parsed: &&ParsedMove| self.is_legal(&voice, referee.as_ref(), parsed);
        let mut legal: Vec<_> = readings.all.iter().filter(is_legal).cloned().collect();
        if !self.is_interactive {
            // In a script, cards win over the start of a name, and legality never changes whose move it is.
            let has_one_player = as_name.is_none() && readings.has_one_player();
            legal.retain(|parsed| has_one_player || as_notation.as_ref().is_none_or(|cards| cards == parsed));
            legal.retain(|parsed| Some(parsed) != as_name.as_ref());
            legal.truncate(1);
        }
        let mixed = as_notation.filter(|parsed| parsed.seat.is_none() && parse::is_misshapen(&voice, &parsed.tried));
        let parsed = match (&legal[..], mixed, &as_name) {
            ([_, _, ..], ..) => return self.choose(legal.into_iter().rev().map(Meaning::Move).collect()),
            ([], Some(mixed), Some(named)) => return self.refuse_and_suggest(mixed, named.clone()),
            ([only], ..) => only.clone(),
            ([], ..) => usual,
        };
        let is_other =
            |other: &&ParsedMove| !readings.are_same(other, &parsed) && !parse::is_misshapen(&voice, &other.tried);
        let echo = readings.all.iter().find(is_other).map(|other| {
            let [meant, other] = [&parsed, other].map(|it| self.format_meaning(draft, &Meaning::Move(it.clone())));
            say!(words, "doubt-read-as", text = excerpt(entry), meant, other)
        });
        let echo = Page::of(1, Tone::Warning, echo.unwrap_or_default());
        match self.play(parsed) {
            Ok(page) => Ok(Page([echo.0, page.0].concat())),
            Err(reply) => Err(Reply { refusal: Page([reply.refusal.0, echo.0].concat()), ..reply }),
        }
    }

    /// Whether a move would be legal, after the passes that it implies.
    fn is_legal(&self, voice: &Voice<'_>, referee: Option<&Referee>, parsed: &ParsedMove) -> bool {
        let Some(mut referee) = referee.cloned() else { return false };
        let Some(seat) = parsed.seat.or(referee.round.turn).or(self.leader) else {
            return !parse::is_misshapen(voice, &parsed.tried);
        };
        supply_passes(&mut referee, seat, &parsed.tried);
        referee.step(seat, &parsed.tried, Attempt::default()).counts()
    }
}
