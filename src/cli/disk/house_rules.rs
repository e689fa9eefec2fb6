//! The file of house rules that `rules --setup` writes.

use std::{
    fs::File,
    io::{ErrorKind, Write},
    path::Path,
};

use crate::{
    cli::error::unwritable,
    explain::{UserError, Words},
    prompt::{RulesFile, Written},
};

pub(crate) struct HouseRulesFile<'a> {
    pub(crate) words: &'a Words,
    pub(crate) path: &'a Path,
}

impl RulesFile for HouseRulesFile<'_> {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn write(&self, text: &str, may_replace: bool) -> Result<Written, UserError> {
        let file = if may_replace { File::create(self.path) } else { File::create_new(self.path) };
        match file.and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => Ok(Written::Done),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(Written::NameTaken),
            Err(error) => Err(unwritable(self.words, &self.name(), &error)),
        }
    }
}
