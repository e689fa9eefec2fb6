//! A move that counts, and whose turn it is.

use crate::{
    cards::Move,
    explain::{Voice, say, sentences},
    game::{Legal, Opener, Play, Round, SeatSet, Source, Step},
    rules::{FirstLead, MissedTurn, Passing, Role, RuleId, TrickEnds},
};

/// Enough to show how another reading is declared.
const MOST_READINGS_LISTED: usize = 2;

impl Voice<'_> {
    /// The whole story of a move, legal or not.
    pub(crate) fn step(&self, step: &Step) -> String {
        match self.refusal(step) {
            Some(refusal) if step.stood => {
                let act = step.played.map(|play| self.act_of_play(step, play)).unwrap_or_default();
                sentences([act, say!(self.words, "move-stood", fault = refusal.headline), self.consequences(step)])
            }
            Some(refusal) => {
                sentences([say!(self.words, "move-illegal", fault = refusal.headline), refusal.reason, refusal.help])
            }
            None => sentences([self.act(step), self.other_readings(step), self.consequences(step)]),
        }
    }

    /// The same, ending in the id of its rule, unless it is for the group.
    pub(crate) fn step_and_rule(&self, step: &Step) -> String {
        let id = (!self.words.audience.is_the_group()).then(|| format!("[{}]", step.verdict.rule()));
        sentences([self.step(step), id.unwrap_or_default()])
    }

    /// What the player did, in one sentence.
    pub(crate) fn act(&self, step: &Step) -> String {
        let name = self.name(step.seat);
        let is_brief = self.words.audience.is_child;
        match step.played {
            Some(play) if is_brief => return say!(self.words, "move-brief", name, play = self.play(play, &[])),
            Some(play) => return self.act_of_play(step, play),
            None => {}
        }
        let id = match step.verdict.0 {
            _ if is_brief => "move-pass-last",
            Ok(Legal::SittingOut) => "move-sitting-out",
            Ok(Legal::MissedTurn) if step.after.top.is_none() => "move-missed-last",
            Ok(Legal::MissedTurn) if self.rules.missed_turn == MissedTurn::Folded => "move-missed-folded",
            Ok(Legal::MissedTurn) => "move-missed",
            _ if step.after.top.is_none() => "move-pass-last",
            _ if self.rules.pass == Passing::StaysIn => "move-pass-stays-in",
            _ => "move-pass",
        };
        let supplied = if step.verdict.rule() == RuleId::MissedTurn { "move-supplied-missed" } else { "move-supplied" };
        say!(self.words, if step.source == Source::Supplied { supplied } else { id }, name)
    }

    fn act_of_play(&self, step: &Step, play: Play) -> String {
        let (name, cards) = (self.name(step.seat), self.play(play, step.tried.cards()));
        let Some(top) = step.before.top else { return say!(self.words, "move-lead", name, play = cards) };
        let id = match step.verdict.rule() {
            RuleId::Cut => "move-cut",
            RuleId::FourInARow if step.before.turn != Some(step.seat) => "move-completion",
            RuleId::Equal if play.count == top.count => "move-equal",
            RuleId::Lower => "move-lower",
            RuleId::Higher | RuleId::GoldenAce | RuleId::Joker | RuleId::ThreeBeatsJoker => "move-higher",
            _ => "move-on",
        };
        say!(self.words, id, name, play = cards, top = self.top(top))
    }

    /// The other legal plays that wilds let a move be, each with its declaration. Nobody is told how to spell a bot's.
    pub(crate) fn other_readings(&self, step: &Step) -> String {
        let (words, round, seat) = (self.words, &step.before, step.seat);
        let is_anothers = words.audience.you.is_some() && !words.audience.is_you(self.name(seat));
        let (Move::Play { cards, declared: None }, Some(played), false) = (&step.tried, step.played, is_anothers)
        else {
            return String::new();
        };
        let readings = round.readings(self.rules, cards.pile(), None).unwrap_or_default();
        let others = readings.into_iter().filter(|&play| play != played && round.takes(self.rules, seat, play));
        let spelt = others.filter_map(|play| {
            let Move::Play { declared, .. } = round.move_for(self.rules, seat, Some(play)) else { return None };
            let typed = self.typed(&Move::Play { cards: cards.clone(), declared: Some(declared?) });
            Some(say!(words, "move-reading", play = self.shaped(play.shape, play.rank, play.count), typed))
        });
        let readings = words.either(spelt.take(MOST_READINGS_LISTED));
        if readings.is_empty() { readings } else { say!(words, "move-other-readings", readings) }
    }

    /// Who plays or leads now, and why.
    pub(crate) fn whose_turn(&self, round: &Round) -> String {
        match (round.turn, round.closed, round.top) {
            _ if round.is_over() => self.round_over(round),
            (None, ..) if !round.barred.is_empty() => {
                say!(self.words, "turn-holders", names = self.either_of(round.holding - round.barred))
            }
            (None, ..) => say!(self.words, "turn-anyone"),
            (Some(_), Some(closed), _) => self.closed(round, closed),
            (Some(seat), _, Some(top)) if seat == top.owner && self.rules.trick_ends == TrickEnds::AllPassed => {
                say!(self.words, "turn-own-play", name = self.name(seat), top = self.top(top))
            }
            (Some(seat), _, Some(top)) => {
                let (name, owner) = (self.name(seat), self.name(top.owner));
                say!(self.words, "turn-answers", name, top = self.top(top), owner)
            }
            (Some(seat), ..) => say!(self.words, "lead-winner", name = self.name(seat)),
        }
    }

    pub(crate) fn opener(&self, opener: Opener) -> String {
        let words = self.words;
        let by_role = |seat, role| say!(words, "opener-role", name = self.name(seat), role = self.role(role));
        match opener {
            Opener::Youngest(seat) => say!(words, "opener-youngest", name = self.name(seat)),
            Opener::Holder(seat, card) => say!(words, "opener-holder", name = self.name(seat), card = self.card(card)),
            Opener::Loser(seat) => by_role(seat, Role::Loser),
            Opener::President(seat) => by_role(seat, Role::President),
            Opener::Holders(seats, card) => {
                say!(words, "opener-holders", names = self.either_of(seats), card = self.card(card))
            }
            Opener::Anyone if self.rules.first_lead == FirstLead::Anyone => say!(words, "opener-anyone"),
            Opener::Anyone => say!(words, "turn-anyone"),
        }
    }

    fn either_of(&self, seats: SeatSet) -> String {
        self.words.or(seats.map(|seat| self.called(seat)))
    }
}
