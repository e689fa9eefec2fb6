//! The ways to read a round whose record leaves something open, and the choice among them.
//!
//! Each entry has a usual reading, and a few have others. A round is read the usual way unless another
//! way fits the record better, so nobody is accused of what some reading explains.

use std::collections::HashMap;

use super::{
    Action, RoundRecord, RoundReport,
    judging::{Checkpoint, Context, Judging},
    report::{Penalty, Reading, Stage},
};
use crate::game::{Referee, Round, Seat, Standing, Uneven};

/// A longer round is read the usual way only. No real one has so many entries.
const MOST_ENTRIES: usize = 1000;
/// The search may judge this many times as many entries as the round has, which keeps its time linear.
const MOST_SWEEPS: usize = 48;

/// A reading of every entry, and what it leads to.
struct Outcome {
    readings: Vec<Reading>,
    penalty: Penalty,
    /// The order in which the moves end the round, unless the record gives it.
    order: Option<Vec<Seat>>,
    /// How many unrecorded demotions and revolutions it assumes. The fewer, the likelier.
    missed: usize,
}

impl RoundRecord {
    /// Judges the round, read in the way that fits it best.
    pub(super) fn judge_best(&self, context: &Context) -> RoundReport {
        let usual = Judging::judge(self, context, &[]);
        let is_left_open = usual.is_uneven() || self.has_gap() || self.may_hide_a_banned_card();
        let may_end_otherwise = self.order.is_none() && (is_left_open || self.hides_who_falls(context));
        let is_in_doubt = usual.penalty != Penalty::default() || may_end_otherwise;
        if !is_in_doubt || self.entries.len() > MOST_ENTRIES {
            return usual;
        }
        let mut outcomes = self.best_outcomes(context);
        // A round that is still being recorded is not taken to be over until it has to be.
        let goes_on = context.stage != Stage::Closed && outcomes.first().is_some_and(|first| first.order.is_none());
        if !goes_on && outcomes.iter().any(|outcome| outcome.order.is_some()) {
            outcomes.retain(|outcome| outcome.order.is_some());
            outcomes.sort_by_key(|outcome| outcome.missed);
        }
        let Some(best) = outcomes.first() else { return usual };
        let mut report = Judging::judge(self, context, &best.readings);
        let rival = outcomes.iter().find(|other| !goes_on && other.order != best.order);
        report.is_order_unsure = rival.is_some();
        if rival.is_some_and(|rival| rival.missed == best.missed) {
            self.score(&mut report, None);
        }
        report
    }

    /// Whether a president may fall, and the record does not tell who that is.
    pub(super) fn hides_who_falls(&self, context: &Context) -> bool {
        self.rules.downfall && context.standing == Standing::UnknownRoles
    }

    /// Whether a card that may not end a hand could have been written with no suit.
    fn may_hide_a_banned_card(&self) -> bool {
        let Some(card) = self.rules.powers().banned_beater() else { return false };
        self.entries
            .iter()
            .any(|entry| matches!(&entry.action, Action::Move(_, made) if made.cards() == [card.rank().into()]))
    }

    /// The referee after the first `entries` entries, read as they were for `report`. There is none after a bad deal.
    /// `watch` sees it before the first entry and after each.
    pub(crate) fn retrace(&self, report: &RoundReport, entries: usize, watch: impl FnMut(&Referee)) -> Option<Referee> {
        let RoundReport { index, ref standing, implied_passes, stage, .. } = *report;
        let context = Context { index, standing: standing.clone(), are_roles_unsure: false, implied_passes, stage };
        Judging::new(self, &context).follow(&report.readings, entries, watch)
    }

