//! The cards on which a player must not finish.

use crate::{
    cards::{Card, Cards, Pile, RankSet},
    game::{Play, Round},
    rules::RuleSet,
};

/// One card of each rank of a hand that can only go out demoted, and none for any other hand.
pub(super) fn dooming_cards(round: &Round, rules: &RuleSet, hand: Pile) -> Cards {
    // The card that beats a joker is banned only on its own, so another of its rank makes it safe.
    let is_banned = |&card: &Card| {
        let alone = Play { suited: Pile::of(card).suited, ..Play::natural(card.rank(), 1) };
        hand.among(RankSet::only(card.rank())) == alone.pile() && round.demoting_card(rules, alone) == Some(card)
    };
    let beater = round.powers(rules).beats_joker.filter(is_banned);
    let rest = beater.map_or(hand.hand, |card| hand.hand.without(card.rank()));
    if !rest.is_empty() && !round.is_doomed(rules, rest) {
        return Cards::default();
    }
    beater.into_iter().chain(rest.ranks().map(|rank| rules.shoe().any(rank))).collect()
}
