//! A file to a checked record and back, and a record through the game to a report.
//! Nothing here decides a rule.

mod aliases;
mod built_in;
mod deal;
mod error;
mod growth;
mod hands;
mod highlights;
#[cfg(test)]
pub(crate) mod honest_nights;
mod judging;
mod keys;
mod model;
mod name_list;
mod names;
mod phrases;
#[cfg(test)]
mod properties;
mod read;
mod readings;
mod replay;
mod report;
mod revision;
#[cfg(test)]
pub(crate) mod samples;
mod seating;
mod splice;
mod summary;
mod table_file;
pub(crate) mod write;
mod yaml;

pub(crate) use aliases::{Alias, Aliases, Spelling};
pub(crate) use built_in::{rule_example, sample_nights};
pub(crate) use deal::dealt_night;
pub use error::ReadError;
pub(crate) use error::ReadErrorKind;
pub(crate) use hands::{HandShown, HandsShown};
pub(crate) use highlights::HighlightKind;
pub(crate) use judging::Context;
pub(crate) use keys::{MoveKey, RoundKey, TopKey};
pub use model::Record;
pub(crate) use model::{
    Action, Adjustment, Entry, Expect, Overrides, Place, Placed, Remarks, RoundRecord, SeatCards, Titles,
};
pub(crate) use name_list::{joins_names, listed_names, typed_names};
pub(crate) use names::{LONGEST_NAME, NameError, check_deal, check_names, check_table, check_table_size};
pub(crate) use phrases::{cards_left, means_cards, player_action, signed_points, table_action};
pub(crate) use read::{FORMAT, Passes, is_rules_file, may_be_a_record, read_rules};
pub use replay::Replay;
pub use report::RoundReport;
pub(crate) use report::{Moment, MomentKind, Notice, NoticeKind, Part, Score, Severity, Stage};
pub(crate) use revision::Revision;
pub use summary::{Finish, Problem};
pub(crate) use table_file::{MOST_REGULARS, TableFile};
pub(crate) use yaml::{DEEPEST_NESTING, LARGEST_FILE, MOST_ROUNDS};
