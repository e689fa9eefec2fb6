//! Turning what people type into the YAML that they mean, without losing where it was typed.
//!
//! Only the start of a line is mended: its indentation, its dashes and the colon after its key.
//! Values, and the lines that continue them, are left as they are.

use std::{borrow::Cow, ops::Range};

use crate::{
    record::{
        Place,
        error::{ReadErrorKind, ReadResult},
        keys::{MoveKey, holds_free_text, holds_names, is_key},
    },
    rules::Named,
};

/// A file's text, ready for the parser.
pub(in crate::record) struct Mended<'a> {
    pub(in crate::record) original: &'a str,
    pub(super) text: Cow<'a, str>,
    /// Each edit, in order: its bytes in `text`, and where what it replaced ends in `original`.
    shifts: Vec<(Range<u32>, u32)>,
}

impl<'a> Mended<'a> {
    pub(in crate::record) fn new(original: &'a str) -> ReadResult<Self> {
        let mut mender = Mender::default();
        let mut start = 0;
        for (number, line) in (1..).zip(original.split_inclusive('\n')) {
            let typed = line.trim_end_matches(['\r', '\n']);
            mender.line(typed, start).map_err(|cause| cause.at(Place::new(number, start..start + typed.len())))?;
            start += line.len();
        }
        Ok(Self::edited(original, mender.edits))
    }

    fn edited(original: &'a str, mut edits: Vec<Edit>) -> Self {
        if edits.is_empty() {
            return Self { original, text: original.into(), shifts: Vec::new() };
        }
        edits.sort_by_key(|(replaced, _)| replaced.start);
        let mut text = String::with_capacity(original.len() + edits.len());
        let mut shifts = Vec::with_capacity(edits.len());
        let mut copied = 0;
        for (replaced, replacement) in edits {
            text.push_str(original.get(copied..replaced.start).unwrap_or_default());
            let start = text.len() as u32;
            text.push_str(replacement);
            shifts.push((start..text.len() as u32, replaced.end as u32));
            copied = replaced.end;
        }
        text.push_str(&original[copied..]);
        Self { original, text: text.into(), shifts }
    }

    /// The offset in `original` of a byte of `text`.
    pub(super) fn origin(&self, at: usize) -> usize {
        let edits_before = self.shifts.partition_point(|(edit, _)| (edit.start as usize) < at);
        match self.shifts[..edits_before].last() {
            Some((edit, end)) => *end as usize + at.saturating_sub(edit.end as usize),
            None => at,
        }
    }
}

