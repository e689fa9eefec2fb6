//! Quick entry and the recorder's questions, on a pseudo-terminal.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;

use common::{folder::Folder, terminal::Terminal};
use rexpect::process::Signal;

const BACKSPACE: &str = "\u{7f}";
const BELL: &str = "\u{7}";

/// A night under some rules, which Ana is to open.
fn quick(rules: &str) -> (Folder, Terminal) {
    let night =
        format!("rules: {{base: {rules}, first-lead: youngest}}\nplayers: [Ana, Bea, Carl, Dora]\nyoungest: Ana\n");
    let folder = Folder::with(&[("night.yaml", &night)]);
    let mut terminal = Terminal::open(folder.0.path(), &["record", "night.yaml", "--quick"]);
    terminal.see("Ana leads> ");
    (folder, terminal)
}

/// The moves on disk, without their dashes.
fn moves(folder: &Folder) -> String {
    let text = folder.read("night.yaml");
    text.lines().filter_map(|line| line.strip_prefix("      - ")).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_key_answers_space_passes_and_a_lead_is_its_keys_and_enter() {
    let (folder, mut terminal) = quick("president");
    terminal.press("55\r").see("Ana: 5 5 (11 left)");
    terminal.at("Bea on 5 5", "0").see("Bea: 10 10 (11 left)");
    terminal.at("Carl on 10 10", " ").see("Carl: pass");
    terminal.at("Dora on 10 10", "R").at("Ana on K K", ".").at("Dora leads", "t\r").see("Ana on 10> ");
    assert_eq!(moves(&folder), "Ana: 5 5, Bea: 10 10, Carl: pass, Dora: K K, all pass, Dora: 10");
}

#[test]
fn keys_that_come_faster_than_the_answers_are_all_taken_in_order() {
    let (folder, mut terminal) = quick("president");
    terminal.press("3\r").see("Bea on 3> ");
    for key in ["4", "9", BACKSPACE, BACKSPACE, "5", "6", " ", "1", "0", "q"] {
        terminal.press(key);
    }
    terminal.see("Bea: Q");
    assert_eq!(moves(&folder), "Ana: 3, Bea: 5, Carl: 6, Dora: pass, Ana: 10, Bea: Q");
}

#[test]
fn backspace_undoes_a_move_but_first_rubs_out_a_lead_or_drops_a_refused_key() {
    let (folder, mut terminal) = quick("president");
    terminal.press(&format!("78{BACKSPACE}\r9{BACKSPACE}")).see("Taken back: Bea: 9");
    terminal.press(&format!("3{BACKSPACE}")).see("never entered");
    assert_eq!(moves(&folder), "Ana: 7");
}

#[test]
fn an_illegal_move_rings_and_is_not_entered_unless_it_stands() {
    let (folder, mut terminal) = quick("president");
    assert!(!terminal.press("9\r").see("Bea on 9> ").contains(BELL));
    assert!(terminal.press("5").see("THAT WAS NOT ENTERED").contains(BELL));
    terminal.see("!! Bea on 9> ");
    assert_eq!(moves(&folder), "Ana: 9");
    terminal.press("-4=").see("Carl on 4> ");
    assert!(
        folder.read("night.yaml").ends_with("Bea: 5\n        expect: too-low\n      - Bea: 4\n        stands: true\n")
    );
}

#[test]
fn a_colon_opens_an_ordinary_line_and_the_letters_of_a_word_are_not_played() {
    let (folder, mut terminal) = quick("president");
    terminal.press("4\r:Dora 9\r").see("Bea and Carl pass (supplied). Dora: 9");
    assert!(terminal.press("history\r").see("2. Dora: 9").contains(BELL));
    terminal.see(":replace 14 77");
    terminal.press(":quick\rK").see("Back to ordinary lines");
    terminal.press("K\r").see("Illegal");
    terminal.press("quick\rk").see("Ana: K");
    assert_eq!(moves(&folder), "Ana: 4, Bea: pass, Carl: pass, Dora: 9, Ana: K");
}

#[test]
fn a_word_typed_without_its_colon_leaves_no_cards_behind() {
    for (keys, answer, after) in [
        ("quit\r", "The night is in", ""),
        ("5jquitter\r", "The night is in", ", Bea: 5, Carl: J"),
        ("aide\r", "one key a move", ""),
        ("5annuler\r", "Taken back: Bea: 5", ""),
        ("pass\r", "Carl on 4> ", ", Bea: pass"),
        ("Carl 9\r", "Carl: 9", ", Bea: pass, Carl: 9"),
        ("qa\rkhistory\r", "3. Carl: A", ", Bea: Q, Carl: A"),
    ] {
        let (folder, mut terminal) = quick("president");
        terminal.press("4\r").at("Bea on 4", keys).see(answer);
        assert_eq!(moves(&folder), format!("Ana: 4{after}"), "{keys:?}");
    }
}

#[test]
fn wilds_the_golden_ace_runs_and_suits_have_short_keys() {
    let (folder, mut terminal) = quick("culo");
    terminal.press("44\r+6so").see("Dora leads> ");
    assert_eq!(moves(&folder), "Ana: 4 4, Bea: 6 2, Carl: J J, Dora: A♥");
    let (folder, mut terminal) = quick("daifugo");
    terminal.press("345\r,h9,s.66\r,hc+7").see("Carl: 7 Joker");
    assert_eq!(moves(&folder), "Ana: 3♥ 4♥ 5♥, Bea: 9♠ 10♠ J♠, all pass, Bea: 6♥ 6♣, Carl: 7 Joker");
}

#[test]
fn each_key_is_on_disk_before_it_is_answered() {
    let (folder, mut terminal) = quick("president");
    terminal.press("4\r5 8").see("Dora: 8");
    terminal.0.process_mut().kill(Signal::SIGKILL).unwrap();
    assert_eq!(moves(&folder), "Ana: 4, Bea: 5, Carl: pass, Dora: 8");
    Terminal::open(folder.0.path(), &["record", "night.yaml", "--quick"])
        .at("Ana on 8", BACKSPACE)
        .see("Taken back: Dora: 8");
}

#[test]
fn quick_entry_is_refused_in_a_pipe() {
    let folder = Folder::with(&[]);
    folder.run("record a.yaml --players A,B,C --quick").expect_err(2, &["needs a terminal"]);
    folder.feed("record a.yaml --players A,B,C", "quick").expect_err(1, &["needs a terminal"]);
}

#[test]
fn a_missed_move_asks_whether_the_later_ones_were_by_other_players() {
    for (answer, later) in [("y", "Carl: 7, Dora: 9"), ("n", "Carl: pass, Dora: pass, Ana: pass, Bea: 7, Carl: 9")] {
        let (folder, mut terminal) = quick("president");
        terminal.press("4\r79:insert 2 5\r").see("Carl: 7 / Dora: 9");
        terminal.at("Yes or no", &format!("{answer}\r")).see("still fits");
        assert_eq!(moves(&folder), format!("Ana: 4, Bea: 5, {later}"));
    }
}

#[test]
fn a_table_asks_only_who_is_here_and_queries_a_near_miss() {
    let table = "table: Club\nplayers: [Alice, Bruno, Chloé, Jean Paul, Zoé]\naliases: {JP: Jean Paul}";
    for (lines, players) in [
        ("\r", "Alice, Bruno, Chloé, Jean Paul, Zoé"),
        ("9\r3 1 jp Elena\r", "Chloé, Alice, Jean Paul, Elena"),
        ("sans bruno\r", "Alice, Chloé, Jean Paul, Zoé"),
        ("jean paul Brnuo Alicia al\rmaybe\ryes\r", "Jean Paul, Bruno, Alicia, Alice"),
        ("Zoey, Chloe, Bruno\rno\r", "Zoey, Chloé, Bruno"),
        ("1 2 3\rjoin Zoey\ryes\r", "Alice, Bruno, Chloé, Zoé"),
    ] {
        let folder = Folder::with(&[("table.yaml", table)]);
        let mut terminal = Terminal::open(folder.0.path(), &["record", "--date", "2026-12-18"]);
        terminal.at("Players", &format!("{lines}quit\r")).see("The night is in 2026-12-18.yaml");
        assert!(folder.read("2026-12-18.yaml").contains(&format!("players: [{players}]")), "{lines:?}");
    }
}
