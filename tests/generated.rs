//! The committed manual pages, completions and schema are what the program writes.

#![allow(clippy::unwrap_used, reason = "test helpers")]

mod common;
use std::{collections::BTreeMap, fs, path::Path};

use common::{ROOT, run, text};

const REFRESH: &str = "UPDATE_DOCS=1 cargo test";
const SCRIPTS: [(&str, &str); 4] =
    [("bash", "president.bash"), ("zsh", "_president"), ("fish", "president.fish"), ("powershell", "_president.ps1")];

/// The text of each file, by its name.
type Files = BTreeMap<String, String>;

fn files_in(folder: &Path) -> Files {
    let entries = fs::read_dir(folder).into_iter().flatten().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())).collect()
}

fn printed(arguments: &[&str]) -> String {
    run(arguments).expect(0, &[]).out.clone()
}

fn manual(language: &str) -> Files {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("new/man");
    printed(&["man", text(&pages), "--lang", language]);
    files_in(&pages)
}

/// `fresh` is `None` for a file that should not be there.
fn assert_fresh(name: &str, fresh: Option<&String>) {
    let path = Path::new(ROOT).join(name);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fresh.map_or_else(|| fs::remove_file(&path), |fresh| fs::write(&path, fresh)).unwrap();
    }
    assert!(fs::read_to_string(&path).ok().as_ref() == fresh, "{name} is stale. Run: {REFRESH}");
}

fn assert_folder_fresh(folder: &str, fresh: &Files) {
    let committed = files_in(&Path::new(ROOT).join(folder));
    for name in committed.keys().chain(fresh.keys()) {
        assert_fresh(&format!("{folder}/{name}"), fresh.get(name));
    }
}

#[test]
fn the_manual_pages_are_fresh() {
    assert_folder_fresh("man", &manual("en"));
}

#[test]
fn the_completions_are_fresh() {
    let scripts = SCRIPTS.map(|(shell, file)| (file.to_owned(), printed(&["completions", shell])));
    assert_folder_fresh("completions", &scripts.into());
}

#[test]
fn zsh_and_fish_are_told_of_files_after_rules_and_of_rule_ids() {
    run(&["completions", "zsh"])
        .expect(0, &[":GAME|FILE:{compadd president culo scum daifugo tycoon; _files}", " or-nothing "]);
    run(&["completions", "fish"]).expect(0, &["judge\" -l rules -r -F", "rules\" -f -a \"sitting-out "]);
}

#[test]
fn zsh_goes_on_completing_flags_after_a_file() {
    let script = printed(&["completions", "zsh"]);
    assert!(script.contains("'*:paths -- ") && !script.contains("'*::"), "{script}");
}

#[test]
fn the_line_that_whatis_shows_has_no_numbered_character() {
    for (name, page) in ["en", "fr", "es"].into_iter().flat_map(manual) {
        let summary = page.lines().skip_while(|line| !line.starts_with(".SH")).nth(1).unwrap();
        assert!(summary.contains(" \\- ") && summary.is_ascii() && !summary.contains("\\[u"), "{name}: {summary}");
    }
    assert!(manual("en")["president.1"].contains("card games Pr\\['e]sident"));
}

#[test]
fn powershell_finds_the_command_among_files_and_flags() {
    let script = printed(&["completions", "powershell"]);
    assert!(script.contains("$_ -in 'learn', 'play', ") && script.contains("switch ($command)"), "{script}");
    assert!(!script.contains("BareWord"), "{script}");
}

#[test]
fn the_schema_is_fresh() {
    assert_fresh("docs/record.schema.json", Some(&printed(&["schema"])));
}

#[test]
fn every_command_has_a_page_and_a_help_that_end_with_examples_in_every_language() {
    for language in ["en", "fr", "es"] {
        let pages = manual(language);
        assert!(pages.len() > 10 && pages.contains_key("president.5"));
        for (name, page) in pages.iter().filter_map(|(file, page)| Some((file.strip_suffix(".1")?, page))) {
            let call = name.replacen('-', " ", 1);
            let arguments: Vec<_> = call.split(' ').skip(1).chain(["--help", "--lang", language]).collect();
            let help = printed(&arguments);
            assert!(help.lines().last().unwrap().starts_with(&format!("  {call}")), "{help}");
            assert!(page.contains(&format!(".EX\n{call}")), "{page}");
        }
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    run(&["man", "Cargo.toml"]).expect_err(2, &["cannot write Cargo.toml"]);
}

/// What the script offers at the end of a line, of which bash takes `last` as the last word.
#[cfg(target_os = "linux")]
fn offered_by_bash(line: &str, last: &str) -> Vec<String> {
    let call = r#"
        COMP_LINE=$1 COMP_POINT=${#1} COMP_WORDS=(${1//=/ = }); [[ $1 == *" " ]] && COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _president_whole_words president "$2"; echo "${COMPREPLY[@]}""#;
    let script = printed(&["completions", "bash"]) + call;
    let mut bash = std::process::Command::new("bash");
    let run = common::finish(bash.args(["-s", line, last]).current_dir(ROOT), &script);
    run.expect(0, &[]).out.split_whitespace().map(str::to_owned).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn bash_completes_games_files_options_and_rule_ids() {
    assert_eq!(offered_by_bash("president judge --rules cu", "cu"), ["culo"]);
    assert_eq!(offered_by_bash("president judge --rules=Cargo.t", "Cargo.t"), ["Cargo.toml"]);
    assert_eq!(offered_by_bash("president judge --set equal=s", "s"), ["skips"]);
    assert_eq!(offered_by_bash("president judge --set=revolution=", ""), ["false", "true", "with-runs"]);
    assert_eq!(offered_by_bash("president --lang fr rules or-", "or-"), ["or-nothing"]);
    assert_eq!(offered_by_bash("president replay ", ""), [""; 0]);
}
