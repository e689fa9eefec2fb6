//! The commands of every prompt. Their names are messages, and those of any language are understood.

use std::{collections::BTreeSet, sync::LazyLock};

use super::Reply;
use crate::{
    explain::{Block, Language, Page, UserError, Voice, Words, say, sentences},
    rules::{Named, named},
    text::{excerpt, fold, near},
};

named! {
    /// `verb-ID` lists a command's names, and `verb-ID-help` says what it does.
    pub(crate) enum Verb {
        Help, Quit, Undo, Redo, Why, Hint,
        // In a course
        Skip, List, Lesson,
        // About a round
        Moves, Try, Table, Score, Rules,
        // Against bots
        Seen, Review, Retry,
        // At the recorder
        Note, Order, Next, Keep, Stand, Set, Fix, Join, Leave, Players, Gives, Has, Dealer, Extra, Save, Load,
        History, Replace, Remove, Insert, Adjust, Penalty, Bonus, Settle, Title, Date, Quick, Remember,
        // In a table's folder
        Alias,
        // At the welcome
        Record, Judge, Learn, Play, Puzzle, Child,
        // In a replay or a setup
        Forward, Back, Move, Trick, Round, Done,
    }
}

static NAMES: LazyLock<Vec<(Verb, String)>> = LazyLock::new(|| {
    let languages = Language::ALL.iter().map(|&language| Words::new(language));
    let names = |words: Words| {
        Verb::ALL.iter().flat_map(move |&verb| verb.names(&words).into_iter().map(move |name| (verb, fold(&name))))
    };
    languages.flat_map(names).collect()
});

impl Verb {
    fn names(self, words: &Words) -> Vec<String> {
        say!(words, format!("verb-{self}")).split(", ").map(str::to_owned).collect()
    }

    /// Its usual name in the user's language.
    pub(crate) fn name(self, words: &Words) -> String {
        self.names(words).swap_remove(0)
    }

    /// The command as it would be typed, with `rest` after it.
    pub(super) fn line(self, words: &Words, rest: &str) -> String {
        format!("{} {rest}", self.name(words))
    }

    /// The command as it would be typed after a player's name: "Eve joins".
    pub(super) fn after(self, words: &Words, name: &str, rest: &str) -> String {
        let verb = match self {
            Self::Join => say!(words, "word-joins"),
            Self::Leave => say!(words, "word-leaves"),
            _ => self.name(words),
        };
        sentences([name, &verb, rest])
    }

    /// The one of `offered` that starts a line, and the rest of the line.
    pub(crate) fn read<'a>(line: &'a str, offered: &[Self]) -> Option<(Self, &'a str)> {
        let line = line.trim();
        let ends = line.match_indices(char::is_whitespace).map(|(at, _)| at).chain([line.len()]);
        ends.take(2).collect::<Vec<_>>().into_iter().rev().find_map(|end| {
            let typed = fold(line[..end].trim_matches(['?', '¿', '!']));
            let (verb, _) = NAMES.iter().find(|(verb, name)| *name == typed && offered.contains(verb))?;
            let rest = line[end..].trim();
            (!verb.may_start_an_answer(&typed, rest, offered)).then_some((*verb, rest))
        })
    }

    /// Whether what was typed as this command could as well be an answer, or the start of one.
    fn may_start_an_answer(self, name: &str, rest: &str, offered: &[Self]) -> bool {
        // A letter could be a suit or an initial, as in `b` or `u 7`, except in a replay, which asks for no answer.
        let is_a_letter = name.len() == 1 && !offered.contains(&Self::Forward);
        match self {
            Self::Undo => is_a_letter && !rest.is_empty(),
            // "Salir con un rey" is to lead a king.
            Self::Quit => fold(rest).starts_with("con "),
            _ => is_a_letter,
        }
    }

    pub(super) fn help(self, words: &Words) -> String {
        say!(words, format!("verb-{self}-help"))
    }

    /// The refusal of a command that is followed by the wrong words.
    pub(crate) fn usage(self, words: &Words) -> Reply {
        Reply::refuse(say!(words, "prompt-usage", help = self.help(words)))
    }

    pub(crate) fn completions(offered: &[Self], words: &Words) -> Vec<String> {
        offered.iter().map(|verb| verb.name(words)).collect()
    }

    /// Some `lines` on what else may be typed, then one line for each command.
    pub(crate) fn help_after(lines: &str, offered: &[Self], words: &Words) -> Page {
        let mut page = Page::default();
        lines.lines().for_each(|line| page.text(line));
        page.0.extend(offered.iter().map(|verb| Block::Item(verb.help(words))));
        page
    }

    /// The refusal of a line that is not a command. It suggests the nearest of `offered` and `others`.
    pub(crate) fn unknown(typed: &str, offered: &[Self], others: &[&str], words: &Words) -> Reply {
        if let Some((verb, _)) = Self::read(typed, offered) {
            return verb.usage(words);
        }
        let word = typed.split_whitespace().next().unwrap_or_default();
        let own: Vec<_> = offered.iter().flat_map(|verb| verb.names(words)).collect();
        // Among three languages some name is near to anything, so a foreign one must have the very same letters.
        let letters = |word: &str| word.chars().collect::<BTreeSet<_>>();
        let typed_letters = letters(&fold(word));
        let foreign = NAMES.iter().filter(|(verb, name)| offered.contains(verb) && letters(name) == typed_letters);
        let known = own.iter().map(String::as_str).chain(others.iter().copied());
        let meant = near(word, known.chain(foreign.map(|(_, name)| name.as_str())));
        let meant = meant.map(|name| say!(words, "call-nearest", nearest = name)).unwrap_or_default();
        let fix = sentences([meant, say!(words, "prompt-unknown-fix")]);
        UserError { cause: say!(words, "prompt-unknown", text = excerpt(word)), fix }.into()
    }
}

/// A line on each kind of play that only some tables have: jokers, runs, and cards whose suits count.
pub(super) fn notation_help(voice: &Voice<'_>) -> String {
    let rules = voice.rules;
    let lines = [
        (rules.has_jokers(), "prompt-help-jokers"),
        (rules.has_runs(), "prompt-help-runs"),
        (rules.reads_suits(), "prompt-help-suits"),
    ];
    let (deck, run) = (if rules.deck.is_spanish() { "spanish" } else { "french" }, voice.example_run());
    lines.into_iter().filter(|line| line.0).map(|(_, id)| say!(voice.words, id, deck, run = &run) + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_belongs_to_two_commands() {
        for (verb, name) in NAMES.iter() {
            let rival = NAMES.iter().find(|(other, same)| same == name && other != verb);
            assert_eq!(rival, None, "{name} also names {verb}");
        }
    }

    #[test]
    fn no_command_swallows_the_start_of_an_answer() {
        let offered = [Verb::Back, Verb::Undo, Verb::Quit];
        for line in ["b", "b 7", "u 7", "salir con un rey"] {
            assert_eq!(Verb::read(line, &offered), None, "{line}");
        }
        assert_eq!(Verb::read("u", &offered), Some((Verb::Undo, "")));
        assert_eq!(Verb::read("b 3", &[Verb::Forward, Verb::Back]), Some((Verb::Back, "3")));
    }

    #[test]
    fn every_name_is_read_as_its_command() {
        for &language in Language::ALL {
            let words = Words::new(language);
            for &verb in Verb::ALL {
                for name in verb.names(&words) {
                    assert_eq!(Verb::read(&format!("{name} Ana"), Verb::ALL), Some((verb, "Ana")), "{name}");
                }
            }
        }
    }
}
