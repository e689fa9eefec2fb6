//! The sets of a hand, found for all ranks at once.

use crate::{
    cards::{Hand, Pile, Rank, RankSet, SuitPattern, Suits},
    game::{Play, Round, Seat, Shape, speed::rarely},
    rules::RuleSet,
};

/// Sets that differ only by their rank.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Group {
    pub(super) ranks: RankSet,
    /// How many plays the groups before it hold.
    pub(super) start: u32,
    /// The wilds, which stand for that rank.
    wilds: Hand,
    count: u8,
    /// How many of the cards are of that rank, and the suits that are known of those.
    naturals: u8,
    suits: SuitPattern,
}

impl Group {
    #[inline(always)]
    pub(super) fn play(&self, rank: Rank) -> Play {
        let Self { wilds, count, naturals, suits, .. } = *self;
        let cards = Hand::of(rank, naturals) + wilds;
        Play { cards, suited: suits.of(rank), shape: Shape::Set, rank, count, wilds: count - naturals }
    }
}

/// Groups being filled. Its counts stay apart from the list, so that they can live in registers.
pub(super) struct SetBuilder<'a> {
    groups: &'a mut Vec<Group>,
    filled: usize,
    plays: u32,
    rules: &'a RuleSet,
    hand: Pile,
    wilds: Hand,
}

impl<'a> SetBuilder<'a> {
    /// The hand has only the suits that the rules read.
    #[inline(always)]
    pub(super) fn new(groups: &'a mut Vec<Group>, rules: &'a RuleSet, hand: Pile) -> Self {
        Self { groups, filled: 0, plays: 0, rules, hand, wilds: hand.hand.among(rules.powers().wild) }
    }

    /// How many groups and how many plays there are.
    #[inline(always)]
    pub(super) fn finish(self) -> (usize, u32) {
        (self.filled, self.plays)
    }

    /// Adds every set that the trick accepts.
    #[inline(always)]
    pub(super) fn add_accepted(&mut self, round: &Round, seat: Seat) {
        let rules = self.rules;
        if self.wilds.is_empty() && self.hand.suited.is_empty() {
            round.accepted_sets(
                rules,
                seat,
                4 * rules.shoe().packs,
                #[inline(always)]
                |count, ranks, _| {
                    self.push(ranks & self.hand.hand.at_least(count), count, count, Hand::EMPTY, SuitPattern::default())
                },
            );
        } else {
            round.accepted_sets(
                rules,
                seat,
                if round.top.is_none() || rules.more_cards {
                    self.hand.hand.largest_set() + self.wilds.len()
                } else {
                    0
                },
                #[inline(always)]
                |count, ranks, allowed| self.add(ranks, count, allowed),
            );
        }
    }

    /// Adds every way to make `count` cards of one of `ranks`.
    #[inline(always)]
    pub(super) fn add(&mut self, ranks: RankSet, count: u8, allowed: Suits) {
        self.add_suits(ranks, count, count, Hand::EMPTY, allowed);
        let (powers, plain) = (self.rules.powers(), ranks & self.rules.ladder.plain());
        if plain.is_empty() || self.wilds.is_empty() {
            return;
        }
        let most_twos = self.wilds.count(Rank::Two);
        for twos in 1..most_twos.min(count) + 1 {
            self.add_suits(plain - powers.wild, count, count - twos, Hand::of(Rank::Two, twos), allowed);
        }
        if rarely(self.rules, self.wilds.count(Rank::Joker) > 0) {
            for jokers in 1..self.wilds.count(Rank::Joker).min(count) + 1 {
                let (others, jokers) = (count - jokers, Hand::of(Rank::Joker, jokers));
                if others > 0 || powers.declarable.has(Rank::Joker) {
                    self.add_suits(plain, count, others, jokers, allowed);
                }
                for twos in 1..most_twos.min(others) + 1 {
                    self.add_suits(
                        plain - powers.wild,
                        count,
                        others - twos,
                        jokers + Hand::of(Rank::Two, twos),
                        allowed,
                    );
                }
            }
        }
    }

    /// Adds each choice of suits for the `naturals` that go with some wilds. A card with no suit fits any lock.
    #[inline(always)]
    fn add_suits(&mut self, ranks: RankSet, count: u8, naturals: u8, wilds: Hand, allowed: Suits) {
        let ranks = ranks & self.hand.hand.at_least(naturals);
        if self.hand.suited.is_empty() {
            return self.push(ranks, count, naturals, wilds, SuitPattern::default());
        }
        let (mut ranks, mut named) = (ranks, naturals);
        while !ranks.is_empty() {
            for &(pattern, suits) in SuitPattern::all(named, self.rules.shoe().packs) {
                if allowed.contains(suits) {
                    self.push(ranks - pattern.lacking_in(self.hand.suited), count, naturals, wilds, pattern);
                }
            }
            let Some(fewer) = named.checked_sub(1) else { break };
            (ranks, named) = (ranks & self.hand.unsuited().at_least(naturals - fewer), fewer);
        }
    }

    /// An empty group is written and then overwritten, which costs less than a branch.
    #[inline(always)]
    fn push(&mut self, ranks: RankSet, count: u8, naturals: u8, wilds: Hand, suits: SuitPattern) {
        let group = Group { ranks, start: self.plays, wilds, count, naturals, suits };
        match self.groups.get_mut(self.filled) {
            Some(spare) => *spare = group,
            None => grow(self.groups, group),
        }
        self.filled += usize::from(!ranks.is_empty());
        self.plays += ranks.size();
    }
}

#[cold]
fn grow(groups: &mut Vec<Group>, group: Group) {
    groups.push(group);
}
