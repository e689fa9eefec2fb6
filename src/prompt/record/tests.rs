//! Whatever is typed, the recorder answers, and what it saves can be read again.

use std::{cell::RefCell, rc::Rc};

use proptest::prelude::*;

use super::{RecordArgs, Recorder};
use crate::{
    explain::{Language, UserError, Words, sentences},
    game::tests::nights::cases,
    prompt::{Flow, Mode, Storage, parse},
    record::Record,
    rules::{Game, Named, RuleSet},
};

/// Storage for one file, which fails the test on a text that is not a record.
#[derive(Default)]
pub(super) struct CheckedStorage(pub(super) Rc<RefCell<String>>);

impl Storage for CheckedStorage {
    fn open(&mut self, _: &str) -> Result<Option<Record>, UserError> {
        Ok(Record::parse(&self.0.borrow()).ok())
    }

    fn save(&mut self, text: &str) -> Result<(), UserError> {
        assert!(Record::parse(text).is_ok(), "{text}");
        self.0.replace(text.to_owned());
        Ok(())
    }

    fn save_as(&mut self, _: &str, text: &str) -> Result<(), UserError> {
        self.save(text)
    }

    fn check_writable(&mut self) -> Result<(), UserError> {
        Ok(())
    }

    fn path(&self) -> Option<&str> {
        Some("night.yaml")
    }

    fn exists(&self, _: &str) -> bool {
        !self.0.borrow().is_empty()
    }
}

/// Words that the prompt knows, in any order, among any other characters.
fn any_line() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        4 => "Ana|Bea|c|[2-9]|KK|A|Ao|2=K|p|out|a|yes|no|[(]|wild|as|[?/:,]|all pass",
        2 => "order|next|gives|has|undo|redo|keep|stand|fix 1|set|twos=low|join|after|leave|players|dealer|note|try|why",
        1 => any::<String>(),
    ];
    prop::collection::vec(word, 0..4).prop_map(|words| words.join(" "))
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn no_entry_ends_the_recorder_or_spoils_its_file(
        game in prop::sample::select(Game::ALL),
        lines in prop::collection::vec(any_line(), 40),
    ) {
        let players = ["Ana", "Bea", "Carl"].map(str::to_owned).to_vec();
        let args = RecordArgs { players, rules: Some(RuleSet::new(game)), ..RecordArgs::default() };
        let mut recorder = Recorder::new(Rc::new(Words::new(Language::English)), Box::<CheckedStorage>::default(), args, true);
        recorder.open("night.yaml").unwrap();
        for line in lines {
            prop_assert_eq!(recorder.enter(&line).flow, Flow::Continue, "{}", line);
            prop_assert!(!recorder.prompt().is_empty());
        }
    }
}

/// A recorder on a terminal, after some lines, and its reply to the last.
fn typed(players: &str, lines: &str) -> (Recorder, String) {
    let args = RecordArgs { players: parse::new_names(players), ..RecordArgs::default() };
    let mut recorder =
        Recorder::new(Rc::new(Words::new(Language::English)), Box::<CheckedStorage>::default(), args, true);
    recorder.open("night.yaml").unwrap();
    let reply = lines.split(';').map(|line| recorder.enter(line)).last().unwrap();
    (recorder, sentences([reply.page.flat(), reply.refusal.flat()]))
}

#[track_caller]
fn assert_says(players: &str, lines: &str, text: &str) {
    let output = typed(players, lines).1;
    assert!(output.contains(text), "{lines}: {output}");
}

#[test]
fn an_order_after_a_round_played_to_its_end_goes_to_the_round_that_is_chosen() {
    let asked = "Ana 5 out;Bea 6 out;order Ana Bea Carl";
    assert_says("Ana,Bea,Carl", asked, "“yes” for round 2, or “no” for round 1");
    for (answer, rounds) in [("yes", 2), ("n", 1), ("2;table;oui", 2), ("undo", 1), ("yes;undo", 1)] {
        let (recorder, _) = typed("Ana,Bea,Carl", &format!("{asked};{answer}"));
        let record = recorder.recording.as_ref().unwrap().editor.record();
        assert_eq!((record.rounds.len(), recorder.prompt() == "Yes or no"), (rounds, false), "{answer}");
    }
    assert_says("Ana,Bea,Carl", &format!("{asked};quit"), "“order Ana Bea Carl” was not entered");
    assert_says("Ana,Bea,Carl", "Ana 5 out;Bea 6 out;next;order Ana Bea Carl", "Round 2: Ana");
}

#[test]
fn an_entry_with_one_legal_reading_is_taken_and_echoed() {
    let table = "Ana,Bea,Raphaël";
    assert_says(table, "Ana 9;r r", "“r r” was read as “Raphaël: K”, not as “Bea: K K”");
    assert_says(table, "Ana 99;r r", "“r r” was read as “Bea: K K”, not as “Raphaël: K”");
    assert_says(table, "Ana 9;r 10", "Raphaël beats the 9 with a 10");
    assert_says(table, "Bea 5;a king", "Raphaël beats the 5 with a king");
}

#[test]
fn an_entry_with_two_legal_readings_is_asked_about() {
    let (table, asked) = ("Ana,Bea,Raphaël", "Raphaël 99;r r");
    assert_says(table, asked, "“r r” could be “Raphaël: K” or “Ana: K K”");
    for (answer, text) in [
        ("yes", "Raphaël leads a king"),
        ("raph r", "Raphaël leads a king"),
        ("no", "Ana beats the pair of 9s"),
        ("no;undo", "Taken back: Ana: K K"),
        ("r r", "was not entered"),
    ] {
        assert_says(table, &format!("{asked};{answer}"), text);
    }
    assert_says(table, "Bea 5;a 9", "“Ana: 9” or “Raphaël: 9”");
    assert_says("Ana,Bea,Léa", "Ana 5;le 7", "“Bea: 7” or “Léa: 7”");
}

#[test]
fn cards_that_wait_for_a_name_are_not_dropped_in_silence() {
    assert_says("Ana,Bea,Carl", "77;Bea 88", "Nobody was named for “7 7”");
    assert!(!typed("Ana,Bea,Carl", "77;Bea 77").1.contains("Nobody"));
    assert_says("Ana,Bea,Carl", "77;Bea;undo", "Taken back: Bea: 7 7");
}
