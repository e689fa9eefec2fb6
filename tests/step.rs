//! `replay --step`, driven through a pipe.
#![allow(clippy::unwrap_used, reason = "a test may panic")]

mod common;

use common::{Run, feed, run, text};

const NIGHT: &str = "
players: [Ana, Bea, Carl]
passes: implied
rounds:
  - position: {Ana: 3 9, Bea: 4 K, Carl: 5 6 Q}
    moves: [Ana: 3, Carl: Q, all pass, Carl: 5, Ana: 9, Bea: K, Carl: pass, Bea: 4]
  - order: [Carl, Bea, Ana]
  - moves: [Ana: 8, gap, Bea: J]
";

fn step(lines: &str, more: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, NIGHT).unwrap();
    feed(&[&["replay", text(file.path()), "--step"], more].concat(), lines)
}

/// What one line adds to the output, after some others.
fn answer(before: &str, line: &str) -> String {
    let (earlier, all) = (step(before, &[]), step(&format!("{before}{line}\n"), &[]));
    all.expect(0, &[]).out.strip_prefix(&earlier.out).unwrap().to_owned()
}

#[track_caller]
fn assert_says(before: &str, line: &str, texts: &[&str]) {
    let answer = answer(before, line);
    assert!(texts.iter().all(|text| answer.contains(text)), "{answer}");
}

#[test]
fn stepping_to_the_end_tells_every_move_of_the_replay_in_order() {
    for night in ["scenarios/nights/president-open.yaml", "scenarios/nights/culo.yaml"] {
        let stepped = feed(&["replay", night, "--step"], &"\n".repeat(400));
        let mut rest = stepped.expect(0, &["end of the night"]).out.as_str();
        for line in run(&["replay", night]).out.lines().filter(|line| line.starts_with("  ")) {
            rest = rest.split_once(line).map(|(_, rest)| rest).ok_or(line).unwrap();
        }
    }
}

#[test]
fn a_supplied_pass_is_a_moment_before_the_play_that_implies_it() {
    assert_says("\n", "", &["Bea", "passed: Bea", "Carl holds 5 6 Q"]);
    assert_says("\n\n", "", &["to beat: Q (Carl)", "Carl holds 5 6\n"]);
}

#[test]
fn going_back_undoes_going_forward() {
    let table = |before| answer(before, "table");
    assert_eq!(table("\n\n\nback\n"), table("\n\n"));
    assert_eq!(table("forward 6\nback trick\n"), table("trick\n"));
    assert_eq!(table("round 3\n\nback 2 rounds\n"), table("round\n"));
    assert_eq!(table("round 2\nback\nback round\n"), table(""));
    assert_eq!(table("trick 2\n"), table("move 4\n"));
    assert_ne!(table("trick\n"), table(""));
    assert_says("back 99999999999\n", "back", &["start of the night"]);
    assert_says("forward 99999999999 rounds\n", "", &["end of the night"]);
}

#[test]
fn questions_are_about_the_point_reached() {
    assert_says("", "why", &["No move"]);
    assert_says("forward 3\n", "why", &["queen", "[higher]"]);
    assert_says("\n", "moves", &["Bea", "a king"]);
    assert_says("\n", "try K", &["[higher]"]);
    assert_says("\n", "try A", &["[not-in-hand]"]);
    assert_says("\n", "try Carl 5", &["[out-of-turn]"]);
    assert_eq!(answer("\ntry K\n", "table"), answer("\n", "table"));
    assert_says("", "rules cut", &["end the trick at once"]);
    assert!(!answer("\n", "score").contains("Total"));
    assert_says("round 2\n", "score", &["Total"]);
}

#[test]
fn it_starts_at_the_round_that_is_asked_for() {
    assert!(!step("\n", &["--round", "3"]).expect(0, &["Round 3", "Ana leads an 8"]).out.contains("Round 1"));
    step("", &["--round", "4"]).expect_err(2, &["no round 4"]);
    feed(&["replay", "-", "--step"], NIGHT).expect_err(2, &["name of a file"]);
}

#[test]
fn a_slip_is_named_and_moves_nothing() {
    step("bakc\nround 9\nback far\ntrick 0\nround 3\nforward 2\ntry 5\nquit\nround 9\n", &[]).expect_err(
        1,
        &["Did you mean “back”", "Line 2: There is no round 9", "“far”", "no trick “0”", "Line 7: Nobody is on turn"],
    );
}

#[test]
fn it_speaks_french_and_spanish() {
    step("avance pli\nrecule\nmanche 2\n", &["--lang", "fr"]).expect(0, &["Pli 1", "Retour juste après", "Manche 2"]);
    step("avanza baza\nretrocede\npartida 2\n", &["--lang", "es"]).expect(0, &["Baza 1", "Volvemos", "Partida 2"]);
}
