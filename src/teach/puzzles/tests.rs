//! Puzzles are checked against a second solver that lists every deal, and shares nothing with the first but the rules.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use proptest::prelude::*;

use super::*;
use crate::{
    cards::{Card, Pile},
    game::{
        MoveList, OpenRound, Play, Round,
        tests::nights::{any_rules, cases},
    },
    record::Severity,
    rules::{Game, RuleSet},
    teach::{LEARNER, Response},
};

/// Every way in which the others' cards could lie.
fn all_deals(open: OpenRound) -> Vec<OpenRound> {
    let rivals = || open.round.holding - LEARNER;
    let unseen: Pile = rivals().flat_map(|rival| open.pile(rival).iter()).collect();
    let mut deals = vec![(open, unseen)];
    for rival in rivals() {
        let hands = |(mut deal, rest): (OpenRound, Pile)| {
            let hands = rest.iter().collect::<Vec<Card>>().into_iter().combinations(open.hand(rival).len().into());
            hands.map(Pile::from_iter).unique().map(move |hand| {
                deal.hands[rival.index()] = hand;
                (deal, rest.without(hand))
            })
        };
        deals = deals.into_iter().flat_map(hands).collect();
    }
    deals.into_iter().map(|(deal, _)| deal).collect()
}

struct Oracle<'a> {
    rules: &'a RuleSet,
    place: usize,
    known: HashMap<Vec<OpenRound>, bool>,
}

impl Oracle<'_> {
    fn moves(&self, open: &OpenRound) -> Vec<Option<Play>> {
        let seat = open.round.turn.unwrap();
        MoveList::of(&open.round, self.rules, seat, open.pile(seat)).moves().collect()
    }

    /// Whether one plan wins on all those `deals` that allow a move, which the learner cannot tell apart.
    fn wins_after(&mut self, deals: &[OpenRound], play: Option<Play>) -> bool {
        let mut deals: Vec<_> = deals.iter().copied().filter(|deal| self.moves(deal).contains(&play)).collect();
        deals.iter_mut().for_each(|deal| deal.apply(self.rules, deal.round.turn.unwrap(), play));
        let round: Round = deals[0].round;
        if round.is_over() || round.out.len() > self.place {
            return round.order_with(self.rules, round.holding)[self.place] == LEARNER;
        }
        if let Some(&wins) = self.known.get(&deals) {
            return wins;
        }
        let mut moves = deals.iter().flat_map(|deal| self.moves(deal)).unique().collect_vec().into_iter();
        let wins = match round.turn == Some(LEARNER) {
            true => moves.any(|play| self.wins_after(&deals, play)),
            false => moves.all(|play| self.wins_after(&deals, play)),
        };
        self.known.insert(deals, wins);
        wins
    }
}

fn check(puzzle: &Puzzle) {
    let (scene, solutions) = (&puzzle.exercise.scene, puzzle.exercise.right_moves());
    let names = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"].map(|name| format!("{name}my"));
    let text =
        puzzle.record(&names.iter().take(scene.round().players.into()).map(String::as_str).collect_vec()).to_yaml();

    // The proof is about the record as it is read back.
    let report = Record::parse(&text).unwrap().replay().next().unwrap();
    assert!(report.notices(Severity::Problem).next().is_none(), "{text}");
    let (referee, rules) = (report.referee.unwrap(), scene.rules());
    let held = |seat| referee.known_hand(Seat::new(seat)).unwrap_or_default().with_suits_of(rules.suited_ranks);
    let hands = std::array::from_fn(|seat| if seat < referee.round.players.into() { held(seat) } else { Pile::EMPTY });
    let open = OpenRound { round: referee.round, hands };
    assert_eq!(open.round.turn, Some(LEARNER), "{text}");

    let mut oracle = Oracle { rules, place: open.round.out.len(), known: HashMap::new() };
    let (deals, moves) = (all_deals(open), oracle.moves(&open));
    assert!(!solutions.is_empty() && solutions.len() < moves.len(), "{text}");
    for play in moves {
        match solutions.contains(&play) {
            true => assert!(oracle.wins_after(&deals, play), "{play:?} is not sure in {text}"),
            false => assert!(!oracle.wins_after(&[open], play), "{play:?} cannot be beaten in {text}"),
        }
    }
}

/// Plays the solutions out, and shows that each wrong first move is refuted.
fn play_out(Puzzle { mut exercise, .. }: Puzzle) {
    let (scene, right) = (&exercise.scene, exercise.right_moves());
    let (place, rules) = (scene.round().out.len(), *scene.rules());
    let takes_the_place = |round: &Round| round.order_with(&rules, round.holding)[place] == LEARNER;
    for wrong in scene.choices(LEARNER).moves().filter(|play| !right.contains(play)) {
        let Refutation { line, end, .. } = exercise.refutation(&scene.move_for(LEARNER, wrong)).unwrap();
        assert!(line[0].1 == wrong && !takes_the_place(&end));
    }
    while let Some(Response::Move(solution)) = exercise.solution() {
        if exercise.play_on(&solution) {
            let end = exercise.scene.round();
            return assert!((end.is_over() || end.out.len() > place) && takes_the_place(end));
        }
    }
    panic!("the plan was lost on the way");
}

#[test]
fn the_puzzles_of_both_games_hold_on_every_deal_and_can_be_played_out() {
    for rules in Game::CLASSIC.map(RuleSet::new) {
        let series = Series { rules, seed: 1, level: None, theme: None };
        let puzzles: Vec<_> = (0..10).map(|number| series.nth(number).unwrap()).collect();
        assert_eq!(puzzles.iter().map(|puzzle| puzzle.level.0).dedup().collect_vec(), [1, 2, 3, 4, 5]);
        assert!(puzzles.iter().map(|puzzle| puzzle.theme).collect::<HashSet<_>>().len() >= 5);
        puzzles.iter().for_each(check);
        puzzles.into_iter().for_each(play_out);
    }
}

#[test]
fn every_theme_of_both_games_can_be_asked_for() {
    for rules in Game::CLASSIC.map(RuleSet::new) {
        for theme in Theme::all(&rules) {
            let puzzle = Series { rules, seed: 2, level: Some(Level::new(3)), theme: Some(theme) }.nth(0).unwrap();
            assert_eq!(puzzle.exercise.proved_theme(), Some(theme));
            check(&puzzle);
        }
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn any_rules_have_puzzles_that_hold_on_every_deal(rules in any_rules(), seed: u64) {
        let puzzle = Series { rules, seed, level: Some(Level::new(2)), theme: None }.nth(0).unwrap();
        check(&puzzle);
        play_out(puzzle);
    }
}
