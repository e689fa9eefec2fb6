//! Telling a long value that a YAML tool has wrapped from two lines that are joined by mistake.

use std::ops::Range;

/// Tools wrap at 80 columns, but do not all count them alike.
const MARGIN: usize = 72;

/// Whether each line of the value at `bytes` ends where its next word would have passed the margin.
pub(super) fn is_at_margin(text: &str, bytes: Range<usize>) -> bool {
    let start = text[..bytes.start].rfind('\n').map_or(0, |line_break| line_break + 1);
    let lines = text[start..bytes.end].lines();
    lines.clone().zip(lines.skip(1)).all(|(line, next)| {
        next.split_whitespace().next().is_some_and(|word| line.chars().count() + 1 + word.chars().count() > MARGIN)
    })
}
