//! Whose turn comes next, and when a trick ends.

use super::{Closed, Closing, Lock, Round, Seat, SeatSet};
use crate::rules::{RuleSet, TrickEnds};

impl Round {
    /// Moves the turn on from a seat, which may just have `missed` its turn.
    #[inline(always)]
    pub(super) fn move_on(&mut self, rules: &RuleSet, from: Seat, missed: bool) {
        let Some(owner) = self.top.map(|top| top.owner) else { return };
        let still_in = self.still_in();
        let rivals = still_in - owner;
        match rules.trick_ends {
            TrickEnds::AllFolded if rivals.is_empty() => self.close(Closing::AllFolded, owner),
            TrickEnds::AllFolded if missed && rivals == SeatSet::only(from) => {
                self.close(Closing::LastRivalMissed, owner);
            }
            TrickEnds::AllFolded => self.turn = rivals.after(from),
            TrickEnds::BackToOwner => match (rivals | owner).after(from) {
                Some(next) if next != owner => self.turn = Some(next),
                _ => self.close(Closing::BackToOwner, owner),
            },
            TrickEnds::LastStanding if still_in.has_several() => self.turn = still_in.after(from),
            TrickEnds::LastStanding => {
                self.close(Closing::LastStanding, owner);
                self.turn = still_in.after(from).or(self.turn);
            }
            TrickEnds::AllPassed if still_in.is_empty() => self.close(Closing::AllPassed, owner),
            TrickEnds::AllPassed => self.turn = still_in.after(from),
        }
    }

    pub(super) fn close(&mut self, why: Closing, owner: Seat) {
        self.closed = Some(Closed { why, owner, folded: self.folded });
        self.clear(if self.holding.has(owner) { Some(owner) } else { self.holding.after(owner) });
    }

    pub(super) fn clear(&mut self, leader: Option<Seat>) {
        (self.top, self.demand, self.folded, self.turn) = (None, None, SeatSet::EMPTY, leader);
        (self.lock, self.jack_back) = (Lock::Open, false);
    }
}
