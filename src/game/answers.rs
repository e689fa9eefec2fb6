//! Which plays the trick accepts. The judge and the move list both read [`Round::accepted_sets`],
//! [`Round::accepted_runs`] and [`Round::joker_beater`].

use std::ops::RangeInclusive;

use super::{
    Play, Round, Seat, Shape, Top,
    speed::{rarely, unlikely},
};
use crate::{
    cards::{Card, Pile, Rank, RankSet, Suits},
    rules::{CutCount, Demand, Equal, RuleSet},
};

impl Round {
    /// Whether the trick as it stands accepts this play from this seat, were it on turn.
    pub(crate) fn takes(&self, rules: &RuleSet, seat: Seat, play: Play) -> bool {
        let fits = |allowed: Suits| allowed.contains(play.suits(rules));
        if play.is_run() {
            let accepted = self.accepted_runs(rules);
            return accepted.is_some_and(|(counts, lowest)| counts.contains(&play.count) && lowest.has(play.rank))
                && fits(self.lock.allowed());
        }
        let mut taken = self.beats_joker(rules, play);
        self.accepted_sets(rules, seat, play.count, |count, ranks, allowed| {
            taken |= count == play.count && ranks.has(play.rank) && fits(allowed);
        });
        taken
    }

    /// Calls `visit` with each number of cards that the trick accepts now, the ranks that it accepts in that number,
    /// and the suits that any lock allows. No set comes up twice, and those of any size stop at `most` cards.
    #[inline(always)]
    pub(crate) fn accepted_sets(
        &self,
        rules: &RuleSet,
        seat: Seat,
        most: u8,
        mut visit: impl FnMut(u8, RankSet, Suits),
    ) {
        let powers = self.powers(rules);
        let Some(top) = self.top else {
            let mut ranks = rules.ladder.all();
            for count in 1..most + 1 {
                visit(count, ranks, Suits::PLENTY);
                ranks = ranks - powers.beats_anything;
            }
            return;
        };
        let completion = self.completion(rules, seat);
        if !rarely(rules, top.shape == Shape::Run) {
            let (cutting, answers) = (self.cutting(rules, top), self.plain_answers(rules, top));
            let allowed = self.lock.allowed();
            // A completion ignores the lock, so it comes apart from the other sets of its size.
            let less_completion = |count, ranks: RankSet| match completion {
                Some((due, rank)) if due == count => ranks - RankSet::only(rank),
                _ => ranks,
            };
            visit(top.count, less_completion(top.count, answers | cutting), allowed);
            if rarely(rules, rules.cut_count != CutCount::Same || rules.more_cards) {
                let fewer = (*top.cut_counts(rules).start()..top.count).map(|count| (count, cutting));
                let more =
                    (top.count + 1..=most.min(self.most_cards(rules, top))).map(|count| (count, answers | cutting));
                for (count, ranks) in fewer.chain(more) {
                    visit(count, less_completion(count, ranks), allowed);
                }
            }
        }
        if !powers.beats_anything.is_empty() {
            let too_few = if top.count > 1 { powers.needs_a_single } else { RankSet::EMPTY };
            visit(1, powers.beats_anything - too_few, Suits::PLENTY);
        }
        if let Some((count, rank)) = completion {
            visit(count, RankSet::only(rank), Suits::PLENTY);
        }
    }

    /// The lengths of the runs that the trick accepts now, and their lowest ranks. They must fit its lock.
    #[inline(always)]
    pub(crate) fn accepted_runs(&self, rules: &RuleSet) -> Option<(RangeInclusive<u8>, RankSet)> {
        match self.top {
            _ if !rules.has_runs() => None,
            None => Some((Shape::SHORTEST_RUN..=u8::MAX, rules.ladder.plain())),
            Some(top) => (top.shape == Shape::Run).then(|| (top.count..=top.count, self.plain_answers(rules, top))),
        }
    }

    /// The card that beats the top play, if that is a joker on its own.
    #[inline(always)]
    pub(crate) fn joker_beater(&self, rules: &RuleSet) -> Option<Card> {
        let is_a_joker = self.top.is_some_and(|top| (top.rank, top.count) == (Rank::Joker, 1));
        if rarely(rules, is_a_joker) { rules.powers().beats_joker } else { None }
    }

    #[inline(always)]
    pub(super) fn beats_joker(&self, rules: &RuleSet, play: Play) -> bool {
        self.joker_beater(rules).is_some_and(|card| play.pile() == Pile::of(card))
    }

    /// The ranks that may follow the top play's, by their strength or by its demand.
    #[inline(always)]
    fn wanted(&self, rules: &RuleSet, top: Top) -> RankSet {
        let (above, same) = (self.above(rules, top.rank), RankSet::only(top.rank));
        match self.demand {
            None if unlikely(rules.equal == Equal::Forbidden) => above,
            None => above | same,
            Some(Demand::SameRank) => same,
            Some(Demand::RankAbove) => self.lowest(rules, above).into_iter().collect(),
            Some(Demand::LowerRank) => rules.ladder.all() - above - same,
        }
    }

