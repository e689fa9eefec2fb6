//! The files in `scenarios/` pass, cover every rule and option, and score as the rules say.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::{fs, path::Path};

use common::{ROOT, run};
use serde_json::{Value, json};

fn path(name: &str) -> String {
    format!("scenarios/{name}.yaml")
}

fn read(name: &str) -> serde_yaml::Value {
    let text = fs::read_to_string(Path::new(ROOT).join(path(name)));
    assert!(text.is_ok(), "{} is missing", path(name));
    serde_yaml::from_str(&text.unwrap()).unwrap()
}

/// The scenarios of a folder, as `folder/name`.
fn folder(folder: &str) -> Vec<String> {
    let files = fs::read_dir(Path::new(ROOT).join("scenarios").join(folder)).unwrap();
    files.map(|file| format!("{folder}/{}", file.unwrap().path().file_stem().unwrap().display())).collect()
}

fn replay(name: &str) -> Value {
    run(&["replay", &path(name), "--format", "json"]).expect(0, &[]).json()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn texts(value: &Value) -> Vec<&str> {
    list(value).iter().map(|text| text.as_str().unwrap()).collect()
}

/// One field of every round.
fn each_round(report: &Value, field: &str) -> Value {
    list(&report["rounds"]).iter().map(|round| round[field].clone()).collect()
}

fn catalogue() -> Value {
    run(&["rules", "--options", "--format", "json"]).expect(0, &[]).json()
}

#[test]
fn every_scenario_passes() {
    let check = run(&["check", "scenarios", "--format", "json"]);
    let files: usize =
        ["rules", "options", "disputes", "recording", "nights"].map(|name| folder(name).len()).iter().sum();
    assert_eq!(check.expect(0, &[]).out.lines().count(), files);
}

#[test]
fn only_the_plays_that_stand_draw_a_warning() {
    let check = run(&["check", "scenarios"]);
    assert_eq!(check.out.matches("warning[").count(), 2, "{}", check.out);
    assert_eq!(replay("recording/stands")["warnings"][0]["rule"], "too-low");
}

#[test]
fn every_rule_is_expected_by_its_own_file() {
    let catalogue = catalogue();
    let ids = texts(&catalogue["rules"]);
    assert_eq!(ids.len(), folder("rules").len());
    for id in ids {
        let record = serde_json::to_value(read(&format!("rules/{id}"))).unwrap();
        let expected = list(&record["rounds"]).iter().any(|round| {
            let mut moves = round["moves"].as_array().into_iter().flatten();
            round["expect"] == json!([id]) || moves.any(|entry| entry["expect"] == id)
        });
        assert!(expected, "rules/{id}.yaml does not expect {id}");
    }
}

/// The file that shows a value of an option. The example of a rule with the option's name may serve.
fn option_file(name: &str, value: &str) -> Option<String> {
    let is_in_force = |file: &String| {
        let rules = run(&["rules", "--options", "--rules", file, "--format", "json"]).expect(0, &[]).json();
        list(&rules["options"]).iter().any(|option| option["option"] == name && option["value"] == value)
    };
    let files = [format!("options/{name}-{value}"), format!("rules/{name}")].map(|name| path(&name));
    files.into_iter().find(|file| Path::new(ROOT).join(file).exists()).filter(is_in_force)
}

#[test]
fn every_changed_value_has_a_file_that_fails_under_the_other_values() {
    for option in list(&catalogue()["options"]) {
        let (name, values) = (option["option"].as_str().unwrap(), texts(&option["values"]));
        for value in &values {
            let Some(file) = option_file(name, value) else {
                assert_eq!(option["value"], *value, "no scenarios/options/{name}-{value}.yaml sets that value");
                continue;
            };
            // A table that fits one limit fits every larger one.
            let size = |count: &str| count.parse::<u8>().unwrap();
            let others = values.iter().filter(|other| match name {
                "max-players" => size(other) < size(value),
                _ => *other != value,
            });
            for other in others {
                let check = run(&["check", &file, "--set", &format!("{name}={other}")]);
                assert_ne!(check.status, 0, "{file} also passes with {name}={other}");
            }
        }
    }
}

#[test]
fn a_value_that_is_not_listed_has_such_a_file_too() {
    for (name, others) in [
        ("deal-count", &["deal=even", "deal=all", "deal=4", "deal=6"][..]),
        ("ranks-list", &["ranks=usual"]),
        ("master-card-Qs", &["master-card=none", "master-card=Qh"]),
        ("master-card-Ao", &["master-card=none", "master-card=Ae"]),
    ] {
        for other in others {
            let check = run(&["check", &path(&format!("options/{name}")), "--set", other]);
            assert_eq!(check.status, 1, "{name} with {other}: {}{}", check.out, check.err);
        }
    }
}

#[test]
fn points_go_by_place_or_by_role() {
    assert_eq!(replay("options/points-places")["totals"], json!({"Alice": 4, "Bruno": 5, "Chloé": 1, "David": 2}));
    assert_eq!(replay("options/points-map")["totals"], json!({"Alice": 5, "Bruno": 7, "Chloé": -1, "David": 1}));
}

#[test]
fn a_match_ends_where_the_option_says_and_later_rounds_still_score() {
    for (target, end) in [
        ("3-rounds", json!({"round": 3, "winners": ["Alice"], "points": 5})),
        ("11-points", json!({"round": 4, "winners": ["Alice", "Bruno"], "points": 12})),
        ("minus-10-points", json!({"round": 2, "winners": ["Alice"], "points": 2})),
    ] {
        let name = format!("options/match-ends-{target}");
        assert_eq!(replay(&name)["match"], end, "{name}");
        let endless = run(&["replay", &path(&name), "--set", "match-ends=never", "--format", "json"]);
        assert_eq!(endless.expect(0, &[]).json()["match"], Value::Null);
    }
    assert_eq!(replay("options/match-ends-3-rounds")["totals"], json!({"Alice": 5, "Bruno": 6, "Chloé": 1}));
}

#[test]
fn four_players_have_vices_only_where_the_option_says() {
    assert_eq!(
        replay("options/vices-from-4")["rounds"][0]["roles"],
        json!({"Alice": "president", "Bruno": "vice-president", "Chloé": "vice-loser", "David": "loser"})
    );
    assert_eq!(
        replay("options/vices-from-5")["rounds"][0]["roles"],
        json!({"Alice": "president", "Bruno": "neutral", "Chloé": "neutral", "David": "loser"})
    );
}

#[test]
fn a_correction_moves_the_points_and_not_the_roles() {
    let report = replay("recording/scored-as");
    let round = &report["rounds"][0];
    assert_eq!(round["points"], json!({"Alice": 2, "Bruno": 3, "Chloé": 0, "David": 1}));
    assert_eq!((&round["roles"]["Alice"], &round["roles"]["David"]), (&json!("president"), &json!("loser")));
    assert_eq!(report["totals"], json!({"Alice": 3, "Bruno": 3, "Chloé": 2, "David": 4}));
}

#[test]
fn roles_and_points_follow_the_size_of_the_table() {
    let report = replay("recording/joining-and-leaving");
    let roles = json!([
        {"Alice": "president", "Bruno": "neutral", "Chloé": "loser"},
        {"David": "president", "Chloé": "vice-president", "Alice": "vice-loser", "Bruno": "loser"},
        {"Chloé": "president", "Bruno": "neutral", "Alice": "loser"},
    ]);
    assert_eq!(each_round(&report, "roles"), roles);
    assert_eq!(report["totals"], json!({"Alice": 3, "Bruno": 2, "Chloé": 4, "David": 3}));
}

#[test]
fn supplied_passes_are_marked() {
    let report = replay("recording/implied-passes");
    let supplied = list(&report["rounds"][0]["moves"]).iter().filter(|entry| entry["implied"] == true);
    let supplied: Value = supplied.map(|entry| json!([entry["player"], entry["rule"]])).collect();
    assert_eq!(supplied, json!([["Bruno", "pass"], ["David", "pass"], ["Chloé", "pass"], ["Chloé", "missed-turn"]]));
}

#[test]
fn the_tables_own_titles_are_used() {
    run(&["replay", &path("recording/titles")]).expect(0, &["Captain", "Deckhand"]);
}

/// Replays a night without its `order` lines, so that the results come from the moves alone.
#[track_caller]
fn assert_night(name: &str, orders: &[&str], totals: &Value) {
    let text = fs::read_to_string(Path::new(ROOT).join(path(name))).unwrap();
    let moves: Vec<_> = text.lines().filter(|line| !line.trim_start().starts_with("order:")).collect();
    let report = common::feed(&["replay", "-", "--format", "json"], &moves.join("\n")).expect(0, &[]).json();
    let found: Vec<_> = list(&each_round(&report, "order")).iter().map(|order| texts(order).join(" ")).collect();
    assert_eq!(found, orders);
    assert_eq!(&report["totals"], totals);
    assert_eq!(report["warnings"], json!([]));
}

#[test]
fn a_night_of_president() {
    assert_night(
        "nights/president",
        &["Alice Bruno Chloé David", "Bruno David Alice Chloé", "Bruno Chloé David Alice", "David Chloé Bruno Alice"],
        &json!({"Alice": 4, "Bruno": 9, "Chloé": 5, "David": 6}),
    );
}

#[test]
fn a_night_of_president_with_known_hands() {
    assert_night(
        "nights/president-open",
        &["David Bruno Chloé Alice", "Bruno Chloé David Alice", "Chloé David Alice Bruno", "David Chloé Alice Bruno"],
        &json!({"Alice": 2, "Bruno": 5, "Chloé": 8, "David": 9}),
    );
}

#[test]
fn a_night_of_culo_that_a_fifth_player_joins() {
    let orders = [
        "Bea Ana Carlos Diego",
        "Diego Carlos Ana Bea",
        "Carlos Diego Bea Ana",
        "Carlos Diego Elena Ana Bea",
        "Ana Bea Carlos Diego Elena",
    ];
    assert_night("nights/culo", &orders, &json!({"Ana": 8, "Bea": 7, "Carlos": 12, "Diego": 9, "Elena": 2}));
}

#[test]
fn a_night_of_culo_with_known_hands() {
    let orders = [
        "Bea Diego Elena Ana Carlos",
        "Diego Bea Carlos Elena Ana",
        "Bea Elena Diego Ana Carlos",
        "Elena Carlos Ana Bea Diego",
    ];
    assert_night("nights/culo-open", &orders, &json!({"Ana": 4, "Bea": 12, "Carlos": 5, "Diego": 9, "Elena": 10}));
}
