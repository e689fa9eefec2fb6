//! The scores of one night.

use std::{collections::HashMap, path::Path};

use itertools::Itertools;
use jiff::civil::Date;

use super::dates;
use crate::{
    game::{MatchResult, Player},
    record::{Record, RoundReport, Score, Severity},
    rules::{Role, RuleSet},
    text::fold,
};

/// The results of one night, without its moves.
#[derive(Clone, Debug)]
pub(crate) struct NightScores {
    pub(crate) rules: RuleSet,
    pub(crate) file: String,
    pub(crate) title: Option<String>,
    /// Its day, if that is sure.
    pub(crate) date: Option<Date>,
    /// Indexed by [`Player`].
    pub(crate) names: Vec<String>,
    /// The same, with each alias replaced by its name.
    pub(crate) people: Vec<String>,
    /// What each round brings, in its scoring order.
    pub(crate) rounds: Vec<Vec<Score>>,
    /// How many rounds the record has, which may be more than were added.
    length: usize,
    pub(crate) problems: usize,
    /// The latest round that was played to a result.
    pub(crate) last: Option<RoundReport>,
    /// How the match ended, after the index of its last round.
    pub(crate) match_end: Option<(usize, MatchResult)>,
}

impl NightScores {
    pub(crate) fn of(record: &Record, file: String) -> Self {
        let date = Self::days(record, &file).into_iter().exactly_one().ok();
        let mut scores = Self { file, date, ..Self::start(record) };
        record.replay().for_each(|report| scores.add(report));
        scores
    }

    /// The days that a night may have been played on: by its date, or if it has none by the name of its file.
    pub(crate) fn days(record: &Record, file: &str) -> Vec<Date> {
        let stem = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        dates::readings(record.date.as_deref().unwrap_or(&stem))
    }

    pub(crate) fn start(record: &Record) -> Self {
        Self {
            rules: record.rules,
            file: String::new(),
            title: record.title.clone(),
            date: None,
            names: record.names.clone(),
            people: people(record),
            rounds: Vec::new(),
            length: record.rounds.len(),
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
        self.rounds.push(report.scores());
        if !report.played.is_empty() {
            self.last = Some(report);
        }
    }

    pub(crate) fn has_results(&self) -> bool {
        self.rounds.iter().any(|round| !round.is_empty())
    }

    /// Whether every round of the record is in, and the last has a result.
    pub(crate) fn is_whole(&self) -> bool {
        self.rounds.len() == self.length && self.rounds.last().is_some_and(|last| places(last).next().is_some())
    }

    /// The one who has the most points, and the index of the round since which nobody has had as many.
    pub(crate) fn lasting_lead(&self) -> Option<(Player, usize)> {
        let (mut totals, mut lead) = (HashMap::new(), None);
        for (index, round) in self.rounds.iter().enumerate() {
            round.iter().for_each(|score| *totals.entry(score.player).or_insert(0) += score.points);
            let leader = totals.iter().max_set_by_key(|&(_, &total)| total).into_iter().exactly_one().ok();
            lead = leader.map(|(&leader, _)| lead.filter(|&(before, _)| before == leader).unwrap_or((leader, index)));
        }
        lead
    }

    /// Each run of first places: whose it was, and how many rounds long. A round with no result breaks none.
    pub(super) fn reigns(&self) -> impl Iterator<Item = (Player, usize)> {
        let winners = self.rounds.iter().filter_map(|round| places(round).next());
        winners.map(|(player, _)| player).dedup_with_count().map(|(rounds, player)| (player, rounds))
    }

    /// For each player, their result in each round that they scored in, after the index of that round.
    /// A night may have thousands of rounds and of guests, so nothing here is kept for a round that someone sat out.
    pub(crate) fn by_player(&self) -> Vec<Vec<(usize, Score)>> {
        let mut results = vec![Vec::new(); self.names.len()];
        for (index, round) in self.rounds.iter().enumerate() {
            round.iter().for_each(|&score| results[score.player.0].push((index, score)));
        }
        results
    }
}

/// Those who have a place in a round, best first.
pub(crate) fn places(round: &[Score]) -> impl Iterator<Item = (Player, Role)> + Clone {
    round.iter().filter_map(|score| Some((score.player, score.role?)))
}

/// The person behind each name of a night. Two who sat at the table together are two people, whatever the aliases say.
fn people(record: &Record) -> Vec<String> {
    let person = |player| record.aliases.resolve(record.name(player));
    let mut people: Vec<_> = record.players().map(|player| person(player).to_owned()).collect();
    if people != record.names {
        for table in record.rounds.iter().map(|round| &round.table).dedup() {
            let doubled: Vec<_> = table.iter().map(|&player| fold(person(player))).duplicates().collect();
            for &player in table.iter().filter(|&&player| doubled.contains(&fold(person(player)))) {
                people[player.0] = record.name(player).to_owned();
            }
        }
    }
    people
}
