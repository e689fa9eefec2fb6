//! The engine, held to the naive judge at every point of random rounds.

use proptest::{prelude::*, sample::Index};

use super::{
    naive::{self, PASS, Rules, Table, Try},
    nights::{any_night, any_rules, cases},
};
use crate::{
    cards::{Cards, Move, Rank},
    game::{Deal, MoveList, Referee, Rng, Seat, Standing, Timing},
    rules::{FEWEST_PLAYERS, RuleSet},
};

impl From<&Move> for Try {
    fn from(made: &Move) -> Self {
        let mut cards: Vec<_> = made.cards().iter().map(|card| card.rank()).collect();
        cards.sort_by_key(|rank| rank.index());
        Self { cards, declared: if let Move::Play { declared, .. } = made { *declared } else { None } }
    }
}

impl From<&Try> for Move {
    fn from(tried: &Try) -> Self {
        let cards: Cards = tried.cards.iter().map(|&rank| rank.into()).collect();
        if cards.is_empty() { Self::Pass } else { Self::Play { cards, declared: tried.declared } }
    }
}

/// A referee for hands of any size, with the first seat to lead.
pub(super) fn referee_of(rules: RuleSet, hands: &[Cards]) -> Referee {
    let standing = Standing::FirstRound { youngest: Some(Seat::new(0)) };
    let hands = hands.iter().cloned().map(Some).collect();
    let deal = Deal { standing, hands, timing: Timing::Position, extra_card: None };
    let mut referee = Referee::deal(rules.with("first-lead", "youngest").unwrap(), &deal).unwrap();
    referee.exchange(&[]);
    referee
}

fn listed_moves(referee: &Referee, seat: usize) -> Vec<Try> {
    let seat = Seat::new(seat);
    let choices = MoveList::of(&referee.round, &referee.rules, seat, referee.known_hand(seat).unwrap());
    choices.moves().map(|play| Try::from(&Move::from(play))).collect()
}

/// One round, followed by both judges.
struct Both<'a> {
    referee: Referee,
    table: Table<'a>,
    rng: Rng,
    /// The rules, the hands and the moves so far, to show with a failure.
    story: String,
}

impl<'a> Both<'a> {
    fn new(referee: Referee, table: Table<'a>, seed: u64) -> Self {
        let changes: Vec<_> = referee.rules.house_rules().iter().map(ToString::to_string).collect();
        let story = format!("{} {changes:?}\n{:?}\n", referee.rules.base(), table.hands);
        let mut both = Self { referee, table, rng: Rng::new(seed), story };
        both.compare();
        both
    }

    fn make(&mut self, seat: usize, made: &Move) {
        self.compare_verdicts(seat, &made.into());
        assert!(self.referee.play(seat, made).unwrap().is_legal(), "{}{seat}: {made}", self.story);
        self.table.make(seat, &made.into());
        self.story += &format!("{seat}: {made} / ");
        self.compare();
    }

    /// In each assertion the engine is on the left and the naive judge on the right.
    fn compare(&mut self) {
        assert_eq!(self.referee.turn(), self.table.turn, "the turn after {}", self.story);
        assert_eq!(self.referee.order(), self.table.order(), "the order after {}", self.story);
        for seat in 0..self.table.hands.len() {
            let (listed, legal) = (listed_moves(&self.referee, seat), self.table.moves(seat));
            let is_same = listed.len() == legal.len() && legal.iter().all(|tried| listed.contains(tried));
            assert!(is_same, "the moves of {seat} after {}\n  left: {listed:?}\n right: {legal:?}", self.story);

            let mut tries = if self.table.turn == Some(seat) { self.table.plays(seat) } else { legal };
            tries.extend([PASS, self.random_try(seat)]);
            if self.table.turn == Some(seat) {
                tries.extend([self.random_try(seat), self.random_try(seat)]);
            }
            tries.iter().for_each(|tried| self.compare_verdicts(seat, tried));
        }
    }

