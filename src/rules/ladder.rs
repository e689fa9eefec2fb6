//! The order of the ranks.

use super::Twos;
use crate::cards::{Card, Cards, Deck, Hand, Rank, RankSet};

/// The ranks of a deck from weakest to strongest, as tables for quick comparing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    all: RankSet,
    above: [RankSet; Rank::COUNT],
    /// The ladder cut where it leaves the order of [`Rank::ALL`], so that one bit scan finds the lowest rank of a
    /// segment. Culo's are {4 5 6 7 J Q K} and {3 A 2 A♥}.
    segments: [RankSet; 3],
}

impl Ladder {
    pub(super) fn new(deck: Deck, twos: Twos) -> Self {
        let mut ranks: Vec<_> = Rank::ALL.into_iter().filter(|&rank| deck.copies(rank) > 0).collect();
        ranks.sort_by_key(|&rank| match rank {
            Rank::Two if twos == Twos::Low => 0,
            Rank::Three if deck.is_spanish() => 2 * Rank::King.index() + 2,
            _ => 2 * rank.index() + 1,
        });
        let all = ranks.iter().copied().collect();
        let mut ladder = Self { all, ..Self::default() };
        for (step, rank) in ranks.iter().enumerate() {
            ladder.above[rank.index()] = ranks[step + 1..].iter().copied().collect();
        }
        for (segment, ranks) in ladder.segments.iter_mut().zip(ranks.chunk_by(|a, b| a.index() < b.index())) {
            *segment = ranks.iter().copied().collect();
        }
        ladder
    }

    pub(crate) fn all(&self) -> RankSet {
        self.all
    }

    pub(crate) fn above(&self, rank: Rank) -> RankSet {
        self.above[rank.index()]
    }

    pub(crate) fn below(&self, rank: Rank) -> RankSet {
        self.all - self.above(rank) - RankSet::only(rank)
    }

    /// How many ranks are weaker than this one.
    pub(crate) fn strength(&self, rank: Rank) -> u32 {
        self.below(rank).size()
    }

    pub(crate) fn lowest(&self, ranks: RankSet) -> Option<Rank> {
        self.segments.iter().find_map(|&segment| (segment & ranks).front())
    }

    pub(crate) fn highest(&self, ranks: RankSet) -> Option<Rank> {
        self.segments.iter().rev().find_map(|&segment| (segment & ranks).back())
    }

    /// Every rank, weakest first.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> + use<> {
        self.segments.into_iter().flatten()
    }

    /// The same cards, weakest first.
    pub(crate) fn sorted(&self, cards: &[Card]) -> Cards {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|card| (self.strength(card.rank()), card.suit().map(|suit| suit.index())));
        cards.into_iter().collect()
    }

    /// The `count` weakest cards of a hand.
    pub(crate) fn worst(&self, hand: Hand, count: u8) -> Hand {
        let cards = self.ranks().flat_map(|rank| std::iter::repeat_n(rank, hand.count(rank).into()));
        cards.take(count.into()).collect()
    }

    /// The `count` strongest cards of a hand.
    pub(crate) fn best(&self, hand: Hand, count: u8) -> Hand {
        hand - self.worst(hand, hand.len().saturating_sub(count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_deck_has_its_order() {
        for (deck, twos, order) in [
            (Deck::French52, Twos::Cut, "3 4 5 6 7 8 9 10 J Q K A 2"),
            (Deck::French52, Twos::Low, "2 3 4 5 6 7 8 9 10 J Q K A"),
            (Deck::Spanish40, Twos::Wild, "4 5 6 7 J Q K 3 A 2 A♥"),
            (Deck::Spanish48, Twos::Low, "2 4 5 6 7 8 9 J Q K 3 A A♥"),
        ] {
            let ranks: Vec<_> = Ladder::new(deck, twos).ranks().map(Rank::symbol).collect();
            assert_eq!(ranks.join(" "), order);
        }
    }
}
