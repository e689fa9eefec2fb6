//! A card, some cards, and a move.

use std::{fmt, ops::Deref};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Hand, Pile};

/// What a card is worth. Ranks have no order of their own: the rule set gives them one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "a seven is a seven")]
pub enum Rank {
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    /// The jack, or the sota of a Spanish deck.
    Jack,
    /// The queen, or the caballo of a Spanish deck.
    Queen,
    King,
    Ace,
    Two,
    /// The master card, which is a rank of its own: the ace of coins of a Spanish deck, unless the rules name another.
    GoldenAce,
    Joker,
}

impl Rank {
    pub(crate) const COUNT: usize = 15;
    pub(crate) const ALL: [Self; Self::COUNT] = {
        use Rank::*;
        [Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Two, GoldenAce, Joker]
    };

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    /// The rank as records write it.
    pub(crate) const fn symbol(self) -> &'static str {
        ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "A♥", "Joker"][self.index()]
    }
}

/// A suit, by its French-suited name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Suit {
    /// Hearts, or coins.
    #[serde(rename = "♥")]
    Hearts,
    /// Clubs, or cups.
    #[serde(rename = "♣")]
    Clubs,
    /// Spades, or swords.
    #[serde(rename = "♠")]
    Spades,
    /// Diamonds, or batons.
    #[serde(rename = "♦")]
    Diamonds,
}

impl Suit {
    pub(crate) const ALL: [Self; 4] = [Self::Hearts, Self::Clubs, Self::Spades, Self::Diamonds];

    pub(crate) const fn index(self) -> usize {
        self as usize
    }

    pub(crate) const fn symbol(self) -> char {
        ['♥', '♣', '♠', '♦'][self.index()]
    }
}

/// A card. One with no suit is any card of its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    rank: Rank,
    suit: Option<Suit>,
    /// The rank that is printed on it. Only a master card has another.
    face: Rank,
}

impl Card {
    pub(crate) const fn new(rank: Rank, suit: Option<Suit>) -> Self {
        match rank {
            Rank::GoldenAce if suit.is_none() => Self { rank, suit: Some(Suit::Hearts), face: Rank::Ace },
            Rank::GoldenAce => Self { rank, suit, face: Rank::Ace },
            Rank::Joker => Self { rank, suit: None, face: rank },
            _ => Self { rank, suit, face: rank },
        }
    }

    /// The same card, made the master card.
    pub(super) const fn promoted(self) -> Self {
        Self { rank: Rank::GoldenAce, ..self }
    }

    /// The card as it is printed, which is what it would be if it were not the master card.
    pub(crate) const fn printed(self) -> Self {
        Self { rank: self.face, ..self }
    }

    pub(crate) const fn face(self) -> Rank {
        self.face
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit, if it was named.
    pub const fn suit(self) -> Option<Suit> {
        self.suit
    }

    /// Its suit, unless its rank already tells it.
    pub(crate) fn distinct_suit(self) -> Option<Suit> {
        self.suit.filter(|_| self.rank != Rank::GoldenAce)
    }
}

impl From<Rank> for Card {
    fn from(rank: Rank) -> Self {
        Self::new(rank, None)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.face.symbol())?;
        self.suit.map_or(Ok(()), |suit| write!(f, "{}", suit.symbol()))
    }
}

/// Some cards, in the order in which they were named.
#[derive(Clone, Debug, Default, PartialEq, Eq, derive_more::Display)]
#[display("{}", _0.iter().format(" "))]
pub struct Cards(SmallVec<[Card; 8]>);

impl Cards {
    pub(crate) fn push(&mut self, card: Card) {
        self.0.push(card);
    }

    /// The same cards, counted by rank.
    pub(crate) fn hand(&self) -> Hand {
        self.iter().map(|card| card.rank).collect()
    }

    /// The same, with the suits that were named.
    pub(crate) fn pile(&self) -> Pile {
        self.iter().copied().collect()
    }
}

impl Deref for Cards {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().collect())
    }
}

/// What a player does or tries to do. Only judging tells whether it makes sense.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The player plays nothing.
    Pass,
    /// The player puts cards down.
    #[non_exhaustive]
    Play {
        /// The cards put down.
        cards: Cards,
        /// The rank that the player declared for wild cards.
        declared: Option<Rank>,
    },
}

impl Move {
    /// The cards put down: none for a pass.
    pub fn cards(&self) -> &[Card] {
        match self {
            Self::Pass => &[],
            Self::Play { cards, .. } => cards,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Play { cards, declared: None } => cards.fmt(f),
            Self::Play { cards, declared: Some(rank) } => write!(f, "{cards}={}", rank.symbol()),
        }
    }
}
