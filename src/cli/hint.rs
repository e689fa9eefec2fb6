//! `president hint`

use std::path::PathBuf;

use clap::Args;

use super::{
    Console, Format, Outcome, Status,
    arguments::{RuleArguments, formats},
    files,
};
use crate::{
    prompt::RecordEditor,
    render::json,
    teach::{self, OwnedView},
};

#[derive(Args)]
pub(super) struct Hint {
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    #[arg(long, value_name = "CARDS")]
    hand: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Hint {
    pub(super) fn run(self, console: &mut Console) -> Outcome {
        let editor = RecordEditor::new(files::record(console, &self.file, &self.rules.overrides(&console.words)?)?);
        let (words, draft) = (console.words.clone(), editor.round(editor.reports().len().saturating_sub(1)));
        let (voice, report) = (draft.voice(&words), draft.judge());
        let told = self.hand.as_deref().map(|typed| voice.rules.deck.read_cards(typed)).transpose();
        let told = told.map_err(|error| words.notation_error(&error))?;
        console.note_suit(voice.rules.deck, self.hand.as_deref().unwrap_or_default());
        let seen =
            OwnedView::on_turn(draft.round(), &report, report.moments.len(), report.referee.as_ref(), told.as_ref())
                .map_err(|why| voice.no_hint(why, r#"--hand "4 7 7 K""#))?;
        let hint = teach::Hint::seeded(&seen.view(), self.seed);
        match self.format {
            Format::Json => console.print(&json::line(&json::hint(&voice, &hint)))?,
            _ => console.show(&voice.hint(&hint))?,
        }
        Ok(Status::Fine)
    }
}
