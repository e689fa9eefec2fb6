//! Standard output and standard error, and the formats of what is written there.

use std::{
    io::{self, BufWriter, IsTerminal, Stdout, Write},
    rc::Rc,
};

use anstream::AutoStream;
use clap::ValueEnum;

use super::{
    error::{CliError, CliResult, Status, unwritable},
    line_editor::LineEditor,
};
use crate::{
    cards::Deck,
    explain::{Page, Tone, Words, say},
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
}

pub(super) struct Console {
    pub(super) words: Rc<Words>,
    pub(super) screen: Screen,
    /// Strips colours unless it is a terminal and `NO_COLOR` is unset.
    pub(super) out: BufWriter<AutoStream<Stdout>>,
    pub(super) line_editor: LineEditor,
    pub(super) is_interactive: bool,
}

impl Console {
    pub(super) fn new(words: Words) -> Self {
        let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
        let measured =
            || terminal_size::terminal_size().filter(|_| io::stdout().is_terminal()).map(|(width, _)| width.0.into());
        Self {
            words: Rc::new(words),
            screen: Screen::new(asked.or_else(measured)),
            out: BufWriter::new(AutoStream::auto(io::stdout())),
            line_editor: LineEditor::default(),
            is_interactive: io::stdin().is_terminal(),
        }
    }

    pub(super) fn print(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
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
