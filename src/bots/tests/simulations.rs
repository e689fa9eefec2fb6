use proptest::prelude::*;

use super::rules;
use crate::{
    bots::{
        Bot, Simulation, Tally,
        network::Network,
        playout::{Agent, Visibility, World},
        style::Style,
        table::Table,
        view::TurnView,
    },
    cards::Rank,
    game::{
        Rng, Seat, Standing,
        tests::nights::{any_rules, cases},
    },
};

const QUICK: [Bot; 4] = [Bot::Greedy, Bot::Fickle, Bot::Random, Bot::Greedy];

#[test]
fn the_figures_add_up() {
    let figures =
        Simulation { rules: &rules("culo"), bots: &QUICK, rounds: 205, seed: 1, roles: true }.play(|_| ()).figures;
    let total = |tally: fn(_) -> Tally| figures.seats.iter().map(|seat| tally(seat).total()).sum::<i128>();
    assert_eq!([total(|seat| seat.first), total(|seat| seat.last), total(|seat| seat.points)], [205, 205, 205 * 6]);
    assert_eq!(figures.bots[0].points.total(), figures.seats[0].points.total() + figures.seats[3].points.total());
    // The first round of each of the 11 nights has no president to keep.
    let stays = figures.president_stays;
    assert_eq!(stays.share().unwrap().mean, stays.total() as f64 / 194.0);
}

#[test]
fn the_seat_whose_turn_it_is_to_open_gets_the_opening_card() {
    let (rules, mut rng) = (rules("culo first-lead=Ao"), Rng::new(1));
    let mut table = Table::new(&rules, &QUICK[..3]);
    for seat in (0..30).map(|round| Seat::new(round % 3)) {
        table.deal(&Standing::FirstRound { youngest: None }, seat, &mut rng);
        assert_eq!(table.open.round.turn, Some(seat));
        assert_eq!(table.open.hand(seat).count(Rank::GoldenAce), 1);
    }
}

#[test]
fn even_without_searching_the_expert_beats_greedy_and_gains_by_seeing_the_deal() {
    for game in ["president", "culo"] {
        let (rules, standing) = (rules(game), Standing::NoRoles);
        let wins = |visibility| {
            let agent = Agent { rules: &rules, seat: Seat::new(0), network: Network::of(&rules), visibility };
            let (mut table, mut rng) = (Table::new(&rules, &[Bot::Greedy; 4]), Rng::new(1));
            let is_won = |round: &usize| {
                table.deal(&standing, Seat::new(round % 4), &mut rng);
                let world = World { open: table.open, unplayed: rules.all_cards.hand, styles: [Style::Greedy; _] };
                let own_move = |world: &World, turn: &TurnView<'_>, _: &mut Rng| agent.choose(world, turn);
                world.finish(agent, &mut Default::default(), &mut rng, own_move) == 0
            };
            (0..1_000).filter(is_won).count()
        };
        let (blind, sampled) = (wins(Visibility::OwnHand), wins(Visibility::AllHands));
        assert!(330 < blind && blind < sampled, "{game}: {blind} and {sampled}");
    }
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn a_round_played_at_once_is_the_round_played_move_by_move(
        rules in any_rules(),
        bots in prop::sample::select(&[QUICK, [Bot::Random; 4]][..]),
        seed: u64,
    ) {
        let standing = Standing::ranked((0..4).map(Seat::new).collect());
        let [(mut quick, mut one), (mut slow, mut other)] = [(); 2].map(|()| (Table::new(&rules, &bots), Rng::new(seed)));
        quick.deal(&standing, Seat::new(0), &mut one);
        slow.deal(&standing, Seat::new(0), &mut other);
        let moves = std::iter::from_fn(|| slow.step(&standing, &mut other)).count();
        prop_assert_eq!(quick.play(&standing, &mut one) as usize, moves);
        prop_assert_eq!(quick.open, slow.open);
        prop_assert!(quick.open.round.is_over());
    }
}
