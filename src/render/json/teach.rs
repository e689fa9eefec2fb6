//! The JSON of `hint`, `review` and `puzzle`.

use serde::Serialize;

use crate::{
    bots::Choice,
    explain::{Voice, Words},
    game::{Round, Seat},
    record::Record,
    rules::Named,
    teach::{self, LEARNER, Margin, Occasion},
};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Hint<'a> {
    player: &'a str,
    r#move: String,
    is_gift: bool,
    reason: &'static str,
    sure: bool,
    plan: Vec<String>,
    first: f64,
    place: f64,
    others: Vec<Alternative>,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Alternative {
    r#move: String,
    about_as_good: bool,
    margin: String,
    reason: &'static str,
    cost: f64,
    first: f64,
    place: f64,
}

pub(crate) fn hint(voice: &Voice<'_>, hint: &teach::Hint) -> impl Serialize {
    let (advised, written) = (hint.advised, |choice| written(voice, &hint.round, hint.seat, choice));
    let others = hint.others.iter().map(|&teach::Alternative { evaluation, margin, reason }| {
        let about_as_good = margin == Margin::AboutAsGood;
        Alternative {
            r#move: written(evaluation.choice),
            about_as_good,
            margin: margin.to_string(),
            reason: reason.id(),
            cost: if about_as_good { 0.0 } else { hundredths(evaluation.place - advised.place).max(0.0) },
            first: hundredths(evaluation.first),
            place: hundredths(evaluation.place),
        }
    });
    Hint {
        player: voice.name(hint.seat),
        r#move: written(advised.choice),
        is_gift: matches!(advised.choice, Choice::Gift(_)),
        reason: hint.reason.id(),
        sure: hint.plan.sure_of.is_some(),
        plan: hint.plan.then.iter().map(|&play| written(Choice::Play(play))).collect(),
        first: hundredths(advised.first),
        place: hundredths(advised.place),
        others: others.collect(),
        text: voice.hint(hint).flat(),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Review<'a> {
    weighed: usize,
    found: usize,
    mistakes: Vec<Mistake<'a>>,
    gifts_weighed: usize,
    gifts: Vec<Mistake<'a>>,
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
    margin: String,
    cost: f64,
    text: String,
}

#[derive(Serialize)]
struct UnknownHand<'a> {
    player: &'a str,
    rounds: Vec<usize>,
}

/// The `most` costliest moves of a review, as many gifts, and what it could not look at.
pub(crate) fn review<'a>(words: &Words, record: &'a Record, review: &teach::Review, most: usize) -> Review<'a> {
    let numbers = |rounds: &[usize]| rounds.iter().map(|index| index + 1).collect();
    let entry = |mistake: &teach::Mistake| {
        let Occasion { round, line, seat, hand, ref table, ref to_beat, made, .. } = mistake.occasion;
        let voice = Voice::of_round(words, record, &record.rounds[round]);
        Mistake {
            round: round + 1,
            line,
            player: record.name(record.rounds[round].table[seat.index()]),
            hand: voice.rules.ladder.sorted(&voice.rules.shoe().cards_of(hand)).to_string(),
            to_beat: to_beat.as_ref().map(ToString::to_string),
            r#move: written(&voice, table, seat, made),
            better: written(&voice, table, seat, mistake.better),
            reason: mistake.reason.id(),
            margin: mistake.margin.to_string(),
            cost: hundredths(mistake.cost),
            text: words.mistake(record, mistake).flat(),
        }
    };
    let (gifts, moves): (Vec<_>, Vec<_>) = review.mistakes.iter().partition(|it| matches!(it.better, Choice::Gift(_)));
    let unknown = review.unknown.iter().map(|(who, at)| UnknownHand { player: record.name(*who), rounds: numbers(at) });
    Review {
        weighed: review.weighed,
        found: moves.len(),
        mistakes: moves.into_iter().take(most).map(entry).collect(),
        gifts_weighed: review.gifts_weighed,
        gifts: gifts.into_iter().take(most).map(entry).collect(),
        unknown: unknown.collect(),
        cut_short: numbers(&review.cut_short),
    }
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Puzzle<'a> {
    record: String,
    player: &'a str,
    solutions: Vec<String>,
    theme: Option<&'static str>,
    level: u8,
    proved: bool,
    made_up_hands: bool,
    text: String,
}

pub(crate) fn puzzle(voice: &Voice<'_>, puzzle: &teach::Puzzle) -> impl Serialize {
    let exercise = &puzzle.exercise;
    let solutions = exercise.right_moves().into_iter().map(|play| exercise.scene.move_for(LEARNER, play).to_string());
    Puzzle {
        record: puzzle.record(&voice.names).to_yaml(),
        player: voice.name(LEARNER),
        solutions: solutions.collect(),
        theme: puzzle.theme.map(Named::id),
        level: puzzle.level.into(),
        proved: puzzle.is_proved(),
        made_up_hands: puzzle.origin.as_ref().is_some_and(|origin| origin.has_made_up_hands),
        text: voice.puzzle_in_words(puzzle),
    }
}

/// In the notation of a record.
fn written(voice: &Voice<'_>, round: &Round, seat: Seat, choice: Choice) -> String {
    match choice {
        Choice::Gift(cards) => voice.rules.ladder.sorted(&voice.rules.shoe().cards_of(cards)).to_string(),
        _ => round.move_for(voice.rules, seat, choice.play()).to_string(),
    }
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}
