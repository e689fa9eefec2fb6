//! The decks.

use serde::{Deserialize, Serialize};

use super::{Card, Rank, Suit};

/// One pack of cards, with no jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Deck {
    /// 52 French-suited cards.
    #[serde(rename = "52")]
    French52,
    /// 40 Spanish cards: no 8, 9 or plain 10.
    #[serde(rename = "40")]
    Spanish40,
    /// 48 Spanish cards: no plain 10.
    #[serde(rename = "48")]
    Spanish48,
    /// 32 French-suited cards, from the 7 to the ace.
    #[serde(rename = "32")]
    French32,
}

impl Deck {
    /// How many cards the deck holds.
    pub const fn size(self) -> usize {
        match self {
            Self::French52 => 52,
            Self::Spanish40 => 40,
            Self::Spanish48 => 48,
            Self::French32 => 32,
        }
    }

    /// Every card of the deck, each with its suit.
    pub fn cards(self) -> impl Iterator<Item = Card> {
        Rank::ALL
            .into_iter()
            .filter(move |&rank| rank != Rank::GoldenAce && self.copies(rank) > 0)
            .flat_map(move |rank| Suit::ALL.map(|suit| self.card(rank, Some(suit))))
    }

    pub(crate) const fn is_spanish(self) -> bool {
        matches!(self, Self::Spanish40 | Self::Spanish48)
    }

    /// How many cards of a rank the deck holds.
    pub(crate) const fn copies(self, rank: Rank) -> u8 {
        match (self, rank) {
            (_, Rank::Joker) | (Self::French52 | Self::French32, Rank::GoldenAce) => 0,
            (Self::French32, Rank::Two | Rank::Three | Rank::Four | Rank::Five | Rank::Six) => 0,
            (Self::French52 | Self::French32, _) => 4,
            (Self::Spanish40, Rank::Eight | Rank::Nine) | (_, Rank::Ten) => 0,
            (_, Rank::GoldenAce) => 1,
            (_, Rank::Ace) => 3,
            _ => 4,
        }
    }

    /// The card that a face shows in this deck: a Spanish 10 is the sota.
    pub(crate) const fn card(self, face: Rank, suit: Option<Suit>) -> Card {
        let rank = match (self.is_spanish(), face, suit) {
            (true, Rank::Ten, _) => Rank::Jack,
            (true, Rank::Ace, Some(Suit::Hearts)) => Rank::GoldenAce,
            _ => face,
        };
        Card::new(rank, suit)
    }

    /// The letter that is typed for a suit of this deck.
    pub(crate) const fn suit_letter(self, suit: Suit) -> char {
        let letters = if self.is_spanish() { ['o', 'c', 'e', 'b'] } else { ['h', 'c', 's', 'd'] };
        letters[suit.index()]
    }
}
