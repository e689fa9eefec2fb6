//! The replay page: the story of a night, then every move. All of it is plain HTML; the script only steps through it.

mod log;
mod marks;
mod scene;
mod stage;
mod steps;

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::{GROUP_STYLE, cards::Sprite, document, scores};
use crate::{
    explain::{Highlight, Story, Voice, Words, say},
    record::{Part, Record, RoundReport},
    render::icon,
    season::{NightScores, Season},
    text::sanitize,
};

const MOST_HIGHLIGHTS: usize = 4;

/// The page for some judged rounds of a night, with the scores so far.
pub(crate) fn replay(words: &Words, record: &Record, reports: &[RoundReport], night: &NightScores) -> String {
    let words = &words.for_the_group();
    let (voice, title) = (Voice::of_rules(words, &record.rules, &record.titles), words.night_title(record));
    let stories: Vec<_> = reports.iter().map(|report| Story::new(words, record, report)).collect();
    let mut highlights = words.highlights(night, stories.iter().flat_map(Story::highlights), MOST_HIGHLIGHTS);
    highlights.retain(|highlight| reports.iter().any(|report| report.index == highlight.round));
    let disputes: Vec<_> = stories.iter().flat_map(Story::disputes).collect();
    let mut sprite = Sprite::default();
    let log = html! { @for story in &stories { (log::round(story, &mut sprite)) } };
    let body = html! {
        header {
            h1 { (sanitize(&title)) }
            p.faint { (sanitize(&words.night_date(record).into_iter().chain([voice.game_in_brief()]).join(" · "))) }
        }
        main {
            #story.columns {
                section.panel {
                    h2 { (sanitize(&words.night_winners(night))) }
                    @if night.has_results() { (scores::podium(words, &Season::so_far(night))) (scores::race(words, night)) }
                }
                section {
                    @if !highlights.is_empty() { h2 { (say!(words, "page-highlights")) } (links(words, &highlights)) }
                    @if let Some(first) = reports.first() {
                        a.button #watch href={ "#" (step_id(first.index, Part::Deal)) } { (say!(words, "page-watch")) }
                    }
                    @if let Some(note) = &record.note { p.faint { (sanitize(note.trim())) } }
                    @if voice.game() != voice.game_in_brief() { p.faint { (voice.game()) "." } }
                }
            }
            @if night.has_results() {
                section #scores {
                    h2 { (say!(words, "page-scores")) }
                    (scores::sheet(&voice, night))
                }
            }
            @if !disputes.is_empty() {
                section #disputes { h2 { (say!(words, "page-disputes")) } (links(words, &disputes)) }
            }
            #night { (stage::stage(words, &stories)) #log { (log) } }
        }
        (sprite.symbols())
        script { (PreEscaped(include_str!("replay.js"))) }
    };
    document(words, &title, &[GROUP_STYLE, include_str!("stage.css")], body)
}

/// The address of a step: `r2m11` is move 11 of round 2. Links that were sent rely on these.
fn step_id(round: usize, part: Part) -> String {
    let round = round + 1;
    match part {
        Part::Deal => format!("r{round}"),
        Part::Gift(gift) => format!("r{round}g{}", gift + 1),
        Part::Moment(moment) => format!("r{round}m{}", moment + 1),
        Part::Result => format!("r{round}end"),
    }
}

fn links(words: &Words, highlights: &[Highlight]) -> Markup {
    html! {
        ul.links {
            @for Highlight { kind, round, part, text } in highlights {
                li { a href={ "#" (step_id(*round, *part)) } {
                    i aria-hidden="true" { (icon(*kind)) }
                    span { small { (say!(words, "round-heading", number = round + 1)) } " " (sanitize(text)) }
                } }
            }
        }
    }
}
