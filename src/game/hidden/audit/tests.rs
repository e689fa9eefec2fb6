//! The audit against brute force: on a small deck, every deal and every exchange is listed, and
//! each observation strikes out the worlds that it contradicts.

use super::*;
use crate::{
    cards::{Rank, Suit},
    game::{Rng, tests::nights::cases},
    rules::RuleSet,
};

/// Cards of a small deck, one bit each, weakest first.
type Mask = u16;

fn members(mask: Mask) -> impl Iterator<Item = usize> {
    (0..Mask::BITS as usize).filter(move |card| mask >> card & 1 == 1)
}

fn subsets(mask: Mask, size: Option<u8>) -> impl Iterator<Item = Mask> {
    let all = std::iter::successors(Some(mask), move |subset| Some(subset.checked_sub(1)? & mask));
    all.filter(move |subset| size.is_none_or(|size| subset.count_ones() == u32::from(size)))
}

/// One way in which a round can have begun.
#[derive(Clone, Copy, Default)]
struct World {
    dealt: [Mask; 4],
    at_lead: [Mask; 4],
    /// By giver. Seats 0 and 1 trade, as do 2 and 3, and the even seat has the lower role.
    gifts: [Mask; 4],
}

/// A table, with all its worlds.
struct Table {
    cards: Vec<Card>,
    /// The ranks of every mask.
    ranks: Vec<Hand>,
    /// Every mask, with each card that it holds only once taken to be the first of its two copies.
    first_copies: Vec<Mask>,
    sizes: Vec<Option<u8>>,
    spare: u8,
    /// How many cards change hands in each trade.
    trades: Vec<u8>,
    /// Whether a gift back may hold cards of the first gift.
    may_return: bool,
    worlds: Vec<World>,
}

/// Cards as a recorder noted them, some with their suits.
#[derive(Clone, Copy, Default)]
struct Sighting {
    ranks: Hand,
    /// A card is its first copy, and its second when it is seen again.
    named: Mask,
    repeats_a_card: bool,
}

impl Table {
    /// One pack, with so many suits of each rank.
    fn new(suits: &[usize], sizes: &[Option<u8>], spare: u8, trades: &[u8]) -> Self {
        Self::with_packs(suits, 1, 0, sizes, spare, trades)
    }

    fn with_packs(
        suits: &[usize],
        packs: usize,
        jokers: usize,
        sizes: &[Option<u8>],
        spare: u8,
        trades: &[u8],
    ) -> Self {
        let suited = |(rank, &suits): (Rank, &usize)| Suit::ALL[..suits].iter().map(move |&s| Card::new(rank, Some(s)));
        let pack = Rank::ALL.into_iter().zip(suits).flat_map(suited);
        let mut cards: Vec<_> = pack.flat_map(|card| vec![card; packs]).collect();
        cards.extend(vec![Card::from(Rank::Joker); jokers]);
        let deck: Mask = (1 << cards.len()) - 1;
        let is_second = |&card: &usize| card > 0 && cards[card].suit().is_some() && cards[card] == cards[card - 1];
        let seconds: Mask = members(deck).filter(is_second).map(|card| 1 << card).sum();
        let lone_seconds = |mask: Mask| mask & seconds & !(mask << 1);
        let first_copies = (0..=deck).map(|mask| mask ^ lone_seconds(mask) | lone_seconds(mask) >> 1).collect();
        let ranks = (0..=deck).map(|mask| members(mask).map(|card| cards[card].rank()).collect()).collect();
        let mut deals = vec![(World::default(), deck)];
        for (seat, &size) in sizes.iter().enumerate() {
            let deal = |(mut world, left): (World, Mask)| {
                subsets(left, size).map(move |hand| {
                    (world.dealt[seat], world.at_lead[seat]) = (hand, hand);
                    (world, left ^ hand)
                })
            };
            deals = deals.into_iter().flat_map(deal).collect();
        }
        deals.retain(|(_, left)| left.count_ones() == u32::from(spare));
        let mut worlds: Vec<_> = deals.into_iter().map(|(world, _)| world).collect();
        for giver in 0..2 * trades.len() {
            let give = |before: World| {
                subsets(before.at_lead[giver], Some(trades[giver / 2])).map(move |gift| {
                    let mut world = before;
                    world.gifts[giver] = gift;
                    world.at_lead[giver] ^= gift;
                    world.at_lead[giver ^ 1] ^= gift;
                    world
                })
            };
            worlds = worlds.into_iter().flat_map(give).collect();
        }
        Self {
            cards,
            ranks,
            first_copies,
            sizes: sizes.to_vec(),
            spare,
            trades: trades.to_vec(),
            may_return: true,
            worlds,
        }
    }

