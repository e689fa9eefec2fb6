//! The changes that are worth trying on a record.

use itertools::Itertools;

use crate::{
    cards::{Card, Deck, Hand, Rank},
    record::{Action, Entry, Record, RoundRecord},
    rules::{Change, DEAL, FIRST_LEAD, FirstLead, HouseRule, OPTIONS, RecordFacts},
};

/// The other values of each option that could matter to this record, in the order of the options.
pub(super) fn choices(record: &Record) -> Vec<Change> {
    let facts = facts(record);
    let others = |option: &'static HouseRule| {
        let mut values: Vec<_> = option.values.iter().map(|&value| value.to_owned()).collect();
        if *option == FIRST_LEAD {
            values = first_leads(record);
        } else if *option == DEAL {
            values.extend(record.rounds.iter().filter_map(hand_size).unique().map(|size| size.to_string()));
        }
        values.retain(|value| *value != option.value(&record.rules));
        values.into_iter().map(|value| option.to(&value))
    };
    OPTIONS.iter().filter(|option| (option.infer_if)(facts)).flat_map(others).collect()
}

fn facts(record: &Record) -> RecordFacts {
    let rounds = || record.rounds.iter();
    let plays = || rounds().flat_map(|round| &round.entries).map(cards_of);
    let held = || rounds().flat_map(|round| round.hands.iter().chain(&round.gifts)).map(|held| &*held.cards);
    let cards = || plays().chain(held()).flatten();
    let is_mixed = |play: &[Card]| play.iter().map(|card| card.rank()).collect::<Hand>().ranks().size() > 1;
    let is_low = |card: &Card| card.rank() != Rank::Joker && Deck::French32.copies(card.face()) == 0;
    RecordFacts {
        is_spanish: record.rules.deck.is_spanish(),
        has_hands: rounds().any(|round| !round.hands.is_empty()),
        has_later_rounds: record.rounds.len() > 1,
        has_master_card: rounds().any(|round| round.rules.ladder.all().has(Rank::GoldenAce)),
        has_jokers: record.rules.has_jokers() || cards().any(|card| card.rank() == Rank::Joker),
        has_mixed_plays: plays().any(|play| play.len() > 2 && is_mixed(play)),
        has_suits: plays().flatten().any(|card| card.distinct_suit().is_some()),
        has_low_cards: record.rules.deck == Deck::French52 && cards().any(is_low),
    }
}

fn cards_of(entry: &Entry) -> &[Card] {
    if let Action::Move(_, made) = &entry.action { made.cards() } else { &[] }
}

fn first_leads(record: &Record) -> Vec<String> {
    let holders = record.rules.deck.cards().map(FirstLead::Holder);
    let written = |first_lead| {
        let mut rules = record.rules;
        rules.first_lead = first_lead;
        FIRST_LEAD.value(&rules)
    };
    [FirstLead::Youngest, FirstLead::Anyone].into_iter().chain(holders).map(written).collect()
}

/// How many cards each player seems to have had, where that is not a whole share of the deck.
fn hand_size(round: &RoundRecord) -> Option<usize> {
    let mut played = vec![0; round.table.len()];
    for entry in round.entries.iter().filter(|entry| !entry.is_a_try()) {
        if let Action::Move(seat, made) = &entry.action {
            played[seat.index()] += made.cards().len();
        }
    }
    // All but the loser, and a president who falls, have played their whole hand.
    let most = played.iter().copied().max()?;
    let is_played_out = played.iter().filter(|&&cards| cards < most).count() <= (played.len() - 1).min(2);
    let size = round.hands.first().map(|hand| hand.cards.len()).or(is_played_out.then_some(most))?;
    let shares = |packs| round.rules.deck.size() * packs / played.len();
    (size != shares(1) && size != shares(2)).then_some(size)
}
