//! `play`, with a scripted human at the table.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use common::{Run, feed, run, text};

/// Tries every single card from the lowest up, twice in case of a warning, then passes or deals.
fn stubborn_player(turns: usize) -> String {
    let ranks = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "Ah"];
    let turn: String = ranks.iter().map(|rank| format!("{rank}\nyes\n")).collect();
    format!("{turn}pass\n\n").repeat(turns)
}

fn play(arguments: &[&str], input: &str) -> Run {
    feed(&[&["play", "--bots", "greedy"], arguments].concat(), input)
}

#[test]
fn a_night_under_any_rules_is_saved_as_an_ordinary_legal_record() {
    let tables: [&[&str]; 3] = [
        &["--set", "exchange=one"],
        &["--rules", "culo", "--set", "gives-back=worst", "--set", "four-in-a-row=anytime", "--bots", "4"],
        &["--cards", "4", "--set", "exchange=one", "--set", "revolution=true", "--humans", "Papa,Léa"],
    ];
    for table in tables {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("night.yaml");
        play(&[&["--seed", "3", "--rounds", "2", "--save", text(&file)], table].concat(), &stubborn_player(80));
        let report = run(&["replay", text(&file), "--format", "json"]).expect(0, &[]).json();
        let rounds = report["rounds"].as_array().unwrap();
        assert_eq!(rounds.len(), 2, "{table:?}");
        assert!(rounds.iter().all(|round| round["order"].is_array()), "{table:?}");
    }
}

#[test]
fn a_seed_repeats_the_game_and_undo_returns_to_the_same_cards() {
    let first = play(&["--seed", "5"], "").out;
    assert_eq!(first, play(&["--seed", "5"], "").out);
    assert_ne!(first.replace('5', "6"), play(&["--seed", "6"], "").out.replace('5', "6"));
    let scene = first.lines().find(|line| line.contains("cards: ")).unwrap();
    let undone = play(&["--seed", "5"], "pass\nundo\nundo\n");
    undone.expect(1, &["Taken back: pass"]).expect_err(1, &["nothing to take back"]);
    assert_eq!(undone.out.matches(scene).count(), 2);
}

#[test]
fn the_bots_hands_stay_hidden_unless_the_game_is_open() {
    let hidden = play(&["--seed", "5", "--ascii"], "table\ntry Bip 5\n");
    hidden.expect(1, &["+--+", "^^"]).expect_err(1, &["Bip is a bot"]);
    assert!(hidden.out.is_ascii() || hidden.out.replace('é', "e").is_ascii());
    assert!(hidden.out.lines().filter(|line| line.starts_with("| Bip")).all(|line| line.ends_with("        |")));
    assert!(!hidden.out.contains("Bip holds"));
    play(&["--seed", "5", "--open"], "").expect(0, &["Bip holds"]);
}

#[test]
fn a_move_that_leaves_only_2s_draws_a_warning_first() {
    let warned =
        |seed: u32| play(&["--seed", &seed.to_string(), "--cards", "3", "--rounds", "1"], &stubborn_player(8)).out;
    let night = (0..40).map(warned).find(|night| night.contains("leaves you only 2s")).unwrap();
    let (before, after) = night.split_once("Type it again").unwrap();
    assert!(
        before.trim_end().ends_with("bottom of the order.") && after.lines().nth(1).unwrap().trim().starts_with("You ")
    );
}

#[test]
fn a_bot_that_is_drawn_to_open_leads_at_once() {
    let start = play(&["--seed", "11", "--cards", "6"], "");
    assert!(!start.expect(0, &["Bip is drawn to open", "Bip leads"]).out.contains("jump in"));
}

#[test]
fn a_table_that_the_rules_do_not_allow_is_refused() {
    run(&["play", "--bots", "9"]).expect_err(2, &["max-players"]);
    run(&["play", "--bots", "clever"]).expect_err(2, &["greedy"]);
}

#[test]
fn the_last_words_say_where_the_night_is_or_how_to_keep_one() {
    let left = play(&["--seed", "5"], "pass\nquit\n");
    assert!(!left.expect(0, &["was not saved", "“save”"]).out.contains("No round has a result"));
    play(&["--seed", "5"], "save\n").expect_err(1, &["Type “save” and a file name"]);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.yaml");
    let whole = play(&["--seed", "5", "--cards", "3", "--rounds", "1", "--save", text(&file)], &stubborn_player(8));
    assert!(whole.out.contains("The night is in"), "{}", whole.out);
    assert_eq!(whole.out.matches("Total").count(), 1);
}

#[test]
fn a_match_ends_the_night_with_its_winner() {
    let night =
        play(&["--rules", "scum", "--set", "match-ends=2 rounds", "--cards", "3", "--seed", "1"], &stubborn_player(40));
    let (_, end) = night.out.rsplit_once("Round 2:").unwrap();
    assert!(end.contains(" win") && !end.contains("Round 3") && !end.contains("Press Enter"), "{end}");
}

#[test]
fn from_two_to_twelve_can_play_if_there_are_cards_for_them() {
    run(&["play", "--bots", "1", "--set", "min-players=2", "--seed", "1"])
        .expect(0, &["you play against Bip (greedy)."]);
    run(&["play", "--bots", "11", "--set", "max-players=12", "--cards", "3", "--seed", "1"]).expect(0, &["Ion"]);
    run(&["play", "--set", "deal=14"]).expect_err(2, &["too few to deal 14"]);
}

#[test]
fn a_game_and_a_difficulty_can_be_named_in_any_language() {
    feed(&["jouer", "culo", "--bots", "faciles", "--lang", "fr"], "").expect(0, &["Culo", "Bip (facile)"]);
    feed(&["play", "--bots", "facil,normal,hard", "--lang", "es"], "").expect(0, &["(fácil)", "(medio)", "(difícil)"]);
    feed(&["play", "--bots", "tough"], "").expect_err(2, &["tough", "easy"]);
}

#[test]
fn a_child_gets_five_cards_easy_bots_mild_titles_and_no_rule_ids() {
    let night = feed(&["play", "--child", "--seed", "2", "--rounds", "1"], &stubborn_player(20));
    night.expect(1, &["Bip (easy)", "cards: you 5", "Bip plays"]);
    assert!(!night.out.contains("Trouduc") && !night.err.contains('['), "{}{}", night.out, night.err);
}

#[test]
fn seen_counts_the_cards_played() {
    let out = play(&["--seed", "3", "--ascii"], "seen\n").out;
    let played = out.lines().find(|line| line.starts_with("| Played")).unwrap();
    assert_eq!(played.split('|').skip(2).map(str::trim).collect::<Vec<_>>()[..4], ["2", "", "", ""]);
}

#[test]
fn the_help_names_no_card_that_the_deck_lacks() {
    for language in ["en", "fr", "es"] {
        let out = play(&["culo", "--seed", "1", "--cards", "3", "--lang", language], "help\n").out;
        assert!(!out.contains(['8', '9']), "{out}");
    }
}
