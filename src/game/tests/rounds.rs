//! What stays true from the deal to the result.

use proptest::prelude::*;

use super::nights::{any_night, cases};
use crate::{
    cards::{Cards, Hand},
    game::{MoveList, Placing, Seat},
    rules::Role,
};

proptest! {
    #![proptest_config(cases(128))]

    #[test]
    fn cards_are_conserved(night in any_night(2)) {
        for round in &night.rounds {
            let dealt = round.dealt.iter().map(Cards::hand).fold(Hand::EMPTY, |all, hand| all + hand);
            let (mut moves, mut played) = (round.moves.iter(), Hand::EMPTY);
            round.watch(night.rules, |referee| {
                let mut all = played;
                for seat in referee.round.seats() {
                    let hand = referee.known_hand(seat).unwrap().hand;
                    all += hand;
                    // The cards of a fallen president are dropped.
                    let hand = if referee.round.fallen == Some(seat) { Hand::EMPTY } else { hand };
                    assert_eq!(referee.round.left(seat), Some(hand.len()));
                    assert_eq!(referee.round.holding.has(seat), !hand.is_empty());
                }
                assert_eq!(all, dealt);
                played += moves.next().unwrap().1.cards().iter().map(|card| card.rank()).collect();
            });
        }
    }

    #[test]
    fn the_player_on_turn_is_in_and_has_a_legal_move(night in any_night(2)) {
        for round in &night.rounds {
            round.watch(night.rules, |referee| {
                // Until the first lead, several players may be free to open.
                let Some(turn) = referee.round.turn else {
                    return assert_eq!(referee.round, round.referee(night.rules).round);
                };
                assert!(referee.round.still_in().has(turn));
                let choices = MoveList::of(&referee.round, &night.rules, turn, referee.known_hand(turn).unwrap());
                let first = referee.round.move_for(&night.rules, turn, choices.moves().next().unwrap());
                assert!(referee.judge(turn, &first).is_legal());
            });
        }
    }

    #[test]
    fn every_round_ends_with_each_player_in_one_place(night in any_night(2)) {
        for round in &night.rounds {
            let referee = round.watch(night.rules, |referee| assert_eq!(referee.order(), None));
            let mut order = referee.order().unwrap();
            prop_assert_eq!(referee.turn(), None);
            prop_assert!(order.iter().copied().eq(round.order.iter().map(|seat| seat.index())));
            order.sort_unstable();
            prop_assert!(order.into_iter().eq(0..night.players));
        }
    }

    #[test]
    fn roles_match_the_order_and_carry_into_the_next_round(night in any_night(2)) {
        let (order, next) = (night.rounds[0].result().collect::<Vec<_>>(), &night.rounds[1]);
        let mut roles = vec![Role::Neutral; night.players];
        if night.players >= night.rules.option("vices-from").unwrap().parse().unwrap() {
            (roles[1], roles[night.players - 2]) = (Role::VicePresident, Role::ViceLoser);
        }
        (roles[0], roles[night.players - 1]) = (Role::President, Role::Loser);
        let placings = Placing::all(&night.rules, &order);
        prop_assert!(placings.iter().map(|placing| placing.role).eq(roles.iter().copied()));
        if night.rules.option("points").unwrap() == "places" {
            prop_assert!(placings.iter().rev().map(|placing| placing.points).eq(0..night.players as i64));
        }
        let seat_of = |player| next.table.iter().position(|&seated| seated == player).unwrap();
        let seats: Vec<_> = order.into_iter().map(seat_of).collect();
        prop_assert!(seats.iter().map(|&seat| next.standing.role(&night.rules, Seat::new(seat)).unwrap()).eq(roles));
        let is_seated = match night.rules.option("seating").unwrap().as_str() {
            "by-rank" => seats.is_sorted(),
            "by-rank-reversed" => seats.iter().rev().is_sorted(),
            _ => next.table == night.rounds[0].table,
        };
        prop_assert!(is_seated);
    }

    #[test]
    fn an_exchange_moves_cards_and_keeps_hand_sizes(night in any_night(2)) {
        let round = &night.rounds[1];
        let referee = round.referee(night.rules);
        for seat in referee.round.seats() {
            let held = referee.sure_cards(seat);
            prop_assert_eq!(held.len(), round.dealt[seat.index()].len());
            prop_assert_eq!(held, night.rules.ladder.sorted(&round.at_lead[seat.index()]));
        }
    }
}
