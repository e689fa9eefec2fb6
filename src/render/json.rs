//! What scripts read. Fields are only ever added, and only `text` depends on the language.

use std::io::{
    Write, {self},
};

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    bots::{Estimate, Simulated},
    cards::Move,
    dispute::{Answer, Inference},
    explain::{Story, Voice, Words},
    game::{Placing, Play, Seat, Source},
    record::{MomentKind, Record, RoundReport, Severity},
    rules::{Change, Game, Named, OPTIONS, RuleId, RuleSet},
    season::{NightScores, Season},
    teach::{Hint, Margin, Review},
    text::is_steering,
};

/// One line of JSON. Characters that could steer a terminal are escaped too.
pub(crate) fn line(value: &impl Serialize) -> String {
    text(value) + "\n"
}

fn text(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).unwrap_or_default();
    if !json.contains(is_steering) {
        return json;
    }
    json.chars().map(|c| if is_steering(c) { format!("\\u{:04x}", c as u32) } else { c.to_string() }).collect()
}

#[derive(Serialize)]
struct MoveLine<'a> {
    line: u32,
    player: &'a str,
    #[serde(rename = "move")]
    tried: String,
    legal: bool,
    rule: &'static str,
    next: Option<&'a str>,
    implied: bool,
    stands: bool,
    text: String,
}

/// The problems or the warnings of a round.
pub(crate) fn notices(words: &Words, record: &Record, report: &RoundReport, severity: Severity) -> Vec<Value> {
    let notices = report.notices(severity).map(|notice| {
        let story = Story::new(words, record, report);
        let text = story.voice.diagnosis(story.round, report, notice).text();
        json!({"rule": notice.kind.id(), "round": report.index + 1, "line": notice.place.line, "text": text})
    });
    notices.collect()
}

/// Writes a replay a round at a time, and tells whether it is free of problems.
pub(crate) fn replay(
    out: &mut impl Write,
    words: &Words,
    record: &Record,
    shown: impl Fn(usize) -> bool,
    with_moves: bool,
) -> io::Result<bool> {
    let (mut problems, mut warnings, mut separator) = (Vec::new(), Vec::new(), "");
    let mut replay = record.replay();
    out.write_all(b"{\"rounds\":[")?;
    for report in replay.by_ref().filter(|report| shown(report.index)) {
        write!(
            out,
            "{}{}",
            std::mem::replace(&mut separator, ","),
            text(&round(&Story::new(words, record, &report), with_moves))
        )?;
        problems.extend(notices(words, record, &report, Severity::Problem));
        warnings.extend(notices(words, record, &report, Severity::Warning));
    }
    let totals: Map<_, _> = replay.totals().into_iter().map(|(name, total)| (name.to_owned(), total.into())).collect();
    let (totals, ok, problems, warnings) = (text(&totals), problems.is_empty(), text(&problems), text(&warnings));
    writeln!(out, "],\"ok\":{ok},\"totals\":{totals},\"problems\":{problems},\"warnings\":{warnings}}}")?;
    Ok(ok)
}

#[derive(Serialize)]
struct RoundLine<'a> {
    round: usize,
    players: &'a [&'a str],
    exchange: Vec<Value>,
    moves: Vec<MoveLine<'a>>,
    /// The gaps, and the players said to be out.
    remarks: Vec<Value>,
    #[serde(flatten)]
    result: Value,
}

fn round<'a>(story: &'a Story<'_>, with_moves: bool) -> RoundLine<'a> {
    let Story { voice, record, round, report } = story;
    let name = |seat: Seat| voice.name(seat);
    let (mut moves, mut remarks) = (Vec::new(), Vec::new());
    for moment in report.moments.iter().filter(|_| with_moves) {
        let (line, text) = (round.entries[moment.entry].place.line, story.happening(moment));
        match &moment.what {
            MomentKind::Move(step) => moves.push(MoveLine {
                line,
                player: name(step.seat),
                tried: step.tried.to_string(),
                legal: step.verdict.is_legal(),
                rule: step.verdict.rule().id(),
                next: step.after.turn.map(name),
                implied: step.source == Source::Supplied,
                stands: step.stood,
                text,
            }),
            MomentKind::Out(seat, _) => {
                remarks.push(json!({"line": line, "kind": "out", "player": name(*seat), "text": text}))
            }
            MomentKind::Gap(_) => remarks.push(json!({"line": line, "kind": "gap", "text": text})),
        }
    }
    let exchange = report.gifts.iter().map(|gift| {
        let (to, cards) = (gift.debt.map(|debt| name(debt.to)), gift.cards.as_ref().map(ToString::to_string));
        json!({"from": name(gift.from), "to": to, "cards": cards, "implied": gift.supplied})
    });
    let result = result(&record.names, &report.played, &report.scored);
    RoundLine { round: report.index + 1, players: &voice.names, exchange: exchange.collect(), moves, remarks, result }
}

fn result(names: &[String], played: &[Placing], scored: &[Placing]) -> Value {
    let name = |placing: &Placing| names[placing.player.0].clone();
    let map = |placings: &[Placing], value: fn(&Placing) -> Value| {
        (!placings.is_empty())
            .then(|| placings.iter().map(|placing| (name(placing), value(placing))).collect::<Map<_, _>>())
    };
    json!({
        "order": (!played.is_empty()).then(|| played.iter().map(name).collect::<Vec<_>>()),
        "roles": map(played, |placing| placing.role.id().into()),
        "points": map(scored, |placing| placing.points.into()),
    })
}

