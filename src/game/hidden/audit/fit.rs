//! Whether the deck can be shared out as some layouts say, given what each seat has shown.

use smallvec::SmallVec;

use super::{
    layout::{Group, Layout, size_minus},
    matching::{BinSet, Matching},
};
use crate::{
    cards::{Hand, Pile, Rank},
    game::{Seat, SeatSet},
    rules::MOST_PLAYERS,
};

/// The cards set aside count as one more holder.
pub(super) const ASIDE: usize = MOST_PLAYERS;
const HOLDERS: usize = ASIDE + 1;

/// What is sure of the hands as they stood at the first lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    pub(super) deck: Pile,
    /// How many cards each holder has, where that is known.
    pub(super) sizes: [Option<u8>; HOLDERS],
    shown: [Pile; HOLDERS],
    pub(super) players: usize,
}

impl Evidence {
    pub(super) fn new(deck: Pile, hands: &[Option<u8>], spare: Option<u8>) -> Self {
        let sizes = std::array::from_fn(|holder| match holder {
            ASIDE => spare,
            seat => hands.get(seat).copied().unwrap_or(Some(0)),
        });
        Self { deck, sizes, shown: Default::default(), players: hands.len() }
    }

    pub(super) fn show(&mut self, seat: Seat, cards: Pile) {
        self.shown[seat.index()] = self.shown[seat.index()].union(cards);
    }

    pub(super) fn forget(&mut self, seats: SeatSet, played: &[Pile; MOST_PLAYERS]) {
        self.sizes[..self.players].fill(None);
        seats.for_each(|seat| self.shown[seat.index()] = played[seat.index()]);
    }

    /// Whether some choice of one layout from each list fits.
    pub(super) fn fits_any(&self, lists: &[Vec<Layout>]) -> bool {
        self.first_fit(lists, &[]).is_some()
    }

    /// As [`Self::fits_any`], but quicker next time: it drops layouts that fail, and moves those that fit to the end.
    pub(super) fn narrow(&self, lists: &mut [Vec<Layout>]) -> bool {
        if self.last_ones_fit(lists) {
            return true;
        }
        for list in lists.iter_mut() {
            while list.pop_if(|layout| !self.fits(&[layout])).is_some() {}
        }
        if self.last_ones_fit(lists) {
            return true;
        }
        lists.iter_mut().for_each(|list| list.retain(|layout| self.fits(&[layout])));
        let Some(indices) = self.first_fit(lists, &[]) else { return false };
        for (list, index) in lists.iter_mut().zip(indices) {
            list[index..].rotate_left(1);
        }
        true
    }

    fn last_ones_fit(&self, lists: &[Vec<Layout>]) -> bool {
        let last: Option<SmallVec<[_; 2]>> = lists.iter().map(|list| list.last()).collect();
        last.is_some_and(|last| self.fits(&last))
    }

    /// Backtracks for a layout from each list that fit together with those `chosen`, and returns their indices.
    fn first_fit(&self, lists: &[Vec<Layout>], chosen: &[&Layout]) -> Option<SmallVec<[usize; 2]>> {
        let Some((list, others)) = lists.split_first() else { return self.fits(chosen).then(SmallVec::new) };
        list.iter().enumerate().find_map(|(index, layout)| {
            let chosen: SmallVec<[_; 2]> = chosen.iter().copied().chain([layout]).collect();
            Some([index].into_iter().chain(self.first_fit(others, &chosen)?).collect())
        })
    }

    pub(super) fn fits(&self, layouts: &[&Layout]) -> bool {
        self.try_fit(layouts).is_some()
    }

    fn try_fit(&self, layouts: &[&Layout]) -> Option<()> {
        let groups = || layouts.iter().flat_map(|layout| &layout.groups);
        // The cards that are in no hand yet, and the suits that no hand has claimed.
        let mut free = self.deck;
        let mut take = |pile: Pile| free.contains(pile).then(|| free = free.without(pile));
        let mut shown = self.shown;
        for (holder, cards) in layouts.iter().filter_map(|layout| layout.holds) {
            shown[holder] = shown[holder].union(cards);
        }
        let mut known = [Pile::default(); HOLDERS];
        let mut is_restricted = [false; HOLDERS];
        for group in groups() {
            take(group.known)?;
            known[group.holder] = known[group.holder].with(group.known);
            is_restricted[group.holder] |=
                group.unseen != Some(0) && !(self.deck.hand.ranks() - group.ranks).is_empty();
        }
        // Each holder also needs the cards that it has shown, which must go in its groups' unseen places.
        let (mut needs, mut room) = ([Hand::EMPTY; HOLDERS], self.sizes);
        for holder in (0..self.players).chain([ASIDE]) {
            let held = known[holder].union(shown[holder]);
            let needed = held.without(known[holder]);
            take(needed)?;
            (needs[holder], room[holder]) = (needed.hand, size_minus(room[holder], held.hand.len())?);
        }
        // Holders that take any rank are interchangeable, so they share one bin.
        let others = || (0..HOLDERS).filter(|&holder| !is_restricted[holder]);
        let unseen = |holder| groups().filter(|it| it.holder == holder).filter_map(|it| it.unseen).sum::<u8>();
        let least = |holder: usize| room[holder].unwrap_or_else(|| unseen(holder).saturating_sub(needs[holder].len()));
        let (capacity, is_unbounded) = (others().map(least).sum(), others().any(|holder| room[holder].is_none()));
        let restricted: SmallVec<[&Group; 10]> =
            groups().filter(|group| is_restricted[group.holder] && group.unseen != Some(0)).collect();
        if restricted.is_empty() {
            return (capacity <= free.hand.len()).then_some(());
        }
        has_matching(&restricted, &needs, free.hand, capacity, is_unbounded).then_some(())
    }
}

/// Whether each holder's `needs` go in its own groups, and the `free` cards fill every place that is left.
/// Each group is a bin. One more, of this `capacity` or any larger if it `is_unbounded`, stands for all other holders.
fn has_matching(groups: &[&Group], needs: &[Hand; HOLDERS], free: Hand, capacity: u8, is_unbounded: bool) -> bool {
    let (others, overflow) = (groups.len(), groups.len() + 1);
    let mut by_rank = [1 << others | 1 << overflow; Rank::COUNT];
    let mut by_holder: [BinSet; HOLDERS] = [0; HOLDERS];
    let mut bins = Matching::new();
    bins.open(others, capacity);
    for (bin, group) in groups.iter().enumerate() {
        group.ranks.for_each(|rank| by_rank[rank.index()] |= 1 << bin);
        by_holder[group.holder] |= 1 << bin;
        bins.open(bin, group.unseen.unwrap_or(0));
    }
    let mut unmatched = SmallVec::<[BinSet; 128]>::new();
    let owned = needs.iter().zip(by_holder).filter(|(_, own)| *own != 0);
    for (cards, allowed) in owned.chain([(&free, BinSet::MAX)]) {
        for rank in cards.ranks() {
            let edges = by_rank[rank.index()] & allowed;
            (0..cards.count(rank)).for_each(|_| unmatched.extend((!bins.place(edges)).then_some(edges)));
        }
    }
    // Bins of a set size are filled before the unbounded ones open. An augmenting path leaves a full bin full.
    if !bins.are_full() {
        return false;
    }
    let unbounded = (0..groups.len()).filter(|&bin| groups[bin].unseen.is_none());
    unbounded.chain(is_unbounded.then_some(overflow)).for_each(|bin| bins.open(bin, u8::MAX));
    unmatched.into_iter().all(|edges| bins.place(edges))
}
