//! `president score`

use std::{mem, path::PathBuf};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats},
    disk::TableFolder,
    duplicates::{Duplicates, Similarity, is_conflicted},
    files,
};
use crate::{
    explain::{Block, Page, Tone, UserError, Words, say, user_error},
    record::{Record, TableFile},
    render::{csv, json},
    season::{NightScores, Period, Season, dates},
    text::{excerpt, fold, nearest},
};

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Markdown];
const MOST_LOOK_ALIKES: usize = 5;

#[derive(Args)]
pub(super) struct Score {
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(FORMATS))]
    format: Format,
}

/// The nights that count.
struct Gathered {
    nights: Vec<NightScores>,
    first: Option<Record>,
    has_read_any: bool,
    status: Status,
}

impl Score {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let table = self.table(console)?;
        let Gathered { nights, first, has_read_any, status } = self.gather(console, table.is_some())?;
        if !has_read_any && status == Status::Unreadable {
            return Ok(status);
        }
        let season = Season::of(&nights);
        let person =
            self.player.as_deref().map(|name| find(&console.words, &season, first.as_ref(), name)).transpose()?;
        let is_one_night = nights.len() == 1 && table.is_none() && person.is_none();
        match (self.format, nights.first().zip(first.as_ref()).filter(|_| is_one_night)) {
            (Format::Json, _) => console.print(&json::line(&json::scores(&season, &nights)))?,
            (Format::Csv, Some((night, _))) => csv::night(&mut console.out, night)?,
            (Format::Csv, None) => csv::season(&mut console.out, &season)?,
            (_, Some((night, record))) => console.show_as(self.format, &console.words.score_sheet(record, night))?,
            _ if nights.is_empty() => {
                let id = if has_read_any { "season-none-between" } else { "season-none-yet" };
                console.show_as(self.format, &Page::of(0, Tone::Plain, say!(console.words, id)))?;
            }
            _ => {
                let titles = table.as_ref().map(|table| table.titles.clone()).or(first.map(|record| record.titles));
                let mut page = Page(table.iter().map(|table| Block::Title(table.name.clone())).collect());
                page.append(console.words.season(&season, &titles.unwrap_or_default(), person));
                console.show_as(self.format, &page)?;
            }
        }
        let is_regular = |name| table.as_ref().is_some_and(|table| table.regular(name).is_some());
        for (rare, usual) in
            season.look_alikes().filter(|&(one, other)| !(is_regular(one) && is_regular(other))).take(MOST_LOOK_ALIKES)
        {
            let (alias, name) = if is_regular(rare) { (usual, rare) } else { (rare, usual) };
            console.remark(say!(console.words, "season-look-alikes", alias, name));
        }
        Ok(status)
    }

    /// The table whose season this is: that of the one folder that is named, or with none of the current one.
    fn table(&self, console: &Console) -> CliResult<Option<TableFile>> {
        match &self.paths[..] {
            [] => TableFolder::here(&console.words)
                .load()?
                .map(Some)
                .ok_or_else(|| user_error!(console.words, "call-no-season").into()),
            // One that cannot be read is reported with the folder's other files.
            [folder] => Ok(TableFolder::new(&console.words, folder).load().unwrap_or_default()),
            _ => Ok(None),
        }
    }

    fn period(&self, words: &Words) -> Result<Period, UserError> {
        let span = |typed: &str| dates::span(typed).map_err(|days| words.unclear_date(typed, &days));
        let from = self.from.as_deref().map(span).transpose()?.map(|days| *days.start());
        let to = self.to.as_deref().map(span).transpose()?.map(|days| *days.end());
        match from.zip(to) {
            Some((from, to)) if from > to => Err(user_error!(words, "date-backwards")),
            _ => Ok(Period { from, to }),
        }
    }

    fn gather(&self, console: &mut Console, is_a_table: bool) -> CliResult<Gathered> {
        let (overrides, period) = (self.rules.overrides(&console.words)?, self.period(&console.words)?);
        let here = [PathBuf::from(".")];
        let mut found = files::records_in(&console.words, if self.paths.is_empty() { &here } else { &self.paths });
        // A table with no night yet is no mistake.
        found.retain(|(path, error)| !(is_a_table && error.is_some() && files::holds_rules(path)));
        let mut all = Gathered { nights: Vec::new(), first: None, has_read_any: false, status: Status::Success };
        let mut duplicates = Duplicates::default();
        for (path, error) in found {
            let path = path.strip_prefix(".").ok().filter(|_| self.paths.is_empty()).unwrap_or(&path);
            let record = match error.map_or_else(|| files::record(console, path, &overrides), Err) {
                Ok(record) => record,
                Err(error) => {
                    all.status = all.status.max(console.report(&error));
                    continue;
                }
            };
            let file = path.display().to_string();
            all.has_read_any = true;
            match period.holds(&NightScores::days(&record, &file)) {
                Some(true) => {
                    add_night(console, &mut all.nights, file, &record, duplicates.insert(path, &record));
                    all.first.get_or_insert(record);
                }
                Some(false) => {}
                None => all.status = all.status.max(leave_out(console, &file, &record)),
            }
        }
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
fn add_night(
    console: &mut Console,
    nights: &mut Vec<NightScores>,
    mut file: String,
    record: &Record,
    similarity: Similarity,
) {
    match similarity {
        Similarity::SameFile => console.remark(say!(console.words, "season-same-file", file)),
        Similarity::CopyOf(index) => {
            // The copy is the one with the longer name, whichever came first.
            let original = &mut nights[index].file;
            if file.len() < original.len() {
                mem::swap(original, &mut file);
            }
            console.remark(say!(console.words, "season-copy", copy = file, file = original.as_str()));
        }
        Similarity::SameResultsAs(index) => {
            console.remark(say!(console.words, "season-same-results", file = &nights[index].file, other = &file));
            nights.push(NightScores::of(record, file));
        }
        Similarity::New => nights.push(NightScores::of(record, file)),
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

/// The person who has this name or alias.
fn find(words: &Words, season: &Season<'_>, night: Option<&Record>, typed: &str) -> Result<usize, UserError> {
    let names = || season.players.iter().map(|stats| stats.name.as_str());
    let name = fold(night.map_or(typed, |night| night.aliases.resolve(typed)));
    names().position(|other| fold(other) == name).ok_or_else(|| UserError {
        cause: say!(words, "season-stranger", name = excerpt(typed)),
        fix: nearest(typed, names()).map(|nearest| say!(words, "call-nearest", nearest)).unwrap_or_default(),
    })
}
