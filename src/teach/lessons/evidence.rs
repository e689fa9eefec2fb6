//! The figure behind a piece of advice: how a bot with one habit fares among greedy ones.

use crate::{
    bots::{Bot, Simulation},
    rules::{Game, RuleSet},
};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence {
    pub(crate) game: Game,
    pub(crate) bots: [Bot; 4],
    /// The share of the rounds in which the first of them came first.
    pub(crate) first: f64,
}

impl Evidence {
    pub(crate) const ROUNDS: u64 = 10_000;

    /// Plays what `president simulate` would, under the game as written.
    pub(crate) fn of(game: Game, bot: Bot) -> Self {
        let (rules, bots) = (RuleSet::new(game), [bot, Bot::Greedy, Bot::Greedy, Bot::Greedy]);
        let plan = Simulation { rules: &rules, bots: &bots, rounds: Self::ROUNDS, seed: Simulation::SEED, roles: true };
        let first = plan.play(|_| ()).figures.seats[0].first.share();
        Self { game, bots, first: first.map_or(0.0, |first| first.mean) }
    }

    pub(crate) fn par(self) -> f64 {
        1.0 / self.bots.len() as f64
    }
}
