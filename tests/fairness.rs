//! Honest records that leave something open draw no accusation, in a file or at the recorder.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;

use std::fs;

use common::{Run, feed, run, text};
use serde_json::{Value, json};

const TABLE: &str = "players: [Ann, Bob, Cy, Di]\n";
/// Forty cards among three: two hands of 13 and one of 14.
const UNEVEN: &str = "rules: culo\nplayers: [Ann, Bob, Cy]\n";
/// Ann's first twelve cards.
const TWELVE: &str = "Ann: 4 4 4 4, all pass, Ann: 5 5 5 5, all pass, Ann: 2 2 2 2, all pass";

fn replay(yaml: &str, status: i32) -> Value {
    feed(&["replay", "-", "--format", "json"], yaml).expect(status, &[]).json()
}

fn rules_of(notices: &Value) -> Vec<&str> {
    notices.as_array().unwrap().iter().map(|notice| notice["rule"].as_str().unwrap()).collect()
}

/// Pipes entries, parted by commas, into a night. Returns the answers and the file, which must pass `check`.
#[track_caller]
fn record(start: &str, entries: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.yaml");
    fs::write(&file, start).unwrap();
    let answers = feed(&["record", text(&file)], &entries.replace(", ", "\n"));
    run(&["check", text(&file)]).expect(0, &[]);
    (answers, fs::read_to_string(file).unwrap())
}

/// The first round's moves, as "Ann 7".
fn moves(yaml: &str) -> Vec<String> {
    let told = |it: &Value| format!("{} {}", it["player"].as_str().unwrap(), it["move"].as_str().unwrap());
    replay(yaml, 0)["rounds"][0]["moves"].as_array().unwrap().iter().map(told).collect()
}

#[test]
fn the_next_move_shows_the_size_of_a_hand() {
    for (sequel, rule) in [("Bob: 6", "lead"), ("Bob: K, Cy: pass, Ann: pass, Bob: 6, Cy: 7, Ann: Q", "higher")] {
        let report = replay(&format!("{UNEVEN}rounds: [moves: [{TWELVE}, Ann: 7, {sequel}]]"), 0);
        assert_eq!(report["rounds"][0]["moves"].as_array().unwrap().last().unwrap()["rule"], rule);
        assert_eq!(rules_of(&report["warnings"]), ["unknown-counts"]);
        record(UNEVEN, &format!("{TWELVE}, Ann: 7, {sequel}")).0.expect(0, &[]);
    }
}

#[test]
fn a_move_that_neither_size_explains_is_illegal() {
    for (sequel, rule) in [("Ann: 7 7 7", "not-in-hand"), ("Ann: 7, Cy: 6", "out-of-turn")] {
        let report = replay(&format!("{UNEVEN}rounds: [moves: [{TWELVE}, {sequel}]]"), 1);
        assert_eq!(rules_of(&report["problems"]), [rule]);
    }
}

#[test]
fn moves_without_a_name_go_to_those_who_still_had_cards() {
    let (answers, yaml) = record(UNEVEN, &format!("{TWELVE}, 7, J, Q, p, K"));
    answers.expect(0, &["If Ann has no cards left now"]);
    assert!(moves(&yaml).ends_with(&["Ann 7", "Bob J", "Cy Q", "Ann pass", "Bob K"].map(String::from)), "{yaml}");
    let (answers, yaml) = record(UNEVEN, &format!("{TWELVE}, 7, J, Q, p, 6 6"));
    answers.expect(0, &["So Ann had no cards left"]);
    assert!(moves(&yaml).ends_with(&["Ann 7", "Bob J", "Cy Q", "Bob pass", "Cy 6 6"].map(String::from)), "{yaml}");
}

#[test]
fn entries_that_name_no_mover_leave_the_moves_around_them_open_to_rereading() {
    for (entries, end, note) in [
        ("7, J, note well played, Q, p, 6 6", "Bob J, Cy Q, Bob pass, Cy 6 6", None),
        ("7, J, Q, p, note too slow, 6 6", "Bob J, Cy Q, Bob pass, Cy 6 6", Some("Bob: pass\n        note: too slow")),
        ("7, J, keep 6, Q, p, 6 6", "Bob J, Cy 6, Cy Q, Bob pass, Cy 6 6", None),
        ("7, J, Q, keep 6, p, 6 6", "Cy Q, Bob 6, Bob pass, Cy 6 6", None),
        ("7, J, Q, keep Cy K, p, 6 6", "Cy Q, Cy K, Bob pass, Cy 6 6", None),
        ("7, J, set max-players=6, Q, p, 6 6", "Bob J, Cy Q, Bob pass, Cy 6 6", None),
        ("7, J, Q, K, 3, all pass, Cy: 6", "Bob K, Cy 3, Bob pass, Cy 6", None),
        ("7, J, Q, Ann p, undo, p, 6 6", "Bob J, Cy Q, Bob pass, Cy 6 6", None),
    ] {
        let (answers, yaml) = record(UNEVEN, &format!("{TWELVE}, {entries}"));
        answers.expect(0, &[]);
        assert!(moves(&yaml).join(", ").ends_with(end) && note.is_none_or(|note| yaml.contains(note)), "{yaml}");
    }
    // The try is refused before it is kept, and only the leader is ever named.
    let (answers, yaml) = record(UNEVEN, &format!("Ann, {}, 7, J, Q, 6, keep, p, 6 6", TWELVE.replace("Ann: ", "")));
    assert!(moves(&yaml).join(", ").ends_with("Cy Q, Bob 6, Bob pass, Cy 6 6"), "{}{yaml}", answers.err);
}

