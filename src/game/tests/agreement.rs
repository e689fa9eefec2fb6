//! The engine, held to the naive judge at every point of random rounds.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashSet},
};

use itertools::Itertools;
use proptest::{prelude::*, test_runner::TestRunner};

use super::{
    naive::{self, PASS, Reading, Rules, Table, Try},
    nights::{any_night, any_table, cases, with_suits_from},
};
use crate::{
    cards::{Card, Cards, Move, Rank, Suit},
    game::{Deal, Legal, MoveList, Play, Referee, Rng, Seat, Standing, Timing},
    rules::{Named, RuleId, RuleSet},
};

/// The naive judge takes too long to list what a larger hand can do, so only some of the engine's list is put to it.
const MOST_CARDS_LISTED: usize = 14;

fn printed(cards: &[Card]) -> Vec<naive::Card> {
    cards.iter().map(|card| naive::Card { face: card.face(), suit: card.suit() }).collect()
}

fn in_game(rules: &RuleSet, cards: &[naive::Card]) -> Cards {
    cards.iter().map(|card| rules.shoe().card(Card::new(card.face, card.suit))).collect()
}

fn as_try(made: &Move) -> Try {
    Try {
        cards: printed(made.cards()),
        declared: if let Move::Play { declared, .. } = made { *declared } else { None },
    }
}

fn as_move(rules: &RuleSet, tried: &Try) -> Move {
    let cards = in_game(rules, &tried.cards);
    if cards.is_empty() { Move::Pass } else { Move::Play { cards, declared: tried.declared } }
}

/// Both judges, for hands of any size. The youngest has the first seat.
pub(super) fn judges<'a>(
    rules: RuleSet,
    naive_rules: &'a Rules,
    hands: &[Cards],
    last_order: Option<&[usize]>,
) -> (Referee, Table<'a>) {
    let youngest = Some(Seat::new(0));
    let standing = last_order.map_or(Standing::FirstRound { youngest }, |order| Standing::Ranked {
        order: order.iter().copied().map(Seat::new).collect(),
        table_changed: false,
        youngest,
    });
    let table = Table::new(naive_rules, hands.iter().map(|hand| printed(hand)).collect(), 0, last_order);
    let hands = hands.iter().cloned().map(Some).collect();
    let mut referee =
        Referee::deal(rules, &Deal { standing, hands, timing: Timing::Position, extra_card: None }).unwrap();
    referee.exchange(&[]);
    (referee, table)
}

/// In how many rounds each verdict was given, and each state reached.
type Tally = BTreeMap<&'static str, u32>;

type State = (&'static str, fn(&Table) -> bool);

const STATES: [State; 8] = [
    ("a run", |table| table.top().is_some_and(Reading::is_run)),
    ("a run on a run", |table| table.top().is_some_and(Reading::is_run) && table.plays_in_trick() > 1),
    ("a lock", |table| table.lock.is_some()),
    ("a revolution", |table| table.in_revolution),
    ("a jack-back", |table| table.in_jack_back),
    ("a jack-back in a revolution", |table| table.in_jack_back && table.in_revolution),
    ("a fall", |table| table.fallen.is_some()),
    ("a demotion", |table| !table.demoted.is_empty()),
];

/// One round, followed by both judges. In each assertion the engine is on the left and the naive judge on the right.
struct Both<'a> {
    referee: Referee,
    table: Table<'a>,
    rng: Rng,
    /// The rules, the hands and the moves so far, to show with a failure.
    story: String,
    met: HashSet<&'static str>,
}

impl<'a> Both<'a> {
    fn new(referee: Referee, table: Table<'a>, seed: u64) -> Self {
        let changes = referee.rules.house_rules().iter().join(", ");
        let story = format!("{}, {changes}\n{:?}, {:?}\n", referee.rules.base(), table.hands, referee.opener);
        let mut both = Self { referee, table, rng: Rng::new(seed), story, met: HashSet::new() };
        both.compare();
        both
    }

    fn make(&mut self, seat: usize, made: &Try) {
        self.compare_verdicts(seat, made);
        let engines = as_move(&self.referee.rules, made);
        assert!(self.referee.play(seat, &engines).unwrap().is_legal(), "{}{seat}: {engines}", self.story);
        self.table.make(seat, made);
        self.story += &format!("{seat}: {engines} / ");
        self.compare();
        self.met.extend(STATES.into_iter().filter_map(|(state, holds)| holds(&self.table).then_some(state)));
    }

    fn compare(&mut self) {
        let round = self.referee.round;
        let on_turn = round.holding.into_iter().filter(|&seat| !round.is_over() && !round.waits(seat));
        assert_eq!(on_turn.map(Seat::index).collect_vec(), self.table.on_turn, "the turn after {}", self.story);
        assert_eq!(self.referee.order(), self.table.order(), "the order after {}", self.story);
        for seat in 0..self.table.hands.len() {
            let mut tries = self.compare_moves(seat);
            tries.push(PASS);
            for _ in 0..if self.table.on_turn.contains(&seat) { 6 } else { 1 } {
                tries.push(self.random_try(seat));
            }
            tries.iter().for_each(|tried| self.compare_verdicts(seat, tried));
        }
    }

