//! A judged move, with its consequences.

use super::{Closed, Fault, Finding, Held, Play, Round, Seat, Verdict};
use crate::{
    cards::{Move, Suits},
    rules::Demand,
};

/// Where a move comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Written,
    /// A pass that the referee filled in.
    Supplied,
    /// A play that is legal only if its player's own pass went unwritten. Otherwise it has this fault.
    Excused(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) seat: Seat,
    pub(crate) tried: Move,
    pub(crate) verdict: Verdict,
    pub(crate) source: Source,
    /// The play that went on the table, legal or let stand.
    pub(crate) played: Option<Play>,
    pub(crate) stood: bool,
    /// The round that it was judged in.
    pub(crate) before: Round,
    pub(crate) after: Round,
    /// The mover's cards before it. Kept only for a refusal, to say what else was possible.
    pub(crate) held: Held,
    pub(crate) findings: Vec<Finding>,
}

/// A consequence of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    WentOut {
        place: usize,
    },
    Demoted,
    /// The president has fallen.
    Fell(Seat),
    /// A revolution has begun or ended.
    Reversed,
    JackBack,
    Locked(Suits),
    FoldsLifted,
    Skipped(Seat),
    Demanded(Demand),
    TrickClosed(Closed),
    RoundOver,
}

impl Step {
    /// Whether the move was made, as opposed to refused.
    pub(crate) fn counts(&self) -> bool {
        self.stood || self.verdict.is_legal()
    }

    /// Whether it changed nothing: a refused move, or a pass by someone who is sitting out.
    pub(crate) fn is_idle(&self) -> bool {
        self.before == self.after
    }

    pub(crate) fn events(&self) -> Vec<Event> {
        let (before, after) = (&self.before, &self.after);
        if !self.counts() || self.is_idle() {
            return Vec::new();
        }
        let played = self.played.is_some();
        let lifted = played && after.top.is_some() && !(before.folded - self.seat - after.folded).is_empty();
        [
            (after.out.len() > before.out.len()).then_some(Event::WentOut { place: after.out.len() }),
            (after.demoted.len() > before.demoted.len()).then_some(Event::Demoted),
            after.fallen.filter(|_| before.fallen.is_none()).map(Event::Fell),
            (after.revolution != before.revolution && !after.is_over()).then_some(Event::Reversed),
            (after.jack_back && !before.jack_back).then_some(Event::JackBack),
            after.lock.suits().filter(|_| before.lock.suits().is_none()).map(Event::Locked),
            lifted.then_some(Event::FoldsLifted),
            after.skipped.filter(|_| played).map(Event::Skipped),
            after.demand.filter(|_| played).map(Event::Demanded),
            after.closed.map(Event::TrickClosed),
            after.is_over().then_some(Event::RoundOver),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
