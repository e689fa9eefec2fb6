//! The legal moves of a hand.

mod runs;
mod sets;

use sets::{Group, SetBuilder};

use super::{Lock, Play, Round, Seat, speed::unlikely};
use crate::{
    cards::{Card, CardSet, Hand, Pile, Rank, RankSet, Suits},
    rules::{RuleSet, Runs},
};

/// A list of legal moves. It is made to be refilled, and then allocates nothing.
///
/// Sets are kept in groups: on a pair of 7s, `9 9` and `K K` are one group with the ranks {9, K}, and `J 2` and
/// `A 2`, which each need a wild, are another. Plays differ by their suits only where a rule reads them.
#[derive(Clone, Debug, Default)]
pub(crate) struct MoveList {
    /// Those past `filled` are spare.
    groups: Vec<Group>,
    filled: usize,
    /// How many plays the groups hold.
    grouped: u32,
    /// The plays that are in no group, such as runs.
    others: Vec<Play>,
    may_pass: bool,
    is_partial: bool,
}

impl MoveList {
    pub(crate) fn of(round: &Round, rules: &RuleSet, seat: Seat, hand: Pile) -> Self {
        let mut list = Self::default();
        list.refill(round, rules, seat, hand);
        list
    }

    /// The plays with which a hand could lead a trick.
    pub(crate) fn leads(rules: &RuleSet, hand: Pile) -> Self {
        Self::of(&Round::new([None; 2], Some(Seat::default())), rules, Seat::default(), hand)
    }

    /// Lists what `seat` may do. Out of turn, that is at most to complete four in a row.
    #[inline(always)]
    pub(crate) fn refill(&mut self, round: &Round, rules: &RuleSet, seat: Seat, hand: Pile) {
        let is_on_turn = round.turn == Some(seat) || unlikely(round.may_open(seat));
        let read = if rules.has_extras { hand.with_suits_of(rules.suited_ranks) } else { hand.hand.into() };
        let mut sets = SetBuilder::new(&mut self.groups, rules, read);
        if is_on_turn {
            sets.add_accepted(round, seat);
        } else if let Some((count, rank)) = round.completion(rules, seat) {
            sets.add(RankSet::only(rank), count, Suits::PLENTY);
        }
        (self.filled, self.grouped) = sets.finish();
        self.others.clear();
        (self.may_pass, self.is_partial) = (is_on_turn && round.top.is_some(), false);
        if !rules.has_extras {
            return;
        }
        if let Some((counts, lowest)) = round.accepted_runs(rules).filter(|_| is_on_turn) {
            self.is_partial = !runs::list(rules, read, counts, lowest, round.lock.allowed(), &mut self.others);
        }
        if let Some(card) = round.joker_beater(rules).filter(|&card| is_on_turn && hand.may_hold(card)) {
            self.others.push(Play { suited: CardSet::only(card), ..Play::natural(card.rank(), 1) });
        }
        if let Some(printed) = rules.powers().joins_as
            && hand.hand.count(Rank::GoldenAce) > 0
        {
            self.add_joined(round, rules, seat, read, printed);
        }
        if let Some(card) = round.opening_card {
            self.keep_those_with(card, hand);
        }
        self.may_pass &= !(round.must_play(rules) && self.has_a_sure_play(round, rules, hand));
    }

    /// Adds the plays in which master cards join others, by listing those of a hand with what is `printed` on them.
    #[cold]
    fn add_joined(&mut self, round: &Round, rules: &RuleSet, seat: Seat, hand: Pile, printed: Card) {
        let masters = hand.among(RankSet::only(Rank::GoldenAce));
        let (mut stand_ins, round) = (Pile::EMPTY, Round { opening_card: None, ..*round });
        for joined in 1..=masters.hand.len() {
            stand_ins = stand_ins.with(Pile::of(printed).with_suits_of(rules.suited_ranks));
            let list = Self::of(&round, rules, seat, hand.without(masters).with(stand_ins));
            self.is_partial |= list.is_partial;
            self.others.extend(list.plays().filter(|play| play.count > 1 && play.pile().contains(stand_ins)).map(
                |play| {
                    let Pile { hand, suited } = play.pile().without(stand_ins);
                    Play { cards: hand + Hand::of(Rank::GoldenAce, joined), suited, ..play }
                },
            ));
        }
    }

