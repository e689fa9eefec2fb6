//! The verdict on a move.

use super::{
    Card, Reading, Table, Try,
    cards::{THREE_OF_SPADES, is_among},
    table::Laid,
};
use crate::cards::{
    Rank::{self, Eight, GoldenAce, Joker, Seven, Two},
    Suit,
};

/// The id of the rule that makes a move legal, or illegal.
type Verdict = Result<&'static str, &'static str>;

impl Table<'_> {
    pub(crate) fn judge(&self, seat: usize, tried: &Try) -> Verdict {
        if self.is_over() {
            return Err("round-over");
        }
        if self.hands[seat].is_empty() {
            return Err("no-cards-left");
        }
        if tried.cards.is_empty() { self.judge_pass(seat) } else { self.read(seat, tried).map(|(rule, _)| rule) }
    }

    fn judge_pass(&self, seat: usize) -> Verdict {
        if !self.on_turn.contains(&seat) {
            let sits_out =
                self.folded.contains(&seat) || self.skipped == Some(seat) || self.were_folded.contains(&seat);
            return if sits_out { Ok("sitting-out") } else { Err("out-of-turn") };
        }
        if self.trick.is_empty() {
            return Err("must-lead");
        }
        let must_play =
            self.rules.must_play == "always" || self.rules.must_play == "on-demand" && self.demand.is_some();
        if must_play && self.has_a_play(seat) {
            return Err("must-play");
        }
        Ok(if self.demand.is_some() { "missed-turn" } else { "pass" })
    }

    /// The rule that makes a play legal and the reading that it takes, or the rule that it breaks.
    pub(crate) fn read(&self, seat: usize, tried: &Try) -> Result<(&'static str, Reading), &'static str> {
        if !tried.cards.iter().all(|&card| self.rules.is_in_deck(card)) {
            return Err("not-in-deck");
        }
        let readings = self.rules.readings(tried, self.is_reversed());
        let completes = readings.iter().flatten().any(|reading| self.is_completion(seat, reading));
        if !self.on_turn.contains(&seat) && !completes {
            return Err(if self.skipped == Some(seat) {
                "skipped"
            } else if self.folded.contains(&seat) {
                "folded"
            } else {
                "out-of-turn"
            });
        }
        if !is_among(&tried.cards, &self.hands[seat]) {
            return Err("not-in-hand");
        }
        let readings = readings?;
        if self.card_to_lead.is_some_and(|card| !tried.cards.contains(&card)) {
            return Err("opening-card");
        }
        let verdict = |reading: &Reading| self.judge_reading(seat, &tried.cards, reading);
        let legal = readings.iter().find(|reading| verdict(reading).is_ok());
        let has_top_shape = |reading: &&Reading| self.top().is_some_and(|top| top.is_run() == reading.is_run());
        let taken = legal.or_else(|| readings.iter().find(has_top_shape)).unwrap_or(&readings[0]);
        Ok((verdict(taken)?, taken.clone()))
    }

    fn judge_reading(&self, seat: usize, cards: &[Card], play: &Reading) -> Verdict {
        let top = self.top();
        if play.is_set_of(GoldenAce) {
            let is_on_several = top.is_some_and(|top| top.count() > 1);
            return if self.rules.golden_ace == "on-singles" && is_on_several {
                Err("wrong-count")
            } else {
                Ok("golden-ace")
            };
        }
        if play.is_set_of(Joker) && self.rules.joker == "beats-all" {
            return Ok("joker");
        }
        if self.rules.three_beats_joker && cards == [THREE_OF_SPADES] && top.is_some_and(|top| top.0 == [Joker]) {
            return Ok("three-beats-joker");
        }
        if let Some(top) = top.filter(|_| !self.is_completion(seat, play)) {
            self.check_count(top, play)?;
            self.check_rank(top, play)?;
            if self.lock.as_ref().is_some_and(|lock| !is_among(&self.suits(cards), lock)) {
                return Err("suit-lock");
            }
        }
        Ok(match top {
            _ if self.cuts(play) => "cut",
            _ if self.closes_as_eights(play) => "eight-closes",
            _ if self.rules.four_in_a_row != "nothing" && self.in_a_row(play) >= 4 => "four-in-a-row",
            None => "lead",
            Some(top) if play.rank() == top.rank() => "equal",
            Some(top) if self.is_below(play.rank(), top.rank()) => "lower",
            Some(_) => "higher",
        })
    }

    fn check_count(&self, top: &Reading, play: &Reading) -> Result<(), &'static str> {
        let is_set_on_set = !top.is_run() && !play.is_run();
        let fewest = match self.rules.cut_count {
            "one" if is_set_on_set && self.cuts(play) => 1,
            "one-less" if is_set_on_set && self.cuts(play) => top.count() - 1,
            _ => top.count(),
        };
        let may_be_more = is_set_on_set && self.rules.more_cards && self.demand.is_none();
        if play.count() < fewest || play.count() > top.count() && !may_be_more {
            return Err("wrong-count");
        }
        if top.is_run() == play.is_run() { Ok(()) } else { Err("wrong-shape") }
    }

    fn check_rank(&self, top: &Reading, play: &Reading) -> Result<(), &'static str> {
        let (rank, is_lower) = (play.rank(), self.is_below(play.rank(), top.rank()));
        let overlaps = play.is_run() && !self.rules.runs_overlap && play.0.iter().any(|rank| top.0.contains(rank));
        match self.demand {
            Some(_) if self.cuts(play) && self.rules.cut_through_demand && is_lower => Err("too-low"),
            Some(_) if self.cuts(play) && self.rules.cut_through_demand => Ok(()),
            Some("or-nothing") if rank != top.rank() => Err("or-nothing"),
            Some("seven-forces-eight") if Some(rank) != self.above_seven() => Err("seven-forces-eight"),
            Some("ten-forces-lower") if !is_lower => Err("ten-forces-lower"),
            _ if overlaps => Err("too-low"),
            None if is_lower => Err("too-low"),
            None if rank == top.rank() && self.rules.equal == "forbidden" => Err("equal-forbidden"),
            _ => Ok(()),
        }
    }

    fn is_completion(&self, seat: usize, play: &Reading) -> bool {
        let follows = |top: &Laid| seat != top.seat && top.reading.is_set_of(play.rank());
        self.rules.four_in_a_row == "anytime" && self.trick.last().is_some_and(follows) && self.in_a_row(play) == 4
    }

    /// How many cards of its rank a set and the latest plays add up to.
    fn in_a_row(&self, play: &Reading) -> usize {
        let plays = [play].into_iter().chain(self.trick.iter().rev().map(|laid| &laid.reading));
        plays.take_while(|other| other.is_set_of(play.rank())).map(Reading::count).sum()
    }

    /// The suits that a lock reads.
    pub(super) fn suits(&self, cards: &[Card]) -> Vec<Suit> {
        cards.iter().filter(|&&card| !self.rules.is_wild(card)).filter_map(|card| card.suit).collect()
    }

    pub(super) fn closes_as_eights(&self, play: &Reading) -> bool {
        match self.rules.eight_closes {
            "sets" => play.is_set_of(Eight),
            "always" => play.0.contains(&Eight),
            _ => false,
        }
    }

    pub(super) fn above_seven(&self) -> Option<Rank> {
        self.rules.ladder.get(self.rules.place(Seven)? + 1).copied()
    }

    /// The rank that cuts and demotes.
    pub(super) fn power_rank(&self) -> Rank {
        let ladder = &self.rules.ladder;
        match (self.in_revolution, ladder.contains(&Two)) {
            (true, _) => ladder[0],
            (false, true) => Two,
            (false, false) => ladder[ladder.len() - 1],
        }
    }

    fn cuts(&self, play: &Reading) -> bool {
        self.rules.twos == "cut" && play.is_set_of(self.power_rank()) && !self.in_jack_back
    }

    fn is_reversed(&self) -> bool {
        self.in_revolution != self.in_jack_back
    }

    /// The master card never gets here, and a joker is above the ladder whichever way it runs.
    fn is_below(&self, rank: Rank, other: Rank) -> bool {
        match (self.rules.place(rank), self.rules.place(other)) {
            (Some(place), Some(other)) if self.is_reversed() => place > other,
            (Some(place), Some(other)) => place < other,
            (place, _) => place.is_some(),
        }
    }
}
