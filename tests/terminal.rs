//! The real prompt, on a pseudo-terminal.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::fs;

use common::terminal::{PATIENCE_MS, Terminal};
use rexpect::session::spawn_command;

const UP: &str = "\u{1b}[A";

#[test]
fn the_prompt_names_who_is_on_turn_under_the_state_of_the_trick() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::recording(folder.path());
    terminal.at("Who leads", "al 7\r").at("Bruno", "7\r");
    terminal.see("to beat: 7 (Bruno)");
    terminal.see("demanded: a 7");
    assert!(terminal.see("Carla> ").contains("Alice 16, Bruno 16, Carla 17"));
}

#[test]
fn the_start_of_a_name_is_taken_where_the_cards_make_no_play() {
    let folder = tempfile::tempdir().unwrap();
    Terminal::recording(folder.path()).at("Who leads", "c 99\r").see("Carla leads a pair of 9s");
}

#[test]
fn history_brings_back_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::recording(folder.path());
    terminal.at("Who leads", "Alice\r").at("Alice", "99\r").at("Bruno", &format!("{UP}\r"));
    terminal.see("Carla> ");
    assert!(fs::read_to_string(folder.path().join("night.yaml")).unwrap().contains("Bruno: 9 9"));
}

#[test]
fn tab_completes_names_commands_and_options() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::recording(folder.path());
    terminal.at("Who leads", "set equal=sk\t\r").see("(equal=skips).");
    terminal.at("Who leads", "ord\tbr\tca\t\r").see("Bruno (Pr");
    assert!(fs::read_to_string(folder.path().join("night.yaml")).unwrap().contains("order: [Bruno, Carla, Alice]"));
}

#[test]
fn ctrl_c_clears_the_line_and_ctrl_d_leaves() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::recording(folder.path());
    terminal.at("Who leads", "Alice 5\u{3}").see("Line cleared");
    terminal.at("Who leads", "Bruno 6\r").at("Carla", "\u{4}").see("The night is in night.yaml");
    terminal.0.exp_eof().unwrap();
    let night = fs::read_to_string(folder.path().join("night.yaml")).unwrap();
    assert!(night.contains("Bruno: 6") && !night.contains("Alice: 5"));
}

#[test]
fn a_bare_call_welcomes_judges_records_saves_and_loads() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(folder.path(), &[]);
    terminal.see("Welcome");
    terminal.at("president", "judge 7 / 7 / 9\r").see("[or-nothing]");
    terminal.at("president", "record\r").at("Players", "Ana Bea Carl Dan\r").at("Game", "2\r");
    terminal.at("Who leads", "Ana 4\r").at("Bea", "save copy.yaml\r").see("Saved in copy.yaml");
    terminal.at("Bea", "5\r").at("Carl", "load night-1.yaml\r").see("goes on");
    terminal.at("Bea", "quit\r").0.exp_eof().unwrap();
    assert!(fs::read_to_string(folder.path().join("copy.yaml")).unwrap().contains("Bea: 5"));
}

#[test]
fn colour_comes_only_on_a_terminal_and_never_with_no_color() {
    let is_coloured = |no_color: &str| {
        let mut command = common::command(&["judge", "--on", "9", "5"]);
        command.env("TERM", "xterm").env("NO_COLOR", no_color);
        spawn_command(command, Some(PATIENCE_MS)).unwrap().exp_eof().unwrap().contains('\u{1b}')
    };
    assert!(is_coloured("") && !is_coloured("1"));
    assert!(!common::run(&["judge", "--on", "9", "5"]).out.contains('\u{1b}'));
}

#[test]
fn a_hand_over_leaves_nothing_in_the_scrollback_or_the_history() {
    let folder = tempfile::tempdir().unwrap();
    let call = ["play", "--rules", "culo", "--humans", "Papa,Lucia,Ana", "--bots", "0", "--cards", "3", "--seed", "4"];
    let mut terminal = Terminal::open(folder.path(), &call);
    terminal.at("Lucia", "\r").at("Lucia", "try 3\r").at("Lucia", "4\r").see("\u{1b}[3J");
    let shown = terminal.at("Ana", &format!("{UP}{UP}\u{3}")).see("Line cleared");
    assert!(!shown.contains("try 3"), "{shown:?}");
}

