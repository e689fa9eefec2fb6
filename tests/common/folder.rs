//! A folder in which the binary is run, as a group's would be.

use std::fs;

use serde_json::Value;

use super::{Run, command, finish};

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    /// Runs a call, which is split as a shell would split it.
    pub fn run(&self, call: &str) -> Run {
        self.feed(call, "")
    }

    /// The same with some lines of input, with `;` for a line break.
    pub fn feed(&self, call: &str, lines: &str) -> Run {
        let words = shlex::split(call).unwrap();
        let mut command = command(&words.iter().map(String::as_str).collect::<Vec<_>>());
        finish(
            command.current_dir(self.0.path()).env("XDG_DATA_HOME", self.0.path().join(".data")),
            &lines.replace(';', "\n"),
        )
    }

    pub fn json(&self, call: &str) -> Value {
        self.run(&format!("{call} --format json")).json()
    }
}
