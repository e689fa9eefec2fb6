//! `president replay`

use std::{path::PathBuf, rc::Rc};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, Suggest, formats},
    files, sample,
};
use crate::{
    explain::{Excuses, Page, Story, Tone},
    prompt::Stepper,
    record::Record,
    render::{html, json},
    season::NightScores,
};

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Html];

#[derive(Args)]
pub(super) struct Replay {
    #[arg(required_unless_present = "sample")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", conflicts_with = "file", value_parser = Suggest(sample::names))]
    sample: Option<String>,
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    #[arg(long, short)]
    quiet: bool,
    #[arg(long, conflicts_with_all = ["quiet", "format"])]
    step: bool,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(FORMATS))]
    format: Format,
}

impl Replay {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let record = self.record(console)?;
        let words = Rc::clone(&console.words);
        let first = self.round.map_or(Ok(0), |number| words.round_index(number, record.rounds.len()))?;
        // A record with no rounds has nothing to step through, and is told as usual.
        if let Some(mut stepper) = self.step.then(|| Stepper::new(&words, &record, first)).flatten() {
            return console.repl(&mut stepper);
        }
        let is_fine = match self.format {
            Format::Json => {
                json::replay(&mut console.out, &console.words, &record, |index| self.shows(index), !self.quiet)?
            }
            Format::Html => self.print_html(&record, console)?,
            _ => self.print_text(&record, console)?,
        };
        Ok(Status::of(is_fine))
    }

    fn record(&self, console: &mut Console) -> CliResult<Record> {
        let overrides = self.rules.overrides(&console.words)?;
        let Some(file) = &self.file else {
            return sample::record(&console.words, self.sample.as_deref().unwrap_or_default(), &overrides);
        };
        if self.step {
            files::refuse_standard_input(&console.words, file)?;
        }
        files::record(console, file, &overrides)
    }

    fn shows(&self, index: usize) -> bool {
        self.round.is_none_or(|number| number == index + 1)
    }

    fn print_html(&self, record: &Record, console: &mut Console) -> CliResult<bool> {
        let (mut scores, mut shown) = (NightScores::start(record), Vec::new());
        for report in record.replay().take(self.round.unwrap_or(usize::MAX)) {
            shown.extend(self.shows(report.index).then(|| report.clone()));
            scores.add(report);
        }
        let is_fine = shown.iter().all(|report| report.is_ok());
        shown.retain(|_| !self.quiet);
        console.print(&html::replay(&console.words, record, &shown, &scores))?;
        Ok(is_fine)
    }

    fn print_text(&self, record: &Record, console: &mut Console) -> CliResult<bool> {
        let (mut scores, mut is_fine, mut excuses) = (NightScores::start(record), true, Excuses::default());
        console.show(&console.words.night_heading(record))?;
        for report in record.replay().take(self.round.unwrap_or(usize::MAX)) {
            if self.shows(report.index) {
                let story = Story::new(&console.words, record, &report);
                let page = if self.quiet { story.summary() } else { story.page() };
                is_fine &= report.is_ok();
                excuses.add(&report);
                console.print("\n")?;
                console.show(&page)?;
            }
            scores.add(report);
        }
        console.print("\n")?;
        if let Some(warning) = excuses.warning(&console.words).filter(|_| !self.quiet) {
            console.show(&Page::of(0, Tone::Warning, warning))?;
            console.print("\n")?;
        }
        console.show(&console.words.night_scores(&scores, &record.titles))?;
        Ok(is_fine)
    }
}
