//! Cards as they are printed, whatever the rules make of them.

use std::fmt;

use itertools::Itertools;

use crate::cards::{Rank, Suit};

/// Only a joker has no suit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Card {
    pub(crate) face: Rank,
    pub(crate) suit: Option<Suit>,
}

pub(super) const THREE_OF_SPADES: Card = Card { face: Rank::Three, suit: Some(Suit::Spades) };

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.face.symbol(), self.suit.iter().map(|suit| suit.symbol()).format(""))
    }
}

/// Some cards and the rank declared for them. With no cards it is a pass.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Try {
    pub(crate) cards: Vec<Card>,
    pub(crate) declared: Option<Rank>,
}

pub(crate) const PASS: Try = Try { cards: Vec::new(), declared: None };

/// Whether each of `some` is matched by a different one of `all`.
pub(super) fn is_among<T: PartialEq>(some: &[T], all: &[T]) -> bool {
    let copies = |items: &[T], item: &T| items.iter().filter(|&other| other == item).count();
    some.iter().all(|item| copies(some, item) <= copies(all, item))
}
