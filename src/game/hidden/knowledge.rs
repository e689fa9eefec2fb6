//! All that the referee knows of the hands, from the deal through the gifts to the latest play.

use super::{
    audit::{Audit, Duty, DutyKind, Finding, Trade},
    holding::Holding,
};
use crate::{
    cards::{Card, Cards, Hand, Pile, Shoe},
    game::{CardFault, Deal, Debt, Gift, GiftFault, Owed, Round, Seat, SeatSet, Timing, judge::MoverCards},
    rules::RuleSet,
};

/// What can be told of one player's cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Held {
    Exactly(Pile),
    /// Some of these, which nobody has played and nobody else is known to hold.
    Among(Pile),
}

impl Held {
    pub(crate) fn exactly(self) -> Option<Pile> {
        if let Self::Exactly(hand) = self { Some(hand) } else { None }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    holdings: Vec<Holding>,
    pub(crate) audit: Audit,
    /// The gifts that are due, until they are judged.
    debts: Vec<Debt>,
    /// Each one's `count` stays 0 until its first gift is judged, so the audit lists no layouts for it before then.
    trades: Vec<Trade>,
    /// Whether the record gives the hands from before the exchange, so that the gifts must be applied to them.
    as_dealt: bool,
    /// For each seat, the cards that may have left it in a gift that nobody saw.
    maybe_given: Vec<Hand>,
}

impl Knowledge {
    /// The deal must have been checked.
    pub(crate) fn new(rules: &RuleSet, deal: &Deal, sizes: &[Option<u8>]) -> Self {
        let deck = rules.all_cards;
        let (each, extras) = rules.hand_size(sizes.len());
        let dealt = match deal.timing {
            Timing::Position => sizes.iter().copied().sum(),
            _ => Some(each * sizes.len() as u8 + extras),
        };
        let mut audit = Audit::new(deck, rules.ladder, sizes, dealt.map(|dealt| deck.hand.len().saturating_sub(dealt)));
        let debts = if deal.timing == Timing::Position { Vec::new() } else { deal.standing.debts(rules) };
        let as_dealt = deal.timing == Timing::AsDealt;
        let pile = |seat: Seat| Pile::default().plus(deal.hands[seat.index()].as_ref()?, deck).ok();
        let trade = |debt: &Debt| {
            let seats = [debt.from, debt.to];
            let dealt = seats.map(|seat| pile(seat).filter(|_| as_dealt));
            Trade { seats, count: 0, may_return: true, dealt, gifts: [None; 2] }
        };
        let trades = debts.iter().filter(|debt| debt.owed == Owed::Best).map(trade).collect();
        let will_change = |seat| as_dealt && debts.iter().any(|debt| debt.from == seat);
        for (seat, _) in deal.known().filter(|&(seat, _)| !will_change(seat)) {
            audit.see_hand(seat, pile(seat).unwrap_or_default());
        }
        let holdings = deal.hands.iter().map(|hand| Holding::new(hand.as_ref())).collect();
        Self { holdings, audit, debts, trades, as_dealt, maybe_given: vec![Hand::EMPTY; sizes.len()] }
    }

    pub(crate) fn awaits_gifts(&self) -> bool {
        !self.debts.is_empty()
    }

    /// Judges the gifts that were `seen` and supplies the others, up to the first fault.
    pub(crate) fn exchange(&mut self, rules: &RuleSet, seen: &[(Seat, &Cards)]) -> Vec<Gift> {
        let debts = std::mem::take(&mut self.debts);
        if let Some(&(from, cards)) = seen.iter().find(|(from, _)| debts.iter().all(|debt| debt.from != *from)) {
            return vec![Gift { fault: Some(GiftFault::NotOwed), ..Gift::new(from, None, Some(cards.clone())) }];
        }
        let mut gifts = Vec::new();
        for (index, &debt) in debts.iter().enumerate() {
            let cards = seen.iter().find(|(from, _)| *from == debt.from).map(|(_, cards)| *cards);
            let mut gift = Gift::new(debt.from, Some(debt), cards.cloned());
            gift.fault = self.give(rules, debt, index, &mut gift).err();
            gifts.push(gift);
            if gifts[index].fault.is_some() {
                break;
            }
        }
        gifts
    }

    /// Debts come in pairs, so `index / 2` is this one's trade, and `index % 2` the giver's side of it.
    fn give(&mut self, rules: &RuleSet, debt: Debt, index: usize, gift: &mut Gift) -> Result<(), GiftFault> {
        self.trades[index / 2].count = debt.count;
        let giver = &self.holdings[debt.from.index()];
        let is_known = giver.is_known;
        let is_checked_now = is_known && !(self.as_dealt && giver.has_unseen());
        if self.as_dealt && is_known && gift.cards.is_none() {
            let forced = debt.forced(rules, giver.ranks()).ok_or(GiftFault::LeftOut)?;
            gift.cards = is_checked_now.then(|| rules.ladder.sorted(&rules.shoe().cards_of(forced)));
            gift.supplied = is_checked_now;
        }
        if let Some(cards) = &gift.cards {
            self.check_gift(rules, debt, index, cards)?;
        }
        if debt.owed == Owed::Dealt {
            self.trades[index / 2].may_return = false;
            self.audit.see_trades(&self.trades).map_err(|_| GiftFault::JustReceived)?;
        }
        if self.as_dealt {
            self.hand_over(rules, debt, gift.cards.as_ref());
        }
        match debt.owed {
            Owed::Best if !is_checked_now => self.audit.assume(Duty { seat: debt.from, kind: DutyKind::GiveBest }),
            Owed::Worst if !is_checked_now => self.audit.assume(Duty { seat: debt.from, kind: DutyKind::GiveWorst }),
            _ => {}
        }
        if gift.cards.is_none() {
            self.audit.see_trades(&self.trades).map_err(GiftFault::Lacks)?;
        }
        if self.as_dealt {
            gift.findings = self.findings(debt.from);
        }
        Ok(())
    }

