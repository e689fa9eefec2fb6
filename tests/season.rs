//! `score` and `check` on a folder as a group really keeps it.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::fs;

use common::{Run, command, feed, finish};
use serde_json::json;

const RESULT: &str = "players: [Ana, Bea, Carl]\nrounds:\n  - order: [Ana, Bea, Carl]\n";
const RULES: &str = "# For all the players\nbase: culo\nmax-players: 7\n";

fn run_among(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    finish(command(arguments).current_dir(folder.path()), "")
}

/// Scores some paths, and checks the number of nights that Ana is credited with winning.
#[track_caller]
fn assert_nights(files: &[(&str, &str)], paths: &[&str], nights: u32, said: &[&str]) -> Run {
    let run = run_among(files, &[&["score", "--format", "json"], paths].concat());
    assert_eq!(run.expect_err(0, said).json()["totals"], json!({"Ana": 2 * nights, "Bea": nights, "Carl": 0}));
    run
}

#[test]
fn a_file_that_is_named_twice_counts_once() {
    for paths in [[".", "a.yaml"], ["a.yaml", "a.yaml"], [".", "."]] {
        assert_nights(&[("a.yaml", RESULT)], &paths, 1, &["a.yaml", "counts once"]);
    }
    assert_nights(&[("a.yaml", RESULT), ("a (1).yaml", RESULT)], &[".", "a.yaml"], 1, &["a.yaml comes up more than"]);
}

#[test]
fn an_identical_copy_counts_once() {
    for copy in ["a (conflicted copy 2026-12-19).yaml", "a.sync-conflict-20261219.yaml", "Copy of a.yaml", "a (2).yaml"]
    {
        let run = assert_nights(&[("a.yaml", RESULT), (copy, RESULT)], &["."], 1, &[copy, "counts once"]);
        assert_eq!(run.json()["nights"][0]["file"].as_str().unwrap()[2..], *"a.yaml");
    }
    let dated = format!("date: 2026-12-18\n{RESULT}");
    assert_nights(&[("a.yaml", &dated), ("b.yaml", &dated.replace('\n', "\r\n"))], &["."], 1, &["counts once"]);
}

#[test]
fn two_nights_with_the_same_results_both_count() {
    let [first, second] = ["18", "25"].map(|day| format!("date: 2026-12-{day}\n{RESULT}"));
    assert_eq!(assert_nights(&[("a.yaml", &first), ("a 2.yaml", &second)], &["."], 2, &[]).err, "");
    for [one, other] in [["night-1", "night-10"], ["night", "night-2"], ["2025/friday", "2026/friday"]] {
        let [one, other] = [one, other].map(|name| format!("{name}.yaml"));
        assert_nights(&[(&one, RESULT), (&other, RESULT)], &["."], 2, &["Both count"]);
    }
}

#[test]
fn a_conflicted_copy_that_differs_is_pointed_out() {
    let files = [("a.yaml", RESULT), ("a (conflicted copy).yaml", &format!("note: soup\n{RESULT}"))];
    assert_nights(&files, &["."], 2, &["conflicted copy).yaml", "counted twice"]);
}

#[test]
fn rules_and_lesson_progress_are_no_nights() {
    let files = [
        ("a.yaml", RESULT),
        ("ours.yaml", RULES),
        ("theirs.yml", "rules: culo\ntitles: {loser: Conserje}"),
        ("president/progress.json", "{\"format\": 1}"),
    ];
    for paths in [&["."][..], &["a.yaml", "ours.yaml"]] {
        assert_eq!(assert_nights(&files, paths, 1, &[]).err, "");
        run_among(&files, &[&["check"], paths].concat()).expect(0, &["1 file checked"]);
    }
}

#[test]
fn a_night_without_players_or_broken_rules_are_not_passed_over() {
    for text in ["rules: culo\nrounds: []", "title: Friday", "equl: skips", ""] {
        run_among(&[("a.yaml", RESULT), ("b.yaml", text)], &["score", "."])
            .expect(2, &["Ana leads"])
            .expect_err(2, &["b.yaml"]);
    }
    for path in [".", "ours.yaml"] {
        run_among(&[("ours.yaml", RULES)], &["score", path]).expect_err(2, &["ours.yaml holds house rules", "--rules"]);
    }
}

#[test]
fn the_rules_of_a_night_include_those_agreed_during_it() {
    let night = format!("{RESULT}  - rules: {{equal: forbidden}}\n");
    run_among(&[("a.yaml", &night)], &["rules", "--rules", "a.yaml"]).expect(0, &["equal=forbidden"]);
}

fn with_guests(rounds: usize) -> String {
    let round = |guest| format!("  - players: [Ana, Bea, G{guest}]\n    order: [G{guest}, Ana, Bea]\n");
    format!("players: [Ana, Bea, G0]\nrounds:\n{}", (0..rounds).map(round).collect::<String>())
}

#[test]
fn twice_as_many_guests_take_about_twice_the_room() {
    for [name, format] in [["score", "text"], ["score", "markdown"], ["replay", "text"], ["replay", "html"]] {
        let [few, many] = [200, 400]
            .map(|rounds| feed(&[name, "-", "--format", format], &with_guests(rounds)).expect(0, &["G199"]).out.len());
        assert!(10 * many < 22 * few, "{name} as {format}: {few} then {many} bytes");
    }
}

#[test]
fn each_guest_is_shown_with_the_rounds_that_they_played() {
    let sheet = feed(&["score", "-", "--format", "markdown"], &with_guests(7));
    sheet.expect(0, &["| Round | G6 |\n|---|---|\n| 7 | 2 Président |\n| Total | 2 |\n| Place | 2 (tie) |"]);
}
