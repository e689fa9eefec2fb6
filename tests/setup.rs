//! `rules --setup`, with the file that it writes handed back to the referee.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod common;

use std::{fs, path::PathBuf};

use common::{Run, feed, run, text};
use tempfile::TempDir;

struct RulesFile {
    file: PathBuf,
    _folder: TempDir,
}

impl RulesFile {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { file: folder.path().join("ours.yaml"), _folder: folder }
    }

    fn answer(&self, lines: &str) -> Run {
        feed(&["rules", "--setup", text(&self.file)], lines)
    }

    fn rulebook_title(&self) -> String {
        run(&["rules", "--rules", text(&self.file)]).expect(0, &[]).out.lines().next().unwrap().to_owned()
    }
}

/// An option, a record's rounds, and what each answer makes of their last move: its rule and who is next.
type Example = (&'static str, &'static str, &'static [&'static str]);

const PRESIDENT: &[Example] = &[
    (
        "equal",
        "moves: [Ana: 7, Bea: 7, Carl: 9]",
        &["or-nothing Carl", "skipped Dina", "higher Dina", "equal-forbidden Bea"],
    ),
    ("pass", "moves: [Ana: 5, Bea: pass, Carl: 6, Dina: 7, Ana: 8, Bea: 9]", &["folded Carl", "higher Carl"]),
    (
        "twos",
        "moves: [Ana: 7 7, Bea: 2 2, Carl: 9 2]",
        &["out-of-turn Bea", "too-low Carl", "mixed-ranks Carl", "too-low Bea"],
    ),
    (
        "cut-count",
        "moves: [Ana: K K K, Bea: 2, Bea: 5 5 5, Carl: 2 2]",
        &["wrong-count Bea", "wrong-count Bea", "cut Carl"],
    ),
    ("four-in-a-row", "moves: [Ana: 6 6, Bea: 6 6]", &["equal Carl", "four-in-a-row Bea", "four-in-a-row Bea"]),
    ("revolution", "moves: [Ana: 9 9 9 9, Bea: 5 5 5 5]", &["too-low Bea", "higher Carl"]),
    (
        "going-out",
        "{position: {Ana: 6, Bea: 3 K, Carl: 4, Dina: 5}, moves: [Ana: 6, Bea: K]}",
        &["higher Carl", "lead Carl", "lead Carl"],
    ),
];

const CULO: &[Example] = &[
    ("deck", "moves: [Ana: 8]", &["not-in-deck ", "lead Bea"]),
    (
        "equal",
        "moves: [Ana: 7, Bea: 7, Carl: K]",
        &["skipped Dina", "or-nothing Carl", "higher Dina", "equal-forbidden Bea"],
    ),
    ("pass", "moves: [Ana: 5, Bea: pass, Carl: 6, Dina: 7, Ana: J, Bea: K]", &["folded Carl", "higher Carl"]),
    (
        "twos",
        "moves: [Ana: 7, Bea: 2, Carl: 2=K]",
        &["too-low Carl", "out-of-turn Bea", "bad-wild Carl", "too-low Bea"],
    ),
    ("golden-ace", "moves: [Ana: A Ao]", &["golden-ace-alone ", "lead Bea"]),
    ("four-in-a-row", "moves: [Ana: 6 6, Carl: 6 6]", &["out-of-turn Bea", "out-of-turn Bea", "four-in-a-row Carl"]),
    ("seven-forces-eight", "moves: [Ana: 7, Bea: K]", &["higher Carl", "seven-forces-eight Bea"]),
    ("ten-forces-lower", "moves: [Ana: J, Bea: K]", &["higher Carl", "ten-forces-lower Bea"]),
];

/// How many questions come before the one on an option. The file that is written lists them in order.
fn questions_before(game: usize, option: &str) -> usize {
    let ours = RulesFile::new();
    ours.answer(&format!("{game}\ndone\n")).expect(0, &[]);
    let rules: serde_yaml::Mapping = serde_yaml::from_str(&fs::read_to_string(&ours.file).unwrap()).unwrap();
    rules.keys().filter(|&key| key != "base").position(|key| key == option).unwrap()
}

