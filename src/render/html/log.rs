//! A round of the replay page as a list of steps, each with what the table looks like after it.

use itertools::Itertools;
use maud::{Markup, html};

use super::{blocks, cards, cards::Laid, marks};
use crate::{
    cards::Cards,
    explain::{Page, Story, Tone, say},
    game::{Round, Seat, SeatStatus},
    record::{HandsShown, MomentKind, Part},
    text::sanitize,
};

pub(super) fn step_id(story: &Story<'_>, part: Part) -> String {
    let round = story.report.index + 1;
    match part {
        Part::Deal | Part::Gift(_) => format!("r{round}"),
        Part::Moment(moment) => format!("r{round}m{}", moment + 1),
        Part::Result => format!("r{round}end"),
    }
}

/// What the table looks like after a step. What is None stays as it was.
#[derive(Default)]
struct Scene<'a> {
    round: Option<&'a Round>,
    hands: Option<&'a Vec<Cards>>,
    /// The codes of the top play and of the one under it.
    pile: Option<String>,
    mover: Option<Seat>,
    /// The cards of the move, and whether they were refused.
    cards: Vec<Laid>,
    is_refused: bool,
    marks: Vec<String>,
}

pub(super) fn round(story: &Story<'_>) -> Markup {
    let (voice, report) = (&story.voice, story.report);
    let shown = HandsShown::of(story.record, report);
    let name_and_role = |(seat, name): (usize, &&str)| {
        let role = report.standing.role(voice.rules, Seat::new(seat));
        let title = role.map(|role| format!("{} {}", cards::sign(role), voice.role(role)));
        [sanitize(name), sanitize(&title.unwrap_or_default())]
    };
    let seats: Vec<_> = voice.names.iter().enumerate().map(name_and_role).collect();
    let mut opening = Page::of(1, Tone::Strong, say!(voice.words, "recorder-round-begins", number = report.index + 1));
    opening.append(story.opening());
    let start = Scene { round: shown.start.as_ref(), hands: shown.hands[0].as_ref(), ..Scene::default() };
    let match_end = report.match_result.iter().map(|result| marks::match_end(voice.words, &story.record.names, result));
    let cleared = Scene { pile: Some(String::new()), marks: match_end.collect(), ..Scene::default() };
    let mut top = String::new();
    let mut scene = |index: usize| {
        let moment = &report.moments[index];
        let (round, hands) = (moment.after(), shown.hands[index + 1].as_ref());
        let scene = Scene { round: Some(round), hands, marks: marks::in_force(voice, round), ..Scene::default() };
        let MomentKind::Move(step) = &moment.kind else {
            return Scene { pile: moment.after().top.is_none().then(String::new), ..scene };
        };
        let laid = Laid::all(voice.rules, step.tried.cards(), step.played);
        let pile = step.played.map(|_| {
            let under = std::mem::replace(&mut top, cards::codes(voice.faces(), &laid));
            format!("{top},{}", if step.before.top.is_some() { &under } else { "" })
        });
        let pile = pile.or(step.before.top.is_none().then(String::new));
        Scene { pile, mover: Some(step.seat), cards: laid, is_refused: !step.counts(), ..scene }
    };
    html! {
        details open data-seats=(serde_json::to_string(&seats).unwrap_or_default()) data-game=(voice.rules.base()) {
            summary { h2 { (story.heading()) } }
            ol { (step(story, Part::Deal, &opening, &start)) }
            @for (number, trick) in report.tricks().into_iter().enumerate() {
                h3 { (say!(voice.words, "trick-heading", number = number + 1)) }
                ol { @for index in trick { (step(story, Part::Moment(index), &story.moment(index), &scene(index))) } }
            }
            ol { (step(story, Part::Result, &story.ending(), &cleared)) }
        }
    }
}

fn step(story: &Story<'_>, part: Part, told: &Page, scene: &Scene<'_>) -> Markup {
    let faces = story.voice.faces();
    let count = |round: &Round, seat| round.left(seat).map_or("?".to_owned(), |left| left.to_string());
    let counts = scene.round.map(|round| round.seats().map(|seat| count(round, seat)).join(","));
    let states = scene.round.map(|round| round.seats().map(|seat| state(round, seat)).collect::<String>());
    let hands = scene.hands.map(|hands| hands.iter().map(|hand| cards::codes(faces, hand)).join(","));
    // Once the match is over nobody is to play, even if the last round has only its result.
    let is_put_away = part == Part::Result && story.report.match_result.is_some();
    let [counts, states, hands] = [counts, states, hands].map(|shown| is_put_away.then(String::new).or(shown));
    let refused = scene.is_refused.then(|| cards::codes(faces, &scene.cards));
    let marks = (!scene.marks.is_empty()).then(|| scene.marks.iter().map(|mark| sanitize(mark)).join("\n"));
    html! {
        li.step id=(step_id(story, part)) data-by=[scene.mover.map(Seat::index)] data-counts=[counts]
            data-states=[states] data-hands=[hands] data-pile=[&scene.pile] data-refused=[refused] data-marks=[marks] {
            div { (blocks(&told.0)) }
            @if !scene.cards.is_empty() {
                span aria-hidden="true" { @for &card in &scene.cards { (cards::card(faces, card)) } }
            }
        }
    }
}

fn state(round: &Round, seat: Seat) -> char {
    match round.status(seat) {
        Some(SeatStatus::OnTurn) => 't',
        Some(SeatStatus::Folded) => 'f',
        Some(SeatStatus::Out) if round.fallen == Some(seat) => 'd',
        Some(SeatStatus::Out) => 'o',
        Some(SeatStatus::Gone) => 'g',
        None => '-',
    }
}
