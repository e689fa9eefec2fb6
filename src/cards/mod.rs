//! Ranks, suits, decks, hands, and the notation that people type. Nothing here knows a rule.

mod card;
mod deck;
mod faces;
mod hand;
mod notation;
mod pile;
mod serialize;
mod shoe;
mod suits;
mod vocabulary;

pub use card::{Card, Cards, Move, Rank, Suit};
pub use deck::Deck;
pub(crate) use faces::{Courts, Faces};
pub(crate) use hand::{Hand, RankSet};
pub use notation::NotationError;
pub(crate) use notation::{
    NotationErrorKind, Speech, after_article, bare_answer, is_spelt_out, means_out, names_clubs_by_letter,
    spelt_number, strip_out,
};
pub(crate) use pile::Pile;
pub(crate) use shoe::Shoe;
pub(crate) use suits::{CardSet, SuitPattern, Suits};
pub(crate) use vocabulary::is_plural;
