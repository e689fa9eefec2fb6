//! A call that clap refused: a command in another language, a request for help, or a mistake.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};

use super::{Help, commands, find_command, unknown_command};
use crate::{
    cli::{CliResult, Console, Status},
    explain::{UserError, say, sentences},
    text::excerpt,
};

/// The arguments with the command's English name, if clap rejected its name in another language.
/// Doing this only after an error spares every other start the loading of three languages.
pub(in crate::cli) fn with_english_command(error: &clap::Error, arguments: &[OsString]) -> Option<Vec<OsString>> {
    let typed = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let command = find_command(&typed).filter(|command| *command != typed)?;
    let (mut arguments, place) = (arguments.to_vec(), arguments.iter().position(|word| *word == *typed)?);
    arguments[place] = command.into();
    Some(arguments)
}

/// Words a clap error in the user's language. clap reports `--help` and `--version` as errors too.
pub(in crate::cli) fn handle_error(error: &clap::Error, arguments: &[OsString], console: &mut Console) -> CliResult {
    let (words, commands) = (&console.words, commands());
    let command =
        arguments.iter().skip(1).filter_map(|word| word.to_str()).find(|word| commands.iter().any(|name| name == word));
    let about = |kind| error.get(kind).map(|value| excerpt(&value.to_string())).unwrap_or_default();
    let (argument, value) = (about(ContextKind::InvalidArg), about(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::DisplayHelp => return Help { command: command.map(str::to_owned) }.execute(console),
        ErrorKind::DisplayVersion => return Ok(console.print(&error.to_string()).map(|()| Status::Success)?),
        ErrorKind::InvalidSubcommand => {
            return Err(unknown_command(words, &about(ContextKind::InvalidSubcommand)).into());
        }
        ErrorKind::UnknownArgument => say!(words, "call-unknown-argument", text = argument),
        ErrorKind::InvalidValue if value.is_empty() => say!(words, "call-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            say!(words, "call-bad-value", text = value, argument)
        }
        ErrorKind::MissingRequiredArgument => say!(words, "call-missing", argument),
        ErrorKind::ArgumentConflict if argument == about(ContextKind::PriorArg) => say!(words, "call-twice", argument),
        ErrorKind::ArgumentConflict => say!(words, "call-conflict", argument, other = about(ContextKind::PriorArg)),
        _ => say!(words, "call-unreadable"),
    };
    let given = |kind| Some(about(kind)).filter(|text| !text.is_empty());
    let fix = [
        given(ContextKind::SuggestedArg).map(|nearest| say!(words, "call-nearest", nearest)),
        given(ContextKind::ValidValue).map(|values| say!(words, "call-choices", values)),
        Some(say!(words, "call-see-help", command = sentences(["president", command.unwrap_or_default()]))),
    ];
    Err(UserError { cause, fix: sentences(fix.into_iter().flatten()) }.into())
}
