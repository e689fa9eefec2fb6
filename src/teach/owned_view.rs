//! What one player could know at some point of a round.

use super::Scene;
use crate::{
    bots::{Choice, Past, View, sensible_gifts, sensible_moves},
    cards::{Cards, Hand, Pile},
    game::{Debt, Gift, Legal, Owed, Play, Referee, Round, Seat, SeatSet, Standing, Step},
    record::{Moment, MomentKind, RoundRecord, RoundReport},
    rules::RuleSet,
};

/// The owner of all that a [`View`] borrows. It keeps no other player's cards.
#[derive(Clone, Debug)]
pub(crate) struct OwnedView {
    rules: RuleSet,
    seat: Seat,
    hand: Pile,
    pub(super) start: Round,
    round: Round,
    moves: Vec<(Seat, Option<Play>)>,
    standing: Standing,
    given: Hand,
    received: Hand,
    absent: Pile,
    /// Whether it is the gift that is in question. The rest is then as it would be at the first lead.
    pub(super) is_giving: bool,
}

impl OwnedView {
    /// What a seat knew after the first `moments` of a round, if the record gives or reveals its hand.
    pub(crate) fn of(round: &RoundRecord, report: &RoundReport, moments: usize, seat: Seat) -> Option<Self> {
        let opening = opening(round, report)?;
        let partial = Self::without_hand(&opening, report, moments, seat)?;
        Some(Self { hand: partial.find_hand(&opening, report, moments)?, ..partial })
    }

    /// The same, for a seat that is said to hold `hand` at that point.
    pub(super) fn with_hand(
        round: &RoundRecord,
        report: &RoundReport,
        moments: usize,
        seat: Seat,
        hand: Pile,
    ) -> Option<Self> {
        Some(Self { hand, ..Self::without_hand(&opening(round, report)?, report, moments, seat)? })
    }

    /// What the player who owes a gift back knows, with the hand that was `dealt`. `sizes` are by seat.
    pub(crate) fn at_gift(
        rules: RuleSet,
        standing: Standing,
        sizes: impl IntoIterator<Item = Option<u8>>,
        debt: Debt,
        dealt: Pile,
        received: Pile,
    ) -> Self {
        let mut round = Round::new(sizes, standing.opener(&rules).seat());
        round.may_fall = standing.may_fall(&rules);
        let given = dealt.take(rules.ladder.worst(dealt.hand, debt.count));
        Self {
            hand: dealt.saturating_sub(given).with(received),
            given: given.hand,
            received: received.hand,
            is_giving: true,
            ..Self::empty(rules, debt.from, round, standing)
        }
    }

    pub(super) fn of_scene(scene: &Scene, seat: Seat) -> Self {
        Self {
            hand: scene.referee.sure_cards(seat).pile(),
            round: *scene.round(),
            moves: scene.moves.iter().map(|step| (step.seat, step.played)).collect(),
            absent: scene.absent,
            ..Self::empty(*scene.rules(), seat, scene.start, scene.standing.clone())
        }
    }

    pub(crate) fn view(&self) -> View<'_> {
        let Self { seat, hand, round, start, given, received, absent, .. } = *self;
        let past = Past { start, moves: &self.moves, standing: &self.standing, given, received, absent };
        View { rules: &self.rules, seat, hand: hand.hand, suited: hand.suited, round, past }
    }

    /// The gifts or the moves that are worth comparing, the most promising first.
    pub(super) fn sensible_choices(&self) -> Vec<Choice> {
        if !self.is_giving {
            return sensible_moves(&self.view());
        }
        let may_go_back = self.standing.debts(&self.rules).iter().all(|debt| debt.owed != Owed::Dealt);
        let spare = (self.hand.hand + self.given).saturating_sub(if may_go_back { Hand::EMPTY } else { self.received });
        sensible_gifts(&self.rules, spare, self.given.len())
    }

    fn empty(rules: RuleSet, seat: Seat, start: Round, standing: Standing) -> Self {
        Self {
            rules,
            seat,
            hand: Pile::EMPTY,
            start,
            round: start,
            moves: Vec::new(),
            standing,
            given: Hand::EMPTY,
            received: Hand::EMPTY,
            absent: Pile::EMPTY,
            is_giving: false,
        }
    }

    fn without_hand(opening: &Referee, report: &RoundReport, moments: usize, seat: Seat) -> Option<Self> {
        let behind = report.moments.get(..moments)?;
        let gift = |is_it: &dyn Fn(&Gift) -> bool| {
            let cards = report.gifts.iter().find(|gift| is_it(gift)).and_then(|gift| gift.cards.as_ref());
            cards.map_or(Hand::EMPTY, Cards::hand)
        };
        let is_made = |step: &&Step| step.counts() && step.verdict.0 != Ok(Legal::SittingOut);
        let made = behind.iter().filter_map(Moment::step).filter(is_made);
        let start = public_start(opening, report, made.clone().next());
        opening.round.seats().has(seat).then(|| Self {
            round: behind.last().map_or(opening.round, |last| *last.after()),
            moves: made.map(|step| (step.seat, step.played)).collect(),
            given: gift(&|gift| gift.from == seat),
            received: gift(&|gift| gift.debt.is_some_and(|debt| debt.to == seat)),
            ..Self::empty(opening.rules, seat, start, report.standing.clone())
        })
    }

    /// Rebuilds the hand from what is left of the known deal, and from the cards played later or kept to the end.
    fn find_hand(&self, opening: &Referee, report: &RoundReport, moments: usize) -> Option<Pile> {
        let (seat, (behind, ahead)) = (self.seat, report.moments.split_at_checked(moments)?);
        let played = |moments: &[Moment]| -> Pile {
            let own = moments.iter().filter_map(Moment::step).filter(|step| step.seat == seat);
            own.filter(|step| step.played.is_some()).flat_map(|step| step.tried.cards()).copied().collect()
        };
        let is_break = |moment: &Moment| match moment.kind {
            MomentKind::Count(recounted, _) => recounted == seat,
            _ => matches!(moment.kind, MomentKind::Gap(_)),
        };
        let first = if behind.iter().any(is_break) { Pile::EMPTY } else { opening.sure_cards(seat).pile() };
        let kept = report.referee.as_ref()?.sure_cards(seat).pile();
        let later = played(ahead).with(kept);
        let hand = first.saturating_sub(played(behind)).union(later);
        // Where its size is unknown, a hand is complete only if it is played to its last card with no gap.
        let mut unbroken = ahead.iter().take_while(|moment| !is_break(moment));
        let empties = |step: &Step| step.seat == seat && step.played.is_some() && !step.after.holding.has(seat);
        let is_whole = match self.round.left(seat) {
            Some(left) => hand.hand.len() == left,
            None => unbroken.any(|moment| moment.step().is_some_and(empties)),
        };
        is_whole.then_some(hand)
    }
}

/// The round before its `first` move, without what only the other hands tell of the opening card.
fn public_start(opening: &Referee, report: &RoundReport, first: Option<&Step>) -> Round {
    let mut start = opening.round;
    if let Some(lead) = first.and_then(|step| step.played) {
        let due = report.standing.opening_card(&opening.rules).filter(|_| opening.rules.play_opening_card);
        (start.barred, start.opening_card) = (SeatSet::EMPTY, due.filter(|&card| lead.pile().may_hold(card)));
    }
    start
}

/// The referee after the exchange and before the first move.
fn opening(round: &RoundRecord, report: &RoundReport) -> Option<Referee> {
    round.retrace(report, 0, |_| {})
}
