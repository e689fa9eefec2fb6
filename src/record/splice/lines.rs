//! The lines around a byte of some text.

pub(super) fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |line_break| line_break + 1)
}

pub(super) fn next_line(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length + 1)
}

/// What stands before a byte on its line.
pub(super) fn before(text: &str, at: usize) -> &str {
    &text[line_start(text, at)..at]
}

pub(super) fn column(text: &str, at: usize) -> usize {
    before(text, at).chars().count()
}

pub(super) fn indentation(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).count()
}

/// Whether a line holds more than space or a comment.
pub(super) fn has_content(line: &str) -> bool {
    line.trim_start().starts_with(|c| c != '#')
}

/// The end of the comment lines, from the line at `start`, that belong with what was written at `column`.
pub(super) fn after_comments(text: &str, start: usize, column: usize) -> usize {
    let lines = text[start..].split_inclusive('\n');
    // A comment that is level with the next thing written is about that thing.
    let next = lines.clone().find(|line| has_content(line)).map(indentation);
    let (mut at, mut end) = (start, start);
    for line in lines.take_while(|line| !has_content(line)) {
        at += line.len();
        if line.trim().is_empty() {
            continue;
        }
        if indentation(line) < column || next.is_some_and(|next| indentation(line) <= next) {
            break;
        }
        end = at;
    }
    end
}

/// The line break that a text uses.
pub(super) fn line_break(text: &str) -> &'static str {
    if text[..next_line(text, 0)].ends_with("\r\n") { "\r\n" } else { "\n" }
}
