//! The yardstick: always the cheapest cards that will do. It answers runs, but leads only sets.

use super::view::TurnView;
use crate::{cards::RankSet, game::Play};

pub(super) fn choose(turn: &TurnView<'_>) -> Option<Play> {
    let TurnView { rules, round, hand, choices, .. } = *turn;
    let powers = round.powers(rules);
    // With one other rank left, it is time to shed the cards on which nobody may go out.
    let banned = hand.ranks() & powers.dooms();
    let to_shed = if (hand.ranks() - banned).size() == 1 { banned } else { RankSet::EMPTY };
    let pick = |ranks: RankSet| round.lowest(rules, if (ranks & to_shed).is_empty() { ranks } else { ranks & to_shed });
    if turn.leads() {
        let rank = round.opening_card.map(|card| card.rank()).or_else(|| pick(hand.ranks()))?;
        let (set, must_be_alone) = (turn.set(rank), powers.beats_anything.has(rank));
        return Some(if must_be_alone { Play::natural(rank, 1) } else { set });
    }
    let cost = |play: &Play| {
        let sheds = !play.is_run() && to_shed.has(play.rank);
        let unbeatable = play.cards.among(powers.beats_anything).len();
        // Of the numbers of 2s that cut, it takes the least, or the most when it is shedding them.
        let count = if to_shed.is_empty() { play.count } else { u8::MAX - play.count };
        u64::from_be_bytes([0, 0, 0, (!sheds).into(), unbeatable, turn.strength(play.rank) as u8, play.wilds, count])
    };
    let undeclared = choices.picks(pick).filter(|play| !play.is_declared()).min_by_key(cost);
    // Only `must-play` can make it declare.
    undeclared.or_else(|| turn.pass_or(|| choices.plays().min_by_key(cost)))
}

/// The play that another bot wants, or else a pass; where the rules forbid one, the greedy play.
pub(super) fn or_pass(turn: &TurnView<'_>, wanted: Option<Play>) -> Option<Play> {
    wanted.or_else(|| turn.pass_or(|| choose(turn)))
}
