//! Writing a changed record into the text that it was read from, so that comments, spelling and layout stay.
//!
//! What has changed is written cleanly twice, as it was and as it should be, and the difference is carried over to
//! the text. Nothing is trusted until it reads back as the wanted night.

mod comments;
mod draft;
mod lines;
mod patch;
mod piece;
mod same;
#[cfg(test)]
mod tests;

use std::ops::Range;

use draft::{Draft, Path};
use lines::{after_comments, before, has_content, indentation, line_break, line_start, next_line};
use same::Comparison;

use super::{Record, RoundKey, RoundRecord, TableFile, TopKey, error::SpannedError, write};
use crate::rules::Named;

/// No file would read as the wanted record: it breaks the format, as an order that leaves someone out does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpliceError;

impl From<SpannedError> for SpliceError {
    fn from(_: SpannedError) -> Self {
        Self
    }
}

type SpliceResult<T> = Result<T, SpliceError>;

/// How much is written anew around a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Scope {
    Value,
    Round,
    File,
}

impl Record {
    /// This record, with its text edited as little as possible so that it reads as `wanted`.
    /// The text and the places of `wanted` are ignored.
    pub(crate) fn spliced(&self, wanted: &Self) -> Result<Self, SpliceError> {
        let read = |scope| Splice { old: self, wanted }.read(scope).ok();
        [Scope::Value, Scope::Round, Scope::File].into_iter().find_map(read).ok_or(SpliceError)
    }
}

impl TableFile {
    /// The text that it was read from, edited so that it reads as the table is now.
    pub(crate) fn spliced(&self) -> Result<String, SpliceError> {
        let read = |text: &str| Self::read(text.into()).ok().flatten().map(|table| table.to_yaml());
        let Some(was) = read(&self.text) else { return Ok(self.to_yaml()) };
        let (was, now) = (Draft::clean(was)?, Draft::clean(self.to_yaml())?);
        let mut draft = Draft::new(&self.text, line_break(&self.text))?;
        let rewritten = draft.comments_carried_to(&now);
        let edited = draft.patch_keys(&[], &was.pieces(), &now.pieces()).map(|()| draft.text().to_owned());
        edited.into_iter().chain([rewritten]).find(|text| read(text).as_deref() == Some(now.text())).ok_or(SpliceError)
    }
}

#[derive(Clone, Copy)]
struct Splice<'a> {
    old: &'a Record,
    wanted: &'a Record,
}

impl Splice<'_> {
    fn read(self, scope: Scope) -> SpliceResult<Record> {
        let text = if scope == Scope::File { self.rewritten()? } else { self.edited(scope)? };
        self.old.reread(&text).ok().filter(|read| Comparison(read, self.wanted).same_night()).ok_or(SpliceError)
    }

    /// A clean file, with the comments of the old one.
    fn rewritten(self) -> SpliceResult<String> {
        let clean = Draft::clean(self.wanted.to_yaml())?;
        Ok(Draft::new(&self.old.text, line_break(&self.old.text))?.comments_carried_to(&clean))
    }

    fn edited(self, scope: Scope) -> SpliceResult<String> {
        let Self { old, wanted } = self;
        let (text, comparison) = (&old.text, Comparison(old, wanted));
        let shared = old.rounds.len().min(wanted.rounds.len());
        let first_changed = (0..shared).find(|&index| !comparison.same_round(index));

        // Most changes are at the end of the night, and then only its last rounds need to be parsed.
        if let Some(first) = first_changed.or(shared.checked_sub(1))
            && comparison.same_top()
            && let Some(bytes) = rounds_from(text, &old.rounds[first])
        {
            let mut draft = Draft::new(&text[bytes.clone()], line_break(text))?;
            self.edit_rounds(&mut draft, &[], first, scope)?;
            return Ok([&text[..bytes.start], draft.text(), &text[bytes.end..]].concat());
        }

        let mut draft = Draft::new(text, line_break(text))?;
        let [was, now] =
            [old, wanted].map(|record| Draft::clean(Record { rounds: Vec::new(), ..record.clone() }.to_yaml()));
        draft.patch_keys(&[], &was?.pieces(), &now?.pieces())?;
        match draft.find(&[], Some(TopKey::Rounds.id()))? {
            Some(rounds) if shared > 0 => self.edit_rounds(&mut draft, &[rounds], 0, scope)?,
            _ if old.rounds.len() == wanted.rounds.len() => {}
            rounds => {
                let clean = Draft::clean(wanted.to_yaml())?;
                match rounds {
                    Some(rounds) => draft.replace(&[], rounds, clean.last_piece()?)?,
                    None => draft.insert(&[], draft.value(&[])?.members.len(), clean.last_piece()?)?,
                }
            }
        }
        Ok(draft.text().to_owned())
    }

    /// The list at `path` starts with the round `first`, which both records have.
    fn edit_rounds(self, draft: &mut Draft, path: Path<'_>, first: usize, scope: Scope) -> SpliceResult<()> {
        let Self { old, wanted } = self;
        for index in first..wanted.rounds.len() {
            let [was, now] = [old, wanted].map(|record| record.round_yaml(index, write::STEP));
            let at = index - first;
            // Earlier rounds changed its rules or players, and its own text may still name the old ones.
            let may_be_stale = || scope == Scope::Round && !Comparison(old, wanted).same_round(index);
            if was == now && !(may_be_stale() && sets_table(draft, &[path, &[at]].concat())?) {
                continue;
            }
            let now = Draft::clean(now)?;
            if index >= old.rounds.len() {
                draft.insert(path, at, now.last_piece()?)?;
            } else if scope == Scope::Value {
                draft.patch(path, at, Draft::clean(was)?.last_piece()?, now.last_piece()?)?;
            } else {
                draft.replace(path, at, now.last_piece()?)?;
            }
        }
        if old.rounds.len() > wanted.rounds.len() {
            draft.remove(path, wanted.rounds.len() - first..old.rounds.len() - first)?;
        }
        Ok(())
    }
}

/// Whether a round names its own rules or players.
fn sets_table(draft: &Draft, round: Path<'_>) -> SpliceResult<bool> {
    let find = |key: RoundKey| draft.find(round, Some(key.id()));
    Ok(find(RoundKey::Rules)?.or(find(RoundKey::Players)?).is_some())
}

/// The lines of a round and of those after it, if its first key is beside its dash.
fn rounds_from(text: &str, round: &RoundRecord) -> Option<Range<usize>> {
    let key = Some(round.place.bytes().start).filter(|&key| text.is_char_boundary(key))?;
    let opening = Some(before(text, key)).filter(|opening| opening.trim_start().starts_with('-'))?;
    let is_inside = |line: &&str| {
        let is_item = line.trim_start().starts_with('-');
        !has_content(line) || indentation(line) + usize::from(is_item) > indentation(opening)
    };
    let below = next_line(text, key);
    let lines: Vec<_> = text[below..].split_inclusive('\n').take_while(is_inside).collect();
    let length: usize = lines.into_iter().rev().skip_while(|line| !has_content(line)).map(str::len).sum();
    Some(line_start(text, key)..after_comments(text, below + length, indentation(opening)))
}
