//! A table's folder: what it remembers, and which commands go by it.
#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;

use common::folder::Folder;
use serde_json::json;

const TABLE: &str = "# Since 2019
table: Fridays at Chloé's
players: [Alice, Bruno, Chloé, Jean-Paul]   # in order of age
aliases: {JP: Jean-Paul}
rules: {base: president, equal: forbidden}
titles: {loser: Concierge}
";

fn fridays() -> Folder {
    Folder::with(&[("table.yaml", TABLE)])
}

#[test]
fn a_new_table_asks_for_the_regulars_and_then_the_rules() {
    let folder = Folder::with(&[]);
    folder.feed("table club", "Ana, Bea, Jean Paul;2;done").expect(0, &["Ana, Bea and Jean Paul", "Culo", "is set"]);
    assert_eq!(folder.read("club/table.yaml"), "table: club\nplayers: [Ana, Bea, Jean Paul]\nrules: culo\n");
    folder.run("table club").expect(0, &["Regulars: Ana, Bea and Jean Paul."]);
    folder.run("table other").expect_err(1, &["nothing was written"]);
}

#[test]
fn a_table_is_changed_at_its_prompt_or_by_flags_and_keeps_its_comments() {
    let folder = fridays();
    folder.feed("table", "join Elena;leave bruno;alias Chloé Clo;set twos=high;title Saturdays;undo").expect(0, &[]);
    folder.run("table --alias 'Lélé=Elena' --set equal=skips").expect(0, &["Clo = Chloé, Lélé = Elena", "twos=high"]);
    let text = folder.read("table.yaml");
    for kept in
        ["# Since 2019", "table: Fridays", "[Alice, Chloé, Jean-Paul, Elena]   # in order of age", "equal: skips"]
    {
        assert!(text.contains(kept), "{text}");
    }
    for (line, cause) in
        [("alias Alice Elena", "cannot be an alias"), ("leave Bob", "not one of"), ("join JP", "Jean-Paul")]
    {
        folder.feed("table", line).expect_err(1, &[cause]);
    }
    assert_eq!(folder.read("table.yaml"), text);
}

#[test]
fn half_the_questions_do_not_undo_the_rules_of_an_old_table() {
    let folder = fridays();
    folder.feed("table", "rules;2;quit").expect(0, &[]);
    assert_eq!(folder.read("table.yaml"), TABLE);
}

#[test]
fn a_bare_record_starts_tonight_with_the_regulars_and_then_resumes_it() {
    let folder = fridays();
    folder.feed("record", "JP Alice Bruno").expect(0, &["Fridays at Chloé's", "Chloé (Concierge, 0)"]);
    folder.feed("record", "Alice Bruno Chloé").expect(0, &["Round 2"]);
    let season = folder.json("score");
    let (night, today) = (&season["nights"][0], season["nights"][0]["date"].as_str().unwrap());
    assert_eq!(
        (night["file"].as_str().unwrap(), night["rounds"].as_array().unwrap().len()),
        (&*format!("{today}.yaml"), 2)
    );
    assert_eq!(season["totals"], json!({"Alice": 5, "Bruno": 3, "Chloé": 1, "Jean-Paul": 3}));
}

#[test]
fn a_night_stays_whole_whatever_becomes_of_the_table() {
    let folder = fridays();
    folder.feed("record --date 2026-12-18 --players 'alice, JP, Bruno'", "alice 7;JP 7;keep;JP 8").expect(1, &[]);
    let verdicts = folder.json("replay 2026-12-18.yaml");
    assert_eq!(verdicts["rounds"][0]["moves"][1]["rule"], "equal-forbidden");
    for table in ["table: Other\nrules: culo\naliases: {Alice: Bruno, Jean-Paul: Zoé}", "table: [broken", ""] {
        folder.write("table.yaml", table);
        assert_eq!(folder.json("replay 2026-12-18.yaml"), verdicts, "{table}");
    }
}

#[test]
fn an_alias_is_that_player_in_any_night() {
    let folder = fridays();
    folder.write("old/a.yaml", "players: [Alice, Bruno, jp]\nrounds: [order: [jp, Alice, Bruno]]");
    folder.write("b.yaml", "players: [Alice, Bruno, Jean-Paul]\nrounds:\n  - order: [JP, Bruno, Alice]\n");
    folder.feed("record b.yaml", "JP Alice").expect(0, &["Jean-Paul (Président"]);
    let run = folder.run("score --format json");
    assert_eq!((run.json()["totals"].clone(), run.err.as_str()), (json!({"Alice": 2, "Bruno": 1, "Jean-Paul": 6}), ""));
}

#[test]
fn a_script_is_warned_of_a_near_miss_and_not_asked() {
    let folder = fridays();
    let run = folder.feed("record --players Alice,Brunno,JP", "join Cloé");
    run.expect(0, &["“Brunno” looks like Bruno", "“Cloé” looks like Chloé", "Alice, Brunno, Jean-Paul and Cloé"]);
}

