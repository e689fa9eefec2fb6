//! The best thing that a player did in a round.

use rayon::prelude::*;

use super::{Alternative, Hint, Margin, Occasion, Reason, decision::Decision};
use crate::{
    bots::{Bot, Choice},
    game::{Player, Rng},
    record::{Record, RoundReport},
};

const PLAYOUTS: usize = 1_600;

/// A decision that the coach would have made too, where another was clearly worse.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Praise {
    pub(crate) occasion: Occasion,
    pub(crate) reason: Reason,
}

impl Praise {
    /// A move that the greedy bot would have missed comes first, and one that simply goes out last.
    pub(crate) fn of(record: &Record, report: &RoundReport, player: Player) -> Option<Self> {
        let decisions: Vec<_> = Decision::all(record, report).filter(|decision| decision.player() == player).collect();
        let praise = |decision: &Decision<'_>| {
            let owned = decision.owned_view()?;
            let (view, hint) = (owned.view(), Hint::searching(&owned, PLAYOUTS, decision.seed(0))?);
            let is_clear = |other: &&Alternative| other.margin > Margin::AboutAsGood && other.reason != Reason::Trials;
            let other = hint.others.iter().find(is_clear).filter(|_| hint.advised.choice == decision.made)?;
            let is_obvious =
                owned.is_giving || Choice::from(Bot::Greedy.choose(&view, &mut Rng::new(0))) == decision.made;
            let merit = (other.reason != Reason::GoesOut, !is_obvious, other.evaluation.gap);
            Some((merit, Self { occasion: decision.occasion(&view), reason: other.reason }))
        };
        let all: Vec<_> = decisions.par_iter().filter_map(praise).collect();
        all.into_iter().reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, praise)| praise)
    }
}
