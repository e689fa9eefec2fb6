//! How often the expert finishes first, and greedy in its seat: `cargo bench --bench strength -- [ROUNDS] [GAME…]`.

pub mod common;

use common::{Result, president};
use serde_json::Value;

/// Each game, its rounds, and how many of the tables of rivals it meets.
const GAMES: [(&str, u32, usize); 5] =
    [("president", 5_000, 2), ("culo", 5_000, 2), ("scum", 1_000, 1), ("daifugo", 1_000, 1), ("tycoon", 1_000, 1)];
/// The second table is of bots that the expert neither models nor was tuned on.
const RIVALS: [&str; 2] = ["greedy,greedy,greedy", "careful,bold,fickle"];

/// A figure and its 95% interval.
fn cell(estimate: &Value, scale: f64, places: usize) -> String {
    let [mean, low, high] = [&estimate["mean"], &estimate["interval"][0], &estimate["interval"][1]]
        .map(|number| number.as_f64().unwrap_or(f64::NAN) * scale);
    format!("{mean:.places$} ({low:.places$} to {high:.places$})")
}

fn main() -> Result<()> {
    let asked = std::env::args().find_map(|argument| argument.parse().ok());
    let named: Vec<_> = GAMES.into_iter().filter(|game| std::env::args().any(|argument| argument == game.0)).collect();
    println!("{:<11}{:<22}{:<8}{:<22}{:<22}points a round", "game", "rivals", "bot", "first %", "last %");
    for &(game, rounds, tables) in if named.is_empty() { &GAMES[..] } else { &named } {
        let rounds = asked.unwrap_or(rounds);
        for (rivals, bot) in RIVALS.into_iter().take(tables).flat_map(|rivals| [(rivals, "expert"), (rivals, "greedy")])
        {
            let call =
                format!("simulate --rules {game} --bots {bot},{rivals} --no-roles --rounds {rounds} --format json");
            let figures: Value =
                serde_json::from_slice(&president(&call.split(' ').collect::<Vec<_>>()).output()?.stdout)?;
            let seat = &figures["seats"][0];
            let [first, last] = ["first-rate", "last-rate"].map(|key| cell(&seat[key], 100.0, 1));
            println!("{game:<11}{rivals:<22}{bot:<8}{first:<22}{last:<22}{}", cell(&seat["points-a-round"], 1.0, 2));
        }
    }
    println!("No round has roles. Target: first in 40% against greedy, and above greedy elsewhere.");
    Ok(())
}
