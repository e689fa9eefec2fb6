//! Why a file is not a record, and where.

use std::{fmt, ops::Range};

use derive_more::{Display, Error};

use super::{Place, names::NameError};
use crate::{
    cards::NotationError,
    rules::{RulesError, named},
};

/// Text that could not be read as a record.
#[derive(Clone, Debug, PartialEq, Error)]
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
///
/// It displays in a terse form for programmers. What players read is the message `read-KIND`.
#[derive(Clone, Debug, PartialEq, Display, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ReadErrorKind {
    #[display("the file is too large")]
    TooLarge,
    #[display("too many rounds")]
    TooManyRounds,
    #[display("nested too deep")]
    TooDeep,
    /// One round, or the keys around the rounds, with more values than any game could need.
    #[display("too many values in one place")]
    TooManyValues,
    #[display("not text")]
    NotText,
    #[display("mixed encodings")]
    MixedEncodings,
    #[display("format {_0:?} is too new")]
    NewerFormat(String),
    #[display("a second document")]
    SecondDocument,
    /// The backticks around a block copied from a chat or a page.
    #[display("a Markdown code fence")]
    CodeFence,
    #[display("an anchor, an alias or a tag")]
    YamlFeature,
    #[display("a tab in the indentation")]
    Tab,
    /// `-Bob: 8`.
    #[display("no space after the dash")]
    GluedDash,
    #[display("a dash is missing")]
    ForgottenDash,
    #[display("a list item is out of line")]
    MisalignedItem,
    /// `Bruno: -`.
    #[display("a dash stands for a value")]
    DashAsValue,
    #[display("a move outside `moves`")]
    StrayMove,
    /// A line that YAML takes for more of the value above.
    #[display("continues the line above")]
    JoinedLines,
    #[display("a colon in unquoted text")]
    ColonInText,
    #[display("a # in an unquoted name")]
    HashInName,
    #[display("unmatched bracket")]
    UnclosedBracket,
    #[display("unmatched quote")]
    UnclosedQuote,
    #[display("not valid YAML")]
    Syntax,
    #[display("expected {_0:?}")]
    Expected(Shape),
    #[display("{_0:?} has no value")]
    NoValue(String),
    /// A key with no value inside braces, where a comma between cards makes one.
    #[display("{_0:?} has no value")]
    CommaInBraces(String),
    #[display("an empty list item")]
    EmptyItem,
    #[display("there is no key {typed:?}")]
    UnknownKey {
        typed: String,
        nearest: &'static str,
    },
    #[display("{_0:?} does not belong here")]
    MisplacedKey(String),
    #[display("{_0:?} appears twice")]
    DuplicateKey(String),
    #[display("{key} cannot be {typed:?}")]
    BadValue {
        key: &'static str,
        typed: String,
        choices: Vec<&'static str>,
    },
    #[display("there is no rule {typed:?}")]
    UnknownRule {
        typed: String,
        nearest: &'static str,
    },
    #[display("only a move can expect {_0}")]
    RuleOfAMove(&'static str),
    #[display("a table, not a night")]
    TableFile,
    #[display("`players` is missing")]
    NoPlayers,
    Names(NameError),
    #[display("{typed:?} is not at the table")]
    UnknownName {
        typed: String,
        nearest: String,
    },
    #[display("{_0:?} appears twice")]
    NamedTwice(String),
    #[display("{key} leaves out {name:?}")]
    LeftOut {
        key: &'static str,
        name: String,
    },
    #[display("position cannot go with {_0}")]
    BesidePosition(&'static str),
    #[display("more cards left than the deck holds")]
    CountTooHigh,
    #[display("fewer than two players stay")]
    NobodyStays,
    #[display("{_0:?} is not a number of points")]
    BadAdjustment(String),
    #[display("a reason for {_0:?}, whose points are not adjusted")]
    StrayReason(String),
    #[display("a move names no player")]
    NoMover,
    /// A move with no colon, which two players' names could start.
    #[display("could be a move by {_0:?} or by {_1:?}")]
    TwoReadings(String, String),
    Cards(NotationError),
    Rules(RulesError),
}

named! {
    /// What should have stood somewhere.
    pub(crate) enum Shape { Record, Rounds, Round, Moves, Move, Names, Cards, CardsByPlayer, Adjustments, Aliases, Rules, Titles, Text = "plain-text" }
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
