//! How often the searching bots finish first: `cargo bench --bench strength -- [ROUNDS] [GAME…]`.

pub mod common;

use common::{Result, president};
use serde_json::Value;

/// Rivals that the expert has no model of, and was neither trained nor tuned against.
const STRANGERS: &str = "fox,owl,wolf";
const GREEDY: &str = "greedy,greedy,greedy";
/// The game, the bot, its rivals, and the rounds.
const TABLES: [(&str, &str, &str, u32); 11] = [
    ("president", "coach", STRANGERS, 2_000),
    ("president", "expert", STRANGERS, 4_000),
    ("president", "greedy", STRANGERS, 4_000),
    ("president", "expert", GREEDY, 2_000),
    ("culo", "coach", STRANGERS, 2_000),
    ("culo", "expert", STRANGERS, 4_000),
    ("culo", "greedy", STRANGERS, 4_000),
    ("culo", "expert", GREEDY, 2_000),
    ("scum", "expert", GREEDY, 500),
    ("daifugo", "expert", GREEDY, 500),
    ("tycoon", "expert", GREEDY, 500),
];

/// A figure and its 95% interval.
fn cell(estimate: &Value, scale: f64, places: usize) -> String {
    let [mean, low, high] = [&estimate["mean"], &estimate["interval"][0], &estimate["interval"][1]]
        .map(|number| number.as_f64().unwrap_or(f64::NAN) * scale);
    format!("{mean:.places$} ({low:.places$} to {high:.places$})")
}

fn main() -> Result<()> {
    let asked = std::env::args().find_map(|argument| argument.parse().ok());
    let is_named = |game: &str| std::env::args().any(|argument| argument == game);
    let names_any = TABLES.iter().any(|table| is_named(table.0));
    println!("{:<11}{:<22}{:<8}{:<22}{:<22}points a round", "game", "rivals", "bot", "first %", "last %");
    for (game, bot, rivals, rounds) in TABLES.into_iter().filter(|table| !names_any || is_named(table.0)) {
        let rounds = asked.unwrap_or(rounds);
        let call = format!("simulate {game} --bots {bot},{rivals} --no-roles --rounds {rounds} --format json");
        let figures: Value = serde_json::from_slice(&president(&call.split(' ').collect::<Vec<_>>()).output()?.stdout)?;
        let seat = &figures["seats"][0];
        let [first, last] = ["first-rate", "last-rate"].map(|key| cell(&seat[key], 100.0, 1));
        println!("{game:<11}{rivals:<22}{bot:<8}{first:<22}{last:<22}{}", cell(&seat["points-a-round"], 1.0, 2));
    }
    println!("No round has roles. Target: first in 48% against the strangers.");
    Ok(())
}
