//! Taking a course, one lesson after the other.

mod answers;
mod ending;
mod outline;
mod round;
#[cfg(test)]
mod tests;

pub(super) use answers::Entry;
pub(crate) use answers::Teacher;
use outline::Outline;
pub(crate) use outline::find_course;

use super::{Completions, Mode, ProgressStorage, Reply, Verb};
use crate::{
    cards::Move,
    explain::{Block, Page, Tone, UserError, say, sentences},
    rules::{Named, RuleSet},
    teach::{Course, Evidence, Exercise, Goal, Progress, Response, Task},
};

const VERBS: &[Verb] = &[
    Verb::Hint,
    Verb::Why,
    Verb::Next,
    Verb::Back,
    Verb::List,
    Verb::Lesson,
    Verb::Rules,
    Verb::Help,
    Verb::Quit,
    Verb::Skip,
];
/// The second wrong answer brings a hint, and the third the answer.
pub(super) const MAX_TRIES: u8 = 3;

pub(crate) struct LearnMode<'a> {
    teacher: Teacher<'a>,
    /// The learner's own rules, if they gave any.
    table: Option<RuleSet>,
    progress_storage: &'a dyn ProgressStorage,
    is_saved: bool,
    /// None while a course is being chosen.
    state: Option<CourseState>,
    /// The reasons for the last answer.
    why: Page,
}

/// A course under way.
struct CourseState {
    outline: Outline,
    index: usize,
    exercise: Exercise,
    wrong: u8,
    /// Whether a move of this ending had to be given away.
    was_helped: bool,
    /// The risky move that the learner was last warned about.
    warned: Option<Move>,
}

impl CourseState {
    fn new(outline: Outline, index: usize) -> Option<Self> {
        let exercise = outline.lessons.get(index)?.exercise.clone();
        Some(Self { outline, index, exercise, wrong: 0, was_helped: false, warned: None })
    }
}

impl<'a> LearnMode<'a> {
    pub(crate) fn new(teacher: Teacher<'a>, table: Option<RuleSet>, progress_storage: &'a dyn ProgressStorage) -> Self {
        Self { teacher, table, progress_storage, is_saved: true, state: None, why: Page::default() }
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress_storage.load()
    }

    pub(crate) fn outline(&self, course: Course) -> Outline {
        Outline::new(course, self.table.unwrap_or_else(|| RuleSet::new(course.game())))
    }

    /// Opens a course at the lesson named, or else where it was left.
    pub(crate) fn choose(&mut self, course: Course, lesson: Option<&str>) -> Result<(), UserError> {
        let outline = self.outline(course);
        let named = lesson.map(|lesson| outline.find(self.teacher.words, lesson)).transpose()?;
        let index = named.or_else(|| self.progress().place(course, &outline.lessons)).unwrap_or_default();
        self.state = CourseState::new(outline, index);
        Ok(())
    }

    fn update_progress(&mut self, change: impl FnOnce(&mut Progress, &Outline)) {
        if let Some(CourseState { outline, .. }) = &self.state {
            self.is_saved = self.progress_storage.update(|progress| change(progress, outline));
        }
    }

    /// Shows a lesson from its start, or the end of the course if there is no such lesson.
    fn open(&mut self, index: usize, mut page: Page) -> Reply {
        self.update_progress(|progress, outline| progress.open(outline.course, outline.lessons.get(index)));
        let Some(outline) = self.state.take().map(|state| state.outline) else { return page.into() };
        if index >= outline.lessons.len() {
            page.append(outline.ending(self.teacher.words, self.is_saved.then(|| self.progress()).as_ref()));
            return Reply::from(page).then_quit();
        }
        self.state = CourseState::new(outline, index);
        page.append(self.lesson());
        page.into()
    }

    fn lesson(&self) -> Page {
        let Some(CourseState { outline, index, exercise, .. }) = &self.state else { return self.menu() };
        let (words, voice, lesson) = (self.teacher.words, self.teacher.voice(exercise), &outline.lessons[*index]);
        let (title, count) = (outline::title(words, lesson), outline.lessons.len());
        let heading = say!(words, "learn-heading", number = index + 1, count, title);
        let mut page = Page(vec![Block::Break, Block::Title(heading)]);
        page.text(voice.teaching(lesson));
        page.add(Block::Break);
        if exercise.task == Task::Round {
            page.append(round::opening(&voice, &exercise.scene));
        }
        page.append(voice.exercise(exercise));
        page
    }

    fn menu(&self) -> Page {
        let (words, mut page) = (self.teacher.words, Page::default());
        page.line(0, Tone::Strong, say!(words, "learn-menu"));
        for (index, course) in Course::ALL.iter().enumerate() {
            page.line(1, Tone::Plain, format!("{}. {}", index + 1, say!(words, format!("course-{course}"))));
        }
        page
    }

    fn greeting(&mut self) -> Page {
        let Some(CourseState { outline, index, .. }) = &self.state else { return self.menu() };
        let (words, index) = (self.teacher.words, *index);
        let mut page = Page(vec![Block::Title(say!(words, format!("course-{}", outline.course)))]);
        page.text(say!(words, "learn-welcome"));
        if !outline.rules.house_rules().is_empty() {
            page.text(say!(words, "learn-house-rules"));
        }
        self.open(index, page).page
    }