pub(crate) fn scores(nights: &[(&str, &NightScores)]) -> Value {
    let season = Season::of(nights.iter().map(|(_, night)| *night));
    let players = season.ranked().into_iter().map(|stats| {
        json!({
            "name": stats.name, "place": stats.place, "tied": stats.is_tied, "nights": stats.nights,
            "rounds": stats.rounds, "points": stats.points, "points-a-round": stats.points_a_round(),
            "president": stats.president, "loser": stats.loser, "longest-reign": stats.longest_reign,
        })
    });
    let files = nights.iter().map(|(file, night)| {
        let rounds: Vec<_> = night.rounds.iter().map(|round| result(&night.names, round, round)).collect();
        json!({"file": file, "ok": night.problems == 0, "rounds": rounds})
    });
    let totals: Map<_, _> = season.0.iter().map(|stats| (stats.name.clone(), stats.points.into())).collect();
    json!({"totals": totals, "players": players.collect::<Vec<_>>(), "nights": files.collect::<Vec<_>>()})
}

pub(crate) fn changes<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Value {
    changes.into_iter().map(|change| json!({"option": change.option.name, "value": change.value})).collect()
}

pub(crate) fn inference(found: Option<&Inference>, other_game: Option<(Game, usize)>, text: &str) -> Value {
    let solutions: Vec<_> = found.iter().flat_map(|found| &found.solutions).map(changes).collect();
    json!({
        "found": found.is_some(),
        "changes": found.map(Inference::size),
        "solutions": solutions,
        "doubtful": found.is_some_and(|found| found.is_doubtful),
        "other-game": other_game.map(|(game, changes)| json!({"base": game.id(), "changes": changes})),
        "text": text,
    })
}

pub(crate) fn answer(answer: &Answer, text: &str) -> Value {
    let here = &answer.here;
    let name = |seat: Seat| here.names.get(seat.index());
    json!({
        "legal": here.is_legal(),
        "rule": here.rule().map(RuleId::id),
        "next": here.round.turn.and_then(name),
        "text": text,
        "would-change": changes(answer.flips.iter().map(|(change, _)| change)),
        "game": here.rules.base().id(),
        "players": here.names,
        "player": here.last_step().and_then(|step| name(step.seat)),
        "rulings": here.rulings().into_iter().map(Named::id).collect::<Vec<_>>(),
    })
}

pub(crate) fn rules(rules: &RuleSet, text: &str) -> Value {
    let options = OPTIONS
        .iter()
        .map(|option| json!({"option": option.name, "value": option.value(rules), "values": option.values}));
    json!({"base": rules.base().id(), "options": options.collect::<Vec<_>>(), "rules": RuleId::IDS, "text": text})
}

pub(crate) fn hint(voice: &Voice<'_>, hint: &Hint) -> Value {
    let others = hint.others.iter().map(|&(play, margin)| {
        let cost = if let Margin::Behind(places) = margin { hundredths(places) } else { 0.0 };
        json!({"move": written(play), "about-as-good": margin == Margin::AboutAsGood, "cost": cost})
    });
    json!({
        "player": voice.name(hint.seat),
        "move": written(hint.play),
        "reason": hint.reason.id(),
        "others": others.collect::<Vec<_>>(),
        "text": voice.hint(hint).flat(),
    })
}

/// The `most` costliest moves of a review, and what it could not look at.
pub(crate) fn review(words: &Words, record: &Record, review: &Review, most: usize) -> Value {
    let numbers = |rounds: &[usize]| rounds.iter().map(|index| index + 1).collect::<Vec<_>>();
    let mistakes = review.mistakes.iter().take(most).map(|mistake| {
        let round = &record.rounds[mistake.round];
        json!({
            "round": mistake.round + 1,
            "line": mistake.line,
            "player": record.name(round.table[mistake.seat.index()]),
            "hand": round.rules.ladder.sorted(&mistake.hand.cards()).to_string(),
            "to-beat": mistake.table.top.map(|top| written(Some(Play::natural(top.rank, top.count)))),
            "move": written(mistake.played),
            "better": written(mistake.better),
            "reason": mistake.reason.id(),
            "cost": hundredths(mistake.cost),
            "text": words.mistake(record, mistake).flat(),
        })
    });
    let unknown = review
        .unknown
        .iter()
        .map(|(player, rounds)| json!({"player": record.name(*player), "rounds": numbers(rounds)}));
    json!({
        "weighed": review.weighed,
        "found": review.mistakes.len(),
        "mistakes": mistakes.collect::<Vec<_>>(),
        "unknown": unknown.collect::<Vec<_>>(),
        "cut-short": numbers(&review.cut_short),
    })
}

fn written(play: Option<Play>) -> String {
    Move::from(play).to_string()
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// One simulation, with another under `versus`.
pub(crate) fn simulation(Simulated { plan, figures, time }: &Simulated<'_>, versus: Option<&Simulated<'_>>) -> Value {
    let estimate = |estimate: Option<Estimate>| {
        estimate.map(|Estimate { mean, interval }| json!({"mean": mean, "interval": interval}))
    };
    let seats = plan.bots.iter().zip(figures.seats).map(|(bot, seat)| {
        json!({
            "bot": bot.id(),
            "first": seat.first.total(),
            "last": seat.last.total(),
            "points": seat.points.total(),
            "first-rate": estimate(seat.first.share()),
            "last-rate": estimate(seat.last.share()),
            "points-a-round": estimate(seat.points.average()),
        })
    });
    json!({
        "rounds": plan.rounds,
        "moves": figures.moves.total(),
        "seconds": time.as_secs_f64(),
        "seats": seats.collect::<Vec<_>>(),
        "seed": plan.seed,
        "base": plan.rules.base().id(),
        "changes": changes(&plan.rules.house_rules()),
        "president-stays": estimate(figures.president_stays.share()),
        "loser-escapes": estimate(figures.loser_escapes.share()),
        "round-length": estimate(figures.moves.average()),
        "versus": versus.map(|versus| simulation(versus, None)),
    })
}
