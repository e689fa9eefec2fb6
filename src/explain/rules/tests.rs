//! The manual's tables of options and of rule ids are made from their declarations. `UPDATE_DOCS=1` rewrites them.

use std::{fs, path::Path, sync::Mutex};

use itertools::Itertools;

use crate::{
    explain::{Language, Voice, Words},
    record::Titles,
    rules::{Game, HouseRule, Named, OPTIONS, RuleId, RuleSet},
};

/// Holds what stands between `<!-- name -->` and the next `<!-- end -->` to this text.
fn assert_part(page: &str, name: &str, part: &str) {
    // Several tests may rewrite one page.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    let (text, start) = (fs::read_to_string(&path).unwrap().replace("\r\n", "\n"), format!("<!-- {name} -->"));
    let (before, rest) = text.split_once(&start).unwrap();
    let fresh = format!("{before}{start}\n\n{part}\n{}", &rest[rest.find("<!-- end -->").unwrap()..]);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, fresh).unwrap();
    } else {
        assert!(text == fresh, "docs/{page} is stale. Run: UPDATE_DOCS=1 cargo test");
    }
}

fn table(header: &str, rows: impl IntoIterator<Item = String>) -> String {
    let rule = "|---".repeat(header.matches('|').count() - 1);
    format!("{header}\n{rule}|\n") + &rows.into_iter().map(|row| format!("| {row} |\n")).join("")
}

#[test]
fn the_manual_lists_every_option_with_its_values() {
    let words = Words::new(Language::English);
    let row = |option| {
        let [president, culo] = Game::CLASSIC.map(|game| HouseRule::value(option, &RuleSet::new(game)));
        let mut values =
            words.option_terms(option).into_iter().map(|term| format!("`{}`: {}", term.name, term.meaning));
        format!("`{}` | `{president}` | `{culo}` | {}", option.name, values.join("<br>"))
    };
    let mut groups = words.option_groups().into_iter().map(|(heading, options)| {
        format!("### {heading}\n\n{}", table("| Option | Président | Culo | Values |", options.into_iter().map(row)))
    });
    let part = groups.join("\n");
    assert!(OPTIONS.iter().all(|option| part.matches(&format!("\n| `{}` |", option.name)).count() == 1));
    assert_part("house-rules.md", "options", &part);
}

#[test]
fn the_manual_lists_where_each_named_game_differs_from_president() {
    let (words, titles) = (Words::new(Language::English), Titles::default());
    for &game in Game::ALL.iter().filter(|game| !Game::CLASSIC.contains(game)) {
        let rules = RuleSet::new(game);
        let voice = Voice::of_rules(&words, &rules, &titles);
        let changes = rules.changes_from(&RuleSet::default());
        let rows = changes.iter().map(|it| format!("`{}: {}` | {}", it.option.name, it.value, voice.option(it.option)));
        assert_part("named-games.md", game.id(), &table("| Option | What it means |", rows));
    }
}

#[test]
fn the_manual_lists_every_rule_id() {
    let others: Vec<_> = RuleId::ALL.iter().copied().filter(|rule| !rule.judges_a_move()).collect();
    let kinds = [("A legal move", RuleId::LEGAL), ("An illegal move", RuleId::ILLEGAL), ("Any other fault", &others)];
    let rows = kinds.map(|(kind, rules)| {
        format!("{kind} | {}", rules.iter().map(|rule| format!("`{rule}`")).collect::<Vec<_>>().join(", "))
    });
    assert_part("rules.md", "ids", &table("| | Ids |", rows));
}
