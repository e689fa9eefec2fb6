//! Scores over a night, and over a season of nights.

pub(crate) mod dates;
mod night;
mod period;
mod rating;
mod records;
mod rivals;
#[cfg(test)]
mod tests;

use std::{cmp::Reverse, collections::HashMap};

use itertools::Itertools;
pub(crate) use night::{NightScores, places};
pub(crate) use period::Period;
pub(crate) use rating::{SETTLED_AFTER, STARTING_RATING};
pub(crate) use records::SeasonRecord;
pub(crate) use rivals::HeadToHead;

use crate::{
    record::Spelling,
    rules::{MOST_PLAYERS, Role},
    text::fold,
};

/// Only so many of those who came most often are compared with everyone else, which keeps the time linear.
const MOST_COMPARED: usize = 100;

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
    /// None for someone who has no place in any round.
    pub(crate) rating: Option<i32>,
}

impl PlayerStats {
    /// Whether the rating rests on enough rounds to say much.
    pub(crate) fn is_settled(&self) -> bool {
        self.rounds >= SETTLED_AFTER
    }
}

/// Some nights, and everyone's statistics over them. A person is an index into `players`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Season<'a> {
    /// In order of appearance.
    pub(crate) players: Vec<PlayerStats>,
    /// Oldest first, after any that have no sure date.
    nights: Vec<SeasonNight<'a>>,
}

#[derive(Clone, Debug)]
struct SeasonNight<'a> {
    scores: &'a NightScores,
    /// The person who is each of its players.
    people: Vec<usize>,
    /// For each round that has a result, the new rating of each person in it.
    ratings: Vec<Vec<(usize, i32)>>,
}

impl<'a> Season<'a> {
    pub(crate) fn of(nights: &'a [NightScores]) -> Self {
        let mut season = Self::under(nights.iter().map(|night| (night, &night.people[..])));
        season.nights.sort_by_key(|night| night.scores.date);
        season.rate();
        season.with_places()
    }

    /// One night so far, a person for each [`crate::game::Player`]. Those who come after these rounds have no place yet.
    pub(crate) fn so_far(night: &'a NightScores) -> Self {
        let mut season = Self::under([(night, &night.names[..])]);
        season.players.truncate(night.rounds.iter().flatten().map(|score| score.player.0 + 1).max().unwrap_or(0));
        season.with_places()
    }

    /// Adds up some nights, each with the names that its players go under.
    fn under(nights: impl IntoIterator<Item = (&'a NightScores, &'a [String])>) -> Self {
        let (Self { mut players, nights: mut all }, mut known) = (Self::default(), HashMap::new());
        for (scores, names) in nights {
            let mut person = |name: &String| {
                *known.entry(fold(name)).or_insert_with(|| {
                    players.push(PlayerStats { name: name.clone(), ..PlayerStats::default() });
                    players.len() - 1
                })
            };
            let people: Vec<_> = names.iter().map(&mut person).collect();
            people.iter().unique().for_each(|&person| players[person].nights += 1);
            for score in scores.rounds.iter().flatten() {
                let stats = &mut players[people[score.player.0]];
                stats.rounds += usize::from(score.role.is_some());
                stats.points += score.points;
                stats.points_a_round = stats.points as f64 / stats.rounds.max(1) as f64;
                stats.president += usize::from(score.role == Some(Role::President));
                stats.loser += usize::from(score.role == Some(Role::Loser));
            }
            for (player, rounds) in scores.reigns() {
                let longest = &mut players[people[player.0]].longest_reign;
                *longest = rounds.max(*longest);
            }
            all.push(SeasonNight { scores, people, ratings: Vec::new() });
        }
        Self { players, nights: all }
    }

    fn with_places(mut self) -> Self {
        let mut points: Vec<_> = self.players.iter().map(|stats| stats.points).collect();
        points.sort_unstable_by_key(|&points| Reverse(points));
        for stats in &mut self.players {
            let ahead = points.partition_point(|&points| points > stats.points);
            (stats.place, stats.tied) = (ahead + 1, points.get(ahead + 1) == Some(&stats.points));
        }
        self
    }

    /// The players from most points to fewest.
    pub(crate) fn ranked(&self) -> Vec<&PlayerStats> {
        self.players.iter().sorted_by_key(|stats| stats.place).collect()
    }

    /// Those who have the most points.
    pub(crate) fn leaders(&self) -> Vec<&PlayerStats> {
        self.players.iter().filter(|stats| stats.place == 1).collect()
    }

    pub(crate) fn has_results(&self) -> bool {
        self.nights().any(NightScores::has_results)
    }

    pub(crate) fn nights(&self) -> impl ExactSizeIterator<Item = &'a NightScores> + DoubleEndedIterator {
        self.nights.iter().map(|night| night.scores)
    }

    /// The finishing order of each round that has one, oldest first.
    pub(crate) fn orders(&self) -> impl Iterator<Item = Vec<usize>> {
        self.nights.iter().flat_map(SeasonNight::orders)
    }

    /// Those who have played most, by place. A grid or a chart of every guest would be nearly empty.
    pub(crate) fn regulars(&self) -> Vec<usize> {
        let played = self.by_attendance().into_iter().filter(|&person| self.players[person].rounds > 0);
        played.take(MOST_PLAYERS).sorted_by_key(|&person| self.players[person].place).collect()
    }

    /// Everyone, from the most rounds played to the fewest.
    pub(crate) fn by_attendance(&self) -> Vec<usize> {
        (0..self.players.len()).sorted_by_key(|&person| Reverse(self.players[person].rounds)).collect()
    }

    /// Names that look alike and were never there on the same night, the rarer one first.
    pub(crate) fn look_alikes(&self) -> impl Iterator<Item = (&str, &str)> {
        let people = self.by_attendance();
        let spellings: Vec<_> = self.players.iter().map(|stats| Spelling::of(&stats.name)).collect();
        let pairs = (0..people.len()).flat_map(|rare| (0..rare.min(MOST_COMPARED)).map(move |usual| (rare, usual)));
        let have_met = |one, other| self.nights.iter().any(|it| it.people.contains(&one) && it.people.contains(&other));
        pairs
            .map(move |(rare, usual)| (people[rare], people[usual]))
            .filter(move |&(rare, usual)| spellings[rare].is_like(&spellings[usual]) && !have_met(rare, usual))
            .map(|(rare, usual)| (self.players[rare].name.as_str(), self.players[usual].name.as_str()))
    }
}

impl SeasonNight<'_> {
    fn orders(&self) -> impl Iterator<Item = Vec<usize>> {
        let order = |round: &Vec<_>| places(round).map(|(player, _)| self.people[player.0]).collect::<Vec<_>>();
        self.scores.rounds.iter().map(order).filter(|order| !order.is_empty())
    }
}
