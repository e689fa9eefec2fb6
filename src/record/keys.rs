//! The keys that a record may hold, at each of its levels.

use crate::{
    rules::{Named, named},
    text::fold,
};

named! { pub(crate) enum TopKey { Format, Title, Date, Note, Rules, Titles, Players, Youngest, Passes, Rounds } }

named! {
    pub(crate) enum RoundKey {
        Note, Players, Rules, Hands, Position, ExtraCard, Exchange, Expect, Moves, Order, ScoredAs,
        Adjust, AdjustedFor, DealtWith, NextPlayers,
    }
}

named! {
    /// The keys of a `table.yaml`.
    pub(crate) enum TableKey { Format, Table, Players, Aliases, Rules, Titles }
}

named! { pub(crate) enum MoveKey { Expect, Next, Stands, Note, Supplied } }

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

/// Whether the value of a key is any text at all.
pub(super) fn holds_free_text(key: &str) -> bool {
    matches!(TopKey::from_id(key), Some(TopKey::Note | TopKey::Title | TopKey::Date))
}

/// Whether the value of a key is a list of names.
pub(super) fn holds_names(key: &str) -> bool {
    use RoundKey::*;
    matches!(RoundKey::from_id(key), Some(Players | ExtraCard | Order | ScoredAs | DealtWith | NextPlayers))
}

/// The key that a French or Spanish word was meant for. Keys are in English only, so this is for suggestions.
pub(super) fn in_english(word: &str) -> Option<&'static str> {
    Some(match fold(word).as_str() {
        "titre" | "titulo" => TopKey::Title.id(),
        "fecha" => TopKey::Date.id(),
        "regles" | "jeu" | "reglas" | "juego" => TopKey::Rules.id(),
        "joueurs" | "joueuses" | "jugadores" | "jugadoras" => TopKey::Players.id(),
        "manches" | "parties" | "partidas" | "rondas" => TopKey::Rounds.id(),
        "mains" | "manos" => RoundKey::Hands.id(),
        "echange" | "intercambio" => RoundKey::Exchange.id(),
        "coups" | "jugadas" => RoundKey::Moves.id(),
        "classement" | "resultat" | "clasificacion" | "resultado" => RoundKey::Order.id(),
        "penalite" | "ajustement" | "penalizacion" | "ajuste" => RoundKey::Adjust.id(),
        _ => return None,
    })
}
