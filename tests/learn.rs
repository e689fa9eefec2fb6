//! `president learn`, through the real binary.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::fs;

use common::{home::Home, text};

#[test]
fn a_newcomer_is_asked_which_game() {
    Home::new().learn(&[], "2/11").expect(0, &["What would you like to learn?", "The Spanish deck", "Well done!"]);
}

#[test]
fn wrong_answers_get_the_reason_then_a_hint_then_the_answer() {
    let after = |typed| Home::new().learn(&["president", "--lesson", "answer"], typed);
    assert!(!after("4").expect(0, &["cannot beat the 6 with a 4", "Try again!"]).out.contains("Hint"));
    assert!(!after("4/4").expect(0, &["Hint", "^^"]).out.contains("you could answer"));
    after("4/4/4").expect(0, &["you could answer “6”", "Lesson 5"]);
}

#[test]
fn an_unreadable_answer_costs_no_try() {
    let run = Home::new().learn(&["president"], "banana/hnit/ /xyz/9/2");
    run.expect(1, &["Well done!"]).expect_err(1, &["did not understand “banana”", "Did you mean “hint”?"]);
    assert!(!run.out.contains("Hint"));
}

#[test]
fn the_guided_round_warns_before_it_lets_you_keep_only_a_two() {
    let after = |typed| Home::new().learn(&["president", "--lesson", "round"], typed);
    let warned = after("6 6/pass/pass/K/pass/4");
    assert!(!warned.expect(0, &["Careful!"]).out.contains("You match the 4"));
    after("6 6/pass/pass/K/pass/4/4").expect(0, &["You match the 4"]);
}

