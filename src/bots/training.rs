//! Where the network's weights come from. The planner plays against the [`Habit`]s. At each of its
//! turns it plays every candidate out, and leans towards those that did best.
//!
//! `cargo test --release --lib fit_the_network -- --ignored` goes on from the files in `weights/` and
//! rewrites them. For a new sign, first give it a line of zeros there.

use std::{array, fs};

use rayon::prelude::*;

use super::{
    Bot,
    habit::Habit,
    network::{Network, Row, SCORE, lean},
    outlook::Outlook,
    planner,
    playout::{Foresight, Viewer, World},
    search::value,
    table::Table,
    view::Glance,
};
use crate::{
    game::{Chance, Choices, Play, Seat, Standing},
    rules::{Game, RuleSet},
};

const STEPS: u64 = 8_000;
/// The deals of a step come in batches that threads can share.
const BATCHES: u64 = 4;
const DEALS_A_BATCH: usize = 80;
/// The pace falls to nothing over the steps.
const PACE: f32 = 0.012;
const DECAY: f32 = 0.002;
/// What a point of score must be worth in places, at the first step and the last. More keeps more moves in play.
const DOUBT: [f32; 2] = [0.07, 0.03];

const PLAYERS: [usize; 8] = [3, 4, 4, 4, 4, 4, 5, 6];
const RIVALS: [Habit; 6] = [Habit::Greedy, Habit::Greedy, Habit::Greedy, Habit::Tidy, Habit::Thrifty, Habit::Planning];

/// A deal after its exchange, which one round in four has.
fn any_world(rules: &RuleSet, chance: &mut Chance) -> World {
    let bots = vec![Bot::Greedy; PLAYERS[chance.below(PLAYERS.len())]];
    let (mut table, mut order) = (Table::new(rules, &bots), (0..bots.len()).map(Seat::new).collect::<Vec<_>>());
    chance.shuffle(&mut order);
    let first = order[0];
    let ranked = (chance.below(4) == 0).then_some(Standing::Ranked { order, table_changed: false });
    table.deal(&ranked.unwrap_or(Standing::NoRoles), first, chance);
    let habits = array::from_fn(|_| RIVALS[chance.below(RIVALS.len())]);
    World { dealt: table.dealt, unplayed: rules.deck.hand(), habits }
}

/// What some deals teach.
struct Lesson {
    doubt: f32,
    gradient: Network,
}

impl Lesson {
    fn play(&mut self, rules: &RuleSet, network: &Network, chance: &mut Chance) {
        let foresight = if chance.below(4) == 0 { Foresight::Blind } else { Foresight::Imagined };
        let viewer = Viewer { rules, seat: Seat::new(0), network, foresight };
        any_world(rules, chance).finish(viewer, &mut Choices::default(), chance, |world, glance, chance| {
            if glance.choices.len() == 1 { glance.choices.nth(0) } else { self.study(viewer, world, glance, chance) }
        });
    }

    /// Adds the gradient of a turn's worth, and draws a move. Both go by the softmax of the scores.
    fn study(&mut self, viewer: Viewer<'_>, world: &World, glance: &Glance<'_>, chance: &mut Chance) -> Option<Play> {
        let (network, outlook) = (viewer.network, Outlook::of(glance, viewer.sees(world)));
        let situation = outlook.situation().values();
        let ground = network.ground(&situation);
        let sure = |&play: &Play| planner::sure_score(glance, play);
        let plays: Vec<_> = planner::candidates(glance).filter(|play| sure(play).is_none()).collect();
        if plays.is_empty() || planner::candidates(glance).any(|play| sure(&play) > Some(0.0)) {
            return viewer.choose(world, glance);
        }
        let merits: Vec<_> = plays.iter().map(|&play| outlook.merits(play).values()).collect();
        let units: Vec<_> = merits.iter().map(|merits| network.units(ground, merits)).collect();
        let scored = plays.iter().zip(&units).map(|(&play, units)| (Some(play), network.score(units)));
        let moves: Vec<_> = scored.chain(glance.choices.may_pass().then_some((None, 0.0))).collect();

        let shares = softmax(moves.iter().map(|&(_, score)| score));
        let mut worth = |play| value(world.play_out(viewer, play, &mut Choices::default(), chance)) as f32;
        let worths: Vec<_> = moves.iter().map(|&(play, score)| worth(play) - self.doubt * score).collect();
        let usual: f32 = shares.iter().zip(&worths).map(|(share, worth)| share * worth).sum();
        for (at, (merits, units)) in merits.iter().zip(&units).enumerate() {
            let pull = shares[at] * (worths[at] - usual);
            let back: Row = array::from_fn(|unit| if units[unit] > 0.0 { pull * network.0[SCORE][unit] } else { 0.0 });
            lean(&mut self.gradient.0[SCORE], units, pull);
            let signs = situation.iter().chain(merits);
            self.gradient.0.iter_mut().zip(signs).for_each(|(row, &sign)| lean(row, &back, sign));
        }

        let mut luck = chance.fraction() as f32;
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
            let mut lesson = Lesson { doubt: DOUBT[0] * left + DOUBT[1] * (1.0 - left), gradient: Network::BLANK };
            let mut chance = Chance::stream(2, step * BATCHES + batch);
            (0..DEALS_A_BATCH).for_each(|_| lesson.play(rules, &network, &mut chance));
            lesson.gradient
        };
        let gradients: Vec<_> = (0..BATCHES).into_par_iter().map(batch).collect();
        for (at, (weight, (speed, size))) in network.0.as_flattened_mut().iter_mut().zip(&mut moments).enumerate() {
            let slope: f32 = gradients.iter().map(|gradient| gradient.0.as_flattened()[at]).sum();
            *speed += (slope - *speed) / 10.0;
            *size += (slope * slope - *size) / (step + 1).min(200) as f32;
            *weight += PACE * left * (*speed / (size.sqrt() + 1e-3) - DECAY * *weight);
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
