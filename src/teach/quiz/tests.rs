//! What the quiz asks about, and how it comes back to a rule.

use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::{
    cards::Rank,
    game::tests::nights::{any_rules, cases},
    rules::Game,
};

fn topics(quiz: &mut Quiz, count: usize) -> Vec<Topic> {
    (0..count).map(|_| Topic::of(&quiz.ask().0)).collect()
}

#[test]
fn a_missed_rule_comes_back_twice() {
    for seed in 0..12 {
        let mut quiz = Quiz::new(RuleSet::new(if seed % 2 == 0 { Game::Culo } else { Game::President }), seed);
        let (missed, _) = quiz.ask();
        quiz.miss(&missed);
        let later = topics(&mut quiz, 6);
        assert_eq!([later[1], later[5]], [Topic::of(&missed); 2], "seed {seed}");
        assert!(quiz.coming.is_empty());
    }
}

#[test]
fn a_rule_that_is_always_missed_is_asked_far_more_often() {
    let weak = Topic::Verdict(RuleId::WrongCount);
    let times_asked = |is_missed: bool| {
        let mut quiz = Quiz::new(RuleSet::default(), 1);
        for _ in 0..80 {
            let (exercise, _) = quiz.ask();
            if is_missed && Topic::of(&exercise) == weak {
                quiz.miss(&exercise);
            }
        }
        quiz.asked[&weak]
    };
    assert!(times_asked(true) >= 3 * times_asked(false));
}

#[test]
fn a_learner_who_misses_everything_still_gets_new_questions() {
    let (mut quiz, mut was_return) = (Quiz::new(RuleSet::default(), 3), false);
    for _ in 0..30 {
        let (exercise, is_return) = quiz.ask();
        assert!(!(was_return && is_return));
        quiz.miss(&exercise);
        was_return = is_return;
    }
}

#[test]
fn each_game_is_asked_about_its_own_rules() {
    use RuleId::*;
    use Topic::Verdict;
    let president =
        [Verdict(OrNothing), Verdict(Cut), Topic::Lead(Closing::Power(Cut, Rank::Two)), Topic::Gift(Owed::Best)];
    let culo = [Verdict(GoldenAce), Topic::Skip, Topic::Lead(Closing::WentOut), Topic::Receiver];
    for (game, wanted) in [(Game::President, president), (Game::Culo, culo)] {
        let asked: HashSet<_> = topics(&mut Quiz::new(RuleSet::new(game), 2), 120).into_iter().collect();
        assert!(wanted.iter().all(|topic| asked.contains(topic)), "{game}: {asked:?}");
    }
}

#[test]
fn each_rule_of_the_wider_family_comes_up_where_it_is_played() {
    use RuleId::*;
    use Topic::{Themed, Verdict};
    let daifugo = [
        Themed(Theme::Run, Higher),
        Themed(Theme::Run, TooLow),
        Themed(Theme::Run, WrongShape),
        Themed(Theme::Lock, SuitLock),
        Themed(Theme::Lock, Higher),
        Themed(Theme::Joker, Higher),
        Themed(Theme::JokerBeater, ThreeBeatsJoker),
        Themed(Theme::JokerBeater, TooLow),
        Themed(Theme::Eight, EightCloses),
        Themed(Theme::Eight, TooLow),
        Themed(Theme::Revolution, Higher),
        Topic::Lead(Closing::Power(EightCloses, Rank::Eight)),
        Topic::Gift(Owed::Dealt),
        Topic::Fall,
    ];
    let tables: [(&str, &[Topic]); 5] = [
        ("base: daifugo", &daifugo),
        ("base: scum", &[Topic::Seating]),
        ("{base: president, jokers: 2, joker: beats-all}", &[Themed(Theme::Joker, Joker), Verdict(JokerAlone)]),
        ("{base: president, jack-back: true}", &[Themed(Theme::JackBack, Higher), Themed(Theme::JackBack, TooLow)]),
        (
            "{base: president, first-lead: 3c, play-opening-card: true, more-cards: true}",
            &[
                Themed(Theme::OpeningCard, OpeningCard),
                Themed(Theme::OpeningCard, Lead),
                Themed(Theme::MoreCards, Higher),
            ],
        ),
    ];
    for (rules, wanted) in tables {
        let asked = topics(&mut Quiz::new(serde_yaml::from_str(rules).unwrap(), 2), 10 * wanted.len() + 20);
        let missing: Vec<_> = wanted.iter().filter(|topic| !asked.contains(topic)).collect();
        assert!(missing.is_empty(), "{rules}: {missing:?}");
    }
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn every_question_has_an_answer_at_a_table_that_the_rules_allow(rules in any_rules(), seed: u64) {
        let mut quiz = Quiz::new(rules, seed);
        for _ in 0..8 {
            let (exercise, _) = quiz.ask();
            prop_assert!(exercise.solution().is_some_and(|solution| exercise.is_right(&solution)));
            if let Task::Legal(_, tried) = &exercise.task {
                let shown = exercise.scene.moves.iter().map(|step| &step.tried).chain([tried]).flat_map(Move::cards);
                prop_assert!(shown.filter(|card| rules.suited_ranks.has(card.rank())).all(|card| card.suit().is_some()));
            }
            prop_assert!(usize::from(exercise.scene.round().players) <= rules.most_players());
        }
    }
}
