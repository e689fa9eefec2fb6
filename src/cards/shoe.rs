//! All the cards of a game.

use std::iter::repeat_n;

use super::{Card, Cards, Deck, Move, Pile, Rank, Suit};

/// One or two packs of a deck, shuffled together with any jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shoe {
    pub(crate) deck: Deck,
    pub(crate) packs: u8,
    pub(crate) jokers: u8,
    /// The card that is a rank of its own, as it is printed.
    pub(crate) master: Option<Card>,
}

impl From<Deck> for Shoe {
    fn from(deck: Deck) -> Self {
        let master = deck.is_spanish().then_some(Card::new(Rank::Ace, Some(Suit::Hearts)));
        Self { deck, packs: 1, jokers: 0, master }
    }
}

impl Shoe {
    pub(crate) const fn size(self) -> usize {
        self.deck.size() * self.packs as usize + self.jokers as usize
    }

    /// Every card, each with its suit.
    pub(crate) fn cards(self) -> impl Iterator<Item = Card> {
        let packs = (0..self.packs).flat_map(move |_| self.deck.cards().map(move |card| self.card(card)));
        packs.chain(repeat_n(Rank::Joker.into(), self.jokers.into()))
    }

    /// What a card is in this game: the master card, or else what is printed on it.
    pub(crate) fn card(self, card: Card) -> Card {
        let printed = card.printed();
        if self.master == Some(printed) { printed.promoted() } else { printed }
    }

    /// The same for the cards of a move, which may have been read for another game.
    pub(crate) fn adopt(self, tried: &Move) -> Move {
        let Move::Play { cards, declared } = tried else { return Move::Pass };
        Move::Play { cards: cards.iter().map(|&card| self.card(card)).collect(), declared: *declared }
    }

    /// A card of a rank. Only the master card has a suit.
    pub(crate) fn any(self, rank: Rank) -> Card {
        self.master.filter(|_| rank == Rank::GoldenAce).map_or(rank.into(), Card::promoted)
    }

    /// The cards of a pile, one by one.
    pub(crate) fn cards_of(self, pile: impl Into<Pile>) -> Cards {
        pile.into()
            .iter()
            .map(|card| if card.rank() == Rank::GoldenAce { self.any(card.rank()) } else { card })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_master_card_leaves_its_printed_rank_in_every_pack() {
        let master = Some(Card::new(Rank::Seven, Some(Suit::Clubs)));
        let shoe = Shoe { packs: 2, jokers: 3, master, ..Deck::Spanish40.into() };
        let all: Cards = shoe.cards().collect();
        let counts = [Rank::Seven, Rank::GoldenAce, Rank::Ace, Rank::Joker].map(|rank| all.hand().count(rank));
        assert_eq!((all.len(), counts), (shoe.size(), [6, 2, 8, 3]));
        assert_eq!(shoe.cards_of(all.pile()).pile(), all.pile());
        assert_eq!(all.pile().iter().collect::<Pile>(), all.pile());
    }
}
