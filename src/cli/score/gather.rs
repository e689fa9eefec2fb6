//! Which nights count: each once, and only those between the dates.

use std::{
    mem,
    path::{Path, PathBuf},
};

use super::{
    Score,
    duplicates::{Duplicates, Similarity, is_conflicted},
};
use crate::{
    cli::{CliResult, Console, Status, files},
    explain::{UserError, Words, say, user_error},
    record::Record,
    season::{NightScores, Period, dates},
};

/// Where a night stands towards `--from` and `--to`.
enum Pick {
    In(Box<NightScores>),
    Out,
    Unsure(String),
}

/// The nights that count.
pub(super) struct Gathered {
    pub(super) nights: Vec<NightScores>,
    pub(super) first: Option<Record>,
    pub(super) has_read_any: bool,
    pub(super) status: Status,
}

impl Score {
    fn period(&self, words: &Words) -> Result<Period, UserError> {
        let span = |typed: &str| {
            dates::span(typed).map_err(|days| match words.unclear_date(typed, &days) {
                unread if days.is_empty() => unread.with_fix(say!(words, "date-span-fix")),
                ambiguous => ambiguous,
            })
        };
        let from = self.from.as_deref().map(span).transpose()?.map(|days| *days.start());
        let to = self.to.as_deref().map(span).transpose()?.map(|days| *days.end());
        match from.zip(to) {
            Some((from, to)) if from > to => Err(user_error!(words, "date-backwards")),
            _ => Ok(Period { from, to }),
        }
    }

    pub(super) fn gather(&self, console: &mut Console, is_a_table: bool) -> CliResult<Gathered> {
        let (overrides, period) = (self.rules.overrides(&console.words)?, self.period(&console.words)?);
        let here = [PathBuf::from(".")];
        let mut found = files::records_in(&console.words, if self.paths.is_empty() { &here } else { &self.paths });
        // A table with no night yet is no mistake.
        found.retain(|(path, error)| !(is_a_table && error.is_some() && files::holds_rules(path)));
        let mut all = Gathered { nights: Vec::new(), first: None, has_read_any: false, status: Status::Success };
        let mut duplicates = Duplicates::default();
        let digest = |path: &Path, record: &Record| {
            let file =
                path.strip_prefix(".").ok().filter(|_| self.paths.is_empty()).unwrap_or(path).display().to_string();
            match period.holds(&NightScores::days(record, &file)) {
                Some(true) => Pick::In(Box::new(NightScores::of(record, file))),
                Some(false) => Pick::Out,
                None => Pick::Unsure(file),
            }
        };
        files::each_record(console, found, &overrides, digest, |console, path, read| {
            all.has_read_any |= read.is_ok();
            match read {
                Ok((Pick::In(night), record)) => {
                    add_night(console, &mut all.nights, *night, duplicates.insert(path, &record));
                    all.first.get_or_insert(record);
                }
                Ok((Pick::Out, _)) => {}
                Ok((Pick::Unsure(file), record)) => all.status = all.status.max(leave_out(console, &file, &record)),
                Err(error) => all.status = all.status.max(console.report(&error)),
            }
        });
        for NightScores { file, problems, .. } in &all.nights {
            if all.nights.len() > 1 && is_conflicted(file.as_ref()) {
                console.remark(say!(console.words, "season-conflict", file));
            }
            if *problems > 0 {
                all.status = all.status.max(Status::RuleBroken);
                console.remark(say!(console.words, "score-problems", file, count = problems));
            }
        }
        Ok(all)
    }
}

/// Adds a night unless it is a duplicate, and warns of any file that is or may be one.
fn add_night(console: &mut Console, nights: &mut Vec<NightScores>, mut night: NightScores, similarity: Similarity) {
    match similarity {
        Similarity::SameFile => console.remark(say!(console.words, "season-same-file", file = night.file)),
        Similarity::CopyOf(index) => {
            // The copy is the one with the longer name, whichever came first.
            if night.file.len() < nights[index].file.len() {
                mem::swap(&mut nights[index], &mut night);
            }
            console.remark(say!(console.words, "season-copy", copy = night.file, file = &nights[index].file));
        }
        Similarity::SameResultsAs(index) => {
            console.remark(say!(console.words, "season-same-results", file = &nights[index].file, other = &night.file));
            nights.push(night);
        }
        Similarity::New => nights.push(night),
    }
}

/// Tells of a night that may or may not be between the dates. A date that is there but unclear is an error.
fn leave_out(console: &mut Console, file: &str, record: &Record) -> Status {
    let words = &console.words;
    let Some(date) = &record.date else {
        console.remark(say!(words, "season-undated", file));
        return Status::Success;
    };
    let cause = words.unclear_date(date, &dates::readings(date)).cause;
    console.report(&user_error!(words, "season-left-out", file, cause).into())
}
