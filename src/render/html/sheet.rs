//! Two sheets to print: a table's own rules, and its role cards.

use maud::html;

use super::{blocks, cards, document, role_sign};
use crate::{
    cards::{Card, Rank, Suit},
    explain::{Block, Voice, say},
    text::sanitize,
};

/// How many letters of rules one sheet holds at the usual 10 points.
const LETTERS_A_SHEET: f64 = 2650.0;
/// A fuller sheet than this lets a chapter run on into the next column.
const NEARLY_FULL: f64 = 0.8;

pub(crate) fn sheets(voice: &Voice<'_>, players: usize) -> String {
    let (words, rules, book) = (voice.words, voice.rules, voice.rulebook());
    let game = say!(words, format!("game-{}", rules.base()));
    // The ladder shows all the suits in turn, but never the master card in place of a plain one.
    let rung = |(step, rank): (usize, Rank)| {
        let first = if rank == Rank::Ace { Suit::Spades.index() } else { step };
        let cards = (first..first + 2).map(|suit| Card::new(rank, Some(Suit::ALL[suit % 4])));
        let mut plain = cards.filter(|&card| rules.ladder.plain().has(rank) && rules.shoe().card(card) == card);
        plain.next().unwrap_or(rules.shoe().any(rank))
    };
    let ladder = rules.ladder.ranks().enumerate().map(rung);
    let fill = book.flat().chars().count() as f64 / LETTERS_A_SHEET;
    // Rules that would run over get smaller type. A letter's area goes with the square of its size.
    let size = (fill > 1.0).then(|| format!("font-size:{:.1}pt", 10.0 / fill.sqrt()));
    let parts = book.0.get(1..).unwrap_or_default().chunk_by(|_, next| !matches!(next, Block::Heading(_)));
    let body = html! {
        main {
            article.sheet {
                h1 { (say!(words, "sheet-title", game = &game)) }
                figure role="img" aria-label=(voice.book_line("book-ladder")) {
                    .ladder { @for card in ladder { (cards::card(voice.faces(), card)) } }
                    figcaption { span { (say!(words, "sheet-weak")) } span { (say!(words, "sheet-strong")) } }
                }
                .columns.long[fill > NEARLY_FULL] style=[size] { @for part in parts { section { (blocks(part)) } } }
            }
            article.sheet {
                h2 { (say!(words, "sheet-roles", players)) }
                .roles {
                    @for card in voice.role_cards(players) {
                        section class=(card.role) {
                            h3 { span aria-hidden="true" { (role_sign(card.role)) } " " (sanitize(&card.title)) }
                            p.faint { (card.earned) }
                            ul { @for duty in &card.duties { li { (sanitize(duty)) } } }
                        }
                    }
                }
            }
        }
    };
    document(words, &say!(words, "sheet-title", game), &[include_str!("sheet.css")], body)
}
