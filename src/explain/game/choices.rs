//! What a player on turn could play.

use crate::{
    cards::{Card, CardSet, Move, Rank, RankSet},
    explain::{Voice, say, sentences},
    game::{Held, MoveList, Play, Round, Seat, Top},
    rules::{Demand, MissedTurn, Runs},
};

/// More plays than this are a list that nobody reads.
const MOST_PLAYS_LISTED: usize = 8;

impl Voice<'_> {
    /// The plain answers to the top play: "a pair of 7s or higher".
    pub(crate) fn wanted(&self, round: &Round) -> Option<String> {
        let (words, top) = (self.words, round.top?);
        // A table's own order of ranks can leave a demand that no plain answer meets.
        let as_demanded = |demand| match demand {
            Demand::SameRank => self.shaped(top.shape, top.rank, top.count),
            Demand::RankAbove => say!(words, "wanted-above", size = self.size(top.count), rank = self.a(top.rank)),
            Demand::LowerRank => say!(words, "wanted-lower", size = self.size(top.count), rank = self.a(top.rank)),
        };
        self.wanted_among(round, self.rules.ladder.all()).or_else(|| round.demand.map(as_demanded))
    }

    /// The same, where only some `ranks` can be had.
    fn wanted_among(&self, round: &Round, ranks: RankSet) -> Option<String> {
        let top = round.top?;
        let answers = round.plain_answers(self.rules, top) & ranks;
        let weakest = self.shaped(top.shape, round.lowest(self.rules, answers)?, top.count);
        // Jokers stay on top of a reversed order, so "or lower" leaves them out.
        let has_jokers_apart = round.is_reversed() && answers.has(Rank::Joker) && answers.size() > 1;
        let wanted = match round.demand {
            _ if answers.size() == 1 + u32::from(has_jokers_apart) => weakest,
            Some(Demand::LowerRank) => {
                say!(self.words, "wanted-lower", size = self.size(top.count), rank = self.a(top.rank))
            }
            _ if round.is_reversed() => say!(self.words, "wanted-reversed", set = weakest),
            _ => say!(self.words, "wanted-higher", set = weakest),
        };
        let wanted = match round.lock.suits().filter(|_| answers != RankSet::only(Rank::Joker)) {
            Some(suits) => say!(self.words, "wanted-locked", wanted, suits = self.suits(suits)),
            None => wanted,
        };
        Some(self.words.either([wanted].into_iter().chain(has_jokers_apart.then(|| self.set(Rank::Joker, top.count)))))
    }

    /// What a player on turn may do, with their own cards if those are known.
    pub(crate) fn options(&self, round: &Round, seat: Seat, held: Held) -> String {
        let (words, name) = (self.words, self.name(seat));
        let Some(top) = round.top else {
            let hand = held.exactly().map(|hand| hand.with_suits_of(self.rules.suited_ranks));
            let cards = hand.map(|hand| self.hand(&self.rules.shoe().cards_of(hand)));
            let cards = cards.map(|cards| say!(words, "options-hand", name, cards));
            return sentences([self.leads(round, name), cards.unwrap_or_default()]);
        };
        let (Held::Exactly(cards) | Held::Among(cards)) = held;
        let (plays, is_known) = (round.plays_among(self.rules, seat, cards), held.exactly().is_some());
        if plays.is_empty() {
            return say!(words, if is_known { "options-none" } else { "options-none-possible" }, name);
        }
        let plays = match self.cheapest_plays(round, plays.clone()) {
            few if is_known && few.len() <= MOST_PLAYS_LISTED => few
                .into_iter()
                .map(|play| self.play_to_make_in(round, seat, self.less_idle_suits(round, play)))
                .collect(),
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

    fn leads(&self, round: &Round, name: &str) -> String {
        let stays_alone = |card: Card| {
            Play::is_misshapen(
                self.rules,
                &Move::Play { cards: [card, card.face().into()].into_iter().collect(), declared: None },
            )
        };
        match round.opening_card {
            Some(card) if stays_alone(card) => {
                say!(self.words, "options-lead-opening-alone", name, card = self.card(card))
            }
            Some(card) => say!(self.words, "options-lead-opening", name, card = self.card(card)),
            None if self.rules.has_runs() => {
                say!(self.words, "options-lead-runs", name, runs = self.rules.runs.to_string())
            }
            None => say!(self.words, "options-lead", name),
        }
    }

    /// A play without its suits, where any others would do as well.
    fn less_idle_suits(&self, round: &Round, play: Play) -> Play {
        let is_one_suit = play.is_run() && self.rules.runs == Runs::Suited;
        let matter = is_one_suit || round.lock.suits().is_some() || round.joker_beater(self.rules).is_some();
        if matter { play } else { Play { suited: CardSet::EMPTY, ..play } }
    }

    /// For each rank, the play that spends the fewest wilds. A 2 on its own is best left a 2.
    fn cheapest_plays(&self, round: &Round, mut plays: Vec<Play>) -> Vec<Play> {
        let has_others = plays.iter().any(|play| play.wilds < play.count);
        plays.retain(|play| play.wilds < play.count || !has_others);
        plays.sort_by_key(|play| (round.strength(self.rules, play.rank), play.count, play.wilds));
        plays.dedup_by_key(|play| (play.rank, play.count));
        // Wilds alone could be many things, and one shows how it is done.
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
        let unbeatable = powers.beats_anything.filter(|&rank| has(rank, 1)).map(|rank| self.a(rank));
        let completion = round.completion(self.rules, seat);
        let more = plays.iter().any(|play| play.count > top.count && Some((play.count, play.rank)) != completion);
        let more = more.then(|| say!(self.words, "options-more"));
        let beater =
            round.joker_beater(self.rules).filter(|&card| plays.iter().any(|play| play.suited.count(card) > 0));
        let is_apart = |count| count != top.count || round.lock.suits().is_some();
        let completion = completion.filter(|&(count, rank)| is_apart(count) && has(rank, count));
        let completion =
            completion.map(|(count, rank)| say!(self.words, "options-completion", set = self.set(rank, count)));
        let answers = [self.wanted_among(round, plain), cut, more, beater.map(|card| self.card(card))];
        answers.into_iter().flatten().chain(unbeatable).chain(completion).collect()
    }
}