#[test]
fn lines_that_arrive_together_are_all_entered() {
    let pasted = "\u{1b}[200~Alice 4\r5\r6\r\u{1b}[201~\r";
    for keys in ["Alice 4\r5\r6\r", "Alice 4\rhint 3 3 5 5 6 7 8 9 9 10 J J Q K K A 2\r5\r6\r", pasted] {
        let folder = tempfile::tempdir().unwrap();
        Terminal::recording(folder.path()).at("Who leads", keys).see("Carla beats the 5 with a 6");
    }
}

#[test]
fn lines_typed_ahead_follow_a_prompt_in_and_out_of_another() {
    let lines = "play --seed 5 --bots greedy\rtable\rquit\rrecord\rAna Bea Carl\r1\rAna 4\r";
    for keys in [lines.to_owned(), format!("\u{1b}[200~{lines}\u{1b}[201~\r")] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(folder.path(), &[]);
        terminal.at("president", &keys).see("Known cards");
        terminal.see("Ana leads a 4");
    }
}

#[test]
fn an_enter_typed_ahead_does_not_uncover_the_next_hand() {
    let folder = tempfile::tempdir().unwrap();
    let call = ["play", "--rules", "culo", "--humans", "Papa,Lucia,Ana", "--bots", "0", "--cards", "3", "--seed", "4"];
    let mut terminal = Terminal::open(folder.path(), &call);
    terminal.at("Lucia", "\r").at("Lucia", "4\r\r").at("Ana", "table\r").see("nobody else is looking");
}

#[test]
fn ctrl_d_warns_once_before_it_drops_a_night_or_some_answers() {
    let (play, setup) = (["play", "--seed", "5", "--bots", "greedy"], ["rules", "--setup", "ours.yaml"]);
    for (call, work) in [(&play[..], "p\r"), (&setup, "2\r")] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(folder.path(), call);
        terminal.at("", &format!("{work}\u{4}")).see("not saved. To keep");
        terminal.at("", "\u{4}").0.exp_eof().unwrap();
    }
}

#[test]
fn ctrl_d_warns_once_before_it_leaves_a_night_that_could_not_be_saved() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::recording(folder.path());
    terminal.at("Who leads", "Alice 4\r").see("Alice leads");
    fs::write(folder.path().join("night.yaml"), "# changed by someone else\n").unwrap();
    terminal.at("Bruno", "5\r").at("Carla", "\u{4}").see("The night is not saved");
    terminal.at("Carla", "\u{4}").see("Bruno: 5");
}

#[test]
fn a_play_typed_ahead_is_not_taken_for_the_answer_to_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let call = ["record", "night.yaml", "--rules", "culo", "--players", "Ana,Bea,Carl"];
    let mut terminal = Terminal::open(folder.path(), &call);
    terminal.at("Who leads", "Ana 4\rc\r2\r").see("dealer Carl");
    terminal.see("was not entered");
    terminal.at("Yes or no", "no\r").see("Bea beats the 4 with a caballo");
}

#[test]
fn a_bare_judge_asks_for_the_game_the_table_and_the_move() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(folder.path(), &["judge"]);
    terminal.at("game", "\r").at("table", "zebra\r").at("table", "a pair of 7s\r").see("played on a pair of 7s?");
    terminal.at("move", "two 6s\r").see("Illegal: a pair of 6s does not beat a pair of 7s.");
}

#[test]
fn a_question_that_is_not_understood_is_asked_again_in_parts() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(folder.path(), &["judge", "culo K vs A"]);
    terminal.see("I understood: a king / an ace.");
    terminal.at("table", "K\r").at("move", "A\r").see("Legal: an ace beats a king.");
    terminal.see("Culo, with 4 players");
}

#[test]
fn the_menu_plays_the_game_of_the_last_course_and_has_a_way_in_for_a_child() {
    let home = common::home::Home::new();
    home.learn(&["culo"], "quit");
    let mut command = common::command(&[]);
    command.current_dir(home.0.path()).env("TERM", "xterm").env("XDG_DATA_HOME", home.0.path());
    let mut terminal = Terminal(rexpect::session::spawn_command(command, Some(common::terminal::PATIENCE_MS)).unwrap());
    terminal.at("president", "child --pace 0\r").see("Culo: you play against Bip (easy)");
}
