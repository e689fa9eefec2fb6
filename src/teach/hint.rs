//! A good move or gift, why it is better than the next best, and how those compare.

use super::{HintError, OwnedView, Plan, Reason, RoundPoint, reasons::cost_order, suits};
use crate::{
    bots::{ADVICE_PLAYOUTS, Evaluation, View, evaluate},
    game::{Rng, Round, Seat},
};

/// A gift is followed by a whole round, which takes longer to play out.
const GIFT_PLAYOUTS: usize = 2_800;
const OTHERS_SHOWN: usize = 3;
/// A difference within this many standard errors may be luck.
const NOISE_STD_ERRORS: f64 = 2.0;
/// In places, with the bonus for the first: the least that is worth a word, and the least that is "much".
const A_LITTLE: f64 = 0.05;
const MUCH: f64 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) seat: Seat,
    pub(crate) round: Round,
    pub(crate) advised: Evaluation,
    /// It does not hold of the first of the `others`.
    pub(crate) reason: Reason,
    pub(crate) plan: Plan,
    /// Whether the move is open to the player only if suits that nobody wrote down allow it.
    pub(crate) rests_on_suits: bool,
    /// The next best choices, best first.
    pub(crate) others: Vec<Alternative>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Alternative {
    pub(crate) evaluation: Evaluation,
    pub(crate) margin: Margin,
    /// What speaks for the advice rather than for this.
    pub(crate) reason: Reason,
}

/// How a choice compares with the one that is advised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Margin {
    AboutAsGood,
    ALittleWorse,
    MuchWorse,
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
        Self::of(&owned, seed).ok_or(HintError::NobodyOnTurn)
    }

    /// None for a player who has nothing to decide.
    pub(crate) fn of(owned: &OwnedView, seed: u64) -> Option<Self> {
        Self::searching(owned, if owned.is_giving { GIFT_PLAYOUTS } else { ADVICE_PLAYOUTS }, seed)
    }

    pub(super) fn searching(owned: &OwnedView, playouts: usize, seed: u64) -> Option<Self> {
        let (view, choices) = (&owned.view(), owned.sensible_choices());
        let mut rng = Rng::new(seed);
        let mut evaluations = evaluate(view, &choices, playouts, &mut rng);
        let mut advised = *advisable(view, &evaluations)?;
        // Gifts differ by little more than luck does, so the usual one stands unless it clearly loses on fresh deals.
        if let Some(&usual) = choices.first().filter(|&&usual| owned.is_giving && usual != advised.choice) {
            evaluations = evaluate(view, &[usual, advised.choice], playouts / 2, &mut rng);
            let stands = |one: &&Evaluation| one.choice == usual && one.gap <= NOISE_STD_ERRORS * one.error;
            advised = *evaluations.iter().find(stands).or(evaluations.first())?;
        }
        let compare = |&evaluation: &Evaluation| Alternative {
            evaluation,
            margin: Margin::between(&advised, &evaluation),
            reason: Reason::against(view, advised.choice, evaluation.choice),
        };
        let others = evaluations.iter().filter(|other| other.choice != advised.choice).take(OTHERS_SHOWN);
        let mut others: Vec<_> = others.map(compare).collect();
        others.sort_by_key(|other| other.margin);
        Some(Self {
            seat: view.seat,
            round: view.round,
            advised,
            reason: others.first().map_or_else(|| Reason::of(view, advised.choice.play()), |other| other.reason),
            plan: Plan::after(view, advised.choice, advised.is_sure == Some(true)),
            rests_on_suits: !suits::is_sure(view, advised.choice.play()),
            others,
        })
    }
}

/// The best choice. Of several that do exactly as well, it is a sure one, then the quickest and the cheapest.
pub(super) fn advisable<'a>(view: &View<'_>, evaluations: &'a [Evaluation]) -> Option<&'a Evaluation> {
    let least_gap = evaluations.first()?.gap;
    evaluations.iter().filter(|one| one.gap <= least_gap).min_by_key(|one| {
        let reason = one.choice.play().map(|play| Reason::of(view, Some(play)));
        let merits =
            (one.is_sure == Some(true), reason == Some(Reason::GoesOut), matches!(reason, Some(Reason::ThenOut(_))));
        (std::cmp::Reverse(merits), reason.is_none(), one.choice.play().map(|play| cost_order(view, play)))
    })
}

impl Margin {
    pub(super) fn between(advised: &Evaluation, other: &Evaluation) -> Self {
        let gap = other.gap - advised.gap;
        let is_clear = gap > A_LITTLE.max(NOISE_STD_ERRORS * other.error.max(advised.error));
        match (advised.is_sure, other.is_sure) {
            _ if is_clear && gap >= MUCH => Self::MuchWorse,
            (Some(true), Some(false)) => Self::ALittleWorse,
            _ if is_clear => Self::ALittleWorse,
            _ => Self::AboutAsGood,
        }
    }
}

#[cfg(test)]
mod tests;
