//! Options on the score.

use super::{Domain, OptionType, Value};
use crate::{
    cards::Deck,
    rules::{Named, Role},
    text::fold,
};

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

/// When the match is over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MatchEnds {
    #[default]
    Never,
    Rounds(u32),
    /// When a total comes up to this, or down to it if it is negative.
    Points(i32),
}

impl OptionType for MatchEnds {
    const LISTED: &[&str] = &["never"];
    const DOMAIN: Domain = Domain::AnyTarget;

    fn read(text: &str, _: Deck) -> Option<Self> {
        let text = fold(text).replace('−', "-");
        let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
        match (number.trim(), unit.strip_suffix('s').unwrap_or(unit)) {
            ("", "never") => Some(Self::Never),
            (rounds, "round" | "manche" | "partida" | "ronda") => {
                rounds.parse().ok().filter(|&n| n > 0).map(Self::Rounds)
            }
            (points, "point" | "punto") => points.parse().ok().filter(|&n| n != 0).map(Self::Points),
            _ => None,
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Never => Value::Word("never"),
            Self::Rounds(rounds) => Value::Rounds(rounds),
            Self::Points(points) => Value::Points(points),
        }
    }
}
