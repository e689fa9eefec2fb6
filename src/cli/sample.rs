//! `president sample`

use clap::Args;

use super::{CliError, CliResult, Console, Status, arguments::Suggest};
use crate::{
    explain::{Block, Page, UserError, Words, say, user_error},
    record::{Overrides, Record, sample_nights},
    text::{excerpt, fold_key},
};

#[derive(Args)]
pub(super) struct Sample {
    #[arg(value_parser = Suggest(names))]
    name: Option<String>,
}

impl Sample {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        match &self.name {
            Some(name) => console.print(&text(&console.words, name)?)?,
            None => console.show(&list(&console.words)?)?,
        }
        Ok(Status::Success)
    }
}

pub(super) fn names() -> Vec<String> {
    sample_nights().into_iter().map(|(name, _)| name.to_owned()).collect()
}

pub(super) fn record(words: &Words, name: &str, overrides: &Overrides) -> CliResult<Record> {
    Record::read(text(words, name)?.into(), overrides).map_err(|error| CliError::in_file(name, error))
}

fn text(words: &Words, typed: &str) -> Result<String, UserError> {
    let found = sample_nights().into_iter().find(|(name, _)| *name == fold_key(typed));
    let unknown = || user_error!(words, "sample-unknown", text = excerpt(typed)).with_choices(words, &names());
    found.map(|(_, text)| words.sample(text)).ok_or_else(unknown)
}

fn list(words: &Words) -> CliResult<Page> {
    let mut page = Page(vec![Block::Title(say!(words, "sample-heading"))]);
    for name in names() {
        let night = record(words, &name, &Overrides::default())?;
        let is_open = night.rounds.iter().any(|round| !round.hands.is_empty());
        let id = if is_open { "sample-hands-known" } else { "sample-hands-unknown" };
        page.add(Block::Item(say!(words, id, name, players = night.names.len(), rounds = night.rounds.len())));
    }
    page.add(Block::Break);
    page.text(say!(words, "sample-how"));
    Ok(page)
}
