//! The keys of quick entry, and how few of them the sample nights take.

use itertools::Itertools;

use super::*;
use crate::{
    explain::{Language, Voice, Words},
    game::{Attempt, Referee, Seat, Step},
    prompt::{Mode, items::typed_entry, record::fairness::resume_on},
    record::{Record, RoundRecord, RoundReport, sample_nights},
    rules::Game,
};

/// What some keys play on a lead of `top`, or on an empty table.
fn played(rules: &str, top: &str, keys: &str) -> Option<String> {
    let rules = RuleSet::new(Game::from_name(rules).unwrap());
    let mut referee = Referee::new(rules, 4).unwrap();
    if let Ok(top) = rules.read_move(top) {
        assert!(referee.step(Seat::new(0), &top, Attempt::default()).counts());
    }
    let single = |card| Move::Play { cards: [card].into_iter().collect(), declared: None };
    play(&rules, &referee.round, keys, |card| referee.judge(Seat::new(1), &single(card)).is_legal())
        .map(|it| it.to_string())
}

#[test]
fn a_key_answers_with_as_many_cards_as_the_trick_takes() {
    for (rules, top, keys, cards) in [
        ("president", "5 5", "9", "9 9"),
        ("president", "5 5 5", "R", "K K K"),
        ("president", "5", "0", "10"),
        ("president", "5 5", "10", "10 10"),
        ("president", "", "00", "10 10"),
        ("president", "", "1010", "10 10"),
        ("culo", "5 5", "t", "J J"),
        ("culo", "5 5", "12", "K K"),
        ("culo", "5 5", "o", "A♥"),
        ("culo", "5 5 5", "+7", "7 7 2"),
        ("culo", "5", "+7", "2=7"),
        ("culo", "", "77+", "7 7 2"),
        ("daifugo", "4 5 6", "9", "9 10 J"),
        ("daifugo", "5 5", "+9", "9 Joker"),
        ("daifugo", "5", "*", "Joker"),
        ("daifugo", "4 5 6", "+9+j", "9 J Joker"),
        ("daifugo", "4 5 6", "+9*j", "9 Joker J"),
    ] {
        assert_eq!(played(rules, top, keys).as_deref(), Some(cards), "{keys} on {top} in {rules}");
    }
}

#[test]
fn keys_that_could_mean_several_plays_or_none_make_none() {
    for (rules, top, keys) in
        [("president", "5 5", "+7"), ("president", "5", "o"), ("culo", "5", "++7"), ("culo", "", "")]
    {
        assert_eq!(played(rules, top, keys), None, "{keys} on {top} in {rules}");
    }
}

#[test]
fn only_a_whole_answer_acts_without_enter() {
    let answering = Keymap { is_answering: true, run: None, has_master: false, suits: 2 };
    let whole = |keymap: Keymap, keys: &[&str]| keys.iter().filter(|keys| keymap.is_whole(keys)).join("|");
    let keys = ["7", "K", " ", "+", "+7", "1", "10", ",h", ",hs", ":", ":7", "h", "h7", "o", "é"];
    assert_eq!(whole(answering, &keys), "7|K| |+7|10|,hs");
    assert_eq!(whole(Keymap { is_answering: false, ..answering }, &keys), " |,hs");
    assert_eq!(
        whole(Keymap { run: Some(3), ..answering }, &["9", "+9", "+9+", "+9+j", "+910", "+910*"]),
        "9|+9+j|+910*"
    );
    assert_eq!(keys.iter().filter(|keys| answering.is_astray(keys)).join("|"), "h|h7|o|é");
}

fn key(card: &Card) -> String {
    match card.rank() {
        Rank::Ten => "t".to_owned(),
        Rank::Joker => "*".to_owned(),
        Rank::GoldenAce => "o".to_owned(),
        rank => rank.symbol().to_lowercase(),
    }
}

