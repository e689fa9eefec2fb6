//! From [features](super::features) to a score: a neural network with one small hidden layer.
//!
//! It only adds and multiplies, in a fixed order, so a seed repeats on every platform.

use std::{array, sync::LazyLock};

use super::features::{PlayFeatures, PositionFeatures};
use crate::rules::{RuleSet, Twos};

const UNITS: usize = 32;
const POSITION_FEATURES: usize = PositionFeatures::NAMES.len();
const PLAY_FEATURES: usize = PlayFeatures::NAMES.len();
/// The row of output weights. Those before it are input weights: one row for each feature of the position, then
/// one for each feature of the play.
pub(super) const SCORE: usize = POSITION_FEATURES + PLAY_FEATURES;

/// A line for each row: its name, then its weights in hundredths. `training.rs` writes them.
const PLAIN: &str = include_str!("weights/plain.txt");
const WILD: &str = include_str!("weights/wild.txt");

/// One number for each hidden unit.
pub(super) type Row = [f32; UNITS];

#[derive(Clone)]
pub(super) struct Network(pub(super) [Row; SCORE + 1]);

impl Network {
    pub(super) const ZERO: Self = Self([[0.0; UNITS]; _]);

    /// Wild 2s change the game enough to have weights of their own.
    pub(super) fn of(rules: &RuleSet) -> &'static Self {
        static NETWORKS: LazyLock<[Network; 2]> = LazyLock::new(|| [PLAIN, WILD].map(Network::read));
        &NETWORKS[usize::from(rules.twos == Twos::Wild)]
    }

    fn read(text: &str) -> Self {
        let mut network = Self::ZERO;
        let weights = text.split_whitespace().filter_map(|word| word.parse::<i16>().ok());
        for (weight, hundredths) in network.0.as_flattened_mut().iter_mut().zip(weights) {
            *weight = f32::from(hundredths) / 100.0;
        }
        network
    }

    #[cfg(test)]
    pub(super) fn written(&self) -> String {
        let names = PositionFeatures::NAMES.iter().chain(PlayFeatures::NAMES).chain(&["score"]);
        let weights = |row: Row| row.map(|weight| format!(" {:4}", (weight * 100.0).round() as i16)).concat();
        names.zip(self.0).map(|(name, row)| format!("{name:<14}{}\n", weights(row))).collect()
    }

    /// The position's share of the hidden layer's input, worked out once for all its plays.
    #[inline(always)]
    pub(super) fn position_input(&self, position_features: &[f32; POSITION_FEATURES]) -> Row {
        weighted([0.0; UNITS], position_features, &self.0)
    }

    #[inline(always)]
    pub(super) fn units(&self, position_input: Row, play_features: &[f32; PLAY_FEATURES]) -> Row {
        weighted(position_input, play_features, &self.0[POSITION_FEATURES..]).map(|unit| unit.max(0.0))
    }

    #[inline(always)]
    pub(super) fn score(&self, units: &Row) -> f32 {
        // The compiler may not reorder a sum of floats, so four are kept side by side for it to vectorise.
        let fours = units.as_chunks::<4>().0.iter().zip(self.0[SCORE].as_chunks::<4>().0);
        let sums =
            fours.fold([0.0; 4], |sums, (units, weights)| array::from_fn(|at| sums[at] + units[at] * weights[at]));
        sums.iter().sum()
    }
}

#[inline(always)]
fn weighted(mut sum: Row, features: &[f32], rows: &[Row]) -> Row {
    for (&feature, row) in features.iter().zip(rows) {
        add_scaled(&mut sum, row, feature);
    }
    sum
}

/// Adds a multiple of a row to a sum.
#[inline(always)]
pub(super) fn add_scaled(sum: &mut Row, row: &Row, by: f32) {
    // With an iterator here, a debug build takes seconds over a hint.
    let mut unit = 0;
    while unit < UNITS {
        sum[unit] += by * row[unit];
        unit += 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_are_whole_and_are_those_of_todays_features() {
        for text in [PLAIN, WILD] {
            assert_eq!(Network::read(text).written(), text);
        }
    }
}
