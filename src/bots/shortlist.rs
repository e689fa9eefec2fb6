//! The choices that are worth comparing, the most promising first.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Choice, View, network::Network, policy};
use crate::{cards::Hand, game::Play, rules::RuleSet};

/// Only runs, suits or two packs give more.
const MOST_MOVES: usize = 64;
/// A gift is chosen among this many of the weakest ranks.
const GIFT_RANKS: usize = 4;

/// The legal moves, less those that spend a wild in place of a card in hand, in the order of the policy's scores.
pub(crate) fn sensible_moves(view: &View<'_>) -> Vec<Choice> {
    let choices = view.choices();
    let turn = view.turn_view(&choices);
    let same = |play: Play| (play.shape, play.rank, play.count);
    let fewest_wilds = choices.plays().into_grouping_map_by(|&play| same(play)).min_by_key(|_, play| play.wilds);
    let is_wasteful = |play: Play| {
        turn.splits(play) && play.wilds > fewest_wilds[&same(play)].wilds && !view.round.demotes(view.rules, play)
    };
    // Wilds do better as themselves, where the trick takes them, unless they would match the top play.
    let is_needless = |play: Play| {
        let matches = view.round.top.is_some_and(|top| top.rank == play.rank);
        let is_taken = |rank| view.round.takes(view.rules, view.seat, Play::natural(rank, play.count));
        play.is_declared() && !matches && play.cards.ranks().front().is_some_and(is_taken)
    };
    let mut moves: Vec<_> =
        choices.moves().filter(|play| !play.is_some_and(|play| is_wasteful(play) || is_needless(play))).collect();
    if view.round.waits(view.seat) && !moves.is_empty() {
        moves.push(None);
    }
    let scorer = policy::scorer(Network::of(view.rules), &turn, None);
    let score = |play: &Option<Play>| play.map_or(0.0, &scorer);
    let mut scored: Vec<_> = moves.into_iter().map(|play| (score(&play), play)).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    // The same cards in other suits come after every play that differs by more.
    let mut seen = HashSet::new();
    scored.sort_by_cached_key(|(_, play)| !seen.insert(play.map(|play| (play.cards, same(play)))));
    scored.into_iter().map(|(_, play)| play.into()).take(MOST_MOVES).collect()
}

/// Gifts of `count` of the weaker `spare` cards. The first is the expert's.
pub(crate) fn sensible_gifts(rules: &RuleSet, spare: Hand, count: u8) -> Vec<Choice> {
    let weak = rules.ladder.ranks().filter(|&rank| spare.count(rank) > 0).take(GIFT_RANKS);
    let gifts = weak.combinations_with_replacement(count.into()).map(Hand::from_iter);
    let gifts = [policy::gift_back(rules, spare, count)].into_iter().chain(gifts.filter(|&gift| spare.contains(gift)));
    gifts.unique().map(Choice::Gift).collect()
}
