//! Sampling deals in proportion to how well they explain the rivals' plays and passes.
//!
//! This is a Markov chain over the unseen cards and each rival's [`Style`]. Two cards change places, or a rival
//! changes style, by the Metropolis rule, so that each world comes up as often as it would have led to the moves that
//! were seen. People who play together play alike, so a rival's style is often proposed as a copy of another's.

use super::{View, network::Network, playout::World, sampling::SampledDeal, style::Style, view::TurnView};
use crate::{
    cards::{Hand, Pile},
    game::{Debt, MoveList, Owed, Play, Rng, Round, Seat, SeatSet},
    rules::MOST_PLAYERS,
};

/// Worlds thrown away while the chain forgets where it started.
const BURN_IN: usize = 40;
/// A chain tends to stay with one explanation of the moves, so a fresh one is started after this many worlds.
const CHAIN_LENGTH: usize = 40;
/// Swaps tried between two worlds.
const SWAPS: usize = 10;
/// Changes of style tried between two worlds.
const RESTYLES: usize = 2;
/// How much less likely a deal is when a gift between two others does not look like the giver's best.
const UNLIKELY_GIFT: f64 = 0.05;

/// A move by a rival, and what everyone could see before it.
struct Observation {
    round: Round,
    unplayed: Hand,
    made: Option<Play>,
    /// The cards of this move and of the rival's later ones.
    spent: Pile,
}

pub(super) struct Belief<'a> {
    view: &'a View<'a>,
    sample: SampledDeal,
    unplayed: Hand,
    observations: [Vec<Observation>; MOST_PLAYERS],
    played: [Hand; MOST_PLAYERS],
    /// The gifts of best cards that this player had no part in.
    tributes: Vec<Debt>,
    styles: [Style; MOST_PLAYERS],
    /// The chance of each seat's moves, given its present hand and style.
    likelihoods: [f64; MOST_PLAYERS],
    choices: MoveList,
    /// How many worlds this chain has given.
    drawn: usize,
}

impl<'a> Belief<'a> {
    pub(super) fn new(view: &'a View<'a>, rng: &mut Rng) -> Self {
        let mut tributes = view.past.standing.debts(view.rules);
        tributes.retain(|debt| debt.owed == Owed::Best && ![debt.from, debt.to].contains(&view.seat));
        let mut belief = Self {
            view,
            sample: SampledDeal::new(view, rng),
            unplayed: view.unseen() + view.hand,
            observations: observations(view),
            played: std::array::from_fn(|seat| view.played_by(Seat::new(seat)).hand),
            tributes,
            styles: [Style::Erratic; MOST_PLAYERS],
            likelihoods: [1.0; MOST_PLAYERS],
            choices: MoveList::default(),
            drawn: 0,
        };
        belief
            .rivals()
            .for_each(|seat| belief.likelihoods[seat.index()] = belief.likelihood(seat, Style::Erratic, 0.0));
        for _ in 0..BURN_IN {
            belief.step(rng);
        }
        belief
    }

    pub(super) fn next(&mut self, rng: &mut Rng) -> World {
        if self.drawn == CHAIN_LENGTH {
            *self = Self::new(self.view, rng);
        }
        self.drawn += 1;
        self.step(rng);
        World { open: self.sample.open, unplayed: self.unplayed, styles: self.styles }
    }

    fn step(&mut self, rng: &mut Rng) {
        for _ in 0..SWAPS {
            self.try_swap(rng);
        }
        for _ in 0..RESTYLES {
            self.try_style(rng);
        }
    }

    /// Those who are out count too: their whole hands are known, so they say most about the table's style.
    fn rivals(&self) -> SeatSet {
        self.view.round.seats() - self.view.seat
    }

    fn try_swap(&mut self, rng: &mut Rng) {
        let Some(swap) = self.sample.propose(rng) else { return };
        let holders = self.sample.holders(swap);
        let before: f64 = holders.map(|seat| self.likelihoods[seat.index()]).product();
        let threshold = rng.fraction() * before * self.gifts_likelihood();
        self.sample.swap(swap);
        let (mut likelihoods, mut after) = (self.likelihoods, self.gifts_likelihood());
        for seat in holders {
            likelihoods[seat.index()] = self.likelihood(seat, self.styles[seat.index()], threshold / after);
            after *= likelihoods[seat.index()];
        }
        if after > threshold { self.likelihoods = likelihoods } else { self.sample.swap(swap) }
    }

