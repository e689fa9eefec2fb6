//! A point in a recorded night, which moves forward and back.

use crate::{
    game::Referee,
    record::{Context, Record, RoundReport},
    season::NightScores,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StepSize {
    Move,
    Trick,
    Round,
}

pub(super) struct Cursor<'a> {
    record: &'a Record,
    /// How each round starts, so that any of them can be judged alone.
    contexts: Vec<Context>,
    scores: NightScores,
    /// The whole of the round that the cursor is in.
    pub(super) report: RoundReport,
    /// How many of its moments are behind the cursor.
    pub(super) position: usize,
}

impl<'a> Cursor<'a> {
    /// At the start of a round, if the record has it.
    pub(super) fn new(record: &'a Record, round: usize) -> Option<Self> {
        let (mut contexts, mut scores, mut first) = (Vec::new(), NightScores::start(record), None);
        let mut replay = record.replay();
        for written in &record.rounds {
            contexts.push(replay.context(&written.table));
            let report = replay.judge(written);
            if report.index == round {
                first = Some(report.clone());
            }
            scores.add(report);
        }
        Some(Self { record, contexts, scores, report: first?, position: 0 })
    }

    /// Goes to the start of a round, and returns whether there is one.
    pub(super) fn open(&mut self, round: usize) -> bool {
        let Some((written, context)) = self.record.rounds.get(round).zip(self.contexts.get(round)) else {
            return false;
        };
        (self.report, self.position) = (written.judge_in(context), 0);
        true
    }

    pub(super) fn ends_round(&self) -> bool {
        self.position == self.report.moments.len()
    }

    /// Returns whether it moved. In the last round, a step of one round goes to the end of the record.
    pub(super) fn forward(&mut self, size: StepSize) -> bool {
        if (self.ends_round() || size == StepSize::Round) && self.open(self.report.index + 1) {
            return true;
        }
        let (from, end) = (self.position, self.report.moments.len());
        self.position = match size {
            StepSize::Move => end.min(from + 1),
            StepSize::Trick => self.report.tricks().iter().map(|trick| trick.end).find(|&to| to > from).unwrap_or(end),
            StepSize::Round => end,
        };
        self.position > from
    }

    /// Returns whether it moved. From within a trick or a round, it goes to the start of that one.
    pub(super) fn back(&mut self, size: StepSize) -> bool {
        if self.position == 0 {
            if !self.report.index.checked_sub(1).is_some_and(|earlier| self.open(earlier)) {
                return false;
            }
            self.position = self.report.moments.len();
            if size == StepSize::Move {
                return true;
            }
        }
        self.position = match size {
            StepSize::Move => self.position - 1,
            StepSize::Trick => {
                self.report.tricks().iter().map(|trick| trick.start).rfind(|&to| to < self.position).unwrap_or(0)
            }
            StepSize::Round => 0,
        };
        true
    }

    /// The referee here, knowing nothing of what comes later. There is none after a bad deal.
    pub(super) fn referee(&self) -> Option<Referee> {
        let (behind, ahead) = self.report.moments.split_at_checked(self.position)?;
        let after = |entries| self.record.rounds.get(self.report.index)?.retrace(&self.report, entries, |_| {});
        let Some(last) = behind.last() else { return after(0) };
        // An implied pass shares its entry with the play after it, whose cards must not be revealed yet.
        let ends_entry = ahead.first().is_none_or(|next| next.entry != last.entry);
        let mut referee = after(last.entry + usize::from(ends_entry))?;
        referee.round = *last.after();
        Some(referee)
    }

    /// The results of the rounds that are behind the cursor.
    pub(super) fn scores(&self) -> NightScores {
        let mut scores = self.scores.clone();
        scores.rounds.truncate(self.report.index + usize::from(self.ends_round()));
        scores
    }
}
