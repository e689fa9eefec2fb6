//! `president table`

use std::{path::PathBuf, rc::Rc};

use clap::Args;

use super::{CliResult, Console, Status, arguments::RuleArguments, disk::TableFolder};
use crate::prompt::{TableEditor, TableStorage, Verb};

#[derive(Args)]
pub(super) struct Table {
    #[arg(value_hint = clap::ValueHint::DirPath)]
    folder: Option<PathBuf>,
    #[arg(long)]
    name: Option<String>,
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "ALIAS=NAME")]
    alias: Vec<String>,
    #[command(flatten)]
    rules: RuleArguments,
}

impl Table {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let words = Rc::clone(&console.words);
        let folder = TableFolder::new(&words, &self.folder.unwrap_or_default());
        let (is_new, mut table) = (folder.load()?.is_none(), folder.read()?);
        let named = self
            .name
            .iter()
            .map(|name| (Verb::Title, name))
            .chain(self.players.iter().map(|names| (Verb::Players, names)));
        let changes: Vec<_> = named.chain(self.alias.iter().map(|alias| (Verb::Alias, alias))).collect();
        if changes.is_empty() && self.rules.rules.is_none() && self.rules.set.is_empty() {
            return console.repl(&mut TableEditor::new(&words, &folder, is_new, console.is_interactive));
        }
        for (verb, typed) in changes {
            TableEditor::change(&words, &mut table, verb, typed.trim())?;
        }
        let (rules, titles) = self.rules.given(&words)?;
        let changed = rules.unwrap_or(table.rules).changed(&self.rules.changes(&words)?);
        table.rules = changed.map_err(|error| words.rules_error(&error))?;
        titles.0.iter().for_each(|(role, title)| table.titles.set(*role, title));
        folder.write(&table)?;
        console.show(&words.table_file(&table))?;
        Ok(Status::Success)
    }
}
