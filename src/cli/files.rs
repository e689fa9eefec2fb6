//! Finding and reading the files that a command is given.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::{
    console::Console,
    error::{CliError, CliResult, unreadable},
};
use crate::{
    explain::{UserError, Words, say, user_error},
    record::{LARGEST_FILE, Overrides, ReadError, Record, TableFile, is_rules_file},
};

pub(super) const STANDARD_INPUT: &str = "-";
/// A longer file is assumed to be a record, so that it is not read twice.
const MAX_RULES_FILE_BYTES: u64 = 16 << 10;
/// How much text is read side by side, which bounds the memory that it takes.
const BATCH_BYTES: usize = 1 << 19;

pub(super) fn bytes(words: &Words, path: &Path) -> CliResult<Vec<u8>> {
    let is_input = path == Path::new(STANDARD_INPUT);
    let read = if is_input { read_limited(io::stdin()) } else { File::open(path).and_then(read_limited) };
    read.map_err(|error| unreadable(words, path, &error).into())
}

/// Stops just past the size limit, so that the parser refuses a huge file at once.
pub(super) fn read_limited(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub(super) fn record(console: &mut Console, path: &Path, overrides: &Overrides) -> CliResult<Record> {
    record_read_by(console, path, overrides, Record::read)
}

pub(super) fn record_read_by(
    console: &mut Console,
    path: &Path,
    overrides: &Overrides,
    read: impl FnOnce(Vec<u8>, &Overrides) -> Result<Record, ReadError>,
) -> CliResult<Record> {
    let read = read(bytes(&console.words, path)?, &with_aliases(console, path, overrides));
    let record = read.map_err(|error| CliError::in_file(&path.display().to_string(), error))?;
    note_clubs(console, path, &record);
    Ok(record)
}

/// Reads many records on every core, and gives each to `take` in turn, with what `digest` made of it.
pub(super) fn each_record<T: Send>(
    console: &mut Console,
    found: Vec<(PathBuf, Option<CliError>)>,
    overrides: &Overrides,
    digest: impl Fn(&Path, &Record) -> T + Sync,
    mut take: impl FnMut(&mut Console, &Path, CliResult<(T, Record)>),
) {
    let mut found = found.into_iter().peekable();
    while found.peek().is_some() {
        let (mut batch, mut size) = (Vec::new(), 0);
        while let Some((path, error)) = found.next_if(|_| size < BATCH_BYTES) {
            let bytes = error.map_or_else(|| bytes(&console.words, &path), Err);
            size += bytes.as_ref().map_or(0, Vec::len);
            batch.push((with_aliases(console, &path, overrides), path, bytes));
        }
        let read = |(overrides, path, bytes): (Overrides, PathBuf, CliResult<Vec<u8>>)| {
            let in_file = |error| CliError::in_file(&path.display().to_string(), error);
            let record = bytes.and_then(|bytes| Record::read(bytes, &overrides).map_err(in_file));
            (record.map(|record| (digest(&path, &record), record)), path)
        };
        for (read, path) in batch.into_par_iter().map(read).collect::<Vec<_>>() {
            read.iter().for_each(|(_, record)| note_clubs(console, &path, record));
            take(console, &path, read);
        }
    }
}

fn with_aliases(console: &mut Console, path: &Path, overrides: &Overrides) -> Overrides {
    Overrides { aliases: console.aliases_for(path), ..overrides.clone() }
}

fn note_clubs(console: &mut Console, path: &Path, record: &Record) {
    if let Some((place, note)) = record.clubs_by_letter.zip(console.words.suit_note(record.rules.deck)) {
        console.remark(say!(
            console.words,
            "clubs-by-letter",
            file = path.display().to_string(),
            line = place.line,
            note
        ));
    }
}

/// Refuses `-` as a file name, for a command that needs standard input for its prompt.
pub(super) fn refuse_standard_input(words: &Words, path: &Path) -> Result<(), UserError> {
    if path == Path::new(STANDARD_INPUT) {
        return Err(user_error!(words, "file-not-input"));
    }
    Ok(())
}

/// The files among `paths` and the records under the folders, each folder in order of name.
/// Tables and files of house rules are left out, or refused if there is nothing else.
pub(super) fn records_in(words: &Words, paths: &[PathBuf]) -> Vec<(PathBuf, Option<CliError>)> {
    let mut found = Vec::new();
    for path in paths {
        if !path.is_dir() {
            found.push((path.clone(), None));
            continue;
        }
        let before = found.len();
        let is_shown =
            |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().to_string_lossy().starts_with('.');
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown) {
            match entry {
                Ok(entry) if is_record(entry.path()) => found.push((entry.into_path(), None)),
                Ok(_) => {}
                Err(error) => {
                    let place = error.path().unwrap_or(path).to_owned();
                    let explained = unreadable(words, &place, &error.into());
                    found.push((place, Some(explained.into())));
                }
            }
        }
        if found.len() == before {
            let error = user_error!(words, "file-no-records", file = path.display().to_string());
            found.push((path.clone(), Some(error.into())));
        }
    }
    let (rules, others): (Vec<_>, Vec<_>) = found.into_iter().partition(|(path, _)| holds_rules(path));
    let refuse = |(path, _): (PathBuf, _)| {
        let error = user_error!(words, "season-only-rules", file = path.display().to_string());
        (path, Some(error.into()))
    };
    if others.is_empty() { rules.into_iter().map(refuse).collect() } else { others }
}

pub(super) fn holds_rules(path: &Path) -> bool {
    // A pipe can be read only once.
    let is_small_file = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= MAX_RULES_FILE_BYTES);
    is_small_file
        && fs::read(path)
            .is_ok_and(|bytes| matches!(TableFile::read(bytes.clone()), Ok(Some(_))) || is_rules_file(bytes))
}

fn is_record(path: &Path) -> bool {
    is_named_as_yaml(path) && (path.is_file() || !path.exists())
}

pub(super) fn is_named_as_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}
