//! The language that the environment asks for.
#![cfg(target_os = "linux")]

mod common;

use common::{command, finish, run};

#[test]
fn the_first_known_language_of_a_list_wins_and_an_overridden_locale_does_not() {
    for (variables, language) in [
        (&[("LANGUAGE", "ca:es")][..], "es"),
        (&[("LANGUAGE", "br:oc:fr_FR:es"), ("LANG", "es_ES.UTF-8")], "fr"),
        (&[("LANGUAGE", "de:en:fr")], "en"),
        (&[("LANGUAGE", "ca"), ("LANG", "es_ES.UTF-8")], "es"),
        (&[("LANGUAGE", ""), ("LC_ALL", "C"), ("LANG", "fr_FR.UTF-8")], "en"),
        (&[("LANGUAGE", "ca"), ("LC_ALL", "C"), ("LANG", "fr_FR.UTF-8")], "en"),
    ] {
        let said = finish(command(&["sample"]).envs(variables.iter().copied()), "").out;
        assert_eq!(said, run(&["sample", "--lang", language]).expect(0, &[]).out, "{variables:?}");
    }
}

#[test]
fn commands_answer_to_their_french_and_spanish_names() {
    let english = common::run(&["rules", "--options"]).out;
    for name in ["règles", "regles", "Reglas"] {
        assert_eq!(common::run(&[name, "--options"]).expect(0, &[]).out, english);
    }
    assert_eq!(common::run(&["ayuda", "juzgar"]).expect(0, &[]).out, common::run(&["juger", "--help"]).out);
    common::run(&["--lang", "fr", "jugre"]).expect_err(2, &["juger"]);
}

#[test]
fn french_text_shows_the_letters_of_french_cards_and_files_do_not() {
    let in_french = |arguments: &[&str]| common::run(&[&["--lang", "fr"], arguments].concat());
    in_french(&["rules"]).expect(0, &["10 V D R A 2"]);
    in_french(&["rules", "--format", "html"]).expect(0, &[">V<", ">D<", ">R<"]);
    in_french(&["--ascii", "judge", "Qd"]).expect(0, &["D carreau"]);
    in_french(&["judge", "D carreau"]).expect(0, &["la dame de carreau"]);
    in_french(&["deal", "--seed", "1"]).expect(0, &["J♥", "Q♥", "K♥"]);
}

#[test]
fn the_question_in_the_help_is_in_its_language_and_gets_a_verdict() {
    for language in ["en", "fr", "es"] {
        let help = run(&["--lang", language, "--help"]).out;
        let example = help.lines().find(|line| line.trim().starts_with("president judge ")).unwrap();
        let question = example.split('"').nth(1).unwrap();
        assert_eq!(question.contains("queen"), language == "en");
        run(&["--lang", language, "judge", question]).expect(1, &["too-low"]);
    }
}
