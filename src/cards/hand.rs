//! Cards counted by rank, in one machine word: four bits a rank.
//!
//! Each rank is one hex digit, a nibble, with the 3 lowest. For the cards 3♥ 3♣ 3♠ 5♣:
//!
//! ```text
//!            5 4 3
//! Hand     0x1 0 3    how many cards
//! RankSet  0x1 0 1    1 for each rank that is there
//! ```

use std::ops::{BitOrAssign, Sub, SubAssign};

use derive_more::{Add, AddAssign, BitAnd, BitOr};

use super::Rank;

/// A 1 in every rank's nibble.
pub(super) const ONES: u64 = 0x0111_1111_1111_1111;
/// The top bit of every rank's nibble.
const EIGHTS: u64 = ONES << 3;

pub(super) const fn shift(rank: Rank) -> usize {
    4 * rank.index()
}

const fn rank_at(bit: u32) -> Option<Rank> {
    let index = bit as usize / 4;
    if index < Rank::COUNT { Some(Rank::ALL[index]) } else { None }
}

/// How many cards of each rank, without their suits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Add, AddAssign)]
pub(crate) struct Hand(pub(super) u64);

impl Hand {
    pub(crate) const EMPTY: Self = Self(0);
    /// Counts stop here. Two packs hold eight of a rank, so only a mistyped hand gets so far.
    const MAX_COUNT: u8 = 15;

    pub(crate) const fn of(rank: Rank, count: u8) -> Self {
        Self((count as u64) << shift(rank))
    }

    pub(crate) const fn count(self, rank: Rank) -> u8 {
        (self.0 >> shift(rank)) as u8 & 0xf
    }

    pub(crate) const fn len(self) -> u8 {
        const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
        // Nibbles are added in pairs, 0x1203 to 0x0303, and the product adds up all those bytes in its top one.
        let bytes = (self.0 & LOW) + (self.0 >> 4 & LOW);
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks held `count` times or more. No game has more than eight of a rank.
    pub(crate) const fn at_least(self, count: u8) -> RankSet {
        // Adding 8 - count sets the top bit of the nibbles that reach it: for pairs, 0x103 + 0x666 = 0x769 gives 0x001.
        // A nibble that has its top bit already is left out of the sum, where it would carry.
        let Some(lift) = 8_u8.checked_sub(count) else { return RankSet::EMPTY };
        RankSet((((self.0 & !EIGHTS) + ONES * lift as u64) | self.0) >> 3 & ONES)
    }

    pub(crate) const fn ranks(self) -> RankSet {
        self.at_least(1)
    }

    /// The most cards of one rank.
    #[inline(always)]
    pub(crate) fn largest_set(self) -> u8 {
        let sizes = |counts: std::ops::Range<u8>| counts.map(|count| u8::from(!self.at_least(count).is_empty())).sum();
        if self.at_least(5).is_empty() { sizes(1..5) } else { sizes(1..9) }
    }

    pub(crate) const fn without(self, rank: Rank) -> Self {
        Self(self.0 & !(0xf << shift(rank)))
    }

    /// The cards that are of these ranks.
    pub(crate) const fn among(self, ranks: RankSet) -> Self {
        Self(self.0 & (ranks.0 * 0xf))
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        other.saturating_sub(self).is_empty()
    }

    /// These cards less any of `other` that are among them.
    pub(crate) const fn saturating_sub(self, other: Self) -> Self {
        const fn alternate_ranks(own: u64, other: u64) -> u64 {
            const LOW: u64 = 0x0f0f_0f0f_0f0f_0f0f;
            const SIXTEENS: u64 = 0x1010_1010_1010_1010;
            // Each count has a byte and is lent 16, and is cleared if it needed that: for 0x0103 less 0x0201,
            // 0x1113 - 0x0201 = 0x0f12 gives 0x0002.
            let difference = (own & LOW | SIXTEENS) - (other & LOW);
            difference & (((difference & SIXTEENS) >> 4) * 0xf)
        }
        Self(alternate_ranks(self.0, other.0) | alternate_ranks(self.0 >> 4, other.0 >> 4) << 4)
    }

    /// The larger count of each rank.
    pub(crate) fn union(self, other: Self) -> Self {
        self.saturating_sub(other) + other
    }

    /// One rank for each card.
    pub(crate) fn iter(self) -> impl Iterator<Item = Rank> {
        self.ranks().flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }
}

impl FromIterator<Rank> for Hand {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        let add = |hand: Self, rank| hand + Self::of(rank, (hand.count(rank) < Self::MAX_COUNT).into());
        ranks.into_iter().fold(Self::EMPTY, add)
    }
}

