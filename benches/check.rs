//! How fast `judge` and `check` are, beside a checker of chess games: `cargo bench --bench check`.

mod common;
#[path = "common/nights.rs"]
mod nights;

use std::{
    env,
    fs::File,
    io::{BufWriter, Write},
    path::{Path, PathBuf},
    process::Command,
};

use common::{Cost, Result, president};
use nights::{NIGHTS, write_long_night};

const SHORT_RUNS: usize = 101;
const LONG_RUNS: usize = 5;

/// Kasparov against Topalov, Wijk aan Zee 1999, which is about as long as one of our rounds.
const CHESS_GAME: &str = "e4 d6 d4 Nf6 Nc3 g6 Be3 Bg7 Qd2 c6 f3 b5 Nge2 Nbd7 Bh6 Bxh6 Qxh6 Bb7 a3 e5 O-O-O Qe7
Kb1 a6 Nc1 O-O-O Nb3 exd4 Rxd4 c5 Rd1 Nb6 g3 Kb8 Na5 Ba8 Bh3 d5 Qf4+ Ka7 Rhe1 d4
Nd5 Nbxd5 exd5 Qd6 Rxd4 cxd4 Re7+ Kb6 Qxd4+ Kxa5 b4+ Ka4 Qc3 Qxd5 Ra7 Bb7 Rxb7 Qc4
Qxf6 Kxa3 Qxa6+ Kxb4 c3+ Kxc3 Qa1+ Kd2 Qb2+ Kd1 Bf1 Rd2 Rd7 Rxd7 Bxc4 bxc4 Qxh8 Rd3
Qa8 c3 Qa4+ Ke1 f4 f5 Kc1 Rd2 Qa7";

fn find_pgn_extract() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join("pgn-extract")).find(|program| program.is_file())
}

/// Has pgn-extract check as many chess games as the longest record has rounds, and returns its rate.
fn chess_rate(program: &Path, path: &Path) -> Result<f64> {
    const GAMES: usize = 10_000;
    let mut file = BufWriter::new(File::create(path)?);
    (0..GAMES).try_for_each(|_| writeln!(file, "[Result \"1-0\"]\n\n{CHESS_GAME} 1-0\n"))?;
    file.flush()?;
    let mut command = Command::new(program);
    command.args(["-r", "-s", "--quiet"]).arg(path);
    // It exits with 0 even when it gives up on a game.
    let complaints = command.output()?.stderr;
    if !complaints.is_empty() {
        return Err(String::from_utf8_lossy(&complaints).into());
    }
    let (cost, moves) = (Cost::of(&mut command, LONG_RUNS)?, GAMES * CHESS_GAME.split_whitespace().count());
    println!("{}", row("pgn-extract, 10000 games", cost, Some(moves)));
    Ok(cost.rate(moves))
}

fn row(name: &str, cost: Cost, moves: Option<usize>) -> String {
    let [wall, cpu] = [cost.wall, cost.cpu].map(|time| time.as_secs_f64() * 1e3);
    let rate = moves.map(|moves| format!("{moves:>9}{:>13.0}", cost.rate(moves))).unwrap_or_default();
    format!("{name:<36}{wall:>9.1}{cpu:>9.1}{:>9.1}{rate}", cost.peak_bytes as f64 / 1e6)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    println!(
        "{:<36}{:>9}{:>9}{:>9}{:>9}{:>13}{:>9}",
        "", "wall ms", "CPU ms", "peak MB", "moves", "moves/CPU s", "ratio"
    );
    println!("{}", row("judge", Cost::of(&mut president(&["judge", "--on", "7 / 7", "7"]), SHORT_RUNS)?, None));
    let mut in_words = president(&["judge", "can I play a king on a queen?"]);
    println!("{}", row("judge, in words", Cost::of(&mut in_words, SHORT_RUNS)?, None));
    let night = format!("{NIGHTS}/president.yaml");
    println!("{}", row("check, one night", Cost::of(&mut president(&["check", &night]), SHORT_RUNS)?, None));

    let chess = find_pgn_extract().map(|program| chess_rate(&program, &folder.path().join("games.pgn"))).transpose()?;
    let path = folder.path().join("night.yaml");
    for (hands, sample) in [("known", "president-open"), ("unknown", "president")] {
        for rounds in [1_000, 10_000] {
            let moves = write_long_night(&format!("{NIGHTS}/{sample}.yaml"), rounds, &path)?;
            let cost = Cost::of(president(&["check"]).arg(&path), LONG_RUNS)?;
            let ratio = chess.map(|chess| format!("{:>9.2}", cost.rate(moves) / chess)).unwrap_or_default();
            println!("{}{ratio}", row(&format!("check, {rounds} rounds, hands {hands}"), cost, Some(moves)));
        }
    }
    match chess {
        Some(_) => println!("\nThe ratio is our rate over pgn-extract's."),
        None => println!("\npgn-extract is not installed, so there is no ratio."),
    }
    println!("Targets: under 10 ms for one move or one night; linear; under 300 MB.");
    Ok(())
}
