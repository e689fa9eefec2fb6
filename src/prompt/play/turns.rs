//! The humans' moves in a round against bots.

use std::rc::Rc;

use super::{
    Match, VERBS,
    bots::{choices, push_move, take_cards},
    suits,
};
use crate::{
    cards::{Move, Pile, RankSet},
    explain::{Page, Tone, Voice, capital, say, sentences},
    game::{Attempt, Play, Referee, Round, Seat, Step},
    prompt::{Draft, Reply, Verb, parse, readings},
    record::RoundReport,
    rules::RuleSet,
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
        self.on_turn(&draft, &referee.round)
            .filter(|&seat| self.humans(&draft).has(seat))
            .or_else(|| self.jumper(&draft, &referee))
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

    /// Judges a typed move by a human.
    pub(super) fn judge(&self, draft: &Draft, referee: &Referee, line: &str) -> Result<Step, Reply> {
        let referee = self.with_opener(draft, referee);
        let (seat, tried) = self.read_move(draft, &referee, line)?;
        Ok(judge_from_hand(&referee, seat, &tried))
    }

    /// The same referee, with the turn given to whoever was drawn to open.
    fn with_opener(&self, draft: &Draft, referee: &Referee) -> Referee {
        let mut referee = referee.clone();
        referee.round.turn = self.on_turn(draft, &referee.round);
        referee
    }

    /// Nobody may try a bot's cards.
    fn read_move(&self, draft: &Draft, referee: &Referee, line: &str) -> Result<(Seat, Move), Reply> {
        let (voice, decider) = (draft.voice(&self.words), self.decider().unwrap_or_default());
        let is_legal =
            |seat, tried: &Move| self.humans(draft).has(seat) && judge_from_hand(referee, seat, tried).counts();
        let parsed = readings::own_move(&voice, line, decider, self.is_interactive, is_legal);
        let parsed = parsed.map_err(|error| {
            match parse::is_a_word(&voice, line) && parse::read_move(&voice, line).is_err() {
                true => Verb::unknown(line, VERBS, &[], &self.words),
                false => error.into(),
            }
        })?;
        let seat = parsed.seat.unwrap_or(decider);
        if !self.humans(draft).has(seat) {
            return Err(Reply::refuse(say!(self.words, "play-not-yours", name = voice.name(seat))));
        }
        Ok((seat, parsed.tried))
    }

    /// `risky` is the move that has just drawn a warning: typing it again confirms it.
    pub(super) fn play(&mut self, line: &str, risky: Option<(Seat, Move)>) -> Result<Page, Reply> {
        let words = Rc::clone(&self.words);
        let (draft, _, referee) = self.in_play().ok_or_else(|| Reply::refuse(say!(words, "play-deal-next")))?;
        let (voice, referee) = (draft.voice(&words), self.with_opener(&draft, &referee));
        let (seat, typed) = self.read_move(&draft, &referee, line)?;
        let step = judge_from_hand(&referee, seat, &typed);
        if step.tried == Move::Pass && step.before.turn != Some(step.seat) {
            return self.proceed();
        }
        if !step.counts() {
            let brief = voice.refusal(&step).filter(|_| self.lineup.is_for_a_child);
            let brief = brief.map(|refusal| sentences([capital(&refusal.headline) + ".", refusal.help]));
            let refusal = Reply::refuse(brief.unwrap_or_else(|| voice.step_and_rule(&step)));
            self.refused = Some(step);
            return Err(refusal);
        }
        let (hand, picks) = (referee.sure_cards(seat).pile(), suits::for_a_play(&referee, seat, &typed));
        if let Some(question) = self.ask_which(&voice, (seat, &typed), hand, &picks) {
            return Ok(question);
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
        let hand = referee.sure_cards(step.seat);
        let (_, left) = take_cards(&hand, step.tried.cards());
        if step.after.demoted.contains(&step.seat) {
            let card = step.before.demoting_card(rules, play)?;
            return Some(say!(self.words, "play-warn-demoted", two = voice.card(card)));
        }
        if !is_doomed(rules, &step.after, left.pile()) || is_doomed(rules, &step.before, hand.pile()) {
            return None;
        }
        let power_rank = step.after.power_rank(rules);
        Some(match left.hand().ranks() == RankSet::only(power_rank) {
            true => say!(self.words, "play-warn-twos", twos = voice.many(power_rank)),
            false => say!(self.words, "play-warn-banned", cards = voice.cards(&left)),
        })
    }

    /// Makes a human's legal move, and lets the bots answer.
    pub(super) fn make_move(&mut self, seat: Seat, tried: Move) -> Result<Page, Reply> {
        let Some((mut draft, report, referee)) = self.in_play() else { return Ok(Page::default()) };
        let entry = draft.voice(&self.words).typed(&tried);
        push_move(&mut draft, &referee, seat, tried);
        self.advance(draft, report.moments.len(), &entry, false)
    }
}

/// Judges a move with the suits of the real hand where a rule reads them, since a card with no suit would fit any lock.
fn judge_from_hand(referee: &Referee, seat: Seat, tried: &Move) -> Step {
    let step = |tried: &Move| referee.clone().step(seat, tried, Attempt::default());
    let (typed, reads_suits) =
        (step(tried), !referee.rules.suited_ranks.is_empty() || referee.round.opening_card.is_some());
    let (Move::Play { cards, declared }, true) = (tried, reads_suits && typed.counts()) else { return typed };
    let pick = suits::for_a_play(referee, seat, tried).into_iter().next();
    step(&Move::Play {
        cards: pick.unwrap_or_else(|| take_cards(&referee.sure_cards(seat), cards).0),
        declared: *declared,
    })
}

/// Whether a hand can only go out demoted, be it by the suit of its one card.
fn is_doomed(rules: &RuleSet, round: &Round, hand: Pile) -> bool {
    let last_play = || round.readings(rules, hand, None).ok()?.first().copied();
    let demotes = |play: Play| round.demotes(rules, play);
    round.is_doomed(rules, hand.hand) || hand.hand.len() == 1 && last_play().is_some_and(demotes)
}
