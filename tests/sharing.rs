//! The season's page, the message and the workbook, and the files that `--output` makes of them.
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::fs;

use calamine::{Data, Reader, Xlsx, open_workbook};
use common::{command, folder::Folder, run, text};

const FIRST: &str =
    "date: 2026-11-06\nplayers: [Ana, Bea, Chloé]\nrounds: [order: [Ana, Bea, Chloé], order: [Ana, Chloé, Bea]]\n";
const SECOND: &str = "date: 2026-11-13\nplayers: [Ana, Bea, '=1+1', '007']\nrounds: [{order: [Bea, '007', Ana, '=1+1'], adjust: {Ana: -2}}]\n";

fn season() -> Folder {
    Folder::with(&[("table.yaml", "table: Fridays\n"), ("first.yaml", FIRST), ("second.yaml", SECOND)])
}

#[test]
fn the_season_page_has_every_part_and_loads_nothing() {
    let parts = [
        "<h1>Fridays</h1>",
        "Bea leads with 4 points.",
        "Ratings over time",
        "Longest reign, 2 rounds in a row: Ana (6\u{a0}November 2026).",
        "Head to head",
        "Ana wins the night with 4 points.",
        "Bea wins the night with 3 points.",
    ];
    let page = season().run("score --format html").expect(0, &parts).out.clone();
    assert!(["http:", "https:", "src=", "url(", "<link", "<script"].iter().all(|outside| !page.contains(outside)));
    for player in season().json("score")["players"].as_array().unwrap() {
        let end_of_line = format!(">{} {}</text>", player["name"].as_str().unwrap(), player["rating"]);
        assert!(page.contains(&end_of_line), "{end_of_line}");
    }
}

#[test]
fn a_table_with_no_night_yet_has_every_format() {
    let folder = Folder::with(&[("table.yaml", "table: Fridays\n")]);
    for format in ["html", "chat"] {
        folder.run(&format!("score --format {format}")).expect(0, &["Fridays", "No round has a result yet."]);
    }
    folder.run("score --output empty.xlsx").expect(0, &[]);
}

#[test]
fn the_message_tells_a_night_or_a_season() {
    season()
        .run("score first.yaml --format chat")
        .expect(0, &["🏆 Ana wins the night with 4 points.\n\n🥇 Ana · 4\n🥈 Bea · 1\n🥈 Chloé · 1\n"]);
    season()
        .run("score --format chat --ascii")
        .expect(0, &["Fridays\n", "2 nights, 3 rounds", "#1 Bea", "Latest night, 13"]);
}

#[test]
fn the_message_dates_each_highlight_and_passes_on_no_suspicion() {
    let night = "scenarios/rules/kept-best.yaml";
    assert!(!run(&["score", night, "--format", "chat"]).out.contains("seems"));
    run(&["replay", night, "--format", "html"]).expect(0, &["did not give their best. It may only have been written"]);
    run(&["score", "scenarios/nights/culo.yaml", "--format", "chat"]).expect(0, &["Round 2 · Diego climbs"]);
    season().run("score --player bea --format chat").expect(0, &["Head to head: Bea", "Ana · 1-2"]);
}

#[test]
fn no_line_of_a_message_is_over_40_characters_or_holds_a_chats_markup() {
    let names = [&"W".repeat(90), "*Bob* _x_ ~y~", "@everyone", "a\\e[2J\\nb", &"e\\u0301\\u0323\\u0308".repeat(20)];
    let list = names.map(|name| format!("\"{name}\"")).join(", ");
    let folder = Folder::with(&[
        ("a.yaml", &format!("title: '```{}'\nplayers: [{list}]\nrounds: [order: [{list}]]", "long ".repeat(20))),
        ("b.yaml", FIRST),
    ]);
    for language in ["en", "fr", "es"] {
        let samples = ["culo", "daifugo"].map(|night| {
            run(&["score", &format!("scenarios/nights/{night}.yaml"), "--format", "chat", "--lang", language])
        });
        let made_up = ["a.yaml", "."].map(|path| folder.run(&format!("score {path} --format chat --lang {language}")));
        for message in samples.iter().chain(&made_up) {
            for line in message.expect(0, &["🏆"]).out.lines() {
                assert!(line.chars().count() <= 40 && !line.contains(['*', '_', '~', '`', '@', '\u{1b}']), "{line}");
            }
        }
    }
}

#[test]
fn the_workbook_keeps_numbers_as_numbers_and_names_as_text() {
    let folder = season();
    folder.run("score --output season.xlsx --lang fr").expect(0, &[]);
    let mut workbook: Xlsx<_> = open_workbook(folder.0.path().join("season.xlsx")).unwrap();
    assert_eq!(workbook.sheet_names(), ["Saison", "Soirées", "Manches"]);
    let [standings, nights, rounds] =
        ["Saison", "Soirées", "Manches"].map(|name| workbook.worksheet_range(name).unwrap());
    let (name, number) = (|name: &str| Data::String(name.to_owned()), Data::Float);
    assert_eq!(standings[0][..2], [name("Place"), name("Nom")]);
    assert_eq!(standings[1][..6], [number(1.0), name("Bea"), number(2.0), number(3.0), number(4.0), number(4.0 / 3.0)]);
    assert_eq!([nights.height(), rounds.height()], [1 + 3 + 4, 1 + 3 + 3 + 4]);
    assert!(matches!(rounds[8][0], Data::DateTime(_)));
    assert_eq!([&rounds[8][4], &rounds[10][4]], [&name("007"), &name("=1+1")]);
    assert_eq!(rounds[9][4..], [name("Ana"), name("Vice-trouduc"), number(-1.0), number(-2.0)]);
    assert!(workbook.worksheet_formula("Manches").unwrap().is_empty());
}

