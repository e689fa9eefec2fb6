//! A word typed in quick entry without its colon, whose first letters were taken as moves: the queen in "quit".

use super::{
    commands::ALL_VERBS,
    recording::{Pending, Recording},
};
use crate::{
    cards::Move,
    explain::{Page, Tone, say},
    prompt::{Verb, parse},
};

/// A queen, an ace and a stray Enter are not the Spanish `da`.
const SHORTEST_WORD_OF_KEYS: usize = 4;
const MOST_LETTERS: usize = 8;

/// A letter that acted at once.
pub(super) struct Letter {
    key: char,
    /// How many changes `undo` could take back before it.
    edits: usize,
}

impl Recording {
    /// Notes keys that were taken, with the number of edits before them. Any but a letter ends the word.
    pub(super) fn spell(&mut self, keys: &str, edits: usize) {
        match keys.parse() {
            Ok(key) if char::is_alphabetic(key) => self.letters.push(Letter { key, edits }),
            _ => self.letters.clear(),
        }
    }

    /// If a line ends a word that the last keys began, takes back their moves, and gives the line from its start.
    pub(super) fn whole_line(&mut self, rest: &str) -> Option<(String, Page)> {
        let letters = std::mem::take(&mut self.letters);
        let spelt = |from: usize| letters[from..].iter().map(|letter| letter.key).chain(rest.chars()).collect();
        let (from, line) = (letters.len().saturating_sub(MOST_LETTERS)..letters.len())
            .map(|from| (from, spelt(from)))
            .filter(|(_, line): &(_, String)| !rest.is_empty() || line.len() >= SHORTEST_WORD_OF_KEYS)
            .find(|(_, line)| self.starts_with_a_word(line) && !self.starts_with_a_word(rest))?;
        while self.editor.edits() > letters[from].edits {
            self.undo(Verb::Undo).ok()?;
        }
        (self.pending, self.refused) = (Pending::Nothing, None);
        let page = Page::of(1, Tone::Warning, say!(self.words, "quick-was-a-word", line = &line));
        Some((line, page))
    }

    fn starts_with_a_word(&self, line: &str) -> bool {
        let draft = self.editor.open_round();
        let voice = draft.voice(&self.words);
        Verb::read(line, &ALL_VERBS).is_some()
            || parse::starts_with_whole_name(&voice, line)
            || voice.rules.read_move(line).is_ok_and(|tried| tried == Move::Pass)
    }
}
