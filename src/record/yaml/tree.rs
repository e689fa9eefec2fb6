//! A piece of a YAML file: text, lists and maps, each with its place.

use std::{borrow::Cow, ops::Range};

use crate::{
    record::{
        Place,
        error::{ReadErrorKind, ReadResult, Shape, SpannedError},
        name_list::around_ands,
    },
    text::excerpt,
};

/// Text as it was typed. Nothing is ever taken for a number, a boolean or a null.
#[derive(Clone, Debug)]
pub(in crate::record) struct Scalar<'a> {
    pub(in crate::record) text: Cow<'a, str>,
    pub(in crate::record) place: Place,
    /// What the file holds at `place`, if the text is not in quotes or a block.
    pub(super) plain: Option<&'a str>,
    /// Whether its line breaks are only layout, as when a YAML tool wraps a long value, and not a forgotten dash or comma.
    pub(in crate::record) is_wrapped: bool,
}

#[derive(Debug)]
pub(in crate::record) enum Node<'a> {
    /// Nothing was typed.
    Empty(Place),
    Scalar(Scalar<'a>),
    List(Place, Vec<Node<'a>>),
    Map(Place, Vec<Pair<'a>>),
}

#[derive(Debug)]
pub(in crate::record) struct Pair<'a> {
    pub(in crate::record) key: Scalar<'a>,
    pub(in crate::record) value: Node<'a>,
}

impl<'a> Scalar<'a> {
    /// Some bytes of the text, trimmed. They get their own place where the file spells them as they are.
    pub(in crate::record) fn part(&self, bytes: Range<usize>) -> Self {
        let part = self.text.get(bytes.clone()).unwrap_or_default();
        let start = bytes.start + part.len() - part.trim_start().len();
        let bytes = start..start + part.trim().len();
        match self.plain.filter(|typed| *typed == self.text).and_then(|typed| typed.get(bytes.clone())) {
            Some(typed) => {
                let start = self.place.bytes().start + bytes.start;
                let place = Place::new(self.place.line as usize, start..start + typed.len());
                Self { text: typed.into(), place, plain: Some(typed), is_wrapped: false }
            }
            None => Self { text: part.trim().to_owned().into(), place: self.place, plain: None, is_wrapped: false },
        }
    }

    /// Whether this is unquoted text that goes on over several lines.
    pub(super) fn is_multiline(&self) -> bool {
        self.plain.is_some_and(|typed| typed.bytes().any(|byte| byte == b'\n'))
    }

    /// The lines after the first, which YAML silently joins to unquoted text.
    pub(in crate::record) fn continuations(&self) -> impl Iterator<Item = Self> {
        let typed = self.plain.unwrap_or_default();
        let (first_line, mut start) = (self.place.line as usize, self.place.bytes().start);
        let lines = typed.split_inclusive('\n').enumerate().map(move |(index, line)| {
            let place = Place::new(first_line + index, start..start + line.len());
            start += line.len();
            Self { text: line.into(), place, plain: Some(line), is_wrapped: false }.part(0..line.len())
        });
        lines.skip(1).filter(|line| !line.text.is_empty())
    }

    /// Refuses text that has swallowed the next line, unless it was merely wrapped.
    pub(in crate::record) fn on_one_line(&self) -> ReadResult<&Self> {
        if self.is_wrapped || !self.is_multiline() {
            return Ok(self);
        }
        self.continuations().next().map_or(Ok(self), |line| Err(ReadErrorKind::JoinedLines.at(line.place)))
    }

    /// Refuses a name that is broken over two lines and comes up nowhere else: a comma may be missing there.
    pub(in crate::record) fn check_whole_name(&self, file: &str) -> ReadResult<()> {
        let typed = file.get(self.place.bytes()).unwrap_or_default();
        let is_broken = typed.contains('\n') && !typed.starts_with(['"', '\'']) && !file.contains(&*self.text);
        let unwrapped = || file.split_whitespace().collect::<Vec<_>>().join(" ");
        if is_broken && unwrapped().matches(&*self.text).count() == 1 {
            return Err(
                ReadErrorKind::JoinedLines.at(self.continuations().next().map_or(self.place, |line| line.place))
            );
        }
        Ok(())
    }

    /// As much of the text as a message should quote.
    pub(in crate::record) fn excerpt(&self) -> String {
        excerpt(&self.text)
    }
}

impl<'a> Node<'a> {
    pub(in crate::record) fn place(&self) -> Place {
        match self {
            Self::Scalar(scalar) => scalar.place,
            Self::Empty(place) | Self::List(place, _) | Self::Map(place, _) => *place,
        }
    }

    /// Whether this is nothing, in any of the ways that YAML tools write it. Where a name may stand, `Null` is one.
    pub(in crate::record) fn is_null(&self) -> bool {
        match self {
            Self::Empty(_) => true,
            Self::Scalar(scalar) => {
                scalar.text.is_empty() || matches!(scalar.plain, Some("null" | "Null" | "NULL" | "~"))
            }
            Self::List(..) | Self::Map(..) => false,
        }
    }

    /// The error for finding this node where `shape` was expected.
    pub(in crate::record) fn is_not(&self, shape: Shape) -> SpannedError {
        match self {
            Self::Empty(place) => ReadErrorKind::EmptyItem.at(*place),
            _ => ReadErrorKind::Expected(shape).at(self.place()),
        }
    }

    pub(in crate::record) fn scalar(&self, shape: Shape) -> ReadResult<&Scalar<'a>> {
        match self {
            Self::Scalar(scalar) => Ok(scalar),
            _ => Err(self.is_not(shape)),
        }
    }

    /// Text on one line.
    pub(in crate::record) fn word(&self) -> ReadResult<&Scalar<'a>> {
        self.scalar(Shape::Text)?.on_one_line()
    }

    pub(in crate::record) fn pairs(&self, shape: Shape) -> ReadResult<&[Pair<'a>]> {
        match self {
            Self::Map(_, pairs) => Ok(pairs),
            _ => Err(self.is_not(shape)),
        }
    }

    /// The items of a list, or the parts of a text between its commas.
    pub(in crate::record) fn words(&self, shape: Shape) -> ReadResult<Vec<Scalar<'a>>> {
        if let Self::List(_, items) = self {
            return items.iter().map(|item| item.scalar(shape)?.on_one_line().cloned()).collect();
        }
        let scalar = self.scalar(shape)?;
        let lines = scalar.plain.unwrap_or_default().lines().filter(|line| !line.trim().is_empty());
        let lacks_comma = |line: &str| !scalar.is_wrapped && !line.trim_end().ends_with(',');
        if let Some((_, next)) = lines.zip(scalar.continuations()).find(|(line, _)| lacks_comma(line)) {
            return Err(ReadErrorKind::JoinedLines.at(next.place));
        }
        let mut start = 0;
        let parts = scalar.text.split_terminator(',').take(super::MOST_VALUES).map(|part| {
            let bytes = start..start + part.len();
            start = bytes.end + 1;
            scalar.part(bytes)
        });
        Ok(parts.collect())
    }

    /// A list of names. In `Ana, Bea and Carl`, the last part is split at "and" unless `is_one_name` says otherwise.
    pub(in crate::record) fn names(&self, is_one_name: impl Fn(&str) -> bool) -> ReadResult<Vec<Scalar<'a>>> {
        let mut names = self.words(Shape::Names)?;
        if let Some(last) = names.pop_if(|last| matches!(self, Self::Scalar(_)) && !is_one_name(&last.text)) {
            names.extend(around_ands(&last.text).into_iter().take(super::MOST_VALUES).map(|name| last.part(name)));
        }
        Ok(names)
    }
}

impl<'a> Pair<'a> {
    /// The value, which must have been typed.
    pub(in crate::record) fn filled(&self) -> ReadResult<&Node<'a>> {
        match self.value {
            Node::Empty(_) => Err(ReadErrorKind::NoValue(self.key.excerpt()).at(self.key.place)),
            _ => Ok(&self.value),
        }
    }
}
