//! Options that name cards.

use super::{Domain, OptionType, Value};
use crate::{
    cards::{Card, Deck, Rank, RankSet, Shoe},
    rules::Twos,
    text::fold,
};

/// Who opens the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstLead {
    Youngest,
    Anyone,
    /// The card as it is printed.
    Holder(Card),
}

impl OptionType for FirstLead {
    const LISTED: &[&str] = &["youngest", "2o", "Qh", "3c", "anyone"];
    const DOMAIN: Domain = Domain::AnyCard;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        match fold(text).as_str() {
            "youngest" => Some(Self::Youngest),
            "anyone" => Some(Self::Anyone),
            _ => one_card(text, deck).map(Self::Holder),
        }
    }

    fn value(self) -> Value {
        match self {
            Self::Youngest => Value::Word("youngest"),
            Self::Anyone => Value::Word("anyone"),
            Self::Holder(card) => Value::Card(card),
        }
    }
}

/// A table's own order of the ranks, weakest first. None are listed where it is the game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranks {
    order: [Rank; Rank::COUNT],
    length: u8,
}

impl Ranks {
    pub(in crate::rules) const USUAL: Self = Self { order: Rank::ALL, length: 0 };

    pub(crate) fn listed(&self) -> &[Rank] {
        &self.order[..self.length.into()]
    }

    pub(in crate::rules) fn place_of(self, rank: Rank) -> Option<usize> {
        self.listed().iter().position(|&listed| listed == rank)
    }

    /// Whether it lists each rank of a deck and no other. The 2 may be left out.
    pub(in crate::rules) fn are_those_of(self, deck: Deck) -> bool {
        let (listed, due): (RankSet, RankSet) =
            (self.listed().iter().copied().collect(), deck.cards().map(Card::face).collect());
        self == Self::USUAL || listed == due || listed == due - RankSet::only(Rank::Two)
    }

    /// Whether its 2, if it lists one, is at the end where `twos` puts it.
    pub(in crate::rules) fn agree_with(self, twos: Twos) -> bool {
        let end = if twos == Twos::Low { 0 } else { self.listed().len().saturating_sub(1) };
        self.place_of(Rank::Two).is_none_or(|place| place == end)
    }
}

impl OptionType for Ranks {
    const LISTED: &[&str] = &["usual"];
    const DOMAIN: Domain = Domain::AnyRanks;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        let mut ranks = Self::USUAL;
        if fold(text) == "usual" {
            return Some(ranks);
        }
        let cards = Shoe::from(deck).read_cards(&text.replace(['<', '[', ']'], " ")).ok()?;
        // The order that we print ends in any joker and master card, which have no other place.
        let is_plain = |card: &Card| card.suit().is_none() && card.rank() != Rank::Joker;
        for card in &cards[..=cards.iter().rposition(is_plain)?] {
            if !is_plain(card) || ranks.place_of(card.rank()).is_some() {
                return None;
            }
            ranks.order[usize::from(ranks.length)] = card.rank();
            ranks.length += 1;
        }
        Some(ranks)
    }

    fn value(self) -> Value {
        if self == Self::USUAL { Value::Word("usual") } else { Value::Ranks(self) }
    }
}

/// The card that is a rank of its own, as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MasterCard(pub(in crate::rules) Option<Card>);

impl OptionType for MasterCard {
    const LISTED: &[&str] = &["none"];
    const DOMAIN: Domain = Domain::AnyCard;

    fn read(text: &str, deck: Deck) -> Option<Self> {
        if fold(text) == "none" { Some(Self(None)) } else { Some(Self(Some(one_card(text, deck)?))) }
    }

    fn value(self) -> Value {
        self.0.map_or(Value::Word("none"), Value::Card)
    }
}

/// A card with its suit, as it is printed.
fn one_card(text: &str, deck: Deck) -> Option<Card> {
    match *deck.read_cards(text).ok()? {
        [card] if card.suit().is_some() => Some(card.printed()),
        _ => None,
    }
}
