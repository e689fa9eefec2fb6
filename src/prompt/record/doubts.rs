//! Entries that could mean two things. The table decides, or else a person is asked. A script never is.

use std::rc::Rc;

use super::{
    moves::Taken,
    recording::{Answer, Recording, Waiting},
};
use crate::{
    explain::{Page, Tone, Voice, say},
    game::{Attempt, Referee, Seat},
    prompt::{
        Draft, Reply, Verb,
        readings::{
            Readings, {self},
        },
        said::{
            SaidMove, {self},
        },
    },
    text::{excerpt, fold},
};

/// An entry that waits for a yes or a no. Those are the answers because a number is a card too, and the next play may
/// have been typed ahead.
#[derive(Clone, Debug)]
pub(super) struct Doubt {
    pub(super) entry: String,
    /// Two or more. The first is the one asked about.
    meanings: Vec<Meaning>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Move(SaidMove),
    Dealer(Seat),
    /// The index of a round, and the names as typed.
    Order(usize, String),
}

impl Recording {
    /// Asks which of some meanings the entry has, unless there is only one.
    pub(super) fn choose(&mut self, meanings: Vec<Meaning>) -> Answer {
        if let [only] = &meanings[..] {
            return self.carry_out(only.clone());
        }
        let doubt = Doubt { entry: self.typed.clone(), meanings };
        let question = Page::of(1, Tone::Strong, self.question(&doubt));
        self.waiting = Waiting::Choice(doubt);
        Ok(question)
    }

    /// Other entries are refused meanwhile, since what they mean depends on the answer.
    pub(super) fn answer(&mut self, mut doubt: Doubt, entry: &str) -> Answer {
        let draft = self.editor.open_round();
        let is_retyped = |meaning: &&Meaning| match meaning {
            Meaning::Move(meant) if fold(entry) != fold(&doubt.entry) => {
                let (voice, on_turn) = (draft.voice(&self.words), self.on_turn(&draft));
                let whole = |said: &SaidMove| (said.seat.or(on_turn), said.tried.clone());
                said::as_cards(&voice, entry).is_ok_and(|said| said.seat.is_some() && whole(&said) == whole(meant))
            }
            _ => false,
        };
        let retyped = doubt.meanings.iter().find(is_retyped).cloned();
        self.typed.clone_from(&doubt.entry);
        match (said::yes_or_no(entry), retyped) {
            (Some(true), _) => self.carry_out(doubt.meanings.remove(0)),
            (Some(false), _) => self.choose(doubt.meanings.split_off(1)),
            (None, Some(meaning)) => self.carry_out(meaning),
            _ if matches!(Verb::read(entry, &[Verb::Undo]), Some((_, ""))) => {
                Ok(Page::saying(say!(self.words, "recorder-undone", entry = doubt.entry)))
            }
            _ => {
                let ignored =
                    (!entry.is_empty()).then(|| say!(self.words, "doubt-answer-first", text = excerpt(entry)));
                let mut reply = Reply::refuse(ignored.unwrap_or_default());
                reply.refusal.line(1, Tone::Strong, self.question(&doubt));
                self.waiting = Waiting::Choice(doubt);
                Err(reply)
            }
        }
    }

    fn carry_out(&mut self, meaning: Meaning) -> Answer {
        self.typed = self.spelt(&self.editor.open_round(), &meaning);
        match meaning {
            Meaning::Move(said) => self.play(said, Taken::AsJudged),
            Meaning::Dealer(seat) => self.dealer(seat),
            Meaning::Order(index, names) => self.order_round(index, &names),
        }
    }

    fn question(&self, Doubt { entry, meanings }: &Doubt) -> String {
        let (words, draft) = (&self.words, self.editor.open_round());
        if let Some(Meaning::Order(index, _)) = meanings.first() {
            return say!(words, "doubt-order", new = index + 1, played = index);
        }
        let spelt: Vec<_> = meanings.iter().map(|meaning| self.spelt(&draft, meaning)).collect();
        let choices = words.or(spelt.iter().map(|text| say!(words, "read-choice", text = text)));
        say!(words, "doubt-entry", text = excerpt(entry), choices = choices, first = spelt.first().map_or("", |it| it))
    }

