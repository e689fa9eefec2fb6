//! The runs of a hand.

use std::ops::RangeInclusive;

use crate::{
    cards::{Card, Hand, Pile, Rank, RankSet, Suit, Suits},
    game::{Play, Shape},
    rules::{RuleSet, Runs},
};

/// A large hand from two packs can make one run in millions of ways, by its choice of suits and wilds.
const MOST_WAYS: usize = 64;
/// A bit for each suit.
const EVERY_SUIT: u8 = 0xf;

/// Adds the runs that the trick accepts, and tells whether every way to make them was listed.
pub(super) fn list(
    rules: &RuleSet,
    hand: Pile,
    counts: RangeInclusive<u8>,
    lowest: RankSet,
    allowed: Suits,
    plays: &mut Vec<Play>,
) -> bool {
    let (rungs, wilds) = (rules.ladder.rungs(), hand.hand.among(rules.powers().wild));
    let naturals = hand.among(rules.ladder.plain() - rules.powers().wild);
    let mut search = Search { rules, naturals, unsuited: naturals.unsuited().ranks(), wilds, allowed, plays, limit: 0 };
    let (mut starts, mut is_whole) = (Starts::new(&search), true);
    for count in 1..=(*counts.end()).min(rungs.len() as u8) {
        let mut places = starts.lengthen();
        if places == 0 {
            break;
        }
        while places != 0 && counts.contains(&count) {
            let place = places.trailing_zeros() as usize;
            places &= places - 1;
            if let Some(run) = rungs.get(place..place + usize::from(count)).filter(|run| lowest.has(run[0])) {
                search.limit = search.plays.len() + MOST_WAYS;
                search.fill(run, run, Pile::EMPTY, Suits::default(), EVERY_SUIT);
                is_whole &= search.plays.len() < search.limit;
            }
        }
    }
    is_whole
}

/// Where on the ladder a run could start, for each length in turn, in all four suits at once.
///
/// Each suit has 16 bits, one for each rung. With 3♥ 4♥ 6♥ the hearts are `1011`. No run of two starts at the 4
/// without a gap, since `1011 & 1011 >> 1` is `0001`, but one does with a wild, since the 4 started a run of one.
struct Starts {
    /// The rungs that are held, moved down by the length so far.
    held: u64,
    /// For each number of wilds, the starts that need no more than that.
    with_wilds: [u64; Rank::COUNT],
    wilds: usize,
}

impl Starts {
    const FIRST_RUNGS: u64 = 0x0001_0001_0001_0001;

    #[inline(always)]
    fn new(&Search { rules, naturals, unsuited, wilds, .. }: &Search<'_>) -> Self {
        let any_suit = if rules.runs == Runs::Suited { unsuited } else { naturals.hand.ranks() };
        let mut held = 0;
        for &rank in rules.ladder.rungs().iter().rev() {
            let suits = naturals.suited.suit_bits(rank) | (EVERY_SUIT * u8::from(any_suit.has(rank)));
            // The product moves the four bits 15 places apart, so that each lands on its suit's first rung.
            held = held << 1 | (u64::from(suits) * 0x2000_4000_8001) & Self::FIRST_RUNGS;
        }
        let every_rung = Self::FIRST_RUNGS * ((1 << rules.ladder.rungs().len()) - 1);
        Self { held, with_wilds: [every_rung; _], wilds: usize::from(wilds.len()).min(Rank::COUNT - 1) }
    }

    /// Goes on to runs of one more card, and gives the rungs where one could start in some suit.
    #[inline(always)]
    fn lengthen(&mut self) -> u16 {
        let mut with_one_fewer = 0;
        for starts in &mut self.with_wilds[..=self.wilds] {
            (*starts, with_one_fewer) = (*starts & self.held | with_one_fewer, *starts);
        }
        self.held = self.held >> 1 & !(Self::FIRST_RUNGS << 15);
        let starts = self.with_wilds[self.wilds];
        (starts | starts >> 16 | starts >> 32 | starts >> 48) as u16
    }
}

/// A depth-first search for the ways to fill the places of a run.
struct Search<'a> {
    rules: &'a RuleSet,
    naturals: Pile,
    /// The ranks of which one of those has no suit.
    unsuited: RankSet,
    wilds: Hand,
    allowed: Suits,
    plays: &'a mut Vec<Play>,
    /// How long `plays` may grow.
    limit: usize,
}

impl Search<'_> {
    /// Fills the `rest` of a run, with cards of the hand first, so that the ways with fewer wilds come first.
    /// The cards `taken` so far show some `suits`, and leave others `open`.
    fn fill(&mut self, run: &[Rank], rest: &[Rank], taken: Pile, suits: Suits, open: u8) {
        let Some((&rank, later)) = rest.split_first() else { return self.add(run, taken) };
        if self.plays.len() >= self.limit {
            return;
        }
        let mut held = self.naturals.suited.suit_bits(rank) & open;
        while let Some(&suit) = Suit::ALL.get(held.trailing_zeros() as usize) {
            held &= held - 1;
            let card = Card::new(rank, Some(suit));
            let open = if self.rules.runs == Runs::Suited { 1 << suit.index() } else { open };
            if self.allowed.contains(suits + Suits::of(card)) {
                self.fill(run, later, taken.with(Pile::of(card)), suits + Suits::of(card), open);
            }
        }
        if self.unsuited.has(rank) {
            self.fill(run, later, taken.with(Hand::of(rank, 1).into()), suits, open);
        }
        if !self.wilds.is_empty() && (run.len() - rest.len()) as u8 - taken.hand.len() < self.wilds.len() {
            self.fill(run, later, taken, suits, open);
        }
    }

    /// Adds a run of some natural cards, with each choice of wilds for its other places.
    fn add(&mut self, run: &[Rank], taken: Pile) {
        let (count, covered) = (run.len() as u8, run.iter().copied().collect::<RankSet>());
        let gaps = count - taken.hand.len();
        let fewest_jokers = gaps.saturating_sub(self.wilds.count(Rank::Two));
        for jokers in (fewest_jokers..=gaps.min(self.wilds.count(Rank::Joker))).filter(|_| gaps < count) {
            let wilds = Hand::of(Rank::Joker, jokers) + Hand::of(Rank::Two, gaps - jokers);
            let (cards, wilds) = (taken.hand + wilds, wilds.saturating_sub(covered.times(1)).len());
            self.plays.push(Play { cards, suited: taken.suited, shape: Shape::Run, rank: run[0], count, wilds });
        }
    }
}
