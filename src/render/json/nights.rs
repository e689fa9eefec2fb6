//! The JSON of `check` and `replay`.

use std::io::{self, Write};

use indexmap::IndexMap;
use serde::Serialize;

use super::text;
use crate::{
    explain::{Story, Words},
    game::{MatchResult, Player, Seat, Source},
    record::{MomentKind, Record, RoundReport, Score, Severity},
    rules::{Role, RuleId},
};

/// A problem or a warning.
#[derive(Serialize)]
pub(crate) struct Notice {
    rule: &'static str,
    round: Option<usize>,
    line: Option<usize>,
    text: String,
}

pub(crate) fn notices(words: &Words, record: &Record, report: &RoundReport, severity: Severity) -> Vec<Notice> {
    let notices = report.notices(severity).map(|notice| {
        let story = Story::new(words, record, report);
        let text = story.voice.diagnostic(story.round, report, notice).text();
        Notice { rule: notice.kind.id(), round: Some(report.number()), line: Some(notice.place.line as usize), text }
    });
    notices.collect()
}

#[derive(Serialize)]
struct Checked<'a> {
    file: &'a str,
    ok: bool,
    problems: Vec<Notice>,
    warnings: Vec<Notice>,
}

pub(crate) fn checked(file: &str, problems: Vec<Notice>, warnings: Vec<Notice>) -> impl Serialize {
    Checked { file, ok: problems.is_empty(), problems, warnings }
}

pub(crate) fn unreadable(file: &str, line: Option<usize>, text: String) -> impl Serialize {
    checked(file, vec![Notice { rule: "unreadable", round: None, line, text }], Vec::new())
}

/// Writes a replay, and tells whether it is free of problems. Rounds go out one by one, so that memory stays small.
pub(crate) fn replay(
    out: &mut impl Write,
    words: &Words,
    record: &Record,
    shown: impl Fn(usize) -> bool,
    with_moves: bool,
) -> io::Result<bool> {
    let (mut problems, mut warnings, mut separator) = (Vec::new(), Vec::new(), "");
    let (mut replay, mut ended) = (record.replay(), None);
    out.write_all(b"{\"rounds\":[")?;
    for report in replay.by_ref() {
        ended = ended.or(report.match_result.as_ref().map(|result| match_end(&record.names, report.index, result)));
        if !shown(report.index) {
            continue;
        }
        write!(out, "{separator}{}", text(&round(&Story::new(words, record, &report), with_moves)))?;
        separator = ",";
        problems.extend(notices(words, record, &report, Severity::Problem));
        warnings.extend(notices(words, record, &report, Severity::Warning));
    }
    let totals = text(&IndexMap::<_, _>::from_iter(replay.totals()));
    let (ok, problems, warnings) = (problems.is_empty(), text(&problems), text(&warnings));
    let ended = ended.map(|ended| format!("\"match\":{},", text(&ended))).unwrap_or_default();
    writeln!(out, "],\"ok\":{ok},\"totals\":{totals},{ended}\"problems\":{problems},\"warnings\":{warnings}}}")?;
    Ok(ok)
}

/// How a match ended. It is left out until then.
#[derive(Serialize)]
pub(super) struct MatchEnd<'a> {
    round: usize,
    winners: Vec<&'a str>,
    points: i64,
}

pub(super) fn match_end<'a>(names: &'a [String], index: usize, result: &MatchResult) -> MatchEnd<'a> {
    let winners = result.winners.iter().map(|player| names[player.0].as_str()).collect();
    MatchEnd { round: index + 1, winners, points: result.total }
}

#[derive(Serialize)]
struct Round<'a> {
    round: usize,
    players: &'a [&'a str],
    exchange: Vec<Gift<'a>>,
    moves: Vec<JudgedMove<'a>>,
    remarks: Vec<Remark<'a>>,
    #[serde(flatten)]
    result: RoundResult<'a>,
}

#[derive(Serialize)]
struct Gift<'a> {
    from: &'a str,
    to: Option<&'a str>,
    cards: Option<String>,
    implied: bool,
}

#[derive(Serialize)]
struct JudgedMove<'a> {
    line: u32,
    player: &'a str,
    r#move: String,
    legal: bool,
    rule: RuleId,
    next: Option<&'a str>,
    implied: bool,
    stands: bool,
    text: String,
}

/// A gap, a corrected count, or a player who is said to be out or to leave.
#[derive(Serialize)]
struct Remark<'a> {
    line: u32,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<&'a str>,
    text: String,
}

fn round<'a>(story: &'a Story<'_>, with_moves: bool) -> Round<'a> {
    let Story { voice, record, round, report } = story;
    let name = |seat: Seat| voice.name(seat);
    let (mut moves, mut remarks) = (Vec::new(), Vec::new());
    for moment in report.moments.iter().filter(|_| with_moves) {
        let (line, text) = (round.entries[moment.entry].place.line, story.moment_text(moment));
        match &moment.kind {
            MomentKind::Move(step) => moves.push(JudgedMove {
                line,
                player: name(step.seat),
                r#move: step.tried.to_string(),
                legal: step.verdict.is_legal(),
                rule: step.verdict.rule(),
                next: step.after.turn.map(name),
                implied: step.source == Source::Supplied,
                stands: step.stood,
                text,
            }),
            MomentKind::Out(seat, _) => remarks.push(Remark { line, kind: "out", player: Some(name(*seat)), text }),
            MomentKind::Count(seat, _) => remarks.push(Remark { line, kind: "count", player: Some(name(*seat)), text }),
            MomentKind::Leaves(seat, _) => {
                remarks.push(Remark { line, kind: "leaves", player: Some(name(*seat)), text })
            }
            MomentKind::Gap(_) => remarks.push(Remark { line, kind: "gap", player: None, text }),
        }
    }
    let exchange = report.gifts.iter().map(|gift| {
        let (to, cards) = (gift.debt.map(|debt| name(debt.to)), gift.cards.as_ref().map(ToString::to_string));
        Gift { from: name(gift.from), to, cards, implied: gift.supplied }
    });
    let result = result(&record.names, report.played.iter().map(|it| (it.player, it.role)), &report.scores());
    Round { round: report.number(), players: &voice.names, exchange: exchange.collect(), moves, remarks, result }
}

#[derive(Serialize)]
pub(super) struct RoundResult<'a> {
    order: Option<Vec<&'a str>>,
    roles: Option<IndexMap<&'a str, Role>>,
    points: Option<IndexMap<&'a str, i64>>,
    /// The part of `points` that the table gave or took.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    adjust: IndexMap<&'a str, i64>,
}

pub(super) fn result<'a>(
    names: &'a [String],
    places: impl Iterator<Item = (Player, Role)>,
    scores: &[Score],
) -> RoundResult<'a> {
    let name = |player: Player| names[player.0].as_str();
    let roles = Some(places.map(|(player, role)| (name(player), role)).collect::<IndexMap<_, _>>());
    let roles = roles.filter(|roles| !roles.is_empty());
    RoundResult {
        order: roles.as_ref().map(|roles| roles.keys().copied().collect()),
        roles,
        points: (!scores.is_empty()).then(|| scores.iter().map(|it| (name(it.player), it.points)).collect()),
        adjust: scores.iter().filter(|it| it.adjustment != 0).map(|it| (name(it.player), it.adjustment)).collect(),
    }
}
