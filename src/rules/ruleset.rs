//! The two games as written, and what follows from a rule set.

use super::{FirstLead, Ladder, Named, Points, Powers, Role, options::*};
use crate::{
    cards::{Card, Deck, Rank, Suit},
    text::fold,
};

pub(crate) const FEWEST_PLAYERS: usize = 3;
pub(crate) const MOST_PLAYERS: usize = 8;

named! {
    /// One of the games as written. It displays as its name in a record.
    #[non_exhaustive]
    pub enum Game {
        President = "president",
        Culo = "culo",
    }
}

impl Game {
    /// A game by its id, or by the other name that players give it.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::from_id(name).or((fold(name) == "trouduc").then_some(Self::President))
    }

    pub(super) fn is_spanish(self) -> bool {
        self == Self::Culo
    }
}

impl RuleSet {
    /// A game as written, with no option changed.
    pub fn new(game: Game) -> Self {
        let defaults = Self::with_defaults(game);
        let rules = match game {
            Game::President => defaults,
            Game::Culo => Self {
                deck: Deck::Spanish40,
                deal: Dealing::All,
                first_lead: FirstLead::Holder(Card::new(Rank::Two, Some(Suit::Hearts))),
                equal: Equal::Skips,
                trick_ends: TrickEnds::BackToOwner,
                twos: Twos::Wild,
                going_out: GoingOut::Closes,
                finish_on_two: FinishOnTwo::Allowed,
                vices_from: VicesFrom::Five,
                exchange: Exchange::TwoWithVices,
                ..defaults
            },
        };
        rules.derived()
    }

    /// Works out the ladder and the powers from the options.
    pub(super) fn derived(self) -> Self {
        let powers = [false, true].map(|is_reversed| Powers::of(&self, is_reversed));
        Self { ladder: Ladder::new(self.deck, self.twos), powers, ..self }
    }

    /// The game that these rules start from.
    pub fn base(&self) -> Game {
        self.base
    }

    /// The deck that is played with.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// The powers of the ranks in their usual order. Being wild or beating anything does not depend on the order.
    pub(crate) const fn powers(&self) -> &Powers {
        &self.powers[0]
    }

    pub(crate) const fn reversed_powers(&self) -> &Powers {
        &self.powers[1]
    }

    pub(crate) const fn has_wilds(&self) -> bool {
        !self.powers().wild.is_empty()
    }

    /// The largest table allowed.
    pub(crate) fn most_players(&self) -> usize {
        self.max_players.0.into()
    }

    /// The table that is assumed where none is given.
    pub(crate) fn usual_table(&self) -> usize {
        self.most_players().min(4)
    }

    /// Whether four in a row may be completed out of turn.
    pub(crate) fn has_completions(&self) -> bool {
        self.four_in_a_row == FourInARow::Anytime
    }

    /// Whether some play can put a demand on the next player.
    pub(super) fn has_demands(&self) -> bool {
        self.equal == Equal::OrNothing || self.ladder.all().any(|rank| self.powers().demands(rank).is_some())
    }

    pub(crate) fn has_vices(&self, players: usize) -> bool {
        match self.vices_from {
            VicesFrom::Four => players >= 4,
            VicesFrom::Five => players >= 5,
        }
    }

    /// The role of a finishing place, counted from 0.
    pub(crate) fn role(&self, place: usize, players: usize) -> Role {
        match (place, players - 1 - place) {
            (0, _) => Role::President,
            (_, 0) => Role::Loser,
            (1, _) if self.has_vices(players) => Role::VicePresident,
            (_, 1) if self.has_vices(players) => Role::ViceLoser,
            _ => Role::Neutral,
        }
    }

    /// The points for a finishing place, counted from 0.
    pub(crate) fn points(&self, place: usize, players: usize) -> i64 {
        match self.points {
            Points::Places => (players - 1 - place) as i64,
            Points::ByRole(points) => points[self.role(place, players) as usize].into(),
        }
    }

    /// How many cards everyone is dealt, and how many players get one more.
    pub(crate) fn hand_size(&self, players: usize) -> (u8, u8) {
        let (each, spare) = (self.deck.size() / players, self.deck.size() % players);
        (each as u8, if self.deal == Dealing::All { spare as u8 } else { 0 })
    }
}

impl Default for RuleSet {
    fn default() -> Self {
        Self::new(Game::President)
    }
}
