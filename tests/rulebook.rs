//! `rules`: the rulebook, and a page for every rule and option.

mod common;
use common::run;

fn listed(field: &str) -> Vec<serde_json::Value> {
    run(&["rules", "--options", "--format", "json"]).json()[field].as_array().cloned().unwrap_or_default()
}

#[test]
fn the_rulebook_follows_the_options() {
    run(&["rules"]).expect(0, &["2s cut", "Our rulings"]);
    let book = run(&["rules", "--set", "twos=high", "--polite"]);
    book.expect(0, &["no special power. (house rule)"]);
    assert!(!book.out.contains("cut") && !book.out.contains("Trouduc"));
}

#[test]
fn every_rule_page_shows_a_legal_and_an_illegal_example() {
    let rules = listed("rules");
    assert!(!rules.is_empty());
    for rule in rules.iter().filter_map(|rule| rule.as_str()) {
        let page = run(&["rules", rule]).out;
        let example = page.split_once("Example").unwrap().1;
        assert!(example.contains("Illegal:") || example.contains("Finding:"), "{page}");
        assert!([" leads ", " gives ", " holds ", "Result"].iter().any(|legal| example.contains(legal)), "{page}");
    }
}

#[test]
fn every_option_is_explained_in_every_language() {
    for option in listed("options").iter().filter_map(|option| option["option"].as_str()) {
        for (language, game) in [("en", "president"), ("fr", "president"), ("es", "culo")] {
            run(&["rules", option, "--rules", game, "--lang", language]).expect(0, &[option, "  - "]);
        }
    }
}

#[test]
fn two_rule_sets_are_compared() {
    let difference = run(&["rules", "--diff", "culo"]);
    difference.expect(0, &["or-nothing: ", "skips: "]);
    assert!(!difference.out.contains("must-play"));
    run(&["rules", "--diff", "president"]).expect(0, &["the same"]);
    run(&["rules", "or-noting"]).expect_err(2, &["or-nothing"]);
}

#[test]
fn an_example_cites_no_line_of_a_file_that_is_not_shown() {
    for rule in ["kept-best", "kept-worst", "wrong-opener"] {
        let page = run(&["rules", rule]);
        assert!(!page.expect(0, &["Finding"]).out.contains("on line"), "{}", page.out);
    }
}

#[test]
fn a_rule_is_found_by_what_players_call_it() {
    for (called, id) in [
        ("carré magique", "four-in-a-row"),
        ("Ta gueule", "equal"),
        ("escalera", "runs"),
        ("suite", "runs"),
        ("shibari", "suit-lock"),
    ] {
        assert_eq!(run(&["rules", called]).expect(0, &[]).out, run(&["rules", id]).out);
    }
    run(&["rules", "7 oblige à 8"]).expect(0, &["seven-forces-eight"]);
    run(&["rules", "10 oblige à carte inférieure"]).expect(0, &["ten-forces-lower"]);
    run(&["rules", "carre", "magique"]).expect(0, &["four-in-a-row"]);
    assert!(!run(&["rules", "xylophone"]).expect_err(2, &["--options"]).err.contains("Did you mean"));
}

#[test]
fn rules_that_clash_are_told_in_words() {
    let wild = run(&["rules", "--set", "revolution=true", "--set", "twos=wild"]);
    wild.expect_err(2, &["four cards make a revolution (revolution=true)", "2s are wild (twos=wild)"]);
    run(&["rules", "--set", "deck=48"]).expect_err(2, &["the game is Président (base=president)"]);
    run(&["rules", "--rules", "culo", "--set", "first-lead=8o"])
        .expect_err(2, &["(first-lead=8", "40 cards (deck=40)"]);
}

#[test]
fn the_fixed_sentences_follow_the_rules_too() {
    let book = run(&["rules", "--rules", "culo", "--set", "equal=forbidden"]);
    book.expect(0, &["of one rank that is stronger", "but for the golden ace"]);
    run(&["rules"]).expect(0, &["of one rank that is not weaker", "Suits do not matter."]);
}

/// The rulebook of a game with some options changed, on one line.
fn book(game: &str, changes: &[&str], language: &str) -> String {
    let mut call = vec!["rules", game, "--lang", language, "--format", "json"];
    call.extend(changes.iter().flat_map(|change| ["--set", change]));
    run(&call).expect(0, &[]).json()["text"].as_str().unwrap_or_default().to_owned()
}

#[track_caller]
fn assert_book(game: &str, changes: &[&str], said: &[&str], unsaid: &[&str]) {
    let book = book(game, changes, "en");
    for text in said {
        assert!(book.contains(text), "no {text:?} in: {book}");
    }
    for text in unsaid {
        assert!(!book.contains(text), "{text:?} in: {book}");
    }
}

