//! The table of the replay page, which the script fills, and its controls.

use indexmap::IndexMap;
use maud::{Markup, html};
use serde::Serialize;

use super::{scene::State, step_id};
use crate::{
    explain::{Story, Words, say},
    record::Part,
    render::json,
};

/// How far each button goes, which way, and its arrow as it points forward.
const BUTTONS: [(&str, i8, &str); 6] = {
    const ROUND: &str = "M6 5l7 7-7 7M18 5v14";
    const TRICK: &str = "M5 5l7 7-7 7M12 5l7 7-7 7";
    const MOVE: &str = "M4 12h15M12 5l7 7-7 7";
    [
        ("round", -1, ROUND),
        ("trick", -1, TRICK),
        ("move", -1, MOVE),
        ("move", 1, MOVE),
        ("trick", 1, TRICK),
        ("round", 1, ROUND),
    ]
};
const SHARE: &str = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2";

/// The words that the script shows.
#[derive(Serialize)]
struct Vocabulary {
    /// By the number of cards.
    counts: Vec<String>,
    uncounted: String,
    states: IndexMap<State, String>,
    copied: String,
}

/// The table and its controls, hidden until the script starts.
pub(super) fn stage(words: &Words, stories: &[Story<'_>]) -> Markup {
    let states = [
        (State::Turn, "table-on-turn"),
        (State::Folded, "table-folded"),
        (State::Out, "table-out"),
        (State::Fallen, "page-fallen"),
        (State::Gone, "table-gone"),
    ];
    let longest_hand = stories.iter().map(|story| story.voice.rules.shoe().size()).max().unwrap_or_default();
    let vocabulary = Vocabulary {
        counts: (0..=longest_hand).map(|count| say!(words, "page-count", count)).collect(),
        uncounted: say!(words, "page-uncounted"),
        states: states.map(|(state, id)| (state, say!(words, id))).into(),
        copied: say!(words, "page-copied"),
    };
    let icon = |path| html! { svg viewBox="0 0 24 24" aria-hidden="true" { path d=(path) {} } };
    html! {
        section #stage hidden aria-label=(say!(words, "page-table")) data-words=(json::text(&vocabulary)) {
            #bar {
                select #jump aria-label=(say!(words, "page-jump")) { @for story in stories { (destinations(story)) } }
                @let share = say!(words, "page-share");
                button #share type="button" aria-label=(share) { (icon(SHARE)) span { (share) } }
                output #shared {}
            }
            #felt { #far.side {} #down.flank {} #centre { #pile aria-hidden="true" {} #marks {} } #near.side {} #up.flank {} }
            #caption aria-live="polite" aria-atomic="true" tabindex="0" {}
            #controls {
                @for (stride, way, arrow) in BUTTONS {
                    @let label = say!(words, if way < 0 { "page-previous" } else { "page-next" }, stride);
                    @let id = ((stride, way) == ("move", 1)).then_some("forward");
                    button id=[id] type="button" data-stride=(stride) data-way=(way)
                        aria-label=(label) title=(label) { (icon(arrow)) }
                }
            }
            p #keys.faint { (say!(words, "page-keys")) }
        }
        template #card { svg.card { use {} } }
    }
}

/// The places of a round that can be jumped to.
fn destinations(story: &Story<'_>) -> Markup {
    let (words, heading, round) = (story.voice.words, story.heading(), story.report.index);
    let option = |part, name: String| html! { option value=(step_id(round, part)) { (heading) " · " (name) } };
    html! {
        optgroup label=(heading) {
            @if !story.round.is_result_alone() { (option(Part::Deal, say!(words, "page-deal"))) }
            @if !story.gifts_told().is_empty() { (option(Part::Gift(0), say!(words, "page-exchange"))) }
            @for (index, trick) in story.report.tricks().into_iter().enumerate() {
                (option(Part::Moment(trick.start), say!(words, "trick-heading", number = index + 1)))
            }
            (option(Part::Result, say!(words, "result-heading")))
        }
    }
}
