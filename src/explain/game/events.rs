//! What follows from a move.

use itertools::Itertools;

use crate::{
    cards::Rank,
    explain::{Voice, say, sentences},
    game::{Closed, Closing, Event, Play, Round, Seat, Step},
    rules::{Demand, Reversal, Role, RuleId},
};

impl Voice<'_> {
    pub(crate) fn consequences(&self, step: &Step) -> String {
        self.some_consequences(step, |_| true)
    }

    pub(crate) fn some_consequences(&self, step: &Step, told: impl Fn(&Event) -> bool) -> String {
        sentences(step.events().into_iter().filter(told).map(|event| self.event(step, event)))
    }

    fn event(&self, step: &Step, event: Event) -> String {
        let (words, name, after) = (self.words, self.name(step.seat), &step.after);
        match event {
            Event::WentOut { place } => self.went_out(step.seat, place),
            Event::Demoted => say!(words, "event-demoted", name, two = self.demoting_card(step)),
            Event::Fell(seat) => self.fell(seat),
            Event::Reversed => step.played.map(|play| self.revolution(step, play)).unwrap_or_default(),
            Event::JackBack => self.jack_back(step),
            Event::Locked(suits) => {
                say!(words, "event-locked", count = suits.iter().dedup().count(), suits = self.suits(suits))
            }
            Event::FoldsLifted => say!(words, "event-folds-lifted"),
            Event::Skipped(seat) if after.folded.has(seat) => {
                say!(words, "event-skipped-folded", name = self.name(seat))
            }
            Event::Skipped(seat) => say!(words, "event-skipped", name = self.name(seat)),
            Event::Demanded(demand) => self.demand(after, demand),
            Event::TrickClosed(closed) => self.closed(after, closed),
            Event::RoundOver => self.round_over(after),
        }
    }

    /// The card of a last play that sends its player to the bottom.
    fn demoting_card(&self, Step { before, played, .. }: &Step) -> String {
        let card = played.and_then(|play| before.demoting_card(self.rules, play));
        self.card(card.unwrap_or(before.power_rank(self.rules).into()))
    }

    pub(crate) fn fell(&self, seat: Seat) -> String {
        say!(self.words, "event-fell", name = self.name(seat), role = self.role(Role::President))
    }

    fn revolution(&self, Step { before, after, .. }: &Step, play: Play) -> String {
        let (words, number, shape) = (self.words, self.number(play.count), if play.is_run() { "run" } else { "set" });
        let (old, new) = (before.power_rank(self.rules), after.power_rank(self.rules));
        let told = match (after.revolution, play.count == 4) {
            (true, true) if (old, new) == (Rank::Two, Rank::Three) => say!(words, "event-reversed"),
            (true, _) => say!(words, "event-revolution", shape, number, new = self.the(new), old = self.the(old)),
            (false, true) => say!(words, "event-restored"),
            (false, false) => say!(words, "event-counter-revolution", shape, number),
        };
        let trumps = after.revolution.then(|| self.trumps_stay()).flatten();
        let jack_back = (before.jack_back && after.jack_back).then(|| say!(words, "event-jack-back-lasts"));
        sentences([Some(told), trumps, jack_back].into_iter().flatten())
    }

    fn jack_back(&self, Step { before, after, .. }: &Step) -> String {
        let told = say!(self.words, "event-jack-back", strong = if after.is_reversed() { "low" } else { "high" });
        let cuts = self.rules.powers_under(Reversal { revolution: after.revolution, jack_back: false }).cuts.front();
        let cuts = cuts.map(|rank| say!(self.words, "event-no-cuts", two = self.a(rank)));
        // A revolution by the same play has said it.
        let trumps = (before.revolution || !after.revolution).then(|| self.trumps_stay()).flatten();
        sentences([Some(told), cuts, trumps].into_iter().flatten())
    }

    /// That a reversal leaves the jokers and the master card on top, where there are any.
    fn trumps_stay(&self) -> Option<String> {
        let trumps = self.rules.ladder.all() - self.rules.ladder.plain();
        let named = self.words.and(trumps.map(|rank| self.the(rank)));
        (!trumps.is_empty()).then(|| say!(self.words, "event-trumps-stay", trumps = named))
    }

    pub(crate) fn went_out(&self, seat: Seat, place: usize) -> String {
        say!(self.words, "event-out", name = self.name(seat), place)
    }

    pub(crate) fn round_over(&self, round: &Round) -> String {
        if round.holding.is_empty() {
            return say!(self.words, "event-round-over-for-all");
        }
        say!(self.words, "event-round-over", name = self.seats(round.holding))
    }

    fn demand(&self, round: &Round, demand: Demand) -> String {
        let (Some(seat), Some(wanted)) = (round.turn, self.wanted(round)) else { return String::new() };
        let id = if demand == Demand::SameRank { "event-or-nothing" } else { "event-demand" };
        say!(self.words, id, name = self.name(seat), wanted)
    }

    /// Why a trick ended, and who leads.
    pub(crate) fn closed(&self, round: &Round, Closed { why, owner, .. }: Closed) -> String {
        let Some(leader) = round.turn else { return String::new() };
        let (words, name) = (self.words, self.name(leader));
        let lead = if leader == owner || why == Closing::LastStanding {
            say!(words, "lead-winner", name)
        } else if round.gone().has(owner) {
            return say!(words, "round-lead-after-leaving", name, owner = self.name(owner));
        } else {
            say!(words, "lead-handed-on", name, owner = self.name(owner))
        };
        sentences([self.why_closed(why, owner), lead])
    }

    pub(crate) fn why_closed(&self, why: Closing, owner: Seat) -> String {
        let words = self.words;
        let unbeatable = |rank| say!(words, "closed-unbeatable", card = self.a(rank));
        match why {
            Closing::Power(RuleId::GoldenAce, rank) if !self.master_is_golden() => unbeatable(rank),
            // Spanish cards call a joker by another word.
            Closing::Power(RuleId::Joker, rank) if self.rules.deck.is_spanish() => unbeatable(rank),
            Closing::Power(rule, rank) => say!(words, format!("closed-{rule}"), cards = self.many(rank)),
            Closing::FourInARow => say!(words, "closed-four-in-a-row"),
            Closing::WentOut => say!(words, "closed-went-out"),
            Closing::AllPassed => say!(words, "closed-all-passed"),
            Closing::AllFolded => say!(words, "closed-all-folded", owner = self.name(owner)),
            Closing::LastRivalMissed => say!(words, "closed-last-rival-missed", owner = self.name(owner)),
            Closing::BackToOwner => say!(words, "closed-back-to-owner", owner = self.name(owner)),
            Closing::LastStanding => say!(words, "closed-last-standing"),
        }
    }
}
