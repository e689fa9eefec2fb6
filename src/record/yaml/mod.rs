//! YAML as people type it, handed over a piece at a time so that a long file is never held as one tree.
//!
//! This is the only module that knows the parser.

mod decode;
mod layout;
mod mend;
mod syntax;
mod tree;
mod wrap;

use std::{borrow::Cow, mem};

pub(crate) use decode::LARGEST_FILE;
pub(super) use decode::decode;
use granit_parser::{Event, Marker, Parser, ScalarStyle, ScanError, Span, StrInput, StructureStyle};
pub(super) use layout::{Kind, Layout, Member, Value};
pub(super) use mend::Mended;
pub(super) use syntax::has_numbered_name;
pub(super) use tree::{Node, Pair, Scalar};

use super::{
    Place,
    error::{ReadErrorKind, ReadResult, Shape, SpannedError},
    keys::holds_free_text,
};

pub(crate) const DEEPEST_NESTING: usize = 16;
pub(crate) const MOST_ROUNDS: usize = 100_000;
/// The most values in one tree. A real round has a few hundred.
const MOST_VALUES: usize = 1_000_000;

enum Token<'a> {
    Empty(Place),
    Scalar(Scalar<'a>),
    List(Place),
    Map(Place, StructureStyle),
    /// The end of a list, a map or the file.
    End(Place),
}

/// A file that holds one map, read from key to key.
pub(super) struct Document<'a> {
    source: &'a Mended<'a>,
    parser: Parser<'a, StrInput<'a>>,
    depth: usize,
    values: usize,
    has_begun: bool,
}

impl<'a> Document<'a> {
    fn new(source: &'a Mended<'a>) -> Self {
        Self { source, parser: Parser::new_from_str(&source.text), depth: 0, values: 0, has_begun: false }
    }

    pub(super) fn open(source: &'a Mended<'a>, shape: Shape) -> ReadResult<Self> {
        let mut document = Self::new(source);
        match document.token()? {
            Token::Map(..) | Token::Empty(_) | Token::End(_) => Ok(document),
            token => Err(document.node(token)?.is_not(shape)),
        }
    }

