//! Scores for a spreadsheet.

use std::io::{self, Write};

use crate::{
    game::Player,
    record::Score,
    season::{NightScores, PlayerStats, Season},
    text::sanitize,
};

/// One row for each player of each round of a night, with their running total.
pub(crate) fn night(out: impl Write, night: &NightScores) -> io::Result<()> {
    let mut csv = ::csv::Writer::from_writer(out);
    csv.write_record(["round", "player", "place", "role", "points", "total"]).map_err(cause)?;
    let mut totals = vec![0; night.names.len()];
    for (index, round) in night.rounds.iter().enumerate() {
        for (place, &Score { player: Player(player), role, points, .. }) in (1..).zip(round) {
            totals[player] += points;
            csv.serialize((
                index + 1,
                as_text(&night.names[player]),
                role.and(Some(place)),
                role,
                points,
                totals[player],
            ))
            .map_err(cause)?;
        }
    }
    csv.flush()
}

/// One row for each player of a season.
pub(crate) fn season(out: impl Write, season: &Season<'_>) -> io::Result<()> {
    let mut csv = ::csv::Writer::from_writer(out);
    let header =
        ["place", "player", "nights", "rounds", "points", "points-a-round", "president", "loser", "longest-reign"];
    csv.write_record(header).map_err(cause)?;
    for stats in season.ranked() {
        let PlayerStats { place, nights, rounds, points, president, loser, longest_reign, .. } = *stats;
        let average = format!("{:.2}", stats.points_a_round);
        let row = (place, as_text(&stats.name), nights, rounds, points, average, president, loser, longest_reign);
        csv.serialize(row).map_err(cause)?;
    }
    csv.flush()
}

/// Unwraps the I/O error inside a CSV error, so that the caller can still recognise a closed pipe.
fn cause(error: ::csv::Error) -> io::Error {
    match error.into_kind() {
        ::csv::ErrorKind::Io(error) => error,
        _ => io::ErrorKind::InvalidData.into(),
    }
}

/// A name that no spreadsheet takes for a formula.
fn as_text(name: &str) -> String {
    let name = sanitize(name);
    if name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) {
        format!("'{name}")
    } else {
        name
    }
}
