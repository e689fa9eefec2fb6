//! `president learn`, through the real binary.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::{fs, path::PathBuf};

use common::{Run, command, finish, text};
use tempfile::TempDir;

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("president/progress.json")
    }

    fn with_progress(contents: &[u8]) -> Self {
        let home = Self::new();
        fs::create_dir(home.0.path().join("president")).unwrap();
        fs::write(home.file(), contents).unwrap();
        home
    }

    /// `typed` has a slash between its lines.
    fn learn(&self, arguments: &[&str], typed: &str) -> Run {
        let mut command = command(&[&["learn"], arguments].concat());
        finish(command.env("XDG_DATA_HOME", self.0.path()).env("HOME", self.0.path()), &typed.replace('/', "\n"))
    }
}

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
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(home.file()).unwrap()).unwrap();
    let courses = serde_json::json!({"culo": {"at": "opener", "done": ["deck"]}});
    assert_eq!(saved, serde_json::json!({"format": 1, "last": "culo", "courses": courses}));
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
    for (lesson, answer) in [("1", "el caballo"), ("7", "pasar"), ("9", "a Leo"), ("11", "6 comodín")] {
        let taken = Home::new().learn(&["culo", "--lang", "es", "--lesson", lesson], answer);
        let next = format!("Lección {}", lesson.parse::<usize>().unwrap() + 1);
        taken.expect(0, &[&next]);
    }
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
