//! `president learn`

use std::num::NonZeroUsize;

use clap::Args;

use super::{
    CliResult, Console, Status,
    arguments::{RuleArguments, Suggest, random_seed},
    disk::ProgressFile,
};
use crate::{
    explain::{Page, UserError, Words, say},
    prompt::{LearnMode, ProgressStorage, QuizMode, Teacher, find_course},
    record::Titles,
    rules::{Named, RuleSet},
    season::dates,
    teach::{Course, Quiz, Subject},
};

#[derive(Args)]
pub(super) struct Learn {
    #[arg(value_parser = Suggest(courses))]
    course: Option<String>,
    #[arg(long, group = "what")]
    list: bool,
    #[arg(long, value_name = "N|NAME", group = "what")]
    lesson: Option<String>,
    #[arg(long, group = "what")]
    quiz: bool,
    #[arg(long, value_name = "S", requires = "quiz", conflicts_with_all = ["list", "lesson"])]
    seed: Option<u64>,
    #[arg(long, value_name = "N", requires = "quiz", conflicts_with_all = ["list", "lesson"])]
    questions: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleArguments,
}

fn courses() -> Vec<String> {
    Course::IDS.iter().chain(&["differences", "tactics"]).map(ToString::to_string).collect()
}

impl Learn {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        self.rules.default_to_table(&console.words)?;
        // A seed in a script gives the same quiz on any machine.
        if self.quiz && self.course.is_none() && (console.is_interactive || self.seed.is_none()) {
            self.rules.default_to_course(console);
        }
        let (course, table, titles) = self.subject(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        let words = Teacher::addressing(&console.words);
        let (file, is_interactive) = (ProgressFile::of_user(), console.is_interactive);
        let teacher = || Teacher::new(&words, &titles, is_interactive);
        let mut mode = LearnMode::new(teacher(), table, &file);
        let progress = mode.progress();
        if self.list {
            let fits = |listed: &&Course| match course {
                Some(course) => course == **listed,
                None => table.is_none_or(|rules| rules.base() == listed.game()),
            };
            let pages = Course::ALL.iter().filter(fits).map(|&it| mode.outline(it).page(&words, &progress, None));
            console.show(&Page(pages.flat_map(|page| page.0).collect()))?;
            return Ok(Status::Success);
        }
        let unfinished = progress.unfinished().filter(|last| table.is_none_or(|rules| rules.base() == last.game()));
        let course = course.or(unfinished).or(table.map(|rules| Course::of(rules.base())));
        if self.quiz {
            let rules = table.unwrap_or_default();
            let seed = self.seed.unwrap_or_else(random_seed);
            let (mut quiz, mut due) =
                (Quiz::new(rules, seed), progress.due(rules.base(), Subject::QuizTopics, dates::today()));
            due.retain(|_| self.seed.is_none());
            quiz.recall(&due);
            let seed = due.is_empty().then_some(seed);
            return console.repl(&mut QuizMode::new(teacher(), &file, quiz, seed, self.questions.map(Into::into)));
        }
        if let Some(course) = course.or(self.lesson.as_ref().map(|_| Course::President)) {
            mode.choose(course, self.lesson.as_deref())?;
        }
        console.repl(&mut mode)
    }

    /// The course and the rules, as far as the arguments give them. A course implies its game.
    fn subject(&mut self, words: &Words) -> CliResult<(Option<Course>, Option<RuleSet>, Titles)> {
        // The course of another game is taught as that game is written.
        let is_for = |game| {
            self.course
                .as_deref()
                .is_none_or(|name| find_course(words, name, Some(game), None).is_ok_and(|it| it.game() == game))
        };
        self.rules.table.take_if(|table| !is_for(table.rules.base()));
        let given = (self.rules.rules.is_some() || self.rules.table.is_some())
            .then(|| self.rules.rule_set(words))
            .transpose()?;
        let game = given.as_ref().map(|(rules, _)| rules.base());
        let last = ProgressFile::of_user().load().last_game();
        let course = self.course.as_deref().map(|name| find_course(words, name, game, last)).transpose()?;
        let (rules, titles) = match (given, course) {
            (Some((rules, _)), Some(course)) if rules.base() != course.game() => {
                let fix = say!(words, "learn-other-game-fix", course = Course::of(rules.base()).id());
                let cause = say!(words, "learn-other-game", course = course.id(), game = words.game(rules.base()));
                return Err(UserError { cause, fix }.into());
            }
            (Some(given), _) => given,
            (None, None) if self.rules.changes(words)?.is_empty() => return Ok((None, None, Titles::default())),
            (None, _) => {
                self.rules.rules = course.map(|course| course.game().to_string());
                self.rules.rule_set(words)?
            }
        };
        Ok((course, Some(rules), titles))
    }
}
