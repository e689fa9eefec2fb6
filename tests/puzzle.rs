//! `president puzzle`, through the real binary. The proofs are checked in the library's own tests.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::fs;

use common::{feed, home::Home, run, text};
use serde_json::Value;

fn listed(arguments: &[&str]) -> Vec<Value> {
    let run = run(&[&["puzzle", "--format", "json"], arguments].concat());
    run.expect(0, &[]).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The one puzzle of this call can only be won by shedding the 2 first.
const SHED: [&str; 8] = ["--seed", "1", "--level", "1", "--theme", "shed-the-two", "--count", "1"];

#[test]
fn each_line_is_a_legal_record_that_a_solution_goes_on_from() {
    for game in ["president", "culo", "daifugo"] {
        for puzzle in listed(&[game, "--seed", "7", "--count", "2"]) {
            let (record, player) = (puzzle["record"].as_str().unwrap(), puzzle["player"].as_str().unwrap());
            let moves = if record.contains("moves:") { "" } else { "    moves:\n" };
            for solution in puzzle["solutions"].as_array().unwrap() {
                let solved = format!("{record}{moves}      - {player}: {}\n", solution.as_str().unwrap());
                feed(&["check", "-"], &solved).expect(0, &[]);
            }
            assert!(puzzle["theme"].is_string() && puzzle["level"] == 1, "{puzzle}");
        }
    }
}

#[test]
fn a_seed_repeats_and_only_the_text_depends_on_the_language() {
    let [mut english, mut french] = ["en", "fr"].map(|code| listed(&["--seed", "3", "--lang", code]).remove(0));
    assert_ne!(english["text"].take(), french["text"].take());
    assert_eq!(english, french);
    assert_ne!(english["record"], listed(&["--seed", "4"])[0]["record"]);
}

#[test]
fn a_wrong_move_is_refuted_and_a_right_one_is_played_out() {
    let home = Home::new();
    let solve = |typed: &str| home.run(&[&["puzzle"], &SHED[..]].concat(), typed);
    let solution = listed(&SHED)[0]["solutions"][0].as_str().unwrap().to_owned();
    let shown = solve(&solution);
    assert!(!shown.expect(0, &["take the best place still free", "Still out", "a 2"]).out.contains("be beaten"));
    solve("hint").expect(0, &["The idea: shed the 2 in time."]);
    let singles = ["pass", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"].join("/");
    solve(&singles).expect(0, &["That can be beaten. Suppose that", "You: ", "0 out of 1"]);
}

#[test]
fn the_level_follows_the_results_and_a_missed_theme_comes_back_on_a_later_day() {
    let home = Home::with_progress(br#"{"format": 1, "practice": {"president": {"steps": 2}}}"#);
    let skipped = home.run(&["puzzle", "--theme", "shed-the-two", "--count", "1"], "next");
    skipped.expect(0, &["The answer:", "You are at level 1"]);
    assert_eq!(home.progress()["practice"]["president"]["themes"]["shed-the-two"]["right"], 0);
    home.wait("president", "themes");
    home.run(&["puzzle"], "hint").expect(0, &["shed the 2 in time"]);
}

/// Bea's rivals have one card each, so her pair was sure to win.
const NIGHT: &str = "\
players: [Ana, Bea, Carl]
youngest: Bea
rounds:
  - position: {Ana: K, Bea: 5 5 9, Carl: Q}
    moves: [Bea: 9, Carl: Q, Ana: K]
";

#[test]
fn a_nights_mistakes_come_back_as_puzzles_that_say_whether_they_are_proved() {
    let home = Home::new();
    let file = home.0.path().join("night.yaml");
    fs::write(&file, NIGHT).unwrap();
    let first = listed(&[text(&file), "--player", "bea"]).remove(0);
    assert_eq!(
        [&first["player"], &first["solutions"][0], &first["theme"]],
        ["Bea", "5 5", "lead-what-they-cannot-answer"]
    );
    feed(&["check", "-"], first["record"].as_str().unwrap()).expect(0, &[]);
    let solved = home.run(&["puzzle", text(&file), "--player", "Bea"], "9/5 5/9");
    solved.expect(0, &["you chose to play a 9. Proved", "Suppose that Carl holds", "finish first"]);
    home.run(&["puzzle", text(&file), "--player", "Carl"], "").expect(0, &["no clear mistake by Carl"]);
    home.run(&["puzzle", text(&file)], "").expect_err(2, &["--player", "Ana, Bea or Carl"]);

    let sample = listed(&["scenarios/nights/president.yaml", "--player", "Bruno"]);
    assert!(sample.iter().any(|puzzle| puzzle["proved"] == false), "{sample:?}");
    let shown = run(&["puzzle", "scenarios/nights/president.yaml", "--player", "Bruno", "--count", "1"]);
    shown.expect(0, &[if sample[0]["proved"] == true { "Proved" } else { "Likely, not proved" }]);
}

#[test]
fn a_missed_chance_to_go_out_is_the_easiest_of_puzzles_and_has_no_theme() {
    let home = Home::new();
    let file = home.0.path().join("night.yaml");
    let night = "\
players: [Ana, Bea, Carl]
youngest: Ana
rules: {deck: 32}
rounds:
  - position: {Ana: 7 8 8 8 8 9 9 9 9 10 10 10 10 J J J J Q Q Q K K K A A A A, Bea: K, Carl: 7 7 7 Q}
    moves: [
      Ana: 8 8 8 8, Bea: pass, Carl: pass, Ana: 9 9 9 9, Bea: pass, Carl: pass,
      Ana: 10 10 10 10, Bea: pass, Carl: pass, Ana: J J J J, Bea: pass, Carl: pass,
      Ana: Q Q, Bea: pass, Carl: pass, Ana: A A A A, Ana: K K K, Bea: pass, Carl: pass,
      Ana: Q, Bea: pass, Carl: pass, Ana: 7]
";
    fs::write(&file, night).unwrap();
    let first = listed(&[text(&file), "--player", "Bea"]).remove(0);
    assert_eq!(first["solutions"][0], "K");
    assert_eq!(first["proved"], true);
    assert!(first["theme"].is_null(), "{first}");
    assert_eq!(first["level"], 1);
}

#[test]
fn a_theme_that_the_rules_lack_is_refused_with_those_that_they_have() {
    run(&["puzzle", "culo", "--theme", "shed-the-two"]).expect_err(2, &["no such puzzle", "spend-a-wild"]);
}

#[test]
fn a_flag_that_would_be_ignored_is_refused() {
    let night = "scenarios/nights/president-open.yaml";
    run(&["puzzle", "culo", "--rules", "scum"]).expect_err(2, &["cannot be used with --rules"]);
    run(&["puzzle", night, "--level", "2"]).expect_err(2, &["--level cannot be used with"]);
    run(&["puzzle", night, "--theme", "split-a-set"]).expect_err(2, &["--theme cannot be used with"]);
}