    /// The readings that fit best, the most usual first, by a depth-first search that skips positions already seen.
    fn best_outcomes(&self, context: &Context) -> Vec<Outcome> {
        let mut judging = Judging::new(self, context);
        let Some(mut referee) = judging.start() else { return Vec::new() };
        let (mut readings, mut best) = (Vec::new(), Vec::<Outcome>::new());
        let mut forks: Vec<(usize, Reading, Checkpoint)> = Vec::new();
        let mut seen: HashMap<(usize, Round, Uneven, bool), Penalty> = HashMap::new();
        for _ in 0..MOST_SWEEPS * (self.entries.len() + 1) {
            let (index, penalty) = (readings.len(), judging.report.penalty);
            let position = (index, referee.round, referee.uneven, judging.redoes_passes);
            let is_new = seen.get(&position).is_none_or(|&earlier| penalty < earlier);
            let mut next = None;
            if is_new && referee.has_cards_for_demotions() {
                seen.insert(position, penalty);
                if index < self.entries.len() && !judging.report.stopped {
                    let others = judging.other_readings(&referee, index).into_iter().rev();
                    forks.extend(others.map(|reading| (index, reading, judging.checkpoint(&referee))));
                    next = Some(Reading::default());
                } else {
                    judging.check_result(Some(&referee));
                    let order = referee.round.order(&self.rules).filter(|_| self.order.is_none());
                    let outcome = self.outcome(&readings, judging.report.penalty, order.as_deref());
                    if self.order.is_some() && outcome.penalty == Penalty::default() {
                        return vec![outcome];
                    }
                    best.retain(|other| other.penalty <= outcome.penalty);
                    best.extend(best.first().is_none_or(|other| other.penalty == outcome.penalty).then_some(outcome));
                }
            }
            if next.is_none()
                && let Some((index, reading, checkpoint)) = forks.pop()
            {
                readings.truncate(index);
                (referee, next) = (judging.restore(checkpoint), Some(reading));
            }
            let Some(reading) = next else { break };
            judging.entry(&mut referee, readings.len(), reading);
            readings.push(reading);
        }
        best
    }

    fn outcome(&self, readings: &[Reading], penalty: Penalty, order: Option<&[Seat]>) -> Outcome {
        let unusual = self.entries.iter().zip(readings).filter(|(_, reading)| reading.is_unusual);
        let missed = unusual.filter(|(entry, _)| matches!(entry.action, Action::Gap | Action::Out(_))).count()
            + readings.iter().filter(|reading| reading.hides_a_demotion).count();
        Outcome { readings: readings.to_vec(), penalty, order: order.map(<[Seat]>::to_vec), missed }
    }
}

#[cfg(test)]
mod tests {
    use crate::record::Record;

    #[test]
    fn whoever_may_have_been_president_may_fall() {
        // Ann may have been demoted in the gap, and then it is Bob who falls.
        let first = "{moves: [gap, Ann: out, Bob: out, Cy: out]}";
        for rest in ["", ", order: [Di, Ann, Cy, Bob]"] {
            let second = format!("{{moves: [Di: 4 4 4, Ann: pass, Cy: pass, Ann: 5 5 5]{rest}}}");
            let table = "rules: {downfall: true, deal: 3}\nplayers: [Ann, Bob, Cy, Di]";
            let record = Record::parse(&format!("{table}\nrounds: [{first}, {second}]")).unwrap();
            let report = record.replay().last().unwrap();
            assert!(report.is_ok(), "{:?}", report.notices);
            assert!(report.scored.iter().map(|placing| placing.player.0).eq([3, 0, 2, 1]));
        }
    }

    #[test]
    fn an_order_may_rest_on_the_fall_of_an_unknown_president() {
        // Ann is left with her 2s, and Bob finishes below her without one: he can only have fallen.
        let first = "{moves: [gap, Ann: out, Bob: out, Cy: out]}";
        let second = "{hands: {Ann: 2 2 2, Bob: 5 5 6, Cy: 7 7 7, Di: 4 4 4}, order: [Di, Cy, Ann, Bob]}";
        let table = "rules: {downfall: true, deal: 3}\nplayers: [Ann, Bob, Cy, Di]";
        let record = Record::parse(&format!("{table}\nrounds: [{first}, {second}]")).unwrap();
        assert!(record.replay().all(|report| report.is_ok()));
    }

    #[test]
    fn a_round_is_retraced_as_its_report_read_it() {
        // Bob's thirteenth card ends the round in a file, but not while it is being recorded.
        let moves = "Ann: out, Bob: 4 4 4 4, all pass, Bob: 5 5 5 5, all pass, Bob: 6 6 6 6, all pass, Bob: 7";
        let yaml = format!("rules: culo\nplayers: [Ann, Bob, Cy]\nrounds: [moves: [{moves}]]");
        let record = Record::parse(&yaml).unwrap();
        for (mut replay, is_over) in [(record.replay(), true), (record.replay().live(), false)] {
            let mut seen = Vec::new();
            record.rounds[0].retrace(&replay.next().unwrap(), usize::MAX, |it| seen.push(it.round.is_over()));
            assert_eq!(seen, [[false; 8].as_slice(), &[is_over]].concat());
        }
    }
}