    fn giving_back_as_dealt(mut self) -> Self {
        self.worlds.retain(|world| (0..4).all(|giver| world.gifts[giver] & !world.dealt[giver] == 0));
        Self { may_return: false, ..self }
    }

    fn deck(&self) -> Pile {
        self.cards.iter().copied().collect()
    }

    /// The copies of a card that has its suit.
    fn mask(&self, card: Card) -> Mask {
        let copies = (0..self.cards.len()).filter(|&known| card.suit().is_some() && self.cards[known] == card);
        copies.map(|card| 1 << card).sum()
    }

    fn sighting(&self, before: Sighting, cards: &[Card]) -> Sighting {
        cards.iter().fold(before, |seen, &card| {
            let unseen_copy = members(self.mask(card) & !seen.named).next();
            Sighting {
                ranks: seen.ranks + Hand::of(card.rank(), 1),
                named: seen.named | unseen_copy.map_or(0, |copy| 1 << copy),
                repeats_a_card: seen.repeats_a_card || card.suit().is_some() && unseen_copy.is_none(),
            }
        })
    }

    fn holds(&self, mask: Mask, seen: Sighting) -> bool {
        let (cards, ranks) = (self.first_copies[usize::from(mask)], self.ranks[usize::from(mask)]);
        seen.named & !cards == 0 && !seen.repeats_a_card && ranks.contains(seen.ranks)
    }

    fn none_above(&self, weak: Mask, strong: Mask) -> bool {
        let rank = |card: u32| self.cards[card as usize].rank().index();
        weak == 0 || strong == 0 || rank(weak.ilog2()) <= rank(strong.trailing_zeros())
    }

    fn is_done(&self, world: &World, duty: Duty) -> bool {
        let seat = duty.seat.index();
        let gift = world.gifts[seat];
        match duty.kind {
            DutyKind::GiveBest => self.none_above(world.dealt[seat] ^ gift, gift),
            DutyKind::GiveWorst => self.none_above(gift, world.at_lead[seat]),
            DutyKind::Open(card) => {
                let holds = |seat: usize| world.at_lead[seat] & self.mask(card) != 0;
                holds(seat) || !(0..4).any(holds)
            }
        }
    }
}

/// How often each kind of answer came up, to show that the records reach them all.
#[derive(Debug, Default)]
struct Tally {
    accepted: usize,
    held_elsewhere: usize,
    impossible_gifts: usize,
    kept_best: usize,
    kept_worst: usize,
    wrong_opener: usize,
    shared: usize,
}

/// One made-up record, told to the audit and to brute force side by side.
struct Trial<'a> {
    table: &'a Table,
    tally: &'a mut Tally,
    rng: Rng,
    audit: Audit,
    truth: World,
    /// The worlds that fit all that was seen, duties aside.
    worlds: Vec<&'a World>,
    duties: Vec<Duty>,
    /// Out of two, how often a suit is noted.
    suits: usize,
    seed: u64,
}

