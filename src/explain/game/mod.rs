//! Moves and gifts, legal or not, and the table as it stands.

mod choices;
mod gifts;
mod moves;
mod refusals;
mod table;

pub(crate) use refusals::Refusal;
