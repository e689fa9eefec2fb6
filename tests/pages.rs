//! HTML and Markdown, as text. `browser.rs` opens the pages.

mod common;
use std::{fs, path::Path};

use common::{ROOT, feed, run};

const HOSTILE: &str = "\
title: <b>Friday</b>
titles: {loser: <i>x</i>}
players: ['</script><img src=x>', 'a|b *c*', '\"&amp;']
rounds:
  - note: </script><script>alert(1)</script>
    order: ['</script><img src=x>', 'a|b *c*', '\"&amp;']
  - moves: [{'\"&amp;': 7}]
";

#[test]
fn names_and_notes_stay_text_in_html() {
    for call in [&["replay", "-", "--format", "html"][..], &["rules", "--rules", "-", "--format", "html"]] {
        let page = feed(call, HOSTILE).expect(0, &["&lt;i&gt;x&lt;/i&gt;"]).out.clone();
        assert!(page.matches("</script>").count() <= 1);
        assert!(["<img", "<b>Friday", "<i>x", "<script>alert"].iter().all(|raw| !page.contains(raw)));
    }
}

#[test]
fn names_stay_text_in_markdown() {
    let table = feed(&["score", "-", "--format", "markdown"], HOSTILE);
    table.expect(0, &["| Round | &lt;/script&gt;&lt;img src=x&gt; | a\\|b \\*c\\* | \"&amp;amp; |\n|---|---|---|---|\n| 1 | 2 Président |"]);
    run(&["rules", "--format", "markdown"]).expect(0, &["# Président\n\n## The goal\n\n- Be the first"]);
}

#[test]
fn the_replay_page_is_whole_without_scripts_and_loads_nothing() {
    let night = "scenarios/nights/culo-open.yaml";
    let page = run(&["replay", night, "--format", "html", "--lang", "es"])
        .expect(0, &["<html lang=\"es\">", "<polyline", "<table>"])
        .out
        .clone();
    let report = run(&["replay", night, "--format", "json", "--lang", "es"]).json();
    for step in report["rounds"].as_array().unwrap().iter().flat_map(|round| round["moves"].as_array().unwrap()) {
        assert!(page.contains(step["text"].as_str().unwrap()), "{step}");
    }
    assert!(["http:", "https:", "src=", "url(", "@import", "<link"].iter().all(|outside| !page.contains(outside)));
}

#[test]
fn a_night_of_20_rounds_is_under_a_megabyte() {
    let night = fs::read_to_string(Path::new(ROOT).join("scenarios/nights/president-open.yaml")).unwrap();
    let (head, rounds) = night.split_once("rounds:\n").unwrap();
    // A round with no result lets the next one start afresh, as the first did.
    let long = format!("{head}rounds:\n{}", format!("{rounds}  - moves: []\n").repeat(5));
    let page = feed(&["replay", "-", "--format", "html", "--lang", "fr"], &long);
    assert!(page.expect(0, &["Manche 24"]).out.len() < 1_000_000);
}

#[test]
fn there_is_a_role_card_for_each_player() {
    let sheets = run(&["rules", "--format", "html", "--players", "6", "--set", "later-lead=president"]);
    sheets.expect(0, &["Give your 2 best cards to the Président", "(house rule)"]);
    assert_eq!(sheets.out.matches("Paysan</h3>").count(), 2);
    assert_eq!(sheets.out.matches("The Président leads the first trick").count(), 5);
    run(&["rules", "--format", "html", "--players", "7"]).expect_err(2, &["max-players"]);
}
