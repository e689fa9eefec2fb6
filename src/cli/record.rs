//! `president record`, and the same prompt when no command is given.

use std::rc::Rc;

use clap::Args;

use super::{
    Console, Outcome,
    arguments::RuleArguments,
    converse::{converse, is_interactive},
    disk::Disk,
};
use crate::prompt::{Recorder, Start, said};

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
    pub(super) fn run(self, console: &mut Console) -> Outcome {
        let words = Rc::clone(&console.words);
        let (rules, titles) = self.rules.given(&words)?;
        let players = self.players.as_deref().map(said::new_names).unwrap_or_default();
        let start = Start { players, rules, changes: self.rules.changes(&words)?, titles };
        let mut recorder =
            Recorder::new(Rc::clone(&words), Box::new(Disk::new(words, console.screen)), start, is_interactive());
        if let Some(file) = &self.file {
            recorder.open(file)?;
        }
        converse(console, &mut recorder)
    }
}
