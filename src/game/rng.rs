//! Seeded shuffling and dealing.

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{cards::Cards, rules::RuleSet};

/// A seeded random number generator. Only raw bits come from `rand`, whose own sampling may change, so a
/// seed gives the same deals on every platform and in every release.
#[derive(Clone, Debug)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number from 0 up to `bound`, which is left out. A bound of 0 gives 0.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of some choices, each as likely as the next.
    pub(crate) fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.below(N)]
    }

    /// A number from 0 up to 1, which is left out.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// A second generator, whose use does not advance this one.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// One of the many independent generators that a seed gives.
    pub(crate) fn stream(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).0.next_u64().wrapping_add(number))
    }

    /// The Fisher-Yates shuffle.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A hand for each seat, weakest card first, of at most `most_cards` where that is given.
    pub(crate) fn deal(&mut self, rules: &RuleSet, players: usize, most_cards: Option<u8>) -> Vec<Cards> {
        let mut deck: Vec<_> = rules.shoe().cards().collect();
        self.deal_out(rules, players, most_cards, &mut deck).map(|hand| rules.ladder.sorted(hand)).collect()
    }

    /// Shuffles a whole deck, and cuts it into a hand for each seat.
    #[inline]
    pub(crate) fn deal_out<'a, T>(
        &mut self,
        rules: &RuleSet,
        players: usize,
        most_cards: Option<u8>,
        deck: &'a mut [T],
    ) -> impl Iterator<Item = &'a [T]> + use<'a, T> {
        self.shuffle(deck);
        let (each, extras) = rules.hand_size(players);
        let (first_served, mut deck) = (self.below(players), &*deck);
        (0..players).map(move |seat| {
            let is_longer = (seat + players - first_served) % players < extras.into();
            let size = (each + u8::from(is_longer)).min(most_cards.unwrap_or(u8::MAX));
            deck.split_off(deck.len() - usize::from(size)..).unwrap_or_default()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::rules::Game;

    #[test]
    fn a_seed_always_gives_the_same_deal() {
        let hands = Rng::new(1).deal(&RuleSet::default(), 3, Some(4));
        let hands: Vec<_> = hands.iter().map(Cards::to_string).collect();
        assert_eq!(hands, ["4♣ Q♥ Q♠ K♠", "5♥ 8♦ 9♦ A♣", "4♥ 6♠ 2♣ 2♠"]);
    }

    #[test]
    fn spare_cards_are_set_aside_or_dealt_as_the_rules_say() {
        for (game, sizes) in [(Game::President, [8; 6]), (Game::Culo, [6, 6, 7, 7, 7, 7])] {
            let mut hands = Rng::new(2).deal(&RuleSet::new(game), 6, None);
            hands.sort_by_key(|hand| hand.len());
            assert_eq!(hands.iter().map(|hand| hand.len()).collect::<Vec<_>>(), sizes);
            let different: HashSet<_> = hands.iter().flat_map(|hand| hand.iter()).collect();
            assert_eq!(different.len(), sizes.iter().sum::<usize>());
        }
    }

    #[test]
    fn a_shuffle_favours_no_order() {
        let (mut rng, mut counts) = (Rng::new(3), HashMap::new());
        for _ in 0..12_000 {
            let mut items = [1, 2, 3];
            rng.shuffle(&mut items);
            *counts.entry(items).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 6);
        assert!(counts.values().all(|count| (1_850..2_150).contains(count)), "{counts:?}");
    }
}
