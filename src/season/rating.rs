//! Ratings by Weng and Lin's method, which reads a round as a win over each player who finished lower.
//!
//! A rating moves by how surprising those wins and losses are. So it does not grow with the number of rounds, nor with
//! the size of the table, as points do.

use std::{
    collections::BTreeMap,
    f64::consts::{LN_10, SQRT_2},
};

use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};

use super::Season;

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
        let mut ratings = Vec::new();
        // The estimate itself: taking off its uncertainty, as leaderboards do, would punish those who come less often.
        let rating =
            |skill: WengLinRating| STARTING_RATING + ((skill.rating - start.rating) * POINTS_PER_SKILL).round() as i32;
        for order in self.orders() {
            let alone = |(place, &person): (usize, &usize)| (&skills[person..=person], MultiTeamOutcome::new(place));
            let rated = weng_lin_multi_team(&order.iter().enumerate().map(alone).collect::<Vec<_>>(), &config);
            order.iter().zip(rated.into_iter().flatten()).for_each(|(&person, skill)| skills[person] = skill);
            ratings.push(order.into_iter().map(|person| (person, rating(skills[person]))).collect::<Vec<_>>());
        }
        ratings.iter().flatten().for_each(|&(person, rating)| self.players[person].rating = Some(rating));
        self.ratings = ratings;
    }

    /// A person's rating after each night that they played, with the index of that night.
    pub(crate) fn ratings_by_night(&self, person: usize) -> Vec<(usize, i32)> {
        let nights = self.nights.iter().enumerate();
        let night_of_round: Vec<_> = nights.flat_map(|(index, night)| night.orders().map(move |_| index)).collect();
        let by_round = self.ratings_by_round(person).into_iter();
        BTreeMap::from_iter(by_round.map(|(round, rating)| (night_of_round[round], rating))).into_iter().collect()
    }

    /// The same after each round, with its index among those that have a result.
    pub(crate) fn ratings_by_round(&self, person: usize) -> Vec<(usize, i32)> {
        let own = |(round, ratings): (usize, &Vec<(usize, i32)>)| {
            ratings.iter().find(|&&(rated, _)| rated == person).map(|&(_, rating)| (round, rating))
        };
        self.ratings.iter().enumerate().filter_map(own).collect()
    }
}
