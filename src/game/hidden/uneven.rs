//! An uneven deal where the record does not say who got one card more.

use crate::game::{Referee, Seat, SeatSet};

/// Who is known to have got the extra card (long) or not (short), and for whom that is still unsettled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Uneven {
    pub(crate) unsettled: SeatSet,
    long: SeatSet,
    short: SeatSet,
}

impl Uneven {
    /// A size is None where the record leaves it open. A short hand has `each` cards.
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

    /// Learns from a play of so many `cards` whether a hand was long or short. `are_last` if the player goes out.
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
        if self.round.holding.has(seat) {
            self.round.recount(seat, left as u8 + u8::from(is_long));
        }
        let Uneven { unsettled, long, short } = &mut self.uneven;
        let same_size = if is_long { long } else { short };
        (*same_size, *unsettled) = (*same_size | seat, *unsettled - seat);
        let (each, extras) = self.rules.hand_size(self.round.players.into());
        if same_size.count() < usize::from(if is_long { extras } else { self.round.players - extras }) {
            return;
        }
        // Every hand of this size is accounted for, so the rest are of the other.
        let Uneven { unsettled, long, short } = self.uneven;
        unsettled.for_each(|other| self.settle_size(other, !is_long));
        if unsettled.is_empty() {
            self.knowledge.audit.see_sizes(long.map(|seat| (seat, each + 1)).chain(short.map(|seat| (seat, each))));
        }
    }
}
