//! How the value of an option is read and written, for each type that one can have.

mod cards;
mod counts;
mod scoring;

pub(crate) use cards::{FirstLead, MasterCard, Ranks};
pub(crate) use counts::{Dealing, Jokers, MaxPlayers};
use itertools::Itertools;
pub(crate) use scoring::{MatchEnds, Points};

use super::{Named, Role};
use crate::{
    cards::{Card, Deck},
    text::yes_or_no,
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
    AnyHandSize,
    AnyRanks,
    AnyTarget,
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
    Ranks(Ranks),
    /// A number of rounds that ends the match.
    Rounds(u32),
    /// A total that does.
    Points(i32),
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
            Self::Ranks(ranks) => ranks.listed().iter().map(|rank| rank.symbol()).join(" "),
            Self::Rounds(1) => "1 round".to_owned(),
            Self::Rounds(rounds) => format!("{rounds} rounds"),
            Self::Points(points) => format!("{points} points"),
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
        Self::from_id(text).or_else(|| Self::from_id(yes_or_no(text)?.id()))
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
    const ALL: &[Self] = &[Self::French52, Self::Spanish40, Self::Spanish48, Self::French32];
    const IDS: &[&str] = &["52", "40", "48", "32"];

    fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    fn from_id(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|deck| typed.trim().parse() == Ok(deck.size()))
    }
}
