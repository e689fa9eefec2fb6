//! Why a move is illegal.

use crate::{
    cards::{Card, Hand},
    explain::{Voice, say, sentences},
    game::{CardFault, Fault, Play, Seat, ShapeFault, Step, Top},
    rules::{Demand, MissedTurn, Passing},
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
        match (fault, round.top) {
            (Fault::RoundOver, _) => (say!(words, "fault-round-over", name), self.round_over(round)),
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
            (Fault::Misshapen(shape_fault), _) => self.shape_fault(name, shape_fault),
            (
                Fault::WrongCount(play) | Fault::Unmet(_, play) | Fault::TooLow(play) | Fault::EqualForbidden(play),
                Some(top),
            ) => self.poor_answer(step, fault, play, top),
            _ => (say!(words, "fault-out-of-turn", name), String::new()),
        }
    }

    pub(crate) fn card_fault(&self, seat: Seat, card_fault: CardFault) -> (String, String) {
        let (words, name) = (self.words, self.name(seat));
        match card_fault {
            CardFault::NotInDeck(rank) => (
                say!(words, "lack-not-in-deck", ranks = self.many(rank)),
                say!(words, "lack-not-in-deck-why", ladder = self.ladder()),
            ),
            CardFault::OnlyLeft(left) => (say!(words, "lack-only-left", name, count = left), String::new()),
            CardFault::NotHeld(card) => (self.not_held(seat, card, &[], None), String::new()),
            CardFault::SeenTwice(card) => {
                (say!(words, "lack-seen-twice", card = self.card(card)), say!(words, "lack-seen-twice-why"))
            }
            CardFault::AllSeen(rank) => (
                say!(words, "lack-all-seen", card = self.a(rank)),
                say!(
                    words,
                    "lack-all-seen-why",
                    count = self.rules.all_cards.hand.count(rank),
                    ranks = self.many(rank)
                ),
            ),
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
            Some(0) => say!(words, "lack-none-held", name, ranks = self.many(rank)),
            Some(held) if held < asked => {
                say!(words, "lack-fewer-held", name, held = self.set(rank, held), wanted = self.set(rank, asked))
            }
            _ => say!(words, "lack-too-few-held", name, ranks = self.many(rank)),
        }
    }

    fn shape_fault(&self, name: &str, shape_fault: ShapeFault) -> (String, String) {
        let words = self.words;
        let bad_wild = |reason| (say!(words, "fault-bad-wild", name), reason);
        match shape_fault {
            ShapeFault::NotAlone(_) => (say!(words, "fault-golden-ace", name), say!(words, "fault-golden-ace-why")),
            ShapeFault::MixedRanks(one, other) => (
                say!(words, "fault-mixed", name, one = self.a(one), other = self.a(other)),
                say!(words, if self.rules.has_wilds() { "fault-mixed-wild-why" } else { "fault-mixed-why" }),
            ),
            ShapeFault::NoWild if self.rules.has_wilds() => bad_wild(say!(words, "wild-none")),
            ShapeFault::NoWild | ShapeFault::NoRun(_) | ShapeFault::Undeclarable | ShapeFault::WildOutsideRun(_) => {
                bad_wild(say!(words, "wild-not-here"))
            }
            ShapeFault::WildTooHigh(_) => bad_wild(say!(words, "wild-golden-ace")),
            ShapeFault::WildOutsideDeck(rank) => bad_wild(say!(words, "wild-outside-deck", ranks = self.many(rank))),
            ShapeFault::WildContradicted { declared, shown } => {
                bad_wild(say!(words, "wild-contradicted", declared = self.a(declared), shown = self.a(shown)))
            }
        }
    }

    fn poor_answer(&self, step: &Step, fault: Fault, play: Play, top: Top) -> (String, String) {
        let (words, round, name) = (self.words, &step.before, self.name(step.seat));
        let (cards, owner, on) = (self.play(play, step.tried.cards()), self.name(top.owner), self.top(top));
        let cuts = round.cuts(self.rules, play.rank);
        match fault {
            Fault::WrongCount(_) => {
                let needed = || words.or(top.cut_counts(self.rules).map(|count| self.set(play.rank, count)));
                let reason = if cuts {
                    say!(words, "fault-cut-count-why", top = on, needed = needed())
                } else {
                    say!(words, "fault-wrong-count-why", owner, top = on, count = top.count)
                };
                let (played, due) = (self.size(play.count), self.size(top.count));
                (say!(words, "fault-wrong-count", name, played, due), reason)
            }
            Fault::Unmet(demand, _) => {
                let wanted = self.wanted(round).unwrap_or_default();
                let id = match demand {
                    Demand::SameRank => "fault-or-nothing-why",
                    Demand::RankAbove | Demand::LowerRank => "fault-demand-why",
                };
                let no_cut = cuts.then(|| say!(words, "fault-no-cut-why", two = self.a(play.rank)));
                let reason = say!(words, id, name, owner, top = self.set(top.rank, top.count), wanted = &wanted);
                let id = if demand == Demand::SameRank { "fault-or-nothing" } else { "fault-demand" };
                (say!(words, id, name, play = cards, wanted), sentences([reason, no_cut.unwrap_or_default()]))
            }
            Fault::EqualForbidden(_) => (say!(words, "fault-equal", name, top = on), say!(words, "fault-equal-why")),
            _ => {
                let id = if round.is_reversed() { "fault-too-low-reversed-why" } else { "fault-too-low-why" };
                let reason = say!(words, id, low = self.a(play.rank), high = self.a(top.rank), ladder = self.ladder());
                (say!(words, "fault-too-low", name, play = cards, top = on), reason)
            }
        }
    }
}
