//! Arguments, files, the terminal and exit codes. One file a command.

mod arguments;
mod check;
mod completions;
mod console;
mod deal;
mod disk;
mod error;
mod files;
mod help;
mod hint;
mod judge;
mod keyboard;
mod learn;
mod line_editor;
mod man;
mod output;
mod play;
mod puzzle;
mod record;
mod repl;
mod replay;
mod review;
mod rules;
mod sample;
mod schema;
mod score;
mod simulate;
mod sink;
mod table;

use std::{
    ffi::{OsStr, OsString},
    process::ExitCode,
    rc::Rc,
};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use console::{Console, Format};
use error::{CliError, CliResult, Status};
use output::WithOutput;

use crate::{
    explain::{Language, Words},
    rules::Named,
};

// No doc comments here: clap would show them. `help` adds translated text, and only when it is asked for.
#[derive(Parser)]
#[command(
    name = "president",
    bin_name = "president",
    version,
    disable_help_subcommand = true,
    args_override_self = true
)]
struct Cli {
    #[arg(long, global = true, value_name = "LANG", ignore_case = true, value_parser = Language::IDS.to_vec())]
    lang: Option<String>,
    #[arg(long, global = true)]
    polite: bool,
    #[arg(long, global = true)]
    ascii: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    Learn(learn::Learn),
    Play(play::Play),
    Puzzle(WithOutput<puzzle::Puzzle>),
    Judge(judge::Judge),
    Table(table::Table),
    Record(record::Record),
    Replay(WithOutput<replay::Replay>),
    Check(WithOutput<check::Check>),
    Score(WithOutput<score::Score>),
    Hint(hint::Hint),
    Review(WithOutput<review::Review>),
    Simulate(WithOutput<simulate::Simulate>),
    Rules(WithOutput<rules::Rules>),
    Deal(WithOutput<deal::Deal>),
    Sample(WithOutput<sample::Sample>),
    Completions(WithOutput<completions::Completions>),
    Man(man::Man),
    Schema(WithOutput<schema::Schema>),
    Help(help::Help),
}

/// Executes the program with the arguments of this process.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let mut console = Console::new(Words::new(language(&arguments)));
    let outcome = dispatch(&arguments, &mut console);
    ExitCode::from(console.finish(outcome) as u8)
}

/// Executes the command that `arguments` name. The welcome prompt calls it too.
fn dispatch(arguments: &[impl AsRef<OsStr>], console: &mut Console) -> CliResult {
    let arguments: Vec<_> =
        std::iter::once("president".into()).chain(arguments.iter().map(|word| word.as_ref().to_owned())).collect();
    let parsed = Cli::command().try_get_matches_from(&arguments);
    let (cli, matches) = match parsed.and_then(|matches| Ok((Cli::from_arg_matches(&matches)?, matches))) {
        Ok(parsed) => parsed,
        Err(error) => {
            return match help::with_english_command(&error, &arguments[1..]) {
                Some(arguments) => dispatch(&arguments, console),
                None => help::handle_error(&error, &arguments, console),
            };
        }
    };
    if let Some(flag) = output::implied_format(&console.words, &matches)? {
        let (options, operands) =
            arguments.split_at(arguments.iter().position(|word| word == "--").unwrap_or(arguments.len()));
        return dispatch(&[&options[1..], &[flag.into()], operands].concat(), console);
    }
    if let Some(words) = Rc::get_mut(&mut console.words) {
        words.polite = cli.polite;
    }
    console.screen.ascii |= cli.ascii;
    match cli.command {
        Some(Command::Play(command)) => command.execute(console),
        Some(Command::Learn(command)) => command.execute(console),
        Some(Command::Puzzle(command)) => command.execute(console, puzzle::Puzzle::execute),
        Some(Command::Judge(command)) => command.execute(console),
        Some(Command::Table(command)) => command.execute(console),
        Some(Command::Record(command)) => command.execute(console),
        Some(Command::Replay(command)) => command.execute(console, replay::Replay::execute),
        Some(Command::Check(command)) => command.execute(console, check::Check::execute),
        Some(Command::Score(command)) => command.execute(console, score::Score::execute),
        Some(Command::Hint(command)) => command.execute(console),
        Some(Command::Review(command)) => command.execute(console, review::Review::execute),
        Some(Command::Simulate(command)) => command.execute(console, simulate::Simulate::execute),
        Some(Command::Rules(command)) => command.execute(console, rules::Rules::execute),
        Some(Command::Deal(command)) => command.execute(console, deal::Deal::execute),
        Some(Command::Sample(command)) => command.execute(console, sample::Sample::execute),
        Some(Command::Completions(command)) => command.execute(console, completions::Completions::execute),
        Some(Command::Man(command)) => command.execute(console),
        Some(Command::Schema(command)) => command.execute(console, schema::Schema::execute),
        Some(Command::Help(command)) => command.execute(console),
        None if console.is_interactive => record::Record::welcome(console),
        None => help::Help::default().execute(console),
    }
}

/// Found before clap parses the arguments, so that usage errors are translated too.
fn language(arguments: &[OsString]) -> Language {
    let words: Vec<_> =
        arguments.iter().filter_map(|argument| argument.to_str()).take_while(|word| *word != "--").collect();
    let asked = words.iter().enumerate().rev().find_map(|(place, word)| match word.strip_prefix("--lang")? {
        "" => words.get(place + 1).copied(),
        rest => rest.strip_prefix('='),
    });
    // The entries of LANGUAGE come first, then one locale. Later ones are overridden, as LANG is by LC_ALL.
    let preferred = std::env::var("LANGUAGE").map_or(0, |list| list.split_terminator(':').count());
    let of_locale = || sys_locale::get_locales().take(preferred + 1).find_map(|locale| Language::of_locale(&locale));
    asked.and_then(Language::from_id).or_else(of_locale).unwrap_or(Language::English)
}
