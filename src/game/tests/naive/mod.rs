//! A second judge, written from the rulebook to be obvious and not fast. Every hand is known, with its suits.
//!
//! The engine's judge and its move list read the same function, so they agree even on a wrong rule. This one shares
//! nothing with them but the names of ranks, suits, options and rule ids. Keep it so.

mod cards;
mod judge;
mod moves;
mod readings;
mod rules;
mod table;

pub(super) use cards::{Card, PASS, Try};
pub(super) use readings::Reading;
pub(super) use rules::Rules;
pub(super) use table::Table;
