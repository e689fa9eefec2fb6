//! Ratings, head-to-head and records, on made-up seasons.

use itertools::Itertools;

use super::*;
use crate::{game::Rng, record::Record};

/// A night of results alone. Each is the players' letters, best first.
fn night(date: &str, orders: &[impl AsRef<str>]) -> NightScores {
    let list = |letters: &str| format!("[{}]", letters.chars().join(", "));
    let rounds = orders.iter().map(|order| format!("{{players: {0}, order: {0}}}", list(order.as_ref()))).join(", ");
    let yaml = format!("date: {date}\nplayers: {}\nrounds: [{rounds}]", list(orders[0].as_ref()));
    NightScores::of(&Record::parse(&yaml).unwrap(), date.to_owned())
}

fn stats<'a>(season: &'a Season<'_>, name: &str) -> &'a PlayerStats {
    season.players.iter().find(|stats| stats.name == name).unwrap()
}

/// A round's order, where `S` is better than the others, who are all alike.
fn shuffled(table: &str, rng: &mut Rng) -> String {
    table
        .chars()
        .map(|player| (rng.below(100) + 30 * usize::from(player != 'S'), player))
        .sorted()
        .map(|it| it.1)
        .collect()
}

#[test]
fn the_best_player_has_the_best_rating_though_others_come_more_often_and_sit_at_larger_tables() {
    let mut rng = Rng::new(1);
    let tables = ["ABCDEF", "ABCDEF", "ABCDEF", "SAB"].into_iter().cycle().take(24);
    let nights: Vec<_> = tables.map(|table| night("x", &[(); 8].map(|()| shuffled(table, &mut rng)))).collect();
    let season = Season::of(&nights);
    assert_eq!(season.ranked().last().unwrap().name, "S");
    assert_eq!(season.players.iter().max_by_key(|stats| stats.rating).unwrap().name, "S");
}

#[test]
fn among_equals_neither_attendance_nor_the_size_of_the_table_moves_the_average_rating() {
    // A always comes, L sits only at large tables, and R comes rarely, to small ones.
    let mut totals = [0; 3];
    for seed in 0..400 {
        let mut rng = Rng::new(seed);
        let tables = ["ABCDEL", "ABCDEL", "ABC", "RAB"].into_iter().cycle().take(8);
        let nights: Vec<_> = tables.map(|table| night("x", &[(); 5].map(|()| shuffled(table, &mut rng)))).collect();
        let season = Season::of(&nights);
        totals = [0, 1, 2].map(|at| totals[at] + stats(&season, ["A", "L", "R"][at]).rating.unwrap());
    }
    assert!(totals.iter().all(|total| (total / 400 - STARTING_RATING).abs() < 6), "{totals:?}");
}

#[test]
fn finishing_ahead_twice_in_three_is_worth_about_120_points() {
    let nights = vec![night("x", &["ABC", "BCA", "ACB", "ABC", "CBA", "ACB"]); 100];
    let season = Season::of(&nights);
    let lead = stats(&season, "A").rating.unwrap() - stats(&season, "B").rating.unwrap();
    assert!((105..135).contains(&lead), "{lead}");
}

#[test]
fn ratings_follow_the_dates_and_not_the_order_of_the_files() {
    let (early, late) = (night("2026-01-09", &["ABC", "ACB"]), night("2 February 2026", &["CBA", "CAB"]));
    let ratings = |nights: &[NightScores]| ["A", "B", "C"].map(|name| stats(&Season::of(nights), name).rating);
    assert_eq!(ratings(&[early.clone(), late.clone()]), ratings(&[late, early]));
}

#[test]
fn head_to_head_counts_only_the_rounds_that_both_played() {
    let nights = [night("x", &["ABC", "BAC", "ABD", "CDA"])];
    let meetings = Season::of(&nights).head_to_head();
    assert_eq!(
        [(0, 1), (1, 0), (0, 3), (0, 0)].map(|(a, b)| meetings.between(a, b)),
        [Some((2, 1)), Some((1, 2)), Some((1, 1)), None]
    );
}

#[test]
fn records_name_everyone_who_shares_them() {
    let nights = [night("one", &["ABC", "ABC", "CBA", "CBA", "CAB"]), night("two", &["BCA", "ACB", "BCA"])];
    let season = Season::of(&nights);
    let records =
        season.records().iter().map(|it| format!("{} {} {} {}", it.feat, it.name, it.value, it.night.file)).join("; ");
    assert_eq!(
        records,
        "longest-reign C 3 one; best-comeback C 4 one; best-night C 6 one; last-to-first C 1 one; last-to-first A 1 two; last-to-first B 1 two"
    );
}

#[test]
fn the_last_rounds_do_not_outweigh_a_better_night() {
    let nights = [night("x", &["ABCD", "ABDC", "ACBD", "ADBC", "ABCD", "ABDC", "BCAD", "BDAC"])];
    let season = Season::of(&nights);
    assert!(stats(&season, "A").rating > stats(&season, "B").rating);
}
