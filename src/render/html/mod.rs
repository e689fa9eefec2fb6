//! Self-contained web pages. `maud` escapes all text; only our own styles and script go in raw.

mod cards;
mod chart;
mod replay;
mod scores;
mod season;
mod sheet;

use maud::{DOCTYPE, Markup, PreEscaped, html};
pub(crate) use replay::replay;
pub(crate) use season::season;
pub(crate) use sheet::sheets;

use crate::{
    explain::{Block, Page, Tone, Words},
    rules::{Named, Role},
    text::sanitize,
};

/// The page may load nothing, and so works the same offline.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// What the pages for the group have in common.
const GROUP_STYLE: &str = include_str!("group.css");

fn document(words: &Words, title: &str, styles: &[&str], body: Markup) -> String {
    let markup = html! {
        (DOCTYPE)
        html lang=(words.language.id()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { (sanitize(title)) }
                style { (PreEscaped(include_str!("base.css"))) @for style in styles { (PreEscaped(style)) } }
            }
            body { (PreEscaped(include_str!("art.svg"))) (body) }
        }
    };
    markup.into_string() + "\n"
}

/// Any page, on its own.
pub(crate) fn page(words: &Words, page: &Page) -> String {
    let title = page.0.iter().find_map(|block| {
        if let Block::Title(title) | Block::Heading(title) = block { Some(title.as_str()) } else { None }
    });
    document(words, title.unwrap_or_default(), &[], html! { main.prose { (blocks(&page.0)) } })
}

fn blocks(blocks: &[Block]) -> Markup {
    let are_items = |one: &Block, other: &Block| matches!((one, other), (Block::Item(_), Block::Item(_)));
    html! {
        @for group in blocks.chunk_by(are_items) {
            @let shown = html! { @for one in group { (block(one)) } };
            @if let [Block::Item(_), ..] = group { ul { (shown) } } @else { (shown) }
        }
    }
}

fn block(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Title(title) => h1 { (sanitize(title)) },
            Block::Heading(heading) => h2 { (sanitize(heading)) },
            Block::Text { tone, text, .. } => p class=[(*tone != Tone::Plain).then_some(tone)] { (sanitize(text)) },
            Block::Item(item) => li { (sanitize(item)) },
            Block::Table(rows) => .wide tabindex="0" { (table(rows)) },
            Block::Cards(fan) => p { @for &(card, _) in &fan.cards { (cards::card(fan.faces, card)) } },
            Block::Columns(rows) => ul { @for (_, row) in rows { li { (sanitize(&row.join(" "))) } } },
            Block::Break | Block::Pause(_) | Block::Why(_) => {},
        }
    }
}

/// The first row and the first column are headers.
fn table(rows: &[Vec<String>]) -> Markup {
    html! {
        table {
            thead { tr { @for cell in rows.iter().take(1).flatten() { th scope="col" { (sanitize(cell)) } } } }
            tbody {
                @for (label, cells) in rows.iter().skip(1).filter_map(|row| row.split_first()) {
                    tr { th scope="row" { (sanitize(label)) } @for cell in cells { td { (sanitize(cell)) } } }
                }
            }
        }
    }
}

/// A sign for a role, so that colour is not all that tells them apart.
fn role_sign(role: Role) -> &'static str {
    match role {
        Role::President => "★",
        Role::VicePresident => "△",
        Role::Neutral => "◇",
        Role::ViceLoser => "▽",
        Role::Loser => "▼",
    }
}
