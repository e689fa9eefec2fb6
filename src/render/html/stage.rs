//! The table of the replay page, which the script fills, and its controls.

use indexmap::IndexMap;
use maud::{Markup, html};
use serde::Serialize;

use super::{cards, log::step_id};
use crate::{
    cards::{Deck, Rank, Suit},
    explain::{Story, Words, say},
    record::Part,
};

const BUTTONS: [(&str, i8, &str); 6] =
    [("round", -1, "⇤"), ("trick", -1, "«"), ("move", -1, "←"), ("move", 1, "→"), ("trick", 1, "»"), ("round", 1, "⇥")];

/// The words that the script shows, each under the code that a step of the log gives.
#[derive(Serialize)]
struct Vocabulary {
    counts: IndexMap<usize, String>,
    suits: IndexMap<char, String>,
    states: IndexMap<char, String>,
    joker: String,
    master: String,
}

/// The table and its controls, hidden until the script starts.
pub(super) fn stage(words: &Words, stories: &[Story<'_>]) -> Markup {
    let suits = [Deck::French52, Deck::Spanish40].into_iter().flat_map(|deck| Suit::ALL.map(|suit| (deck, suit)));
    let states =
        [('t', "table-on-turn"), ('f', "table-folded"), ('o', "table-out"), ('d', "page-fallen"), ('g', "table-gone")];
    let longest_hand = stories.iter().map(|story| story.voice.rules.shoe().size()).max().unwrap_or_default();
    let vocabulary = serde_json::to_string(&Vocabulary {
        counts: (0..=longest_hand).map(|count| (count, say!(words, "page-count", count))).collect(),
        suits: suits.map(|(deck, suit)| (cards::suit_id(deck, Some(suit)), words.suit(deck, suit))).collect(),
        states: states.map(|(code, id)| (code, say!(words, id))).into(),
        joker: Rank::Joker.symbol().to_owned(),
        master: say!(words, "page-master"),
    });
    html! {
        section #stage hidden aria-label=(say!(words, "page-table")) data-words=(vocabulary.unwrap_or_default()) {
            #felt { #far.side {} #down.flank {} #pile {} #near.side {} #up.flank {} #marks {} }
            #controls {
                @for (stride, way, sign) in BUTTONS {
                    @let label = say!(words, if way < 0 { "page-previous" } else { "page-next" }, stride);
                    @let id = ((stride, way) == ("move", 1)).then_some("forward");
                    button id=[id] type="button" data-stride=(stride) data-way=(way)
                        aria-label=(label) title=(label) { (sign) }
                }
            }
            #caption aria-live="polite" aria-atomic="true" {}
            select #jump aria-label=(say!(words, "page-jump")) { @for story in stories { (destinations(story)) } }
            p #keys.faint { (say!(words, "page-keys")) }
        }
    }
}

/// The places of a round that can be jumped to.
fn destinations(story: &Story<'_>) -> Markup {
    let (words, heading) = (story.voice.words, story.heading());
    let option = |part, name: String| html! { option value=(step_id(story, part)) { (heading) " · " (name) } };
    html! {
        optgroup label=(heading) {
            (option(Part::Deal, say!(words, "page-deal")))
            @for (index, trick) in story.report.tricks().into_iter().enumerate() {
                (option(Part::Moment(trick.start), say!(words, "trick-heading", number = index + 1)))
            }
            (option(Part::Result, say!(words, "result-heading")))
        }
    }
}
