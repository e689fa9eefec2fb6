//! A round of the replay page as a list of steps, each with what the table looks like then.

use maud::{Markup, html};

use super::{
    step_id,
    steps::{Step, Steps},
};
use crate::{
    explain::{Story, say},
    record::Part,
    render::{
        html::{blocks, cards::Sprite},
        json,
        labels::labels,
    },
};

pub(super) fn round(story: &Story<'_>, sprite: &mut Sprite) -> Markup {
    let (voice, report, mut steps) = (&story.voice, story.report, Steps::new(story, sprite));
    let (mut opening, start) = (steps.opening(), step_id(report.index, Part::Deal));
    let gifts = opening.split_off(opening.len().min(1));
    html! {
        // With no deal to show, the round itself has that address.
        section.round id=[opening.is_empty().then_some(&start)] data-names=(json::text(&labels(&voice.names)))
            data-game=(voice.rules.base()) {
            h2 { a href={ "#" (start) } { (story.heading()) } }
            (blocks(&story.hands().0))
            @for steps in [opening, gifts].into_iter().filter(|steps| !steps.is_empty()) {
                ol { @for one in steps { (step(story, one)) } }
            }
            @for (number, trick) in report.tricks().into_iter().enumerate() {
                h3 { (say!(voice.words, "trick-heading", number = number + 1)) }
                ol { @for index in trick { (step(story, steps.moment(index))) } }
            }
            ol { (step(story, steps.result())) }
        }
    }
}

fn step(story: &Story<'_>, Step { part, told, scene }: Step) -> Markup {
    let cards = scene.action.as_ref().map(|action| &action.cards).filter(|cards| !cards.is_empty());
    html! {
        li.step id=(step_id(story.report.index, part)) data-scene=(json::text(&scene)) {
            .told { (blocks(&told.0)) }
            @if let Some(cards) = cards { span aria-hidden="true" { @for card in cards { (card.draw()) } } }
        }
    }
}
