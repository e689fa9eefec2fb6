//! Carrying comments from a typed list or map into its rewritten text, each above the key or item that it was about.

use std::ops::Range;

use super::lines::{indentation, line_start};
use crate::record::yaml::Value;

/// Where the member that a comment is about starts in `new`, which is `old` rewritten.
/// A comment is about the line that it ends, or else the next one. There is no answer if `new` has lost that member.
pub(super) fn subject(text: &str, comment: &Range<usize>, old: &Value, new: &Value) -> Option<usize> {
    let line = line_start(text, comment.start);
    let index = old.members.partition_point(|member| member.bytes().end <= line);
    let member = old.members.get(index)?;
    let counterpart = match member.key.as_deref() {
        Some(key) => &new.members[new.position(key)?],
        None => new.members.get(index).or(new.members.last())?,
    };
    let inside =
        (member.head.start < line).then(|| subject(text, comment, &member.value, &counterpart.value)).flatten();
    Some(inside.unwrap_or(counterpart.head.start))
}

/// Some whole lines, with each comment on a line of its own above the line that holds its byte.
pub(super) fn interleaved(lines: &str, mut comments: Vec<(usize, &str)>) -> String {
    comments.sort_by_key(|&(at, _)| at);
    let (mut text, mut copied) = (String::new(), 0);
    for (at, comment) in comments {
        let line = line_start(lines, at);
        text += &format!("{}{:2$}{comment}\n", &lines[copied..line], "", indentation(&lines[line..]));
        copied = line;
    }
    text + &lines[copied..]
}
