//! `president check`

use std::path::PathBuf;

use clap::Args;

use super::{
    CliError, CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats},
    files,
};
use crate::{
    explain::{Excuses, Page, Story, Tone, say},
    record::{Record, Severity},
    render::{Source, json},
};

#[derive(Args)]
pub(super) struct Check {
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

#[derive(Default)]
struct Tally {
    files: usize,
    moves: usize,
    problems: usize,
    warnings: usize,
    unread: usize,
}

impl Check {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let overrides = self.rules.overrides(&console.words)?;
        let mut tally = Tally::default();
        for (path, failure) in files::records_in(&console.words, &self.paths) {
            let name = path.display().to_string();
            tally.files += 1;
            match failure.map_or_else(|| files::record(console, &path, &overrides), Err) {
                Ok(record) => self.check(&name, &record, &mut tally, console)?,
                Err(failure) => {
                    tally.unread += 1;
                    self.report_unreadable(&name, &failure, console)?;
                }
            }
        }
        let Tally { files, moves, problems, warnings, unread } = tally;
        let status = if unread > 0 { Status::Unreadable } else { Status::of(problems == 0) };
        if self.format == Format::Text {
            let summary = say!(console.words, "check-summary", files, moves, problems, warnings, unread);
            console.show(&Page::of(0, if status == Status::Success { Tone::Good } else { Tone::Bad }, summary))?;
        }
        Ok(status)
    }

    fn check(&self, path: &str, record: &Record, tally: &mut Tally, console: &mut Console) -> CliResult<()> {
        let (mut problems, mut warnings, mut excuses) = (Vec::new(), Vec::new(), Excuses::default());
        for report in record.replay() {
            tally.moves += report.steps().count();
            tally.problems += report.notices(Severity::Problem).count();
            tally.warnings += report.notices(Severity::Warning).filter(|notice| !notice.is_excuse()).count();
            if self.format == Format::Json {
                problems.extend(json::notices(&console.words, record, &report, Severity::Problem));
                warnings.extend(json::notices(&console.words, record, &report, Severity::Warning));
                continue;
            }
            excuses.add(&report);
            for notice in report.notices.iter().filter(|it| it.severity != Severity::Expected && !it.is_excuse()) {
                let story = Story::new(&console.words, record, &report);
                let diagnostic = story.voice.diagnostic(story.round, &report, notice);
                let text =
                    console.screen.diagnostic(&console.words, Source { path, text: &record.text }, notice, &diagnostic);
                console.print(&(text + "\n"))?;
            }
        }
        if let Some(warning) = excuses.warning(&console.words) {
            tally.warnings += 1;
            let text = say!(console.words, "notice-in-file", file = path, text = warning);
            console.show(&Page::of(0, Tone::Warning, text))?;
        }
        if self.format == Format::Json {
            console.print(&json::line(&json::checked(path, problems, warnings)))?;
        }
        Ok(())
    }

    fn report_unreadable(&self, path: &str, failure: &CliError, console: &mut Console) -> CliResult<()> {
        console.report(failure);
        let (line, error) = match failure {
            _ if self.format != Format::Json => return Ok(()),
            CliError::File { error, .. } => (error.line(), console.words.read_error(error)),
            CliError::User(error) => (None, error.clone()),
            CliError::Output(_) => return Ok(()),
        };
        Ok(console.print(&json::line(&json::unreadable(path, line, error.paragraph())))?)
    }
}
