//! What one seat can see.

use crate::{
    cards::{CardSet, Hand, Pile, Rank, RankSet},
    game::{MoveList, Play, Rng, Round, Seat, Standing},
    rules::RuleSet,
};

/// How many of the strongest ranks count as high cards.
const HIGH_RANKS: u32 = 4;

/// All that a player knows. It has no room for anyone else's hand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View<'a> {
    pub(crate) rules: &'a RuleSet,
    pub(crate) seat: Seat,
    pub(crate) hand: Hand,
    /// The cards of that hand whose suits are known.
    pub(crate) suited: CardSet,
    pub(crate) round: Round,
    pub(crate) past: Past<'a>,
}

/// What a player remembers of the round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Past<'a> {
    /// The round before its first lead.
    pub(crate) start: Round,
    /// The moves that counted, legal or left to stand. `None` is a pass.
    pub(crate) moves: &'a [(Seat, Option<Play>)],
    pub(crate) standing: &'a Standing,
    /// The player's own gift: empty if there was none, or if it is not known.
    pub(crate) given: Hand,
    pub(crate) received: Hand,
    /// The cards that are known to have been left out of the deal.
    pub(crate) absent: Pile,
}

impl<'a> Past<'a> {
    /// With no gift, and the whole deck in doubt.
    pub(crate) fn new(start: Round, moves: &'a [(Seat, Option<Play>)], standing: &'a Standing) -> Self {
        Self { start, moves, standing, given: Hand::EMPTY, received: Hand::EMPTY, absent: Pile::EMPTY }
    }
}

/// The part of a view that is enough to play without searching.
#[derive(Clone, Copy)]
pub(super) struct TurnView<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) round: &'a Round,
    pub(super) seat: Seat,
    pub(super) hand: Hand,
    /// The cards of that hand whose suits the rules read.
    pub(super) suited: CardSet,
    pub(super) unseen: Hand,
    pub(super) choices: &'a MoveList,
}

impl View<'_> {
    pub(crate) fn choices(&self) -> MoveList {
        MoveList::of(&self.round, self.rules, self.seat, self.pile())
    }

    pub(crate) fn pile(&self) -> Pile {
        Pile { hand: self.hand, suited: self.suited }
    }

    pub(super) fn turn_view<'b>(&'b self, choices: &'b MoveList) -> TurnView<'b> {
        let Self { rules, seat, hand, .. } = *self;
        let suited = self.suited.among(rules.suited_ranks);
        TurnView { rules, round: &self.round, seat, hand, suited, unseen: self.unseen(), choices }
    }

    /// The cards that are neither in this hand nor seen played. Some may be set aside.
    pub(crate) fn unseen(&self) -> Hand {
        let deck = self.rules.all_cards.hand.saturating_sub(self.hand).saturating_sub(self.past.absent.hand);
        self.past.moves.iter().filter_map(|(_, play)| *play).fold(deck, |rest, play| rest.saturating_sub(play.cards))
    }

    /// The same, with the suits that the rules read, as far as they can be told.
    pub(crate) fn unseen_pile(&self) -> Pile {
        let deck = self.rules.all_cards.with_suits_of(self.rules.suited_ranks).saturating_sub(self.pile());
        let deck = deck.saturating_sub(self.past.absent);
        self.past.moves.iter().filter_map(|(_, play)| *play).fold(deck, |rest, play| rest.saturating_sub(play.pile()))
    }

    /// The cards that a seat was seen to play.
    pub(crate) fn played_by(&self, seat: Seat) -> Pile {
        let plays = self.past.moves.iter().filter(|(mover, _)| *mover == seat).filter_map(|(_, play)| *play);
        plays.flat_map(|play| play.pile().iter()).collect()
    }
}

impl TurnView<'_> {
    pub(super) fn leads(&self) -> bool {
        self.round.top.is_none()
    }

    pub(super) fn strength(&self, rank: Rank) -> u32 {
        self.round.strength(self.rules, rank)
    }

    /// All the cards of a rank in the hand.
    pub(super) fn set(&self, rank: Rank) -> Play {
        Play { suited: self.suited.among(RankSet::only(rank)), ..Play::natural(rank, self.hand.count(rank)) }
    }

    /// Whether a play leaves cards of its own ranks behind.
    #[inline(always)]
    pub(super) fn splits(&self, play: Play) -> bool {
        !(self.hand - play.cards).among(play.ranks(self.rules)).is_empty()
    }

    /// Whether going out on what this play leaves would demote the player.
    pub(super) fn leaves_only_demoting(&self, play: Play) -> bool {
        self.round.is_doomed(self.rules, self.hand - play.cards)
    }

    /// The legal plays of all the cards of a rank, less any that would leave only cards that demote.
    pub(super) fn whole_sets(&self) -> impl Iterator<Item = Play> {
        self.choices.plays().filter(|&play| play == self.set(play.rank) && !self.leaves_only_demoting(play))
    }

    pub(super) fn closes(&self, play: Play) -> bool {
        self.round.closes(self.rules, play).is_some()
    }

    /// How many unseen ranks have enough cards to beat a play, with one wild where there may be any.
    #[inline(always)]
    pub(super) fn threats(&self, play: Play) -> u32 {
        let Self { rules, round, unseen, .. } = *self;
        if play.is_run() {
            return u32::from(!round.above(rules, play.rank).is_empty());
        }
        let wild = !unseen.among(rules.powers().wild).is_empty() && play.count > 1;
        (unseen.at_least(play.count - u8::from(wild)) & round.above(rules, play.rank)).size()
    }

    /// Whether someone who counts the cards would expect a play to win the trick.
    pub(super) fn is_master(&self, play: Play) -> bool {
        self.threats(play) == 0 || self.closes(play)
    }

    pub(super) fn is_high(&self, play: Play) -> bool {
        self.round.above(self.rules, play.rank).size() < HIGH_RANKS
    }

    /// Any legal move, each as likely as the next.
    #[inline(always)]
    pub(super) fn any(&self, rng: &mut Rng) -> Option<Play> {
        self.choices.nth(rng.below(self.choices.len() as usize) as u32)
    }

    /// A pass, unless the rules forbid it: then this other move.
    pub(super) fn pass_or(&self, other: impl FnOnce() -> Option<Play>) -> Option<Play> {
        if self.choices.may_pass() { None } else { other() }
    }
}