    /// The next key of the file. Its value must be taken before the key after it.
    pub(super) fn key(&mut self) -> ReadResult<Option<Scalar<'a>>> {
        let key = self.inner_key()?;
        if key.is_none() {
            // Reading on past the end of the map is what refuses a second document.
            self.token()?;
        }
        Ok(key)
    }

    pub(super) fn value(&mut self, key: &Scalar<'_>) -> ReadResult<Node<'a>> {
        match self.token()? {
            // Only the reader, which knows the players, can tell a dash in a sentence from the dash of a move.
            Token::Scalar(text) if text.is_multiline() && holds_free_text(&key.text) => Ok(Node::Scalar(text)),
            token => self.node(token),
        }
    }

    /// Takes the list of rounds, and hands over each one as soon as it is complete.
    pub(super) fn items(&mut self, shape: Shape, mut take: impl FnMut(Node<'a>)) -> ReadResult<()> {
        match self.token()? {
            Token::List(_) => {}
            token => {
                let node = self.node(token)?;
                return if node.is_null() { Ok(()) } else { Err(node.is_not(shape)) };
            }
        }
        let (values, mut taken) = (self.values, 0);
        while let Some(item) = self.item()? {
            taken += 1;
            if taken > MOST_ROUNDS {
                return Err(ReadErrorKind::TooManyRounds.at(item.place()));
            }
            take(item);
            self.values = values;
        }
        Ok(())
    }

    fn item(&mut self) -> ReadResult<Option<Node<'a>>> {
        match self.token()? {
            Token::End(_) => Ok(None),
            token => self.node(token).map(Some),
        }
    }

    fn inner_key(&mut self) -> ReadResult<Option<Scalar<'a>>> {
        match self.token()? {
            Token::End(_) => Ok(None),
            Token::Scalar(key) => {
                self.refuse_swallowed_item(&key)?;
                key.on_one_line()?;
                Ok(Some(key))
            }
            Token::Empty(place) => Err(ReadErrorKind::Syntax.at(place)),
            token => Err(self.node(token)?.is_not(Shape::Text)),
        }
    }

    fn node(&mut self, token: Token<'a>) -> ReadResult<Node<'a>> {
        match token {
            Token::Empty(place) | Token::End(place) => Ok(Node::Empty(place)),
            Token::Scalar(scalar) => self.refuse_swallowed_item(&scalar).map(|()| Node::Scalar(scalar)),
            Token::List(place) => {
                let mut items = Vec::new();
                while let Some(item) = self.item()? {
                    items.push(item);
                }
                Ok(Node::List(place, items))
            }
            Token::Map(place, style) => {
                let mut pairs = Vec::with_capacity(1);
                while let Some(key) = self.inner_key()? {
                    pairs.push(match self.value(&key)? {
                        Node::Empty(_) if style == StructureStyle::Flow && self.lacks_colon(&key) => {
                            split_in_braces(&key)?
                        }
                        // A value in braces ends only at a comma or a brace, on whichever line.
                        Node::Scalar(text) if style == StructureStyle::Flow => {
                            Pair { key, value: Node::Scalar(Scalar { is_wrapped: text.is_multiline(), ..text }) }
                        }
                        value => Pair { key, value },
                    });
                }
                Ok(Node::Map(pairs.first().map_or(place, |pair| pair.key.place), pairs))
            }
        }
    }

    /// Refuses an over-indented `- Bruno: 8`, which YAML would take for more of the text on the line above.
    fn refuse_swallowed_item(&self, scalar: &Scalar<'_>) -> ReadResult<()> {
        match scalar.is_multiline().then(|| scalar.continuations().find(|line| line.text.starts_with('-'))).flatten() {
            Some(item) => {
                Err(syntax::unless_left_open(self.source.original, ReadErrorKind::MisalignedItem.at(item.place)))
            }
            None => Ok(()),
        }
    }

    fn lacks_colon(&self, key: &Scalar<'_>) -> bool {
        !self.source.original.get(key.place.bytes().end..).is_some_and(|after| after.trim_start().starts_with(':'))
    }

    fn token(&mut self) -> ReadResult<Token<'a>> {
        loop {
            // Events are large, so they are borrowed and not moved.
            let mut next = self.parser.next_event();
            let (event, span) = match &mut next {
                Some(Ok(parsed)) => parsed,
                Some(Err(error)) => return Err(self.syntax_error(error)),
                None => return Ok(Token::End(Place::default())),
            };
            let place = self.place(span);
            if event.is_alias() || event.anchor_id().is_some() || event.tag().is_some() {
                return Err(ReadErrorKind::YamlFeature.at(self.marked_line(place)));
            }
            let token = match event {
                Event::Scalar { value, style, .. } => self.scalar(mem::take(value), *style, place),
                Event::SequenceStart { .. } => self.descend(place).map(|()| Token::List(place))?,
                Event::MappingStart { style, .. } => self.descend(place).map(|()| Token::Map(place, *style))?,
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    self.depth = self.depth.saturating_sub(1);
                    return Ok(Token::End(place));
                }
                Event::DocumentStart { .. } if self.has_begun => return Err(ReadErrorKind::SecondDocument.at(place)),
                _ => continue,
            };
            self.has_begun = true;
            self.values += 1;
            return if self.values > MOST_VALUES { Err(ReadErrorKind::TooManyValues.at(place)) } else { Ok(token) };
        }
    }

    fn descend(&mut self, place: Place) -> ReadResult<()> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING { Err(ReadErrorKind::TooDeep.at(place)) } else { Ok(()) }
    }

    fn scalar(&self, text: Cow<'a, str>, style: ScalarStyle, place: Place) -> Token<'a> {
        let typed = self.source.original.get(place.bytes()).unwrap_or_default();
        let plain = matches!(style, ScalarStyle::Plain { .. }).then_some(typed);
        // The parser spells a missing value `~`.
        if plain.is_some() && (text.is_empty() || text == "~" && typed != "~") {
            return Token::Empty(place);
        }
        let scalar = Scalar { text, place, plain, is_wrapped: false };
        if scalar.is_multiline() {
            return Token::Scalar(Scalar {
                is_wrapped: wrap::is_at_margin(self.source.original, place.bytes()),
                ..scalar
            });
        }
        let is_padded = scalar.text.starts_with(char::is_whitespace) || scalar.text.ends_with(char::is_whitespace);
        Token::Scalar(if is_padded { scalar.part(0..scalar.text.len()) } else { scalar })
    }

    fn offset(&self, marker: Marker) -> usize {
        self.source.origin(marker.byte_offset().unwrap_or_default())
    }

    fn place(&self, span: &Span) -> Place {
        Place::new(span.start.line(), self.offset(span.start)..self.offset(span.end))
    }

    /// The anchor, alias or tag of the value at `place`. The parser points past it, maybe to a later line.
    fn marked_line(&self, place: Place) -> Place {
        let text = self.source.original;
        let start = text.floor_char_boundary(place.bytes().start);
        let is_alias = text[start..].starts_with('*');
        let mark = text[..start].rfind(['&', '!']).filter(|_| !is_alias).unwrap_or(start);
        let line = (place.line as usize).saturating_sub(text[mark..start].matches('\n').count());
        Place::new(line, mark..text[mark..].find(char::is_whitespace).map_or(text.len(), |length| mark + length))
    }

    fn syntax_error(&self, error: &ScanError) -> SpannedError {
        syntax::diagnose(error.kind(), self.source.original, self.offset(*error.marker()))
    }
}

/// Reads `{Bruno:2 A}`, which YAML takes for a key with no value, as it does the `A` of `{Bruno: 2,A}`.
fn split_in_braces<'a>(key: &Scalar<'a>) -> ReadResult<Pair<'a>> {
    let colon =
        key.plain.and(key.text.find(':')).ok_or_else(|| ReadErrorKind::CommaInBraces(key.excerpt()).at(key.place))?;
    Ok(Pair { key: key.part(0..colon), value: Node::Scalar(key.part(colon + 1..key.text.len())) })
}