    fn answer(&mut self, response: &Response) -> Reply {
        let Some(state) = &mut self.state else { return Reply::default() };
        let (words, exercise, mut page) = (self.teacher.words, &state.exercise, Page::default());
        let voice = self.teacher.voice(exercise);
        self.why = self.teacher.why(exercise, response);
        if exercise.is_right(response) {
            return self.advance(response, page, true);
        }
        state.wrong = state.wrong.saturating_add(1);
        page.append(self.teacher.objection(exercise, response));
        if let Some(solution) = exercise.solution().filter(|_| state.wrong >= MAX_TRIES) {
            page.line(1, Tone::Strong, say!(words, "learn-solution", answer = voice.response(&solution)));
            self.why = self.teacher.why(exercise, &solution);
            return self.advance(&solution, page, false);
        }
        if state.wrong == MAX_TRIES - 1 {
            page.append(voice.clue(exercise));
        }
        page.line(0, Tone::Strong, sentences([say!(words, "learn-again"), voice.question(exercise)]));
        page.into()
    }

    /// Follows up a right answer, which the learner found or was given.
    fn advance(&mut self, response: &Response, mut page: Page, mut was_found: bool) -> Reply {
        let Some(state) = &mut self.state else { return page.into() };
        let index = state.index;
        let (is_round, is_an_ending) =
            (state.exercise.task == Task::Round, state.exercise.task == Task::Move(Goal::Win));
        match response {
            Response::Move(tried) if is_round => {
                page.append(state.take_turn(&self.teacher, tried));
                if !state.exercise.scene.round().is_over() {
                    return page.into();
                }
            }
            Response::Move(tried) if is_an_ending => {
                state.was_helped |= !was_found;
                state.wrong = 0;
                let (moves, is_won) = self.teacher.play_on(&mut state.exercise, tried);
                page.append(moves);
                if !is_won {
                    return page.into();
                }
                was_found = !state.was_helped;
                let praise = if was_found { self.teacher.praise(index) } else { String::new() };
                page.line(1, Tone::Good, sentences([praise, say!(self.teacher.words, "puzzle-proved")]));
            }
            _ if was_found => page.append(self.teacher.approval(&state.exercise, response, index)),
            _ => page.line(1, Tone::Good, self.teacher.voice(&state.exercise).why_right(&state.exercise, response)),
        }
        if let Some(bot) = state.outline.lessons[index].figure {
            page.append(
                self.teacher.voice(&state.exercise).lesson_figure(Evidence::of(state.outline.course.game(), bot)),
            );
        }
        if was_found || is_round {
            self.update_progress(|progress, outline| progress.finish(outline.course, &outline.lessons[index]));
        }
        self.open(index + 1, page)
    }

    fn command(&mut self, verb: Verb, rest: &str) -> Result<Reply, UserError> {
        let words = self.teacher.words;
        let Some(CourseState { outline, index, exercise, .. }) = &self.state else {
            return Ok(if verb == Verb::Quit { Reply::quit() } else { self.menu().into() });
        };
        Ok(match verb {
            Verb::Next | Verb::Skip => self.open(index + 1, Page::default()),
            Verb::Back => self.open(index.saturating_sub(1), Page::default()),
            Verb::Lesson if rest.is_empty() => self.lesson().into(),
            Verb::Lesson => self.open(outline.find(words, rest)?, Page::default()),
            Verb::List => outline.page(words, &self.progress(), Some(*index)).into(),
            Verb::Hint => self.teacher.voice(exercise).clue(exercise).into(),
            Verb::Why if self.why.0.is_empty() => {
                self.teacher.voice(exercise).teaching(&outline.lessons[*index]).into()
            }
            Verb::Why => self.why.clone().into(),
            Verb::Rules => self.teacher.rules(&outline.rules, rest)?.into(),
            Verb::Quit => self.close().then_quit(),
            _ => self.teacher.help(exercise, "learn-help").into(),
        })
    }

    fn respond(&mut self, line: &str) -> Result<Reply, UserError> {
        let Some(state) = &self.state else {
            if let Some((verb, rest)) = Verb::read(line, VERBS) {
                return self.command(verb, rest);
            }
            self.choose(find_course(self.teacher.words, line, None, self.progress().last_game())?, None)?;
            return Ok(self.greeting().into());
        };
        match self.teacher.read(&state.exercise, line, VERBS)? {
            Entry::Command(verb, rest) => self.command(verb, rest),
            Entry::Answer(response) => Ok(self.answer(&response)),
        }
    }
}

impl Mode for LearnMode<'_> {
    fn welcome(&mut self) -> Page {
        self.greeting()
    }

    fn prompt(&self) -> String {
        self.state.as_ref().map(|_| self.teacher.prompt()).unwrap_or_default()
    }

    fn enter(&mut self, line: &str) -> Reply {
        match &self.state {
            Some(CourseState { exercise, .. }) if line.is_empty() => self.teacher.reminder(exercise).into(),
            None if line.is_empty() => self.menu().into(),
            _ => self.respond(line).unwrap_or_else(Reply::from),
        }
    }

    fn completions(&self) -> Completions {
        let mut completions = Completions::of(VERBS, self.teacher.words);
        let Some(CourseState { outline, .. }) = &self.state else {
            completions.first = Course::IDS.iter().map(ToString::to_string).collect();
            return completions;
        };
        completions.with(&[Verb::Lesson], outline.lessons.iter().map(|lesson| lesson.id))
    }

    fn close(&mut self) -> Reply {
        let id = if self.is_saved { "learn-goodbye" } else { "learn-goodbye-unsaved" };
        let goodbye = |state: &CourseState| say!(self.teacher.words, id, number = state.index + 1).into();
        self.state.as_ref().map(goodbye).unwrap_or_default()
    }
}
