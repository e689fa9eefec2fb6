//! What a replay says under the rules of the wider family. The nights are made up.

mod common;

use common::{Run, feed};

/// The replay of a night, with each run of spaces as one, so that wrapping does not matter.
fn told(arguments: &[&str], night: &str) -> Run {
    let run = feed(&[arguments, &["-"]].concat(), night);
    Run { out: run.out.split_whitespace().collect::<Vec<_>>().join(" "), ..run }
}

fn night(rules: &str, rounds: &str) -> String {
    format!("rules: {{base: president, equal: allowed, {rules}}}\nplayers: [Ana, Bruno, Chloé]\nrounds: [{rounds}]\n")
}

/// Replays some moves, made by the players in turn.
fn moves(language: &str, rules: &str, moves: &[&str]) -> Run {
    let moves = ["Ana", "Bruno", "Chloé"].iter().cycle().zip(moves).map(|(name, made)| format!("{{{name}: {made}}}"));
    let round = format!("{{moves: [{}]}}", moves.collect::<Vec<_>>().join(", "));
    told(&["replay", "--lang", language], &night(rules, &round))
}

#[test]
fn each_new_refusal_gives_its_reason() {
    for (rules, made, reason) in [
        ("", &["5 6 7"][..], "The option “runs” allows them"),
        ("", &["Joker"], "The option “jokers” adds some"),
        ("runs: any", &["5 6 8"], "A run has no gaps, and a 7 is missing."),
        ("runs: any", &["A 2 3"], "A run cannot go past the 2 and start again with the 3."),
        ("runs: any", &["5 6 6"], "it cannot hold a pair of 6s"),
        ("runs: suited", &["5♥ 6♥ 7♠"], "these cards mix hearts and spades"),
        ("runs: any, jokers: 1, joker: high", &["5 6 Joker"], "a joker cannot be part of a run"),
        ("runs: any, jokers: 1", &["5 6 Joker=9"], "a joker never stands for a 9"),
        ("runs: any", &["5 6 7", "9 9 9"], "A run is answered by another run, not by cards of one rank."),
        ("runs: any", &["4 4 4", "5 6 7"], "A run can only start a trick or answer another run."),
        ("runs: any", &["3 4 5", "6 7 8 9"], "another run just as long: here, 3 cards."),
        ("runs: any, runs-overlap: false", &["5 6 7", "7 8 9"], "the 7 is in both"),
        ("jokers: 1", &["Joker=K"], "jokers on their own count as jokers"),
        ("jokers: 1", &["Joker", "2"], "A cut does not work on a stronger card."),
        ("jokers: 1, joker: beats-all", &["Joker 7"], "a joker is played on its own"),
        ("jokers: 1, three-beats-joker: true", &["Joker", "3♥"], "only the 3 of spades beats a joker"),
        ("suit-lock: true", &["4♥", "6♥", "9♠"], "Two plays in a row were in hearts"),
        ("more-cards: true", &["4 4", "9"], "at least 2 cards"),
        ("jack-back: true, jokers: 1", &["J", "K"], "From strong to weak: Joker 3 4 5"),
        (
            "master-card: 7♥, golden-ace: on-singles",
            &["4 4", "7♥"],
            "the 7 of hearts is played on its own, and beats only",
        ),
        ("packs: 2", &["7♥ 7♥", "7♥ 7♠"], "the 7 of hearts turns up a third time"),
        ("jokers: 2", &["Joker Joker 4", "Joker 9 9"], "The game has only two jokers"),
    ] {
        moves("en", rules, made).expect(1, &[reason]);
    }
}

#[test]
fn each_new_event_is_told() {
    for (rules, made, story) in [
        ("runs: any, jokers: 1", &["5 6 Joker"][..], "could also count as a run of 4 5 6, written “5 6 Joker=4”"),
        ("suit-lock: true", &["4♥", "6♥"], "the rest of this trick is locked to hearts"),
        ("jack-back: true", &["J"], "low cards are the strong ones. Until then, a 2 does not cut."),
        ("runs: any, revolution: with-runs", &["3 4 5 6 7"], "A run of five cards makes a revolution"),
        ("deck: 32, revolution: true", &["9 9 9 9"], "the 7 does what the ace did"),
        ("master-card: 7♥", &["4", "7♥"], "Nothing can be played on the 7 of hearts"),
        ("jokers: 1, three-beats-joker: true", &["Joker", "3"], "Bruno beats the joker with the 3 of spades."),
        ("trick-ends: all-passed", &["4", "pass", "pass", "pass"], "Everyone with cards has passed"),
        ("packs: 2, jokers: 2", &["9 9 9 9 9 9 9 9 Joker"], "nine 9s (using a joker)"),
    ] {
        moves("en", rules, made).expect(0, &[story]);
    }
}

