//! Reading a question: in the short form, `7 / 7 / 9`, or in plain words.
//!
//! A sentence goes through [`words`], [`tokens`], [`phrases`], [`mentions`] and [`order`], and comes out as the short
//! form. Each step gives up rather than guess.

mod examples;
mod lexicon;
mod mentions;
mod names;
mod order;
mod phrases;
mod runs;
mod sentence;
mod short;
mod spades;
#[cfg(test)]
mod tests;
mod tokens;
mod wilds;
mod words;

pub(super) use mentions::Mover;
pub(crate) use sentence::{Doubt, DoubtKind, Wording};
pub(super) use sentence::{Interpretation, Sentence};
pub(super) use short::{ParsedMove, ParsedQuestion};
pub(crate) use short::{Question, QuestionError};
