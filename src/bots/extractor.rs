//! Reading the [features](super::features) off a position.

use super::{
    features::{PlayFeatures, PositionFeatures},
    view::TurnView,
};
use crate::{
    cards::{Hand, Rank, RankSet},
    game::{OpenRound, Play, Seat, SeatSet},
};

/// What is worked out once about a hand, for the features of all its plays.
pub(super) struct FeatureExtractor<'a> {
    turn: &'a TurnView<'a>,
    sampled: Option<&'a OpenRound>,
    /// The ranks held that at most a fifth of the unseen cards outrank.
    strong: RankSet,
    /// Those that more than half outrank.
    low: RankSet,
    /// Those whose whole set no unseen set outranks.
    masters: RankSet,
    /// Those whose whole set no rival can answer.
    unanswered: RankSet,
    /// The fewest cards that a rival holds.
    shortest: u8,
}

impl<'a> FeatureExtractor<'a> {
    #[inline(always)]
    pub(super) fn of(turn: &'a TurnView<'a>, sampled: Option<&'a OpenRound>) -> Self {
        let TurnView { rules, round, seat, hand, unseen, .. } = *turn;
        let (rivals, outranking) = (round.holding - seat, |rank| unseen.among(round.above(rules, rank)).len());
        let extractor = Self {
            turn,
            sampled,
            strong: hand.ranks().filter(|&rank| outranking(rank) <= unseen.len() / 5).collect(),
            low: hand.ranks().filter(|&rank| outranking(rank) > unseen.len() / 2).collect(),
            masters: RankSet::default(),
            unanswered: RankSet::default(),
            shortest: rivals.filter_map(|rival| round.left(rival)).min().unwrap_or(u8::MAX),
        };
        let is_master = |&rank: &Rank| rank == round.power_rank(rules) || turn.threats(turn.set(rank)) == 0;
        let is_unanswered =
            |&rank: &Rank| rank == round.power_rank(rules) || extractor.able(rivals, turn.set(rank)).is_empty();
        let masters = hand.ranks().filter(is_master).collect();
        Self { masters, unanswered: hand.ranks().filter(is_unanswered).collect(), ..extractor }
    }

    #[inline(always)]
    pub(super) fn position_features(&self) -> PositionFeatures {
        let TurnView { rules, round, seat, hand, unseen, .. } = *self.turn;
        let unbeatable = |cards: Hand| cards.among(rules.powers().beats_anything).len();
        let (rivals, answering) = (round.holding - seat, round.still_in() - seat);
        let (low, middle) = (hand.among(self.low), hand.among(hand.ranks() - self.low - self.strong));
        let sets = |cards: Hand, size| cards.at_least(size).size() as f32 / 2.0;
        let few_cards = |rival| round.left(rival).map_or(0.0, |left| inverse_from_one(left.into()));
        let few_sets = |rival| inverse_from_one(self.may_hold(rival).ranks().size());
        let covers = |owner, top| !self.able(answering - owner, top).is_empty();
        PositionFeatures {
            always: 1.0,
            sees_all: flag(self.sampled.is_some()),
            leads: flag(self.turn.leads()),
            bound: flag(round.demand.is_some()),
            top_high: round.top.map_or(0.0, |top| self.high(top.rank)),
            covered: flag(
                round.top.is_some_and(|top| {
                    covers(top.owner, Play { shape: top.shape, ..Play::natural(top.rank, top.count) })
                }),
            ),
            cards: f32::from(hand.len()) / 8.0,
            low_singles: sets(low, 1) - sets(low, 2),
            low_pairs: sets(low, 2) - sets(low, 3),
            low_sets: sets(low, 3),
            middle_singles: sets(middle, 1) - sets(middle, 2),
            middle_sets: sets(middle, 2),
            strong_cards: f32::from(hand.among(self.strong).len()) / 3.0,
            best_single: self.height(self.best_set(hand, 1)),
            best_pair: self.height(self.best_set(hand, 2)),
            twos: f32::from(hand.count(round.power_rank(rules))) / 2.0,
            golden: unbeatable(hand).into(),
            unseen_cards: f32::from(unseen.len()) / 24.0,
            unseen_twos: f32::from(unseen.count(round.power_rank(rules))) / 2.0,
            unseen_golden: unbeatable(unseen).into(),
            golden_lurks: flag(answering.into_iter().any(|rival| unbeatable(self.may_hold(rival)) > 0)),
            shortest_cards: inverse_from_one(self.shortest.into()),
            next_cards: answering.after(seat).map_or(0.0, few_cards),
            owner_cards: round.top.map_or(0.0, |top| few_cards(top.owner)),
            shortest_sets: rivals.map(few_sets).fold(0.0, f32::max),
            owner_sets: round.top.map_or(0.0, |top| few_sets(top.owner)),
            last_word: inverse(answering.count() as u32),
            few_rivals: inverse_from_one(rivals.count() as u32),
            first_is_taken: flag(!round.out.is_empty()),
        }
    }

