//! The record format in words, for the schema and the manual page.

use crate::{
    explain::{Voice, Words, say},
    record::{MoveKey, RoundKey, Titles, TopKey},
    rules::{Game, HouseRule, Named, RuleId, RuleSet},
};

/// A word that files use, and what it means.
pub(crate) struct Term {
    pub(crate) name: String,
    pub(crate) meaning: String,
}

impl Words {
    pub(crate) fn top_key(&self, key: TopKey) -> Term {
        self.term(key.id(), format!("key-top-{}", key.id()))
    }

    pub(crate) fn round_key(&self, key: RoundKey) -> Term {
        self.term(key.id(), format!("key-round-{}", key.id()))
    }

    pub(crate) fn move_key(&self, key: MoveKey) -> Term {
        self.term(key.id(), format!("key-move-{}", key.id()))
    }

    pub(crate) fn rule_id(&self, rule: RuleId) -> Term {
        self.term(rule.id(), format!("rule-{}", rule.id()))
    }

    fn term(&self, name: &str, id: String) -> Term {
        Term { name: name.to_owned(), meaning: say!(self, id) }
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
