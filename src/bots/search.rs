//! Comparing choices: by proof where the ending can be solved, and else by playouts on deals that fit a view.

use super::{
    Choice, Ending, Solver, View,
    belief::Belief,
    network::Network,
    playout::{Agent, Visibility},
    sensible_moves,
};
use crate::game::{MoveList, Play, Rng};

/// What finishing first is worth, in places, beyond being one place above second.
const FIRST_BONUS: f64 = 2.0;

/// The effort behind a hint.
pub(crate) const ADVICE_PLAYOUTS: usize = 4_800;
/// The expert searches only this many moves, those that the policy scores highest.
const MOST_MOVES: usize = 5;
/// A standard error needs two samples.
const FEWEST_WORLDS: usize = 2;
/// Advice shares its playouts among this many stages. After each, it drops the choices that trail by so many standard
/// errors.
const STAGES: usize = 6;
const OUT_OF_THE_RACE: f64 = 2.5;
/// A hand of more ranks is hardly ever a sure win, and takes long to solve.
const ENDING_RANKS: u32 = 6;
/// The solver visits about this many positions in the time of one playout.
const POSITIONS_A_PLAYOUT: usize = 4;

/// A choice, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Evaluation {
    pub(crate) choice: Choice,
    /// Whether it makes sure of the best place still free, where that was solved.
    pub(crate) is_sure: Option<bool>,
    /// The mean finishing place, 1 being first.
    pub(crate) place: f64,
    /// The share of playouts finished first.
    pub(crate) first: f64,
    /// How far it falls short of the best choice, in places, with a bonus for the first.
    pub(crate) gap: f64,
    /// The standard error of `gap`.
    pub(crate) error: f64,
}

/// Some choices, best first. The `playouts` go to those that stay in the race.
pub(crate) fn evaluate(view: &View<'_>, choices: &[Choice], playouts: usize, rng: &mut Rng) -> Vec<Evaluation> {
    let (mut search, mut dropped) = (Search::new(view, choices, rng), Vec::new());
    search.solve(playouts);
    for _ in 0..STAGES {
        search.add_playouts(playouts / STAGES, rng);
        let trails = |one: &Evaluation| one.gap > OUT_OF_THE_RACE * one.error;
        let racing = search.evaluations().iter().rposition(|one| !trails(one)).map_or(0, |last| last + 1);
        dropped.splice(..0, search.candidates.split_off(racing));
        if racing < 2 {
            break;
        }
    }
    search.candidates.append(&mut dropped);
    let mut evaluations = search.evaluations();
    // The winner of the race stays first, even if another did better on the few deals that it met.
    evaluations.iter_mut().for_each(|one| one.gap = one.gap.max(0.0));
    evaluations.sort_by(|one, other| one.gap.total_cmp(&other.gap));
    evaluations
}

/// The move that a hint would give.
pub(super) fn advised(view: &View<'_>, rng: &mut Rng) -> Option<Play> {
    match sensible_moves(view)[..] {
        [only] => only.play(),
        ref moves => evaluate(view, moves, ADVICE_PLAYOUTS, rng).first()?.choice.play(),
    }
}

/// The expert's move: a sure one, or else by successive halving, where each stage of playouts drops the worse half.
pub(super) fn best(view: &View<'_>, playouts: usize, rng: &mut Rng) -> Option<Play> {
    let mut moves = sensible_moves(view);
    if moves.len() < 2 {
        return moves.first().and_then(|only| only.play());
    }
    if let Some(sure) = sure_move(view, &moves, playouts) {
        return sure.play();
    }
    moves.truncate(MOST_MOVES);
    let (stages, mut search) = (moves.len().next_power_of_two().ilog2() as usize, Search::new(view, &moves, rng));
    search.agent.visibility = Visibility::AllHands;
    for _ in 0..stages {
        search.add_playouts(playouts / stages, rng);
        search.candidates.truncate(search.candidates.len().div_ceil(2));
    }
    search.candidates.first().and_then(|best| best.choice.play())
}

/// The first of some moves that is proved to take the best place still free, in the time of so many `playouts`.
pub(crate) fn sure_move(view: &View<'_>, moves: &[Choice], playouts: usize) -> Option<Choice> {
    let mut is_sure = prover(view, playouts);
    moves.iter().copied().find(|&choice| is_sure(choice) == Some(true))
}

