//! How a command ends: its exit status, or the error that stopped it.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use crate::{
    explain::{UserError, Words, say, user_error},
    record::ReadError,
};

/// The exit status. The worst one wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Success = 0,
    RuleBroken = 1,
    Unreadable = 2,
}

impl Status {
    pub(super) fn of(is_fine: bool) -> Self {
        if is_fine { Self::Success } else { Self::RuleBroken }
    }
}

/// Why a command could not go on.
#[derive(Debug, derive_more::From)]
pub(super) enum CliError {
    Output(io::Error),
    User(UserError),
    File { path: String, error: Box<ReadError> },
}

impl CliError {
    pub(super) fn in_file(path: &str, error: ReadError) -> Self {
        Self::File { path: path.to_owned(), error: Box::new(error) }
    }
}

pub(super) type CliResult<T = Status> = Result<T, CliError>;

pub(super) fn unreadable(words: &Words, path: &Path, error: &io::Error) -> UserError {
    user_error!(words, "file-unreadable", file = path.display().to_string(), cause = cause(words, error))
}

pub(super) fn unwritable(words: &Words, file: &str, error: &io::Error) -> UserError {
    user_error!(words, "file-unwritable", file, cause = cause(words, error))
}

fn cause(words: &Words, error: &io::Error) -> String {
    let id = match error.kind() {
        ErrorKind::NotFound => "io-not-found",
        ErrorKind::PermissionDenied => "io-denied",
        ErrorKind::IsADirectory => "io-is-folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "io-full",
        ErrorKind::ReadOnlyFilesystem => "io-read-only",
        ErrorKind::AlreadyExists => "io-exists",
        ErrorKind::FileTooLarge => "io-too-large",
        _ => return error.to_string(),
    };
    say!(words, id)
}
