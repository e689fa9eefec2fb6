//! Standard output and standard error, and the formats of what is written there.

use std::{
    collections::HashMap,
    io::{self, IsTerminal, Write},
    mem,
    path::{Path, PathBuf},
    rc::Rc,
};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

use super::{
    disk::TableFolder,
    error::{CliError, CliResult, Status, unwritable},
    line_editor::LineEditor,
    sink::Sink,
};
use crate::{
    cards::Deck,
    explain::{Page, Tone, Voice, Words, say, user_error},
    record::{Aliases, TableFile},
    render::{Screen, html, markdown},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    #[default]
    Text,
    Json,
    Csv,
    Markdown,
    Html,
    Chat,
    Xlsx,
}

pub(super) struct Console {
    pub(super) words: Rc<Words>,
    pub(super) screen: Screen,
    pub(super) out: Sink,
    pub(super) line_editor: LineEditor,
    pub(super) is_interactive: bool,
    /// The aliases for each folder in which a night has been read.
    aliases: HashMap<PathBuf, Aliases>,
}

impl Console {
    pub(super) fn new(words: Words) -> Self {
        let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured =
            || terminal_size::terminal_size().filter(|_| io::stdout().is_terminal()).map(|(width, _)| width.0.into());
        Self {
            words: Rc::new(words),
            screen: Screen::new(asked.or_else(measured)),
            out: Sink::stdout(),
            line_editor: LineEditor::default(),
            is_interactive: io::stdin().is_terminal(),
            aliases: HashMap::new(),
        }
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    /// Prints the whole of a result that is not text, unless it would land on a screen.
    pub(super) fn print_binary(&mut self, bytes: Vec<u8>) -> CliResult<()> {
        if !self.out.is_captured() && io::stdout().is_terminal() {
            return Err(user_error!(self.words, "output-binary").into());
        }
        Ok(self.out.write_binary(bytes)?)
    }

    /// Keeps what a command prints instead of showing it.
    pub(super) fn capture(&mut self, execute: impl FnOnce(&mut Self) -> CliResult) -> CliResult<(Status, Vec<u8>)> {
        let stdout = mem::replace(&mut self.out, Sink::capturing());
        let status = execute(self);
        let bytes = mem::replace(&mut self.out, stdout).into_bytes();
        Ok((status?, bytes))
    }

    pub(super) fn show(&mut self, page: &Page) -> io::Result<()> {
        self.print(&self.screen.page(page))
    }

    /// Prints a page as Markdown or HTML if asked to, or else as text.
    pub(super) fn show_as(&mut self, format: Format, page: &Page) -> io::Result<()> {
        match format {
            Format::Markdown => self.print(&markdown::page(page)),
            Format::Html => self.print(&html::page(&self.words, page)),
            _ => self.show(page),
        }
    }

    /// Writes to standard error. Standard output is flushed first, to keep the two in order.
    pub(super) fn eprint(&mut self, text: &str) {
        // With the streams closed there is nobody left to tell.
        let _ = self.out.flush();
        let _ = anstream::stderr().write_all(text.as_bytes());
    }

    pub(super) fn remark(&mut self, text: String) {
        self.eprint(&self.screen.page(&Page::of(0, Tone::Plain, text)));
    }

    /// The aliases of a night's table. A night is whole without them, so a table that cannot be read only draws a remark.
    pub(super) fn aliases_for(&mut self, night: &Path) -> Aliases {
        let parent = night.parent().unwrap_or(night);
        if !self.aliases.contains_key(parent) {
            let folder = TableFolder::of_night(&self.words, night);
            let table = folder.and_then(|folder| {
                folder
                    .load()
                    .inspect_err(|_| self.remark(say!(self.words, "table-unread", file = folder.file_name())))
                    .ok()?
            });
            self.aliases.insert(parent.to_owned(), table.map(|table| table.aliases).unwrap_or_default());
        }
        self.aliases.get(parent).cloned().unwrap_or_default()
    }

    /// Says that the rules in use are those of the folder's table.
    pub(super) fn note_table(&mut self, table: Option<&TableFile>) {
        if let Some(table) = table {
            let game = Voice::of_rules(&self.words, &table.rules, &table.titles).game_in_brief();
            let note = Page::of(0, Tone::Faint, say!(self.words, "table-in-use", name = &table.name, game));
            self.eprint(&self.screen.page(&note));
        }
    }

    /// Tells a French speaker what the suit letter `c` means, if the cards `typed` use it.
    pub(super) fn note_suit(&mut self, deck: Deck, typed: &str) {
        if let Some(note) = self.words.suit_note_on(deck, typed) {
            self.remark(note);
        }
    }

    /// Prints an error, and returns the exit status for it.
    pub(super) fn report(&mut self, error: &CliError) -> Status {
        let (words, screen) = (&self.words, self.screen);
        let text = match error {
            CliError::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Success,
            CliError::Output(error) => screen.error(words, &unwritable(words, &say!(words, "file-output"), error)),
            CliError::User(error) => screen.error(words, error),
            CliError::File { path, error } => screen.unreadable(words, path, error),
        };
        self.eprint(&text);
        Status::Unreadable
    }

    pub(super) fn finish(mut self, result: CliResult) -> Status {
        let status = result.unwrap_or_else(|error| self.report(&error));
        match self.out.flush() {
            Err(error) if status != Status::Unreadable => status.max(self.report(&error.into())),
            _ => status,
        }
    }
}

/// A bar on standard error, if that is a terminal.
pub(super) fn progress_bar(length: u64) -> ProgressBar {
    match ProgressStyle::with_template("[{bar:40}] {percent}% {eta_precise}") {
        Ok(style) if io::stderr().is_terminal() => ProgressBar::new(length).with_style(style.progress_chars("=> ")),
        _ => ProgressBar::hidden(),
    }
}
