//! Cards of which the ranks are known, and some of the suits.

use smallvec::{SmallVec, smallvec};

use crate::{
    cards::{Card, CardSet, Hand, Suit},
    game::CardFault,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pile {
    pub(super) hand: Hand,
    /// Those of them whose suit is known.
    pub(super) named: CardSet,
}

impl Pile {
    pub(super) fn of(card: Card) -> Self {
        Self { hand: Hand::of(card.rank(), 1), named: CardSet::only(card) }
    }

    /// This pile and more cards, if one deck holds them all.
    pub(crate) fn plus(self, cards: &[Card], deck: Hand) -> Result<Self, CardFault> {
        cards.iter().try_fold(self, |pile, &card| {
            if pile.named.meets(CardSet::only(card)) {
                Err(CardFault::SeenTwice(card))
            } else if pile.hand.count(card.rank()) >= deck.count(card.rank()) {
                Err(CardFault::AllSeen(card.rank()))
            } else {
                Ok(pile.beside(Self::of(card)))
            }
        })
    }

    /// Two piles of different cards, together.
    pub(super) fn beside(self, other: Self) -> Self {
        Self { hand: self.hand + other.hand, named: self.named.with(other.named) }
    }

    /// The fewest cards that include both piles.
    pub(super) fn covering(self, other: Self) -> Self {
        let named = self.named.with(other.named);
        Self { hand: self.hand.union(other.hand).union(named.hand()), named }
    }

    /// Every way to take `count` cards that may be the same cards as `like`, with what is left.
    pub(super) fn splits(self, count: u8, like: Option<Self>) -> SmallVec<[(Self, Self); 2]> {
        let mut splits: SmallVec<[_; 2]> = smallvec![(Self::default(), self, 0)];
        for _ in 0..count {
            let mut longer = SmallVec::new();
            for (taken, rest, first) in splits {
                let wanted = like.map_or(rest.hand, |like| like.hand.saturating_sub(taken.hand));
                // Cards are taken in order, so that no split comes up twice.
                for (place, card) in rest.kinds(wanted).filter(|&(place, _)| place >= first) {
                    let rest = Self { hand: rest.hand - card.hand, named: rest.named.without(card.named) };
                    longer.push((taken.beside(card), rest, place));
                }
            }
            splits = longer;
        }
        let merged = splits.into_iter().map(|(taken, rest, _)| (taken.covering(like.unwrap_or_default()), rest));
        merged.filter(|(taken, _)| taken.hand.len() == count).collect()
    }

    /// One of each card that can be told apart, of the ranks in `wanted`, with its place among all cards.
    fn kinds(self, wanted: Hand) -> impl Iterator<Item = (usize, Self)> {
        let named = self.named.hand();
        (self.hand.ranks() & wanted.ranks()).flat_map(move |rank| {
            let has_unnamed = self.hand.count(rank) > named.count(rank);
            let suits = Suit::ALL.into_iter().map(Some).chain([None]);
            (rank.index() * (Suit::ALL.len() + 1)..).zip(suits).filter_map(move |(place, suit)| {
                let card = Card::new(rank, suit);
                let is_here = if suit.is_some() { self.named.meets(CardSet::only(card)) } else { has_unnamed };
                // The golden ace has one suit, whichever is asked for.
                (is_here && card.suit() == suit).then(|| (place, Self::of(card)))
            })
        })
    }
}