#[test]
fn a_workbook_comes_whole_through_a_pipe() {
    let folder = season();
    let piped = command(&["score", text(folder.0.path()), "--format", "xlsx"]).output().unwrap().stdout;
    assert_eq!(Xlsx::new(std::io::Cursor::new(piped)).unwrap().worksheet_range("Season").unwrap().height(), 6);
}

#[test]
fn the_file_holds_what_would_have_been_printed() {
    let folder = season();
    for (call, format, file) in [
        ("replay first.yaml", "html", "a.HTML"),
        ("replay first.yaml", "text", "a.txt"),
        ("score", "csv", "a.csv"),
        ("score", "markdown", "a.md"),
        ("check first.yaml", "json", "a.json"),
        ("rules", "html", "a.htm"),
        ("puzzle --seed 1", "json", "a.jsonl"),
        ("score --format chat", "", "a.txt"),
        ("deal --seed 1", "", "dealt.yaml"),
        ("sample culo", "", "sample.yaml"),
        ("schema", "", "a.json"),
        ("completions bash", "", "a"),
    ] {
        let printed =
            folder.run(&if format.is_empty() { call.to_owned() } else { format!("{call} --format {format}") });
        assert_eq!(
            folder.run(&format!("{call} --output {file}")).expect_err(0, &[&format!("Written to {file}")]).out,
            ""
        );
        assert_eq!(folder.read(file), printed.expect(0, &[]).out, "{call}");
    }
}

#[test]
fn output_never_replaces_a_night_a_table_or_house_rules() {
    let kept = [
        ("first.yaml", FIRST),
        ("table.yaml", "table: Fridays\n"),
        ("damaged.yml", "plaers: [Ana"),
        ("night.txt", FIRST),
        ("damaged.txt", "Players : [Ana, Bea\n"),
        ("night.json", r#"{"players": ["Ana", "Bea", "Carl"]}"#),
        ("rules.txt", "base: culo\n"),
    ];
    let folder = Folder::with(&kept);
    for (file, text) in kept {
        for call in ["replay first.yaml", "replay first.yaml --format html", "sample culo"] {
            folder.run(&format!("{call} --output {file}")).expect_err(2, &["never replaces"]);
            assert_eq!(folder.read(file), text);
        }
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("damaged.yml", folder.0.path().join("link.html")).unwrap();
        folder.run("replay first.yaml --output link.html").expect_err(2, &["never replaces"]);
    }
}

#[test]
fn a_call_that_fails_leaves_the_file_as_it_was() {
    let folder = Folder::with(&[("first.yaml", FIRST), ("bad.yaml", "players: ["), ("old.html", "old")]);
    for (call, cause) in [
        ("replay missing.yaml --output old.html", "no such file"),
        ("score . --output old.html", "old.html was not written"),
        ("replay first.yaml --step --output old", "prompt"),
        ("replay first.yaml --output new.pdf", ".txt, .html or .json"),
        ("replay first.yaml --output nowhere/new.html", "no such file or folder"),
    ] {
        folder.run(call).expect_err(2, &[cause]);
    }
    assert_eq!((folder.read("old.html").as_str(), fs::read_dir(folder.0.path()).unwrap().count()), ("old", 3));
}

#[test]
fn from_a_pipe_the_recorder_names_commands_that_make_the_page_and_the_message() {
    let folder = Folder::with(&[]);
    for language in ["en", "fr", "es"] {
        let said = folder
            .feed(&format!("record 'my night.yaml' --players Ana,Bea,Carl --lang {language}"), "order Ana Bea Carl")
            .out;
        let calls: Vec<_> = said.split("president ").skip(1).filter_map(|rest| rest.split(['”', '»']).next()).collect();
        assert_eq!(calls.len(), 3, "{said}");
        calls.iter().for_each(|call| _ = folder.run(call.trim()).expect(0, &[]));
    }
    assert!(folder.read("my night.html").contains("Ana wins"));
}

#[cfg(unix)]
#[test]
fn on_a_terminal_it_offers_to_make_them() {
    for (answer, is_made) in [("yes please\r", true), ("\r", false), ("\u{4}", false)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("night.html"), "mine").unwrap();
        let mut terminal = common::terminal::Terminal::recording(folder.path());
        terminal.at("Who leads", "order Bruno Alice Carla\r").at("", "quit\r").see("would replace night.html");
        terminal.at("", answer).see(if is_made { "Bruno wins the night" } else { "--format chat" });
        assert_eq!(fs::read(folder.path().join("night.html")).unwrap() != b"mine", is_made);
    }
}
