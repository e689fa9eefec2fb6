//! Compiler-style messages, with the line at fault and its cause underlined.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Screen;
use crate::{
    explain::{Diagnostic, UserError, Words, say},
    record::{Notice, Place, ReadError, Severity},
    text::{is_control, sanitize},
};

/// The room that the margin and "= help: " take.
const MARGIN: usize = 16;
/// The most bytes that are underlined, and that are kept on each side of them.
const CONTEXT: usize = 200;

/// The text of a file, and what to call it.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) path: &'a str,
    pub(crate) text: &'a str,
}

impl Screen {
    pub(crate) fn diagnostic(self, words: &Words, source: Source<'_>, notice: &Notice, told: &Diagnostic) -> String {
        let level = if notice.severity == Severity::Warning { Level::WARNING } else { Level::ERROR };
        let title =
            level.with_name(told.level.clone()).primary_title(sanitize(&told.refusal.headline)).id(notice.kind.id());
        let mut marks = vec![(AnnotationKind::Primary, notice.place, told.label.as_str())];
        marks.extend(told.cause.as_ref().map(|(place, label)| (AnnotationKind::Context, *place, label.as_str())));
        let group = Group::with_title(title).element(self.snippet(source, &marks));
        self.finish(words, group, &told.refusal.reason, &told.refusal.help)
    }

    pub(crate) fn unreadable(self, words: &Words, path: &str, error: &ReadError) -> String {
        let explained = words.read_error(error);
        let group = error_title(words, &explained);
        let group = if error.line == 0 {
            group.element(Origin::path(sanitize(path)))
        } else {
            let place = Place { line: error.line, start: error.span.start as u32, end: error.span.end as u32 };
            group.element(
                self.snippet(Source { path, text: &error.source_line }, &[(AnnotationKind::Primary, place, "")]),
            )
        };
        self.finish(words, group, "", &explained.fix)
    }

    pub(crate) fn error(self, words: &Words, explained: &UserError) -> String {
        self.finish(words, error_title(words, explained), "", &explained.fix)
    }

    fn snippet(
        self,
        source: Source<'_>,
        marks: &[(AnnotationKind, Place, &str)],
    ) -> Snippet<'static, annotate_snippets::Annotation<'static>> {
        let text = source.text;
        let clamp = |offset: usize| text.floor_char_boundary(offset);
        let first = marks.iter().map(|(_, place, _)| *place).min_by_key(|place| place.start).unwrap_or_default();
        let marked = |place: &Place| {
            let Range { start, end } = place.bytes();
            clamp(start)..clamp(end.clamp(start, start + CONTEXT))
        };
        let from = marked(&first).start;
        let to = marks.iter().map(|(_, place, _)| marked(place).end).max().unwrap_or(from);
        let (earliest, latest) = (clamp(from.saturating_sub(CONTEXT)), clamp(to + CONTEXT));
        let start = text[earliest..from].rfind('\n').map_or(earliest, |at| earliest + at + 1);
        let end = text[to..latest].find(['\n', '\r']).map_or(latest, |at| to + at);
        let within = |bytes: Range<usize>| bytes.start - start..bytes.end - start;
        let annotations = marks.iter().map(|(kind, place, label)| {
            let room = self.width.map_or(usize::MAX, |width| width.saturating_sub(MARGIN + 12));
            // A label cannot wrap, so one that does not fit is left to the note below.
            let label = Some(sanitize(label)).filter(|label| !label.is_empty() && label.chars().count() <= room);
            kind.span(within(marked(place))).label(label)
        });
        let line = first.line.max(1) as usize;
        Snippet::source(sanitized(&text[start..end]))
            .path(sanitize(source.path))
            .line_start(line)
            .annotations(annotations)
    }

    fn finish(self, words: &Words, group: Group<'_>, note: &str, help: &str) -> String {
        let inner = Self { width: self.width.map(|width| width.saturating_sub(MARGIN)), ..self };
        let footers = [(Level::NOTE, "level-note", note), (Level::HELP, "level-help", help)].into_iter();
        let footers = footers.filter(|(.., text)| !text.is_empty()).map(|(level, name, text)| {
            level.with_name(say!(words, name)).message(inner.wrap(&sanitize(text), "", "").join("\n"))
        });
        let renderer = Renderer::styled().term_width(self.width.unwrap_or(140));
        let drawn = renderer.render(&[group.elements(footers)]) + "\n";
        // The renderer never wraps a headline.
        let (headline, rest) = drawn.split_once('\n').unwrap_or_default();
        format!("{}\n{rest}", self.wrap(headline, "", "  ").join("\n"))
    }
}

fn error_title(words: &Words, explained: &UserError) -> Group<'static> {
    Group::with_title(Level::ERROR.with_name(say!(words, "level-error")).primary_title(sanitize(&explained.cause)))
}

/// Source lines with a `?` for each byte of a control character, so that byte offsets into them still hold.
fn sanitized(lines: &str) -> String {
    let mut shown = String::with_capacity(lines.len());
    for c in lines.chars() {
        match c {
            '\r' => shown.push(' '),
            _ if is_control(c) && !matches!(c, '\n' | '\t') => shown.extend(std::iter::repeat_n('?', c.len_utf8())),
            _ => shown.push(c),
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{explain::Language, record::Record};

    #[test]
    fn only_the_start_of_a_huge_fault_is_laid_out() {
        let error = Record::parse(&format!("players: {}", "[".repeat(50_000))).unwrap_err();
        let shown = Screen::new(Some(1_000_000)).unreadable(&Words::new(Language::English), "deep.yaml", &error);
        assert!(shown.contains("players: [[[") && shown.len() < 2_000, "{} bytes", shown.len());
    }
}
