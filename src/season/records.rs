//! The records of a season.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{NightScores, Season, SeasonNight};
use crate::{
    record::Score,
    rules::{Named, named},
};

named! {
    /// Something that a player can do more of than anyone else, within one night.
    pub(crate) enum Feat {
        // Rounds won in a row.
        LongestReign,
        // Points behind the leader at some time, for someone who ends the night with the most.
        BestComeback,
        // Points.
        BestNight,
        // Rounds won straight after coming last.
        LastToFirst,
    }
}

/// A feat that nobody has bettered. Several may share a record.
pub(crate) struct SeasonRecord<'a> {
    pub(crate) feat: Feat,
    pub(crate) name: &'a str,
    pub(crate) value: i64,
    pub(crate) night: &'a NightScores,
}

impl Season<'_> {
    pub(crate) fn records(&self) -> Vec<SeasonRecord<'_>> {
        let best = |&feat: &Feat| {
            let done = self.nights.iter().flat_map(|night| {
                let record = move |(person, value): (usize, i64)| SeasonRecord {
                    feat,
                    name: &self.players[person].name,
                    value,
                    night: night.scores,
                };
                night.feats(feat).into_iter().filter(|&(_, value)| value > 0).unique().map(record)
            });
            done.max_set_by_key(|record| record.value)
        };
        Feat::ALL.iter().flat_map(best).collect()
    }
}

impl SeasonNight<'_> {
    /// Who did it that night, and by how much.
    fn feats(&self, feat: Feat) -> Vec<(usize, i64)> {
        match feat {
            Feat::LongestReign => {
                let reigns = self.scores.reigns().filter(|&(_, rounds)| rounds > 1);
                reigns.map(|(player, rounds)| (self.people[player.0], rounds as i64)).collect()
            }
            Feat::BestComeback => self.comebacks(),
            Feat::BestNight => self.totals_after_each_round(|_| {}).into_iter().collect(),
            Feat::LastToFirst => {
                let leaps = self.orders().tuple_windows().filter(|(before, after)| before.last() == after.first());
                let winners = leaps.filter_map(|(_, after)| after.first().copied()).sorted().dedup_with_count();
                winners.map(|(times, person)| (person, times as i64)).collect()
            }
        }
    }

    /// For each of those who end on top, the most that they were behind someone who was then at the table.
    fn comebacks(&self) -> Vec<(usize, i64)> {
        let mut deficits: BTreeMap<usize, i64> = BTreeMap::new();
        let totals = self.totals_after_each_round(|table| {
            let lead = table.iter().map(|&(_, total)| total).max().unwrap_or_default();
            for &(person, total) in table {
                let deficit = deficits.entry(person).or_default();
                *deficit = (lead - total).max(*deficit);
            }
        });
        let winners = totals.into_iter().max_set_by_key(|&(_, total)| total);
        winners.into_iter().filter_map(|(person, _)| Some((person, *deficits.get(&person)?))).collect()
    }

    /// Everyone's points for the night. `watch` sees the totals of those who scored in each round.
    fn totals_after_each_round(&self, mut watch: impl FnMut(&[(usize, i64)])) -> BTreeMap<usize, i64> {
        let mut totals = BTreeMap::new();
        for round in &self.scores.rounds {
            let add = |score: &Score| {
                let (person, points) = (self.people[score.player.0], score.points);
                (person, *totals.entry(person).and_modify(|total| *total += points).or_insert(points))
            };
            watch(&round.iter().map(add).collect::<Vec<_>>());
        }
        totals
    }
}
