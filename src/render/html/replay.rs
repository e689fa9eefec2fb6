//! The replay page. The whole story is plain HTML; the script only steps through it.

use maud::{Markup, PreEscaped, html};

use super::{blocks, chart, document, log, log::step_id, stage::stage};
use crate::{
    explain::{Block, Page, Story, Voice, Words, say},
    record::{Part, Record, RoundReport, Severity},
    season::NightScores,
    text::sanitize,
};

/// The page for some judged rounds of a night, with the scores so far.
pub(crate) fn replay(words: &Words, record: &Record, reports: &[RoundReport], scores: &NightScores) -> String {
    let stories: Vec<_> = reports.iter().map(|report| Story::new(words, record, report)).collect();
    let mut heading = words.night_heading(record);
    if !matches!(heading.0.first(), Some(Block::Title(_))) {
        heading.0.insert(0, Block::Title(say!(words, "page-untitled")));
    }
    let disputes: Vec<_> = stories.iter().flat_map(disputes).collect();
    let body = html! {
        header {
            (blocks(&heading.0))
            nav {
                @for story in &stories { a href={ "#" (step_id(story, Part::Deal)) } { (story.heading()) } }
                @if !disputes.is_empty() { a href="#disputes" { (say!(words, "page-disputes")) } }
                a href="#scores" { (say!(words, "page-scores")) }
            }
        }
        main {
            #night {
                (stage(words, &stories))
                #log { @for story in &stories { (log::round(story)) } }
            }
            @if !disputes.is_empty() {
                section #disputes {
                    h2 { (say!(words, "page-disputes")) }
                    ul { @for dispute in disputes { li { (dispute) } } }
                }
            }
            section #scores {
                h2 { (say!(words, "page-scores")) }
                div {
                    div { (blocks(&words.night_scores(scores, &record.titles).0)) }
                    div { (chart::chart(&Voice::of_rules(words, &record.rules, &record.titles), scores)) }
                }
            }
        }
        template #sign { svg { use {} } }
        script { (PreEscaped(include_str!("replay.js"))) }
    };
    document(words, &Page(heading.0[..1].to_vec()).flat(), include_str!("replay.css"), body)
}

/// A link to each illegal move, problem and warning of a round.
fn disputes(story: &Story<'_>) -> Vec<Markup> {
    let report = story.report;
    let refused = report.moments.iter().enumerate().filter_map(|(index, moment)| {
        let step = moment.step().filter(|step| !step.verdict.is_legal())?;
        let is_noticed = report
            .notices
            .iter()
            .any(|notice| notice.part == Part::Moment(index) && notice.kind.rule() == Some(step.verdict.rule()));
        let fault = story.voice.refusal(step).filter(|_| !is_noticed)?.headline;
        Some((Part::Moment(index), Severity::Expected, say!(story.voice.words, "move-illegal", fault)))
    });
    let noticed = report.notices.iter().map(|notice| (notice.part, notice.severity, story.notice(notice)));
    let link = |(part, severity, text): (Part, Severity, String)| {
        html! {
            a href={ "#" (step_id(story, part)) } { (story.heading()) }
            " · "
            span.bad[severity == Severity::Problem] { (sanitize(&text)) }
        }
    };
    refused.chain(noticed).map(link).collect()
}
