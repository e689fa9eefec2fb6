//! The interactive modes as state machines: a line in, lines out. Nothing here touches the terminal.

mod completions;
mod confirm;
mod draft;
mod editor;
mod interview;
mod items;
mod judge;
mod learn;
pub(crate) mod parse;
mod play;
mod progress;
mod puzzle;
mod queries;
mod quiz;
mod readings;
mod record;
mod setup;
mod stepper;
mod suits;
mod table;
mod undo;
mod verbs;

use std::time::Duration;

pub(crate) use completions::Completions;
pub(crate) use confirm::Confirm;
pub(crate) use draft::Draft;
pub(crate) use editor::RecordEditor;
pub(crate) use interview::Interview;
pub(crate) use learn::{LearnMode, Teacher, find_course};
pub(crate) use play::{Lineup, Match};
pub(crate) use progress::ProgressStorage;
pub(crate) use puzzle::{PuzzleMode, PuzzleSource};
pub(crate) use queries::QUERIES;
pub(crate) use quiz::QuizMode;
pub(crate) use record::{Keymap, RecordArgs, Recorder};
pub(crate) use setup::{RulesFile, Setup, Written};
pub(crate) use stepper::Stepper;
pub(crate) use table::TableEditor;
pub(crate) use verbs::Verb;

use crate::{
    explain::{Page, Tone, UserError},
    record::{Record, TableFile},
};

/// How long a bot's move stays the last thing on a terminal.
pub(crate) const USUAL_PACE: Duration = Duration::from_millis(700);

/// An interactive mode, driven a line at a time from a terminal or a pipe.
pub(crate) trait Mode {
    /// Shown once, before the first prompt.
    fn welcome(&mut self) -> Page;

    /// Shown above each prompt, on a terminal only.
    fn status(&self) -> Page {
        Page::default()
    }

    /// What stands before `> `.
    fn prompt(&self) -> String;

    fn enter(&mut self, line: &str) -> Reply;

    /// Which keys act without Enter, if any do now. What is typed then goes to [`Self::press`].
    fn keymap(&self) -> Option<Keymap> {
        None
    }

    fn press(&mut self, keys: &str) -> Reply {
        self.enter(keys.trim())
    }

    fn completions(&self) -> Completions;

    /// The final reply, at the end of input.
    fn close(&mut self) -> Reply {
        Reply::default()
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Reply {
    pub(crate) page: Page,
    /// Why the line, or the end of it, was not taken. From a pipe, this makes the exit status 1.
    pub(crate) refusal: Page,
    /// Whether what is on a terminal must be wiped first, since it is for one player's eyes only.
    pub(crate) clears_screen: bool,
    /// Whether someone who is not looking at the screen has to.
    pub(crate) rings_bell: bool,
    pub(crate) flow: Flow,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Flow {
    #[default]
    Continue,
    Quit,
    /// Quit with work that could not be saved. This text is printed so that it is not lost.
    Abandon(String),
    /// Execute another command of the program with these arguments, then continue.
    Execute(Vec<String>),
}

impl Reply {
    pub(crate) fn quit() -> Self {
        Self { flow: Flow::Quit, ..Self::default() }
    }

    /// The same reply, after which the mode ends.
    pub(crate) fn then_quit(self) -> Self {
        Self { flow: Flow::Quit, ..self }
    }

    /// This reply, then a later one, which says how to go on.
    fn and(mut self, later: Self) -> Self {
        self.page.append(later.page);
        self.refusal.append(later.refusal);
        Self { page: self.page, refusal: self.refusal, ..later }
    }

    pub(crate) fn refuse(text: impl Into<String>) -> Self {
        Self { refusal: Page::of(1, Tone::Bad, text), ..Self::default() }
    }

    pub(crate) fn is_refused(&self) -> bool {
        !self.refusal.0.is_empty()
    }
}

impl From<Page> for Reply {
    fn from(page: Page) -> Self {
        Self { page, ..Self::default() }
    }
}

impl From<String> for Reply {
    fn from(text: String) -> Self {
        Page::saying(text).into()
    }
}

impl From<UserError> for Reply {
    fn from(error: UserError) -> Self {
        Self::refuse(error.paragraph())
    }
}

/// Where a night is saved. It holds at most one file, locked against other recorders.
pub(crate) trait Storage {
    /// Locks a file in place of the one held, and reads it if it exists.
    /// On failure the earlier file is still held.
    fn open(&mut self, path: &str) -> Result<Option<Record>, UserError>;

    /// Finds out whether the file that is held could be written, and leaves it as it is.
    fn check_writable(&mut self) -> Result<(), UserError>;

    /// Writes the file that is held, durably, unless someone else has changed it.
    fn save(&mut self, text: &str) -> Result<(), UserError>;

    /// Writes a file that does not exist yet, or the one that is held, and holds it from then on.
    fn save_as(&mut self, path: &str, text: &str) -> Result<(), UserError>;

    /// The file that is held, as it was named.
    fn path(&self) -> Option<&str>;

    fn exists(&self, path: &str) -> bool;
}

/// Where a group's `table.yaml` is kept.
pub(crate) trait TableStorage {
    /// The table as it is on disk now, or a blank one that is named after its folder.
    fn read(&self) -> Result<TableFile, UserError>;

    /// Writes a table that was just read and changed.
    fn write(&self, table: &TableFile) -> Result<(), UserError>;

    /// Removes the file of a night that has just been saved under another name.
    fn remove_night(&self, file: &str) -> Result<(), UserError>;
}
