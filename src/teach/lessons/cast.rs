//! Fitting a lesson's cards to a table whose deck, order or master card is not the one that they were written for.

use itertools::Itertools;

use crate::{
    cards::{Card, Cards, Deck, Move, Rank, RankSet, Suit},
    rules::{Ladder, RuleSet},
};

type ByWrittenRank = [Rank; Rank::COUNT];

/// The card of the table that plays the part of each written one.
///
/// A written 2 is the rank that has the 2's part, and the ace of hearts is the master card where there is one.
#[derive(Clone, Copy)]
pub(super) struct Cast<'a> {
    rules: &'a RuleSet,
    ranks: ByWrittenRank,
    /// How many places each suit moves on, to keep clear of the master card.
    shift: usize,
}

impl<'a> Cast<'a> {
    fn as_written(rules: &'a RuleSet) -> Self {
        let mut ranks = Rank::ALL;
        ranks[Rank::Two.index()] = rules.power_rank(false);
        Self { rules, ranks, shift: 0 }
    }

    /// The casts that keep the `free` ranks in their order and leave the `kept` ones alone. The cards as written come
    /// first, then those with the fewest powers and the fewest changes.
    pub(super) fn all(rules: &'a RuleSet, free: RankSet, kept: RankSet) -> impl Iterator<Item = Self> {
        let (first, two) = (Self::as_written(rules), rules.power_rank(false));
        let free: Vec<_> =
            usual_order(rules).rungs().iter().copied().filter(|&rank| free.has(rank) && rank != Rank::Two).collect();
        let pool: Vec<_> = rules.ladder.rungs().iter().copied().filter(|&it| it != two && !kept.has(it)).collect();
        let is_in_order = pool.iter().filter(|rank| free.contains(rank)).eq(&free);
        let others = std::iter::once_with(move || {
            let cost = |ranks: &Vec<Rank>| {
                let changes = ranks.iter().zip(&free).filter(|(cast, written)| cast != written).count();
                (ranks.iter().filter(|&&rank| has_a_power(rules, rank)).count(), changes)
            };
            let choices = pool.into_iter().combinations(free.len()).sorted_by_cached_key(cost);
            choices.map(move |chosen| {
                let mut cast = first;
                free.iter().zip(chosen).for_each(|(written, rank)| cast.ranks[written.index()] = rank);
                cast
            })
        });
        is_in_order.then_some(first).into_iter().chain(others.flatten())
    }

    /// The same ranks, in each of the four turns of the suits.
    pub(super) fn shifts(self) -> impl Iterator<Item = Self> {
        (0..Suit::ALL.len()).zip(std::iter::repeat(self)).map(|(shift, cast)| Self { shift, ..cast })
    }

    /// None if the text is no cards, or if one that should be ordinary would be the master card.
    pub(super) fn cards(&self, text: &str) -> Option<Cards> {
        read(self.rules, text)?.cards().iter().map(|&card| self.card(card)).collect()
    }

    pub(super) fn tried(&self, text: &str) -> Option<Move> {
        let Move::Play { declared, .. } = read(self.rules, text)? else { return Some(Move::Pass) };
        Some(Move::Play { cards: self.cards(text)?, declared: declared.map(|rank| self.ranks[rank.index()]) })
    }

    fn card(&self, written: Card) -> Option<Card> {
        let shoe = self.rules.shoe();
        if written.rank() == Rank::GoldenAce {
            return Some(shoe.any(Rank::GoldenAce));
        }
        let suit = written.suit().map(|suit| Suit::ALL[(suit.index() + self.shift) % Suit::ALL.len()]);
        Some(Card::new(self.ranks[written.rank().index()], suit)).filter(|&card| shoe.card(card) == card)
    }
}

/// The ranks that some written moves or hands name.
pub(super) fn ranks_in<'a>(rules: &RuleSet, texts: impl IntoIterator<Item = &'a str>) -> RankSet {
    let named = |tried: Move| match tried {
        Move::Play { cards, declared } => cards.hand().ranks().chain(declared).collect(),
        Move::Pass => RankSet::EMPTY,
    };
    texts.into_iter().filter_map(|text| read(rules, text)).flat_map(named).collect()
}

/// The order of the ranks that the lessons are written for.
pub(super) fn usual_order(rules: &RuleSet) -> Ladder {
    let usual = RuleSet::new(rules.base().classic());
    usual.with("deck", "48").unwrap_or(usual).ladder
}

/// Reads cards as they are written, whether or not the table's deck has them.
fn read(rules: &RuleSet, text: &str) -> Option<Move> {
    let mut shoe = rules.shoe();
    shoe.deck = if shoe.deck.is_spanish() { Deck::Spanish48 } else { Deck::French52 };
    shoe.master = shoe.master.map(|_| Card::new(Rank::Ace, Some(Suit::Hearts)));
    shoe.read_move(text).ok()
}

fn has_a_power(rules: &RuleSet, rank: Rank) -> bool {
    let powers = rules.powers();
    powers.closes(rank).is_some() || powers.demands(rank).is_some() || powers.turns_back.has(rank)
}
