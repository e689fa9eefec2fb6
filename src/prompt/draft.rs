//! A change to one round that is not committed yet.

use crate::{
    cards::Move,
    explain::{Page, Tone, Voice, Words, say, sentences},
    game::{Seat, Standing},
    record::{Action, Context, Entry, Record, Revision, RoundRecord, RoundReport, Stage},
};

/// A copy of the night in which one round is being changed.
#[derive(Clone)]
pub(crate) struct Draft {
    pub(crate) record: Record,
    pub(crate) index: usize,
    pub(super) context: Context,
    /// Whether the moves had no fault before the change, so that revising them cannot hide one.
    pub(super) may_be_revised: bool,
}

impl Draft {
    pub(crate) fn round(&self) -> &RoundRecord {
        &self.record.rounds[self.index]
    }

    pub(crate) fn round_mut(&mut self) -> &mut RoundRecord {
        &mut self.record.rounds[self.index]
    }

    /// The round as it is written, or as [`Self::revise`] would write it if that fits better.
    pub(crate) fn judge(&self) -> RoundReport {
        let report = self.judge_at(self.context.stage);
        let revised =
            (self.may_be_revised && report.penalty != Default::default()).then(|| self.judge_at(Stage::Revising));
        revised.filter(|revised| revised.penalty < report.penalty).unwrap_or(report)
    }

    pub(crate) fn judge_at(&self, stage: Stage) -> RoundReport {
        self.round().judge_in(&Context { stage, ..self.context.clone() })
    }

    pub(crate) fn standing(&self) -> &Standing {
        &self.context.standing
    }

    /// Whether the round before may have ended in another order than the one that gave the roles.
    pub(crate) fn are_roles_unsure(&self) -> bool {
        self.context.are_roles_unsure
    }

    /// Makes the filled-in passes and the moves taken back agree with the rest of the round, and says what changed.
    pub(crate) fn revise(&mut self, words: &Words) -> Page {
        let revisions = self.revisions(words);
        self.tell(words, revisions)
    }

    /// The same after a change to an earlier entry, as far as the later ones still fit.
    pub(crate) fn revise_mended(&mut self, words: &Words) -> Page {
        let misfit = self.judge_at(Stage::Revising).stopped_at().unwrap_or(self.round().entries.len());
        let rest = self.round_mut().entries.split_off(misfit);
        self.may_be_revised = true;
        let mut revisions = self.revisions(words);
        revisions.retain(|revision| *revision != Revision::Passes);
        // The move that no longer fits is judged as it would be if it were typed now.
        if let (Some(Action::Move(seat, tried)), Some(mut referee), false) =
            (rest.first().map(|entry| &entry.action), self.judge().referee, self.record.implied_passes)
        {
            let passes = referee.passes_before(*seat, tried);
            self.round_mut().entries.extend(passes.iter().map(|pass| Entry::supplied_pass(pass.seat)));
        }
        self.round_mut().entries.extend(rest);
        self.may_be_revised = false;
        self.tell(words, revisions)
    }

    fn revisions(&mut self, words: &Words) -> Vec<Revision> {
        let has_entries = self.record.rounds.get(self.index).is_some_and(|round| !round.entries.is_empty());
        let Some(report) = (self.may_be_revised && has_entries).then(|| self.judge()).filter(|it| !it.stopped) else {
            return Vec::new();
        };
        let mut round = self.round().clone();
        let describe = |seat, tried: &_| self.describe_try(words, seat, tried);
        let revisions = round.revise(&report, !self.record.implied_passes, describe);
        *self.round_mut() = round;
        revisions
    }

    fn describe_try(&self, words: &Words, seat: Seat, tried: &Move) -> String {
        let voice = self.voice(words);
        say!(words, "revised-try", name = voice.name(seat), cards = voice.typed(tried))
    }

    fn tell(&self, words: &Words, revisions: Vec<Revision>) -> Page {
        let mut page = Page::default();
        for revision in revisions {
            let (seat, tried, outcome) = match revision {
                Revision::Passes => {
                    page.line(1, Tone::Warning, say!(words, "revised-passes"));
                    continue;
                }
                Revision::OtherRule(seat, tried, rule) => {
                    (seat, tried, say!(words, "revised-rule", rule = rule.to_string()))
                }
                Revision::Noted(seat, tried) => (seat, tried, say!(words, "revised-noted")),
            };
            page.line(1, Tone::Warning, sentences([self.describe_try(words, seat, &tried), outcome]));
        }
        page
    }

    /// The playing order.
    pub(crate) fn seats(&self, words: &Words) -> String {
        let names = words.and(self.voice(words).names.iter().map(|name| words.called(name)));
        say!(words, "recorder-seats", number = self.index + 1, names)
    }

    /// Whether `seating` has made that order differ from the one of the round before.
    pub(crate) fn has_new_seats(&self) -> bool {
        self.round().inherits_seats && self.round().table != self.record.before_round(self.index).1
    }

    pub(crate) fn voice<'a>(&'a self, words: &'a Words) -> Voice<'a> {
        Voice::of_round(words, &self.record, self.round())
    }
}
