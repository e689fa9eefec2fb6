//! Noticing that two files of a season hold the same night.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use crate::{record::Record, text::fold};

/// With fewer rounds and moves than this, and no date, two different nights may well be written the same.
const MIN_DISTINCTIVE_LENGTH: usize = 5;

/// How a file compares with an earlier one. The index is among the nights that are scored.
#[derive(Clone, Copy)]
pub(super) enum Similarity {
    SameFile,
    CopyOf(usize),
    /// The same text, which may yet be another night.
    SameResultsAs(usize),
    New,
}

#[derive(Default)]
pub(super) struct Duplicates {
    visited: HashSet<PathBuf>,
    /// The files scored so far, by a hash of their text.
    by_text: HashMap<u64, Vec<(usize, PathBuf)>>,
    count: usize,
}

impl Duplicates {
    /// Compares a file with those before it, and remembers it unless it is a duplicate.
    pub(super) fn insert(&mut self, path: &Path, record: &Record) -> Similarity {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if !self.visited.insert(path.clone()) {
            return Similarity::SameFile;
        }
        let mut hasher = DefaultHasher::new();
        record.text.lines().for_each(|line| line.hash(&mut hasher));
        let same_text = self.by_text.entry(hasher.finish()).or_default();

        let length: usize = record.rounds.iter().map(|round| 1 + round.hands.len() + round.entries.len()).sum();
        let is_sure = record.date.is_some() || length >= MIN_DISTINCTIVE_LENGTH || is_named_as_copy(&path);
        if let Some(&(original, _)) = same_text.iter().find(|(_, earlier)| is_sure || is_named_as_copy(earlier)) {
            return Similarity::CopyOf(original);
        }
        let similarity = same_text.first().map_or(Similarity::New, |&(earlier, _)| Similarity::SameResultsAs(earlier));
        same_text.push((self.count, path));
        self.count += 1;
        similarity
    }
}

/// Whether it is named as programs name copies: `friday (1)`, `Copy of friday`, `friday - copie`.
fn is_named_as_copy(path: &Path) -> bool {
    let stem = stem(path);
    let is_numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')?.1.parse::<u8>().ok()).is_some();
    let says_copy = stem.split(|c: char| !c.is_alphabetic()).any(|word| matches!(word, "copy" | "copie" | "copia"));
    is_numbered || says_copy || is_conflicted(path)
}

/// Whether a sync tool named it as a conflicted copy, in English, French or Spanish.
pub(super) fn is_conflicted(path: &Path) -> bool {
    stem(path).contains("confli")
}

fn stem(path: &Path) -> String {
    fold(&path.file_stem().unwrap_or_default().to_string_lossy())
}
