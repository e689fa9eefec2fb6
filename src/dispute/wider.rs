//! A question about jokers or runs, put to a table that has none.

use super::judgement::Judgement;
use crate::{
    cards::{Move, Rank},
    game::Play,
    rules::{Change, JOKER, JOKERS, PACKS, RUNS, RuleSet, THREE_BEATS_JOKER},
};

/// The same table, with what the question speaks of.
#[derive(Clone, Debug)]
pub(crate) struct Wider {
    pub(crate) changes: Vec<Change>,
    /// None where the verdict there is not clear.
    pub(crate) there: Option<Judgement>,
    /// Whether that verdict holds only because jokers are wild there.
    pub(crate) needs_wild_jokers: bool,
    /// The house rule that would let the move beat a joker after all.
    pub(crate) remedy: Option<Change>,
}

impl Wider {
    pub(super) fn of(here: &Judgement, judge: impl Fn(&RuleSet) -> Option<Judgement>) -> Option<Self> {
        // The moves after a fault are not judged, so it is the fault that has to be mended.
        let at_fault = here.last_step().filter(|step| !step.counts())?;
        if missing_options(&here.rules, std::slice::from_ref(&at_fault.tried)).is_empty() {
            return None;
        }
        let changes = missing_options(&here.rules, &here.asked);
        let rules = here.rules.changed(&changes).ok()?;
        let there = judge(&rules).filter(|there| there.asked == here.asked && there.trick_is_legal());
        let adds_wilds = !here.rules.has_jokers() && rules.powers().wild.has(Rank::Joker);
        let not_wild = rules.changed([&JOKER.to("high")]).ok().filter(|_| adds_wilds).and_then(|rules| judge(&rules));
        let needs_wild_jokers =
            there.as_ref().zip(not_wild).is_some_and(|(wild, high)| wild.is_legal() != high.is_legal());
        let allows_it = |change: &Change| {
            let with_it = rules.changed([change]).ok().and_then(|rules| judge(&rules));
            with_it.zip(there.as_ref()).is_some_and(|(with_it, without)| with_it.is_legal() && !without.is_legal())
        };
        let remedy = Some(THREE_BEATS_JOKER.to("true")).filter(allows_it);
        Some(Self { changes, there, needs_wild_jokers, remedy })
    }
}

/// What it takes for the jokers of these moves to be in the deck, and for their runs to be plays.
pub(super) fn missing_options(rules: &RuleSet, moves: &[Move]) -> Vec<Change> {
    let mut changes = Vec::new();
    let jokers = moves.iter().flat_map(Move::cards).filter(|card| card.rank() == Rank::Joker).count();
    if !rules.has_jokers() && jokers > 0 {
        changes.push(JOKERS.to(if jokers > 2 { "4" } else { "2" }));
        changes.extend(rules.changed(&changes).is_err().then(|| PACKS.to("2")));
    }
    let (Ok(without_runs), runs) = (rules.changed(&changes), RUNS.to("any")) else { return changes };
    let Ok(with_runs) = without_runs.changed([&runs]) else { return changes };
    let is_a_run = |tried| Play::is_misshapen(&without_runs, tried) && !Play::is_misshapen(&with_runs, tried);
    changes.extend((!rules.has_runs() && moves.iter().any(is_a_run)).then_some(runs));
    changes
}
