//! Who has finished ahead of whom.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{PlayerStats, Season};

/// For each two people who have met, the rounds in which the first finished ahead, and behind.
pub(crate) struct HeadToHead(BTreeMap<(usize, usize), (usize, usize)>);

impl Season<'_> {
    pub(crate) fn head_to_head(&self) -> HeadToHead {
        let mut meetings: BTreeMap<_, (usize, usize)> = BTreeMap::new();
        for order in self.orders() {
            for [better, worse] in order.into_iter().array_combinations() {
                meetings.entry((better, worse)).or_default().0 += 1;
                meetings.entry((worse, better)).or_default().1 += 1;
            }
        }
        HeadToHead(meetings)
    }
}

impl HeadToHead {
    pub(crate) fn between(&self, person: usize, rival: usize) -> Option<(usize, usize)> {
        self.0.get(&(person, rival)).copied()
    }

    /// A person's rounds ahead of and behind each rival that they have met, the most regular first.
    pub(crate) fn of<'a>(
        &self,
        season: &'a Season<'_>,
        person: usize,
    ) -> impl Iterator<Item = (&'a PlayerStats, (usize, usize))> {
        season
            .by_attendance()
            .into_iter()
            .filter_map(move |rival| Some((&season.players[rival], self.between(person, rival)?)))
    }

    /// Each pair once.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = ((usize, usize), (usize, usize))> {
        self.0.iter().map(|(&pair, &rounds)| (pair, rounds)).filter(|((one, other), _)| one < other)
    }
}
