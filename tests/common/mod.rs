//! Running the real binary, in English and with nothing inherited from the developer's shell.
#![allow(dead_code, clippy::unwrap_used, clippy::panic, reason = "shared by test crates that each use a part")]

#[cfg(unix)]
pub mod browser;
pub mod folder;
pub mod home;
#[cfg(unix)]
pub mod terminal;

use std::{
    io::Write,
    path::Path,
    process::{Command, Stdio},
};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }

    /// Asserts the exit status, and that standard output holds each of these texts.
    #[track_caller]
    pub fn expect(&self, status: i32, texts: &[&str]) -> &Self {
        self.expect_in(&self.out, status, texts)
    }

    /// Asserts the exit status, and that standard error holds each of these texts.
    #[track_caller]
    pub fn expect_err(&self, status: i32, texts: &[&str]) -> &Self {
        self.expect_in(&self.err, status, texts)
    }

    #[track_caller]
    fn expect_in(&self, stream: &str, status: i32, texts: &[&str]) -> &Self {
        let both = format!("standard output:\n{}\nstandard error:\n{}", self.out, self.err);
        assert_eq!(self.status, status, "{both}");
        for text in texts {
            assert!(stream.contains(text), "no {text:?} on the expected stream\n{both}");
        }
        self
    }
}

/// The binary, to be run in the project's folder.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_president"));
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS", "NO_COLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    // No folder can be made under a file, so no progress is read or kept unless a test gives a home of its own.
    command.env("XDG_DATA_HOME", Path::new(ROOT).join("Cargo.toml"));
    command.args(arguments).env("LANG", "C").current_dir(ROOT);
    command
}

pub fn run(arguments: &[&str]) -> Run {
    feed(arguments, "")
}

/// Runs with some text on standard input.
pub fn feed(arguments: &[&str], input: &str) -> Run {
    finish(&mut command(arguments), input)
}

pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    // The program may stop reading early, and may write more than a pipe holds meanwhile.
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}
