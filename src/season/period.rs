//! Picking the nights between two dates.

use itertools::Itertools;
use jiff::civil::Date;

/// Both ends count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Period {
    pub(crate) from: Option<Date>,
    pub(crate) to: Option<Date>,
}

impl Period {
    /// Whether a night that was on one of these `days` is in it. None if that depends on which, or if there is none.
    pub(crate) fn holds(self, days: &[Date]) -> Option<bool> {
        let is_in = |&day: &Date| self.from.is_none_or(|from| from <= day) && self.to.is_none_or(|to| day <= to);
        if self == Self::default() { Some(true) } else { days.iter().map(is_in).all_equal_value().ok() }
    }
}
