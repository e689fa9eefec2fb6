//! `president man`

use std::{fs, path::PathBuf};

use clap::{Arg, ArgAction, Args, Command, ValueHint};
use roff::{Inline, bold, italic, roman};

use super::{CliResult, Console, Status, error::unwritable, help};
use crate::{
    explain::{Term, Words, say},
    render::man::{ManPage, record_format},
};

/// The command that keeps each file, its name, and what is said of it.
const FILES: [(&str, &str, &str); 2] =
    [("table", "table.yaml", "man-table"), ("learn", "$XDG_DATA_HOME/president/progress.json", "man-progress")];
/// Each group of variables, and the message that explains it.
const ENVIRONMENT: [(&str, &str); 4] = [
    ("LANGUAGE, LC_ALL, LC_MESSAGES, LANG", "man-locale"),
    ("NO_COLOR", "man-no-color"),
    ("COLUMNS", "man-columns"),
    ("XDG_DATA_HOME", "man-data-home"),
];

#[derive(Args)]
pub(super) struct Man {
    #[arg(value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

impl Man {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let words = &console.words;
        let program = help::localized_cli(words);
        let commands = [&program].into_iter().chain(program.get_subcommands());
        let pages: Vec<_> = commands.map(|command| page(words, command)).chain([record_format(words)]).collect();
        let folder = self.folder.display().to_string();
        fs::create_dir_all(&self.folder).map_err(|error| unwritable(words, &folder, &error))?;
        for page in &pages {
            let path = self.folder.join(&page.file_name);
            fs::write(&path, page.source()).map_err(|error| unwritable(words, &path.display().to_string(), &error))?;
        }
        let done = say!(words, "man-written", count = pages.len(), folder);
        console.remark(done);
        Ok(Status::Success)
    }
}

fn page<'a>(words: &'a Words, command: &Command) -> ManPage<'a> {
    let is_program = command.has_subcommands();
    let mut page = ManPage::new(words, &title(command), "1", &about(command));
    page.section("man-synopsis").line(synopsis(command));
    let description = format!("man-about-{}", command.get_name());
    page.section("man-description");
    page.paragraphs(&if words.has(&description) { say!(words, description) } else { about(command) + "." });
    if is_program {
        page.section("man-commands");
    }
    for command in command.get_subcommands() {
        page.item(vec![bold(title(command)), roman("(1)")], &about(command));
    }
    page.section("man-options");
    for argument in command.get_positionals().chain(options(command)) {
        page.item(usage(argument), &argument.get_help().map(ToString::to_string).unwrap_or_default());
    }
    let term = |name: &str, id: &str| Term { name: name.to_owned(), meaning: say!(words, id) };
    page.section("man-exit-status").terms(["0", "1", "2"].map(|status| term(status, &format!("man-exit-{status}"))));
    if is_program {
        page.section("man-environment").terms(ENVIRONMENT.map(|(names, id)| term(names, id)));
    }
    let files: Vec<_> = FILES.iter().filter(|(owner, ..)| is_program || command.get_name() == *owner).collect();
    if !files.is_empty() {
        page.section("man-files").terms(files.into_iter().map(|(_, file, id)| term(file, id)));
    }
    page.section("man-examples").code(&help::examples(words, command).join("\n"));
    page.see_also(if is_program { &[("president", 5)] } else { &[("president", 1), ("president", 5)] });
    page
}

/// `president` or `president-judge`.
fn title(command: &Command) -> String {
    command.get_display_name().unwrap_or(command.get_name()).to_owned()
}

fn about(command: &Command) -> String {
    command.get_about().map(ToString::to_string).unwrap_or_default()
}

fn options(command: &Command) -> impl Iterator<Item = &Arg> {
    command.get_arguments().filter(|argument| !argument.is_positional() && !argument.is_hide_set())
}

fn synopsis(command: &Command) -> Vec<Inline> {
    let mut line = vec![bold(command.get_bin_name().unwrap_or(command.get_name()))];
    let own = options(command).filter(|option| command.has_subcommands() || !option.is_global_set());
    for argument in own.chain(command.get_positionals()) {
        let (open, close) = if argument.is_required_set() { (" ", "") } else { (" [", "]") };
        let repeats = if matches!(argument.get_action(), ArgAction::Append) { "..." } else { "" };
        line.extend([vec![roman(open)], usage(argument), vec![roman(format!("{close}{repeats}"))]].concat());
    }
    if command.has_subcommands() {
        line.extend([roman(" ["), italic("COMMAND"), roman("]")]);
    }
    line
}

/// `-q|--quiet`, `--round N` or `FILE`.
fn usage(argument: &Arg) -> Vec<Inline> {
    let mut usage = Vec::new();
    usage.extend(argument.get_short().into_iter().flat_map(|short| [bold(format!("-{short}")), roman("|")]));
    usage.extend(argument.get_long().map(|long| bold(format!("--{long}"))));
    if argument.get_action().takes_values() {
        usage.extend(argument.get_long().map(|_| roman("\u{a0}")));
        usage.extend(argument.get_value_names().into_iter().flatten().map(|name| italic(name.as_str())));
    }
    usage
}
