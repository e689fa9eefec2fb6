//! The point of a record at which a hint is asked for, and what its player knows there.

use super::OwnedView;
use crate::{
    cards::{Cards, Move, NotationError},
    game::{CardFault, Fault, GiftFault, Referee, Seat, SeatSet},
    record::{RoundRecord, RoundReport},
    rules::FirstLead,
};

/// Why no hint can be given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HintError {
    Notation(NotationError),
    RoundOver,
    /// A fault has ended the judging of the round.
    Broken,
    NobodyOnTurn,
    /// Any of these players may open, and nothing tells which of them is asking.
    SeveralMayOpen(SeatSet),
    NotOnTurn(Seat),
    /// The hand lacks the card that its player has to open with.
    NoOpeningCard(Seat),
    UnknownHand(Seat),
    /// The hand that was told has not the size that the record counts.
    WrongSize {
        seat: Seat,
        told: usize,
        left: u8,
    },
    /// The record has lost count, but the hand that was told is larger than it was dealt.
    TooMany {
        seat: Seat,
        told: usize,
        most: u8,
    },
    Lacks(Seat, CardFault),
}

/// A point in a recorded round.
#[derive(Clone, Copy)]
pub(crate) struct RoundPoint<'a> {
    pub(crate) round: &'a RoundRecord,
    pub(crate) report: &'a RoundReport,
    /// How many of the report's moments come before the point.
    pub(crate) moments: usize,
    /// The referee at that point. There is none after a bad deal.
    pub(crate) referee: Option<&'a Referee>,
}

impl<'a> RoundPoint<'a> {
    pub(crate) fn end(round: &'a RoundRecord, report: &'a RoundReport) -> Self {
        Self { round, report, moments: report.moments.len(), referee: report.referee.as_ref() }
    }

    /// What a player knows who has yet to choose a gift back, where the record goes no further.
    fn pending_gift(self) -> Option<OwnedView> {
        let Self { round, report, referee, .. } = self;
        let left_out = report.gifts.iter().find(|gift| gift.fault == Some(GiftFault::LeftOut));
        let debt = left_out.filter(|_| round.entries.is_empty())?.debt?;
        let dealt = &round.hands.iter().find(|hand| hand.seat == debt.from)?.cards;
        let received = report.gifts.iter().find(|gift| gift.from == debt.to)?.cards.as_ref()?;
        let table = referee?.round;
        let sizes = table.seats().map(|seat| table.left(seat));
        Some(OwnedView::at_gift(round.rules, report.standing.clone(), sizes, debt, dealt.pile(), received.pile()))
    }

    /// What the player `asking`, or else the one on turn, knows. A hand that was `told` takes the place of the record's.
    pub(super) fn view(self, asking: Option<Seat>, told: Option<&Cards>) -> Result<OwnedView, HintError> {
        if let Some(owned) = self
            .pending_gift()
            .filter(|_| told.is_none())
            .filter(|owned| asking.is_none_or(|seat| seat == owned.view().seat))
        {
            return Ok(owned);
        }
        let Self { report, moments, referee, .. } = self;
        let is_at_end = moments == report.moments.len();
        let referee = referee.filter(|_| !(is_at_end && report.stopped)).ok_or(HintError::Broken)?;
        if referee.round.is_over() || is_at_end && !report.played.is_empty() {
            return Err(HintError::RoundOver);
        }
        let seat = match (asking, referee.round.turn) {
            // After a gap, there may be a play to beat that nobody wrote down.
            (_, None) if referee.round.gap => return Err(HintError::NobodyOnTurn),
            (Some(seat), _) if referee.round.waits(seat) => return Err(HintError::NotOnTurn(seat)),
            (Some(seat), _) | (None, Some(seat)) => seat,
            (None, None) => self.opener(referee, told)?,
        };
        let owned = self.view_of(referee, seat, told)?;
        if owned.view().choices().len() == 0 { Err(HintError::NoOpeningCard(seat)) } else { Ok(owned) }
    }

    /// Of those whom the rules allow to open, the only one who could hold the hand that was `told`, or has a known one.
    fn opener(self, referee: &Referee, told: Option<&Cards>) -> Result<Seat, HintError> {
        let (round, rules) = (&referee.round, &referee.rules);
        let is_free = rules.first_lead == FirstLead::Anyone && self.report.standing.opens_as_first(rules);
        if !is_free && round.barred.is_empty() {
            return Err(HintError::NobodyOnTurn);
        }
        let openers: SeatSet = round.seats().filter(|&seat| round.may_open(seat)).collect();
        let fitting: SeatSet = openers.filter(|&seat| self.view_of(referee, seat, told).is_ok()).collect();
        let is_theirs =
            |&seat: &Seat| referee.known_hand(seat).is_some_and(|known| Some(known.hand) == told.map(Cards::hand));
        let owners: SeatSet = fitting.filter(is_theirs).collect();
        let only = [owners, fitting].into_iter().find(|seats| seats.count() == 1).and_then(|mut seats| seats.next());
        only.ok_or(HintError::SeveralMayOpen(openers))
    }

    fn view_of(self, referee: &Referee, seat: Seat, told: Option<&Cards>) -> Result<OwnedView, HintError> {
        let Self { round, report, moments, .. } = self;
        let Some(told) = told else {
            return OwnedView::of(round, report, moments, seat).ok_or(HintError::UnknownHand(seat));
        };
        if let Some(left) = referee.round.left(seat).filter(|&left| usize::from(left) != told.len()) {
            return Err(HintError::WrongSize { seat, told: told.len(), left });
        }
        if let Err(Fault::Lacks(card_fault)) =
            referee.judge(seat, &Move::Play { cards: told.clone(), declared: None }).0
        {
            return Err(HintError::Lacks(seat, card_fault));
        }
        // The record may know suits that were not typed.
        let hand = Some(told.pile().union(referee.sure_cards(seat).pile())).filter(|hand| hand.hand == told.hand());
        let view =
            OwnedView::with_hand(round, report, moments, seat, hand.unwrap_or(told.pile())).ok_or(HintError::Broken)?;
        let most = view.start.left(seat).unwrap_or(round.rules.hand_size(round.table.len()).0 + 1);
        if told.len() > most.into() {
            return Err(HintError::TooMany { seat, told: told.len(), most });
        }
        Ok(view)
    }
}
