//! `rules --infer`, on small records whose house rules are known.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod common;

use common::{Run, feed, run};

const TABLE: &str = "players: [Ana, Bea, Carl, Dina]\n";

fn infer(record: &str, more: &[&str]) -> Run {
    feed(&[&["rules", "--infer", "-"], more].concat(), &format!("{TABLE}{record}"))
}

/// Each solution as its `option=value`s, with spaces between them.
fn solutions(record: &str) -> Vec<String> {
    let json = infer(record, &["--format", "json"]).json();
    let change = |change: &serde_json::Value| format!("{}={}", change["option"], change["value"]).replace('"', "");
    let set = |set: &serde_json::Value| set.as_array().unwrap().iter().map(change).collect::<Vec<_>>().join(" ");
    json["solutions"].as_array().unwrap().iter().map(set).collect()
}

#[test]
fn a_legal_record_needs_no_change() {
    let json = run(&["rules", "--infer", "scenarios/nights/president.yaml", "--format", "json"]).json();
    assert_eq!((&json["found"], &json["changes"]), (&true.into(), &0.into()));
    run(&["rules", "--infer", "scenarios/nights/culo.yaml"]).expect(0, &["already follows its rules: Culo"]);
}

#[test]
fn ties_are_listed_with_their_sentences_and_flags_that_work() {
    let record = "rounds: [moves: [Ana: 7 7, Bea: 2]]";
    assert_eq!(solutions(record), ["cut-count=one-less", "cut-count=one"]);
    infer(record, &[]).expect(0, &["one change", "2 answers", "one 2 cuts a pair", "add: --set cut-count=one\n"]);
    feed(&["check", "-", "--set", "cut-count=one"], &format!("{TABLE}{record}")).expect(0, &[]);
    infer(record, &["--lang", "fr"]).expect(0, &["un changement", "Réponse 2"]);
    infer(record, &["--lang", "es"]).expect(0, &["un cambio", "Respuesta 2"]);
}

#[test]
fn a_play_that_stood_becomes_legal() {
    for passes in ["written", "implied"] {
        let moves = "[Ana: 7, Bea: 7, {Carl: 9, stands: true, expect: or-nothing}]";
        assert_eq!(solutions(&format!("passes: {passes}\nrounds: [moves: {moves}]")), ["equal=allowed"]);
    }
}

#[test]
fn a_refused_try_stays_refused_under_any_id() {
    let tried = "rounds: [moves: [Ana: 7 7 7, {Bea: 2, expect: too-low}, {Bea: 2 2, expect: higher}]]";
    assert_eq!(solutions(tried), ["cut-count=one-less"]);
}

#[test]
fn next_and_order_must_hold() {
    assert_eq!(solutions("rounds: [moves: [Ana: 7, {Bea: 7, next: Dina}]]"), ["equal=skips"]);
    let round = "position: {Ana: 2, Bea: 3, Carl: 4, Dina: 5 6}, moves: [Ana: 2], order: [Ana, Bea, Carl, Dina]";
    assert_eq!(solutions(&format!("rounds: [{{{round}}}]")), ["finish-on-two=allowed"]);
}

#[test]
fn a_pass_supplied_with_a_warning_is_the_last_resort() {
    let record = "passes: implied\nrounds: [moves: [Ana: 7, Bea: 7, Carl: 9]]";
    assert_eq!(solutions(record), ["equal=skips", "equal=allowed"]);
    infer(record, &["--max-changes", "0"]).expect(0, &["already follows", "A warning remains"]);
}

#[test]
fn a_round_keeps_its_own_rules() {
    let first = "moves: [Ana: 7, Bea: 7, Carl: 9]";
    for own in ["{equal: or-nothing}", "president", "{base: president}"] {
        let second = format!("{{rules: {own}, moves: [Ana: 7, Bea: 7, {{Carl: 9, expect: or-nothing}}]}}");
        let record = format!("rounds: [{first}, {second}]");
        assert_eq!(solutions(&record), ["equal=allowed"], "{own}");
        assert!(!infer(&record, &[]).expect(0, &["at the top of the record"]).out.contains("--set equal"));
    }
}

#[test]
fn any_card_may_open() {
    let position = "position: {Ana: 3h 4h, Bea: 9d Kc, Carl: 5h, Dina: 6h}";
    let moves = "[{Ana: 3, expect: illegal}, Bea: 9]";
    let found = solutions(&format!("youngest: Ana\nrounds: [{{{position}, moves: {moves}}}]"));
    assert_eq!(found, ["first-lead=9d", "first-lead=Kc"]);
    let unseen = "youngest: Ana\nrounds: [moves: [Bea: 7, Carl: 7, Dina: 9]]";
    assert_eq!(solutions(unseen).len(), 52);
    infer(unseen, &[]).expect(0, &["2 changes", "Other opening cards", "--set equal=allowed"]);
}

#[test]
fn a_whole_night_gives_its_rules_back() {
    let wrong = ["--set", "equal=forbidden", "--set", "twos=low", "--set", "later-lead=president"];
    run(&[&["rules", "--infer", "scenarios/nights/president.yaml"][..], &wrong].concat())
        .expect(0, &["3 changes", "--set later-lead=loser --set equal=or-nothing --set twos=cut"]);
}

#[test]
fn nothing_within_reach_is_status_1() {
    let record = "rounds: [moves: [Ana: 7 8]]";
    infer(record, &[]).expect(1, &["at most 3 changes", "up to 5"]);
    let json = infer(record, &["--format", "json"]).json();
    assert_eq!((&json["found"], json["solutions"].as_array().unwrap().len()), (&false.into(), 0));
    infer(record, &["--max-changes", "1000000"]).expect(1, &["never goes past 5"]);
    run(&["rules", "--max-changes", "2"]).expect_err(2, &["--infer"]);
}

#[test]
fn the_other_game_is_mentioned_when_it_fits_better() {
    infer("rounds: [moves: [Ana: K, Bea: 3]]", &["--max-changes", "1"]).expect(1, &["Was it Culo?", "--rules culo"]);
    assert!(!infer("rounds: [moves: [Ana: 7, Bea: 7, Carl: K]]", &[]).out.contains("Culo"));
}
