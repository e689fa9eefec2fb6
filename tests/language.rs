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
