//! Cards of which the ranks are known, and some of the suits.

use std::iter::repeat_n;

use super::{Card, CardSet, Hand, Rank, RankSet, Suit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Pile {
    pub(crate) hand: Hand,
    /// Those of them whose suit is known.
    pub(crate) suited: CardSet,
}

impl Pile {
    pub(crate) const EMPTY: Self = Self { hand: Hand::EMPTY, suited: CardSet::EMPTY };

    pub(crate) fn of(card: Card) -> Self {
        Self { hand: Hand::of(card.rank(), 1), suited: CardSet::only(card) }
    }

    /// Adds other cards, from the same packs.
    #[inline(always)]
    pub(crate) fn with(self, other: Self) -> Self {
        Self { hand: self.hand + other.hand, suited: self.suited.with(other.suited) }
    }

    /// Takes away a `part` that it [contains](Self::contains).
    #[inline(always)]
    pub(crate) fn without(self, part: Self) -> Self {
        Self { hand: self.hand - part.hand, suited: self.suited.without(part.suited) }
    }

    /// Takes away any of `other` that are there. Where nobody can tell which suit has gone, that rank's are forgotten.
    #[inline(always)]
    pub(crate) fn saturating_sub(self, other: Self) -> Self {
        let hand = self.hand.saturating_sub(other.hand);
        if self.suited.is_empty() {
            return hand.into();
        }
        let suited = self.suited.without(other.suited);
        Self { hand, suited: suited.among(hand.ranks() - suited.hand().saturating_sub(hand).ranks()) }
    }

    /// The fewest cards that include both piles, which may show the same cards.
    pub(crate) fn union(self, other: Self) -> Self {
        let suited = self.suited.union(other.suited);
        Self { hand: self.hand.union(other.hand).union(suited.hand()), suited }
    }

    pub(crate) const fn contains(self, other: Self) -> bool {
        self.hand.contains(other.hand) && self.suited.contains(other.suited)
    }

    /// Whether a card is there, or could be one of those whose suit is unknown.
    pub(crate) fn may_hold(self, card: Card) -> bool {
        self.suited.count(card) > 0 || self.unsuited().count(card.rank()) > 0
    }

    /// The cards whose suit is unknown.
    #[inline(always)]
    pub(crate) fn unsuited(self) -> Hand {
        self.hand - self.suited.hand()
    }

    /// The cards that are of these ranks.
    pub(crate) const fn among(self, ranks: RankSet) -> Self {
        Self { hand: self.hand.among(ranks), suited: self.suited.among(ranks) }
    }

    /// Some of these cards, with these ranks. Of each rank, the first suits are taken.
    pub(crate) fn take(self, ranks: Hand) -> Self {
        let of_rank = |rank| self.among(RankSet::only(rank)).iter().take(ranks.count(rank).into());
        if self.suited.is_empty() { ranks.into() } else { ranks.ranks().flat_map(of_rank).collect() }
    }

    /// The same cards, with the suits of these ranks only.
    pub(crate) const fn with_suits_of(self, ranks: RankSet) -> Self {
        Self { suited: self.suited.among(ranks), ..self }
    }

    /// Each card. [`Shoe::cards_of`](super::Shoe::cards_of) also knows what is printed on the master card.
    pub(crate) fn iter(self) -> impl Iterator<Item = Card> {
        let unsuited = self.unsuited();
        let of_rank = move |rank: Rank| {
            let suited = Suit::ALL.into_iter().flat_map(move |suit| {
                let copies = self.suited.copies(rank, suit);
                repeat_n(Card::new(rank, Some(suit)), copies.into())
            });
            suited.chain(repeat_n(rank.into(), unsuited.count(rank).into()))
        };
        self.hand.ranks().flat_map(of_rank)
    }
}

impl From<Hand> for Pile {
    fn from(hand: Hand) -> Self {
        Self { hand, suited: CardSet::EMPTY }
    }
}

impl FromIterator<Card> for Pile {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut suited = CardSet::EMPTY;
        let ranks = cards.into_iter().inspect(|&card| suited = suited.with(CardSet::only(card))).map(Card::rank);
        Self { hand: ranks.collect(), suited }
    }
}

#[cfg(test)]
mod tests {
    use crate::cards::{Cards, Deck};

    #[test]
    fn taking_cards_away_keeps_the_suits_that_are_sure() {
        let pile = |text| Deck::French52.read_cards(text).unwrap().pile();
        for (taken, left) in [("7♥", "7♥ 7♠ K♣"), ("7♥ 7♥ K♣", "7♠"), ("7", "7 7 K♣"), ("K 9", "7♥ 7♥ 7♠")]
        {
            assert_eq!(pile("7♥ 7♥ 7♠ K♣").saturating_sub(pile(taken)).iter().collect::<Cards>().to_string(), left);
        }
    }
}
