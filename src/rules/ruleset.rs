//! What follows from a rule set.

use super::{Dealing, FirstLead, Game, Ladder, MatchEnds, Points, Powers, Reversal, Role, options::*};
use crate::cards::{Card, Cards, Deck, Move, NotationError, Rank, RankSet, Shoe};

/// The smallest table of every named game. `min-players` allows two.
pub(crate) const FEWEST_PLAYERS: usize = 3;
pub(crate) const MOST_PLAYERS: usize = 12;

/// A table for which there are not enough cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{cards} cards cannot give {players} players {each} each")]
pub(crate) struct DealError {
    pub(crate) cards: usize,
    pub(crate) players: usize,
    /// What `deal` asks for, or else the smallest hand.
    pub(crate) each: u8,
}

impl RuleSet {
    /// Works out the cards, their order and their powers from the options.
    pub(super) fn derived(mut self) -> Self {
        self.all_cards = self.shoe().cards().collect();
        self.ladder = Ladder::new(self.all_cards.hand.ranks(), self.deck.is_spanish(), self.twos, self.ranks);
        self.reversed_ladder = self.ladder.reversed();
        self.powers = Reversal::all().map(|reversal| Powers::of(&self, reversal));
        self.suited_ranks = if self.suit_lock || self.runs == Runs::Suited {
            self.ladder.plain() - self.powers().wild
        } else {
            self.powers().beats_joker.map_or(RankSet::EMPTY, |card| RankSet::only(card.rank()))
        };
        self.has_extras = self.has_jokers()
            || self.has_runs()
            || self.has_revolutions()
            || self.has_completions()
            || self.jack_back
            || self.suit_lock
            || self.more_cards
            || self.play_opening_card
            || self.cut_count != CutCount::Same
            || self.must_play != MustPlay::Never
            || !self.suited_ranks.is_empty()
            || self.powers().joins_as.is_some();
        self
    }

    /// The game that these rules start from.
    pub fn base(&self) -> Game {
        self.base
    }

    /// The deck that is played with.
    pub fn deck(&self) -> Deck {
        self.deck
    }

    /// Reads a pass or a play as [`Deck::read_move`] does, and knows the jokers and the master card too.
    ///
    /// # Errors
    /// When the text is not a move, or could mean two different ones.
    pub fn read_move(&self, text: &str) -> Result<Move, NotationError> {
        self.shoe().read_move(text)
    }

    /// The same for a hand or a gift.
    pub(crate) fn read_cards(&self, text: &str) -> Result<Cards, NotationError> {
        self.shoe().read_cards(text)
    }

    pub(crate) const fn shoe(&self) -> Shoe {
        Shoe { deck: self.deck, packs: self.packs as u8 + 1, jokers: self.jokers.0, master: self.master_card.0 }
    }

    /// The powers of the ranks in their usual order. Only cutting and demoting depend on the order.
    pub(crate) const fn powers(&self) -> &Powers {
        &self.powers[0]
    }

    pub(crate) const fn powers_under(&self, reversal: Reversal) -> &Powers {
        &self.powers[reversal.index()]
    }

    /// The rank to which the options on the 2 apply. With no 2 it is the strongest, and in a revolution the weakest.
    pub(crate) fn power_rank(&self, is_revolution: bool) -> Rank {
        let other = match is_revolution {
            true => self.ladder.rungs().first(),
            false if self.ladder.all().has(Rank::Two) => None,
            false => self.ladder.rungs().last(),
        };
        other.copied().unwrap_or(Rank::Two)
    }

    /// The card whose holder opens the first round.
    pub(crate) fn opening_card(&self) -> Option<Card> {
        if let FirstLead::Holder(card) = self.first_lead { Some(self.shoe().card(card)) } else { None }
    }

    pub(crate) fn has_jokers(&self) -> bool {
        self.jokers.0 > 0
    }

    /// Whether the suit of some card can matter to a move.
    pub(crate) fn reads_suits(&self) -> bool {
        !self.suited_ranks.is_empty() || self.play_opening_card
    }

    pub(crate) fn has_runs(&self) -> bool {
        self.runs != Runs::None
    }

    pub(crate) fn has_revolutions(&self) -> bool {
        self.revolution != Revolution::Never
    }

    pub(crate) const fn has_wilds(&self) -> bool {
        !self.powers().wild.is_empty()
    }

    /// The smallest table allowed.
    pub(crate) fn fewest_players(&self) -> usize {
        match self.min_players {
            MinPlayers::Three => FEWEST_PLAYERS,
            MinPlayers::Two => 2,
        }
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

    /// Whether the points of some place at some table lead towards the total that ends the match.
    pub(super) fn can_end_match(&self) -> bool {
        let MatchEnds::Points(target) = self.match_ends else { return true };
        let leads_there =
            |players| (0..players).any(|place| self.points(place, players).signum() == i64::from(target.signum()));
        (self.fewest_players()..=self.most_players()).any(leads_there)
    }

    /// How many cards everyone is dealt, and how many players get one more.
    pub(crate) fn hand_size(&self, players: usize) -> (u8, u8) {
        let cards = self.shoe().size();
        let (each, spare) = ((cards / players) as u8, (cards % players) as u8);
        match self.deal {
            Dealing::Even => (each, 0),
            Dealing::All => (each, spare),
            Dealing::Each(wanted) => (wanted.min(each), 0),
        }
    }

    /// Whether there are enough cards to deal to a table.
    pub(crate) fn check_deal(&self, players: usize) -> Result<(), DealError> {
        let each = if let Dealing::Each(wanted) = self.deal { wanted } else { Dealing::FEWEST_CARDS };
        let cards = self.shoe().size();
        if players * usize::from(each) <= cards { Ok(()) } else { Err(DealError { cards, players, each }) }
    }
}
