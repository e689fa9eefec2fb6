//! From the parser's error to the typing mistake that probably caused it.

use std::ops::Range;

use granit_parser::ErrorKind;

use super::mend::without_comment;
use crate::record::{
    Place,
    error::{ReadErrorKind, SpannedError, line_around},
    keys::is_key,
};

/// `at` is the byte of `text` that the parser points at.
pub(super) fn diagnose(kind: &ErrorKind, text: &str, at: usize) -> SpannedError {
    // An error at the end of the file is shown on its last line of text.
    let line = line_around(text, at.min(text.trim_end().len()));
    match likely_cause(kind, &text[line.clone()]).at(whole_line(text, line)) {
        error
            if matches!(
                *error.cause,
                ReadErrorKind::Tab | ReadErrorKind::TooDeep | ReadErrorKind::YamlFeature | ReadErrorKind::UnclosedQuote
            ) =>
        {
            error
        }
        error => unless_left_open(text, error),
    }
}

/// The parser notices an unclosed bracket only on some later line. This moves such an error back to the bracket.
pub(super) fn unless_left_open(text: &str, error: SpannedError) -> SpannedError {
    let Some(line) = left_open(text, line_around(text, error.place.bytes().start)) else { return error };
    let cause =
        if has_numbered_name(&text[line.clone()]) { ReadErrorKind::HashInName } else { ReadErrorKind::UnclosedBracket };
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

fn likely_cause(kind: &ErrorKind, line: &str) -> ReadErrorKind {
    use ErrorKind::*;
    match kind {
        _ if line.starts_with("```") => ReadErrorKind::CodeFence,
        RecursionLimitExceeded => ReadErrorKind::TooDeep,
        TabNotAllowed | TabInBlockIndentation | TabAtBlockScalarStart | TabInIndentation | TabInPlainScalar => {
            ReadErrorKind::Tab
        }
        UnknownAnchor | MissingAnchorOrAliasName | UndeclaredTagHandle | InvalidTagTerminator | MissingTagUri => {
            ReadErrorKind::YamlFeature
        }
        UnclosedQuotedScalar
        | InvalidQuotedScalarIndent
        | DocumentIndicatorInQuotedScalar
        | InvalidTrailingSingleQuotedScalar
        | InvalidTrailingDoubleQuotedScalar => ReadErrorKind::UnclosedQuote,
        _ if has_numbered_name(line) => ReadErrorKind::HashInName,
        UnclosedFlowCollection { .. }
        | MismatchedFlowCollectionEnd { .. }
        | MisplacedFlowCollectionEnd
        | UnexpectedEofFlowSequence
        | UnexpectedEofFlowMapping
        | UnexpectedEofImplicitFlowMapping
        | ExpectedFlowMappingSeparator
        | ExpectedFlowSequenceSeparator
        | BlockEntryInFlowCollection
        | InvalidFlowScalarIndent => ReadErrorKind::UnclosedBracket,
        MappingValueNotAllowed
        | InvalidColonPlacement
        | InvalidSimpleKey
        | SimpleKeyExpected
        | InvalidIndentation
        | ExpectedBlockMappingKey
        | ExpectedBlockSequenceEntry
        | BlockSequenceEntryNotAllowed => indentation_error(line),
        _ => ReadErrorKind::Syntax,
    }
}

fn indentation_error(line: &str) -> ReadErrorKind {
    let content = without_comment(line).trim();
    let key = content.split(':').next().unwrap_or_default();
    let colons = content.matches(": ").count() + usize::from(content.ends_with(':'));
    if colons > 1 && !content.contains('{') {
        ReadErrorKind::ColonInText
    } else if content.contains(": -") {
        ReadErrorKind::DashAsValue
    } else if content.starts_with('-') {
        ReadErrorKind::MisalignedItem
    } else if content.is_empty() || is_key(key) || !line.starts_with(' ') {
        ReadErrorKind::Syntax
    } else {
        ReadErrorKind::ForgottenDash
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
