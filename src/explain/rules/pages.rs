//! The pages on one rule, on one option, and on all the options.

use super::rulebook::options_of;
use crate::{
    explain::{Block, Page, Story, Voice, Words, say},
    record::rule_example,
    rules::{
        Chapter, Domain, EIGHT_CLOSES, EQUAL, EXCHANGE, FINISH_ON_TWO, FOUR_IN_A_ROW, Game, HouseRule, JOKERS,
        MASTER_CARD, MAX_PLAYERS, Named, PACKS, PASS, Packs, REVOLUTION, RUNS, RuleId, RuleSet, TWOS,
    },
};

/// The options that a newcomer should meet first.
const COMMON: [&HouseRule; 12] = [
    &EQUAL,
    &PASS,
    &TWOS,
    &FINISH_ON_TWO,
    &FOUR_IN_A_ROW,
    &REVOLUTION,
    &JOKERS,
    &RUNS,
    &EIGHT_CLOSES,
    &EXCHANGE,
    &PACKS,
    &MAX_PLAYERS,
];

impl Words {
    /// Every option under a heading: the common ones, then the others as the rulebook has them.
    pub(crate) fn option_groups(&self) -> Vec<(String, Vec<&'static HouseRule>)> {
        let mut groups = vec![(say!(self, "rules-common"), COMMON.to_vec())];
        for &chapter in Chapter::ALL {
            let options: Vec<_> = options_of(chapter).filter(|option| !COMMON.contains(option)).collect();
            if !options.is_empty() {
                groups.push((say!(self, format!("book-{chapter}")), options));
            }
        }
        groups
    }
}

/// Some of the values that an option takes besides those that it lists, as far as a table allows them.
fn samples(option: &'static HouseRule, rules: &RuleSet) -> Vec<&'static str> {
    let samples: &[&str] = match option.domain {
        Domain::AnyCard if *option == MASTER_CARD => {
            if rules.deck.is_spanish() {
                &["Ao"]
            } else {
                &["Qs"]
            }
        }
        Domain::AnyHandSize => &["7"],
        Domain::AnyRanks => {
            &["3 4 5 6 7 8 9 J Q K 10 A", "7 8 9 J Q K 10 A", "3 4 5 6 7 J Q K A", "3 4 5 6 7 8 9 J Q K A"]
        }
        Domain::AnyTarget => &["3 rounds", "11 points", "-10 points"],
        Domain::Listed | Domain::AnyCard | Domain::AnyPoints => &[],
    };
    samples.iter().copied().filter(|value| rules.changed([&option.to(value)]).is_ok()).collect()
}

impl Voice<'_> {
    /// One rule, with an example that the engine judges as it is shown.
    pub(crate) fn rule_page(&self, rule: RuleId) -> Page {
        let mut page = Page(vec![Block::Title(rule.to_string())]);
        page.text(self.rule_with_these_cards(rule));
        let Some(record) = rule_example(rule) else { return page };
        page.add(Block::Heading(say!(self.words, "rules-example")));
        page.append(self.words.night_heading(&record));
        for report in record.replay() {
            let story = Story::new(self.words, &record, &report);
            if record.rounds.len() > 1 {
                page.add(Block::Heading(story.heading()));
            }
            page.append(story.opening());
            page.append(story.tricks());
            if !report.played.is_empty() {
                page.append(story.verdict(false));
            }
        }
        page
    }

    /// One option, with what each of its values would mean at this table.
    pub(crate) fn option_page(&self, option: &'static HouseRule) -> Page {
        let mut page = Page(vec![Block::Heading(say!(self.words, "rules-option-heading", option = option.name))]);
        let in_force = option.value(self.rules);
        let mut values = [option.values, &samples(option, self.rules)].concat();
        if !values.contains(&in_force.as_str()) {
            values.push(&in_force);
        }
        page.0.extend(values.into_iter().map(|value| Block::Item(self.value_line(option, value))));
        page
    }

    fn value_line(&self, option: &'static HouseRule, value: &str) -> String {
        let (change, second_pack) = (option.to(value), PACKS.to(Packs::Two.id()));
        if let Ok(rules) = self.rules.changed([&change]) {
            let id = if rules == *self.rules { "rules-value-in-force" } else { "rules-value" };
            return say!(self.words, id, value, text = self.under(&rules).option(option));
        }
        match self.rules.changed([&second_pack, &change]) {
            Ok(rules) => {
                let (other, text) = (second_pack.to_string(), self.under(&rules).option(option));
                say!(self.words, "rules-value-needs", value, other, text)
            }
            Err(_) => say!(self.words, "rules-value-refused", value),
        }
    }

    pub(crate) fn options_page(&self) -> Page {
        let words = self.words;
        let header = ["rules-option", "rules-in-force", "rules-values"].map(|id| say!(words, id)).to_vec();
        let row = |option: &'static HouseRule| {
            let others = if option.domain == Domain::Listed { "" } else { ", …" };
            let values = [option.values, &samples(option, self.rules)].concat();
            vec![option.name.to_owned(), option.value(self.rules), values.join(", ") + others]
        };
        let mut page = Page(vec![Block::Title(self.game_in_brief())]);
        for (heading, options) in words.option_groups() {
            page.add(Block::Heading(heading));
            page.add(Block::Table(std::iter::once(header.clone()).chain(options.into_iter().map(row)).collect()));
        }
        page.text(say!(words, "rules-options-help"));
        page.text(say!(words, "rules-named-games", games = words.or(Game::IDS)));
        page.add(Block::Break);
        page.text(say!(words, "rules-ids", ids = RuleId::IDS.join(", ")));
        page
    }

    /// What differs between these rules and others.
    pub(crate) fn difference(&self, other: &RuleSet) -> Page {
        let (words, there) = (self.words, self.under(other));
        let title = say!(words, "rules-difference", one = self.game_in_brief(), other = there.game_in_brief());
        let mut page = Page(vec![Block::Title(title)]);
        let changes = other.changes_from(self.rules);
        if changes.is_empty() {
            page.text(say!(words, "rules-same"));
        }
        for option in changes.iter().map(|change| change.option) {
            page.add(Block::Heading(option.name.to_owned()));
            for voice in [self, &there] {
                let (value, text) = (option.value(voice.rules), voice.option(option));
                page.add(Block::Item(say!(words, "rules-value", value, text)));
            }
        }
        page
    }
}
