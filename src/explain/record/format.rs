//! The record format in words, for the schema and the manual page.

use crate::{
    explain::{Voice, Words, say},
    record::Titles,
    rules::{Game, HouseRule, Named, RuleSet},
};

/// A word that files use, and what it means.
pub(crate) struct Term {
    pub(crate) name: String,
    pub(crate) meaning: String,
}

impl Words {
    /// A key or a rule id, whose meaning is the message `KIND-ID`.
    pub(crate) fn term(&self, kind: &str, word: impl Named) -> Term {
        Term { name: word.id().to_owned(), meaning: say!(self, format!("{kind}-{}", word.id())) }
    }

    /// Each listed value of an option, told of the game that has it as written, or else of one that allows it.
    pub(crate) fn option_values(&self, option: &HouseRule) -> Vec<Term> {
        let presets = || Game::ALL.iter().map(|&game| RuleSet::new(game));
        let term = |&value: &&str| {
            let as_written = presets().find(|rules| option.value(rules) == value);
            let rules = as_written.or_else(|| presets().find_map(|rules| rules.with(option.name, value).ok()))?;
            let meaning = Voice::of_rules(self, &rules, &Titles::default()).option(option);
            Some(Term { name: value.to_owned(), meaning })
        };
        option.values.iter().filter_map(term).collect()
    }
}
