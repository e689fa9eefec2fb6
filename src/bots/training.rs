//! Trains the network by policy gradient, from a seeded random start. The policy plays against the whole
//! population of [`Style`]s, itself among them. At each of its turns every candidate move is played out, and the weights shift
//! towards those that did best.
//!
//! `cargo test --release --lib train_the_networks -- --ignored` rewrites the files in `weights/`.

use std::{array, fs};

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

const SEED: u64 = 1;
const STEPS: u32 = 22_000;
/// Deals in each step.
const BATCH_SIZE: usize = 160;
/// The first weights lie between this and its opposite. From all zeros, every gradient would be zero.
const INITIAL_SCALE: f32 = 0.3;
/// At the first step. It falls to nothing by the last.
const LEARNING_RATE: f32 = 0.015;
const WEIGHT_DECAY: f32 = 0.002;
/// At the first step and the last. More keeps the policy trying moves that it does not yet favour.
const ENTROPY_WEIGHT: [f32; 2] = [0.2, 0.03];

/// Table sizes are drawn from these, so a repeated entry is that much likelier.
const PLAYERS: [usize; 8] = [3, 4, 4, 4, 4, 4, 5, 6];

/// A deal at its first lead. One in four has had an exchange.
fn random_world(rules: &RuleSet, rng: &mut Rng) -> World {
    let bots = vec![Bot::Greedy; rng.pick(PLAYERS)];
    let (mut table, mut order) = (Table::new(rules, &bots), (0..bots.len()).map(Seat::new).collect::<Vec<_>>());
    rng.shuffle(&mut order);
    let first = order[0];
    let ranked = (rng.below(4) == 0).then_some(Standing::ranked(order));
    table.deal(&ranked.unwrap_or(Standing::NoRoles), first, rng);
    let usual = Style::random(rng);
    let styles = array::from_fn(|_| [usual, Style::random(rng)][rng.below(2)]);
    World { open: table.open, unplayed: rules.all_cards.hand, styles }
}

/// The gradient of one step, summed over its deals.
struct Batch {
    entropy_weight: f32,
    gradient: Network,
}

impl Batch {
    fn play_deal(&mut self, rules: &RuleSet, network: &Network, rng: &mut Rng) {
        let visibility = rng.pick([Visibility::OwnHand, Visibility::AllHands]);
        let agent = Agent { rules, seat: Seat::new(0), network, visibility };
        random_world(rules, rng).finish(agent, &mut MoveList::default(), rng, |world, turn, rng| {
            if turn.choices.len() == 1 { turn.choices.nth(0) } else { self.play_turn(agent, world, turn, rng) }
        });
    }

    /// Adds one turn's gradient, and draws a move from the softmax of the scores.
    fn play_turn(&mut self, agent: Agent<'_>, world: &World, turn: &TurnView<'_>, rng: &mut Rng) -> Option<Play> {
        let (network, extractor) = (agent.network, FeatureExtractor::of(turn, agent.sees(world)));
        let position = extractor.position_features().values();
        let position_input = network.position_input(&position);
        let sure = |&play: &Play| policy::sure_score(turn, play);
        let plays: Vec<_> = policy::candidates(turn).filter(|play| sure(play).is_none()).collect();
        if plays.is_empty() || policy::candidates(turn).any(|play| sure(&play) > Some(0.0)) {
            return agent.choose(world, turn);
        }
        let features: Vec<_> = plays.iter().map(|&play| extractor.play_features(play).values()).collect();
        let units: Vec<_> = features.iter().map(|features| network.units(position_input, features)).collect();
        let scored = plays.iter().zip(&units).map(|(&play, units)| (Some(play), network.score(units)));
        let moves: Vec<_> = scored.chain(turn.choices.may_pass().then_some((None, 0.0))).collect();

        let probabilities = softmax(moves.iter().map(|&(_, score)| score));
        let mut reward = |play| value(world.play_out(agent, play, &mut MoveList::default(), rng)) as f32;
        let rewards: Vec<_> = moves.iter().map(|&(play, score)| reward(play) - self.entropy_weight * score).collect();
        let baseline: f32 = probabilities.iter().zip(&rewards).map(|(probability, reward)| probability * reward).sum();
        for (at, (features, units)) in features.iter().zip(&units).enumerate() {
            let slope = probabilities[at] * (rewards[at] - baseline);
            self.backpropagate(network, position.iter().chain(features), units, slope);
        }

        let mut draw = rng.fraction() as f32;
        let drawn = probabilities.iter().position(|probability| {
            draw -= probability;
            draw <= 0.0
        });
        moves[drawn.unwrap_or_default()].0
    }

    /// `slope` is how much the reward gains for each point added to this play's score.
    fn backpropagate<'a>(&mut self, network: &Network, inputs: impl Iterator<Item = &'a f32>, units: &Row, slope: f32) {
        let by_unit: Row = array::from_fn(|unit| if units[unit] > 0.0 { slope * network.0[SCORE][unit] } else { 0.0 });
        add_scaled(&mut self.gradient.0[SCORE], units, slope);
        self.gradient.0.iter_mut().zip(inputs).for_each(|(row, &input)| add_scaled(row, &by_unit, input));
    }
}

fn softmax(scores: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let best = scores.clone().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - best).exp());
    let total: f32 = odds.clone().sum();
    odds.map(|odds| odds / total).collect()
}

/// Gradient ascent with Adam.
fn train(rules: &RuleSet, steps: u32) -> Network {
    let (mut rng, mut network) = (Rng::new(SEED), Network::ZERO);
    network.0.as_flattened_mut().fill_with(|| INITIAL_SCALE * (2.0 * rng.fraction() as f32 - 1.0));
    let mut moments = vec![(0.0, 0.0); network.0.as_flattened().len()];
    for step in 0..steps {
        let left = 1.0 - step as f32 / steps as f32;
        let entropy_weight = ENTROPY_WEIGHT[0] * left + ENTROPY_WEIGHT[1] * (1.0 - left);
        let mut batch = Batch { entropy_weight, gradient: Network::ZERO };
        (0..BATCH_SIZE).for_each(|_| batch.play_deal(rules, &network, &mut rng));
        let weights = network.0.as_flattened_mut().iter_mut();
        for ((weight, slope), (mean, square)) in weights.zip(batch.gradient.0.as_flattened()).zip(&mut moments) {
            *mean += (slope - *mean) / 10.0;
            *square += (slope * slope - *square) / (step + 1).min(200) as f32;
            *weight += LEARNING_RATE * left * (*mean / (square.sqrt() + 1e-3) - WEIGHT_DECAY * *weight);
        }
    }
    network
}

#[test]
fn training_moves_the_weights_and_always_in_the_same_way() {
    let [start, once, again] = [0, 1, 1].map(|steps| train(&RuleSet::default(), steps).written());
    assert!(once != start && once == again);
}

#[test]
#[ignore = "rewrites the weights, and takes up to an hour"]
fn train_the_networks() {
    let write = |game, file| {
        let network = train(&RuleSet::new(game), STEPS);
        assert!(network.0.as_flattened().iter().all(|weight| weight.abs() < 100.0), "the {file} weights diverged");
        fs::write(format!("{}/src/bots/weights/{file}.txt", env!("CARGO_MANIFEST_DIR")), network.written()).unwrap();
    };
    rayon::join(|| write(Game::Culo, "wild"), || write(Game::President, "plain"));
}
