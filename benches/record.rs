//! How long an entry takes in a long night, from typing it to its answer: `cargo bench --bench record`.

pub mod common;
#[path = "common/nights.rs"]
mod nights;

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    path::Path,
    process::Stdio,
    time::{Duration, Instant},
};

use common::{Result, president};
use nights::{NIGHTS, write_long_night};
use serde_json::Value;

/// The players change seats for the last of these, and not in the rounds that follow.
const ROUNDS: usize = 101;
/// Typed after those.
const MORE_ROUNDS: usize = 2;

fn rounds_of(path: &Path) -> Result<Vec<Value>> {
    let report: Value = serde_json::from_slice(&president(&["replay", "--format", "json"]).arg(path).output()?.stdout)?;
    Ok(report["rounds"].as_array().ok_or("the report has no rounds")?.clone())
}

/// The legal moves of a round, as they would be typed.
fn entries(round: &Value) -> impl Iterator<Item = String> {
    let legal = round["moves"].as_array().into_iter().flatten().filter(|made| made["legal"] == true);
    legal.filter_map(|made| Some(format!("{}: {}", made["player"].as_str()?, made["move"].as_str()?)))
}

/// Types each entry once the one before has been answered, which is after it is on disk.
fn time_entries(path: &Path, entries: &[String]) -> Result<Vec<Duration>> {
    let (output, writer) = io::pipe()?;
    let mut recorder =
        president(&["record"]).arg(path).stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    let (mut input, mut lines) = (recorder.stdin.take().ok_or("no input")?, BufReader::new(output).lines());
    let mut time = |entry: &str| -> Result<Duration> {
        let start = Instant::now();
        // A `redo` that changes nothing marks the end of the answer.
        input.write_all(format!("{entry}\nredo\n").as_bytes())?;
        while !lines.next().ok_or("the recorder stopped")??.contains("nothing to put back") {}
        Ok(start.elapsed())
    };
    // This waits for the file to be read.
    time("")?;
    let times = entries.iter().map(|entry| time(entry)).collect();
    drop(input);
    recorder.wait()?;
    times
}

/// The disk's own share of an entry.
fn time_write(path: &Path, bytes: &[u8]) -> Result<Duration> {
    let start = Instant::now();
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(start.elapsed())
}

fn print_row(name: &str, mut times: Vec<Duration>) {
    times.sort_unstable();
    let [median, high, worst] =
        [50, 95, 100].map(|centile| times[(times.len() - 1) * centile / 100].as_secs_f64() * 1e3);
    println!("{name:<44}{:>7}{median:>11.1}{high:>9.1}{worst:>10.1}", times.len());
}

fn main() -> Result<()> {
    // The system's temporary folder may be in memory, where syncing costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let (path, sample) = (folder.path().join("night.yaml"), format!("{NIGHTS}/president.yaml"));
    write_long_night(&sample, ROUNDS + MORE_ROUNDS, &path)?;
    let wanted = rounds_of(&path)?.split_off(ROUNDS);
    let typed: Vec<_> = wanted.iter().flat_map(entries).collect();
    let moves = write_long_night(&sample, ROUNDS, &path)?;

    let times = time_entries(&path, &typed)?;
    if rounds_of(&path)?[ROUNDS..].iter().flat_map(entries).ne(typed) {
        return Err("the file does not hold the entries that were typed".into());
    }
    println!("{:<44}{:>7}{:>11}{:>9}{:>10}", "", "runs", "median ms", "95% ms", "worst ms");
    print_row(&format!("an entry after {ROUNDS} rounds ({moves} moves)"), times);
    let bytes = fs::read(&path)?;
    let writes = (0..101).map(|_| time_write(&path, &bytes)).collect::<Result<_>>()?;
    print_row(&format!("only writing and syncing {} kB", bytes.len() / 1000), writes);
    println!("Target: under 50 ms an entry.");
    Ok(())
}
