//! The yardstick: always the cheapest cards that will do.

use super::view::TurnView;
use crate::{cards::RankSet, game::Play};

pub(super) fn choose(turn: &TurnView<'_>) -> Option<Play> {
    let TurnView { rules, round, hand, choices, .. } = *turn;
    let twos = turn.set(round.power_rank(rules));
    let sheds_twos = round.demotes(rules, twos) && hand.ranks().size() == 2;
    if turn.leads() {
        return if sheds_twos { Some(twos) } else { round.lowest(rules, hand.ranks()).map(|rank| turn.set(rank)) };
    }
    let cost = |play: &Play| {
        let keeps_twos = sheds_twos && play.rank != twos.rank;
        let unbeatable = play.cards.among(rules.powers().beats_anything).len();
        // Of the numbers of 2s that cut, it takes the least, or the most when it is shedding them.
        let count = if sheds_twos { u8::MAX - play.count } else { play.count };
        u64::from_be_bytes([0, 0, 0, keeps_twos.into(), unbeatable, turn.strength(play.rank) as u8, play.wilds, count])
    };
    let pick =
        |ranks: RankSet| if sheds_twos && ranks.has(twos.rank) { Some(twos.rank) } else { round.lowest(rules, ranks) };
    let undeclared = choices.picks(pick).filter(|play| !play.is_declared()).min_by_key(cost);
    // Only `must-play` can make it declare.
    undeclared.or_else(|| turn.pass_or(|| choices.plays().min_by_key(cost)))
}
