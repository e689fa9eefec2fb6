//! The ways in which the expert thinks that its rivals may play.

use super::{greedy, planner, view::Glance};
use crate::game::{Chance, Play};

/// With this many sets or fewer, nobody holds anything back.
const LAST_SETS: u32 = 3;
/// How many of the strongest ranks are worth saving.
const SAVED_RANKS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Greedy,
    /// Greedy, but would rather pass than split a set or spend a wild.
    Tidy,
    /// Greedy, but saves its strongest cards for the end.
    Thrifty,
    /// Plays as the expert does at a glance.
    Planning,
    Erratic,
}

impl Habit {
    pub(super) const ALL: [Self; 5] = [Self::Greedy, Self::Tidy, Self::Thrifty, Self::Planning, Self::Erratic];

    /// How common it is taken to be before any move is seen.
    pub(super) fn prior(self) -> f64 {
        match self {
            Self::Greedy => 0.4,
            Self::Tidy | Self::Planning => 0.2,
            Self::Thrifty | Self::Erratic => 0.1,
        }
    }

    /// How often such a player makes just any legal move.
    fn lapses(self) -> f64 {
        match self {
            Self::Greedy => 0.01,
            Self::Tidy | Self::Thrifty | Self::Planning => 0.15,
            Self::Erratic => 1.0,
        }
    }

    #[inline]
    pub(super) fn choose(self, glance: &Glance<'_>, chance: &mut Chance) -> Option<Play> {
        if self == Self::Erratic { glance.any(chance) } else { self.usual(glance) }
    }

    /// The chance that such a player makes this move. It is never 0, even for a move that is illegal.
    pub(super) fn likelihood(self, glance: &Glance<'_>, made: Option<Play>) -> f64 {
        let moves = glance.choices.len();
        if moves <= 1 {
            return 1.0;
        }
        let is_usual = self != Self::Erratic && self.usual(glance) == made;
        self.lapses() / f64::from(moves) + if is_usual { 1.0 - self.lapses() } else { 0.0 }
    }

    #[inline]
    fn usual(self, glance: &Glance<'_>) -> Option<Play> {
        let holds_back = || glance.choices.may_pass() && glance.hand.ranks().size() > LAST_SETS;
        match self {
            _ if glance.choices.len() == 1 => glance.choices.nth(0),
            Self::Planning => planner::choose(glance),
            Self::Tidy if holds_back() => (glance.choices.plays())
                .filter(|&play| play.wilds() == 0 && (!glance.splits(play) || play.rank == glance.round.two()))
                .min_by_key(|play| glance.strength(play.rank)),
            Self::Thrifty if holds_back() => {
                greedy::choose(glance).filter(|play| glance.round.above(glance.rules, play.rank).size() >= SAVED_RANKS)
            }
            _ => greedy::choose(glance),
        }
    }
}
