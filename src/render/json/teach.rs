//! The JSON of `hint` and `review`.

use serde::Serialize;

use crate::{
    explain::{Voice, Words},
    record::Record,
    teach::{self, Margin},
};

#[derive(Serialize)]
struct Hint<'a> {
    player: &'a str,
    r#move: String,
    reason: &'static str,
    others: Vec<Alternative>,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Alternative {
    r#move: String,
    about_as_good: bool,
    cost: f64,
}

pub(crate) fn hint(voice: &Voice<'_>, hint: &teach::Hint) -> impl Serialize {
    let written = |play| hint.round.move_for(voice.rules, hint.seat, play).to_string();
    let others = hint.others.iter().map(|&(play, margin)| {
        let cost = if let Margin::Behind(places) = margin { hundredths(places) } else { 0.0 };
        Alternative { r#move: written(play), about_as_good: margin == Margin::AboutAsGood, cost }
    });
    let (player, text) = (voice.name(hint.seat), voice.hint(hint).flat());
    Hint { player, r#move: written(hint.play), reason: hint.reason.id(), others: others.collect(), text }
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Review<'a> {
    weighed: usize,
    found: usize,
    mistakes: Vec<Mistake<'a>>,
    unknown: Vec<UnknownHand<'a>>,
    cut_short: Vec<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Mistake<'a> {
    round: usize,
    line: u32,
    player: &'a str,
    hand: String,
    to_beat: Option<String>,
    r#move: String,
    better: String,
    reason: &'static str,
    cost: f64,
    text: String,
}

#[derive(Serialize)]
struct UnknownHand<'a> {
    player: &'a str,
    rounds: Vec<usize>,
}

/// The `most` costliest moves of a review, and what it could not look at.
pub(crate) fn review<'a>(words: &Words, record: &'a Record, review: &teach::Review, most: usize) -> Review<'a> {
    let numbers = |rounds: &[usize]| rounds.iter().map(|index| index + 1).collect();
    let mistakes = review.mistakes.iter().take(most).map(|mistake| {
        let round = &record.rounds[mistake.round];
        let written = |play| mistake.table.move_for(&round.rules, mistake.seat, play).to_string();
        Mistake {
            round: mistake.round + 1,
            line: mistake.line,
            player: record.name(round.table[mistake.seat.index()]),
            hand: round.rules.ladder.sorted(&round.rules.shoe().cards_of(mistake.hand)).to_string(),
            to_beat: mistake.to_beat.as_ref().map(ToString::to_string),
            r#move: written(mistake.played),
            better: written(mistake.better),
            reason: mistake.reason.id(),
            cost: hundredths(mistake.cost),
            text: words.mistake(record, mistake).flat(),
        }
    });
    let unknown = review.unknown.iter().map(|(who, at)| UnknownHand { player: record.name(*who), rounds: numbers(at) });
    let (found, cut_short) = (review.mistakes.len(), numbers(&review.cut_short));
    Review { weighed: review.weighed, found, mistakes: mistakes.collect(), unknown: unknown.collect(), cut_short }
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
