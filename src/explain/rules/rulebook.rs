//! The rulebook of a rule set, made from its options.

use itertools::Itertools;

use crate::{
    explain::{Block, Page, Tone, Voice, say, sentences},
    rules::{Chapter, HouseRule, Named, OPTIONS, Role, RuleSet, Ruling, Value},
};

/// The options of a chapter, in the order in which it tells them.
pub(super) fn options_of(chapter: Chapter) -> impl Iterator<Item = &'static HouseRule> {
    OPTIONS.iter().filter(move |option| option.book.0 == chapter).sorted_by_key(|option| option.book.1)
}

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
                Chapter::Start => {
                    lines.push(say!(self.words, format!("book-direction-{}", self.rules.base().classic())))
                }
                Chapter::Trick => {
                    let on_a_run = self.rules.has_runs().then(|| self.book_line("book-answer-run"));
                    let answer = sentences([self.book_line("book-answer"), on_a_run.unwrap_or_default()]);
                    lines.splice(..0, [self.book_line("book-lead"), answer]);
                }
                Chapter::Special | Chapter::Finish | Chapter::Exchange => {}
            }
            page.add(Block::Heading(say!(self.words, format!("book-{chapter}"))));
            page.0.extend(lines.into_iter().map(Block::Item));
        }
        if self.rules.base() != self.rules.base().classic() {
            page.add(Block::Heading(say!(self.words, "book-source")));
            page.add(Block::Item(say!(self.words, format!("book-source-{}", self.rules.base()))));
        }
        page
    }

    /// A line for each option of a chapter, unless it is switched off or the others leave it idle.
    fn option_lines(&self, chapter: Chapter) -> Vec<String> {
        let [as_written, classic] = [self.rules.base(), self.rules.base().classic()].map(RuleSet::new);
        let line = |option: &HouseRule| match option.get(self.rules) == option.get(&as_written) {
            true if option.is_opt_in && option.get(self.rules) == option.get(&classic) => None,
            true => Some(self.option(option)),
            false => Some(sentences([self.option(option), say!(self.words, "book-house-rule")])),
        };
        options_of(chapter).filter(|option| option.is_relevant(self.rules)).filter_map(line).collect()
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
        sentences([self.book_line(&format!("ruling-{ruling}")), other.unwrap_or_default()])
    }

    /// What the value in force means, in a sentence or two.
    pub(crate) fn option(&self, option: &HouseRule) -> String {
        sentences([self.describe(&format!("option-{}", option.name), option.get(self.rules)), self.remarks(option)])
    }

    /// The message for a value, among those whose ids start with `stem`.
    pub(super) fn describe(&self, stem: &str, value: Value) -> String {
        match value {
            Value::Word(word) => self.book_line(&format!("{stem}-{word}")),
            Value::Count(count) => self.book_line_with(stem, vec![("count", count.into())]),
            Value::Card(card) => {
                self.book_line_with(&format!("{stem}-card"), vec![("card", self.printed_card(card).into())])
            }
            Value::Ranks(ranks) => {
                let cards: Vec<_> = ranks.listed().iter().map(|&rank| rank.into()).collect();
                say!(self.words, format!("{stem}-list"), ranks = self.labels(&cards))
            }
            Value::Rounds(count) => say!(self.words, format!("{stem}-rounds"), count),
            Value::Points(count) => {
                say!(self.words, format!("{stem}-points"), count, sign = if count < 0 { "minus" } else { "plus" })
            }
            Value::ByRole(points) => {
                let each = Role::ALL.iter().zip(points).map(|(&role, points)| format!("{} {points}", self.role(role)));
                say!(self.words, format!("{stem}-roles"), points = each.collect::<Vec<_>>().join(", "))
            }
        }
    }
}
