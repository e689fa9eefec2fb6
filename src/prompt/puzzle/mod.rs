//! Solving puzzles, one after the other.

mod source;

pub(crate) use source::PuzzleSource;

use super::{
    Completions, Mode, ProgressStorage, Reply, Verb,
    learn::{Entry, MAX_TRIES, Teacher},
};
use crate::{
    cards::Move,
    explain::{Block, Page, Tone, UserError, say, sentences},
    rules::Named,
    season::dates,
    teach::{LEARNER, Level, Origin, Progress, Puzzle, Response, Series, Subject, Theme},
};

const VERBS: &[Verb] =
    &[Verb::Hint, Verb::Why, Verb::Seen, Verb::Next, Verb::Rules, Verb::Help, Verb::Quit, Verb::Skip];

pub(crate) struct PuzzleMode<'a> {
    teacher: Teacher<'a>,
    progress: &'a dyn ProgressStorage,
    source: PuzzleSource<'a>,
    attempt: Option<Attempt>,
    /// How many puzzles have been set, and how many there are to be if `--count` says.
    number: usize,
    last: Option<usize>,
    /// How many were taken to their end or skipped, and how many of those were solved without a miss.
    finished: usize,
    solved: usize,
    is_saved: bool,
    /// The reasons for the last answer.
    why: Page,
}

struct Attempt {
    puzzle: Puzzle,
    /// The wrong moves at this turn.
    wrong: u8,
    /// The theme, while it can still serve as a hint.
    idea: Option<Theme>,
    /// Whether a move was wrong, or was given away.
    is_missed: bool,
}

impl<'a> PuzzleMode<'a> {
    /// None if there is not even one puzzle.
    pub(crate) fn new(
        teacher: Teacher<'a>,
        progress: &'a dyn ProgressStorage,
        source: PuzzleSource<'a>,
        last: Option<usize>,
    ) -> Option<Self> {
        let why = Page::default();
        let mut mode = Self {
            teacher,
            progress,
            source,
            attempt: None,
            number: 0,
            last,
            finished: 0,
            solved: 0,
            is_saved: true,
            why,
        };
        mode.set_next();
        mode.attempt.is_some().then_some(mode)
    }

    fn set_next(&mut self) {
        // What is due could not be marked as done, and would come back for ever.
        let progress = if self.is_saved { self.progress.load() } else { Progress::default() };
        let puzzle = (self.last != Some(self.number)).then(|| self.source.nth(self.number, &progress)).flatten();
        if let Some(Origin { names, .. }) = puzzle.as_ref().and_then(|puzzle| puzzle.origin.as_ref()) {
            self.teacher.seat(names.clone());
        }
        self.attempt = puzzle.map(|puzzle| Attempt { idea: puzzle.theme, puzzle, wrong: 0, is_missed: false });
        self.number += 1;
    }

    fn statement(&self) -> Page {
        let Some(Attempt { puzzle, .. }) = &self.attempt else { return Page::default() };
        let (words, number, voice) = (self.teacher.words, self.number, self.teacher.voice(&puzzle.exercise));
        let heading = match &puzzle.origin {
            None => say!(words, "puzzle-heading", number, level = u8::from(puzzle.level)),
            Some(origin) => say!(words, "puzzle-heading-night", number, round = origin.round + 1),
        };
        let mut page = Page(vec![Block::Break, Block::Title(heading)]);
        if let Some(Origin { played, .. }) = puzzle.origin {
            let played = voice.doing(puzzle.exercise.scene.round(), LEARNER, played);
            let kind =
                if puzzle.is_proved() { say!(words, "puzzle-is-proved") } else { say!(words, "puzzle-is-likely") };
            page.line(1, Tone::Plain, sentences([say!(words, "puzzle-that-night", played), kind]));
        }
        page.append(voice.exercise(&puzzle.exercise));
        page
    }

