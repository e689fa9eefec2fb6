//! A good move, a reason for it, and how the next best compare.

use super::{OwnedView, Reason, reasons::cost_order, suits::is_sure};
use crate::{
    bots::{Bot, Evaluation, View, evaluate},
    cards::{Cards, Hand, Move, NotationError, Pile},
    game::{CardFault, Debt, Fault, Play, Referee, Rng, Round, Seat, SeatSet},
    record::{RoundRecord, RoundReport},
    rules::{FirstLead, RuleSet},
};

const PLAYOUTS: usize = 6_000;
const OTHERS_SHOWN: usize = 3;
/// A difference within this many standard errors may be luck.
const NOISE_STD_ERRORS: f64 = 2.0;
/// A smaller difference in places would be shown as none.
const MIN_VISIBLE_GAP: f64 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) seat: Seat,
    pub(crate) round: Round,
    /// `None` is the pass.
    pub(crate) play: Option<Play>,
    pub(crate) reason: Reason,
    /// Whether the move is open to the player only if suits that nobody wrote down allow it.
    pub(crate) rests_on_suits: bool,
    /// The next best moves, best first.
    pub(crate) others: Vec<(Option<Play>, Margin)>,
}

/// How a move compares with the one that is advised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Margin {
    AboutAsGood,
    /// It finishes as well on average, but comes first less often.
    FirstLessOften,
    /// It finishes this many places lower on average.
    Behind(f64),
}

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

    /// What the player `asking`, or else the one on turn, knows. A hand that was `told` takes the place of the record's.
    fn view(self, asking: Option<Seat>, told: Option<&Cards>) -> Result<OwnedView, HintError> {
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

impl Hint {
    /// Advises the player on turn. `hand` is that player's cards as typed, for when the record does not show them.
    pub(crate) fn at(point: RoundPoint<'_>, hand: Option<&str>, seed: u64) -> Result<Self, HintError> {
        Self::for_player(point, None, hand, seed)
    }

    /// The same for a player who is named, and may be one of several who could open.
    pub(crate) fn for_player(
        point: RoundPoint<'_>,
        seat: Option<Seat>,
        hand: Option<&str>,
        seed: u64,
    ) -> Result<Self, HintError> {
        let told = hand.map(|typed| point.round.rules.read_cards(typed)).transpose();
        let owned = point.view(seat, told.map_err(HintError::Notation)?.as_ref())?;
        Ok(Self::among(&owned.view(), &evaluate(&owned.view(), &[], PLAYOUTS, &mut Rng::new(seed))))
    }

    fn among(view: &View<'_>, evaluations: &[Evaluation]) -> Self {
        let advised = advisable(view, evaluations, |play| Reason::of(view, play));
        let play = advised.and_then(|advised| advised.play);
        let others = evaluations.iter().filter(|other| other.play != play).take(OTHERS_SHOWN);
        let others = others.filter_map(|other| Some((other.play, Margin::between(advised?, other)))).collect();
        let rests_on_suits = !is_sure(view, play);
        Self { seat: view.seat, round: view.round, play, reason: Reason::of(view, play), rests_on_suits, others }
    }

    /// The cards to give, out of those that may be given.
    pub(crate) fn gift(rules: &RuleSet, debt: Debt, hand: Hand) -> Hand {
        Bot::Expert.give(rules, debt, hand.into(), Pile::EMPTY, &mut Rng::new(0)).hand
    }
}

/// Among the moves that playouts cannot tell from the best, the one that is easiest to understand.
pub(super) fn advisable<'a>(
    view: &View<'_>,
    evaluations: &'a [Evaluation],
    reason: impl Fn(Option<Play>) -> Reason,
) -> Option<&'a Evaluation> {
    evaluations.iter().filter(|one| one.gap <= one.error).min_by_key(|one| {
        let reason = reason(one.play);
        let is_sure = (reason == Reason::GoesOut, matches!(reason, Reason::ThenOut(_)));
        let cost = one.play.map(|play| cost_order(view, play));
        (std::cmp::Reverse(is_sure), reason == Reason::Trials, one.gap > 0.0, cost)
    })
}

impl Margin {
    fn between(advised: &Evaluation, other: &Evaluation) -> Self {
        let (gap, behind) = (other.gap - advised.gap, other.place - advised.place);
        if gap <= MIN_VISIBLE_GAP.max(NOISE_STD_ERRORS * other.error.max(advised.error)) {
            Self::AboutAsGood
        } else if behind >= MIN_VISIBLE_GAP {
            Self::Behind(behind)
        } else {
            Self::FirstLessOften
        }
    }
}

#[cfg(test)]
mod tests;
