//! Cards as serde strings, in the notation of records, which must read back with no deck at hand.
//!
//! `A♥` is the ace of hearts in one deck and the golden ace in another, so these are written `Ah` and `Ao`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Card, Cards, Deck, Move, NotationError, Rank, Shoe, Suit};
use crate::text::excerpt;

fn write(cards: &[Card]) -> String {
    let write = |card: &Card| match (card.rank(), card.suit()) {
        (Rank::GoldenAce, Some(Suit::Hearts)) if card.face() == Rank::Ace => "Ao".to_owned(),
        (Rank::Ace, Some(Suit::Hearts)) => "Ah".to_owned(),
        _ => card.to_string(),
    };
    cards.iter().map(write).collect::<Vec<_>>().join(" ")
}

fn write_move(played: &Move) -> String {
    match played {
        Move::Pass => played.to_string(),
        Move::Play { cards, declared: None } => write(cards),
        Move::Play { cards, declared: Some(rank) } => format!("{}={}", write(cards), write(&[(*rank).into()])),
    }
}

/// Reads a text with a French and with a Spanish deck. Where they disagree, only our own spelling settles it.
fn read<T: PartialEq, E: Error>(
    text: &str,
    read: fn(Shoe, &str) -> Result<T, NotationError>,
    write: fn(&T) -> String,
) -> Result<T, E> {
    match [Deck::French52, Deck::Spanish48].map(|deck| read(deck.into(), text)) {
        [Ok(french), Ok(spanish)] if french == spanish => Ok(french),
        [Ok(value), _] | [_, Ok(value)] if write(&value) == text => Ok(value),
        [Err(error), Err(_)] => Err(E::custom(error)),
        _ => Err(E::custom(format!(
            "{:?} depends on the deck: write Ah for the ace of hearts, Ao for the golden ace, and J, Q or K for a court card",
            excerpt(text)
        ))),
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write_move(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&String::deserialize(deserializer)?, Shoe::read_move, write_move)
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        if text.is_empty() { Ok(Self::default()) } else { read(&text, Shoe::read_cards, |cards| write(cards)) }
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(&[*self]).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Card {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match *Cards::deserialize(deserializer)? {
            [card] => Ok(card),
            ref cards => Err(D::Error::invalid_length(cards.len(), &"one card")),
        }
    }
}

impl Serialize for Rank {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Card::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rank {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Card::deserialize(deserializer)? {
            card if card == card.rank().into() => Ok(card.rank()),
            card => Err(D::Error::custom(format!("{card} is a card, not a rank"))),
        }
    }
}
