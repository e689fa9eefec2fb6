//! How a record grows at its end, as a night goes on.

use super::{Action, Aliases, Entry, Place, Record, Remarks, RoundRecord, Titles};
use crate::{
    cards::Move,
    game::{Player, Seat, SeatSet, Timing},
    rules::RuleSet,
};

impl Record {
    /// A night with no round yet. Its text is empty until it is written and read.
    pub(crate) fn blank(names: Vec<String>, rules: RuleSet, titles: Titles) -> Self {
        let table = (0..names.len()).map(Player).collect();
        Self {
            text: String::new(),
            title: None,
            date: None,
            note: None,
            rules,
            names,
            table,
            youngest: None,
            implied_passes: false,
            titles,
            aliases: Aliases::default(),
            rounds: Vec::new(),
            clubs_by_letter: None,
        }
    }

    /// The rules and the table that a round inherits.
    pub(crate) fn before_round(&self, index: usize) -> (&RuleSet, Vec<Player>) {
        let earlier = index.checked_sub(1).and_then(|index| self.rounds.get(index));
        earlier.map_or_else(|| (&self.rules, self.table.clone()), |round| (&round.rules, round.table_after()))
    }

    /// An empty round to follow the last.
    pub(crate) fn next_round(&self) -> RoundRecord {
        let (&rules, table) = self.before_round(self.rounds.len());
        let table = self.seated(self.rounds.len(), &rules, &table);
        RoundRecord { rules, table, inherits_seats: true, ..RoundRecord::default() }
    }

    /// The player of this name, who joins the night if need be.
    pub(crate) fn player_named(&mut self, name: &str) -> Player {
        self.find_player(name).unwrap_or_else(|| {
            self.names.push(name.to_owned());
            Player(self.names.len() - 1)
        })
    }
}

impl RoundRecord {
    /// Whether it holds anything that depends on who sits where.
    pub(crate) fn has_begun(&self) -> bool {
        let has_cards = !(self.hands.is_empty() && self.gifts.is_empty() && self.entries.is_empty());
        has_cards || self.extra_card.is_some() || self.order.is_some() || self.scored_as.is_some()
    }

    /// Whether it holds anything that takes a deal of the whole deck: more than a result, or a `position`.
    pub(crate) fn needs_a_deal(&self) -> bool {
        self.timing != Timing::Position && !(self.hands.is_empty() && self.gifts.is_empty() && self.entries.is_empty())
    }

    /// Those who leave the table during it.
    pub(crate) fn leavers(&self) -> SeatSet {
        let leaver = |entry: &Entry| if let Action::Leaves(seat) = entry.action { Some(seat) } else { None };
        self.entries.iter().filter_map(leaver).collect()
    }

    /// Makes any table that was announced for the next round agree with who leaves, where that was `earlier`.
    pub(crate) fn refit_next_players(&mut self, earlier: SeatSet) {
        let (leavers, table) = (self.leavers(), &self.table);
        let Some(next) = &mut self.next_players else { return };
        next.retain(|player| (leavers - earlier).all(|seat| table[seat.index()] != *player));
        for (before, rest) in (earlier - leavers).map(|seat| table.split_at(seat.index())) {
            if !next.contains(&rest[0]) {
                let neighbour = next.iter().rposition(|player| before.contains(player));
                next.insert(neighbour.map_or(0, |at| at + 1), rest[0]);
            }
        }
        self.next_players.take_if(|next| next.len() < 2);
    }

    /// Who is at the table once it has ended.
    pub(crate) fn table_after(&self) -> Vec<Player> {
        let staying = || (SeatSet::table(self.table.len()) - self.leavers()).map(|seat| self.table[seat.index()]);
        self.next_players.clone().unwrap_or_else(|| staying().collect())
    }

    pub(crate) fn has_gap(&self) -> bool {
        self.entries.iter().any(|entry| entry.action == Action::Gap)
    }

    /// Where a seat's gift is written, or else the round.
    pub(crate) fn place_of_gift(&self, seat: Seat) -> Place {
        self.gifts.iter().find(|gift| gift.seat == seat).map_or(self.place, |gift| gift.place)
    }
}

impl Entry {
    pub(crate) fn new(action: Action, remarks: Remarks) -> Self {
        Self { place: Place::default(), action, remarks: (remarks != Remarks::default()).then(|| Box::new(remarks)) }
    }

    pub(super) fn remarks(&self) -> &Remarks {
        static NONE: Remarks = Remarks { expect: None, next: None, stands: false, supplied: false, note: None };
        self.remarks.as_deref().unwrap_or(&NONE)
    }

    pub(crate) fn is_supplied(&self) -> bool {
        self.remarks().supplied
    }

    pub(crate) fn supplied_pass(seat: Seat) -> Self {
        Self::new(Action::Move(seat, Move::Pass), Remarks { supplied: true, ..Remarks::default() })
    }

    /// Whether it is a pass that nobody typed.
    pub(crate) fn is_supplied_pass(&self) -> bool {
        matches!(self.action, Action::Move(_, Move::Pass)) && self.is_supplied()
    }

    /// Whether it is a move that was refused and taken back.
    pub(crate) fn is_a_try(&self) -> bool {
        let Remarks { expect, stands, .. } = self.remarks();
        matches!(self.action, Action::Move(..)) && !stands && expect.is_some_and(|expect| !expect.is_legal())
    }
}
