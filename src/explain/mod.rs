//! Verdicts, events and rules, in words, in three languages. Nothing here decides a rule.

mod audience;
mod bots;
mod dispute;
mod errors;
mod game;
mod grammar;
mod page;
mod record;
mod rules;
mod season;
mod teach;
#[cfg(test)]
mod tests;
mod voice;
mod words;

pub(crate) use audience::{Audience, Medium};
pub(crate) use dispute::Detail;
pub(crate) use errors::{UserError, user_error};
pub(crate) use game::Refusal;
pub(crate) use grammar::capital;
pub(crate) use page::{Block, Fan, Page, Tone, sentences};
pub(crate) use record::{Diagnostic, Excuses, Highlight, Story, Term};
pub(crate) use season::adjustment;
pub(crate) use voice::{Voice, suit_key};
pub(crate) use words::{Language, Words, say};
