//! One round through the referee, under one reading of its entries.

use super::{
    Action, Entry, Expect, Moment, MomentKind, Notice, NoticeKind, Part, Place, Remarks, RoundRecord, RoundReport,
    Severity,
    readings::{Penalty, Reading},
};
use crate::{
    cards::Move,
    game::{Attempt, Deal, DealFault, Referee, Seat, Source, Standing, Step, Timing},
};

/// How far to look for an `out`, so that a file of nothing but refused tries still takes linear time.
const MOST_IDLE_MOVES: usize = 64;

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

/// How far the writing of a round has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Nothing more will come, so the round is over if it can be.
    Closed,
    Open,
    /// It is open, and the recorder may change the passes that it supplied and the verdicts on the tries.
    Revising,
}

/// A round being judged.
pub(super) struct Judging<'a> {
    round: &'a RoundRecord,
    context: &'a Context,
    /// Whether the recorder's supplied passes are worked out afresh.
    pub(super) redoes_passes: bool,
    pub(super) report: RoundReport,
}

/// A point to which a run can go back.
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
        };
        Self { round, context, redoes_passes: context.stage == Stage::Revising, report }
    }

    /// Judges the whole round. Entries past the `readings` are read the usual way.
    pub(super) fn judge(round: &'a RoundRecord, context: &'a Context, readings: &[Reading]) -> RoundReport {
        let mut judging = Self::new(round, context);
        judging.report.moments.reserve(round.entries.len());
        let referee = judging.follow(readings, usize::MAX, |_| {});
        judging.check_result(referee.as_ref());
        let played = referee.as_ref().and_then(|referee| referee.round.order(&round.rules));
        round.score(&mut judging.report, played.as_deref());
        RoundReport { referee, readings: readings.to_vec(), ..judging.report }
    }

    /// Judges up to `entries` entries from the start, and shows `watch` the referee before the first and after each.
    pub(super) fn follow(
        &mut self,
        readings: &[Reading],
        entries: usize,
        mut watch: impl FnMut(&Referee),
    ) -> Option<Referee> {
        let mut referee = self.start()?;
        watch(&referee);
        for index in 0..entries.min(self.round.entries.len()) {
            if self.report.stopped {
                break;
            }
            self.entry(&mut referee, index, readings.get(index).copied().unwrap_or_default());
            watch(&referee);
        }
        Some(referee)
    }

    /// Judges the deal and the gifts. There is no referee after a bad deal.
    pub(super) fn start(&mut self) -> Option<Referee> {
        let mut referee = self.deal();
        if let Some(referee) = referee.as_mut().filter(|_| self.context.standing != Standing::UnknownRoles) {
            self.exchange(referee);
        }
        if self.report.stopped {
            self.report.penalty.unjudged = self.round.entries.len() + 1;
        }
        referee
    }

    pub(super) fn checkpoint(&self, referee: &Referee) -> Checkpoint {
        let (moments, notices, penalty) = (self.report.moments.len(), self.report.notices.len(), self.report.penalty);
        Checkpoint { referee: referee.clone(), redoes_passes: self.redoes_passes, moments, notices, penalty }
    }

    pub(super) fn back_to(&mut self, checkpoint: Checkpoint) -> Referee {
        self.report.moments.truncate(checkpoint.moments);
        self.report.notices.truncate(checkpoint.notices);
        (self.report.penalty, self.report.stopped, self.redoes_passes) =
            (checkpoint.penalty, false, checkpoint.redoes_passes);
        checkpoint.referee
    }

    /// The ways to read an entry other than the usual one, likeliest first.
    pub(super) fn other_readings(&self, referee: &Referee, index: usize) -> Vec<Reading> {
        let (entry, mut passes) = (&self.round.entries[index], Vec::new());
        let may_be_unusual = match &entry.action {
            Action::Move(_, Move::Pass) => {
                let mut rest = self.round.entries[index..].iter().take(MOST_IDLE_MOVES);
                let is_before_a_try = rest.find(|entry| !entry.is_supplied_pass()).is_some_and(Entry::is_a_try);
                self.context.stage == Stage::Revising && entry.is_supplied_pass() && is_before_a_try
            }
            Action::Move(seat, tried) => {
                let how = self.attempt(referee, index, *seat, tried);
                if how.implies_passes && !how.stands && !entry.is_a_try() {
                    passes = referee.later_turns(*seat, tried, how.may_be_excused);
                }
                !entry.is_a_try() && referee.left_if_short(*seat) == Some(tried.cards().len())
            }
            Action::Out(seat) => referee.may_be_demoted_unseen(*seat),
            Action::Gap => self.round.rules.revolution,
            Action::AllPass => false,
        };
        let readings = |passes| [false, true].map(|is_unusual| Reading { is_unusual, passes });
        let all = [0].into_iter().chain(passes).flat_map(readings).skip(1);
        all.filter(|reading| may_be_unusual || !reading.is_unusual).collect()
    }

    fn note(&mut self, severity: Severity, place: Place, part: Part, kind: NoticeKind) {
        let is_about_a_move = matches!((part, kind), (Part::Moment(_), NoticeKind::Illegal(_)));
        let announced = self.round.expect.iter().any(|rule| Some(rule.value) == kind.rule());
        let severity =
            if announced && !is_about_a_move && severity == Severity::Problem { Severity::Expected } else { severity };
        match (severity, kind) {
            (Severity::Problem, _) => self.report.penalty.problems += 1,
            (Severity::Warning, NoticeKind::Miscount { .. } | NoticeKind::WrongOrder) => {
                self.report.penalty.doubts += 1
            }
            _ => {}
        }
        self.report.notices.push(Notice { severity, place, part, kind });
    }

    fn stop(&mut self, place: Place, part: Part, kind: NoticeKind) {
        self.note(Severity::Problem, place, part, kind);
        self.report.stopped = true;
    }

    fn deal(&mut self) -> Option<Referee> {
        let round = self.round;
        let mut deal = Deal {
            timing: round.timing,
            extra_card: round.extra_card.as_ref().map(|extra| extra.value),
            ..Deal::unseen(round.table.len(), self.report.standing.clone())
        };
        // Without the roles, nobody can tell what the exchange made of a hand.
        let is_lost = deal.standing == Standing::UnknownRoles && round.timing == Timing::AsDealt;
        for hand in round.hands.iter().filter(|_| !is_lost) {
            deal.hands[hand.seat.index()] = Some(hand.cards.clone());
        }
        let dealt = Referee::deal(round.rules, &deal);
        match &dealt {
            Ok(referee) if !round.entries.is_empty() && !referee.round.counts_are_known() => {
                self.note(Severity::Warning, round.place, Part::Deal, NoticeKind::UnknownCounts);
            }
            Ok(_) => {}
            &Err(fault) => {
                let place = match fault {
                    DealFault::ExtraCards { .. } => round.extra_card.as_ref().map(|extra| extra.place),
                    DealFault::HandSize { seat, .. } | DealFault::Card { seat, .. } => {
                        round.hands.iter().find(|hand| hand.seat == seat).map(|hand| hand.place)
                    }
                };
                self.stop(place.unwrap_or(round.place), Part::Deal, NoticeKind::BadDeal(fault));
            }
        }
        dealt.ok()
    }

    fn exchange(&mut self, referee: &mut Referee) {
        let seen: Vec<_> = self.round.gifts.iter().map(|gift| (gift.seat, &gift.cards)).collect();
        let gifts = referee.exchange(&seen);
        for (index, gift) in gifts.iter().enumerate() {
            let (place, part) = (self.round.place_of_gift(gift.from), Part::Gift(index));
            for &finding in &gift.findings {
                self.note(Severity::Problem, place, part, NoticeKind::Finding(finding));
            }
            if let Some(fault) = gift.fault {
                self.stop(place, part, NoticeKind::Illegal(fault.rule()));
            }
        }
        self.report.gifts = gifts;
    }

    pub(super) fn entry(&mut self, referee: &mut Referee, index: usize, reading: Reading) {
        let entry = &self.round.entries[index];
        match &entry.action {
            Action::Move(seat, tried) if self.context.stage == Stage::Revising && entry.is_a_try() => {
                // It was taken back, whatever its verdict is now.
                let how = self.attempt(referee, index, *seat, tried);
                let (mut trial, mut steps) = (referee.clone(), Vec::new());
                trial.settle_count(*seat, tried.cards().len(), false);
                trial.attempt(*seat, tried, how, |step| steps.push(step));
                steps
                    .pop()
                    .filter(|step| !step.counts())
                    .into_iter()
                    .for_each(|step| self.tell(index, MomentKind::Move(step)));
            }
            Action::Move(seat, tried) if self.redoes_passes && entry.is_supplied_pass() => {
                if !reading.is_unusual && referee.round.turn == Some(*seat) && referee.judge(*seat, tried).is_legal() {
                    self.judge_entry(referee, index, reading);
                }
            }
            _ => self.judge_entry(referee, index, reading),
        }
        if self.report.stopped {
            self.report.penalty.unjudged = self.round.entries.len() - index;
        }
    }

    fn judge_entry(&mut self, referee: &mut Referee, index: usize, reading: Reading) {
        let Entry { place, action, remarks } = &self.round.entries[index];
        let none = Remarks::default();
        let remarks = remarks.as_deref().unwrap_or(&none);
        let first = self.report.moments.len();
        let mut miscount = None;
        match action {
            Action::Move(seat, tried) => self.make_move(referee, index, *seat, tried, reading),
            Action::AllPass => referee.all_pass().into_iter().for_each(|pass| self.tell(index, MomentKind::Move(pass))),
            Action::Gap => {
                referee.gap();
                referee.round.reversed ^= reading.is_unusual;
                self.tell(index, MomentKind::Gap(referee.round));
            }
            Action::Out(seat) => miscount = self.believe_out(referee, index, *seat, reading),
        }
        let part = self.report.moments.len().checked_sub(1).map_or(Part::Deal, Part::Moment);
        if let Some(miscount) = miscount {
            self.note(Severity::Warning, *place, part, miscount);
        }
        match (self.report.moments[first..].last().and_then(Moment::step), remarks.expect) {
            (Some(step), expect) if expect.is_some() || !is_plain(step) => {
                self.review(&step.clone(), expect, *place, part);
            }
            (None, Some(expect)) if expect != Expect::Legal => {
                self.note(Severity::Problem, *place, part, NoticeKind::OtherVerdict(expect));
            }
            _ => {}
        }
        let found = referee.round.turn;
        if let Some(expected) = remarks.next.filter(|&next| found != Some(next) && !self.report.stopped) {
            self.note(Severity::Problem, *place, part, NoticeKind::OtherNext { expected, found });
        }
    }

    fn tell(&mut self, entry: usize, what: MomentKind) {
        self.report.moments.push(Moment { entry, what });
    }

    /// How a move is put to the referee, as far as its own entry says.
    fn attempt(&self, referee: &Referee, index: usize, seat: Seat, tried: &Move) -> Attempt {
        let (remarks, Context { implied_passes, stage, .. }) =
            (self.round.entries[index].remarks.as_deref(), self.context);
        // A refusal that the record expects is no sign of missing passes.
        let is_refused_as_expected = |expect: Expect| {
            let verdict = referee.judge(seat, tried);
            !verdict.is_legal() && expect.is_met_by(verdict.rule())
        };
        let may_lack_passes = *implied_passes || self.redoes_passes && !self.round.entries[index].is_a_try();
        // The recorder asks about a play that needs an excuse, since the table is there to answer.
        let is_being_typed = *stage == Stage::Revising && index + 1 == self.round.entries.len();
        Attempt {
            implies_passes: may_lack_passes && !remarks.and_then(|it| it.expect).is_some_and(is_refused_as_expected),
            may_be_excused: *implied_passes && !is_being_typed,
            stands: remarks.is_some_and(|it| it.stands),
            ..Attempt::default()
        }
    }

    fn make_move(&mut self, referee: &mut Referee, index: usize, seat: Seat, tried: &Move, reading: Reading) {
        let how = Attempt { after_passes: reading.passes, ..self.attempt(referee, index, seat, tried) };
        let how = Attempt { goes_out: self.is_followed_by_out(referee, index, (seat, tried), how), ..how };
        let (cards, is_supplied) = (tried.cards().len(), self.round.entries[index].is_supplied_pass());
        let settles = referee.left_if_short(seat).is_some_and(|left| cards >= left || cards > 0 && how.goes_out);
        // A play that is refused settles nothing.
        let unsettled = settles.then(|| referee.clone());
        if settles {
            referee.settle_count(seat, cards, how.goes_out || reading.is_unusual);
        }
        let mut is_played = false;
        referee.attempt(seat, tried, how, |mut step| {
            if is_supplied {
                step.source = Source::Supplied;
            }
            is_played = step.played.is_some();
            self.tell(index, MomentKind::Move(step));
        });
        if let Some(unsettled) = unsettled.filter(|_| !is_played) {
            *referee = unsettled;
        }
        if reading.is_unusual && !how.goes_out {
            // The recorder supplied its passes in the belief that this player was still in.
            self.redoes_passes |= self.round.entries[index..].iter().any(Entry::is_supplied_pass);
        }
    }

    /// Whether the mover's `out` comes next, but for moves that change nothing.
    fn is_followed_by_out(&self, referee: &Referee, index: usize, (seat, tried): (Seat, &Move), how: Attempt) -> bool {
        let later = &self.round.entries[index + 1..];
        let may_be_idle = |entry: &&Entry| matches!(entry.action, Action::Move(_, Move::Pass)) || entry.is_a_try();
        let between = later.iter().take(MOST_IDLE_MOVES).take_while(may_be_idle).count();
        if later.get(between).is_none_or(|next| next.action != Action::Out(seat)) {
            return false;
        }
        let mut trial = referee.clone();
        trial.attempt(seat, tried, Attempt { goes_out: true, ..how }, drop);
        later[..between].iter().filter(|entry| !entry.is_a_try()).all(|entry| {
            matches!(&entry.action, Action::Move(seat, tried) if trial.step(*seat, tried, Attempt::default()).is_idle())
        })
    }

    /// Takes a player out, and returns the miscount if they should still have had cards.
    fn believe_out(&mut self, referee: &mut Referee, index: usize, seat: Seat, reading: Reading) -> Option<NoticeKind> {
        referee.settle_count(seat, 0, true);
        let before = referee.round;
        referee.out(seat, reading.is_unusual);
        let left = if referee.round == before {
            // The play just before has already taken them out.
            self.report.moments.last().filter(|last| last.entry + 1 == index)?;
            let last = self.report.moments.iter().rfind(|moment| !moment.step().is_some_and(Step::is_idle))?;
            let step = last.step().filter(|step| step.seat == seat)?;
            step.before.left(seat)?.checked_sub(step.played?.count)?
        } else {
            self.tell(index, MomentKind::Out(seat, referee.round));
            before.left(seat)?
        };
        (left > 0).then_some(NoticeKind::Miscount { seat, left })
    }

    /// Notes whatever is wrong or doubtful about a move.
    fn review(&mut self, step: &Step, expect: Option<Expect>, place: Place, part: Part) {
        let rule = step.verdict.rule();
        match expect {
            Some(expect) if !expect.is_met_by(rule) => {
                self.note(Severity::Problem, place, part, NoticeKind::OtherVerdict(expect));
                // The moves that follow count on this one being made, or on its being taken back.
                let made_as_expected = step.stood || expect.is_legal() == step.counts();
                self.report.stopped = !made_as_expected;
            }
            None if !step.counts() => self.stop(place, part, NoticeKind::Illegal(rule)),
            _ => {}
        }
        if step.stood {
            self.note(Severity::Warning, place, part, NoticeKind::Stood(rule));
        }
        if let Source::Excused(fault) = step.source {
            self.note(Severity::Warning, place, part, NoticeKind::Excused(fault.rule()));
        }
        for &finding in &step.findings {
            self.note(Severity::Problem, place, part, NoticeKind::Finding(finding));
        }
    }

    /// Notes a written order that the moves contradict, and an expected fault that is not there.
    pub(super) fn check_result(&mut self, referee: Option<&Referee>) {
        let round = self.round;
        if let (Some(order), Some(referee)) = (&round.order, referee)
            && !self.report.stopped
            && !referee.could_end_in(&order.value)
        {
            let severity = if referee.round.gap { Severity::Warning } else { Severity::Problem };
            self.note(severity, order.place, Part::Result, NoticeKind::WrongOrder);
        }
        for rule in &round.expect {
            if !self.report.notices.iter().any(|notice| notice.kind.rule() == Some(rule.value)) {
                self.note(Severity::Problem, rule.place, Part::Result, NoticeKind::FaultNotFound(rule.value));
            }
        }
    }
}

/// Whether a move is legal and leaves nothing to remark on.
fn is_plain(step: &Step) -> bool {
    step.verdict.is_legal() && step.findings.is_empty() && !matches!(step.source, Source::Excused(_))
}
