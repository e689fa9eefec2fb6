//! Three players who count the cards and block a short hand. They are the expert's examiners: it has no model of them,
//! and must never be trained or tuned against them.

use super::{greedy::or_pass, view::TurnView};
use crate::{
    cards::{Hand, Rank},
    game::Play,
};

/// Values each hand that a move would leave, and what the lead is worth to it.
pub(super) fn fox(turn: &TurnView<'_>) -> Option<Play> {
    let wild = turn.rules.powers().wild;
    let burden = |hand: Hand| -> f64 {
        let of_rank = |rank| 1.0 - 0.5 * holds(turn, Play::natural(rank, hand.count(rank)));
        let plain: f64 = (hand.ranks() - wild).map(|rank| of_rank(rank) + 4.0 * (1.0 - height(turn, rank))).sum();
        plain - 2.4 * f64::from(hand.among(wild).len())
    };
    let danger = shortest(turn).filter(|&cards| cards <= 2);
    let lead_worth = if danger.is_some() { 3.0 } else { 0.45 };
    let merit = |&play: &Play| {
        let lets_out = turn.leads() && danger == Some(play.count);
        let (rest, holds) = (turn.hand - play.cards, holds(turn, play));
        let out_next = if rest.ranks().size() <= 1 { 3.0 * holds } else { 0.0 };
        let risk = if lets_out { 2.0 * (1.0 - holds) } else { 0.0 };
        if rest.is_empty() { f64::MAX } else { holds * lead_worth + out_next - burden(rest) - risk }
    };
    let best = options(turn).max_by(|one, other| merit(one).total_cmp(&merit(other)));
    let is_worth_it = |play: &Play| !turn.choices.may_pass() || merit(play) > -burden(turn.hand) - 1.85;
    or_pass(turn, best.filter(is_worth_it))
}

/// Keeps one sure trick in hand for each two weak sets, and plays cheaply with the rest.
pub(super) fn owl(turn: &TurnView<'_>) -> Option<Play> {
    let is_winner = |play: Play| holds(turn, play) > 0.4;
    let winners = turn.hand.ranks().filter(|&rank| is_winner(turn.set(rank))).count();
    let losers = turn.hand.ranks().size() as usize - winners;
    let price = |&play: &Play| (play.cards != turn.hand, turn.splits(play), turn.strength(play.rank), play.wilds);
    let cheapest = |fits: &dyn Fn(Play) -> bool| options(turn).filter(|&play| fits(play)).min_by_key(price);
    let wanted = match (turn.leads(), shortest(turn)) {
        _ if losers <= 1 => {
            cheapest(&|play| is_winner(play) || play.cards == turn.hand).or_else(|| cheapest(&|_| true))
        }
        (true, Some(1)) => cheapest(&|play| play.count > 1).or_else(|| dearest(turn)),
        (true, Some(2)) => cheapest(&|play| play.count != 2).or_else(|| dearest(turn)),
        (true, _) => cheapest(&|_| true),
        (false, Some(1 | 2)) => cheapest(&is_winner).or_else(|| dearest(turn)),
        (false, _) => cheapest(&|play| !is_winner(play) && !turn.splits(play))
            .or_else(|| cheapest(&|play| is_winner(play) && (2 * winners > losers || turn.splits(play))))
            .or_else(|| cheapest(&|play| height(turn, play.rank) > 0.9 && !is_winner(play))),
    };
    or_pass(turn, wanted)
}

/// Fights for every trick, the harder the more it trails, and leads what the table is least able to follow.
pub(super) fn wolf(turn: &TurnView<'_>) -> Option<Play> {
    let (short, sets) = (shortest(turn).unwrap_or(u8::MAX), turn.hand.ranks().size());
    let cost = |&play: &Play| {
        let spent = height(turn, play.rank) + 0.2 * f64::from(play.wilds) + if turn.splits(play) { 0.4 } else { 0.0 };
        let urgency = match short {
            _ if sets <= 2 => 1.5,
            1 | 2 => 1.2,
            _ if short + 3 < turn.hand.len() => 0.45,
            _ => 0.05,
        };
        let gift = if turn.leads() && play.count == short { 0.6 } else { 0.0 };
        if play.cards == turn.hand { f64::MIN } else { spent + gift - urgency * holds(turn, play) }
    };
    or_pass(turn, options(turn).min_by(|one, other| cost(one).total_cmp(&cost(other))))
}

fn options(turn: &TurnView<'_>) -> impl Iterator<Item = Play> {
    let demotes = |play: Play| play.cards == turn.hand && turn.round.demotes(turn.rules, play);
    turn.choices.plays().filter(move |&play| !play.is_declared() && !turn.leaves_only_demoting(play) && !demotes(play))
}

fn dearest(turn: &TurnView<'_>) -> Option<Play> {
    options(turn).max_by_key(|&play| (!turn.closes(play), turn.strength(play.rank), play.count))
}

fn shortest(turn: &TurnView<'_>) -> Option<u8> {
    (turn.round.holding - turn.seat).filter_map(|rival| turn.round.left(rival)).min()
}

/// From 0 for the weakest rank to 1 for the strongest.
fn height(turn: &TurnView<'_>, rank: Rank) -> f64 {
    f64::from(turn.strength(rank)) / f64::from(turn.rules.ladder.all().size() - 1)
}

/// A rough chance that nobody beats a play, from how many unseen cards could.
fn holds(turn: &TurnView<'_>, play: Play) -> f64 {
    let rivals = (turn.round.holding - turn.seat).count().max(1) as f64;
    let wild = u8::from(play.count > 1 && !turn.unseen.among(turn.rules.powers().wild).is_empty());
    // The chance that so many cards of a rank lie in one hand falls with each card that is needed.
    let together = |rank| match (turn.unseen.count(rank) + wild).checked_sub(play.count) {
        None => 0.0,
        Some(spare) => (f64::from(1 + 2 * spare) / rivals.powi(i32::from(play.count) - 1)).min(1.0) * 0.8,
    };
    if turn.closes(play) {
        1.0
    } else {
        turn.round.above(turn.rules, play.rank).map(|rank| 1.0 - together(rank)).product()
    }
}