    /// Keeps the plays that hold a card of this hand, or could.
    #[cold]
    fn keep_those_with(&mut self, card: Card, hand: Pile) {
        self.others = self.plays().filter(|play| hand.may_hold(card) && play.pile().may_hold(card)).collect();
        (self.filled, self.grouped) = (0, 0);
    }

    /// Whether some play is legal whatever the suits that nobody wrote down.
    #[cold]
    fn has_a_sure_play(&self, round: &Round, rules: &RuleSet, hand: Pile) -> bool {
        self.plays().any(|play| {
            let follows = match round.lock {
                Lock::Open if !play.is_run() || rules.runs != Runs::Suited => true,
                Lock::Open | Lock::To(_) => !play.has_unnamed_suits(rules),
                Lock::Unsure => play.cards_with_a_suit(rules) == 0,
            };
            (follows || round.beats_joker(rules, play)) && hand.contains(play.pile())
        })
    }

    /// How many moves there are, a pass included.
    #[inline(always)]
    pub(crate) fn len(&self) -> u32 {
        self.grouped + self.others.len() as u32 + u32::from(self.may_pass)
    }

    pub(crate) fn may_pass(&self) -> bool {
        self.may_pass
    }

    /// Whether some run can be made in so many ways that only those with the fewest wilds are listed.
    pub(crate) fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// One of the moves, by its place in [`Self::moves`]. `None` is the pass.
    #[inline(always)]
    pub(crate) fn nth(&self, place: u32) -> Option<Play> {
        if place >= self.grouped {
            return self.others.get((place - self.grouped) as usize).copied();
        }
        let group = self.groups().iter().rfind(|group| group.start <= place)?;
        group.ranks.at(place - group.start).map(|rank| group.play(rank))
    }

    #[inline(always)]
    pub(crate) fn plays(&self) -> impl Iterator<Item = Play> {
        self.groups()
            .iter()
            .flat_map(|group| group.ranks.map(|rank| group.play(rank)))
            .chain(self.others.iter().copied())
    }

    /// Of each group of sets that differ only by their rank, the one that `pick` picks; then the plays in no group.
    #[inline(always)]
    pub(crate) fn picks(&self, pick: impl Fn(RankSet) -> Option<Rank>) -> impl Iterator<Item = Play> {
        let picked = self.groups().iter().filter_map(move |group| Some(group.play(pick(group.ranks)?)));
        picked.chain(self.others.iter().copied())
    }

    /// Every play, then the pass if it is allowed.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Option<Play>> {
        self.plays().map(Some).chain(self.may_pass.then_some(None))
    }

    #[inline(always)]
    fn groups(&self) -> &[Group] {
        &self.groups[..self.filled]
    }
}

impl Round {
    /// The plays that a seat could make if its cards are some of these, and no more than it has left.
    pub(crate) fn plays_among(&self, rules: &RuleSet, seat: Seat, cards: Pile) -> Vec<Play> {
        let fits = |play: &Play| self.left(seat).is_none_or(|left| play.count <= left);
        MoveList::of(self, rules, seat, cards).plays().filter(fits).collect()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    /// The leads of a player who holds every card.
    fn leads(options: &str) -> MoveList {
        let rules: RuleSet = serde_yaml::from_str(&format!("{{base: president, packs: 2, {options}}}")).unwrap();
        MoveList::leads(&rules, rules.all_cards)
    }

    #[test]
    fn every_set_of_two_packs_is_listed_once() {
        // Each of 13 ranks has 3^4 - 1 choices of suits, with 0 to 4 jokers; and the jokers go alone in 4 ways.
        let list = leads("jokers: 4, suit-lock: true");
        assert_eq!(list.len(), 13 * 80 * 5 + 4);
        assert!(list.plays().all_unique() && !list.is_partial());
    }

    #[test]
    fn a_run_that_can_be_made_in_too_many_ways_is_still_listed_with_no_wild() {
        let list = leads("jokers: 4, twos: wild, suit-lock: true, runs: any");
        let runs = list.plays().filter(|play| play.is_run() && play.wilds == 0);
        assert_eq!(runs.unique_by(|run| (run.rank, run.count)).count(), (1..=11).sum::<usize>());
        assert!(list.is_partial());
    }
}
