//! No lesson is false, or impossible, at any table where it is kept.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{
    catalogue::{COURSES, PLANS, Plan},
    *,
};
use crate::{
    cards::{Move, Rank},
    game::{
        Event, Owed, Step,
        tests::nights::{any_rules, cases},
    },
    rules::{Game, Named, RuleId, RuleSet},
    text::fold,
};

/// A pass, and each choice of the learner's cards.
fn attempts(scene: &Scene) -> Vec<Step> {
    let held = scene.cards(LEARNER);
    let chosen =
        |mask: usize| (0..held.len()).filter(|place| mask >> place & 1 == 1).map(|place| held[place]).collect();
    let plays = (1..1 << held.len()).map(|mask| Move::Play { cards: chosen(mask), declared: None });
    plays.chain([Move::Pass]).map(|tried| scene.trial(LEARNER, &tried)).collect()
}

/// What the engine makes of an exercise, in the words of `shows`.
fn facts(exercise: &Exercise) -> BTreeSet<String> {
    let scene = &exercise.scene;
    let tried = match &exercise.task {
        Task::Move(_) => attempts(scene),
        Task::Legal(seat, tried) => vec![scene.trial(*seat, tried)],
        _ => Vec::new(),
    };
    let missed = scene.moves.iter().filter(|step| step.verdict.rule() == RuleId::MissedTurn);
    let mut facts: BTreeSet<_> = tried.iter().chain(missed).map(|step| step.verdict.rule().to_string()).collect();
    let right =
        tried.iter().filter(|step| step.seat == LEARNER && exercise.is_right(&Response::Move(step.tried.clone())));
    let events = scene.moves.iter().chain(right).flat_map(Step::events).filter_map(|event| match event {
        Event::WentOut { .. } => Some("goes-out"),
        Event::Reversed => Some("reverses"),
        Event::Skipped(_) => Some("skips"),
        Event::Demanded(_) => Some("demands"),
        Event::TrickClosed(_) => Some("closes"),
        _ => None,
    });
    let is_one_two = |step: &Step| matches!(step.tried.cards(), [card] if card.rank() == Rank::Two);
    let short_cut = tried.iter().any(|step| is_one_two(step) && !step.counts()).then_some("short-cut-refused");
    let risk = tried.iter().any(|step| exercise.risks_demotion(step)).then_some("risk");
    facts.extend(events.chain(short_cut).chain(risk).map(str::to_owned));
    facts.extend(match exercise.solution().unwrap() {
        Response::Card(card) => Some(fold(&format!("{:?}", card.rank()))),
        Response::Seat(seat) => Some(format!("seat-{}", seat.index())),
        Response::Number(number) => Some(format!("count-{number}")),
        Response::Gift(cards) => scene.debt(LEARNER).map(|debt| match debt.owed {
            Owed::Best => format!("best-{}", cards.len()),
            Owed::Worst => "worst".to_owned(),
            Owed::Any | Owed::Dealt => "free".to_owned(),
        }),
        Response::Move(_) | Response::Legal(_) => None,
    });
    facts
}

fn plan(id: &str) -> &'static Plan {
    PLANS.iter().find(|plan| plan.id == id).unwrap_or_else(|| panic!("no lesson {id}"))
}

fn check(rules: &RuleSet) {
    let table =
        format!("{} {:?}", rules.base(), rules.house_rules().iter().map(ToString::to_string).collect::<Vec<_>>());
    for course in Course::ALL.iter().filter(|course| course.game() == rules.base()) {
        let lessons = course.lessons(rules);
        for id in COURSES[course.id()].iter().filter(|id| plan(id).case(rules).is_some()) {
            assert!(lessons.iter().any(|lesson| lesson.id == id), "{id} cannot be set up at {table}");
        }
        for Lesson { id, exercise, .. } in &lessons {
            let solution = exercise.solution().unwrap_or_else(|| panic!("{id} has no answer at {table}"));
            assert!(exercise.is_right(&solution), "{id} at {table}");
            let facts = facts(exercise);
            for claim in &plan(id).case(rules).unwrap().shows {
                let holds = claim.strip_prefix("no-").map_or(facts.contains(claim), |fact| !facts.contains(fact));
                assert!(holds, "{id} claims {claim} at {table}, but shows {facts:?}");
            }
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
    assert_eq!(COURSES.len(), Course::ALL.len());
}

#[test]
fn every_lesson_is_true_as_written_and_one_option_away() {
    for rules in Game::ALL.iter().map(|&game| RuleSet::new(game)) {
        check(&rules);
        rules.neighbours().for_each(|(_, rules)| check(&rules));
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
    let right = attempts(&exercise.scene).into_iter().map(|step| step.tried);
    let right: Vec<_> = right
        .filter(|tried| exercise.is_right(&Response::Move(tried.clone())))
        .map(|tried| tried.to_string())
        .collect();
    assert_eq!(right, ["6♣", "Q♦", "K♠"]);
}

proptest! {
    #![proptest_config(cases(96))]

    #[test]
    fn every_lesson_is_true_at_any_table(rules in any_rules()) {
        check(&rules);
    }
}
