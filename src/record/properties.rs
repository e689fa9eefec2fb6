//! Random legal nights, written down and replayed.

use proptest::prelude::*;

use super::{Notice, Record, RoundReport, write};
use crate::{
    cards::{Cards, Move},
    game::{
        Seat, Source, Step,
        tests::nights::{PlayedNight, PlayedRound, any_night, cases},
    },
};

const NAMES: [&str; 12] =
    ["Ana", "Bruno", "Chloé", "Jean Paul", "no", "007", "Iñigo", "Null", "Joker", "JK", "Max", "Pau"];

/// What the recorder writes down.
#[derive(Clone, Copy, Debug)]
struct Style {
    hands: bool,
    gifts: bool,
    passes: bool,
}

fn written(night: &PlayedNight, style: Style) -> String {
    let passes = if style.passes { "written" } else { "implied" };
    let (rules, players) = (write::rules(&night.rules, 0), write::list(&NAMES[..night.players]));
    let mut yaml = format!("{rules}players: {players}\nyoungest: Ana\npasses: {passes}\nrounds:\n");
    for round in &night.rounds {
        let names: Vec<_> = round.table.iter().map(|player| NAMES[player.0]).collect();
        let entry = |seat: Seat, cards: &Cards| format!("{}: {cards}", names[seat.index()]);
        let longer =
            (0..night.players).filter(|&seat| round.dealt[seat].len() > night.rules.hand_size(night.players).0.into());
        let longer: Vec<_> = longer.map(Seat::new).collect();
        yaml += "  - moves:\n";
        for (seat, made) in if style.passes { round.moves.clone() } else { without_passes(night, round) } {
            yaml += &format!("      - {}: {made}\n", names[seat.index()]);
        }
        if !longer.is_empty() {
            yaml += &format!("    extra-card: {}\n", write::seat_list(longer, &names));
        }
        if style.hands {
            let hands = if style.gifts { &round.dealt } else { &round.at_lead };
            let hands: Vec<_> = hands.iter().enumerate().map(|(seat, hand)| entry(Seat::new(seat), hand)).collect();
            yaml += &format!("    hands: {{{}}}\n", hands.join(", "));
        }
        if style.gifts {
            let gifts: Vec<_> = round.gifts.iter().map(|(giver, cards)| entry(*giver, cards)).collect();
            yaml += &format!("    exchange: {{{}}}\n", gifts.join(", "));
        }
    }
    yaml
}

/// The moves less their passes. Those stay that come before a play which would have been legal
/// without some of them, since nothing else could tell that they were made.
fn without_passes(night: &PlayedNight, round: &PlayedRound) -> Vec<(Seat, Move)> {
    let (mut place, mut needed) = (0, Vec::new());
    round.watch(night.rules, |referee| {
        let (player, play) = round.moves[place..].iter().find(|(_, made)| *made != Move::Pass).unwrap();
        needed.push(round.moves[place].1 == Move::Pass && referee.judge(*player, play).is_legal());
        place += 1;
    });
    let moves: Vec<_> = round.moves.iter().zip(needed).collect();
    let groups = moves.split_inclusive(|((_, made), _)| *made != Move::Pass);
    let kept = groups
        .flat_map(|group| if group.iter().any(|(_, needed)| *needed) { group } else { &group[group.len() - 1..] });
    kept.map(|(made, _)| (*made).clone()).collect()
}

/// Replays a record, which must be legal and end as the night did.
fn replayed(night: &PlayedNight, yaml: &str) -> Vec<RoundReport> {
    let reports: Vec<_> = Record::parse(yaml).unwrap().replay().collect();
    assert_eq!(reports.len(), night.rounds.len());
    for (report, round) in reports.iter().zip(&night.rounds) {
        assert!(report.is_ok(), "{:?} in\n{yaml}", report.notices);
        assert!(report.played.iter().map(|placing| placing.player).eq(round.result()));
    }
    reports
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_record_written_and_read_back_gives_the_same_report(
        night in any_night(3),
        (hands, gifts, passes) in any::<(bool, bool, bool)>(),
    ) {
        let typed = written(&night, Style { hands, gifts, passes });
        let clean = Record::parse(&typed).unwrap().to_yaml();
        prop_assert_eq!(&Record::parse(&clean).unwrap().to_yaml(), &clean);
        for (one, other) in replayed(&night, &typed).iter().zip(&replayed(&night, &clean)) {
            prop_assert!(one.steps().eq(other.steps()));
            prop_assert_eq!((&one.standing, &one.gifts, &one.scored), (&other.standing, &other.gifts, &other.scored));
            let kind = |notice: &Notice| (notice.part, notice.kind);
            prop_assert!(one.notices.iter().map(kind).eq(other.notices.iter().map(kind)));
        }
    }

    #[test]
    fn passes_that_are_left_out_are_supplied_as_they_were_made(
        night in any_night(3),
        (hands, gifts) in any::<(bool, bool)>(),
    ) {
        let replay = |passes| replayed(&night, &written(&night, Style { hands, gifts, passes }));
        let (full, short) = (replay(true), replay(false));
        let facts = |step: &Step| (step.seat, step.tried.clone(), step.verdict, step.after);
        for (full, short) in full.iter().zip(&short) {
            prop_assert!(full.steps().map(facts).eq(short.steps().map(facts)));
        }
        prop_assert!(short.iter().flat_map(RoundReport::steps).any(|step| step.source == Source::Supplied));
    }
}
