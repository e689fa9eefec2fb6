//! What unseen hands can and cannot have held.
//!
//! A record is believed while some deal and some gifts fit all that was seen. [`trade`] lists the few ways in which an
//! exchange can have gone, as layouts. [`fit`] asks whether the deck can fill a layout, which is a bipartite
//! [`matching`] of cards to hands. A [`duty`], such as giving one's best cards, limits the ranks in a layout.

mod duty;
mod fit;
mod layout;
mod matching;
mod pile;
#[cfg(test)]
mod tests;
mod trade;

pub(crate) use duty::{Duty, DutyKind, Finding};
use fit::Evidence;
use layout::Layout;
pub(crate) use matching::Matching;
pub(crate) use trade::Trade;

use crate::{
    cards::{Card, Hand, Pile},
    game::{CardFault, Seat, SeatSet},
    rules::{Ladder, MOST_PLAYERS},
};

/// One list of alternatives for each trade, or for the opening card. A deal must fit one layout of every list.
type Layouts = Vec<Vec<Layout>>;

#[derive(Clone, Debug)]
pub(crate) struct Audit {
    ladder: Ladder,
    evidence: Evidence,
    played: [Pile; MOST_PLAYERS],
    trades: Vec<Trade>,
    duties: Vec<Duty>,
    /// The layouts that assume no duty.
    lenient: Layouts,
    /// A cache of those that assume every duty and still fit. Empty when it has to be worked out again.
    strict: Layouts,
    /// False once a gap or a corrected count has shown that the cards were not all counted.
    trusts_sizes: bool,
}

impl Audit {
    /// `spare` is how many cards were set aside, where that is known.
    pub(crate) fn new(deck: Pile, ladder: Ladder, sizes: &[Option<u8>], spare: Option<u8>) -> Self {
        Self {
            ladder,
            evidence: Evidence::new(deck, sizes, spare),
            played: [Pile::default(); MOST_PLAYERS],
            trades: Vec::new(),
            duties: Vec::new(),
            lenient: Vec::new(),
            strict: Vec::new(),
            trusts_sizes: true,
        }
    }

    /// Learns a whole hand as it stood at the first lead.
    pub(crate) fn see_hand(&mut self, seat: Seat, hand: Pile) {
        self.evidence.show(seat, hand);
    }

    /// Learns what is known of the exchange so far, unless no deal allows it.
    pub(crate) fn see_trades(&mut self, trades: &[Trade]) -> Result<(), CardFault> {
        let layouts = |(index, trade): (usize, &Trade)| match self.lenient.get(index) {
            Some(known) if self.trades.get(index) == Some(trade) => known.clone(),
            _ => trade.layouts(&self.evidence, &self.ladder, &[]),
        };
        let lenient: Layouts = trades.iter().enumerate().map(layouts).collect();
        if !self.evidence.fits_any(&lenient) {
            return Err(CardFault::HeldElsewhere);
        }
        (self.trades, self.lenient) = (trades.to_vec(), lenient);
        self.strict.clear();
        Ok(())
    }

    /// Learns how many cards some hands had at the first lead.
    pub(crate) fn see_sizes(&mut self, sizes: impl Iterator<Item = (Seat, u8)>) {
        sizes.filter(|_| self.trusts_sizes).for_each(|(seat, size)| self.evidence.sizes[seat.index()] = Some(size));
        self.lenient = self.layouts(&[]);
        self.strict.clear();
    }

    /// Believes that a duty was done, until the cards say otherwise.
    pub(crate) fn assume(&mut self, duty: Duty) {
        self.duties.push(duty);
        self.strict.clear();
    }

    /// Whether some deal gives this seat these cards as well as all that was seen.
    pub(crate) fn admits(&self, seat: Seat, cards: &[Card]) -> Result<(), CardFault> {
        let deck = self.evidence.deck;
        self.all_played().plus(cards, deck)?;
        let mut evidence = self.evidence;
        evidence.show(seat, self.played[seat.index()].plus(cards, deck)?);
        if evidence.fits_any(&self.lenient) { Ok(()) } else { Err(CardFault::HeldElsewhere) }
    }

