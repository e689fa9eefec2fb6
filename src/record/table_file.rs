//! A group's `table.yaml`: its regulars, their other names and its house rules.

use itertools::Itertools;

use super::{
    Aliases, NameError, Titles, check_deal, check_names, check_table_size,
    keys::TableKey,
    write::{self, STEP, block, line, list, scalar},
};
use crate::{
    rules::RuleSet,
    text::{excerpt, fold},
};

/// More than any club has, and few enough to compare each name with every other.
pub(crate) const MOST_REGULARS: usize = 200;

/// What a group keeps from one night to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct TableFile {
    /// The text that it was read from, which is empty for a new table.
    pub(crate) text: String,
    pub(crate) name: String,
    /// In their usual playing order. They need not fit one table, since not all of them come.
    pub(super) players: Vec<String>,
    pub(crate) aliases: Aliases,
    pub(crate) rules: RuleSet,
    pub(crate) titles: Titles,
}

impl TableFile {
    pub(crate) fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub(crate) fn players(&self) -> &[String] {
        &self.players
    }

    /// The regular of this name or alias.
    pub(crate) fn regular(&self, typed: &str) -> Option<&str> {
        let name = fold(self.aliases.resolve(typed));
        self.players.iter().map(String::as_str).find(|regular| fold(regular) == name)
    }

    /// The regulars, if all of them can play at once under some rules.
    pub(crate) fn full_table(&self, rules: &RuleSet) -> Option<&[String]> {
        let fits = check_table_size(self.players.len(), rules).and_then(|()| check_deal(self.players.len(), rules));
        fits.is_ok().then_some(&self.players)
    }

    /// Replaces the regulars. An error comes with the index of its name.
    pub(crate) fn set_players(&mut self, names: &[impl AsRef<str>]) -> Result<(), (usize, NameError)> {
        if names.len() > MOST_REGULARS {
            return Err((MOST_REGULARS, NameError::TooManyRegulars));
        }
        let names: Vec<_> = names.iter().map(|name| self.aliases.resolve(name.as_ref()).to_owned()).collect();
        check_names(&names).map(|()| self.players = names)
    }

    /// Makes `alias` another name for a regular or a guest.
    pub(crate) fn add_alias(&mut self, alias: &str, name: &str) -> Result<(), NameError> {
        let name = self.regular(name).unwrap_or(self.aliases.resolve(name)).to_owned();
        check_names(&[alias, &name]).map_err(|(_, error)| error)?;
        let names = self.players.iter().chain(self.aliases.iter().map(|other| &other.name));
        if names.map(|other| fold(other)).contains(&fold(alias)) {
            return Err(NameError::AliasTaken(excerpt(alias)));
        }
        self.aliases.insert(alias, &name);
        Ok(())
    }

    pub(super) fn to_yaml(&self) -> String {
        let mut yaml = line(0, TableKey::Table, scalar(&self.name)) + &line(0, TableKey::Players, list(&self.players));
        let aliases: String = self.aliases.iter().map(|it| line(STEP, scalar(&it.alias), scalar(&it.name))).collect();
        yaml.extend((!aliases.is_empty()).then(|| block(0, TableKey::Aliases, [aliases])));
        yaml + &write::rules(&self.rules, 0) + &write::titles(&self.titles)
    }
}
