//! `hint` and `review`, as a user calls them.

mod common;

use common::{Run, command, feed, finish, run, text};
use serde_json::json;

/// Ana leads with a 5 and a 2. Cutting first goes out at once; the 5 first leaves her to end on the 2.
const POSITION: &str = "\
players: [Ana, Bea, Carl]
youngest: Ana
rounds:
  - position: {Ana: 5 2, Bea: 6 9, Carl: 7 K}
";
const BLUNDER: &str = "    moves:
      - Ana: 5
      - Bea: 6
      - Carl: 7
      - Ana: 2
      - Bea: 9
";
const UNSEEN: &str = "\
players: [Ana, Bea, Carl, Dan]
youngest: Ana
rounds:
  - moves:
      - Ana: K K K
";
const HAND: &str = "3 3 4 5 6 7 8 9 10 J Q Q A";

fn hint(record: &str, more: &[&str]) -> Run {
    feed(&[&["hint", "-"], more].concat(), record)
}

fn review(record: &str, more: &[&str]) -> Run {
    feed(&[&["review", "-"], more].concat(), record)
}

#[test]
fn a_hint_gives_a_move_its_reason_and_the_next_best() {
    hint(POSITION, &[]).expect(0, &["Hint for Ana: play a 2.", "then leads a 5 and goes out", "Much worse: play a 5"]);
    hint(POSITION, &["--lang", "fr"]).expect(0, &["jouer un 2", "Nettement moins bien"]);
    hint(POSITION, &["--lang", "es"]).expect(0, &["echar un", "Mucho peor"]);
    let answer = hint(POSITION, &["--format", "json"]).json();
    assert_eq!([&answer["player"], &answer["move"], &answer["reason"]], ["Ana", "2", "then-out"]);
    assert_eq!(answer["others"][0]["about-as-good"], false);
    assert!(answer["text"].as_str().unwrap().starts_with("Hint for Ana"));
}

#[test]
fn moves_that_end_alike_are_about_as_good() {
    let record = POSITION.replace("5 2", "2 2 5");
    hint(&record, &[]).expect(0, &["play a pair of 2s.", "About as good: play a 2."]);
}

#[test]
fn a_hint_does_not_look_at_the_other_hands() {
    let hints = ["Bea: 6 9, Carl: 7 K", "Bea: A A, Carl: 2 3"].map(|others| {
        hint(&POSITION.replace("5 2, Bea: 6 9, Carl: 7 K", &format!("4 8 Q, {others}")), &[])
            .expect(0, &["Ana"])
            .out
            .clone()
    });
    assert_eq!(hints[0], hints[1]);
}

#[test]
fn an_unknown_hand_is_asked_for_and_checked() {
    hint(UNSEEN, &[]).expect_err(2, &["Bea’s turn", "--hand"]);
    hint(UNSEEN, &["--hand", HAND]).expect(0, &["Hint for Bea: pass.", "Nothing in this hand"]);
    hint(UNSEEN, &["--hand", "3 4"]).expect_err(2, &["Bea has 13 cards left, not 2"]);
    hint(UNSEEN, &["--hand", &HAND.replace('Q', "K")]).expect_err(2, &["king"]);
    hint(UNSEEN, &["--hand", "banana"]).expect_err(2, &["banana"]);
    hint(POSITION, &["--hand", "5 A"]).expect_err(2, &["Ana", "ace"]);
}

#[test]
fn after_a_gap_any_hand_that_could_be_left_will_do() {
    let record = format!("{UNSEEN}      - gap\n      - Ana: 5\n");
    hint(&record, &["--hand", "9"]).expect(0, &["play a 9.", "Bea goes out"]);
    hint(&record, &["--hand", &format!("{HAND} A")]).expect_err(2, &["Bea cannot hold 14 cards"]);
}

#[test]
fn there_is_no_hint_without_a_player_on_turn() {
    hint("players: [Ana, Bea, Carl]", &[]).expect_err(2, &["whose turn"]);
    hint(&format!("{UNSEEN}      - gap\n"), &[]).expect_err(2, &["whose turn"]);
    hint(&format!("{POSITION}{BLUNDER}"), &[]).expect_err(2, &["the round is over"]);
    hint(&format!("{UNSEEN}    order: [Ana, Bea, Carl, Dan]\n"), &[]).expect_err(2, &["the round is over"]);
    hint(&format!("{UNSEEN}      - Bea: 3\n"), &[]).expect_err(2, &["a fault stops this round"]);
}

