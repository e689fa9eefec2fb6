//! `president record`, and the same prompt when no command is given.

use std::rc::Rc;

use clap::Args;

use super::{CliResult, Console, arguments::RuleArguments, disk::Disk};
use crate::prompt::{RecordArgs, Recorder, parse};

#[derive(Args, Default)]
pub(super) struct Record {
    #[arg(required = true, value_hint = clap::ValueHint::FilePath)]
    file: Option<String>,
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[command(flatten)]
    rules: RuleArguments,
}

impl Record {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let words = Rc::clone(&console.words);
        let (rules, titles) = self.rules.given(&words)?;
        let players = self.players.as_deref().map(parse::new_names).unwrap_or_default();
        let args = RecordArgs { players, rules, changes: self.rules.changes(&words)?, titles };
        let disk = Box::new(Disk::new(Rc::clone(&words), console.screen));
        let mut recorder = Recorder::new(words, disk, args, console.is_interactive);
        if let Some(file) = &self.file {
            recorder.open(file)?;
        }
        console.repl(&mut recorder)
    }
}
