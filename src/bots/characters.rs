//! Three simple ways of playing, such as beginners have.

use super::{greedy, view::TurnView};
use crate::game::{Play, Rng};

/// How many ranks above the top play the careful bot will go.
const CAREFUL_STEP: u32 = 4;
/// With this many cards or fewer, it stops being careful.
const CAREFUL_UNTIL: u8 = 4;

/// Leads its lone cards first, and answers only with a whole set that is close to the top play.
pub(super) fn careful(turn: &TurnView<'_>) -> Option<Play> {
    if turn.hand.len() <= CAREFUL_UNTIL {
        return greedy::choose(turn);
    }
    let wanted = match turn.round.top {
        None => turn.whole_sets().min_by_key(|play| (play.count > 1 || turn.is_high(*play), turn.strength(play.rank))),
        Some(top) => turn
            .whole_sets()
            .filter(|play| turn.strength(play.rank) <= turn.strength(top.rank) + CAREFUL_STEP)
            .min_by_key(|play| turn.strength(play.rank)),
    };
    greedy::or_pass(turn, wanted)
}

/// Leads its largest set, matches the top play when it can, and otherwise answers as high as it can.
pub(super) fn bold(turn: &TurnView<'_>) -> Option<Play> {
    let sets = turn.whole_sets().filter(|&play| !turn.closes(play));
    let wanted = match turn.round.top {
        None => sets.min_by_key(|play| (u8::MAX - play.count, turn.strength(play.rank))),
        Some(top) => sets.max_by_key(|play| (play.rank == top.rank, turn.strength(play.rank))),
    };
    wanted.or_else(|| greedy::choose(turn))
}

/// Changes its mind at every move: careful, bold, greedy, or any whole set.
pub(super) fn fickle(turn: &TurnView<'_>, rng: &mut Rng) -> Option<Play> {
    match rng.below(4) {
        0 => careful(turn),
        1 => bold(turn),
        2 => greedy::choose(turn),
        _ => turn.whole_sets().nth(rng.below(turn.whole_sets().count())).or_else(|| careful(turn)),
    }
}
