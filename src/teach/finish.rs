//! The cards on which a player must not finish.

use crate::{
    cards::{Card, Pile},
    game::{Play, Round},
    rules::RuleSet,
};

/// The card for which going out on a play would demote. It has a suit only where the suit is the reason.
pub(super) fn banned_card(round: &Round, rules: &RuleSet, play: Play) -> Option<Card> {
    let (rank, powers) = (round.demoting_rank(rules, play)?, round.powers(rules));
    Some(powers.beats_joker.filter(|_| !powers.dooms().has(rank)).unwrap_or(rules.shoe().any(rank)))
}

/// One of the cards of a hand that can only go out demoted.
pub(super) fn dooming_card(round: &Round, rules: &RuleSet, hand: Pile) -> Option<Card> {
    if round.is_doomed(rules, hand.hand) {
        return hand.hand.ranks().front().map(|rank| rules.shoe().any(rank));
    }
    let last = round.readings(rules, hand, None).ok().filter(|_| hand.hand.len() == 1)?;
    banned_card(round, rules, *last.first()?)
}
