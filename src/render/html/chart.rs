//! A line for each player, which ends at their name.

use itertools::Itertools;
use maud::{Markup, html};

use crate::{render::labels::labels, text::sanitize};

/// About the width of a phone, so that the letters are drawn there at their own size.
const WIDTH: f64 = 340.0;
const TOP: f64 = 10.0;
const LEAST_HEIGHT: f64 = 150.0;
const HEIGHT_A_PLAYER: f64 = 22.0;
/// The room that a line of text takes, and at most one letter of it.
const LINE: f64 = 14.0;
const LETTER: f64 = 6.8;
/// The stroke from the end of a line to its name.
const LEADER: f64 = 14.0;
const MOST_GRID_LINES: i64 = 5;
/// Told apart by the colour-blind, on a light or a dark page.
const COLOURS: [&str; 8] = ["#d55e00", "#0f82c4", "#009e73", "#cc79a7", "#c79000", "#56b4e9", "#8d6fd1", "#8a8a8a"];

pub(super) struct Line<'a> {
    pub(super) name: &'a str,
    /// How many rounds or nights have gone by, and the value then.
    pub(super) corners: Vec<(usize, i64)>,
}

/// The corners of a line that starts at a value, and stays level but for each change: its index, and the new value.
pub(super) fn corners(start: i64, changes: impl Iterator<Item = (usize, i64)>) -> impl Iterator<Item = (usize, i64)> {
    let mut before = start;
    changes.flat_map(move |(step, after)| [(step, std::mem::replace(&mut before, after)), (step + 1, after)])
}

/// `ticks` name the rounds or the nights. `description` is for those who cannot see the chart.
pub(super) fn chart(description: &str, lines: &[Line<'_>], ticks: &[String]) -> Markup {
    let values = lines.iter().flat_map(|line| &line.corners).map(|&(_, value)| value);
    let Some((low, high)) = values.minmax().into_option() else { return html! {} };
    let high = high.max(low + 1);
    let names = labels(&lines.iter().map(|line| line.name).collect::<Vec<_>>());
    let last: Vec<_> = lines.iter().map(|line| line.corners.last().map_or(low, |&(_, value)| value)).collect();
    let ends: Vec<_> = names.iter().zip(&last).map(|(name, value)| format!("{name} {value}")).collect();
    let (left, right) = (widest(&[low.to_string(), high.to_string()]) + 6.0, WIDTH - widest(&ends) - LEADER);
    let x = |step: usize| left + (right - left) * step as f64 / ticks.len().max(1) as f64;
    let height = LEAST_HEIGHT.max(HEIGHT_A_PLAYER * lines.len() as f64);
    let y = |value: i64| TOP + height * (high - value) as f64 / (high - low) as f64;
    let heights = spread(last.iter().map(|&value| y(value)).collect());
    let bottom = heights.iter().fold(TOP + height + LINE, |lowest, &height| height.max(lowest)) + 8.0;
    let ticks_apart = ((widest(ticks) + LETTER) / (x(1) - x(0))).ceil() as usize;
    let at = |value: f64| format!("{value:.1}");
    let points = |line: &Line<'_>| {
        let corners = line.corners.iter().map(|&(step, value)| (x(step), y(value)));
        corners.map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ")
    };
    // Thin, so that nobody takes it for one more round.
    let leader = |index: usize| {
        let (from, level) = (x(lines[index].corners.last().map_or(0, |&(step, _)| step)), y(last[index]));
        html! {
            g stroke=(colour(index)) fill=(colour(index)) {
                circle cx=(at(from)) cy=(at(level)) r="2.5" {}
                path.leader d={ "M" (at(from)) " " (at(level)) "H" (at(right)) "L" (at(right + LEADER - 2.0)) " " (at(heights[index])) } {}
            }
        }
    };
    // A name at the end of its line is enough while it is whole, and no two colours are alike.
    let needs_a_key = lines.len() > COLOURS.len() || names.iter().zip(lines).any(|(label, line)| label != line.name);
    html! {
        svg.chart viewBox={ "0 0 " (WIDTH) " " (at(bottom)) } role="img" aria-label=(description) {
            @for value in grid(low, high) {
                path.grid d={ "M" (at(left)) " " (at(y(value))) "H" (at(right)) } {}
                text.tick x=(at(left - 5.0)) y=(at(y(value) + 4.0)) text-anchor="end" { (value) }
            }
            @for (index, tick) in ticks.iter().enumerate().rev().step_by(ticks_apart.max(1)) {
                text.tick x=(at(x(index + 1))) y=(at(TOP + height + LINE + 2.0)) text-anchor="middle" { (tick) }
            }
            @for (index, end) in ends.iter().enumerate() {
                (stroke(index, &points(&lines[index])))
                (leader(index))
                text x=(at(right + LEADER)) y=(at(heights[index] + 4.0)) { (end) }
            }
        }
        @if needs_a_key {
            ul.key {
                @for (index, line) in lines.iter().enumerate() {
                    li { svg viewBox="0 0 30 10" aria-hidden="true" { (stroke(index, "0,5 30,5")) } (sanitize(line.name)) }
                }
            }
        }
    }
}

/// The room for the longest of some texts.
fn widest(texts: &[String]) -> f64 {
    LETTER * texts.iter().map(|text| textwrap::core::display_width(text)).max().unwrap_or(0) as f64
}

/// A few round numbers from `low` to `high`.
fn grid(low: i64, high: i64) -> impl Iterator<Item = i64> {
    let mut steps = (0..i64::MAX.ilog10()).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|step| (high - low) / step < MOST_GRID_LINES).unwrap_or(i64::MAX);
    (low.div_euclid(step)..=high.div_euclid(step)).map(move |count| count * step).filter(move |&value| value >= low)
}

fn colour(player: usize) -> &'static str {
    COLOURS[player % COLOURS.len()]
}

/// A line that is like no other player's. Each time that the colours run out they start again, with other dashes.
fn stroke(player: usize, points: &str) -> Markup {
    let lap = player / COLOURS.len();
    // The lap in binary, as dashes and dots, so that there is no last pattern.
    let dashes = lap
        .checked_ilog2()
        .map(|highest| (0..=highest).rev().map(|bit| if lap >> bit & 1 == 1 { "7" } else { "2" }).join(" 2 ") + " 5");
    html! {
        polyline points=(points) fill="none" stroke=(colour(player)) stroke-dasharray=[dashes] stroke-width="2.2"
            stroke-linejoin="round" {}
    }
}

/// Moves labels down until none covers another.
fn spread(mut heights: Vec<f64>) -> Vec<f64> {
    let mut order: Vec<_> = (0..heights.len()).collect();
    order.sort_by(|&one, &other| heights[one].total_cmp(&heights[other]));
    for pair in order.windows(2) {
        heights[pair[1]] = heights[pair[1]].max(heights[pair[0]] + LINE);
    }
    heights
}
