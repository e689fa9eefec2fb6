//! Who owes what to whom, and whether a gift pays it.

use super::{CardFault, Finding, Seat, hidden::Holding};
use crate::{
    cards::{Cards, Hand},
    rules::{Exchange, GivesBack, RuleId, RuleSet, named},
};

named! {
    /// Which cards a giver owes.
    pub(crate) enum Owed { Best, Worst, Any, Dealt }
}

/// A gift that is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Debt {
    pub(crate) from: Seat,
    pub(crate) to: Seat,
    pub(crate) count: u8,
    pub(crate) owed: Owed,
}

impl Debt {
    /// The gifts due among seats ranked from president to loser, each before its gift back.
    pub(crate) fn all(rules: &RuleSet, order: &[Seat]) -> Vec<Self> {
        let vices = rules.has_vices(order.len());
        let top = match rules.exchange {
            Exchange::None => return Vec::new(),
            Exchange::Two => 2,
            Exchange::One => 1,
            Exchange::TwoWithVices => 1 + u8::from(vices),
        };
        let back = match rules.gives_back {
            GivesBack::Any => Owed::Any,
            GivesBack::Worst => Owed::Worst,
            GivesBack::Dealt => Owed::Dealt,
        };
        let pairs =
            order.iter().zip(order.iter().rev()).zip([top, 1]).take(1 + usize::from(vices && rules.vice_exchange));
        let trade = |((&high, &low), count)| {
            [Self { from: low, to: high, count, owed: Owed::Best }, Self { from: high, to: low, count, owed: back }]
        };
        pairs.flat_map(trade).collect()
    }

    /// The ranks that a hand must give, unless the choice is free.
    pub(crate) fn forced(self, rules: &RuleSet, hand: Hand) -> Option<Hand> {
        match self.owed {
            Owed::Best => Some(rules.ladder.best(hand, self.count)),
            Owed::Worst => Some(rules.ladder.worst(hand, self.count)),
            Owed::Any | Owed::Dealt => None,
        }
    }

    /// Judges a gift from a hand that is known as it stands.
    pub(crate) fn judge(self, rules: &RuleSet, hand: &Cards, cards: &Cards) -> Result<(), GiftFault> {
        let giver = Holding::new(Some(hand));
        self.check_cards(rules, &giver, cards).and_then(|()| self.check_choice(rules, &giver, cards))
    }

    pub(super) fn check_cards(self, rules: &RuleSet, giver: &Holding, cards: &Cards) -> Result<(), GiftFault> {
        if cards.len() != usize::from(self.count) {
            return Err(GiftFault::WrongCount);
        }
        CardFault::outside_deck(rules, cards).map_err(GiftFault::Lacks)?;
        giver.lacks(cards).map_or(Ok(()), |card| Err(GiftFault::Lacks(CardFault::NotHeld(card))))
    }

    pub(super) fn check_choice(self, rules: &RuleSet, giver: &Holding, cards: &Cards) -> Result<(), GiftFault> {
        // Cards of the gift that the hand lacks came with an unseen gift.
        let due = self.forced(rules, giver.ranks().union(cards.hand()));
        match due.filter(|due| giver.is_known && *due != cards.hand()) {
            Some(due) if self.owed == Owed::Best => Err(GiftFault::NotBest(due)),
            Some(due) => Err(GiftFault::NotWorst(due)),
            None => Ok(()),
        }
    }
}

/// A gift, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gift {
    pub(crate) from: Seat,
    pub(crate) debt: Option<Debt>,
    /// None when nobody saw them.
    pub(crate) cards: Option<Cards>,
    /// Whether the cards were worked out from a known hand.
    pub(crate) supplied: bool,
    pub(crate) fault: Option<GiftFault>,
    pub(crate) findings: Vec<Finding>,
}

impl Gift {
    /// A gift that is yet to be judged.
    pub(super) fn new(from: Seat, debt: Option<Debt>, cards: Option<Cards>) -> Self {
        Self { from, debt, cards, supplied: false, fault: None, findings: Vec::new() }
    }

    /// A gift in which no fault was found.
    pub(crate) fn made(debt: Debt, cards: Cards) -> Self {
        Self::new(debt.from, Some(debt), Some(cards))
    }

    /// Judges a gift from a hand that is known as it stands, and that may owe nothing.
    pub(crate) fn judged(rules: &RuleSet, from: Seat, debt: Option<Debt>, hand: &Cards, cards: Cards) -> Self {
        let fault = debt.map_or(Some(GiftFault::NotOwed), |debt| debt.judge(rules, hand, &cards).err());
        Self { fault, ..Self::new(from, debt, Some(cards)) }
    }

    /// The rule that it breaks, or else the one that it keeps.
    pub(crate) fn rule(&self) -> Option<RuleId> {
        self.fault.map(GiftFault::rule).or(self.debt.map(|debt| match debt.owed {
            Owed::Best => RuleId::ExchangeBest,
            Owed::Worst => RuleId::ExchangeWorst,
            Owed::Any | Owed::Dealt => RuleId::ExchangeCount,
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GiftFault {
    NotOwed,
    WrongCount,
    /// A free gift from a known hand is not in the record.
    LeftOut,
    Lacks(CardFault),
    /// It hands back a card that was only just received, where the gift must come from the hand as dealt.
    JustReceived,
    NotBest(Hand),
    NotWorst(Hand),
}

impl GiftFault {
    pub(crate) fn rule(self) -> RuleId {
        match self {
            Self::NotOwed => RuleId::NoExchange,
            Self::WrongCount | Self::LeftOut => RuleId::ExchangeCount,
            Self::Lacks(card_fault) => card_fault.rule(),
            Self::JustReceived => RuleId::NotInHand,
            Self::NotBest(_) => RuleId::ExchangeBest,
            Self::NotWorst(_) => RuleId::ExchangeWorst,
        }
    }
}
