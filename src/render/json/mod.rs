//! What scripts read. Fields are only ever added, and only `text` depends on the language.

mod bots;
mod nights;
mod rules;
mod scores;
mod teach;

pub(crate) use bots::simulation;
pub(crate) use nights::{checked, notices, replay, unreadable};
pub(crate) use rules::{answer, inference, rules};
pub(crate) use scores::scores;
use serde::Serialize;
pub(crate) use teach::{hint, puzzle, review};

use crate::text::is_control;

/// One line of JSON. Characters that could steer a terminal are escaped too.
pub(crate) fn line(value: &impl Serialize) -> String {
    text(value) + "\n"
}

pub(super) fn text(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).unwrap_or_default();
    if !json.contains(is_control) {
        return json;
    }
    json.chars().map(|c| if is_control(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect()
}
