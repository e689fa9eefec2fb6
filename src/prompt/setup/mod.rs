//! A few questions by example, whose answers make a file of house rules.

mod extras;

use itertools::Itertools;

use super::{Completions, Flow, Mode, Reply, Verb};
use crate::{
    explain::{Block, Page, Tone, UserError, Voice, Words, capital, say, sentences},
    record::{Titles, write},
    rules::{Game, HouseRule, JOKER, Named, OPTIONS, Revolution, RuleSet},
    text::{excerpt, yes_or_no},
};

const VERBS: &[Verb] = &[Verb::Back, Verb::Done, Verb::Help, Verb::Quit];
const COMMENT_WIDTH: usize = 78;

/// Where the rules go.
pub(crate) trait RulesFile {
    fn name(&self) -> String;

    fn write(&self, text: &str, may_replace: bool) -> Result<Written, UserError>;
}

pub(crate) enum Written {
    Done,
    /// There is such a file already, and it was left alone.
    NameTaken,
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Game,
    /// `setup-ask-OPTION` is the question, and the rulebook gives the answers, so that they say what the engine does.
    Option(&'static HouseRule),
    /// The rarer rules, all in one question that takes several answers.
    Extras,
    Replace,
}

/// A question, and the rules that the answers before it give.
#[derive(Clone, Copy)]
struct Question {
    topic: Topic,
    rules: RuleSet,
}

pub(crate) struct Setup<'a> {
    words: &'a Words,
    /// Without one, the rules are left for [`Self::answers_so_far`].
    file: Option<&'a dyn RulesFile>,
    titles: Titles,
    answered: Vec<Question>,
    question: Question,
    is_interactive: bool,
    /// Whether the last line tried to leave with answers that are not written.
    was_warned: bool,
}

/// The rules after each value of an option that clashes with nothing, those in force first.
fn outcomes(option: &'static HouseRule, rules: &RuleSet) -> Vec<RuleSet> {
    let mut outcomes: Vec<_> =
        option.values.iter().filter_map(|value| rules.changed([&option.to(value)]).ok()).collect();
    // Without runs this is only another way to say "true".
    outcomes.retain(|outcome| outcome.has_runs() || outcome.revolution != Revolution::WithRuns);
    outcomes.sort_by_key(|outcome| outcome != rules);
    outcomes
}

/// The options that have a question, in the order in which they are asked.
fn questions() -> impl Iterator<Item = &'static HouseRule> {
    let mut options: Vec<_> = OPTIONS.iter().filter(|option| option.question.is_some()).collect();
    options.sort_by_key(|option| option.question);
    options.into_iter()
}

/// Every question that may be asked. What a joker does comes last, since the extras tell whether there is one.
fn topics() -> impl Iterator<Item = Topic> {
    let (last, first): (Vec<_>, Vec<_>) = questions().map(Topic::Option).partition(|&it| it == Topic::Option(&JOKER));
    [vec![Topic::Game], first, vec![Topic::Extras], last].into_iter().flatten()
}

/// Whether an option's question matters under some rules, and leaves a choice.
fn is_open(option: &'static HouseRule, rules: &RuleSet) -> bool {
    (option.ask_if)(rules) && option.is_relevant(rules) && outcomes(option, rules).len() > 1
}

impl<'a> Setup<'a> {
    pub(crate) fn new(words: &'a Words, file: Option<&'a dyn RulesFile>, is_interactive: bool) -> Self {
        let question = Question { topic: Topic::Game, rules: RuleSet::default() };
        let titles = Titles::default();
        Self { words, file, titles, answered: Vec::new(), question, is_interactive, was_warned: false }
    }

    /// The rules that the answers give, once there is any.
    pub(super) fn answers_so_far(&self) -> Option<RuleSet> {
        (!self.answered.is_empty()).then_some(self.question.rules)
    }

    fn file_name(&self) -> String {
        self.file.map(RulesFile::name).unwrap_or_default()
    }

    fn voice<'b>(&'b self, rules: &'b RuleSet) -> Voice<'b> {
        Voice::of_rules(self.words, rules, &self.titles)
    }

    /// Each answer's words, and the rules after it. The first is the default.
    fn answers(&self) -> Vec<(String, RuleSet)> {
        let (words, Question { topic, rules }) = (self.words, self.question);
        match topic {
            Topic::Game => {
                Game::ALL.iter().map(|&game| (say!(words, format!("setup-game-{game}")), RuleSet::new(game))).collect()
            }
            Topic::Option(option) => {
                outcomes(option, &rules).into_iter().map(|rules| (self.voice(&rules).option(option), rules)).collect()
            }
            Topic::Extras => {
                let offers = extras::offers(&rules).into_iter().map(|change| self.voice(&rules).clause(&change));
                let offers = offers.map(|clause| format!("{}.", capital(&clause)));
                std::iter::once(say!(words, "setup-no-extras")).chain(offers).map(|text| (text, rules)).collect()
            }
            Topic::Replace => vec![(say!(words, "setup-keep"), rules), (say!(words, "setup-replace"), rules)],
        }
    }

    fn ask(&self) -> Page {
        let words = self.words;
        let question = match self.question.topic {
            Topic::Game => say!(words, "setup-ask-game"),
            Topic::Option(option) => self.voice(&self.question.rules).book_line(&format!("setup-ask-{}", option.name)),
            Topic::Extras => say!(words, "setup-ask-extras"),
            Topic::Replace => say!(words, "setup-ask-replace", file = self.file_name()),
        };
        let mut page = Page(vec![Block::Break, Block::Title(question)]);
        for (index, (text, _)) in self.answers().into_iter().enumerate() {
            let mark = if index == 0 { say!(words, "setup-default") } else { String::new() };
            page.line(1, Tone::Plain, format!("{}. {}", index + 1, sentences([text, mark])));
        }
        page
    }

