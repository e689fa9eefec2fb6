//! The scenarios that are built into the binary.

use include_dir::{Dir, include_dir};

use super::Record;
use crate::rules::RuleId;

static RULES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios/rules");
static NIGHTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/scenarios/nights");

/// The name and the text of each sample night, in order of name.
pub(crate) fn sample_nights() -> Vec<(&'static str, &'static str)> {
    let mut nights: Vec<_> = NIGHTS
        .files()
        .filter_map(|file| file.path().to_str()?.strip_suffix(".yaml").zip(file.contents_utf8()))
        .collect();
    nights.sort_unstable();
    nights
}

/// A short record that shows a rule kept and broken.
pub(crate) fn rule_example(rule: RuleId) -> Option<Record> {
    let mut record = Record::parse(RULES.get_file(format!("{rule}.yaml"))?.contents_utf8()?).ok()?;
    // The reader sees no file, so there is no line to cite.
    for round in &mut record.rounds {
        round.gifts.iter_mut().for_each(|gift| gift.place.line = 0);
        round.entries.iter_mut().for_each(|entry| entry.place.line = 0);
    }
    Some(record)
}
