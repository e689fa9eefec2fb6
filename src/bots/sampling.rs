//! What is certain about the hands that a player cannot see, and a deal that fits it.

use super::View;
use crate::{
    cards::{Card, Hand, Pile, Rank, RankSet},
    game::{Matching, OpenRound, Owed, Rng, Seat, SeatSet},
    rules::MOST_PLAYERS,
};

/// A card whose holder is a guess. With no holder it is set aside, or was played during a gap.
#[derive(Clone, Copy, Debug)]
struct MovableCard {
    card: Card,
    holder: Option<Seat>,
}

/// Two movable cards that may change places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Swap([usize; 2]);

/// A deal that fits a view.
#[derive(Clone, Debug)]
pub(super) struct SampledDeal {
    pub(super) open: OpenRound,
    movable: Vec<MovableCard>,
    allowed: [RankSet; MOST_PLAYERS],
}

/// What the exchange and the opening say of each hand.
#[derive(Clone, Copy)]
struct Constraints {
    sure: [Hand; MOST_PLAYERS],
    /// The ranks that the other cards may have.
    allowed: [RankSet; MOST_PLAYERS],
}

impl SampledDeal {
    pub(super) fn new(view: &View<'_>, rng: &mut Rng) -> Self {
        // Clues that no deal fits come from a broken duty or a slip in the record.
        Self::fitting(view, Constraints::of(view), rng).unwrap_or_else(|_| {
            Self::fitting(view, Constraints::none(view), rng).unwrap_or_else(|short| short.made_playable(view))
        })
    }

    /// Two cards at random, if swapping them gives another deal that fits.
    pub(super) fn propose(&self, rng: &mut Rng) -> Option<Swap> {
        let places = [(); 2].map(|()| rng.below(self.movable.len()));
        let (one, other) = (self.movable.get(places[0])?, self.movable.get(places[1])?);
        let differ = one.card != other.card && one.holder != other.holder;
        (differ && self.may_hold(one.holder, other.card.rank()) && self.may_hold(other.holder, one.card.rank()))
            .then_some(Swap(places))
    }

    pub(super) fn holders(&self, swap: Swap) -> SeatSet {
        swap.0.into_iter().filter_map(|place| self.movable[place].holder).collect()
    }

    /// Makes a swap, or undoes it.
    pub(super) fn swap(&mut self, Swap([one, other]): Swap) {
        for (place, card) in [(one, self.movable[other].card), (other, self.movable[one].card)] {
            let movable = &mut self.movable[place];
            if let Some(seat) = movable.holder {
                let hand = &mut self.open.hands[seat.index()];
                *hand = hand.without(Pile::of(movable.card)).with(Pile::of(card));
            }
            movable.card = card;
        }
    }

    fn may_hold(&self, holder: Option<Seat>, rank: Rank) -> bool {
        holder.is_none_or(|seat| self.allowed[seat.index()].has(rank))
    }

    /// Fills the hands, or fails with as much as could be filled.
    fn fitting(view: &View<'_>, constraints: Constraints, rng: &mut Rng) -> Result<Self, Box<Self>> {
        let (mut open, mut matching) = (OpenRound { round: view.round, hands: Default::default() }, Matching::new());
        let (rivals, mut pool, mut fits) = (view.round.holding - view.seat, view.unseen_pile(), true);
        open.hands[view.seat.index()] = view.pile().with_suits_of(view.rules.suited_ranks);
        for seat in rivals {
            let (size, sure) = (likely_size(view, seat), constraints.sure[seat.index()]);
            fits &= pool.hand.contains(sure) && sure.len() <= size;
            open.hands[seat.index()] = pool.take(sure);
            pool = pool.saturating_sub(open.pile(seat));
            matching.open(seat.index(), size.saturating_sub(sure.len()));
        }
        let takers = |rank| {
            rivals.filter(|seat| constraints.allowed[seat.index()].has(rank)).map(|seat| 1 << seat.index()).sum()
        };
        let mut cards: Vec<_> = pool.iter().map(|card| MovableCard { card, holder: None }).collect();
        rng.shuffle(&mut cards);
        let (mut movable, aside): (Vec<_>, Vec<_>) =
            cards.into_iter().partition(|movable| matching.place(takers(movable.card.rank())));
        for seat in rivals {
            for card in matching.contents(seat.index()) {
                movable[card].holder = Some(seat);
                open.hands[seat.index()] = open.pile(seat).with(Pile::of(movable[card].card));
            }
        }
        movable.extend(aside);
        view.round.holding.for_each(|seat| open.round.recount(seat, open.hand(seat).len()));
        let sample = Self { open, movable, allowed: constraints.allowed };
        if fits && matching.are_full() { Ok(sample) } else { Err(Box::new(sample)) }
    }