    /// Returns a few of the moves.
    fn compare_moves(&mut self, seat: usize) -> Vec<Try> {
        let (Referee { rules, round, .. }, table, story) = (&self.referee, &self.table, &self.story);
        let (mover, hand) = (Seat::new(seat), in_game(rules, &table.hands[seat]));
        let choices = MoveList::of(round, rules, mover, self.referee.known_hand(mover).unwrap());
        let listed = |play| {
            let tried = as_try(&with_suits_from(&hand, &round.move_for(rules, mover, play)));
            assert!(table.judge(seat, &tried).is_ok(), "{tried:?} is listed for {seat} after {story}");
            assert_eq!(play.map(count_as), self.reading(seat, &tried), "{tried:?} from {seat} after {story}");
            tried
        };
        let mut rng = self.rng.clone();
        let some = (0..choices.len().min(4)).map(|_| listed(choices.nth(rng.below(choices.len() as usize) as u32)));
        let some = some.collect();
        if hand.len() <= MOST_CARDS_LISTED {
            // Where a run can be made in too many ways, only one of them has to be there.
            let key = |tried: Try| {
                let cards = tried.cards.iter().filter(|_| !choices.is_partial());
                let kinds =
                    cards.map(|&card| table.kind(card)).sorted_by_key(|it| (it.face.index(), it.suit.map(Suit::index)));
                (kinds.collect_vec(), self.reading(seat, &tried))
            };
            let listed: HashSet<_> = choices.moves().map(listed).map(key).collect();
            let legal: HashSet<_> = table.moves(seat).into_iter().map(key).collect();
            let (extra, missing) = (&listed - &legal, &legal - &listed);
            assert!(listed == legal, "the list of {seat} adds {extra:?} and lacks {missing:?} after {story}");
        }
        some
    }

    /// Whether the naive judge takes a legal play for a run, and its rank.
    fn reading(&self, seat: usize, tried: &Try) -> Option<(bool, Rank)> {
        (*tried != PASS).then(|| self.table.read(seat, tried).unwrap().1).map(|read| (read.is_run(), read.rank()))
    }

    fn compare_verdicts(&mut self, seat: usize, tried: &Try) {
        let verdict = self.referee.judge(Seat::new(seat), &as_move(&self.referee.rules, tried));
        let (rule, expected) = (verdict.rule().to_string(), self.table.judge(seat, tried));
        let found = if verdict.is_legal() { Ok(rule.as_str()) } else { Err(rule.as_str()) };
        assert_eq!(found, expected, "{tried:?} from {seat} after {}", self.story);
        if let Ok(Legal::Play(play, _)) = verdict.0 {
            assert_eq!(Some(count_as(play)), self.reading(seat, tried), "{tried:?} from {seat} after {}", self.story);
        }
        self.met.insert(expected.unwrap_or_else(|rule| rule));
    }

    /// A few cards that are mostly a play from the player's hand, but may be mixed, missing or wrongly declared.
    fn random_try(&mut self, seat: usize) -> Try {
        let (rng, rules) = (&mut self.rng, &self.referee.rules);
        let mut hand = self.table.hands[seat].clone();
        rng.shuffle(&mut hand);
        let count = self.table.top().filter(|_| rng.below(3) > 0).map_or(1 + rng.below(4), Reading::count);
        let mut cards = Vec::new();
        for _ in 0..count {
            let fits = |card: &naive::Card| {
                Play::readings(rules, false, in_game(rules, &[&cards[..], &[*card]].concat()).pile(), None).is_ok()
            };
            let is_next = |card: &naive::Card| {
                cards.last().is_some_and(|last: &naive::Card| last.face.index() + 1 == card.face.index())
            };
            let place = match rng.below(16) {
                0 => None,
                1..4 => Some(0),
                4..8 => hand.iter().position(is_next).or(Some(0)),
                _ => hand.iter().position(fits).or(Some(0)),
            };
            cards.push(match place.filter(|&place| place < hand.len()) {
                Some(place) => hand.swap_remove(place),
                None => printed(&[Card::new(Rank::ALL[rng.below(Rank::COUNT)], Some(Suit::ALL[rng.below(4)]))])[0],
            });
        }
        let declared = match rng.below(8) {
            0 => Some(cards[0].face),
            1 => Some(Rank::ALL[(cards[0].face.index() + Rank::COUNT - 2 + rng.below(5)) % Rank::COUNT]),
            2 => Some(Rank::ALL[rng.below(Rank::COUNT)]),
            _ => None,
        };
        Try { cards, declared }
    }
}

fn count_as(play: Play) -> (bool, Rank) {
    (play.is_run(), play.rank)
}

