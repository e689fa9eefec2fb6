//! Three ways of playing that the expert knows nothing of, so that it can be measured on strangers.

use super::{greedy, view::Glance};
use crate::game::{Chance, Play};

/// How many ranks above the top play the careful bot will go.
const CAREFUL_STEP: u32 = 4;
/// With this many cards or fewer, it stops being careful.
const CAREFUL_UNTIL: u8 = 4;

/// Leads its lone cards first, and answers only with a whole set that is close to the top play.
pub(super) fn careful(glance: &Glance<'_>) -> Option<Play> {
    if glance.hand.len() <= CAREFUL_UNTIL {
        return greedy::choose(glance);
    }
    let wanted = match glance.round.top {
        None => {
            whole_sets(glance).min_by_key(|play| (play.count > 1 || is_high(glance, *play), glance.strength(play.rank)))
        }
        Some(top) => whole_sets(glance)
            .filter(|play| glance.strength(play.rank) <= glance.strength(top.rank) + CAREFUL_STEP)
            .min_by_key(|play| glance.strength(play.rank)),
    };
    wanted.or_else(|| glance.pass_or(|| greedy::choose(glance)))
}

/// Leads its largest set, matches the top play when it can, and otherwise answers as high as it can.
pub(super) fn bold(glance: &Glance<'_>) -> Option<Play> {
    let sets = whole_sets(glance).filter(|&play| glance.round.closes(glance.rules, play).is_none());
    let wanted = match glance.round.top {
        None => sets.min_by_key(|play| (u8::MAX - play.count, glance.strength(play.rank))),
        Some(top) => sets.max_by_key(|play| (play.rank == top.rank, glance.strength(play.rank))),
    };
    wanted.or_else(|| greedy::choose(glance))
}

/// Changes its mind at every move: careful, bold, greedy, or any whole set.
pub(super) fn fickle(glance: &Glance<'_>, chance: &mut Chance) -> Option<Play> {
    match chance.below(4) {
        0 => careful(glance),
        1 => bold(glance),
        2 => greedy::choose(glance),
        _ => whole_sets(glance).nth(chance.below(whole_sets(glance).count())).or_else(|| careful(glance)),
    }
}

fn whole_sets(glance: &Glance<'_>) -> impl Iterator<Item = Play> {
    glance.choices.plays().filter(|&play| play == glance.set(play.rank) && !glance.strands(play))
}

fn is_high(glance: &Glance<'_>, play: Play) -> bool {
    glance.round.above(glance.rules, play.rank).size() < CAREFUL_STEP
}
