//! Matching the names that are typed with those that the table knows, so that one person does not become two.

use std::collections::VecDeque;

use crate::{
    explain::{Page, Tone, Words, say},
    record::{Aliases, Spelling, TableFile, listed_names},
    rules::MOST_PLAYERS,
    text::{fold, is_and},
};

/// As in "without Bruno".
const WITHOUT: &[&str] = &["without", "except", "sans", "sauf", "sin", "menos"];
const EVERYONE: &[&str] = &["", "all", "everyone", "everybody", "tous", "tout le monde", "todos", "todas"];

/// Some names to be seated, and the questions that are still open about them.
#[derive(Clone, Debug)]
pub(super) struct RollCall {
    pub(super) names: Vec<String>,
    /// The index of a newcomer, and a known name that theirs looks like.
    doubts: VecDeque<(usize, String)>,
}

impl RollCall {
    /// A `known` person gets the spelling that comes first there, whichever name or alias was typed.
    pub(super) fn new(typed: Vec<String>, known: &[String], aliases: &Aliases) -> Self {
        let person = |name: &str| fold(aliases.resolve(name));
        let find = |name: &str| {
            let same_name = known.iter().find(|other| fold(other) == fold(name));
            same_name.or_else(|| known.iter().find(|other| person(other) == person(name)))
        };
        let spelt = |name: &String| find(name).map_or(aliases.resolve(name), String::as_str).to_owned();
        let mut doubts = VecDeque::new();
        // A longer list is refused whatever it holds.
        if typed.len() > MOST_PLAYERS {
            return Self { names: typed, doubts };
        }
        let names: Vec<_> = typed.iter().map(spelt).collect();
        for (index, name) in names.iter().enumerate().filter(|(_, name)| find(name).is_none()) {
            let absent = known.iter().filter(|other| names.iter().all(|name| person(name) != person(other)));
            for other in absent.filter(|other| Spelling::of(name).is_like(&Spelling::of(other))) {
                let doubt = (index, other.clone());
                doubts.extend((!doubts.contains(&doubt)).then_some(doubt));
            }
        }
        Self { names, doubts }
    }

    pub(super) fn question(&self, words: &Words) -> Option<String> {
        self.doubts.front().map(|(index, known)| say!(words, "roll-ask", typed = &self.names[*index], known))
    }

    pub(super) fn answer(&mut self, is_same: bool) {
        if let Some((index, known)) = self.doubts.pop_front().filter(|_| is_same) {
            self.doubts.retain(|other| other.0 != index && other.1 != known);
            self.names[index] = known;
        }
    }

    /// Takes every newcomer for someone new, where nobody can be asked, and warns of each doubt.
    pub(super) fn waive(&mut self, words: &Words) -> Page {
        let mut page = Page::default();
        for (index, known) in self.doubts.drain(..) {
            page.line(1, Tone::Warning, say!(words, "roll-warning", typed = &self.names[index], known));
        }
        page
    }
}

/// The answer to "who is here?": all the regulars, all but some, or a list of numbers, names and starts of names.
/// The error is a word that should have named a regular.
pub(super) fn present(table: &TableFile, line: &str) -> Result<Vec<String>, String> {
    let (regulars, (first, rest)) = (table.players(), line.split_once(' ').unwrap_or_default());
    if EVERYONE.contains(&fold(line).as_str()) {
        return Ok(regulars.to_vec());
    }
    let is_without = WITHOUT.contains(&fold(first).as_str()) && table.regular(first).is_none();
    let typed = split_names(table, if is_without { rest } else { line });
    let regular = |name: &str| {
        let numbered = || regulars.get(name.parse::<usize>().ok()?.checked_sub(1)?).map(String::as_str);
        table.regular(name).or_else(numbered).or_else(|| abbreviated(regulars, name))
    };
    let resolve = |name: &String| match regular(name) {
        Some(regular) => Ok(regular.to_owned()),
        None if is_without || name.chars().count() == 1 => Err(name.clone()),
        // A number that is not on the list, or a command that was meant for the shell.
        None if name.parse::<usize>().is_ok() || name.starts_with('-') => Err(name.clone()),
        None => Ok(name.clone()),
    };
    let named: Vec<_> = typed.iter().map(resolve).collect::<Result<_, _>>()?;
    Ok(if is_without { regulars.iter().filter(|name| !named.contains(name)).cloned().collect() } else { named })
}

/// The one regular whose name starts so. "max" is short for Maxime, but "Max" may well be someone else.
fn abbreviated<'a>(regulars: &'a [String], typed: &str) -> Option<&'a str> {
    let (start, is_short) = (fold(typed), typed.chars().count() <= 2 || !typed.chars().any(char::is_uppercase));
    let mut fitting = regulars.iter().filter(|name| is_short && fold(name).starts_with(&start));
    fitting.next().filter(|_| fitting.next().is_none()).map(String::as_str)
}

/// Names with commas between them or only spaces. The words of a regular's name stay together.
fn split_names(table: &TableFile, text: &str) -> Vec<String> {
    const MOST_WORDS: usize = 4;
    if text.contains(',') {
        return listed_names(text).into_iter().filter(|name| !name.is_empty()).map(str::to_owned).collect();
    }
    let (words, mut names) = (text.split_whitespace().collect::<Vec<_>>(), Vec::new());
    let mut rest = &words[..];
    while !rest.is_empty() {
        let is_a_name = |&length: &usize| table.regular(&rest[..length].join(" ")).is_some();
        let length = (2..=rest.len().min(MOST_WORDS)).rfind(is_a_name).unwrap_or(1);
        names.extend(Some(rest[..length].join(" ")).filter(|name| !is_and(name)));
        rest = &rest[length..];
    }
    names
}
