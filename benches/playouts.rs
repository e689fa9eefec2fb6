//! Random moves a second on one core, beside OpenSpiel's `dou_dizhu`: `cargo bench --bench playouts`.
//!
//! `OPEN_SPIEL_PYTHON` names a Python that has the `open_spiel` package. The default is `python3`.
//! `OTHER_PRESIDENT` names another build of `president`, to be timed side by side with this one.

pub mod common;

use std::{env, ffi::OsStr, process::Command};

use common::{Cost, Result};
use serde_json::Value;

/// The engines take turns, so that a busy spell does not fall on one alone.
const TURNS: usize = 5;
const SIMULATE: &str = "simulate --no-roles --threads 1 --format json";

/// The rules of the UEC Computer Daihinmin Convention, a tournament for programs.
const UEC: &str = "--rules president --set jokers=1 --set deal=all --set first-lead=3d --set later-lead=as-first \
    --set equal=forbidden --set twos=high --set finish-on-two=allowed --set runs=suited --set runs-overlap=false \
    --set suit-lock=true --set eight-closes=always --set three-beats-joker=true --set revolution=with-runs \
    --set trick-ends=all-passed";

/// A name, the rules, the players and the rounds.
const TABLES: [(&str, &str, usize, u32); 7] = [
    ("president", "--rules president", 4, 500_000),
    ("culo", "--rules culo", 4, 500_000),
    ("scum", "--rules scum", 4, 300_000),
    ("tycoon", "--rules tycoon", 4, 200_000),
    ("daifugo", "--rules daifugo", 4, 200_000),
    ("UEC rules, at 5", UEC, 5, 200_000),
    ("two packs, at 10", "--set packs=2 --set max-players=10", 10, 200_000),
];

/// Prints the players' moves and the processor time. Whole games run in C++, the deal included.
const PEER: &str = r#"
import time, pyspiel
game = pyspiel.load_game("dou_dizhu")
bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(3)]
moves = seconds = 0
for seed in range(10000):
    start = time.process_time()
    state = game.new_initial_state()
    pyspiel.evaluate_bots(state, bots, seed)
    seconds += time.process_time() - start
    moves += sum(action.player >= 0 for action in state.full_history())
print(moves, seconds)
"#;

/// Over the whole process, from start to exit. An older build may not know the rules.
fn rate(binary: impl AsRef<OsStr>, (_, rules, players, rounds): (&str, &str, usize, u32)) -> Result<f64> {
    let call = format!("{SIMULATE} {rules} --rounds {rounds} --bots {}", vec!["random"; players].join(","));
    let mut command = Command::new(binary);
    let figures: Value = serde_json::from_slice(&command.args(call.split(' ')).output()?.stdout)?;
    let moves = figures["moves"].as_u64().ok_or("the figures have no moves")?;
    Ok(Cost::of(&mut command, 1)?.rate(moves as usize))
}

fn peer_rate() -> Option<f64> {
    let python = env::var_os("OPEN_SPIEL_PYTHON").unwrap_or("python3".into());
    let output = String::from_utf8(Command::new(python).args(["-c", PEER]).output().ok()?.stdout).ok()?;
    let (moves, seconds) = output.trim().split_once(' ')?;
    Some(moves.parse::<f64>().ok()? / seconds.parse::<f64>().ok()?)
}

fn median(rates: &mut [f64]) -> Option<f64> {
    rates.sort_by(f64::total_cmp);
    rates.get(rates.len() / 2).copied()
}

fn main() -> Result<()> {
    let (mut own, mut other) = ([const { Vec::new() }; TABLES.len()], [const { Vec::new() }; TABLES.len()]);
    let (mut peer, other_build) = (Vec::new(), env::var_os("OTHER_PRESIDENT"));
    for _ in 0..TURNS {
        for (index, table) in TABLES.into_iter().enumerate() {
            own[index].push(rate(env!("CARGO_BIN_EXE_president"), table)?);
            other[index].extend(other_build.as_ref().and_then(|binary| rate(binary, table).ok()));
        }
        peer.extend(peer_rate());
    }
    let (other, peer_median) = (other.map(|mut rates| median(&mut rates)), median(&mut peer));
    println!(
        "{:<22}{:>8}{:>8}{:>8}{:>13}{:>17}{:>13}",
        "million moves a second", "median", "least", "most", "/ the other", "/ its president", "/ dou_dizhu"
    );
    let names = TABLES.map(|(name, ..)| name).into_iter().chain(["OpenSpiel dou_dizhu"]);
    for ((name, mut rates), same) in names.zip(own.into_iter().chain([peer])).zip(other.into_iter().chain([None])) {
        let Some(middle) = median(&mut rates) else { continue };
        let [median, least, most] = [middle, rates[0], rates[rates.len() - 1]].map(|rate| rate / 1e6);
        let [same, president, peer] = [same, other[0], peer_median]
            .map(|rate| rate.map_or("-".to_owned(), |rate| format!("{:.2}", middle / rate)));
        println!("{name:<22}{median:>8.2}{least:>8.2}{most:>8.2}{same:>13}{president:>17}{peer:>13}");
    }
    if peer_median.is_none() {
        println!("OpenSpiel was skipped: `pip install open_spiel`, and set OPEN_SPIEL_PYTHON to that Python.");
    }
    println!("Target for Président and Culo: 25 million moves a second, and 25 times dou_dizhu.");
    Ok(())
}
