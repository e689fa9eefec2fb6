//! `president review`

use std::{num::NonZeroUsize, path::PathBuf};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats},
    files,
};
use crate::{
    explain::{UserError, Words, user_error},
    game::Player,
    record::Record,
    render::json,
    teach::{self, Scope},
    text::{excerpt, fold},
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
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Review {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let record = files::record(console, &self.file, &self.rules.overrides(&console.words)?)?;
        let words = &console.words;
        let round = self.round.map(|number| words.round_index(number, record.rounds.len())).transpose()?;
        let player = self.player.as_deref().map(|typed| player(words, &record, typed)).transpose()?;
        let review = teach::Review::of(&record, Scope { player, round }, self.seed);
        match self.format {
            Format::Json => console.print(&json::line(&json::review(words, &record, &review, self.top.get())))?,
            _ => console.show(&words.review(&record, &review, self.top.get()))?,
        }
        Ok(Status::Success)
    }
}

fn player(words: &Words, record: &Record, typed: &str) -> Result<Player, UserError> {
    let found = record.players().find(|&player| fold(record.name(player)) == fold(typed));
    found
        .ok_or_else(|| user_error!(words, "review-no-player", text = excerpt(typed)).with_choices(words, &record.names))
}
