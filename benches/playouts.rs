//! Random moves a second on one core, beside OpenSpiel's `dou_dizhu`: `cargo bench --bench playouts`.
//!
//! `OPEN_SPIEL_PYTHON` names a Python that has the `open_spiel` package. The default is `python3`.

pub mod common;

use std::{env, process::Command};

use common::{Cost, Result, president};
use serde_json::Value;

/// The engines take turns, so that a busy spell does not fall on one alone.
const TURNS: usize = 5;
const SIMULATE: &str = "simulate --bots random,random,random,random --no-roles --threads 1 --rounds 500000 --rules";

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

/// Over the whole process, from start to exit.
fn own_rate(game: &str) -> Result<f64> {
    let mut command = president(&SIMULATE.split(' ').chain([game, "--format", "json"]).collect::<Vec<_>>());
    let figures: Value = serde_json::from_slice(&command.output()?.stdout)?;
    let moves = figures["moves"].as_u64().ok_or("the figures have no moves")?;
    Ok(Cost::of(&mut command, 1)?.rate(moves as usize))
}

fn peer_rate() -> Option<f64> {
    let python = env::var_os("OPEN_SPIEL_PYTHON").unwrap_or("python3".into());
    let output = String::from_utf8(Command::new(python).args(["-c", PEER]).output().ok()?.stdout).ok()?;
    let (moves, seconds) = output.trim().split_once(' ')?;
    Some(moves.parse::<f64>().ok()? / seconds.parse::<f64>().ok()?)
}

fn main() -> Result<()> {
    let mut rates = [const { Vec::new() }; 3];
    for _ in 0..TURNS {
        rates[0].push(own_rate("president")?);
        rates[1].push(own_rate("culo")?);
        rates[2].extend(peer_rate());
    }
    rates.iter_mut().for_each(|rates| rates.sort_by(f64::total_cmp));
    let peer = rates[2].get(rates[2].len() / 2);
    println!("{:<22}{:>9}{:>9}{:>9}{:>18}", "million moves a second", "median", "least", "most", "times dou_dizhu");
    for (name, rates) in ["president", "culo", "OpenSpiel dou_dizhu"].iter().zip(&rates).filter(|row| !row.1.is_empty())
    {
        let [median, least, most] = [rates.len() / 2, 0, rates.len() - 1].map(|place| rates[place] / 1e6);
        let ratio = peer.map_or("-".to_owned(), |peer| format!("{:.1}", median * 1e6 / peer));
        println!("{name:<22}{median:>9.2}{least:>9.2}{most:>9.2}{ratio:>18}");
    }
    if peer.is_none() {
        println!("OpenSpiel was skipped: `pip install open_spiel`, and set OPEN_SPIEL_PYTHON to that Python.");
    }
    println!("Target: 25 million moves a second, and 25 times dou_dizhu.");
    Ok(())
}
