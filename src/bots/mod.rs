//! Bots, the search that compares moves, and simulated nights. Whatever chooses a move gets only a [`View`],
//! or the part of it that is a [`TurnView`](view::TurnView).

mod belief;
mod bot;
mod characters;
mod extractor;
mod features;
mod greedy;
mod habits;
mod network;
mod playout;
mod policy;
mod sampling;
mod search;
mod simulation;
mod style;
mod table;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod view;

pub(crate) use bot::Bot;
pub(crate) use search::{Evaluation, MOST_EVALUATED, evaluate};
pub(crate) use simulation::{Figures, Results, Simulated, Simulation};
pub(crate) use tally::{Estimate, Tally};
pub(crate) use view::{Past, View};
