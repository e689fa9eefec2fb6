//! Random legal nights, under random rules.

use std::fmt;

use itertools::Itertools;
use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::{RngSeed, contextualize_config},
};

use crate::{
    cards::{Card, Cards, Move, Rank, Suit},
    game::{Deal, MoveList, Night, Owed, Player, Referee, Rng, Seat, Standing, Timing},
    rules::{Change, Game, HouseRule, Named, OPTIONS, RuleSet},
};

/// Far more moves than any round takes: each card played alone, with everyone passing on it twice.
const MOST_MOVES: usize = 108 * 24;

/// The same cases on every run, and no file written. `PROPTEST_RNG_SEED` and `PROPTEST_CASES` override it.
pub(crate) fn cases(cases: u32) -> ProptestConfig {
    let fixed = ProptestConfig { cases, rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..Default::default() };
    // `proptest!` reads the environment by itself, but a `TestRunner` made by hand does not.
    contextualize_config(fixed)
}

/// Options that bear on one another, and that chance alone would seldom bring together.
const THEMES: &[&str] = &[
    "jokers=2 three-beats-joker=true banned-finish=any-power finish-on-two=first-loses downfall=true",
    "jokers=2 joker=high three-beats-joker=true twos=cut cut-through-demand=true equal=or-nothing",
    "suit-lock=true must-play=always",
    "packs=2 later-lead=as-first first-lead=7♦ play-opening-card=true gives-back=dealt",
    "later-lead=as-first first-lead=K♣ play-opening-card=true",
    "seven-forces-eight=false ten-forces-lower=false twos=cut jack-back=true revolution=with-runs runs=any",
    "jokers=2 runs=suited suit-lock=true eight-closes=always",
];

/// Any named game, with a few or about half of its options drawn afresh, and often one of the [`THEMES`].
pub(crate) fn any_rules() -> impl Strategy<Value = RuleSet> {
    let games = prop_oneof![1 => Just(Game::President), 1 => Just(Game::Culo), 2 => select(Game::ALL)];
    let draws = |share| prop::collection::vec(prop::option::weighted(share, any::<u64>()), OPTIONS.len());
    let theme = prop::option::weighted(0.5, select(THEMES));
    (games, prop_oneof![1 => draws(0.1), 4 => draws(0.6)], theme).prop_map(|(game, draws, theme)| {
        let drawn = OPTIONS.iter().zip(draws).filter_map(|(option, draw)| Some((option, draw?)));
        // Twice, since an option may need one that comes after it.
        let rules = drawn.clone().chain(drawn).fold(RuleSet::new(game), |rules, (option, draw)| {
            rules.changed([&option.to(&any_value(&rules, option, &mut Rng::new(draw)))]).unwrap_or(rules)
        });
        let changes = theme.into_iter().flat_map(|theme| theme.split(' ')).map(|change| Change::read(change).unwrap());
        changes.fold(rules, |rules, change| rules.changed([&change]).unwrap_or(rules))
    })
}

/// One of an option's listed values, or now and then one that is too many to list.
fn any_value(rules: &RuleSet, option: &HouseRule, rng: &mut Rng) -> String {
    let mut faces: Vec<_> = rules.ladder.rungs().to_vec();
    rng.shuffle(&mut faces);
    match option.name {
        "ranks" if rng.below(2) == 0 => faces.iter().filter(|&&face| face != Rank::Two).map(|it| it.symbol()).join(" "),
        "master-card" | "first-lead" if rng.below(3) > 0 => {
            format!("{}{}", faces[0].symbol(), rules.deck.suit_letter(Suit::ALL[rng.below(4)]))
        }
        "deal" if rng.below(3) == 0 => (3 + rng.below(8)).to_string(),
        "match-ends" => ["never", "1 round", "2 rounds", "3 points"][rng.below(4)].to_owned(),
        _ => option.values[rng.below(option.values.len())].to_owned(),
    }
}

/// Rules, and a number of players to whom they can deal.
#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub(crate) rules: RuleSet,
    pub(crate) players: usize,
}

pub(crate) fn any_table() -> impl Strategy<Value = Table> {
    (any_rules(), any::<Index>()).prop_filter_map("too few cards for any table", |(rules, size)| {
        let sizes = rules.fewest_players()..=rules.most_players();
        let sizes: Vec<_> = sizes.filter(|&players| rules.check_deal(players).is_ok()).collect();
        (!sizes.is_empty()).then(|| Table { rules, players: *size.get(&sizes) })
    })
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} for {} players", self.rules.base(), self.players)?;
        self.rules.house_rules().iter().try_for_each(|change| write!(f, ", {change}"))
    }
}

pub(crate) fn any_night(rounds: usize) -> impl Strategy<Value = PlayedNight> {
    (any_table(), any::<u64>())
        .prop_map(move |(table, seed)| PlayedNight::new(table.rules, table.players, rounds, seed))
}

