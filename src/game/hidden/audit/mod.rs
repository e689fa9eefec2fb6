//! What unseen hands can and cannot have held.
//!
//! A record is explained when some deal and some gifts fit all that was seen. The few ways in
//! which an exchange can have gone are listed as layouts ([`layout`]); whether the unseen cards
//! then fit the hands is a matching ([`fit`]). Duties, such as giving one's best, narrow the layouts.

mod bins;
mod duty;
mod fit;
mod layout;
mod pile;
#[cfg(test)]
mod tests;
mod trade;

pub(crate) use bins::Bins;
pub(crate) use duty::{Duty, DutyKind, Finding};
use fit::Evidence;
use layout::Layout;
pub(crate) use pile::Pile;
pub(crate) use trade::Trade;

use crate::{
    cards::{Card, Hand},
    game::{CardFault, Seat},
    rules::{Ladder, MOST_PLAYERS},
};

/// For each independent question (two exchanges, or the opening card), its possible answers.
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
    /// Those that assume every duty and are not yet ruled out. The last of each fit together.
    strict: Layouts,
}

impl Audit {
    /// `spare` is how many cards were set aside, where that is known.
    pub(crate) fn new(deck: Hand, ladder: Ladder, sizes: &[Option<u8>], spare: Option<u8>) -> Self {
        let evidence = Evidence::new(deck, sizes, spare);
        Self {
            ladder,
            evidence,
            played: [Pile::default(); MOST_PLAYERS],
            trades: Vec::new(),
            duties: Vec::new(),
            lenient: Vec::new(),
            strict: Vec::new(),
        }
    }

    /// Learns a whole hand as it stood at the first lead.
    pub(crate) fn see_hand(&mut self, seat: Seat, hand: Pile) {
        self.evidence.show(seat, hand);
    }

    /// Learns what is known of the exchange so far, unless no deal allows it.
    pub(crate) fn see_trades(&mut self, trades: &[Trade]) -> Result<(), CardFault> {
        let layouts = |(place, trade): (usize, &Trade)| match self.lenient.get(place) {
            Some(known) if self.trades.get(place) == Some(trade) => known.clone(),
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
        sizes.for_each(|(seat, size)| self.evidence.sizes[seat.index()] = Some(size));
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

    /// Drops and returns the duties that no longer hold. Between two suspects, `mover` is named.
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
        let mut doubted = std::mem::take(&mut self.duties);
        doubted.sort_by_key(|duty| duty.seat == mover);
        let mut findings = Vec::new();
        for duty in doubted {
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

    /// The one seat that must hold a card, if the hands seen leave no other place for it.
    pub(crate) fn holder(&self, card: Card) -> Option<Seat> {
        let places = (0..=fit::ASIDE).filter(|&holder| {
            self.evidence.layout_with(holder, card).is_some_and(|layout| self.evidence.fits(&[&layout]))
        });
        match places.collect::<Vec<_>>()[..] {
            [holder] if holder != fit::ASIDE => Some(Seat::new(holder)),
            _ => None,
        }
    }

    /// Forgets the hands and their sizes. The cards that were played or given stay seen.
    pub(crate) fn forget_hands(&mut self) {
        self.evidence.forget(&self.played);
        for trade in &mut self.trades {
            trade.dealt = [None, None];
        }
        self.lenient = self.layouts(&[]);
        self.strict.clear();
    }

    /// How many cards a seat was seen to play.
    pub(crate) fn played_by(&self, seat: Seat) -> u8 {
        self.played[seat.index()].hand.len()
    }

    fn all_played(&self) -> Pile {
        self.played.iter().fold(Pile::default(), |all, &played| all.beside(played))
    }

    /// The ranks that nobody has played.
    pub(crate) fn unplayed(&self) -> Hand {
        self.evidence.deck.saturating_sub(self.all_played().hand)
    }

    fn layouts(&self, duties: &[Duty]) -> Layouts {
        let exchanges = self.trades.iter().map(|trade| trade.layouts(&self.evidence, &self.ladder, duties));
        let opening = duties.iter().filter_map(|duty| {
            let DutyKind::Open(card) = duty.kind else { return None };
            let places = [duty.seat.index(), fit::ASIDE].into_iter();
            Some(places.filter_map(|holder| self.evidence.layout_with(holder, card)).collect())
        });
        exchanges.chain(opening).collect()
    }
}
