//! Where the next puzzle comes from.

use crate::{
    rules::Named,
    season::dates,
    teach::{Progress, Puzzle, Series, Subject, Theme},
};

pub(crate) enum PuzzleSource<'a> {
    /// The same for everyone who has the seed.
    Fixed(Series),
    /// At the learner's level, with the themes that are due first.
    Adaptive(Series),
    Night(Box<dyn Iterator<Item = Puzzle> + 'a>),
}

impl PuzzleSource<'_> {
    /// The puzzle that follows `number` others.
    pub(super) fn nth(&mut self, number: usize, progress: &Progress) -> Option<Puzzle> {
        match self {
            Self::Fixed(series) => series.nth(number),
            Self::Adaptive(asked) => {
                let game = asked.rules.base();
                let series = Series { level: asked.level.or(Some(progress.level(game))), ..*asked };
                let missed = progress.due(game, Subject::PuzzleThemes, dates::today());
                let due = Theme::all(&series.rules).into_iter().find(|theme| missed.iter().any(|id| id == theme.id()));
                let recalled = due.filter(|_| asked.theme.is_none()).map(|due| Series { theme: Some(due), ..series });
                recalled.and_then(|recalled| recalled.nth(number)).or_else(|| series.nth(number))
            }
            Self::Night(puzzles) => puzzles.next(),
        }
    }

    pub(super) fn follows_the_level(&self) -> bool {
        matches!(self, Self::Adaptive(Series { level: None, .. }))
    }
}
