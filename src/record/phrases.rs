//! The entries that are not cards, as people write them in any of the three languages.

use itertools::Itertools;

use super::Action;
use crate::{
    cards::means_out,
    game::Seat,
    text::{fold, fold_key},
};

/// Reads `all pass` or `gap`.
pub(crate) fn table_action(text: &str) -> Option<Action> {
    match fold_key(text).as_str() {
        "all-pass" | "tous-passent" | "todos-pasan" => Some(Action::AllPass),
        "everyone-passes" | "tous-passe" | "tout-le-monde-passe" | "pasan-todos" => Some(Action::AllPass),
        "gap" | "?" => Some(Action::Gap),
        _ => None,
    }
}

/// Reads `out`, `4 left` or `leaves`, said of a player.
pub(crate) fn player_action(seat: Seat, text: &str) -> Option<Action> {
    match cards_left(text) {
        Some(0) => Some(Action::Out(seat)),
        Some(count) => Some(Action::Count(seat, count)),
        None if means_out(text) => Some(Action::Out(seat)),
        None => means_leaves(text).then_some(Action::Leaves(seat)),
    }
}

fn means_leaves(text: &str) -> bool {
    const PHRASES: &[&str] = &[
        "leaves",
        "leave",
        "left",
        "has left",
        "part",
        "s'en va",
        "est parti",
        "est partie",
        "se va",
        "se marcha",
        "se ha ido",
    ];
    PHRASES.contains(&fold(text).as_str())
}

pub(crate) fn means_cards(word: &str) -> bool {
    ["card", "cards", "carte", "cartes", "carta", "cartas"].contains(&word)
}

/// The number in "4 left", "il lui reste 4 cartes" or "le quedan 4".
pub(crate) fn cards_left(text: &str) -> Option<u8> {
    const TELLING: &[&str] =
        &["left", "remaining", "reste", "restent", "restante", "restantes", "encore", "queda", "quedan"];
    const FILLING: &[&str] =
        &["has", "still", "only", "il", "lui", "en", "a", "n'a", "plus", "que", "le", "tiene", "solo", "aun"];
    let folded = fold(text);
    let is_telling = |word: &str| TELLING.contains(&word) || means_cards(word);
    let is_known = |word: &&str| is_telling(word) || FILLING.contains(word);
    let number = folded.split(' ').filter(|word| !is_known(word)).exactly_one().ok()?;
    let count = if ["one", "une", "una"].contains(&number) { Some(1) } else { number.parse().ok() };
    count.filter(|_| folded.split(' ').any(is_telling))
}

/// The number in `adjust`: `-1`, `+2`, or with the minus sign that a word processor puts in.
pub(crate) fn signed_points(text: &str) -> Option<i32> {
    text.replace(['−', '–'], "-").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_needs_one_number_and_a_word_that_makes_it_a_count() {
        for text in
            ["4 left", "has 4 cards left", "reste 4", "il lui reste 4 cartes", "n’a plus que 4 cartes", "le quedan 4"]
        {
            assert_eq!(cards_left(text), Some(4), "{text}");
        }
        for text in ["4", "has 4", "a 4", "4 4 left", "left", "K left", "400 left"] {
            assert_eq!(cards_left(text), None, "{text}");
        }
    }
}
