//! Points and roles over a night: a line for each player's total, above a row for each player's roles.

use itertools::Itertools;
use maud::{Markup, html};

use super::{cards::sign, marks};
use crate::{
    explain::{Voice, say},
    record::Score,
    rules::{Named, Role},
    season::NightScores,
    text::sanitize,
};

const WIDTH: f64 = 440.0;
const LEFT: f64 = 30.0;
/// Room on the right for the names.
const RIGHT: f64 = 104.0;
const NAMES: f64 = WIDTH - RIGHT + 14.0;
const TOP: f64 = 14.0;
const HEIGHT: f64 = 190.0;
const ROW: f64 = 22.0;
const LABEL: f64 = 15.0;
const LONGEST_NAME: usize = 9;
/// Told apart by the colour-blind, on a light or a dark page. Each line also ends at its name.
const COLOURS: [&str; 8] = ["#d55e00", "#0f82c4", "#009e73", "#cc79a7", "#c79000", "#56b4e9", "#8d6fd1", "#8a8a8a"];

pub(super) fn chart(voice: &Voice<'_>, scores: &NightScores) -> Markup {
    let rounds = &scores.rounds;
    if rounds.iter().all(Vec::is_empty) {
        return html! {};
    }
    let results = scores.by_player();
    let totals: Vec<_> = results.iter().map(|results| running_total(results, rounds.len())).collect();
    let last_total = |player: usize| totals[player].last().map_or(0, |&(_, total)| total);
    let (low, high) =
        totals.iter().flatten().fold((0, 1), |(low, high), &(_, total)| (total.min(low), total.max(high)));
    let column = (WIDTH - LEFT - RIGHT) / rounds.len() as f64;
    let x = |round: usize| LEFT + column * round as f64;
    let y = |total: i64| TOP + HEIGHT * (high - total) as f64 / (high - low) as f64;
    let labels = spread((0..totals.len()).map(|player| y(last_total(player))).collect());
    let numbers = labels.iter().fold(TOP + HEIGHT, |lowest, &label| label.max(lowest)) + ROW;
    let row = |player: usize| numbers + 8.0 + ROW * player as f64;
    let name = |player: usize| shortened(&sanitize(&scores.names[player]));
    // A name at the end of its line is enough while no two colours and no two short names are alike.
    let needs_a_key = totals.len() > COLOURS.len() || !(0..totals.len()).map(name).all_unique();
    let at = |value: f64| format!("{value:.1}");
    let line = |player: usize| {
        let points = totals[player].iter().map(|&(round, total)| (x(round), y(total)));
        let points: String = points.map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
        html! {
            (stroke(player, &format!("{points}{},{}", WIDTH - RIGHT + 10.0, at(labels[player]))))
            text x=(NAMES) y=(at(labels[player] + 4.0)) { (name(player)) " " (last_total(player)) }
        }
    };
    let roles = |player: usize| {
        let played = results[player].iter().filter_map(|&(round, score)| Some((round, score.role?)));
        let baseline = at(row(player) + LABEL);
        html! {
            text x=(NAMES) y=(baseline) { (name(player)) }
            @if needs_a_key { @let y = at(row(player) + ROW / 2.0); (stroke(player, &format!("0,{y} {},{y}", LEFT - 4.0))) }
            @for (round, role) in played {
                rect x=(at(x(round))) y=(at(row(player))) width=(at(column * 0.94)) height=(ROW - 2.0) rx="3"
                    style={ "fill:var(--" (role) ")" } {}
                @if column > LABEL * 0.8 {
                    text x=(at(x(round) + column * 0.47)) y=(baseline) text-anchor="middle" { (sign(role)) }
                }
            }
        }
    };
    html! {
        svg.chart viewBox={ "0 0 " (WIDTH) " " (at(row(totals.len()))) } role="img"
            aria-label=(say!(voice.words, "page-chart")) {
            @for total in (low..=high).step_by(((high - low) as usize).div_ceil(5)) {
                path.grid d={ "M" (LEFT) " " (at(y(total))) "H" (WIDTH - RIGHT) } {}
                text x=(LEFT - 6.0) y=(at(y(total) + 4.0)) text-anchor="end" { (total) }
            }
            @for round in (0..rounds.len()).step_by(rounds.len().div_ceil(12)) {
                text x=(at(x(round) + column / 2.0)) y=(at(numbers)) text-anchor="middle" { (round + 1) }
            }
            @if let Some((round, _)) = scores.match_end {
                path.end d={ "M" (at(x(round + 1))) " 0V" (at(row(totals.len()))) } {}
            }
            @for player in 0..totals.len() { (line(player)) (roles(player)) }
        }
        @if needs_a_key {
            ul.key {
                @for (player, name) in scores.names.iter().enumerate() {
                    li { svg viewBox="0 0 48 10" aria-hidden="true" { (stroke(player, "0,5 48,5")) } (sanitize(name)) }
                }
            }
        }
        (legend(voice, scores))
    }
}

/// A line that is like no other player's. Each time that the colours run out they start again, with other dashes.
fn stroke(player: usize, points: &str) -> Markup {
    let (lap, colour) = (player / COLOURS.len(), COLOURS[player % COLOURS.len()]);
    // The lap in binary, as dashes and dots, so that there is no last pattern.
    let dashes = lap
        .checked_ilog2()
        .map(|highest| (0..=highest).rev().map(|bit| if lap >> bit & 1 == 1 { "7" } else { "2" }).join(" 2 ") + " 5");
    html! {
        polyline points=(points) fill="none" stroke=(colour) stroke-dasharray=[dashes] stroke-width="2.5"
            stroke-linejoin="round" {}
    }
}

/// The corners of a player's line: a number of rounds gone by, and the total then.
fn running_total(results: &[(usize, Score)], rounds: usize) -> Vec<(usize, i64)> {
    let (mut corners, mut total) = (vec![(0, 0)], 0);
    for &(round, score) in results {
        corners.extend([(round, total), (round + 1, total + score.points)]);
        total += score.points;
    }
    corners.push((rounds, total));
    corners.dedup();
    corners
}

/// The sign and the colour of each role that someone has had.
fn legend(voice: &Voice<'_>, scores: &NightScores) -> Markup {
    let was_had = |role: &Role| scores.rounds.iter().flatten().any(|score| score.role == Some(*role));
    html! {
        ul.key {
            @for role in Role::ALL.iter().copied().filter(was_had) {
                li {
                    span aria-hidden="true" style={ "background:var(--" (role) ")" } { (sign(role)) }
                    (sanitize(&voice.role(role)))
                }
            }
            @if let Some((_, result)) = &scores.match_end {
                li { b aria-hidden="true" { "┊ " } (sanitize(&marks::match_end(voice.words, &scores.names, result))) }
            }
        }
    }
}

/// Moves labels down until none covers another.
fn spread(mut heights: Vec<f64>) -> Vec<f64> {
    let mut order: Vec<_> = (0..heights.len()).collect();
    order.sort_by(|&one, &other| heights[one].total_cmp(&heights[other]));
    for pair in order.windows(2) {
        heights[pair[1]] = heights[pair[1]].max(heights[pair[0]] + LABEL);
    }
    heights
}

fn shortened(name: &str) -> String {
    if name.chars().count() <= LONGEST_NAME {
        return name.to_owned();
    }
    name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
}
