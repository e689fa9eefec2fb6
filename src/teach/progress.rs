//! How far a learner has come, and the file that keeps it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Course, Lesson, Level};
use crate::rules::{Game, Named};

const FORMAT: u32 = 1;
/// What was missed comes back after the first of these days, and after each later one if it is then got right.
const INTERVALS: [i32; 3] = [1, 3, 7];
/// This many puzzles solved make a level, and one that is missed takes a level away.
const STEPS_A_LEVEL: u8 = 2;

/// Keyed by ids, so that it outlives new lessons and other house rules. Unknown ids are kept.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct Progress {
    format: u32,
    last: Option<String>,
    courses: BTreeMap<String, Bookmark>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    practice: BTreeMap<String, Practice>,
}

/// The puzzles and the quiz of one game.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
struct Practice {
    steps: u8,
    solved: u32,
    themes: BTreeMap<String, Recall>,
    topics: BTreeMap<String, Recall>,
}

/// What may be missed and come back.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subject {
    PuzzleThemes,
    QuizTopics,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
struct Recall {
    /// A date such as 2026-12-31, which sorts as text.
    due: String,
    /// How many times it has since been got right when it was due.
    right: usize,
}

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
struct Bookmark {
    /// The lesson to go on with. There is none once the course has ended.
    at: Option<String>,
    done: BTreeSet<String>,
}

impl Progress {
    /// A damaged file is a fresh start. A newer one gives nothing, and should be left alone.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let file: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        let is_newer = file["format"].as_u64().is_some_and(|format| format > FORMAT.into());
        (!is_newer).then(|| Self { format: FORMAT, ..serde_json::from_value(file).unwrap_or_default() })
    }

    pub(crate) fn write(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// The course last opened, unless it was taken to its end.
    pub(crate) fn unfinished(&self) -> Option<Course> {
        let course = Course::from_id(self.last.as_deref()?)?;
        self.courses.get(course.id())?.at.is_some().then_some(course)
    }

    /// The game of the course last opened.
    pub(crate) fn last_game(&self) -> Option<Game> {
        Some(Course::from_id(self.last.as_deref()?)?.game())
    }

    pub(crate) fn is_done(&self, course: Course, lesson: &Lesson) -> bool {
        self.courses.get(course.id()).is_some_and(|bookmark| bookmark.done.contains(lesson.id))
    }

    /// The lesson last opened or, if this table has no such lesson, the first that is not done.
    pub(crate) fn place(&self, course: Course, lessons: &[Lesson]) -> Option<usize> {
        let at = self.courses.get(course.id())?.at.as_deref()?;
        let first_to_do = || lessons.iter().position(|lesson| !self.is_done(course, lesson));
        lessons.iter().position(|lesson| lesson.id == at).or_else(first_to_do)
    }

    pub(crate) fn open(&mut self, course: Course, lesson: Option<&Lesson>) {
        self.last = Some(course.to_string());
        self.courses.entry(course.to_string()).or_default().at = lesson.map(|lesson| lesson.id.to_owned());
    }

    pub(crate) fn finish(&mut self, course: Course, lesson: &Lesson) {
        self.courses.entry(course.to_string()).or_default().done.insert(lesson.id.to_owned());
    }

    pub(crate) fn level(&self, game: Game) -> Level {
        Level::new(self.practice.get(game.id()).map_or(0, |practice| practice.steps) / STEPS_A_LEVEL + 1)
    }

    pub(crate) fn solved(&self, game: Game) -> u32 {
        self.practice.get(game.id()).map_or(0, |practice| practice.solved)
    }

    pub(crate) fn note_puzzle(&mut self, game: Game, is_solved: bool) {
        let practice = self.practice.entry(game.to_string()).or_default();
        practice.solved = practice.solved.saturating_add(is_solved.into());
        practice.steps = match is_solved {
            true => practice.steps.saturating_add(1).min(STEPS_A_LEVEL * Level::HIGHEST - 1),
            false => practice.steps.saturating_sub(STEPS_A_LEVEL),
        };
    }

    /// The ids of what was missed on an earlier day, and is to come back now.
    pub(crate) fn due(&self, game: Game, subject: Subject, today: Date) -> Vec<String> {
        let recalls = self.practice.get(game.id()).map(|practice| match subject {
            Subject::PuzzleThemes => &practice.themes,
            Subject::QuizTopics => &practice.topics,
        });
        let today = today.to_string();
        recalls.into_iter().flatten().filter(|(_, recall)| recall.due <= today).map(|(id, _)| id.clone()).collect()
    }

    /// Books the return of what was missed, or puts off that of what was due and is now got right.
    pub(crate) fn note_answer(&mut self, game: Game, subject: Subject, id: &str, is_right: bool, today: Date) {
        let practice = self.practice.entry(game.to_string()).or_default();
        let recalls = match subject {
            Subject::PuzzleThemes => &mut practice.themes,
            Subject::QuizTopics => &mut practice.topics,
        };
        let right = match recalls.get(id) {
            _ if !is_right => 0,
            Some(recall) if recall.due <= today.to_string() => recall.right.saturating_add(1),
            _ => return,
        };
        match INTERVALS.get(right) {
            Some(days) => {
                recalls.insert(id.to_owned(), Recall { due: today.saturating_add(days.days()).to_string(), right })
            }
            None => recalls.remove(id),
        };
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn what_is_missed_comes_back_after_one_three_and_seven_days_and_then_no_more() {
        let (mut progress, start, game) = (Progress::default(), date(2026, 12, 30), Game::Culo);
        progress.note_answer(game, Subject::QuizTopics, "skip", false, start);
        let mut returns = Vec::new();
        for day in 0..40 {
            let today = start + day.days();
            returns.extend(progress.due(game, Subject::QuizTopics, today).iter().map(|_| day));
            assert!(progress.due(Game::President, Subject::QuizTopics, today).is_empty());
            progress.note_answer(game, Subject::QuizTopics, "skip", true, today);
        }
        assert_eq!(returns, [1, 4, 11]);
    }

    #[test]
    fn two_puzzles_solved_raise_the_level_and_one_missed_lowers_it() {
        let mut progress = Progress::default();
        let levels = [false, true, true, true, true, false].map(|is_solved| {
            progress.note_puzzle(Game::President, is_solved);
            u8::from(progress.level(Game::President))
        });
        assert_eq!(levels, [1, 1, 2, 2, 3, 2]);
    }
}
