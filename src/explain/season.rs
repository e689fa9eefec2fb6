//! Score tables.

use std::collections::BTreeSet;

use super::{Block, Page, Story, Tone, Voice, Words, say, sentences};
use crate::{
    game::{MatchResult, Placing, Player},
    record::{Record, Titles},
    rules::Role,
    season::{NightScores, PlayerStats, Season},
};

/// With more players than this, a column for each no longer fits a narrow screen.
const WIDEST_GRID: usize = 8;

/// The message that heads a column, and how to write a player's cell in it.
type Column<'a> = (&'static str, &'a dyn Fn(&PlayerStats) -> String);

impl Words {
    /// A night's scores, and who gives what next.
    pub(crate) fn score_sheet(&self, record: &Record, night: &NightScores) -> Page {
        let mut page = self.night_heading(record);
        page.append(self.night_scores(night, &record.titles));
        let last = night.last.as_ref().filter(|_| night.match_end.is_none());
        page.text(last.map(|last| Story::new(self, record, last).next_round()).unwrap_or_default());
        page
    }

    /// Rounds by players, then the totals and who leads or has won.
    pub(crate) fn night_scores(&self, night: &NightScores, titles: &Titles) -> Page {
        let (voice, season) = (Voice::of_rules(self, &night.rules, titles), Season::so_far(night));
        if night.rounds.iter().all(Vec::is_empty) {
            return Page::of(0, Tone::Plain, say!(self, "score-no-rounds"));
        }
        let mut page = Page::default();
        let cell = |round: &[Placing], player| match round.iter().find(|placing| placing.player == Player(player)) {
            Some(placing) => format!("{} {}", placing.points, voice.role(placing.role)),
            None => "-".to_owned(),
        };
        let results = night.by_player();
        for (group, (players, results)) in season.0.chunks(WIDEST_GRID).zip(results.chunks(WIDEST_GRID)).enumerate() {
            // The first grid lists every round, and the others only those that their players took part in.
            let shown: BTreeSet<_> = match group {
                0 => (0..night.rounds.len()).collect(),
                _ => results.iter().flatten().map(|&(index, _)| index).collect(),
            };
            let row = |label: String, cell: &dyn Fn(usize, &PlayerStats) -> String| {
                let cells = players.iter().enumerate().map(|(place, stats)| cell(group * WIDEST_GRID + place, stats));
                std::iter::once(label).chain(cells).collect()
            };
            let mut rows = vec![row(say!(self, "score-round"), &|_, stats| self.label(&stats.name))];
            for index in shown {
                rows.push(row((index + 1).to_string(), &|player, _| cell(&night.rounds[index], player)));
            }
            rows.push(row(say!(self, "score-total"), &|_, stats| stats.points.to_string()));
            rows.push(row(say!(self, "score-place"), &|_, stats| self.place(stats)));
            page.add(Block::Table(rows));
        }
        let Some((index, result)) = &night.match_end else {
            page.text(self.leaders(&season));
            return page;
        };
        let won = self.match_result(&night.names, result);
        if night.rounds.iter().skip(index + 1).all(Vec::is_empty) {
            page.text(won);
        } else {
            page.text(sentences([won, say!(self, "result-match-earlier", number = index + 1), self.leaders(&season)]));
        }
        page
    }

    /// Who has won a match, among the players with these `names`.
    pub(crate) fn match_result(&self, names: &[String], result: &MatchResult) -> String {
        let (winners, points) =
            (result.winners.iter().map(|player| &names[player.0]).collect::<Vec<_>>(), result.total);
        match winners[..] {
            [name] => say!(self, "result-match-won", name, points),
            _ => say!(
                self,
                "result-match-shared",
                names = self.and(winners.iter().map(|name| self.called(name))),
                points
            ),
        }
    }

    /// One row a player, over several nights.
    pub(crate) fn season(&self, nights: &[&NightScores], titles: &Titles) -> Page {
        let season = Season::of(nights.iter().copied());
        let rounds = nights.iter().flat_map(|night| &night.rounds).filter(|round| !round.is_empty()).count();
        let columns: [Column<'_>; 9] = [
            ("score-place", &|stats| self.place(stats)),
            ("score-player", &|stats| stats.name.clone()),
            ("season-nights", &|stats| stats.nights.to_string()),
            ("season-rounds", &|stats| stats.rounds.to_string()),
            ("season-points", &|stats| stats.points.to_string()),
            ("season-average", &|stats| self.decimal(stats.points_a_round, 2)),
            ("season-first", &|stats| stats.president.to_string()),
            ("season-last", &|stats| stats.loser.to_string()),
            ("season-reign", &|stats| stats.longest_reign.to_string()),
        ];
        let mut rows = vec![columns.map(|(id, _)| say!(self, id)).to_vec()];
        rows.extend(season.ranked().into_iter().map(|stats| columns.map(|(_, cell)| cell(stats)).to_vec()));
        let mut page =
            Page(vec![Block::Title(say!(self, "season-heading", nights = nights.len(), rounds)), Block::Table(rows)]);
        page.text(self.leaders(&season));
        if let Some(voice) = nights.first().map(|night| Voice::of_rules(self, &night.rules, titles)) {
            let [president, loser] = [Role::President, Role::Loser].map(|role| voice.role(role));
            page.text(say!(self, "season-key", president, loser));
        }
        page
    }

    fn place(&self, stats: &PlayerStats) -> String {
        if stats.tied { say!(self, "score-tied", place = stats.place) } else { stats.place.to_string() }
    }

    fn leaders(&self, season: &Season) -> String {
        let points = season.0.iter().map(|stats| stats.points).max().unwrap_or_default();
        let names: Vec<_> = season.0.iter().filter(|stats| stats.points == points).map(|stats| &stats.name).collect();
        let others: Vec<_> = names.iter().filter(|name| !self.audience.is_you(name)).collect();
        if !others.is_empty() && others.len() < names.len() {
            return say!(self, "score-tied-with-you", names = self.and(others), points);
        }
        say!(self, "score-leader", count = names.len(), names = self.and(&names), points)
    }
}
