//! Cards drawn in HTML, and the short codes from which the replay's script draws the same.

use itertools::Itertools;
use maud::{Markup, html};

use crate::{
    cards::{Card, Deck, Faces, Suit},
    rules::Role,
};

/// The id of a card's suit in `suits.svg`. `x` is the sign for a suit that is not known.
pub(super) fn suit_id(deck: Deck, suit: Option<Suit>) -> char {
    let ids = if deck.is_spanish() { ['o', 'u', 'e', 'b', 'x'] } else { ['h', 'c', 's', 'd', 'x'] };
    ids[suit.map_or(4, Suit::index)]
}

pub(super) fn card(faces: Faces, card: Card) -> Markup {
    let suit = suit_id(faces.deck, card.suit());
    html! { i class={ "card " (suit) } { (faces.corner(card.rank())) svg { use href={ "#" (suit) } {} } } }
}

/// Each card's corner and suit id: "7h 10x".
pub(super) fn codes(faces: Faces, cards: &[Card]) -> String {
    cards.iter().map(|&card| format!("{}{}", faces.corner(card.rank()), suit_id(faces.deck, card.suit()))).join(" ")
}

/// A sign for a role, so that colour is not all that tells them apart.
pub(super) fn sign(role: Role) -> &'static str {
    match role {
        Role::President => "★",
        Role::VicePresident => "△",
        Role::Neutral => "•",
        Role::ViceLoser => "▽",
        Role::Loser => "▼",
    }
}
