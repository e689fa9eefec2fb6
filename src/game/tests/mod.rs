//! Properties that hold for every rule set and every table.

mod agreement;
mod hiding;
mod moves;
mod naive;
pub(crate) mod nights;
mod orders;
mod perft;
mod rounds;
