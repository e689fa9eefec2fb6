//! Moves and gifts, legal or not, and the table as it stands.

mod answers;
mod choices;
mod events;
mod gifts;
mod moves;
mod refusals;
mod screen;
mod shapes;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use refusals::Refusal;
