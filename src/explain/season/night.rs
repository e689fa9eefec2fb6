//! The score sheet of one night.

use std::collections::BTreeSet;

use crate::{
    explain::{Block, Page, Story, Tone, Voice, Words, say, sentences},
    game::{MatchResult, Player},
    record::{Record, Score, Titles},
    rules::MatchEnds,
    season::{NightScores, PlayerStats, Season},
};

/// With more players than this, a column for each no longer fits a narrow screen.
const WIDEST_GRID: usize = 8;

/// "(-1)" for a penalty, and nothing where there is none.
pub(crate) fn adjustment(score: &Score) -> String {
    if score.adjustment == 0 { String::new() } else { format!("({:+})", score.adjustment) }
}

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
        if !night.has_results() {
            return Page::of(0, Tone::Plain, say!(self, "score-no-rounds"));
        }
        let mut page = Page::default();
        let cell = |round: &[Score], player| match round.iter().find(|score| score.player == Player(player)) {
            Some(score) => {
                let role = score.role.map(|role| voice.role(role)).unwrap_or_default();
                let earned = score.role.map(|_| score.earned().to_string());
                sentences([earned.unwrap_or_default(), role, adjustment(score)])
            }
            None => "-".to_owned(),
        };
        let results = night.by_player();
        for (group, (players, results)) in
            season.players.chunks(WIDEST_GRID).zip(results.chunks(WIDEST_GRID)).enumerate()
        {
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
        page.text(self.night_leaders(night, &season));
        page
    }

    /// Who has won a night, or else who leads it while more is to come.
    pub(crate) fn night_winners(&self, night: &NightScores) -> String {
        let season = Season::so_far(night);
        let is_over = night.is_whole() && night.rules.match_ends == MatchEnds::Never;
        match season.leaders()[..] {
            _ if !night.has_results() => say!(self, "score-no-rounds"),
            ref winners @ [best, ..] if is_over => {
                let names = self.and(winners.iter().map(|stats| &stats.name));
                say!(self, "score-winner", count = winners.len(), names, points = best.points)
            }
            _ => self.night_leaders(night, &season),
        }
    }

    /// Who has won the match, if it is over, and who leads, if there is more to it than that.
    fn night_leaders(&self, night: &NightScores, season: &Season<'_>) -> String {
        let Some((index, result)) = &night.match_end else { return self.leaders(season) };
        let won = self.match_result(&night.names, result);
        if night.rounds.iter().skip(index + 1).all(Vec::is_empty) {
            return won;
        }
        sentences([won, say!(self, "result-match-earlier", number = index + 1), self.leaders(season)])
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

    fn place(&self, stats: &PlayerStats) -> String {
        if stats.tied { say!(self, "score-tied", place = stats.place) } else { stats.place.to_string() }
    }

    pub(crate) fn leaders(&self, season: &Season<'_>) -> String {
        let leaders = season.leaders();
        let points = leaders.first().map_or(0, |stats| stats.points);
        let names: Vec<_> = leaders.iter().map(|stats| &stats.name).collect();
        let others: Vec<_> = names.iter().filter(|name| !self.audience.is_you(name)).collect();
        if !others.is_empty() && others.len() < names.len() {
            return say!(self, "score-tied-with-you", names = self.and(others), points);
        }
        say!(self, "score-leader", count = names.len(), names = self.and(&names), points)
    }
}
