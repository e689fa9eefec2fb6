//! The rulebook of a rule set, made from its options, and the pages on one rule or one option.

use crate::{
    cards::Rank,
    explain::{Block, Page, Story, Tone, Voice, say, sentences},
    record::rule_example,
    rules::{
        Chapter, Domain, HouseRule, MUST_PLAY, MustPlay, Named, OPTIONS, PASS, Passing, Role, RuleId, RuleSet, Ruling,
        Value,
    },
};

impl Voice<'_> {
    /// The rules of this table, without the rulings.
    pub(crate) fn rulebook(&self) -> Page {
        let mut page = Page(vec![Block::Title(self.game_in_brief())]);
        for &chapter in Chapter::ALL {
            let mut lines = self.option_lines(chapter);
            // What every table does comes before or after the options.
            match chapter {
                Chapter::Goal => lines.push(self.book_line("book-goal-text")),
                Chapter::Cards => lines.push(self.book_line("book-ladder")),
                Chapter::Start => lines.push(say!(self.words, format!("book-direction-{}", self.rules.base()))),
                Chapter::Trick => drop(lines.splice(..0, ["book-lead", "book-answer"].map(|id| self.book_line(id)))),
                Chapter::Special | Chapter::Finish | Chapter::Exchange => {}
            }
            page.add(Block::Heading(say!(self.words, format!("book-{chapter}"))));
            page.0.extend(lines.into_iter().map(Block::Item));
        }
        page
    }

    /// A line for each option of a chapter, unless it is switched off or the others leave it idle.
    fn option_lines(&self, chapter: Chapter) -> Vec<String> {
        let as_written = RuleSet::new(self.rules.base());
        let mut options: Vec<_> = OPTIONS.iter().filter(|option| option.book.0 == chapter).collect();
        options.sort_by_key(|option| option.book.1);
        let line = |option: &HouseRule| match option.get(self.rules) == option.get(&as_written) {
            true => (!option.is_opt_in).then(|| self.option(option)),
            false => Some(sentences([self.option(option), say!(self.words, "book-house-rule")])),
        };
        options.into_iter().filter(|option| option.is_relevant(self.rules)).filter_map(line).collect()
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
        let other = other.map(|rule| say!(self.words, "judge-other-reading", rule));
        sentences([say!(self.words, format!("ruling-{ruling}")), other.unwrap_or_default()])
    }

    /// What the value in force means, in a sentence or two.
    pub(crate) fn option(&self, option: &HouseRule) -> String {
        self.describe(&format!("option-{}", option.name), option.get(self.rules))
    }

    /// The message for a value, among those whose ids start with `stem`.
    pub(super) fn describe(&self, stem: &str, value: Value) -> String {
        match value {
            Value::Word(word) => self.book_line(&format!("{stem}-{word}")),
            Value::Count(count) => say!(self.words, stem, count),
            Value::Card(card) => say!(self.words, format!("{stem}-card"), card = self.card(card)),
            Value::Ranks(ranks) => {
                let cards: Vec<_> = ranks.listed().iter().map(|&rank| rank.into()).collect();
                say!(self.words, format!("{stem}-list"), ranks = self.labels(&cards))
            }
            Value::Rounds(count) => say!(self.words, format!("{stem}-rounds"), count),
            Value::Points(count) => say!(self.words, format!("{stem}-points"), count),
            Value::ByRole(points) => {
                let each = Role::ALL.iter().zip(points).map(|(&role, points)| format!("{} {points}", self.role(role)));
                say!(self.words, format!("{stem}-roles"), points = each.collect::<Vec<_>>().join(", "))
            }
        }
    }

    /// A rule in one sentence: the general one, unless this table's options make that untrue.
    pub(crate) fn rule_here(&self, rule: RuleId) -> String {
        match rule {
            RuleId::Pass if self.rules.must_play == MustPlay::Always => self.option(&MUST_PLAY),
            RuleId::Pass | RuleId::Folded if self.rules.pass == Passing::StaysIn => self.option(&PASS),
            RuleId::MixedRanks if !self.rules.has_wilds() => say!(self.words, "fault-mixed-why"),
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
            golden = self.rules.powers().beats_anything.size(),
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
                    say!(self.words, id, value, text = self.under(&rules).option(option))
                }
                Err(_) => say!(self.words, "rules-value-refused", value),
            }));
        }
        page
    }

    pub(crate) fn options_page(&self) -> Page {
        let words = self.words;
        let header = ["rules-option", "rules-in-force", "rules-values"].map(|id| say!(words, id)).to_vec();
        let rows = OPTIONS.iter().map(|option| {
            let others = if option.domain == Domain::Listed { "" } else { ", …" };
            vec![option.name.to_owned(), option.value(self.rules), option.values.join(", ") + others]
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