    fn go_on(&mut self, topic: Topic, rules: RuleSet) -> Reply {
        if !matches!(self.question.topic, Topic::Replace) {
            self.answered.push(self.question);
        }
        self.question = Question { topic, rules };
        self.ask().into()
    }

    fn answer(&mut self, line: &str) -> Reply {
        let (topic, answers) = (self.question.topic, self.answers());
        if topic == Topic::Extras {
            return match extras::choose(self.words, &self.question.rules, line) {
                Ok(rules) => self.ask_next(rules),
                Err(refusal) => Reply::refuse(refusal),
            };
        }
        let index = match (topic, yes_or_no(line)) {
            _ if line.is_empty() => Some(0),
            (Topic::Game, _) if let Some(game) = Game::from_name(line) => Game::ALL.iter().position(|&it| it == game),
            (Topic::Replace, Some(yes)) => Some(usize::from(yes)),
            _ => line.trim_end_matches('.').parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let Some(&(_, rules)) = index.and_then(|index| answers.get(index)) else {
            return Reply::refuse(say!(self.words, "setup-bad-answer", text = excerpt(line), count = answers.len()));
        };
        match topic {
            Topic::Replace if index == Some(0) => self.end(&["setup-kept"], &rules),
            Topic::Replace => self.save(rules, true),
            _ => self.ask_next(rules),
        }
    }

    fn ask_next(&mut self, rules: RuleSet) -> Reply {
        let asked = self.question.topic;
        let mut later = topics().skip_while(|&topic| topic != asked).skip(1);
        match later.find(|&topic| !matches!(topic, Topic::Option(option) if !is_open(option, &rules))) {
            Some(topic) => self.go_on(topic, rules),
            None => self.save(rules, false),
        }
    }

    fn save(&mut self, rules: RuleSet, may_replace: bool) -> Reply {
        let Some(file) = self.file else {
            self.question.rules = rules;
            return Reply::quit();
        };
        let text = self.yaml(&rules);
        match file.write(&text, may_replace) {
            Ok(Written::Done) => self.end(&["setup-written", "setup-use"], &rules),
            Ok(Written::NameTaken) => self.go_on(Topic::Replace, rules),
            Err(error) => Reply { flow: Flow::Abandon(text), ..error.into() },
        }
    }

    fn end(&self, messages: &[&str], rules: &RuleSet) -> Reply {
        let mut page = Page(vec![Block::Break]);
        for id in messages {
            page.text(say!(self.words, id, file = self.file_name(), game = self.voice(rules).game()));
        }
        Reply { page, ..Reply::quit() }
    }

    fn yaml(&self, rules: &RuleSet) -> String {
        let comment = |text: String| {
            let margins = textwrap::Options::new(COMMENT_WIDTH).initial_indent("# ").subsequent_indent("# ");
            textwrap::fill(&text, margins.word_splitter(textwrap::WordSplitter::NoHyphenation)) + "\n"
        };
        let mut yaml = comment(say!(self.words, "setup-file-heading")) + &write::line(0, "base", rules.base());
        // A later answer may have closed an earlier question, whose answer still holds.
        let changed = rules.house_rules().into_iter().map(|change| change.option);
        for option in questions().filter(|option| is_open(option, rules)).chain(changed).unique_by(|it| it.name) {
            let meaning = comment(self.voice(rules).option(option));
            yaml += &format!("\n{meaning}{}", write::line(0, option.name, option.value(rules)));
        }
        yaml
    }
}

impl Mode for Setup<'_> {
    fn welcome(&mut self) -> Page {
        let mut page = Page::of(0, Tone::Plain, say!(self.words, "setup-welcome"));
        page.append(self.ask());
        page
    }

    fn prompt(&self) -> String {
        format!("1-{}", self.answers().len())
    }

    fn enter(&mut self, line: &str) -> Reply {
        let was_warned = std::mem::take(&mut self.was_warned);
        match Verb::read(line, VERBS) {
            Some((Verb::Back, "")) => match self.answered.pop() {
                Some(question) => {
                    self.question = question;
                    self.ask().into()
                }
                None => say!(self.words, "setup-first-question").into(),
            },
            Some((Verb::Done, "")) => self.save(self.question.rules, false),
            Some((Verb::Help, _)) => {
                let mut page = Verb::help_after(&say!(self.words, "setup-welcome"), &[Verb::Quit], self.words);
                page.append(self.ask());
                page.into()
            }
            Some((Verb::Quit, _)) if self.is_interactive && !self.answered.is_empty() && !was_warned => {
                self.was_warned = true;
                Page::of(1, Tone::Warning, say!(self.words, "setup-quit-unsaved")).into()
            }
            Some((Verb::Quit, _)) => Reply::from(say!(self.words, "setup-unfinished")).then_quit(),
            _ => self.answer(line),
        }
    }

    fn completions(&self) -> Completions {
        Completions::of(VERBS, self.words)
    }

    fn close(&mut self) -> Reply {
        Reply::refuse(say!(self.words, "setup-unfinished"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::explain::Language;

    #[test]
    fn every_option_that_is_asked_about_has_its_question() {
        let words = Words::new(Language::English);
        for option in OPTIONS {
            assert_eq!(words.has(&format!("setup-ask-{}", option.name)), option.question.is_some(), "{}", option.name);
        }
    }
}
