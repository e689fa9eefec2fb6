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
    for night in ["president-open", "culo", "daifugo", "tycoon"] {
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

/// A night at a table of any size, with two packs. The first player has 40 cards, and leads a run of 12.
fn crowd(players: usize) -> String {
    let names: Vec<_> = (1..=players).map(|number| format!("Player {number}")).collect();
    let run = "3 4 5 6 7 8 9 10 J Q K A ";
    let others = names[1..].iter().zip(run.split(' ')).map(|(name, rank)| format!(", {name}: {rank} {rank}"));
    format!(
        "rules: {{base: president, packs: 2, jokers: 4, runs: any, min-players: 2, max-players: 12}}\n\
         players: {names:?}\nrounds:\n\
         - position: {{Player 1: {} joker joker joker joker{}}}\n  moves: [Player 1: {run}, all pass]\n\
         - moves: [Player 1: 7]\n",
        run.repeat(3),
        others.collect::<String>()
    )
}

#[test]
#[ignore = "needs Chromium"]
fn any_table_goes_round_in_order_and_no_card_leaves_its_place() {
    let script = r##"const box = (element) => element.getBoundingClientRect();
        const holds = (outer) => (inner) => ["left", "top"].every((side) => box(inner)[side] >= box(outer)[side])
            && ["right", "bottom"].every((side) => box(inner)[side] <= box(outer)[side]);
        const meet = (a, b) => a !== b && box(a).left < box(b).right && box(b).left < box(a).right
            && box(a).top < box(b).bottom && box(b).top < box(a).bottom;
        const seats = all(".seat").sort((a, b) => a.firstChild.textContent.slice(7) - b.firstChild.textContent.slice(7));
        const centre = (element) => [box(element).x + box(element).width / 2, box(element).y + box(element).height / 2];
        const bearing = (seat) => Math.atan2(...[1, 0].map((axis) => centre(seat)[axis] - centre(one("#pile"))[axis]));
        const turnsBack = seats.filter((seat, at) => bearing(seats.at(at - 1)) > bearing(seat)).length;
        const counted = seats[0].children[2].textContent.includes("40 cards");
        let fits = true;
        for (const _ of all(".step")) {
            const places = all(".seat, #pile");
            fits &&= places.every(holds(one("#felt"))) && !places.some((a) => places.some((b) => meet(a, b)))
                && places.every((place) => [...place.querySelectorAll(".card")].every(holds(place)))
                && page.documentElement.scrollWidth <= page.documentElement.clientWidth;
            press("ArrowRight");
        }
        return [seats.length, turnsBack, counted, fits];"##;
    for (players, width) in [(2, 340), (3, 340), (9, 340), (12, 340), (2, 1280), (11, 1280)] {
        let page = feed(&["replay", "-", "--format", "html"], &crowd(players)).expect(0, &[]).out.clone();
        assert_eq!(visit(&page, width, script), json!([players, 1, true, true]), "at {width} pixels");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_run_lies_in_order_with_its_wilds_in_their_places() {
    let night = "\
        rules: {base: president, jokers: 2, runs: any, twos: wild, master-card: Qs}\n\
        players: [Ana, Bea, Carl]\n\
        rounds: [{moves: [Ana: 7 joker 5, Bea: 2 9 8=7, Carl: Qs]}]";
    let script = r##"const face = (card) => [card.className, card.textContent, card.dataset.as].join(" ").slice(5).trim();
        return [1, 2, 3].map(() => {
            press("ArrowRight");
            const [pile, log] = ["#pile .top .card", ".step[aria-current] .card"].map((where) => all(where).map(face).join());
            return pile === log && pile;
        });"##;
    let page = feed(&["replay", "-", "--format", "html"], night).expect(0, &[]).out.clone();
    assert_eq!(visit(&page, 800, script), json!(["x 5,j JK 6,x 7", "x 2 7,x 8,x 9", "s master Q"]));
}

#[test]
#[ignore = "needs Chromium"]
fn marks_come_and_go_without_moving_the_buttons_and_a_president_falls() {
    let script = r##"const [seen, heights] = [[], new Set()];
        for (const _ of all(".step")) {
            const now = [...all("#marks span"), ...all(".seat.fallen b")].map((mark) => mark.textContent).join();
            if (now !== seen.at(-1)) seen.push(now);
            if (here().startsWith("r1")) heights.add(one("#felt").offsetHeight);
            press("ArrowRight");
        }
        return [seen.filter(Boolean), heights.size, all(".seat.turn, .seat .card").length];"##;
    let revolution = "Revolution: a 3 beats a 2";
    let seen = visit(&replay("daifugo"), 340, script);
    let [fallen, won] = [format!("{revolution},Ren"), "End of the match: Aiko wins".to_owned()];
    for mark in ["Locked to ♣", "Locked to ♦", revolution, &fallen, &won] {
        assert!(seen[0].as_array().unwrap().contains(&json!(mark)), "{mark}: {seen}");
    }
    assert_eq!([&seen[1], &seen[2]], [1, 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_seats_follow_the_result_where_the_rules_say_so() {
    let script = r##"press("n"); return all(".seat b").map((name) => name.textContent);"##;
    let report = run(&["replay", "--sample", "scum", "--format", "json"]).json();
    assert_ne!(report["rounds"][0]["order"], report["rounds"][0]["players"]);
    assert_eq!(visit(&replay("scum"), 800, script), report["rounds"][0]["order"]);
}