/// Takes the defaults up to an option's question, gives one answer, and replays some rounds under the result.
fn replay_after(game: usize, option: &str, answer: usize, rounds: &str) -> serde_json::Value {
    let question = questions_before(game, option);
    let ours = RulesFile::new();
    ours.answer(&format!("{game}\n{}{answer}\ndone\n", "\n".repeat(question))).expect(0, &["Your rules are in"]);
    let record = format!("players: [Ana, Bea, Carl, Dina]\nrounds: [{rounds}]");
    feed(&["replay", "-", "--rules", text(&ours.file), "--format", "json"], &record).json()
}

fn assert_examples(game: usize, examples: &[Example]) {
    for (option, rounds, outcomes) in examples {
        for (answer, outcome) in outcomes.iter().enumerate() {
            let json = replay_after(game, option, answer + 1, rounds);
            let last = json["rounds"][0]["moves"].as_array().unwrap().last().unwrap();
            let found = format!("{} {}", last["rule"].as_str().unwrap(), last["next"].as_str().unwrap_or_default());
            assert_eq!(found, *outcome, "answer {} on {rounds}", answer + 1);
        }
    }
}

#[test]
fn each_answer_about_president_changes_play_as_it_says() {
    assert_examples(1, PRESIDENT);
}

#[test]
fn each_answer_about_culo_changes_play_as_it_says() {
    assert_examples(2, CULO);
}

#[test]
fn each_answer_about_results_and_the_next_round_does_what_it_says() {
    let twos = "{position: {Ana: 2, Bea: 2, Carl: 4, Dina: 5 6}, moves: [Ana: 2, Bea: 2, Carl: 4]}";
    for (answer, last) in [(1, "Ana"), (2, "Dina"), (3, "Bea")] {
        assert_eq!(replay_after(1, "finish-on-two", answer, twos)["rounds"][0]["order"][3], last);
    }
    let first = "order: [Ana, Bea, Carl, Dina]";
    for (answer, is_legal) in [(1, false), (2, true), (3, false), (4, false)] {
        let rounds = format!("{first}, exchange: {{Dina: A}}");
        assert_eq!(replay_after(1, "exchange", answer, &rounds)["ok"], is_legal);
    }
    for (answer, opener) in [(1, "Dina"), (2, "Ana")] {
        let rounds = format!("{first}, moves: [{opener}: 5]");
        assert_eq!(replay_after(1, "later-lead", answer, &rounds)["ok"], true);
    }
}

#[test]
fn enter_alone_gives_the_game_as_written_in_every_language() {
    for (language, comment) in [("en", "# Our house"), ("fr", "# Nos règles"), ("es", "# Las reglas")] {
        for (game, title) in [("", "Président"), ("2", "Culo"), ("3", "Scum"), ("4", "Daifugō"), ("5", "Tycoon")] {
            let ours = RulesFile::new();
            feed(&["rules", "--setup", text(&ours.file), "--lang", language], &format!("{game}{}", "\n".repeat(20)))
                .expect(0, &["--rules"]);
            assert_eq!(ours.rulebook_title(), title);
            assert!(fs::read_to_string(&ours.file).unwrap().starts_with(comment));
        }
    }
}

#[test]
fn questions_that_do_not_matter_or_would_clash_are_left_out() {
    let ours = RulesFile::new();
    let asked = ours.answer(&format!("1\n\n\n2\n{}", "\n".repeat(10))).out;
    assert!(!asked.contains("How many 2s") && !asked.contains("four 7s") && !asked.contains("ace of coins"), "{asked}");
    assert_eq!(ours.rulebook_title(), "Président, where 2s are wild (twos=wild)");
}

/// What a game's questions show when Enter answers them all.
fn all_questions(game: usize) -> String {
    RulesFile::new().answer(&format!("{game}\n{}", "\n".repeat(20))).expect(0, &[]).out.clone()
}

