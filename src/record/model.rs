//! A record once it is read and checked: every name is a seat, and every card is a card.

use std::ops::Range;

use super::Aliases;
use crate::{
    cards::{Cards, Move},
    game::{Player, Seat, SeatSet, Timing},
    rules::{Change, Named, Role, RuleId, RuleSet},
    text::fold,
};

/// One game night, as a YAML file holds it.
#[derive(Clone, Debug)]
pub struct Record {
    /// The file's text, decoded. Every [`Place`] points into it.
    pub(crate) text: String,
    pub(crate) title: Option<String>,
    pub(crate) date: Option<String>,
    pub(crate) note: Option<String>,
    /// The rules at the start of the night.
    pub(crate) rules: RuleSet,
    /// The name of each [`Player`], as first written.
    pub(crate) names: Vec<String>,
    /// The table at the start of the night, in playing order.
    pub(crate) table: Vec<Player>,
    pub(crate) youngest: Option<Player>,
    pub(crate) implied_passes: bool,
    pub(crate) titles: Titles,
    /// Those of the folder's table. They are no part of the file.
    pub(crate) aliases: Aliases,
    pub(crate) rounds: Vec<RoundRecord>,
    /// Where the suit letter `c` is first used, which a French speaker may mean as cœur.
    pub(crate) clubs_by_letter: Option<Place>,
}

impl Record {
    pub(crate) fn name(&self, player: Player) -> &str {
        self.names.get(player.0).map_or("", String::as_str)
    }

    /// Everyone who sits at the table at some time.
    pub(crate) fn players(&self) -> impl Iterator<Item = Player> + use<> {
        (0..self.names.len()).map(Player)
    }

    /// The player of this name, whatever its case and accents.
    pub(crate) fn find_player(&self, typed: &str) -> Option<Player> {
        self.players().find(|&player| fold(self.name(player)) == fold(typed))
    }

    /// The names of a table, by seat.
    pub(crate) fn names_at(&self, table: &[Player]) -> Vec<&str> {
        table.iter().map(|&player| self.name(player)).collect()
    }
}

/// The table's own names for roles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Titles(pub(crate) Vec<(Role, String)>);

impl Titles {
    pub(crate) fn of(&self, role: Role) -> Option<&str> {
        self.0.iter().find(|(titled, _)| *titled == role).map(|(_, title)| title.as_str())
    }

    /// An empty title gives a role its usual one back.
    pub(crate) fn set(&mut self, role: Role, title: &str) {
        let title_of =
            |&other: &Role| if other == role { Some(title) } else { self.of(other) }.map(|it| (other, it.to_owned()));
        self.0 = Role::ALL.iter().filter_map(title_of).filter(|(_, title)| !title.is_empty()).collect();
    }
}

/// What a record is read with: rules from the command line, to ask "what if", and the aliases of its table.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    /// Replaces the record's rules, and every change that a round makes to them.
    pub(crate) rules: Option<RuleSet>,
    /// Holds in every round, whatever the record says.
    pub(crate) changes: Vec<Change>,
    pub(crate) aliases: Aliases,
}

/// A span of [`Record::text`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// Counted from 1.
    pub(crate) line: u32,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Place {
    /// A file is small enough for every offset to fit.
    pub(crate) fn new(line: usize, bytes: Range<usize>) -> Self {
        Self { line: line as u32, start: bytes.start as u32, end: bytes.end as u32 }
    }

    pub(crate) fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Placed<T> {
    pub(crate) place: Place,
    pub(crate) value: T,
}

/// A hand or a gift. The place is that of the cards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatCards {
    pub(crate) place: Place,
    pub(crate) seat: Seat,
    pub(crate) cards: Cards,
}

impl SeatCards {
    /// Cards that have no place in the text yet.
    pub(crate) fn new(seat: Seat, cards: Cards) -> Self {
        Self { place: Place::default(), seat, cards }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct RoundRecord {
    /// Where the round's first key is written.
    pub(crate) place: Place,
    /// The rules in force.
    pub(crate) rules: RuleSet,
    /// The options that this round's own `rules` key names.
    pub(crate) changes: Vec<Change>,
    /// Whether that key names a game, so that no earlier option carries over.
    pub(crate) starts_afresh: bool,
    /// The table in force, by seat.
    pub(crate) table: Vec<Player>,
    /// Whether it has no `players` of its own, so that `seating` says who sits where.
    pub(crate) inherits_seats: bool,
    /// From `hands` or `position`.
    pub(crate) hands: Vec<SeatCards>,
    /// When the hands were written down: `AsDealt` whenever the round has an `exchange` key.
    pub(crate) timing: Timing,
    pub(crate) extra_card: Option<Placed<SeatSet>>,
    pub(crate) gifts: Vec<SeatCards>,
    pub(crate) entries: Vec<Entry>,
    /// Every seat once, best first. Those who leave may be left out.
    pub(crate) order: Option<Placed<Vec<Seat>>>,
    pub(crate) scored_as: Option<Placed<Vec<Seat>>>,
    pub(crate) adjustments: Vec<Adjustment>,
    /// Those whose findings the table has dealt with.
    pub(crate) dealt_with: Vec<Player>,
    /// The table from the next round on, where it was announced during this one.
    pub(crate) next_players: Option<Vec<Player>>,
    pub(crate) note: Option<String>,
    /// The faults outside the moves that a scenario means to show.
    pub(crate) expect: Vec<Placed<RuleId>>,
}

impl RoundRecord {
    /// Whether no card of it was written down.
    pub(crate) fn is_result_alone(&self) -> bool {
        self.entries.is_empty() && self.gifts.is_empty() && self.hands.is_empty()
    }
}

/// Points that the table gave or took beside the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Adjustment {
    pub(crate) player: Player,
    pub(crate) points: i32,
    pub(crate) reason: Option<String>,
}

/// One item of `moves`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// Where its cards are written, or its `pass`, `out` or `gap`.
    pub(crate) place: Place,
    pub(crate) action: Action,
    /// Boxed, since most entries have none.
    pub(crate) remarks: Option<Box<Remarks>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Seat, Move),
    Out(Seat),
    /// A corrected count: how many cards the player has now. Never 0, which is `Out`.
    Count(Seat, u8),
    Leaves(Seat),
    AllPass,
    Gap,
}

impl Action {
    /// The player whom it is about.
    pub(crate) fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Move(seat, _) | Self::Out(seat) | Self::Count(seat, _) | Self::Leaves(seat) => Some(seat),
            Self::AllPass | Self::Gap => None,
        }
    }
}

/// The keys beside a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    pub(crate) expect: Option<Expect>,
    pub(crate) next: Option<Seat>,
    pub(crate) stands: bool,
    /// A pass that nobody typed: the recorder filled it in and wrote it down.
    pub(crate) supplied: bool,
    pub(crate) note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display(rename_all = "lowercase")]
pub(crate) enum Expect {
    Legal,
    Illegal,
    Rule(RuleId),
}

impl Expect {
    pub(crate) fn is_legal(self) -> bool {
        self == Self::Legal || matches!(self, Self::Rule(rule) if rule.is_legal())
    }

    pub(crate) fn is_met_by(self, rule: RuleId) -> bool {
        match self {
            Self::Legal => rule.is_legal(),
            Self::Illegal => !rule.is_legal(),
            Self::Rule(expected) => expected == rule,
        }
    }
}
