//! The season as one page: standings, ratings over time, records, head-to-head, and each night's results.

use itertools::Itertools;
use maud::{Markup, html};

use super::{
    GROUP_STYLE, blocks,
    chart::{Line, chart, corners},
    document, scores,
};
use crate::{
    explain::{Voice, Words, say},
    record::Titles,
    season::{HeadToHead, NightScores, STARTING_RATING, Season},
    text::sanitize,
};

/// The head-to-head of the `person`, if one is named, is the one that is open.
pub(crate) fn season(
    words: &Words,
    title: &str,
    season: &Season<'_>,
    titles: &Titles,
    person: Option<usize>,
) -> String {
    let words = &words.for_the_group();
    let days = season.nights().filter_map(|night| night.date).minmax().into_option();
    let span = days.map(|(first, last)| [first, last].into_iter().dedup().map(|day| words.date(day)).join(" – "));
    let headline =
        season.nights().exactly_one().map_or_else(|_| words.leaders(season), |night| words.night_winners(night));
    let body = html! {
        header {
            h1 { (sanitize(title)) }
            p.faint { ([words.season_length(season)].into_iter().chain(span).join(" · ")) }
        }
        main {
            @if season.has_results() {
                .columns {
                    section.panel #standings {
                        h2 { (sanitize(&headline)) }
                        (scores::podium(words, season))
                        (standings(words, season))
                    }
                    div {
                        section #ratings {
                            h2 { (say!(words, "page-ratings")) }
                            (ratings(words, season))
                            (blocks(&words.rating_key(season).0))
                        }
                        section #records { (blocks(&words.season_records(&season.records()).0)) }
                    }
                }
                .columns {
                    section #rivals { (head_to_head(words, season, person)) }
                    section { (blocks(&words.firsts_and_lasts(season, titles).0)) }
                }
                section #nights {
                    h2 { (say!(words, "season-nights")) }
                    @for (age, one) in season.nights().rev().enumerate() { (night(words, one, titles, age == 0)) }
                }
            } @else {
                p { (say!(words, "score-no-rounds")) }
            }
        }
    };
    document(words, title, &[GROUP_STYLE, include_str!("season.css")], body)
}

fn standings(words: &Words, season: &Season<'_>) -> Markup {
    let columns = ["score-player", "season-points", "season-average", "season-rating"];
    html! {
        table {
            thead { tr { @for id in columns { th scope="col" { (say!(words, id)) } } } }
            tbody {
                @for stats in season.ranked() {
                    tr {
                        th scope="row" {
                            (stats.place) ". " (sanitize(&stats.name))
                            small.faint { (say!(words, "season-heading", nights = stats.nights, rounds = stats.rounds)) }
                        }
                        td { b { (stats.points) } }
                        td { (words.average(stats)) }
                        td { (words.rating(stats)) }
                    }
                }
            }
        }
    }
}

/// Night by night, or round by round while there is only one.
fn ratings(words: &Words, season: &Season<'_>) -> Markup {
    let is_by_night = season.nights().len() > 1;
    let day = |(index, night): (usize, &NightScores)| match night.date {
        Some(day) => say!(words, "date-in-brief", day = day.day(), month = day.month()),
        None => (index + 1).to_string(),
    };
    let ticks: Vec<_> = match is_by_night {
        true => season.nights().enumerate().map(day).collect(),
        false => (1..=season.orders().count()).map(|round| round.to_string()).collect(),
    };
    let line = |person: usize| {
        let changes = if is_by_night { season.ratings_by_night(person) } else { season.ratings_by_round(person) };
        let changes = changes.into_iter().map(|(step, rating)| (step, rating.into()));
        Line { name: &season.players[person].name, corners: corners(STARTING_RATING.into(), changes).dedup().collect() }
    };
    chart(&say!(words, "page-ratings-chart"), &season.regulars().into_iter().map(line).collect::<Vec<_>>(), &ticks)
}

fn head_to_head(words: &Words, season: &Season<'_>, person: Option<usize>) -> Markup {
    let (meetings, mut people) = (season.head_to_head(), season.regulars());
    people.extend(person.filter(|person| !people.contains(person)));
    let open = person.or(people.first().copied());
    html! {
        h2 { (say!(words, "season-head-to-head")) }
        p.faint { (say!(words, "page-rivals-key")) }
        @for person in people {
            details open[open == Some(person)] {
                summary { b { (sanitize(&season.players[person].name)) } }
                (rivals(words, season, &meetings, person))
            }
        }
    }
}

fn rivals(words: &Words, season: &Season<'_>, meetings: &HeadToHead, person: usize) -> Markup {
    html! {
        table.rivals {
            thead { tr {
                th scope="col" { (say!(words, "season-against")) }
                th scope="col" { span { (say!(words, "season-ahead")) } span { (say!(words, "season-behind")) } }
            } }
            tbody {
                @for (rival, (ahead, behind)) in meetings.of(season, person) {
                    tr {
                        th scope="row" { (sanitize(&rival.name)) }
                        td { div { span style={ "flex:" (ahead) } { (ahead) } " " span style={ "flex:" (behind) } { (behind) } } }
                    }
                }
            }
        }
    }
}

fn night(words: &Words, night: &NightScores, titles: &Titles, is_open: bool) -> Markup {
    let voice = Voice::of_rules(words, &night.rules, titles);
    let name = [words.night_label(night)].into_iter().chain(night.title.clone()).dedup().join(" · ");
    html! {
        details open[is_open] {
            summary { span { b { (sanitize(&name)) } small.faint { (sanitize(&words.night_winners(night))) } } }
            @if night.has_results() { (scores::sheet(&voice, night)) }
        }
    }
}
