//! The hands of a round as they became known, for those who look back on it.

use super::{MomentKind, Record, RoundRecord, RoundReport};
use crate::{
    cards::{Cards, Pile},
    game::{Debt, Round, Seat, SeatSet, Timing},
};

/// How many cards a player has, if anybody can tell, and those of them that are sure.
#[derive(Clone, Copy)]
pub(crate) struct HandShown {
    pub(crate) count: Option<u8>,
    pub(crate) sure: Pile,
}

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

    /// The hands as dealt, and then after each gift. They stay as they were after one that is refused.
    pub(crate) fn exchange(&self, round: &RoundRecord, report: &RoundReport) -> Vec<Vec<HandShown>> {
        let (Some(start), Some(Some(at_first_lead))) = (&self.start, self.hands.first()) else { return Vec::new() };
        let debts = report.gifts.iter().filter_map(|gift| gift.debt);
        let traders: SeatSet = debts.flat_map(|debt| [debt.from, debt.to]).collect();
        let last = |seat: Seat| HandShown { count: start.left(seat), sure: at_first_lead[seat.index()].pile() };
        let dealt = |seat: Seat| {
            let written = round.hands.iter().find(|hand| hand.seat == seat && round.timing == Timing::AsDealt);
            let sure = written.map(|hand| hand.cards.pile()).unwrap_or_default();
            if traders.has(seat) { HandShown { sure, ..last(seat) } } else { last(seat) }
        };
        let mut hands: Vec<_> = start.seats().map(dealt).collect();
        let mut shown = vec![hands.clone()];
        for (index, gift) in report.gifts.iter().enumerate() {
            match gift.debt.filter(|_| gift.fault.is_none()) {
                Some(_) if index + 1 == report.gifts.len() => hands = start.seats().map(last).collect(),
                Some(debt) => hand_over(&mut hands, debt, gift.cards.as_ref().map(Cards::pile)),
                None => {}
            }
            shown.push(hands.clone());
        }
        shown
    }
}

/// Once a gift has gone unseen, no card of the giver's is sure.
fn hand_over(hands: &mut [HandShown], Debt { from, to, count, .. }: Debt, seen: Option<Pile>) {
    let giver = &mut hands[from.index()];
    giver.count = giver.count.map(|held| held.saturating_sub(count));
    giver.sure = seen.map(|gift| giver.sure.saturating_sub(gift)).unwrap_or_default();
    let receiver = &mut hands[to.index()];
    receiver.count = receiver.count.map(|held| held + count);
    receiver.sure = receiver.sure.with(seen.unwrap_or_default());
}
