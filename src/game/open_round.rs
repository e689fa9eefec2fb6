//! A round with every hand face up, for searches and playouts.

use super::{Play, Round, Seat, SeatSet, Standing, speed::rarely};
use crate::{
    cards::{Hand, Pile},
    rules::{MOST_PLAYERS, RuleSet},
};

/// A round and all its hands. The rules stay outside, so that it is cheap to copy and to hash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct OpenRound {
    pub(crate) round: Round,
    pub(crate) hands: [Pile; MOST_PLAYERS],
}

impl OpenRound {
    /// A round at its first lead. Where the rules and the cards leave it open who leads, it is `first`, or else the
    /// next after `first` who may.
    #[inline]
    pub(crate) fn new(rules: &RuleSet, standing: &Standing, hands: &[Pile], first: Seat) -> Self {
        let card = standing.opening_card(rules);
        let holds_it = |seat: &Seat| card.is_some_and(|card| hands[seat.index()].suited.count(card) > 0);
        let holders: SeatSet = SeatSet::table(hands.len()).filter(holds_it).collect();
        let holder = holders.after(first).filter(|_| !holders.has(first));
        let opener = standing.opener(rules).seat().or(holder).unwrap_or(first);
        let round = Round {
            opening_card: card.filter(|_| rules.play_opening_card && !holders.is_empty()),
            may_fall: standing.may_fall(rules),
            ..Round::new(hands.iter().map(|pile| Some(pile.hand.len())), Some(opener))
        };
        let mut open = Self { round, ..Self::default() };
        open.hands.iter_mut().zip(hands).for_each(|(own, hand)| *own = hand.with_suits_of(rules.suited_ranks));
        open
    }

    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.pile(seat).hand
    }

    pub(crate) fn pile(&self, seat: Seat) -> Pile {
        self.hands[seat.index()]
    }

    /// Makes one of the seat's [`MoveList`](super::MoveList).
    #[inline(always)]
    pub(crate) fn apply(&mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) {
        self.round.apply(rules, seat, play);
        let (hand, cards) = (&mut self.hands[seat.index()], play.map_or(Pile::EMPTY, Play::pile));
        hand.hand -= cards.hand;
        if rarely(rules, !rules.suited_ranks.is_empty()) {
            hand.suited = hand.suited.without(cards.suited).among(rules.suited_ranks);
        }
    }
}
