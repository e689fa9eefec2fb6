//! The passes that nobody wrote down, which the referee supplies.

use super::{Attempt, Fault, Referee, Round, Seat, Source, Step};
use crate::{cards::Move, rules::TrickEnds};

impl Referee {
    /// Judges a move and makes it if it counts, after any passes that it implies.
    pub(crate) fn attempt(&mut self, seat: Seat, tried: &Move, how: Attempt, mut visit: impl FnMut(Step)) {
        for _ in 0..how.after_passes {
            self.round.turn.into_iter().for_each(|turn| visit(self.supplied_pass(turn)));
        }
        let verdict = self.judge(seat, tried);
        if verdict.is_legal() || how.stands || !how.implies_passes {
            return visit(self.settle(seat, tried, verdict, how));
        }
        let start = self.round;
        let mut passes = self.passes_before(seat, tried);
        let mut step = self.step(seat, tried, how);
        // An owner who is left alone passes as a matter of course, so that pass needs no excuse.
        while !step.counts() && self.awaits_owners_pass(seat) && self.pass_round_to(seat, &mut passes) {
            let retried = self.step(seat, tried, how);
            step = if retried.counts() { retried } else { step };
        }
        while how.may_be_excused && self.may_excuse(&step) && self.pass_round_to(seat, &mut passes) {
            let retried = self.step(seat, tried, how);
            if retried.counts()
                && let Err(fault) = step.verdict.0
            {
                step = Step { source: Source::Excused(fault), ..retried };
            }
        }
        if step.counts() {
            passes.into_iter().for_each(&mut visit);
        } else {
            self.round = start;
            step.after = start;
        }
        visit(step);
    }

    /// Supplies the passes that bring the turn to a mover, or none if it cannot get there.
    pub(crate) fn passes_before(&mut self, seat: Seat, tried: &Move) -> Vec<Step> {
        let (start, mut passes) = (self.round, Vec::new());
        if self.judge(seat, tried).0.is_err_and(Fault::is_about_turn) && !self.pass_up_to(seat, &mut passes) {
            self.round = start;
            passes.clear();
        }
        passes
    }

    /// With passes left out, a play may fit more than one turn: a 9 after a player went out on a 7 may answer that 7,
    /// or lead the next trick. Gives the number of passes before each such turn but the first.
    pub(crate) fn later_turns(&self, seat: Seat, tried: &Move, may_be_excused: bool) -> Vec<u8> {
        let (mut round, mut passes, mut later, mut has_usual) = (self.round, 0, Vec::new(), false);
        while let Some(turn) = round.turn {
            if self.judge_in(&round, seat, tried).is_legal() {
                later.extend((has_usual && turn == seat).then_some(passes));
                has_usual = true;
            }
            let needs_excuse = turn == seat && !has_usual && !self.could_end_by_owner(&round, seat);
            if needs_excuse && !may_be_excused || !self.judge_in(&round, turn, &Move::Pass).is_legal() {
                break;
            }
            round.apply(&self.rules, turn, None);
            passes += 1;
        }
        later
    }

    fn awaits_owners_pass(&self, seat: Seat) -> bool {
        self.round.turn == Some(seat) && self.could_end_by_owner(&self.round, seat)
    }

    /// Whether a seat's own play is on top, in a trick that ends only when its owner passes too.
    fn could_end_by_owner(&self, round: &Round, seat: Seat) -> bool {
        self.rules.trick_ends == TrickEnds::AllPassed && round.top.is_some_and(|top| top.owner == seat)
    }

    /// Whether a refused play might have come after its player's own unrecorded pass.
    fn may_excuse(&self, step: &Step) -> bool {
        let owner_is_out = self.round.top.is_some_and(|top| !self.round.holding.has(top.owner));
        step.verdict.0.err().and_then(Fault::poor_answer).is_some() && (self.round.demand.is_some() || owner_is_out)
    }

    /// Supplies this seat's own pass and those that bring the turn back, and tells whether they do.
    fn pass_round_to(&mut self, seat: Seat, passes: &mut Vec<Step>) -> bool {
        passes.push(self.supplied_pass(seat));
        passes.last().is_some_and(Step::counts) && self.pass_up_to(seat, passes)
    }

    /// Supplies passes until it is this seat's turn, and tells whether it got there.
    fn pass_up_to(&mut self, seat: Seat, passes: &mut Vec<Step>) -> bool {
        while let Some(turn) = self.round.turn.filter(|&turn| turn != seat) {
            passes.push(self.supplied_pass(turn));
            if !passes.last().is_some_and(Step::counts) {
                return false;
            }
        }
        true
    }

    fn supplied_pass(&mut self, seat: Seat) -> Step {
        Step { source: Source::Supplied, ..self.step(seat, &Move::Pass, Attempt::default()) }
    }

    /// Gives the trick to its owner: the others pass until it ends, or until one may not.
    pub(crate) fn all_pass(&mut self) -> Vec<Step> {
        let mut passes: Vec<Step> = Vec::new();
        while let (Some(top), Some(turn)) = (self.round.top, self.round.turn)
            && passes.last().is_none_or(Step::counts)
        {
            if turn == top.owner && !self.could_end_by_owner(&self.round, turn) {
                self.round.demand = None;
                self.round.move_on(&self.rules, turn, false);
                if let Some(pass) = passes.last_mut() {
                    pass.after = self.round;
                }
            } else {
                passes.push(self.supplied_pass(turn));
            }
        }
        passes
    }
}
