//! Which of our rulings a move rests on.

use super::{Closed, Closing, Fault, Legal, Round, SeatSet, Shape, Step};
use crate::{
    cards::Rank,
    rules::{Demand, RuleId, RuleSet, Ruling},
};

impl Step {
    /// The rulings that the verdict or its consequences rest on.
    pub(crate) fn rulings(&self, rules: &RuleSet) -> Vec<Ruling> {
        let (before, after, rule) = (&self.before, &self.after, self.verdict.rule());
        let fault = self.verdict.0.err();
        let play = self.played.or(fault.and_then(Fault::poor_answer));
        let top_run = before.top.filter(|top| top.shape == Shape::Run);
        let cuts = top_run.is_none() && play.is_some_and(|play| before.is_cut(rules, play));
        let (set, run) = (play.filter(|play| !play.is_run()), play.filter(|play| play.is_run()));
        let set_on_run = set.filter(|_| top_run.is_some());
        let powers = rules.powers();
        let owner_is_out = before.top.is_some_and(|top| !before.holding.has(top.owner));
        let demand = if self.played.is_some() { after.demand.or(before.demand) } else { before.demand };
        let closed = after.closed.filter(|_| self.counts() || fault.is_some_and(Fault::is_about_turn));
        let mut rulings: Vec<_> = [
            (Ruling::FreePass, matches!(self.verdict.0, Ok(Legal::Pass | Legal::MissedTurn))),
            (Ruling::SkipsAnyone, rule == RuleId::Skipped || self.played.is_some() && after.skipped.is_some()),
            (Ruling::SkipCostsOneTurn, self.played.is_some() && after.skipped.is_some() && after.top.is_some()),
            (Ruling::DemandBindsOne, rule == RuleId::MissedTurn),
            (Ruling::SecondChance, rule == RuleId::MissedTurn && after.top.is_some()),
            (Ruling::CutCount, cuts && rule == RuleId::WrongCount),
            (Ruling::NoCutOnDemand, cuts && matches!(fault, Some(Fault::Unmet(..)))),
            (Ruling::LeadingTwos, rule == RuleId::Cut && before.top.is_none()),
            (Ruling::LargeSets, set.is_some_and(|set| set.count > 4)),
            (Ruling::TwosAlone, self.played.is_some_and(|play| play.rank == Rank::Two)),
            (Ruling::GoldenAceAlone, rule == RuleId::GoldenAce || rule == RuleId::GoldenAceAlone),
            (Ruling::SevenDemand, demand == Some(Demand::RankAbove)),
            (Ruling::TenDemand, demand == Some(Demand::LowerRank)),
            (Ruling::PlayOnLastCard, owner_is_out && play.is_some()),
            (Ruling::FirstOffenderLast, after.demoted.len() > before.demoted.len().max(1)),
            (
                Ruling::MasterAtFinish,
                after.demoted.len() > before.demoted.len()
                    && play.is_some_and(|play| play.count > 1 && play.cards.ranks().has(Rank::GoldenAce)),
            ),
            (Ruling::FourWithTwoPacks, rule == RuleId::FourInARow),
            (
                Ruling::RunOfWilds,
                set_on_run.is_some_and(|set| {
                    set.count >= Shape::SHORTEST_RUN && (set.cards.ranks() - powers.wild).is_empty()
                }),
            ),
            (Ruling::RunOnRun, set_on_run.is_some()),
            (
                Ruling::EqualRuns,
                run.zip(top_run).is_some_and(|(run, top)| (run.rank, run.count) == (top.rank, top.count)),
            ),
            (
                Ruling::MoreJacks,
                before.jack_back && self.played.and(set).is_some_and(|set| powers.turns_back.has(set.rank)),
            ),
        ]
        .into_iter()
        .filter_map(|(ruling, applies)| applies.then_some(ruling))
        .chain(closed.into_iter().flat_map(|closed| after.lead_rulings(closed)))
        .collect();
        rulings.retain(|ruling| ruling.holds(rules));
        rulings
    }
}

impl Round {
    /// The rulings that gave the lead to whoever has it.
    fn lead_rulings(&self, closed: Closed) -> impl Iterator<Item = Ruling> + use<> {
        let ending = match closed.why {
            Closing::LastRivalMissed => Some(Ruling::LastRivalMisses),
            Closing::BackToOwner if self.holding - closed.folded - closed.owner != SeatSet::EMPTY => {
                Some(Ruling::OneLap)
            }
            _ => None,
        };
        let handed_on =
            !self.holding.has(closed.owner) && !matches!(closed.why, Closing::WentOut | Closing::LastStanding);
        ending.into_iter().chain(handed_on.then_some(Ruling::LeadAfterOut))
    }
}
