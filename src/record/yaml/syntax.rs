//! From the parser's complaint to the slip that someone probably made.

use std::ops::Range;

use granit_parser::ErrorKind;

use super::mend::without_comment;
use crate::record::{
    Place,
    error::{Cause, Flaw, line_around},
    keys::is_key,
};

/// `at` is the byte of `text` that the parser points at.
pub(super) fn diagnose(kind: &ErrorKind, text: &str, at: usize) -> Flaw {
    // A complaint about the end of the file is about its last line of text.
    let line = line_around(text, at.min(text.trim_end().len()));
    match slip(kind, &text[line.clone()]).at(whole_line(text, line)) {
        flaw if matches!(*flaw.cause, Cause::Tab | Cause::TooDeep | Cause::YamlFeature | Cause::UnclosedQuote) => flaw,
        flaw => unless_left_open(text, flaw),
    }
}

/// A bracket that was never closed only shows as a flaw of some later line.
pub(super) fn unless_left_open(text: &str, flaw: Flaw) -> Flaw {
    let Some(line) = left_open(text, line_around(text, flaw.place.bytes().start)) else { return flaw };
    let cause = if has_numbered_name(&text[line.clone()]) { Cause::HashInName } else { Cause::UnclosedBracket };
    cause.at(whole_line(text, line))
}

fn whole_line(text: &str, line: Range<usize>) -> Place {
    let number = text[..line.start].matches('\n').count() + 1;
    Place::new(number, line.start + indentation(&text[line.clone()])..line.end)
}

/// The line, before this one, whose value opens a bracket that should have been closed by now.
fn left_open(text: &str, line: Range<usize>) -> Option<Range<usize>> {
    let depth = indentation(&text[line.clone()]);
    let mut start = line.start;
    for earlier in text[..line.start].split_inclusive('\n').rev() {
        start -= earlier.len();
        let content = without_comment(earlier);
        if let Some(bracket) = content.rfind(['[', '{', ']', '}']) {
            let (before, rest) = content.split_at(bracket);
            let opens_value = rest.starts_with(['[', '{']) && before.trim_end().ends_with([':', '-']);
            return (opens_value && indentation(earlier) >= depth).then(|| line_around(text, start));
        }
    }
    None
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn slip(kind: &ErrorKind, line: &str) -> Cause {
    use ErrorKind::*;
    match kind {
        _ if line.starts_with("```") => Cause::CodeFence,
        RecursionLimitExceeded => Cause::TooDeep,
        TabNotAllowed | TabInBlockIndentation | TabAtBlockScalarStart | TabInIndentation | TabInPlainScalar => {
            Cause::Tab
        }
        UnknownAnchor | MissingAnchorOrAliasName | UndeclaredTagHandle | InvalidTagTerminator | MissingTagUri => {
            Cause::YamlFeature
        }
        UnclosedQuotedScalar
        | InvalidQuotedScalarIndent
        | DocumentIndicatorInQuotedScalar
        | InvalidTrailingSingleQuotedScalar
        | InvalidTrailingDoubleQuotedScalar => Cause::UnclosedQuote,
        _ if has_numbered_name(line) => Cause::HashInName,
        UnclosedFlowCollection { .. }
        | MismatchedFlowCollectionEnd { .. }
        | MisplacedFlowCollectionEnd
        | UnexpectedEofFlowSequence
        | UnexpectedEofFlowMapping
        | UnexpectedEofImplicitFlowMapping
        | ExpectedFlowMappingSeparator
        | ExpectedFlowSequenceSeparator
        | BlockEntryInFlowCollection
        | InvalidFlowScalarIndent => Cause::UnclosedBracket,
        MappingValueNotAllowed
        | InvalidColonPlacement
        | InvalidSimpleKey
        | SimpleKeyExpected
        | InvalidIndentation
        | ExpectedBlockMappingKey
        | ExpectedBlockSequenceEntry
        | BlockSequenceEntryNotAllowed => layout_slip(line),
        _ => Cause::Syntax,
    }
}

fn layout_slip(line: &str) -> Cause {
    let content = without_comment(line).trim();
    let key = content.split(':').next().unwrap_or_default();
    let colons = content.matches(": ").count() + usize::from(content.ends_with(':'));
    if colons > 1 && !content.contains('{') {
        Cause::ColonInText
    } else if content.contains(": -") {
        Cause::DashAsValue
    } else if content.starts_with('-') {
        Cause::MisalignedItem
    } else if content.is_empty() || is_key(key) || !line.starts_with(' ') {
        Cause::Syntax
    } else {
        Cause::ForgottenDash
    }
}

/// Whether what YAML takes for a comment looks like the end of a name such as `Ana #2`.
pub(in crate::record) fn has_numbered_name(line: &str) -> bool {
    let content = without_comment(line);
    let after_number = line[content.len()..].strip_prefix('#').and_then(|comment| {
        let rest = comment.trim_start_matches(|c: char| c.is_ascii_digit());
        (rest.len() < comment.len()).then(|| rest.trim())
    });
    content.trim_end().ends_with(char::is_alphabetic)
        && after_number.is_some_and(|rest| rest.is_empty() || rest.starts_with([',', ':', ']']))
}
