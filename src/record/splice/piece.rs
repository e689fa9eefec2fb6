//! A key or an item of YAML that we wrote ourselves, ready to be set into someone else's.

use super::lines::column;
use crate::record::yaml::{Kind, Member, Value};

#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    /// The clean text that `member` points into.
    pub(super) text: &'a str,
    pub(super) member: &'a Member,
}

impl<'a> Piece<'a> {
    pub(super) fn all(text: &'a str, value: &'a Value) -> Vec<Self> {
        value.members.iter().map(|member| Self { text, member }).collect()
    }

    pub(super) fn parts(self) -> Vec<Self> {
        Self::all(self.text, &self.member.value)
    }

    pub(super) fn key(self) -> Option<&'a str> {
        self.member.key.as_deref()
    }

    pub(super) fn as_str(self) -> &'a str {
        &self.text[self.member.bytes()]
    }

    /// Whether it is a list or a map with a line for each of its parts.
    pub(super) fn is_block(self) -> bool {
        self.member.value.kind != Kind::Whole && !self.member.value.is_flow
    }

    /// The rest of the first line after the key or the dash, and the whole lines below it, moved to a column.
    pub(super) fn tail(self, to: usize) -> (&'a str, String) {
        let from = column(self.text, self.member.head.start);
        let mut lines = self.text[self.member.head.end..self.member.value.bytes.end].split('\n');
        let first = lines.next().unwrap_or_default();
        (first, lines.map(|line| format!("{:to$}{}\n", "", line.get(from..).unwrap_or(line))).collect())
    }

    /// Which of its lines holds a byte of the clean text, counted from 0.
    pub(super) fn line_of(self, at: usize) -> usize {
        self.text[self.member.head.start..at].matches('\n').count()
    }

    /// Whole lines, starting at a column.
    pub(super) fn lines(self, to: usize) -> String {
        let (first, others) = self.tail(to);
        format!("{:to$}{}{first}\n{others}", "", &self.text[self.member.head.clone()])
    }

    /// As it is written between brackets or braces.
    pub(super) fn flow(self) -> String {
        let value = &self.member.value;
        let inside = || self.parts().into_iter().map(Self::flow).collect::<Vec<_>>().join(", ");
        let value = match value.kind {
            Kind::List => format!("[{}]", inside()),
            Kind::Map => format!("{{{}}}", inside()),
            Kind::Whole => self.text[value.bytes.clone()].to_owned(),
        };
        if self.key().is_some() { format!("{}: {value}", &self.text[self.member.head.clone()]) } else { value }
    }
}
