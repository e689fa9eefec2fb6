//! Amending what is already written: notes, and the passes and tries that later entries show to be wrong.

use super::{Action, Entry, Expect, Moment, Record, Remarks, RoundRecord, RoundReport};
use crate::{cards::Move, game::Seat, rules::RuleId};

/// A change to entries that were written earlier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Revision {
    /// Passes that the recorder had filled in were added or taken out.
    Passes,
    /// An illegal move that was taken back breaks this rule, and not the one that it was noted under.
    OtherRule(Seat, Move, RuleId),
    /// A move that was taken back turns out to be legal, so it can only be kept as a note.
    Noted(Seat, Move),
}

impl RoundRecord {
    /// Rewrites the filled-in passes and the moves taken back to agree with `report`. `describe` words such a move.
    pub(crate) fn revise(
        &mut self,
        report: &RoundReport,
        writes_passes: bool,
        describe: impl Fn(Seat, &Move) -> String,
    ) -> Vec<Revision> {
        let (mut revisions, mut moments, mut has_new_passes) = (Vec::new(), report.moments.as_slice(), false);
        let entries = std::mem::take(&mut self.entries);
        let count = entries.len();
        for (index, mut entry) in entries.into_iter().enumerate() {
            let own = moments.split_off(..moments.partition_point(|moment| moment.entry <= index)).unwrap_or_default();
            let Action::Move(seat, tried) = entry.action.clone() else {
                self.entries.push(entry);
                continue;
            };
            let Some((last, passes)) = own.split_last() else {
                if entry.is_a_try() {
                    append(self.last_note(), &describe(seat, &tried));
                    revisions.push(Revision::Noted(seat, tried));
                } else {
                    has_new_passes = true;
                }
                entry.remarks.and_then(|remarks| remarks.note).inspect(|note| append(self.last_note(), note));
                continue;
            };
            if writes_passes {
                has_new_passes |= !passes.is_empty() && index + 1 < count;
                self.entries.extend(passes.iter().filter_map(Moment::step).map(|pass| Entry::supplied_pass(pass.seat)));
            }
            if let Some(rule) = last.step().filter(|_| entry.is_a_try()).map(|step| step.verdict.rule())
                && let Some(Remarks { expect: Some(expect), .. }) = entry.remarks.as_deref_mut()
                && !expect.is_met_by(rule)
            {
                *expect = Expect::Rule(rule);
                revisions.push(Revision::OtherRule(seat, tried, rule));
            }
            self.entries.push(entry);
        }
        revisions.extend(has_new_passes.then_some(Revision::Passes));
        revisions
    }

    /// The note of the last entry, or else of the round.
    fn last_note(&mut self) -> &mut Option<String> {
        self.entries.last_mut().map_or(&mut self.note, |last| &mut last.remarks.get_or_insert_default().note)
    }
}

impl Record {
    /// Adds to the note of whatever was written last: an entry, a round or the night.
    pub(crate) fn add_note(&mut self, text: &str) {
        let note = match self.rounds.last_mut() {
            Some(RoundRecord { order: Some(_), note, .. }) => note,
            Some(round) => round.last_note(),
            None => &mut self.note,
        };
        append(note, text);
    }
}

fn append(note: &mut Option<String>, text: &str) {
    let earlier = note.as_deref().map(str::trim).filter(|earlier| !earlier.is_empty());
    *note = Some(earlier.map_or_else(|| text.to_owned(), |earlier| format!("{earlier} {text}")));
}