#[test]
fn commands_that_read_no_record_use_the_table_and_say_so() {
    let folder = fridays();
    let said = ["this folder’s table, “Fridays at Chloé's”"];
    folder.run("judge 7 / 7").expect(1, &["Bruno"]).expect_err(1, &said);
    folder.run("rules").expect(0, &["equal=forbidden", "Concierge"]).expect_err(0, &said);
    folder.run("deal").expect(0, &["Jean-Paul", "equal: forbidden"]).expect_err(0, &said);
    folder.run("play --seed 1").expect(0, &["equal=forbidden"]).expect_err(0, &said);
    folder.run("learn --quiz --seed 1").expect_err(0, &said);
    folder.run("learn").expect_err(0, &said);
    folder.run("rules --rules table.yaml").expect(0, &["equal=forbidden"]);
}

#[test]
fn a_game_that_is_named_is_played_as_written() {
    let folder = fridays();
    for call in ["judge --rules president 7 / 7", "judge culo 7 / 7", "rules culo", "learn culo"] {
        assert_eq!(folder.run(call).expect(0, &[]).err, "", "{call}");
    }
    // Tonight's seats may be any, so named players are not put in those of the table.
    folder.run("judge 'Chloé 7 / Alice 8'").expect(0, &[]);
}

#[test]
fn a_rule_or_a_guest_can_be_kept_for_next_time() {
    let folder = fridays();
    folder.feed("record --date 2026-12-11", "set twos=high").expect(0, &["type “remember”"]);
    assert_eq!(folder.read("table.yaml"), TABLE);
    folder.feed("record --date 2026-12-11", "remember;join Elena;remember elena").expect(0, &["From next time on"]);
    folder.run("record --date 2026-12-18").expect(0, &["twos=high", "Jean-Paul and Elena"]);
    Folder::with(&[]).feed("record a.yaml --players A,B,C", "remember").expect_err(1, &["president table"]);
}

#[test]
fn a_table_is_no_night_and_a_night_of_that_name_is_no_table() {
    let folder = fridays();
    folder.run("score").expect(0, &["no night yet"]);
    folder.run("replay table.yaml").expect_err(2, &["which is no night"]);
    folder.run("record table.yaml").expect_err(2, &["which is no night"]);
    folder.write("a.yaml", "players: [A, B, C]");
    folder.run("check .").expect(0, &["1 file checked"]);

    let night = "players: [A, B, C]\nrules: culo\nrounds: [order: [A, B, C]]";
    let other = Folder::with(&[("table.yaml", night)]);
    other.run("score .").expect(0, &["A leads"]);
    assert_eq!(other.run("judge 9 / 10").expect(0, &[]).err, "");
    for call in ["record", "score", "table --players A,B,C"] {
        other.run(call).expect_err(2, &["table"]);
    }
    assert_eq!(other.read("table.yaml"), night);
}

#[test]
fn a_broken_table_is_reported_with_its_line() {
    for (text, cause) in [
        ("table: X\nplayer: [A, B, C]", "“players”"),
        ("table: X\nplayers: [Ana, ana]", "ana"),
        ("table: X\naliases: [JP]", "JP: Jean-Paul"),
        ("table: X\naliases: {A: B, a: C}", "twice"),
        ("table: X\nrules: {equal: never}", "never"),
    ] {
        let folder = Folder::with(&[("table.yaml", text)]);
        for call in ["table", "judge 7 / 8", "score", "record", "check table.yaml"] {
            folder.run(call).expect_err(2, &["table.yaml:2", cause]);
        }
    }
}

#[test]
fn an_alias_holds_below_the_folder_wherever_the_command_is_run() {
    let folder = fridays();
    folder.write("old/night.yaml", "players: [Ann, Bob, Jean-Paul]\nrounds: [{order: [Bob, Ann, JP]}]");
    let mut check = common::command(&["check", "night.yaml", "../old/night.yaml"]);
    common::finish(check.current_dir(folder.0.path().join("old")), "").expect(0, &["no problems"]);
}

#[test]
fn a_night_whose_date_is_changed_is_found_under_that_date() {
    let (folder, nights) = (fridays(), ["2026-09-03.yaml", "2026-09-04.yaml"]);
    let present = || nights.map(|file| folder.0.path().join(file).exists());
    folder
        .feed("record --date 2026-09-03", "Alice 4;date 4 September 2026;5")
        .expect(0, &["now called 2026-09-04.yaml"]);
    assert_eq!(present(), [false, true]);
    folder.feed("record --date 2026-09-04", "date 2026-09-03;undo;history").expect(0, &["2. Bruno: 5"]);
    assert_eq!(present(), [false, true]);
    folder.feed("record --date 2026-09-03", "date 2026-09-04").expect(0, &["still called 2026-09-03.yaml"]);
    assert!(present() == [true, true] && folder.read(nights[1]).contains("Bruno: 5"));
}

#[test]
fn a_slip_is_answered_with_what_was_probably_meant() {
    fridays().feed("table club", "Ana, Bea, Carl;culo;done").expect(0, &["Game: Culo"]);
    for (lines, answer) in [
        ("Alice Brnuo Chloé JP", "Bruno"),
        ("JP leaves;Alice Brnuo Chloé", "Bruno"),
        ("Alice 4;Bruno has 9", "“Bruno 9 left”"),
        ("set twos=high;keep", "“remember”"),
        ("penalty Bruno 2 cards hidden", "penalty"),
    ] {
        fridays().feed("record", lines).expect_err(1, &[answer]);
    }
}
