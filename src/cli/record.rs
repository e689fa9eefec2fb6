//! `president record`, and the same prompt when no command is given.

use std::{path::Path, rc::Rc};

use clap::Args;

use super::{
    CliResult, Console,
    arguments::RuleArguments,
    disk::{Disk, TableFolder},
};
use crate::{
    explain::{Words, user_error},
    prompt::{RecordArgs, Recorder, TableStorage, parse},
    season::dates,
};

#[derive(Args, Default)]
pub(super) struct Record {
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: Option<String>,
    #[arg(long, value_name = "NAMES")]
    players: Option<String>,
    #[arg(long)]
    quick: bool,
    #[arg(long)]
    date: Option<String>,
    #[command(flatten)]
    rules: RuleArguments,
}

impl Record {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        if self.quick && !console.is_interactive {
            return Err(user_error!(console.words, "call-quick").into());
        }
        if self.file.is_none() && TableFolder::here(&console.words).load()?.is_none() {
            return Err(user_error!(console.words, "call-no-night").into());
        }
        let mut recorder = self.recorder(console)?;
        recorder.open(&self.file.unwrap_or_else(|| recorder.tonight()))?;
        console.repl(&mut recorder)
    }

    /// The prompt with no night yet.
    pub(super) fn welcome(console: &mut Console) -> CliResult {
        let mut recorder = Self::default().recorder(console)?;
        console.repl(&mut recorder)
    }

    fn recorder(&self, console: &mut Console) -> CliResult<Recorder> {
        let (words, file) = (Rc::clone(&console.words), Path::new(self.file.as_deref().unwrap_or("tonight")));
        let disk = Disk::new(Rc::clone(&words), console.screen).with_aliases(console.aliases_for(file));
        let table = TableFolder::of_night(&words, file).map(|folder| Rc::new(folder) as Rc<dyn TableStorage>);
        Ok(Recorder::new(Rc::clone(&words), Box::new(disk), self.args(&words)?, console.is_interactive).at_table(table))
    }

    fn args(&self, words: &Words) -> CliResult<RecordArgs> {
        let (rules, titles) = self.rules.given(words)?;
        let day = |typed| match &dates::typed_readings(typed)[..] {
            &[day] => Ok(day),
            days => Err(words.unclear_date(typed, days)),
        };
        Ok(RecordArgs {
            players: self.players.as_deref().map(parse::new_names).unwrap_or_default(),
            rules,
            changes: self.rules.changes(words)?,
            titles,
            date: self.date.as_deref().map(day).transpose()?,
            is_quick: self.quick,
        })
    }
}
