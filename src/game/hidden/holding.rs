//! One player's cards, as far as they have been seen.

use crate::cards::{Card, Cards, Hand, Rank, RankSet};

/// What a player was dealt or given, and has parted with. Suits are matched afresh each time, since a `7`
/// played early may turn out to have been the 7♠.
#[derive(Clone, Debug, Default)]
pub(crate) struct Holding {
    /// Whether the record gives the whole hand.
    pub(crate) is_known: bool,
    received: Vec<Card>,
    spent: Vec<Card>,
    /// How many cards came in a gift that nobody saw.
    pub(super) unseen: u8,
}

struct Matches {
    /// How many spent cards match no card received.
    unmatched: usize,
    /// Bit `i` is set if `received[i]` was spent.
    used: u128,
}

impl Holding {
    pub(crate) fn new(hand: Option<&Cards>) -> Self {
        let received = hand.map(|hand| hand.to_vec()).unwrap_or_default();
        Self { is_known: hand.is_some(), received, ..Self::default() }
    }

    pub(crate) fn receive(&mut self, cards: &[Card]) {
        self.received.extend(cards);
    }

    pub(crate) fn has_unseen(&self) -> bool {
        self.unseen > 0
    }

    pub(crate) fn spend(&mut self, cards: &[Card]) {
        if !self.received.is_empty() {
            self.spent.extend(cards);
        }
    }

    /// One of `cards` that a known hand cannot hold.
    pub(crate) fn lacks(&self, cards: &[Card]) -> Option<Card> {
        // An unseen card can stand for any rank, so with one in hand every rank has to be counted.
        let ranks = if self.has_unseen() { every_rank() } else { cards.iter().map(|card| card.rank()).collect() };
        let is_short = |cards: &[Card]| self.is_known && self.match_spent(cards, ranks).unmatched > self.unseen.into();
        if !is_short(cards) {
            return None;
        }
        (0..cards.len()).find(|&last| is_short(&cards[..=last])).map(|last| cards[last])
    }

    /// The ranks that are surely still there.
    pub(crate) fn ranks(&self) -> Hand {
        let hand = |cards: &[Card]| cards.iter().map(|card| card.rank()).collect::<Hand>();
        hand(&self.received).saturating_sub(hand(&self.spent))
    }

    /// The cards that are surely still there, with the suits that are sure.
    pub(crate) fn cards(&self) -> Cards {
        let used = self.match_spent(&[], every_rank()).used;
        let left = self.received.iter().enumerate().filter(|(index, _)| used >> index & 1 == 0);
        left.map(|(_, &card)| {
            let unsuited = Card::from(card.rank());
            if self.spent.contains(&unsuited) { unsuited } else { card }
        })
        .collect()
    }

    /// Matches the spent cards, and `more`, to those received. Only these `ranks` are looked at.
    fn match_spent(&self, more: &[Card], ranks: RankSet) -> Matches {
        let (mut unmatched, mut used) = (0, 0_u128);
        let wanted = || self.spent.iter().chain(more).filter(|card| ranks.has(card.rank()));
        // A card with a suit has fewer matches, so it chooses first.
        for card in wanted().filter(|card| card.suit().is_some()).chain(wanted().filter(|card| card.suit().is_none())) {
            let free = self
                .received
                .iter()
                .enumerate()
                .filter(|&(index, received)| received.rank() == card.rank() && used >> index & 1 == 0);
            let fitting =
                free.filter(|(_, received)| received.suit().zip(card.suit()).is_none_or(|(one, other)| one == other));
            match fitting.min_by_key(|(_, received)| *received != card) {
                Some((index, _)) => used |= 1 << index,
                None => unmatched += 1,
            }
        }
        Matches { unmatched, used }
    }
}

fn every_rank() -> RankSet {
    Rank::ALL.into_iter().collect()
}
