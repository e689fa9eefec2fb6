//! Cards drawn in HTML, and the short codes from which the replay's script draws the same.

use itertools::Itertools;
use maud::{Markup, html};

use crate::{
    cards::{Card, Deck, Faces, Rank, Suit},
    game::Play,
    render::is_marked_as_master,
    rules::{Role, RuleSet},
};

/// The id of the jester's cap in `suits.svg`.
const JOKER_ID: char = 'j';

/// A card as it lies on the table.
#[derive(Clone, Copy)]
pub(super) struct Laid {
    card: Card,
    /// The rank that is written under a wild.
    stands_for: Option<Rank>,
}

impl From<Card> for Laid {
    fn from(card: Card) -> Self {
        Self { card, stands_for: None }
    }
}

impl Laid {
    /// The cards of a move: a run in order with each wild in its place, and anything else as it was named.
    pub(super) fn all(rules: &RuleSet, cards: &[Card], play: Option<Play>) -> Vec<Self> {
        let laid = |card: Card, rank| Self { card, stands_for: (card.face() != rank).then_some(rank) };
        match play {
            Some(run) if run.is_run() => {
                run.laid_out(rules, cards).into_iter().map(|(card, rank)| laid(card, rank)).collect()
            }
            // Where sets and wild 2s are all there is, the cards speak for themselves.
            Some(set) if set.wilds > 0 && (rules.has_jokers() || rules.has_runs()) => {
                cards.iter().map(|&card| laid(card, set.rank)).collect()
            }
            _ => cards.iter().map(|&card| card.into()).collect(),
        }
    }

    fn sign_id(self, deck: Deck) -> char {
        if self.card.rank() == Rank::Joker { JOKER_ID } else { suit_id(deck, self.card.suit()) }
    }
}

/// The id of a card's suit in `suits.svg`. `x` is the sign for a suit that is not known.
pub(super) fn suit_id(deck: Deck, suit: Option<Suit>) -> char {
    let ids = if deck.is_spanish() { ['o', 'u', 'e', 'b', 'x'] } else { ['h', 'c', 's', 'd', 'x'] };
    ids[suit.map_or(4, Suit::index)]
}

pub(super) fn card(faces: Faces, card: impl Into<Laid>) -> Markup {
    let laid: Laid = card.into();
    let (sign, is_master) = (laid.sign_id(faces.deck), is_marked_as_master(faces.deck, laid.card));
    html! {
        i class={ "card " (sign) @if is_master { " master" } } data-as=[laid.stands_for.map(|rank| faces.corner(rank))] {
            (faces.corner(laid.card.face())) svg { use href={ "#" (sign) } {} }
        }
    }
}

/// Each card's corner and sign, then `!` for a master card, or the rank that a wild stands for: "7h 10x Qs! JKj=8".
pub(super) fn codes(faces: Faces, cards: &[impl Into<Laid> + Copy]) -> String {
    let code = |laid: Laid| {
        let master = if is_marked_as_master(faces.deck, laid.card) { "!" } else { "" };
        let wild = laid.stands_for.map(|rank| format!("={}", faces.corner(rank))).unwrap_or_default();
        format!("{}{}{master}{wild}", faces.corner(laid.card.face()), laid.sign_id(faces.deck))
    };
    cards.iter().map(|&card| code(card.into())).join(" ")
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