#[test]
fn both_prompts_give_hints_and_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.yaml");
    std::fs::write(&file, UNSEEN).unwrap();
    feed(&["record", text(&file)], &format!("hint {HAND}\n")).expect(0, &["Hint for Bea: pass."]);
    feed(&["record", text(&file)], "hint\n").expect_err(1, &["like this: hint 4 7 7 K"]);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), UNSEEN);
    std::fs::write(&file, format!("{POSITION}{BLUNDER}")).unwrap();
    feed(&["replay", text(&file), "--step"], "hint\n\nhint\n").expect(0, &["Hint for Ana: play a 2.", "Hint for Bea"]);
}

#[test]
fn a_plain_blunder_is_found_whatever_the_threads() {
    let record = format!("{POSITION}{BLUNDER}");
    review(&record, &["--player", "ana"]).expect(0, &["Round 1, line 6: Ana", "held 5 2", "Better: play a 2."]);
    let reports = ["1", "3"].map(|threads| {
        finish(command(&["review", "-", "--format", "json"]).env("RAYON_NUM_THREADS", threads), &record).json()
    });
    assert_eq!(reports[0], reports[1]);
    let worst = &reports[0]["mistakes"][0];
    assert_eq!([&worst["player"], &worst["hand"], &worst["move"], &worst["better"]], ["Ana", "5 2", "5", "2"]);
    assert!(worst["cost"].as_f64().unwrap() > 1.0, "{worst}");
    for language in ["fr", "es"] {
        review(&record, &["--lang", language, "--top", "1"]).expect(0, &["5 2"]);
    }
}

#[test]
fn forced_and_equal_moves_are_no_mistakes() {
    // One 2 or both, it is all the same; and the last card has to be led.
    let record = POSITION.replace("5 2", "2 2 5") + "    moves: [Ana: 2, Ana: 2, Ana: 5]\n";
    for seed in ["0", "1", "2"] {
        let report = review(&record, &["--format", "json", "--seed", seed]).json();
        assert_eq!((&report["weighed"], &report["mistakes"]), (&json!(2), &json!([])));
    }
    review(&record, &[]).expect(0, &["No clear mistake"]);
}

#[test]
fn a_review_says_whose_hands_it_could_not_tell() {
    review(UNSEEN, &[]).expect(0, &["no move to weigh", "Not weighed: Ana in round 1"]);
    assert_eq!(review(UNSEEN, &["--format", "json"]).json()["unknown"], json!([{"player": "Ana", "rounds": [1]}]));
    review(&format!("{UNSEEN}      - Bea: 3\n"), &[]).expect(0, &["what follows the fault in round 1"]);
}

#[test]
fn a_review_refuses_a_player_or_a_round_that_is_not_there() {
    review(UNSEEN, &["--player", "Zoé"]).expect_err(2, &["Zoé", "Ana, Bea, Carl, Dan"]);
    review(UNSEEN, &["--round", "2"]).expect_err(2, &["no round 2"]);
    run(&["review", "-", "--top", "0"]).expect_err(2, &["--top"]);
}

#[test]
fn a_reason_tells_finishing_on_a_two_from_being_left_with_some() {
    let hint = |hand| {
        let position = format!("{{Ana: 4 4 4, Bea: {hand}, Carl: 5 7 K}}");
        let rules = "{base: culo, finish-on-two: first-loses}";
        let round = format!("position: {position}\n    moves: [Ana: 4 4]");
        feed(&["hint", "-"], &format!("rules: {rules}\nplayers: [Ana, Bea, Carl]\nrounds:\n  - {round}\n"))
    };
    hint("6 2").expect(0, &["would be finishing on a 2"]);
    let record = position(
        "{base: culo, finish-on-two: first-loses}",
        "Ana: 4 4 4, Bea: 6 6 2 2, Carl: 5 7 K",
        "Ana: 4 4, Bea: 6 6",
    );
    review(&record, &["--player", "Bea"]).expect(0, &["would leave only 2s"]);
}

#[test]
fn wild_twos_alone_are_offered_with_their_spelling() {
    run(&["judge", "--rules", "culo", "--on", "K", "--hand", "4 2", "4"]).expect(1, &["can play a 2, or pass"]);
    let rules = ["--rules", "culo", "--set", "equal=or-nothing"];
    run(&[&["judge", "--on", "K / K", "--hand", "4 2", "4"], &rules[..]].concat()).expect(1, &["(type “2=12”)"]);
}

