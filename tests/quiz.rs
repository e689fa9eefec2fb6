//! `president learn --quiz`, through the real binary.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use common::{Run, home::Home};

fn quiz(arguments: &[&str], typed: &str) -> Run {
    Home::new().learn(&[&["--quiz"], arguments].concat(), typed)
}

#[test]
fn the_seed_that_is_shown_gives_the_same_quiz() {
    let typed = "skip\n".repeat(8);
    let first = quiz(&[], &typed).out;
    let seed = first.rsplit("--seed ").next().unwrap().trim().trim_end_matches('.');
    assert_eq!(quiz(&["--seed", seed], &typed).out, first);
    let questions = |seed| quiz(&["--seed", seed], &typed).out.replace(&format!("--seed {seed}"), "");
    assert_ne!(questions("1"), questions("2"));
}

#[test]
fn it_stops_after_the_questions_asked_for() {
    let run = quiz(&["--seed", "3", "--questions", "3"], &"skip\n".repeat(9));
    run.expect(0, &["Question 3: another go"]);
    assert_eq!(run.out.matches("The answer:").count(), 3);
    quiz(&["--questions", "0"], "").expect_err(2, &["--questions"]);
}

#[test]
fn a_wrong_answer_is_scored_and_is_no_failure() {
    let is_yes_or_no = |seed: &String| quiz(&["--seed", seed], "").out.contains("Yes or no?");
    let seed = (0..20).map(|seed| seed.to_string()).find(is_yes_or_no).unwrap();
    let runs = ["yes", "non"].map(|typed| quiz(&["--seed", &seed], typed));
    let right = runs.iter().filter(|run| run.expect(0, &[" out of 1."]).out.contains("You got 1"));
    assert_eq!(right.count(), 1);
}

#[test]
fn a_course_names_the_game() {
    quiz(&["culo", "--set", "deck=48"], "quit")
        .expect(0, &["Quiz: Culo, where the deck has 48 cards (deck=48)", "No answers"]);
}

#[test]
fn a_hint_is_true_at_this_table() {
    let hint = |change, seed| quiz(&["--rules", "culo", "--set", change, "--seed", seed], "hint\n");
    hint("pass=stays-in", "352").expect(0, &["back in as soon as somebody plays"]);
    hint("trick-ends=last-standing", "137").expect(0, &["Who is the only one still in"]);
    let without_wilds = hint("twos=high", "14");
    assert!(!without_wilds.expect(0, &["hint. All the cards of a play"]).out.contains("wild"));
}

#[test]
fn a_named_game_is_asked_about_its_own_rules() {
    let run = quiz(&["daifugo", "--seed", "1", "--questions", "60"], &"skip\n".repeat(60));
    run.expect(0, &["a run of", "joker", "♥"]);
}

#[test]
fn it_is_on_the_game_of_the_last_course_unless_a_script_gives_a_seed() {
    let home = Home::new();
    home.learn(&["culo"], "quit");
    home.learn(&["--quiz"], "").expect(0, &["Quiz: Culo"]).expect_err(0, &["your last course"]);
    home.learn(&["--quiz", "--seed", "1"], "").expect(0, &["Quiz: Président"]);
}

#[test]
fn a_missed_rule_comes_back_on_a_later_day() {
    let home = Home::new();
    home.learn(&["--quiz", "--seed", "3"], "skip");
    assert!(!home.learn(&["--quiz"], "").out.contains("another go"));
    home.wait("president", "topics");
    home.learn(&["--quiz"], "skip").expect(0, &["Question 1: another go"]);
    assert_eq!(home.progress()["practice"]["president"]["topics"].as_object().unwrap().len(), 1);
}

#[test]
fn no_question_takes_any_answer_or_draws_a_cleared_trick_as_the_table() {
    let out = quiz(&["--rules", "culo", "--seed", "3"], &"skip\n".repeat(30)).out;
    assert!(!out.contains("What do you give back?") && !out.contains("On the table"), "{out}");
}
