//! A page as Markdown. Users' text stays text.

use itertools::Itertools;

use crate::{
    explain::{Block, Page},
    text::sanitize,
};

pub(crate) fn page(page: &Page) -> String {
    let mut text = String::new();
    let mut in_list = false;
    for block in &page.0 {
        let lines = match block {
            Block::Title(title) => format!("# {}", escaped(title)),
            Block::Heading(heading) => format!("## {}", escaped(heading)),
            Block::Text { text, .. } => paragraph(text),
            Block::Item(item) => format!("- {}", paragraph(item)),
            Block::Table(rows) => table(rows),
            Block::Cards(fan) => fan.cards.iter().map(|&(card, _)| fan.faces.label(card)).join(" "),
            Block::Columns(rows) => rows.iter().map(|(_, row)| format!("- {}", paragraph(&row.join(" ")))).join("\n"),
            Block::Break | Block::Pause(_) | Block::Why(_) => continue,
        };
        let is_item = matches!(block, Block::Item(_));
        let follows_on = text.is_empty() || in_list && is_item;
        text.extend([if follows_on { "" } else { "\n" }, &lines, "\n"]);
        in_list = is_item;
    }
    text
}

fn table(rows: &[Vec<String>]) -> String {
    let mut lines: Vec<_> =
        rows.iter().map(|row| format!("| {} |", row.iter().map(|cell| escaped(cell)).join(" | "))).collect();
    lines.insert(lines.len().min(1), "|---".repeat(rows.first().map_or(0, Vec::len)) + "|");
    lines.join("\n")
}

/// Text that starts a line, where a dash or a number would start a list.
fn paragraph(text: &str) -> String {
    let mut text = escaped(text.trim_start());
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if text[digits..].starts_with(if digits == 0 { ['-', '+'] } else { ['.', ')'] }) {
        text.insert(digits, '\\');
    }
    text
}

fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in sanitize(text).chars() {
        match c {
            '<' => safe += "&lt;",
            '>' => safe += "&gt;",
            '&' => safe += "&amp;",
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '#' | '~' | '$' => safe.extend(['\\', c]),
            _ => safe.push(c),
        }
    }
    safe
}