    /// The ranks that answer the top play, given its shape, its number of cards and no special power.
    #[inline(always)]
    pub(crate) fn plain_answers(&self, rules: &RuleSet, top: Top) -> RankSet {
        let answers = self.wanted(rules, top);
        if rarely(rules, top.shape == Shape::Run) {
            let too_high = rules.ladder.rungs().iter().rev().take(usize::from(top.count) - 1).copied().collect();
            return (answers & rules.ladder.plain()) - too_high - top.overlaps(rules);
        }
        let powers = self.powers(rules);
        answers - powers.cuts - powers.beats_anything
    }

    /// The ranks that may cut the top set. A demand stops them, unless it asks for that very rank.
    #[inline(always)]
    fn cutting(&self, rules: &RuleSet, top: Top) -> RankSet {
        let cuts_through = unlikely(self.demand.is_some()) && rules.cut_through_demand;
        let not_weaker = self.above(rules, top.rank) | RankSet::only(top.rank);
        self.powers(rules).cuts & if cuts_through { not_weaker } else { self.wanted(rules, top) }
    }

    /// Whether a play of the top play's shape is of a rank that may go on it.
    pub(super) fn answers(&self, rules: &RuleSet, top: Top, play: Play) -> bool {
        let cutting = if play.is_run() { RankSet::EMPTY } else { self.cutting(rules, top) };
        (self.plain_answers(rules, top) | cutting).has(play.rank)
    }

    /// How many cards a play of this kind needs.
    pub(crate) fn counts_for(&self, rules: &RuleSet, top: Top, play: Play) -> RangeInclusive<u8> {
        if play.is_run() || top.shape == Shape::Run {
            return top.count..=top.count;
        }
        let fewest = if self.is_cut(rules, play) { *top.cut_counts(rules).start() } else { top.count };
        fewest..=self.most_cards(rules, top)
    }

    /// The largest set that may go on the top set.
    fn most_cards(&self, rules: &RuleSet, top: Top) -> u8 {
        if rules.more_cards && self.demand.is_none() { u8::MAX } else { top.count }
    }

    /// The count and the rank with which this seat may make four in a row, whoever is on turn.
    #[inline(always)]
    pub(crate) fn completion(&self, rules: &RuleSet, seat: Seat) -> Option<(u8, Rank)> {
        if !rarely(rules, rules.has_completions()) {
            return None;
        }
        let top = self.top.filter(|top| top.owner != seat && self.holding.has(seat))?;
        (1..4).contains(&top.streak).then(|| (4 - top.streak, top.rank))
    }

    pub(crate) fn completes(&self, rules: &RuleSet, seat: Seat, play: Play) -> bool {
        !play.is_run() && self.completion(rules, seat) == Some((play.count, play.rank))
    }
}

impl Top {
    /// How many cutting cards it takes to cut this play, `more-cards` aside.
    pub(crate) fn cut_counts(self, rules: &RuleSet) -> RangeInclusive<u8> {
        let fewest = match rules.cut_count {
            CutCount::Same => self.count,
            CutCount::OneLess => self.count.saturating_sub(1).max(1),
            CutCount::One => 1,
        };
        fewest..=self.count
    }

    /// The lowest ranks of the runs that may not answer this one, because they share a rank with it.
    pub(crate) fn overlaps(self, rules: &RuleSet) -> RankSet {
        let (place, count) = (rules.ladder.strength(self.rank) as usize, usize::from(self.count));
        let near = || rules.ladder.rungs().iter().take(place + count).skip((place + 1).saturating_sub(count));
        if rules.runs_overlap { RankSet::EMPTY } else { near().copied().collect() }
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        game::Referee,
        rules::{Change, RuleId, RuleSet},
    };

    #[test]
    fn a_cut_may_not_equal_the_top_play_where_that_is_forbidden() {
        let changes = ["packs=2", "revolution=true", "equal=forbidden"].map(|change| Change::read(change).unwrap());
        let rules = RuleSet::default().changed(&changes).unwrap();
        // The first four make the revolution that gives 3s the power to cut.
        let (mut referee, threes) = (Referee::new(rules, 4).unwrap(), rules.read_move("3 3 3 3").unwrap());
        referee.play(0, &threes).unwrap();
        assert_eq!(referee.play(1, &threes).unwrap().rule(), RuleId::EqualForbidden);
    }

    #[test]
    fn a_cutting_two_meets_a_demand_for_a_two() {
        let rules = RuleSet::default().with("ranks", "3 4 5 6 8 9 10 J Q K A 7").unwrap();
        let rules = rules.with("seven-forces-eight", "true").unwrap();
        let mut referee = Referee::new(rules, 4).unwrap();
        referee.play(0, &rules.read_move("7").unwrap()).unwrap();
        assert_eq!(referee.play(1, &rules.read_move("2").unwrap()).unwrap().rule(), RuleId::Cut);
    }
}
