//! Pages and reports laid out for a terminal, for scripts, or to send to the group. Nothing here judges.

pub(crate) mod chat;
pub(crate) mod csv;
mod diagnostic;
mod fan;
pub(crate) mod html;
pub(crate) mod json;
mod labels;
pub(crate) mod man;
pub(crate) mod markdown;
pub(crate) mod schema;
mod terminal;
pub(crate) mod xlsx;

pub(crate) use diagnostic::Source;
pub(crate) use terminal::Screen;

use crate::{
    cards::{Card, Deck, Rank, Shoe},
    record::HighlightKind,
};

/// Whether a card is drawn with a frame that tells that it is the master card. The golden ace needs none.
fn is_marked_as_master(deck: Deck, card: Card) -> bool {
    card.rank() == Rank::GoldenAce && Shoe::from(deck).master != Some(card.printed())
}

fn icon(kind: HighlightKind) -> &'static str {
    match kind {
        HighlightKind::Upset => "🚀",
        HighlightKind::Demotion => "🙈",
        HighlightKind::Dispute => "✋",
        HighlightKind::Downfall => "📉",
        HighlightKind::Lead => "📈",
        HighlightKind::Revolution => "🔄",
        HighlightKind::FourInARow => "🍀",
        HighlightKind::Reign => "👑",
        HighlightKind::Win => "🏆",
    }
}
