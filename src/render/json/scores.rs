//! The JSON of `score`.

use indexmap::IndexMap;
use serde::Serialize;

use super::nights::{MatchEnd, RoundResult, match_end, result};
use crate::{
    rules::Named,
    season::{NightScores, PlayerStats, Season, SeasonRecord, places},
};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Scores<'a> {
    totals: IndexMap<&'a str, i64>,
    players: Vec<&'a PlayerStats>,
    nights: Vec<Night<'a>>,
    head_to_head: Vec<Meetings<'a>>,
    records: Vec<Record<'a>>,
}

#[derive(Serialize)]
struct Night<'a> {
    file: &'a str,
    date: Option<String>,
    ok: bool,
    rounds: Vec<RoundResult<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    r#match: Option<MatchEnd<'a>>,
}

/// The rounds in which a player finished ahead of a rival, and behind.
#[derive(Serialize)]
struct Meetings<'a> {
    player: &'a str,
    rival: &'a str,
    ahead: usize,
    behind: usize,
}

#[derive(Serialize)]
struct Record<'a> {
    record: &'static str,
    player: &'a str,
    value: i64,
    file: &'a str,
}

/// `nights` are those of the season, in the order in which they were given.
pub(crate) fn scores<'a>(season: &'a Season<'a>, nights: &'a [NightScores]) -> impl Serialize {
    let name = |person: usize| season.players[person].name.as_str();
    let meetings = |((one, other), (ahead, behind))| Meetings { player: name(one), rival: name(other), ahead, behind };
    let record = |SeasonRecord { feat, name, value, night }| Record {
        record: feat.id(),
        player: name,
        value,
        file: &night.file,
    };
    Scores {
        totals: season.players.iter().map(|stats| (stats.name.as_str(), stats.points)).collect(),
        players: season.ranked(),
        nights: nights.iter().map(night).collect(),
        head_to_head: season.head_to_head().pairs().map(meetings).collect(),
        records: season.records().into_iter().map(record).collect(),
    }
}

fn night(night: &NightScores) -> Night<'_> {
    Night {
        file: &night.file,
        date: night.date.map(|date| date.to_string()),
        ok: night.problems == 0,
        rounds: night.rounds.iter().map(|round| result(&night.names, places(round), round)).collect(),
        r#match: night.match_end.as_ref().map(|(index, result)| match_end(&night.names, *index, result)),
    }
}
