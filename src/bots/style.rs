//! The expert's opponent models: the styles in which it supposes that its rivals may play.

use super::{greedy, habits::Habits, network::Network, policy, view::TurnView};
use crate::game::{Play, Rng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Greedy,
    Habitual(Habits),
    /// Plays by the expert's policy, with no search.
    Policy,
    Erratic,
}

impl Style {
    /// Each style as often as it is taken to be met, before any move is seen.
    pub(super) fn random(rng: &mut Rng) -> Self {
        match rng.below(20) {
            0..4 => Self::Greedy,
            4..16 => Self::Habitual(Habits::random(rng)),
            16..19 => Self::Policy,
            _ => Self::Erratic,
        }
    }

    /// How often such a player makes a random legal move instead.
    fn noise(self) -> f64 {
        match self {
            Self::Greedy => 0.01,
            Self::Habitual(_) => 0.08,
            Self::Policy => 0.15,
            Self::Erratic => 1.0,
        }
    }

    #[inline]
    pub(super) fn choose(self, network: &Network, turn: &TurnView<'_>, rng: &mut Rng) -> Option<Play> {
        if self == Self::Erratic { turn.any(rng) } else { self.usual(network, turn) }
    }

    /// The chance that such a player makes this move. It is never 0, even for a move that is illegal.
    pub(super) fn likelihood(self, network: &Network, turn: &TurnView<'_>, made: Option<Play>) -> f64 {
        let moves = turn.choices.len();
        if moves <= 1 {
            return 1.0;
        }
        let is_usual = self != Self::Erratic && self.usual(network, turn) == made;
        self.noise() / f64::from(moves) + if is_usual { 1.0 - self.noise() } else { 0.0 }
    }

    #[inline]
    fn usual(self, network: &Network, turn: &TurnView<'_>) -> Option<Play> {
        match self {
            _ if turn.choices.len() == 1 => turn.choices.nth(0),
            Self::Policy => policy::choose(network, turn, None),
            Self::Habitual(habits) => habits.choose(turn),
            Self::Greedy | Self::Erratic => greedy::choose(turn),
        }
    }
}
