//! A record through the referee, a round at a time.

use super::{
    Action, Entry, Expect, Happening, Matter, Moment, Notice, Part, Place, Record, Remarks, RoundRecord, RoundReport,
    Severity,
};
use crate::{
    cards::Move,
    game::{Attempt, Deal, DealFault, Night, Placing, Referee, Seat, Source, Standing, Step},
};

/// The rounds of a record, each judged when it is asked for.
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    record: &'a Record,
    pub(crate) night: Night,
    next: usize,
}

impl Record {
    /// Judges the rounds in order.
    pub fn replay(&self) -> Replay<'_> {
        self.replay_after(&[])
    }

    /// Goes on from some rounds that are judged already.
    pub(crate) fn replay_after(&self, judged: &[RoundReport]) -> Replay<'_> {
        let mut night = Night::new(self.youngest);
        judged.iter().for_each(|report| night.finish(report.order().as_deref(), &report.scored));
        Replay { record: self, night, next: judged.len() }
    }
}

impl Replay<'_> {
    /// Each player's name and points, over the rounds judged so far.
    pub fn totals(&self) -> Vec<(&str, i64)> {
        self.record.players().map(|player| (self.record.name(player), self.night.total(player))).collect()
    }
}

impl Iterator for Replay<'_> {
    type Item = RoundReport;

    fn next(&mut self) -> Option<RoundReport> {
        let round = self.record.rounds.get(self.next)?;
        let standing = self.night.standing(&round.table);
        let report = round.judge(self.next, standing, self.record.implied_passes, round.entries.len());
        self.night.finish(report.order().as_deref(), &report.scored);
        self.next += 1;
        Some(report)
    }
}

impl RoundRecord {
    /// Judges the deal, the gifts and the first `entries` entries; and the result, if those are all.
    pub(crate) fn judge(&self, index: usize, standing: Standing, implied_passes: bool, entries: usize) -> RoundReport {
        let entries = entries.min(self.entries.len());
        let report = RoundReport {
            index,
            standing,
            gifts: Vec::new(),
            moments: Vec::with_capacity(entries),
            notices: Vec::new(),
            referee: None,
            stopped: false,
            played: Vec::new(),
            scored: Vec::new(),
        };
        let mut run = Run { round: self, implied_passes, report };
        let mut referee = run.deal();
        if let Some(referee) = &mut referee {
            run.exchange(referee);
            for entry in 0..entries {
                if !run.report.stopped {
                    run.entry(referee, entry);
                }
            }
        }
        if entries == self.entries.len() {
            run.result(referee.as_ref());
        }
        RoundReport { referee, ..run.report }
    }

    /// Where a seat's gift is written, or else the round.
    pub(crate) fn place_of_gift(&self, seat: Seat) -> Place {
        self.gifts.iter().find(|gift| gift.seat == seat).map_or(self.place, |gift| gift.place)
    }
}

/// How far to look for an `out`, so that a file of nothing but refused tries still takes linear time.
const MOST_IDLE_MOVES: usize = 64;

/// A round being judged.
struct Run<'a> {
    round: &'a RoundRecord,
    implied_passes: bool,
    report: RoundReport,
}

