//! Pages and reports laid out for a terminal or for scripts. Nothing here judges.

pub(crate) mod csv;
mod diagnostic;
mod fan;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod man;
pub(crate) mod markdown;
pub(crate) mod schema;
mod terminal;

pub(crate) use diagnostic::Source;
pub(crate) use terminal::Screen;

use crate::cards::{Card, Deck, Rank, Shoe};

/// Whether a card is drawn with a frame that tells that it is the master card. The golden ace needs none.
fn is_marked_as_master(deck: Deck, card: Card) -> bool {
    card.rank() == Rank::GoldenAce && Shoe::from(deck).master != Some(card.printed())
}
