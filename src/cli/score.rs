//! `president score`

use std::{mem, path::PathBuf};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats},
    duplicates::{Duplicates, Similarity, is_conflicted},
    files,
};
use crate::{
    explain::say,
    record::Record,
    render::{csv, json},
    season::{NightScores, Season},
};

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Markdown];

#[derive(Args)]
pub(super) struct Score {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(FORMATS))]
    format: Format,
}

impl Score {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let overrides = self.rules.overrides(&console.words)?;
        let (mut nights, mut first, mut status) = (Vec::new(), None, Status::Success);
        let mut duplicates = Duplicates::default();
        for (path, error) in files::records_in(&console.words, &self.paths) {
            match error.map_or_else(|| files::record(console, &path, &overrides), Err) {
                Ok(record) => {
                    let similarity = duplicates.insert(&path, &record);
                    add_night(console, &mut nights, path.display().to_string(), &record, similarity);
                    first.get_or_insert(record);
                }
                Err(error) => status = status.max(console.report(&error)),
            }
        }
        for (file, night) in &nights {
            if nights.len() > 1 && is_conflicted(file.as_ref()) {
                console.remark(say!(console.words, "season-conflict", file));
            }
            if night.problems > 0 {
                status = status.max(Status::RuleBroken);
                console.remark(say!(console.words, "score-problems", file, count = night.problems));
            }
        }
        let Some(first) = first else { return Ok(status) };
        let scores: Vec<_> = nights.iter().map(|(_, night)| night).collect();
        match (self.format, &scores[..]) {
            (Format::Json, _) => {
                let named: Vec<_> = nights.iter().map(|(file, night)| (file.as_str(), night)).collect();
                console.print(&json::line(&json::scores(&named)))?;
            }
            (Format::Csv, [night]) => csv::night(&mut console.out, night)?,
            (Format::Csv, _) => csv::season(&mut console.out, &Season::of(scores))?,
            (_, [night]) => console.show_as(self.format, &console.words.score_sheet(&first, night))?,
            _ => console.show_as(self.format, &console.words.season(&scores, &first.titles))?,
        }
        Ok(status)
    }
}

/// Adds a night unless it is a duplicate, and warns of any file that is or may be one.
fn add_night(
    console: &mut Console,
    nights: &mut Vec<(String, NightScores)>,
    mut file: String,
    record: &Record,
    similarity: Similarity,
) {
    match similarity {
        Similarity::SameFile => console.remark(say!(console.words, "season-same-file", file)),
        Similarity::CopyOf(index) => {
            // The copy is the one with the longer name, whichever came first.
            let (original, _) = &mut nights[index];
            if file.len() < original.len() {
                mem::swap(original, &mut file);
            }
            console.remark(say!(console.words, "season-copy", copy = file, file = original.as_str()));
        }
        Similarity::SameResultsAs(index) => {
            console.remark(say!(console.words, "season-same-results", file = &nights[index].0, other = &file));
            nights.push((file, NightScores::of(record)));
        }
        Similarity::New => nights.push((file, NightScores::of(record))),
    }
}
