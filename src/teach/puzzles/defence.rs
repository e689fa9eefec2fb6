//! The best defence of a lost ending: the one that leaves the learner the most chances to go wrong.

use rustc_hash::FxHashMap;

use super::proof::PLAY_BUDGET;
use crate::{
    bots::{Ending, Position, Solver, Unsolved},
    cards::Move,
    game::{MoveList, OpenRound, Play},
    rules::RuleSet,
    teach::{Exercise, LEARNER},
};

/// How hard a line is for the learner. Of two with as many traps, the one with more plays is less like giving up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Resistance {
    /// The turns at which some play throws the win away, going out aside.
    traps: u8,
    plays: u8,
}

pub(super) struct Defence<'a> {
    rules: &'a RuleSet,
    solver: Solver<'a, Ending>,
    known: FxHashMap<OpenRound, Resistance>,
}

impl<'a> Defence<'a> {
    pub(super) fn new(rules: &'a RuleSet, solver: Solver<'a, Ending>) -> Self {
        Self { rules, solver, known: FxHashMap::default() }
    }

    /// `ending` is what the learner sees of `open`.
    pub(super) fn traps(&mut self, open: OpenRound, ending: Ending) -> Result<u8, Unsolved> {
        Ok(self.resistance(open, ending)?.traps)
    }

    fn resistance(&mut self, open: OpenRound, ending: Ending) -> Result<Resistance, Unsolved> {
        if self.solver.outcome(&open.round).is_some() {
            return Ok(Resistance::default());
        }
        if let Some(&known) = self.known.get(&open) {
            return Ok(known);
        }
        let resistance = match open.round.turn {
            Some(LEARNER) => self.easiest_way(open, ending)?,
            _ => self.best(open, ending)?.1,
        };
        self.known.insert(open, resistance);
        Ok(resistance)
    }

    fn easiest_way(&mut self, open: OpenRound, ending: Ending) -> Result<Resistance, Unsolved> {
        let (rules, mut easiest, mut is_a_trap) = (self.rules, None, false);
        for play in self.solver.moves(&ending)? {
            if !self.solver.wins_after(ending, play)? {
                is_a_trap |= play.is_some();
            } else if play.is_some_and(|play| play.cards == open.hand(LEARNER)) {
                return Ok(Resistance::default());
            } else {
                let rest = self.resistance(open.after(rules, LEARNER, play), ending.after(rules, LEARNER, play))?;
                easiest = Some(easiest.map_or(rest, |other: Resistance| other.min(rest)));
            }
        }
        easiest.map(|rest| Resistance { traps: rest.traps + u8::from(is_a_trap), ..rest }).ok_or(Unsolved)
    }

    /// The move of the rival on turn.
    fn best(&mut self, open: OpenRound, ending: Ending) -> Result<(Option<Play>, Resistance), Unsolved> {
        let (rules, seat, mut best) = (self.rules, open.round.turn.ok_or(Unsolved)?, None);
        for play in MoveList::of(&open.round, rules, seat, open.pile(seat)).moves() {
            let rest = self.resistance(open.after(rules, seat, play), ending.after(rules, seat, play))?;
            let resistance = Resistance { plays: rest.plays + u8::from(play.is_some()), ..rest };
            if best.is_none_or(|(_, most)| resistance > most) {
                best = Some((play, resistance));
            }
        }
        best.ok_or(Unsolved)
    }
}

impl Exercise {
    /// Makes a winning move and the others' answers, up to the learner's next choice. Tells whether the place is won.
    pub(crate) fn play_on(&mut self, tried: &Move) -> bool {
        let (rules, scene) = (*self.scene.rules(), &mut self.scene);
        let mut defence = Defence::new(&rules, Solver::new(&rules, scene.round(), LEARNER, PLAY_BUDGET));
        scene.play(tried, false);
        while let Some(seat) = scene.round().turn.filter(|_| defence.solver.outcome(scene.round()).is_none()) {
            if seat == LEARNER && scene.choices(seat).plays().next().is_some() {
                *self = Self::to_win(scene.clone());
                return false;
            }
            let best = Ending::of(&scene.view(LEARNER).view()).and_then(|ending| defence.best(scene.open(), ending));
            let play = best.map_or_else(|_| scene.plain_move(seat), |(play, _)| play);
            if scene.play(&scene.move_for(seat, play), false).is_none() {
                break;
            }
        }
        true
    }
}
