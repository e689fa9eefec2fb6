//! The judge, tried with moves of every kind at every point of a round.

use std::collections::HashSet;

use proptest::prelude::*;

use super::nights::{PlayedNight, any_night, cases, with_cards};
use crate::{
    cards::{Card, Hand, Move, Rank},
    game::{Attempt, CardFault, Legal, MoveList, Play, Referee, Rng, Seat, judge::MoverCards},
    rules::RuleId,
};

impl MoverCards for Hand {
    fn check(&self, cards: &[Card]) -> Result<(), CardFault> {
        let is_held = self.contains(cards.iter().map(|card| card.rank()).collect());
        if is_held { Ok(()) } else { Err(CardFault::NotHeld(cards[0])) }
    }

    fn known(&self) -> Option<Hand> {
        Some(*self)
    }
}

/// A pass, and every set of one rank with any 2s and the golden ace, under any declaration.
fn every_move(hand: Hand) -> Vec<Move> {
    let specials = [Rank::Two, Rank::GoldenAce];
    let some = |rank| (1..=hand.count(rank)).map(move |count| Hand::of(rank, count));
    let mut sets = vec![Hand::EMPTY];
    sets.extend(hand.ranks().filter(|rank| !specials.contains(rank)).flat_map(some));
    for special in specials {
        sets.extend(sets.clone().into_iter().flat_map(|set| some(special).map(move |more| set + more)));
    }
    let plays = sets[1..].iter().flat_map(|set| {
        let declarations = if set.without(Rank::Two).is_empty() { &Rank::ALL[..] } else { &[Rank::King] };
        let declarations = declarations.iter().copied().map(Some).chain([None]);
        declarations.map(|declared| Move::Play { cards: set.cards(), declared })
    });
    plays.chain([Move::Pass]).collect()
}

/// Any player, with a pass or a few neighbouring cards of their hand or of somebody else's.
fn random_try(referee: &Referee, rng: &mut Rng) -> (Seat, Move) {
    let players = referee.round.players.into();
    let anyone = Seat::new(rng.below(players));
    let seat = referee.round.turn.filter(|_| rng.below(3) > 0).unwrap_or(anyone);
    let hand = referee.sure_cards(if rng.below(4) == 0 { anyone } else { seat });
    let cards: Vec<_> = hand.iter().copied().skip(rng.below(hand.len())).take(rng.below(4)).collect();
    let declared = Rank::ALL.get(rng.below(8 * Rank::COUNT)).copied();
    (seat, if cards.is_empty() { Move::Pass } else { Move::Play { cards: cards.into_iter().collect(), declared } })
}

fn watch(night: &PlayedNight, mut visit: impl FnMut(&Referee, &mut Rng)) {
    let mut rng = Rng::new(night.seed);
    for round in &night.rounds {
        let ended = round.watch(night.rules, |referee| visit(referee, &mut rng));
        visit(&ended, &mut rng);
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn the_listed_moves_are_exactly_those_that_the_judge_accepts(night in any_night(1)) {
        watch(&night, |referee, _| {
            let (round, rules) = (&referee.round, &night.rules);
            for seat in round.seats() {
                let hand = referee.known_hand(seat).unwrap();
                let key = |play: Option<Play>| play.map(|play| (play.cards, play.rank));
                let verdicts = every_move(hand).into_iter().map(|tried| round.judge(rules, seat, &tried, &hand));
                let accepted = verdicts.filter_map(|verdict| match verdict.0 {
                    Ok(Legal::Play(play, _)) => Some(key(Some(play))),
                    Ok(Legal::Pass | Legal::MissedTurn) => Some(None),
                    Ok(Legal::SittingOut) | Err(_) => None,
                });
                let choices = MoveList::of(round, rules, seat, hand);
                let listed: HashSet<_> = choices.moves().map(key).collect();
                assert_eq!(listed, accepted.collect());
                assert_eq!(listed.len(), choices.len() as usize, "a move is listed twice");
                assert!(choices.moves().eq((0..choices.len()).map(|place| choices.nth(place))));
            }
        });
    }

    #[test]
    fn a_verdict_names_a_rule_that_is_true_of_its_move(night in any_night(2)) {
        for round in &night.rounds {
            let mut moves = round.moves.iter();
            round.watch(night.rules, |referee| {
                let (seat, made) = moves.next().unwrap();
                let Ok(Legal::Play(play, rule)) = referee.judge(*seat, made).0 else { return };
                let streak = referee.round.top.filter(|top| top.rank == play.rank).map_or(0, |top| top.streak);
                assert!(rule != RuleId::FourInARow || streak + play.count >= 4, "{made} is not four in a row");
            });
        }
        watch(&night, |referee, rng| {
            let (seat, tried) = random_try(referee, rng);
            let verdict = referee.judge(seat, &tried);
            let rule = verdict.rule();
            assert!(rule.judges_a_move() && rule.is_legal() == verdict.is_legal(), "{rule} is missing from RuleId::LEGAL or ILLEGAL");
        });
    }

    #[test]
    fn a_refused_move_changes_nothing(
        night in any_night(2),
        implies_passes: bool,
    ) {
        let (mut rng, mut refusals) = (Rng::new(night.seed), 0);
        for round in &night.rounds {
            let (mut pestered, mut moves) = (round.referee(night.rules), round.moves.iter());
            let ended = round.watch(night.rules, |referee| {
                let (seat, tried) = random_try(referee, &mut rng);
                let (mut tested, mut steps) = (pestered.clone(), Vec::new());
                let how = Attempt { implies_passes, may_be_excused: true, ..Attempt::default() };
                tested.attempt(seat, &tried, how, |step| steps.push(step));
                if !steps.last().unwrap().counts() {
                    assert_eq!((steps.len(), steps[0].events(), tested.round), (1, Vec::new(), referee.round));
                    (pestered, refusals) = (tested, refusals + 1);
                }
                let (seat, made) = moves.next().unwrap();
                assert!(pestered.play(seat.index(), made).unwrap().is_legal());
            });
            prop_assert_eq!(format!("{pestered:?}"), format!("{ended:?}"));
        }
        prop_assert!(refusals > 0);
    }

    #[test]
    fn card_order_and_suits_do_not_change_a_verdict(night in any_night(2)) {
        watch(&night, |referee, rng| {
            let (seat, tried) = random_try(referee, rng);
            let mut cards = tried.cards().to_vec();
            rng.shuffle(&mut cards);
            let rule = referee.judge(seat, &tried).rule();
            assert_eq!(referee.judge(seat, &with_cards(&tried, cards.clone())).rule(), rule);
            if cards.iter().all(|card| referee.sure_cards(seat).contains(card)) {
                let unsuited = with_cards(&tried, cards.iter().map(|card| card.rank().into()));
                assert_eq!(referee.judge(seat, &unsuited), referee.judge(seat, &tried));
            }
        });
    }

    #[test]
    fn whatever_the_table_lets_stand_the_turn_rests_on_a_player_who_is_in(night in any_night(1)) {
        let (mut referee, mut rng) = (night.rounds[0].referee(night.rules), Rng::new(night.seed));
        for _ in 0..300 {
            let (seat, tried) = random_try(&referee, &mut rng);
            match rng.below(60) {
                0 => referee.out(seat, false),
                1..4 => drop(referee.all_pass()),
                _ => drop(referee.step(seat, &tried, Attempt { stands: true, ..Attempt::default() })),
            }
            let round = referee.round;
            prop_assert!(round.turn.map_or(round.top.is_none(), |turn| round.still_in().has(turn)), "{round:?}");
        }
    }
}
