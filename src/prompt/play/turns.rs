//! The humans' moves in a round against bots.

use std::rc::Rc;

use super::{
    Match, VERBS,
    bots::{choices, push_move},
};
use crate::{
    cards::Move,
    explain::{Page, Tone, Voice, say},
    game::{Attempt, Referee, Seat, Step},
    prompt::{Draft, Reply, Verb, parse, readings},
    record::RoundReport,
};

impl Match {
    /// The round being played, if one is.
    pub(super) fn in_play(&self) -> Option<(Draft, RoundReport, Referee)> {
        let draft = (!self.editor.is_between_rounds()).then(|| self.editor.open_round())?;
        let report = draft.judge();
        let referee = report.referee.clone()?;
        Some((draft, report, referee))
    }

    /// The human whom the game is waiting for.
    pub(super) fn decider(&self) -> Option<Seat> {
        if let Some((_, debt)) = self.pending_gift() {
            return Some(debt.from);
        }
        let (draft, _, referee) = self.in_play()?;
        self.on_turn(&draft, &referee.round).filter(|&seat| self.humans().has(seat)).or_else(|| self.jumper(&referee))
    }

    /// Handles an empty line, which deals, declines to jump in, or shows the cards again.
    pub(super) fn proceed(&mut self) -> Result<Page, Reply> {
        match self.in_play() {
            None if self.exchange.is_none() => self.deal(),
            Some((draft, report, referee)) if self.on_turn(&draft, &referee.round) != self.decider() => {
                self.advance(draft, report.moments.len(), &say!(self.words, "word-pass"), true)
            }
            _ => Ok(Page::default()),
        }
    }

    /// Judges a typed move by a human. Nobody may try a bot's cards.
    pub(super) fn judge(&self, draft: &Draft, referee: &Referee, line: &str) -> Result<Step, Reply> {
        let voice = draft.voice(&self.words);
        let mut referee = referee.clone();
        let decider = self.decider().unwrap_or_default();
        referee.round.turn = self.on_turn(draft, &referee.round);
        let step = |seat, tried: &Move| referee.clone().step(seat, tried, Attempt::default());
        let is_legal = |seat, tried: &Move| self.humans().has(seat) && step(seat, tried).counts();
        let parsed = readings::own_move(&voice, line, decider, self.is_interactive, is_legal);
        let parsed = parsed.map_err(|error| {
            match parse::is_a_word(&voice, line) && parse::read_move(&voice, line).is_err() {
                true => Verb::unknown(line, VERBS, &[], &self.words),
                false => error.into(),
            }
        })?;
        let seat = parsed.seat.unwrap_or(decider);
        if !self.humans().has(seat) {
            return Err(Reply::refuse(say!(self.words, "play-not-yours", name = voice.name(seat))));
        }
        Ok(step(seat, &parsed.tried))
    }

    /// `risky` is the move that has just drawn a warning: typing it again confirms it.
    pub(super) fn play(&mut self, line: &str, risky: Option<(Seat, Move)>) -> Result<Page, Reply> {
        let words = Rc::clone(&self.words);
        let (draft, _, referee) = self.in_play().ok_or_else(|| Reply::refuse(say!(words, "play-deal-next")))?;
        let (voice, step) = (draft.voice(&words), self.judge(&draft, &referee, line)?);
        if step.tried == Move::Pass && step.before.turn != Some(step.seat) {
            return self.proceed();
        }
        if !step.counts() {
            let refusal = Reply::refuse(voice.step_and_rule(&step));
            self.refused = Some(step);
            return Err(refusal);
        }
        match self.warning(&voice, &referee, &step).filter(|_| risky != Some((step.seat, step.tried.clone()))) {
            Some(warning) => {
                let mut page = Page::of(1, Tone::Warning, warning);
                page.line(1, Tone::Plain, say!(words, "play-confirm"));
                self.risky = Some((step.seat, step.tried));
                Ok(page)
            }
            None => self.make_move(step.seat, step.tried),
        }
    }

    /// A warning of a move that demotes its player or makes that unavoidable, if there is another move.
    fn warning(&self, voice: &Voice<'_>, referee: &Referee, step: &Step) -> Option<String> {
        let (rules, play) = (&referee.rules, step.played.filter(|_| choices(referee, step.seat).len() > 1)?);
        let left = referee.known_hand(step.seat)?.hand - play.cards;
        if step.after.demoted.contains(&step.seat) {
            return Some(say!(self.words, "play-warn-demoted", two = voice.a(step.before.power_rank(rules))));
        }
        let was_doomed = step.before.is_doomed(rules, left + play.cards);
        (step.after.is_doomed(rules, left) && !was_doomed)
            .then(|| say!(self.words, "play-warn-twos", twos = voice.many(step.after.power_rank(rules))))
    }

    /// Makes a human's legal move, and lets the bots answer.
    pub(super) fn make_move(&mut self, seat: Seat, tried: Move) -> Result<Page, Reply> {
        let Some((mut draft, report, referee)) = self.in_play() else { return Ok(Page::default()) };
        let entry = draft.voice(&self.words).typed(&tried);
        push_move(&mut draft, &referee, seat, tried);
        self.advance(draft, report.moments.len(), &entry, false)
    }
}
