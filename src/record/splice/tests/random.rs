//! Any changes to any file give the wanted night, and keep every comment.

use std::fs;

use walkdir::WalkDir;

use super::changes::{KINDS, change};
use crate::{
    game::Rng,
    record::{
        Record,
        samples::CLEAN,
        splice::{Scope, Splice},
    },
};

/// Made-up files in styles that we never write. Each comment starts with `#!`.
const ODD: &[&str] = &[
    "players: Ana, Bea, Carl",
    "#! a\n---\nplayers: [Ana, Bea, Carl] #! b\nrounds: [] #! c\n... #! d\n#! e",
    "rounds:\n#! a\n- moves:\n  - Ana 7 #! b\n  - all pass\n  -\n    Bea : 8\n  - ?\n  #! c\n#! d\nplayers:\n- Ana\n- Bea #! e\n- Carl\n",
    "{players: [Ana, Bea, Carl], #! a\n rounds: [{moves: [Ana 7, Bea: 8, #! b\n  {Carl: 9, note: x}]}, {}]} #! c\n",
    "players: Ana, Bea, Carl\nrounds:\n  - {order: [Ana, Bea, Carl]} #! a\n  - {exchange: {Ana:2 A, Bea: 3}, moves: [gap,]}\n",
    "players: Ana, Bea, Carl\nrounds: [ #! a\n    {order: [Ana, #! b\n      Bea, Carl]},\n    #! c\n    {moves: []}, #! d\n  ]\n",
    "  Note: >- #! a\n     one\n     # two\n  Players: Ana, Bea, Carl\n  Rules: {Equal: skips} #! b\n  Rounds:\n    -   #! c\n        Moves:\n             -   Ana:7\n                 note: |+ #! d\n                    # text\n\n        Order:\n        - Ana #! e\n        - Bea\n        - Carl\n              #! f\n",
    "players: Ana, Bea, Carl\nrounds:\n- note: | #! a\n    text\n- moves: #! b\n      #! c\n  note: \"one\n    # two\" #! d\n- note: | #! e\n  moves:\n  - note: first\n    Ana: [7, 7] #! f\n  - Bea 8 8\n    stands: oui #! g\n",
    "players\u{a0}: Ana, Bea, Carl\nrules: culo #! a\nrounds:\n\u{a0}\u{a0}- hands: #! b\n      Ana: 3 4 #! c\n      Bea: #! d\n        - 5\n    moves:\n\u{a0}\u{a0}\u{a0}\u{a0}- Ana\u{a0}:\u{a0}sota\t#! e\nnote: it went\n  on and on #! f",
];

fn comments(text: &str) -> Vec<&str> {
    let mut comments: Vec<_> = text.lines().filter_map(|line| Some(&line[line.find("#!")?..])).collect();
    comments.sort_unstable();
    comments
}

/// Makes `steps` saves in a row, each of a few changes, and checks each of the ways of writing them.
fn edit_at_random(text: &str, seed: u64, steps: usize) {
    let mut rng = Rng::new(seed);
    let mut record = Record::parse(text).unwrap_or_else(|error| panic!("{error:?}\n{text}"));
    for _ in 0..steps {
        let mut wanted = record.clone();
        for _ in 0..=rng.below(2) {
            change(&mut wanted, rng.below(KINDS), rng.below(420));
        }
        let clean = wanted.to_yaml();
        let splice = Splice { old: &record, wanted: &wanted };
        let context = format!("seed {seed}, from:\n{}\nto:\n{clean}", record.text);
        // None of these needs more than the finest scope, but the others must be sound too.
        let [fine, round, file] =
            [Scope::Value, Scope::Round, Scope::File].map(|scope| splice.read(scope).expect(&context));
        let expected = Record::parse(&clean).unwrap().to_yaml();
        for read in [&fine, &round, &file] {
            assert_eq!(read.to_yaml(), expected, "{context}");
            assert_eq!(comments(&read.text), comments(text), "{context}");
            let breaks = if text.contains('\r') { read.text.matches('\n').count() } else { 0 };
            assert_eq!(read.text.matches("\r\n").count(), breaks, "{context}");
        }
        record = fine;
    }
}

#[test]
fn oddly_styled_files() {
    for (index, text) in ODD.iter().chain([&CLEAN]).enumerate() {
        for seed in 0..4 {
            let text = if seed % 2 == 0 { (*text).to_owned() } else { text.replace('\n', "\r\n") };
            edit_at_random(&text, seed * 100 + index as u64, 4);
        }
    }
}

#[test]
fn scenario_files() {
    let folder = WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios")).sort_by_file_name();
    let paths = folder.into_iter().map(|entry| entry.unwrap().into_path());
    let paths: Vec<_> = paths.filter(|path| path.extension().is_some_and(|end| end == "yaml")).collect();
    assert!(paths.len() > 100);
    for (seed, path) in (0..).zip(paths) {
        let mark = |(number, line): (usize, &str)| match line.trim_start() {
            comment if comment.starts_with('#') => format!("{}\n", line.replacen('#', "#!", 1)),
            item if item.starts_with("- ") && !item.contains("note") => format!("{line} #! {number}\n"),
            _ => format!("{line}\n"),
        };
        edit_at_random(&fs::read_to_string(path).unwrap().lines().enumerate().map(mark).collect::<String>(), seed, 1);
    }
}