#[test]
fn a_wild_two_and_a_real_joker_keep_different_names() {
    let both = "twos: wild, jokers: 1";
    moves("fr", both, &["7 2 Joker"]).expect(0, &["un brelan de 7 (avec un 2 et un joker)"]);
    moves("es", both, &["7 2 Joker"]).expect(0, &["un trío de sietes (con un 2 y un comodín)"]);
    let culo = "rules: {base: culo, jokers: 1}\nplayers: [Ana, Bruno, Chloé]\nrounds: [{moves: [{Ana: Joker}]}]\n";
    told(&["replay", "--lang", "es"], culo).expect(0, &["Ana sale con un joker."]);
}

#[test]
fn a_fall_is_told_on_a_recorded_out() {
    let rounds = "{order: [Ana, Bruno, Chloé]}, {moves: [{Chloé: 4}, gap, {Bruno: out}]}";
    let run = told(&["replay"], &night("downfall: true, finish-on-two: allowed", rounds));
    run.expect(0, &["So Ana falls", "Only Chloé still has cards"]);
}

#[test]
fn the_new_seats_are_announced() {
    let night = night("seating: by-rank", "{order: [Chloé, Bruno, Ana]}, {order: [Bruno, Chloé, Ana]}");
    told(&["replay"], &night)
        .expect(0, &["in this order: Chloé, Bruno and Ana.", "play now goes Chloé, Bruno and Ana."]);
    told(&["score"], &night).expect(0, &["in this order: Bruno, Chloé and Ana."]);
}

#[test]
fn a_round_with_no_result_says_nothing_of_the_next() {
    assert!(!moves("en", "", &["4"]).expect(0, &["no result"]).out.contains("Next round"));
}

#[test]
fn a_match_has_its_winners_and_no_next_round() {
    let (first, second) = ("{order: [Ana, Bruno, Chloé]}", "{order: [Bruno, Ana, Chloé]}");
    for command in ["replay", "score"] {
        let won = told(&[command], &night("match-ends: 1 round", first));
        assert!(!won.expect(0, &["Ana wins with 2 points."]).out.contains("Next round"));
        let tied = night("match-ends: 2 rounds", &format!("{first}, {second}"));
        told(&[command], &tied).expect(0, &["the win is shared at 3 points: Ana and Bruno."]);
        let longer =
            told(&[command], &night("match-ends: 1 round", &format!("{first}, {{order: [Bruno, Chloé, Ana]}}")));
        assert!(
            !longer.expect(0, &["Ana wins with 2 points.", "Bruno leads with 3 points."]).out.contains("Next round")
        );
    }
}

#[test]
fn the_json_has_a_match_only_once_it_has_ended() {
    let json =
        |command, ends| told(&[command, "--format", "json"], &night(ends, "{order: [Ana, Bruno, Chloé]}")).json();
    let ended = serde_json::json!({"round": 1, "winners": ["Ana"], "points": 2});
    assert_eq!(json("replay", "match-ends: 1 round")["match"], ended);
    assert_eq!(json("score", "match-ends: 1 round")["nights"][0]["match"], ended);
    assert_eq!(json("replay", "match-ends: 2 rounds").get("match"), None);
}

#[test]
fn no_next_round_is_offered_after_the_match_even_where_more_were_played() {
    let rounds = ["{order: [Ana, Bruno, Chloé]}"; 4].join(", ");
    let replay = told(&["replay"], &night("match-ends: 2 rounds", &rounds));
    assert_eq!(replay.out.matches("Next round").count(), 1, "{}", replay.out);
}

#[test]
fn a_two_on_a_run_is_not_blamed_on_the_number_of_twos() {
    let answer = feed(&["judge", "--set", "runs=any", "2 on 5 6 7"], "");
    assert!(answer.out.contains("[wrong-count]") && !answer.out.contains("as many 2s"), "{}", answer.out);
}

#[test]
fn a_hand_is_told_with_its_suits_only_where_a_rule_reads_them() {
    for (game, told) in [("president", "holds 5 9."), ("daifugo", "holds 5♠ 9♣.")] {
        feed(&["judge", "--rules", game, "--hand", "5♠ 9♣", "--players", "Ana,Bea,Cy", "Ana pass"], "")
            .expect(1, &[told]);
    }
}
