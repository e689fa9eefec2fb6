//! `--output FILE`. A shell's `>` will not do: older PowerShell recodes what goes through it, and any shell would
//! empty a record that was named by mistake.

use std::path::Path;

use clap::{ArgMatches, Args, CommandFactory, ValueHint, parser::ValueSource};

use super::{Cli, CliResult, Console, Status, disk::OutputFile, files::STANDARD_INPUT};
use crate::explain::{UserError, Words, say, user_error};

/// Each format, and the endings of the files that have it.
const ENDINGS: [(&str, &[&str]); 6] = [
    ("text", &["txt", "log"]),
    ("html", &["html", "htm"]),
    ("json", &["json", "jsonl"]),
    ("csv", &["csv"]),
    ("markdown", &["md"]),
    ("xlsx", &["xlsx"]),
];

/// A command whose result can go to a file.
#[derive(Args)]
pub(super) struct WithOutput<T: Args> {
    #[command(flatten)]
    command: T,
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<String>,
}

impl<T: Args> WithOutput<T> {
    /// The file is written whole, and only if the command could read all that it was given.
    pub(super) fn execute(self, console: &mut Console, execute: fn(T, &mut Console) -> CliResult) -> CliResult {
        let Some(name) = self.output.filter(|name| name != STANDARD_INPUT) else {
            return execute(self.command, console);
        };
        let file = OutputFile::open(&console.words, &name)?;
        let (status, bytes) = console.capture(|console| execute(self.command, console))?;
        if status == Status::Unreadable {
            console.remark(say!(console.words, "output-not-written", file = name));
        } else {
            file.write(&console.words, bytes)?;
            console.remark(say!(console.words, "output-written", file = name));
        }
        Ok(status)
    }
}

/// The flag that the name of the output file stands for, where no `--format` is given.
pub(super) fn implied_format(words: &Words, matches: &ArgMatches) -> Result<Option<String>, UserError> {
    let Some((command, matches)) = matches.subcommand() else { return Ok(None) };
    let (Ok(Some(file)), Ok(true)) = (matches.try_get_one::<String>("output"), matches.try_contains_id("format"))
    else {
        return Ok(None);
    };
    let is_open = matches.value_source("format") == Some(ValueSource::DefaultValue);
    let Some(ending) = Path::new(file).extension().filter(|_| is_open) else { return Ok(None) };
    let offered = offered_formats(command);
    let formats = ENDINGS.iter().filter(|(format, _)| offered.iter().any(|name| name == format));
    match formats.clone().find(|(_, endings)| endings.iter().any(|known| ending.eq_ignore_ascii_case(known))) {
        Some((format, _)) => Ok(Some(format!("--format={format}"))),
        None => {
            // That the file is a record matters more than its name.
            OutputFile::open(words, file)?;
            let endings = words.or(formats.map(|(_, endings)| format!(".{}", endings[0])));
            Err(user_error!(words, "output-no-format", file, endings))
        }
    }
}

fn offered_formats(command: &str) -> Vec<String> {
    let program = Cli::command();
    let arguments = program.find_subcommand(command).into_iter().flat_map(|command| command.get_arguments());
    let values = arguments.filter(|argument| argument.get_id() == "format").flat_map(|it| it.get_possible_values());
    values.map(|value| value.get_name().to_owned()).collect()
}
