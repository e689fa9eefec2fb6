//! Why a move is illegal.

use crate::{
    cards::{Card, Hand, Rank},
    explain::{Voice, say},
    game::{CardFault, Fault, Seat, Step},
    rules::{MissedTurn, Passing},
};

/// A fault in three parts.
#[derive(Clone, Debug, Default)]
pub(crate) struct Refusal {
    /// A clause that stands alone, with no full stop.
    pub(crate) headline: String,
    pub(crate) reason: String,
    pub(crate) help: String,
}

impl Voice<'_> {
    pub(crate) fn refusal(&self, step: &Step) -> Option<Refusal> {
        let fault = step.verdict.0.err()?;
        let (headline, reason) = self.fault(step, fault);
        let help = match fault {
            Fault::RoundOver | Fault::NoCardsLeft => String::new(),
            _ if fault.is_about_turn() => self.whose_turn(&step.before),
            Fault::Lacks(_) if step.held.exactly().is_none() => say!(self.words, "fault-check-typing"),
            _ => self.options(&step.before, step.seat, step.held),
        };
        Some(Refusal { headline, reason, help })
    }

    /// The headline and the reason.
    pub(crate) fn fault(&self, step: &Step, fault: Fault) -> (String, String) {
        let (words, round, name) = (self.words, &step.before, self.name(step.seat));
        let plain = |id: &str| (say!(words, id, name), say!(words, format!("{id}-why"), name));
        let folded = |why: &str| (say!(words, "fault-folded", name), say!(words, why, name));
        match (fault, fault.poor_answer().zip(round.top)) {
            (Fault::RoundOver, _) => (say!(words, "fault-round-over", name), self.round_over(round)),
            (Fault::NoCardsLeft, _) if round.fallen == Some(step.seat) => {
                (say!(words, "fault-no-cards-left", name), say!(words, "fault-fallen-why", name))
            }
            (Fault::NoCardsLeft, _) if round.gone().has(step.seat) => plain("fault-gone"),
            (Fault::NoCardsLeft, _) => plain("fault-no-cards-left"),
            (Fault::Skipped, _) => plain("fault-skipped"),
            (Fault::Folded, _) if self.rules.pass == Passing::StaysIn => folded("fault-folded-stays-in-why"),
            (Fault::Folded, _) if self.rules.missed_turn == MissedTurn::Folded => folded("fault-folded-or-missed-why"),
            (Fault::Folded, _) => folded("fault-folded-why"),
            (Fault::MustLead, _) => plain("fault-must-lead"),
            (Fault::MustPlay, _) => plain("fault-must-play"),
            (Fault::Lacks(CardFault::NotHeld(card)), _) => (
                self.not_held(step.seat, card, step.tried.cards(), step.held.exactly().map(|pile| pile.hand)),
                String::new(),
            ),
            (Fault::Lacks(card_fault), _) => self.card_fault(step.seat, card_fault),
            (Fault::Misshapen(shape_fault), _) => self.shape_fault(name, &step.tried, shape_fault),
            (Fault::OpeningCard(_), _) => {
                let card = round.opening_card.map(|card| self.card(card)).unwrap_or_default();
                (say!(words, "fault-opening-card", name, card = &card), say!(words, "fault-opening-card-why", card))
            }
            (_, Some((play, top))) => self.poor_answer(step, fault, play, top),
            _ => (say!(words, "fault-out-of-turn", name), String::new()),
        }
    }

    pub(crate) fn card_fault(&self, seat: Seat, card_fault: CardFault) -> (String, String) {
        let (words, name, has_two_packs) = (self.words, self.name(seat), self.rules.shoe().packs > 1);
        match card_fault {
            CardFault::NotInDeck(rank) => {
                let id = if rank == Rank::Joker { "lack-jokers-why" } else { "lack-not-in-deck-why" };
                (say!(words, "lack-not-in-deck", ranks = self.many(rank)), say!(words, id, ladder = self.ladder()))
            }
            CardFault::OnlyLeft(left) => (say!(words, "lack-only-left", name, count = left), String::new()),
            CardFault::NotHeld(card) => (self.not_held(seat, card, &[], None), String::new()),
            CardFault::SeenTwice(card) => {
                let id = if has_two_packs { "lack-seen-thrice" } else { "lack-seen-twice" };
                (say!(words, id, card = self.card(card)), say!(words, format!("{id}-why")))
            }
            CardFault::AllSeen(rank) => {
                let count = self.rules.all_cards.hand.count(rank);
                let id = if count == 2 || has_two_packs && count > 1 {
                    "lack-all-seen-in-game-why"
                } else {
                    "lack-all-seen-why"
                };
                let reason = say!(words, id, count, number = self.number(count), ranks = self.many(rank));
                (say!(words, "lack-all-seen", card = self.a(rank)), reason)
            }
            CardFault::HeldElsewhere => (say!(words, "lack-elsewhere", name), say!(words, "lack-elsewhere-why")),
        }
    }

    /// What a hand has in place of `card`, one of the `wanted` cards, as exactly as can be told.
    pub(crate) fn not_held(&self, seat: Seat, card: Card, wanted: &[Card], hand: Option<Hand>) -> String {
        let (words, name, rank) = (self.words, self.name(seat), card.rank());
        let asked = wanted.iter().map(|card| card.rank()).collect::<Hand>().count(rank);
        let is_unique = card.suit().is_some();
        let is_named_once = wanted.iter().filter(|&&other| other == card).count() <= 1;
        match hand.map(|hand| hand.count(rank)).or((asked == 1).then_some(0)) {
            _ if is_unique && is_named_once => say!(words, "lack-not-held", name, card = self.card(card)),
            _ if is_unique && self.rules.shoe().packs > 1 => {
                say!(words, "lack-not-held-twice", name, card = self.card(card))
            }
            Some(0) => say!(words, "lack-none-held", name, ranks = self.many(rank)),
            Some(held) if held < asked => {
                say!(words, "lack-fewer-held", name, held = self.set(rank, held), wanted = self.set(rank, asked))
            }
            _ => say!(words, "lack-too-few-held", name, ranks = self.many(rank)),
        }
    }
}
