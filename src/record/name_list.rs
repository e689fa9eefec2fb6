//! Lists of names as people say them, in a file, a flag or at the prompt.

use std::ops::Range;

use crate::text::is_and;

/// Whether a word is the "and" before the name that comes `next`. Before an initial, `y` is an initial too.
pub(crate) fn joins_names(word: &str, next: &str) -> bool {
    let letters = || next.split_whitespace().next().map_or(0, |name| name.chars().take(2).count());
    is_and(word) && letters() > usize::from(word == "y")
}

/// The bytes of each name in the end of a list, such as "Zoé et Hugo".
pub(super) fn around_ands(text: &str) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut at) = (Vec::new(), 0, 0);
    for word in text.split_inclusive(char::is_whitespace) {
        if joins_names(word.trim(), &text[at + word.len()..]) {
            parts.extend(Some(start..at).filter(|part| !text[part.clone()].trim().is_empty()));
            start = at + word.len();
        }
        at += word.len();
    }
    parts.push(start..text.len());
    parts
}

/// The names of "Ana, Jean Paul and Carl".
pub(crate) fn listed_names(text: &str) -> Vec<&str> {
    let mut names: Vec<_> = text.split(',').collect();
    let last = names.pop().unwrap_or_default();
    names.extend(around_ands(last).into_iter().map(|part| &last[part]));
    names.into_iter().map(str::trim).collect()
}

/// The same, where a list with no comma has a name in each word.
pub(crate) fn typed_names(text: &str) -> Vec<&str> {
    let names = listed_names(text);
    if text.contains(',') { names } else { names.into_iter().flat_map(str::split_whitespace).collect() }
}