    fn answer(&mut self, tried: Move) -> Reply {
        let Some(attempt) = &mut self.attempt else { return Reply::default() };
        let (words, exercise, response) = (self.teacher.words, &attempt.puzzle.exercise, Response::Move(tried.clone()));
        if exercise.is_right(&response) {
            return self.go_on(&tried, Page::default());
        }
        let (voice, mut page) = (self.teacher.voice(exercise), self.teacher.objection(exercise, &response));
        self.why = self.teacher.why(exercise, &response);
        // A move that the rules refuse is a slip of another kind, and costs nothing.
        if exercise.scene.trial(LEARNER, &tried).counts() {
            (attempt.wrong, attempt.is_missed) = (attempt.wrong + 1, true);
        }
        if let Some(Response::Move(solution)) = exercise.solution().filter(|_| attempt.wrong >= MAX_TRIES) {
            page.line(1, Tone::Strong, say!(words, "learn-solution", answer = voice.typed(&solution)));
            return self.go_on(&solution, page);
        }
        page.line(0, Tone::Strong, sentences([say!(words, "learn-again"), voice.question(exercise)]));
        page.into()
    }

    /// Follows up a right move.
    fn go_on(&mut self, tried: &Move, mut page: Page) -> Reply {
        let Some(Attempt { puzzle, wrong, idea, .. }) = &mut self.attempt else { return page.into() };
        (*wrong, *idea) = (0, None);
        self.why = Page::saying(self.teacher.voice(&puzzle.exercise).why_good(&puzzle.exercise, tried));
        if !puzzle.is_proved() {
            page.line(1, Tone::Good, sentences([say!(self.teacher.words, "puzzle-likely-best"), self.why.flat()]));
            return self.finish(page);
        }
        let (moves, is_won) = self.teacher.play_on(&mut puzzle.exercise, tried);
        page.append(moves);
        if is_won { self.finish(page) } else { page.into() }
    }

    /// Names the idea, saves the result, and sets the next puzzle.
    fn finish(&mut self, mut page: Page) -> Reply {
        let Some(Attempt { puzzle, is_missed, .. }) = self.attempt.take() else { return page.into() };
        let (words, voice) = (self.teacher.words, self.teacher.voice(&puzzle.exercise));
        let praise = if is_missed { String::new() } else { self.teacher.praise(self.number) };
        let idea = puzzle.theme.map(|theme| voice.idea(theme)).unwrap_or_default();
        page.line(1, Tone::Strong, sentences([praise, idea]));
        let new_level = self.count(&puzzle, !is_missed).filter(|_| self.source.follows_the_level());
        let news = new_level.map(|level| say!(words, "puzzle-level-up", level = u8::from(level)));
        page.line(1, Tone::Good, news.unwrap_or_default());
        self.set_next();
        if self.attempt.is_none() {
            return Reply::from(page).and(self.close().then_quit());
        }
        page.append(self.statement());
        page.into()
    }

    /// Counts and saves a result, and gives the learner's level if it has gone up. A night's puzzles move no level.
    fn count(&mut self, puzzle: &Puzzle, is_solved: bool) -> Option<Level> {
        (self.finished, self.solved) = (self.finished + 1, self.solved + usize::from(is_solved));
        let (game, mut new_level) = (puzzle.exercise.scene.rules().base(), None);
        self.is_saved = self.progress.update(|progress| {
            let before = progress.level(game);
            if let Some(theme) = puzzle.theme {
                progress.note_answer(game, Subject::PuzzleThemes, theme.id(), is_solved, dates::today());
            }
            if puzzle.origin.is_none() {
                progress.note_puzzle(game, is_solved);
            }
            new_level = Some(progress.level(game)).filter(|&level| level > before);
        });
        new_level.filter(|_| self.is_saved)
    }

