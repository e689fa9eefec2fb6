//! A record, judged under some rules that it does not name.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{
    record::{
        Expect, Notice, NoticeKind, Part, Record, RoundRecord, RoundReport, Severity, check_deal, check_table_size,
    },
    rules::{MOST_PLAYERS, RuleId, RuleSet, SeatOrder},
};

/// What it costs to set up some rules or to start a round, in moves.
const OVERHEAD: usize = 20;
/// How many times over a round is judged, roughly, when it has a fault that some other reading of it might mend.
const READINGS: usize = 12;

/// How well some rules explain a record, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Clean,
    Doubtful,
    Wrong,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub(super) fit: Fit,
    /// How far into the record the first fault lies.
    pub(super) reached: usize,
    /// Whether another `first-lead` might mend that fault.
    pub(super) is_about_opener: bool,
    /// A hash of that fault and of all that led up to it in its round. A change that keeps it is no step forward.
    pub(super) story: u64,
}

/// A record, ready to be judged again and again.
pub(super) struct Trials {
    /// The record, less the remarks that hold only under its own rules.
    night: Record,
    /// How many moves have been judged.
    pub(super) effort: usize,
}

impl Trials {
    pub(super) fn new(record: &Record) -> Self {
        let mut night = record.clone();
        let entries = night.rounds.iter_mut().flat_map(|round| &mut round.entries);
        for remarks in entries.filter_map(|entry| entry.remarks.as_mut()) {
            remarks.expect = remarks.expect.filter(|expect| !expect.is_legal() && !remarks.stands);
            // Where passes are implied, `stands` also says that none is missing.
            remarks.stands &= record.implied_passes;
        }
        Self { night, effort: 0 }
    }

    /// The record's own rules, with room for its table.
    pub(super) fn seated_rules(&mut self) -> RuleSet {
        let mut rules = self.night.rules;
        for _ in 0..MOST_PLAYERS {
            self.put_in_force(rules);
            let tables = self.night.rounds.iter().map(|round| check_table_size(round.table.len(), &round.rules));
            let fault = tables.chain([check_table_size(self.night.table.len(), &rules)]).find_map(Result::err);
            let Some(change) = fault.and_then(|fault| fault.remedy()) else { break };
            rules = rules.changed([&change]).unwrap_or(rules);
        }
        rules
    }

    pub(super) fn run(&mut self, rules: RuleSet) -> Trial {
        self.effort += OVERHEAD;
        let undealt = Trial { fit: Fit::Wrong, reached: 0, is_about_opener: false, story: 0 };
        let can_deal =
            |round: &RoundRecord| !round.needs_a_deal() || check_deal(round.table.len(), &round.rules).is_ok();
        if self.put_in_force(rules).is_none() || !self.night.rounds.iter().all(can_deal) {
            return undealt;
        }
        self.judge(true).unwrap_or_else(|| {
            self.reseat();
            self.judge(false).unwrap_or(undealt)
        })
    }

    /// Gives each round its rules, unless some options clash.
    fn put_in_force(&mut self, mut rules: RuleSet) -> Option<()> {
        for round in self.night.rounds.iter_mut().take_while(|round| !round.starts_afresh) {
            if !round.changes.is_empty() {
                rules = rules.changed(&round.changes).ok()?;
            }
            round.rules = rules;
        }
        Some(())
    }

    fn reseat(&mut self) {
        // A night of fixed seats is taken to be seated already. The first round's seats are the same under any rule.
        if let Some(first) = self.night.rounds.first_mut() {
            first.rules.seating = SeatOrder::ByRank;
        }
        self.night.reseat();
        self.effort += self.night.rounds.iter().map(|round| OVERHEAD + round.entries.len()).sum::<usize>();
    }

