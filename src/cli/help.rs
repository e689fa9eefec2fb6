//! Help pages and usage errors, in the user's language.

use std::ffi::OsString;

use clap::{
    Arg, ArgAction, Args, Command, CommandFactory,
    error::{ContextKind, ErrorKind},
};

use super::{Cli, CliResult, Console, Status, arguments::Suggest};
use crate::{
    explain::{Language, UserError, Words, say, sentences},
    rules::Named,
    text::{excerpt, fold, nearest},
};

/// The arguments of each example. The first names the command whose help shows it.
const EXAMPLES: &[&str] = &[
    "learn",
    "learn culo --lesson 5",
    "learn culo-tactics",
    "learn --rules our-rules.yaml",
    "learn --quiz --questions 10",
    r#"judge "QUESTION""#,
    "judge 7 / 7 / 9 --full",
    r#"judge --rules culo --on "Ana 5 / Bea pass / Carl 7 out""#,
    r#"judge --hand "3 7 K A 2" --gives "K A" --role loser"#,
    "play culo --bots hard",
    "play --child",
    "play --humans Papa,Léa --cards 5 --open --polite",
    "puzzle",
    "puzzle culo --level 3 --count 10",
    "puzzle friday.yaml --player Ana",
    "puzzle --seed 1 --count 20 --format json",
    "table",
    "table fridays --players Ana,Bea,Carl --rules culo",
    "table --alias JP=Jean-Paul --set equal=skips",
    "record friday.yaml",
    "record --quick",
    "record friday.yaml --players Ana,Bea,Carl --rules culo",
    "replay friday.yaml",
    "replay --sample president",
    "replay friday.yaml --round 2 --set equal=skips",
    "replay friday.yaml --step",
    "replay friday.yaml --output friday.html",
    "check friday.yaml",
    "check nights --format json",
    "score friday.yaml",
    "score --from 2026-09 --to 2026-12-18",
    "score --player Ana",
    "score friday.yaml --format chat",
    "score --output season.html",
    "score nights --output season.xlsx",
    "hint friday.yaml",
    r#"hint friday.yaml --hand "4 7 7 K""#,
    "review friday.yaml",
    "review friday.yaml --player Ana --top 3",
    "simulate --versus-set exchange=none",
    "simulate --rules culo --bots expert,greedy,greedy,greedy --no-roles",
    "rules --rules culo",
    "rules or-nothing",
    "rules carré magique",
    "rules --diff culo",
    "rules --players 5 --output table.html",
    "rules --infer friday.yaml",
    "rules --setup our-rules.yaml",
    "deal --players 5 --seed 7 --output practice.yaml",
    "deal --players Ana,Bea,Carl --rules culo --cards 5",
    "sample",
    "sample culo",
    "completions bash",
    "completions fish --lang fr",
    "man pages",
    "schema",
    "help judge",
];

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

/// The arguments with the command's English name, if clap rejected its name in another language.
/// Doing this only after an error spares every other start the loading of three languages.
pub(super) fn with_english_command(error: &clap::Error, arguments: &[OsString]) -> Option<Vec<OsString>> {
    let typed = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let command = find_command(&typed).filter(|command| *command != typed)?;
    let (mut arguments, place) = (arguments.to_vec(), arguments.iter().position(|word| *word == *typed)?);
    arguments[place] = command.into();
    Some(arguments)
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

/// The examples of a command, or for the program one for each use.
pub(super) fn examples(words: &Words, command: &Command) -> Vec<String> {
    let of = |name: &str| EXAMPLES.iter().filter(|example| example.split(' ').next() == Some(name)).collect::<Vec<_>>();
    let examples = match command.has_subcommands() {
        true => ["learn", "judge", "record"].into_iter().flat_map(|name| of(name).into_iter().take(1)).collect(),
        false => of(command.get_name()),
    };
    let question = say!(words, "help-example-question");
    examples.iter().map(|example| format!("president {}", example.replace("QUESTION", &question))).collect()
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

/// Words a clap error in the user's language. clap reports `--help` and `--version` as errors too.
pub(super) fn handle_error(error: &clap::Error, arguments: &[OsString], console: &mut Console) -> CliResult {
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

#[cfg(test)]
mod tests {
    use clap::Parser;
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

    #[test]
    fn every_example_parses() {
        for example in EXAMPLES {
            let words = shlex::split(&format!("president {example}")).unwrap();
            let parsed = Cli::try_parse_from(words);
            assert_eq!(parsed.err().map(|error| error.to_string()), None, "{example}");
        }
    }
}