impl Sub for Hand {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        debug_assert!(self.contains(other));
        Self(self.0 - other.0)
    }
}

impl SubAssign for Hand {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// A set of ranks, laid out like a [`Hand`] so that the two combine in one instruction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitOr)]
pub(crate) struct RankSet(pub(super) u64);

impl RankSet {
    pub(crate) const EMPTY: Self = Self(0);

    pub(crate) const fn only(rank: Rank) -> Self {
        Self(1 << shift(rank))
    }

    pub(crate) const fn has(self, rank: Rank) -> bool {
        self.0 >> shift(rank) & 1 == 1
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn size(self) -> u32 {
        // The product adds up all the nibbles in its top one.
        (self.0.wrapping_mul(0x1111_1111_1111_1111) >> 60) as u32
    }

    /// So many cards of each member.
    pub(crate) const fn times(self, count: u8) -> Hand {
        Hand(self.0 * count as u64)
    }

    /// The member that comes first in [`Rank::ALL`].
    pub(crate) const fn front(self) -> Option<Rank> {
        rank_at(self.0.trailing_zeros())
    }

    /// The member at a place, counted from 0, found with no loop.
    pub(crate) const fn at(self, place: u32) -> Option<Rank> {
        // The product counts the members up to each nibble: 0x1101 gives 0x3211. For place 1, XOR with 0x2222 leaves
        // 0x1033, and the lowest nibble that is 0 is the member. Subtracting 1s finds it, as the first to borrow.
        let misses = self.0.wrapping_mul(ONES) ^ (ONES * (place as u64 + 1));
        rank_at((misses.wrapping_sub(ONES) & !misses & EIGHTS).trailing_zeros())
    }

    /// The member that comes last in [`Rank::ALL`].
    pub(crate) const fn back(self) -> Option<Rank> {
        rank_at(63_u32.wrapping_sub(self.0.leading_zeros()))
    }
}

impl Iterator for RankSet {
    type Item = Rank;

    fn next(&mut self) -> Option<Rank> {
        let rank = self.front()?;
        self.0 &= self.0 - 1;
        Some(rank)
    }
}

impl FromIterator<Rank> for RankSet {
    fn from_iter<I: IntoIterator<Item = Rank>>(ranks: I) -> Self {
        ranks.into_iter().fold(Self::EMPTY, |set, rank| set | Self::only(rank))
    }
}

impl BitOrAssign<Rank> for RankSet {
    fn bitor_assign(&mut self, rank: Rank) {
        *self = *self | Self::only(rank);
    }
}

impl Sub for RankSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use Rank::*;

    use super::*;

    #[test]
    fn a_hand_counts_its_cards_by_rank() {
        let hand: Hand = [Three, Three, King, GoldenAce, Three].into_iter().collect();
        assert_eq!((hand.len(), hand.count(Three), hand.ranks().size()), (5, 3, 3));
        assert_eq!(hand.at_least(2), RankSet::only(Three));
        assert_eq!((hand.ranks().front(), hand.ranks().back()), (Some(Three), Some(GoldenAce)));
        assert!(hand.contains(Hand::of(Three, 3)) && !hand.contains(Hand::of(King, 2)));
    }

    #[test]
    fn every_count_of_two_packs_compares_and_subtracts() {
        for (own, other) in itertools::iproduct!(0..=8, 0..=8) {
            let [one, two] =
                [own, other].map(|count| Hand::of(Four, count) + Hand::of(Joker, count) + Hand::of(Five, 8));
            assert_eq!((one.contains(two), one.at_least(other).has(Four)), (own >= other, own >= other));
            assert_eq!(one.saturating_sub(two).len(), 2 * own.saturating_sub(other));
            assert_eq!((one.without(Five).largest_set(), one.at_least(9)), (own, RankSet::EMPTY));
        }
    }

    #[test]
    fn too_many_copies_never_spill_into_the_next_rank() {
        let hand: Hand = std::iter::repeat_n(Three, 40).collect();
        assert_eq!(hand.ranks(), RankSet::only(Three));
    }
}
