//! A record as YAML, in the one style that is written.
//!
//! Each piece can be written alone, for splicing into a file that someone typed. A piece that takes an
//! `indent` is whole lines, each ending in `\n`. `names` are those of the table, by seat.

use std::fmt::Display;

use itertools::Itertools;

use super::{
    Action, Adjustment, Entry, Record, Remarks, SeatCards, Titles,
    keys::{MoveKey, RoundKey, TopKey},
    read::FORMAT,
};
use crate::{
    game::{Seat, Timing},
    rules::{Change, Named, RuleSet, SeatOrder},
    text::{is_control, yes_or_no},
};

/// How much deeper each level is indented.
pub(crate) const STEP: usize = 2;

impl Record {
    /// The record as a clean YAML file, which reads back as the same night. Comments are not kept.
    pub fn to_yaml(&self) -> String {
        let mut yaml = line(0, TopKey::Format, FORMAT);
        for (key, text) in [(TopKey::Title, &self.title), (TopKey::Date, &self.date), (TopKey::Note, &self.note)] {
            yaml.extend(text.as_deref().map(|text| line(0, key, scalar(text))));
        }
        yaml += &rules(&self.rules, 0);
        yaml += &titles(&self.titles);
        yaml += &line(0, TopKey::Players, list(self.names_at(&self.table)));
        yaml.extend(self.youngest.map(|player| line(0, TopKey::Youngest, scalar(self.name(player)))));
        if self.implied_passes {
            yaml += &line(0, TopKey::Passes, "implied");
        }
        if self.rounds.is_empty() {
            return yaml + &line(0, TopKey::Rounds, "[]");
        }
        yaml + &block(0, TopKey::Rounds, (0..self.rounds.len()).map(|index| self.round_yaml(index, STEP)))
    }

    /// One item of `rounds`, its dash at `indent`. It names the rules and the table where they differ from those before.
    pub(crate) fn round_yaml(&self, index: usize, indent: usize) -> String {
        let Some(round) = self.rounds.get(index) else { return String::new() };
        let (rules_before, table_before) = self.before_round(index);
        let (names, inner) = (&self.names_at(&round.table), indent + STEP);
        let mut yaml: String = round.note.iter().map(|note| line(inner, RoundKey::Note, scalar(note))).collect();
        // Where the seats follow the results, `players` is what holds them still.
        let is_fixed = round.rules.seating == SeatOrder::Fixed;
        let names_players = if is_fixed { round.table != table_before } else { !round.inherits_seats };
        if names_players {
            yaml += &line(inner, RoundKey::Players, list(names));
        }
        if round.rules.base() != rules_before.base() {
            yaml += &rules(&round.rules, inner);
        } else if round.rules != *rules_before {
            yaml += &block(inner, RoundKey::Rules, [options(&round.rules.changes_from(rules_before), inner + STEP)]);
        }
        if !round.hands.is_empty() {
            let key = if round.timing == Timing::Position { RoundKey::Position } else { RoundKey::Hands };
            yaml += &cards_by_seat(key, &round.hands, names, inner);
        }
        yaml.extend(
            round.extra_card.iter().map(|seats| line(inner, RoundKey::ExtraCard, seat_list(seats.value, names))),
        );
        if round.timing == Timing::AsDealt || !round.gifts.is_empty() {
            yaml += &cards_by_seat(RoundKey::Exchange, &round.gifts, names, inner);
        }
        if !round.expect.is_empty() {
            yaml += &line(inner, RoundKey::Expect, list(round.expect.iter().map(|rule| rule.value.id())));
        }
        if !round.entries.is_empty() {
            yaml += &block(inner, RoundKey::Moves, round.entries.iter().map(|one| entry(one, names, inner + STEP)));
        }
        for (key, order) in [(RoundKey::Order, &round.order), (RoundKey::ScoredAs, &round.scored_as)] {
            yaml.extend(order.iter().map(|order| line(inner, key, seat_list(order.value.iter().copied(), names))));
        }
        yaml += &self.adjustments(&round.adjustments, inner);
        if !round.dealt_with.is_empty() {
            yaml += &line(inner, RoundKey::DealtWith, list(self.names_at(&round.dealt_with)));
        }
        yaml.extend(
            round.next_players.iter().map(|next| line(inner, RoundKey::NextPlayers, list(self.names_at(next)))),
        );
        if yaml.is_empty() {
            yaml = line(inner, RoundKey::Moves, "[]");
        }
        yaml.replace_range(indent..=indent, "-");
        yaml
    }

    /// `adjust` and `adjusted-for`, as far as they hold anything.
    fn adjustments(&self, all: &[Adjustment], indent: usize) -> String {
        let by_player = |key, value: fn(&Adjustment) -> Option<String>| {
            let pair = |it: &Adjustment| Some(line(indent + STEP, scalar(self.name(it.player)), value(it)?));
            let inside: String = all.iter().filter_map(pair).collect();
            if inside.is_empty() { inside } else { block(indent, key, [inside]) }
        };
        by_player(RoundKey::Adjust, |it| Some(it.points.to_string()))
            + &by_player(RoundKey::AdjustedFor, |it| it.reason.as_deref().map(scalar))
    }
}

