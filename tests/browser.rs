//! The web pages in a real browser: `cargo test --test browser -- --ignored`.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;

use common::{
    browser::{sheets_printed, visit},
    feed, run,
};
use serde_json::json;

const PHONE: [u32; 2] = [390, 720];
const SMALL_PHONE: [u32; 2] = [375, 553];
const DESKTOP: [u32; 2] = [1200, 800];
/// For a script. The last two are phones on their sides.
const SCREENS: &str = "[[320, 553], [390, 720], [1200, 800], [568, 320], [844, 340]]";

const NAMES: [&str; 12] = [
    "Jean-Philippe Dupont",
    "Jean-Philippe Martin",
    "Chloé",
    "Marie-Claire",
    "Bo",
    "Maximilienne",
    "Farid",
    "Anne-Sophie de la Tour",
    "Hugo",
    "Inés",
    "Wolfeschlegelsteinhausenbergerdorff",
    "Lola",
];

fn sample(night: &str) -> String {
    run(&["replay", "--sample", night, "--format", "html"]).out
}

fn page_of(night: &str) -> String {
    feed(&["replay", "-", "--format", "html"], night).out
}

/// Long names, open hands, an exchange, a triple refused on two triples, and more rounds than one score table takes.
fn busy_night(players: usize) -> String {
    let names = &NAMES[..players];
    let rules = ["--set", "packs=2", "--set", "min-players=2", "--set", "max-players=12", "--set", "deal=8"];
    let dealt =
        run(&[&["deal", "--players", &names.join(","), "--seed", "1"], &rules[..]].concat()).expect(0, &[]).out.clone();
    let (result, loser, third) = (format!("order: {names:?}\n"), names[players - 1], names[1]);
    format!(
        "{dealt}    {result}  - moves: [{loser}: 7 7 7, {}: K K K, {{{third}: 9 9 9, expect: too-low}}]\n    {result}{}",
        names[0],
        format!("  - {result}").repeat(6)
    )
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_opens_on_the_winner_the_podium_the_chart_and_a_highlight() {
    let script = r##"const onScreen = (selector) => box(one(selector)).bottom <= view.innerHeight;
        return [one("#story h2").textContent, [".podium", ".chart", "#story .links a"].every(onScreen)];"##;
    assert_eq!(visit(&sample("president"), PHONE, script), json!(["Bruno wins the night with 9 points.", true]));
    let results = page_of("players: [Ana, Bea, Carl]\nrounds: [order: [Ana, Bea, Carl], order: [Carl, Ana, Bea]]");
    assert_eq!(visit(&results, PHONE, script), json!(["Ana wins the night with 3 points.", true]));
    assert_eq!(
        visit(&results, PHONE, r#"return [...everyStep()].map((id) => [id, all(".seat .card").length]);"#),
        json!([["r1end", 0], ["r2end", 0]])
    );
}

#[test]
#[ignore = "needs Chromium"]
fn stepping_shows_every_move_with_the_engines_words_and_turn() {
    let script = r##"const seen = [];
        for (const id of everyStep()) {
            const count = (seat) => Number(seat.querySelector(".count")?.textContent.match(/\d+/) ?? 0);
            const drawn = all(".seat").every((seat) => seat.querySelectorAll(".card").length === count(seat));
            if (!drawn) return id;
            if (/m\d/.test(id)) seen.push([one("#caption p").textContent, one(".seat.turn b")?.textContent ?? null]);
        }
        return seen;"##;
    for night in ["president-open", "culo", "daifugo", "tycoon"] {
        let report = run(&["replay", "--sample", night, "--format", "json"]).json();
        let moves = report["rounds"].as_array().unwrap().iter().flat_map(|round| round["moves"].as_array().unwrap());
        let expected: Vec<_> = moves.map(|step| json!([step["text"], step["next"]])).collect();
        assert_eq!(visit(&sample(night), DESKTOP, script), json!(expected));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_address_follows_the_move_through_reload_and_back() {
    let script = r##"one("#watch").click();
        for (let step = 0; step < 7; step++) one("#forward").click();
        const path = [view.location.hash];
        await reload();
        path.push(here(), ...stageFaults());
        await back();
        path.push(here());
        await open("r3m4");
        path.push(here(), ...stageFaults());
        await back();
        return [...path, here()];"##;
    assert_eq!(visit(&sample("president"), PHONE, script), json!(["#r1m7", "r1m7", "r1m6", "r3m4", "r1m6"]));
}

#[test]
#[ignore = "needs Chromium"]
fn back_from_a_highlight_returns_to_the_story() {
    let script = r##"one("#story .links a").click();
        const away = view.scrollY;
        await back();
        return [away > 0, view.scrollY];"##;
    assert_eq!(visit(&sample("president"), SMALL_PHONE, script), json!([true, 0]));
}

#[test]
#[ignore = "needs Chromium"]
fn sharing_gives_the_move_in_words_and_its_link() {
    let script = r##"let copied;
        Object.defineProperty(view.navigator, "share", { value: null });
        Object.defineProperty(view.navigator, "clipboard", { value: { writeText: async (text) => (copied = text) } });
        await open("r1m1");
        await after(one("#share"), "click", () => one("#share").click());
        return [copied.replace(/file:.*\//, ""), one("#shared").textContent];"##;
    let expected =
        json!(["Round 1 · Trick 1 · Bruno leads a 4.\npage.html#r1m1", "This move and its link are copied."]);
    assert_eq!(visit(&sample("president"), PHONE, script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn keys_work_in_either_case_and_after_the_menu() {
    let script = r##"const path = [];
        const type = (...keys) => keys.forEach((key) => { press(...key); path.push(here()); });
        type(["ArrowLeft"], ["ArrowRight"], ["ArrowRight"], ["ArrowLeft", true], ["n"], ["N", true], ["P"]);
        one("#jump").focus();
        one("#jump").value = "r3end";
        one("#jump").dispatchEvent(new Event("change"));
        type(["ArrowRight"], ["p"]);
        one("#disputes a").click();
        return [path, one("#caption").textContent.startsWith("Illegal"), all("#pile .refused .card").length];"##;
    let path = ["r1", "r1m1", "r1m2", "r1m1", "r2", "r3", "r2", "r4", "r3"];
    assert_eq!(visit(&sample("president"), DESKTOP, script), json!([path, true, 1]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_result_shows_the_new_roles_and_nobody_on_turn() {
    let script = r##"return [...everyStep().filter((id) => id.endsWith("end")).map(() => all(".seat.turn").length
        || Object.fromEntries(all(".seat").map((seat) => [seat.querySelector("b").textContent, seat.classList[1]])))];"##;
    let report = run(&["replay", "--sample", "president", "--format", "json"]).json();
    let roles: Vec<_> = report["rounds"].as_array().unwrap().iter().map(|round| &round["roles"]).collect();
    assert_eq!(visit(&sample("president"), PHONE, script), json!(roles));
}

#[test]
#[ignore = "needs Chromium"]
fn an_exchange_moves_its_cards_and_a_refused_gift_stays_where_it_was() {
    let night = "\
        players: [Ana, Bea, Carl, Dan]\n\
        rounds:\n\
        - order: [Ana, Bea, Carl, Dan]\n\
        - hands: {Ana: 3 3 4 5 6 7 8 9 10 J Q K A, Dan: 3 4 4 5 6 7 8 9 10 J Q 2 2}\n  \
          exchange: {Dan: 2 2, Ana: 3 3 4}";
    let script = r##"const ana = () => all(".seat").find((seat) => seat.textContent.startsWith("Ana"));
        return [...everyStep().drop(1).map(() => [
            one("#marks").textContent, all("#pile .card").length, ana().querySelector(".count").textContent,
            ana().querySelectorAll(".card").length, all(".received").length, ...stageFaults(),
        ])];"##;
    let expected = json!([
        ["", 0, "13 cards", 13, 0],
        ["Dan → Ana", 2, "15 cards", 15, 2],
        ["Ana → Dan", 3, "15 cards", 15, 0],
        ["", 0, "15 cards", 15, 0],
    ]);
    assert_eq!(visit(&page_of(night), SMALL_PHONE, script), expected);
}

#[test]
#[ignore = "needs Chromium"]
fn a_small_phone_shows_the_whole_explanation_and_its_buttons_never_move() {
    let script = r##"const [cut, places] = [[], new Set()];
        for (const id of everyStep()) {
            if (one("#caption").scrollHeight > one("#caption").clientHeight + 1 || stageFaults().length) cut.push(id);
            places.add(Math.round(box(one("#forward")).top));
        }
        return [cut, places.size];"##;
    for (night, language) in [("president-open", "fr"), ("culo-open", "es")] {
        let page = run(&["replay", "--sample", night, "--format", "html", "--lang", language]).out;
        for screen in [SMALL_PHONE, [667, 331]] {
            assert_eq!(visit(&page, screen, script), json!([[], 1]), "{night} at {screen:?}");
        }
    }
}

#[test]
#[ignore = "needs Chromium"]
fn nothing_overflows_on_any_screen_at_any_table() {
    let script = format!(
        r##"const faults = [];
        for (const screen of {SCREENS}) {{
            resize(...screen);
            for (const id of everyStep()) faults.push(...stageFaults().map((fault) => `${{screen}} ${{id}} ${{fault}}`));
            faults.push(...pageFaults().map((fault) => `${{screen}} ${{fault}}`));
        }}
        const distinct = (selector) => new Set(shown(selector).map((it) => it.textContent.replace(/ \d+$/, ""))).size;
        return [faults, [".seat b", ".chart text:not(.tick)", "#scores tbody th"].map(distinct), all("#disputes a").length];"##
    );
    for players in 2..=12 {
        assert_eq!(visit(&page_of(&busy_night(players)), PHONE, &script), json!([[], [players, players, players], 1]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_season_fits_every_screen() {
    let script = format!(
        r##"all("details").forEach((it) => (it.open = true));
        return [{SCREENS}.flatMap((screen) => {{ resize(...screen); return pageFaults(); }}), shown(".rivals").length];"##
    );
    for (players, language) in [(2, "en"), (7, "es"), (12, "fr")] {
        let page = feed(&["score", "-", "--format", "html", "--lang", language], &busy_night(players)).out;
        assert_eq!(visit(&page, PHONE, &script), json!([[], players]));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn every_control_has_a_name_and_each_move_is_announced() {
    let script = r##"return [all("button, select").map((it) => Boolean(it.ariaLabel ?? it.textContent)), one("#caption").ariaLive];"##;
    assert_eq!(visit(&sample("culo-open"), PHONE, script), json!([vec![true; 8], "polite"]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_hostile_name_is_shown_as_it_was_typed() {
    let name = "</script><img>";
    let night = format!("players: ['{name}', B, C]\nrounds:\n  - moves: [{{'{name}': 7}}]\n");
    let script = r##"press("ArrowRight"); return [one(".seat b").textContent, one("#caption").textContent, all("img").length];"##;
    assert_eq!(visit(&page_of(&night), PHONE, script), json!([name, format!("{name} leads a 7."), 0]));
}

#[test]
#[ignore = "needs Chromium"]
fn printing_gives_every_round_as_it_does_without_the_script() {
    let page = sample("culo");
    let sheets = sheets_printed(&page);
    assert_eq!(sheets, sheets_printed(page.split_once("<script>").unwrap().0));
    assert!(sheets > sheets_printed(&run(&["replay", "--sample", "culo", "--format", "html", "--round", "1"]).out));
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
        assert_eq!(sheets_printed(&run(&call).out), 2, "{language}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn seats_go_round_as_the_game_does() {
    let script = r##"const [first, second] = all(".seat"); return box(first).left < box(second).left;"##;
    assert_eq!(visit(&sample("president"), DESKTOP, script), true);
    assert_eq!(visit(&sample("culo"), DESKTOP, script), false);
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
fn any_table_goes_round_in_order_and_holds_the_longest_hand_and_run() {
    let script = r##"const seats = all(".seat").sort((a, b) => a.querySelector("b").textContent.slice(7) - b.querySelector("b").textContent.slice(7));
        const centre = (element) => [box(element).x + box(element).width / 2, box(element).y + box(element).height / 2];
        const bearing = (seat) => Math.atan2(...[1, 0].map((axis) => centre(seat)[axis] - centre(one("#pile"))[axis]));
        const turnsBack = seats.filter((seat, at) => bearing(seats.at(at - 1)) > bearing(seat)).length;
        return [seats.length, turnsBack, seats[0].querySelectorAll(".card").length, [...everyStep().flatMap(stageFaults)]];"##;
    for (players, width) in [(2, 320), (3, 320), (9, 320), (12, 320), (2, 1200), (11, 1200)] {
        assert_eq!(
            visit(&page_of(&crowd(players)), [width, 640], script),
            json!([players, 1, 40, []]),
            "at {width} pixels"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_run_lies_in_order_with_its_wilds_in_their_places() {
    let night = "\
        rules: {base: president, jokers: 2, runs: any, twos: wild, master-card: Qs}\n\
        players: [Ana, Bea, Carl]\n\
        rounds: [{moves: [Ana: 7 joker 5, Bea: 2 9 8=7, Carl: Qs]}]";
    let script = r##"const face = (card) => symbolOf(card).textContent + (symbolOf(card).querySelector("[href='#master']") ? "!" : "");
        return [1, 2, 3].map(() => {
            press("ArrowRight");
            const [pile, log] = ["#pile .top .card", ".step[aria-current] .card"].map((where) => all(where).map(face).join());
            return pile === log && pile;
        });"##;
    assert_eq!(visit(&page_of(night), PHONE, script), json!(["5,JK=6,7", "2=7,8,9", "Q!"]));
}

#[test]
#[ignore = "needs Chromium"]
fn marks_come_and_go_and_a_president_falls() {
    let script = r##"return [...new Set(everyStep().map(() => all("#marks span, .seat.fallen b").map((mark) => mark.textContent).sort().join()))];"##;
    let revolution = "Revolution: a 3 beats a 2";
    let seen = visit(&sample("daifugo"), PHONE, script);
    for mark in ["", "Locked to ♣", "Locked to ♦", revolution, &format!("Ren,{revolution}")] {
        assert!(seen.as_array().unwrap().contains(&json!(mark)), "{mark}: {seen}");
    }
    assert!(seen.as_array().unwrap().last().unwrap().as_str().unwrap().contains("End of the match: Aiko wins"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_seats_follow_the_result_where_the_rules_say_so() {
    let script = r##"press("n"); return all(".seat b").map((name) => name.textContent);"##;
    let report = run(&["replay", "--sample", "scum", "--format", "json"]).json();
    assert_ne!(report["rounds"][0]["order"], report["rounds"][0]["players"]);
    assert_eq!(visit(&sample("scum"), PHONE, script), report["rounds"][0]["order"]);
}
