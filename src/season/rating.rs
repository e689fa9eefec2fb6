//! Ratings by Weng and Lin's method, which reads a round as a win over each player who finished lower.
//!
//! A rating moves by how surprising those wins and losses are. So it does not grow with the number of rounds, nor with
//! the size of the table, as points do.

use std::f64::consts::{LN_10, SQRT_2};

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
        for order in self.orders() {
            let alone = |(place, &person): (usize, &usize)| (&skills[person..=person], MultiTeamOutcome::new(place));
            let rated = weng_lin_multi_team(&order.iter().enumerate().map(alone).collect::<Vec<_>>(), &config);
            order.into_iter().zip(rated.into_iter().flatten()).for_each(|(person, skill)| skills[person] = skill);
        }
        // The estimate itself: taking off its uncertainty, as leaderboards do, would punish those who come less often.
        for (stats, skill) in self.players.iter_mut().zip(skills).filter(|(stats, _)| stats.rounds > 0) {
            stats.rating = Some(STARTING_RATING + ((skill.rating - start.rating) * POINTS_PER_SKILL).round() as i32);
        }
    }
}
