//! The deal and the exchange: what is owed, what was given, and what was wrong.

use crate::{
    explain::{Refusal, Voice, say},
    game::{CardFault, DealFault, Debt, Gift, GiftFault},
};

impl Voice<'_> {
    pub(crate) fn debt(&self, debt: Debt) -> String {
        say!(self.words, "debt", from = self.name(debt.from), to = self.name(debt.to), cards = self.owed(debt))
    }

    /// "their 2 best cards"
    fn owed(&self, Debt { from, count, owed, .. }: Debt) -> String {
        say!(self.words, format!("owed-{owed}"), count, from = self.name(from))
    }

    /// A gift that was made, seen or not.
    pub(crate) fn gift(&self, gift: &Gift) -> String {
        let Some(debt) = gift.debt else { return String::new() };
        let (from, to, owed) = (self.name(debt.from), self.name(debt.to), self.owed(debt));
        match &gift.cards {
            Some(cards) => {
                let id = if gift.supplied { "gift-supplied" } else { "gift" };
                say!(self.words, id, from, to, owed, cards = self.cards(cards))
            }
            None => say!(self.words, "gift-unseen", from, to, owed),
        }
    }

    pub(crate) fn gift_refusal(&self, gift: &Gift) -> Option<Refusal> {
        let (words, name) = (self.words, self.name(gift.from));
        let given = || gift.cards.as_ref().map(|cards| self.cards(cards)).unwrap_or_default();
        let debt = || gift.debt.map(|debt| self.debt(debt)).unwrap_or_default();
        let (headline, reason, help) = match gift.fault? {
            GiftFault::NotOwed => (say!(words, "gift-not-owed", name), say!(words, "gift-not-owed-why"), String::new()),
            GiftFault::JustReceived => {
                (say!(words, "gift-just-received", name), say!(words, "gift-just-received-why"), String::new())
            }
            GiftFault::WrongCount => {
                let count = gift.cards.as_ref().map_or(0, |cards| cards.len());
                (say!(words, "gift-wrong-count", name, count), debt(), String::new())
            }
            GiftFault::LeftOut => (say!(words, "gift-left-out", name), debt(), say!(words, "gift-left-out-help")),
            GiftFault::Lacks(CardFault::NotHeld(card)) => {
                let headline = self.not_held(gift.from, card, gift.cards.as_deref().unwrap_or_default(), None);
                (headline, String::new(), say!(words, "fault-check-typing"))
            }
            GiftFault::Lacks(card_fault) => {
                let (headline, reason) = self.card_fault(gift.from, card_fault);
                (headline, reason, say!(words, "fault-check-typing"))
            }
            fault @ (GiftFault::NotBest(due) | GiftFault::NotWorst(due)) => {
                let id = if matches!(fault, GiftFault::NotBest(_)) { "gift-not-best" } else { "gift-not-worst" };
                let help = say!(words, "gift-instead", name, cards = self.ranks(due));
                (say!(words, id, name, cards = given()), debt(), help)
            }
        };
        Some(Refusal { headline, reason, help })
    }

    pub(crate) fn deal_refusal(&self, fault: DealFault) -> Refusal {
        let words = self.words;
        let (each, extras) = self.rules.hand_size(self.names.len());
        let sizes = say!(words, "deal-sizes", players = self.names.len(), each, extras);
        let (headline, reason) = match fault {
            DealFault::HandSize { seat, held, due } => {
                (say!(words, "deal-hand-size", name = self.name(seat), held, due), sizes)
            }
            DealFault::ExtraCards { named, due } => (say!(words, "deal-extra-cards", named, due), sizes),
            DealFault::Card { seat, card_fault } => self.card_fault(seat, card_fault),
        };
        Refusal { headline, reason, help: say!(words, "fault-check-typing") }
    }
}
