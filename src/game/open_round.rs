//! A round with every hand face up, for searches and playouts.

use super::{Play, Round, Seat};
use crate::{
    cards::Hand,
    rules::{MOST_PLAYERS, RuleSet},
};

/// A round and all its hands. The rules stay outside, so that it is cheap to copy and to hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OpenRound {
    pub(crate) round: Round,
    pub(crate) hands: [Hand; MOST_PLAYERS],
}

impl OpenRound {
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat.index()]
    }

    /// Makes one of the seat's [`MoveList`](super::MoveList).
    #[inline(always)]
    pub(crate) fn apply(&mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) {
        self.round.apply(rules, seat, play);
        self.hands[seat.index()] -= play.map_or(Hand::EMPTY, |play| play.cards);
    }
}
