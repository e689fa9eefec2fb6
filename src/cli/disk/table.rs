//! The `table.yaml` of a group's folder.

use std::{
    fs,
    path::{Path, PathBuf},
    rc::Rc,
};

use super::{
    describe,
    file::{FileError, LockedFile, contents, is_blank, resolve},
};
use crate::{
    cli::{CliError, CliResult, files},
    explain::{UserError, Words, say, user_error},
    prompt::TableStorage,
    record::TableFile,
};

const FILE_NAME: &str = "table.yaml";

pub(crate) struct TableFolder {
    words: Rc<Words>,
    /// Empty for the current folder.
    folder: PathBuf,
}

impl TableFolder {
    pub(crate) fn new(words: &Rc<Words>, folder: &Path) -> Self {
        Self { words: Rc::clone(words), folder: folder.to_owned() }
    }

    pub(crate) fn here(words: &Rc<Words>) -> Self {
        Self::new(words, Path::new(""))
    }

    /// The nearest folder with a table, from that of a night upwards.
    pub(crate) fn of_night(words: &Rc<Words>, night: &Path) -> Option<Self> {
        let home = night.with_file_name(".").canonicalize().ok()?;
        let mut folders = home.ancestors().map(|folder| Self::new(words, folder));
        folders.find(|folder| !matches!(folder.load(), Ok(None)))
    }

    pub(crate) fn file_name(&self) -> String {
        self.folder.join(FILE_NAME).display().to_string()
    }

    /// None if there is no such file, or if it is a night or a file of rules that happens to have this name.
    pub(crate) fn load(&self) -> CliResult<Option<TableFile>> {
        let path = self.folder.join(FILE_NAME);
        let bytes = path.is_file().then(|| files::bytes(&self.words, &path)).transpose()?;
        let read = bytes.filter(|bytes| !is_blank(bytes)).map_or(Ok(None), TableFile::read);
        read.map_err(|error| CliError::in_file(&self.file_name(), error))
    }

    fn blank(&self) -> TableFile {
        let folder = std::path::absolute(self.folder.join(".")).unwrap_or_default();
        let name = folder.file_name().map(|name| name.to_string_lossy().into_owned());
        TableFile::named(name.unwrap_or_else(|| say!(self.words, "table-unnamed")))
    }

    fn replace(&self, text: &str) -> Result<(), FileError> {
        fs::create_dir_all(&self.folder)?;
        LockedFile::open(resolve(&self.file_name())?)?.replace(text)
    }
}

impl TableStorage for TableFolder {
    fn read(&self) -> Result<TableFile, UserError> {
        let file = self.file_name();
        let bytes = contents(file.as_ref()).map_err(|error| describe(&self.words, &file, error))?;
        if is_blank(&bytes) {
            return Ok(self.blank());
        }
        let table =
            TableFile::read(bytes).map_err(|error| describe(&self.words, &file, FileError::NotARecord(error)))?;
        table.ok_or_else(|| user_error!(self.words, "table-name-taken", file))
    }

    fn write(&self, table: &TableFile) -> Result<(), UserError> {
        let text = table.spliced().map_err(|_| user_error!(self.words, "table-unwritable"))?;
        self.replace(&text).map_err(|error| describe(&self.words, &self.file_name(), error))
    }

    fn remove_night(&self, file: &str) -> Result<(), UserError> {
        fs::remove_file(self.folder.join(file)).map_err(|error| describe(&self.words, file, error.into()))
    }
}
