//! From one round to the next: who sits where, their roles and their points.

use super::{Debt, Seat};
use crate::rules::{Role, RuleSet};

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
    },
    /// The round before has no result.
    NoRoles,
    /// The round before has ended, but the record does not tell in what order. Gifts go unjudged.
    UnknownRoles,
}

impl Standing {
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

/// What a night remembers between rounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Night {
    youngest: Option<Player>,
    started: bool,
    last_order: Option<Vec<Player>>,
    totals: Vec<i64>,
}

impl Night {
    pub(crate) fn new(youngest: Option<Player>) -> Self {
        Self { youngest, ..Self::default() }
    }

    /// How the next round starts, with these players in playing order.
    pub(crate) fn standing(&self, table: &[Player]) -> Standing {
        let seat = |player: &Player| table.iter().position(|seated| seated == player).map(Seat::new);
        let first_round = Standing::FirstRound { youngest: self.youngest.as_ref().and_then(seat) };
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
        Standing::Ranked { order, table_changed }
    }

    /// Ends a round: the order that was played sets the next roles, and `scored` gives the points.
    pub(crate) fn finish(&mut self, played: Option<&[Player]>, scored: &[Placing]) {
        self.started = true;
        self.last_order = played.map(<[Player]>::to_vec);
        for placing in scored {
            let index = placing.player.0;
            self.totals.resize(self.totals.len().max(index + 1), 0);
            self.totals[index] += placing.points;
        }
    }

    pub(crate) fn total(&self, player: Player) -> i64 {
        self.totals.get(player.0).copied().unwrap_or_default()
    }
}
