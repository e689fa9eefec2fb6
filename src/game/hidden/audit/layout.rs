//! One guess at how the hands were made up.

use smallvec::SmallVec;

use super::pile::Pile;
use crate::cards::RankSet;

/// Cards that took the same path to the hand that holds them at the first lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lot {
    pub(super) holder: usize,
    pub(super) fixed: Pile,
    /// How many more it has, unseen. None is any number.
    pub(super) open: Option<u8>,
    /// The ranks that its cards may have.
    pub(super) ranks: RankSet,
}

impl Lot {
    pub(super) fn allowing(self, ranks: RankSet) -> Option<Self> {
        let ranks = self.ranks & ranks;
        let can_be_filled = !ranks.is_empty() || self.open.is_none_or(|open| open == 0);
        ((self.fixed.hand.ranks() - ranks).is_empty() && can_be_filled).then_some(Self { ranks, ..self })
    }
}

/// All the lots of the holders that it speaks of. It says nothing of the others.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout(pub(super) SmallVec<[Lot; 5]>);

/// A size that may be unknown, less some cards. Fails if there are too few.
pub(super) fn less(size: Option<u8>, count: u8) -> Option<Option<u8>> {
    size.map_or(Some(None), |size| size.checked_sub(count).map(Some))
}
