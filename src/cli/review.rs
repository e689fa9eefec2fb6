//! `president review`

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats, named_player},
    console::progress_bar,
    files,
};
use crate::{
    explain::Block,
    record::Record,
    render::json,
    teach::{self, Scope},
};

#[derive(Args)]
pub(super) struct Review {
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_name = "N")]
    round: Option<usize>,
    #[arg(long, value_name = "N", default_value = "5")]
    top: NonZeroUsize,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long)]
    figures: bool,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Review {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let record = files::record(console, &self.file, &self.rules.overrides(&console.words)?)?;
        let words = &console.words;
        let mut scope = Scope::whole(&record);
        if let Some(number) = self.round {
            scope.rounds = words.round_index(number, record.rounds.len()).map(|round| round..round + 1)?;
        }
        if let Some(typed) = &self.player {
            scope.players = vec![named_player(words, &record, typed)?];
        }
        let review = with_progress(&record, &scope, self.seed);
        match self.format {
            Format::Json => console.print(&json::line(&json::review(words, &record, &review, self.top.get())))?,
            _ => {
                let mut page = words.night_heading(&record);
                page.add(Block::Break);
                page.append(words.review(&record, &review, self.top.get(), self.figures));
                console.show(&page)?;
            }
        }
        Ok(Status::Success)
    }
}

/// Reviews a night behind a progress bar.
pub(super) fn with_progress(record: &Record, scope: &Scope, seed: u64) -> teach::Review {
    let bar = progress_bar(1);
    let review = teach::Review::of(record, scope, seed, |decisions| {
        bar.set_length(decisions as u64);
        bar.inc(1);
    });
    bar.finish_and_clear();
    review
}
