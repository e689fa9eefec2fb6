//! Random legal nights, under random rules.

use std::fmt;

use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, contextualize_config},
};

use crate::{
    cards::{Card, Cards, Hand, Move},
    game::{Deal, MoveList, Night, OpenRound, Opener, Owed, Player, Referee, Rng, Round, Seat, Standing, Timing},
    rules::{FEWEST_PLAYERS, FirstLead, Game, Named, OPTIONS, RuleSet},
};

/// Far more moves than any round takes: each card played alone, with everyone passing on it twice.
const MOST_MOVES: usize = 52 * 16;

/// The same cases on every run, and no file written. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` override it.
pub(crate) fn cases(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Default::default() };
    // `proptest!` reads the environment by itself, but a `TestRunner` made by hand does not.
    contextualize_config(fixed)
}

/// Either game, with about half of its options drawn afresh.
pub(crate) fn any_rules() -> impl Strategy<Value = RuleSet> {
    let draws = prop::collection::vec(prop::option::weighted(0.5, any::<Index>()), OPTIONS.len());
    (select(Game::ALL), draws).prop_map(|(game, draws)| {
        let changes =
            OPTIONS.iter().zip(draws).filter_map(|(option, draw)| Some(option.to(draw?.get::<&str>(option.values))));
        changes.fold(RuleSet::new(game), |rules, change| rules.changed([&change]).unwrap_or(rules))
    })
}

pub(crate) fn any_night(rounds: usize) -> impl Strategy<Value = PlayedNight> {
    (any_rules(), any::<Index>(), any::<u64>()).prop_map(move |(rules, size, seed)| {
        let players = FEWEST_PLAYERS + size.index(rules.most_players() + 1 - FEWEST_PLAYERS);
        PlayedNight::new(rules, players, rounds, seed)
    })
}

/// A night of random legal moves. The youngest has the first seat.
#[derive(Clone)]
pub(crate) struct PlayedNight {
    pub(crate) rules: RuleSet,
    pub(crate) players: usize,
    pub(crate) seed: u64,
    pub(crate) rounds: Vec<PlayedRound>,
}

/// A round played to its end. Every card has its suit.
#[derive(Clone)]
pub(crate) struct PlayedRound {
    pub(crate) standing: Standing,
    pub(crate) dealt: Vec<Cards>,
    pub(crate) gifts: Vec<(Seat, Cards)>,
    pub(crate) at_lead: Vec<Cards>,
    pub(crate) moves: Vec<(Seat, Move)>,
    pub(crate) order: Vec<Seat>,
}

impl PlayedNight {
    pub(crate) fn new(rules: RuleSet, players: usize, rounds: usize, seed: u64) -> Self {
        let (mut rng, mut night) = (Rng::new(seed), Night::new(Some(Player(0))));
        let table: Vec<_> = (0..players).map(Player).collect();
        let round = |_| {
            let round = PlayedRound::new(&rules, players, night.standing(&table), &mut rng);
            night.finish(Some(&round.order.iter().map(|seat| table[seat.index()]).collect::<Vec<_>>()), &[]);
            round
        };
        Self { rules, players, seed, rounds: (0..rounds).map(round).collect() }
    }
}

/// Shows only what it takes to make the night again.
impl fmt::Debug for PlayedNight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {} players, seed {}", self.rules.base(), self.players, self.seed)?;
        self.rules.house_rules().iter().try_for_each(|change| write!(f, ", {change}"))
    }
}

