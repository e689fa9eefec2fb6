//! The words of a question in each language. They live in `vocabulary/LANGUAGE.yaml`, built into the binary.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::LazyLock,
};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::words::{Word, split};
use crate::{
    rules::{Game, Named, named},
    text::fold,
};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/vocabulary");

pub(super) static LEXICONS: LazyLock<Vec<Lexicon>> =
    LazyLock::new(|| FILES.files().filter_map(Lexicon::load).collect());

/// No entry has more words.
const LONGEST_ENTRY: usize = 7;

named! {
    /// What a word does in a question. `vocabulary/README.md` gives an example of each.
    pub(super) enum Tag {
        Filler, Unsure, Me, Person,
        // Around cards
        The, My, Several, One, Pair, Triple, Quad, Run, Of, Wild, As, Same, InARow, Together, Pass,
        // Between moves
        And, With, Then, Stop, If, After, On, To, Versus, Beats, Answers, By,
        // What a player does, and what lies on the table
        Plays, Played, Leads, Empty, Has, ThereIs, OnTable, Out, Says,
        // What is asked, and of which game
        May, Allowed, Forbidden, Not, President, Culo, Scum, Daifugo, Tycoon,
    }
}

impl Tag {
    /// The number of cards that it counts.
    pub(super) fn count(self) -> Option<usize> {
        [Self::One, Self::Pair, Self::Triple, Self::Quad].iter().position(|&tag| tag == self).map(|place| place + 1)
    }

    pub(super) fn is_determiner(self) -> bool {
        matches!(self, Self::The | Self::My | Self::Several | Self::Run) || self.count().is_some()
    }

    pub(super) fn game(self) -> Option<Game> {
        Game::from_id(self.id())
    }

    /// Whether whoever moves comes just before it.
    pub(super) fn has_subject(self) -> bool {
        matches!(self, Self::Plays | Self::Played | Self::Leads | Self::Says | Self::May | Self::Pass)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Tags(Vec<Tag>),
    /// Another name for a card, as the notation spells it.
    Card(String),
}

/// A vocabulary file. Each list has commas between its entries.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Source {
    game: String,
    spanish_cards: String,
    french_cards: String,
    names: String,
    cards: BTreeMap<String, String>,
    words: BTreeMap<String, String>,
}

impl Source {
    fn entries(&self) -> impl Iterator<Item = (String, Entry)> {
        let tags = |key: &str| Some(Entry::Tags(key.split(' ').map(Tag::from_id).collect::<Option<_>>()?));
        let words = self.words.iter().filter_map(move |(key, list)| Some((tags(key)?, list)));
        let cards = self.cards.iter().map(|(card, list)| (Entry::Card(card.clone()), list));
        words.chain(cards).flat_map(|(entry, list)| keys(list).map(move |key| (key, entry.clone())))
    }
}

/// The entries of a list, as they are looked up. `a|b c` stands for `a c` and `b c`.
fn keys(list: &str) -> impl Iterator<Item = String> {
    // Only punctuation can split a word. Alone, `l'` and `'s` would have their apostrophe taken for a quote.
    let is_whole =
        |word: &str| word.chars().all(char::is_alphanumeric) || word.starts_with('\'') || word.ends_with('\'');
    let folded = move |word: &str| if is_whole(word) { fold(word) } else { key(&split(word)) };
    let spellings = move |entry: &str| {
        let words = entry.split_whitespace().map(|choices| choices.split('|').map(folded).collect::<Vec<_>>());
        words.reduce(|starts, ends| {
            starts.iter().flat_map(|start| ends.iter().map(move |end| [start, " ", end].concat())).collect()
        })
    };
    list.split(',').filter_map(spellings).flatten()
}

pub(super) fn key(words: &[Word<'_>]) -> String {
    words.iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join(" ")
}

pub(super) struct Lexicon {
    pub(super) language: &'static str,
    /// What its speakers play, where nothing else tells.
    pub(super) game: Game,
    /// The words that belong to one deck only, each with the game of that deck.
    deck_words: HashMap<String, Game>,
    /// First names that are also cards.
    pub(super) names: Vec<String>,
    entries: HashMap<String, Entry>,
    /// Every word of every entry.
    words: HashSet<String>,
}

impl Lexicon {
    fn load(file: &'static include_dir::File<'static>) -> Option<Self> {
        let source: Source = serde_yaml::from_slice(file.contents()).ok()?;
        let decks = [(&source.spanish_cards, Game::Culo), (&source.french_cards, Game::President)];
        let entries: HashMap<_, _> = source.entries().collect();
        Some(Self {
            language: file.path().file_stem()?.to_str()?,
            game: Game::from_id(&source.game)?,
            deck_words: decks.into_iter().flat_map(|(list, game)| keys(list).map(move |key| (key, game))).collect(),
            names: keys(&source.names).collect(),
            words: entries.keys().flat_map(|key| key.split(' ')).map(str::to_owned).collect(),
            entries,
        })
    }

    pub(super) fn knows(&self, folded: &str) -> bool {
        self.words.contains(folded)
    }

    /// The longest entry that some words start with, and its length.
    pub(super) fn look_up(&self, words: &[Word<'_>]) -> Option<(&Entry, usize)> {
        let mut lengths = (1..=words.len().min(LONGEST_ENTRY)).rev();
        lengths.find_map(|length| Some((self.entries.get(&key(&words[..length]))?, length)))
    }

    /// Whether some words name a card or a suit that only this game's deck has.
    pub(super) fn names_deck_of(&self, game: Game, words: &[Word<'_>]) -> bool {
        let mut phrases = (1..=3).flat_map(|length| words.windows(length));
        phrases.any(|phrase| self.deck_words.get(&key(phrase)) == Some(&game))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Deck, Shoe};

    #[test]
    fn every_entry_is_sound_and_has_one_meaning() {
        let mut faults = Vec::new();
        for file in FILES.files().filter(|file| file.path().extension().is_some_and(|end| end == "yaml")) {
            let source: Source = serde_yaml::from_slice(file.contents()).unwrap();
            let name = file.path().display();
            let unknown = source.words.keys().flat_map(|key| key.split(' ')).filter(|tag| Tag::from_id(tag).is_none());
            faults.extend(unknown.map(|tag| format!("{name}: no tag {tag}")));
            let unread = source.cards.keys().filter(|card| Shoe::from(Deck::Spanish48).read_cards(card).is_err());
            faults.extend(unread.map(|card| format!("{name}: no card {card}")));
            let mut seen = HashMap::new();
            for (key, entry) in source.entries() {
                let is_too_long = key.split(' ').count() > LONGEST_ENTRY;
                if seen.insert(key.clone(), entry.clone()).is_some_and(|other| other != entry) || is_too_long {
                    faults.push(format!("{name}: {key}"));
                }
            }
        }
        assert!(faults.is_empty(), "\n{}", faults.join("\n"));
        assert_eq!(LEXICONS.iter().map(|lexicon| lexicon.language).collect::<Vec<_>>(), ["en", "es", "fr"]);
    }
}
