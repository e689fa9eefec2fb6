//! Whether the deck can be shared out as some layouts say, given what each seat has shown.

use smallvec::{SmallVec, smallvec};

use super::{
    bins::{BinSet, Bins},
    layout::{Layout, Lot, less},
    pile::Pile,
};
use crate::{
    cards::{Card, CardSet, Hand, Rank},
    game::Seat,
    rules::MOST_PLAYERS,
};

/// The cards set aside count as one more holder.
pub(super) const ASIDE: usize = MOST_PLAYERS;
const HOLDERS: usize = ASIDE + 1;

/// What is sure of the hands as they stood at the first lead.
#[derive(Clone, Copy, Debug)]
pub(super) struct Evidence {
    pub(super) deck: Hand,
    /// None where any number of cards may be.
    pub(super) sizes: [Option<u8>; HOLDERS],
    shown: [Pile; HOLDERS],
    players: usize,
}

impl Evidence {
    pub(super) fn new(deck: Hand, hands: &[Option<u8>], spare: Option<u8>) -> Self {
        let sizes = std::array::from_fn(|holder| match holder {
            ASIDE => spare,
            seat => hands.get(seat).copied().unwrap_or(Some(0)),
        });
        Self { deck, sizes, shown: Default::default(), players: hands.len() }
    }

    pub(super) fn show(&mut self, seat: Seat, cards: Pile) {
        self.shown[seat.index()] = self.shown[seat.index()].covering(cards);
    }

    pub(super) fn forget(&mut self, played: &[Pile; MOST_PLAYERS]) {
        self.sizes[..self.players].fill(None);
        self.shown[..ASIDE].copy_from_slice(played);
    }

    /// The layout that says only that `holder` has `card`. There is none for an empty hand.
    pub(super) fn layout_with(&self, holder: usize, card: Card) -> Option<Layout> {
        let open = less(self.sizes[holder], 1)?;
        Some(Layout(smallvec![Lot { holder, fixed: Pile::of(card), open, ranks: self.deck.ranks() }]))
    }

    /// Whether one layout from each list fit together.
    pub(super) fn fits_any(&self, lists: &[Vec<Layout>]) -> bool {
        self.first_fit(lists, &mut SmallVec::new()).is_some()
    }

    /// The same answer, dropping layouts that can never fit again and putting a fit last.
    pub(super) fn narrow(&self, lists: &mut [Vec<Layout>]) -> bool {
        if self.last_ones_fit(lists) {
            return true;
        }
        for list in lists.iter_mut() {
            while list.pop_if(|layout| !self.fits(&[layout])).is_some() {}
        }
        if self.last_ones_fit(lists) {
            return true;
        }
        lists.iter_mut().for_each(|list| list.retain(|layout| self.fits(&[layout])));
        let Some(places) = self.first_fit(lists, &mut SmallVec::new()) else { return false };
        for (list, place) in lists.iter_mut().zip(places.into_iter().rev()) {
            list[place..].rotate_left(1);
        }
        true
    }

    fn last_ones_fit(&self, lists: &[Vec<Layout>]) -> bool {
        let last: Option<SmallVec<[_; 2]>> = lists.iter().map(|list| list.last()).collect();
        last.is_some_and(|last| self.fits(&last))
    }

    /// The places of layouts that fit with those `chosen`, from the last list to the first.
    fn first_fit<'a>(
        &self,
        lists: &'a [Vec<Layout>],
        chosen: &mut SmallVec<[&'a Layout; 2]>,
    ) -> Option<SmallVec<[usize; 2]>> {
        let Some((list, others)) = lists.split_first() else { return self.fits(chosen).then(SmallVec::new) };
        list.iter().enumerate().find_map(|(place, layout)| {
            chosen.push(layout);
            let places = self.first_fit(others, chosen);
            chosen.pop();
            places.map(|places| places.into_iter().chain([place]).collect())
        })
    }

    pub(super) fn fits(&self, layouts: &[&Layout]) -> bool {
        self.try_fit(layouts).is_some()
    }

