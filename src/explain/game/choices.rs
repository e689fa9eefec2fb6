//! What a player on turn could play.

use crate::{
    cards::RankSet,
    explain::{Voice, say, sentences},
    game::{Held, MoveList, Play, Round, Seat, Top},
    rules::{Demand, MissedTurn},
};

/// More plays than this are a list that nobody reads.
const MOST_PLAYS_LISTED: usize = 8;

impl Voice<'_> {
    /// The plain answers to the top play: "a pair of 7s or higher".
    pub(crate) fn wanted(&self, round: &Round) -> Option<String> {
        self.wanted_among(round, self.rules.ladder.all())
    }

    /// The same, where only some `ranks` can be had.
    fn wanted_among(&self, round: &Round, ranks: RankSet) -> Option<String> {
        let top = round.top?;
        let answers = round.plain_answers(self.rules, top) & ranks;
        let weakest = self.set(round.lowest(self.rules, answers)?, top.count);
        Some(match round.demand {
            _ if answers.size() == 1 => weakest,
            Some(Demand::LowerRank) => {
                say!(self.words, "wanted-lower", size = self.size(top.count), rank = self.a(top.rank))
            }
            _ if round.is_reversed() => say!(self.words, "wanted-reversed", set = weakest),
            _ => say!(self.words, "wanted-higher", set = weakest),
        })
    }

    /// What a player on turn may do, with their own cards if those are known.
    pub(crate) fn options(&self, round: &Round, seat: Seat, held: Held) -> String {
        let (words, name) = (self.words, self.name(seat));
        let Some(top) = round.top else {
            let cards = held.exactly().map(|hand| self.hand(&self.rules.shoe().cards_of(hand)));
            let cards = cards.map(|cards| say!(words, "options-hand", name, cards));
            return sentences([say!(words, "options-lead", name), cards.unwrap_or_default()]);
        };
        let (Held::Exactly(cards) | Held::Among(cards)) = held;
        let (plays, is_known) = (round.plays_among(self.rules, seat, cards), held.exactly().is_some());
        if plays.is_empty() {
            return say!(words, if is_known { "options-none" } else { "options-none-possible" }, name);
        }
        let plays = match self.cheapest_plays(round, plays.clone()) {
            few if is_known && few.len() <= MOST_PLAYS_LISTED => {
                few.into_iter().map(|play| self.play_to_make(play)).collect()
            }
            _ => self.kinds_of_answer(round, seat, top, &plays),
        };
        let mut after_pass = *round;
        after_pass.apply(self.rules, seat, None);
        let pass = match round.demand {
            _ if is_known && !MoveList::of(round, self.rules, seat, cards).may_pass() => "none",
            Some(_) if after_pass.top.is_none() => "last",
            Some(_) if self.rules.missed_turn == MissedTurn::Skipped => "miss",
            _ => "pass",
        };
        say!(words, "options", name, plays = words.either(plays), pass)
    }

    /// For each rank, the play that spends the fewest wild 2s. A 2 on its own is best left a 2.
    fn cheapest_plays(&self, round: &Round, mut plays: Vec<Play>) -> Vec<Play> {
        let has_others = plays.iter().any(|play| play.wilds < play.count);
        plays.retain(|play| play.wilds < play.count || !has_others);
        plays.sort_by_key(|play| (round.strength(self.rules, play.rank), play.count, play.wilds));
        plays.dedup_by_key(|play| (play.rank, play.count));
        // Wild 2s alone could be many things, and one shows how it is done.
        plays.truncate(if has_others { usize::MAX } else { 1 });
        plays
    }

    /// Sums up some legal `plays` by their kind.
    fn kinds_of_answer(&self, round: &Round, seat: Seat, top: Top, plays: &[Play]) -> Vec<String> {
        let has = |rank, count| plays.iter().any(|play| (play.rank, play.count) == (rank, count));
        let plain = self.rules.ladder.all().filter(|&rank| has(rank, top.count)).collect();
        let powers = round.powers(self.rules);
        let cut = powers.cuts.into_iter().find_map(|rank| {
            let count = top.cut_counts(self.rules).find(|&count| has(rank, count))?;
            Some(say!(self.words, "options-cut", set = self.set(rank, count)))
        });
        let unbeatable = powers.beats_anything.into_iter().find(|&rank| has(rank, 1)).map(|rank| self.the(rank));
        let completion = round.completion(self.rules, seat);
        let completion = completion.filter(|&(count, rank)| count != top.count && has(rank, count));
        let completion =
            completion.map(|(count, rank)| say!(self.words, "options-completion", set = self.set(rank, count)));
        [self.wanted_among(round, plain), cut, unbeatable, completion].into_iter().flatten().collect()
    }
}
