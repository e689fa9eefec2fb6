//! House rules within a sentence: in words first, then as the setting that a script or a file would use.

use crate::{
    explain::{Voice, Words, say, sentences},
    record::Titles,
    rules::{Change, Game, RuleSet, Setting, Value},
};

impl Words {
    pub(crate) fn game(&self, game: Game) -> String {
        say!(self, format!("game-{game}"))
    }

    /// One of two settings that clash, so that there is no rule set to speak under.
    pub(crate) fn clashing(&self, setting: &Setting) -> String {
        let rules = RuleSet::default();
        let clause = match setting {
            Setting::Base(game) => say!(self, "house-base", game = self.game(*game)),
            Setting::Option(change) => match change.value_at(rules) {
                // Its suit has no name without a deck.
                Value::Card(_) => say!(self, format!("house-{}-card", change.option.name), card = &change.value),
                _ => Voice::of_rules(self, &rules, &Titles::default()).clause(change),
            },
        };
        format!("{clause} ({setting})")
    }
}

impl Voice<'_> {
    /// The game, and its house rules if it has any.
    pub(crate) fn game(&self) -> String {
        let game = self.words.game(self.rules.base());
        let changes: Vec<_> = self.rules.house_rules().iter().map(|change| self.house_rule(change, "")).collect();
        if changes.is_empty() { game } else { say!(self.words, "game-with", game, changes = self.words.and(changes)) }
    }

    /// The same for the title of a page that goes on to tell the house rules, where many are only counted.
    pub(crate) fn game_in_brief(&self) -> String {
        match self.rules.house_rules().len() {
            0..=2 => self.game(),
            count => say!(self.words, "game-with-many", game = self.words.game(self.rules.base()), count),
        }
    }

    /// "one 2 cuts anything (--set cut-count=one)", where `flag` is `--set`.
    pub(crate) fn house_rule(&self, change: &Change, flag: &str) -> String {
        let id = (!self.words.audience.is_the_group()).then(|| format!("({})", sentences([flag, &change.to_string()])));
        sentences([self.clause(change), id.unwrap_or_default()])
    }

    /// "one 2 cuts anything"
    pub(crate) fn clause(&self, change: &Change) -> String {
        self.describe(&format!("house-{}", change.option.name), change.value_at(*self.rules))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{explain::Language, rules::Named};

    #[test]
    fn every_house_rule_is_said_in_words_before_its_setting() {
        let (words, titles) = (Words::new(Language::English), Titles::default());
        for (change, rules) in Game::ALL.iter().flat_map(|&game| RuleSet::new(game).neighbours().collect::<Vec<_>>()) {
            let said = Voice::of_rules(&words, &rules, &titles).game();
            let (before, _) = said.split_once(&format!(" ({}=", change.option.name)).unwrap();
            assert!(before.split(' ').count() > 3 && !before.contains("house-"), "{said}");
        }
    }
}
