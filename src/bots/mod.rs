//! Bots, the weighing of moves and simulated nights. Whatever chooses a move gets only a [`View`],
//! or the part of it that is a [`Glance`](view::Glance).

mod belief;
mod bot;
mod characters;
mod greedy;
mod habit;
mod network;
mod outlook;
mod planner;
mod playout;
mod search;
mod signs;
mod simulation;
mod table;
mod tally;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;
mod unseen;
mod view;

pub(crate) use bot::Bot;
pub(crate) use search::{Weighed, weigh, weigh_with};
pub(crate) use simulation::{Results, Simulated, Simulation};
pub(crate) use tally::{Estimate, Tally};
pub(crate) use view::{Past, View};
