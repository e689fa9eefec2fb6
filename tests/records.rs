//! `replay`, `check` and `score`, as scripts and people see them.

mod common;
use std::{fs, process::Stdio};

use common::{command, feed, finish, run, text};
use serde_json::json;

const FRIDAY: &str = "\
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Bruno: 7 7
      - Chloé: K
      - David: 9 9
  - order: [Alice, Chloé, David, Bruno]
  - order: [Chloé, Alice, David, Bruno]
";
const NIGHT: &str = "scenarios/nights/president.yaml";

#[test]
fn an_illegal_move_ends_its_round_and_later_rounds_still_score() {
    let run = feed(&["replay", "-", "--format", "json"], FRIDAY);
    let mut report = run.expect(1, &[]).json();
    let moves = report["rounds"][0]["moves"].take();
    assert_eq!(moves.as_array().map(Vec::len), Some(2));
    assert_eq!(
        (&moves[1]["line"], &moves[1]["rule"], &moves[1]["next"]),
        (&json!(5), &json!("wrong-count"), &json!("Chloé"))
    );
    assert_eq!(report["rounds"][0]["order"], json!(null));
    assert_eq!(report["rounds"][1]["roles"]["David"], "vice-loser");
    assert_eq!(report["totals"], json!({"Alice": 5, "Bruno": 0, "Chloé": 5, "David": 2}));
    assert_eq!((&report["ok"], &report["problems"][0]["round"]), (&json!(false), &json!(1)));
}

#[test]
fn check_underlines_the_move_and_its_cause() {
    let texts = [
        "illegal[wrong-count]: Chloé plays one card on a pair",
        "-:5:16",
        "--- Bruno leads a pair of 7s",
        "^ a king",
        "1 problem",
    ];
    feed(&["check", "-"], FRIDAY).expect(1, &texts);
}

#[test]
fn a_failed_expectation_is_the_problem_unexpected() {
    for keys in ["expect: higher", "expect: illegal", "next: Alice"] {
        let record = format!("players: [Alice, Bruno, Chloé]\nrounds:\n  - moves:\n      - {{Alice: 7, {keys}}}\n");
        assert_eq!(feed(&["check", "-", "--format", "json"], &record).json()["problems"][0]["rule"], "unexpected");
    }
}

#[test]
fn one_bad_file_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.yaml"), "plyers: [A, B, C]").unwrap();
    fs::write(folder.path().join("b.yaml"), "players: [A, B, C]").unwrap();
    let run = run(&["check", text(folder.path()), "--format", "json"]);
    let lines: Vec<serde_json::Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines.iter().map(|line| &line["ok"]).collect::<Vec<_>>(), [false, true]);
    assert_eq!(run.status, 2);
    assert!(run.err.contains("a.yaml:1") && run.err.contains("players"), "{}", run.err);
}

#[test]
fn a_changed_option_asks_what_if() {
    run(&["check", NIGHT]).expect(0, &["no problems"]);
    run(&["check", NIGHT, "--set", "equal=forbidden"]).expect(1, &["equal-forbidden"]);
}

#[test]
fn one_round_or_only_results_can_be_shown() {
    assert!(!run(&["replay", NIGHT, "--round", "2"]).expect(0, &["Round 2", "Trick 1"]).out.contains("Round 1"));
    assert!(!run(&["replay", NIGHT, "--quiet"]).expect(0, &["Round 1", "Next round"]).out.contains("Trick"));
    run(&["replay", NIGHT, "--round", "99"]).expect_err(2, &["no round 99"]);
}

#[test]
fn ties_are_shown_as_ties() {
    feed(&["score", "-"], FRIDAY)
        .expect(1, &["1 (tie)", "Alice and Chloé are tied", "Bruno must give Chloé their 2 best cards"]);
}

#[test]
fn a_season_matches_players_whatever_their_case_or_accents() {
    let folder = tempfile::tempdir().unwrap();
    let night = |chloe: &str| {
        format!("players: [{chloe}, Al, Bo]\nrounds:\n{}", format!("  - order: [{chloe}, Al, Bo]\n").repeat(2))
    };
    fs::write(folder.path().join("1.yaml"), night("Chloé")).unwrap();
    fs::write(folder.path().join("2.yaml"), night("CHLOE") + "  - order: [Al, Bo, chloe]\n").unwrap();
    let season = run(&["score", text(folder.path()), "--format", "json"]).json();
    assert_eq!(season["totals"], json!({"Chloé": 8, "Al": 6, "Bo": 1}));
    let career = ["nights", "rounds", "president", "loser", "longest-reign"].map(|field| &season["players"][0][field]);
    assert_eq!(career, [2, 5, 4, 1, 2]);
}

