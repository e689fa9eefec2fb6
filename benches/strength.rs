//! How often the expert finishes first, and greedy in its seat: `cargo bench --bench strength [ROUNDS]`.

pub mod common;

use common::{Result, president};
use serde_json::Value;

const ROUNDS: u32 = 5_000;
/// The second table is of bots that the expert neither models nor was tuned on.
const RIVALS: [&str; 2] = ["greedy,greedy,greedy", "careful,bold,fickle"];

/// A figure and its 95% interval.
fn cell(estimate: &Value, scale: f64, places: usize) -> String {
    let [mean, low, high] = [&estimate["mean"], &estimate["interval"][0], &estimate["interval"][1]]
        .map(|number| number.as_f64().unwrap_or(f64::NAN) * scale);
    format!("{mean:.places$} ({low:.places$} to {high:.places$})")
}

fn main() -> Result<()> {
    let rounds = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(ROUNDS);
    println!("{:<11}{:<22}{:<8}{:<22}{:<22}points a round", "game", "rivals", "bot", "first %", "last %");
    for game in ["president", "culo"] {
        for (rivals, bot) in RIVALS.into_iter().flat_map(|rivals| [(rivals, "expert"), (rivals, "greedy")]) {
            let call =
                format!("simulate --rules {game} --bots {bot},{rivals} --no-roles --rounds {rounds} --format json");
            let figures: Value =
                serde_json::from_slice(&president(&call.split(' ').collect::<Vec<_>>()).output()?.stdout)?;
            let seat = &figures["seats"][0];
            let [first, last] = ["first-rate", "last-rate"].map(|key| cell(&seat[key], 100.0, 1));
            println!("{game:<11}{rivals:<22}{bot:<8}{first:<22}{last:<22}{}", cell(&seat["points-a-round"], 1.0, 2));
        }
    }
    println!("{rounds} rounds a line, with no roles. Target: first in 40% against greedy, and above greedy elsewhere.");
    Ok(())
}