/// Some bytes of the original text, and what replaces them.
type Edit = (Range<usize>, &'static str);

#[derive(Default)]
struct Mender {
    edits: Vec<Edit>,
    /// Lines indented past this column continue a value.
    value_column: Option<usize>,
    /// The column and the end of the line before, if it was a list item with no key.
    bare_item: Option<(usize, usize)>,
    /// Whether the last key starts a list of names, where `- Jo:)` is a name and not a move.
    in_names: bool,
}

impl Mender {
    fn line(&mut self, line: &str, start: usize) -> Result<(), ReadErrorKind> {
        let offset = |rest: &str| start + line.len() - rest.len();
        let mut rest = line.trim_start();
        let indentation = &line[..line.len() - rest.len()];
        let mut column = indentation.chars().count();
        let is_blank = rest.is_empty() || rest.starts_with('#');

        // YAML lets `expect:` or `note:` follow `- Alice 7 7` only if that is a key too, so it gets a colon.
        if !is_blank
            && let Some((item_column, end)) = self.bare_item.take()
            && item_column == column
            && rest.split_once(':').is_some_and(|(key, _)| MoveKey::from_id(key).is_some())
        {
            self.edits.push((end..end, ":"));
            self.value_column = None;
        }
        let spaces = indentation.bytes().take_while(|&byte| byte == b' ').count();
        if self.value_column.is_some_and(|column| spaces > column) {
            return Ok(());
        }
        if !is_blank && indentation[spaces..].contains('\t') {
            return Err(ReadErrorKind::Tab);
        }
        self.normalize_spaces(&indentation[spaces..], start + spaces);
        if is_blank {
            return Ok(());
        }

        let mut dash_column = None;
        while let Some(after) = rest.strip_prefix('-').filter(|after| !after.starts_with("--")) {
            rest = after.trim_start();
            let gap = &after[..after.len() - rest.len()];
            if gap.is_empty() && !rest.is_empty() {
                return Err(ReadErrorKind::GluedDash);
            }
            self.normalize_spaces(gap, offset(after));
            dash_column = Some(column);
            column += 1 + gap.chars().count();
        }
        self.content(rest, offset(rest), column, dash_column);
        Ok(())
    }

    /// Mends what follows the indentation and the dashes.
    fn content(&mut self, typed: &str, start: usize, column: usize, dash_column: Option<usize>) {
        let quoted = quoted_length(typed);
        let content = &typed[..quoted + without_comment(&typed[quoted..]).len()];
        let is_in_a_name = |&colon: &usize| {
            self.in_names && dash_column.is_some() && content[colon + 1..].starts_with(|c: char| !c.is_whitespace())
        };
        let Some(colon) = colon(content, quoted).filter(|colon| !is_in_a_name(colon) || is_key(&content[..*colon]))
        else {
            let end = start + content.trim_end().len();
            let is_empty = end == start || content.starts_with("---");
            self.value_column = (!is_empty).then(|| dash_column.unwrap_or(column));
            if dash_column.is_some() && !is_empty {
                self.bare_item = Some((column, end));
                // To YAML a lone question mark starts a key.
                if content.trim_end() == "?" {
                    self.edits.push((start..end, "'?'"));
                }
            }
            return;
        };
        let (key, after) = (content[..colon].trim_end(), &content[colon + 1..]);
        let value = after.trim_start();
        self.normalize_spaces(&content[key.len()..colon], start + key.len());
        let after_colon = start + colon + 1;
        match after.len() - value.len() {
            0 if !value.is_empty() => self.edits.push((after_colon..after_colon, " ")),
            gap => self.normalize_spaces(&after[..gap], after_colon),
        }
        self.value_column = (!value.is_empty() || holds_free_text(key)).then_some(column);
        self.in_names = value.is_empty() && holds_names(key);
    }

    /// Replaces tabs and non-breaking spaces with plain ones.
    fn normalize_spaces(&mut self, gap: &str, start: usize) {
        let odd = gap.char_indices().filter(|&(_, c)| c != ' ');
        self.edits.extend(odd.map(|(at, c)| (start + at..start + at + c.len_utf8(), " ")));
    }
}

/// The length of the quoted text that starts `text`, if any.
fn quoted_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().peekable();
    let Some((_, quote @ (b'"' | b'\''))) = bytes.next() else { return 0 };
    while let Some((at, byte)) = bytes.next() {
        if quote == b'"' && byte == b'\\' {
            bytes.next();
        } else if byte == quote && bytes.next_if(|&(_, next)| quote == b'\'' && next == quote).is_none() {
            return at + 1;
        }
    }
    text.len()
}

pub(super) fn without_comment(text: &str) -> &str {
    let bytes = text.as_bytes();
    let starts_comment = |&at: &usize| bytes[at] == b'#' && (at == 0 || matches!(bytes[at - 1], b' ' | b'\t'));
    &text[..(0..bytes.len()).find(starts_comment).unwrap_or(bytes.len())]
}

/// The colon that ends a line's key: the one that YAML would choose, or else the first.
fn colon(content: &str, quoted: usize) -> Option<usize> {
    if content.starts_with(['[', '{']) {
        return None;
    }
    let bytes = content.as_bytes();
    let mut colons = (quoted..bytes.len()).filter(|&at| bytes[at] == b':');
    colons.clone().find(|at| matches!(bytes.get(at + 1), None | Some(b' '))).or_else(|| colons.next())
}
