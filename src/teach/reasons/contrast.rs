//! Plain differences between two moves, for when neither does anything striking.

use super::{Case, Reason};
use crate::{
    cards::{Rank, RankSet},
    game::Play,
};

impl Case<'_> {
    pub(super) fn sheds_more(&self, other: Play) -> Option<Reason> {
        self.play.filter(|play| play.count > other.count).map(|play| Reason::ShedsMore(play.count))
    }

    pub(super) fn keeps_stronger(&self, other: Play) -> Option<Reason> {
        let (rules, round) = (self.view.rules, &self.view.round);
        let strongest = |play: Play| round.ladder(rules).highest(play.cards.ranks() - rules.powers().wild);
        let rank = strongest(other).filter(|_| self.order_lasts())?;
        let is_weaker = |play: Play| {
            play.wilds <= other.wilds && strongest(play).is_some_and(|spent| round.above(rules, spent).has(rank))
        };
        self.play.is_none_or(is_weaker).then_some(Reason::KeepsStronger(rank))
    }

    pub(super) fn keeps_some(&self, other: Play) -> Option<Reason> {
        let play = self.play.filter(|play| other.cards.contains(play.cards))?;
        let is_kept = |&rank: &Rank| other.cards.count(rank) > play.cards.count(rank);
        other.cards.ranks().find(is_kept).map(Reason::KeepsSome)
    }

    pub(super) fn is_harder_to_beat(&self, other: Play) -> Option<Reason> {
        self.play.filter(|play| !play.is_run() && !other.is_run() && play.count == other.count)?;
        let (own, others) = (self.answering_ranks(), Case::new(self.view, Some(other)).answering_ranks());
        (own != others && (own - others).is_empty()).then_some(Reason::HarderToBeat(other))
    }

    fn answering_ranks(&self) -> RankSet {
        let answers = (self.after.holding - self.view.seat).flat_map(|rival| self.all_answers(rival));
        answers.flat_map(|answer| answer.ranks(self.view.rules)).collect()
    }

    pub(super) fn sheds_lone_first(&self, other: Play) -> Option<Reason> {
        let set = Case::new(self.view, Some(other)).whole_rank().filter(|set| set.count > 1)?;
        self.whole_rank().filter(|play| play.count == 1).map(|_| Reason::LoneFirst(set.rank, set.count))
    }

    pub(super) fn beats_passing(&self) -> Option<Reason> {
        let is_anothers = self.view.round.top.is_some_and(|top| top.owner != self.view.seat);
        match self.whole_rank().filter(|play| !self.is_strong(play.rank)) {
            Some(play) => Some(Reason::ShedsRatherThanPass(play)),
            None => (self.play.is_some() && is_anothers).then_some(Reason::Contests),
        }
    }
}