    fn respond(&mut self, line: &str) -> Result<Reply, UserError> {
        let (teacher, Some(attempt)) = (&self.teacher, &mut self.attempt) else { return Ok(Reply::quit()) };
        let exercise = &attempt.puzzle.exercise;
        let voice = teacher.voice(exercise);
        Ok(match teacher.read(exercise, line, VERBS)? {
            Entry::Answer(Response::Move(tried)) => self.answer(tried),
            Entry::Command(Verb::Next | Verb::Skip, _) => {
                attempt.is_missed = true;
                let answer = exercise.solution().map(|solution| voice.response(&solution)).unwrap_or_default();
                let page = Page::saying(say!(teacher.words, "quiz-solution", answer));
                self.finish(page)
            }
            Entry::Command(Verb::Why, _) if !self.why.0.is_empty() => self.why.clone().into(),
            // The first hint names the idea, and the next gives the move away.
            Entry::Command(Verb::Hint | Verb::Why, _) => {
                let idea = attempt.idea.take();
                attempt.is_missed |= idea.is_none();
                let mut page =
                    idea.map_or_else(|| voice.clue(exercise), |theme| Page::of(1, Tone::Warning, voice.idea(theme)));
                if let Some(Response::Move(solution)) = exercise.solution().filter(|_| idea.is_none()) {
                    page.add(Block::Why(Page::saying(voice.why_good(exercise, &solution))));
                }
                page.into()
            }
            Entry::Command(Verb::Seen, _) => voice.seen(&exercise.scene.view(LEARNER).view()).into(),
            Entry::Command(Verb::Rules, topic) => teacher.rules(exercise.scene.rules(), topic)?.into(),
            Entry::Command(Verb::Quit, _) => self.close().then_quit(),
            _ => teacher.help(exercise, "puzzle-help").into(),
        })
    }
}

impl Mode for PuzzleMode<'_> {
    fn welcome(&mut self) -> Page {
        let Some(Attempt { puzzle, .. }) = &self.attempt else { return Page::default() };
        let words = self.teacher.words;
        let (title, how) = match &puzzle.origin {
            None => (
                say!(words, "puzzle-title", game = self.teacher.voice(&puzzle.exercise).game()),
                say!(words, "puzzle-welcome"),
            ),
            Some(origin) => (
                say!(words, "puzzle-title-night", player = &origin.names[LEARNER.index()]),
                say!(words, "puzzle-welcome-night"),
            ),
        };
        let mut page = Page(vec![Block::Title(title)]);
        page.text(how);
        page.append(self.statement());
        page
    }

    fn prompt(&self) -> String {
        self.teacher.prompt()
    }

    fn enter(&mut self, line: &str) -> Reply {
        match &self.attempt {
            Some(attempt) if line.is_empty() => self.teacher.reminder(&attempt.puzzle.exercise).into(),
            _ => self.respond(line).unwrap_or_else(Reply::from),
        }
    }

    fn completions(&self) -> Completions {
        Completions::of(VERBS, self.teacher.words)
    }

    fn close(&mut self) -> Reply {
        // A miss counts even if the puzzle is then left.
        if let Some(Attempt { puzzle, .. }) = self.attempt.take().filter(|attempt| attempt.is_missed) {
            self.count(&puzzle, false);
        }
        let (words, mut page) = (self.teacher.words, Page(vec![Block::Break]));
        page.line(0, Tone::Strong, say!(words, "puzzle-score", solved = self.solved, count = self.finished));
        match &self.source {
            _ if !self.is_saved => page.line(0, Tone::Faint, say!(words, "puzzle-unsaved")),
            PuzzleSource::Adaptive(Series { rules, .. }) => {
                let (progress, game) = (self.progress.load(), rules.base());
                let (level, solved) = (u8::from(progress.level(game)), progress.solved(game));
                page.line(0, Tone::Faint, say!(words, "puzzle-standing", level, most = Level::HIGHEST, solved));
            }
            _ => {}
        }
        page.into()
    }
}
