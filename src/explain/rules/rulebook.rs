//! The rulebook of a rule set, made from its options, and the pages on one rule or one option.

use crate::{
    cards::Rank,
    explain::{Block, Page, Story, Tone, Voice, say, sentences},
    record::rule_example,
    rules::{FirstLead, HouseRule, MustPlay, Named, OPTIONS, Passing, Points, Role, RuleId, RuleSet, Ruling, Twos},
};

/// Each part of the rulebook with its lines: an option's name, or the id of a fixed sentence.
const BOOK: [(&str, &[&str]); 7] = [
    ("book-goal", &["book-goal-text"]),
    ("book-cards", &["deck", "book-ladder"]),
    ("book-start", &["max-players", "deal", "first-lead", "book-direction"]),
    ("book-trick", &["book-lead", "book-answer", "must-play", "pass", "equal", "missed-turn", "trick-ends"]),
    (
        "book-special",
        &[
            "twos",
            "cut-count",
            "cut-through-demand",
            "golden-ace",
            "four-in-a-row",
            "revolution",
            "seven-forces-eight",
            "ten-forces-lower",
        ],
    ),
    ("book-finish", &["going-out", "finish-on-two", "points"]),
    ("book-exchange", &["vices-from", "exchange", "gives-back", "later-lead"]),
];

