//! Which finishing orders an unfinished round still allows.

use itertools::Itertools;
use proptest::prelude::*;

use super::nights::{any_night, cases};
use crate::{
    game::{Deal, Referee, Rng, Seat, Standing, Timing},
    rules::{Game, RuleSet},
};

/// Four unseen hands, of which the first is on lead with one card.
fn last_card_on_lead(game: Game) -> Referee {
    let mut referee = Referee::deal(RuleSet::new(game), &Deal::unseen(4, Standing::NoRoles)).unwrap();
    referee.round.recount(Seat::new(0), 1);
    referee.round.turn = Some(Seat::new(0));
    referee
}

#[test]
fn a_leader_with_one_unseen_card_goes_out_next_or_is_demoted() {
    let orders = [[0, 1, 2, 3], [1, 0, 2, 3], [1, 2, 0, 3], [1, 2, 3, 0]].map(|order| order.map(Seat::new));
    let allowed = |game| orders.map(|order| last_card_on_lead(game).could_end_in(&order));
    assert_eq!(allowed(Game::President), [true, false, false, true]);
    assert_eq!(allowed(Game::Culo), [true, false, false, false]);
}

#[test]
fn a_hand_of_only_2s_finishes_ahead_of_nobody_who_lacks_one() {
    let allowed = |game, hands: [&str; 4]| {
        let rules = RuleSet::new(game);
        let hands = hands.map(|hand| rules.deck.read_cards(hand).ok()).to_vec();
        let deal = Deal { hands, timing: Timing::Position, ..Deal::unseen(4, Standing::NoRoles) };
        let referee = Referee::deal(rules, &deal).unwrap();
        [[0, 1, 2, 3], [2, 3, 0, 1], [1, 2, 0, 3], [1, 2, 3, 0]]
            .map(|order| referee.could_end_in(&order.map(Seat::new)))
    };
    // Too many cards for the rest of the play to be searched.
    let hands = ["2 2", "3 3 3 4 4 4 5 5 2", "5 6 6 6 7 7 7 J", "J J Q Q Q K K K"];
    assert_eq!(allowed(Game::President, hands), [false, true, false, true]);
    assert_eq!(allowed(Game::Culo, hands), [true; 4]);
}

#[test]
fn a_president_who_falls_finishes_below_a_hand_of_only_2s() {
    let allowed = |downfall| {
        let rules = RuleSet::default().with("downfall", downfall).unwrap();
        let hands = ["2 2", "3 3 3 4 4 4 5 5 6", "5 6 6 6 7 7 7 J", "J J Q Q Q K K K"];
        let (hands, standing) = (hands.map(|hand| rules.read_cards(hand).ok()), [1, 0, 2, 3].map(Seat::new));
        let deal = Deal::unseen(4, Standing::ranked(standing.to_vec()));
        let referee = Referee::deal(rules, &Deal { hands: hands.to_vec(), timing: Timing::Position, ..deal }).unwrap();
        referee.could_end_in(&[2, 3, 0, 1].map(Seat::new))
    };
    assert_eq!([allowed("true"), allowed("false")], [true, false]);
}

#[test]
fn suits_that_no_rule_reads_do_not_change_which_orders_are_allowed() {
    let rules = RuleSet::default().with("jokers", "1").unwrap().with("three-beats-joker", "true").unwrap();
    let allowed = |hands: [&str; 3]| {
        let hands = hands.map(|hand| rules.read_cards(hand).ok()).to_vec();
        let deal = Deal { hands, timing: Timing::Position, ..Deal::unseen(3, Standing::NoRoles) };
        let referee = Referee::deal(rules, &deal).unwrap();
        (0..3).map(Seat::new).permutations(3).map(|order| referee.could_end_in(&order)).collect_vec()
    };
    assert_eq!(allowed(["4♥ Joker 2♥", "5♥ 7♥", "8♥ 9♥"]), allowed(["4 Joker 2", "5 7", "8 9"]));
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_real_order_is_allowed_all_along_and_no_other_at_the_end(night in any_night(1)) {
        let round = &night.rounds[0];
        // The longest searches are only sampled.
        let mut rng = Rng::new(night.seed);
        let ended = round.watch(night.rules, |referee| {
            let left: u8 = referee.round.seats().filter_map(|seat| referee.round.left(seat)).sum();
            assert!((11..=20).contains(&left) && rng.below(16) > 0 || referee.could_end_in(&round.order));
        });
        prop_assert!(ended.could_end_in(&round.order));
        for place in 1..night.players {
            let mut other = round.order.clone();
            other.swap(place - 1, place);
            prop_assert!(!ended.could_end_in(&other));
        }
    }
}
