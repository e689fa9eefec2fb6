//! Deals that make sense of what the others played and passed.
//!
//! This is a Markov chain over the unseen cards and each rival's [`Habit`]. Two cards change places
//! by Metropolis's rule, and a habit is drawn afresh given its hand, so that each world comes up as
//! often as it would have led to the moves that were seen.

use super::{View, habit::Habit, playout::World, unseen::Guess, view::Glance};
use crate::{
    cards::Hand,
    game::{Chance, Choices, Debt, Owed, Play, Round, Seat},
    rules::MOST_PLAYERS,
};

/// Worlds thrown away while the chain forgets where it started.
const WARM_UP: usize = 40;
/// Swaps tried between two worlds.
const SWAPS: usize = 10;
/// How much less likely a deal is when a gift between two others does not look like the giver's best.
const ODD_GIFT: f64 = 0.05;

/// A move by a rival, and what everyone could see before it.
struct Sighting {
    round: Round,
    unplayed: Hand,
    made: Option<Play>,
    /// The cards of this move and of the rival's later ones.
    spent: Hand,
}

pub(super) struct Belief<'a> {
    view: &'a View<'a>,
    guess: Guess,
    unplayed: Hand,
    sightings: [Vec<Sighting>; MOST_PLAYERS],
    played: [Hand; MOST_PLAYERS],
    /// The gifts of best cards that the viewer had no part in.
    tributes: Vec<Debt>,
    habits: [Habit; MOST_PLAYERS],
    /// The chance of each seat's moves, given its present hand and habit.
    fits: [f64; MOST_PLAYERS],
    choices: Choices,
}

impl<'a> Belief<'a> {
    pub(super) fn new(view: &'a View<'a>, chance: &mut Chance) -> Self {
        let mut tributes = view.past.standing.debts(view.rules);
        tributes.retain(|debt| debt.owed == Owed::Best && ![debt.from, debt.to].contains(&view.seat));
        let mut belief = Self {
            view,
            guess: Guess::new(view, chance),
            unplayed: view.unseen() + view.hand,
            sightings: sightings(view),
            played: std::array::from_fn(|seat| view.played_by(Seat::new(seat))),
            tributes,
            habits: [Habit::Planning; MOST_PLAYERS],
            fits: [1.0; MOST_PLAYERS],
            choices: Choices::default(),
        };
        belief.rivals().for_each(|seat| belief.draw_habit(seat, chance));
        for _ in 0..WARM_UP {
            belief.next(chance);
        }
        belief
    }

    pub(super) fn next(&mut self, chance: &mut Chance) -> World {
        for _ in 0..SWAPS {
            self.try_swap(chance);
        }
        if let Some(seat) = self.rivals().nth(chance.below(self.rivals().count())) {
            self.draw_habit(seat, chance);
        }
        World { dealt: self.guess.dealt, unplayed: self.unplayed, habits: self.habits }
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        self.view.round.holding - self.view.seat
    }

    fn try_swap(&mut self, chance: &mut Chance) {
        let Some(swap) = self.guess.propose(chance) else { return };
        let holders = self.guess.holders(swap);
        let before: f64 = holders.map(|seat| self.fits[seat.index()]).product();
        let bar = chance.fraction() * before * self.gifts_fit();
        self.guess.swap(swap);
        let (mut fits, mut after) = (self.fits, self.gifts_fit());
        for seat in holders {
            fits[seat.index()] = self.fit(seat, self.habits[seat.index()], bar / after);
            after *= fits[seat.index()];
        }
        if after > bar { self.fits = fits } else { self.guess.swap(swap) }
    }

    fn draw_habit(&mut self, seat: Seat, chance: &mut Chance) {
        let mut total = 0.0;
        for habit in Habit::ALL {
            // It replaces the habit drawn so far with its share of the weight so far.
            let luck = chance.fraction();
            let fit = self.fit(seat, habit, 0.0);
            total += habit.prior() * fit;
            if habit.prior() * fit >= luck * total {
                (self.habits[seat.index()], self.fits[seat.index()]) = (habit, fit);
            }
        }
    }

    /// The chance that a seat with this habit made its moves, or any lesser figure once it is below `bar`.
    fn fit(&mut self, seat: Seat, habit: Habit, bar: f64) -> f64 {
        let (rules, mut fit) = (self.view.rules, 1.0);
        for Sighting { round, unplayed, made, spent } in &self.sightings[seat.index()] {
            if fit < bar {
                return 0.0;
            }
            let hand = self.guess.dealt.hand(seat) + *spent;
            self.choices.refill(round, rules, seat, hand);
            let unseen = unplayed.saturating_sub(hand);
            fit *= habit.likelihood(&Glance { rules, round, seat, hand, unseen, choices: &self.choices }, *made);
        }
        fit
    }

    /// Whoever got someone's best cards has had that many cards that the giver cannot top.
    fn gifts_fit(&self) -> f64 {
        let ladder = &self.view.rules.ladder;
        let had = |seat: Seat| self.guess.dealt.hand(seat) + self.played[seat.index()];
        let is_odd = |debt: &&Debt| {
            let top = ladder.highest(had(debt.from).ranks());
            top.is_some_and(|top| had(debt.to).among(ladder.all() - ladder.below(top)).len() < debt.count)
        };
        self.tributes.iter().filter(is_odd).map(|_| ODD_GIFT).product()
    }
}

/// Each rival's moves in turn. A history that does not lead to the present round tells nothing.
fn sightings(view: &View<'_>) -> [Vec<Sighting>; MOST_PLAYERS] {
    let mut sightings: [Vec<_>; MOST_PLAYERS] = Default::default();
    let (mut round, mut unplayed) = (view.past.start, view.rules.deck.hand());
    let mut spent: [_; MOST_PLAYERS] = std::array::from_fn(|seat| view.played_by(Seat::new(seat)));
    for &(seat, made) in view.past.moves {
        let cards = made.map_or(Hand::EMPTY, |play| play.cards);
        if !round.waits(seat) {
            sightings[seat.index()].push(Sighting { round, unplayed, made, spent: spent[seat.index()] });
        } else if made.is_none() {
            continue;
        }
        round.apply(view.rules, seat, made);
        unplayed = unplayed.saturating_sub(cards);
        spent[seat.index()] = spent[seat.index()].saturating_sub(cards);
    }
    let leads_here = !view.round.gap && (round.top, round.holding) == (view.round.top, view.round.holding);
    if leads_here { sightings } else { Default::default() }
}
