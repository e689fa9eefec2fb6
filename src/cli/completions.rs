//! `president completions`: the scripts of `clap_complete`, with what those leave out.

use clap::{Arg, Args, Command, ValueEnum, ValueHint};

use super::{CliResult, Console, Status, help};
use crate::rules::{Game, Named};

/// The value name of the options that take a game or a file.
const GAME_OR_FILE: &str = "GAME|FILE";

#[derive(Args)]
pub(super) struct Completions {
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(Clone, Copy, ValueEnum)]
enum Shell {
    Bash,
    Zsh,
    Fish,
    Powershell,
}

impl Completions {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let program = help::localized_cli(&console.words).mut_subcommands(|command| command.mut_args(without_files));
        let script = match self.shell {
            Shell::Bash => bash(&program),
            Shell::Zsh => zsh(&program),
            Shell::Fish => fish(&program),
            Shell::Powershell => powershell(&program),
        };
        console.print(&script)?;
        Ok(Status::Success)
    }
}

/// Shells offer files for a value of which they know nothing, be it a number or some cards.
fn without_files(argument: Arg) -> Arg {
    let is_unknown = argument.get_action().takes_values() && argument.get_value_hint() == ValueHint::Unknown;
    if is_unknown { argument.value_hint(ValueHint::Other) } else { argument }
}

fn generated(shell: clap_complete::Shell, program: &Command) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program.clone(), program.get_name(), &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// The long names of a command's options that take a game or a file.
fn rule_options(command: &Command) -> impl Iterator<Item = &str> {
    let takes_rules = |option: &&Arg| option.get_value_names().is_some_and(|names| names == [GAME_OR_FILE]);
    command.get_opts().filter(takes_rules).filter_map(Arg::get_long)
}

fn bash(program: &Command) -> String {
    let mut options: Vec<_> =
        program.get_subcommands().flat_map(rule_options).map(|long| format!("--{long}")).collect();
    options.sort_unstable();
    options.dedup();
    generated(clap_complete::Shell::Bash, program)
        + &include_str!("completions.bash").replace("RULE_OPTIONS", &options.join("|"))
}

fn zsh(program: &Command) -> String {
    let games = Game::IDS.join(" ");
    generated(clap_complete::Shell::Zsh, program)
        .replace(&format!(":{GAME_OR_FILE}:({games})"), &format!(":{GAME_OR_FILE}:{{compadd {games}; _files}}"))
        // With two colons, zsh takes all that follows the first of several values for more of them, even a flag.
        .replace("\n'*::", "\n'*:")
}

fn fish(program: &Command) -> String {
    let mut script = generated(clap_complete::Shell::Fish, program);
    for command in program.get_subcommands() {
        let start = format!("complete -c president -n \"__fish_president_using_subcommand {}\"", command.get_name());
        script.extend(rule_options(command).map(|long| format!("{start} -l {long} -r -F\n")));
        if command.get_positionals().all(|argument| argument.get_value_hint() == ValueHint::Other) {
            let values: Vec<_> = command.get_positionals().flat_map(Arg::get_possible_values).collect();
            let names: Vec<_> = values.iter().map(|value| value.get_name()).collect();
            script += &format!("{start} -f -a \"{}\"\n", names.join(" "));
        }
    }
    script
}

/// The generated script takes every bare word for a command, so it offers nothing after a file name.
fn powershell(program: &Command) -> String {
    let mut script = generated(clap_complete::Shell::PowerShell, program);
    let names: Vec<_> = program.get_subcommands().map(|command| format!("'{}'", command.get_name())).collect();
    if let Some((start, end)) = script.find("    $commandElements =").zip(script.find("    $completions =")) {
        script.replace_range(start..end, &include_str!("completions.ps1").replace("COMMANDS", &names.join(", ")));
    }
    script
}
