//! What a caller of the library can read of a judged round.

use serde::{Deserialize, Serialize, Serializer};

use super::{Record, RoundReport, Score, Severity};
use crate::rules::{Role, RuleId};

/// How one player finished a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Finish<'a> {
    name: &'a str,
    role: Role,
    points: i64,
}

impl<'a> Finish<'a> {
    /// The player's name, as the record first writes it.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The role that this place gives.
    pub fn role(&self) -> Role {
        self.role
    }

    /// The points that this place gives, and any that the round's `adjust` adds or takes away.
    pub fn points(&self) -> i64 {
        self.points
    }
}

/// A broken rule, or an expectation that was not met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Problem {
    rule: Option<RuleId>,
    line: usize,
}

impl Problem {
    /// The rule that was broken. There is none for a failed `expect` or `next`.
    pub fn rule(&self) -> Option<RuleId> {
        self.rule
    }

    /// The line of the record that shows it, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl RoundReport {
    /// The round's number in its record, counted from 1.
    pub fn number(&self) -> usize {
        self.index + 1
    }

    /// The players from first to last, as they score: `scored-as` is applied. Empty if the round has no result.
    ///
    /// The names come from `record`, which is the one that was replayed.
    pub fn results<'a>(&self, record: &'a Record) -> Vec<Finish<'a>> {
        let finish = |it: Score| Some(Finish { name: record.name(it.player), role: it.role?, points: it.points });
        self.scores().into_iter().filter_map(finish).collect()
    }

    /// What is wrong with the round, in the order in which it was found. Warnings are left out.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.notices(Severity::Problem)
            .map(|notice| Problem { rule: notice.kind.rule(), line: notice.place.line as usize })
    }
}

/// A report holds no names, so its [results](RoundReport::results) are serialized apart.
impl Serialize for RoundReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct RoundReport {
            round: usize,
            ok: bool,
            problems: Vec<Problem>,
        }
        RoundReport { round: self.number(), ok: self.is_ok(), problems: self.problems().collect() }
            .serialize(serializer)
    }
}
