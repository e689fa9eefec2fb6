//! HTML and Markdown, as text. `browser.rs` opens the pages.
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::{collections::HashSet, fs, path::Path};

use common::{ROOT, feed, run};
use itertools::Itertools;
use serde_json::json;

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
    for call in [&["replay", "-"][..], &["score", "-"], &["rules", "--rules", "-"]] {
        let page =
            feed(&[call, &["--format", "html"]].concat(), HOSTILE).expect(0, &["&lt;i&gt;x&lt;/i&gt;"]).out.clone();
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

/// A page less its style, its script and its tags.
fn read_by_people(page: &str) -> String {
    let body = page.split_once("<header>").unwrap().1.split("<script>").next().unwrap();
    body.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).join(" ")
}

#[test]
fn the_group_reads_no_rule_id_no_option_and_no_line_number() {
    let files =
        walkdir::WalkDir::new(Path::new(ROOT).join("scenarios")).into_iter().map(|entry| entry.unwrap().into_path());
    let mut pages = 0;
    for file in files.filter(|file| file.extension().is_some_and(|end| end == "yaml")) {
        let night = fs::read_to_string(&file).unwrap();
        // Only a fault or a house rule could draw one. The authors' own words are left out.
        if night.contains("expect:") && night.contains("base:") || night.contains("exchange:") {
            let is_own = |line: &&str| !["note:", "title:"].iter().any(|key| line.trim_start().starts_with(key));
            let page = feed(&["replay", "-", "--format", "html"], &night.lines().filter(is_own).join("\n"));
            let Some(text) = (page.status < 2).then(|| read_by_people(&page.out)) else { continue };
            let technical = text.split(' ').find(|word| {
                word.contains('[')
                    || word.contains("--")
                    || *word == "line"
                    || word.starts_with('(') && word.contains('=')
            });
            assert_eq!(technical, None, "{}", file.display());
            pages += 1;
        }
    }
    assert!(pages > 30, "{pages}");
}

/// The text and the link of each highlight.
fn highlights(night: &str) -> Vec<String> {
    let page = feed(&["replay", "-", "--format", "html"], night).out;
    let list = page.split_once("<ul class=\"links\">").unwrap().1.split_once("</ul>").unwrap().0;
    let line = |item: &str| {
        let (id, text) = (item.split_once('"').unwrap().0, item.split_once("</small>").unwrap().1);
        assert!(page.contains(&format!("id=\"{id}\"")), "{id}");
        format!("{id}{}", text.split_once('<').unwrap().0)
    };
    list.split("href=\"#").skip(1).map(line).collect()
}

#[test]
fn the_highlights_link_to_an_upset_a_finish_on_a_two_and_a_dispute() {
    let night = "\
        players: [Ana, Bea, Carl]\n\
        rounds:\n\
        - position: {Ana: 5 2, Bea: 4 6, Carl: 3 3 7}\n  \
          moves: [Ana: 5, {Bea: 4, expect: too-low}, Bea: 6, Carl: 7, Ana: 2, Bea: 4]\n\
        - order: [Ana, Carl, Bea]";
    let expected = [
        "r1m2 Illegal: Bea cannot beat the 5 with a 4.",
        "r1m5 Ana finishes on a 2, and drops to the bottom.",
        "r2end Ana climbs from Trouduc straight to Président.",
        "r2end Bea falls from Président to Trouduc.",
    ];
    assert_eq!(highlights(night), expected);
}

#[test]
fn no_highlight_rests_on_a_title_that_the_scores_do_not_show() {
    let first = "players: [Ana, Bob, Cy, Di]\nrounds:\n- order: [Ana, Bob, Cy, Di]\n";
    for later in [
        "- {order: [Di, Bob, Cy, Ana], scored-as: [Ana, Bob, Cy, Di]}\n- order: [Di, Cy, Bob, Ana]",
        "- {players: [Bob, Cy, Di, Eve], order: [Di, Cy, Eve, Bob]}",
        "- {position: {Ana: 4, Bob: 4, Cy: 4, Di: 2}, moves: [Di: 2, Ana: 4, Bob: 4], order: [Bob, Di, Ana, Cy]}",
    ] {
        let told = highlights(&format!("{first}{later}")).concat();
        assert!(!["Président", "bottom"].iter().any(|claim| told.contains(claim)), "{told}");
    }
}

#[test]
fn a_penalty_stands_apart_from_what_the_place_earns() {
    let night = "players: [Ana, Bob, Cy]\nrounds: [{order: [Ana, Bob, Cy], adjust: {Ana: -5}}]";
    feed(&["replay", "-", "--format", "html"], night).expect(0, &["</i>2<small>(-5)</small>", "2 points (-5)"]);
}

#[test]
fn nobody_has_won_a_night_that_is_still_being_played() {
    let night = "players: [Ana, Bea, Carl]\nrounds:\n- order: [Ana, Bea, Carl]\n";
    feed(&["replay", "-", "--format", "html"], night).expect(0, &["Ana wins the night with 2 points."]);
    feed(&["replay", "-", "--format", "html"], &format!("{night}- moves: [Carl: 7]")).expect(0, &["Ana leads with 2"]);
    let with_a_penalty = format!("{night}- {{moves: [Carl: 7], adjust: {{Bea: -1}}}}");
    feed(&["replay", "-", "--format", "html"], &with_a_penalty).expect(0, &["Ana leads with 2"]);
    run(&["replay", "--sample", "president", "--format", "html", "--round", "1"]).expect(0, &["Alice leads with 3"]);
}