impl Voice<'_> {
    /// The rules of this table, without the rulings.
    pub(crate) fn rulebook(&self) -> Page {
        let mut page = Page(vec![Block::Title(self.game_in_brief())]);
        let house_rules = self.rules.house_rules();
        for (heading, lines) in BOOK {
            page.add(Block::Heading(say!(self.words, heading)));
            for &line in lines {
                match OPTIONS.iter().find(|option| option.name == line) {
                    Some(option) if !self.is_worth_a_line(option) => {}
                    Some(option) => {
                        let is_changed = house_rules.iter().any(|change| change.option == option);
                        let mark = is_changed.then(|| say!(self.words, "book-house-rule"));
                        page.add(Block::Item(sentences([self.option(option), mark.unwrap_or_default()])));
                    }
                    None if line == "book-direction" => {
                        page.add(Block::Item(say!(self.words, format!("book-direction-{}", self.rules.base()))))
                    }
                    None => page.add(Block::Item(self.book_line(line))),
                }
            }
        }
        page
    }

    pub(crate) fn rulings(&self) -> Page {
        let mut page = Page(vec![Block::Heading(say!(self.words, "book-rulings"))]);
        page.line(1, Tone::Plain, say!(self.words, "book-rulings-text"));
        let holding = Ruling::ALL.iter().filter(|ruling| ruling.holds(self.rules));
        page.0.extend(holding.map(|&ruling| Block::Item(self.ruling(ruling))));
        page
    }

    /// A ruling, and the option that gives the other reading.
    pub(crate) fn ruling(&self, ruling: Ruling) -> String {
        let other = ruling.other_reading().map(|change| self.house_rule(&change, ""));
        let other = other.map(|rule| say!(self.words, "judge-other-reading", rule = rule));
        sentences([say!(self.words, format!("ruling-{ruling}")), other.unwrap_or_default()])
    }

    /// A rule that is switched off, or that the others leave idle, gets no line.
    fn is_worth_a_line(&self, option: &HouseRule) -> bool {
        option.is_relevant(self.rules) && !matches!(option.value(self.rules).as_str(), "false" | "nothing")
    }

    /// What the value in force means, in a sentence or two.
    pub(crate) fn option(&self, option: &HouseRule) -> String {
        let (words, rules) = (self.words, self.rules);
        match (option.name, rules.first_lead, rules.points) {
            ("first-lead", FirstLead::Holder(card), _) => say!(words, "option-first-lead-card", card = self.card(card)),
            ("max-players", ..) => say!(words, "option-max-players", count = rules.most_players()),
            ("points", _, Points::ByRole(points)) => {
                let points =
                    Role::ALL.iter().zip(points).map(|(&role, points)| format!("{} {points}", self.role(role)));
                say!(words, "option-points-roles", points = points.collect::<Vec<_>>().join(", "))
            }
            (name, ..) => self.book_line(&format!("option-{name}-{}", option.value(rules))),
        }
    }

    pub(crate) fn option_named(&self, name: &str) -> String {
        HouseRule::named(name).map(|option| self.option(option)).unwrap_or_default()
    }

    /// A rule in one sentence: the general one, unless this table's options make that untrue.
    pub(crate) fn rule_here(&self, rule: RuleId) -> String {
        match rule {
            RuleId::Pass if self.rules.must_play == MustPlay::Always => self.option_named("must-play"),
            RuleId::Pass | RuleId::Folded if self.rules.pass == Passing::StaysIn => self.option_named("pass"),
            RuleId::MixedRanks if self.rules.twos != Twos::Wild => say!(self.words, "fault-mixed-why"),
            _ => say!(self.words, format!("rule-{rule}")),
        }
    }

    pub(crate) fn book_line(&self, id: &str) -> String {
        let ladder = &self.rules.ladder;
        say!(
            self.words,
            id,
            president = self.role(Role::President),
            vice = self.role(Role::VicePresident),
            viceloser = self.role(Role::ViceLoser),
            loser = self.role(Role::Loser),
            ladder = self.ladder(),
            equal = self.rules.equal.id(),
            golden = self.rules.deck.copies(Rank::GoldenAce),
            eight = self.a(ladder.lowest(ladder.above(Rank::Seven)).unwrap_or(Rank::Eight)),
            ten = self.a(self.rules.deck.card(Rank::Ten, None).rank()),
        )
    }

    /// One rule, with an example that the engine judges as it is shown.
    pub(crate) fn rule_page(&self, rule: RuleId) -> Page {
        let mut page = Page(vec![Block::Title(rule.to_string())]);
        page.text(say!(self.words, format!("rule-{rule}")));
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
        let unlisted = Some(in_force.as_str()).filter(|value| !option.values.contains(value));
        for value in option.values.iter().copied().chain(unlisted) {
            page.add(Block::Item(match self.rules.changed([&option.to(value)]) {
                Ok(rules) => {
                    let id = if rules == *self.rules { "rules-value-in-force" } else { "rules-value" };
                    say!(self.words, id, value = value, text = self.under(&rules).option(option))
                }
                Err(_) => say!(self.words, "rules-value-refused", value = value),
            }));
        }
        page
    }

    pub(crate) fn options_page(&self) -> Page {
        let words = self.words;
        let header = ["rules-option", "rules-in-force", "rules-values"].map(|id| say!(words, id)).to_vec();
        let rows = OPTIONS.iter().map(|option| {
            let is_open = matches!(option.name, "first-lead" | "points");
            vec![
                option.name.to_owned(),
                option.value(self.rules),
                option.values.join(", ") + if is_open { ", …" } else { "" },
            ]
        });
        let mut page =
            Page(vec![Block::Title(self.game_in_brief()), Block::Table(std::iter::once(header).chain(rows).collect())]);
        page.text(say!(words, "rules-options-help"));
        page.add(Block::Break);
        page.text(say!(words, "rules-ids", ids = RuleId::IDS.join(", ")));
        page
    }

    /// What differs between these rules and others.
    pub(crate) fn difference(&self, other: &RuleSet) -> Page {
        let (words, there) = (self.words, self.under(other));
        let mut page = Page(vec![Block::Title(say!(
            words,
            "rules-difference",
            one = self.game_in_brief(),
            other = there.game_in_brief()
        ))]);
        let changes = other.changes_from(self.rules);
        if changes.is_empty() {
            page.text(say!(words, "rules-same"));
        }
        for option in changes.iter().map(|change| change.option) {
            page.add(Block::Heading(option.name.to_owned()));
            for voice in [self, &there] {
                page.add(Block::Item(say!(
                    words,
                    "rules-value",
                    value = option.value(voice.rules),
                    text = voice.option(option)
                )));
            }
        }
        page
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rulebook_has_a_place_for_every_option() {
        for option in OPTIONS {
            assert!(BOOK.iter().any(|(_, lines)| lines.contains(&option.name)), "{}", option.name);
        }
    }
}
