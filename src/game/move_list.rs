//! The legal moves of a hand.

use super::{Play, Round, Seat, judge::LARGEST_PLAY, round::unlikely};
use crate::{
    cards::{Hand, Rank, RankSet},
    rules::{Powers, RuleSet},
};

/// Up to four cards of a rank with up to four wilds, with or without a card that joins them, and room to spare.
const MOST_GROUPS: usize = 64;

/// Plays that differ only by their rank.
#[derive(Clone, Copy, Debug, Default)]
struct Group {
    ranks: RankSet,
    /// How many plays the groups before it hold.
    start: u32,
    template: Template,
}

/// What goes into a play besides the cards of its own rank.
#[derive(Clone, Copy, Debug, Default)]
struct Template {
    helpers: Hand,
    count: u8,
    naturals: u8,
    wilds: u8,
}

impl Template {
    #[inline(always)]
    fn play(self, rank: Rank) -> Play {
        Play { cards: Hand::of(rank, self.naturals) + self.helpers, rank, count: self.count, wilds: self.wilds }
    }
}

/// A list of legal moves. It is made to be refilled, and allocates nothing.
///
/// Plays are kept in groups: on a pair of 7s, `9 9` and `K K` are one group with the ranks {9, K}, and `J 2` and
/// `A 2`, which each need a wild, are another.
#[derive(Clone, Debug)]
pub(crate) struct MoveList {
    groups: [Group; MOST_GROUPS],
    filled: usize,
    plays: u32,
    may_pass: bool,
}

impl Default for MoveList {
    fn default() -> Self {
        Self { groups: [Group::default(); MOST_GROUPS], filled: 0, plays: 0, may_pass: false }
    }
}

impl MoveList {
    pub(crate) fn of(round: &Round, rules: &RuleSet, seat: Seat, hand: Hand) -> Self {
        let mut list = Self::default();
        list.refill(round, rules, seat, hand);
        list
    }

    /// Lists what `seat` may do. Out of turn, that is at most to complete four in a row.
    #[inline(always)]
    pub(crate) fn refill(&mut self, round: &Round, rules: &RuleSet, seat: Seat, hand: Hand) {
        let powers = rules.powers();
        let (wilds, joins) = (hand.among(powers.wild), powers.joins_as.is_some());
        let mut list = Builder { groups: &mut self.groups, filled: 0, plays: 0, hand, wilds: wilds.len(), powers };
        let is_on_turn = round.turn == Some(seat) || round.turn.is_none() && !round.is_over();
        if is_on_turn && wilds.is_empty() && !joins {
            round.accepted_plays(
                rules,
                seat,
                4,
                #[inline(always)]
                |count, ranks| list.push(ranks, count, 0, 0),
            );
        } else if is_on_turn {
            let most = LARGEST_PLAY.min(hand.largest_set() + u8::from(joins) + list.wilds);
            round.accepted_plays(
                rules,
                seat,
                most,
                #[inline(always)]
                |count, ranks| list.add(ranks, count),
            );
        } else if let Some((count, rank)) = round.completion(rules, seat) {
            list.add(RankSet::only(rank), count);
        }
        (self.filled, self.plays) = (list.filled, list.plays);
        self.may_pass = is_on_turn && round.top.is_some() && (!round.must_play(rules) || self.plays == 0);
    }

    /// How many moves there are, a pass included.
    pub(crate) fn len(&self) -> u32 {
        self.plays + u32::from(self.may_pass)
    }

    pub(crate) fn may_pass(&self) -> bool {
        self.may_pass
    }

    /// One of the moves, by its place in [`Self::moves`]. `None` is the pass.
    #[inline(always)]
    pub(crate) fn nth(&self, place: u32) -> Option<Play> {
        if place >= self.plays {
            return None;
        }
        let group = self.groups().iter().rfind(|group| group.start <= place)?;
        group.ranks.at(place - group.start).map(|rank| group.template.play(rank))
    }

    #[inline(always)]
    pub(crate) fn plays(&self) -> impl Iterator<Item = Play> {
        self.groups().iter().flat_map(|group| group.ranks.map(|rank| group.template.play(rank)))
    }

    /// Of each group of plays that differ only by their rank, the one that `pick` picks.
    #[inline(always)]
    pub(crate) fn picks(&self, pick: impl Fn(RankSet) -> Option<Rank>) -> impl Iterator<Item = Play> {
        self.groups().iter().filter_map(move |group| Some(group.template.play(pick(group.ranks)?)))
    }

    /// Every play, then the pass if it is allowed.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Option<Play>> {
        self.plays().map(Some).chain(self.may_pass.then_some(None))
    }

    #[inline(always)]
    fn groups(&self) -> &[Group] {
        &self.groups[..self.filled.min(MOST_GROUPS)]
    }
}

/// A list being filled. Its counts stay apart from the groups, so that they can live in registers.
struct Builder<'a> {
    groups: &'a mut [Group; MOST_GROUPS],
    filled: usize,
    plays: u32,
    hand: Hand,
    wilds: u8,
    powers: &'a Powers,
}

impl Builder<'_> {
    /// Adds every way to make `count` cards of one of `ranks`. No rule set has two wild ranks, or two that join.
    #[inline(always)]
    fn add(&mut self, ranks: RankSet, count: u8) {
        self.push(ranks, count, 0, 0);
        let plain = ranks - self.powers.wild - self.powers.beats_anything;
        if !plain.is_empty() {
            for wilds in 1..self.wilds.min(count) + 1 {
                self.push(plain, count, wilds, 0);
            }
        }
        if let Some(joined) = self.powers.joins_as
            && unlikely(count > 1)
            && !self.hand.among(self.powers.beats_anything).is_empty()
        {
            for wilds in 0..self.wilds.min(count - 1) + 1 {
                self.push(ranks & RankSet::only(joined), count, wilds, 1);
            }
        }
    }

    /// Adds a group of those `ranks` that the hand has enough of. An empty one is written and then overwritten,
    /// which costs less than a branch.
    #[inline(always)]
    fn push(&mut self, ranks: RankSet, count: u8, wilds: u8, joiners: u8) {
        let helpers = self.powers.wild.times(wilds) + self.powers.beats_anything.times(joiners);
        let template = Template { helpers, count, naturals: count - wilds - joiners, wilds };
        let ranks = ranks & self.hand.at_least(template.naturals);
        self.groups[self.filled % MOST_GROUPS] = Group { ranks, start: self.plays, template };
        self.filled += usize::from(!ranks.is_empty());
        self.plays += ranks.size();
    }
}

impl Round {
    /// The plays that a seat could make if its cards are some of these, and no more than it has left.
    pub(crate) fn plays_among(&self, rules: &RuleSet, seat: Seat, cards: Hand) -> Vec<Play> {
        let fits = |play: &Play| self.left(seat).is_none_or(|left| play.count <= left);
        MoveList::of(self, rules, seat, cards).plays().filter(fits).collect()
    }

    pub(super) fn can_play(&self, rules: &RuleSet, seat: Seat, hand: Hand) -> bool {
        MoveList::of(self, rules, seat, hand).plays > 0
    }
}
