//! The order of the ranks.

use super::{Ranks, Twos};
use crate::cards::{Card, Cards, Hand, Rank, RankSet};

/// The ranks that stay on top whichever way the others run, and that no run holds and no wild stands for.
const TRUMPS: [Rank; 2] = [Rank::Joker, Rank::GoldenAce];

/// The ranks of a game from weakest to strongest, as tables for quick comparing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ladder {
    all: RankSet,
    above: [RankSet; Rank::COUNT],
    /// Weakest first. Those past the size of `all` mean nothing.
    order: [Rank; Rank::COUNT],
}

impl Default for Ladder {
    fn default() -> Self {
        Self { all: RankSet::EMPTY, above: Default::default(), order: Rank::ALL }
    }
}

impl Ladder {
    /// The usual order of the ranks in the game. The table's own `ranks` must be those of its deck.
    pub(super) fn new(present: RankSet, is_spanish: bool, twos: Twos, own: Ranks) -> Self {
        let mut ranks: Vec<_> = present.collect();
        ranks.sort_by_key(|&rank| match (rank, own.place_of(rank)) {
            (Rank::Two, _) if twos == Twos::Low => 0,
            (Rank::Two, _) => usize::MAX - 2,
            (Rank::Joker, _) => usize::MAX - 1,
            (Rank::GoldenAce, _) => usize::MAX,
            (_, Some(place)) => place + 1,
            (Rank::Three, _) if is_spanish => 2 * Rank::King.index() + 2,
            _ => 2 * rank.index() + 1,
        });
        Self::of(&ranks)
    }

    fn of(ranks: &[Rank]) -> Self {
        let mut ladder = Self::default();
        for (step, &rank) in ranks.iter().enumerate().rev() {
            (ladder.order[step], ladder.above[rank.index()]) = (rank, ladder.all);
            ladder.all |= rank;
        }
        ladder
    }

    /// The order of a revolution.
    pub(super) fn reversed(&self) -> Self {
        let mut ranks: Vec<_> = self.ranks().collect();
        ranks[..self.plain().size() as usize].reverse();
        Self::of(&ranks)
    }

    pub(crate) fn all(&self) -> RankSet {
        self.all
    }

    /// Every rank but the jokers and the master card.
    pub(crate) fn plain(&self) -> RankSet {
        self.all - TRUMPS.into_iter().collect()
    }

    pub(crate) fn above(&self, rank: Rank) -> RankSet {
        self.above[rank.index()]
    }

    pub(crate) fn below(&self, rank: Rank) -> RankSet {
        self.all - self.above(rank) - RankSet::only(rank)
    }

    /// How many ranks are weaker than this one.
    pub(crate) fn strength(&self, rank: Rank) -> u32 {
        self.below(rank).size()
    }

    /// Most ladders nearly follow [`Rank::ALL`], so the first guess is usually right.
    #[inline(always)]
    pub(crate) fn lowest(&self, ranks: RankSet) -> Option<Rank> {
        let mut lowest = (ranks & self.all).front()?;
        while let Some(lower) = (ranks & self.below(lowest)).back() {
            lowest = lower;
        }
        Some(lowest)
    }

    #[inline(always)]
    pub(crate) fn highest(&self, ranks: RankSet) -> Option<Rank> {
        let mut highest = (ranks & self.all).back()?;
        while let Some(higher) = (ranks & self.above(highest)).front() {
            highest = higher;
        }
        Some(highest)
    }

    /// Every rank, weakest first.
    pub(crate) fn ranks(&self) -> impl Iterator<Item = Rank> + use<> {
        self.order.into_iter().take(self.all.size() as usize)
    }

    /// The ranks that runs are made of, weakest first.
    pub(crate) fn rungs(&self) -> &[Rank] {
        &self.order[..self.plain().size() as usize]
    }

    /// The ranks of a run of `count` cards from `lowest`, cut short where the ladder ends.
    pub(crate) fn run(&self, lowest: Rank, count: u8) -> &[Rank] {
        let from = self.rungs().get(self.strength(lowest) as usize..).unwrap_or_default();
        from.get(..count.into()).unwrap_or(from)
    }

    /// The same cards, weakest first.
    pub(crate) fn sorted(&self, cards: &[Card]) -> Cards {
        let mut cards = cards.to_vec();
        cards.sort_by_key(|card| (self.strength(card.rank()), card.suit().map(|suit| suit.index())));
        cards.into_iter().collect()
    }

    /// The `count` weakest cards of a hand.
    pub(crate) fn worst(&self, hand: Hand, count: u8) -> Hand {
        let cards = self.ranks().flat_map(|rank| std::iter::repeat_n(rank, hand.count(rank).into()));
        cards.take(count.into()).collect()
    }

    /// The `count` strongest cards of a hand.
    pub(crate) fn best(&self, hand: Hand, count: u8) -> Hand {
        hand - self.worst(hand, hand.len().saturating_sub(count))
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use crate::{cards::Rank, rules::RuleSet};

    #[test]
    fn each_game_has_its_order_and_a_revolution_leaves_the_trumps_on_top() {
        for (rules, order) in [
            ("base: president", "3 4 5 6 7 8 9 10 J Q K A 2"),
            ("{base: president, twos: low}", "2 3 4 5 6 7 8 9 10 J Q K A"),
            ("{base: president, deck: 32, jokers: 1}", "7 8 9 10 J Q K A Joker"),
            ("base: culo", "4 5 6 7 J Q K 3 A 2 A♥"),
            ("{base: culo, deck: 48, twos: low}", "2 4 5 6 7 8 9 J Q K 3 A A♥"),
            ("{base: culo, jokers: 2, ranks: [3, 4, 5, 6, 7, J, Q, K, A]}", "3 4 5 6 7 J Q K A 2 Joker A♥"),
        ] {
            let ladder = serde_yaml::from_str::<RuleSet>(rules).unwrap().ladder;
            assert_eq!(ladder.ranks().map(Rank::symbol).join(" "), order);
            let reversed = ladder.reversed();
            assert_eq!(reversed.lowest(ladder.all()), ladder.highest(ladder.plain()));
            assert!(reversed.ranks().skip(ladder.rungs().len()).eq(ladder.ranks().skip(ladder.rungs().len())));
        }
    }
}
