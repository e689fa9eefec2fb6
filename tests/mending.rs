//! Putting a night right at the prompt: earlier entries, counts, comings and goings, penalties and findings.
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;

use common::{Run, folder::Folder};
use serde_json::{Value, json};

const FOUR: &str = "players: [Alice, Bruno, Chloé, David]\n";
/// Alice goes out on her first play, and Bruno on his.
const ENDGAME: &str = "players: [Alice, Bruno, Chloé]\nrounds:\n  - position: {Alice: 9, Bruno: K, Chloé: 4 A}\n";
/// David is last, gives a king and an ace, gets two low cards back, and then plays a 2.
const CHEAT: &str = "Alice Bruno Chloé;David gives K A;Alice gives 3 4;2";

struct Night(Folder);

impl Night {
    fn of(yaml: &str) -> Self {
        Self(Folder::with(&[("night.yaml", yaml)]))
    }

    fn enter(&self, lines: &str) -> Run {
        self.0.feed("record night.yaml", lines)
    }

    fn yaml(&self) -> String {
        self.0.read("night.yaml")
    }

    fn report(&self) -> Value {
        self.0.json("replay night.yaml")
    }

    /// The moves of a round as "A7 B- C9": initials, cards, and a dash for a pass or a star for a supplied one.
    fn moves(&self, round: usize) -> String {
        let told = |step: &Value| {
            let made = if step["implied"] == true { "*" } else { step["move"].as_str().unwrap() };
            format!("{}{}", &step["player"].as_str().unwrap()[..1], made.replace("pass", "-").replace(' ', ""))
        };
        self.report()["rounds"][round]["moves"].as_array().unwrap().iter().map(told).collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn history_numbers_what_was_typed_and_shows_what_was_supplied() {
    let listed = Night::of(FOUR).enter("Alice 4;David 9;all pass;history");
    listed.expect(
        0,
        &["  1. Alice: 4\n     (Bruno: pass, supplied)\n     (Chloé: pass, supplied)\n  2. David: 9\n  3. all pass\n"],
    );
}

#[test]
fn an_entry_is_replaced_removed_or_inserted_and_the_later_ones_stay() {
    for (mend, moves) in [
        ("replace 2 6", "A4 B6 C* D9 AK"),
        ("replace 2 with Chloé 6", "A4 B* C6 D9 AK"),
        ("fix 2 Bruno 6", "A4 B6 C* D9 AK"),
        ("remove 2", "A4 B* C* D9 AK"),
        ("insert 3 7", "A4 B5 C7 D9 AK"),
        ("insert 5 p", "A4 B5 C* D9 AK B-"),
        ("remplacer 1 3;borrar 4", "A3 B5 C* D9"),
    ] {
        let night = Night::of(FOUR);
        night.enter(&format!("Alice 4;Bruno 5;David 9;Alice K;{mend}")).expect(0, &[]);
        assert_eq!(night.moves(0), moves, "{mend}");
    }
}

#[test]
fn moves_typed_with_no_name_pass_on_when_a_missed_one_goes_before_them() {
    let night = Night::of(FOUR);
    night.enter("Alice 4;7;9;replace 1 3;insert 2 5").expect(0, &["go to the players on turn: Chloé: 7 / David: 9"]);
    assert_eq!(night.moves(0), "A3 B5 C7 D9");
}

#[test]
fn passes_that_a_mend_has_to_assume_are_named() {
    let run = Night::of(FOUR).enter("Alice 4;Bruno 5;Chloé 6;remove 2");
    run.expect(0, &["This takes it that Bruno has passed before “Chloé: 6”"]);
}

#[test]
fn a_later_move_that_no_longer_fits_is_named_and_can_be_mended_too_or_gone_back_from() {
    let night = Night::of(FOUR);
    night.enter("Alice 4;Bruno 5;David 9;Alice K").expect(0, &[]);
    let before = night.yaml();
    let said = ["entry 3 of round 1, “David: 9”, does not fit", "cannot beat the queen", "Go back"];
    night.enter("replace 2 Q;yes").expect_err(1, &said);
    assert_eq!(night.yaml(), before);
    night
        .enter("replace 2 Q;history;A")
        .expect(1, &["3. David: 9 <- does not fit"])
        .expect_err(1, &["“history” shows where"]);
    night.enter("replace 3 p").expect(0, &["still fits"]);
    assert_eq!(night.moves(0), "A4 BQ C* D- AK");
}

#[test]
fn a_new_entry_that_is_illegal_itself_changes_nothing_unless_it_stood() {
    let night = Night::of(FOUR);
    night.enter("Alice 7;Bruno 8;Chloé 9;replace 2 5").expect_err(1, &["Nothing was changed"]);
    night.enter("replace 9 5;replace two 5;remove 1 2").expect_err(1, &["has no entry 9", "It goes like this"]);
    assert_eq!(night.moves(0), "A7 B8 C9");
    night.enter("replace 2 stand 5").expect(0, &[]);
    assert_eq!(night.moves(0), "A7 B5 C9");
}

#[test]
fn a_mend_keeps_the_comments_and_the_spelling_of_the_other_entries() {
    let moves = "      - Alice: quatre  # timid\n      - Bruno: sept\n      # at last\n      - David: roi\n";
    let night = Night::of(&format!("{FOUR}passes: implied\nrounds:\n  - moves:\n{moves}"));
    night.enter("insert 3 Chloé 9").expect(0, &[]);
    assert!(
        night.yaml().ends_with(&moves.replace("      # at last", "      - Chloé: 9\n      # at last")),
        "{}",
        night.yaml()
    );
}

#[test]
fn an_earlier_round_is_mended_by_its_number_or_after_its_history() {
    let night = Night::of(FOUR);
    night
        .enter("Alice 4;Bruno 5;Alice Bruno Chloé;David 6;replace 1.2 8;history 1;replace 1 3;7;replace 1 5")
        .expect(0, &[]);
    assert_eq!([night.moves(0), night.moves(1)], ["A3 B8", "D5 A7"]);
    // Other roles, so that another player should have opened the next round.
    night.enter("David gives 2 A;replace 1.3 Alice Bruno David;yes").expect(1, &["Chloé (Trouduc"]);
    assert_eq!(night.report()["rounds"][0]["order"][3], "David");
}

#[test]
fn a_round_whose_end_is_taken_out_keeps_its_result_if_a_later_one_rests_on_it() {
    let night = Night::of(ENDGAME);
    night.enter("Alice 9;K;remove 5").expect(0, &["no result now"]);
    night.enter("K;next;Chloé 5 5;remove 1.5").expect(0, &["written down as it was"]);
    assert_eq!(night.report()["totals"], json!({"Alice": 2, "Bruno": 1, "Chloé": 0}));
}

#[test]
fn a_count_is_corrected_and_what_was_known_of_that_hand_is_forgotten() {
    for typed in ["Chloé 3 left", "chl has 3 cards left", "il reste 3 cartes à Chloé", "a Chloé le quedan 3"] {
        let night = Night::of(ENDGAME);
        night.enter(&format!("{typed};Chloé 5 5;all pass;6")).expect(0, &["Chloé has 3 cards left", "finishes first"]);
        assert!(night.yaml().contains("- Chloé: 3 left") && night.report()["ok"] == true);
    }
    Night::of(ENDGAME).enter("4 left;Alice 99 left").expect_err(1, &["Whose count", "that many cards"]);
}

#[test]
fn a_count_brings_back_a_player_who_was_thought_to_be_out_and_reopens_the_round() {
    let night = Night::of(ENDGAME);
    night.enter("Alice 9;K;Bruno 1 left;A;all pass;4").expect(0, &["from there.\n  Round 1 goes on."]);
    assert_eq!(night.report()["rounds"][0]["order"], json!(["Alice", "Chloé", "Bruno"]));
    Night::of(FOUR).enter("Alice 4;Bruno out;Bruno 2 left").expect_err(1, &["no longer in this round"]);
}

#[test]
fn a_card_more_than_was_dealt_accuses_nobody_once_the_count_is_corrected() {
    let plays = "Alice 3333;all pass;4444;all pass;5555;all pass;Alice 3 left;666";
    Night::of(FOUR).enter(plays).expect(0, &["Alice has no cards left"]);
}

#[test]
fn someone_who_leaves_in_mid_round_takes_no_place_and_costs_nobody_theirs() {
    let night = Night::of(FOUR);
    night
        .enter("Alice 4;Bruno leaves;5;Bruno 9;David Alice Bruno;David Alice;Chloé Alice")
        .expect_err(1, &["has left the table", "takes no place"]);
    let report = night.report();
    assert_eq!((night.moves(0), &report["ok"]), ("A4 C5".to_owned(), &json!(true)));
    assert_eq!(report["rounds"][0]["points"], json!({"David": 2, "Alice": 1, "Chloé": 0}));
    assert_eq!(report["rounds"][1]["players"], json!(["Alice", "Chloé", "David"]));
    night.enter("join Bruno;Bruno Alice Chloé").expect(0, &["Bruno (Président, 3)"]);
}

#[test]
fn someone_who_leaves_after_finishing_keeps_that_place() {
    let night = Night::of(ENDGAME);
    night.enter("Alice 9;Alice leaves;K").expect(0, &["keeps that place", "Alice (Président, 2)"]);
    night.enter("Bruno Chloé;next;yes;Bruno Chloé").expect(1, &["Round 2: Bruno"]).expect_err(1, &["just two of you"]);
    Night::of(ENDGAME).enter("Alice 9;Bruno leaves;leave Chloé").expect_err(1, &[]);
}

#[test]
fn an_arrival_in_mid_round_is_seated_for_the_next_even_after_a_restart() {
    let night = Night::of(FOUR);
    night.enter("Alice 4;Elena joins after Bruno;5").expect(0, &["From the next, the table is"]);
    night.enter("David leaves;Alice Bruno;Elena Alice Bruno").expect(0, &[]);
    let rounds = &night.report()["rounds"];
    assert_eq!(rounds[0]["order"], json!(["Alice", "Bruno", "Chloé"]));
    assert_eq!(rounds[1]["players"], json!(["Alice", "Bruno", "Elena", "Chloé"]));
}

#[test]
fn an_adjustment_counts_everywhere_with_its_reason_and_needs_no_result() {
    let night = Night::of(FOUR);
    night
        .enter("Alice Bruno Chloé;adjust Alice -1 peeked 1/2 a second;penalty alice 2: twice;David 4;bonus Chloé")
        .expect(0, &[]);
    let totals = json!({"Alice": 0, "Bruno": 2, "Chloé": 2, "David": 0});
    let report = night.report();
    assert_eq!((&report["totals"], &night.0.json("score night.yaml")["totals"]), (&totals, &totals));
    assert_eq!(
        (&report["rounds"][0]["points"]["Alice"], &report["rounds"][1]["points"]),
        (&json!(0), &json!({"Chloé": 1}))
    );
    night.0.run("replay night.yaml").expect(0, &["Alice loses 3 points. Reason: peeked 1/2 a second; twice"]);
    night.0.run("score night.yaml").expect(0, &["3 Président (-3)"]);
    night.0.run("score night.yaml --format csv").expect(0, &["1,Alice,1,president,0,0", "2,Chloé,,,1,2"]);
    for typed in ["adjust Alice", "adjust Alice 1.5", "penalty Alice - 2", "adjust -1", "adjust Zoé 1"] {
        night.enter(typed).expect(1, &[]);
    }
    assert_eq!(night.report()["totals"], totals);
}

#[test]
fn a_finding_that_is_dealt_with_stays_in_the_story_and_is_no_longer_a_problem() {
    let night = Night::of(FOUR);
    night.enter(CHEAT).expect(0, &["did not give their best", "“settle”"]);
    night.0.run("score night.yaml").expect(1, &[]);
    night.enter("settle Alice;settle David").expect(1, &["Dealt with"]).expect_err(1, &["no such finding"]);
    night.0.run("score night.yaml").expect(0, &[]);
    night.0.run("replay night.yaml").expect(0, &["did not give their best", "The table has dealt with it."]);
    assert_eq!(night.report()["warnings"][0]["rule"], "kept-best");
}

#[test]
fn mending_the_gift_that_was_mistyped_clears_its_giver() {
    let night = Night::of(FOUR);
    night
        .enter(&format!("{CHEAT};replace 1 2 2"))
        .expect(0, &["“David gives K A” is now “David gives 2 2”", "clears David"]);
    night.0.run("check night.yaml").expect(0, &[]);
}

#[test]
fn each_of_these_is_undone_at_once_and_those_that_add_something_after_a_restart_too() {
    let adding = ["Bruno 4 left", "Bruno leaves", "join Elena", "adjust Bruno -1 late", "settle"];
    for entry in
        adding.into_iter().chain(["replace 3 2 2", "remove 1", "insert 3 5", "title Friday", "date 18/12/2026"])
    {
        let night = Night::of(FOUR);
        night.enter(CHEAT);
        let before = night.yaml();
        night.enter(&format!("{entry};undo")).expect(0, &["Taken back"]);
        assert_eq!(night.yaml(), before, "{entry}");
        night.enter(entry);
        assert_ne!(night.yaml(), before, "{entry}");
        if adding.contains(&entry) {
            night.enter("undo").expect(0, &["Taken back"]);
            assert_eq!(night.yaml(), before, "{entry}");
        }
    }
}

#[test]
fn title_and_date_are_set_at_the_prompt_and_an_unclear_date_replaces_no_clear_one() {
    let night = Night::of(FOUR);
    night.enter("title Marc's 40th / cake;date 18 décembre 2026;date").expect(0, &["Date: 2026-12-18"]);
    assert!(night.yaml().contains("title: Marc's 40th / cake\ndate: \"2026-12-18\""), "{}", night.yaml());
    night.enter("date 5 Dec;date 03/04/2026;date").expect(1, &["Date: 2026-12-18"]);
    Night::of(FOUR).enter("date 03/04/2026").expect(0, &["Date: 03/04/2026", "could be 2026-04-03 or 2026-03-04"]);
}

#[test]
fn names_alone_are_a_result_but_a_name_and_a_letter_is_not() {
    let night = Night::of("players: [Alice, Bruno, Chloé]\n");
    night.enter("Chloé b;Chloé, Bruno, Alice;br al;Alice Alice").expect_err(1, &["Line 1", "Line 4"]);
    assert_eq!(night.report()["totals"], json!({"Alice": 1, "Bruno": 3, "Chloé": 2}));
}

#[test]
fn supplied_passes_share_one_phrase() {
    Night::of(FOUR).enter("Alice 4;David 9").expect(0, &["  Bruno and Chloé pass (supplied). David beats the 4"]);
}

#[test]
fn a_file_that_could_be_misread_is_refused() {
    for (round, cause) in [
        ("adjust: {Alice: one}", "not a number of points"),
        ("adjust: {Alice: 1, alice: 2}", "twice"),
        ("adjust: {Zoé: 1}", "Zoé"),
        ("adjusted-for: {Alice: late}", "no points"),
        ("moves: [Alice: 60 left]", "that many cards"),
        ("moves: [Alice: leaves, Bruno: leaves, Chloé: leaves]", "alone"),
        ("moves: [Alice: leaves]}, {moves: [Alice: 4]", "Alice"),
    ] {
        Night::of(&format!("{FOUR}rounds: [{{{round}}}]")).0.run("check night.yaml").expect_err(2, &[cause]);
    }
    let placed = Night::of(&format!("{FOUR}rounds: [{{moves: [Alice: leaves], order: [Alice, Bruno, Chloé, David]}}]"));
    placed.0.run("check night.yaml").expect(1, &["wrong-order"]);
}

#[test]
fn someone_who_leaves_after_a_misfit_still_takes_no_place() {
    for (lines, totals) in [
        ("Alice 3;Bruno 5;Chloé 6;David leaves;replace 2 9;order Alice Bruno Chloé", [2, 1, 0, 0]),
        ("Alice 3;Bruno 5;Chloé 6;David Alice Bruno Chloé;replace 1.2 9;insert 1.4 David leaves", [2, 1, 0, 0]),
        ("Alice 3;Bruno 1 left;Bruno 5;Chloé 1 left;Chloé 6;David leaves;Alice 3;replace 1.3 9", [0, 2, 1, 0]),
    ] {
        let night = Night::of(FOUR);
        night.enter(lines);
        let found = night.report()["totals"].clone();
        let found = ["Alice", "Bruno", "Chloé", "David"].map(|name| found[name].as_i64().unwrap_or(0));
        assert_eq!(found, totals, "{lines}");
    }
}

#[test]
fn the_next_table_follows_who_comes_and_goes_however_that_was_entered() {
    for (lines, next) in [
        ("Eve joins;insert 2 David leaves", "next-players: [Alice, Bruno, Chloé, Eve]"),
        ("Bruno leaves;Eve joins;remove 2", "next-players: [Alice, Bruno, Chloé, David, Eve]"),
        ("Eve joins;Fay joins;Eve leaves", "next-players: [Alice, Bruno, Chloé, David, Fay]"),
        ("Eve joins;Fay joins;leave fay", "next-players: [Alice, Bruno, Chloé, David, Eve]"),
    ] {
        let night = Night::of(FOUR);
        night.enter(&format!("Alice 3;{lines}")).expect(0, &[]);
        assert!(night.yaml().contains(next), "{lines}: {}", night.yaml());
    }
}

#[test]
fn a_change_that_cannot_be_made_is_refused_with_its_cause() {
    for (lines, cause) in [
        ("Alice 3;Eve joins;Alice Bruno Chloé David;David 3;remove 1.3", "Round 2 already has its players"),
        ("Alice 3;Bruno leaves;insert 1 Chloé leaves;insert 1 David leaves", "alone"),
        ("Alice 3;Bruno 1 left;Bruno 4;p;p;p;Chloé 5;Bruno 2 left", "that count was not entered"),
    ] {
        Night::of(FOUR).enter(lines).expect_err(1, &[cause]);
    }
}

#[test]
fn a_penalty_stays_when_its_player_goes_home_before_the_first_deal() {
    let night = Night::of(FOUR);
    night.enter("penalty David;David leaves;Alice Bruno Chloé").expect(0, &[]);
    assert_eq!(night.report()["totals"], json!({"Alice": 2, "Bruno": 1, "Chloé": 0, "David": -1}));
}

#[test]
fn a_corrected_score_places_the_same_people_as_the_round() {
    for round in [
        "moves: [Alice: 3, David: leaves], scored-as: [David, Bruno, Alice, Chloé]",
        "moves: [Alice: 1 left, Alice: 3, Alice: leaves], scored-as: [Bruno, Chloé, David]",
    ] {
        Night::of(&format!("{FOUR}rounds: [{{{round}}}]")).0.run("check night.yaml").expect(1, &["leaves"]);
    }
}

#[test]
fn a_resumed_night_opens_with_the_rules_and_the_players_of_now() {
    let night = Night::of(FOUR);
    night.enter("Alice Bruno Chloé David;set twos=high;Eve joins");
    night.enter("").expect(0, &["(twos=high), played by Alice, Bruno, Chloé, David and Eve"]);
}
