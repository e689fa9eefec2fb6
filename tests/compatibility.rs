//! What was written with release 0.1.0 still works. Its files in `fixtures` are never made again:
//! each `.json` beside a `.yaml` is what that release printed for it, less the wording and the warnings.
#![allow(clippy::unwrap_used, reason = "helpers of tests")]

mod common;
#[path = "fixtures/0.1.0/program.rs"]
#[expect(dead_code, reason = "its `main` is not ours")]
mod program;

use std::{fs, path::Path};

use common::{ROOT, command, feed, finish, run, text};
use president::record::Record;
use serde_json::{Value, json};

const FOLDER: &str = "tests/fixtures/0.1.0";
const NIGHTS: [&str; 3] = ["recorded", "played", "small-hands"];

fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(ROOT).join(FOLDER).join(name)).unwrap()
}

/// Fields and options may be added, but none of the old ones may change.
fn assert_kept(old: &Value, new: &Value, at: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                assert!(new.contains_key(key), "{at}.{key} is gone");
                assert_kept(value, &new[key], &format!("{at}.{key}"));
            }
        }
        (Value::Array(old), Value::Array(new))
            if old.len() == new.len() || at == "rules.options" && old.len() < new.len() =>
        {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                assert_kept(old, new, &format!("{at}[{index}]"));
            }
        }
        _ => assert_eq!(new, old, "{at}"),
    }
}

/// Runs a command on a fixture, and compares its answer with that of the release.
fn assert_same_answer(arguments: &[&str], name: &str) {
    let answer = run(&[arguments, &[&format!("{FOLDER}/{name}.yaml"), "--format", "json"]].concat());
    let released = serde_json::from_str(&fixture(&format!("{name}.json"))).unwrap();
    assert_kept(&released, &answer.expect(0, &[]).json(), name);
}

#[test]
fn a_night_gets_the_same_verdicts_and_scores() {
    for night in NIGHTS {
        assert_same_answer(&["replay"], night);
    }
}

#[test]
fn nothing_of_a_night_is_lost_in_reading() {
    let data = |yaml: &str| serde_yaml::from_str::<serde_yaml::Value>(yaml).unwrap();
    for night in NIGHTS {
        let written = fixture(&format!("{night}.yaml"));
        assert_eq!(data(&Record::parse(&written).unwrap().to_yaml()), data(&written), "{night}");
    }
}

#[test]
fn a_night_is_resumed_where_it_stopped() {
    let (folder, written) = (tempfile::tempdir().unwrap(), fixture("recorded.yaml"));
    let file = folder.path().join("night.yaml");
    fs::write(&file, &written).unwrap();
    feed(&["record", text(&file)], "Jo?: 5\n").expect(0, &[]);
    assert_eq!(fs::read_to_string(file).unwrap(), written + "    moves:\n      - \"Jo?\": 5\n");
}

#[test]
fn a_rules_file_gives_the_same_options() {
    assert_same_answer(&["rules", "--rules"], "rules");
}

#[test]
fn lessons_go_on_from_where_they_were_and_none_is_forgotten() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("president/progress.json");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, fixture("progress.json")).unwrap();

    finish(command(&["learn"]).env("XDG_DATA_HOME", home.path()), "3\n").expect(0, &["Lesson 2"]);
    let progress: Value = serde_json::from_str(&fs::read_to_string(file).unwrap()).unwrap();
    assert_eq!(progress["courses"]["culo"]["done"], json!(["deck", "order"]));
    assert_eq!(progress["courses"]["president"], json!({"at": "opener", "done": ["goal"]}));
}

#[test]
fn a_program_that_uses_the_library_prints_the_same() {
    let mut printed = Vec::new();
    program::run(&mut printed).unwrap();
    // The program asks for `jokers`, an option that its release did not have.
    let released = fixture("program.txt").replace("\ntrue None\n", "\ntrue Some(\"0\")\n");
    assert_eq!(String::from_utf8(printed).unwrap(), released);
}