    fn check_gift(&mut self, rules: &RuleSet, debt: Debt, index: usize, cards: &Cards) -> Result<(), GiftFault> {
        let giver = &self.holdings[debt.from.index()];
        debt.check_cards(rules, giver, cards)?;
        let pile = Pile::default().plus(cards, rules.all_cards).map_err(GiftFault::Lacks)?;
        self.trades[index / 2].gifts[index % 2] = Some(pile);
        self.audit.see_trades(&self.trades).map_err(GiftFault::Lacks)?;
        debt.check_choice(rules, giver, cards)
    }

    fn hand_over(&mut self, rules: &RuleSet, debt: Debt, cards: Option<&Cards>) {
        let (from, to) = (debt.from.index(), debt.to.index());
        if let Some(cards) = cards {
            self.holdings[from].spend(cards);
            self.holdings[to].receive(cards);
        } else {
            let (giver, held) = (&self.holdings[from], self.holdings[from].ranks());
            self.maybe_given[from] = if giver.is_known { rules.ladder.worst(held, debt.count) } else { held };
            self.holdings[to].unseen += debt.count;
        }
    }

    /// Learns a play, and returns what it proves about the past.
    pub(crate) fn see_play(&mut self, seat: Seat, cards: &[Card]) -> Vec<Finding> {
        self.holdings[seat.index()].spend(cards);
        self.audit.see_play(seat, cards);
        self.findings(seat)
    }

    fn findings(&mut self, mover: Seat) -> Vec<Finding> {
        let findings = self.audit.findings(mover);
        for Finding { duty, .. } in findings.iter().filter(|finding| finding.duty.kind == DutyKind::GiveWorst) {
            // An unseen gift that was not of the worst cards may have been of any.
            let giver = duty.seat.index();
            if !self.maybe_given[giver].is_empty() {
                self.maybe_given[giver] = self.holdings[giver].ranks();
            }
        }
        findings
    }

    pub(crate) fn forget_hands(&mut self) {
        self.holdings.fill(Holding::default());
        self.audit.forget_hands(SeatSet::table(self.holdings.len()));
    }

    pub(crate) fn forget_hand(&mut self, seat: Seat) {
        self.holdings[seat.index()] = Holding::default();
        self.audit.forget_spare();
        self.audit.forget_hands(SeatSet::only(seat));
    }

    pub(crate) fn of(&self, seat: Seat) -> SeatKnowledge<'_> {
        SeatKnowledge { knowledge: self, seat }
    }

    fn sure_ranks(&self, seat: Seat) -> Hand {
        self.holdings[seat.index()].ranks().saturating_sub(self.maybe_given[seat.index()])
    }

    fn possible_ranks(&self, round: &Round, seat: Seat) -> Hand {
        (round.holding - seat).map(|other| self.sure_ranks(other)).fold(self.audit.unplayed(), Hand::saturating_sub)
    }

    /// After an unseen gift, a hand that the record gives is known only in part.
    pub(crate) fn held(&self, round: &Round, seat: Seat) -> Held {
        let possible = self.possible_ranks(round, seat);
        let among = |hand| {
            let unplayed = self.audit.unplayed_pile();
            Held::Among(unplayed.saturating_sub(unplayed.hand.saturating_sub(hand).into()))
        };
        match self.of(seat).known().zip(round.left(seat)) {
            Some((known, left)) if known.hand.len() == left => Held::Exactly(known),
            Some((Pile { hand: known, .. }, left)) => {
                let most = |rank| possible.count(rank).min(known.count(rank) + left.saturating_sub(known.len()));
                among(possible.ranks().fold(Hand::EMPTY, |hand, rank| hand + Hand::of(rank, most(rank))))
            }
            None => among(possible),
        }
    }

    /// The cards that a player surely holds, elimination included.
    pub(crate) fn sure_cards(&self, shoe: Shoe, round: &Round, seat: Seat) -> Cards {
        let (ranks, possible) = (self.sure_ranks(seat), self.possible_ranks(round, seat));
        match round.left(seat) {
            Some(0) => Cards::default(),
            Some(left) if ranks.len() < left && possible.len() == left => shoe.cards_of(possible),
            _ if self.maybe_given[seat.index()].is_empty() => self.holdings[seat.index()].cards(),
            _ => shoe.cards_of(ranks),
        }
    }
}

/// What is known of one player, as the judge asks for it.
pub(crate) struct SeatKnowledge<'a> {
    knowledge: &'a Knowledge,
    seat: Seat,
}

impl MoverCards for SeatKnowledge<'_> {
    fn check(&self, cards: &[Card]) -> Result<(), CardFault> {
        match self.knowledge.holdings[self.seat.index()].lacks(cards) {
            Some(card) => Err(CardFault::NotHeld(card)),
            None => self.knowledge.audit.admits(self.seat, cards),
        }
    }

    fn known(&self) -> Option<Pile> {
        let Knowledge { holdings, maybe_given, .. } = self.knowledge;
        let holding = &holdings[self.seat.index()];
        let sure = || Pile { hand: holding.ranks(), suited: holding.cards().pile().suited };
        holding.is_known.then(|| sure().saturating_sub(maybe_given[self.seat.index()].into()))
    }
}
