//! The rulebook, house rules and role cards.

mod house_rules;
mod pages;
mod remarks;
mod role_cards;
mod rulebook;
mod terms;
#[cfg(test)]
mod tests;
mod topics;
