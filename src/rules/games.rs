//! The games that have a name. Each is a rules file in `games/`, which lists where it differs from Président.

use std::sync::OnceLock;

use super::{Change, Named, RuleSet, serialize::changes};
use crate::text::fold;

named! {
    /// A game that has a name. It displays as that name in a record.
    #[non_exhaustive]
    pub enum Game {
        President = "president",
        Culo = "culo",
        Scum = "scum",
        Daifugo = "daifugo",
        Tycoon = "tycoon",
    }
}

impl Game {
    /// The two games that the others are variants of.
    pub(crate) const CLASSIC: [Self; 2] = [Self::President, Self::Culo];

    /// A game by its id, or by another name that players give it.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::from_id(name).or(match fold(name).as_str() {
            "trouduc" => Some(Self::President),
            "asshole" | "arschloch" => Some(Self::Scum),
            "daifugou" | "daihinmin" => Some(Self::Daifugo),
            _ => None,
        })
    }

    pub(crate) fn is_spanish(self) -> bool {
        self == Self::Culo
    }

    /// The one of the two classic games that this one is a variant of.
    pub(crate) fn classic(self) -> Self {
        if self.is_spanish() { Self::Culo } else { Self::President }
    }

    fn file(self) -> &'static str {
        match self {
            Self::President => "{}",
            Self::Culo => include_str!("../../games/culo.yaml"),
            Self::Scum => include_str!("../../games/scum.yaml"),
            Self::Daifugo => include_str!("../../games/daifugo.yaml"),
            Self::Tycoon => include_str!("../../games/tycoon.yaml"),
        }
    }

    fn options(self) -> Option<Vec<Change>> {
        changes::<serde_yaml::Error>(&serde_yaml::from_str(self.file()).ok()?).ok()
    }
}

impl RuleSet {
    /// A game as written, with no option changed.
    pub fn new(game: Game) -> Self {
        static GAMES: [OnceLock<RuleSet>; Game::ALL.len()] = [const { OnceLock::new() }; _];
        *GAMES[game as usize].get_or_init(|| {
            let defaults = Self::with_defaults(game).derived();
            game.options().and_then(|options| defaults.changed(&options).ok()).unwrap_or(defaults)
        })
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::new(Game::President)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_of_a_games_file_holds_and_differs_from_president() {
        for &game in Game::ALL {
            let differences = RuleSet::new(game).changes_from(&RuleSet::default());
            let options = game.options().unwrap();
            assert!(options.len() == differences.len() && options.iter().all(|it| differences.contains(it)), "{game}");
        }
    }
}
