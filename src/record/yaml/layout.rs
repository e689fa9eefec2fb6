//! Where each value and each comment of a text lies, for changing it in place.

use std::ops::Range;

use granit_parser::StructureStyle;

use super::{Document, Mended, Scalar, Token};
use crate::{
    record::error::ReadResult,
    text::{fold, fold_key},
};

pub(in crate::record) struct Layout {
    pub(in crate::record) root: Value,
    /// From each `#` to the end of its line, in order.
    pub(in crate::record) comments: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::record) enum Kind {
    /// Text, nothing at all, or a map whose keys cannot be changed one by one, such as the item of `[Ana: 7]`.
    Whole,
    List,
    Map,
}

pub(in crate::record) struct Value {
    pub(in crate::record) kind: Kind,
    /// Whether it is in brackets or braces.
    pub(in crate::record) is_flow: bool,
    pub(in crate::record) members: Vec<Member>,
    pub(in crate::record) bytes: Range<usize>,
}

/// An item with its dash, or a key with its value.
pub(in crate::record) struct Member {
    pub(in crate::record) key: Option<String>,
    /// The key as it was typed, or the dash. It is empty before an item in brackets.
    pub(in crate::record) head: Range<usize>,
    pub(in crate::record) value: Value,
}

impl Value {
    /// The member with a key, however it is spelt. `Jo Ann` and `Jo-Ann` may be two players, so a closer spelling wins.
    pub(in crate::record) fn position(&self, key: &str) -> Option<usize> {
        [fold, fold_key].into_iter().find_map(|fold| {
            let key = Some(fold(key));
            self.members.iter().position(|member| member.key.as_deref().map(fold) == key)
        })
    }
}

impl Member {
    pub(in crate::record) fn bytes(&self) -> Range<usize> {
        self.head.start..self.value.bytes.end
    }
}

impl Layout {
    pub(in crate::record) fn of(text: &str) -> ReadResult<Self> {
        let source = Mended::new(text)?;
        let mut builder = LayoutBuilder { document: Document::new(&source), text, at: 0, comments: Vec::new() };
        let first = builder.token()?;
        let root = builder.value(first)?;
        builder.token()?;
        builder.advance(text.len(), b"");
        Ok(Self { root, comments: builder.comments })
    }
}

/// Follows the parser through the text. Between two scalars there is only punctuation, space and comments.
struct LayoutBuilder<'a> {
    document: Document<'a>,
    text: &'a str,
    at: usize,
    comments: Vec<Range<usize>>,
}

impl<'a> LayoutBuilder<'a> {
    fn token(&mut self) -> ReadResult<Token<'a>> {
        // The reader has already bounded the size of the text.
        self.document.values = 0;
        self.document.token()
    }

    /// Moves on to `end`, or only past the first of `marks`, and notes the comments on the way.
    fn advance(&mut self, end: usize, marks: &[u8]) {
        while let Some(&byte) = self.text.as_bytes().get(self.at).filter(|_| self.at < end) {
            let start = self.at;
            self.at += 1;
            if byte == b'#' {
                self.at = self.text[start..].find(['\r', '\n']).map_or(self.text.len(), |length| start + length);
                self.comments.push(start..self.at);
            } else if marks.contains(&byte) {
                return;
            }
        }
    }

    /// Moves past the next of `marks`, and says where it is.
    fn skip_past(&mut self, marks: &[u8]) -> Range<usize> {
        self.advance(self.text.len(), marks);
        self.at.saturating_sub(1)..self.at
    }

    fn scalar(&mut self, scalar: &Scalar<'_>) -> Range<usize> {
        let bytes = scalar.place.bytes();
        let typed = self.text.get(bytes.clone()).unwrap_or_default();
        if scalar.plain.is_none() && scalar.text.trim().is_empty() && !typed.starts_with(['"', '\'']) {
            return self.empty_block();
        }
        self.advance(bytes.start, b"");
        self.at = self.at.max(bytes.start + typed.trim_end().len());
        bytes.start..self.at
    }

    /// A block of text with no lines is only its header, which is not where the parser puts it.
    fn empty_block(&mut self) -> Range<usize> {
        let start = self.skip_past(b"|>").start;
        self.at += self.text.bytes().skip(self.at).take_while(|byte| matches!(byte, b'+' | b'-' | b'1'..=b'9')).count();
        start..self.at
    }

    fn value(&mut self, token: Token<'a>) -> ReadResult<Value> {
        let whole = |bytes| Value { kind: Kind::Whole, is_flow: false, members: Vec::new(), bytes };
        let text = self.text;
        let opens = |at: usize, bracket| text.as_bytes().get(at) == Some(&bracket);
        match token {
            Token::Empty(_) | Token::End(_) => Ok(whole(self.at..self.at)),
            Token::Scalar(scalar) => Ok(whole(self.scalar(&scalar))),
            Token::List(place) => self.collection(Kind::List, opens(place.bytes().start, b'[').then_some(*b"[]")),
            Token::Map(place, StructureStyle::Flow) if opens(place.bytes().start, b'{') => {
                self.collection(Kind::Map, Some(*b"{}"))
            }
            Token::Map(_, StructureStyle::Flow) => Ok(whole(self.collection(Kind::Map, None)?.bytes)),
            Token::Map(..) => self.collection(Kind::Map, None),
        }
    }

    fn collection(&mut self, mut kind: Kind, brackets: Option<[u8; 2]>) -> ReadResult<Value> {
        let (is_map, is_flow) = (kind == Kind::Map, brackets.is_some());
        let opening = brackets.map(|[open, _]| self.skip_past(&[open]).start);
        let mut members = Vec::new();
        loop {
            members.push(match self.token()? {
                Token::End(_) => break,
                Token::Scalar(key) if is_map => {
                    let head = self.scalar(&key);
                    if !self.document.lacks_colon(&key) {
                        self.skip_past(b":");
                    } else if is_flow {
                        kind = Kind::Whole;
                    }
                    let token = self.token()?;
                    Member { key: Some(key.text.into_owned()), head, value: self.value(token)? }
                }
                token => {
                    let dash = (!is_flow).then(|| self.skip_past(b"-"));
                    let value = self.value(token)?;
                    Member { key: None, head: dash.unwrap_or(value.bytes.start..value.bytes.start), value }
                }
            });
        }
        let end = brackets.map_or(self.at..self.at, |[_, close]| self.skip_past(&[close])).end;
        let start = opening.or(members.first().map(|first| first.head.start)).unwrap_or(end);
        Ok(Value { kind, is_flow, members, bytes: start..end })
    }
}
