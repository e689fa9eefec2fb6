//! The JSON of `judge` and `rules`.

use serde::Serialize;

use crate::{
    dispute::{Answer, Inference},
    game::Seat,
    rules::{Change, Game, Named, OPTIONS, RuleId, RuleSet, Ruling},
};

/// An option and its value.
#[derive(Serialize)]
pub(super) struct Setting {
    option: &'static str,
    value: String,
    /// All that the option lists, where the options are what was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<&'static [&'static str]>,
}

pub(super) fn settings<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Vec<Setting> {
    changes.into_iter().map(|it| Setting { option: it.option.name, value: it.value.clone(), values: None }).collect()
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Judged<'a> {
    legal: bool,
    rule: Option<RuleId>,
    next: Option<&'a String>,
    text: &'a str,
    would_change: Vec<Setting>,
    game: Game,
    players: &'a [String],
    player: Option<&'a String>,
    rulings: Vec<Ruling>,
}

pub(crate) fn answer<'a>(Answer { here, flips, .. }: &'a Answer, text: &'a str) -> impl Serialize {
    let name = |seat: Seat| here.names.get(seat.index());
    Judged {
        legal: here.is_legal(),
        rule: here.rule(),
        next: here.round.turn.and_then(name),
        text,
        would_change: settings(flips.iter().map(|(change, _)| change)),
        game: here.rules.base(),
        players: &here.names,
        player: here.last_step().and_then(|step| name(step.seat)),
        rulings: here.rulings(),
    }
}

#[derive(Serialize)]
struct Rulebook<'a> {
    base: Game,
    options: Vec<Setting>,
    rules: &'static [RuleId],
    text: &'a str,
}

pub(crate) fn rules(rules: &RuleSet, text: &str) -> impl Serialize {
    let options = OPTIONS.iter().map(|it| Setting { option: it.name, value: it.value(rules), values: Some(it.values) });
    Rulebook { base: rules.base(), options: options.collect(), rules: RuleId::ALL, text }
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Inferred<'a> {
    found: bool,
    changes: Option<usize>,
    solutions: Vec<Vec<Setting>>,
    doubtful: bool,
    other_game: Option<OtherGame>,
    text: &'a str,
}

#[derive(Serialize)]
struct OtherGame {
    base: Game,
    changes: usize,
}

pub(crate) fn inference(found: Option<&Inference>, other_game: Option<(Game, usize)>, text: &str) -> impl Serialize {
    let solutions = found.iter().flat_map(|found| &found.solutions).map(settings).collect();
    let doubtful = found.is_some_and(|found| found.is_doubtful);
    let other_game = other_game.map(|(base, changes)| OtherGame { base, changes });
    Inferred { found: found.is_some(), changes: found.map(Inference::size), solutions, doubtful, other_game, text }
}
