//! Comparing moves by playing the round out on deals that fit a view.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    View,
    belief::Belief,
    network::Network,
    playout::{Agent, Visibility},
    policy,
};
use crate::game::{MoveList, Play, Rng};

/// What finishing first is worth, in places, beyond being one place above second.
const FIRST_BONUS: f64 = 2.0;

/// The expert searches only this many moves, those that the policy scores highest.
const MOST_MOVES: usize = 5;
/// Advice compares this many at most. Only runs, suits or two packs give more.
pub(crate) const MOST_EVALUATED: usize = 64;
/// A standard error needs two samples.
const FEWEST_WORLDS: usize = 2;

/// A move, and what came of it in playouts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Evaluation {
    /// `None` is the pass.
    pub(crate) play: Option<Play>,
    /// The mean finishing place, 1 being first.
    pub(crate) place: f64,
    /// The share of playouts finished first.
    pub(crate) first: f64,
    /// How far it falls short of the best move, in places, with a bonus for the first.
    pub(crate) gap: f64,
    /// The standard error of `gap`.
    pub(crate) error: f64,
}

/// Every sensible move, and `also` these if the hand holds their cards, best first. They share `playouts` equally, and
/// meet the same deals.
pub(crate) fn evaluate(view: &View<'_>, also: &[Option<Play>], playouts: usize, rng: &mut Rng) -> Vec<Evaluation> {
    let mut moves = sensible_moves(view);
    for &play in also {
        let is_possible = play.map_or(view.round.top.is_some(), |play| view.hand.contains(play.cards));
        if is_possible && !moves.contains(&play) {
            moves.push(play);
        }
    }
    if moves.is_empty() {
        return Vec::new();
    }
    let mut search = Search::new(view, moves, Visibility::OwnHand, rng);
    search.add_playouts(playouts, rng);
    search.candidates.iter().map(|candidate| candidate.against(&search.candidates[0])).collect()
}

/// The expert's move, by successive halving: each stage of playouts drops the worse half of the moves.
pub(super) fn best(view: &View<'_>, playouts: usize, rng: &mut Rng) -> Option<Play> {
    let mut moves = sensible_moves(view);
    moves.truncate(MOST_MOVES);
    if moves.len() < 2 {
        return moves.first().copied().flatten();
    }
    let stages = moves.len().next_power_of_two().ilog2() as usize;
    let mut search = Search::new(view, moves, Visibility::AllHands, rng);
    for _ in 0..stages {
        search.add_playouts(playouts / stages, rng);
        search.candidates.truncate(search.candidates.len().div_ceil(2));
    }
    search.candidates.first().and_then(|best| best.play)
}

/// The legal moves, less those that spend a wild in place of a card in hand, in the order of the policy's scores.
fn sensible_moves(view: &View<'_>) -> Vec<Option<Play>> {
    let choices = view.choices();
    let turn = view.turn_view(&choices);
    let same = |play: Play| (play.shape, play.rank, play.count);
    let fewest_wilds = choices.plays().into_grouping_map_by(|&play| same(play)).min_by_key(|_, play| play.wilds);
    let is_wasteful = |play: Play| {
        turn.splits(play) && play.wilds > fewest_wilds[&same(play)].wilds && !view.round.demotes(view.rules, play)
    };
    // Wilds do better as themselves, where the trick takes them, unless they would match the top play.
    let is_needless = |play: Play| {
        let matches = view.round.top.is_some_and(|top| top.rank == play.rank);
        let is_taken = |rank| view.round.takes(view.rules, view.seat, Play::natural(rank, play.count));
        play.is_declared() && !matches && play.cards.ranks().front().is_some_and(is_taken)
    };
    let mut moves: Vec<_> =
        choices.moves().filter(|play| !play.is_some_and(|play| is_wasteful(play) || is_needless(play))).collect();
    if view.round.waits(view.seat) && !moves.is_empty() {
        moves.push(None);
    }
    let scorer = policy::scorer(Network::of(view.rules), &turn, None);
    let score = |play: &Option<Play>| play.map_or(0.0, &scorer);
    let mut scored: Vec<_> = moves.into_iter().map(|play| (score(&play), play)).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    // The same cards in other suits come after every play that differs by more.
    let mut seen = HashSet::new();
    scored.sort_by_cached_key(|(_, play)| !seen.insert(play.map(|play| (play.cards, same(play)))));
    scored.into_iter().map(|(_, play)| play).take(MOST_EVALUATED).collect()
}

struct Search<'a> {
    agent: Agent<'a>,
    belief: Belief<'a>,
    candidates: Vec<Candidate>,
}

impl<'a> Search<'a> {
    fn new(view: &'a View<'a>, moves: Vec<Option<Play>>, visibility: Visibility, rng: &mut Rng) -> Self {
        let candidates = moves.into_iter().map(|play| Candidate { play, places: Vec::new() }).collect();
        let agent = Agent { rules: view.rules, seat: view.seat, network: Network::of(view.rules), visibility };
        Self { agent, belief: Belief::new(view, rng), candidates }
    }

    /// Tries every move in the same worlds, and puts the best first.
    fn add_playouts(&mut self, playouts: usize, rng: &mut Rng) {
        let mut choices = MoveList::default();
        for _ in 0..(playouts / self.candidates.len()).max(FEWEST_WORLDS) {
            let (world, world_rng) = (self.belief.next(rng), rng.fork());
            for candidate in &mut self.candidates {
                candidate.places.push(world.play_out(self.agent, candidate.play, &mut choices, &mut world_rng.clone()));
            }
        }
        self.candidates.sort_by(|one, other| mean(other.values()).total_cmp(&mean(one.values())));
    }
}

struct Candidate {
    play: Option<Play>,
    /// One for each deal, counted from 0.
    places: Vec<u8>,
}

impl Candidate {
    fn values(&self) -> impl ExactSizeIterator<Item = f64> {
        self.places.iter().map(|&place| value(place))
    }

    fn against(&self, best: &Self) -> Evaluation {
        let gaps = || best.values().zip(self.values()).map(|(best, own)| best - own);
        let gap = mean(gaps());
        Evaluation {
            play: self.play,
            place: mean(self.places.iter().map(|&place| f64::from(place + 1))),
            first: mean(self.places.iter().map(|&place| f64::from(place == 0))),
            gap,
            error: (mean(gaps().map(|one| (one - gap).powi(2))) / (self.places.len() - 1) as f64).sqrt(),
        }
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

/// What a finishing place is worth, counted from 0.
pub(super) fn value(place: u8) -> f64 {
    if place == 0 { FIRST_BONUS } else { -f64::from(place) }
}