    /// Learns a play that [`Self::admits`] accepted.
    pub(crate) fn see_play(&mut self, seat: Seat, cards: &[Card]) {
        if let Ok(played) = self.played[seat.index()].plus(cards, self.evidence.deck) {
            self.played[seat.index()] = played;
            self.evidence.show(seat, played);
        }
    }

    /// Drops and returns the duties that no longer hold. Between two suspects, `mover` is blamed.
    pub(crate) fn findings(&mut self, mover: Seat) -> Vec<Finding> {
        if self.duties.is_empty() {
            return Vec::new();
        }
        if self.strict.is_empty() {
            self.strict = self.layouts(&self.duties);
        }
        if self.evidence.narrow(&mut self.strict) {
            return Vec::new();
        }
        let mut suspects = std::mem::take(&mut self.duties);
        suspects.sort_by_key(|duty| duty.seat == mover);
        let mut findings = Vec::new();
        for duty in suspects {
            self.assume(duty);
            if !self.allows(&self.duties) {
                self.duties.pop();
                findings.push(Finding { duty, shared: self.allows(&[duty]) });
            }
        }
        findings
    }

    fn allows(&self, duties: &[Duty]) -> bool {
        self.evidence.narrow(&mut self.layouts(duties))
    }

    /// The seats that may hold a card at the first lead, unless every copy of it may have been set aside.
    pub(crate) fn holders(&self, card: Card) -> Option<SeatSet> {
        let may_hold = |seat: &Seat| self.fits(Layout::holding(seat.index(), Pile::of(card)));
        (!self.fits(self.set_aside(card))).then(|| SeatSet::table(self.evidence.players).filter(may_hold).collect())
    }

    /// Whether the two copies of a card must both have been dealt, and to different players.
    pub(crate) fn is_in_two_hands(&self, card: Card) -> bool {
        let (one, both) = (Pile::of(card), [card; 2].into_iter().collect());
        let others = (0..self.evidence.players).map(|seat| Layout::holding(seat, both));
        self.evidence.deck.contains(both) && !others.chain([Layout::holding(fit::ASIDE, one)]).any(|it| self.fits(it))
    }

    fn fits(&self, layout: Layout) -> bool {
        self.evidence.fits_any(&[&self.lenient[..], &[vec![layout]]].concat())
    }

    /// The layout in which nobody was dealt a card.
    fn set_aside(&self, card: Card) -> Layout {
        let copies = std::iter::repeat_n(card, self.evidence.deck.suited.count(card).into());
        Layout::holding(fit::ASIDE, copies.collect())
    }

    /// Forgets some hands, and the sizes of all: a card too many in one is missing from another.
    /// The cards that were played or given stay seen.
    pub(crate) fn forget_hands(&mut self, seats: SeatSet) {
        self.evidence.forget(seats, &self.played);
        self.trusts_sizes = false;
        for trade in &mut self.trades {
            trade.dealt = [0, 1].map(|side| trade.dealt[side].filter(|_| !seats.has(trade.seats[side])));
        }
        self.lenient = self.layouts(&[]);
        self.strict.clear();
    }

    /// Forgets how many cards were set aside, since a misdeal may have taken one.
    pub(crate) fn forget_spare(&mut self) {
        self.evidence.sizes[fit::ASIDE] = None;
    }

    /// How many cards a seat was seen to play.
    pub(crate) fn played_by(&self, seat: Seat) -> u8 {
        self.played[seat.index()].hand.len()
    }

    fn all_played(&self) -> Pile {
        self.played.iter().fold(Pile::default(), |all, &played| all.with(played))
    }

    /// The ranks that nobody has played.
    pub(crate) fn unplayed(&self) -> Hand {
        self.evidence.deck.hand.saturating_sub(self.all_played().hand)
    }

    /// The same, with their suits where every card played of that rank had one.
    pub(crate) fn unplayed_pile(&self) -> Pile {
        self.evidence.deck.saturating_sub(self.all_played())
    }

    fn layouts(&self, duties: &[Duty]) -> Layouts {
        let exchanges = self.trades.iter().map(|trade| trade.layouts(&self.evidence, &self.ladder, duties));
        let opening = duties.iter().filter_map(|duty| {
            let DutyKind::Open(card) = duty.kind else { return None };
            Some(vec![Layout::holding(duty.seat.index(), Pile::of(card)), self.set_aside(card)])
        });
        exchanges.chain(opening).collect()
    }
}
