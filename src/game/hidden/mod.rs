//! All that is known of hands that nobody wrote down: what each player surely holds, what they cannot
//! hold, how many cards they have, and whether the round can still end in a given order.

mod audit;
mod ending;
mod holding;
mod knowledge;
mod uneven;

pub(crate) use audit::{Duty, DutyKind, Finding, Matching};
pub(super) use holding::Holding;
pub(crate) use knowledge::Held;
pub(super) use knowledge::Knowledge;
pub(crate) use uneven::Uneven;