    fn try_fit(&self, layouts: &[&Layout]) -> Option<()> {
        let lots = || layouts.iter().flat_map(|layout| &layout.0);
        let mut stock = Stock { cards: self.deck, taken: CardSet::default() };
        let mut fixed = [Pile::default(); HOLDERS];
        let mut room = self.sizes;
        let mut is_choosy = [false; HOLDERS];
        for lot in lots() {
            stock.take(lot.fixed.hand, lot.fixed.named)?;
            fixed[lot.holder] = fixed[lot.holder].beside(lot.fixed);
            is_choosy[lot.holder] |= lot.open != Some(0) && !(self.deck.ranks() - lot.ranks).is_empty();
        }
        // Beyond its fixed cards, each holder needs those that it has shown.
        let mut needs = [Hand::EMPTY; HOLDERS];
        for holder in (0..self.players).chain([ASIDE]) {
            let held = fixed[holder].covering(self.shown[holder]);
            needs[holder] = held.hand - fixed[holder].hand;
            stock.take(needs[holder], held.named.without(fixed[holder].named))?;
            if let Some(room) = &mut room[holder] {
                *room = room.checked_sub(held.hand.len())?;
            }
        }
        // Holders that take any rank are as good as one.
        let easy = || (0..HOLDERS).filter(|&holder| !is_choosy[holder]);
        let unfilled = |holder| lots().filter(|lot| lot.holder == holder).filter_map(|lot| lot.open).sum::<u8>();
        let least =
            |holder: usize| room[holder].unwrap_or_else(|| unfilled(holder).saturating_sub(needs[holder].len()));
        let (easy_room, is_elastic) = (easy().map(least).sum::<u8>(), easy().any(|holder| room[holder].is_none()));
        let choosy: SmallVec<[&Lot; 10]> = lots().filter(|lot| is_choosy[lot.holder] && lot.open != Some(0)).collect();
        if choosy.is_empty() {
            return (easy_room <= stock.cards.len()).then_some(());
        }
        share_out(&choosy, &needs, stock.cards, easy_room, is_elastic).then_some(())
    }
}

/// The cards that are not yet spoken for.
struct Stock {
    cards: Hand,
    taken: CardSet,
}

impl Stock {
    fn take(&mut self, cards: Hand, named: CardSet) -> Option<()> {
        (self.cards.contains(cards) && !self.taken.meets(named)).then(|| {
            self.cards -= cards;
            self.taken = self.taken.with(named);
        })
    }
}

/// Whether each holder's `needs` go into its own lots and the `free` cards fill what is left.
fn share_out(lots: &[&Lot], needs: &[Hand; HOLDERS], free: Hand, easy_room: u8, easy_is_elastic: bool) -> bool {
    let (easy, overflow) = (lots.len(), lots.len() + 1);
    let mut by_rank = [0b11 << easy; Rank::COUNT];
    let mut by_holder: [BinSet; HOLDERS] = [0; HOLDERS];
    let mut bins = Bins::new();
    bins.open(easy, easy_room);
    for (bin, lot) in lots.iter().enumerate() {
        lot.ranks.for_each(|rank| by_rank[rank.index()] |= 1 << bin);
        by_holder[lot.holder] |= 1 << bin;
        bins.open(bin, lot.open.unwrap_or(0));
    }
    let mut waiting = SmallVec::<[BinSet; 64]>::new();
    let owned = needs.iter().zip(by_holder).filter(|(_, own)| *own != 0);
    for (cards, allowed) in owned.chain([(&free, BinSet::MAX)]) {
        for rank in cards.ranks() {
            let takers = by_rank[rank.index()] & allowed;
            (0..cards.count(rank)).for_each(|_| waiting.extend((!bins.place(takers)).then_some(takers)));
        }
    }
    // Lots of a set size are filled first. Moving cards on never empties them again.
    if !bins.are_full() {
        return false;
    }
    let elastic = lots.iter().enumerate().filter(|(_, lot)| lot.open.is_none()).map(|(bin, _)| bin);
    elastic.chain(easy_is_elastic.then_some(overflow)).for_each(|bin| bins.open(bin, u8::MAX));
    waiting.into_iter().all(|takers| bins.place(takers))
}
