//! Noticing that two files of a season hold the same night.

use std::{
    collections::{HashMap, HashSet},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use crate::{record::Record, text::fold};

/// With fewer rounds and moves than this, and no date, two different nights may well be written the same.
const TELLING_LENGTH: usize = 5;

/// How a file stands to an earlier one, which is given by its number among those that count.
#[derive(Clone, Copy)]
pub(super) enum Likeness {
    SameFile,
    CopyOf(usize),
    /// The same text, which may yet be another night.
    SameResultsAs(usize),
    New,
}

#[derive(Default)]
pub(super) struct Copies {
    met: HashSet<PathBuf>,
    /// The files that count so far, by a hash of their text.
    by_text: HashMap<u64, Vec<(usize, PathBuf)>>,
    count: usize,
}

impl Copies {
    /// Compares a file with those before it, and remembers it if it counts.
    pub(super) fn meet(&mut self, path: &Path, record: &Record) -> Likeness {
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if !self.met.insert(path.clone()) {
            return Likeness::SameFile;
        }
        let mut hasher = DefaultHasher::new();
        record.text.lines().for_each(|line| line.hash(&mut hasher));
        let twins = self.by_text.entry(hasher.finish()).or_default();

        let length: usize = record.rounds.iter().map(|round| 1 + round.hands.len() + round.entries.len()).sum();
        let is_sure = record.date.is_some() || length >= TELLING_LENGTH || is_named_as_copy(&path);
        if let Some(&(original, _)) = twins.iter().find(|(_, twin)| is_sure || is_named_as_copy(twin)) {
            return Likeness::CopyOf(original);
        }
        let likeness = twins.first().map_or(Likeness::New, |&(twin, _)| Likeness::SameResultsAs(twin));
        twins.push((self.count, path));
        self.count += 1;
        likeness
    }
}

/// Whether it is named as programs name copies: `friday (1)`, `Copy of friday`, `friday - copie`.
fn is_named_as_copy(path: &Path) -> bool {
    let stem = stem(path);
    let is_numbered = stem.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')?.1.parse::<u8>().ok()).is_some();
    let says_copy = stem.split(|c: char| !c.is_alphabetic()).any(|word| matches!(word, "copy" | "copie" | "copia"));
    is_numbered || says_copy || is_conflicted(path)
}

/// Whether a sync tool named this file, in English, French or Spanish.
pub(super) fn is_conflicted(path: &Path) -> bool {
    stem(path).contains("confli")
}

fn stem(path: &Path) -> String {
    fold(&path.file_stem().unwrap_or_default().to_string_lossy())
}
