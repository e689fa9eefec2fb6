//! What `undo` takes back from a night that was resumed: its last entry, named as it would be typed.

use super::{Verb, items::Item};
use crate::{
    explain::{Voice, Words, say},
    game::{Player, Timing},
    record::{Record, RoundRecord, check_table_size},
    rules::RuleSet,
};

/// The night without its last entry, and that entry.
pub(super) fn without_last_entry(words: &Words, record: &Record) -> Option<(Record, String)> {
    let mut earlier = record.clone();
    let (index, round) = (record.rounds.len().checked_sub(1)?, earlier.rounds.last_mut()?);
    let (voice, (rules, _)) = (Voice::of_round(words, record, record.rounds.last()?), record.before_round(index));
    let (table, last) = (&record.inherited_table(index), Item::all(round).pop());
    let taken = take_note(words, round, last)
        .or_else(|| take_position(&voice, round, last))
        .or_else(|| last.inspect(|&item| take_item(round, item)).map(|item| item.typed(words, record, index)))
        .or_else(|| take_seat(&voice, record, round, table))
        .or_else(|| take_rule(&voice, round, rules));
    // Other rules may seat the players otherwise.
    if earlier.rounds[index].inherits_seats {
        let seats = earlier.inherited_table(index);
        earlier.rounds[index].move_to(seats);
    }
    let table = &earlier.inherited_table(index);
    let is_blank = |round: &mut RoundRecord| {
        Item::all(round).is_empty() && round.note.is_none() && (&round.rules, &round.table) == (rules, table)
    };
    // A round that only this entry had started goes with it.
    earlier.rounds.pop_if(|round| taken.is_none() || is_blank(round));
    Some((earlier, taken.unwrap_or_else(|| say!(words, "recorder-round-start", number = index + 1))))
}

/// Takes back a note that came after the `last` item.
fn take_note(words: &Words, round: &mut RoundRecord, last: Option<Item>) -> Option<String> {
    let note = match last {
        Some(Item::Entry(_)) => round.entries.last_mut()?.remarks.as_mut()?.note.take(),
        None | Some(Item::Extra | Item::Hand(_) | Item::Gift(_)) => round.note.take(),
        Some(_) => None,
    };
    note.map(|note| Verb::Note.line(words, note.trim()))
}

/// A move goes with the passes that were filled in for it.
fn take_item(round: &mut RoundRecord, item: Item) {
    item.remove(round);
    while matches!(item, Item::Entry(_)) && round.entries.pop_if(|entry| entry.is_supplied()).is_some() {}
}

/// A `position` needs every hand, so they are all taken back together.
fn take_position(voice: &Voice<'_>, round: &mut RoundRecord, last: Option<Item>) -> Option<String> {
    last.filter(|last| matches!(last, Item::Hand(_)) && round.timing == Timing::Position)?;
    round.timing = Timing::AtFirstLead;
    let hands = round.hands.drain(..).map(|hand| format!("{} {}", voice.name(hand.seat), voice.labels(&hand.cards)));
    Some(say!(voice.words, "recorder-position", hands = hands.collect::<Vec<_>>().join(", ")))
}

/// Takes back one arrival or departure since the table was `before`, or else the whole change of seats.
fn take_seat(voice: &Voice<'_>, record: &Record, round: &mut RoundRecord, before: &[Player]) -> Option<String> {
    let now = Some(round.table.clone()).filter(|now| now != before)?;
    let without =
        |&player: &Player| (now.iter().copied().filter(|&other| other != player).collect(), player, Verb::Join);
    let arrival = now.iter().rfind(|player| !before.contains(player)).map(without);
    let departure = before.iter().position(|player| !now.contains(player)).map(|place| {
        let neighbour = before[..place].last().and_then(|left| now.iter().position(|player| player == left));
        let mut table = now.clone();
        table.insert(neighbour.map_or(0, |at| at + 1), before[place]);
        (table, before[place], Verb::Leave)
    });
    let fits = |table: &[Player]| check_table_size(table.len(), &round.rules).is_ok();
    let (table, taken) = match arrival.into_iter().chain(departure).find(|(table, ..)| fits(table)) {
        Some((table, player, verb)) => (table, verb.after(voice.words, record.name(player), "")),
        // A lower `max-players` has to be taken back first.
        None if !fits(before) => return None,
        None => (before.to_vec(), Verb::Players.line(voice.words, &voice.names.join(", "))),
    };
    (round.inherits_seats, round.table) = (table == before, table);
    Some(taken)
}

/// Takes back one house rule set since the rules were `before`, or else the change of game.
fn take_rule(voice: &Voice<'_>, round: &mut RoundRecord, before: &RuleSet) -> Option<String> {
    let now = Some(round.rules).filter(|now| now != before)?;
    let start = if now.base() == before.base() { *before } else { RuleSet::new(now.base()) };
    let changes = now.changes_from(&start);
    let one_less = changes.iter().rev().find_map(|change| {
        let rules = now.changed([&change.option.to(&change.option.value(&start))]).ok()?;
        Some((rules, change.to_string()))
    });
    let (rules, taken) = one_less.unwrap_or((*before, now.base().to_string()));
    round.rules = rules;
    Some(Verb::Set.line(voice.words, &taken))
}
