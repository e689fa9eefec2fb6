//! The binary on a pseudo-terminal.

use std::path::Path;

use rexpect::session::{PtySession, spawn_command};

/// Long, since it is reached only when a test fails.
pub const PATIENCE_MS: u64 = 20_000;

pub struct Terminal(pub PtySession);

impl Terminal {
    pub fn open(folder: &Path, arguments: &[&str]) -> Self {
        let mut command = super::command(arguments);
        command.current_dir(folder).env("TERM", "xterm").env("COLUMNS", "200");
        Self(spawn_command(command, Some(PATIENCE_MS)).unwrap())
    }

    pub fn recording(folder: &Path) -> Self {
        Self::open(folder, &["record", "night.yaml", "--players", "Alice,Bruno,Carla"])
    }

    /// Waits for some text, and returns what came before it.
    pub fn see(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// Waits for a prompt, then types.
    pub fn at(&mut self, prompt: &str, keys: &str) -> &mut Self {
        self.see(&format!("{prompt}> "));
        self.press(keys)
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }
}
