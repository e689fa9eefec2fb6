//! A season: its standings, who beats whom, and its records.

use std::path::Path;

use crate::{
    explain::{Block, Page, Tone, Voice, Words, say},
    record::Titles,
    rules::Role,
    season::{NightScores, PlayerStats, SETTLED_AFTER, STARTING_RATING, Season, SeasonRecord},
};

/// More holders of one record than this are only counted.
const MOST_HOLDERS: usize = 3;

/// The message that heads a column, and how to write a player's cell in it.
type Column<'a> = (&'static str, &'a dyn Fn(&PlayerStats) -> String);

impl Words {
    /// With a `person`, the head-to-head is theirs against everyone.
    pub(crate) fn season(&self, season: &Season<'_>, titles: &Titles, person: Option<usize>) -> Page {
        let mut page = Page(vec![Block::Title(self.season_length(season))]);
        if !season.has_results() {
            page.text(say!(self, "score-no-rounds"));
            return page;
        }
        page.append(self.standings(season));
        page.append(self.firsts_and_lasts(season, titles));
        page.append(person.map_or_else(|| self.head_to_head(season), |person| self.rivals_of(season, person)));
        page.append(self.season_records(&season.records()));
        page
    }

    /// "8 nights, 61 rounds"
    pub(crate) fn season_length(&self, season: &Season<'_>) -> String {
        say!(self, "season-heading", nights = season.nights().len(), rounds = season.orders().count())
    }

    pub(crate) fn rating(&self, stats: &PlayerStats) -> String {
        stats.rating.map_or("-".to_owned(), |rating| format!("{rating}{}", if stats.is_settled() { "" } else { "?" }))
    }

    pub(crate) fn average(&self, stats: &PlayerStats) -> String {
        if stats.rounds == 0 { "-".to_owned() } else { self.decimal(stats.points_a_round, 2) }
    }

    /// What the ratings mean.
    pub(crate) fn rating_key(&self, season: &Season<'_>) -> Page {
        let mut page = Page::of(0, Tone::Faint, say!(self, "season-rating-key", start = STARTING_RATING));
        if season.players.iter().any(|stats| stats.rating.is_some() && !stats.is_settled()) {
            page.line(0, Tone::Faint, say!(self, "season-unsettled", rounds = SETTLED_AFTER));
        }
        page
    }

    /// What tells a night from the others: its day, or else its title or the name of its file.
    pub(crate) fn night_label(&self, night: &NightScores) -> String {
        let stem = || Path::new(&night.file).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        night.date.map(|day| self.date(day)).or_else(|| night.title.clone()).unwrap_or_else(stem)
    }

    fn standings(&self, season: &Season<'_>) -> Page {
        let table = self.by_player(
            season,
            &[
                ("score-player", &|stats| format!("{}. {}", stats.place, stats.name)),
                ("season-nights", &|stats| stats.nights.to_string()),
                ("season-rounds", &|stats| stats.rounds.to_string()),
                ("season-points", &|stats| stats.points.to_string()),
                ("season-average", &|stats| self.average(stats)),
                ("season-rating", &|stats| self.rating(stats)),
            ],
        );
        let mut page = Page(vec![table]);
        page.text(self.leaders(season));
        page.append(self.rating_key(season));
        page
    }

    pub(crate) fn firsts_and_lasts(&self, season: &Season<'_>, titles: &Titles) -> Page {
        let table = self.by_player(
            season,
            &[
                ("score-player", &|stats| stats.name.clone()),
                ("season-first", &|stats| stats.president.to_string()),
                ("season-last", &|stats| stats.loser.to_string()),
                ("season-reign", &|stats| stats.longest_reign.to_string()),
            ],
        );
        let mut page = Page(vec![Block::Heading(say!(self, "season-roles")), table]);
        if let Some(voice) = season.nights().next().map(|night| Voice::of_rules(self, &night.rules, titles)) {
            let [president, loser] = [Role::President, Role::Loser].map(|role| voice.role(role));
            page.line(0, Tone::Faint, say!(self, "season-key", president, loser));
        }
        page
    }

    fn by_player(&self, season: &Season<'_>, columns: &[Column<'_>]) -> Block {
        let header = columns.iter().map(|(id, _)| say!(self, id)).collect();
        let rows = season.ranked().into_iter().map(|stats| columns.iter().map(|(_, cell)| cell(stats)).collect());
        Block::Table([header].into_iter().chain(rows).collect())
    }

    fn head_to_head(&self, season: &Season<'_>) -> Page {
        let (meetings, players) = (season.head_to_head(), &season.players);
        let shown = season.regulars();
        let row = |label: String, cell: &dyn Fn(usize) -> String| {
            [label].into_iter().chain(shown.iter().map(|&it| cell(it))).collect()
        };
        let mut rows = vec![row(say!(self, "score-player"), &|rival| players[rival].name.clone())];
        for &person in &shown {
            let cell =
                |rival| meetings.between(person, rival).map_or("-".to_owned(), |(won, lost)| format!("{won}-{lost}"));
            rows.push(row(players[person].name.clone(), &cell));
        }
        let mut page = Page(vec![Block::Heading(say!(self, "season-head-to-head")), Block::Table(rows)]);
        page.line(0, Tone::Faint, say!(self, "season-head-to-head-key"));
        if players.iter().filter(|stats| stats.rounds > 0).count() > shown.len() {
            page.line(0, Tone::Faint, say!(self, "season-most-regular", count = shown.len()));
        }
        if shown.is_empty() { Page::default() } else { page }
    }

    fn rivals_of(&self, season: &Season<'_>, person: usize) -> Page {
        let meetings = season.head_to_head();
        let row = |(rival, (ahead, behind)): (&PlayerStats, (usize, usize))| {
            let figures = [ahead + behind, ahead, behind].map(|rounds| rounds.to_string());
            [rival.name.clone()].into_iter().chain(figures).collect()
        };
        let header =
            ["season-against", "season-rounds", "season-ahead", "season-behind"].map(|id| say!(self, id)).to_vec();
        let rows = [header].into_iter().chain(meetings.of(season, person).map(row)).collect();
        Page(vec![Block::Heading(say!(self, "season-rivals", name = &season.players[person].name)), Block::Table(rows)])
    }

    pub(crate) fn season_records(&self, records: &[SeasonRecord<'_>]) -> Page {
        let holder = |SeasonRecord { name, night, .. }: &SeasonRecord<'_>| {
            let file = night.date.map_or_else(|| night.file.clone(), |date| date.to_string());
            format!("{name} ({})", if self.audience.is_the_group() { self.night_label(night) } else { file })
        };
        let lines = records.chunk_by(|one, other| one.feat == other.feat).map(|shared| {
            let more = shared.len().checked_sub(MOST_HOLDERS).filter(|&count| count > 0);
            let more = more.map(|count| say!(self, "season-more-holders", count));
            let holders = self.and(shared.iter().take(MOST_HOLDERS).map(holder).chain(more));
            Block::Item(say!(self, format!("season-{}", shared[0].feat), count = shared[0].value, holders))
        });
        let heading = (!records.is_empty()).then(|| Block::Heading(say!(self, "season-records")));
        Page(heading.into_iter().chain(lines).collect())
    }
}