impl Run<'_> {
    fn note(&mut self, severity: Severity, place: Place, part: Part, matter: Matter) {
        let is_about_a_move = matches!((part, matter), (Part::Moment(_), Matter::Illegal(_)));
        let announced = self.round.expect.iter().any(|rule| Some(rule.value) == matter.rule());
        let severity =
            if announced && !is_about_a_move && severity == Severity::Problem { Severity::Expected } else { severity };
        self.report.notices.push(Notice { severity, place, part, matter });
    }

    fn stop(&mut self, place: Place, part: Part, matter: Matter) {
        self.note(Severity::Problem, place, part, matter);
        self.report.stopped = true;
    }

    fn deal(&mut self) -> Option<Referee> {
        let round = self.round;
        let mut deal = Deal {
            timing: round.timing,
            extra_card: round.extra_card.as_ref().map(|extra| extra.value),
            ..Deal::unseen(round.table.len(), self.report.standing.clone())
        };
        for hand in &round.hands {
            deal.hands[hand.seat.index()] = Some(hand.cards.clone());
        }
        let dealt = Referee::deal(round.rules, &deal);
        match &dealt {
            Ok(referee) if !round.entries.is_empty() && !referee.round.counts_are_known() => {
                self.note(Severity::Warning, round.place, Part::Deal, Matter::UnknownCounts);
            }
            Ok(_) => {}
            &Err(fault) => {
                let place = match fault {
                    DealFault::ExtraCards { .. } => round.extra_card.as_ref().map(|extra| extra.place),
                    DealFault::HandSize { seat, .. } | DealFault::Card { seat, .. } => {
                        round.hands.iter().find(|hand| hand.seat == seat).map(|hand| hand.place)
                    }
                };
                self.stop(place.unwrap_or(round.place), Part::Deal, Matter::BadDeal(fault));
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
                self.note(Severity::Problem, place, part, Matter::Finding(finding));
            }
            if let Some(fault) = gift.fault {
                self.stop(place, part, Matter::Illegal(fault.rule()));
            }
        }
        self.report.gifts = gifts;
    }

    fn entry(&mut self, referee: &mut Referee, index: usize) {
        let Entry { place, action, remarks } = &self.round.entries[index];
        let none = Remarks::default();
        let remarks = remarks.as_deref().unwrap_or(&none);
        let first = self.report.moments.len();
        let mut miscount = None;
        match action {
            Action::Move(seat, tried) => self.make_move(referee, index, *seat, tried, remarks),
            Action::AllPass => referee.all_pass().into_iter().for_each(|pass| self.tell(index, Happening::Move(pass))),
            Action::Gap => {
                referee.gap();
                self.tell(index, Happening::Gap(referee.round));
            }
            Action::Out(seat) => miscount = self.believe_out(referee, index, *seat),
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
                self.note(Severity::Problem, *place, part, Matter::OtherVerdict(expect));
            }
            _ => {}
        }
        let found = referee.round.turn;
        if let Some(expected) = remarks.next.filter(|&next| found != Some(next) && !self.report.stopped) {
            self.note(Severity::Problem, *place, part, Matter::OtherNext { expected, found });
        }
    }

    fn tell(&mut self, entry: usize, what: Happening) {
        self.report.moments.push(Moment { entry, what });
    }

    fn make_move(&mut self, referee: &mut Referee, index: usize, seat: Seat, tried: &Move, remarks: &Remarks) {
        // A refusal that the record expects is no sign of missing passes.
        let is_refused_as_expected = |expect: Expect| {
            let verdict = referee.judge(seat, tried);
            !verdict.is_legal() && expect.is_met_by(verdict.rule())
        };
        let implies_passes = self.implied_passes && !remarks.expect.is_some_and(is_refused_as_expected);
        let how = Attempt { implies_passes, stands: remarks.stands, ..Attempt::default() };
        let how = Attempt { goes_out: self.is_followed_by_out(referee, index, (seat, tried), how), ..how };
        referee.attempt(seat, tried, how, |mut step| {
            if remarks.supplied && step.tried == Move::Pass {
                step.source = Source::Supplied;
            }
            self.tell(index, Happening::Move(step));
        });
    }

    /// Whether the mover's `out` comes next, but for moves that change nothing.
    fn is_followed_by_out(&self, referee: &Referee, index: usize, (seat, tried): (Seat, &Move), how: Attempt) -> bool {
        let later = &self.round.entries[index + 1..];
        let is_a_try = |entry: &Entry| {
            let remarks = entry.remarks.as_deref();
            remarks.is_some_and(|remarks| !remarks.stands && remarks.expect.is_some_and(|expect| !expect.is_legal()))
        };
        let may_be_idle = |entry: &&Entry| matches!(entry.action, Action::Move(_, Move::Pass)) || is_a_try(entry);
        let between = later.iter().take(MOST_IDLE_MOVES).take_while(may_be_idle).count();
        if later.get(between).is_none_or(|next| next.action != Action::Out(seat)) {
            return false;
        }
        let mut trial = referee.clone();
        trial.attempt(seat, tried, Attempt { goes_out: true, ..how }, drop);
        later[..between].iter().filter(|entry| !is_a_try(entry)).all(|entry| {
            matches!(&entry.action, Action::Move(seat, tried) if trial.step(*seat, tried, Attempt::default()).is_idle())
        })
    }

    /// Takes a player out, and returns the miscount if they should still have had cards.
    fn believe_out(&mut self, referee: &mut Referee, index: usize, seat: Seat) -> Option<Matter> {
        let before = referee.round;
        referee.out(seat);
        let left = if referee.round == before {
            // The play just before has already taken them out.
            self.report.moments.last().filter(|last| last.entry + 1 == index)?;
            let last = self.report.moments.iter().rfind(|moment| !moment.step().is_some_and(Step::is_idle))?;
            let step = last.step().filter(|step| step.seat == seat)?;
            step.before.left(seat)?.checked_sub(step.played?.count)?
        } else {
            self.tell(index, Happening::Out(seat, referee.round));
            before.left(seat)?
        };
        (left > 0).then_some(Matter::Miscount { seat, left })
    }

    /// Notes whatever is wrong or doubtful about a move.
    fn review(&mut self, step: &Step, expect: Option<Expect>, place: Place, part: Part) {
        let rule = step.verdict.rule();
        match expect {
            Some(expect) if !expect.is_met_by(rule) => {
                self.note(Severity::Problem, place, part, Matter::OtherVerdict(expect));
                // The moves that follow count on this one being made, or on its being taken back.
                let made_as_expected = step.stood || expect.is_legal() == step.counts();
                self.report.stopped = !made_as_expected;
            }
            None if !step.counts() => self.stop(place, part, Matter::Illegal(rule)),
            _ => {}
        }
        if step.stood {
            self.note(Severity::Warning, place, part, Matter::Stood(rule));
        }
        if let Source::Excused(fault) = step.source {
            self.note(Severity::Warning, place, part, Matter::Excused(fault.rule()));
        }
        for &finding in &step.findings {
            self.note(Severity::Problem, place, part, Matter::Finding(finding));
        }
    }

    fn result(&mut self, referee: Option<&Referee>) {
        let round = self.round;
        if let (Some(order), Some(referee)) = (&round.order, referee)
            && !self.report.stopped
            && !referee.could_end_in(&order.value)
        {
            let counted = |moment: &Moment| moment.after().counts_are_known() && !moment.after().gap;
            let severity = if self.report.moments.iter().all(counted) { Severity::Problem } else { Severity::Warning };
            self.note(severity, order.place, Part::Result, Matter::WrongOrder);
        }
        for rule in &round.expect {
            if !self.report.notices.iter().any(|notice| notice.matter.rule() == Some(rule.value)) {
                self.note(Severity::Problem, rule.place, Part::Result, Matter::FaultNotFound(rule.value));
            }
        }
        let placings = |order: &[Seat]| {
            let players: Vec<_> = order.iter().map(|seat| round.table[seat.index()]).collect();
            Placing::all(&round.rules, &players)
        };
        let by_play = || Some(placings(&referee?.round.order(&round.rules)?));
        self.report.played =
            round.order.as_ref().map(|order| placings(&order.value)).or_else(by_play).unwrap_or_default();
        self.report.scored =
            round.scored_as.as_ref().map_or_else(|| self.report.played.clone(), |order| placings(&order.value));
    }
}

/// Whether a move is legal and leaves nothing to remark on.
fn is_plain(step: &Step) -> bool {
    step.verdict.is_legal() && step.findings.is_empty() && !matches!(step.source, Source::Excused(_))
}
