//! What can be said for one gift back rather than another.

use super::Reason;
use crate::{
    bots::View,
    cards::{Hand, Rank},
};

/// The view is that of the first lead, after some gift.
pub(super) fn reason(view: &View<'_>, gift: Hand, other: Hand) -> Reason {
    let (ladder, hand) = (&view.rules.ladder, view.hand + view.past.given);
    let (kept, parted_with) = (other.saturating_sub(gift), gift.saturating_sub(other));
    let is_weaker = |rank: Rank| parted_with.ranks().all(|given| ladder.above(given).has(rank));
    let stronger = ladder.highest(kept.ranks()).filter(|&rank| is_weaker(rank)).map(Reason::KeepsStronger);
    let is_kept_whole = |&rank: &Rank| hand.count(rank) > 1 && gift.count(rank) == 0;
    let set = kept.ranks().find(is_kept_whole).map(|rank| Reason::KeepsSet(rank, hand.count(rank)));
    stronger.or(set).unwrap_or(Reason::Trials)
}
