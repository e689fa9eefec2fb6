//! One guess at how the hands were made up.

use smallvec::SmallVec;

use crate::cards::{Pile, RankSet};

/// Cards that took the same path to the hand that holds them at the first lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Group {
    pub(super) holder: usize,
    pub(super) known: Pile,
    /// How many cards it has besides those known. None is any number.
    pub(super) unseen: Option<u8>,
    /// The ranks that its cards may have.
    pub(super) ranks: RankSet,
}

impl Group {
    /// Fails if a known card is of another rank, or if no rank is left for the unseen ones.
    pub(super) fn limited_to(self, ranks: RankSet) -> Option<Self> {
        let ranks = self.ranks & ranks;
        let can_be_filled = !ranks.is_empty() || self.unseen.is_none_or(|unseen| unseen == 0);
        ((self.known.hand.ranks() - ranks).is_empty() && can_be_filled).then_some(Self { ranks, ..self })
    }
}

/// Some hands, each divided wholly into groups. A hand with no group here may hold anything.
#[derive(Clone, Debug, Default)]
pub(super) struct Layout {
    pub(super) groups: SmallVec<[Group; 5]>,
    /// A holder, and cards that it has besides, in whichever group.
    pub(super) holds: Option<(usize, Pile)>,
}

impl Layout {
    /// The layout that says only that a holder has some cards.
    pub(super) fn holding(holder: usize, cards: Pile) -> Self {
        Self { holds: Some((holder, cards)), ..Self::default() }
    }
}

/// Takes cards off a size that may be unknown. Fails if there are too few.
pub(super) fn size_minus(size: Option<u8>, count: u8) -> Option<Option<u8>> {
    size.map_or(Some(None), |size| size.checked_sub(count).map(Some))
}