fn prover<'a>(view: &View<'a>, playouts: usize) -> impl FnMut(Choice) -> Option<bool> + use<'a> {
    let is_an_ending = view.hand.ranks().size() <= ENDING_RANKS && view.round.turn == Some(view.seat);
    let ending = Ending::of(view).ok().filter(|_| is_an_ending);
    let mut solver = Solver::new(view.rules, &view.round, view.seat, POSITIONS_A_PLAYOUT * playouts);
    move |choice| match choice {
        Choice::Gift(_) => None,
        Choice::Play(_) | Choice::Pass => solver.wins_after(ending?, choice.play()).ok(),
    }
}

/// Choices that meet the same deals. For gifts, the view is that of the first lead after any one of them.
pub(crate) struct Search<'a> {
    view: &'a View<'a>,
    agent: Agent<'a>,
    belief: Belief<'a>,
    /// The best first.
    candidates: Vec<Candidate>,
}

impl<'a> Search<'a> {
    pub(crate) fn new(view: &'a View<'a>, choices: &[Choice], rng: &mut Rng) -> Self {
        let (network, visibility) = (Network::of(view.rules), Visibility::OwnHand);
        let agent = Agent { rules: view.rules, seat: view.seat, network, visibility };
        let mut search = Self { view, agent, belief: Belief::new(view, rng), candidates: Vec::new() };
        search.restart(choices);
        search
    }

    /// Forgets the playouts so far, and goes on with these choices.
    pub(crate) fn restart(&mut self, choices: &[Choice]) {
        let proof = |choice| self.candidates.iter().find(|old| old.choice == choice).and_then(|old| old.is_sure);
        let fresh = |&choice: &Choice| Candidate { choice, is_sure: proof(choice), places: Vec::new() };
        self.candidates = choices.iter().map(fresh).collect();
    }

    /// Proves what it can, in the time of so many `playouts`.
    pub(crate) fn solve(&mut self, playouts: usize) {
        let mut is_sure = prover(self.view, playouts);
        self.candidates.iter_mut().for_each(|candidate| candidate.is_sure = is_sure(candidate.choice));
    }

    /// Shares some playouts equally, on new deals.
    pub(crate) fn add_playouts(&mut self, playouts: usize, rng: &mut Rng) {
        let (view, mut moves) = (self.view, MoveList::default());
        for _ in 0..(playouts / self.candidates.len().max(1)).max(FEWEST_WORLDS) {
            let (world, world_rng) = (self.belief.next(rng), rng.fork());
            for Candidate { choice, is_sure, places } in &mut self.candidates {
                let rng = &mut world_rng.clone();
                places.push(match *choice {
                    _ if *is_sure == Some(true) => view.round.out.len() as u8,
                    Choice::Gift(gift) => world.with_gift(view, gift).play_on(self.agent, &mut moves, rng),
                    choice => world.play_out(self.agent, choice.play(), &mut moves, rng),
                });
            }
        }
        let merit = |candidate: &Candidate| (mean(candidate.values()), candidate.is_sure == Some(true));
        self.candidates
            .sort_by(|one, other| merit(other).partial_cmp(&merit(one)).unwrap_or(std::cmp::Ordering::Equal));
    }

    /// The best first.
    pub(crate) fn evaluations(&self) -> Vec<Evaluation> {
        self.candidates.iter().map(|candidate| candidate.against(&self.candidates[0])).collect()
    }
}

struct Candidate {
    choice: Choice,
    is_sure: Option<bool>,
    /// One for each deal, counted from 0.
    places: Vec<u8>,
}

impl Candidate {
    fn values(&self) -> impl ExactSizeIterator<Item = f64> {
        self.places.iter().map(|&place| value(place))
    }

    fn against(&self, best: &Self) -> Evaluation {
        let gaps = || best.values().zip(self.values()).map(|(best, own)| best - own);
        // A choice that was dropped met only the first deals, whose luck is taken out by comparing on those.
        let average = |measure: fn(u8) -> f64| {
            let over = |places: &[u8]| mean(places.iter().map(|&place| measure(place)));
            over(&self.places) - over(&best.places[..self.places.len()]) + over(&best.places)
        };
        let gap = mean(gaps());
        Evaluation {
            choice: self.choice,
            is_sure: self.is_sure,
            place: average(|place| f64::from(place + 1)).max(1.0),
            first: average(|place| f64::from(place == 0)).clamp(0.0, 1.0),
            gap,
            error: (mean(gaps().map(|one| (one - gap).powi(2))) / (self.places.len() as f64 - 1.0)).sqrt(),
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
