//! Why a file is not a record, and where.

use std::{fmt, ops::Range};

use super::{Place, names::NameError};
use crate::{
    cards::NotationError,
    rules::{RulesError, named},
};

/// Text that could not be read as a record.
#[derive(Clone, Debug, PartialEq)]
pub struct ReadError {
    /// Counted from 1, or 0 where no one line is at fault.
    pub(crate) line: u32,
    pub(crate) source_line: String,
    /// The bytes of `source_line` that are at fault.
    pub(crate) span: Range<usize>,
    pub(crate) cause: Box<ReadErrorKind>,
}

impl ReadError {
    /// The line at fault, counted from 1, if there is one.
    pub fn line(&self) -> Option<usize> {
        (self.line > 0).then_some(self.line as usize)
    }
}

impl From<ReadErrorKind> for ReadError {
    fn from(cause: ReadErrorKind) -> Self {
        cause.at(Place::default()).within("")
    }
}

/// What is wrong with a file. Typed text is already cut to a length that a message can quote.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReadErrorKind {
    TooLarge,
    TooManyRounds,
    TooDeep,
    /// One round, or the keys around the rounds, with more values than any game could need.
    TooManyValues,
    NotText,
    MixedEncodings,
    NewerFormat(String),
    SecondDocument,
    /// The backticks around a block copied from a chat or a page.
    CodeFence,
    /// An anchor, an alias or a tag.
    YamlFeature,
    Tab,
    /// `-Bob: 8`.
    GluedDash,
    ForgottenDash,
    /// A list item that is not under the one before.
    MisalignedItem,
    /// `Bruno: -`.
    DashAsValue,
    /// A move where a round should be.
    StrayMove,
    /// A line that YAML takes for more of the value above.
    JoinedLines,
    ColonInText,
    HashInName,
    UnclosedBracket,
    UnclosedQuote,
    Syntax,
    Expected(Shape),
    NoValue(String),
    /// A key with no value inside braces, where a comma between cards makes one.
    CommaInBraces(String),
    EmptyItem,
    UnknownKey {
        typed: String,
        nearest: &'static str,
    },
    /// A known key, at a level that does not take it.
    MisplacedKey(String),
    DuplicateKey(String),
    BadValue {
        key: &'static str,
        typed: String,
        choices: Vec<&'static str>,
    },
    UnknownRule {
        typed: String,
        nearest: &'static str,
    },
    /// A move's rule id, expected of a round.
    RuleOfAMove(&'static str),
    NoPlayers,
    Names(NameError),
    UnknownName {
        typed: String,
        nearest: String,
    },
    NamedTwice(String),
    LeftOut {
        key: &'static str,
        name: String,
    },
    /// `position` beside this key.
    BesidePosition(&'static str),
    /// An item of `moves` that names nobody.
    NoMover,
    /// A move with no colon, which two players' names could start.
    TwoReadings(String, String),
    Cards(NotationError),
    Rules(RulesError),
}

named! {
    /// What should have stood somewhere.
    pub(crate) enum Shape { Record, Rounds, Round, Moves, Move, Names, Cards, CardsByPlayer, Rules, Titles, PlainText }
}

impl ReadErrorKind {
    pub(super) fn at(self, place: Place) -> SpannedError {
        SpannedError { place, cause: Box::new(self) }
    }
}

/// A [`ReadError`] that has not yet looked up its line.
#[derive(Clone, Debug)]
pub(super) struct SpannedError {
    pub(super) place: Place,
    pub(super) cause: Box<ReadErrorKind>,
}

pub(super) type ReadResult<T> = Result<T, SpannedError>;

impl SpannedError {
    pub(super) fn within(self, text: &str) -> ReadError {
        let Self { place, cause } = self;
        if place.line == 0 {
            return ReadError { line: 0, source_line: String::new(), span: 0..0, cause };
        }
        let start = text.floor_char_boundary(place.bytes().start);
        let line = line_around(text, start);
        let inside = |at: usize| text.floor_char_boundary(at).clamp(line.start, line.end) - line.start;
        let span = inside(start)..inside(place.bytes().end.max(start));
        ReadError { line: place.line, source_line: text[line].to_owned(), span, cause }
    }
}

/// The line that holds a byte, without its line break.
pub(super) fn line_around(text: &str, at: usize) -> Range<usize> {
    let at = text.floor_char_boundary(at);
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    start..text[start..].find(['\r', '\n']).map_or(text.len(), |length| start + length)
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

/// A terse form for programmers. What players read is in `explain`.
impl fmt::Display for ReadErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the file is too large"),
            Self::TooManyRounds => write!(f, "too many rounds"),
            Self::TooDeep => write!(f, "nested too deep"),
            Self::TooManyValues => write!(f, "too many values in one place"),
            Self::NotText => write!(f, "not text"),
            Self::MixedEncodings => write!(f, "mixed encodings"),
            Self::NewerFormat(format) => write!(f, "format {format:?} is too new"),
            Self::SecondDocument => write!(f, "a second document"),
            Self::CodeFence => write!(f, "a Markdown code fence"),
            Self::YamlFeature => write!(f, "an anchor, an alias or a tag"),
            Self::Tab => write!(f, "a tab in the indentation"),
            Self::GluedDash => write!(f, "no space after the dash"),
            Self::ForgottenDash => write!(f, "a dash is missing"),
            Self::DashAsValue => write!(f, "a dash stands for a value"),
            Self::MisalignedItem => write!(f, "a list item is out of line"),
            Self::StrayMove => write!(f, "a move outside `moves`"),
            Self::JoinedLines => write!(f, "continues the line above"),
            Self::ColonInText => write!(f, "a colon in unquoted text"),
            Self::HashInName => write!(f, "a # in an unquoted name"),
            Self::UnclosedBracket => write!(f, "unmatched bracket"),
            Self::UnclosedQuote => write!(f, "unmatched quote"),
            Self::Syntax => write!(f, "not valid YAML"),
            Self::Expected(shape) => write!(f, "expected {shape:?}"),
            Self::NoValue(key) | Self::CommaInBraces(key) => write!(f, "{key:?} has no value"),
            Self::EmptyItem => write!(f, "an empty list item"),
            Self::UnknownKey { typed, .. } => write!(f, "there is no key {typed:?}"),
            Self::MisplacedKey(key) => write!(f, "{key:?} does not belong here"),
            Self::DuplicateKey(key) | Self::NamedTwice(key) => write!(f, "{key:?} appears twice"),
            Self::BadValue { key, typed, .. } => write!(f, "{key} cannot be {typed:?}"),
            Self::UnknownRule { typed, .. } => write!(f, "there is no rule {typed:?}"),
            Self::RuleOfAMove(rule) => write!(f, "only a move can expect {rule}"),
            Self::NoPlayers => write!(f, "`players` is missing"),
            Self::Names(fault) => fault.fmt(f),
            Self::UnknownName { typed, .. } => write!(f, "{typed:?} is not at the table"),
            Self::LeftOut { key, name } => write!(f, "{key} leaves out {name:?}"),
            Self::BesidePosition(key) => write!(f, "position cannot go with {key}"),
            Self::NoMover => write!(f, "a move names no player"),
            Self::TwoReadings(one, other) => write!(f, "could be a move by {one:?} or by {other:?}"),
            Self::Cards(error) => error.fmt(f),
            Self::Rules(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for ReadError {}
