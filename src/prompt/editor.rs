//! A record being edited, with its verdicts and its undo history.

use super::{Draft, Flow, Reply, Storage, undo::without_last_entry};
use crate::{
    explain::{Page, Story, Tone, Words, say, sentences},
    game::{MatchResult, Referee},
    record::{NoticeKind, Part, Record, RoundReport, Severity, Stage},
};

/// The record is the whole state: the reports are derived from it, and the patches undo and redo its changes.
pub(crate) struct RecordEditor {
    record: Record,
    reports: Vec<RoundReport>,
    done: Vec<Patch>,
    undone: Vec<Patch>,
    /// Whether the text has changed since it was last saved.
    pub(crate) is_dirty: bool,
}

/// Replaces `length` bytes at `at` with `text`. `entry` is what was typed, for `undo` and `redo` to quote.
struct Patch {
    at: usize,
    length: usize,
    text: String,
    entry: String,
}

impl RecordEditor {
    pub(crate) fn new(record: Record) -> Self {
        let reports = record.replay().live().collect();
        Self { record, reports, done: Vec::new(), undone: Vec::new(), is_dirty: false }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn reports(&self) -> &[RoundReport] {
        &self.reports
    }

    /// How many changes have been made and not undone.
    pub(crate) fn edits(&self) -> usize {
        self.done.len()
    }

    /// The story of the latest round.
    pub(crate) fn story<'a>(&'a self, words: &'a Words) -> Option<Story<'a>> {
        self.story_of(words, self.reports.len().checked_sub(1)?)
    }

    pub(crate) fn story_of<'a>(&'a self, words: &'a Words, index: usize) -> Option<Story<'a>> {
        self.reports.get(index).map(|report| Story::new(words, &self.record, report))
    }

    /// The referee at the end of the latest round.
    pub(crate) fn referee(&self) -> Option<&Referee> {
        self.reports.last()?.referee.as_ref()
    }

    /// How the match ended, if it has.
    pub(crate) fn match_result(&self) -> Option<&MatchResult> {
        self.reports.iter().find_map(|report| report.match_result.as_ref())
    }

    /// Whether the next play, gift or hand would start a round.
    pub(crate) fn is_between_rounds(&self) -> bool {
        self.reports.last().is_none_or(RoundReport::has_ended)
    }

    /// The round that the next play goes into.
    pub(crate) fn open_round(&self) -> Draft {
        self.round(self.reports.len().wrapping_sub(usize::from(!self.is_between_rounds())))
    }

    /// The last round, even if it has ended, or else a first one.
    pub(crate) fn last_round(&self) -> Draft {
        self.round(self.reports.len().saturating_sub(1))
    }

    /// A round of the night, or a new one after the last.
    pub(crate) fn round(&self, index: usize) -> Draft {
        let mut record = self.record.clone();
        if index >= self.reports.len() {
            record.rounds.push(record.next_round());
        }
        self.draft(record, index.min(self.reports.len()))
    }

    /// A round of a changed copy of the night. Of the rounds before it, only the night's last may have changed.
    pub(crate) fn draft(&self, record: Record, index: usize) -> Draft {
        // The last round was judged as one that may go on.
        let judged = index.min(self.reports.len().saturating_sub(1));
        let mut replay = record.replay_after(&self.reports[..judged]).live();
        replay.by_ref().take(index - judged).for_each(drop);
        let context = replay.context(&record.rounds[index].table);
        let mut problems = self.reports.get(index).into_iter().flat_map(|report| report.notices(Severity::Problem));
        let may_be_revised =
            problems.all(|it| !matches!(it.part, Part::Moment(_)) || matches!(it.kind, NoticeKind::Finding(_)));
        Draft { record, index, context, may_be_revised }
    }

    /// The last round's report, if `check` would count it as over although an uneven deal may have left a card.
    pub(crate) fn presumed_end(&self) -> Option<RoundReport> {
        (!self.is_between_rounds()).then(|| self.open_round().judge_at(Stage::Closed)).filter(RoundReport::has_ended)
    }

    /// Whether the last round has ended, or is presumed to have.
    pub(crate) fn may_be_between_rounds(&self) -> bool {
        self.is_between_rounds() || self.presumed_end().is_some()
    }

    /// The round that a deal, a gift or a change of rules or seats applies to. After a presumed end, that is the next.
    pub(crate) fn round_to_set_up(&self) -> Draft {
        self.round(self.reports.len() - usize::from(!self.may_be_between_rounds()))
    }

    /// Replaces the record with `wanted`. `entry` is what `undo` will say that it takes back.
    pub(crate) fn commit(&mut self, words: &Words, wanted: &Record, entry: &str) -> Result<(), Reply> {
        let patch = self.splice(words, wanted, entry)?;
        self.done.push(patch);
        self.undone.clear();
        Ok(())
    }

    fn splice(&mut self, words: &Words, wanted: &Record, entry: &str) -> Result<Patch, Reply> {
        let spliced = self.record.spliced(wanted).map_err(|_| Reply::refuse(say!(words, "recorder-unwritable")))?;
        Ok(self.replace(spliced, entry.to_owned()))
    }

    /// Saves any change, or says that it is not saved and why.
    pub(crate) fn save(&mut self, words: &Words, storage: &mut dyn Storage) -> Result<(), Page> {
        if self.is_dirty
            && let Err(error) = storage.save(&self.record.text)
        {
            return Err(Page::of(1, Tone::Bad, sentences([say!(words, "recorder-not-saved"), error.paragraph()])));
        }
        self.is_dirty = false;
        Ok(())
    }

    /// Quits and prints the record, so that a night that could not be saved is not lost.
    pub(crate) fn abandon(&self, words: &Words) -> Reply {
        Reply { flow: Flow::Abandon(self.record.text.clone()), ..Reply::refuse(say!(words, "recorder-abandoned")) }
    }

    /// Takes back the last entry, typed since the start or else found in the file, and says what it was.
    pub(crate) fn undo(&mut self, words: &Words) -> Result<Page, Reply> {
        let mut page = Page::default();
        let patch = match self.done.pop() {
            Some(patch) => self.apply(patch),
            None => match without_last_entry(words, &self.record) {
                Some((earlier, entry)) => Some(self.splice(words, &self.revised(words, earlier, &mut page), &entry)?),
                None => None,
            },
        };
        let patch = patch.ok_or_else(|| Reply::refuse(say!(words, "recorder-nothing-to-undo")))?;
        let text = say!(words, "recorder-undone", entry = &patch.entry);
        self.undone.push(patch);
        page.0.splice(0..0, Page::saying(text).0);
        Ok(page)
    }

    /// Revises the last round of a record that has lost an entry, and adds what changed to `page`.
    fn revised(&self, words: &Words, record: Record, page: &mut Page) -> Record {
        let Some(last) = record.rounds.len().checked_sub(1) else { return record };
        let mut draft = self.draft(record, last);
        page.append(draft.revise(words));
        draft.record
    }

    pub(crate) fn redo(&mut self, words: &Words) -> Result<Page, Reply> {
        let patch = self.undone.pop().and_then(|patch| self.apply(patch));
        let patch = patch.ok_or_else(|| Reply::refuse(say!(words, "recorder-nothing-to-redo")))?;
        let text = say!(words, "recorder-redone", entry = &patch.entry);
        self.done.push(patch);
        Ok(Page::saying(text))
    }

    fn apply(&mut self, patch: Patch) -> Option<Patch> {
        let text = &self.record.text;
        let patched = [text.get(..patch.at)?, &patch.text, text.get(patch.at + patch.length..)?].concat();
        Some(self.replace(self.record.reread(&patched).ok()?, patch.entry))
    }

    /// Returns the patch that undoes this. Only the rounds from the first difference on are judged again.
    fn replace(&mut self, record: Record, entry: String) -> Patch {
        let (old, new) = (&self.record.text, &record.text);
        let at = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(one, other)| one == other).count());
        let ends = old[at..].chars().rev().zip(new[at..].chars().rev());
        let shared_end: usize = ends.take_while(|(one, other)| one == other).map(|(c, _)| c.len_utf8()).sum();
        let back =
            Patch { at, length: new.len() - shared_end - at, text: old[at..old.len() - shared_end].to_owned(), entry };
        let same_start = (record.rules, &record.table) == (self.record.rules, &self.record.table);
        let untouched = record.rounds.partition_point(|round| same_start && round.place.bytes().start < at);
        self.reports.truncate(untouched.saturating_sub(1));
        let later: Vec<_> = record.replay_after(&self.reports).live().collect();
        self.reports.extend(later);
        (self.record, self.is_dirty) = (record, true);
        back
    }
}