/// A made-up position under some rules, with the moves made so far.
fn position(rules: &str, hands: &str, moves: &str) -> String {
    format!("rules: {rules}\nplayers: [Ana, Bea, Carl]\nrounds:\n  - position: {{{hands}}}\n    moves: [{moves}]\n")
}

#[test]
fn a_hint_is_for_the_one_opener_whom_the_hand_or_the_name_tells() {
    let record = position("scum", "Ana: 5 2, Bea: 6 9, Carl: 7 K", "");
    hint(&record, &[]).expect_err(2, &["Ana, Bea or Carl may open", "--player \"Ana\""]);
    hint(&record, &["--player", "bea"]).expect(0, &["Hint for Bea"]);
    hint(&record, &["--hand", "K 7"]).expect(0, &["Hint for Carl"]);
    hint(&record, &["--player", "Zoé"]).expect_err(2, &["Zoé", "Ana, Bea or Carl"]);
    hint(POSITION, &["--player", "Bea"]).expect_err(2, &["not Bea’s turn"]);
    let unseen = "rules: scum\nplayers: [Ana, Bea, Carl, Dan]";
    hint(unseen, &["--hand", HAND]).expect_err(2, &["--player"]);
    hint(unseen, &["--hand", HAND, "--player", "Dan"]).expect(0, &["Hint for Dan"]);
}

#[test]
fn a_hinted_play_is_typed_back_with_its_suits_and_its_wilds() {
    let others = "Bea: 4d Kd Kc 9s, Carl: 7s Qs Qd 9d";
    for (hand, written) in [("5h 6h 7h", "5♥ 6♥ 7♥"), ("5h Joker 7h 8c", "5♥ 7♥ Joker")] {
        let record = position("{base: daifugo, banned-finish: two}", &format!("Ana: {hand}, {others}"), "");
        let answer = hint(&record, &["--player", "Ana", "--format", "json"]).json();
        let offered = answer["others"].as_array().unwrap().iter().chain([&answer]);
        assert!(offered.into_iter().any(|offer| offer["move"] == written), "{answer}");
        for language in ["en", "fr", "es"] {
            let text = hint(&record, &["--player", "Ana", "--lang", language]).out;
            assert!(text.contains("5♥ 6♥ 7♥") || text.contains("5♥ Joker 7♥"), "{text}");
        }
    }
}

#[test]
fn a_hint_says_when_it_rests_on_suits_that_it_was_not_told() {
    let record = position("daifugo", "Ana: 5 6 7, Bea: 4 K, Carl: 9 Q", "");
    hint(&record, &["--player", "Ana"]).expect(0, &["a run of 5 6 7", "Some suits are not known"]);
}

#[test]
fn a_hint_keeps_clear_of_every_banned_finish() {
    let record = |hand| position("daifugo", &format!("Ana: 4c Kd Qd, Bea: {hand}, Carl: 9d 9c 5d"), "Ana: 4c");
    for (hand, advice) in [("6h 8s", "8♠"), ("6h Joker", "Joker")] {
        assert_eq!(hint(&record(hand), &["--format", "json"]).json()["move"], advice);
    }
}

#[test]
fn the_three_of_spades_is_no_safe_card_to_keep_beside_a_joker() {
    let record = position("daifugo", "Ana: 4c Kd Qd, Bea: 6h 3s Joker, Carl: 9d 9c 5d", "Ana: 4c");
    hint(&record, &[]).expect(0, &["would leave only cards that send a player to the bottom"]);
}

#[test]
fn a_review_blames_nobody_for_suits_that_were_not_written() {
    let others = "Bea: 4d 4c, Carl: 9s";
    let mistakes = |hand: &str, moves| {
        let record = position("daifugo", &format!("Ana: {hand}, {others}"), moves);
        review(&record, &["--player", "Ana", "--format", "json"]).json()["mistakes"].clone()
    };
    assert_eq!(mistakes("5h 6h 7h", "Ana: 5 6 7"), json!([]));
    // These three cards may well be no run.
    assert_eq!(mistakes("5 6 7", "Ana: 5").as_array().unwrap().iter().find(|it| it["better"] == "5 6 7"), None);
    let missed = &mistakes("5h 6h 7h", "Ana: 5")[0];
    assert_eq!([&missed["hand"], &missed["better"], &missed["reason"]], ["5♥ 6♥ 7♥", "5♥ 6♥ 7♥", "goes-out"]);
}

