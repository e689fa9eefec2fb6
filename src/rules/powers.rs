//! What each rank can do beyond its strength. The options grant these powers, and the game asks for a
//! power, never for the 2 or the golden ace.

use super::{OPTIONS, RuleId, RuleSet};
use crate::cards::{Rank, RankSet};

/// What the top play asks of the next player, who otherwise misses a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Demand {
    SameRank,
    RankAbove,
    LowerRank,
}

/// The powers of the ranks while the ladder runs one way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Powers {
    /// Beside other cards, these take their rank.
    pub(crate) wild: RankSet,
    /// These answer any rank, though a demand may stop them.
    pub(crate) cuts: RankSet,
    /// One card of these answers any play, of any size.
    pub(crate) beats_anything: RankSet,
    /// What such a card counts as beside others, unless it must be played alone.
    pub(crate) joins_as: Option<Rank>,
    /// Going out on one of these sends its player to the bottom.
    pub(crate) demotes: RankSet,
    /// For each rank whose plays end the trick, the rule that says so.
    closes: [Option<RuleId>; Rank::COUNT],
    demands: [Option<Demand>; Rank::COUNT],
}

impl Powers {
    /// The rank to which the options on the 2 apply: a revolution hands its part to the 3.
    pub(crate) const fn power_rank(is_reversed: bool) -> Rank {
        if is_reversed { Rank::Three } else { Rank::Two }
    }

    pub(super) fn of(rules: &RuleSet, is_reversed: bool) -> Self {
        let mut powers = Self::default();
        OPTIONS.iter().for_each(|option| (option.powers)(rules, Self::power_rank(is_reversed), &mut powers));
        powers
    }

    pub(crate) const fn closes(&self, rank: Rank) -> Option<RuleId> {
        self.closes[rank.index()]
    }

    pub(crate) const fn demands(&self, rank: Rank) -> Option<Demand> {
        self.demands[rank.index()]
    }

    /// Whether a play of some rank makes this demand.
    pub(super) fn can_demand(&self, demand: Demand) -> bool {
        self.demands.contains(&Some(demand))
    }

    pub(super) fn set_closes(&mut self, rank: Rank, rule: RuleId) {
        self.closes[rank.index()] = Some(rule);
    }

    pub(super) fn set_demands(&mut self, rank: Rank, demand: Demand) {
        self.demands[rank.index()] = Some(demand);
    }
}

impl Demand {
    /// The rule that is broken by a play which does not meet it.
    pub(crate) const fn rule(self) -> RuleId {
        match self {
            Self::SameRank => RuleId::OrNothing,
            Self::RankAbove => RuleId::SevenForcesEight,
            Self::LowerRank => RuleId::TenForcesLower,
        }
    }
}