/// Short hands from only a few ranks or suits, where what is rare in a full deal is common: fours, runs, locks, odd finishes.
fn dense_deal(rules: &RuleSet, players: usize, rng: &mut Rng) -> Vec<Cards> {
    let (mut ranks, by_suit) = (rules.ladder.rungs().to_vec(), rules.has_runs() && rng.below(3) > 0);
    if by_suit {
        let start = rng.below(ranks.len());
        ranks.rotate_left(start);
    } else {
        rng.shuffle(&mut ranks);
    }
    let special =
        [Rank::Two, Rank::Three, Rank::Jack].into_iter().filter(|_| !by_suit && rng.below(5) < 2).collect_vec();
    let place = |card: &Card| ranks.iter().position(|&rank| rank == card.face());
    let suit = |card: &Card| card.suit().filter(|_| by_suit).map(Suit::index);
    let is_rare = |card: &Card| {
        let is_wild = by_suit && rules.powers().wild.has(card.rank());
        is_wild
            || !rules.ladder.plain().has(card.rank())
            || [rules.opening_card(), rules.powers().beats_joker].contains(&Some(*card))
    };
    let (rare, mut cards): (Vec<_>, Vec<_>) = rules.shoe().cards().partition(is_rare);
    cards.sort_by_key(|card| (suit(card), !special.contains(&card.rank()), place(card)));
    if by_suit {
        // One pack after the other, or no hand would hold more than the start of a run.
        cards = [cards.iter().dedup().collect_vec(), cards.iter().duplicates().collect()]
            .concat()
            .into_iter()
            .copied()
            .collect();
    }
    cards.truncate(players * (2 + rng.below(if players > 5 { 2 } else { 5 })) + 4);
    for card in rare {
        if rng.below(4) > 0 {
            cards.insert(rng.below(cards.len()), card);
        }
    }
    // Left nearly unshuffled, the cards of a rank or of a suit stay together.
    if rng.below(if by_suit { 5 } else { 2 }) == 0 {
        rng.shuffle(&mut cards);
    }
    let mut hands =
        cards.chunks(cards.len() / players).take(players).map(|hand| hand.iter().copied().collect()).collect_vec();
    rng.shuffle(&mut hands);
    hands
}

fn play_a_dense_deal(rules: RuleSet, players: usize, seed: u64) -> HashSet<&'static str> {
    let (mut rng, naive_rules) = (Rng::new(seed), Rules::new(&rules));
    let (hands, mut last_order) = (dense_deal(&rules, players, &mut rng), (0..players).collect_vec());
    rng.shuffle(&mut last_order);
    let (referee, table) = judges(rules, &naive_rules, &hands, Some(&last_order[..]).filter(|_| rng.below(2) == 0));
    let mut both = Both::new(referee, table, seed);
    while let Some(&turn) = both.table.on_turn.first() {
        // Somebody else may be able to open too, or to complete four in a row.
        let anyone = rng.below(players);
        let seat = if both.table.moves(anyone).is_empty() { turn } else { anyone };
        let moves = both.table.moves(seat);
        let longest = moves.iter().max_set_by_key(|made| made.cards.len());
        let made = if rng.below(3) == 0 { longest[rng.below(longest.len())] } else { &moves[rng.below(moves.len())] };
        both.make(seat, made);
    }
    both.met
}

#[test]
fn the_engine_agrees_with_the_naive_judge_on_dense_deals_that_meet_every_rule() {
    let (config, tally) = (cases(600), RefCell::new(Tally::new()));
    let enough = config.cases / 200;
    let run = TestRunner::new(config).run(&(any_table(), any::<u64>()), |(table, seed)| {
        for met in play_a_dense_deal(table.rules, table.players, seed) {
            *tally.borrow_mut().entry(met).or_default() += 1;
        }
        Ok(())
    });
    run.unwrap_or_else(|error| panic!("{error}"));
    let tally = tally.into_inner();
    println!("{tally:?}");
    // With every hand known, a card is held or it is not.
    let verdicts = RuleId::ALL.iter().filter(|&&rule| rule.judges_a_move() && rule != RuleId::ImpossibleCard);
    for due in verdicts.map(|rule| rule.id()).chain(STATES.map(|(state, _)| state)) {
        assert!(tally.get(due).is_some_and(|&rounds| rounds >= enough), "too few rounds meet {due}");
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_engine_agrees_with_the_naive_judge_over_whole_nights(night in any_night(2)) {
        let (rules, mut last_order) = (Rules::new(&night.rules), None::<Vec<_>>);
        for round in &night.rounds {
            let seat_of = |player| round.table.iter().position(|seated| seated.0 == player).unwrap();
            let ranked = last_order.map(|order| order.into_iter().map(seat_of).collect_vec());
            let hands = round.at_lead.iter().map(|hand| printed(hand)).collect();
            let table = Table::new(&rules, hands, seat_of(0), ranked.as_deref());
            let mut both = Both::new(round.referee(night.rules), table, night.seed);
            round.moves.iter().for_each(|(seat, made)| both.make(seat.index(), &as_try(made)));
            last_order = Some(both.table.order().unwrap().into_iter().map(|seat| round.table[seat].0).collect());
        }
    }
}
