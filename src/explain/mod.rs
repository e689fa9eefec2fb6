//! Verdicts, events and rules, in words, in three languages. Nothing here decides a rule.

mod audience;
mod dispute;
mod format;
mod gifts;
mod hint;
mod house_rules;
mod infer;
mod lesson;
mod lesson_answers;
mod moves;
mod notices;
mod options;
mod outcome;
mod page;
mod reading;
mod refusals;
mod review;
mod role_cards;
mod rulebook;
mod samples;
mod scores;
mod simulation;
mod story;
mod table;
#[cfg(test)]
mod tests;
mod topics;
mod voice;
mod words;

pub(crate) use audience::{Audience, Medium};
pub(crate) use dispute::Detail;
pub(crate) use format::Term;
pub(crate) use notices::{Diagnosis, Excuses};
pub(crate) use page::{Block, Fan, Page, Tone, sentences};
pub(crate) use reading::Complaint;
pub(crate) use refusals::Refusal;
pub(crate) use story::Story;
pub(crate) use voice::Voice;
pub(crate) use words::{Language, Words, capital, say};
