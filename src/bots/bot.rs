//! The bots, by name.

use super::{View, characters, foils, greedy, network::Network, policy, search, strangers, view::TurnView};
use crate::{
    cards::Pile,
    game::{Debt, Owed, Play, Rng},
    rules::{RuleSet, named},
};

/// The expert's effort for one move.
const PLAYOUTS: usize = 1_000;

named! {
    pub(crate) enum Bot {
        Random, Greedy, Expert, Careful, Bold, Fickle,
        Coach, Fox, Owl, Wolf,
        Showy, Stingy, Hasty, Generous, Tidy,
    }
}

impl Bot {
    /// A move for a player who is on turn. `None` is a pass.
    pub(crate) fn choose(self, view: &View<'_>, rng: &mut Rng) -> Option<Play> {
        match self {
            Self::Expert => search::best(view, PLAYOUTS, rng),
            Self::Coach => search::advised(view, rng),
            _ => self.choose_without_search(&view.turn_view(&view.choices()), rng),
        }
    }

    /// Cards with which a player who is not on turn completes four in a row, if able and willing.
    pub(crate) fn jumps_in(self, view: &View<'_>, rng: &mut Rng) -> Option<Play> {
        let choices = view.choices();
        if !view.round.waits(view.seat) || choices.len() == 0 {
            return None;
        }
        match self {
            Self::Random => choices.nth(rng.below(choices.len() as usize + 1) as u32),
            Self::Expert | Self::Coach => self.choose(view, rng),
            _ => choices.plays().filter(|play| !play.is_declared()).min_by_key(|play| play.wilds),
        }
    }

    /// The cards that pay a debt, out of a hand that holds the gift that it has just `received`.
    pub(crate) fn give(self, rules: &RuleSet, debt: Debt, hand: Pile, received: Pile, rng: &mut Rng) -> Pile {
        let free = if debt.owed == Owed::Dealt { hand.saturating_sub(received) } else { hand };
        let ranks = debt.forced(rules, free.hand).unwrap_or_else(|| match self {
            Self::Random => {
                let mut cards: Vec<_> = free.hand.iter().collect();
                rng.shuffle(&mut cards);
                cards.into_iter().take(debt.count.into()).collect()
            }
            Self::Expert | Self::Coach => policy::gift_back(rules, free.hand, debt.count),
            Self::Generous => rules.ladder.best(free.hand, debt.count),
            _ => rules.ladder.worst(free.hand, debt.count),
        });
        free.take(ranks)
    }

    /// Whether it thinks for milliseconds, where the others take nanoseconds.
    pub(crate) fn searches(self) -> bool {
        matches!(self, Self::Expert | Self::Coach)
    }

    /// Its move with no search, which for those that never search is its move.
    #[inline(always)]
    pub(super) fn choose_without_search(self, turn: &TurnView<'_>, rng: &mut Rng) -> Option<Play> {
        match self {
            Self::Random => turn.any(rng),
            Self::Greedy | Self::Generous => greedy::choose(turn),
            Self::Expert | Self::Coach => policy::choose(Network::of(turn.rules), turn, None),
            Self::Careful => characters::careful(turn),
            Self::Bold => characters::bold(turn),
            Self::Fickle => characters::fickle(turn, rng),
            Self::Fox => strangers::fox(turn),
            Self::Owl => strangers::owl(turn),
            Self::Wolf => strangers::wolf(turn),
            Self::Showy => foils::showy(turn),
            Self::Stingy => foils::stingy(turn),
            Self::Hasty => foils::hasty(turn),
            Self::Tidy => foils::tidy(turn),
        }
    }
}
