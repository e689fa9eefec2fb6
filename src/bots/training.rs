//! Where the network's weights come from. The planner plays against the [`Style`]s. At each of its
//! turns it plays every candidate out, and leans towards those that did best.
//!
//! `cargo test --release --lib fit_the_network -- --ignored` goes on from the files in `weights/` and
//! rewrites them. For a new sign, first give it a line of zeros there.

use std::{array, fs};

use rayon::prelude::*;

use super::{
    Bot,
    extractor::FeatureExtractor,
    network::{Network, Row, SCORE, add_scaled},
    playout::{Agent, Visibility, World},
    policy,
    search::value,
    style::Style,
    table::Table,
    view::TurnView,
};
use crate::{
    game::{MoveList, Play, Rng, Seat, Standing},
    rules::{Game, RuleSet},
};

const STEPS: u64 = 8_000;
/// The deals of a step come in batches that threads can share.
const BATCHES: u64 = 4;
const DEALS_A_BATCH: usize = 80;
/// The pace falls to nothing over the steps.
const LEARNING_RATE: f32 = 0.012;
const WEIGHT_DECAY: f32 = 0.002;
/// What a point of score must be worth in places, at the first step and the last. More keeps more moves in play.
const ENTROPY_WEIGHT: [f32; 2] = [0.07, 0.03];

const PLAYERS: [usize; 8] = [3, 4, 4, 4, 4, 4, 5, 6];
const RIVALS: [Style; 6] = [Style::Greedy, Style::Greedy, Style::Greedy, Style::Tidy, Style::Thrifty, Style::Policy];

/// A deal after its exchange, which one round in four has.
fn any_world(rules: &RuleSet, rng: &mut Rng) -> World {
    let bots = vec![Bot::Greedy; PLAYERS[rng.below(PLAYERS.len())]];
    let (mut table, mut order) = (Table::new(rules, &bots), (0..bots.len()).map(Seat::new).collect::<Vec<_>>());
    rng.shuffle(&mut order);
    let first = order[0];
    let ranked = (rng.below(4) == 0).then_some(Standing::Ranked { order, table_changed: false });
    table.deal(&ranked.unwrap_or(Standing::NoRoles), first, rng);
    let styles = array::from_fn(|_| RIVALS[rng.below(RIVALS.len())]);
    World { dealt: table.dealt, unplayed: rules.deck.hand(), styles }
}

/// What some deals teach.
struct Learner {
    entropy_weight: f32,
    gradient: Network,
}

impl Learner {
    fn play(&mut self, rules: &RuleSet, network: &Network, rng: &mut Rng) {
        let visibility = if rng.below(4) == 0 { Visibility::OwnHand } else { Visibility::AllHands };
        let agent = Agent { rules, seat: Seat::new(0), network, visibility };
        any_world(rules, rng).finish(agent, &mut MoveList::default(), rng, |world, turn, rng| {
            if turn.choices.len() == 1 { turn.choices.nth(0) } else { self.study(agent, world, turn, rng) }
        });
    }

    /// Adds the gradient of a turn's worth, and draws a move. Both go by the softmax of the scores.
    fn study(&mut self, agent: Agent<'_>, world: &World, turn: &TurnView<'_>, rng: &mut Rng) -> Option<Play> {
        let (network, extractor) = (agent.network, FeatureExtractor::of(turn, agent.sees(world)));
        let position_features = extractor.position_features().values();
        let position_input = network.position_input(&position_features);
        let sure = |&play: &Play| policy::sure_score(turn, play);
        let plays: Vec<_> = policy::candidates(turn).filter(|play| sure(play).is_none()).collect();
        if plays.is_empty() || policy::candidates(turn).any(|play| sure(&play) > Some(0.0)) {
            return agent.choose(world, turn);
        }
        let play_features: Vec<_> = plays.iter().map(|&play| extractor.play_features(play).values()).collect();
        let units: Vec<_> =
            play_features.iter().map(|play_features| network.units(position_input, play_features)).collect();
        let scored = plays.iter().zip(&units).map(|(&play, units)| (Some(play), network.score(units)));
        let moves: Vec<_> = scored.chain(turn.choices.may_pass().then_some((None, 0.0))).collect();

        let shares = softmax(moves.iter().map(|&(_, score)| score));
        let mut worth = |play| value(world.play_out(agent, play, &mut MoveList::default(), rng)) as f32;
        let worths: Vec<_> = moves.iter().map(|&(play, score)| worth(play) - self.entropy_weight * score).collect();
        let usual: f32 = shares.iter().zip(&worths).map(|(share, worth)| share * worth).sum();
        for (at, (play_features, units)) in play_features.iter().zip(&units).enumerate() {
            let pull = shares[at] * (worths[at] - usual);
            let back: Row = array::from_fn(|unit| if units[unit] > 0.0 { pull * network.0[SCORE][unit] } else { 0.0 });
            add_scaled(&mut self.gradient.0[SCORE], units, pull);
            let features = position_features.iter().chain(play_features);
            self.gradient.0.iter_mut().zip(features).for_each(|(row, &feature)| add_scaled(row, &back, feature));
        }

        let mut luck = rng.fraction() as f32;
        let drawn = shares.iter().position(|share| {
            luck -= share;
            luck <= 0.0
        });
        moves[drawn.unwrap_or_default()].0
    }
}

fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let best = scores.clone().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - best).exp());
    let total: f32 = odds.clone().sum();
    odds.map(|odds| odds / total).collect()
}

/// Climbs the gradient by Adam's method: with momentum, each weight's step scaled by its usual size.
fn fit(rules: &RuleSet, mut network: Network, steps: u64) -> Network {
    let mut moments = vec![(0.0, 0.0); network.0.as_flattened().len()];
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let batch = |batch| {
            let mut learner = Learner {
                entropy_weight: ENTROPY_WEIGHT[0] * left + ENTROPY_WEIGHT[1] * (1.0 - left),
                gradient: Network::BLANK,
            };
            let mut rng = Rng::stream(2, step * BATCHES + batch);
            (0..DEALS_A_BATCH).for_each(|_| learner.play(rules, &network, &mut rng));
            learner.gradient
        };
        let gradients: Vec<_> = (0..BATCHES).into_par_iter().map(batch).collect();
        for (at, (weight, (speed, size))) in network.0.as_flattened_mut().iter_mut().zip(&mut moments).enumerate() {
            let slope: f32 = gradients.iter().map(|gradient| gradient.0.as_flattened()[at]).sum();
            *speed += (slope - *speed) / 10.0;
            *size += (slope * slope - *size) / (step + 1).min(200) as f32;
            *weight += LEARNING_RATE * left * (*speed / (size.sqrt() + 1e-3) - WEIGHT_DECAY * *weight);
        }
    }
    network
}

#[test]
#[ignore = "rewrites the weights, and takes a quarter of an hour"]
fn fit_the_network() {
    for (game, file) in [(Game::Culo, "wild"), (Game::President, "plain")] {
        let rules = RuleSet::new(game);
        let network = fit(&rules, Network::of(&rules).clone(), STEPS);
        assert!(network.0.as_flattened().iter().all(|weight| weight.abs() < 100.0), "the {file} weights ran away");
        fs::write(format!("{}/src/bots/weights/{file}.txt", env!("CARGO_MANIFEST_DIR")), network.written()).unwrap();
    }
}
