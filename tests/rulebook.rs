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
    for (called, id) in [("carré magique", "four-in-a-row"), ("Ta gueule", "equal"), ("el comodín", "twos")] {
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
