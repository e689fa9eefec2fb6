//! The ways in which the exchange between two players can have gone.
//!
//! The low player gives first, and the high one may hand some of that gift straight back, so their cards fall into five
//! groups. Say that low is dealt 4 7 K A and gives K A, and that high is dealt 3 Q Q 2 and gives 3 K:
//!
//! ```text
//!               dealt to   in low's gift   in high's gift   ends with
//! LOW_KEEPS     low                                         low         4 7
//! GOES_UP       low        yes                              high        A
//! COMES_BACK    low        yes             yes              low         K
//! GOES_DOWN     high                       yes              low         3
//! HIGH_KEEPS    high                                        high        Q Q 2
//! ```

use smallvec::smallvec;

use super::{
    duty::{Duty, DutyKind},
    fit::Evidence,
    layout::{Group, Layout, size_minus},
};
use crate::{
    cards::{Pile, Rank},
    game::Seat,
    rules::Ladder,
};

/// The exchange between two players. Each pair lists the lower role first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trade {
    pub(crate) seats: [Seat; 2],
    pub(crate) count: u8,
    /// Whether the gift back may hold cards of the first gift.
    pub(crate) may_return: bool,
    pub(crate) dealt: [Option<Pile>; 2],
    pub(crate) gifts: [Option<Pile>; 2],
}

// The index of each group in a layout.
const LOW_KEEPS: usize = 0;
const GOES_UP: usize = 1;
const COMES_BACK: usize = 2;
const GOES_DOWN: usize = 3;
const HIGH_KEEPS: usize = 4;

/// The cards that were seen of each group, if any were.
type Seen = [Option<Pile>; 5];

/// A duty to give one's best or worst, as the groups that are at most some rank, and those that are at least that rank.
type Threshold = (&'static [usize], &'static [usize]);
const GAVE_BEST: Threshold = (&[LOW_KEEPS], &[GOES_UP, COMES_BACK]);
const GAVE_WORST: Threshold = (&[COMES_BACK, GOES_DOWN], &[GOES_UP, HIGH_KEEPS]);

impl Trade {
    /// Every way in which it can have gone, if these duties were done.
    pub(super) fn layouts(&self, evidence: &Evidence, ladder: &Ladder, duties: &[Duty]) -> Vec<Layout> {
        let best = duties.contains(&Duty { seat: self.seats[0], kind: DutyKind::GiveBest });
        let worst = duties.contains(&Duty { seat: self.seats[1], kind: DutyKind::GiveWorst });
        // Even an unseen trade proves that a hand of unknown size has some cards.
        let has_sizes = self.seats.iter().all(|seat| evidence.sizes[seat.index()].is_some());
        if !best && !worst && has_sizes && self.dealt.iter().chain(&self.gifts).all(Option::is_none) {
            return vec![Layout::default()];
        }
        // The likeliest come last, where the search starts: no card returned, and a high gift.
        let mut layouts = Vec::new();
        for returned in (0..=if self.may_return { self.count } else { 0 }).rev() {
            layouts.extend(self.groupings(returned).filter_map(|seen| self.layout(evidence, returned, seen)));
        }
        if best {
            let weakest_given = self.gifts[0].and_then(|gift| ladder.lowest(gift.hand.ranks()));
            layouts = with_threshold(&layouts, ladder, weakest_given, GAVE_BEST);
        }
        if worst {
            let strongest_given = self.gifts[1].and_then(|gift| ladder.highest(gift.hand.ranks()));
            layouts = with_threshold(&layouts, ladder, strongest_given, GAVE_WORST);
        }
        layouts
    }

    /// Every way to sort the seen cards into the groups, if `returned` of them went up and came back.
    fn groupings(&self, returned: u8) -> impl Iterator<Item = Seen> {
        let swapped = self.count - returned;
        // Each hand and gift starts whole in one group, and then gives up the cards that belong in another.
        let whole = [self.dealt[0], self.gifts[0], None, self.gifts[1], self.dealt[1]];
        split_off(whole, GOES_UP, COMES_BACK, returned)
            .flat_map(move |seen| split_off(seen, GOES_DOWN, COMES_BACK, returned))
            .flat_map(move |seen| split_off(seen, LOW_KEEPS, COMES_BACK, returned))
            .flat_map(move |seen| split_off(seen, LOW_KEEPS, GOES_UP, swapped))
            .flat_map(move |seen| split_off(seen, HIGH_KEEPS, GOES_DOWN, swapped))
    }

    /// Gives each group its holder and its size. Fails if a hand is too small for the trade.
    fn layout(&self, evidence: &Evidence, returned: u8, seen: Seen) -> Option<Layout> {
        let ([low, high], swapped) = (self.seats.map(Seat::index), self.count - returned);
        let group = |index: usize, holder, size| Group {
            holder,
            known: seen[index].unwrap_or_default(),
            unseen: if seen[index].is_some() { Some(0) } else { size },
            ranks: evidence.deck.hand.ranks(),
        };
        let groups = smallvec![
            group(LOW_KEEPS, low, size_minus(evidence.sizes[low], self.count)?),
            group(GOES_UP, high, Some(swapped)),
            group(COMES_BACK, low, Some(returned)),
            group(GOES_DOWN, low, Some(swapped)),
            group(HIGH_KEEPS, high, size_minus(evidence.sizes[high], swapped)?),
        ];
        Some(Layout { groups, holds: None })
    }
}

/// Every way to move `count` cards to another group. If that one was seen too, they must be the same cards.
fn split_off(seen: Seen, from: usize, to: usize, count: u8) -> impl Iterator<Item = Seen> {
    let splits = seen[from].map(|pile| pile.splits(count, seen[to])).unwrap_or_default();
    let moved = splits.into_iter().map(move |(taken, rest)| {
        let mut seen = seen;
        (seen[to], seen[from]) = (Some(taken), Some(rest));
        seen
    });
    moved.chain(seen[from].is_none().then_some(seen))
}

/// Copies each layout for every rank that may be the threshold. A gift that was seen makes that rank `known`.
fn with_threshold(layouts: &[Layout], ladder: &Ladder, known: Option<Rank>, (weak, strong): Threshold) -> Vec<Layout> {
    let limit = |layout: &Layout, rank| {
        let mut layout = layout.clone();
        for (groups, excluded) in [(weak, ladder.above(rank)), (strong, ladder.below(rank))] {
            for &group in groups {
                layout.groups[group] = layout.groups[group].limited_to(ladder.all() - excluded)?;
            }
        }
        Some(layout)
    };
    let ranks = || ladder.ranks().filter(|&rank| known.is_none_or(|known| known == rank));
    layouts.iter().flat_map(|layout| ranks().filter_map(move |rank| limit(layout, rank))).collect()
}
