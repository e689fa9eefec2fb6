//! Changing a rule set, and telling how two differ.

use derive_more::{Display, Error};

use super::{Game, HouseRule, OPTIONS, RuleSet, Value, house_rule::Clash};
use crate::text::excerpt;

/// An option and a value for it.
#[derive(Clone, Debug, PartialEq, Display)]
#[display("{}={value}", option.name)]
pub(crate) struct Change {
    pub(crate) option: &'static HouseRule,
    pub(crate) value: String,
}

impl Change {
    /// Every listed value of every option.
    pub(crate) fn listed() -> impl Iterator<Item = Self> {
        OPTIONS.iter().flat_map(|option| option.values.iter().map(|value| option.to(value)))
    }

    /// Its value as a table would read it, even one whose other options refuse it.
    pub(crate) fn value_at(&self, mut rules: RuleSet) -> Value {
        (self.option.set)(&mut rules, &self.value);
        self.option.get(&rules)
    }

    /// Reads `OPTION=VALUE`.
    pub(crate) fn read(text: &str) -> Result<Self, RulesError> {
        let (name, value) = text.trim().split_once(['=', ':', ' ']).unwrap_or((text, ""));
        Ok(HouseRule::named(name)?.to(value.trim_start_matches(['=', ' ']).trim()))
    }
}

/// An option, a value or a combination that no rule set has.
#[derive(Clone, Debug, PartialEq, Display, Error)]
pub struct RulesError(#[error(not(source))] pub(crate) RulesErrorKind);

#[derive(Clone, Debug, PartialEq, Display)]
pub(crate) enum RulesErrorKind {
    #[display("there is no option {typed:?}")]
    UnknownOption { typed: String, nearest: &'static str },
    #[display("{} cannot be {:?}", _0.option.name, _0.value)]
    BadValue(Change),
    #[display("{} cannot go with {}", _0[0], _0[1])]
    Clash([Setting; 2]),
}

/// One side of a clash.
#[derive(Clone, Debug, PartialEq, Display)]
pub(crate) enum Setting {
    #[display("base={_0}")]
    Base(Game),
    Option(Change),
}

impl RuleSet {
    /// These rules with one option changed, both named as in a record.
    ///
    /// # Errors
    /// When the option or the value is unknown, or does not go with another option.
    pub fn with(&self, option: &str, value: &str) -> Result<Self, RulesError> {
        self.changed([&HouseRule::named(option)?.to(value)])
    }

    /// The value of an option, both named as in a record.
    pub fn option(&self, name: &str) -> Option<String> {
        HouseRule::named(name).ok().map(|option| option.value(self))
    }

    /// These rules after some changes, which need only make sense once all are made.
    pub(crate) fn changed<'a>(&self, changes: impl IntoIterator<Item = &'a Change>) -> Result<Self, RulesError> {
        let mut rules = *self;
        for change in changes {
            (change.option.set)(&mut rules, &change.value)
                .ok_or_else(|| RulesError(RulesErrorKind::BadValue(change.option.to(&excerpt(&change.value)))))?;
        }
        if rules == *self {
            return Ok(rules);
        }
        rules.clash().map_or_else(|| Ok(rules.derived()), |clash| Err(RulesError(RulesErrorKind::Clash(clash))))
    }

    /// The first two settings that cannot hold together.
    fn clash(&self) -> Option<[Setting; 2]> {
        let setting = |option: &'static HouseRule| Setting::Option(option.to(&option.value(self)));
        OPTIONS.iter().find_map(|option| match option.clashes.iter().find(|(_, holds)| holds(self))?.0 {
            Clash::Game => Some([setting(option), Setting::Base(self.base)]),
            Clash::With(other) => Some([setting(option), setting(other)]),
        })
    }

    /// The changes that turn `other` into these rules.
    pub(crate) fn changes_from(&self, other: &Self) -> Vec<Change> {
        let differing = OPTIONS.iter().filter(|option| option.value(self) != option.value(other));
        differing.map(|option| option.to(&option.value(self))).collect()
    }

    /// The options that differ from the game as written.
    pub(crate) fn house_rules(&self) -> Vec<Change> {
        self.changes_from(&Self::new(self.base))
    }

    /// Every rule set that is one listed value away.
    pub(crate) fn neighbours(&self) -> impl Iterator<Item = (Change, Self)> {
        Change::listed().filter_map(move |change| {
            let rules = self.changed([&change]).ok().filter(|rules| rules != self)?;
            Some((change, rules))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Named};

    #[test]
    fn every_value_reads_back_as_it_is_written() {
        for &game in Game::ALL {
            let preset = RuleSet::new(game);
            let openers = preset.deck.cards().map(|card| preset.with("first-lead", &card.to_string()).unwrap());
            let points = preset.with("points", "president=2, Loser: -1").unwrap();
            for rules in preset.neighbours().map(|(_, rules)| rules).chain(openers).chain([points]) {
                assert_eq!(preset.changed(&rules.house_rules()), Ok(rules));
            }
        }
    }

    #[test]
    fn a_refused_combination_names_both_options() {
        let wild = RuleSet::default().with("twos", "WILD").unwrap();
        let error = wild.with("revolution", "oui").unwrap_err();
        assert_eq!(error.to_string(), "revolution=true cannot go with twos=wild");
        let error = RuleSet::default().with("deck", "48").unwrap_err();
        assert_eq!(error.to_string(), "deck=48 cannot go with base=president");
    }
}
