//! Cards, drawn in SVG from the suit signs and the figures of `art.svg`.

use indexmap::IndexMap;
use maud::{Markup, html};
use serde::Serialize;

use crate::{
    cards::{Card, Deck, Faces, Rank, Suit},
    explain::{Voice, suit_key},
    game::Play,
    render::is_marked_as_master,
    rules::RuleSet,
};

const VIEW_BOX: &str = "0 0 50 72";

/// A card as it lies on the table.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
}

/// The drawings of a page, so that each card is drawn once however often it is shown.
#[derive(Default)]
pub(super) struct Sprite {
    /// With each card's name in words.
    cards: IndexMap<(Faces, Laid), String>,
}

/// A card of a [`Sprite`], whose symbol has the id `card-N`.
#[derive(Clone, Copy, Serialize)]
pub(super) struct CardId(usize);

impl Sprite {
    pub(super) fn add(&mut self, voice: &Voice<'_>, cards: &[impl Into<Laid> + Copy]) -> Vec<CardId> {
        let id = |laid: Laid| {
            let entry = self.cards.entry((voice.faces(), laid));
            let id = CardId(entry.index());
            entry.or_insert_with(|| voice.card(laid.card));
            id
        };
        cards.iter().map(|&card| card.into()).map(id).collect()
    }

    pub(super) fn symbols(&self) -> Markup {
        html! {
            svg.art aria-hidden="true" {
                @for (id, (&(faces, laid), name)) in self.cards.iter().enumerate() {
                    symbol id={ "card-" (id) } viewBox=(VIEW_BOX) data-name=(name) { (face(faces, laid)) }
                }
            }
        }
    }
}

impl CardId {
    pub(super) fn draw(self) -> Markup {
        html! { svg.card { use href={ "#card-" (self.0) } {} } }
    }
}

/// A card on its own, for a page that shows few.
pub(super) fn card(faces: Faces, card: Card) -> Markup {
    html! { svg.card viewBox=(VIEW_BOX) { (face(faces, card.into())) } }
}

fn face(faces: Faces, Laid { card, stands_for }: Laid) -> Markup {
    let (deck, corner) = (faces.deck, faces.corner(card.face()));
    let sign = if card.rank() == Rank::Joker { "joker" } else { sign(deck, card.suit()) };
    let frame = if deck.is_spanish() { format!("frame-{sign}") } else { "blank".to_owned() };
    let art =
        |id: &str, [x, y, size]: [u8; 3]| html! { use href={ "#" (id) } x=(x) y=(y) width=(size) height=(size) {} };
    html! {
        g class=(sign) {
            use href={ "#" (frame) } {}
            @if is_marked_as_master(deck, card) { use href="#master" {} }
            @if let Some(figure) = figure(deck, card.face()) {
                use href={ "#" (figure) } {}
                @if card.suit().is_some() { (art(sign, [30, 5, 16])) }
            } @else {
                (art(sign, [8, if stands_for.is_some() { 23 } else { 30 }, 34]))
            }
            text.corner.narrow[corner.len() > 1] x="4.5" y="23" { (corner) }
            @if let Some(rank) = stands_for {
                use href="#wild" {}
                text.wild x="25" y="68" { "=" (faces.corner(rank)) }
            }
        }
    }
}

/// A suit that nobody wrote down is never guessed: its sign is all four.
fn sign(deck: Deck, suit: Option<Suit>) -> &'static str {
    suit.map_or(if deck.is_spanish() { "any-spanish" } else { "any-french" }, |suit| suit_key(deck, suit))
}

fn figure(deck: Deck, rank: Rank) -> Option<&'static str> {
    let figures = if deck.is_spanish() { ["sota", "caballo", "rey"] } else { ["jack", "queen", "king"] };
    [Rank::Jack, Rank::Queen, Rank::King].iter().position(|&court| court == rank).map(|court| figures[court])
}
