//! Help pages, in the user's language.

mod examples;
mod usage;

use clap::{Arg, ArgAction, Args, Command, CommandFactory};
pub(super) use examples::examples;
pub(super) use usage::{handle_error, with_english_command};

use super::{Cli, CliResult, Console, Status, arguments::Suggest};
use crate::{
    explain::{Language, UserError, Words, say, sentences},
    rules::Named,
    text::{excerpt, fold, nearest},
};

/// The commands by use, each group under its heading.
const GROUPS: [(&str, &[&str]); 4] = [
    ("help-group-learn", &["learn", "puzzle", "play", "hint", "review", "deal"]),
    ("help-group-settle", &["judge", "rules", "simulate"]),
    ("help-group-record", &["table", "record", "replay", "score", "check", "sample"]),
    ("help-group-set-up", &["completions", "man", "schema", "help"]),
];
const HELP_WIDTH: usize = 100;

#[derive(Args, Default)]
pub(super) struct Help {
    #[arg(value_parser = Suggest(commands))]
    command: Option<String>,
}

fn commands() -> Vec<String> {
    Cli::command().get_subcommands().map(|command| command.get_name().to_owned()).collect()
}

fn names_of(command: &str, words: &Words) -> Vec<String> {
    say!(words, format!("command-{command}")).split(", ").map(str::to_owned).collect()
}

/// The command that has this name in any language.
fn find_command(typed: &str) -> Option<String> {
    let (typed, languages): (_, Vec<_>) = (fold(typed), Language::ALL.iter().map(|&code| Words::new(code)).collect());
    let names = |command: &str| languages.iter().flat_map(|words| names_of(command, words)).collect::<Vec<_>>();
    commands().into_iter().find(|command| names(command).iter().any(|name| fold(name) == typed))
}

impl Help {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let mut program = localized_cli(&console.words);
        let command = match &self.command {
            Some(typed) => find_command(typed)
                .and_then(|name| program.find_subcommand_mut(name))
                .ok_or_else(|| unknown_command(&console.words, typed))?,
            None => &mut program,
        };
        console.print(&command.render_help().ansi().to_string())?;
        Ok(Status::Success)
    }
}

/// The clap definition of the program, with help in the user's language.
pub(super) fn localized_cli(words: &Words) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help).global(true);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let program = Cli::command().disable_help_flag(true).disable_version_flag(true).args([help, version]);
    let mut program = localize(words, program.mut_subcommands(|command| localize(words, command)));
    program.build();
    program
}

fn localize(words: &Words, command: Command) -> Command {
    let name = command.get_name().to_owned();
    let examples: String = examples(words, &command).iter().map(|example| format!("\n  {example}")).collect();
    let heading = command.get_styles().get_header();
    let (usage, title) = (say!(words, "help-usage"), say!(words, "help-examples"));
    let lists = if command.has_subcommands() { grouped(words, &command) } else { "{all-args}".to_owned() };
    let template = format!("{{about-with-newline}}\n{heading}{usage}{heading:#} {{usage}}\n\n{lists}{{after-help}}");
    let ending = format!("{}\n\n{heading}{title}{heading:#}{examples}", say!(words, "help-exit"));
    let own_name = (!command.has_subcommands()).then(|| names_of(&name, words).swap_remove(0));
    let own_name = own_name.filter(|own| *own != name).map(|own| format!("({own})"));
    (command.about(sentences([say!(words, format!("help-{name}")), own_name.unwrap_or_default()])))
        .help_template(template)
        .after_help(ending)
        .max_term_width(HELP_WIDTH)
        .mut_args(|argument| {
            let key = argument.get_id().as_str().replace('_', "-");
            let own = format!("help-{name}-{key}");
            let id = if words.has(&own) { own } else { format!("help-any-{key}") };
            let values = words.or(argument.get_possible_values().iter().map(|value| value.get_name()));
            let heading = say!(words, if argument.is_positional() { "help-arguments" } else { "help-options" });
            let takes_values = argument.get_action().takes_values();
            argument
                .help(say!(words, id, values))
                .help_heading(heading)
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        })
}

/// The template for the program's commands and options. clap has one heading for all commands, so each group is laid
/// out as a program of its own.
fn grouped(words: &Words, program: &Command) -> String {
    let style = program.get_styles().get_header();
    let heading = |id: &str| format!("{style}{}:{style:#}\n", say!(words, id));
    let group = |&(id, names): &(&str, &[&str])| {
        let entry = |(place, name): (usize, &&str)| Some(program.find_subcommand(name)?.clone().display_order(place));
        let group =
            Command::new("").disable_help_subcommand(true).subcommands(names.iter().enumerate().filter_map(entry));
        let list = group.max_term_width(HELP_WIDTH).help_template("{subcommands}").render_help();
        format!("{}{}\n", heading(id), list.ansi())
    };
    GROUPS.iter().map(group).chain([heading("help-options"), "{options}".to_owned()]).collect()
}

fn unknown_command(words: &Words, typed: &str) -> UserError {
    let names: Vec<_> = commands().into_iter().flat_map(|name| [names_of(&name, words), vec![name]].concat()).collect();
    let nearest = nearest(typed, names.iter().map(String::as_str)).unwrap_or_default();
    let fix = sentences([say!(words, "call-nearest", nearest), say!(words, "call-see-help", command = "president")]);
    UserError { cause: say!(words, "call-unknown-command", text = excerpt(typed)), fix }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn every_name_of_a_command_is_its_own() {
        for words in Language::ALL.iter().map(|&language| Words::new(language)) {
            for command in commands() {
                assert_eq!(find_command(&names_of(&command, &words)[0]).as_ref(), Some(&command));
            }
        }
    }

    #[test]
    fn every_command_is_in_one_group() {
        let grouped = GROUPS.iter().flat_map(|(_, names)| names.iter().map(ToString::to_string));
        assert!(grouped.sorted().eq(commands().into_iter().sorted()));
    }
}
