use std::collections::HashMap;

use proptest::prelude::*;

use super::{Scene, rules, written};
use crate::{
    bots::{Bot, Past, View, search, table::Table},
    cards::{Hand, Pile},
    game::{
        Attempt, Rng, Seat, Standing,
        tests::nights::{any_night, cases},
    },
    rules::Named,
};

fn greedy(rules: &str, hand: &str, moves: &str) -> String {
    let scene = Scene::new(rules, hand, &[9, 9, 9], moves);
    let play = Bot::Greedy.choose(&scene.view(), &mut Rng::new(0));
    scene.round.move_for(&scene.rules, Seat::new(0), play).to_string()
}

#[test]
fn greedy_leads_all_of_its_lowest_rank_and_adds_no_wilds() {
    assert_eq!(greedy("president", "5 5 5 6 K K K K", ""), "5 5 5");
    assert_eq!(greedy("culo", "3 3 K 2 2", ""), "K");
    assert_eq!(greedy("president twos=low", "2 2 3 4", ""), "2 2");
}

#[test]
fn greedy_answers_with_the_lowest_legal_rank_and_splits_sets() {
    assert_eq!(greedy("president", "4 9 9 9 J", "8"), "9");
    assert_eq!(greedy("president", "8 9", "8"), "8");
    assert_eq!(greedy("president equal=forbidden", "8 9", "8"), "9");
    assert_eq!(greedy("president revolution=true", "4 4 4 4 5 5 5 5 A", "9 9 9 9"), "5 5 5 5");
}

#[test]
fn greedy_puts_the_rank_before_the_wilds_and_then_takes_the_fewest() {
    assert_eq!(greedy("culo", "6 K K 2 2", "5 5"), "6 2");
    assert_eq!(greedy("culo", "6 6 2 2", "5 5 5"), "6 6 2");
}

#[test]
fn greedy_never_declares_twos_unless_it_may_not_pass() {
    assert_eq!(greedy("culo", "4 2", "K"), "2");
    assert_eq!(greedy("culo seven-forces-eight=true", "4 2", "7"), "pass");
    assert_eq!(greedy("culo seven-forces-eight=true must-play=always", "4 2", "7"), "2=J");
}

#[test]
fn greedy_keeps_the_golden_ace_for_last() {
    assert_eq!(greedy("culo", "Ao 2", ""), "2");
    assert_eq!(greedy("culo", "Ao 2 4", "A"), "2");
    assert_eq!(greedy("culo golden-ace=with-aces", "Ao A 2", "K K"), "A 2");
    assert_eq!(greedy("culo", "Ao 4 5", "K K"), "A♥");
}

#[test]
fn greedy_passes_only_when_it_must() {
    assert_eq!(greedy("president", "3 4 5 2", "A"), "2");
    assert_eq!(greedy("president", "3 4 5 2", "6 6"), "pass");
}

#[test]
fn greedy_sheds_twos_that_would_demote_it_once_it_holds_one_other_rank() {
    assert_eq!(greedy("president", "5 5 2 2", ""), "2 2");
    assert_eq!(greedy("president", "9 2 2", "4"), "2");
    assert_eq!(greedy("president", "9 9 2", "4 4"), "9 9");
    assert_eq!(greedy("president", "5 9 2", ""), "5");
    assert_eq!(greedy("president finish-on-two=allowed", "9 2", "4"), "9");
    assert_eq!(greedy("president twos=high", "9 2", "4"), "2");
}

#[test]
fn greedy_answers_runs_and_follows_a_lock_but_leads_only_sets() {
    assert_eq!(greedy("daifugo", "4♥ 5♥ 6♥ 9♠ K♦", ""), "4♥");
    assert_eq!(greedy("daifugo", "9♥ 10♥ J♥ Q♥ K♦ Joker", "4♠ 5♠ 6♠"), "9♥ 10♥ Joker=8");
    assert_eq!(greedy("daifugo", "9♥ J♠ K♠", "4♠ / 5♠"), "J♠");
    assert_eq!(greedy("tycoon", "3♥ 3♠ K♠", "Joker"), "3♠");
}

#[test]
fn greedy_keeps_its_jokers_until_they_would_demote_it() {
    assert_eq!(greedy("tycoon", "9 Joker", "4"), "9");
    assert_eq!(greedy("daifugo", "9 K Joker", "4"), "9");
    assert_eq!(greedy("daifugo", "9 Joker", "4"), "Joker");
    assert_eq!(greedy("daifugo", "5 8 8", ""), "8 8");
    assert_eq!(greedy("president jokers=2 joker=beats-all", "Joker Joker", ""), "Joker");
}

#[test]
fn playouts_go_on_after_a_master_card_whose_suit_no_rule_reads() {
    let scene = Scene::new("daifugo master-card=Qs", "4♥ 5♦ 9♠ K♣ Joker", &[14, 14, 14], "");
    assert!(search::best(&scene.view(), 200, &mut Rng::new(1)).is_some());
}

#[test]
fn random_is_uniform_over_the_legal_moves() {
    let (scene, mut rng) = (Scene::new("culo", "4 6 6 K 2 2 Ao", &[9, 9], "5 5"), Rng::new(5));
    let (view, mut counts) = (scene.view(), HashMap::new());
    let legal = view.choices().len() as usize;
    for _ in 0..legal * 1_000 {
        *counts.entry(written(Bot::Random.choose(&view, &mut rng))).or_insert(0) += 1;
    }
    assert_eq!((counts.len(), legal), (14, 14));
    assert!(counts.values().all(|count| (890..1_110).contains(count)), "{counts:?}");
}

