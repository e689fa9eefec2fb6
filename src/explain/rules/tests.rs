//! The manual's tables of options and of rule ids are made from their declarations. `UPDATE_DOCS=1` rewrites them.

use std::{fs, path::Path};

use crate::{
    explain::{Language, Words},
    rules::{Game, HouseRule, Named, RuleId, RuleSet},
};

/// Holds the table that starts with `header` to these rows.
fn assert_table(page: &str, header: &str, rows: impl IntoIterator<Item = String>) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").join(page);
    let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let (before, table) = text.split_once(header).unwrap();
    let (_, after) = table.split_once("\n\n").unwrap();
    let rule = "|---".repeat(header.matches('|').count() - 1);
    let rows: String = rows.into_iter().map(|row| format!("| {row} |\n")).collect();
    let fresh = format!("{before}{header}\n{rule}|\n{rows}\n{after}");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, fresh).unwrap();
    } else {
        assert!(text == fresh, "docs/{page} is stale. Run: UPDATE_DOCS=1 cargo test");
    }
}

#[test]
fn the_manual_lists_every_option_with_its_values() {
    let words = Words::new(Language::English);
    let row = |option: &HouseRule| {
        let [president, culo] = [Game::President, Game::Culo].map(|game| option.value(&RuleSet::new(game)));
        let values = words.option_values(option).into_iter().map(|term| format!("`{}`: {}", term.name, term.meaning));
        format!("`{}` | `{president}` | `{culo}` | {}", option.name, values.collect::<Vec<_>>().join("<br>"))
    };
    let rows = words.option_groups().into_iter().flat_map(|(heading, options)| {
        std::iter::once(format!("**{heading}** | | |")).chain(options.into_iter().map(row))
    });
    assert_table("house-rules.md", "| Option | Président | Culo | Values |", rows);
}

#[test]
fn the_manual_lists_every_rule_id() {
    let others: Vec<_> = RuleId::ALL.iter().copied().filter(|rule| !rule.judges_a_move()).collect();
    let kinds = [("A legal move", RuleId::LEGAL), ("An illegal move", RuleId::ILLEGAL), ("Any other fault", &others)];
    let rows = kinds.map(|(kind, rules)| {
        format!("{kind} | {}", rules.iter().map(|rule| format!("`{rule}`")).collect::<Vec<_>>().join(", "))
    });
    assert_table("rules.md", "| | Ids |", rows);
}
