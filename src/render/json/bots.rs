//! The JSON of `simulate`.

use serde::Serialize;

use super::rules::{Setting, settings};
use crate::{
    bots::{Bot, Estimate, Simulated},
    rules::Game,
};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Simulation {
    rounds: u64,
    moves: i128,
    seconds: f64,
    seats: Vec<SeatResults>,
    seed: u64,
    base: Game,
    changes: Vec<Setting>,
    president_stays: Option<Estimate>,
    loser_escapes: Option<Estimate>,
    round_length: Option<Estimate>,
    versus: Option<Box<Self>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct SeatResults {
    bot: Bot,
    first: i128,
    last: i128,
    points: i128,
    first_rate: Option<Estimate>,
    last_rate: Option<Estimate>,
    points_a_round: Option<Estimate>,
}

/// One simulation, with another under `versus`.
pub(crate) fn simulation(Simulated { plan, figures, time }: &Simulated, versus: Option<&Simulated>) -> Simulation {
    let seats = plan.bots.iter().zip(figures.seats).map(|(&bot, seat)| SeatResults {
        bot,
        first: seat.first.total(),
        last: seat.last.total(),
        points: seat.points.total(),
        first_rate: seat.first.share(),
        last_rate: seat.last.share(),
        points_a_round: seat.points.average(),
    });
    Simulation {
        rounds: plan.rounds,
        moves: figures.moves.total(),
        seconds: time.as_secs_f64(),
        seats: seats.collect(),
        seed: plan.seed,
        base: plan.rules.base(),
        changes: settings(&plan.rules.house_rules()),
        president_stays: figures.president_stays.share(),
        loser_escapes: figures.loser_escapes.share(),
        round_length: figures.moves.average(),
        versus: versus.map(|versus| Box::new(simulation(versus, None))),
    }
}
