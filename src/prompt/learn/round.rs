//! The guided round that ends a course.

use super::{CourseState, Teacher};
use crate::{
    cards::Move,
    explain::{Block, Page, Tone, Voice},
    game::Opener,
    teach::{LEARNER, Response, Scene},
};

/// Who opened, and the moves so far.
pub(super) fn opening(voice: &Voice<'_>, scene: &Scene) -> Page {
    let mut page = Page::default();
    if scene.referee.opener != Opener::Anyone {
        page.line(1, Tone::Plain, voice.opener(scene.referee.opener));
    }
    scene.moves.iter().for_each(|step| page.line(1, Tone::Plain, voice.step(step)));
    page
}

impl CourseState {
    /// Makes the learner's legal move and the others' answers. A needless risk has to be typed twice.
    pub(super) fn take_turn(&mut self, teacher: &Teacher<'_>, tried: &Move) -> Page {
        let (exercise, mut page) = (&mut self.exercise, Page::default());
        let is_risky = |tried: &Move| exercise.risk(&exercise.scene.trial(LEARNER, tried)).is_some();
        let is_needless =
            is_risky(tried) && !is_risky(&exercise.scene.move_for(LEARNER, exercise.scene.plain_move(LEARNER)));
        if is_needless && self.warned.as_ref() != Some(tried) {
            self.warned = Some(tried.clone());
            page.line(1, Tone::Warning, teacher.warning(exercise, tried));
            return page;
        }
        (self.wrong, self.warned) = (0, None);
        let shown = exercise.scene.moves.len();
        let mut waste = teacher.voice(exercise).waste(exercise, &Response::Move(tried.clone()));
        exercise.scene.play(tried, false);
        exercise.scene.let_others_play();
        let (voice, scene) = (teacher.voice(exercise), &exercise.scene);
        for step in &scene.moves[shown..] {
            page.line(1, if step.seat == LEARNER { Tone::Strong } else { Tone::Plain }, voice.step(step));
            page.line(1, Tone::Warning, waste.take().unwrap_or_default());
        }
        page.add(Block::Break);
        match scene.round().order(scene.rules()) {
            Some(order) => page.line(0, Tone::Strong, voice.titles_of(&order)),
            None => page.append(voice.exercise(exercise)),
        }
        page
    }
}