#[test]
fn a_comodin_is_the_two_in_culo_and_a_joker_elsewhere() {
    let page = |called, game| run(&["rules", called, "--rules", game]).expect(0, &[]).out.clone();
    assert_eq!(page("el comodín", "culo"), page("twos", "culo"));
    assert_eq!(page("el comodín", "daifugo"), page("joker", "daifugo"));
    run(&["rules", "comodín"]).expect(0, &["The option jokers", "The option twos"]);
    run(&["rules", "joker"]).expect(0, &["4 (with packs=2)", "any-card", "Example"]);
}

#[test]
fn a_named_game_tells_all_its_rules_and_its_source_and_calls_none_a_house_rule() {
    assert_book("scum", &[], &["change seats", "reaches 11 points", "swap no cards", "pagat.com"], &["house rule"]);
    let daifugo = [
        "Add 2 jokers",
        "A 2 Joker",
        "or a run",
        "locked",
        "3 of spades",
        "revolution",
        "8s end",
        "falls",
        "Federation",
    ];
    assert_book("daifugo", &[], &daifugo, &["house rule", "Suits do not matter", "no jokers"]);
    assert_book("tycoon", &[], &["after 3 rounds", "Persona 5"], &["house rule", "a run", "Suits do not matter"]);
    assert_book("tycoon", &["downfall=false"], &["plays on, whoever goes out first. (house rule)"], &["falls at once"]);
}

#[test]
fn with_no_two_the_rulebook_speaks_of_the_ace() {
    let changes = ["deck=32", "revolution=true"];
    let said = ["The ace cuts", "Never finish on an ace", "The 7 then takes the place of the ace"];
    assert_book("president", &changes, &said, &["2s", "a 2", "one 2", "the 2", "The 3"]);
    for (language, twos) in
        [("fr", ["un 2", "les 2", "Les 2", "de 2", "des 2"]), ("es", ["un 2", "Un 2", "el 2", "doses", "solo 2"])]
    {
        let book = book("president", &changes, language);
        assert!(twos.iter().all(|two| !book.contains(two)), "{book}");
    }
}

#[test]
fn another_master_card_is_never_called_the_golden_ace() {
    for value in ["alone", "with-aces", "on-singles"] {
        let changes = ["master-card=7e", &format!("golden-ace={value}")];
        assert_book("culo", &changes, &["but for the 7 of swords"], &["golden ace", "plain ace."]);
    }
    assert_book("culo", &["master-card=none"], &["Suits do not matter."], &["golden ace"]);
    run(&["rules", "golden-ace-alone", "--set", "master-card=Qs"]).expect(0, &["The queen of spades cannot join"]);
}

#[test]
fn the_size_of_the_table_and_the_exchange_are_told_as_they_are() {
    assert_book("president", &["max-players=3"], &["for 3 players"], &["3 to 3"]);
    assert_book("president", &["min-players=2"], &["for 2 to 6 players"], &[]);
    assert_book("president", &["vice-exchange=false"], &["swap no cards"], &["their best one"]);
    assert_book("president", &["match-ends=-5 points", "points=loser:-1"], &["drops to -5 points"], &[]);
}

#[test]
fn every_option_is_listed_once_and_the_common_ones_first() {
    let page = run(&["rules", "--options"]).out;
    let rows: Vec<_> = page.lines().filter_map(|line| line.strip_prefix("│ ")?.split(' ').next()).collect();
    for option in listed("options") {
        assert_eq!(rows.iter().filter(|&&row| option["option"] == row).count(), 1, "{option}");
    }
    let place = |option| rows.iter().position(|&row| row == option);
    assert!(place("jokers") < place("deck") && place("equal") < place("cut-through-demand"));
}

#[test]
fn a_move_names_the_ruling_on_runs_or_jacks_that_it_rests_on() {
    for (setting, on, play, ruling) in [
        ("runs=any", "5 6 7", "K K K", "run-on-run"),
        ("runs=any", "5 6 7", "5 6 7", "equal-runs"),
        ("jack-back=true", "J", "J", "more-jacks"),
    ] {
        let answer = run(&["judge", "--set", setting, "--on", on, play, "--format", "json"]).json();
        assert_eq!(answer["rulings"][0], ruling, "{answer}");
    }
    let run_of_five = run(&["judge", "--rules", "culo", "--set", "runs=any", "4 5 6 7 J", "--format", "json"]).json();
    assert_eq!(run_of_five["rulings"], serde_json::json!([]));
}
