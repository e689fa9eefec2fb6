//! Scores over a night, and over a season of nights.

use crate::{
    game::{Placing, Player},
    record::{Record, RoundReport, Severity},
    rules::{Role, RuleSet},
    text::fold,
};

/// The results of one night, without its moves.
#[derive(Clone, Debug)]
pub(crate) struct NightScores {
    pub(crate) rules: RuleSet,
    /// Of each [`Player`].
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

    /// A player's total before the first round and after each.
    pub(crate) fn running_total(&self, player: Player) -> Vec<i64> {
        let points = self.rounds.iter().map(|round| placing_of(player, round).map_or(0, |placing| placing.points));
        let totals = points.scan(0, |total, points| {
            *total += points;
            Some(*total)
        });
        std::iter::once(0).chain(totals).collect()
    }

    /// One player's result in each round that has one, or None where they sat out.
    fn results(&self, player: Player) -> impl Iterator<Item = Option<&Placing>> {
        self.rounds.iter().filter(|round| !round.is_empty()).map(move |round| placing_of(player, round))
    }
}

pub(crate) fn placing_of(player: Player, round: &[Placing]) -> Option<&Placing> {
    round.iter().find(|placing| placing.player == player)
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
        let mut season = Self::default();
        let mut places = std::collections::HashMap::new();
        for night in nights {
            for (player, name) in night.names.iter().enumerate() {
                let place = *places.entry(fold(name)).or_insert_with(|| {
                    season.0.push(Career { name: name.clone(), ..Career::default() });
                    season.0.len() - 1
                });
                let (career, mut reign) = (&mut season.0[place], 0);
                career.nights += 1;
                for result in night.results(Player(player)) {
                    let role = result.map(|placing| placing.role);
                    reign = if role == Some(Role::President) { reign + 1 } else { 0 };
                    career.rounds += usize::from(result.is_some());
                    career.points += result.map_or(0, |placing| placing.points);
                    career.president += usize::from(role == Some(Role::President));
                    career.loser += usize::from(role == Some(Role::Loser));
                    career.longest_reign = career.longest_reign.max(reign);
                }
            }
        }
        season
    }

    /// A place by points, from 1, and whether it is shared.
    pub(crate) fn place(&self, career: &Career) -> (usize, bool) {
        let count = |wanted| self.0.iter().filter(|other| other.points.cmp(&career.points) == wanted).count();
        (1 + count(std::cmp::Ordering::Greater), count(std::cmp::Ordering::Equal) > 1)
    }

    /// The careers from most points to fewest.
    pub(crate) fn ranked(&self) -> Vec<&Career> {
        let mut careers: Vec<_> = self.0.iter().collect();
        careers.sort_by_key(|career| std::cmp::Reverse(career.points));
        careers
    }
}
