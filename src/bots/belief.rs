//! Sampling deals in proportion to how well they explain the rivals' plays and passes.
//!
//! This is a Markov chain over the unseen cards and each rival's [`Style`]. Two cards change places
//! by the Metropolis rule, and a style is drawn afresh given its hand, so that each world comes up as
//! often as it would have led to the moves that were seen.

use super::{View, network::Network, playout::World, sampling::SampledDeal, style::Style, view::TurnView};
use crate::{
    cards::{Hand, Pile},
    game::{Debt, MoveList, Owed, Play, Rng, Round, Seat},
    rules::MOST_PLAYERS,
};

/// Worlds thrown away while the chain forgets where it started.
const BURN_IN: usize = 40;
/// Swaps tried between two worlds.
const SWAPS: usize = 10;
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
            styles: [Style::Policy; MOST_PLAYERS],
            likelihoods: [1.0; MOST_PLAYERS],
            choices: MoveList::default(),
        };
        belief.rivals().for_each(|seat| belief.draw_style(seat, rng));
        for _ in 0..BURN_IN {
            belief.next(rng);
        }
        belief
    }

    pub(super) fn next(&mut self, rng: &mut Rng) -> World {
        for _ in 0..SWAPS {
            self.try_swap(rng);
        }
        if let Some(seat) = self.rivals().nth(rng.below(self.rivals().count())) {
            self.draw_style(seat, rng);
        }
        World { open: self.sample.open, unplayed: self.unplayed, styles: self.styles }
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> + use<> {
        self.view.round.holding - self.view.seat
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

    fn draw_style(&mut self, seat: Seat, rng: &mut Rng) {
        let mut total = 0.0;
        for style in Style::ALL {
            // Reservoir sampling: each style replaces the one drawn so far, with its share of the weight so far.
            let draw = rng.fraction();
            let likelihood = self.likelihood(seat, style, 0.0);
            total += style.prior() * likelihood;
            if style.prior() * likelihood >= draw * total {
                (self.styles[seat.index()], self.likelihoods[seat.index()]) = (style, likelihood);
            }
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