#[test]
fn a_play_is_an_answer_unless_only_a_lead_explains_what_follows() {
    let night = |last: &str| {
        let round = format!("position: {{Ann: 4, Bob: 4 9, Cy: 4 8}}, moves: [Ann: 4, Bob: 4, Cy: {last}]");
        format!("players: [Ann, Bob, Cy]\npasses: implied\nrounds: [{{{round}}}]")
    };
    assert_eq!(moves(&night("4")), ["Ann 4", "Bob 4", "Cy 4"]);
    assert_eq!(moves(&night("8")), ["Ann 4", "Bob pass", "Cy pass", "Bob 4", "Cy 8"]);
}

#[test]
fn the_recorder_says_when_an_answer_turns_out_to_be_a_lead() {
    for passes in ["written", "implied"] {
        let start = format!(
            "players: [Ann, Bob, Cy]\npasses: {passes}\nrounds:\n  - position: {{Ann: 4, Bob: 4 9, Cy: 8 K}}\n"
        );
        let (answers, yaml) = record(&start, "Ann 4, Bob 4, Cy 8");
        assert_eq!(answers.expect(0, &[]).out.matches("changed to fit").count(), 1, "{}", answers.out);
        assert_eq!(moves(&yaml), ["Ann 4", "Bob pass", "Cy pass", "Bob 4", "Cy 8"]);
    }
}

#[test]
fn the_recorder_gives_no_place_that_rests_on_an_unseen_play() {
    let start = format!("rules: {{going-out: president-closes}}\n{TABLE}");
    let (answers, yaml) = record(&start, "?, Ann out, Bob 9, Bob out, Cy 4, Cy out, order Bob Cy Di Ann");
    assert!(!answers.expect(0, &[]).out.contains("Bob has no cards left, and finishes"), "{}", answers.out);
    let report = replay(&yaml, 0);
    assert_eq!((&report["warnings"], &report["totals"]["Bob"]), (&json!([]), &json!(3)));
}

#[test]
fn an_unsure_result_blames_nobody_in_the_next_round() {
    let night =
        |order: &str| format!("{TABLE}rounds: [{{moves: [gap, Ann: out, Bob: out, Cy: out]{order}}}, moves: [Ann: 5]]");
    let (unsure, sure) = (night(""), night(", order: [Ann, Bob, Cy, Di]"));
    assert_eq!(rules_of(&replay(&unsure, 0)["warnings"]), ["other-roles"]);
    feed(&["rules", "--infer", "-", "--max-changes", "0"], &unsure).expect(0, &["already follows"]);
    assert_eq!(rules_of(&replay(&sure, 1)["problems"]), ["out-of-turn"]);
}

#[test]
fn plays_that_need_an_unwritten_pass_are_one_line_of_text_and_each_in_json() {
    let round = "  - moves: [Ann: 7, Bob: 7, Cy: 9]\n";
    let night = format!("{TABLE}passes: implied\nrounds:\n{}", round.repeat(3));
    assert_eq!(replay(&night, 0)["warnings"].as_array().unwrap().len(), 3);
    for command in ["check", "replay"] {
        let told = feed(&[command, "-"], &night);
        assert_eq!(told.expect(0, &["3 plays", "lines 4, 5, 6"]).out.matches("unwritten").count(), 1);
    }
}

#[test]
fn a_hand_changes_the_verdict_on_a_try() {
    let (answers, yaml) = record(TABLE, "Ann 7, keep Bob 5, Bob has 3 3 3 3 4 4 4 4 6 6 6 6 8, Bob 8");
    answers.expect(0, &["now noted as breaking the rule “not-in-hand”"]);
    assert!(yaml.contains("expect: not-in-hand"), "{yaml}");
}

#[test]
fn a_try_that_a_later_entry_makes_legal_becomes_a_note() {
    let closes = format!("rules: {{going-out: closes}}\n{TABLE}");
    for (start, entries) in [
        (closes.as_str(), "?, Ann 7, keep Bob 5, Ann out, Bob 9"),
        (TABLE, "Ann 7 7, keep Bob 2, set cut-count=one, Bob 9 9"),
    ] {
        let (answers, yaml) = record(start, entries);
        answers.expect(0, &["kept as a note"]);
        assert!(yaml.contains("note: Bob tried") && moves(&yaml).len() == 2, "{yaml}");
    }
}

