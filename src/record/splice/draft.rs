//! YAML text and its layout, changed one key or item at a time. No change can drop a comment.

use std::ops::Range;

use super::{
    SpliceError, SpliceResult,
    comments::{interleaved, subject},
    lines::{after_comments, before, column, indentation, line_start, next_line},
    piece::Piece,
};
use crate::record::yaml::{Layout, Member, Value};

/// The way to a list or a map: the position of a member at each level.
pub(super) type Path<'a> = &'a [usize];

/// Some bytes, and what takes their place.
type Edit = (Range<usize>, String);

pub(super) struct Draft {
    /// Always whole lines.
    text: String,
    layout: Layout,
    line_break: &'static str,
}

impl Draft {
    pub(super) fn new(text: &str, line_break: &'static str) -> SpliceResult<Self> {
        let text = if text.ends_with('\n') { text.to_owned() } else { format!("{text}{line_break}") };
        Ok(Self { layout: Layout::of(&text)?, text, line_break })
    }

    /// Text that we wrote ourselves, to take pieces from.
    pub(super) fn clean(text: String) -> SpliceResult<Self> {
        Ok(Self { layout: Layout::of(&text)?, text, line_break: "\n" })
    }

    pub(super) fn pieces(&self) -> Vec<Piece<'_>> {
        Piece::all(&self.text, &self.layout.root)
    }

    pub(super) fn last_piece(&self) -> SpliceResult<Piece<'_>> {
        self.pieces().pop().ok_or(SpliceError)
    }

    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn value(&self, path: Path<'_>) -> SpliceResult<&Value> {
        let value = path.iter().try_fold(&self.layout.root, |value, &index| Some(&value.members.get(index)?.value));
        value.ok_or(SpliceError)
    }

    fn member(&self, path: Path<'_>, index: usize) -> SpliceResult<(&Value, &Member)> {
        let parent = self.value(path)?;
        Ok((parent, parent.members.get(index).ok_or(SpliceError)?))
    }

    /// Adds a member so that it comes at `index`. There must be one already, to line it up with.
    pub(super) fn insert(&mut self, path: Path<'_>, index: usize, piece: Piece<'_>) -> SpliceResult<()> {
        let (parent, neighbour) = self.member(path, index.saturating_sub(1))?;
        let Range { start, end } = neighbour.bytes();
        let column = column(&self.text, start);
        let (at, new) = match (parent.is_flow, index) {
            (true, 0) => (start, format!("{}, ", piece.flow())),
            (true, _) => (end, format!(", {}", piece.flow())),
            (false, 0) => (start, format!("{}{:column$}", piece.lines(column).trim_start(), "")),
            (false, _) => (after_comments(&self.text, next_line(&self.text, end), column), piece.lines(column)),
        };
        self.apply(vec![(at..at, new)])
    }

    /// Gives a member another value. A key keeps its spelling, and each comment stays with what it is about.
    pub(super) fn replace(&mut self, path: Path<'_>, index: usize, piece: Piece<'_>) -> SpliceResult<()> {
        let (parent, member) = self.member(path, index)?;
        let bytes = member.bytes();
        if parent.is_flow {
            return self.apply(vec![self.hoist_comments(bytes.clone()), (bytes, piece.flow())]);
        }
        // A comment that ends the last line is about that line, which may be written elsewhere now.
        let is_one_line = line_start(&self.text, bytes.end) <= bytes.start;
        let below = next_line(&self.text, bytes.end);
        let end = if is_one_line { bytes.end } else { self.text[..below].trim_end_matches(['\r', '\n']).len() };

        let (first, others) = piece.tail(column(&self.text, bytes.start));
        let line_ends: Vec<_> = others.match_indices('\n').map(|(line_break, _)| line_break).collect();
        let (mut above, mut inside) = (Vec::new(), Vec::new());
        for comment in self.comments_in(bytes.start..end) {
            let subject = subject(&self.text, comment, &member.value, &piece.member.value);
            match subject.and_then(|at| line_ends.get(piece.line_of(at).checked_sub(1)?)) {
                Some(&at) => inside.push((at, &self.text[comment.clone()])),
                None => above.push(comment),
            }
        }
        let (value, others) = (member.head.end..end, interleaved(&others, inside));
        self.apply(vec![self.lines_above(bytes.start, above), (value, first.to_owned()), (below..below, others)])
    }

    /// A clean text of the whole file, with this one's comments in it.
    pub(super) fn comments_carried_to(&self, clean: &Self) -> String {
        let (old, root, clean) = (&self.layout.root, &clean.layout.root, &clean.text);
        let place = |comment: &Range<usize>| {
            let fallback = if comment.start < old.bytes.end { 0 } else { clean.len() };
            let subject = (comment.start > old.bytes.start).then(|| subject(&self.text, comment, old, root)).flatten();
            (subject.unwrap_or(fallback), &self.text[comment.clone()])
        };
        interleaved(clean, self.layout.comments.iter().map(place).collect()).replace('\n', self.line_break)
    }

    /// Takes some members out. At least one must stay.
    pub(super) fn remove(&mut self, path: Path<'_>, members: Range<usize>) -> SpliceResult<()> {
        let (parent, first) = self.member(path, members.start)?;
        let (_, last) = self.member(path, members.end.saturating_sub(1))?;
        let (start, end) = (first.head.start, last.bytes().end);
        let bytes = if !parent.is_flow && before(&self.text, start).trim().is_empty() {
            // Deeper comments are moved too, or a block of text above could swallow them.
            let deeper = column(&self.text, start) + 1;
            line_start(&self.text, start)..after_comments(&self.text, next_line(&self.text, end), deeper)
        } else if let Some(previous) = parent.members[..members.start].last() {
            previous.bytes().end..end
        } else {
            start..self.member(path, members.end)?.1.head.start
        };
        self.apply(vec![self.hoist_comments(bytes.clone()), (bytes, String::new())])
    }

    /// The comments among some bytes, as lines of their own above them.
    fn hoist_comments(&self, bytes: Range<usize>) -> Edit {
        self.lines_above(bytes.start, self.comments_in(bytes))
    }

    fn comments_in(&self, bytes: Range<usize>) -> impl Iterator<Item = &Range<usize>> {
        self.layout.comments.iter().filter(move |comment| bytes.contains(&comment.start))
    }

    fn lines_above<'c>(&self, at: usize, comments: impl IntoIterator<Item = &'c Range<usize>>) -> Edit {
        let line = line_start(&self.text, at);
        let indent = indentation(&self.text[line..]);
        let lines = comments.into_iter().map(|comment| format!("{:indent$}{}\n", "", &self.text[comment.clone()]));
        (line..line, lines.collect())
    }

    /// The edits are in order, and do not overlap.
    fn apply(&mut self, edits: Vec<Edit>) -> SpliceResult<()> {
        let mut text = self.text.clone();
        for (bytes, new) in edits.into_iter().rev() {
            text.get(bytes.clone()).ok_or(SpliceError)?;
            text.replace_range(bytes, &new.replace('\n', self.line_break));
        }
        let edited = Self::new(&text, self.line_break)?;
        let [mut had, mut has] = [&*self, &edited].map(|draft| draft.comments().collect::<Vec<_>>());
        had.sort_unstable();
        has.sort_unstable();
        if had != has {
            return Err(SpliceError);
        }
        *self = edited;
        Ok(())
    }

    fn comments(&self) -> impl Iterator<Item = &str> {
        self.layout.comments.iter().map(|comment| &self.text[comment.clone()])
    }
}
