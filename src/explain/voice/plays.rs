//! Plays in words. Each reads back at a prompt as the same play.

use itertools::Itertools;

use crate::{
    cards::{Card, Hand, Move, Rank},
    explain::{Voice, say},
    game::{Play, Round, Seat, Shape, Top},
};

impl Voice<'_> {
    /// "the pair of kings", "the run 5 6 7"
    pub(crate) fn top(&self, top: Top) -> String {
        self.the_shaped(top.shape, top.rank, top.count)
    }

    pub(crate) fn the_shaped(&self, shape: Shape, rank: Rank, count: u8) -> String {
        match shape {
            Shape::Set => self.the_set(rank, count),
            Shape::Run => say!(self.words, "run-the", cards = self.run_labels(rank, count)),
        }
    }

    /// "a pair of kings", "a run of 5 6 7"
    pub(crate) fn shaped(&self, shape: Shape, rank: Rank, count: u8) -> String {
        match shape {
            Shape::Set => self.set(rank, count),
            Shape::Run => say!(self.words, "run-a", cards = self.run_labels(rank, count)),
        }
    }

    fn run_labels(&self, lowest: Rank, count: u8) -> String {
        self.rank_labels(self.rules.ladder.run(lowest, count).iter().copied())
    }

    /// What a play counts as. `cards` are its cards as they were named, if they were.
    pub(crate) fn play(&self, play: Play, cards: &[Card]) -> String {
        // A 3 that was typed with no suit may have been taken for the one that beats a joker.
        let is_named = !cards.is_empty() && (play.suited.is_empty() || play.count > 1);
        let known = self.rules.shoe().cards_of(play.pile());
        let cards = if is_named { cards } else { &known };
        let counts_as = self.shaped(play.shape, play.rank, play.count);
        let hides_master = self.plain_master().is_some() && play.cards.count(Rank::GoldenAce) > 0;
        let in_order = || self.labels(&play.laid_out(self.rules, cards).iter().map(|&(card, _)| card).collect_vec());
        match (play.wilds, cards) {
            (0, _) if play.is_run() => say!(self.words, "run-a", cards = in_order()),
            _ if play.is_run() => format!("{counts_as} ({})", in_order()),
            (0, [card]) => self.card(*card),
            _ if hides_master => format!("{counts_as} ({})", self.labels(cards)),
            (0, _) => self.with_suits(counts_as, cards),
            _ if !play.suited.is_empty() => format!("{counts_as} ({})", self.labels(cards)),
            _ if self.rules.has_jokers() => say!(self.words, "set-using", set = counts_as, wilds = self.wilds(play)),
            (wilds, _) => say!(self.words, "set-wild", set = counts_as, wilds),
        }
    }

    /// The cards of a set that stand for another rank: "a wild 2 and a joker".
    fn wilds(&self, play: Play) -> String {
        let wilds: Hand = play.cards.among(self.rules.powers().wild).without(play.rank);
        self.words.and(wilds.ranks().map(|rank| match (rank, wilds.count(rank)) {
            (Rank::Two, count) => say!(self.words, "wild-twos", count, number = self.number(count)),
            (_, 1) => self.a(rank),
            (_, count) => format!("{} {}", self.number(count), self.many(rank)),
        }))
    }

    /// A play that is put forward. Wilds alone come with their spelling, which nobody would guess.
    pub(crate) fn play_to_make(&self, play: Play) -> String {
        if !play.is_declared() {
            return self.play(play, &[]);
        }
        let set = self.set(play.rank, play.count);
        let typed =
            self.typed(&Move::Play { cards: self.rules.shoe().cards_of(play.pile()), declared: Some(play.rank) });
        if self.rules.has_jokers() {
            say!(self.words, "set-standing-for", wilds = self.wilds(play), set, typed)
        } else {
            say!(self.words, "set-declared", set, wilds = play.count, typed)
        }
    }

    /// The same in a trick, where a run comes with its spelling if its cards would be read as another play.
    pub(crate) fn play_to_make_in(&self, round: &Round, seat: Seat, play: Play) -> String {
        match round.move_for(self.rules, seat, Some(play)) {
            declared @ Move::Play { declared: Some(_), .. } if play.is_run() => {
                let run = self.shaped(play.shape, play.rank, play.count);
                say!(self.words, "run-typed", run, typed = self.typed(&declared))
            }
            _ => self.play_to_make(play),
        }
    }
}