#[test]
fn a_course_resumes_where_it_was_left() {
    let home = Home::new();
    home.learn(&["culo"], "caballo/next/quit").expect(0, &["go on from lesson 3"]);
    home.learn(&["--lang", "fr"], "").expect(0, &["Leçon 3"]);
    let list = home.learn(&["culo", "--list"], "");
    assert_eq!(list.expect(0, &["[deck] (done)"]).out.matches("(done)").count(), 1);
    let courses = serde_json::json!({"culo": {"at": "deal", "done": ["deck"]}});
    assert_eq!(home.progress(), serde_json::json!({"format": 1, "last": "culo", "courses": courses}));
    assert_eq!(fs::read_dir(home.file().parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn damaged_progress_is_a_fresh_start() {
    for damage in [&b""[..], b"{\"format\": 1, \"cour", b"\xff\xfe\0", b"[1]", b"{\"courses\": 7}"] {
        let home = Home::with_progress(damage);
        assert_eq!(home.learn(&["president"], "2").expect(0, &["Lesson 1 of"]).err, "");
        home.learn(&[], "").expect(0, &["Lesson 2 of"]);
    }
}

#[test]
fn progress_that_cannot_be_saved_is_no_error() {
    let blocked = Home::new();
    fs::write(blocked.0.path().join("president"), "not a folder").unwrap();
    let newer = Home::with_progress(b"{\"format\": 2}");
    for home in [&blocked, &newer] {
        home.learn(&["president"], "2/quit").expect(0, &["could not be saved", "--lesson 2"]);
    }
    assert_eq!(fs::read(newer.file()).unwrap(), b"{\"format\": 2}");
}

#[test]
fn one_moves_about_in_any_language() {
    for typed in ["go to 7/back/skip/next", "leçon 7/retour/sauter/suivant", "ir a 7/atrás/saltar/siguiente"] {
        let out = Home::new().learn(&["president"], typed).out;
        let numbers = out.lines().filter_map(|line| line.strip_prefix("Lesson ")?.split(' ').next());
        assert_eq!(numbers.collect::<Vec<_>>(), ["1", "7", "6", "7", "8"]);
    }
    Home::new()
        .learn(&["culo"], "lesson golden/list/help/rules")
        .expect(0, &["[golden-ace] (you are here)", "A trick"]);
}

#[test]
fn a_call_that_makes_no_sense_says_why() {
    let home = Home::new();
    home.learn(&["poker"], "").expect_err(2, &["no course “poker”", "president-to-culo"]);
    home.learn(&["culo", "--lesson", "99"], "").expect_err(2, &["“99”", "from 1 to"]);
    home.learn(&["culo", "--rules", "president"], "").expect_err(2, &["these rules are for Président"]);
    home.learn(&["--seed", "1"], "").expect_err(2, &["--quiz"]);
}

#[test]
fn differences_go_in_both_directions() {
    Home::new().learn(&["differences"], "").expect(0, &["Culo, if you know Président"]);
    Home::new().learn(&["differences", "--rules", "president"], "").expect(0, &["Président, if you know Culo"]);
}

#[test]
fn a_table_is_taught_its_own_rules_and_titles() {
    let home = Home::new();
    let path = home.0.path().join("ours.yaml");
    fs::write(&path, "rules: {equal: skips, revolution: true}\ntitles: {loser: Jester}\n").unwrap();
    let list = home.learn(&["--rules", text(&path), "--list"], "");
    assert!(!list.expect(0, &["[skip]", "[revolution]"]).out.contains("or-nothing"));
    let roles = home.learn(&["--rules", text(&path), "--lesson", "roles"], "Ana");
    assert!(!roles.expect(0, &["Ana is Jester."]).out.contains("Trouduc"));
    let culo = home.learn(&["culo", "--set", "seven-forces-eight=true", "--list"], "");
    assert!(!culo.expect(0, &["[seven]"]).out.contains("[ten]"));
}

#[test]
fn an_answer_may_be_worded_as_the_lesson_words_it() {
    for (course, language, lesson, answer) in [
        ("culo", "es", "deck", "el caballo"),
        ("culo", "es", "pass", "pasar"),
        ("culo", "es", "trick", "a Leo"),
        ("culo", "es", "wild", "6 comodín"),
        ("culo", "es", "wild", "pareja de seises"),
        ("culo", "es", "declare", "un 2 como 7"),
        ("culo", "en", "wild", "a pair of sixes"),
        ("president", "fr", "pass", "je passe"),
        ("president", "fr", "pass", "Je me couche !"),
        ("president", "fr", "cut", "je coupe"),
        ("president", "en", "pass", "I fold"),
    ] {
        let home = Home::new();
        home.learn(&[course, "--lang", language, "--lesson", lesson], answer).expect(0, &[]);
        assert_eq!(home.progress()["courses"][course]["done"][0], lesson, "{answer}");
    }
}

#[test]
fn a_suit_typed_alone_is_no_command() {
    let run = Home::new().learn(&["culo", "--lang", "es", "--lesson", "2"], "b");
    assert_eq!(run.expect_err(1, &["palo"]).out.matches("Lección").count(), 1);
}

#[test]
fn the_courses_teach_the_deal_a_missed_turn_and_a_declared_wild() {
    Home::new().learn(&["president", "--list"], "").expect(0, &["[deal]", "[missed-turn]"]);
    Home::new().learn(&["culo", "--list"], "").expect(0, &["[deal]", "[missed-turn]", "[declare]"]);
}

#[test]
fn giving_back_the_best_cards_is_legal_and_earns_no_praise() {
    let give = |cards| Home::new().learn(&["president", "--lesson", "give-back"], cards);
    let is_praised =
        |out: &str| ["Well done!", "That’s it!", "Great!", "Just right!"].iter().any(|it| out.contains(it));
    assert!(!is_praised(&give("A 2").expect(0, &["a poor idea"]).out));
    assert!(is_praised(&give("4 5").out));
}

#[test]
fn a_lesson_on_playing_well_refutes_a_wrong_move_or_quotes_a_simulation_that_can_be_run() {
    let home = Home::new();
    let ending = home.learn(&["tactics", "--lesson", "stop-one-card"], "J/5 5/J");
    ending.expect(0, &["Still out", "That can be beaten", "Ana takes first place", "This is proved"]);
    let lead = home.learn(&["culo-tactics", "--lesson", "lead-low"], "1/4");
    lead.expect(0, &["something better", "weakest card"]);
    let call = lead.out.split("president ").find(|rest| rest.starts_with("simulate")).unwrap().lines().next().unwrap();
    let figures = home.run(&[call.split(' ').collect(), vec!["--format", "json"]].concat(), "").json();
    lead.expect(
        0,
        &[&format!("won {:.0}% of them", 100.0 * figures["seats"][0]["first-rate"]["mean"].as_f64().unwrap())],
    );
    home.learn(&["tactics"], "").expect(0, &["Culo: playing well", "Lesson 2"]);
}

#[test]
fn a_course_under_house_rules_keeps_its_goal_its_hints_and_its_rules() {
    Home::new().learn(&["culo", "--set", "deck=48"], "").expect(0, &["Be the first", "8s and 9s"]);
    let hint = Home::new().learn(&["culo", "--set", "golden-ace=with-aces", "--lesson", "golden-ace"], "hint");
    assert_eq!(hint.out.lines().rfind(|line| line.trim().starts_with("^^")).unwrap().trim(), "^^", "{}", hint.out);
    let ending = Home::new().learn(&["culo", "--set", "deck=48", "--lesson", "round"], "next");
    ending.expect(0, &["Add the same rules"]);
}

#[test]
fn each_named_game_has_a_course_of_its_own() {
    let home = Home::new();
    home.learn(&["scum", "--list"], "").expect(0, &["Scum, from the start", "[seating]", "[match]"]);
    home.learn(&["--rules", "tycoon"], "2/quit").expect(0, &["Tycoon, from the start", "go on from lesson 2"]);
    home.learn(&[], "").expect(0, &["Tycoon", "Lesson 2 of"]);
    let locked = home.learn(&["daifugo", "--lesson", "suit-lock"], "Q/K");
    locked.expect(0, &["Not quite", "hearts", "The 8 ends the trick"]);
}

#[test]
fn a_small_deck_is_taught_with_its_own_cards() {
    let cut = Home::new().learn(&["--set", "deck=32", "--lesson", "cut"], "A");
    assert!(!cut.expect(0, &["Cutting a pair"]).out.contains("2s"));
}
