//! How long `score` takes over a season of 1,000 nights: `cargo bench --bench season`.

mod common;
#[path = "common/nights.rs"]
mod nights;

use std::fs;

use common::{Cost, Result, president};
use nights::{NIGHTS, write_long_night};

const SEASON: usize = 1_000;
const RUNS: usize = 5;

fn main() -> Result<()> {
    println!(
        "{:<16}{:<8}{:>9}{:>9}{:>9}{:>9}{:>13}",
        "rounds a night", "format", "moves", "wall ms", "CPU ms", "peak MB", "moves/CPU s"
    );
    for rounds in [4, 10] {
        let folder = tempfile::tempdir()?;
        let first = folder.path().join("0.yaml");
        let moves = SEASON * write_long_night(&format!("{NIGHTS}/president.yaml"), rounds, &first)?;
        let night = fs::read_to_string(&first)?;
        // Copies that were the same to the letter would count once.
        for number in 1..SEASON {
            fs::write(folder.path().join(format!("{number}.yaml")), format!("{night}# night {number}\n"))?;
        }
        for format in ["text", "html", "xlsx"] {
            let cost = Cost::of(president(&["score", "--format", format]).arg(folder.path()), RUNS)?;
            let [wall, cpu] = [cost.wall, cost.cpu].map(|time| time.as_millis());
            println!(
                "{rounds:<16}{format:<8}{moves:>9}{wall:>9}{cpu:>9}{:>9.1}{:>13.0}",
                cost.peak_bytes as f64 / 1e6,
                cost.rate(moves)
            );
        }
    }
    println!("Target: under two seconds.");
    Ok(())
}
