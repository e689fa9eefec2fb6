//! What the referee made of a record.

use super::{Expect, Place};
use crate::{
    game::{
        CardFault, DealFault, Fault, Finding, Gift, MatchResult, Placing, Player, Referee, Round, Seat, SeatSet,
        Source, Standing, Step,
    },
    rules::{MatchEnds, Named, Role, RuleId},
};

/// One round of a record, judged.
#[derive(Clone, Debug)]
pub struct RoundReport {
    /// Its index among the rounds of the record.
    pub(crate) index: usize,
    pub(crate) standing: Standing,
    pub(super) implied_passes: bool,
    pub(super) stage: Stage,
    /// How each entry was read. Those past the end were read the usual way.
    pub(super) readings: Vec<Reading>,
    pub(crate) gifts: Vec<Gift>,
    pub(crate) moments: Vec<Moment>,
    pub(crate) notices: Vec<Notice>,
    /// The round as it was left. There is none after a bad deal.
    pub(crate) referee: Option<Referee>,
    /// Whether a fault ended the judging.
    pub(crate) stopped: bool,
    pub(crate) penalty: Penalty,
    /// Whether readings that fit equally well give different finishing orders.
    pub(crate) is_order_unsure: bool,
    /// The result as it was played, best first. Empty when there is none.
    pub(crate) played: Vec<Placing>,
    /// The result that gets the points.
    pub(crate) scored: Vec<Placing>,
    /// The points that the table gave or took beside it.
    pub(super) adjustments: Vec<(Player, i64)>,
    pub(super) match_ends: MatchEnds,
    /// How the match ended, if it did with this round.
    pub(crate) match_result: Option<MatchResult>,
    /// Whether it ended with this round or an earlier one.
    pub(crate) is_match_over: bool,
}

/// What a round brings one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) player: Player,
    /// None for someone who has an adjustment and no place.
    pub(crate) role: Option<Role>,
    /// With the adjustment counted in.
    pub(crate) points: i64,
    pub(crate) adjustment: i64,
}

impl Score {
    /// What the place alone brings.
    pub(crate) fn earned(&self) -> i64 {
        self.points - self.adjustment
    }
}

/// How far the writing of a round has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Nothing more will come, so the round is over if it can be.
    Closed,
    Open,
    /// It is open, and the recorder may change the passes that it supplied and the verdicts on the tries.
    Revising,
}

/// How one entry is read. The default is the usual way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reading {
    /// Takes the less likely side of what the entry leaves open. A play was its hand's last, an `out` was a demotion,
    /// a gap hid a revolution, or a supplied pass was never made.
    pub(super) is_unusual: bool,
    /// Takes a last 3 that has no suit for the one on which nobody may finish.
    pub(super) hides_a_demotion: bool,
    /// How many unwritten passes came before a play, where that is more than it needs.
    pub(super) passes: u8,
    /// Who is taken for the president, and falls if this entry puts the first player out, where the roles are unknown.
    pub(super) president: Option<Seat>,
}

/// How badly a reading fits the record. Penalties compare field by field, so the gravest comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Penalty {
    /// How many entries are lost to a fault that ends the judging.
    pub(super) unjudged: usize,
    pub(super) problems: usize,
    /// Warnings that an `out` or an `order` was accepted although the moves contradict it.
    pub(super) doubts: usize,
}

/// Something that happened among the moves.
#[derive(Clone, Debug)]
pub(crate) struct Moment {
    /// The entry that says so, or that implies it.
    pub(crate) entry: usize,
    pub(crate) kind: MomentKind,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "nearly every moment is a move, so a box would save nothing")]
pub(crate) enum MomentKind {
    Move(Step),
    /// A player is out, and no play showed it.
    Out(Seat, Round),
    Count(Seat, Round),
    Leaves(Seat, Round),
    Gap(Round),
}

impl Moment {
    pub(crate) fn step(&self) -> Option<&Step> {
        if let MomentKind::Move(step) = &self.kind { Some(step) } else { None }
    }

    pub(crate) fn after(&self) -> &Round {
        match &self.kind {
            MomentKind::Move(Step { after, .. }) | MomentKind::Gap(after) => after,
            MomentKind::Out(_, after) | MomentKind::Count(_, after) | MomentKind::Leaves(_, after) => after,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Problem,
    Warning,
    /// A fault that the round's `expect` announces.
    Expected,
}

/// The part of a round that a notice is about, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    Deal,
    Gift(usize),
    Moment(usize),
    Result,
}

/// A problem or a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) severity: Severity,
    pub(crate) place: Place,
    pub(crate) part: Part,
    pub(crate) kind: NoticeKind,
}

