//! The rulebook, house rules and role cards.

mod house_rules;
mod role_cards;
mod rulebook;
#[cfg(test)]
mod tests;
mod topics;
