//! `president hint`

use std::path::PathBuf;

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats},
    files,
};
use crate::{
    explain::{UserError, Voice, user_error},
    game::Seat,
    prompt::RecordEditor,
    render::json,
    teach::{self, HintError, RoundPoint},
    text::{excerpt, fold},
};

#[derive(Args)]
pub(super) struct Hint {
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    #[arg(long, value_name = "CARDS")]
    hand: Option<String>,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[arg(long)]
    figures: bool,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Hint {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let editor = RecordEditor::new(files::record(console, &self.file, &self.rules.overrides(&console.words)?)?);
        let (words, draft) = (console.words.clone(), editor.last_round());
        let (voice, report) = (draft.voice(&words), draft.judge());
        let seat = self.player.as_deref().map(|typed| seat(&voice, typed)).transpose()?;
        let hint =
            teach::Hint::for_player(RoundPoint::end(draft.round(), &report), seat, self.hand.as_deref(), self.seed);
        if !matches!(hint, Err(HintError::Notation(_))) {
            console.note_suit(voice.rules.deck, self.hand.as_deref().unwrap_or_default());
        }
        let hint = hint.map_err(|error| voice.no_hint(error, &format!("--hand \"{}\"", voice.example_hand())))?;
        match self.format {
            Format::Json => console.print(&json::line(&json::hint(&voice, &hint)))?,
            _ if self.figures => console.show(&voice.why_hint(&hint))?,
            _ => console.show(&voice.hint(&hint))?,
        }
        Ok(Status::Success)
    }
}

fn seat(voice: &Voice<'_>, typed: &str) -> Result<Seat, UserError> {
    let found = voice.names.iter().position(|name| fold(name) == fold(typed)).map(Seat::new);
    let unknown =
        || user_error!(voice.words, "hint-no-player", text = excerpt(typed), names = voice.words.or(&voice.names));
    found.ok_or_else(unknown)
}
