//! Whatever is typed, the recorder answers, and what it saves can be read again.

use std::rc::Rc;

use proptest::prelude::*;

use super::{Recorder, Start};
use crate::{
    explain::{Complaint, Language, Words},
    game::tests::nights::cases,
    prompt::{Flow, Mode, Shelf},
    record::Record,
    rules::{Game, Named, RuleSet},
    study::Question,
};

/// A shelf that keeps nothing, and fails the test on a text that is no record.
struct Proofreader;

impl Shelf for Proofreader {
    fn open(&mut self, _: &str) -> Result<Option<Record>, Complaint> {
        Ok(None)
    }

    fn save(&mut self, text: &str) -> Result<(), Complaint> {
        assert!(Record::parse(text).is_ok(), "{text}");
        Ok(())
    }

    fn save_as(&mut self, _: &str, text: &str) -> Result<(), Complaint> {
        self.save(text)
    }

    fn check_writable(&mut self) -> Result<(), Complaint> {
        Ok(())
    }

    fn path(&self) -> Option<&str> {
        Some("night.yaml")
    }

    fn exists(&self, _: &str) -> bool {
        false
    }
}

/// Words that the prompt knows, in any order, among any other characters.
fn any_line() -> impl Strategy<Value = String> {
    let word = prop_oneof![
        4 => "Ana|Bea|c|[2-9]|KK|A|Ao|2=K|p|out|[?/:,]|all pass",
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
        let start = Start { players, rules: Some(RuleSet::new(game)), ..Start::default() };
        let mut recorder = Recorder::new(Rc::new(Words::new(Language::English)), Box::new(Proofreader), start, true);
        recorder.open("night.yaml").unwrap();
        for line in lines {
            prop_assert_eq!(recorder.enter(&line).flow, Flow::GoOn, "{}", line);
            prop_assert!(!recorder.prompt().is_empty());
        }
    }

    #[test]
    fn any_question_gets_a_verdict_or_a_complaint(trick in any_line(), tried in any_line(), players in prop::option::of(any_line())) {
        let (words, rules) = (Words::new(Language::English), RuleSet::default());
        let question = Question { trick: &trick, tried: Some(&tried), players: players.as_deref(), hand: None };
        let said = match question.answer(&rules) {
            Ok(answer) => words.answer(&answer, &Default::default()).flat(),
            Err(error) => words.bad_question(&rules, &error).cause,
        };
        prop_assert!(!said.is_empty());
    }
}
