//! A hand drawn in the terminal, each card in a box.

use anstyle::{AnsiColor, Style};

use super::Screen;
use crate::{
    cards::{Card, Deck, Suit},
    explain::Fan,
};

const MARGIN: &str = "  ";
/// Two columns of face, and an edge on each side.
const CARD_WIDTH: usize = 4;

impl Screen {
    /// Rows of cards, with `^^` under the playable ones.
    pub(super) fn fan(self, Fan { faces, cards }: &Fan) -> String {
        let (top, edge, bottom) =
            if self.ascii { ("+--+", '|', "+--+") } else { ("╭──╮", '│', "╰──╯") };
        let in_a_row = (self.width.unwrap_or(80).saturating_sub(MARGIN.len()) / CARD_WIDTH).max(1);
        let mut text = String::new();
        for row in cards.chunks(in_a_row) {
            let face = |card: Card, sign: String| {
                let ink = suit_style(faces.deck, card);
                format!("{edge}{ink}{sign}{ink:#}{edge}")
            };
            let lines: [String; 5] = [
                top.repeat(row.len()),
                row.iter().map(|&(card, _)| face(card, format!("{:<2}", faces.corner(card.rank())))).collect(),
                row.iter().map(|&(card, _)| face(card, format!("{:>2}", self.suit_sign(faces.deck, card)))).collect(),
                bottom.repeat(row.len()),
                row.iter().map(|&(_, is_playable)| if is_playable { " ^^ " } else { "    " }).collect(),
            ];
            for line in lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()) {
                text += &format!("{MARGIN}{line}\n");
            }
        }
        text
    }

    /// Spanish suits have no symbols, so they show the letter that is typed for them.
    fn suit_sign(self, deck: Deck, card: Card) -> char {
        card.suit()
            .map_or(' ', |suit| if self.ascii || deck.is_spanish() { deck.suit_letter(suit) } else { suit.symbol() })
    }
}

fn suit_style(deck: Deck, card: Card) -> Style {
    let colour = match (deck.is_spanish(), card.suit()) {
        (true, Some(Suit::Hearts)) => Some(AnsiColor::Yellow),
        (true, Some(Suit::Clubs)) | (false, Some(Suit::Hearts | Suit::Diamonds)) => Some(AnsiColor::Red),
        (true, Some(Suit::Spades)) => Some(AnsiColor::Cyan),
        (true, Some(Suit::Diamonds)) => Some(AnsiColor::Green),
        _ => None,
    };
    Style::new().bold().fg_color(colour.map(Into::into))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{Courts, Faces};

    #[test]
    fn playable_cards_are_marked_without_colour() {
        let cards = Deck::Spanish40.read_cards("4c Ao").unwrap();
        let fan = Fan {
            faces: Faces { deck: Deck::Spanish40, courts: Courts::English },
            cards: vec![(cards[0], false), (cards[1], true)],
        };
        let drawn = anstream::adapter::strip_str(&Screen { width: None, ascii: true }.fan(&fan)).to_string();
        assert_eq!(drawn, "  +--++--+\n  |4 ||1 |\n  | c|| o|\n  +--++--+\n       ^^\n");
    }
}
