//! The web pages in a headless Chromium: `cargo test --test browser -- --ignored`.
//! It is found on the PATH as `chromium`, or named by `CHROMIUM`.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::{fs, os::unix::fs::MetadataExt, path::Path, process::Command};

use common::{feed, run, text};
use serde_json::{Value, json};

const QUIET: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

/// What a visitor can do and see, for the scripts below. `page` is the document under test.
const VISITOR: &str = r#"
const one = (selector) => page.querySelector(selector);
const all = (selector) => [...page.querySelectorAll(selector)];
const press = (key, shiftKey) => page.body.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey, bubbles: true }));
const here = () => one(".step[aria-current]").id;
"#;

fn chromium(folder: &Path, page: &str, arguments: &[&str]) -> String {
    let file = folder.join("page.html");
    fs::write(&file, page).unwrap();
    let mut browser = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    browser.args(QUIET).arg(format!("--user-data-dir={}", text(&folder.join("profile")))).args(arguments);
    // Chromium refuses to run as root with its sandbox on.
    if fs::metadata(&file).unwrap().uid() == 0 {
        browser.arg("--no-sandbox");
    }
    String::from_utf8(browser.arg(format!("file://{}", text(&file))).output().unwrap().stdout).unwrap()
}

/// Opens a page at some width, and returns what a script finds there.
fn visit(page: &str, width: u32, script: &str) -> Value {
    let source = page.replace('&', "&amp;").replace('"', "&quot;");
    let host = format!(
        r#"<meta charset="utf-8"><script>function check(page) {{ {VISITOR} {script} }}
        function report(page) {{
            let found;
            try {{ found = check(page); }} catch (error) {{ found = String(error); }}
            document.title = encodeURIComponent(JSON.stringify(found)).replaceAll("%", "=");
        }}</script><iframe width="{width}" height="700" onload="report(this.contentDocument)" srcdoc="{source}"></iframe>"#
    );
    let dump = chromium(tempfile::tempdir().unwrap().path(), &host, &["--dump-dom"]);
    let mut parts = dump.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0.split('=');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    serde_json::from_slice(&bytes).unwrap()
}

fn replay(night: &str) -> String {
    run(&["replay", &format!("scenarios/nights/{night}.yaml"), "--format", "html"]).out
}

#[test]
#[ignore = "needs Chromium"]
fn stepping_shows_every_move_with_the_engines_words_and_turn() {
    let script = r##"const seen = [];
        for (const _ of all(".step")) {
            const drawn = all(".seat").every((seat) => seat.querySelectorAll(".card").length === (Number(seat.children[2].textContent.match(/\d+/))));
            if (/m\d/.test(here())) seen.push([one("#caption p").textContent, one(".seat.turn b")?.textContent ?? null, drawn]);
            one("#forward").click();
        }
        return seen;"##;
    for night in ["president-open", "culo"] {
        let report = run(&["replay", &format!("scenarios/nights/{night}.yaml"), "--format", "json"]).json();
        let moves: Vec<_> =
            report["rounds"].as_array().unwrap().iter().flat_map(|round| round["moves"].as_array().unwrap()).collect();
        let seen = visit(&replay(night), 1200, script);
        assert_eq!(seen.as_array().map(Vec::len), Some(moves.len()), "{seen}");
        for (seen, step) in seen.as_array().unwrap().iter().zip(moves) {
            assert!(seen[0].as_str().unwrap().starts_with(step["text"].as_str().unwrap()), "{seen} {step}");
            assert_eq!((&seen[1], &seen[2]), (&step["next"], &json!(true)), "{step}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn keys_links_and_the_menu_jump_about() {
    let script = r##"const path = [];
        for (const keys of [["ArrowLeft"], ["ArrowRight"], ["ArrowRight"], ["ArrowLeft", true], ["n"], ["n"], ["p"]]) {
            press(...keys);
            path.push(here());
        }
        one("#jump").value = "r3end";
        one("#jump").dispatchEvent(new Event("change"));
        path.push(here());
        one("#disputes a").click();
        return [path, one("#caption").textContent.startsWith("Illegal"), all("#pile .refused .card").length > 0];"##;
    let path = ["r1", "r1m1", "r1m2", "r1m1", "r2", "r3", "r2", "r3end"];
    assert_eq!(visit(&replay("president"), 1200, script), json!([path, true, true]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_needs_no_sideways_scrolling_and_every_control_has_a_name() {
    let script = r##"let fits = true;
        for (const _ of all(".step")) {
            press("ArrowRight");
            fits &&= all(".seat").every((seat) => seat.getBoundingClientRect().right < one("#felt").getBoundingClientRect().right);
        }
        const controls = all("button, select");
        return {
            fits: fits && page.documentElement.scrollWidth <= page.documentElement.clientWidth,
            named: controls.length > 0 && controls.every((control) => control.getAttribute("aria-label")),
            touchable: controls.every((control) => control.offsetHeight >= 44),
            announced: one("#caption").getAttribute("aria-live"),
        };"##;
    let expected = json!({"fits": true, "named": true, "touchable": true, "announced": "polite"});
    assert_eq!(visit(&replay("culo-open"), 340, script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_hostile_name_is_shown_as_it_was_typed() {
    let name = "</script><img src=x onerror=alert(1)>";
    let night = format!("players: ['{name}', B, C]\nrounds:\n  - moves: [{{'{name}': 7}}]\n");
    let page = feed(&["replay", "-", "--format", "html"], &night).out;
    let script = r##"press("ArrowRight"); return [one(".seat b").textContent, one("#caption").textContent, all("img").length];"##;
    assert_eq!(visit(&page, 800, script), json!([name, format!("{name} leads a 7."), 0]));
}

#[test]
#[ignore = "needs Chromium"]
fn the_longest_rules_and_the_largest_table_print_on_two_sheets() {
    let changes = [
        "max-players=8",
        "deck=48",
        "twos=cut",
        "four-in-a-row=anytime",
        "seven-forces-eight=true",
        "ten-forces-lower=true",
    ];
    for language in ["en", "fr", "es"] {
        let mut call = vec!["rules", "--rules", "culo", "--format", "html", "--players", "8", "--lang", language];
        call.extend(changes.iter().flat_map(|change| ["--set", change]));
        let folder = tempfile::tempdir().unwrap();
        let pdf = folder.path().join("sheets.pdf");
        chromium(
            folder.path(),
            &run(&call).out,
            &["--no-pdf-header-footer", &format!("--print-to-pdf={}", text(&pdf))],
        );
        let printed = String::from_utf8_lossy(&fs::read(pdf).unwrap()).into_owned();
        assert_eq!(printed.matches("/Type /Page\n").count(), 2, "{language}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn seats_go_round_as_the_game_does_and_a_wide_screen_shows_every_score() {
    let script = r##"const [first, second] = all(".seat").map((seat) => seat.getBoundingClientRect().left);
        return [first < second, one("#scores .wide").scrollWidth <= one("#scores .wide").clientWidth];"##;
    assert_eq!(visit(&replay("president"), 1280, script), json!([true, true]));
    assert_eq!(visit(&replay("culo"), 1280, script), json!([false, true]));
}
