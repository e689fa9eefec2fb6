//! Judging and applying moves; rounds, nights, roles and the exchange; what is known of unseen
//! hands. Nothing here does I/O or makes words.

mod chance;
mod choices;
mod deal;
mod dealt;
mod exchange;
mod hidden;
mod judge;
mod night;
mod passes;
mod play;
mod referee;
mod round;
mod rulings;
mod seat;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod verdict;

pub(crate) use chance::Chance;
pub(crate) use choices::Choices;
pub(crate) use deal::{Deal, DealFault, Opener, Timing};
pub(crate) use dealt::Dealt;
pub(crate) use exchange::{Debt, Gift, GiftFault, Owed};
pub(crate) use hidden::{Bins, Duty, DutyKind, Finding, Held, Uneven};
pub(crate) use night::{Night, Placing, Player, Standing};
pub(crate) use play::{Misshape, Play};
pub(crate) use referee::Attempt;
pub use referee::{Referee, TableError};
pub(crate) use round::{Closed, Closing, Demand, Posture, Round, Top};
pub(crate) use seat::{Seat, SeatSet};
pub(crate) use step::{Event, Source, Step};
pub use verdict::Verdict;
pub(crate) use verdict::{Fault, Lack, Legal};