    /// Judges up to the first fault. With `checks_seats`, it gives up at a round that these rules would seat otherwise.
    fn judge(&mut self, checks_seats: bool) -> Option<Trial> {
        let (mut replay, mut table) = (self.night.replay(), &self.night.table);
        let (mut fit, mut reached, mut doubts) = (Fit::Clean, 0, DefaultHasher::new());
        for round in &self.night.rounds {
            if checks_seats && round.inherits_seats && replay.seating(&round.rules, table) != round.table {
                return None;
            }
            let report = replay.judge(round);
            let is_open = report.is_uneven() || round.has_gap() || self.night.implied_passes;
            let sweeps = if is_open { READINGS } else { 1 + 2 * usize::from(!report.is_ok()) };
            self.effort += OVERHEAD + sweeps * report.moments.len();
            let mut notices = report.notices.iter();
            if let Some(fault) = notices.clone().find(|notice| objection(round, &report, notice) == Fit::Wrong) {
                let mut story = DefaultHasher::new();
                tell(round, &report, fault, &mut story);
                let (reached, story) = (reached + place(round, &report, fault.part), story.finish());
                let is_about_opener = is_about_opener(round, &report, fault);
                return Some(Trial { fit: Fit::Wrong, reached, is_about_opener, story });
            }
            if let Some(doubt) = notices.find(|notice| objection(round, &report, notice) == Fit::Doubtful) {
                fit = Fit::Doubtful;
                tell(round, &report, doubt, &mut doubts);
            }
            reached += place(round, &report, Part::Result) + 1;
            table = &round.table;
        }
        Some(Trial { fit, reached, is_about_opener: false, story: doubts.finish() })
    }
}

/// How far into its round a part lies.
fn place(round: &RoundRecord, report: &RoundReport, part: Part) -> usize {
    const FIRST_MOVE: usize = 5;
    match part {
        Part::Deal => 0,
        Part::Gift(index) => (1 + index).min(FIRST_MOVE),
        Part::Moment(index) => FIRST_MOVE + report.moments.get(index).map_or(0, |moment| moment.entry),
        Part::Result => FIRST_MOVE + round.entries.len(),
    }
}

/// Adds to a story how a round went, up to a notice.
fn tell(round: &RoundRecord, report: &RoundReport, notice: &Notice, story: &mut DefaultHasher) {
    let debts: Vec<_> = report.gifts.iter().map(|gift| (gift.debt, gift.fault)).collect();
    (report.index, &round.table, format!("{:?}", (&report.standing, debts, notice.kind))).hash(story);
    let told = match notice.part {
        Part::Deal | Part::Gift(_) => 0,
        Part::Moment(index) => index + 1,
        Part::Result => report.moments.len(),
    };
    for moment in report.moments.iter().take(told) {
        (moment.step().map(|step| step.verdict.rule()), moment.after()).hash(story);
    }
    if notice.part == Part::Result {
        report.referee.as_ref().and_then(|referee| referee.order()).hash(story);
    }
}

/// What a notice holds against the rules that it was drawn under.
fn objection(round: &RoundRecord, report: &RoundReport, notice: &Notice) -> Fit {
    let moment = if let Part::Moment(index) = notice.part { report.moments.get(index) } else { None };
    let is_refused = moment.and_then(|moment| moment.step()).is_some_and(|step| !step.counts());
    match (notice.kind, notice.severity) {
        (NoticeKind::OtherVerdict(Expect::Illegal | Expect::Rule(_)), _) if is_refused => Fit::Clean,
        (NoticeKind::Excused(_) | NoticeKind::OtherRoles, _) => Fit::Doubtful,
        // An uneven deal must not pass for an explanation just because it blurs the card counts.
        (NoticeKind::WrongOrder, Severity::Warning) if !round.has_gap() => Fit::Doubtful,
        (NoticeKind::Stood(_), _) | (_, Severity::Problem) => Fit::Wrong,
        _ => Fit::Clean,
    }
}

fn is_about_opener(round: &RoundRecord, report: &RoundReport, fault: &Notice) -> bool {
    let is_early =
        matches!(fault.part, Part::Moment(index) if report.steps().take(index).all(|it| it.played.is_none()));
    let is_bad_play =
        matches!(fault.kind, NoticeKind::Illegal(rule) if !matches!(rule, RuleId::OutOfTurn | RuleId::OpeningCard));
    let names_the_opener =
        fault.kind.rule() == Some(RuleId::WrongOpener) || fault.kind == NoticeKind::FaultNotFound(RuleId::WrongOpener);
    report.standing.opens_as_first(&round.rules) && (is_early && !is_bad_play || names_the_opener)
}
