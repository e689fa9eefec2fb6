//! Scores over a night, and over a season of nights.

use std::{cmp::Reverse, collections::HashMap};

use crate::{
    game::{MatchResult, Placing},
    record::{Record, RoundReport, Severity},
    rules::{Role, RuleSet},
    text::fold,
};

/// The results of one night, without its moves.
#[derive(Clone, Debug)]
pub(crate) struct NightScores {
    pub(crate) rules: RuleSet,
    /// Indexed by [`crate::game::Player`].
    pub(crate) names: Vec<String>,
    /// Each round's scoring order, empty where it has none.
    pub(crate) rounds: Vec<Vec<Placing>>,
    pub(crate) problems: usize,
    /// The latest round that was played to a result.
    pub(crate) last: Option<RoundReport>,
    /// How the match ended, after the index of its last round.
    pub(crate) match_end: Option<(usize, MatchResult)>,
}

impl NightScores {
    pub(crate) fn of(record: &Record) -> Self {
        let mut scores = Self::start(record);
        record.replay().for_each(|report| scores.add(report));
        scores
    }

    pub(crate) fn start(record: &Record) -> Self {
        Self {
            rules: record.rules,
            names: record.names.clone(),
            rounds: Vec::new(),
            problems: 0,
            last: None,
            match_end: None,
        }
    }

    pub(crate) fn add(&mut self, report: RoundReport) {
        self.problems += report.notices(Severity::Problem).count();
        if let Some(result) = &report.match_result {
            self.match_end = Some((report.index, result.clone()));
        }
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

/// What one person has done over some nights. Scripts read these fields in the JSON of `score`.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct PlayerStats {
    pub(crate) name: String,
    /// The rank by points, from 1.
    pub(crate) place: usize,
    pub(crate) tied: bool,
    pub(crate) nights: usize,
    pub(crate) rounds: usize,
    pub(crate) points: i64,
    pub(crate) points_a_round: f64,
    pub(crate) president: usize,
    pub(crate) loser: usize,
    /// The most rounds won in a row within one night.
    pub(crate) longest_reign: usize,
}

/// Everyone's statistics, in order of appearance.
#[derive(Clone, Debug, Default)]
pub(crate) struct Season(pub(crate) Vec<PlayerStats>);

impl Season {
    pub(crate) fn of<'a>(nights: impl IntoIterator<Item = &'a NightScores>) -> Self {
        let (mut players, mut known) = (Vec::new(), HashMap::new());
        for night in nights {
            let mut indices = Vec::new();
            for name in &night.names {
                let index = *known.entry(fold(name)).or_insert_with(|| {
                    players.push(PlayerStats { name: name.clone(), ..PlayerStats::default() });
                    players.len() - 1
                });
                players[index].nights += 1;
                indices.push(index);
            }
            let (mut last_winner, mut streak) = (None, 0);
            for placing in night.rounds.iter().flatten() {
                let stats = &mut players[indices[placing.player.0]];
                stats.rounds += 1;
                stats.points += placing.points;
                stats.points_a_round = stats.points as f64 / stats.rounds as f64;
                stats.loser += usize::from(placing.role == Role::Loser);
                if placing.role == Role::President {
                    streak = if last_winner.replace(placing.player) == Some(placing.player) { streak + 1 } else { 1 };
                    stats.president += 1;
                    stats.longest_reign = stats.longest_reign.max(streak);
                }
            }
        }
        Self::with_places(players)
    }

    /// One night so far. Players are numbered as they arrive, and those who come after these rounds have no place yet.
    pub(crate) fn so_far(night: &NightScores) -> Self {
        let Self(mut players) = Self::of([night]);
        players.truncate(players.iter().rposition(|stats| stats.rounds > 0).map_or(0, |last| last + 1));
        Self::with_places(players)
    }

    fn with_places(mut players: Vec<PlayerStats>) -> Self {
        let mut points: Vec<_> = players.iter().map(|stats| stats.points).collect();
        points.sort_unstable_by_key(|&points| Reverse(points));
        for stats in &mut players {
            let ahead = points.partition_point(|&points| points > stats.points);
            (stats.place, stats.tied) = (ahead + 1, points.get(ahead + 1) == Some(&stats.points));
        }
        Self(players)
    }

    /// The players from most points to fewest.
    pub(crate) fn ranked(&self) -> Vec<&PlayerStats> {
        let mut players: Vec<_> = self.0.iter().collect();
        players.sort_by_key(|stats| stats.place);
        players
    }
}
