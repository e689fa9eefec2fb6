//! Properties that hold for every rule set and every table.

mod hiding;
mod moves;
pub(crate) mod nights;
mod orders;
mod rounds;
