//! The bots, by name.

use super::{View, characters, greedy, planner, search, view::Glance};
use crate::{
    cards::Hand,
    game::{Chance, Debt, Play},
    rules::{RuleSet, named},
};

/// The expert's effort for one move.
const PLAYOUTS: usize = 1_000;

named! {
    pub(crate) enum Bot {
        Random = "random",
        Greedy = "greedy",
        Expert = "expert",
        Careful = "careful",
        Bold = "bold",
        Fickle = "fickle",
    }
}

impl Bot {
    /// A move for a player who is on turn. `None` is a pass.
    pub(crate) fn choose(self, view: &View<'_>, chance: &mut Chance) -> Option<Play> {
        if self.searches() {
            search::best(view, PLAYOUTS, chance)
        } else {
            self.at_a_glance(&view.glance(&view.choices()), chance)
        }
    }

    /// Cards with which a player who is not on turn completes four in a row, if able and willing.
    pub(crate) fn jumps_in(self, view: &View<'_>, chance: &mut Chance) -> Option<Play> {
        let choices = view.choices();
        if !view.round.waits(view.seat) || choices.len() == 0 {
            return None;
        }
        match self {
            Self::Random => choices.nth(chance.below(choices.len() as usize + 1) as u32),
            Self::Expert => search::best(view, PLAYOUTS, chance),
            _ => choices.plays().filter(|play| !play.is_declared()).min_by_key(|play| play.wilds()),
        }
    }

    /// The cards that pay a debt, out of a hand that holds any gift already received.
    pub(crate) fn give(self, rules: &RuleSet, debt: Debt, hand: Hand, chance: &mut Chance) -> Hand {
        debt.forced(rules, hand).unwrap_or_else(|| match self {
            Self::Random => {
                let mut cards: Vec<_> = hand.iter().collect();
                chance.shuffle(&mut cards);
                cards.into_iter().take(debt.count.into()).collect()
            }
            Self::Expert => planner::spare(rules, hand, debt.count),
            _ => rules.ladder.worst(hand, debt.count),
        })
    }

    /// Whether it thinks for milliseconds, where the others take nanoseconds.
    pub(crate) fn searches(self) -> bool {
        self == Self::Expert
    }

    /// Its move with no search, which for all but the expert is its move.
    #[inline(always)]
    pub(super) fn at_a_glance(self, glance: &Glance<'_>, chance: &mut Chance) -> Option<Play> {
        match self {
            Self::Random => glance.any(chance),
            Self::Greedy => greedy::choose(glance),
            Self::Expert => planner::choose(glance),
            Self::Careful => characters::careful(glance),
            Self::Bold => characters::bold(glance),
            Self::Fickle => characters::fickle(glance, chance),
        }
    }
}
