//! Options that are a number of players or of cards.

use super::{Domain, OptionType, Value};
use crate::{
    cards::Deck,
    text::{fold, fold_key, yes_or_no},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MaxPlayers(pub(in crate::rules) u8);

impl OptionType for MaxPlayers {
    const LISTED: &[&str] = &["3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];

    fn read(text: &str, _: Deck) -> Option<Self> {
        listed_count(Self::LISTED, text).map(Self)
    }

    fn value(self) -> Value {
        Value::Count(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Jokers(pub(in crate::rules) u8);

impl OptionType for Jokers {
    const LISTED: &[&str] = &["0", "1", "2", "3", "4"];

    fn read(text: &str, _: Deck) -> Option<Self> {
        let is_none = fold(text) == "none" || yes_or_no(text) == Some(false);
        listed_count(Self::LISTED, text).or(is_none.then_some(0)).map(Self)
    }

    fn value(self) -> Value {
        Value::Count(self.0)
    }
}

fn listed_count(listed: &[&str], text: &str) -> Option<u8> {
    listed.iter().find(|&&count| count == fold_key(text))?.parse().ok()
}

/// How many cards are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dealing {
    Even,
    All,
    Each(u8),
}

impl Dealing {
    /// No deal may leave a player fewer cards.
    pub(crate) const FEWEST_CARDS: u8 = 3;
}

impl OptionType for Dealing {
    const LISTED: &[&str] = &["even", "all"];
    const DOMAIN: Domain = Domain::AnyHandSize;

    fn read(text: &str, _: Deck) -> Option<Self> {
        match fold(text).as_str() {
            "even" => Some(Self::Even),
            "all" => Some(Self::All),
            count => count.parse().ok().filter(|&count| count >= Self::FEWEST_CARDS).map(Self::Each),
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Even => Value::Word("even"),
            Self::All => Value::Word("all"),
            Self::Each(count) => Value::Count(count),
        }
    }
}