impl Notice {
    pub(crate) fn is_excuse(&self) -> bool {
        matches!(self.kind, NoticeKind::Excused(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoticeKind {
    BadDeal(DealFault),
    /// The gift or the move that the notice is about breaks this rule.
    Illegal(RuleId),
    Stood(RuleId),
    Excused(RuleId),
    Finding(Finding),
    WrongOrder,
    OtherVerdict(Expect),
    OtherNext {
        expected: Seat,
        found: Option<Seat>,
    },
    FaultNotFound(RuleId),
    Miscount {
        seat: Seat,
        left: u8,
    },
    /// A count for someone who is no longer in the round.
    StrayCount(Seat),
    UnknownCounts,
    /// The round does not fit the roles that an unsure result gave.
    OtherRoles,
}

impl NoticeKind {
    pub(crate) fn rule(self) -> Option<RuleId> {
        match self {
            Self::BadDeal(_) => Some(RuleId::BadDeal),
            Self::Illegal(rule) | Self::Stood(rule) | Self::Excused(rule) => Some(rule),
            Self::Finding(finding) => Some(finding.rule()),
            Self::WrongOrder => Some(RuleId::WrongOrder),
            _ => None,
        }
    }

    /// Its stable name.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Miscount { .. } | Self::StrayCount(_) => "miscount",
            Self::UnknownCounts => "unknown-counts",
            Self::OtherRoles => "other-roles",
            _ => self.rule().map_or("unexpected", RuleId::id),
        }
    }
}

impl RoundReport {
    /// Those who left the table while they held cards, as far as the round was judged.
    pub(crate) fn gone(&self) -> SeatSet {
        self.referee.as_ref().map(|referee| referee.round.gone()).unwrap_or_default()
    }

    /// Those of a round's `leavers` who are not known to have finished first, even if a fault ended the judging.
    pub(crate) fn unplaced(&self, leavers: SeatSet) -> SeatSet {
        let is_unplaced = |round: &Round, seat| round.holding.has(seat) || round.gone().has(seat);
        leavers.filter(|&seat| self.referee.as_ref().is_none_or(|it| is_unplaced(&it.round, seat))).collect()
    }

    /// Whether the round breaks no rule and meets every expectation.
    pub fn is_ok(&self) -> bool {
        self.notices(Severity::Problem).next().is_none()
    }

    pub(crate) fn notices(&self, severity: Severity) -> impl Iterator<Item = &Notice> {
        self.notices.iter().filter(move |notice| notice.severity == severity)
    }

    /// Whether the deal left it open who got one card more.
    pub(crate) fn is_uneven(&self) -> bool {
        self.notices.iter().any(|notice| notice.kind == NoticeKind::UnknownCounts)
    }

    /// Whether the round has a result, or has been played to its end without telling one.
    pub(crate) fn has_ended(&self) -> bool {
        !self.played.is_empty() || self.is_order_unsure
    }

    /// The entry whose fault ended the judging. A fault in the deal or the gifts ends it before the first.
    pub(crate) fn stopped_at(&self) -> Option<usize> {
        self.stopped.then(|| self.moments.last().map_or(0, |moment| moment.entry))
    }

    pub(crate) fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.moments.iter().filter_map(Moment::step)
    }

    pub(crate) fn step_at(&self, part: Part) -> Option<&Step> {
        if let Part::Moment(index) = part { self.moments.get(index)?.step() } else { None }
    }

    /// The moments of each trick. A trick starts with its lead.
    pub(crate) fn tricks(&self) -> Vec<std::ops::Range<usize>> {
        let leads =
            |moment: &Moment| moment.step().is_some_and(|step| step.played.is_some() && step.before.top.is_none());
        let later_leads = (0..self.moments.len()).filter(|&index| leads(&self.moments[index])).skip(1);
        let bounds: Vec<_> = [0].into_iter().chain(later_leads).chain([self.moments.len()]).collect();
        bounds.windows(2).map(|pair| pair[0]..pair[1]).filter(|trick| !trick.is_empty()).collect()
    }

    /// Everyone's points: those who have a place, best first, and then those who have only an adjustment.
    pub(crate) fn scores(&self) -> Vec<Score> {
        let placed = |&Placing { player, role, points }| Score { player, role: Some(role), points, adjustment: 0 };
        let mut scores: Vec<_> = self.scored.iter().map(placed).collect();
        for &(player, adjustment) in &self.adjustments {
            match scores.iter_mut().find(|score| score.player == player) {
                Some(score) => *score = Score { points: score.points + adjustment, adjustment, ..*score },
                None => scores.push(Score { player, role: None, points: adjustment, adjustment }),
            }
        }
        scores
    }

    /// The finishing order as it was played.
    pub(crate) fn order(&self) -> Option<Vec<Player>> {
        (!self.played.is_empty()).then(|| self.played.iter().map(|placing| placing.player).collect())
    }

    /// The earlier move that makes a refused one illegal.
    pub(crate) fn cause_of(&self, moment: usize) -> Option<&Moment> {
        let refused = self.moments.get(moment)?.step()?;
        let fault = match refused.source {
            Source::Excused(_) => return None,
            _ => refused.verdict.0.err()?,
        };
        let is_cause = |step: &Step| match fault {
            Fault::Folded => !step.before.folded.has(refused.seat) && step.after.folded.has(refused.seat),
            Fault::NoCardsLeft => step.seat == refused.seat && step.played.is_some(),
            Fault::Lacks(CardFault::SeenTwice(card)) => step.played.is_some() && step.tried.cards().contains(&card),
            Fault::Lacks(CardFault::AllSeen(rank)) => step.played.is_some_and(|play| play.cards.count(rank) > 0),
            Fault::Lacks(_) | Fault::Misshapen(_) => false,
            Fault::OutOfTurn | Fault::MustLead => !step.is_idle(),
            _ => step.played.is_some(),
        };
        self.moments[..moment].iter().rev().find(|earlier| earlier.step().is_some_and(is_cause))
    }
}
