//! Bots, the search that compares moves, the solver of endings, and simulated nights. Whatever chooses a move gets only a [`View`],
//! or the part of it that is a [`TurnView`](view::TurnView).

mod belief;
mod bot;
mod characters;
mod choice;
mod difficulty;
mod extractor;
mod features;
mod foils;
mod greedy;
mod habits;
mod network;
mod playout;
mod policy;
mod sampling;
mod search;
mod shortlist;
mod simulation;
mod solver;
mod strangers;
mod style;
mod table;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod view;

pub(crate) use bot::Bot;
pub(crate) use choice::Choice;
pub(crate) use difficulty::Difficulty;
pub(crate) use search::{ADVICE_PLAYOUTS, Evaluation, Search, evaluate, sure_move};
pub(crate) use shortlist::{sensible_gifts, sensible_moves};
pub(crate) use simulation::{Figures, Results, Simulated, Simulation};
pub(crate) use solver::{Ending, Position, Solver, Unsolved};
pub(crate) use tally::{Estimate, Tally};
pub(crate) use view::{Past, View};
