//! How long a hint, a puzzle and a review take: `cargo bench --bench coach`.

pub mod common;
#[path = "common/nights.rs"]
mod nights;

use std::{fs, process::Stdio, time::Duration};

use common::{Cost, Result, president};
use nights::{NIGHTS, write_long_night};

const RUNS: usize = 3;
const SEEDS: u32 = 10;

fn print(what: &str, mut times: Vec<Duration>, target_ms: u32) {
    times.sort_unstable();
    let [median, worst] = [times.get(times.len() / 2), times.last()].map(|time| time.map_or(0, Duration::as_millis));
    println!("{what:<30}{:>7}{median:>11}{worst:>10}{target_ms:>11}", times.len());
}

fn main() -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    println!("{:<30}{:>7}{:>11}{:>10}{:>11}", "CPU time", "cases", "median ms", "worst ms", "target ms");
    for game in ["president", "culo"] {
        let (sample, mut hints) = (format!("{NIGHTS}/{game}-open.yaml"), Vec::new());
        let night = fs::read_to_string(&sample)?;
        for (end, _) in night.match_indices("\n      - ") {
            fs::write(&file, &night[..end])?;
            // Where nobody is on turn or the hand is not known, there is no hint to time.
            hints.extend(
                Cost::of(president(&["hint"]).arg(file.path()).stderr(Stdio::null()), RUNS).map(|cost| cost.cpu),
            );
        }
        print(&format!("hint, {game}"), hints, 200);

        let puzzle = |(level, seed): (u32, u32)| {
            let call = format!("puzzle {game} --level {level} --seed {seed} --format json");
            Ok(Cost::of(&mut president(&call.split(' ').collect::<Vec<_>>()), RUNS)?.cpu)
        };
        let cases = (1..=5).flat_map(|level| (0..SEEDS).map(move |seed| (level, seed)));
        print(&format!("puzzle, {game}"), cases.map(puzzle).collect::<Result<_>>()?, 500);

        write_long_night(&sample, 20, file.path())?;
        let review = Cost::of(president(&["review"]).arg(file.path()), RUNS)?;
        print(&format!("review of 20 rounds, {game}"), vec![review.cpu], 4_000);
    }
    Ok(())
}
