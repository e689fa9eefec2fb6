//! A move that shows that the round so far was not as the recorder took it to be.

use super::{evening::Evening, moves::Tried};
use crate::{
    cards::Move,
    game::Seat,
    prompt::{Draft, said::SaidMove},
    record::{Action, Entry, Remarks, RoundReport, Stage},
};

/// How many entries of a new round can pass for the end of the last one.
const MOST_MISPLACED: usize = 16;

impl Evening {
    /// The round and the entries for a move that another reading explains better than the one that it was `tried` in.
    pub(super) fn reread(&self, draft: &Draft, said: &SaidMove, tried: &Tried) -> Option<(Draft, Vec<Entry>)> {
        let (seat, report) = (tried.step.seat, self.desk.reports().last()?);
        if tried.step.counts() {
            // Someone who types every pass leaves a player out because that player has no cards.
            let mut passes = draft.round().entries.iter().filter(|it| matches!(it.action, Action::Move(_, Move::Pass)));
            let types_passes = passes.clone().next().is_some() && !passes.any(Entry::is_supplied_pass);
            let is_telling =
                report.is_uneven() && types_passes && !tried.passes.is_empty() && !draft.record.implied_passes;
            return is_telling.then(|| fitting(draft, seat, said, Stage::Open)).flatten();
        }
        let by_next_player = || {
            let round = &tried.step.before;
            let may_be_out = said.seat.is_none() && report.is_uneven() && round.left(seat) == Some(1);
            fitting(draft, round.holding.after(seat).filter(|_| may_be_out)?, said, Stage::Open)
        };
        fitting(draft, seat, said, Stage::Revising).or_else(by_next_player).or_else(|| self.in_next_round(report, said))
    }

    /// After an uneven deal, the round may have ended unnoticed, and its last entries be the start of the next.
    fn in_next_round(&self, report: &RoundReport, said: &SaidMove) -> Option<(Draft, Vec<Entry>)> {
        let round = self.desk.record().rounds.last().filter(|round| report.is_uneven() && round.order.is_none())?;
        (0..=round.entries.len()).rev().take(MOST_MISPLACED).find_map(|end| {
            let mut ended = self.desk.round(report.index);
            let mut entries = ended.round_mut().entries.split_off(end);
            if !Some(ended.judge_at(Stage::Closed)).is_some_and(|it| it.has_ended() && it.misfit <= report.misfit) {
                return None;
            }
            entries.retain(|entry| !entry.is_supplied_pass());
            ended.record.rounds.push(ended.record.next_round());
            let empty = self.desk.draft(ended.record, report.index + 1);
            let mut begun = empty.clone();
            begun.round_mut().entries.clone_from(&entries);
            let seat = said.seat.or_else(|| begun.judge().referee?.round.turn)?;
            entries.extend(fitting(&begun, seat, said, Stage::Revising)?.1);
            Some((empty, entries))
        })
    }
}

/// The entries for a move by this seat, if the round takes them with no fault that ends its judging.
fn fitting(draft: &Draft, seat: Seat, said: &SaidMove, stage: Stage) -> Option<(Draft, Vec<Entry>)> {
    let actions =
        [Action::Move(seat, said.tried.clone())].into_iter().chain(said.goes_out.then_some(Action::Out(seat)));
    let entries: Vec<_> = actions.map(|action| Entry::new(action, Remarks::default())).collect();
    let mut longer = draft.clone();
    longer.round_mut().entries.push(entries[0].clone());
    (!longer.judge_at(stage).stopped).then(|| (draft.clone(), entries))
}
