//! Points as the group sees them: a podium, the race of a night, and its score sheet.

use std::collections::BTreeSet;

use itertools::Itertools;
use maud::{Markup, html};

use super::{
    chart::{Line, chart, corners},
    role_sign,
};
use crate::{
    explain::{Voice, Words, adjustment, say},
    record::Score,
    rules::{Named, Role},
    season::{NightScores, PlayerStats, Season},
    text::sanitize,
};

const PODIUM_PLACES: usize = 3;
/// More columns than this do not fit a phone.
const ROUNDS_A_TABLE: usize = 6;

/// The first three places. Those who tie share a step.
pub(super) fn podium(words: &Words, season: &Season<'_>) -> Markup {
    let ranked = season.ranked();
    let steps = ranked.chunk_by(|one, next| one.place == next.place).take_while(|tied| tied[0].place <= PODIUM_PLACES);
    html! {
        ol.podium {
            @for tied in steps {
                @let PlayerStats { place, points, .. } = *tied[0];
                li value=(place) {
                    @if place == 1 { svg.crown aria-hidden="true" { use href="#crown" {} } }
                    b { (sanitize(&words.and(tied.iter().map(|stats| &stats.name)))) }
                    div { strong { (place) } small { (say!(words, "page-points", points)) } }
                }
            }
        }
    }
}

/// Each player's total after every round.
pub(super) fn race(words: &Words, night: &NightScores) -> Markup {
    let (results, rounds) = (night.by_player(), night.rounds.len());
    let scorers = night.names.iter().zip(&results).filter(|(_, results)| !results.is_empty());
    let lines: Vec<_> = scorers.map(|(name, results)| Line { name, corners: running_total(results, rounds) }).collect();
    chart(&say!(words, "page-chart"), &lines, &(1..=rounds).map(|round| round.to_string()).collect::<Vec<_>>())
}

/// The corners of a player's line: a number of rounds gone by, and the total then.
fn running_total(results: &[(usize, Score)], rounds: usize) -> Vec<(usize, i64)> {
    let mut total = 0;
    let totals = results.iter().map(|&(round, score)| {
        total += score.points;
        (round, total)
    });
    let played: Vec<_> = corners(0, totals).collect();
    [(0, 0)].into_iter().chain(played).chain([(rounds, total)]).dedup().collect()
}

/// A row for each player and a column for each round, a few rounds to a table, and their key.
pub(super) fn sheet(voice: &Voice<'_>, night: &NightScores) -> Markup {
    let (words, season, mut totals) = (voice.words, Season::so_far(night), vec![0; night.names.len()]);
    let rounds: Vec<_> = (0..night.rounds.len()).collect();
    let width = rounds.len().div_ceil(rounds.len().div_ceil(ROUNDS_A_TABLE).max(1));
    let mut table = |shown: &[usize]| {
        let is_last = shown.last() == rounds.last();
        // The last table has everyone, for their totals. The others have only those who scored in it.
        let players: BTreeSet<_> = match is_last {
            true => (0..season.players.len()).collect(),
            false => shown.iter().flat_map(|&round| &night.rounds[round]).map(|score| score.player.0).collect(),
        };
        let score = |round: usize, player| night.rounds[round].iter().find(|score| score.player.0 == player);
        shown.iter().flat_map(|&round| &night.rounds[round]).for_each(|score| totals[score.player.0] += score.points);
        html! {
            table {
                thead { tr {
                    th scope="col" { (say!(words, "score-round")) }
                    @for round in shown { th scope="col" { (round + 1) } }
                    th scope="col" { (say!(words, if is_last { "score-total" } else { "page-so-far" })) }
                } }
                tbody {
                    @for player in players.into_iter().sorted_by_key(|&player| season.players[player].place) {
                        tr {
                            th scope="row" { (sanitize(&night.names[player])) }
                            @for &round in shown { td { (cell(voice, score(round, player))) } }
                            td { b { (totals[player]) } }
                        }
                    }
                }
            }
        }
    };
    html! { .sheets { @for shown in rounds.chunks(width.max(1)) { (table(shown)) } } (legend(voice, night)) }
}

fn cell(voice: &Voice<'_>, score: Option<&Score>) -> Markup {
    html! {
        @match score {
            Some(score @ &Score { role: Some(role), .. }) => span class={ "badge " (role) } {
                i role="img" aria-label=(sanitize(&voice.role(role))) { (role_sign(role)) } (score.earned())
                @if score.adjustment != 0 { small { (adjustment(score)) } }
            },
            Some(score) => small { (adjustment(score)) },
            None => span.faint { "–" },
        }
    }
}

/// The sign and the colour of each role that someone has had.
fn legend(voice: &Voice<'_>, night: &NightScores) -> Markup {
    let was_had = |role: &Role| night.rounds.iter().flatten().any(|score| score.role == Some(*role));
    html! {
        ul.key {
            @for role in Role::ALL.iter().copied().filter(was_had) {
                li { span class={ "badge " (role) } aria-hidden="true" { (role_sign(role)) } (sanitize(&voice.role(role))) }
            }
            @if night.rounds.iter().flatten().any(|score| score.adjustment != 0) { li { (say!(voice.words, "page-adjustment-key")) } }
        }
    }
}
