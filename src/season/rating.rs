//! Ratings by Weng and Lin's method, which reads a round as a win over each player who finished lower.
//!
//! A rating moves by how surprising those wins and losses are. So it does not grow with the number of rounds, nor with
//! the size of the table, as points do.

use std::f64::consts::{LN_10, SQRT_2};

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use super::{Season, SeasonNight};

pub(crate) const STARTING_RATING: i32 = 1000;
/// A rating that rests on fewer rounds than this says little.
pub(crate) const SETTLED_AFTER: usize = 10;
/// How far luck moves a result. With the library's figure, made for games of skill, the last few rounds decide.
const LUCK: f64 = 25.0;
/// Elo's scale, where a lead of 400 points means odds of ten to one.
const POINTS_PER_SKILL: f64 = 400.0 / (LN_10 * SQRT_2 * LUCK);

impl Season<'_> {
    pub(super) fn rate(&mut self) {
        let (config, start) = (WengLinConfig { beta: LUCK, ..WengLinConfig::new() }, WengLinRating::new());
        let mut skills = vec![start; self.players.len()];
        // The estimate itself: taking off its uncertainty, as leaderboards do, would punish those who come less often.
        let rating =
            |skill: WengLinRating| STARTING_RATING + ((skill.rating - start.rating) * POINTS_PER_SKILL).round() as i32;
        let mut rate_round = |order: Vec<usize>| {
            let alone = |(place, &person): (usize, &usize)| (&skills[person..=person], MultiTeamOutcome::new(place));
            let rated = weng_lin_multi_team(&order.iter().enumerate().map(alone).collect::<Vec<_>>(), &config);
            order.iter().zip(rated.into_iter().flatten()).for_each(|(&person, skill)| skills[person] = skill);
            order.into_iter().map(|person| (person, rating(skills[person]))).collect()
        };
        for night in &mut self.nights {
            night.ratings = night.orders().map(&mut rate_round).collect();
            night.ratings.iter().flatten().for_each(|&(person, rating)| self.players[person].rating = Some(rating));
        }
    }

    /// A person's rating after each night that they played, with the index of that night.
    pub(crate) fn ratings_by_night(&self, person: usize) -> Vec<(usize, i32)> {
        let latest = |night: &SeasonNight<'_>| night.ratings.iter().rev().find_map(|round| rating_of(person, round));
        self.nights.iter().enumerate().filter_map(|(index, night)| Some((index, latest(night)?))).collect()
    }

    /// The same after each round, with its index among those that have a result.
    pub(crate) fn ratings_by_round(&self, person: usize) -> Vec<(usize, i32)> {
        let rounds = self.nights.iter().flat_map(|night| &night.ratings).enumerate();
        rounds.filter_map(|(index, round)| Some((index, rating_of(person, round)?))).collect()
    }
}

fn rating_of(person: usize, round: &[(usize, i32)]) -> Option<i32> {
    round.iter().find(|&&(rated, _)| rated == person).map(|&(_, rating)| rating)
}
