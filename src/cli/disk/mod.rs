//! The files that the prompts write. A night is kept so that no crash, second recorder or outside edit loses any of it.

mod file;
mod house_rules;
mod lock;
mod output;
mod progress;
mod sync;
mod table;
#[cfg(test)]
mod tests;

use std::{io::Write, rc::Rc};

use file::{FileError, LockedFile, contents, is_blank, resolve};
pub(super) use house_rules::HouseRulesFile;
pub(super) use output::OutputFile;
pub(super) use progress::ProgressFile;
pub(super) use table::TableFolder;

use super::error::{unreadable, unwritable};
use crate::{
    explain::{Page, Tone, UserError, Words, say, user_error},
    prompt::Storage,
    record::{Aliases, Overrides, Record},
    render::Screen,
};

pub(super) struct Disk {
    words: Rc<Words>,
    /// The file, and its name as it was typed.
    held: Option<(LockedFile, String)>,
    screen: Screen,
    has_warned: bool,
    /// What a night is read with.
    overrides: Overrides,
}

impl Disk {
    pub(super) fn new(words: Rc<Words>, screen: Screen) -> Self {
        Self { words, held: None, screen, has_warned: false, overrides: Overrides::default() }
    }

    pub(super) fn with_aliases(self, aliases: Aliases) -> Self {
        Self { overrides: Overrides { aliases, ..Overrides::default() }, ..self }
    }

    /// Warns once, on standard error, if the disk cannot lock or sync.
    fn warn_of_safeguards(&mut self) {
        if let Some((_, name)) = self.held.as_ref().filter(|(file, _)| file.lacks_safeguards() && !self.has_warned) {
            let warning = Page::of(0, Tone::Warning, say!(self.words, "disk-no-safeguards", file = name));
            let _ = anstream::stderr().write_all(self.screen.page(&warning).as_bytes());
            self.has_warned = true;
        }
    }

    fn with_file(&mut self, act: impl FnOnce(&mut LockedFile) -> Result<(), FileError>) -> Result<(), UserError> {
        match &mut self.held {
            Some((file, name)) => act(file).map_err(|error| describe(&self.words, name, error)),
            None => Err(user_error!(self.words, "disk-no-file")),
        }
        .inspect(|()| self.warn_of_safeguards())
    }

    fn try_open(&mut self, name: &str) -> Result<Option<Record>, FileError> {
        let path = resolve(name)?;
        if let Some((file, _)) = self.held.as_mut().filter(|(file, _)| file.path == path) {
            let bytes = contents(&path)?;
            let record = read(&bytes, &self.overrides)?;
            file.snapshot = bytes;
            return Ok(record);
        }
        let file = LockedFile::open(path)?;
        let record = read(&file.snapshot, &self.overrides)?;
        self.held = Some((file, name.to_owned()));
        Ok(record)
    }

    fn try_save_as(&mut self, name: &str, text: &str) -> Result<(), FileError> {
        let path = resolve(name)?;
        if let Some((file, _)) = self.held.as_mut().filter(|(file, _)| file.path == path) {
            return file.replace(text);
        }
        let mut file = LockedFile::open(path)?;
        if !is_blank(&file.snapshot) {
            return Err(FileError::Exists);
        }
        file.replace(text)?;
        self.held = Some((file, name.to_owned()));
        Ok(())
    }
}

impl Storage for Disk {
    fn open(&mut self, path: &str) -> Result<Option<Record>, UserError> {
        self.try_open(path).map_err(|error| describe(&self.words, path, error))
    }

    fn check_writable(&mut self) -> Result<(), UserError> {
        self.with_file(LockedFile::check_writable)
    }

    fn save(&mut self, text: &str) -> Result<(), UserError> {
        self.with_file(|file| file.replace(text))
    }

    fn save_as(&mut self, path: &str, text: &str) -> Result<(), UserError> {
        self.try_save_as(path, text).map_err(|error| describe(&self.words, path, error))?;
        self.warn_of_safeguards();
        Ok(())
    }

    fn path(&self) -> Option<&str> {
        self.held.as_ref().map(|(_, name)| name.as_str())
    }

    /// An empty file counts as none.
    fn exists(&self, path: &str) -> bool {
        resolve(path).is_ok_and(|path| !contents(&path).is_ok_and(|bytes| is_blank(&bytes)))
    }
}

fn read(bytes: &[u8], overrides: &Overrides) -> Result<Option<Record>, FileError> {
    let record = (!is_blank(bytes)).then(|| Record::read(bytes.to_vec(), overrides));
    record.transpose().map_err(FileError::NotARecord)
}

fn describe(words: &Words, file: &str, error: FileError) -> UserError {
    match error {
        FileError::Busy => user_error!(words, "disk-busy", file),
        FileError::Changed => user_error!(words, "disk-changed", file),
        FileError::Exists => user_error!(words, "disk-exists", file).with_fix(say!(words, "disk-other-name")),
        FileError::NotAFile => user_error!(words, "disk-not-a-file", file).with_fix(say!(words, "disk-other-name")),
        FileError::ReadOnly => user_error!(words, "disk-read-only", file),
        FileError::Reading(error) => unreadable(words, file.as_ref(), &error),
        FileError::Writing(error) => unwritable(words, file, &error),
        FileError::NotARecord(error) => {
            let UserError { cause, fix } = words.read_error(&error);
            let id = if error.line().is_some() { "disk-bad-line" } else { "file-unreadable" };
            user_error!(words, id, file, line = error.line, cause).with_fix(fix)
        }
    }
}
