//! The schema accepts the records that are written, and refuses the usual slips.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::{fs, path::Path};

use common::{ROOT, feed, run, text};
use president::record::Record;

struct Schema(boon::Schemas, boon::SchemaIndex);

impl Schema {
    fn new() -> Self {
        let (mut compiler, mut schemas) = (boon::Compiler::new(), boon::Schemas::new());
        compiler.add_resource("urn:record", run(&["schema"]).json()).unwrap();
        let index = compiler.compile("urn:record", &mut schemas).unwrap();
        Self(schemas, index)
    }

    fn check(&self, yaml: &str) -> Result<(), String> {
        let record: serde_json::Value = serde_yaml::from_str(yaml).unwrap();
        self.0.validate(&record, self.1).map_err(|error| format!("{error:#}"))
    }

    #[track_caller]
    fn accepts(&self, yaml: &str) {
        assert_eq!(self.check(yaml), Ok(()), "{yaml}");
    }
}

#[test]
fn every_scenario_fits_as_it_is_and_as_it_is_written_back() {
    let schema = Schema::new();
    let entries = walkdir::WalkDir::new(Path::new(ROOT).join("scenarios")).into_iter().map(Result::unwrap);
    let files: Vec<_> = entries.filter(|entry| entry.path().extension().is_some_and(|end| end == "yaml")).collect();
    assert!(files.len() > 100);
    let mut faults = Vec::new();
    for file in files {
        let yaml = fs::read_to_string(file.path()).unwrap();
        schema.accepts(&Record::parse(&yaml).unwrap().to_yaml());
        faults.extend(schema.check(&yaml).err().map(|fault| format!("{}: {fault}", file.path().display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn what_deal_and_the_recorder_write_fits() {
    let schema = Schema::new();
    let house_rules = ["--set", "first-lead=A♠", "--set", "points=president:2,loser:-1", "--set", "revolution=oui"];
    for table in [&["--players", "no,007,Jean Paul"][..], &["--rules", "culo", "--cards", "1"], &house_rules] {
        schema.accepts(&run(&[&["deal"], table].concat()).expect(0, &[]).out);
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("night.yaml");
    let entries = "Ana 7 7\nCarl 9 9\nnote a slow start\nall pass\n?\nBea out\norder Bea Ana Carl\n\
                   set equal=skips\nCarl gives 2 A\nBea gives 3 4\nCarl 5\n";
    feed(&["record", text(&file), "--players", "Ana,Bea,Carl"], entries).expect(0, &[]);
    schema.accepts(&fs::read_to_string(file).unwrap());
}

#[test]
fn every_listed_value_of_every_option_fits() {
    let schema = Schema::new();
    for option in run(&["rules", "--format", "json"]).json()["options"].as_array().unwrap() {
        for value in option["values"].as_array().unwrap() {
            let (option, value) = (option["option"].as_str().unwrap(), value.as_str().unwrap());
            schema.accepts(&format!("players: [Ana, Bea, Carl]\nrules: {{{option}: {value}}}"));
        }
    }
}

#[test]
fn the_schema_and_the_reader_agree_on_the_values_that_are_not_listed() {
    let schema = Schema::new();
    for (rules, is_sound) in [
        ("daifugo", true),
        ("{base: scum, deal: 7}", true),
        ("{deal: 2}", false),
        ("{master-card: Qs}", true),
        ("{master-card: Q}", false),
        ("{ranks: 3 4 5 6 7 8 9 J Q K 10 A}", true),
        ("{deck: 32, ranks: [7, 8, 9, J, Q, K, 10, A]}", true),
        ("{ranks: reversed}", false),
        ("{match-ends: 1 round}", true),
        ("{match-ends: 11 points}", true),
        ("{match-ends: -10 points, points: {loser: -2}}", true),
        ("{match-ends: 11}", false),
        ("{match-ends: 0 rounds}", false),
    ] {
        let night = format!("players: [Ana, Bea, Carl]\nrules: {rules}");
        assert_eq!((schema.check(&night).is_ok(), Record::parse(&night).is_ok()), (is_sound, is_sound), "{rules}");
    }
}

#[test]
fn two_players_fit_only_where_the_rules_allow_them() {
    let schema = Schema::new();
    schema.accepts("players: [Ana, Bea]\nrules: {min-players: 2}\nrounds: [order: [Bea, Ana]]");
    for rules in ["", "rules: culo", "rules: {min-players: 3}"] {
        assert!(schema.check(&format!("players: [Ana, Bea]\n{rules}")).is_err(), "{rules}");
    }
}

#[test]
fn the_usual_slips_are_refused() {
    let schema = Schema::new();
    let night = "format: 1\nplayers: [Ana, Bea, Carl]\nrules: {base: culo, equal: skips, first-lead: 3c}\nrounds:\n\
                 - moves:\n  - Ana: 7 7\n  - Bea: 5 5\n    expect: too-low\n  - Bea: 7 7\n  - Carl: pass\n  - all pass\n  \
                 order: [Bea, Ana, Carl]\n";
    schema.accepts(night);
    for (right, slip) in [
        ("format: 1", "format: 2"),
        ("players: [Ana, Bea, Carl]\n", ""),
        ("[Ana, Bea, Carl]", "[Ana, Bea]"),
        ("rounds:", "round:"),
        ("culo", "tarot"),
        ("equal:", "equals:"),
        ("skips", "skip"),
        ("3c", "3"),
        ("order:", "result:"),
        ("[Bea, Ana, Carl]", "[Bea, Ana, Bea]"),
        ("too-low", "too-small"),
        ("expect:", "expected:"),
        ("  expect:", "- expect:"),
        ("- Carl: pass", "  Carl: pass"),
        ("Ana: 7 7", "Ana:"),
        ("all pass", "all passes"),
    ] {
        assert!(schema.check(&night.replacen(right, slip, 1)).is_err(), "{slip:?} for {right:?}");
    }
}
