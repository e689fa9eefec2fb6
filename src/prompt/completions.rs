//! The words that Tab offers.

use super::Verb;
use crate::{
    explain::Words,
    rules::{Change, topics},
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Completions {
    /// Offered at the start of an entry.
    pub(super) first: Vec<String>,
    /// Offered after one of some commands. The first list that has the command is used.
    arguments: Vec<(&'static [Verb], Vec<String>)>,
    /// Offered after anything else.
    pub(super) later: Vec<String>,
}

impl Completions {
    pub(super) fn of(verbs: &[Verb], words: &Words) -> Self {
        Self { first: Verb::completions(verbs, words), ..Self::default() }
    }

    /// Offers `arguments` after any of `verbs`.
    pub(super) fn with(mut self, verbs: &'static [Verb], arguments: impl IntoIterator<Item = impl ToString>) -> Self {
        self.arguments.push((verbs, arguments.into_iter().map(|argument| argument.to_string()).collect()));
        self
    }

    /// Offers the house rules after `set`, and the topics of the rulebook after `rules`.
    pub(super) fn with_rules(self) -> Self {
        self.with(&[Verb::Set], Change::listed()).with(&[Verb::Rules], topics())
    }

    /// The words that may follow `before`, the part of the entry that is already complete.
    pub(crate) fn after(&self, before: &str) -> &[String] {
        match self.arguments.iter().find(|(verbs, _)| Verb::read(before, verbs).is_some()) {
            Some((_, arguments)) => arguments,
            None if before.is_empty() => &self.first,
            None => &self.later,
        }
    }
}
