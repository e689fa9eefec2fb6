//! Judging and applying moves; rounds, nights, roles and the exchange. What is known of unseen hands is in
//! `hidden`. Nothing here does I/O or makes words.

mod answers;
mod deal;
mod exchange;
mod hidden;
mod judge;
mod lock;
mod move_list;
mod night;
mod open_round;
mod opening;
mod passes;
mod play;
mod powers;
mod reading;
mod referee;
mod rng;
mod round;
mod rulings;
mod seat;
mod speed;
mod step;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod verdict;

pub(crate) use deal::{Deal, DealFault, Timing};
pub(crate) use exchange::{Debt, Gift, GiftFault, Owed};
pub(crate) use hidden::{Duty, DutyKind, Finding, Held, Matching, Uneven};
pub(crate) use lock::{Lock, PlaySuits};
pub(crate) use move_list::MoveList;
pub(crate) use night::{MatchResult, Night, Placing, Player, Standing};
pub(crate) use open_round::OpenRound;
pub(crate) use opening::Opener;
pub(crate) use play::{Play, Shape};
pub(crate) use reading::{RunFault, ShapeFault};
pub(crate) use referee::Attempt;
pub use referee::{Referee, TableError};
pub(crate) use rng::Rng;
pub(crate) use round::{Closed, Closing, Round, SeatStatus, Top};
pub(crate) use seat::{Seat, SeatSet};
pub(crate) use step::{Event, Source, Step};
pub use verdict::Verdict;
pub(crate) use verdict::{CardFault, Fault, Legal};
