//! A learner's progress, in the platform's data folder.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use directories::BaseDirs;

use crate::prompt::ProgressStorage;

/// A longer progress file is damaged.
const MAX_FILE_BYTES: u64 = 1 << 20;

/// None where the user has no data folder.
pub(crate) struct ProgressFile(Option<PathBuf>);

impl ProgressFile {
    pub(crate) fn of_user() -> Self {
        let asked = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
        let folder = asked.or_else(|| Some(BaseDirs::new()?.data_dir().to_owned()));
        Self(folder.map(|folder| folder.join("president").join("progress.json")))
    }
}

impl ProgressStorage for ProgressFile {
    fn read(&self) -> String {
        let file = self.0.as_ref().filter(|path| path.is_file()).and_then(|path| File::open(path).ok());
        file.and_then(|file| io::read_to_string(file.take(MAX_FILE_BYTES)).ok()).unwrap_or_default()
    }

    fn write(&self, text: &str) -> bool {
        self.0.as_ref().is_some_and(|path| replace(path, text).is_ok())
    }
}

/// Writes beside the file and renames, so that it is never seen half written.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let temp = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = File::create(&temp).and_then(|mut file| file.write_all(text.as_bytes()));
    written.and_then(|()| fs::rename(&temp, path)).inspect_err(|_| drop(fs::remove_file(&temp)))
}
