//! `score` and `check` on a folder as a group really keeps it.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use common::{Run, command, feed, finish, folder::Folder};
use serde_json::json;

const RESULT: &str = "players: [Ana, Bea, Carl]\nrounds:\n  - order: [Ana, Bea, Carl]\n";
const RULES: &str = "# For all the players\nbase: culo\nmax-players: 7\n";

fn run_among(files: &[(&str, &str)], arguments: &[&str]) -> Run {
    finish(command(arguments).current_dir(Folder::with(files).0.path()), "")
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

/// Nights that Ana, Bea and Carl each won once.
fn three_nights(dates: [&str; 3]) -> Folder {
    let folder = Folder::with(&[]);
    for (date, (file, order)) in
        dates.iter().zip([("a", "Ana, Bea, Carl"), ("b", "Bea, Carl, Ana"), ("c", "Carl, Ana, Bea")])
    {
        folder.write(
            &format!("{file}.yaml"),
            &format!("date: {date}\nplayers: [Ana, Bea, Carl]\nrounds: [order: [{order}]]"),
        );
    }
    folder
}

#[test]
fn from_and_to_take_a_day_a_month_or_a_year_and_include_both_ends() {
    let folder = three_nights(["2025-12-31", "vendredi 9 janvier 2026", "13/02/2026"]);
    for (flags, files) in [
        ("--from 2026", "bc"),
        ("--to 2026-01", "ab"),
        ("--from 2026-01-09 --to '9 January 2026'", "b"),
        ("--from 14/02/2026", ""),
    ] {
        let nights = folder.json(&format!("score . {flags}"))["nights"].as_array().unwrap().clone();
        let found: String = nights.iter().map(|night| &night["file"].as_str().unwrap()[2..3]).collect();
        assert_eq!(found, files, "{flags}");
    }
    folder.run("score . --from 2027").expect(0, &["no night between"]);
    folder.run("score . --from 2026 --to 2025").expect_err(2, &["later than"]);
}

#[test]
fn a_date_that_can_be_read_two_ways_is_never_guessed() {
    let folder = three_nights(["2026-01-02", "03/04/2026", "2026-06-05"]);
    folder.run("score . --from 03/04/2026").expect_err(2, &["2026-04-03 or 2026-03-04"]);
    let split = folder.run("score . --from 2026-04 --format json");
    assert_eq!(split.expect_err(2, &["b.yaml is left out"]).json()["totals"]["Carl"], 2);
    // Both readings are inside, or both outside, so there is nothing to guess.
    for (flags, nights) in [("--from 2026-03", 2), ("--from 2026-05", 1), ("", 3)] {
        let run = folder.run(&format!("score . {flags} --format json"));
        assert_eq!((run.status, run.json()["nights"].as_array().unwrap().len()), (0, nights));
    }
}

#[test]
fn a_night_with_no_date_goes_by_the_name_of_its_file_or_is_left_out_aloud() {
    let folder = Folder::with(&[("2026-05-01.yaml", RESULT), ("old.yaml", &format!("note: soup\n{RESULT}"))]);
    assert_eq!(
        folder.run("score . --from 2026 --format json").expect_err(0, &["old.yaml has no date"]).json()["totals"]["Ana"],
        2
    );
}

#[test]
fn a_season_has_ratings_head_to_head_and_records() {
    let folder = three_nights(["2026-01-02", "2026-01-09", "2026-01-16"]);
    folder.write(
        "d.yaml",
        "date: 2026-01-23\nplayers: [Ana, Bea, Carl]\nrounds: [order: [Ana, Bea, Carl], order: [Ana, Bea, Carl]]",
    );
    folder
        .run("score .")
        .expect(0, &["Rating", "│ Ana    ┆ -   ┆ 4-1 ┆ 3-2", "Longest reign, 2 rounds in a row: Ana (2026-01-23)."]);
    folder.run("score . --player bea").expect(0, &["Head to head: Bea", "│ Carl    ┆ 5      ┆ 4 "]);
    folder.run("score . --player Beq").expect_err(2, &["Did you mean “Bea”?"]);
    let season = folder.json("score .");
    assert!(season["players"][0]["rating"].as_i64() > season["players"][2]["rating"].as_i64());
    assert_eq!(season["head-to-head"][0], json!({"player": "Ana", "rival": "Bea", "ahead": 4, "behind": 1}));
    assert_eq!(
        season["records"][0],
        json!({"record": "longest-reign", "player": "Ana", "value": 2, "file": "./d.yaml"})
    );
}

#[test]
fn tables_fit_80_columns_with_any_number_of_players_in_any_language() {
    let folder = Folder::with(&[]);
    for night in 0..4 {
        let names: Vec<_> =
            (0..12).map(|seat| format!("{} {}", "Marie-Charlotte".repeat(1 + seat / 2), night * 6 + seat)).collect();
        let names = names.join(", ");
        folder.write(
            &format!("{night}.yaml"),
            &format!("rules: {{max-players: 12}}\nplayers: [{names}]\nrounds: [order: [{names}]]"),
        );
    }
    let last = format!("score . --player '{} 23'", "Marie-Charlotte".repeat(6));
    for call in ["score . --lang en", "score . --lang fr", "score . --lang es", "score 0.yaml", &last] {
        let out = folder.run(call).expect(0, &["│"]).out.clone();
        let widest = out.lines().filter(|line| line.starts_with(['│', '┌'])).map(|line| line.chars().count()).max();
        assert!(widest <= Some(80), "{call}: {widest:?}");
    }
}

#[test]
fn two_names_that_look_like_one_person_are_pointed_out_unless_they_have_met() {
    let night = |name: &str| format!("players: [Ana, Bea, {name}]\nrounds: [order: [{name}, Ana, Bea]]");
    let folder = Folder::with(&[("a.yaml", &night("Jean-Paul")), ("b.yaml", &night("JP"))]);
    folder.run("score .").expect_err(0, &["JP and Jean-Paul look like one person", "alias JP = Jean-Paul"]);
    folder.write("c.yaml", "players: [Ana, JP, Jean-Paul]");
    assert_eq!(folder.run("score .").err, "");
}
