//! The expert's opponent models: the styles in which it supposes that its rivals may play.

use super::{greedy, network::Network, policy, view::TurnView};
use crate::game::{Play, Rng};

/// With this many sets or fewer, nobody holds anything back.
const LAST_SETS: u32 = 3;
/// How many of the strongest ranks are worth saving.
const SAVED_RANKS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Greedy,
    /// Greedy, but would rather pass than split a set or spend a wild.
    Tidy,
    /// Greedy, but saves its strongest cards for the end.
    Thrifty,
    /// Plays by the expert's policy, with no search.
    Policy,
    Erratic,
}

impl Style {
    pub(super) const ALL: [Self; 5] = [Self::Greedy, Self::Tidy, Self::Thrifty, Self::Policy, Self::Erratic];

    /// How common it is taken to be before any move is seen.
    pub(super) fn prior(self) -> f64 {
        match self {
            Self::Greedy => 0.4,
            Self::Tidy | Self::Policy => 0.2,
            Self::Thrifty | Self::Erratic => 0.1,
        }
    }

    /// How often such a player makes a random legal move instead.
    fn noise(self) -> f64 {
        match self {
            Self::Greedy => 0.01,
            Self::Tidy | Self::Thrifty | Self::Policy => 0.15,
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
        let holds_back = || turn.choices.may_pass() && turn.hand.ranks().size() > LAST_SETS;
        match self {
            _ if turn.choices.len() == 1 => turn.choices.nth(0),
            Self::Policy => policy::choose(network, turn, None),
            Self::Tidy if holds_back() => (turn.choices.plays())
                .filter(|&play| {
                    play.wilds == 0 && (!turn.splits(play) || play.rank == turn.round.power_rank(turn.rules))
                })
                .min_by_key(|play| turn.strength(play.rank)),
            Self::Thrifty if holds_back() => {
                greedy::choose(turn).filter(|play| turn.round.above(turn.rules, play.rank).size() >= SAVED_RANKS)
            }
            _ => greedy::choose(turn),
        }
    }
}
