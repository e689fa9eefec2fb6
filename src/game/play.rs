//! Cards that go together, and what they count as.

use crate::{
    cards::{Card, CardSet, Hand, Pile, Rank, RankSet, Suits},
    rules::RuleSet,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shape {
    /// Cards of one rank.
    Set,
    /// Three or more consecutive ranks.
    Run,
}

impl Shape {
    pub(crate) const SHORTEST_RUN: u8 = 3;
}

/// Cards that make one play, and what they count as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Play {
    pub(crate) cards: Hand,
    /// Those of them whose suit is known, and is read by some rule.
    pub(crate) suited: CardSet,
    pub(crate) shape: Shape,
    /// The rank of a set. For a run, its lowest rank in the usual order, even while that is reversed.
    pub(crate) rank: Rank,
    pub(crate) count: u8,
    /// How many of its cards stand for another rank.
    pub(crate) wilds: u8,
}

impl Play {
    /// A set with no wild and no suit.
    pub(crate) fn natural(rank: Rank, count: u8) -> Self {
        Self { cards: Hand::of(rank, count), suited: CardSet::EMPTY, shape: Shape::Set, rank, count, wilds: 0 }
    }

    #[inline(always)]
    pub(crate) fn pile(self) -> Pile {
        Pile { hand: self.cards, suited: self.suited }
    }

    pub(crate) fn is_run(self) -> bool {
        self.shape == Shape::Run
    }

    /// Whether it is all wilds, so that its rank has to be declared.
    pub(crate) fn is_declared(self) -> bool {
        self.wilds == self.count
    }

    /// The ranks that it counts as.
    pub(crate) fn ranks(self, rules: &RuleSet) -> RankSet {
        match self.shape {
            Shape::Set => RankSet::only(self.rank),
            Shape::Run => rules.ladder.run(self.rank, self.count).iter().copied().collect(),
        }
    }

    /// The `cards` of a run from its lowest, each with the rank whose place it fills.
    pub(crate) fn laid_out(self, rules: &RuleSet, cards: &[Card]) -> Vec<(Card, Rank)> {
        let mut spare = cards.to_vec();
        let mut take = |rank| Some(spare.remove(spare.iter().position(|card| card.face() == rank)?));
        let places: Vec<_> = rules.ladder.run(self.rank, self.count).iter().map(|&rank| (take(rank), rank)).collect();
        let mut wilds = spare.into_iter();
        places.into_iter().filter_map(|(card, rank)| Some((card.or_else(|| wilds.next())?, rank))).collect()
    }

    /// Its cards that have a suit to follow: not the jokers, the wilds or a master card on its own.
    #[inline(always)]
    fn followers(self, rules: &RuleSet) -> Pile {
        as_printed(rules, self.pile()).among(rules.ladder.plain() - rules.powers().wild)
    }

    /// The suits that it shows, for a lock.
    #[inline(always)]
    pub(crate) fn suits(self, rules: &RuleSet) -> Suits {
        self.followers(rules).suited.suits()
    }

    pub(crate) fn has_unnamed_suits(self, rules: &RuleSet) -> bool {
        self.suits(rules).len() < self.cards_with_a_suit(rules)
    }

    /// How many of its cards have a suit, whether or not it was named.
    #[inline(always)]
    pub(super) fn cards_with_a_suit(self, rules: &RuleSet) -> u8 {
        self.followers(rules).hand.len()
    }
}

/// The cards of a play, with any master card that joins the others as the card that is printed on it.
#[inline(always)]
pub(super) fn as_printed(rules: &RuleSet, cards: Pile) -> Pile {
    let Some(printed) = rules.powers().joins_as.filter(|_| cards.hand.len() > 1) else { return cards };
    let masters = cards.among(RankSet::only(Rank::GoldenAce));
    (0..masters.hand.len()).fold(cards.without(masters), |cards, _| cards.with(Pile::of(printed)))
}
