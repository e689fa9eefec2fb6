//! The record format in words, for the schema and the manual page.

use crate::{
    explain::{Voice, Words, say},
    record::Titles,
    rules::{Domain, Game, HouseRule, Named, PACKS, Packs, RuleSet, Value},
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
        let presets = || Game::CLASSIC.into_iter().map(RuleSet::new);
        let term = |&value: &&str| {
            let as_written = presets().find(|rules| option.value(rules) == value);
            let allowed = || presets().find_map(|rules| rules.with(option.name, value).ok());
            let with_two_packs =
                || RuleSet::default().with(PACKS.name, Packs::Two.id()).ok()?.with(option.name, value).ok();
            let rules = as_written.or_else(allowed).or_else(with_two_packs)?;
            let meaning = Voice::of_rules(self, &rules, &Titles::default()).option(option);
            Some(Term { name: value.to_owned(), meaning })
        };
        option.values.iter().filter_map(term).collect()
    }

    /// The same for the manual, with a range of numbers as one term, and a last term for the values that no list holds.
    pub(crate) fn option_terms(&self, option: &HouseRule) -> Vec<Term> {
        let others = |name| Term { name, meaning: say!(self, format!("format-values-{}", option.name)) };
        match (option.get(&RuleSet::default()), option.values) {
            (Value::Count(_), [least, .., most]) => vec![others(format!("{least}…{most}"))],
            _ if option.domain == Domain::Listed => self.option_values(option),
            _ => self.option_values(option).into_iter().chain([others("…".to_owned())]).collect(),
        }
    }
}