/// One item of `moves`, its dash at `indent`.
fn entry(entry: &Entry, names: &[&str], indent: usize) -> String {
    let beside = entry.remarks.as_deref().map(|beside| remarks(beside, names, indent + STEP)).unwrap_or_default();
    // Only a key can have keys beside it.
    let colon = if beside.is_empty() { "" } else { ":" };
    let action = match &entry.action {
        Action::Move(seat, played) => format!("{}: {played}", name(*seat, names)),
        Action::Out(seat) => format!("{}: out", name(*seat, names)),
        Action::Count(seat, count) => format!("{}: {count} left", name(*seat, names)),
        Action::Leaves(seat) => format!("{}: leaves", name(*seat, names)),
        Action::AllPass => format!("all pass{colon}"),
        Action::Gap => format!("gap{colon}"),
    };
    format!("{:indent$}- {action}\n{beside}", "")
}

/// The keys beside a move.
fn remarks(remarks: &Remarks, names: &[&str], indent: usize) -> String {
    let supplied = remarks.supplied && !MoveKey::Supplied.is_a_name_among(names);
    let lines = [
        remarks.expect.map(|expect| line(indent, MoveKey::Expect, expect)),
        remarks.next.map(|seat| line(indent, MoveKey::Next, name(seat, names))),
        remarks.stands.then(|| line(indent, MoveKey::Stands, true)),
        supplied.then(|| line(indent, MoveKey::Supplied, true)),
        remarks.note.as_deref().map(|note| line(indent, MoveKey::Note, scalar(note))),
    ];
    lines.into_iter().flatten().collect()
}

/// A `rules` key that gives a whole rule set.
pub(crate) fn rules(rules: &RuleSet, indent: usize) -> String {
    match rules.house_rules().as_slice() {
        [] => line(indent, TopKey::Rules, rules.base()),
        changes => {
            block(indent, TopKey::Rules, [line(indent + STEP, "base", rules.base()), options(changes, indent + STEP)])
        }
    }
}

/// A `titles` key, unless there are none.
pub(super) fn titles(Titles(titles): &Titles) -> String {
    let lines = titles.iter().map(|(role, title)| line(STEP, role, scalar(title)));
    if titles.is_empty() { String::new() } else { block(0, TopKey::Titles, lines) }
}

/// The inside of a `rules` map. The values must be those that a rule set gives, which are already YAML.
fn options(changes: &[Change], indent: usize) -> String {
    changes.iter().map(|change| line(indent, change.option.name, &change.value)).collect()
}

/// `hands`, `position` or `exchange`.
fn cards_by_seat(key: RoundKey, all: &[SeatCards], names: &[&str], indent: usize) -> String {
    if all.is_empty() {
        return line(indent, key, "{}");
    }
    block(indent, key, all.iter().map(|held| line(indent + STEP, name(held.seat, names), &held.cards)))
}

pub(crate) fn seat_list(seats: impl IntoIterator<Item = Seat>, names: &[&str]) -> String {
    list(seats.into_iter().filter_map(|seat| names.get(seat.index())))
}

/// `[Alice, Bruno]`.
pub(crate) fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("[{}]", items.into_iter().map(|item| scalar(item.as_ref())).join(", "))
}

/// Text on one line, quoted if any YAML reader could take it for something else, as a key, a value or an item.
pub(crate) fn scalar(text: &str) -> String {
    let is_unprintable = |c| is_control(c) || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
    // `serde_yaml` knows nothing of brackets around the text, of YAML 1.1's booleans, or of what is mended.
    let is_delicate = text.contains([',', '[', ']', '{', '}', ':', '?'])
        || text.contains(is_unprintable)
        || yes_or_no(text).is_some()
        || matches!(text, "y" | "Y" | "n" | "N");
    if !is_delicate
        && let Ok(written) = serde_yaml::to_string(text)
        && let Some(written) = written.strip_suffix('\n').filter(|written| !written.contains('\n'))
        // YAML 1.1 also has dates, `1_000`, `=` and `<<`. None of them starts with a letter.
        && written.starts_with(|c: char| c.is_alphabetic() || c == '\'')
    {
        return written.to_owned();
    }
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' | '\n' => c.escape_default().collect(),
        _ if is_unprintable(c) => format!("\\u{:04x}", u32::from(c)),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// `key: value`, both already YAML.
pub(crate) fn line(indent: usize, key: impl Display, value: impl Display) -> String {
    format!("{:indent$}{key}: {value}\n", "")
}

pub(super) fn block(indent: usize, key: impl Display, inside: impl IntoIterator<Item = String>) -> String {
    let mut yaml = format!("{:indent$}{key}:\n", "");
    yaml.extend(inside);
    yaml
}

fn name(seat: Seat, names: &[&str]) -> String {
    scalar(names.get(seat.index()).copied().unwrap_or_default())
}
