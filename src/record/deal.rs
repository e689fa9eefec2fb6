//! A seeded deal, as a record to play on.

use super::{Record, SeatCards};
use crate::{
    game::{Opener, Referee, Rng, Seat, Timing},
    rules::FirstLead,
};

/// Even three hands of one card then miss the opening card less than once in 10^25.
const MOST_SHUFFLES: usize = 1000;

/// A night with no round yet, once its first round is dealt, in hands of `cards` where that is given.
///
/// Where the rules name an opener, there is one: the youngest is drawn by lot, and a deal that leaves out the opening
/// card is made again.
pub(crate) fn dealt_night(mut night: Record, seed: u64, cards: Option<u8>) -> Record {
    let mut rng = Rng::new(seed);
    let mut round = night.next_round();
    round.timing = if cards.is_some() { Timing::Position } else { Timing::AtFirstLead };
    for _ in 0..MOST_SHUFFLES {
        let hands = rng.deal(&night.rules, night.table.len(), cards).into_iter().enumerate();
        round.hands = hands.map(|(seat, cards)| SeatCards::new(Seat::new(seat), cards)).collect();
        night.rounds = vec![round.clone()];
        night.youngest = None;
        if night.rules.first_lead == FirstLead::Anyone || has_opener(&night) {
            break;
        }
        night.youngest = night.table.get(rng.below(night.table.len())).copied();
        if has_opener(&night) {
            break;
        }
    }
    night
}

fn has_opener(night: &Record) -> bool {
    let is_named = |referee: Referee| referee.opener != Opener::Anyone;
    night.replay().any(|report| report.referee.is_some_and(is_named))
}
