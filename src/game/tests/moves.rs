//! The judge, tried with moves of every kind at every point of a round.

use std::collections::HashSet;

use proptest::prelude::*;

use super::nights::{PlayedNight, any_night, bare, cases, with_cards};
use crate::{
    cards::{Move, Rank},
    game::{Attempt, Legal, MoveList, Referee, Rng, Seat},
    rules::RuleId,
};

/// More plays than this are listed only for a lead from a very large hand, and would take long to judge.
const MOST_JUDGED: usize = 24;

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

    /// That it lacks none is for the naive judge to say.
    #[test]
    fn each_listed_move_comes_once_and_is_read_back_as_itself(night in any_night(1)) {
        watch(&night, |referee, rng| {
            let (round, rules) = (&referee.round, &night.rules);
            for seat in round.holding.filter(|_| !round.is_over()) {
                let choices = MoveList::of(round, rules, seat, referee.known_hand(seat).unwrap());
                let mut listed: Vec<_> = choices.moves().collect();
                assert_eq!(listed.iter().collect::<HashSet<_>>().len(), choices.len() as usize, "a move is listed twice");
                assert!(listed.iter().copied().eq((0..choices.len()).map(|place| choices.nth(place))));
                rng.shuffle(&mut listed);
                for play in listed.into_iter().take(MOST_JUDGED) {
                    let made = round.move_for(rules, seat, play);
                    let read = match referee.judge(seat, &made).0 {
                        Ok(Legal::Play(play, _)) => Some(play),
                        Ok(Legal::Pass | Legal::MissedTurn) => None,
                        verdict => panic!("{made} is listed, and is {verdict:?}"),
                    };
                    assert_eq!(read, play, "{made}");
                }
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
    fn card_order_and_suits_that_no_rule_reads_do_not_change_a_verdict(night in any_night(2)) {
        watch(&night, |referee, rng| {
            let (seat, tried) = random_try(referee, rng);
            let mut cards = tried.cards().to_vec();
            rng.shuffle(&mut cards);
            let rule = referee.judge(seat, &tried).rule();
            assert_eq!(referee.judge(seat, &with_cards(&tried, cards.clone())).rule(), rule);
            let is_held = referee.sure_cards(seat).pile().contains(cards.iter().copied().collect());
            if is_held && referee.round.opening_card.is_none() {
                let is_read = |rank| night.rules.suited_ranks.has(rank);
                let unsuited = with_cards(&tried, cards.iter().map(|&card| if is_read(card.rank()) { card } else { bare(card) }));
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
