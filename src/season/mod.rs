//! Scores over a night, and over a season of nights.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    game::Placing,
    record::{Record, RoundReport, Severity},
    rules::{Role, RuleSet},
    text::fold,
};

/// The results of one night, without its moves.
#[derive(Clone, Debug)]
pub(crate) struct NightScores {
    pub(crate) rules: RuleSet,
    /// Of each player, by number.
    pub(crate) names: Vec<String>,
    /// Each round's scoring order, empty where it has none.
    pub(crate) rounds: Vec<Vec<Placing>>,
    pub(crate) problems: usize,
    /// The latest round that was played to a result.
    pub(crate) last: Option<RoundReport>,
}

impl NightScores {
    pub(crate) fn of(record: &Record) -> Self {
        let mut scores = Self::start(record);
        record.replay().for_each(|report| scores.add(report));
        scores
    }

    pub(crate) fn start(record: &Record) -> Self {
        Self { rules: record.rules, names: record.names.clone(), rounds: Vec::new(), problems: 0, last: None }
    }

    pub(crate) fn add(&mut self, report: RoundReport) {
        self.problems += report.notices(Severity::Problem).count();
        self.rounds.push(report.scored.clone());
        if !report.played.is_empty() {
            self.last = Some(report);
        }
    }

    /// For each player, their result in each round that they scored in, after the index of that round.
    /// A night may have thousands of rounds and of guests, so nothing here is kept for a round that someone sat out.
    pub(crate) fn by_player(&self) -> Vec<Vec<(usize, Placing)>> {
        let mut results = vec![Vec::new(); self.names.len()];
        for (index, round) in self.rounds.iter().enumerate() {
            round.iter().for_each(|&placing| results[placing.player.0].push((index, placing)));
        }
        results
    }
}

/// What one person has done over some nights.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Career {
    pub(crate) name: String,
    pub(crate) nights: usize,
    pub(crate) rounds: usize,
    pub(crate) points: i64,
    pub(crate) president: usize,
    pub(crate) loser: usize,
    /// The most rounds won in a row within one night.
    pub(crate) longest_reign: usize,
    /// By points, from 1.
    pub(crate) place: usize,
    pub(crate) is_tied: bool,
}

impl Career {
    pub(crate) fn points_a_round(&self) -> f64 {
        self.points as f64 / self.rounds.max(1) as f64
    }
}

/// Everyone's career, in order of appearance.
#[derive(Clone, Debug, Default)]
pub(crate) struct Season(pub(crate) Vec<Career>);

impl Season {
    pub(crate) fn of<'a>(nights: impl IntoIterator<Item = &'a NightScores>) -> Self {
        let (mut careers, mut known) = (Vec::new(), HashMap::new());
        for night in nights {
            let mut career_of = |name: &String| {
                let index = *known.entry(fold(name)).or_insert(careers.len());
                if index == careers.len() {
                    careers.push(Career { name: name.clone(), ..Career::default() });
                }
                careers[index].nights += 1;
                index
            };
            let indices: Vec<_> = night.names.iter().map(&mut career_of).collect();
            let (mut ruler, mut reign) = (None, 0);
            for placing in night.rounds.iter().flatten() {
                let career = &mut careers[indices[placing.player.0]];
                career.rounds += 1;
                career.points += placing.points;
                career.loser += usize::from(placing.role == Role::Loser);
                if placing.role == Role::President {
                    reign = if ruler.replace(placing.player) == Some(placing.player) { reign + 1 } else { 1 };
                    career.president += 1;
                    career.longest_reign = career.longest_reign.max(reign);
                }
            }
        }
        Self::with_places(careers)
    }

    /// One night so far. Players are numbered as they arrive, and those who come after these rounds have no place yet.
    pub(crate) fn so_far(night: &NightScores) -> Self {
        let Self(mut careers) = Self::of([night]);
        careers.truncate(careers.iter().rposition(|career| career.rounds > 0).map_or(0, |last| last + 1));
        Self::with_places(careers)
    }

    fn with_places(mut careers: Vec<Career>) -> Self {
        let mut points: Vec<_> = careers.iter().map(|career| career.points).collect();
        points.sort_unstable_by_key(|&points| Reverse(points));
        for career in &mut careers {
            let ahead = points.partition_point(|&points| points > career.points);
            (career.place, career.is_tied) = (ahead + 1, points.get(ahead + 1) == Some(&career.points));
        }
        Self(careers)
    }

    /// The careers from most points to fewest.
    pub(crate) fn ranked(&self) -> Vec<&Career> {
        let mut careers: Vec<_> = self.0.iter().collect();
        careers.sort_by_key(|career| career.place);
        careers
    }
}
