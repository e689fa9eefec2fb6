//! How strong a rank is just now, and what a play would do by its cards.

use super::{
    Closing, Play, Round, Shape,
    speed::{rarely, unlikely},
};
use crate::{
    cards::{Card, Hand, Pile, Rank, RankSet},
    rules::{FourInARow, Ladder, Powers, Reversal, Revolution, RuleId, RuleSet},
};

impl Round {
    /// Whether the ranks run the other way just now.
    #[inline(always)]
    pub(crate) fn is_reversed(&self) -> bool {
        self.revolution != self.jack_back
    }

    /// The order of the ranks just now.
    #[inline(always)]
    pub(crate) fn ladder<'a>(&self, rules: &'a RuleSet) -> &'a Ladder {
        if rarely(rules, self.is_reversed()) { &rules.reversed_ladder } else { &rules.ladder }
    }

    /// The powers of the ranks just now.
    #[inline(always)]
    pub(crate) fn powers<'a>(&self, rules: &'a RuleSet) -> &'a Powers {
        let Self { revolution, jack_back, .. } = *self;
        if rarely(rules, revolution | jack_back) {
            rules.powers_under(Reversal { revolution, jack_back })
        } else {
            rules.powers()
        }
    }

    /// The 2 or whichever rank has its part just now, whatever powers the table gives it.
    pub(crate) fn power_rank(&self, rules: &RuleSet) -> Rank {
        rules.power_rank(self.revolution)
    }

    pub(crate) fn cuts(&self, rules: &RuleSet, rank: Rank) -> bool {
        self.powers(rules).cuts.has(rank)
    }

    /// Whether a play is a set of a rank that cuts.
    pub(crate) fn is_cut(&self, rules: &RuleSet, play: Play) -> bool {
        !play.is_run() && self.cuts(rules, play.rank)
    }

    /// The ranks that are stronger than this one just now.
    #[inline(always)]
    pub(crate) fn above(&self, rules: &RuleSet, rank: Rank) -> RankSet {
        self.ladder(rules).above(rank)
    }

    /// How many ranks are weaker than this one just now.
    pub(crate) fn strength(&self, rules: &RuleSet, rank: Rank) -> u32 {
        self.ladder(rules).strength(rank)
    }

    /// The weakest of some ranks just now.
    #[inline(always)]
    pub(crate) fn lowest(&self, rules: &RuleSet, ranks: RankSet) -> Option<Rank> {
        self.ladder(rules).lowest(ranks)
    }

    /// Whether going out on this play would demote its player.
    #[inline(always)]
    pub(crate) fn demotes(&self, rules: &RuleSet, play: Play) -> bool {
        self.demoting_rank(rules, play).is_some()
    }

    /// The card for which it would. It has a suit only where the suit is the reason.
    pub(crate) fn demoting_card(&self, rules: &RuleSet, play: Play) -> Option<Card> {
        let (rank, powers) = (self.demoting_rank(rules, play)?, self.powers(rules));
        Some(powers.beats_joker.filter(|_| !powers.dooms().has(rank)).unwrap_or(rules.shoe().any(rank)))
    }

    #[inline(always)]
    fn demoting_rank(&self, rules: &RuleSet, play: Play) -> Option<Rank> {
        let powers = self.powers(rules);
        let held = (play.cards.ranks() & powers.demotes).front();
        if !unlikely(powers.bans_every_power) {
            return held;
        }
        let beater = powers.beats_joker.filter(|&card| play.pile() == Pile::of(card));
        held.or(play.stopper(rules)).or(beater.map(|card| card.rank()))
    }

    /// Whether a hand can only go out on a play that demotes.
    pub(crate) fn is_doomed(&self, rules: &RuleSet, hand: Hand) -> bool {
        !hand.is_empty() && hand.among(self.powers(rules).dooms()) == hand
    }

    /// How a play would close the trick by its cards alone.
    #[inline(always)]
    pub(crate) fn closes(&self, rules: &RuleSet, play: Play) -> Option<Closing> {
        if rarely(rules, play.is_run()) {
            return play.stopper(rules).map(|rank| Closing::Power(RuleId::EightCloses, rank));
        }
        if self.beats_joker(rules, play) {
            return Some(Closing::Power(RuleId::ThreeBeatsJoker, play.rank));
        }
        let by_power = self.powers(rules).closes(play.rank).map(|rule| Closing::Power(rule, play.rank));
        let is_four = || unlikely(rules.four_in_a_row != FourInARow::Nothing) && self.streak_after(rules, play) >= 4;
        by_power.or_else(|| is_four().then_some(Closing::FourInARow))
    }

    #[inline(always)]
    pub(super) fn streak_after(&self, rules: &RuleSet, play: Play) -> u8 {
        let before = self.top.filter(|top| top.rank == play.rank).map_or(0, |top| top.streak);
        if rarely(rules, play.is_run()) { 0 } else { before.saturating_add(play.count) }
    }
}

impl Play {
    /// The 8, where `eight-closes` applies to this play.
    fn stopper(self, rules: &RuleSet) -> Option<Rank> {
        let powers = rules.powers();
        (self.ranks(rules) & if self.is_run() { powers.stops_in_runs } else { powers.stops }).front()
    }

    #[inline(always)]
    pub(crate) fn makes_a_revolution(self, rules: &RuleSet) -> bool {
        match (rules.revolution, self.shape) {
            (Revolution::Never, _) | (Revolution::OnSets, Shape::Run) => false,
            (_, Shape::Set) => self.count >= 4,
            (Revolution::WithRuns, Shape::Run) => self.count >= 5,
        }
    }
}
