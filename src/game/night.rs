//! From one round to the next: who sits where, their roles and their points.

use super::{Debt, Seat};
use crate::rules::{MatchEnds, Role, RuleSet, SeatOrder};

/// One of the people of a night, whatever their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Player(pub(crate) usize);

/// The roles with which a round starts, from the rounds before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    FirstRound {
        youngest: Option<Seat>,
    },
    /// Every seat, from the president's to the loser's.
    Ranked {
        order: Vec<Seat>,
        table_changed: bool,
        youngest: Option<Seat>,
    },
    /// The round before has no result.
    NoRoles,
    /// The round before has ended, but the record does not tell in what order. Gifts go unjudged.
    UnknownRoles,
}

impl Standing {
    /// Roles that follow from a round at the same table, with no youngest player named.
    pub(crate) fn ranked(order: Vec<Seat>) -> Self {
        Self::Ranked { order, table_changed: false, youngest: None }
    }

    /// The president, where one falls when another goes out first.
    pub(crate) fn may_fall(&self, rules: &RuleSet) -> Option<Seat> {
        let Self::Ranked { order, .. } = self else { return None };
        order.first().copied().filter(|_| rules.downfall)
    }

    pub(crate) fn role(&self, rules: &RuleSet, seat: Seat) -> Option<Role> {
        let Self::Ranked { order, .. } = self else { return None };
        order.iter().position(|&ranked| ranked == seat).map(|place| rules.role(place, order.len()))
    }

    pub(crate) fn debts(&self, rules: &RuleSet) -> Vec<Debt> {
        match self {
            Self::Ranked { order, .. } => Debt::all(rules, order),
            _ => Vec::new(),
        }
    }
}

/// A player's result in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placing {
    pub(crate) player: Player,
    pub(crate) role: Role,
    pub(crate) points: i64,
}

impl Placing {
    /// The roles and points of a finishing order.
    pub(crate) fn all(rules: &RuleSet, order: &[Player]) -> Vec<Self> {
        let players = order.len();
        let placing =
            |(place, &player)| Self { player, role: rules.role(place, players), points: rules.points(place, players) };
        order.iter().enumerate().map(placing).collect()
    }
}

/// How a match ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MatchResult {
    /// Those with the highest total.
    pub(crate) winners: Vec<Player>,
    pub(crate) total: i64,
}

/// What a night remembers between rounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Night {
    youngest: Option<Player>,
    started: bool,
    last_order: Option<Vec<Player>>,
    /// None for whoever has not scored yet.
    totals: Vec<Option<i64>>,
    results: u32,
    is_match_over: bool,
}

impl Night {
    pub(crate) fn new(youngest: Option<Player>) -> Self {
        Self { youngest, ..Self::default() }
    }

    /// How the next round starts, with these players in playing order.
    pub(crate) fn standing(&self, table: &[Player]) -> Standing {
        let seat = |player: &Player| table.iter().position(|seated| seated == player).map(Seat::new);
        let youngest = self.youngest.as_ref().and_then(seat);
        let first_round = Standing::FirstRound { youngest };
        let Some(last) = &self.last_order else {
            return if self.started { Standing::NoRoles } else { first_round };
        };
        let mut order: Vec<_> = last.iter().filter_map(seat).collect();
        if order.len() < 2 {
            return first_round;
        }
        let table_changed = order.len() != last.len() || order.len() != table.len();
        let middle = order.len().div_ceil(2);
        order.splice(middle..middle, table.iter().filter(|player| !last.contains(player)).filter_map(seat));
        Standing::Ranked { order, table_changed, youngest }
    }

    /// The playing order of the next round, for those who sat like this in the last.
    pub(crate) fn seating(&self, rules: &RuleSet, table: &[Player]) -> Vec<Player> {
        let Standing::Ranked { order, .. } = self.standing(table) else { return table.to_vec() };
        let ranked = order.iter().map(|seat| table[seat.index()]);
        match rules.seating {
            SeatOrder::Fixed => table.to_vec(),
            SeatOrder::ByRank => ranked.collect(),
            SeatOrder::ByRankReversed => ranked.rev().collect(),
        }
    }

    /// Ends a round: the order that was played sets the next roles, and `scored` gives the points.
    pub(crate) fn finish(&mut self, played: Option<&[Player]>, scored: &[Placing]) {
        self.started = true;
        self.last_order = played.map(<[Player]>::to_vec);
        self.results += u32::from(!scored.is_empty());
        scored.iter().for_each(|placing| self.award(placing.player, placing.points));
    }

    pub(crate) fn award(&mut self, Player(index): Player, points: i64) {
        self.totals.resize(self.totals.len().max(index + 1), None);
        *self.totals[index].get_or_insert(0) += points;
    }

    pub(crate) fn total(&self, player: Player) -> i64 {
        self.totals.get(player.0).copied().flatten().unwrap_or_default()
    }

    /// Ends the match if it is due after the round just scored, and gives its result that once.
    pub(crate) fn end_match(&mut self, ends: MatchEnds) -> Option<MatchResult> {
        let mut totals = self.totals.iter().flatten().copied();
        let total = totals.clone().max().filter(|_| !self.is_match_over)?;
        self.is_match_over = match ends {
            MatchEnds::Never => false,
            MatchEnds::Rounds(rounds) => self.results >= rounds,
            MatchEnds::Points(target @ 0..) => total >= target.into(),
            MatchEnds::Points(target) => totals.any(|total| total <= target.into()),
        };
        let winners = (0..self.totals.len()).filter(|&player| self.totals[player] == Some(total)).map(Player);
        self.is_match_over.then(|| MatchResult { winners: winners.collect(), total })
    }

    pub(crate) fn is_match_over(&self) -> bool {
        self.is_match_over
    }
}
