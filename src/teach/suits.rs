//! What can be said of a play when some suits were never written down.

use crate::{
    bots::View,
    game::{Lock, Play},
    rules::Runs,
};

/// Whether a move that the referee would accept is open to the player whatever the unwritten suits are.
pub(super) fn is_sure(view: &View<'_>, play: Option<Play>) -> bool {
    let Some(play) = play else { return true };
    let read = play.pile().among(view.rules.suited_ranks);
    let needs_suits = match view.round.lock {
        Lock::Open => play.is_run() && view.rules.runs == Runs::Suited,
        Lock::To(_) => true,
        Lock::Unsure => return read.hand.is_empty(),
    };
    view.pile().contains(play.pile()) && (!needs_suits || read.unsuited().is_empty())
}

/// Whether a play, as it was `written`, could have been this one.
pub(super) fn may_be(written: Option<Play>, play: Option<Play>) -> bool {
    match (written, play) {
        (Some(written), Some(play)) => {
            let named = written.pile().union(play.pile());
            named.hand == play.cards && Play { suited: play.suited, ..written } == play
        }
        _ => written == play,
    }
}