/// A night of random legal moves. The youngest is the first player, who starts in the first seat.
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
    /// Who has each seat.
    pub(crate) table: Vec<Player>,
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
        let mut table: Vec<_> = (0..players).map(Player).collect();
        let round = |_| {
            table = night.seating(&rules, &table);
            let round = PlayedRound::new(&rules, &table, night.standing(&table), &mut rng);
            night.finish(Some(&round.result().collect::<Vec<_>>()), &[]);
            round
        };
        Self { rules, players, seed, rounds: (0..rounds).map(round).collect() }
    }
}

/// Shows only what it takes to make the night again.
impl fmt::Debug for PlayedNight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, seed {}", Table { rules: self.rules, players: self.players }, self.seed)
    }
}

impl PlayedRound {
    fn new(rules: &RuleSet, table: &[Player], standing: Standing, rng: &mut Rng) -> Self {
        let dealt = rng.deal(rules, table.len(), None);
        let (mut hands, mut gifts) = (dealt.clone(), Vec::new());
        for debt in standing.debts(rules) {
            let giver = debt.from.index();
            let mut cards = if debt.owed == Owed::Dealt { &dealt[giver] } else { &hands[giver] }.to_vec();
            rng.shuffle(&mut cards);
            match debt.owed {
                Owed::Best => cards.sort_by_key(|card| rules.ladder.above(card.rank()).size()),
                Owed::Worst => cards.sort_by_key(|card| rules.ladder.strength(card.rank())),
                Owed::Any | Owed::Dealt => {}
            }
            let gift = &cards[..debt.count.into()];
            hands[giver] = without(&hands[giver], gift);
            gift.iter().for_each(|&card| hands[debt.to.index()].push(card));
            gifts.push((debt.from, gift.iter().copied().collect()));
        }
        let (table, moves, order) = (table.to_vec(), Vec::new(), Vec::new());
        let mut round = Self { table, standing, dealt, gifts, at_lead: hands, moves, order };
        round.play_out(rules, rng);
        round
    }

    fn play_out(&mut self, rules: &RuleSet, rng: &mut Rng) {
        let mut hands = self.at_lead.clone();
        let mut round = self.referee(*rules).round;
        while !round.is_over() {
            assert!(self.moves.len() < MOST_MOVES, "the round does not end");
            let choices = |seat: Seat| (seat, MoveList::of(&round, rules, seat, hands[seat.index()].pile()));
            // Somebody who is not on turn may be able to open, or to complete four in a row.
            let anyone = Seat::new(rng.below(hands.len()));
            let on_turn = round.holding.filter(|&seat| !round.waits(seat));
            let movers = Some(anyone).filter(|&seat| round.holding.has(seat)).into_iter().chain(on_turn);
            let (seat, choices) = movers.map(choices).find(|(_, choices)| choices.len() > 0).unwrap();
            let play = choices.nth(rng.below(choices.len() as usize) as u32);
            let hand = &mut hands[seat.index()];
            let made = with_suits_from(hand, &round.move_for(rules, seat, play));
            *hand = without(hand, made.cards());
            round.apply(rules, seat, play);
            self.moves.push((seat, made));
        }
        self.order = round.order(rules).unwrap().to_vec();
    }

    /// The players from first to last.
    pub(crate) fn result(&self) -> impl Iterator<Item = Player> {
        self.order.iter().map(|seat| self.table[seat.index()])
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

/// A hand less one copy of each of some of its cards.
pub(crate) fn without(hand: &[Card], gone: &[Card]) -> Cards {
    let mut left = hand.to_vec();
    for card in gone {
        left.remove(left.iter().position(|held| held == card).unwrap());
    }
    left.into_iter().collect()
}

/// The same move, with a card of the hand for each that has no suit.
pub(crate) fn with_suits_from(hand: &[Card], made: &Move) -> Move {
    let suited: Vec<_> = made.cards().iter().copied().filter(|card| card.suit().is_some()).collect();
    let mut spare = without(hand, &suited).to_vec();
    let mut take = |like: Card| spare.remove(spare.iter().position(|held| held.rank() == like.rank()).unwrap());
    with_cards(made, made.cards().iter().map(|&card| if card.suit().is_some() { card } else { take(card) }))
}

/// A card as it is written by somebody who notes no suit but the master card's.
pub(crate) fn bare(card: Card) -> Card {
    if card.rank() == Rank::GoldenAce { card } else { card.rank().into() }
}

/// The same move, made with other cards.
pub(crate) fn with_cards(made: &Move, cards: impl IntoIterator<Item = Card>) -> Move {
    match *made {
        Move::Pass => Move::Pass,
        Move::Play { declared, .. } => Move::Play { cards: cards.into_iter().collect(), declared },
    }
}