#[test]
fn court_cards_have_their_figures_and_the_letters_of_the_language() {
    let page = |rules: &str, language| {
        let night = format!("rules: {rules}\nplayers: [Ana, Bea, Carl]\nrounds: [moves: [Ana: J, Bea: Q, Carl: K]]");
        feed(&["replay", "-", "--format", "html", "--lang", language], &night).out
    };
    for (rules, language, cards) in [
        ("president", "fr", [("jack", "V"), ("queen", "D"), ("king", "R")]),
        ("president", "en", [("jack", "J"), ("queen", "Q"), ("king", "K")]),
        ("culo", "es", [("sota", "10"), ("caballo", "11"), ("rey", "12")]),
    ] {
        let page = page(rules, language);
        for (number, (figure, corner)) in cards.into_iter().enumerate() {
            let symbol =
                page.split_once(&format!("id=\"card-{number}\"")).unwrap().1.split_once("</symbol>").unwrap().0;
            assert!(symbol.contains(&format!("\"#{figure}\"")) && symbol.contains(&format!(">{corner}<")), "{symbol}");
            assert!(page.contains(&format!("id=\"{figure}\"")));
        }
    }
}

#[test]
fn there_is_a_role_card_for_each_player() {
    let sheets = run(&["rules", "--format", "html", "--players", "6", "--set", "later-lead=president"]);
    sheets.expect(0, &["Give your 2 best cards to the Président", "(house rule)"]);
    assert_eq!(sheets.out.matches("Paysan</h3>").count(), 2);
    assert_eq!(sheets.out.matches("The Président leads the first trick").count(), 5);
    run(&["rules", "--format", "html", "--players", "7"]).expect_err(2, &["max-players"]);
}

/// The colour and the dashes of each line of the chart, and the text of its keys.
fn chart(names: &[String]) -> (Vec<String>, String) {
    let rounds = names.chunks(3).map(|table| format!("  - {{players: {table:?}, order: {table:?}}}\n"));
    let night = format!("players: {:?}\nrounds:\n{}", &names[..3], rounds.collect::<String>());
    let page = feed(&["replay", "-", "--format", "html"], &night).expect(0, &[]).out.clone();
    let (chart, keys) = page.split_once("<svg class=\"chart\"").unwrap().1.split_once("</svg>").unwrap();
    let ink = |line: &str| line.split_once("stroke=").unwrap().1.split_once('>').unwrap().0.to_owned();
    (chart.split("<polyline").skip(1).map(ink).dedup().collect(), keys.split_once("</section>").unwrap().0.to_owned())
}

#[test]
fn the_chart_tells_every_player_apart() {
    for players in [9, 12, 60] {
        let names: Vec<_> = (0..players).map(|number| format!("Guest {number}")).collect();
        let (inks, keys) = chart(&names);
        assert_eq!(inks.iter().collect::<HashSet<_>>().len(), players);
        for (ink, name) in inks.iter().zip(&names) {
            assert!(keys.contains(&format!("{ink}></polyline></svg>{name}<")), "{name}");
        }
    }
    assert!(chart(&["Jean-Philippe Dupont", "Jean-Philippe Martin", "Bo"].map(String::from)).1.contains("Martin"));
    assert!(!chart(&["Ana", "Bea", "Carl"].map(String::from)).1.contains("<polyline"));
}

#[test]
fn a_lock_a_revolution_and_the_end_of_the_match_are_marked_in_every_language() {
    for (language, marks) in [
        ("en", ["Locked to ♣", "Revolution: a 3 beats a 2", "End of the match: Aiko wins"]),
        ("fr", ["Couleur imposée\u{a0}: ♣", "Révolution\u{a0}: un 3 bat un 2", "Fin de la partie\u{a0}: Aiko gagne"]),
        ("es", ["Palo obligado: ♣", "Revolución: un 3 gana a un 2", "Fin del juego: gana Aiko"]),
    ] {
        let page = run(&["replay", "--sample", "daifugo", "--format", "html", "--lang", language]);
        marks.iter().for_each(|mark| _ = page.expect(0, &[&format!("&quot;{mark}&quot;")]));
    }
    let before_the_end = run(&["replay", "--sample", "daifugo", "--format", "html", "--round", "3"]);
    assert!(!before_the_end.expect(0, &[]).out.contains("End of the match"));
}

#[test]
fn the_sample_of_each_named_game_is_a_whole_match_with_no_warning() {
    for game in ["scum", "daifugo", "tycoon"] {
        for language in ["en", "fr", "es"] {
            let night = run(&["sample", game, "--lang", language]).expect(0, &[&format!("rules: {game}")]).out.clone();
            assert!(!night.contains("sample-") && night.contains("made-up") == (language == "en"), "{night}");
            assert_eq!(feed(&["check", "-", "--format", "json"], &night).expect(0, &[]).json()["warnings"], json!([]));
        }
        let page = run(&["replay", "--sample", game, "--format", "html"]).out;
        assert!(page.rsplit_once("<li class=\"step\"").unwrap().1.contains("&quot;End of the match"), "{game}");
    }
}