    /// A meaning as it can be typed with no doubt left.
    fn spelt(&self, draft: &Draft, meaning: &Meaning) -> String {
        let voice = draft.voice(&self.words);
        match meaning {
            Meaning::Move(said) => readings::spelt(&voice, said.seat.or_else(|| self.on_turn(draft)), &said.tried),
            Meaning::Dealer(seat) => format!("{} {}", Verb::Dealer.name(&self.words), voice.name(*seat)),
            Meaning::Order(_, names) => format!("{} {names}", Verb::Order.name(&self.words)),
        }
    }

    pub(super) fn on_turn(&self, draft: &Draft) -> Option<Seat> {
        draft.judge().referee.and_then(|referee| referee.round.turn).or(self.leader)
    }

    /// The answer to "who dealt?". An initial such as `d` may instead be the next play.
    pub(super) fn dealer_or_play(&mut self, draft: &Draft, dealer: Seat, entry: &str) -> Answer {
        let (words, referee) = (Rc::clone(&self.words), draft.judge().referee);
        let voice = draft.voice(&words);
        let play = said::as_cards(&voice, entry).ok().filter(|said| self.is_legal(&voice, referee.as_ref(), said));
        self.choose([Meaning::Dealer(dealer)].into_iter().chain(play.map(Meaning::Move)).collect())
    }

    /// Enters a move in the reading that the table allows. `usual` is its reading where the table is no help.
    pub(super) fn enter_move(&mut self, draft: &Draft, entry: &str, usual: SaidMove) -> Answer {
        let (words, referee) = (Rc::clone(&self.words), draft.judge().referee);
        let voice = draft.voice(&words);
        let mut readings = Readings::of(&voice, entry, self.on_turn(draft))?;
        let as_cards = said::as_cards(&voice, entry).ok();
        let named = said::as_named(&voice, entry);
        let rival = named.clone().filter(|named| readings.add(named.clone()));
        let is_legal = |said: &&SaidMove| self.is_legal(&voice, referee.as_ref(), said);
        let mut legal: Vec<_> = readings.all().iter().filter(is_legal).cloned().collect();
        if !self.is_interactive {
            // For a script, cards win over the start of a name, and no move goes to another player than it did.
            let has_one_player = rival.is_none() && readings.has_one_player();
            legal.retain(|said| has_one_player || as_cards.as_ref().is_none_or(|cards| cards == said));
            legal.retain(|said| Some(said) != rival.as_ref());
            legal.truncate(1);
        }
        let mixed = as_cards.filter(|said| said.seat.is_none() && said::is_misshapen(&voice, &said.tried));
        let said = match (&legal[..], mixed, &rival) {
            ([_, _, ..], ..) => return self.choose(legal.into_iter().rev().map(Meaning::Move).collect()),
            ([], Some(mixed), Some(named)) => return self.offer(mixed, named.clone()),
            ([only], ..) => only.clone(),
            ([], ..) => usual,
        };
        let is_other =
            |other: &&SaidMove| !readings.are_same(other, &said) && !said::is_misshapen(&voice, &other.tried);
        let echo = readings.all().iter().find(is_other).map(|other| {
            let (meant, other) = (readings.spelt(&voice, &said), readings.spelt(&voice, other));
            say!(words, "doubt-read-as", text = excerpt(entry), meant = meant, other = other)
        });
        let echo = Page::of(1, Tone::Warning, echo.unwrap_or_default());
        match self.play(said, Taken::AsJudged) {
            Ok(page) => Ok(Page([echo.0, page.0].concat())),
            Err(reply) => Err(Reply { refusal: Page([reply.refusal.0, echo.0].concat()), ..reply }),
        }
    }

    /// Whether a move would be taken, after the passes that it implies.
    fn is_legal(&self, voice: &Voice<'_>, referee: Option<&Referee>, said: &SaidMove) -> bool {
        let Some(mut referee) = referee.cloned() else { return false };
        let Some(seat) = said.seat.or(referee.round.turn).or(self.leader) else {
            return !said::is_misshapen(voice, &said.tried);
        };
        referee.passes_before(seat, &said.tried);
        referee.step(seat, &said.tried, Attempt::default()).counts()
    }
}