    fn compare_verdicts(&self, seat: usize, tried: &Try) {
        let verdict = self.referee.judge(Seat::new(seat), &tried.into());
        let rule = verdict.rule().to_string();
        let verdict = if verdict.is_legal() { Ok(rule.as_str()) } else { Err(rule.as_str()) };
        assert_eq!(verdict, self.table.judge(seat, tried), "{tried:?} from {seat} after {}", self.story);
    }

    /// A few cards, mostly from the player's hand, that may be mixed, missing or wrongly declared.
    fn random_try(&mut self, seat: usize) -> Try {
        let (rng, mut hand) = (&mut self.rng, self.table.hands[seat].clone());
        let any_rank = |rng: &mut Rng| Rank::ALL[rng.below(Rank::COUNT)];
        let mut cards = Vec::new();
        for _ in 0..=rng.below(3) {
            cards.push(match (rng.below(8), cards.last()) {
                (0, Some(&last)) => last,
                (1.., _) if !hand.is_empty() => hand.swap_remove(rng.below(hand.len())),
                _ => any_rank(rng),
            });
        }
        let declared = match rng.below(8) {
            0 => Some(cards[0]),
            1 => Some(any_rank(rng)),
            _ => None,
        };
        Try { cards, declared }
    }
}

/// Short hands from only a few ranks. Equal plays, fours and odd finishes are rare in a full deal, and common here.
fn dense_deal(rules: &RuleSet, players: usize, rng: &mut Rng) -> Vec<Cards> {
    let mut ranks = Rank::ALL;
    rng.shuffle(&mut ranks);
    let mut cards: Vec<_> = rules.deck().cards().collect();
    let special = [Rank::Two, Rank::Three, Rank::GoldenAce, Rank::Ace].map(|rank| (rng.below(2) == 0, rank));
    cards.sort_by_key(|card| (!special.contains(&(true, card.rank())), ranks.iter().position(|&r| r == card.rank())));
    cards.truncate(players * (2 + rng.below(3)) + 4);
    // Left unshuffled, the cards of a rank stay together, which revolutions need.
    if rng.below(4) > 0 {
        rng.shuffle(&mut cards);
    }
    cards.chunks(cards.len() / players).take(players).map(|hand| hand.iter().copied().collect()).collect()
}

proptest! {
    #![proptest_config(cases(32))]

    #[test]
    fn the_engine_agrees_with_the_naive_judge_over_whole_nights(night in any_night(2)) {
        let (rules, mut last_order) = (Rules::new(&night.rules), None);
        for round in &night.rounds {
            let opener = naive::opener(&night.rules, &round.at_lead, last_order.as_deref());
            let mut both = Both::new(round.referee(night.rules), Table::new(&rules, &round.at_lead, opener), night.seed);
            round.moves.iter().for_each(|(seat, made)| both.make(seat.index(), made));
            last_order = both.table.order();
            prop_assert!(last_order.is_some());
        }
    }
}

proptest! {
    #![proptest_config(cases(1000))]

    #[test]
    fn the_engine_agrees_with_the_naive_judge_on_dense_deals(rules in any_rules(), size: Index, seed: u64) {
        let players = FEWEST_PLAYERS + size.index(rules.most_players() + 1 - FEWEST_PLAYERS);
        let mut rng = Rng::new(seed);
        let (hands, naive_rules) = (dense_deal(&rules, players, &mut rng), Rules::new(&rules));
        let mut both = Both::new(referee_of(rules, &hands), Table::new(&naive_rules, &hands, Some(0)), seed);
        while let Some(turn) = both.table.turn {
            // Somebody who is not on turn may be able to complete four in a row.
            let anyone = rng.below(players);
            let seat = if both.table.moves(anyone).is_empty() { turn } else { anyone };
            let moves = both.table.moves(seat);
            both.make(seat, &(&moves[rng.below(moves.len())]).into());
        }
    }
}
