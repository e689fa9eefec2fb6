//! Bots that are greedy but for one habit, so that a simulation shows what that habit is worth.

use super::{greedy, view::TurnView};
use crate::game::Play;

/// With this many ranks or fewer in hand, every habit gives way to going out.
const LAST_RANKS: u32 = 2;

/// Leads its strongest cards that leave the trick open.
pub(super) fn showy(turn: &TurnView<'_>) -> Option<Play> {
    let sets = turn.whole_sets().filter(|&play| turn.leads() && !turn.closes(play));
    unless_ending(turn, sets.max_by_key(|play| turn.strength(play.rank)))
}

/// Leads one card at a time, even out of a set.
pub(super) fn stingy(turn: &TurnView<'_>) -> Option<Play> {
    let usual = greedy::choose(turn)?;
    unless_ending(turn, turn.choices.plays().find(|play| turn.leads() && (play.rank, play.count) == (usual.rank, 1)))
}

/// Answers with its 2s at the first chance.
pub(super) fn hasty(turn: &TurnView<'_>) -> Option<Play> {
    let two = turn.round.power_rank(turn.rules);
    let spends = |play: &Play| !turn.leads() && !play.is_declared() && play.cards.count(two) > 0;
    unless_ending(turn, turn.choices.plays().filter(spends).min_by_key(|play| (play.count, turn.strength(play.rank))))
}

/// Would rather pass than break up a low set.
pub(super) fn tidy(turn: &TurnView<'_>) -> Option<Play> {
    if turn.hand.ranks().size() <= LAST_RANKS || !turn.choices.may_pass() {
        return greedy::choose(turn);
    }
    let fits = |&play: &Play| !(play.is_declared() || turn.splits(play) && !turn.is_high(play));
    turn.choices.plays().filter(fits).min_by_key(|play| (turn.strength(play.rank), play.wilds, play.count))
}

fn unless_ending(turn: &TurnView<'_>, habit: Option<Play>) -> Option<Play> {
    habit.filter(|_| turn.hand.ranks().size() > LAST_RANKS).or_else(|| greedy::choose(turn))
}