impl PlayedRound {
    fn new(rules: &RuleSet, players: usize, standing: Standing, rng: &mut Rng) -> Self {
        let dealt = rng.deal(rules, players, None);
        let mut hands = dealt.clone();
        let mut gifts = Vec::new();
        for debt in standing.debts(rules) {
            let mut cards = hands[debt.from.index()].to_vec();
            rng.shuffle(&mut cards);
            match debt.owed {
                Owed::Best => cards.sort_by_key(|card| rules.ladder.above(card.rank()).size()),
                Owed::Worst => cards.sort_by_key(|card| rules.ladder.strength(card.rank())),
                Owed::Any => {}
            }
            let (gift, kept) = cards.split_at(debt.count.into());
            hands[debt.from.index()] = kept.iter().copied().collect();
            gift.iter().for_each(|&card| hands[debt.to.index()].push(card));
            gifts.push((debt.from, gift.iter().copied().collect()));
        }
        let opener = match (&standing, rules.first_lead) {
            (Standing::Ranked { order, .. }, _) => Opener::of_later_round(rules, order).and_then(Opener::seat),
            (_, FirstLead::Holder(card)) => hands.iter().position(|hand| hand.contains(&card)).map(Seat::new),
            (_, FirstLead::Youngest) => Some(Seat::new(0)),
        };
        let opener = opener.unwrap_or_else(|| Seat::new(rng.below(players)));
        let (moves, order) = play_out(rules, hands.clone(), opener, rng);
        Self { standing, dealt, gifts, at_lead: hands, moves, order }
    }

    /// A referee who has seen every hand and every gift, before the first lead.
    pub(crate) fn referee(&self, rules: RuleSet) -> Referee {
        let hands = self.dealt.iter().cloned().map(Some).collect();
        let deal = Deal { standing: self.standing.clone(), hands, timing: Timing::AsDealt, extra_card: None };
        let mut referee = Referee::deal(rules, &deal).unwrap();
        let seen: Vec<_> = self.gifts.iter().map(|(seat, cards)| (*seat, cards)).collect();
        for gift in referee.exchange(&seen) {
            assert!(gift.fault.is_none() && gift.findings.is_empty(), "{gift:?}");
        }
        referee
    }

    /// Shows that referee before each move, and returns it as the round ends.
    pub(crate) fn watch(&self, rules: RuleSet, mut visit: impl FnMut(&Referee)) -> Referee {
        let mut referee = self.referee(rules);
        for (seat, tried) in &self.moves {
            visit(&referee);
            let verdict = referee.play(seat.index(), tried).unwrap();
            assert!(verdict.is_legal(), "{tried} from {seat:?}: {verdict:?}");
        }
        referee
    }
}

fn play_out(rules: &RuleSet, mut hands: Vec<Cards>, opener: Seat, rng: &mut Rng) -> (Vec<(Seat, Move)>, Vec<Seat>) {
    let round = Round::new(hands.iter().map(|hand| Some(hand.len() as u8)), Some(opener));
    let ranks = std::array::from_fn(|seat| hands.get(seat).map_or(Hand::EMPTY, Cards::hand));
    let (mut dealt, mut moves) = (OpenRound { round, hands: ranks }, Vec::new());
    while let Some(turn) = dealt.round.turn {
        assert!(moves.len() < MOST_MOVES, "the round does not end");
        let choices = |seat| (seat, MoveList::of(&dealt.round, rules, seat, dealt.hand(seat)));
        // Somebody who is not on turn may be able to complete four in a row.
        let (seat, choices) = Some(choices(Seat::new(rng.below(hands.len()))))
            .filter(|(_, choices)| choices.len() > 0)
            .unwrap_or_else(|| choices(turn));
        let play = choices.nth(rng.below(choices.len() as usize) as u32);
        dealt.apply(rules, seat, play);
        let made = Move::from(play);
        moves.push((seat, with_cards(&made, made.cards().iter().map(|&card| take(&mut hands[seat.index()], card)))));
    }
    (moves, dealt.round.order(rules).unwrap().to_vec())
}

/// Takes a card of the same rank out of a hand.
fn take(hand: &mut Cards, like: Card) -> Card {
    let card = *hand.iter().find(|card| card.rank() == like.rank()).unwrap();
    *hand = hand.iter().copied().filter(|&other| other != card).collect();
    card
}

/// The same move, made with other cards.
pub(crate) fn with_cards(made: &Move, cards: impl IntoIterator<Item = Card>) -> Move {
    match *made {
        Move::Pass => Move::Pass,
        Move::Play { declared, .. } => Move::Play { cards: cards.into_iter().collect(), declared },
    }
}
