//! The changes that a recorder makes to a night.

use crate::{
    game::{Player, Seat, Timing},
    record::{Action, Entry, Place, Placed, Record, Remarks, RoundRecord, SeatCards},
    rules::{Game, HouseRule, Named, RuleSet},
};

pub(super) fn placed<T>(value: T) -> Option<Placed<T>> {
    Some(Placed { place: Place::default(), value })
}

pub(super) fn seat(index: usize) -> Seat {
    Seat::new(index)
}

pub(super) fn last(record: &mut Record) -> &mut RoundRecord {
    record.rounds.last_mut().unwrap()
}

pub(super) fn begin_round(record: &mut Record) {
    record.rounds.push(record.next_round());
}

pub(super) fn enter(round: &mut RoundRecord, action: Action) {
    round.entries.push(Entry::new(action, Remarks::default()));
}

pub(super) fn play(round: &mut RoundRecord, mover: usize, cards: &str) {
    enter(round, Action::Move(seat(mover), round.rules.deck().read_move(cards).unwrap()));
}

pub(super) fn remarks(round: &mut RoundRecord) -> Option<&mut Remarks> {
    Some(round.entries.last_mut()?.remarks.get_or_insert_default())
}

/// Sets a hand or a gift, or takes it away.
pub(super) fn set_cards(all: &mut Vec<SeatCards>, rules: &RuleSet, seat: Seat, cards: Option<&str>) {
    all.retain(|held| held.seat != seat);
    let cards = cards.map(|cards| rules.deck().read_cards(cards).unwrap());
    all.extend(cards.map(|cards| SeatCards::new(seat, cards)));
}

pub(super) fn with(rules: RuleSet, option: &str, value: &str) -> RuleSet {
    rules.changed(&[HouseRule::named(option).unwrap().to(value)]).unwrap_or(rules)
}

/// Gives a seat to someone new.
pub(super) fn newcomer(names: &mut Vec<String>, table: &mut [Player], index: usize) {
    table[index] = Player(names.len());
    let name = (1..).map(|number| format!("Zoé, #{number}")).find(|name| !names.contains(name));
    names.extend(name);
}

/// Values of each shape that a file can hold.
const OPTIONS: [(&str, &str); 11] = [
    ("equal", "skips"),
    ("equal", "allowed"),
    ("equal", "forbidden"),
    ("packs", "2"),
    ("jokers", "2"),
    ("runs", "suited"),
    ("revolution", "with-runs"),
    ("ranks", "4 5 6 7 8 9 10 J Q K 3 A"),
    ("master-card", "Qh"),
    ("deal", "3"),
    ("match-ends", "3 rounds"),
];

pub(super) const KINDS: usize = 20;

/// One of the `KINDS` of change. `choice` settles the details.
pub(super) fn change(record: &mut Record, kind: usize, choice: usize) {
    let note = [None, Some("plain"), Some("it's: #1, [so]\n- there"), Some("no")][choice % 4].map(str::to_owned);
    let cards = ["7", "K K", "5♥ 5♠"][choice % 3];
    let (option, value) = OPTIONS[choice % OPTIONS.len()];
    match kind {
        0 | 1 => return begin_round(record),
        2 => return drop(record.rounds.pop()),
        3 => return record.note = note,
        4 => return record.rules = with(record.rules, option, value),
        5 if record.youngest != Some(record.table[0]) => return newcomer(&mut record.names, &mut record.table, 0),
        6 if record.rounds.is_empty() => return record.rules = RuleSet::new(Game::ALL[choice % Game::ALL.len()]),
        _ => {}
    }
    // Now and then a correction goes to an earlier round.
    let back = if choice.is_multiple_of(5) { choice % record.rounds.len().max(1) } else { 0 };
    let Some(round) = record.rounds.iter_mut().rev().nth(back) else { return };
    let size = round.table.len();
    let (mover, is_set) = (choice % size, !choice.is_multiple_of(7));
    let order = placed((0..size).map(|place| seat((place + choice) % size)).collect()).filter(|_| is_set);
    let has_position = round.timing == Timing::Position;
    match kind {
        7 => enter(round, [Action::AllPass, Action::Gap, Action::Out(seat(mover))][choice % 3].clone()),
        8 => round.entries.truncate(round.entries.len().saturating_sub(1 + choice % 3)),
        9 => remarks(round).into_iter().for_each(|remarks| remarks.note.clone_from(&note)),
        10 => remarks(round).into_iter().for_each(|remarks| remarks.stands ^= true),
        11 => round.order = order,
        12 => round.scored_as = order,
        13 => round.note = note,
        14 => round.extra_card = placed([seat(mover)].into_iter().collect()).filter(|_| is_set),
        15 if !has_position => {
            set_cards(&mut round.gifts, &round.rules, seat(mover), is_set.then_some(cards));
            round.timing = if round.gifts.is_empty() { Timing::AtFirstLead } else { Timing::AsDealt };
        }
        16 => set_cards(&mut round.hands, &round.rules, seat(mover), (is_set || has_position).then_some(cards)),
        17 => newcomer(&mut record.names, &mut round.table, mover),
        18 => round.rules = with(round.rules, option, value),
        _ => play(round, mover, if is_set { cards } else { "pass" }),
    }
}
