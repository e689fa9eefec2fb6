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
    pub(super) suited: CardSet,
}

impl Pile {
    pub(super) fn of(card: Card) -> Self {
        Self { hand: Hand::of(card.rank(), 1), suited: CardSet::only(card) }
    }

    /// This pile and more cards, if one deck holds them all.
    pub(crate) fn plus(self, cards: &[Card], deck: Hand) -> Result<Self, CardFault> {
        cards.iter().try_fold(self, |pile, &card| {
            if pile.suited.meets(CardSet::only(card)) {
                Err(CardFault::SeenTwice(card))
            } else if pile.hand.count(card.rank()) >= deck.count(card.rank()) {
                Err(CardFault::AllSeen(card.rank()))
            } else {
                Ok(pile.with(Self::of(card)))
            }
        })
    }

    /// Adds a pile that shares no card with this one.
    pub(super) fn with(self, other: Self) -> Self {
        Self { hand: self.hand + other.hand, suited: self.suited.with(other.suited) }
    }

    pub(super) fn without(self, part: Self) -> Self {
        Self { hand: self.hand - part.hand, suited: self.suited.without(part.suited) }
    }

    /// The fewest cards that include both piles, which may show the same cards.
    pub(super) fn union(self, other: Self) -> Self {
        let suited = self.suited.with(other.suited);
        Self { hand: self.hand.union(other.hand).union(suited.hand()), suited }
    }

    /// Every way to take `count` cards, with what is left. They must agree with `same_as`, as a 7 does with a 7♠.
    pub(super) fn splits(self, count: u8, same_as: Option<Self>) -> SmallVec<[(Self, Self); 2]> {
        let mut splits: SmallVec<[_; 2]> = smallvec![(Self::default(), self, 0)];
        for _ in 0..count {
            let mut longer = SmallVec::new();
            for (taken, rest, first) in splits {
                let wanted = same_as.map_or(rest.hand, |same_as| same_as.hand.saturating_sub(taken.hand));
                // Cards are taken in order, so that no split comes up twice.
                for (order, card) in rest.distinct_cards(wanted).filter(|&(order, _)| order >= first) {
                    longer.push((taken.with(card), rest.without(card), order));
                }
            }
            splits = longer;
        }
        let merged = splits.into_iter().map(|(taken, rest, _)| (taken.union(same_as.unwrap_or_default()), rest));
        merged.filter(|(taken, _)| taken.hand.len() == count).collect()
    }

    /// One of each card that can be told apart, of the ranks in `wanted`, after a key that sorts it by rank and suit.
    fn distinct_cards(self, wanted: Hand) -> impl Iterator<Item = (usize, Self)> {
        let suited = self.suited.hand();
        (self.hand.ranks() & wanted.ranks()).flat_map(move |rank| {
            let has_unsuited = self.hand.count(rank) > suited.count(rank);
            let suits = Suit::ALL.into_iter().map(Some).chain([None]);
            (rank.index() * (Suit::ALL.len() + 1)..).zip(suits).filter_map(move |(order, suit)| {
                let card = Card::new(rank, suit);
                let is_here = if suit.is_some() { self.suited.meets(CardSet::only(card)) } else { has_unsuited };
                // The golden ace has one suit, whichever is asked for.
                (is_here && card.suit() == suit).then(|| (order, Self::of(card)))
            })
        })
    }
}
