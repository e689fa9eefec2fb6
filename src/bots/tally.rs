//! Averages over independent nights, with their 95% intervals.
//!
//! The rounds of a night hang together, since a president tends to stay one. So the spread is
//! measured between nights, never between rounds. Sums are whole numbers: no order of adding
//! them changes a figure.

use derive_more::AddAssign;

/// With fewer nights than this, there is no telling how much they vary.
const FEWEST_NIGHTS: i128 = 3;

/// An amount that is counted over some occasions: points over rounds, or escapes over chances to escape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AddAssign)]
pub(crate) struct Tally {
    nights: i128,
    amount: i128,
    occasions: i128,
    amount_squares: i128,
    occasion_squares: i128,
    products: i128,
}

/// An average, and where the true one lies.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// The ends of the 95% interval, if there were enough nights.
    pub(crate) interval: Option<(f64, f64)>,
}

impl Tally {
    pub(super) fn add_night(&mut self, amount: i64, occasions: u64) {
        let (amount, occasions) = (i128::from(amount), i128::from(occasions));
        *self += Self {
            nights: (occasions > 0).into(),
            amount,
            occasions,
            amount_squares: amount * amount,
            occasion_squares: occasions * occasions,
            products: amount * occasions,
        };
    }

    pub(crate) fn total(&self) -> i128 {
        self.amount
    }

    /// The amount for one occasion, if there was any.
    pub(crate) fn average(&self) -> Option<Estimate> {
        let mean = self.mean()?;
        let margin = self.variance().map(|variance| self.t_quantile() * variance.sqrt());
        Some(Estimate { mean, interval: margin.map(|margin| (mean - margin, mean + margin)) })
    }

    /// The same for something that happens or not. Wilson's interval stays honest near never and always.
    pub(crate) fn share(&self) -> Option<Estimate> {
        let mean = self.mean()?;
        let wilson = |variance: f64| {
            let spread = mean * (1.0 - mean);
            // The number of independent occasions that would give this variance.
            let effective_size = if variance > 0.0 { spread / variance } else { self.nights as f64 };
            let shrinkage = self.t_quantile().powi(2) / effective_size;
            let margin = (shrinkage * spread + shrinkage * shrinkage / 4.0).sqrt();
            let end = |margin: f64| ((mean + shrinkage / 2.0 + margin) / (1.0 + shrinkage)).clamp(0.0, 1.0);
            (end(-margin), end(margin))
        };
        Some(Estimate { mean, interval: self.variance().map(wilson) })
    }

    fn mean(&self) -> Option<f64> {
        (self.occasions > 0).then(|| self.amount as f64 / self.occasions as f64)
    }

    /// The variance of the mean.
    fn variance(&self) -> Option<f64> {
        let (mean, nights) = (self.mean().filter(|_| self.nights >= FEWEST_NIGHTS)?, self.nights as f64);
        let residue =
            self.amount_squares as f64 - 2.0 * mean * self.products as f64 + mean * mean * self.occasion_squares as f64;
        Some(residue.max(0.0) * nights / (nights - 1.0) / (self.occasions as f64).powi(2))
    }

    /// The 97.5th percentile of Student's t, from its series in one over the degrees of freedom.
    fn t_quantile(&self) -> f64 {
        let freedom = (self.nights - 1) as f64;
        [0.73, 1.59, 2.556, 2.823, 2.372, 1.96].into_iter().fold(0.0, |sum, term| sum / freedom + term)
    }
}

impl Estimate {
    /// How much greater this is than another, taking the two to be independent.
    pub(crate) fn minus(self, other: Self) -> Self {
        let mean = self.mean - other.mean;
        let interval = self.interval.zip(other.interval).map(|((low, high), (other_low, other_high))| {
            let (down, up) =
                ((self.mean - low).hypot(other_high - other.mean), (high - self.mean).hypot(other.mean - other_low));
            (mean - down, mean + up)
        });
        Self { mean, interval }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rng;

    fn tally(nights: impl IntoIterator<Item = (i64, u64)>) -> Tally {
        let mut tally = Tally::default();
        nights.into_iter().for_each(|(amount, occasions)| tally.add_night(amount, occasions));
        tally
    }

    #[test]
    fn an_average_has_students_interval() {
        // The standard error is the root of a half, and the centile for four degrees is 2.776.
        let (low, high) = tally((1..=5).map(|amount| (amount, 1))).average().unwrap().interval.unwrap();
        assert!((low - 1.037).abs() < 0.002 && (high - 4.963).abs() < 0.002, "{low} {high}");
    }

    #[test]
    fn too_little_gives_no_figure_or_no_interval() {
        assert_eq!(tally([(0, 0); 9]).share(), None);
        assert_eq!(tally([(3, 20), (7, 20)]).share(), Some(Estimate { mean: 0.25, interval: None }));
    }

    #[test]
    fn what_never_happened_is_not_called_impossible() {
        let (low, high) = tally([(0, 4); 50]).share().unwrap().interval.unwrap();
        assert!(low < 1e-9 && high > 0.02, "{low} {high}");
    }

    #[test]
    fn intervals_hold_the_truth_95_times_in_100_even_when_rounds_hang_together() {
        let mut rng = Rng::new(4);
        let mut holds = || {
            // A night is won nearly throughout or hardly at all.
            let nights = (0..40).map(|_| ([0, 16][rng.below(2)] + rng.below(5) as i64, 20));
            let (low, high) = tally(nights).share().unwrap().interval.unwrap();
            (low..high).contains(&0.5)
        };
        let held = (0..2_000).filter(|_| holds()).count();
        assert!((1_870..1_960).contains(&held), "{held}");
    }
}