    /// Proposes a style for one rival, or a change of habit for all those who share a style.
    fn try_style(&mut self, rng: &mut Rng) {
        let rivals = self.rivals();
        let [Some(seat), Some(model)] = [(); 2].map(|()| { rivals }.nth(rng.below(rivals.count()))) else { return };
        let own = self.styles[seat.index()];
        let alike = rivals.filter(|other| self.styles[other.index()] == own).collect();
        let (seats, style) = match (rng.pick([false, true]), own) {
            (true, Style::Habitual(habits)) => (alike, Style::Habitual(habits.mutated(rng))),
            (true, _) => return,
            _ if model == seat => (SeatSet::only(seat), Style::random(rng)),
            _ => (SeatSet::only(seat), self.styles[model.index()]),
        };
        if style == own {
            return;
        }
        let threshold = rng.fraction() * seats.map(|seat| self.likelihoods[seat.index()]).product::<f64>();
        let (mut styles, mut likelihoods, mut after) = (self.styles, self.likelihoods, 1.0);
        for seat in seats {
            (styles[seat.index()], likelihoods[seat.index()]) =
                (style, self.likelihood(seat, style, threshold / after));
            after *= likelihoods[seat.index()];
        }
        if after > threshold {
            (self.styles, self.likelihoods) = (styles, likelihoods);
        }
    }

    /// The chance that a seat with this style made its moves, or any lesser figure once it is below `threshold`.
    fn likelihood(&mut self, seat: Seat, style: Style, threshold: f64) -> f64 {
        let (rules, network, mut likelihood) = (self.view.rules, Network::of(self.view.rules), 1.0);
        for Observation { round, unplayed, made, spent } in &self.observations[seat.index()] {
            if likelihood < threshold {
                return 0.0;
            }
            let pile @ Pile { hand, suited } = self.sample.open.pile(seat).with(*spent);
            self.choices.refill(round, rules, seat, pile);
            let unseen = unplayed.saturating_sub(hand);
            let turn = TurnView { rules, round, seat, hand, suited, unseen, choices: &self.choices };
            likelihood *= style.likelihood(network, &turn, *made);
        }
        likelihood
    }

    /// Whoever got someone's best cards has had that many cards that the giver cannot top.
    fn gifts_likelihood(&self) -> f64 {
        let ladder = &self.view.rules.ladder;
        let had = |seat: Seat| self.sample.open.hand(seat) + self.played[seat.index()];
        let is_unlikely = |debt: &&Debt| {
            let top = ladder.highest(had(debt.from).ranks());
            top.is_some_and(|top| had(debt.to).among(ladder.all() - ladder.below(top)).len() < debt.count)
        };
        self.tributes.iter().filter(is_unlikely).map(|_| UNLIKELY_GIFT).product()
    }
}

/// Each rival's moves in turn. A history that does not lead to the present round tells nothing.
fn observations(view: &View<'_>) -> [Vec<Observation>; MOST_PLAYERS] {
    let mut observations: [Vec<_>; MOST_PLAYERS] = Default::default();
    let (mut round, mut unplayed) = (view.past.start, view.rules.all_cards.hand);
    let mut spent: [_; MOST_PLAYERS] = std::array::from_fn(|seat| view.played_by(Seat::new(seat)));
    for &(seat, made) in view.past.moves {
        let cards = made.map_or(Pile::EMPTY, Play::pile);
        if !round.waits(seat) {
            observations[seat.index()].push(Observation { round, unplayed, made, spent: spent[seat.index()] });
        } else if made.is_none() {
            continue;
        }
        round.apply(view.rules, seat, made);
        unplayed = unplayed.saturating_sub(cards.hand);
        spent[seat.index()] = spent[seat.index()].saturating_sub(cards);
    }
    let leads_here = !view.round.gap && (round.top, round.holding) == (view.round.top, view.round.holding);
    if leads_here { observations } else { Default::default() }
}
