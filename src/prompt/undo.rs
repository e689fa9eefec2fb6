//! What `undo` takes back from a night that was resumed: its last entry, named as it would be typed.

use super::{Verb, readings::format_move};
use crate::{
    explain::{Voice, Words, say, sentences},
    game::{Player, Seat, Timing},
    record::{Action, Entry, Record, Remarks, RoundRecord, check_table_size},
    rules::RuleSet,
};

/// The night without its last entry, and that entry.
pub(super) fn without_last_entry(words: &Words, record: &Record) -> Option<(Record, String)> {
    let mut earlier = record.clone();
    let (index, round) = (record.rounds.len().checked_sub(1)?, earlier.rounds.last_mut()?);
    let (voice, (rules, _)) = (Voice::of_round(words, record, record.rounds.last()?), record.before_round(index));
    let table = &record.inherited_table(index);
    let taken = take_result(&voice, round, index)
        .or_else(|| take_move(&voice, round))
        .or_else(|| round.note.take().map(|note| Verb::Note.line(voice.words, note.trim())))
        .or_else(|| take_cards(&voice, round))
        .or_else(|| take_seat(&voice, record, round, table))
        .or_else(|| take_rule(&voice, round, rules));
    // Other rules may seat the players otherwise.
    if earlier.rounds[index].inherits_seats {
        let seats = earlier.inherited_table(index);
        earlier.rounds[index].move_to(seats);
    }
    let table = &earlier.inherited_table(index);
    let is_blank = |round: &mut RoundRecord| {
        !round.has_begun() && round.note.is_none() && (&round.rules, &round.table) == (rules, table)
    };
    // A round that only this entry had started goes with it.
    earlier.rounds.pop_if(|round| taken.is_none() || is_blank(round));
    Some((earlier, taken.unwrap_or_else(|| say!(words, "recorder-round-start", number = index + 1))))
}

fn about(voice: &Voice<'_>, name: &str, verb: Verb, rest: &str) -> String {
    sentences([name, &verb.name_after_a_player(voice.words), rest])
}

fn names(voice: &Voice<'_>, seats: impl IntoIterator<Item = Seat>) -> String {
    seats.into_iter().map(|seat| voice.name(seat)).collect::<Vec<_>>().join(", ")
}

fn take_result(voice: &Voice<'_>, round: &mut RoundRecord, index: usize) -> Option<String> {
    match round.scored_as.take() {
        Some(order) => Some(Verb::Fix.line(voice.words, &format!("{} {}", index + 1, names(voice, order.value)))),
        None => round.order.take().map(|order| Verb::Order.line(voice.words, &names(voice, order.value))),
    }
}

/// Takes back the note on the last move, or else that move with the passes that were filled in for it.
fn take_move(voice: &Voice<'_>, round: &mut RoundRecord) -> Option<String> {
    let Entry { action, remarks, .. } = round.entries.pop()?;
    let remarks = remarks.map(|remarks| *remarks).unwrap_or_default();
    if let Some(note) = &remarks.note {
        let taken = Verb::Note.line(voice.words, note.trim());
        round.entries.push(Entry::new(action, Remarks { note: None, ..remarks }));
        return Some(taken);
    }
    while round.entries.pop_if(|entry| entry.is_supplied()).is_some() {}
    let typed = match action {
        Action::Move(seat, tried) => format_move(voice, Some(seat), &tried),
        Action::Out(seat) => format!("{} {}", voice.name(seat), say!(voice.words, "word-out")),
        Action::AllPass => say!(voice.words, "word-all-pass"),
        Action::Gap => "?".to_owned(),
    };
    Some(match remarks.expect {
        _ if remarks.stands => Verb::Stand.line(voice.words, &typed),
        Some(expect) if !expect.is_legal() => Verb::Keep.line(voice.words, &typed),
        _ => typed,
    })
}

fn take_cards(voice: &Voice<'_>, round: &mut RoundRecord) -> Option<String> {
    if let Some(gift) = round.gifts.pop() {
        if round.gifts.is_empty() {
            round.timing = Timing::AtFirstLead;
        }
        return Some(about(voice, voice.name(gift.seat), Verb::Gives, &voice.labels(&gift.cards)));
    }
    // A `position` needs every hand, so they are all taken back together.
    if round.timing == Timing::Position {
        round.timing = Timing::AtFirstLead;
        let hands =
            round.hands.drain(..).map(|hand| format!("{} {}", voice.name(hand.seat), voice.labels(&hand.cards)));
        return Some(say!(voice.words, "recorder-position", hands = hands.collect::<Vec<_>>().join(", ")));
    }
    match round.hands.pop() {
        Some(hand) => Some(about(voice, voice.name(hand.seat), Verb::Has, &voice.labels(&hand.cards))),
        None => round.extra_card.take().map(|extra| Verb::Extra.line(voice.words, &names(voice, extra.value))),
    }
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
        Some((table, player, verb)) => (table, about(voice, record.name(player), verb, "")),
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
