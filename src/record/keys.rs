//! The keys that a record may hold, at each of its levels.

use crate::rules::{Named, named};

named! {
    pub(crate) enum TopKey {
        Format = "format",
        Title = "title",
        Date = "date",
        Note = "note",
        Rules = "rules",
        Titles = "titles",
        Players = "players",
        Youngest = "youngest",
        Passes = "passes",
        Rounds = "rounds",
    }
}

named! {
    pub(crate) enum RoundKey {
        Note = "note",
        Players = "players",
        Rules = "rules",
        Hands = "hands",
        Position = "position",
        ExtraCard = "extra-card",
        Exchange = "exchange",
        Expect = "expect",
        Moves = "moves",
        Order = "order",
        ScoredAs = "scored-as",
    }
}

named! {
    pub(crate) enum MoveKey {
        Expect = "expect",
        Next = "next",
        Stands = "stands",
        Note = "note",
        Supplied = "supplied",
    }
}

impl MoveKey {
    /// Whether no player may have this name. A key added since the format began gives way to a name.
    pub(super) fn is_reserved(self) -> bool {
        self != Self::Supplied
    }

    /// Whether a player has this key's name. It would read as their move, so it is not written at that table.
    pub(super) fn is_a_name_among(self, names: &[&str]) -> bool {
        names.iter().any(|name| Self::from_id(name) == Some(self))
    }
}

/// Whether a word is a key at any level.
pub(super) fn is_key(word: &str) -> bool {
    TopKey::from_id(word).is_some() || RoundKey::from_id(word).is_some() || MoveKey::from_id(word).is_some()
}
