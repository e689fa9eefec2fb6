//! Whether two records tell of the same night, wherever and however it is written.

use crate::{
    game::Player,
    record::{Adjustment, Entry, MoveKey, Placed, Record, Remarks, RoundRecord, SeatCards},
    text::fold,
};

#[derive(Clone, Copy)]
pub(super) struct Comparison<'a>(pub(super) &'a Record, pub(super) &'a Record);

impl Comparison<'_> {
    pub(super) fn same_night(self) -> bool {
        let count = self.0.rounds.len();
        self.same_top() && count == self.1.rounds.len() && (0..count).all(|index| self.same_round(index))
    }

    /// Everything but the rounds.
    pub(super) fn same_top(self) -> bool {
        let Self(one, other) = self;
        same_text(&one.title, &other.title)
            && same_text(&one.date, &other.date)
            && same_text(&one.note, &other.note)
            && (one.rules, one.implied_passes, &one.titles) == (other.rules, other.implied_passes, &other.titles)
            && self.same_people(&one.table, &other.table)
            && self.same_people(one.youngest.as_slice(), other.youngest.as_slice())
    }

    pub(super) fn same_round(self, index: usize) -> bool {
        let (Some(one), Some(other)) = (self.0.rounds.get(index), self.1.rounds.get(index)) else { return false };
        let RoundRecord {
            place: _,
            // These only say how `rules` was written.
            changes: _,
            starts_afresh: _,
            // And this, how `table` was.
            inherits_seats: _,
            rules,
            table,
            hands,
            timing,
            extra_card,
            gifts,
            entries,
            order,
            scored_as,
            adjustments,
            dealt_with,
            next_players,
            note,
            expect,
        } = one;
        let writes_supplied = !MoveKey::Supplied.is_a_name_among(&self.0.names_at(table));
        (*rules, *timing) == (other.rules, other.timing)
            && self.same_people(table, &other.table)
            && all_alike(hands, &other.hands, same_cards)
            && all_alike(gifts, &other.gifts, same_cards)
            && all_alike(extra_card.as_slice(), other.extra_card.as_slice(), same_value)
            && all_alike(order.as_slice(), other.order.as_slice(), same_value)
            && all_alike(scored_as.as_slice(), other.scored_as.as_slice(), same_value)
            && all_alike(adjustments, &other.adjustments, |one, other| self.same_adjustment(one, other))
            && self.same_people(dealt_with, &other.dealt_with)
            && all_alike(next_players.as_slice(), other.next_players.as_slice(), |one, other| {
                self.same_people(one, other)
            })
            && all_alike(expect, &other.expect, same_value)
            && same_text(note, &other.note)
            && all_alike(entries, &other.entries, |one, other| same_entry(one, other, writes_supplied))
    }

    fn same_adjustment(self, one: &Adjustment, other: &Adjustment) -> bool {
        self.same_people(&[one.player], &[other.player])
            && one.points == other.points
            && same_text(&one.reason, &other.reason)
    }

    fn same_people(self, one: &[Player], other: &[Player]) -> bool {
        all_alike(one, other, |&one, &other| fold(self.0.name(one)) == fold(self.1.name(other)))
    }
}

fn all_alike<T>(one: &[T], other: &[T], alike: impl Fn(&T, &T) -> bool) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| alike(one, other))
}

fn same_value<T: PartialEq>(one: &Placed<T>, other: &Placed<T>) -> bool {
    one.value == other.value
}

fn same_cards(one: &SeatCards, other: &SeatCards) -> bool {
    one.seat == other.seat && one.cards == other.cards
}

/// The reader trims free text.
fn same_text(one: &Option<String>, other: &Option<String>) -> bool {
    one.as_deref().map(str::trim) == other.as_deref().map(str::trim)
}

fn same_entry(one: &Entry, other: &Entry, writes_supplied: bool) -> bool {
    let (Remarks { expect, next, stands, supplied, note }, theirs) = (one.remarks(), other.remarks());
    one.action == other.action
        && (*expect, *next, *stands) == (theirs.expect, theirs.next, theirs.stands)
        && (*supplied == theirs.supplied || !writes_supplied)
        && same_text(note, &theirs.note)
}