#[test]
fn the_expert_gives_back_lone_cards_before_it_breaks_a_low_set() {
    let scene = Scene::new("president", "3 3 3 5 7 K A 2", &[9, 9], "");
    let debts = Standing::ranked((0..3).map(Seat::new).collect()).debts(&scene.rules);
    assert_eq!(
        Bot::Expert.give(&scene.rules, debts[1], scene.hand.into(), Pile::EMPTY, &mut Rng::new(0)).hand,
        scene.cards("5 7")
    );
}

#[test]
fn without_search_the_expert_goes_out_and_keeps_clear_of_demotion_under_rules_it_was_not_trained_on() {
    let turn = |hand, moves| {
        let scene = Scene::new("culo finish-on-two=first-loses", hand, &[9, 9, 9], moves);
        written(Bot::Expert.choose_without_search(&scene.view().turn_view(&scene.view().choices()), &mut Rng::new(0)))
    };
    assert_eq!(turn("A A", "5 5"), "A A");
    assert_eq!(turn("4 4 2", ""), "2");
    assert_eq!(turn("6 2", "5 5"), "pass");
}

/// The coach is too slow for a debug build. It makes the hints, which have tests of their own.
fn quick_bots() -> impl Iterator<Item = Bot> {
    Bot::ALL.iter().copied().filter(|&bot| bot != Bot::Coach)
}

#[test]
fn reshuffling_the_hidden_cards_never_changes_a_choice() {
    for (seed, game) in (0..).zip(["president", "culo", "daifugo"]) {
        let (rules, mut rng, standing) = (rules(game), Rng::new(seed), Standing::NoRoles);
        let mut table = Table::new(&rules, &[Bot::Fickle; 4]);
        table.deal(&standing, Seat::new(0), &mut rng);
        for _ in 0..3 {
            (0..7).for_each(|_| table.step(&standing, &mut rng).unwrap());
            let (seat, honest) = (table.open.round.turn.unwrap(), table.open);
            let moves = |table: &Table<'_>| -> Vec<_> {
                quick_bots().map(|bot| bot.choose(&table.view(seat, &standing), &mut Rng::new(9))).collect()
            };
            let before = moves(&table);
            let mut hidden: Vec<_> =
                (honest.round.holding - seat).flat_map(|rival| honest.pile(rival).iter()).collect();
            rng.shuffle(&mut hidden);
            for rival in honest.round.holding - seat {
                table.open.hands[rival.index()] = hidden.drain(..usize::from(honest.hand(rival).len())).collect();
            }
            assert_ne!(table.open, honest);
            assert_eq!(moves(&table), before);
            table.open = honest;
        }
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn the_referee_accepts_every_move_of_every_bot(night in any_night(2)) {
        let (rules, played, mut rng) = (night.rules, &night.rounds[1], Rng::new(night.seed));
        let gift = |seat| played.gifts.iter().find(|gift| gift.0 == seat).map_or(Hand::EMPTY, |gift| gift.1.hand());
        let (start, debts) = (played.referee(rules).round, played.standing.debts(&rules));
        let mut moves = Vec::new();
        played.watch(rules, |referee| {
            let searches = rng.below(30) == 0;
            for seat in referee.round.holding {
                let received = debts.iter().find(|debt| debt.to == seat).map_or(Hand::EMPTY, |debt| gift(debt.from));
                let past = Past { given: gift(seat), received, ..Past::new(start, &moves, &played.standing) };
                let Pile { hand, suited } = referee.known_hand(seat).unwrap();
                let view = View { rules: &rules, seat, hand, suited, round: referee.round, past };
                let waits = referee.round.waits(seat);
                if waits && view.choices().len() == 0 {
                    continue;
                }
                for bot in quick_bots() {
                    let play = match bot {
                        Bot::Expert if searches || waits => search::best(&view, 8, &mut rng),
                        Bot::Expert => bot.choose_without_search(&view.turn_view(&view.choices()), &mut rng),
                        _ if waits => bot.jumps_in(&view, &mut rng),
                        _ => bot.choose(&view, &mut rng),
                    };
                    let verdict = referee.judge(seat, &referee.round.move_for(&rules, seat, play));
                    assert!(verdict.is_legal() || waits && play.is_none(), "{bot}: {} is {verdict:?}", written(play));
                }
            }
            let (seat, made) = &played.moves[moves.len()];
            let play = referee.clone().step(*seat, made, Attempt::default()).played;
            moves.push((*seat, play));
        });
    }

    #[test]
    fn every_gift_of_every_bot_pays_its_debt(night in any_night(2)) {
        let (round, mut rng) = (&night.rounds[1], Rng::new(night.seed));
        for (debt, bot) in round.standing.debts(&night.rules).into_iter().flat_map(|debt| Bot::ALL.iter().map(move |bot| (debt, bot))) {
            let hand = &round.dealt[debt.from.index()];
            let gift = bot.give(&night.rules, debt, hand.pile(), Pile::EMPTY, &mut rng);
            prop_assert_eq!(debt.judge(&night.rules, hand, &night.rules.shoe().cards_of(gift)), Ok(()), "{}", bot);
        }
    }
}
