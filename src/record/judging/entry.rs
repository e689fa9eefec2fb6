//! Judging one item of a round's `moves`.

use itertools::iproduct;

use super::Judging;
use crate::{
    cards::Move,
    game::{Attempt, Referee, Seat, SeatSet, Source, Step},
    record::{Action, Entry, Expect, Moment, MomentKind, NoticeKind, Part, Place, Severity, Stage, report::Reading},
};

/// How far to look for an `out`, so that a file of nothing but refused tries still takes linear time.
const MOST_IDLE_MOVES: usize = 64;

impl Judging<'_> {
    /// The ways to read an entry other than the usual one, likeliest first.
    pub(in crate::record) fn other_readings(&self, referee: &Referee, index: usize) -> Vec<Reading> {
        let (entry, mut passes, mut may_demote) = (&self.round.entries[index], Vec::new(), false);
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
                let may_be_last = referee.left_if_short(*seat) == Some(tried.cards().len());
                may_demote = !entry.is_a_try() && referee.unwritten_demotion(*seat, tried).is_some();
                !entry.is_a_try() && may_be_last
            }
            Action::Out(seat) => referee.may_be_demoted_unseen(*seat),
            Action::Gap => self.round.rules.has_revolutions(),
            Action::Count(..) | Action::Leaves(_) | Action::AllPass => false,
        };
        let sides = |may_be| if may_be { &[false, true][..] } else { &[false] }.iter().copied();
        let presidents = [None].into_iter().chain(self.may_fall_at(referee, index).map(Some));
        let all = iproduct!([0].into_iter().chain(passes), sides(may_be_unusual), sides(may_demote), presidents);
        all.skip(1)
            .map(|(passes, is_unusual, hides_a_demotion, president)| Reading {
                is_unusual,
                hides_a_demotion,
                passes,
                president,
            })
            .collect()
    }

    /// Those who could be the unknown president, if this entry may put the first player out.
    fn may_fall_at(&self, referee: &Referee, index: usize) -> SeatSet {
        let entry = &self.round.entries[index];
        let finisher = match &entry.action {
            _ if !self.round.hides_who_falls(self.context) || !referee.round.out.is_empty() || entry.is_a_try() => None,
            Action::Move(_, Move::Pass) | Action::Count(..) | Action::Leaves(_) | Action::AllPass | Action::Gap => None,
            Action::Out(seat) => Some(*seat),
            Action::Move(seat, tried) => {
                let left = referee.left_if_short(*seat).or(referee.round.left(*seat).map(usize::from));
                let how = self.attempt(referee, index, *seat, tried);
                let is_last = left.is_some_and(|left| left <= tried.cards().len());
                (is_last || self.is_followed_by_out(referee, index, (*seat, tried), how)).then_some(*seat)
            }
        };
        finisher.map_or(SeatSet::EMPTY, |seat| referee.round.holding - seat)
    }

    /// Judges an entry, unless it is a supplied pass that this reading does without.
    pub(in crate::record) fn entry(&mut self, referee: &mut Referee, index: usize, reading: Reading) {
        let entry = &self.round.entries[index];
        match &entry.action {
            Action::Move(seat, tried) if self.context.stage == Stage::Revising && entry.is_a_try() => {
                self.rejudge_try(referee, index, *seat, tried);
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

    /// A try was taken back whatever its verdict is now, so it is judged on a copy, and reported if still refused.
    fn rejudge_try(&mut self, referee: &Referee, index: usize, seat: Seat, tried: &Move) {
        let (mut trial, mut last) = (referee.clone(), None);
        trial.settle_count(seat, tried.cards().len(), false);
        trial.attempt(seat, tried, self.attempt(referee, index, seat, tried), |step| last = Some(step));
        if let Some(step) = last.filter(|step| !step.counts()) {
            self.add_moment(index, MomentKind::Move(step));
        }
    }

    fn judge_entry(&mut self, referee: &mut Referee, index: usize, reading: Reading) {
        let entry @ Entry { place, action, .. } = &self.round.entries[index];
        let (remarks, first) = (entry.remarks(), self.report.moments.len());
        let mut miscount = None;
        referee.round.may_fall = reading.president.or(referee.round.may_fall);
        match action {
            Action::Move(seat, tried) => self.make_move(referee, index, *seat, tried, reading),
            Action::AllPass => {
                referee.all_pass().into_iter().for_each(|pass| self.add_moment(index, MomentKind::Move(pass)))
            }
            Action::Gap => {
                referee.gap();
                referee.round.revolution ^= reading.is_unusual;
                self.add_moment(index, MomentKind::Gap(referee.round));
            }
            Action::Out(seat) => miscount = self.believe_out(referee, index, *seat, reading),
            &Action::Count(seat, count) if referee.round.holding.has(seat) => {
                referee.recount(seat, count);
                self.add_moment(index, MomentKind::Count(seat, referee.round));
            }
            &Action::Count(seat, _) => miscount = Some(NoticeKind::StrayCount(seat)),
            &Action::Leaves(seat) => {
                referee.leave(seat);
                self.add_moment(index, MomentKind::Leaves(seat, referee.round));
            }
        }
        // If nobody went out after all, the choice is made again when somebody does.
        referee.round.may_fall.take_if(|_| reading.president.is_some());
        let part = self.report.moments.len().checked_sub(1).map_or(Part::Deal, Part::Moment);
        if let Some(miscount) = miscount {
            self.add_notice(Severity::Warning, *place, part, miscount);
        }
        match (self.report.moments[first..].last().and_then(Moment::step), remarks.expect) {
            (Some(step), expect) if expect.is_some() || !is_unremarkable(step) => {
                self.review(&step.clone(), expect, *place, part);
            }
            (None, Some(expect)) if expect != Expect::Legal => {
                self.add_notice(Severity::Problem, *place, part, NoticeKind::OtherVerdict(expect));
            }
            _ => {}
        }
        let found = referee.round.turn;
        if let Some(expected) = remarks.next.filter(|&next| found != Some(next) && !self.report.stopped) {
            self.add_notice(Severity::Problem, *place, part, NoticeKind::OtherNext { expected, found });
        }
    }

    /// How a move is put to the referee, as far as its own entry says.
    fn attempt(&self, referee: &Referee, index: usize, seat: Seat, tried: &Move) -> Attempt {
        let (entry, context) = (&self.round.entries[index], self.context);
        // A refusal that the record expects is no sign of missing passes.
        let is_refused_as_expected = |expect: Expect| {
            let verdict = referee.judge(seat, tried);
            !verdict.is_legal() && expect.is_met_by(verdict.rule())
        };
        let may_lack_passes = context.implied_passes || self.redoes_passes && !entry.is_a_try();
        // A pass that would be illegal is not assumed before the entry just typed: the recorder asks the table.
        let is_being_typed = context.stage == Stage::Revising && index + 1 == self.round.entries.len();
        Attempt {
            implies_passes: may_lack_passes && !entry.remarks().expect.is_some_and(is_refused_as_expected),
            may_be_excused: context.implied_passes && !is_being_typed,
            stands: entry.remarks().stands,
            ..Attempt::default()
        }
    }

    fn make_move(&mut self, referee: &mut Referee, index: usize, seat: Seat, tried: &Move, reading: Reading) {
        if let Some(count) = self.count_before_correction(referee, index, seat, tried.cards().len()) {
            referee.recount(seat, count);
        }
        let Reading { passes: after_passes, hides_a_demotion, .. } = reading;
        let how = Attempt { after_passes, hides_a_demotion, ..self.attempt(referee, index, seat, tried) };
        let how = Attempt { goes_out: self.is_followed_by_out(referee, index, (seat, tried), how), ..how };
        let (cards, is_supplied) = (tried.cards().len(), self.round.entries[index].is_supplied_pass());
        let settles = referee.left_if_short(seat).is_some_and(|left| cards >= left || cards > 0 && how.goes_out);
        // A refused play tells nothing of who got the extra card, so keep a copy to go back to.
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
            self.add_moment(index, MomentKind::Move(step));
        });
        if let Some(unsettled) = unsettled.filter(|_| !is_played) {
            *referee = unsettled;
        }
        if reading.is_unusual && !how.goes_out {
            // The recorder supplied its passes in the belief that this player was still in.
            self.redoes_passes |= self.round.entries[index..].iter().any(Entry::is_supplied_pass);
        }
    }

    /// How many cards a player really has, where the count makes this play their last and their next entry corrects it.
    fn count_before_correction(&self, referee: &Referee, index: usize, seat: Seat, cards: usize) -> Option<u8> {
        let left = referee.left_if_short(seat).or(referee.round.left(seat).map(usize::from))?;
        if cards < left || !referee.round.holding.has(seat) || self.round.entries[index].is_a_try() {
            return None;
        }
        let mut later = self.round.entries[index + 1..].iter().take(MOST_IDLE_MOVES).filter(|it| !may_be_idle(it));
        match later.find(|entry| entry.action.seat() == Some(seat))?.action {
            Action::Count(_, count) => u8::try_from(usize::from(count) + cards).ok(),
            _ => None,
        }
    }

    /// Whether the mover's `out` is the next entry, not counting tries and passes that change nothing.
    fn is_followed_by_out(&self, referee: &Referee, index: usize, (seat, tried): (Seat, &Move), how: Attempt) -> bool {
        let later = &self.round.entries[index + 1..];
        let between = later.iter().take(MOST_IDLE_MOVES).take_while(|it| may_be_idle(it)).count();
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
            self.add_moment(index, MomentKind::Out(seat, referee.round));
            before.left(seat)?
        };
        (left > 0).then_some(NoticeKind::Miscount { seat, left })
    }

    /// Notes whatever is wrong or doubtful about a move.
    fn review(&mut self, step: &Step, expect: Option<Expect>, place: Place, part: Part) {
        let rule = step.verdict.rule();
        match expect {
            Some(expect) if !expect.is_met_by(rule) => {
                self.add_notice(Severity::Problem, place, part, NoticeKind::OtherVerdict(expect));
                // The moves that follow count on this one being made, or on its being taken back.
                let made_as_expected = step.stood || expect.is_legal() == step.counts();
                self.report.stopped = !made_as_expected;
            }
            None if !step.counts() => self.stop(place, part, NoticeKind::Illegal(rule)),
            _ => {}
        }
        if step.stood {
            self.add_notice(Severity::Warning, place, part, NoticeKind::Stood(rule));
        }
        if let Source::Excused(fault) = step.source {
            self.add_notice(Severity::Warning, place, part, NoticeKind::Excused(fault.rule()));
        }
        for &finding in &step.findings {
            self.add_notice(Severity::Problem, place, part, NoticeKind::Finding(finding));
        }
    }
}

/// Whether an entry puts no cards down.
fn may_be_idle(entry: &Entry) -> bool {
    matches!(entry.action, Action::Move(_, Move::Pass)) || entry.is_a_try()
}

/// Whether a move is legal and leaves nothing to remark on.
fn is_unremarkable(step: &Step) -> bool {
    step.verdict.is_legal() && step.findings.is_empty() && !matches!(step.source, Source::Excused(_))
}