    #[inline(always)]
    pub(super) fn play_features(&self, play: Play) -> PlayFeatures {
        let TurnView { rules, round, seat, hand, .. } = *self.turn;
        let (rest, high, answering) = (hand - play.cards, self.high(play.rank), round.still_in() - seat);
        let (able, next) = (self.able(answering, play), answering.after(seat));
        let closes = round.closes(rules, play).is_some();
        let (safe, holds) = if closes { (1.0, 1.0) } else { (inverse(self.turn.threats(play)), flag(able.is_empty())) };
        let [sets, beatable, open] =
            [rest.ranks(), rest.ranks() - self.masters, rest.ranks() - self.unanswered].map(RankSet::size);
        let is_unbeatable = rules.powers().beats_anything.has(play.rank);
        let is_trump = is_unbeatable || play.rank == round.power_rank(rules) && round.strength(rules, play.rank) > 0;
        let keeps_twos =
            round.demotes(rules, Play::natural(round.power_rank(rules), rest.count(round.power_rank(rules))));
        let backing = self.best_set(rest, play.count);
        PlayFeatures {
            high,
            very_high: (high * high) * (high * high),
            weakest: flag(round.lowest(rules, hand.ranks()) == Some(play.rank)),
            strongest: flag((hand.ranks() & round.above(rules, play.rank)).is_empty()),
            lone: flag(play.count == 1),
            many: f32::from(play.count - 1) / 2.0,
            splits: flag(self.turn.splits(play)),
            splits_lone: flag(rest.among(play.ranks(rules)).len() == 1),
            wilds: play.wilds.into(),
            trumps: flag(is_trump) * f32::from(play.count),
            spends_golden: flag(is_unbeatable),
            matches: flag(round.top.is_some_and(|top| top.rank == play.rank)),
            closes: flag(closes),
            safe,
            holds,
            rivals_able: able.count() as f32 / 2.0,
            next_able: flag(next.is_some_and(|next| able.has(next))),
            next_matches: flag(next.is_some_and(|next| self.sets(self.may_hold(next), play.count).has(play.rank))),
            lets_out: flag(able.into_iter().any(|rival| round.left(rival) == Some(play.count))),
            shuts_out: flag(play.count > self.shortest),
            late: inverse_from_one(sets),
            clear: inverse(beatable),
            runs_out: flag(beatable <= 1) * safe * safe,
            few_open: inverse(open),
            sweeps: flag(open <= 1) * holds,
            rich: (f32::from(rest.among(self.strong).len()) * inverse((rest.ranks() - self.strong).size())).min(2.0),
            backed: self.height(backing),
            comes_back: flag(backing.is_some_and(|rank| self.able(able, Play::natural(rank, play.count)).is_empty())),
            ahead: flag(rest.len() < self.shortest),
            one_more: flag((rest.ranks() - rules.powers().wild).size() <= 1),
            nearly_strands: flag(keeps_twos && sets == 2),
        }
    }

    /// The share of unseen cards that are no stronger than a rank.
    #[inline(always)]
    fn high(&self, rank: Rank) -> f32 {
        let TurnView { rules, round, unseen, .. } = *self.turn;
        1.0 - f32::from(unseen.among(round.above(rules, rank)).len()) / f32::from(unseen.len().max(1))
    }

    #[inline(always)]
    fn height(&self, rank: Option<Rank>) -> f32 {
        rank.map(|rank| self.high(rank)).map_or(0.0, |high| high * high)
    }

    /// The ranks of which some cards make a set of a size.
    #[inline(always)]
    fn sets(&self, cards: Hand, count: u8) -> RankSet {
        let powers = self.turn.rules.powers();
        let wilds = cards.among(powers.wild).len().min(count - 1);
        cards.at_least(count) | (cards.at_least(count - wilds) - powers.wild - powers.beats_anything)
    }

    #[inline(always)]
    fn best_set(&self, cards: Hand, count: u8) -> Option<Rank> {
        self.turn.round.ladder(self.turn.rules).highest(self.sets(cards, count))
    }

    #[inline(always)]
    fn may_hold(&self, rival: Seat) -> Hand {
        self.sampled.map_or(self.turn.unseen, |open| open.hand(rival))
    }

    /// Those of some rivals who may have a set as large and as strong as a play.
    #[inline(always)]
    fn able(&self, rivals: SeatSet, play: Play) -> SeatSet {
        // Few hands answer a run.
        let rivals = if play.is_run() { SeatSet::EMPTY } else { rivals };
        let enough = self.turn.round.above(self.turn.rules, play.rank) | RankSet::only(play.rank);
        rivals.filter(|&rival| !(self.sets(self.may_hold(rival), play.count) & enough).is_empty()).collect()
    }
}

fn flag(is_true: bool) -> f32 {
    f32::from(u8::from(is_true))
}

/// 1 for none, a half for one, a third for two.
fn inverse(count: u32) -> f32 {
    1.0 / f32::from(count as u16 + 1)
}

/// 1 for one or none, a half for two, a third for three.
fn inverse_from_one(count: u32) -> f32 {
    inverse(count.saturating_sub(1))
}