    /// When the deck runs out, whoever is still playing is lent a card, so that playouts can end.
    fn made_playable(mut self, view: &View<'_>) -> Self {
        for seat in view.round.holding - view.seat {
            if self.open.hand(seat).is_empty() {
                self.open.hands[seat.index()] = Hand::of(Rank::Seven, 1).into();
                self.open.round.recount(seat, 1);
            }
        }
        self
    }
}

/// A rival's number of cards. Where nobody can tell, they are taken to have played as many unseen as this player.
fn likely_size(view: &View<'_>, seat: Seat) -> u8 {
    view.round.left(seat).unwrap_or_else(|| {
        let each = view.rules.hand_size(view.round.players.into()).0;
        let at_most = |seat| view.past.start.left(seat).unwrap_or(each).saturating_sub(view.played_by(seat).hand.len());
        at_most(seat).saturating_sub(at_most(view.seat).saturating_sub(view.hand.len())).max(1)
    })
}

impl Constraints {
    fn none(view: &View<'_>) -> Self {
        Self { sure: Default::default(), allowed: [view.rules.ladder.all(); MOST_PLAYERS] }
    }

    fn of(view: &View<'_>) -> Self {
        let mut constraints = Self::none(view);
        // Any card may have been played during a gap.
        if !view.round.gap {
            constraints.read_exchange(view);
            constraints.read_opening(view);
        }
        constraints
    }

    fn read_exchange(&mut self, view: &View<'_>) {
        let (ladder, past) = (&view.rules.ladder, view.past);
        let Some(debt) = past.standing.debts(view.rules).into_iter().find(|debt| debt.to == view.seat) else { return };
        let kept = match debt.owed {
            Owed::Best | Owed::Dealt => past.given,
            // The gift back may have held any of the cards just given.
            _ if past.received.is_empty() => Hand::EMPTY,
            _ => past.given.saturating_sub(past.received),
        };
        let ruled_out = match debt.owed {
            Owed::Best if !past.given.is_empty() => ladder.lowest(past.received.ranks()).map(|rank| ladder.above(rank)),
            Owed::Worst => ladder.highest(past.received.ranks()).map(|rank| ladder.below(rank)),
            _ => None,
        };
        let (played, ruled_out) = (view.played_by(debt.from).hand, ruled_out.unwrap_or_default());
        self.sure[debt.from.index()] = kept.saturating_sub(played);
        if (played.saturating_sub(kept).ranks() & ruled_out).is_empty() {
            self.allowed[debt.from.index()] = ladder.all() - ruled_out;
        }
    }

    fn read_opening(&mut self, view: &View<'_>) {
        let Some(card) = view.past.standing.opening_card(view.rules) else { return };
        let (each, extras) = view.rules.hand_size(view.round.players.into());
        let is_all_dealt = usize::from(each * view.round.players + extras) == view.rules.shoe().size()
            && view.past.start.left(view.seat).is_none_or(|size| size >= each);
        if let Some(&(opener, _)) = view.past.moves.first().filter(|_| is_all_dealt) {
            let unplayed = Hand::of(card.rank(), 1).saturating_sub(view.played_by(opener).hand);
            self.sure[opener.index()] = self.sure[opener.index()].union(unplayed);
        }
    }
}
