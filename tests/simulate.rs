//! `president simulate`, as scripts and people call it.

mod common;

use common::run;
use serde_json::Value;

/// The JSON of a call, less its times.
fn figures(call: &str) -> Value {
    let arguments: Vec<_> = ["simulate", "--format", "json"].into_iter().chain(call.split(' ')).collect();
    let run = run(&arguments);
    assert_eq!((run.status, run.err.as_str()), (0, ""), "no progress bar goes down a pipe");
    let mut json = run.json();
    assert!(json["seconds"].take().as_f64() > Some(0.0));
    json.pointer_mut("/versus/seconds").map(Value::take);
    json
}

#[test]
fn a_seed_gives_the_same_figures_on_any_number_of_threads() {
    let call = "--rules culo --rounds 1700 --no-roles --bots random,greedy,fickle --seed";
    let alone = figures(&format!("{call} 4 --threads 1"));
    assert_eq!(alone, figures(&format!("{call} 4 --threads 3")));
    assert_ne!(alone["seats"], figures(&format!("{call} 5 --threads 1"))["seats"]);
}

#[test]
fn scripts_get_counts_of_rounds_and_moves() {
    let json = figures("--rounds 1 --no-roles --rules culo --bots expert,greedy,random,bold,careful");
    let seats = json["seats"].as_array().into_iter().flatten();
    let total = |key: &str| seats.clone().filter_map(|seat| seat[key].as_u64()).sum::<u64>();
    assert_eq!([total("first"), total("last"), total("points")], [1, 1, 10]);
    assert_eq!((&json["rounds"], &json["seats"][0]["bot"]), (&1.into(), &"expert".into()));
    assert_eq!(json["moves"].as_f64(), json["round-length"]["mean"].as_f64());
    assert!(json["president-stays"].is_null() && json["round-length"]["interval"].is_null());
}

#[test]
fn the_exchange_is_seen_to_keep_presidents_in_office() {
    let json = figures("--rounds 1000 --versus-set exchange=none");
    let end = |side: &Value, end: usize| side["president-stays"]["interval"][end].as_f64().unwrap_or(f64::NAN);
    assert!(end(&json, 0) > end(&json["versus"], 1), "{json}");
    assert_eq!(json["versus"], figures("--rounds 1000 --set exchange=none"));
}

#[test]
fn results_stay_with_their_bot_when_the_seats_change() {
    let json = figures("--rules scum --rounds 400 --bots random,random,greedy,random");
    let firsts: Vec<_> = (0..4).filter_map(|seat| json["seats"][seat]["first"].as_u64()).collect();
    assert!(firsts[2] > 2 * firsts[0].max(firsts[1]).max(firsts[3]), "{firsts:?}");
}

#[test]
fn twelve_bots_play_with_two_packs_but_not_with_too_few_cards() {
    let table = format!("--rounds 40 --set max-players=12 --bots {}", ["greedy", "random"].repeat(6).join(","));
    assert_eq!(figures(&format!("{table} --rules daifugo --set packs=2"))["seats"][11]["bot"], "random");
    let refused = run(&format!("simulate {table} --set deck=32").split(' ').collect::<Vec<_>>());
    assert!(refused.status == 2 && refused.err.contains("32 cards"), "{}", refused.err);
}

#[test]
fn people_get_tables_in_their_language() {
    let shown = |call: &str, texts: &[&str]| {
        run(&format!("simulate --rounds {call}").split(' ').collect::<Vec<_>>()).expect(0, texts);
    };
    shown("100 --bots greedy,bold,greedy", &["keeps the title", "Seat 2: bold", "Each greedy", "95% interval"]);
    shown("100 --versus culo --lang fr", &["B - A", "garde son", "Points par manche"]);
    shown("1 --lang es", &["Una partida", "muy pocas partidas"]);
}

#[test]
fn a_bad_call_is_refused_with_its_cause() {
    for (call, cause) in [
        ("--bots greedy,clever,greedy", "clever"),
        ("--bots greedy,greedy", "3"),
        ("--bots bold,bold,bold,bold,bold,bold,bold", "max-players"),
        ("--versus-set max-players=3", "max-players"),
        ("--versus-set equal=maybe", "maybe"),
        ("--versus poker", "poker"),
        ("--rounds 0", "--rounds"),
        ("--threads 0", "--threads"),
    ] {
        run(&format!("simulate {call}").split(' ').collect::<Vec<_>>()).expect_err(2, &[cause]);
    }
}

#[test]
fn a_comparison_fits_a_screen_and_ends_with_its_conclusion() {
    for (call, conclusion) in [
        ("--versus-set must-play=always", "never pass by choice: try --bots careful."),
        ("--versus-set exchange=none --bots 5", "With B, the winner wins again less often"),
        ("culo --bots tidy,showy,greedy,hasty", "wins most"),
    ] {
        let call = format!("simulate --rounds 2000 {call}");
        let out = common::finish(common::command(&call.split(' ').collect::<Vec<_>>()).env("COLUMNS", "80"), "").out;
        let ending = out.rsplit("Passes count as moves.").next().unwrap().replace('\n', " ");
        assert!(out.lines().count() < 24 && ending.contains(conclusion), "{out}");
    }
}
