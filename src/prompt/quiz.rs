//! The quiz: one try at each question, the reason, and a score on leaving.

use super::{
    Completions, Mode, ProgressStorage, Reply, Verb,
    learn::{Entry, Teacher},
};
use crate::{
    explain::{Block, Page, Tone, UserError, say, sentences},
    season::dates,
    teach::{Exercise, Quiz, Response, Subject, Topic},
};

const VERBS: &[Verb] = &[Verb::Hint, Verb::Why, Verb::Next, Verb::Rules, Verb::Help, Verb::Quit, Verb::Skip];

pub(crate) struct QuizMode<'a> {
    teacher: Teacher<'a>,
    progress: &'a dyn ProgressStorage,
    quiz: Quiz,
    /// None where it would not give the same quiz, since earlier days have a say.
    seed: Option<u64>,
    exercise: Exercise,
    /// Whether that question returns to a missed topic.
    is_repeat: bool,
    /// The number of the current question, and of the last if `--questions` sets one.
    number: usize,
    last: Option<usize>,
    answered: usize,
    right: usize,
    /// The reasons for the last answer.
    why: Page,
}

impl<'a> QuizMode<'a> {
    pub(crate) fn new(
        teacher: Teacher<'a>,
        progress: &'a dyn ProgressStorage,
        mut quiz: Quiz,
        seed: Option<u64>,
        last: Option<usize>,
    ) -> Self {
        let ((exercise, is_repeat), why) = (quiz.ask(), Page::default());
        Self { teacher, progress, quiz, seed, exercise, is_repeat, number: 1, last, answered: 0, right: 0, why }
    }

    fn question(&self) -> Page {
        let id = if self.is_repeat { "quiz-heading-again" } else { "quiz-heading" };
        let mut page = Page(vec![Block::Break, Block::Title(say!(self.teacher.words, id, number = self.number))]);
        page.append(self.teacher.voice(&self.exercise).exercise(&self.exercise));
        page
    }

    /// Marks an answer, or a question that is skipped, and asks the next.
    fn answer(&mut self, response: Option<&Response>) -> Reply {
        let (words, exercise, mut page) = (self.teacher.words, &self.exercise, Page::default());
        let voice = self.teacher.voice(exercise);
        self.answered += usize::from(response.is_some());
        let right = response.filter(|response| exercise.is_right(response));
        let (game, topic) = (exercise.scene.rules().base(), Topic::of(exercise).id());
        self.progress.update(|it| it.note_answer(game, Subject::QuizTopics, &topic, right.is_some(), dates::today()));
        if let Some(response) = right {
            self.right += 1;
            self.why = self.teacher.why(exercise, response);
            page.append(self.teacher.approval(exercise, response, self.number));
        } else if let Some(solution) = exercise.solution() {
            self.quiz.miss(exercise);
            self.why = self.teacher.why(exercise, &solution);
            let why_right = voice.why_right(exercise, &solution);
            if let Some(response) = response {
                let objection = Some(voice.objection(exercise, response)).filter(|objection| *objection != why_right);
                page.line(1, Tone::Warning, sentences([say!(words, "learn-wrong"), objection.unwrap_or_default()]));
            }
            let answer = say!(words, "quiz-solution", answer = voice.response(&solution));
            page.line(1, Tone::Plain, sentences([answer, why_right]));
        }
        if self.last == Some(self.number) {
            page.append(self.close().page);
            return Reply::from(page).then_quit();
        }
        (self.exercise, self.is_repeat) = self.quiz.ask();
        self.number += 1;
        page.append(self.question());
        page.into()
    }

    fn respond(&mut self, line: &str) -> Result<Reply, UserError> {
        let (teacher, exercise) = (&self.teacher, &self.exercise);
        Ok(match teacher.read(exercise, line, VERBS)? {
            Entry::Answer(response) => self.answer(Some(&response)),
            Entry::Command(Verb::Next | Verb::Skip, _) => self.answer(None),
            Entry::Command(Verb::Why, _) if !self.why.0.is_empty() => self.why.clone().into(),
            Entry::Command(Verb::Hint | Verb::Why, _) => teacher.voice(exercise).clue(exercise).into(),
            Entry::Command(Verb::Rules, topic) => teacher.rules(exercise.scene.rules(), topic)?.into(),
            Entry::Command(Verb::Quit, _) => self.close().then_quit(),
            Entry::Command(..) => teacher.help(exercise, "quiz-help").into(),
        })
    }
}

impl Mode for QuizMode<'_> {
    fn welcome(&mut self) -> Page {
        let (words, game) = (self.teacher.words, self.teacher.voice(&self.exercise).game());
        let mut page = Page(vec![Block::Title(say!(words, "quiz-title", game))]);
        page.text(say!(words, "quiz-welcome"));
        page.append(self.question());
        page
    }

    fn prompt(&self) -> String {
        self.teacher.prompt()
    }

    fn enter(&mut self, line: &str) -> Reply {
        match line {
            "" => self.teacher.reminder(&self.exercise).into(),
            _ => self.respond(line).unwrap_or_else(Reply::from),
        }
    }

    fn completions(&self) -> Completions {
        Completions::of(VERBS, self.teacher.words)
    }

    fn close(&mut self) -> Reply {
        let (words, mut page) = (self.teacher.words, Page(vec![Block::Break]));
        page.line(0, Tone::Strong, say!(words, "quiz-score", right = self.right, count = self.answered));
        page.line(
            0,
            Tone::Faint,
            self.seed.map(|seed| say!(words, "quiz-seed", seed = seed.to_string())).unwrap_or_default(),
        );
        page.into()
    }
}
