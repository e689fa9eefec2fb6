//! A hint is legal, can be typed back, and goes only by what its player knows.

use proptest::prelude::*;

use super::*;
use crate::{
    game::tests::nights::{PlayedNight, any_night, cases},
    record::{Overrides, Record},
};

/// The night as a record that gives the hands and the gifts of the `shown` players, and the gifts to them.
fn written(night: &PlayedNight, shown: impl Fn(usize) -> bool) -> Record {
    let list = |items: Vec<String>| items.join(", ");
    let options =
        night.rules.house_rules().iter().map(|rule| format!("{}: {}", rule.option.name, rule.value)).collect();
    let names = (0..night.players).map(|seat| format!("P{seat}")).collect();
    let rules = list([vec![format!("base: {}", night.rules.base())], options].concat());
    let mut text = format!("rules: {{{rules}}}\nplayers: [{}]\nyoungest: P0\nrounds:\n", list(names));
    for round in &night.rounds {
        let (name, is_shown) =
            (|seat: usize| format!("P{}", round.table[seat].0), |seat: usize| shown(round.table[seat].0));
        let (hands, debts) = (round.dealt.iter().enumerate(), round.standing.debts(&night.rules));
        let longer = hands.clone().filter(|(_, hand)| hand.len() > night.rules.hand_size(night.players).0.into());
        let gifts =
            debts.iter().zip(&round.gifts).filter(|(debt, _)| is_shown(debt.from.index()) || is_shown(debt.to.index()));
        let moves = round.moves.iter().map(|(seat, tried)| format!("{}: {tried}", name(seat.index())));
        text += &format!(
            "  - hands: {{{}}}\n    extra-card: [{}]\n    exchange: {{{}}}\n    moves: [{}]\n",
            list(
                hands
                    .filter(|(seat, _)| is_shown(*seat))
                    .map(|(seat, hand)| format!("{}: {hand}", name(seat)))
                    .collect()
            ),
            list(longer.map(|(seat, _)| name(seat)).collect()),
            list(gifts.map(|(_, (seat, cards))| format!("{}: {cards}", name(seat.index()))).collect()),
            list(moves.collect()),
        );
    }
    Record::read(text.into_bytes(), &Overrides::default()).unwrap()
}

fn view_of(record: &Record, moments: usize, seat: Seat) -> Option<OwnedView> {
    OwnedView::of(&record.rounds[1], &record.replay().nth(1).unwrap(), moments, seat)
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn a_hint_is_legal_and_owes_nothing_to_other_hands(night in any_night(2), point: prop::sample::Index) {
        let (round, moments) = (&night.rounds[1], point.index(night.rounds[1].moves.len()));
        let (seat, mut referee) = (round.moves[moments].0, round.referee(night.rules));
        for (mover, tried) in &round.moves[..moments] {
            referee.play(mover.index(), tried).unwrap();
        }
        let hint = |record| {
            let owned = view_of(&record, moments, seat).unwrap();
            assert_eq!(Some(owned.view().hand), referee.known_hand(seat).map(|known| known.hand));
            Hint::searching(&owned, 60, 1).unwrap()
        };
        let open = hint(written(&night, |_| true));
        let typed = night.rules.read_move(&open.round.move_for(&night.rules, seat, open.advised.choice.play()).to_string()).unwrap();
        let step = referee.clone().step(seat, &typed, Default::default());
        prop_assert!(step.verdict.is_legal() && !open.rests_on_suits);
        prop_assert_eq!(step.played, open.advised.choice.play());
        prop_assert_eq!(open, hint(written(&night, |shown| shown == round.table[seat.index()].0)));

        // With no hand written down, playing it out reveals it. The last player's may stay hidden, or a fallen one's.
        let revealed = view_of(&written(&night, |_| false), moments, seat).map(|owned| owned.view().hand);
        let end = round.watch(night.rules, |_| {}).round;
        let keeps_cards = end.holding.has(seat) || end.fallen == Some(seat);
        prop_assert!(revealed == referee.known_hand(seat).map(|known| known.hand) || revealed.is_none() && keeps_cards);
    }
}
