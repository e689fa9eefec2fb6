//! What was entered in a round, item by item, each as it would be typed.

use itertools::Itertools;

use super::{Verb, readings::format_move};
use crate::{
    explain::{Voice, Words, say, sentences},
    game::{Seat, Timing},
    record::{Action, Entry, Placed, Record, RoundRecord, SeatCards},
};

/// One thing that was entered. An index is into the round's list of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Item {
    Extra,
    Hand(usize),
    Gift(usize),
    Entry(usize),
    Order,
    ScoredAs,
    Adjustment(usize),
    DealtWith(usize),
    NextPlayers,
}

impl Item {
    /// A round's items in the order of play. The passes that were supplied are none.
    pub(super) fn all(round: &RoundRecord) -> Vec<Self> {
        let mut items = Vec::from_iter(round.extra_card.is_some().then_some(Self::Extra));
        items.extend((0..round.hands.len()).map(Self::Hand));
        items.extend((0..round.gifts.len()).map(Self::Gift));
        items.extend(round.entries.iter().positions(|entry| !entry.is_supplied_pass()).map(Self::Entry));
        items.extend(round.order.is_some().then_some(Self::Order));
        items.extend(round.scored_as.is_some().then_some(Self::ScoredAs));
        items.extend((0..round.adjustments.len()).map(Self::Adjustment));
        items.extend((0..round.dealt_with.len()).map(Self::DealtWith));
        items.extend(round.next_players.is_some().then_some(Self::NextPlayers));
        items
    }

    /// The line that would enter it in the round of this `index`.
    pub(super) fn typed(self, words: &Words, record: &Record, index: usize) -> String {
        let round = &record.rounds[index];
        let voice = Voice::of_round(words, record, round);
        let names = |seats: &mut dyn Iterator<Item = Seat>| seats.map(|seat| voice.name(seat)).join(", ");
        let listed =
            |order: &Option<Placed<Vec<Seat>>>| names(&mut order.iter().flat_map(|order| order.value.iter().copied()));
        let held = |verb: Verb, held: &SeatCards| verb.after(words, voice.name(held.seat), &voice.labels(&held.cards));
        match self {
            Self::Extra => Verb::Extra.line(words, &names(&mut round.extra_card.iter().flat_map(|extra| extra.value))),
            Self::Hand(at) => held(Verb::Has, &round.hands[at]),
            Self::Gift(at) => held(Verb::Gives, &round.gifts[at]),
            Self::Entry(at) => typed_entry(&voice, &round.entries[at]),
            Self::Order => Verb::Order.line(words, &listed(&round.order)),
            Self::ScoredAs => Verb::Fix.line(words, &format!("{} {}", index + 1, listed(&round.scored_as))),
            Self::Adjustment(at) => {
                let it = &round.adjustments[at];
                let (points, reason) = (format!("{:+}", it.points), it.reason.as_deref().unwrap_or_default());
                Verb::Adjust.line(words, &sentences([record.name(it.player), &points, reason]))
            }
            Self::DealtWith(at) => Verb::Settle.line(words, record.name(round.dealt_with[at])),
            Self::NextPlayers => Verb::Players.line(words, &record.names_at(&round.table_after()).join(", ")),
        }
    }

    /// Moves an item that was added last to where an `old` one of its kind was, so that no number changes.
    pub(super) fn moved_to(self, old: Option<Self>, round: &mut RoundRecord) -> Self {
        match (old, self) {
            (Some(Self::Hand(to)), Self::Hand(from)) if to < from => round.hands[to..=from].rotate_right(1),
            (Some(Self::Gift(to)), Self::Gift(from)) if to < from => round.gifts[to..=from].rotate_right(1),
            (Some(Self::Adjustment(to)), Self::Adjustment(from)) if to < from => {
                round.adjustments[to..=from].rotate_right(1);
            }
            (Some(Self::DealtWith(to)), Self::DealtWith(from)) if to < from => {
                round.dealt_with[to..=from].rotate_right(1)
            }
            _ => return self,
        }
        old.unwrap_or(self)
    }

    pub(super) fn remove(self, round: &mut RoundRecord) {
        match self {
            Self::Extra => round.extra_card = None,
            Self::Hand(at) => drop(round.hands.remove(at)),
            Self::Gift(at) => {
                round.gifts.remove(at);
                if round.gifts.is_empty() {
                    round.timing = Timing::AtFirstLead;
                }
            }
            Self::Entry(at) => drop(round.entries.remove(at)),
            Self::Order => round.order = None,
            Self::ScoredAs => round.scored_as = None,
            Self::Adjustment(at) => drop(round.adjustments.remove(at)),
            Self::DealtWith(at) => _ = round.dealt_with.remove(at),
            Self::NextPlayers => round.next_players = None,
        }
    }
}

pub(super) fn typed_entry(voice: &Voice<'_>, entry: &Entry) -> String {
    let words = voice.words;
    let typed = match entry.action {
        Action::Move(seat, ref tried) => format_move(voice, Some(seat), tried),
        Action::Out(seat) => format!("{} {}", voice.name(seat), say!(words, "word-out")),
        Action::Count(seat, count) => format!("{} {}", voice.name(seat), say!(words, "word-left", count)),
        Action::Leaves(seat) => Verb::Leave.after(words, voice.name(seat), ""),
        Action::AllPass => say!(words, "word-all-pass"),
        Action::Gap => "?".to_owned(),
    };
    match entry.remarks.as_deref() {
        Some(remarks) if remarks.stands => Verb::Stand.line(words, &typed),
        _ if entry.is_a_try() => Verb::Keep.line(words, &typed),
        _ => typed,
    }
}
