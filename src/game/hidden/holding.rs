//! One player's cards, as far as they have been seen.

use crate::cards::{Card, Cards, Hand, Rank, RankSet};

/// What a player has had and has parted with. Suits are matched afresh each time, since a `7`
/// played early may turn out to have been the 7♠.
#[derive(Clone, Debug, Default)]
pub(crate) struct Holding {
    /// Whether the record gives the whole hand.
    pub(crate) is_known: bool,
    had: Vec<Card>,
    spent: Vec<Card>,
    /// Cards that came unseen.
    unseen: u8,
}

struct Pairing {
    /// How many cards found no partner.
    unpaired: usize,
    /// One bit for each card had that became a partner.
    used: u64,
}

impl Holding {
    pub(crate) fn new(hand: Option<&Cards>) -> Self {
        Self { is_known: hand.is_some(), had: hand.map(|hand| hand.to_vec()).unwrap_or_default(), ..Self::default() }
    }

    pub(crate) fn receive(&mut self, cards: &[Card]) {
        self.had.extend(cards);
    }

    pub(crate) fn receive_unseen(&mut self, count: u8) {
        self.unseen += count;
    }

    pub(crate) fn has_unseen(&self) -> bool {
        self.unseen > 0
    }

    pub(crate) fn spend(&mut self, cards: &[Card]) {
        if !self.had.is_empty() {
            self.spent.extend(cards);
        }
    }

    /// One of `cards` that a known hand cannot hold.
    pub(crate) fn lacks(&self, cards: &[Card]) -> Option<Card> {
        // Only the cards that came unseen make one rank depend on the others.
        let ranks = if self.has_unseen() { every_rank() } else { cards.iter().map(|card| card.rank()).collect() };
        let is_short = |cards: &[Card]| self.is_known && self.pair_off(cards, ranks).unpaired > self.unseen.into();
        if !is_short(cards) {
            return None;
        }
        (0..cards.len()).find(|&last| is_short(&cards[..=last])).map(|last| cards[last])
    }

    /// The ranks that are surely still there.
    pub(crate) fn ranks(&self) -> Hand {
        let hand = |cards: &[Card]| cards.iter().map(|card| card.rank()).collect::<Hand>();
        hand(&self.had).saturating_sub(hand(&self.spent))
    }

    /// The cards that are surely still there, with the suits that are sure.
    pub(crate) fn cards(&self) -> Cards {
        let used = self.pair_off(&[], every_rank()).used;
        let left = self.had.iter().enumerate().filter(|(index, _)| used >> index & 1 == 0);
        left.map(|(_, &card)| {
            let blurred = Card::from(card.rank());
            if self.spent.contains(&blurred) { blurred } else { card }
        })
        .collect()
    }

    /// Pairs the spent cards and `more` of some ranks with those had.
    fn pair_off(&self, more: &[Card], ranks: RankSet) -> Pairing {
        let (mut unpaired, mut used) = (0, 0_u64);
        let wanted = || self.spent.iter().chain(more).filter(|card| ranks.has(card.rank()));
        // A card with a suit has fewer partners, so it chooses first.
        for card in wanted().filter(|card| card.suit().is_some()).chain(wanted().filter(|card| card.suit().is_none())) {
            let free =
                self.had.iter().enumerate().filter(|&(index, had)| had.rank() == card.rank() && used >> index & 1 == 0);
            let fitting = free.filter(|(_, had)| had.suit().zip(card.suit()).is_none_or(|(one, other)| one == other));
            match fitting.min_by_key(|(_, had)| *had != card) {
                Some((index, _)) => used |= 1 << index,
                None => unpaired += 1,
            }
        }
        Pairing { unpaired, used }
    }
}

fn every_rank() -> RankSet {
    Rank::ALL.into_iter().collect()
}
