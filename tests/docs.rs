//! The manual is true: every `$ president …` in a `console` block prints what stands below it.
//! A line that is only `…` ends the comparison. `UPDATE_DOCS=1` rewrites the blocks instead.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::{
    fs,
    path::{Path, PathBuf},
};

use common::{ROOT, command, feed, finish};

const CUT: &str = "…";

fn pages() -> Vec<PathBuf> {
    let manual = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let all = manual.chain(["README.md", "scenarios/README.md"].map(|page| Path::new(ROOT).join(page)));
    all.filter(|path| path.extension().is_some_and(|end| end == "md")).collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The insides of the fenced blocks of one kind.
fn blocks<'a>(page: &'a str, kind: &str) -> Vec<&'a str> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.strip_prefix(kind)?.strip_prefix('\n')).collect()
}

/// A console block as the program really prints it.
fn rerun(block: &str) -> String {
    let mut fresh = String::new();
    for example in format!("\n{block}").split("\n$ ").skip(1) {
        let (call, shown) = example.split_once('\n').unwrap_or((example, ""));
        let words = shlex::split(call).unwrap();
        assert_eq!(words[0], "president", "{call}");
        let (arguments, data) =
            (words[1..].iter().map(String::as_str).collect::<Vec<_>>(), tempfile::tempdir().unwrap());
        let run = finish(command(&arguments).env("COLUMNS", "100").env("XDG_DATA_HOME", data.path()), "");
        assert!(run.status < 2, "{call}: {}", run.err);
        let kept = shown.lines().position(|line| line == CUT);
        let lines = run.out.lines().take(kept.unwrap_or(usize::MAX)).chain(kept.map(|_| CUT));
        fresh.extend([format!("$ {call}\n")].into_iter().chain(lines.map(|line| format!("{line}\n"))));
    }
    fresh
}

#[test]
fn the_commands_shown_print_what_is_shown() {
    let mut examples = 0;
    for path in pages() {
        let page = read(&path);
        for block in blocks(&page, "console") {
            examples += 1;
            if std::env::var_os("UPDATE_DOCS").is_some() {
                fs::write(&path, read(&path).replace(&format!("{block}```"), &format!("{}```", rerun(block)))).unwrap();
            } else {
                assert_eq!(rerun(block), block, "{}", path.display());
            }
        }
    }
    assert!(examples > 5);
}

#[test]
fn the_records_and_rules_files_shown_are_valid() {
    let pages: Vec<_> = pages().iter().map(|path| read(path)).collect();
    let files: Vec<_> = pages.iter().flat_map(|page| blocks(page, "yaml")).collect();
    let (tables, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.starts_with("table:"));
    let (records, rules): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.contains("players:"));
    let rules: Vec<_> = rules.into_iter().filter(|file| file.contains("base:")).chain(tables).collect();
    assert!(!records.is_empty() && !rules.is_empty());
    records.into_iter().for_each(|record| _ = feed(&["check", "-"], record).expect(0, &["no problems."]));
    rules.into_iter().for_each(|file| _ = feed(&["rules", "--rules", "-"], file).expect(0, &["house rule"]));
}

#[test]
fn every_link_leads_to_a_file() {
    for path in pages() {
        let page = read(&path);
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            assert!(path.parent().unwrap().join(target).exists(), "{target} in {}", path.display());
        }
    }
}
