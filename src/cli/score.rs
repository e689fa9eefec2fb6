//! `president score`

use std::path::PathBuf;

use clap::Args;

use super::{
    Console, Outcome, Status,
    arguments::{Format, RuleArguments, formats},
    files,
};
use crate::{
    explain::say,
    render::{csv, json},
    study::{NightScores, Season},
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
    pub(super) fn run(self, console: &mut Console) -> Outcome {
        let overrides = self.rules.overrides(&console.words)?;
        let (mut nights, mut first, mut status) = (Vec::new(), None, Status::Fine);
        for (path, failure) in files::records_in(&console.words, &self.paths) {
            match failure.map_or_else(|| files::record(console, &path, &overrides), Err) {
                Ok(record) => {
                    let (file, night) = (path.display().to_string(), NightScores::of(&record));
                    if night.problems > 0 {
                        status = status.max(Status::RuleBroken);
                        console.remark(say!(console.words, "score-problems", file = &file, count = night.problems));
                    }
                    nights.push((file, night));
                    first.get_or_insert(record);
                }
                Err(failure) => status = status.max(console.report(&failure)),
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
