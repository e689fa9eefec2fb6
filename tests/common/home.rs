//! A user's data folder, for saved progress.

use std::{fs, path::PathBuf};

use serde_json::Value;
use tempfile::TempDir;

use super::{Run, command, finish};

pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn file(&self) -> PathBuf {
        self.0.path().join("president/progress.json")
    }

    pub fn with_progress(contents: &[u8]) -> Self {
        let home = Self::new();
        fs::create_dir(home.0.path().join("president")).unwrap();
        fs::write(home.file(), contents).unwrap();
        home
    }

    pub fn progress(&self) -> Value {
        serde_json::from_slice(&fs::read(self.file()).unwrap()).unwrap()
    }

    /// Makes everything that was missed in a game due, as the passing of days would.
    pub fn wait(&self, game: &str, subject: &str) {
        let mut progress = self.progress();
        for recall in progress["practice"][game][subject].as_object_mut().unwrap().values_mut() {
            recall["due"] = "2000-01-01".into();
        }
        fs::write(self.file(), progress.to_string()).unwrap();
    }

    /// `typed` has a slash between its lines.
    pub fn run(&self, arguments: &[&str], typed: &str) -> Run {
        let mut command = command(arguments);
        finish(command.env("XDG_DATA_HOME", self.0.path()).env("HOME", self.0.path()), &typed.replace('/', "\n"))
    }

    pub fn learn(&self, arguments: &[&str], typed: &str) -> Run {
        self.run(&[&["learn"], arguments].concat(), typed)
    }
}
