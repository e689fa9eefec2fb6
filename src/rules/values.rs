//! How the value of an option is read and written, for each type that one can have.

use itertools::Itertools;

use super::{Named, Role};
use crate::{
    cards::{Card, Deck},
    text::{fold, fold_key, yes_or_no},
};

/// The type of an option's field.
pub(super) trait OptionType: Copy {
    const LISTED: &[&str];
    const DOMAIN: Domain = Domain::Listed;

    fn read(text: &str, deck: Deck) -> Option<Self>;
    fn value(self) -> Value;
}

/// What an option takes besides its listed values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Domain {
    Listed,
    AnyCard,
    AnyPoints,
}

/// The value of any option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    /// A value that has messages of its own.
    Word(&'static str),
    Count(u8),
    Card(Card),
    /// The points of each of [`Role::ALL`].
    ByRole([i32; 5]),
}

impl Value {
    pub(super) fn write(self, deck: Deck) -> String {
        match self {
            Self::Word(word) => word.to_owned(),
            Self::Count(count) => count.to_string(),
            Self::Card(card) => {
                let written = card.to_string();
                // `As` would read back as an ace with no suit.
                match card.suit().map(|suit| deck.suit_letter(suit)).filter(|_| written != "A♠") {
                    Some(letter) => written.chars().filter(char::is_ascii).chain([letter]).collect(),
                    None => written,
                }
            }
            Self::ByRole(points) => {
                let scoring = Role::ALL.iter().zip(points).filter(|(_, points)| *points != 0);
                format!("{{{}}}", scoring.map(|(role, points)| format!("{role}: {points}")).join(", "))
            }
        }
    }
}

impl<T: Named> OptionType for T {
    const LISTED: &[&str] = T::IDS;

    fn read(text: &str, _: Deck) -> Option<Self> {
        Self::from_id(text)
    }

    fn value(self) -> Value {
        Value::Word(self.id())
    }
}

impl Named for bool {
    const ALL: &[Self] = &[false, true];
    const IDS: &[&str] = &["false", "true"];

    fn id(self) -> &'static str {
        Self::IDS[usize::from(self)]
    }

    fn from_id(typed: &str) -> Option<Self> {
        yes_or_no(typed)
    }
}

impl Named for Deck {
    const ALL: &[Self] = &[Self::French52, Self::Spanish40, Self::Spanish48];
    const IDS: &[&str] = &["52", "40", "48"];

    fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    fn from_id(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|deck| typed.trim().parse() == Ok(deck.size()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MaxPlayers(pub(super) u8);

impl OptionType for MaxPlayers {
    const LISTED: &[&str] = &["3", "4", "5", "6", "7", "8"];

    fn read(text: &str, _: Deck) -> Option<Self> {
        Self::LISTED.iter().find(|&&count| count == fold_key(text))?.parse().ok().map(Self)
    }

    fn value(self) -> Value {
        Value::Count(self.0)
    }
}

/// Who opens the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstLead {
    Youngest,
    Holder(Card),
}

impl OptionType for FirstLead {
    const LISTED: &[&str] = &["youngest", "2o", "Qh", "3c"];
    const DOMAIN: Domain = Domain::AnyCard;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        if fold(text) == "youngest" {
            return Some(Self::Youngest);
        }
        match *deck.read_cards(text).ok()? {
            [card] if card.suit().is_some() => Some(Self::Holder(card)),
            _ => None,
        }
    }

    fn value(self) -> Value {
        if let Self::Holder(card) = self { Value::Card(card) } else { Value::Word("youngest") }
    }
}

/// What a round is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Points {
    Places,
    /// The points of each of [`Role::ALL`].
    ByRole([i32; 5]),
}

impl OptionType for Points {
    const LISTED: &[&str] = &["places"];
    const DOMAIN: Domain = Domain::AnyPoints;

    /// Reads `places`, or a map such as `{president: 2, loser: -2}`, with or without braces.
    fn read(text: &str, _: Deck) -> Option<Self> {
        let text = fold(text);
        if text == "places" {
            return Some(Self::Places);
        }
        let map = text.strip_prefix('{').and_then(|map| map.strip_suffix('}')).unwrap_or(&text);
        let mut points = [None; 5];
        for entry in map.split(',').filter(|entry| !entry.trim().is_empty()) {
            let (role, value) = entry.split_once([':', '='])?;
            let value = value.trim().replace('−', "-").parse().ok()?;
            if points[Role::from_id(role)? as usize].replace(value).is_some() {
                return None;
            }
        }
        (!text.is_empty()).then(|| Self::ByRole(points.map(Option::unwrap_or_default)))
    }

    fn value(self) -> Value {
        if let Self::ByRole(points) = self { Value::ByRole(points) } else { Value::Word("places") }
    }
}
