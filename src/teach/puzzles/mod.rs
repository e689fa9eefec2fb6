//! Endings in which the learner is to take the best place still free.

mod defence;
mod generate;
mod night;
mod proof;
mod refutation;
#[cfg(test)]
mod tests;
mod theme;

pub(crate) use generate::Series;
pub(crate) use night::Origin;
pub(crate) use refutation::Refutation;
pub(crate) use theme::Theme;

use super::{Exercise, Goal, Task};
use crate::{
    cards::Cards,
    game::{Player, Seat, Timing},
    record::{Action, Entry, Record, Remarks, SeatCards, Titles},
    rules::FirstLead,
};

#[derive(Clone, Debug)]
pub(crate) struct Puzzle {
    pub(crate) exercise: Exercise,
    /// Only a night's puzzle may have none.
    pub(crate) theme: Option<Theme>,
    pub(crate) level: Level,
    pub(crate) origin: Option<Origin>,
    /// By seat, before the first of the scene's moves.
    dealt: Vec<Cards>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Into)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) const HIGHEST: u8 = 5;

    /// The nearest level that there is.
    pub(crate) fn new(number: u8) -> Self {
        Self(number.clamp(1, Self::HIGHEST))
    }
}

impl Puzzle {
    /// The others rest on playouts, and are only likely.
    pub(crate) fn is_proved(&self) -> bool {
        self.exercise.task == Task::Move(Goal::Win)
    }

    /// A record of one round that ends with the learner on turn. `names` are by seat.
    pub(crate) fn record(&self, names: &[&str]) -> Record {
        let scene = &self.exercise.scene;
        let mut record =
            Record::blank(names.iter().map(|&name| name.to_owned()).collect(), *scene.rules(), Titles::default());
        let opener = scene.start.turn.filter(|_| scene.rules().first_lead == FirstLead::Youngest);
        record.youngest = opener.map(|seat| Player(seat.index()));
        let mut round = record.next_round();
        let held = |(seat, cards): (usize, &Cards)| SeatCards::new(Seat::new(seat), cards.clone());
        (round.hands, round.timing) = (self.dealt.iter().enumerate().map(held).collect(), Timing::Position);
        let moves = scene.moves.iter().map(|step| Action::Move(step.seat, step.tried.clone()));
        round.entries = moves.map(|action| Entry::new(action, Remarks::default())).collect();
        record.rounds.push(round);
        record
    }
}
