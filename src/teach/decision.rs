//! A move or a gift back of a recorded night, and what its player could see.

use super::OwnedView;
use crate::{
    bots::{Choice, View},
    cards::{Cards, Pile},
    game::{Gift, Legal, Owed, Player, Round, Seat, Step},
    record::{Record, RoundReport},
};

/// A move that its player made on turn, or a gift that was theirs to choose.
#[derive(Clone, Copy)]
pub(super) struct Decision<'a> {
    pub(super) record: &'a Record,
    pub(super) report: &'a RoundReport,
    /// None for a gift.
    moment: Option<usize>,
    seat: Seat,
    pub(super) made: Choice,
}

/// Where a decision was made.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Occasion {
    /// The round's place in the record, from 0.
    pub(crate) round: usize,
    /// How many of the round's moments came before it. None for a gift.
    pub(crate) moment: Option<usize>,
    pub(crate) line: u32,
    pub(crate) seat: Seat,
    /// With the suits that the rules read.
    pub(crate) hand: Pile,
    pub(crate) table: Round,
    /// What the top play counts as.
    pub(crate) to_beat: Option<Cards>,
    pub(crate) made: Choice,
}

impl<'a> Decision<'a> {
    pub(super) fn all(record: &'a Record, report: &'a RoundReport) -> impl Iterator<Item = Self> {
        let is_free = |gift: &&Gift| {
            gift.fault.is_none() && gift.debt.is_some_and(|debt| matches!(debt.owed, Owed::Any | Owed::Dealt))
        };
        let gifts = report.gifts.iter().filter(is_free);
        let gifts = gifts.filter_map(|gift| Some((None, gift.from, Choice::Gift(gift.cards.as_ref()?.hand()))));
        let is_chosen = |step: &&Step| {
            step.verdict.0.is_ok_and(|legal| legal != Legal::SittingOut)
                && step.before.turn.is_none_or(|turn| turn == step.seat)
        };
        let steps =
            report.moments.iter().enumerate().filter_map(move |(at, it)| Some((at, it.step().filter(is_chosen)?)));
        let moves = steps.map(|(moment, step)| (Some(moment), step.seat, step.played.into()));
        gifts.chain(moves).map(move |(moment, seat, made)| Self { record, report, moment, seat, made })
    }

    pub(super) fn player(&self) -> Player {
        self.record.rounds[self.report.index].table[self.seat.index()]
    }

    /// None where the record does not reveal the hand.
    pub(super) fn owned_view(&self) -> Option<OwnedView> {
        let round = &self.record.rounds[self.report.index];
        let mut owned = OwnedView::of(round, self.report, self.moment.unwrap_or_default(), self.seat)?;
        owned.is_giving = self.moment.is_none();
        Some(owned)
    }

    /// Each decision is seeded apart, so that neither threads nor the scope change a finding.
    pub(super) fn seed(&self, seed: u64) -> u64 {
        let place = self.moment.map_or(self.seat.index() as u64 + 1, |moment| (moment as u64) << 32);
        seed ^ ((self.report.index as u64) << 48 | place)
    }

    pub(super) fn occasion(&self, view: &View<'_>) -> Occasion {
        let Self { moment, seat, made, report, .. } = *self;
        let (round, hand) = (&self.record.rounds[report.index], view.pile().with_suits_of(view.rules.suited_ranks));
        let (place, hand) = match moment {
            Some(moment) => (round.entries[report.moments[moment].entry].place, hand),
            None => (round.place_of_gift(seat), (hand.hand + made.cards()).into()),
        };
        let to_beat = to_beat(view);
        Occasion { round: report.index, moment, line: place.line, seat, hand, table: view.round, to_beat, made }
    }
}

/// The top play with each wild as the rank that it stands for, and with the suits that the rules read.
fn to_beat(view: &View<'_>) -> Option<Cards> {
    let top = view.past.moves.iter().rev().find_map(|&(_, play)| play).filter(|_| view.round.top.is_some())?;
    let ranks = top.ranks(view.rules).times(if top.is_run() { 1 } else { top.count });
    let cards = view.rules.shoe().cards_of(Pile { hand: ranks, suited: top.suited });
    Some(view.rules.ladder.sorted(&cards))
}