#[test]
fn names_and_notes_stay_text() {
    let record = "players: ['=1+1', \"\\e[2JBo\", \"C\\u009b\"]\nrounds:\n  - note: \"\\e]0;x\\a\"\n    order: ['=1+1', \"\\e[2JBo\", \"C\\u009b\"]\n";
    feed(&["score", "-", "--format", "csv"], record).expect(0, &["1,'=1+1,1,president,2,2"]);
    for arguments in [&["replay", "-"][..], &["score", "-"], &["replay", "-", "--format", "json"]] {
        let run = feed(arguments, record);
        assert!(run.out.contains("[2JBo") && !run.out.contains(['\u{1b}', '\u{7}', '\u{9b}']), "{}", run.out);
    }
}

#[test]
fn every_page_fits_60_columns_in_every_language() {
    let calls: [&[&str]; 7] = [
        &["replay", "scenarios/nights/culo.yaml"],
        &["score", "scenarios/nights"],
        &["check", "-"],
        &["rules"],
        &["rules", "--options"],
        &["rules", "--diff", "culo"],
        &["judge", "--on", "7 7", "2"],
    ];
    for (language, call) in ["en", "fr", "es"].into_iter().flat_map(|language| calls.map(|call| (language, call))) {
        let run = finish(command(call).args(["--lang", language]).env("COLUMNS", "60"), FRIDAY);
        assert!(run.status < 2 && !run.out.is_empty());
        assert_eq!(run.out.lines().find(|line| line.chars().count() > 60), None, "{call:?} in {language}");
    }
}

#[test]
fn the_locale_chooses_the_language_and_the_flag_overrides_it() {
    let in_french = |arguments: &[&str]| finish(command(arguments).env("LANG", "fr_FR.UTF-8"), "");
    in_french(&["replay", NIGHT]).expect(0, &["Manche 1"]);
    in_french(&["replay", NIGHT, "--lang=es"]).expect(0, &["Partida 1"]);
    in_french(&["replay", "nowhere.yaml"]).expect_err(2, &["erreur", "nowhere.yaml"]);
    in_french(&["replay", "--help"]).expect(0, &["Exemples"]);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command(&["replay", NIGHT]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn an_unreadable_file_is_told_in_whole_sentences_in_json() {
    let report = feed(&["check", "-", "--format", "json"], "").json();
    let text = report["problems"][0]["text"].as_str().unwrap();
    assert!(text.starts_with("This file does not say who is playing. Add"), "{text}");
}

#[test]
fn names_outside_brackets_may_end_in_and() {
    let night = "players: Léa, Max, Zoé et Hugo\nrounds:\n  - order: Max, Zoé, Hugo, and Léa\n";
    let totals = &feed(&["score", "-", "--format", "json"], night).expect(0, &[]).json()["totals"];
    assert_eq!(*totals, serde_json::json!({"Léa": 0, "Max": 3, "Zoé": 2, "Hugo": 1}));
    feed(&["replay", "-"], "players: [Léa, Max, Papa et Zoé]").expect(0, &["Max and Papa et Zoé"]);
}

#[test]
fn the_scores_after_one_round_leave_out_those_who_come_later() {
    let told = run(&["replay", "--sample", "culo", "--round", "1", "--quiet"]);
    assert!(!told.expect(0, &["Diego"]).out.contains("Elena"), "{}", told.out);
}

#[test]
fn a_move_that_changes_nothing_does_not_part_a_play_from_its_out() {
    for between in ["Carl: pass", "{Carl: 3, expect: illegal}"] {
        let moves = format!("Ana: 5, gap, Bea: 6, Carl: pass, Ana: 2, {between}, Ana: out, Bea: 4, Bea: out");
        let night = format!("players: [Ana, Bea, Carl]\nrounds:\n  - moves: [{moves}]\n");
        let report = feed(&["replay", "-", "--format", "json"], &night).expect(0, &[]).json();
        assert_eq!(report["rounds"][0]["order"], json!(["Bea", "Carl", "Ana"]), "{between}");
    }
}

#[test]
fn no_key_beside_a_move_is_ignored_in_silence() {
    let check = |last: &str| {
        let moves = format!("      - Ana: K K K\n      - {}\n", last.replace(';', "\n        "));
        feed(&["check", "-"], &format!("players: [Ana, Bea, Carl]\nrounds:\n  - moves:\n{moves}"))
    };
    for entry in ["all pass", "gap", "Bea: out"] {
        check(&format!("{entry};expect: illegal")).expect(1, &["unexpected"]);
        check(&format!("{entry};expect: legal")).expect(0, &[]);
    }
    check("Carl: K K K;stands: true").expect(1, &["“stands” does not cover"]);
}