/// Takes the defaults up to the question of the rarer rules, gives these of its answers, and then some more lines.
fn choose_extras(ours: &RulesFile, game: usize, extras: &[&str], then: &str) -> Run {
    let asked = all_questions(game);
    let (before, menu) = asked.split_once("Which of these").unwrap();
    let number = |extra| menu.lines().find_map(|line| line.trim().strip_suffix(&format!(". {extra}."))).unwrap();
    let numbers: Vec<_> = extras.iter().map(number).collect();
    let defaults = "\n".repeat(before.matches("(Enter)").count() - 1);
    ours.answer(&format!("{game}\n{defaults}{}\n{then}", numbers.join(" ")))
}

#[test]
fn every_game_takes_about_a_dozen_questions() {
    for game in 1..=5 {
        let after_the_first = all_questions(game).matches("(Enter)").count() - 1;
        assert!((10..=13).contains(&after_the_first), "game {game} takes {after_the_first}");
    }
}

#[test]
fn one_question_switches_on_jokers_packs_runs_and_closing_eights() {
    let ours = RulesFile::new();
    let extras = [
        "There are 4 jokers",
        "There are two packs",
        "Up to 12 may play",
        "Runs of any suits may be played",
        "8s end the trick",
    ];
    choose_extras(&ours, 1, &extras, "4\n").expect(0, &["You hold a joker"]);
    let night = "players: [A1, B1, C1, D1, E1, F1, G1, H1, I1, J1]\n\
                 rounds: [moves: [A1: 5 6 7, B1: Joker, B1: 8 8, B1: K K K K K]]";
    let report = feed(&["replay", "-", "--rules", text(&ours.file), "--format", "json"], night).expect(0, &[]).json();
    let rules: Vec<_> = report["rounds"][0]["moves"].as_array().unwrap().iter().map(|it| &it["rule"]).collect();
    assert_eq!(rules, ["lead", "joker", "eight-closes", "lead"]);
}

#[test]
fn a_named_game_keeps_its_name_and_can_drop_its_own_rules() {
    let ours = RulesFile::new();
    let asked = choose_extras(&ours, 4, &["There are no jokers", "There are no runs"], "").expect(0, &[]).out.clone();
    assert!(!asked.contains("You hold a joker"));
    assert_eq!(
        ours.rulebook_title(),
        "Daifugō, where there are no jokers (jokers=0) and there are no runs (runs=none)"
    );
}

#[test]
fn answers_that_cannot_both_hold_are_refused_and_asked_again() {
    for (extras, refusal) in
        [(&["A joker is added", "There are 2 jokers"][..], "cannot both be true"), (&["There are 4 jokers"], "packs=1")]
    {
        let ours = RulesFile::new();
        choose_extras(&ours, 1, extras, "\n").expect_err(1, &[refusal]);
        assert_eq!(ours.rulebook_title(), "Président");
    }
}

#[test]
fn back_forgets_an_answer() {
    let ours = RulesFile::new();
    ours.answer("back\n1\n2\n2\nback\nback\n3\ndone\n").expect(0, &["This is the first question"]);
    assert_eq!(ours.rulebook_title(), "Président, where the same rank has no special effect (equal=allowed)");
}

#[test]
fn an_existing_file_is_replaced_only_on_a_yes() {
    let ours = RulesFile::new();
    fs::write(&ours.file, "precious").unwrap();
    for (ending, status) in [("", 1), ("\n", 0), ("no\n", 0), ("done\nquit\n", 0)] {
        ours.answer(&format!("2\ndone\n{ending}")).expect(status, &["exists already"]);
        assert_eq!(fs::read_to_string(&ours.file).unwrap(), "precious");
    }
    ours.answer("2\ndone\nyes\n").expect(0, &[]);
    assert_eq!(ours.rulebook_title(), "Culo");
}

#[test]
fn a_bad_answer_or_an_early_end_writes_nothing() {
    let ours = RulesFile::new();
    ours.answer("0\n6\nmaybe\n").expect_err(1, &["Line 3: “maybe”", "from 1 to 5", "nothing was written"]);
    assert!(!ours.file.exists());
}

#[test]
fn rules_that_cannot_be_saved_are_printed() {
    let ours = RulesFile::new();
    feed(&["rules", "--setup", text(&ours.file.join("deeper.yaml"))], "2\ndone\n")
        .expect(2, &["base: culo"])
        .expect_err(2, &["Cannot write"]);
}
