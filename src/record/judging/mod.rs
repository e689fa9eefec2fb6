//! One round through the referee, under one reading of its entries. This file holds the report as it grows.

mod entry;
mod round;

use super::{
    Moment, MomentKind, Notice, NoticeKind, Part, Place, RoundRecord, RoundReport, Severity, Stage, report::Penalty,
};
use crate::game::{Referee, Standing};

/// What the rest of the night means for the judging of a round.
#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub(crate) index: usize,
    pub(crate) standing: Standing,
    /// Whether the standing comes from a result that may have been another.
    pub(crate) are_roles_unsure: bool,
    pub(crate) implied_passes: bool,
    pub(crate) stage: Stage,
}

/// A round being judged.
pub(super) struct Judging<'a> {
    round: &'a RoundRecord,
    context: &'a Context,
    /// Whether the recorder's supplied passes are worked out afresh.
    pub(super) redoes_passes: bool,
    pub(super) report: RoundReport,
}

/// A saved state, for backtracking to another reading of an entry.
pub(super) struct Checkpoint {
    referee: Referee,
    redoes_passes: bool,
    moments: usize,
    notices: usize,
    penalty: Penalty,
}

impl<'a> Judging<'a> {
    pub(super) fn new(round: &'a RoundRecord, context: &'a Context) -> Self {
        let report = RoundReport {
            index: context.index,
            standing: context.standing.clone(),
            implied_passes: context.implied_passes,
            stage: context.stage,
            readings: Vec::new(),
            gifts: Vec::new(),
            moments: Vec::new(),
            notices: Vec::new(),
            referee: None,
            stopped: false,
            penalty: Penalty::default(),
            is_order_unsure: false,
            played: Vec::new(),
            scored: Vec::new(),
            adjustments: round.adjustments.iter().map(|it| (it.player, it.points.into())).collect(),
            match_ends: round.rules.match_ends,
            match_result: None,
            is_match_over: false,
        };
        Self { round, context, redoes_passes: context.stage == Stage::Revising, report }
    }

    pub(super) fn checkpoint(&self, referee: &Referee) -> Checkpoint {
        let (moments, notices, penalty) = (self.report.moments.len(), self.report.notices.len(), self.report.penalty);
        Checkpoint { referee: referee.clone(), redoes_passes: self.redoes_passes, moments, notices, penalty }
    }

    pub(super) fn restore(&mut self, checkpoint: Checkpoint) -> Referee {
        self.report.moments.truncate(checkpoint.moments);
        self.report.notices.truncate(checkpoint.notices);
        (self.report.penalty, self.report.stopped, self.redoes_passes) =
            (checkpoint.penalty, false, checkpoint.redoes_passes);
        checkpoint.referee
    }

    fn add_notice(&mut self, severity: Severity, place: Place, part: Part, kind: NoticeKind) {
        let is_about_a_move = matches!((part, kind), (Part::Moment(_), NoticeKind::Illegal(_)));
        // A round's `expect` announces faults outside the moves. An illegal move needs an `expect` of its own.
        let announced = self.round.expect.iter().any(|rule| Some(rule.value) == kind.rule());
        let is_expected = announced && !is_about_a_move && severity == Severity::Problem;
        let severity = if is_expected { Severity::Expected } else { severity };
        let is_doubt = matches!(kind, NoticeKind::Miscount { .. } | NoticeKind::WrongOrder);
        self.report.penalty.problems += usize::from(severity == Severity::Problem);
        self.report.penalty.doubts += usize::from(severity == Severity::Warning && is_doubt);
        // It still counts against this reading, so that dealing with it changes no verdict.
        let is_dealt_with = matches!(kind, NoticeKind::Finding(finding)
            if self.round.dealt_with.contains(&self.round.table[finding.duty.seat.index()]));
        let severity = if is_dealt_with { Severity::Warning } else { severity };
        self.report.notices.push(Notice { severity, place, part, kind });
    }

    fn stop(&mut self, place: Place, part: Part, kind: NoticeKind) {
        self.add_notice(Severity::Problem, place, part, kind);
        self.report.stopped = true;
    }

    fn add_moment(&mut self, entry: usize, kind: MomentKind) {
        self.report.moments.push(Moment { entry, kind });
    }
}
