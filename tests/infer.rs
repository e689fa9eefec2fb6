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
    assert_eq!(solutions(unseen).len(), 53);
    infer(unseen, &[]).expect(0, &["2 changes", "Other opening cards", "first-lead=anyone", "--set equal=allowed"]);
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
    infer(record, &[]).expect(1, &["at most 3 changes", "up to 5", "may still fit"]);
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

#[test]
fn the_wider_family_is_found() {
    for (moves, changes) in [
        ("Ana: 4h 5s 6h, Bea: 7 8 9", &["runs=any"][..]),
        ("Ana: 7, Bea: 9 9", &["more-cards=true"]),
        ("Ana: J, Bea: 5", &["jack-back=true"]),
        ("Ana: 4h, Bea: 6h, {Carl: 9s, expect: illegal}", &["suit-lock=true"]),
        ("Ana: 7 7, Bea: joker, Bea: 4", &["jokers=1 joker=beats-all", "jokers=2 joker=beats-all"]),
        ("Ana: 7h, Bea: 7h", &["packs=2"]),
    ] {
        assert_eq!(solutions(&format!("rounds: [moves: [{moves}]]")), changes, "{moves}");
    }
}

#[test]
fn two_changes_that_only_work_together_are_found() {
    // A jack-back does not go with wild 2s.
    let record = "rules: {twos: wild}\nrounds: [moves: [Ana: J, Bea: 5]]";
    assert_eq!(solutions(record), ["twos=cut jack-back=true", "twos=high jack-back=true"]);
    let record = "rules: {twos: high}\nrounds: [moves: [Ana: 7 7 7, Bea: 2]]";
    assert_eq!(solutions(record), ["twos=cut cut-count=one"]);
}

#[test]
fn seats_follow_the_rules_that_are_tried() {
    let night = |moves| format!("rounds: [order: [Carl, Ana, Dina, Bea], moves: [{moves}]]");
    assert_eq!(solutions(&night("Bea: 4, Carl: 5, Ana: 6")), ["seating=by-rank"]);
    assert_eq!(solutions(&night("Bea: 4, Dina: 5, Ana: 6")), ["seating=by-rank-reversed"]);
    let fixed = format!("rules: {{seating: by-rank}}\n{}", night("Bea: 4, Carl: 5, Dina: 6"));
    assert_eq!(solutions(&fixed), ["seating=fixed"]);
}

#[test]
fn a_named_game_is_mentioned_when_it_fits_much_better() {
    let moves = "Ana: 4h 5h 6h, all pass, Ana: 2, Bea: joker, Carl: 3s, Carl: 8, Carl: 4";
    infer(&format!("rounds: [moves: [{moves}]]"), &[]).expect(1, &["Was it Daifugō?", "as written", "--rules daifugo"]);
    assert!(!infer("rounds: [moves: [Ana: 2, Bea: 2]]", &[]).out.contains("Was it Scum"));
}

#[test]
fn the_order_of_the_ranks_and_the_master_card_are_never_changed() {
    let record = "rules: {master-card: 7h}\nrounds: [moves: [Ana: 7h 7s]]";
    assert_eq!(solutions(record), ["golden-ace=with-aces"]);
    infer("rules: {ranks: 4 5 6 7 8 9 10 J Q K A 3}\nrounds: [moves: [Ana: 3, Bea: 4]]", &[]).expect(1, &["never"]);
}

#[test]
fn a_table_that_the_rules_do_not_seat_is_read_under_those_that_do() {
    let infer = |record: &str| feed(&["rules", "--infer", "-"], record);
    infer("players: [Ana, Bea]\nrounds: [moves: [Ana: 7, Bea: 9]]").expect(0, &["add: --set min-players=2"]);
    let ten = "players: [Al, Bo, Cy, Di, Ed, Flo, Gus, Hal, Ivy, Jo]\nrounds: [moves: [Al: 7h, Bo: 7h]]";
    infer(ten).expect(0, &["add: --set max-players=10 --set packs=2"]);
}

#[test]
fn rules_that_lie_out_of_reach_are_still_shown() {
    let record = "rounds: [moves: [Ana: 4h 5s 6h, all pass, Ana: 7h, Bea: 7h, Carl: 9 9, Dina: J J, Ana: 5 5]]";
    infer(record, &[]).expect(1, &["nothing within 3", "--set packs=2", "--set runs=any", "--set jack-back=true"]);
    infer(record, &["--max-changes", "3"]).expect(1, &["I found no rules"]);
}
