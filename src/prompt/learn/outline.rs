//! The lessons of a course under some rules: their list, and finding a course or a lesson by name.

use crate::{
    explain::{Block, Page, Tone, UserError, Voice, Words, say, user_error},
    record::Titles,
    rules::{Game, Named, RuleSet},
    teach::{Course, Lesson, Progress},
    text::{excerpt, fold, fold_key},
};

pub(crate) struct Outline {
    pub(super) course: Course,
    pub(super) rules: RuleSet,
    pub(super) lessons: Vec<Lesson>,
}

pub(super) fn title(words: &Words, lesson: &Lesson) -> String {
    Voice::of_rules(words, lesson.exercise.scene.rules(), &Titles::default()).lesson_title(lesson)
}

/// A course by its name or its number. "Differences" lead to `game`, or else to Culo. "Tactics" are those of `game`,
/// or else of the `last` game studied.
pub(crate) fn find_course(
    words: &Words,
    typed: &str,
    game: Option<Game>,
    last: Option<Game>,
) -> Result<Course, UserError> {
    let numbered = || Course::ALL.get(typed.parse::<usize>().ok()?.checked_sub(1)?).copied();
    let named = match fold(typed).as_str() {
        "differences" | "diferencias" if game == Some(Game::President) => Some(Course::CuloToPresident),
        "differences" | "diferencias" => Some(Course::PresidentToCulo),
        "tactics" | "strategy" | "tactique" | "strategie" | "tactica" | "estrategia" => {
            Course::on_tactics(game.or(last).unwrap_or(Game::President).classic())
        }
        name => Game::from_name(name).map(Course::of).or_else(|| Course::from_id(name)),
    };
    let (count, names) = (Course::ALL.len(), words.or(Course::IDS));
    named.or_else(numbered).ok_or_else(|| user_error!(words, "learn-no-course", text = excerpt(typed), count, names))
}

impl Outline {
    pub(super) fn new(course: Course, rules: RuleSet) -> Self {
        Self { course, rules, lessons: course.lessons(&rules) }
    }

    /// A lesson by its number, its id, or some words that only its title has.
    pub(super) fn find(&self, words: &Words, typed: &str) -> Result<usize, UserError> {
        let (key, count) = (fold_key(typed), self.lessons.len());
        let by_title = || {
            let fits = |&index: &usize| fold_key(&title(words, &self.lessons[index])).contains(&key);
            let mut fitting = (0..count).filter(fits);
            let whole = fitting.clone().find(|&index| fold_key(&title(words, &self.lessons[index])) == key);
            whole.or(fitting.next().filter(|_| fitting.next().is_none()))
        };
        let found = match typed.parse::<usize>() {
            Ok(number) => number.checked_sub(1).filter(|&index| index < count),
            Err(_) => self.lessons.iter().position(|lesson| lesson.id == key).or_else(by_title),
        };
        found.ok_or_else(|| user_error!(words, "learn-no-lesson", text = excerpt(typed), count))
    }

    pub(crate) fn page(&self, words: &Words, progress: &Progress, here: Option<usize>) -> Page {
        let name = say!(words, format!("course-{}", self.course));
        let mut page = Page(vec![Block::Heading(format!("{name} [{}]", self.course))]);
        for (index, lesson) in self.lessons.iter().enumerate() {
            let line = format!("{:>2}. {} [{}]", index + 1, title(words, lesson), lesson.id);
            if here == Some(index) {
                page.line(1, Tone::Strong, say!(words, "learn-list-here", line));
            } else if progress.is_done(self.course, lesson) {
                page.line(1, Tone::Good, say!(words, "learn-list-done", line));
            } else {
                page.line(1, Tone::Plain, line);
            }
        }
        page
    }

    /// The closing page of a course, with the lessons still to do if those are known.
    pub(super) fn ending(&self, words: &Words, progress: Option<&Progress>) -> Page {
        let is_left = |lesson| progress.is_some_and(|progress| !progress.is_done(self.course, lesson));
        let left: Vec<_> = (1..).zip(&self.lessons).filter(|(_, lesson)| is_left(lesson)).map(|(n, _)| n).collect();
        let mut page = Page(vec![Block::Break]);
        match left.first() {
            None if self.course.is_on_tactics() => page.line(0, Tone::Good, say!(words, "learn-end-tactics")),
            None => page.line(0, Tone::Good, say!(words, "learn-end")),
            Some(first) => {
                let command = format!("president learn {} --lesson {first}", self.course);
                page.text(say!(words, "learn-end-with-gaps", count = left.len(), command));
            }
        }
        let game = self.rules.base();
        let (play, quiz) = (format!("president play {game}"), format!("president learn {game} --quiz"));
        match Course::on_tactics(game) {
            _ if self.course.is_on_tactics() => {
                page.text(say!(words, "learn-onward-puzzles", play, puzzle = format!("president puzzle {game}")));
            }
            tactics => {
                page.text(say!(words, "learn-onward", play, quiz));
                let course = tactics.map(|course| format!("president learn {course}"));
                page.text(course.map(|course| say!(words, "learn-onward-tactics", course)).unwrap_or_default());
            }
        }
        if !self.rules.house_rules().is_empty() {
            page.text(say!(words, "learn-same-rules"));
        }
        page
    }
}
