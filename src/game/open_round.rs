//! A round with every hand face up, for searches and playouts.

use super::{Play, Round, Seat, round::unlikely};
use crate::{
    cards::{Hand, Pile},
    rules::{MOST_PLAYERS, RuleSet},
};

/// A round and all its hands. The rules stay outside, so that it is cheap to copy and to hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OpenRound {
    pub(crate) round: Round,
    pub(crate) hands: [Pile; MOST_PLAYERS],
}

impl OpenRound {
    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.pile(seat).hand
    }

    pub(crate) fn pile(&self, seat: Seat) -> Pile {
        self.hands[seat.index()]
    }

    /// Makes one of the seat's [`MoveList`](super::MoveList).
    #[inline(always)]
    pub(crate) fn apply(&mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) {
        self.round.apply(rules, seat, play);
        let (hand, cards) = (&mut self.hands[seat.index()], play.map_or(Pile::EMPTY, Play::pile));
        if unlikely(!hand.suited.is_empty()) {
            *hand = hand.saturating_sub(cards);
        } else {
            hand.hand -= cards.hand;
        }
    }
}
