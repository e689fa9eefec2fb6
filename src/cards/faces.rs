//! What is printed on the cards. Files and JSON do not use it: they have one spelling in every language.

use super::{Card, Deck, Rank};

/// The letters on the court cards of a French-suited deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Courts {
    /// J, Q, K
    English,
    /// V, D, R
    French,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Faces {
    pub(crate) deck: Deck,
    pub(crate) courts: Courts,
}

impl Faces {
    /// What is printed in the corner of a card of this rank.
    pub(crate) const fn corner(self, rank: Rank) -> &'static str {
        match (self.deck.is_spanish(), self.courts, rank) {
            (true, _, Rank::Jack) => "10",
            (true, _, Rank::Queen) => "11",
            (true, _, Rank::King) => "12",
            (true, _, Rank::Ace | Rank::GoldenAce) => "1",
            (_, Courts::French, Rank::Jack) => "V",
            (_, Courts::French, Rank::Queen) => "D",
            (_, Courts::French, Rank::King) => "R",
            (_, _, Rank::Joker) => "JK",
            _ => rank.symbol(),
        }
    }

    /// A card as someone holding it would recognise it. It reads back as the same card.
    pub(crate) fn label(self, card: Card) -> String {
        let sign = |suit| if self.deck.is_spanish() { self.deck.suit_letter(suit) } else { suit.symbol() };
        let face = if card.rank() == Rank::Joker { Rank::Joker.symbol() } else { self.corner(card.face()) };
        face.chars().chain(card.suit().map(sign)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_from_its_label_and_from_its_written_form() {
        for deck in [Deck::French52, Deck::Spanish40, Deck::Spanish48, Deck::French32] {
            assert_eq!(deck.cards().count(), deck.size());
            for card in deck.cards() {
                let labels = [Courts::English, Courts::French].map(|courts| Faces { deck, courts }.label(card));
                for text in labels.into_iter().chain([card.to_string()]) {
                    assert_eq!(*deck.read_cards(&text).unwrap(), [card], "{text}");
                }
            }
        }
    }
}
