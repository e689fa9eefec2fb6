//! Suits, in machine words laid out like a [`Hand`].
//!
//! ```text
//!               5 4 3
//! CardSet   0x2 0 7    3♥ 3♣ 3♠ 5♣, with a bit for each suit: ♥ 1, ♣ 2, ♠ 4, ♦ 8
//!
//!              ♦  ♠  ♣  ♥
//! Suits     0x00 01 02 01    the same cards, counted by suit, a byte each
//! ```

use std::{iter::repeat_n, sync::LazyLock};

use derive_more::Add;
use itertools::Itertools;

use super::{
    Card, Hand, Rank, RankSet, Suit,
    hand::{ONES, shift},
};

/// Cards whose suits are known. With two packs, a card may be there twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CardSet {
    once: u64,
    /// A part of `once`.
    twice: u64,
}

impl CardSet {
    pub(crate) const EMPTY: Self = Self { once: 0, twice: 0 };

    /// The set of one card: empty if its suit is unknown.
    pub(crate) fn only(card: Card) -> Self {
        Self { once: card.suit().map_or(0, |suit| 1 << (shift(card.rank()) + suit.index())), twice: 0 }
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.once == 0
    }

    /// How many copies of a card it holds.
    pub(crate) fn count(self, card: Card) -> u8 {
        card.suit().map_or(0, |suit| self.copies(card.rank(), suit))
    }

    pub(crate) const fn copies(self, rank: Rank, suit: Suit) -> u8 {
        let place = shift(rank) + suit.index();
        (self.once >> place & 1) as u8 + (self.twice >> place & 1) as u8
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        other.once & !self.once | other.twice & !self.twice == 0
    }

    /// The cards of both. A third copy is lost.
    pub(crate) const fn with(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice | self.once & other.once }
    }

    /// These cards less any of `other` that are among them.
    pub(crate) const fn without(self, other: Self) -> Self {
        Self { once: self.once & !other.once | self.twice & !other.twice, twice: self.twice & !other.once }
    }

    /// The larger count of each card.
    pub(crate) const fn union(self, other: Self) -> Self {
        Self { once: self.once | other.once, twice: self.twice | other.twice }
    }

    /// The cards that are of these ranks.
    pub(crate) const fn among(self, ranks: RankSet) -> Self {
        Self { once: self.once & (ranks.0 * 0xf), twice: self.twice & (ranks.0 * 0xf) }
    }

    /// The same cards, counted by rank.
    #[inline(always)]
    pub(crate) fn hand(self) -> Hand {
        // Bits are added in pairs, and then the pairs: 0111 gives 01 10, which gives 0011.
        let count = |bits: u64| {
            let pairs = bits - (bits >> 1 & (ONES * 0b0101));
            (pairs & (ONES * 0b0011)) + (pairs >> 2 & (ONES * 0b0011))
        };
        Hand(count(self.once) + count(self.twice))
    }

    /// The same cards, counted by suit.
    #[inline(always)]
    pub(crate) fn suits(self) -> Suits {
        let count = |bits: u64, suit: Suit| RankSet(bits >> suit.index() & ONES).size() << (8 * suit.index());
        let counts = |bits| {
            count(bits, Suit::Hearts)
                + count(bits, Suit::Clubs)
                + count(bits, Suit::Spades)
                + count(bits, Suit::Diamonds)
        };
        Suits(counts(self.once) + if self.twice == 0 { 0 } else { counts(self.twice) })
    }

    /// A bit for each suit in which it holds a rank.
    pub(crate) const fn suit_bits(self, rank: Rank) -> u8 {
        (self.once >> shift(rank)) as u8 & 0xf
    }
}

/// How many cards of each suit, without their ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Add)]
pub(crate) struct Suits(u32);

impl Suits {
    /// More of each suit than any play has.
    pub(crate) const PLENTY: Self = Self(0x7f7f_7f7f);

    /// The suit of one card: nothing if it is unknown.
    pub(crate) fn of(card: Card) -> Self {
        Self(card.suit().map_or(0, |suit| 1 << (8 * suit.index())))
    }

    pub(crate) const fn len(self) -> u8 {
        // The product adds up all the bytes in its top one.
        (self.0.wrapping_mul(0x0101_0101) >> 24) as u8
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        // Each byte is lent 0x80, and keeps it only if it had enough: 0x8182 - 0x0201 = 0x7f81, so 0x0102 lacks 0x0201.
        const LENT: u32 = 0x8080_8080;
        ((self.0 | LENT) - other.0) & LENT == LENT
    }

    /// One suit for each card.
    pub(crate) fn iter(self) -> impl Iterator<Item = Suit> {
        Suit::ALL.into_iter().flat_map(move |suit| repeat_n(suit, self.0.to_le_bytes()[suit.index()].into()))
    }
}

/// The suits of a set, whatever its rank: "a heart and a spade".
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SuitPattern {
    once: u8,
    twice: u8,
}

impl SuitPattern {
    /// Every pattern of so many cards, from one pack or two, each with its count by suit.
    #[inline(always)]
    pub(crate) fn all(size: u8, packs: u8) -> &'static [(Self, Suits)] {
        type BySize = [Vec<(SuitPattern, Suits)>; 9];
        static PATTERNS: LazyLock<[BySize; 2]> = LazyLock::new(|| {
            let pack = |packs| repeat_n(Suit::ALL, packs).flatten().map(|suit| Card::new(Rank::ALL[0], Some(suit)));
            let set = |cards: Vec<Card>| cards.into_iter().map(CardSet::only).fold(CardSet::EMPTY, CardSet::with);
            let pattern = |set: CardSet| (SuitPattern { once: set.once as u8, twice: set.twice as u8 }, set.suits());
            [1, 2].map(|packs| {
                std::array::from_fn(|size| pack(packs).combinations(size).map(set).unique().map(pattern).collect())
            })
        });
        PATTERNS[usize::from(packs > 1)].get(usize::from(size)).map_or(&[], Vec::as_slice)
    }

    /// These suits of a rank.
    #[inline(always)]
    pub(crate) const fn of(self, rank: Rank) -> CardSet {
        CardSet { once: (self.once as u64) << shift(rank), twice: (self.twice as u64) << shift(rank) }
    }

    /// The ranks of which some cards lack one of these suits.
    #[inline(always)]
    pub(crate) const fn lacking_in(self, cards: CardSet) -> RankSet {
        Hand((ONES * self.once as u64) & !cards.once | (ONES * self.twice as u64) & !cards.twice).ranks()
    }
}