impl Trial<'_> {
    fn note(&mut self, mask: Mask) -> Vec<Card> {
        let cards = members(mask).map(|card| self.table.cards[card]);
        cards.map(|card| if self.rng.below(2) < self.suits { card } else { card.rank().into() }).collect()
    }

    /// The truth, or now and then another world.
    fn witness(&mut self) -> World {
        let worlds = &self.table.worlds;
        if self.rng.below(5) == 0 { worlds[self.rng.below(worlds.len())] } else { self.truth }
    }

    /// Keeps the worlds in which some cards lie where they were seen, unless there is none.
    fn observe(&mut self, seen: Sighting, place: impl Fn(&World) -> Mask) -> bool {
        let fitting: Vec<_> =
            self.worlds.iter().copied().filter(|world| self.table.holds(place(world), seen)).collect();
        !fitting.is_empty() && {
            self.worlds = fitting;
            true
        }
    }

    fn pile(&self, cards: &[Card]) -> Pile {
        Pile::default().plus(cards, self.table.deck()).unwrap()
    }

    fn explains(&self, duties: &[Duty]) -> bool {
        self.worlds.iter().any(|world| duties.iter().all(|&duty| self.table.is_done(world, duty)))
    }

    fn assume(&mut self, seat: usize, kind: DutyKind) {
        let duty = Duty { seat: Seat::new(seat), kind };
        self.duties.push(duty);
        self.audit.assume(duty);
    }

    /// No finding comes early or without cause, and none comes late.
    fn compare_findings(&mut self, mover: usize) {
        let findings = self.audit.findings(Seat::new(mover));
        self.duties.retain(|&duty| findings.iter().all(|finding| finding.duty != duty));
        assert!(self.explains(&self.duties), "seed {}: a finding was missed", self.seed);
        for Finding { duty, shared } in findings {
            assert!(!self.explains(&[&self.duties[..], &[duty]].concat()), "seed {}: {duty:?} may hold", self.seed);
            assert_eq!(shared, self.explains(&[duty]), "seed {}: {duty:?}", self.seed);
            self.tally.shared += usize::from(shared);
            *match duty.kind {
                DutyKind::GiveBest => &mut self.tally.kept_best,
                DutyKind::GiveWorst => &mut self.tally.kept_worst,
                DutyKind::Open(_) => &mut self.tally.wrong_opener,
            } += 1;
        }
    }

    /// Shows some hands, as dealt or at the first lead, and returns the trades before any gift.
    fn show_hands(&mut self) -> Vec<Trade> {
        let (table, as_dealt) = (self.table, self.rng.below(3) > 0);
        let trade = |(pair, &count)| {
            let seats = [2 * pair, 2 * pair + 1].map(Seat::new);
            Trade { seats, count, may_return: table.may_return, dealt: [None; 2], gifts: [None; 2] }
        };
        let mut trades: Vec<_> = table.trades.iter().enumerate().map(trade).collect();
        for seat in (0..table.sizes.len()).filter(|&seat| table.sizes[seat].is_some()) {
            if self.rng.below(4) == 0 {
                let hand = |world: &World| if as_dealt { world.dealt[seat] } else { world.at_lead[seat] };
                let cards = self.note(hand(&self.truth));
                assert!(self.observe(table.sighting(Sighting::default(), &cards), hand));
                match trades.get_mut(seat / 2).filter(|_| as_dealt) {
                    Some(trade) => trade.dealt[seat % 2] = Some(self.pile(&cards)),
                    None => self.audit.see_hand(Seat::new(seat), self.pile(&cards)),
                }
            }
        }
        trades
    }

    fn exchange(&mut self, mut trades: Vec<Trade>) {
        let gives_worst = self.rng.below(2) == 0 && self.table.may_return;
        for giver in 0..2 * trades.len() {
            assert_eq!(self.audit.see_trades(&trades), Ok(()), "seed {}", self.seed);
            if self.rng.below(2) == 0 {
                let gift = self.witness().gifts[giver];
                let cards = self.note(gift);
                trades[giver / 2].gifts[giver % 2] = Some(self.pile(&cards));
                let possible = self.observe(self.table.sighting(Sighting::default(), &cards), |w| w.gifts[giver]);
                assert_eq!(self.audit.see_trades(&trades).is_ok(), possible, "seed {}: {cards:?}", self.seed);
                if !possible {
                    trades[giver / 2].gifts[giver % 2] = None;
                    self.tally.impossible_gifts += 1;
                }
            }
            match giver % 2 {
                0 => self.assume(giver, DutyKind::GiveBest),
                _ if gives_worst => self.assume(giver, DutyKind::GiveWorst),
                _ => {}
            }
            self.compare_findings(giver);
        }
    }

    fn open(&mut self) {
        let (table, players) = (self.table, self.table.sizes.len());
        let suited: Vec<_> = table.cards.iter().filter(|card| card.suit().is_some()).collect();
        let card = *suited[self.rng.below(suited.len())];
        let holds = |world: &World, seat: usize| world.at_lead[seat] & table.mask(card) != 0;
        let is_dealt = self.worlds.iter().all(|world| (0..players).any(|seat| holds(world, seat)));
        let may_hold = (0..players).filter(|&seat| self.worlds.iter().any(|world| holds(world, seat))).map(Seat::new);
        assert_eq!(self.audit.holders(card), is_dealt.then(|| may_hold.collect()), "seed {}", self.seed);
        let opener = self.rng.below(players);
        self.assume(opener, DutyKind::Open(card));
    }

    fn play(&mut self) {
        let (mut shown, mut gone) = ([Sighting::default(); 4], 0);
        for _ in 0..2 * self.table.cards.len() {
            let seat = self.rng.below(self.table.sizes.len());
            let mut hand: Vec<_> = members(self.witness().at_lead[seat] & !gone).collect();
            self.rng.shuffle(&mut hand);
            let play = hand.iter().take(1 + self.rng.below(4) / 3).map(|card| 1 << card).sum();
            let cards = self.note(play);
            if cards.is_empty() {
                continue;
            }
            let seen = self.table.sighting(shown[seat], &cards);
            let possible = self.observe(seen, |world| world.at_lead[seat]);
            let answer = self.audit.admits(Seat::new(seat), &cards);
            assert_eq!(answer.is_ok(), possible, "seed {}: {cards:?} from seat {seat}", self.seed);
            self.tally.held_elsewhere += usize::from(answer == Err(CardFault::HeldElsewhere));
            if possible {
                // Now and then a card stays in the hand, to be played a second time.
                (shown[seat], gone) = (seen, if self.rng.below(8) == 0 { gone } else { gone | play });
                self.tally.accepted += 1;
                self.audit.see_play(Seat::new(seat), &cards);
                self.compare_findings(seat);
            }
        }
    }
}

