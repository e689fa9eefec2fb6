//! Exact answers in an ending: whether a player takes the best place still free, however the others play.

use std::{cmp::Reverse, hash::Hash};

use rustc_hash::FxHashMap;

use super::View;
use crate::{
    cards::Pile,
    game::{Lock, MoveList, OpenRound, Play, Round, Seat},
    rules::RuleSet,
};

/// The search ran out of positions to visit, or met something that it cannot be exact about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unsolved;

/// A round, and what is known of its cards.
pub(crate) trait Position: Copy + Eq + Hash {
    fn round(&self) -> &Round;

    /// The cards from which a seat may play.
    fn cards(&self, seat: Seat) -> Pile;

    /// Whether those are its hand, and not just cards that could be in it.
    fn shows(&self, seat: Seat) -> bool;

    fn after(self, rules: &RuleSet, seat: Seat, play: Option<Play>) -> Self;
}

/// A round as one player sees it. A rival may turn out to hold any of the unseen cards, so a win here is one plan that
/// wins on every deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ending {
    round: Round,
    seat: Seat,
    hand: Pile,
    unseen: Pile,
}

impl Ending {
    pub(crate) fn of(view: &View<'_>) -> Result<Self, Unsolved> {
        let (mut round, read) = (view.round, view.rules.suited_ranks);
        let (seat, hand, unseen) = (view.seat, view.pile().with_suits_of(read), view.unseen_pile());
        round.recount(seat, hand.hand.len());
        let hidden: Option<u32> = (round.holding - seat).map(|rival| round.left(rival).map(u32::from)).sum();
        let is_clear = hidden.is_some_and(|hidden| hidden <= unseen.hand.len().into())
            && [hand, unseen].iter().all(|cards| cards.among(read).unsuited().is_empty())
            && !round.gap
            && round.opening_card.is_none();
        is_clear.then_some(Self { round, seat, hand, unseen }).ok_or(Unsolved)
    }
}

impl Position for Ending {
    fn round(&self) -> &Round {
        &self.round
    }

    fn cards(&self, seat: Seat) -> Pile {
        if seat == self.seat { self.hand } else { self.unseen }
    }

    fn shows(&self, seat: Seat) -> bool {
        seat == self.seat
    }

    fn after(mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) -> Self {
        self.round.apply(rules, seat, play);
        // These only explain the last move. Without them, more lines meet in one position.
        (self.round.closed, self.round.skipped) = (None, None);
        let cards = if seat == self.seat { &mut self.hand } else { &mut self.unseen };
        *cards = cards.saturating_sub(play.map_or(Pile::EMPTY, Play::pile));
        self
    }
}

impl Position for OpenRound {
    fn round(&self) -> &Round {
        &self.round
    }

    fn cards(&self, seat: Seat) -> Pile {
        self.pile(seat)
    }

    fn shows(&self, _: Seat) -> bool {
        true
    }

    fn after(mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) -> Self {
        self.apply(rules, seat, play);
        self
    }
}

/// Minimax for one seat against all the others together.
pub(crate) struct Solver<'a, P> {
    rules: &'a RuleSet,
    seat: Seat,
    /// The place at stake, counted from 0.
    place: usize,
    solved: FxHashMap<P, bool>,
    /// How many positions it may visit in all. A count and not a time, so that a seed repeats.
    budget: usize,
    choices: MoveList,
}

impl<'a, P: Position> Solver<'a, P> {
    /// For the best place that is free in `round`.
    pub(crate) fn new(rules: &'a RuleSet, round: &Round, seat: Seat, budget: usize) -> Self {
        Self { rules, seat, place: round.out.len(), solved: FxHashMap::default(), budget, choices: MoveList::default() }
    }

    pub(crate) fn visited(&self) -> usize {
        self.solved.len()
    }

    /// Whether the player has the place, once that is settled.
    pub(crate) fn outcome(&self, round: &Round) -> Option<bool> {
        match round.out.get(self.place) {
            Some(&taker) => Some(taker == self.seat),
            // Whoever is left holding cards still ranks above those who were demoted.
            None if round.is_over() => Some(round.holding.has(self.seat)),
            None => (!round.holding.has(self.seat)).then_some(false),
        }
    }

    pub(crate) fn wins_after(&mut self, position: P, play: Option<Play>) -> Result<bool, Unsolved> {
        self.wins(position.after(self.rules, position.round().turn.ok_or(Unsolved)?, play))
    }

    pub(crate) fn wins(&mut self, position: P) -> Result<bool, Unsolved> {
        if let Some(wins) = self.outcome(position.round()).or_else(|| self.solved.get(&position).copied()) {
            return Ok(wins);
        }
        self.budget = self.budget.checked_sub(1).ok_or(Unsolved)?;
        let is_own_turn = position.round().turn == Some(self.seat);
        let mut wins = !is_own_turn;
        for play in self.moves(&position)? {
            if self.wins_after(position, play)? == is_own_turn {
                wins = is_own_turn;
                break;
            }
        }
        self.solved.insert(position, wins);
        Ok(wins)
    }

    /// The moves of the player on turn. The largest and strongest come first, since they settle most endings.
    pub(crate) fn moves(&mut self, position: &P) -> Result<Vec<Option<Play>>, Unsolved> {
        let (rules, round) = (self.rules, position.round());
        let seat = round.turn.filter(|_| round.lock != Lock::Unsure).ok_or(Unsolved)?;
        // A play out of turn is a race, of which no rule gives the winner.
        let may_jump_in = |other| !round.plays_among(rules, other, position.cards(other)).is_empty();
        self.choices.refill(round, rules, seat, position.cards(seat));
        if self.choices.is_partial() || rules.has_completions() && (round.holding - seat).any(may_jump_in) {
            return Err(Unsolved);
        }
        let fits = |play: &Play| round.left(seat).is_none_or(|left| play.count <= left);
        let mut moves: Vec<_> = self.choices.plays().filter(fits).map(Some).collect();
        moves.sort_by_key(|play| play.map(|play| Reverse((play.count, round.strength(rules, play.rank)))));
        // Even under `must-play`, a hidden hand may be one that has nothing to play.
        if self.choices.may_pass() || round.top.is_some() && !position.shows(seat) {
            moves.push(None);
        }
        Ok(moves)
    }
}
