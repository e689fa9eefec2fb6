//! What each rank can do beyond its strength. The options grant these powers, and the game asks for a
//! power, never for the 2 or the golden ace.

use super::{OPTIONS, RuleId, RuleSet};
use crate::cards::{Card, Rank, RankSet};

/// What the top play asks of the next player, who otherwise misses a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Demand {
    SameRank,
    RankAbove,
    LowerRank,
}

/// What has turned the order of the ranks round. Both together give the usual order back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reversal {
    pub(crate) revolution: bool,
    pub(crate) jack_back: bool,
}

impl Reversal {
    pub(super) fn all() -> [Self; 4] {
        std::array::from_fn(|index| Self { revolution: index & 1 == 1, jack_back: index & 2 == 2 })
    }

    /// Its place in [`Self::all`].
    pub(super) const fn index(self) -> usize {
        self.revolution as usize + 2 * self.jack_back as usize
    }
}

/// The powers of the ranks under one [`Reversal`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Powers {
    /// Beside other cards, these take their rank or fill a run.
    pub(crate) wild: RankSet,
    /// The wilds that may be declared as another rank with no other card.
    pub(crate) declarable: RankSet,
    /// These answer any set that is not stronger, though a demand may stop them.
    pub(crate) cuts: RankSet,
    /// One card of these answers any play, through any demand or lock.
    pub(crate) beats_anything: RankSet,
    /// Those of them that answer only a single card.
    pub(crate) needs_a_single: RankSet,
    /// What the master card counts as beside others, unless it must be played alone.
    pub(crate) joins_as: Option<Card>,
    /// Alone, it beats a joker that was played alone.
    pub(crate) beats_joker: Option<Card>,
    /// A set of these ends the trick, but must answer the top play like any other.
    pub(crate) stops: RankSet,
    /// The same for a run that covers one of these.
    pub(crate) stops_in_runs: RankSet,
    /// A set of these turns the order round until the trick ends.
    pub(crate) turns_back: RankSet,
    /// Going out with one of these sends its player to the bottom.
    pub(crate) demotes: RankSet,
    /// Whether going out on a play that stops, or on the card that beats a joker, does so too.
    pub(crate) bans_every_power: bool,
    /// For each rank whose sets end the trick, the rule that says so.
    closes: [Option<RuleId>; Rank::COUNT],
    demands: [Option<Demand>; Rank::COUNT],
}

impl Powers {
    pub(super) fn of(rules: &RuleSet, reversal: Reversal) -> Self {
        let mut powers = Self::default();
        OPTIONS.iter().for_each(|option| (option.powers)(rules, reversal, &mut powers));
        powers
    }

    /// Whoever holds only these can only go out demoted.
    pub(crate) fn dooms(&self) -> RankSet {
        if self.bans_every_power { self.demotes | self.stops } else { self.demotes }
    }

    /// The card that beats a joker, where going out on it demotes.
    pub(crate) fn banned_beater(&self) -> Option<Card> {
        self.beats_joker.filter(|_| self.bans_every_power)
    }

    /// A last play that demotes holds one of these.
    pub(crate) fn may_demote(&self) -> RankSet {
        self.dooms() | self.banned_beater().iter().map(|card| card.rank()).collect()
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

    /// Of two rules for one rank, the first keeps it.
    pub(super) fn set_closes(&mut self, rank: Rank, rule: RuleId) {
        self.closes[rank.index()].get_or_insert(rule);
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
