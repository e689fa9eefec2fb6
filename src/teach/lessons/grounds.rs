//! Why the good moves of an exercise on tactics are good.

use super::{Exercise, Goal, LEARNER, Task};
use crate::{
    bots::Choice,
    cards::Move,
    teach::{Plan, Reason},
};

impl Exercise {
    /// What speaks for a right move, rather than for the most tempting wrong one.
    pub(crate) fn grounds(&self, tried: &Move) -> (Reason, Plan) {
        let (owned, right) = (self.scene.view(LEARNER), self.right_moves());
        let (view, play) = (owned.view(), self.scene.trial(LEARNER, tried).played);
        let tempting = owned.sensible_choices().into_iter().find(|choice| !right.contains(&choice.play()));
        let reason =
            tempting.map_or_else(|| Reason::of(&view, play), |wrong| Reason::against(&view, play.into(), wrong));
        (reason, Plan::after(&view, play.into(), self.task == Task::Move(Goal::Win)))
    }

    /// What speaks for the best choice rather than for the one that was `made`, if anything simple does.
    pub(crate) fn reason_against(&self, made: Choice) -> Option<Reason> {
        let best = *self.good.as_ref()?.first()?;
        Some(Reason::against(&self.scene.view(LEARNER).view(), best, made)).filter(|&reason| reason != Reason::Trials)
    }
}
