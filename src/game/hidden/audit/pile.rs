//! What the audit does with piles.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use crate::{
    cards::{Card, Hand, Pile},
    game::CardFault,
};

impl Pile {
    /// This pile and more cards, if the `deck` holds them all.
    pub(crate) fn plus(self, cards: &[Card], deck: Self) -> Result<Self, CardFault> {
        cards.iter().try_fold(self, |pile, &card| {
            if pile.suited.count(card) >= deck.suited.count(card).max(1) {
                Err(CardFault::SeenTwice(card))
            } else if pile.hand.count(card.rank()) >= deck.hand.count(card.rank()) {
                Err(CardFault::AllSeen(card.rank()))
            } else {
                Ok(pile.with(Self::of(card)))
            }
        })
    }

    /// Every way to take `count` cards, with what is left. They must agree with `same_as`, as a 7 does with a 7♠.
    pub(super) fn splits(self, count: u8, same_as: Option<Self>) -> SmallVec<[(Self, Self); 2]> {
        let mut splits: SmallVec<[_; 2]> = smallvec![(Self::default(), self, (0, 0))];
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
    fn distinct_cards(self, wanted: Hand) -> impl Iterator<Item = ((usize, usize), Self)> {
        let order = |card: Card| (card.rank().index(), card.suit().map_or(usize::MAX, |suit| suit.index()));
        self.among(wanted.ranks()).iter().dedup().map(move |card| (order(card), Self::of(card)))
    }
}
