//! Many nights between bots, and their figures.

use std::time::{Duration, Instant};

use derive_more::AddAssign;
use rayon::prelude::*;

use super::{Bot, table::Table, tally::Tally};
use crate::{
    game::{Night, Player, Rng, Seat},
    rules::{MOST_PLAYERS, RuleSet, SeatOrder},
};

/// What to play. The same value always gives the same figures.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simulation<'a> {
    pub(crate) rules: &'a RuleSet,
    /// One for each seat of a table that the rules allow.
    pub(crate) bots: &'a [Bot],
    pub(crate) rounds: u64,
    pub(crate) seed: u64,
    /// Without roles, every round is a first round.
    pub(crate) roles: bool,
}

/// A simulation that has been played.
#[derive(Clone, Debug)]
pub(crate) struct Simulated<'a> {
    pub(crate) plan: Simulation<'a>,
    pub(crate) figures: Figures,
    pub(crate) time: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    /// Passes count too.
    pub(crate) moves: Tally,
    pub(crate) president_stays: Tally,
    pub(crate) loser_escapes: Tally,
    /// In the order in which the bots sit down, wherever `seating` moves them later.
    pub(crate) seats: [Results; MOST_PLAYERS],
    /// The seats of each bot together, at the first of them.
    pub(crate) bots: [Results; MOST_PLAYERS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AddAssign)]
pub(crate) struct Results {
    pub(crate) first: Tally,
    pub(crate) last: Tally,
    pub(crate) points: Tally,
}

/// The results of one seat or one bot over a night.
#[derive(Clone, Copy, Default, AddAssign)]
struct NightTotals {
    rounds: u64,
    first: i64,
    last: i64,
    points: i64,
}

impl<'a> Simulation<'a> {
    /// How many rounds make a night with roles.
    pub(crate) const NIGHT: u64 = 20;
    /// The seed where none is given.
    pub(crate) const SEED: u64 = 1;

    /// Plays on the threads of the current pool, and tells `progress` of each batch of rounds.
    pub(crate) fn play(self, progress: impl Fn(u64) + Sync) -> Simulated<'a> {
        let (start, nights) = (Instant::now(), self.rounds.div_ceil(self.night_length()));
        // Fast bots play nights in batches, or the threads would spend their time reporting progress.
        let batch = if self.bots.iter().any(|bot| bot.searches()) { 1 } else { 128 };
        let play = |number: u64| {
            let (mut figures, mut table) = (Figures::default(), Table::new(self.rules, self.bots));
            let nights = number * batch..nights.min((number + 1) * batch);
            progress(nights.map(|night| self.play_night(night, &mut table, &mut figures)).sum());
            figures
        };
        let figures = (0..nights.div_ceil(batch)).into_par_iter().map(play).reduce(Figures::default, Figures::merged);
        Simulated { plan: self, figures, time: start.elapsed() }
    }

    /// The first seat that each different bot has.
    pub(crate) fn first_seats(&self) -> impl Iterator<Item = usize> {
        (0..self.bots.len()).filter(|&seat| self.first_seat_like(seat) == seat)
    }

    fn first_seat_like(&self, seat: usize) -> usize {
        self.bots.iter().take_while(|&&bot| bot != self.bots[seat]).count()
    }

    /// Without roles, a night gives each seat one opening.
    fn night_length(&self) -> u64 {
        if self.roles { Self::NIGHT } else { self.bots.len() as u64 }
    }

    /// Adds a night to the figures, and tells how many rounds it had.
    fn play_night(&self, number: u64, table: &mut Table<'_>, figures: &mut Figures) -> u64 {
        let (players, mut rng) = (self.bots.len(), Rng::stream(self.seed, number));
        let rounds = self.night_length().min(self.rounds - number * self.night_length());
        let seated = &mut std::array::from_fn::<_, MOST_PLAYERS, _>(Player)[..players];
        table.bots.copy_from_slice(self.bots);
        let (mut night, mut totals) = (Night::default(), [NightTotals::default(); MOST_PLAYERS]);
        let (mut moves, mut stays, mut escapes, mut before) = (0, 0, 0, None);
        for round in 0..rounds {
            if self.rules.seating != SeatOrder::Fixed {
                seated.copy_from_slice(&night.seating(self.rules, seated));
                table.bots = seated.iter().map(|player| self.bots[player.0]).collect();
            }
            let standing = night.standing(seated);
            let first = Player(if self.roles { number % players as u64 } else { round } as usize);
            let first = seated.iter().position(|&player| player == first).unwrap_or_default();
            table.deal(&standing, Seat::new(first), &mut rng);
            moves += i64::from(table.play(&standing, &mut rng));
            let order = table.open.round.order_with(self.rules, table.open.round.holding);
            for (place, seat) in order.iter().enumerate() {
                let points = self.rules.points(place, players);
                let (first, last) = ((place == 0).into(), (place == players - 1).into());
                totals[seated[seat.index()].0] += NightTotals { rounds: 1, first, last, points };
            }
            if self.roles {
                let (president, loser) = (seated[order[0].index()], seated[order[players - 1].index()]);
                if let Some((old_president, old_loser)) = before.replace((president, loser)) {
                    stays += i64::from(president == old_president);
                    escapes += i64::from(loser != old_loser);
                }
                night.finish(Some(&order.iter().map(|seat| seated[seat.index()]).collect::<Vec<_>>()), &[]);
            }
        }
        let defended = if self.roles { rounds - 1 } else { 0 };
        figures.moves.add_night(moves, rounds);
        figures.president_stays.add_night(stays, defended);
        figures.loser_escapes.add_night(escapes, defended);
        let mut by_bot = [NightTotals::default(); MOST_PLAYERS];
        for (seat, &totals) in totals[..players].iter().enumerate() {
            figures.seats[seat].add_night(totals);
            by_bot[self.first_seat_like(seat)] += totals;
        }
        self.first_seats().for_each(|seat| figures.bots[seat].add_night(by_bot[seat]));
        rounds
    }
}

impl Results {
    fn add_night(&mut self, night: NightTotals) {
        self.first.add_night(night.first, night.rounds);
        self.last.add_night(night.last, night.rounds);
        self.points.add_night(night.points, night.rounds);
    }
}

impl Figures {
    fn merged(mut self, other: Self) -> Self {
        self.moves += other.moves;
        self.president_stays += other.president_stays;
        self.loser_escapes += other.loser_escapes;
        for (own, other) in self.seats.iter_mut().chain(&mut self.bots).zip(other.seats.iter().chain(&other.bots)) {
            *own += *other;
        }
        self
    }
}