#[test]
fn undo_gives_a_try_its_verdict_back() {
    let before = record(TABLE, "Ann 7, keep Bob 5").1;
    assert_eq!(record(TABLE, "Ann 7, keep Bob 5, Bob has 3 3 3 3 4 4 4 4 6 6 6 6 8, undo").1, before);
}

#[test]
fn the_stepper_tells_a_round_under_other_roles_as_the_replay_does() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{TABLE}rounds: [moves: [gap, Ann: out, Bob: out, Cy: out], moves: [Ann: 5]]")).unwrap();
    for (round, lines) in [("2", ""), ("1", "round 2\n"), ("1", "forward 6\n")] {
        feed(&["replay", text(file.path()), "--step", "--round", round], lines).expect(0, &["[other-roles]"]);
    }
}

/// Types entries after Bob's thirteenth card, which ends the round unless he was dealt fourteen.
#[track_caller]
fn after_a_possible_end(entries: &str) -> (Run, String, Value) {
    let bob = "Bob: 10, Cy: p, Bob: 6 6 6 6, all pass, Bob: 11 11 11 11, all pass, Bob: 12 12 12, all pass, Bob: 3";
    let (answers, yaml) = record(UNEVEN, &format!("{TWELVE}, Ann: 7, Ann out, {bob}, {entries}"));
    answers.expect(0, &[]);
    let rounds = replay(&yaml, 0)["rounds"].clone();
    (answers, yaml, rounds)
}

#[test]
fn what_belongs_between_rounds_ends_a_round_that_may_be_over() {
    for (entry, written) in [
        ("dealer Ann", "extra-card: [Bob]"),
        ("extra Bob", "extra-card: [Bob]"),
        ("set equal=allowed", "equal: allowed"),
        ("Cy has 3 3 3 7 7 7 10 10 10 12 1 1 1", "hands:"),
        ("Cy gives 1", "exchange:"),
        ("join Di", "players: [Ann, Bob, Cy, Di]"),
        ("players Bob Ann Cy", "players: [Bob, Ann, Cy]"),
        ("next", "moves: []"),
    ] {
        let (answers, yaml, rounds) = after_a_possible_end(entry);
        answers.expect(0, &["round 1 is over", "Round 1: Ann (Presidente, 2), Bob (Neutral, 1), Cy (Culo, 0)"]);
        assert!(!answers.out.contains("no result"), "{}", answers.out);
        assert_eq!(rounds[0]["order"], json!(["Ann", "Bob", "Cy"]), "{entry}");
        assert!(yaml.split_once("Bob: 3\n").unwrap().1.contains(written), "{yaml}");
        assert_eq!(after_a_possible_end(&format!("{entry}, undo")).1, after_a_possible_end("").1);
    }
}

#[test]
fn a_round_that_may_be_over_scores_at_the_prompt_as_in_its_file() {
    let (answers, yaml, _) = after_a_possible_end("score");
    answers.expect(0, &["Total", "Round 1 counts as over"]);
    let resumed = record(&yaml, "Cy: 1, score").0;
    assert!(!resumed.expect(0, &["Round 1 counts as over", "No round has a result"]).out.contains("goes on"));
}

#[test]
fn an_order_is_for_the_round_that_may_be_over_until_next_is_typed() {
    for entries in ["order Ann Cy Bob", "join Di, order Ann Cy Bob", "dealer Ann, order Ann Cy Bob"] {
        let (answers, _, rounds) = after_a_possible_end(entries);
        answers.expect(0, &["taken as the result of round 1"]);
        assert_eq!((&rounds[0]["order"], &rounds[1]["order"]), (&json!(["Ann", "Cy", "Bob"]), &Value::Null));
    }
    for entries in ["next, order Cy Bob Ann", "dealer Ann, next, order Cy Bob Ann"] {
        assert_eq!(after_a_possible_end(entries).2[1]["order"], json!(["Cy", "Bob", "Ann"]), "{entries}");
    }
}

#[test]
fn a_move_that_only_the_earlier_round_explains_takes_the_deal_and_the_rules_back_to_it() {
    for (entries, written) in [
        ("dealer Ann, Cy: p, 7", "extra-card: [Bob]"),
        ("dealer Ann, p, 7", "extra-card: [Bob]"),
        ("set equal=allowed, all pass, 7", "equal: allowed"),
        ("Cy has 3 3 3 7 7 7 10 10 10 12 1 1 1, Bob: 1o", "hands:"),
    ] {
        let (answers, yaml, rounds) = after_a_possible_end(entries);
        answers.expect(0, &["So round 1 was not over"]);
        assert!(rounds[0]["order"].is_array() && rounds[1].is_null() && yaml.contains(written), "{yaml}");
    }
    assert_eq!(after_a_possible_end("dealer Ann, Cy: 4 4").2[1]["moves"][0]["rule"], "lead");
    let (answers, yaml, _) = after_a_possible_end("dealer Ann, Bob out");
    assert!(answers.out.contains("Yes, Bob is out") && yaml.contains("Bob: 3\n      - Bob: out"), "{yaml}");
}
