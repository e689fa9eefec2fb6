//! No lesson is false, or impossible, at any table where it is kept.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    catalogue::{COURSES, PLANS, Plan, plans_of},
    *,
};
use crate::{
    game::tests::nights::{any_rules, cases},
    rules::{Game, Named, RuleSet},
};

fn plan(id: &str) -> &'static Plan {
    PLANS.iter().find(|plan| plan.id == id).unwrap_or_else(|| panic!("no lesson {id}"))
}

/// The lessons on one rank, where the table's own order leaves no cards to show them with.
fn may_be_left_out(id: &str, rules: &RuleSet) -> bool {
    ["seven", "ten", "eight", "eight-in-run"].contains(&id) && rules.option("ranks").unwrap() != "usual"
}

fn check(rules: &RuleSet) {
    let table =
        format!("{} {:?}", rules.base(), rules.house_rules().iter().map(ToString::to_string).collect::<Vec<_>>());
    for course in Course::ALL.iter().filter(|course| course.game() == rules.base()) {
        let lessons = course.lessons(rules);
        for Plan { id, .. } in plans_of(course.id()).into_iter().filter(|plan| plan.case(rules).is_some()) {
            let is_set_up = lessons.iter().any(|lesson| lesson.id == id);
            // A house rule may make a piece of advice false.
            let may_be_false = course.is_on_tactics() && !rules.house_rules().is_empty();
            assert!(is_set_up || may_be_false || may_be_left_out(id, rules), "{id} cannot be set up at {table}");
        }
        for Lesson { id, exercise, .. } in &lessons {
            let solution = exercise.solution().unwrap_or_else(|| panic!("{id} has no answer at {table}"));
            assert!(exercise.is_right(&solution), "{id} at {table}");
        }
        if course.is_on_tactics() {
            continue;
        }
        let mut round = lessons.last().unwrap().exercise.clone();
        assert_eq!(round.task, Task::Round);
        while !round.scene.round().is_over() {
            let Some(Response::Move(tried)) = round.solution() else { panic!("the round is stuck at {table}") };
            round.scene.play(&tried, false).unwrap();
            round.scene.let_others_play();
        }
    }
}

#[test]
fn the_files_can_be_read() {
    serde_yaml::from_str::<Vec<Plan>>(include_str!("../../../lessons/lessons.yaml")).unwrap();
    assert_eq!(PLANS.iter().map(|plan| &plan.id).collect::<BTreeSet<_>>().len(), PLANS.len());
    assert!(Course::ALL.iter().all(|course| COURSES.contains_key(course.id())));
    for id in COURSES.values().flatten() {
        assert_ne!(COURSES.contains_key(id), PLANS.iter().any(|plan| plan.id == *id), "{id}");
    }
}

#[test]
fn every_lesson_is_true_as_written_and_one_option_away() {
    for rules in Game::ALL.iter().map(|&game| RuleSet::new(game)) {
        check(&rules);
        rules.neighbours().for_each(|(_, rules)| check(&rules));
    }
}

#[test]
fn each_idea_on_playing_well_has_a_proof_or_a_clear_figure() {
    for game in Game::CLASSIC {
        let lessons = Course::on_tactics(game).unwrap().lessons(&RuleSet::new(game));
        assert!(lessons.len() >= 10);
        for Lesson { id, figure, exercise, .. } in lessons {
            let Some(bot) = figure else {
                assert!(exercise.proved_theme().is_some(), "{id}");
                continue;
            };
            // Luck moves a share of this many rounds by about a point.
            let evidence = Evidence::of(game, bot);
            let gain = if plan(id).cases[0].like == Some(bot) { 1.0 } else { -1.0 } * (evidence.first - evidence.par());
            assert!(gain > 0.015, "{id}: {evidence:?}");
        }
    }
}

#[test]
fn any_card_can_be_taught_as_the_opening_one() {
    for rules in Game::ALL.iter().map(|&game| RuleSet::new(game)) {
        for card in rules.deck.cards() {
            let lesson = plan("opener").at(&rules.with("first-lead", &card.to_string()).unwrap()).unwrap();
            let Some(Response::Seat(seat)) = lesson.exercise.solution() else { panic!("nobody opens with {card}") };
            assert_eq!(lesson.exercise.scene.cards(seat), [card]);
        }
    }
}

#[test]
fn every_right_answer_is_accepted() {
    let Lesson { exercise, .. } = plan("answer").at(&RuleSet::default()).unwrap();
    let right = exercise.scene.attempts().into_iter().map(|step| step.tried);
    let right: Vec<_> = right
        .filter(|tried| exercise.is_right(&Response::Move(tried.clone())))
        .map(|tried| tried.to_string())
        .collect();
    assert_eq!(right, ["6♣", "Q♦", "K♠"]);
}

#[test]
fn each_value_of_the_wider_family_has_its_lesson() {
    for (rules, ids) in [
        ("{base: president, deck: 32}", "deck"),
        ("{base: president, packs: 2, min-players: 2, deal: 7}", "packs fewest deal"),
        ("{base: president, jokers: 1}", "jokers joker-wild"),
        ("{base: president, jokers: 2, joker: any-card}", "joker-wild joker-any-card"),
        ("{base: president, jokers: 2, joker: high, three-beats-joker: true}", "joker-high three-beats-joker"),
        ("{base: culo, jokers: 2, joker: beats-all}", "joker-beats-all"),
        (
            "{base: president, ranks: [3, 4, 5, 6, 7, 8, 9, J, Q, K, 10, A], master-card: Ks}",
            "ranks master-card golden-ace",
        ),
        (
            "{base: president, first-lead: 3c, play-opening-card: true, later-lead: as-first}",
            "opener opening-card later-lead",
        ),
        ("{base: president, more-cards: true, jack-back: true, trick-ends: all-passed}", "more-cards jack-back trick"),
        ("{base: president, runs: any, runs-overlap: false}", "runs-any run-on-run run-shape"),
        (
            "{base: president, deck: 32, runs: suited, eight-closes: always, revolution: with-runs}",
            "eight eight-in-run run-revolution",
        ),
        (
            "base: daifugo",
            "runs-suited suit-lock eight three-beats-joker revolution banned-finish downfall give-back match",
        ),
        ("base: scum", "vice-exchange seating points match"),
    ] {
        let table: RuleSet = serde_yaml::from_str(rules).unwrap();
        let lessons = Course::of(table.base()).lessons(&table);
        for id in ids.split(' ') {
            assert!(lessons.iter().any(|lesson| lesson.id == id), "{rules} lacks {id}");
        }
        check(&table);
    }
}

#[test]
fn a_card_that_is_typed_without_its_suit_is_the_one_in_the_hand() {
    let rules = RuleSet::new(Game::Daifugo);
    for (id, typed, is_right) in [
        ("suit-lock", "K", true),
        ("suit-lock", "Q", false),
        ("runs-suited", "4 5 6", true),
        ("runs-suited", "5 6 7", false),
    ] {
        let Lesson { exercise, .. } = plan(id).at(&rules).unwrap();
        let tried = exercise.as_held(&rules.read_move(typed).unwrap());
        assert_eq!(exercise.is_right(&Response::Move(tried)), is_right, "{typed}");
    }
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn every_lesson_is_true_at_any_table(rules in any_rules()) {
        check(&rules);
    }
}
