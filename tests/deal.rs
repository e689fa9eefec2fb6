//! `deal` and `sample` give records that the other commands take as they are.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::{fs, path::Path};

use common::{ROOT, feed, run, text};

fn deal(arguments: &str) -> String {
    let arguments: Vec<_> = ["deal"].into_iter().chain(arguments.split_whitespace()).collect();
    run(&arguments).expect(0, &[]).out.clone()
}

#[test]
fn a_deal_can_be_checked_hinted_and_played_on() {
    let tables = [
        "",
        "--rules culo --players 6",
        "--rules culo --players Ana,Bea,Carl --cards 1",
        "--players 8 --set max-players=8 --set first-lead=Qh",
        "--set max-players=3 --cards 5",
    ];
    for (seed, table) in tables.into_iter().enumerate() {
        let night = deal(&format!("{table} --seed {seed}"));
        assert_eq!(feed(&["replay", "-", "--format", "json"], &night).json()["warnings"], serde_json::json!([]));
        let hint = feed(&["hint", "-", "--format", "json"], &night).expect(0, &[]).json();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("night.yaml");
        fs::write(&file, &night).unwrap();
        feed(&["record", text(&file)], hint["move"].as_str().unwrap()).expect(0, &[]);
        let lead = &run(&["replay", text(&file), "--format", "json"]).expect(0, &[]).json()["rounds"][0]["moves"][0];
        assert_eq!((&lead["player"], &lead["legal"]), (&hint["player"], &true.into()), "{table}");
    }
}

#[test]
fn the_seed_that_a_deal_states_gives_it_again() {
    let night = deal("");
    let seed = night.split("seed ").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(deal(&format!("--seed {seed}")), night);
    let hands = |seed| deal(seed).split_once("hands:").unwrap().1.to_owned();
    assert_ne!(hands("--seed 1"), hands("--seed 2"));
}

#[test]
fn a_youngest_is_named_only_where_the_rules_need_one() {
    assert!(deal("").contains("youngest:"));
    assert!(!deal("--rules culo --cards 1").contains("youngest:"));
}

#[test]
fn an_impossible_deal_is_refused() {
    run(&["deal", "--players", "0"]).expect_err(2, &["at least 3 players"]);
    run(&["deal", "--players", "7"]).expect_err(2, &["max-players"]);
    run(&["deal", "--players", "Ana,ana,Bea"]).expect_err(2, &["ana"]);
    run(&["deal", "--cards", "14"]).expect_err(2, &["13 at most"]);
}

#[test]
fn every_sample_is_listed_printed_and_replayed_with_no_file() {
    let list = run(&["sample"]);
    for entry in fs::read_dir(Path::new(ROOT).join("scenarios/nights")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        list.expect(0, &[&format!("{name}:")]);
        assert_eq!(run(&["sample", name]).out, fs::read_to_string(&path).unwrap());
        assert_eq!(
            run(&["replay", "-q", "--sample", name]).expect(0, &[]).out,
            run(&["replay", "-q", text(&path)]).out
        );
    }
    run(&["sample", "tarot"]).expect_err(2, &["tarot", "culo-open"]);
    run(&["replay"]).expect_err(2, &["missing"]);
    run(&["replay", "night.yaml", "--sample", "culo"]).expect_err(2, &["cannot be used with"]);
}

#[test]
fn a_sample_has_its_notes_in_the_readers_language_and_the_same_moves() {
    for (name, language) in [("president", "fr"), ("president-open", "es"), ("culo", "es"), ("culo-open", "fr")] {
        let (english, translated) = (run(&["sample", name]).out, run(&["sample", name, "--lang", language]).out);
        for (one, other) in english.lines().zip(translated.lines()) {
            assert_eq!(one != other, one.contains("note: ") || one.contains("title: "), "{one} / {other}");
        }
        run(&["replay", "--sample", name, "--lang", language]).expect(0, &["invent"]);
    }
}

#[test]
fn every_table_of_the_family_is_dealt_or_refused_with_the_cause() {
    let twelve = "--players 12 --set max-players=12 --set packs=2 --set jokers=4 --set first-lead=3h";
    for table in ["--rules scum", "--rules daifugo", "--rules tycoon", "--players 2 --set min-players=2", twelve] {
        let night = deal(&format!("{table} --seed 1"));
        feed(&["check", "-"], &night).expect(0, &[]);
        assert_eq!(night.contains("youngest"), table.contains("min-players"), "{night}");
    }
    run(&["deal", "--set", "deal=14"]).expect_err(2, &["too few to deal 14"]);
}

#[test]
fn a_file_wins_over_the_name_of_any_game_but_the_first_two() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("tycoon")).unwrap();
    for (name, is_read) in [("scum", true), ("asshole", true), ("culo", false), ("trouduc", false), ("tycoon", false)] {
        if name != "tycoon" {
            fs::write(folder.path().join(name), "base: president\nmust-play: always\n").unwrap();
        }
        let night = common::finish(common::command(&["deal", "--rules", name]).current_dir(folder.path()), "");
        assert_eq!(night.expect(0, &[]).out.contains("must-play"), is_read, "{name}");
    }
}
