//! Playing an ending out, in a course or as a puzzle.

use super::Teacher;
use crate::{
    cards::Move,
    explain::{Block, Page, Tone, say, sentences},
    prompt::USUAL_PACE,
    teach::{Exercise, Goal, LEARNER, Response, Task},
};

impl Teacher<'_> {
    /// What is said of a wrong answer. A move that throws an ending away is shown how it is beaten.
    pub(crate) fn objection(&self, exercise: &Exercise, response: &Response) -> Page {
        let voice = self.voice(exercise);
        match response {
            Response::Move(tried)
                if exercise.task == Task::Move(Goal::Win) && exercise.scene.trial(LEARNER, tried).counts() =>
            {
                voice.refutation(exercise, tried)
            }
            _ => Page::of(
                1,
                Tone::Warning,
                sentences([say!(self.words, "learn-wrong"), voice.objection(exercise, response)]),
            ),
        }
    }

    /// Makes a winning move and the defence, shows the next turn if there is one, and tells whether the place is won.
    pub(crate) fn play_on(&self, exercise: &mut Exercise, tried: &Move) -> (Page, bool) {
        let (shown, place) = (exercise.scene.moves.len(), exercise.scene.round().out.len());
        let is_won = exercise.play_on(tried);
        let (voice, mut page) = (self.voice(exercise), Page::default());
        for (number, step) in exercise.scene.moves[shown..].iter().enumerate() {
            let is_forced = number > 0 && step.seat == LEARNER;
            let excuse = is_forced.then(|| say!(self.words, "play-forced-pass", name = voice.name(LEARNER)));
            page.0.extend((number > 0).then_some(Block::Pause(USUAL_PACE)));
            let tone = if number == 0 { Tone::Good } else { Tone::Plain };
            page.line(1, tone, sentences([excuse.unwrap_or_default(), voice.step(step)]));
        }
        page.add(Block::Pause(USUAL_PACE));
        if !is_won {
            page.add(Block::Break);
            page.append(voice.exercise(exercise));
        } else if exercise.scene.round().holding.has(LEARNER) {
            // Everyone else was demoted, and no move has said what that leaves the learner.
            page.line(1, Tone::Good, say!(self.words, "puzzle-won", place = voice.nth_place(place)));
        }
        (page, is_won)
    }
}
