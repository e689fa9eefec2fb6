//! A hand drawn in the terminal, each card in a box.

use anstyle::{AnsiColor, Style};

use super::{Screen, is_marked_as_master};
use crate::{
    cards::{Card, Deck, Rank, Suit},
    explain::Fan,
};

const MARGIN: &str = "  ";
/// Two columns of face, and an edge on each side.
const CARD_WIDTH: usize = 4;

impl Screen {
    /// Rows of cards, with `^^` under the playable ones.
    pub(super) fn fan(self, Fan { faces, cards }: &Fan) -> String {
        let frame = |card| match (self.ascii, is_marked_as_master(faces.deck, card)) {
            (true, false) => ("+--+", '|', "+--+"),
            (true, true) => ("#==#", '#', "#==#"),
            (false, false) => ("╭──╮", '│', "╰──╯"),
            (false, true) => ("╔══╗", '║', "╚══╝"),
        };
        let in_a_row = (self.width.unwrap_or(80).saturating_sub(MARGIN.len()) / CARD_WIDTH).max(1);
        let mut text = String::new();
        for row in cards.chunks(in_a_row) {
            let face = |card: Card, sign: String| {
                let (ink, edge) = (suit_style(faces.deck, card), frame(card).1);
                format!("{edge}{ink}{sign}{ink:#}{edge}")
            };
            let lines: [String; 5] = [
                row.iter().map(|&(card, _)| frame(card).0).collect(),
                row.iter().map(|&(card, _)| face(card, format!("{:<2}", faces.corner(card.face())))).collect(),
                row.iter().map(|&(card, _)| face(card, format!("{:>2}", self.suit_sign(faces.deck, card)))).collect(),
                row.iter().map(|&(card, _)| frame(card).2).collect(),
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
        match card.suit() {
            Some(suit) if self.ascii || deck.is_spanish() => deck.suit_letter(suit),
            Some(suit) => suit.symbol(),
            None if card.rank() == Rank::Joker => '*',
            None => ' ',
        }
    }
}

fn suit_style(deck: Deck, card: Card) -> Style {
    let colour = match (deck.is_spanish(), card.suit()) {
        (true, Some(Suit::Hearts)) => Some(AnsiColor::Yellow),
        (true, Some(Suit::Clubs)) | (false, Some(Suit::Hearts | Suit::Diamonds)) => Some(AnsiColor::Red),
        (true, Some(Suit::Spades)) => Some(AnsiColor::Cyan),
        (true, Some(Suit::Diamonds)) => Some(AnsiColor::Green),
        _ => (card.rank() == Rank::Joker).then_some(AnsiColor::Magenta),
    };
    Style::new().bold().fg_color(colour.map(Into::into))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cards::{Courts, Faces},
        rules::RuleSet,
    };

    fn drawn(screen: Screen, rules: &str, cards: &str) -> String {
        let rules: RuleSet = serde_yaml::from_str(rules).unwrap();
        let cards = rules.read_cards(cards).unwrap().iter().map(|&card| (card, false)).collect();
        let fan = Fan { faces: Faces { deck: rules.deck, courts: Courts::English }, cards };
        anstream::adapter::strip_str(&screen.fan(&fan)).to_string()
    }

    #[test]
    fn a_joker_and_a_master_card_have_their_own_faces() {
        let (rules, cards) = ("{base: president, jokers: 1, master-card: Qs}", "Qh joker Qs");
        let lines = ["╭──╮╭──╮╔══╗", "│Q ││JK│║Q ║", "│ ♥││ *│║ ♠║", "╰──╯╰──╯╚══╝"];
        assert!(drawn(Screen::default(), rules, cards).lines().map(str::trim).eq(lines));
        assert!(drawn(Screen { width: None, ascii: true }, rules, cards).is_ascii());
    }

    #[test]
    fn a_hand_from_two_packs_is_drawn_whole_on_a_narrow_screen() {
        let hand = "3 4 5 6 7 8 9 J Q ".repeat(4);
        let text = drawn(Screen::new(Some(40)), "{base: president, packs: 2}", &hand);
        assert_eq!(text.matches('╭').count(), 36);
        assert!(text.lines().all(|line| line.chars().count() <= 40), "{text}");
    }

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
