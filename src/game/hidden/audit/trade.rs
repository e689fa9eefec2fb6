//! The ways in which an exchange can have gone.

use smallvec::smallvec;

use super::{
    duty::{Duty, DutyKind},
    fit::Evidence,
    layout::{Layout, Lot, less},
    pile::{Few, Pile},
};
use crate::{cards::Rank, game::Seat, rules::Ladder};

/// The exchange between two players. Each pair lists the lower role first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trade {
    pub(crate) seats: [Seat; 2],
    pub(crate) count: u8,
    pub(crate) dealt: [Option<Pile>; 2],
    pub(crate) gifts: [Option<Pile>; 2],
}

/// The five lots of a trade, by their place in its layouts.
const LOW_KEEPS: usize = 0;
const GOES_UP: usize = 1;
const COMES_BACK: usize = 2;
const GOES_DOWN: usize = 3;
const HIGH_KEEPS: usize = 4;

/// A side of a duty: the lots that must be no stronger than some rank, and those no weaker.
type Divide = (&'static [usize], &'static [usize]);
const GAVE_BEST: Divide = (&[LOW_KEEPS], &[GOES_UP, COMES_BACK]);
const GAVE_WORST: Divide = (&[COMES_BACK, GOES_DOWN], &[GOES_UP, HIGH_KEEPS]);

impl Trade {
    pub(super) fn layouts(&self, evidence: &Evidence, ladder: &Ladder, duties: &[Duty]) -> Vec<Layout> {
        let best = duties.contains(&Duty { seat: self.seats[0], kind: DutyKind::GiveBest });
        let worst = duties.contains(&Duty { seat: self.seats[1], kind: DutyKind::GiveWorst });
        // Even an unseen trade proves that a hand of unknown size has some cards.
        let is_counted = self.seats.iter().all(|seat| evidence.sizes[seat.index()].is_some());
        if !best && !worst && is_counted && self.dealt.iter().chain(&self.gifts).all(Option::is_none) {
            return vec![Layout::default()];
        }
        // The likeliest come last, where the search starts: no card returned, and a high gift.
        let mut layouts: Vec<_> = (0..=self.count).rev().flat_map(|returned| self.paths(evidence, returned)).collect();
        if best {
            let weakest_given = self.gifts[0].and_then(|gift| ladder.lowest(gift.hand.ranks()));
            layouts = divided(&layouts, ladder, weakest_given, GAVE_BEST);
        }
        if worst {
            let strongest_given = self.gifts[1].and_then(|gift| ladder.highest(gift.hand.ranks()));
            layouts = divided(&layouts, ladder, strongest_given, GAVE_WORST);
        }
        layouts
    }

    /// Every way to sort what was seen into lots, if `returned` cards went up and came back.
    fn paths(&self, evidence: &Evidence, returned: u8) -> Vec<Layout> {
        let [low, high] = self.seats.map(Seat::index);
        let swapped = self.count - returned;
        let (Some(low_size), Some(high_size)) =
            (less(evidence.sizes[low], self.count), less(evidence.sizes[high], swapped))
        else {
            return Vec::new();
        };
        let lot = |holder, seen: Option<Pile>, size| Lot {
            holder,
            fixed: seen.unwrap_or_default(),
            open: if seen.is_some() { Some(0) } else { size },
            ranks: evidence.deck.ranks(),
        };
        let mut layouts = Vec::new();
        for (back, up) in splits(self.gifts[0], returned, None) {
            for (back, down) in splits(self.gifts[1], returned, back) {
                for (back, rest) in splits(self.dealt[0], returned, back) {
                    for (up, low_keeps) in splits(rest, swapped, up) {
                        for (down, high_keeps) in splits(self.dealt[1], swapped, down) {
                            layouts.push(Layout(smallvec![
                                lot(low, low_keeps, low_size),
                                lot(high, up, Some(swapped)),
                                lot(low, back, Some(returned)),
                                lot(low, down, Some(swapped)),
                                lot(high, high_keeps, high_size),
                            ]));
                        }
                    }
                }
            }
        }
        layouts
    }
}

/// [`Pile::splits`] for a pile that may not have been seen.
fn splits(pile: Option<Pile>, count: u8, like: Option<Pile>) -> Few<(Option<Pile>, Option<Pile>)> {
    match pile {
        Some(pile) => pile.splits(count, like).into_iter().map(|(taken, rest)| (Some(taken), Some(rest))).collect(),
        None => smallvec![(like, None)],
    }
}

/// The layouts in which some rank, `known` or not, divides the weak lots from the strong.
fn divided(layouts: &[Layout], ladder: &Ladder, known: Option<Rank>, (weak, strong): Divide) -> Vec<Layout> {
    let divide = |layout: &Layout, rank| {
        let mut layout = layout.clone();
        for (lots, excluded) in [(weak, ladder.above(rank)), (strong, ladder.below(rank))] {
            for &lot in lots {
                layout.0[lot] = layout.0[lot].allowing(ladder.all() - excluded)?;
            }
        }
        Some(layout)
    };
    let ranks = || ladder.ranks().filter(|&rank| known.is_none_or(|known| known == rank));
    layouts.iter().flat_map(|layout| ranks().filter_map(move |rank| divide(layout, rank))).collect()
}
