//! A record through the referee, a round at a time.

use super::{Context, Notice, NoticeKind, Part, Record, RoundRecord, RoundReport, Severity, Stage, report::Penalty};
use crate::game::{MatchResult, Night, Player, Standing};
use crate::rules::RuleSet;

/// The rounds of a record, each judged when it is asked for.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    record: &'a Record,
    night: Night,
    next: usize,
    /// Whether the round before may have ended in another order.
    are_roles_unsure: bool,
    /// The stage of the last round. All earlier ones are closed.
    last_stage: Stage,
}

impl Record {
    /// Judges the rounds in order.
    pub fn replay(&self) -> Replay<'_> {
        self.replay_after(&[])
    }

    /// Goes on from some rounds that are judged already.
    pub(crate) fn replay_after(&self, judged: &[RoundReport]) -> Replay<'_> {
        let night = Night::new(self.youngest);
        let mut replay = Replay { record: self, night, next: 0, are_roles_unsure: false, last_stage: Stage::Closed };
        judged.iter().for_each(|report| drop(replay.finish(report)));
        replay
    }
}

impl Replay<'_> {
    /// Each player's name and points, over the rounds judged so far.
    pub fn totals(&self) -> Vec<(&str, i64)> {
        self.record.players().map(|player| (self.record.name(player), self.night.total(player))).collect()
    }

    /// The points so far of the player who has this name.
    pub(crate) fn total(&self, name: &str) -> i64 {
        self.totals().into_iter().find(|(other, _)| *other == name).map_or(0, |(_, total)| total)
    }

    /// Treats the last round as still being recorded.
    pub(crate) fn live(self) -> Self {
        Self { last_stage: Stage::Open, ..self }
    }

    /// What the next round is judged in, at this table.
    pub(crate) fn context(&self, table: &[Player]) -> Context {
        let standing = match self.night.standing(table) {
            Standing::NoRoles if self.are_roles_unsure => Standing::UnknownRoles,
            standing => standing,
        };
        Context {
            index: self.next,
            are_roles_unsure: self.are_roles_unsure && matches!(standing, Standing::Ranked { .. }),
            standing,
            implied_passes: self.record.implied_passes,
            stage: if self.next + 1 < self.record.rounds.len() { Stage::Closed } else { self.last_stage },
        }
    }

    /// Judges a round as the next of the night.
    pub(crate) fn judge(&mut self, round: &RoundRecord) -> RoundReport {
        let report = round.judge_in(&self.context(&round.table));
        let match_result = self.finish(&report);
        RoundReport { match_result, is_match_over: self.night.is_match_over(), ..report }
    }

    /// The playing order of the next round, for those who sat like this in the last.
    pub(crate) fn seating(&self, rules: &RuleSet, table: &[Player]) -> Vec<Player> {
        self.night.seating(rules, table)
    }

    /// Takes in a round, and gives the result of the match if it ends it.
    fn finish(&mut self, report: &RoundReport) -> Option<MatchResult> {
        self.night.finish(report.order().as_deref(), &report.scored);
        report.adjustments.iter().for_each(|&(player, points)| self.night.award(player, points));
        self.are_roles_unsure = report.is_order_unsure;
        self.next += 1;
        self.night.end_match(report.match_ends)
    }
}

impl Iterator for Replay<'_> {
    type Item = RoundReport;

    fn next(&mut self) -> Option<RoundReport> {
        self.record.rounds.get(self.next).map(|round| self.judge(round))
    }
}

impl RoundRecord {
    /// Judges the whole round. If its roles are unsure and it fits better without them, it is judged without them.
    pub(crate) fn judge_in(&self, context: &Context) -> RoundReport {
        let report = self.judge_best(context);
        if !context.are_roles_unsure || report.penalty == Penalty::default() {
            return report;
        }
        let mut lenient = self.judge_best(&Context { standing: Standing::UnknownRoles, ..context.clone() });
        let warning =
            Notice { severity: Severity::Warning, place: self.place, part: Part::Deal, kind: NoticeKind::OtherRoles };
        lenient.notices.insert(0, warning);
        if lenient.penalty < report.penalty { lenient } else { report }
    }
}
