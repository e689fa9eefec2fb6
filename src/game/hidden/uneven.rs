//! An uneven deal where the record does not say who got one card more.

use crate::game::{Referee, Seat, SeatSet};

/// Whose hand is known to have been dealt long or short, and whose is still one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Uneven {
    pub(crate) unsettled: SeatSet,
    long: SeatSet,
    short: SeatSet,
}

impl Uneven {
    /// From the sizes that the deal settles, a short hand having `each` cards.
    pub(crate) fn new(sizes: &[Option<u8>], each: u8) -> Self {
        let of_size = |size| SeatSet::table(sizes.len()).filter(|seat| sizes[seat.index()] == size).collect();
        Self { unsettled: of_size(None), long: of_size(Some(each + 1)), short: of_size(Some(each)) }
    }
}

impl Referee {
    /// How many cards a player has left if their hand was dealt short, while that is unsettled.
    pub(crate) fn left_if_short(&self, seat: Seat) -> Option<usize> {
        let (each, _) = self.rules.hand_size(self.round.players.into());
        let left = || each.saturating_sub(self.knowledge.audit.played_by(seat)).into();
        self.uneven.unsettled.has(seat).then(left)
    }

    /// Settles the size of a hand that is about to play so many `cards`, if they would empty a short
    /// one or if they `are_last`.
    pub(crate) fn settle_count(&mut self, seat: Seat, cards: usize, are_last: bool) {
        let Some(left) = self.left_if_short(seat) else { return };
        if cards >= left {
            self.settle_size(seat, cards > left || !are_last);
        } else if are_last {
            // Neither size explains it, so it tells nothing of the other hands.
            self.uneven.unsettled = self.uneven.unsettled - seat;
            self.round.recount(seat, left as u8);
        }
    }

    fn settle_size(&mut self, seat: Seat, is_long: bool) {
        let Some(left) = self.left_if_short(seat) else { return };
        self.round.recount(seat, left as u8 + u8::from(is_long));
        let Uneven { unsettled, long, short } = &mut self.uneven;
        let alike = if is_long { long } else { short };
        (*alike, *unsettled) = (*alike | seat, *unsettled - seat);
        let (each, extras) = self.rules.hand_size(self.round.players.into());
        if alike.count() < usize::from(if is_long { extras } else { self.round.players - extras }) {
            return;
        }
        // No other hand can be of this size.
        let Uneven { unsettled, long, short } = self.uneven;
        unsettled.for_each(|other| self.settle_size(other, !is_long));
        if unsettled.is_empty() {
            self.knowledge.audit.see_sizes(long.map(|seat| (seat, each + 1)).chain(short.map(|seat| (seat, each))));
        }
    }
}