#[test]
fn a_review_names_the_run_that_was_to_be_beaten() {
    let record = position("daifugo", "Ana: 4c 5c 6c Kd, Bea: 9h 10h Jh, Carl: 9s", "Ana: 4c 5c 6c, Bea: pass");
    let report = review(&record, &["--player", "Bea", "--format", "json"]).json();
    assert_eq!([&report["mistakes"][0]["to-beat"], &report["mistakes"][0]["better"]], ["4♣ 5♣ 6♣", "9♥ 10♥ J♥"]);
}

#[test]
fn the_hand_of_a_fallen_president_is_not_taken_for_the_cards_that_were_played() {
    // The deal is uneven, so nobody knows how many cards Ana had.
    let record = "\
rules: {deck: 32, deal: all, downfall: true}
players: [Ana, Bea, Carl]
rounds:
  - order: [Ana, Bea, Carl]
  - moves: [Carl: 7, Ana: 8, Bea: 9, Carl: pass, Ana: pass,
      Bea: 10 10 10 10, Carl: pass, Ana: pass, Bea: J J J J, Carl: pass, Ana: pass, Bea: Q Q]
";
    let report = review(record, &["--player", "Ana", "--format", "json"]).json();
    assert_eq!([&report["unknown"], &report["cut-short"]], [&json!([{"player": "Ana", "rounds": [2]}]), &json!([])]);
}

#[test]
fn a_reason_is_not_one_that_holds_of_the_runner_up_too() {
    let record = position("president", "Ana: 7 4 4 5 5, Bea: 3 3 8 9 Q Q, Carl: 6 6 10 J K", "Ana: 7");
    let answer = hint(&record, &["--format", "json"]).json();
    assert_ne!(answer["reason"], "sheds-lone", "{answer}");
    assert_eq!(answer["reason"], answer["others"][0]["reason"]);
}

#[test]
fn an_ending_comes_with_its_plan_and_figures_only_on_request() {
    let record = position("president", "Ana: 5 9, Bea: 4 K K 2, Carl: 7", "Ana: 5");
    let shown = hint(&record, &[]);
    shown.expect(0, &["play a 2", "makes sure of first place", "lead a pair of kings, and go out with a 4"]);
    assert!(!shown.out.contains('%') && !shown.out.contains("places"));
    hint(&record, &["--figures"]).expect(0, &["Why not pass? It is much worse.", "100%"]);
    let answer = hint(&record, &["--format", "json"]).json();
    assert_eq!([&answer["sure"], &answer["plan"], &answer["first"]], [&json!(true), &json!(["K K", "4"]), &json!(1.0)]);
}

#[test]
fn why_explains_a_hint_only_right_after_it() {
    let out = feed(&["play", "--seed", "3", "--bots", "greedy"], "p\nhint\nwhy\nwhy\n").out;
    let (_, after) = out.split_once("Why not").unwrap();
    assert_eq!(after.matches("Average place").count(), 1, "{out}");
    assert!(after.trim_end().contains("]\n"), "the second `why` is about the last move, and names its rule: {out}");
}

/// Ana is president, and has been given a king and an ace.
const GIFT: &str = "\
rules: {deal: 6}
players: [Ana, Bea, Carl]
rounds:
  - order: [Ana, Bea, Carl]
  - hands: {Ana: 3 5 9 9 A 2, Bea: 4 6 7 10 J Q, Carl: 4 6 8 J K A}
    exchange:
      Carl: K A
";

#[test]
fn a_gift_back_gets_a_hint_and_a_review() {
    hint(GIFT, &[]).expect(0, &["Hint for Ana: give a 3 and a 5."]);
    let lavish = format!("{GIFT}      Ana: A 2\n");
    review(&lavish, &[]).expect(0, &["one gift", "Ana chose to give an ace and a 2", "Better: give"]);
    let report = review(&lavish, &["--format", "json"]).json();
    assert_eq!([&report["gifts"][0]["move"], &report["mistakes"]], [&json!("A 2"), &json!([])]);
    review(&format!("{GIFT}      Ana: 3 5\n"), &[]).expect(0, &["No clear mistake"]);
}
