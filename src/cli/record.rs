//! `president record`, and the same prompt when no command is given.

use std::{path::Path, rc::Rc};

use clap::Args;

use super::{
    CliResult, Console,
    arguments::RuleArguments,
    disk::{Disk, OutputFile, TableFolder},
};
use crate::{
    explain::{Page, Words, say, sentences, user_error},
    prompt::{Confirm, RecordArgs, Recorder, TableStorage, parse},
    render::{chat, html},
    season::{NightScores, dates},
    text::shell_word,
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
        record(console, recorder)
    }

    /// The prompt with no night yet.
    pub(super) fn welcome(console: &mut Console) -> CliResult {
        let recorder = Self::default().recorder(console)?;
        record(console, recorder)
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

/// Records a night, then offers its page and its message.
fn record(console: &mut Console, mut recorder: Recorder) -> CliResult {
    let (status, words) = (console.repl(&mut recorder)?, Rc::clone(&console.words));
    let Some((file, night)) = recorder.night_to_share() else { return Ok(status) };
    let page = Path::new(file).with_extension("html").display().to_string();
    if console.is_interactive && is_wanted(console, &page)? {
        share(console, night, &page)?;
    } else {
        let how = say!(words, "recorder-goodbye-share", file = shell_word(file), page = shell_word(&page));
        // As in the prompt itself, a closed output is no failure of the recording.
        let _ = console.show(&Page::saying(how));
    }
    Ok(status)
}

fn is_wanted(console: &mut Console, page: &str) -> CliResult<bool> {
    let words = &console.words;
    let warning = Path::new(page).exists().then(|| say!(words, "recorder-offer-replaces", page));
    let question =
        [say!(words, "recorder-offer-share"), warning.unwrap_or_default(), say!(words, "recorder-offer-how")];
    let mut offer = Confirm::new(sentences(question));
    console.repl(&mut offer)?;
    Ok(offer.is_accepted)
}

/// Writes a night's page, and prints its message.
fn share(console: &mut Console, night: &crate::record::Record, page: &str) -> CliResult<()> {
    let (words, reports) = (Rc::clone(&console.words), night.replay().collect::<Vec<_>>());
    let mut scores = NightScores::start(night);
    reports.iter().cloned().for_each(|report| scores.add(report));
    OutputFile::open(&words, page)?.write(&words, html::replay(&words, night, &reports, &scores).into())?;
    let done = [say!(words, "output-written", file = page), say!(words, "recorder-message-follows")];
    console.show(&Page::saying(sentences(done)))?;
    Ok(console.print(&format!("\n{}", chat::night(&words, night, &scores, console.screen.ascii)))?)
}