/// The keys for a move by the player on turn, if it has any.
fn keys_of(rules: &RuleSet, step: &Step) -> Option<String> {
    let Move::Play { cards, declared } = &step.tried else { return Some(PASS.to_owned()) };
    let ranks = |tried: &Move| tried.cards().iter().map(|card| card.rank().index()).sorted().collect_vec();
    let (rank, wilds) = step.played.map_or((cards[0].rank(), 0), |play| (play.rank, play.wilds));
    let (keys, end) = match step.before.top {
        Some(top) if top.shape == Shape::Run && wilds > 0 => (format!("+{}", cards.iter().map(key).join("")), ""),
        Some(_) => ("+".repeat(wilds.into()) + &key(&rank.into()), ""),
        None => (cards.iter().map(key).collect::<String>(), declared.is_none().then_some("\r")?),
    };
    (ranks(&play(rules, &step.before, &keys, |_| cards.len() == 1)?) == ranks(&step.tried)).then(|| keys + end)
}

/// Every key for the moves of a round, with a Space for each pass and no suits. What has no key takes a line.
fn typing(voice: &Voice<'_>, round: &RoundRecord, report: &RoundReport) -> String {
    let keys = report.moments.iter().map(|moment| {
        let entry = &round.entries[moment.entry];
        let in_turn = moment.step().filter(|step| !step.before.waits(step.seat));
        // Where anyone may open, the recorder asks who did, and the start of the name answers.
        let who = in_turn.filter(|step| step.before.turn.is_none()).map(|step| voice.name(step.seat));
        let who = who.map(|name| name.chars().take(2).chain(['\r']).collect::<String>()).unwrap_or_default();
        match in_turn.and_then(|step| keys_of(voice.rules, step)).map(|keys| keys + &who) {
            Some(keys) if entry.is_a_try() => keys + KEEP,
            Some(keys) => keys,
            None => format!("{LINE}{}\r", typed_entry(voice, entry)),
        }
    });
    keys.collect()
}

/// Types the moves of a round, as a terminal would pass them on, and checks that they make the same round.
fn keys_and_moves(record: &Record, report: &RoundReport) -> (usize, usize) {
    let (words, round) = (Words::new(Language::English), &record.rounds[report.index]);
    let mut begun = Record { rounds: record.rounds[..=report.index].to_vec(), ..record.clone() };
    begun.rounds[report.index] = RoundRecord { entries: Vec::new(), order: None, scored_as: None, ..round.clone() };
    let (mut recorder, file) = resume_on(begun.to_yaml(), true);
    recorder.enter("quick");
    let (keys, mut line) = (typing(&Voice::of_round(&words, record, round), round, report), String::new());
    for key in keys.chars() {
        line.extend((key != '\r').then_some(key));
        if key == '\r' || recorder.keymap().is_some_and(|keymap| keymap.is_whole(&line)) {
            recorder.press(&std::mem::take(&mut line));
        }
    }
    let moves = |report: &RoundReport| {
        report.steps().map(|step| (step.seat, step.counts(), step.played.map(|it| (it.rank, it.cards)))).collect_vec()
    };
    let typed = Record::parse(&file.borrow()).unwrap().replay().last().unwrap();
    assert_eq!(moves(&typed), moves(report), "{keys:?}");
    (keys.chars().count(), report.steps().count())
}

#[test]
fn the_sample_nights_take_as_few_keys_as_the_guide_says() {
    let nights = sample_nights().into_iter().map(|(_, text)| {
        let record = Record::parse(text).unwrap();
        let rounds = record.replay().filter(|report| !report.moments.is_empty());
        rounds.map(|report| keys_and_moves(&record, &report)).fold((0, 0), |all, it| (all.0 + it.0, all.1 + it.1))
    });
    let (keys, moves): (Vec<_>, Vec<_>) = nights.unzip();
    let each = keys.iter().zip(&moves).map(|(&keys, &moves)| keys as f64 / moves as f64);
    let (least, most) = each.minmax().into_option().unwrap();
    let [keys, moves] = [keys, moves].map(|counts| counts.iter().sum::<usize>() as f64);
    let figures = format!("**{:.2} keys a move**, from {least:.2} to {most:.2} a night", keys / moves);
    let guide = include_str!("../../../../docs/game-night.md").split_whitespace().join(" ");
    assert!(most <= 1.6 && guide.contains(&figures), "{figures} ({keys} keys, {moves} moves)");
}