fn compare(table: &Table, records: u32) -> Tally {
    let (mut tally, ladder) = (Tally::default(), RuleSet::default().with("jokers", "1").unwrap().ladder);
    for seed in 0..cases(records).cases.into() {
        let mut rng = Rng::new(seed);
        let mut trial = Trial {
            table,
            tally: &mut tally,
            audit: Audit::new(table.deck(), ladder, &table.sizes, Some(table.spare)),
            truth: table.worlds[rng.below(table.worlds.len())],
            worlds: table.worlds.iter().collect(),
            duties: Vec::new(),
            suits: rng.below(3),
            rng,
            seed,
        };
        let trades = trial.show_hands();
        let opens = trades.is_empty() || seed % 3 == 0;
        trial.exchange(trades);
        if opens {
            trial.open();
        }
        trial.play();
    }
    assert!(tally.accepted > 100 && tally.held_elsewhere > 10, "{tally:?}");
    tally
}

fn compare_exchanges(table: &Table, records: u32) -> Tally {
    let tally = compare(table, records);
    assert!(tally.kept_best > 5 && (tally.kept_worst > 5 || !table.may_return), "{tally:?}");
    assert!(tally.impossible_gifts > 2 || table.sizes.contains(&None), "{tally:?}");
    tally
}

#[test]
fn the_opener_is_accused_exactly_when_no_deal_clears_them() {
    for (copies, spare) in [([2, 3, 1], 0), ([2, 4, 1], 1)] {
        let tally = compare(&Table::new(&copies, &[Some(2); 3], spare, &[]), 400);
        assert!(tally.wrong_opener > 100, "{tally:?}");
    }
}

#[test]
fn a_trade_of_one_card_agrees_with_every_deal() {
    compare_exchanges(&Table::new(&[2, 1, 2, 2], &[Some(2), Some(3), Some(2)], 0, &[1]), 500);
}

#[test]
fn a_trade_of_two_cards_agrees_with_every_deal() {
    compare_exchanges(&Table::new(&[2, 3, 2], &[Some(3), Some(3), Some(1)], 0, &[2]), 400);
}

#[test]
fn cards_set_aside_agree_with_every_deal() {
    compare_exchanges(&Table::new(&[2, 2, 1, 2], &[Some(3), Some(2), Some(1)], 1, &[2]), 300);
}

#[test]
fn two_trades_agree_with_every_deal() {
    let tally = compare_exchanges(&Table::new(&[2, 2, 3], &[Some(2), Some(2), Some(2), Some(1)], 0, &[1, 1]), 300);
    assert!(tally.shared > 5, "{tally:?}");
}

#[test]
fn trades_of_two_sizes_agree_with_every_deal() {
    compare_exchanges(&Table::new(&[3, 2, 2], &[Some(3), Some(1), Some(2), Some(1)], 0, &[2, 1]), 200);
}

#[test]
fn hands_of_unknown_size_agree_with_every_deal() {
    compare_exchanges(&Table::new(&[2, 2, 2], &[None, None, Some(1)], 0, &[2]), 400);
    compare_exchanges(&Table::new(&[2, 1, 2], &[None; 3], 1, &[1]), 400);
}

#[test]
fn either_copy_of_the_opening_card_clears_the_opener() {
    for (suits, jokers, spare) in [([2, 1], 0, 0), ([1, 2], 1, 1), ([2, 1], 2, 2)] {
        let tally = compare(&Table::with_packs(&suits, 2, jokers, &[Some(2); 3], spare, &[]), 200);
        assert!(tally.wrong_opener > 20, "{tally:?}");
    }
}

#[test]
fn doubled_cards_and_jokers_agree_with_every_deal() {
    compare_exchanges(&Table::with_packs(&[2, 1], 2, 1, &[Some(3), Some(3), Some(1)], 0, &[2]), 500);
    compare_exchanges(&Table::with_packs(&[1, 1], 2, 3, &[Some(3), Some(2), Some(1)], 1, &[2]), 300);
    compare_exchanges(&Table::with_packs(&[1, 1], 2, 2, &[None, None, Some(1)], 0, &[2]), 300);
}

#[test]
fn a_gift_back_from_the_hand_as_dealt_agrees_with_every_deal() {
    let sizes = [Some(3), Some(3), Some(1)];
    compare_exchanges(&Table::new(&[2, 3, 2], &sizes, 0, &[2]).giving_back_as_dealt(), 200);
    compare_exchanges(&Table::with_packs(&[1, 2], 2, 1, &sizes, 0, &[2]).giving_back_as_dealt(), 200);
}
