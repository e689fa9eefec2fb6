//! The hands of a round as they became known, for those who look back on it.

use super::{MomentKind, Record, RoundReport};
use crate::{cards::Cards, game::Round};

/// A round before its first move, and each player's sure cards then and after each moment.
pub(crate) struct HandsShown {
    pub(crate) start: Option<Round>,
    /// By moment, from before the first; then by seat. None where nothing has changed.
    pub(crate) hands: Vec<Option<Vec<Cards>>>,
}

impl HandsShown {
    pub(crate) fn of(record: &Record, report: &RoundReport) -> Self {
        let (mut start, mut by_entry) = (None, Vec::new());
        record.rounds[report.index].retrace(report, usize::MAX, |referee| {
            start.get_or_insert(referee.round);
            by_entry.push(referee.round.seats().map(|seat| referee.sure_cards(seat)).collect());
        });
        let hands = |entries: usize| by_entry.get(entries).cloned();
        let mut has_gap = false;
        let later = report.moments.iter().map(|moment| {
            let changes_hands = match &moment.kind {
                MomentKind::Move(step) => step.played.is_some(),
                MomentKind::Out(..) | MomentKind::Count(..) | MomentKind::Leaves(..) => true,
                // Only the first gap has any hand to forget.
                MomentKind::Gap(_) => !std::mem::replace(&mut has_gap, true),
            };
            changes_hands.then(|| hands(moment.entry + 1)).flatten()
        });
        Self { start, hands: std::iter::once(hands(0)).chain(later).collect() }
    }
}
