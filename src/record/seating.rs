//! Tables whose seats change with the results.

use super::{Action, Record, RoundRecord};
use crate::{
    game::{Player, Seat},
    rules::{RuleSet, SeatOrder},
};

impl Record {
    /// Seats each round that names no `players` as the result before it says. Only judging tells that result, so this
    /// comes after reading, and after any change to an earlier round.
    pub(crate) fn reseat(&mut self) {
        if self.rounds.iter().all(|round| round.rules.seating == SeatOrder::Fixed) {
            return;
        }
        let mut rounds = self.rounds.clone();
        let (mut replay, mut table) = (self.replay(), self.table.clone());
        for (index, round) in rounds.iter_mut().enumerate() {
            if round.inherits_seats {
                round.move_to(replay.seating(&round.rules, &table));
            }
            // The last result seats nobody.
            if index + 1 < self.rounds.len() {
                replay.judge(round);
            }
            table = round.table_after();
        }
        self.rounds = rounds;
    }

    /// Some players in the order in which `rules` would seat them for a round.
    pub(crate) fn seated(&self, index: usize, rules: &RuleSet, players: &[Player]) -> Vec<Player> {
        let mut replay = self.replay();
        if rules.seating != SeatOrder::Fixed {
            replay.by_ref().take(index).for_each(drop);
        }
        replay.seating(rules, players)
    }

    /// The table that a round has if nobody comes, goes or asks to move.
    pub(crate) fn inherited_table(&self, index: usize) -> Vec<Player> {
        let (rules, table) = self.before_round(index);
        self.seated(index, self.rounds.get(index).map_or(rules, |round| &round.rules), &table)
    }
}

impl RoundRecord {
    /// Where a player sits in this round.
    pub(crate) fn seat_of(&self, player: Player) -> Option<Seat> {
        self.table.iter().position(|&seated| seated == player).map(Seat::new)
    }

    /// Where the player who has a seat in another round sits in this one.
    pub(crate) fn seat_from(&self, other: &Self, seat: Seat) -> Option<Seat> {
        self.seat_of(*other.table.get(seat.index())?)
    }

    /// Puts the same players in other seats. A table of other players is left alone.
    pub(crate) fn move_to(&mut self, table: Vec<Player>) {
        let seat_of = |player| table.iter().position(|seated| seated == player).map(Seat::new);
        let moves: Option<Vec<_>> = self.table.iter().map(seat_of).collect();
        let Some(moves) = moves.filter(|moves| moves.len() == table.len()) else { return };
        let moved = |seat: Seat| moves[seat.index()];
        let held = self.hands.iter_mut().chain(&mut self.gifts).map(|cards| &mut cards.seat);
        let placed = self.order.iter_mut().chain(&mut self.scored_as).flat_map(|order| &mut order.value);
        let moving = self.entries.iter_mut().flat_map(|entry| {
            let mover = match &mut entry.action {
                Action::Move(seat, _) | Action::Out(seat) | Action::Count(seat, _) | Action::Leaves(seat) => Some(seat),
                Action::AllPass | Action::Gap => None,
            };
            mover.into_iter().chain(entry.remarks.as_mut().and_then(|remarks| remarks.next.as_mut()))
        });
        held.chain(placed).chain(moving).for_each(|seat| *seat = moved(*seat));
        if let Some(extra) = &mut self.extra_card {
            extra.value = extra.value.map(moved).collect();
        }
        self.table = table;
    }
}
