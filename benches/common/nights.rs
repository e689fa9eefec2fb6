//! Records of any length, made from the sample nights.

use std::{
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
};

use serde::Deserialize;

use crate::common::{Result, president};

pub const NIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios/nights");

#[derive(Deserialize)]
struct Report {
    rounds: Vec<RoundReport>,
}

#[derive(Deserialize)]
struct RoundReport {
    moves: Vec<MoveReport>,
    order: Vec<String>,
}

#[derive(Deserialize)]
struct MoveReport {
    implied: bool,
}

/// Writes a legal record of so many rounds from a sample night, and counts its written moves.
///
/// The rounds after the first are played again and again. Each time the players swap names and
/// seats, so that those who have just finished have the roles that the second round starts from.
pub fn write_long_night(sample: &str, rounds: usize, path: &Path) -> Result<usize> {
    let text = fs::read_to_string(sample)?;
    let report: Report = serde_json::from_slice(&president(&["replay", sample, "--format", "json"]).output()?.stdout)?;
    let (head, body) = text.split_once("\nrounds:").ok_or("the sample has no rounds")?;
    let table = head.lines().find(|line| line.starts_with("players:")).ok_or("the sample has no players")?;
    let texts: Vec<_> = body.split("\n  - ").skip(1).collect();
    let cast = &report.rounds[0].order;
    let (mut actors, mut moves) = (cast.clone(), 0);
    let mut file = BufWriter::new(File::create(path)?);
    writeln!(file, "{head}\nrounds:")?;
    for round in [0].into_iter().chain((1..texts.len()).cycle()).take(rounds) {
        let seating = if round == 1 { format!("{table}\n    ") } else { String::new() };
        writeln!(file, "  - {}", recast(&(seating + texts[round]), cast, &actors))?;
        moves += report.rounds[round].moves.iter().filter(|made| !made.implied).count();
        if round == texts.len() - 1 {
            actors = report.rounds[round].order.iter().map(|name| recast(name, cast, &actors)).collect();
        }
    }
    file.flush()?;
    Ok(moves)
}

/// Replaces each name of `cast` with the name at the same place in `actors`.
fn recast(text: &str, cast: &[String], actors: &[String]) -> String {
    let mark = |place| format!("\0{place}");
    let marked = cast.iter().enumerate().fold(text.to_owned(), |text, (place, name)| text.replace(name, &mark(place)));
    actors.iter().enumerate().fold(marked, |text, (place, name)| text.replace(&mark(place), name))
}
