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
        1 => "Joker|567|h|♠|hs|7h|seating=by-rank|scum|deal=20",
        2 => "order|next|gives|has|undo|redo|keep|stand|fix 1|set|twos=low|join|after|leave|players|dealer|note|try|why",
        2 => "history|replace|remove|insert|1[.][12]|[1-3]|adjust|-1|penalty|settle|left|leaves|title|date|quick|remember",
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
    typed_in(Language::English, players, lines)
}

fn typed_in(language: Language, players: &str, lines: &str) -> (Recorder, String) {
    let args = RecordArgs { players: parse::new_names(players), ..RecordArgs::default() };
    let mut recorder = Recorder::new(Rc::new(Words::new(language)), Box::<CheckedStorage>::default(), args, true);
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

const FOUR: &str = "Ana,Bea,Carl,Dan";

/// The moves of the last round as they are written, or the prompt if it asks for suits.
fn written(lines: &str) -> String {
    let (recorder, _) = typed(FOUR, lines);
    if recorder.prompt() == "Which suit" {
        return "asked".to_owned();
    }
    let text = &recorder.recording.as_ref().unwrap().editor.record().text;
    let moves = text.rsplit_once("moves:").map_or("", |(_, moves)| moves);
    moves.lines().filter_map(|line| line.trim().strip_prefix("- ")).collect::<Vec<_>>().join(" / ")
}

#[test]
fn suits_are_asked_for_only_where_the_answer_could_change_something() {
    let last_three = "set jokers=2 three-beats-joker=true banned-finish=any-power;Ana 3";
    for (lines, is_asked) in [
        ("Ana 5", false),
        ("set runs=any;Ana 5 6 7", false),
        ("set runs=suited;Ana 5 6 7", true),
        ("set runs=suited;Ana 5", false),
        ("set runs=suited;Ana 5h 6h 7h", false),
        ("set suit-lock=true;Ana 5", true),
        ("set suit-lock=true;Ana 5555", false),
        ("set suit-lock=true;Ana 2", false),
        ("set suit-lock=true;Ana 5h;7h;2", true),
        ("set suit-lock=true jokers=2;Ana 5 Joker", false),
        ("set suit-lock=true twos=high equal=forbidden;Ana 5h;2", false),
        ("set tycoon;Ana 3", false),
        ("set tycoon;Ana Joker;;3", true),
        (last_three, false),
        (&format!("{last_three} out"), true),
        ("set first-lead=3h play-opening-card=true;Ana 3", true),
        ("set first-lead=3h play-opening-card=true;Ana 3h 3", false),
        ("set first-lead=3h;Ana 3", false),
    ] {
        assert_eq!(written(lines) == "asked", is_asked, "{lines}");
    }
}

#[test]
fn a_play_is_entered_once_whatever_follows_the_question_on_its_suits() {
    for (lines, moves) in [
        ("Ana 55;h s", "Ana: 5♥ 5♠"),
        ("Ana 55;hearts and clubs", "Ana: 5♥ 5♣"),
        ("Ana 55;or et épées", "Ana: 5♥ 5♠"),
        ("Ana 55;5d 5c", "Ana: 5♦ 5♣"),
        ("Ana 5h 5;♠", "Ana: 5♥ 5♠"),
        ("Ana 5 6 7;d", "Ana: 5♦ 6♦ 7♦"),
        ("55;Ana;hs", "Ana: 5♥ 5♠"),
        ("Ana 55;h;hd", "Ana: 5♥ 5♦"),
        ("Ana 55;", "Ana: 5 5"),
        ("Ana 55;p", "Ana: 5 5 / Bea: pass"),
        ("Ana 55;table", "Ana: 5 5"),
        ("Ana 55;quit", "Ana: 5 5"),
        ("Ana 55;undo", ""),
        ("Ana 5 / 6 / 7h", "Ana: 5 / Bea: 6 / Carl: 7♥"),
        ("Ana 5;no;6;7", "Ana: 5 / Bea: 6 / Carl: 7"),
        ("Ana 5;h;7;h;9;s", "Ana: 5♥ / Bea: 7♥"),
        ("Ana 5;h;7;h;9;s;stand", "Ana: 5♥ / Bea: 7♥ / Carl: 9♠"),
    ] {
        assert_eq!(written(&format!("set daifugo;{lines}")), moves, "{lines}");
    }
    let (mut recorder, _) = typed(FOUR, "set daifugo;Ana 5");
    assert!(recorder.close().page.flat().contains("Ana leads"));
}

#[test]
fn an_initial_that_starts_several_words_is_not_taken_for_a_suit_or_a_pass() {
    for (language, initial, word) in [(Language::French, "p", "pique"), (Language::Spanish, "c", "picas")] {
        let (mut recorder, output) = typed_in(language, FOUR, &format!("set daifugo;Ana 5;{initial}"));
        assert!(output.contains(word) && !recorder.enter(word).is_refused(), "{output}");
        assert!(recorder.recording.unwrap().editor.record().text.ends_with("- Ana: 5♠\n"));
    }
}

#[test]
fn with_jokers_the_card_wins_over_a_name_and_without_them_the_name_does() {
    let table = "Ana,Joker,JK";
    for (lines, text) in [
        ("Joker 5", "Joker leads a 5"),
        ("jk 5 5", "JK leads a pair of 5s"),
        ("5;Joker", "Joker leads a 5"),
        ("Ana 5;Joker out", "Joker"),
        ("set jokers=2;Ana 44;Joker 5", "Joker beats the pair of 4s"),
        ("set jokers=2;Ana 4;Joker 5", "wrong-count"),
        ("set jokers=2 joker=high;Ana 4;Joker 5", "mixed-ranks"),
        ("set jokers=2;Ana 4;Joker: 5", "Joker beats the 4 with a 5"),
        ("set jokers=2;Ana 4;JK", "Joker beats the 4 with a joker"),
    ] {
        assert_says(table, lines, text);
    }
}

#[test]
fn a_table_of_the_wrong_size_on_the_command_line_is_offered_its_option() {
    let (recorder, output) = typed("Ana,Bea", "yes");
    assert!(output.contains("Who opens?") && recorder.recording.is_some(), "{output}");
}
