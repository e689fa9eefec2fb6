//! A move that counts, and what follows from it.

use crate::{
    explain::{Voice, say, sentences},
    game::{Closed, Closing, Event, Legal, Opener, Play, Round, Seat, Source, Step},
    rules::{Demand, MissedTurn, Passing, Role, RuleId},
};

impl Voice<'_> {
    /// The whole story of a move, legal or not.
    pub(crate) fn step(&self, step: &Step) -> String {
        match self.refusal(step) {
            Some(refusal) if step.stood => {
                let act = step.played.map(|play| self.act_of_play(step, play)).unwrap_or_default();
                sentences([act, say!(self.words, "move-stood", fault = refusal.headline), self.consequences(step)])
            }
            Some(refusal) => {
                sentences([say!(self.words, "move-illegal", fault = refusal.headline), refusal.reason, refusal.help])
            }
            None => sentences([self.act(step), self.consequences(step)]),
        }
    }

    /// The same, ending in the id of its rule.
    pub(crate) fn step_and_rule(&self, step: &Step) -> String {
        format!("{} [{}]", self.step(step), step.verdict.rule())
    }

    /// What the player did, in one sentence.
    pub(crate) fn act(&self, step: &Step) -> String {
        let name = self.name(step.seat);
        if let Some(play) = step.played {
            return self.act_of_play(step, play);
        }
        let id = match step.verdict.0 {
            Ok(Legal::SittingOut) => "move-sitting-out",
            Ok(Legal::MissedTurn) if step.after.top.is_none() => "move-missed-last",
            Ok(Legal::MissedTurn) if self.rules.missed_turn == MissedTurn::Folded => "move-missed-folded",
            Ok(Legal::MissedTurn) => "move-missed",
            _ if step.after.top.is_none() => "move-pass-last",
            _ if self.rules.pass == Passing::StaysIn => "move-pass-stays-in",
            _ => "move-pass",
        };
        let supplied = if step.verdict.rule() == RuleId::MissedTurn { "move-supplied-missed" } else { "move-supplied" };
        say!(self.words, if step.source == Source::Supplied { supplied } else { id }, name)
    }

    fn act_of_play(&self, step: &Step, play: Play) -> String {
        let (name, cards) = (self.name(step.seat), self.play(play, step.tried.cards()));
        let Some(top) = step.before.top else { return say!(self.words, "move-lead", name, play = cards) };
        let id = match step.verdict.rule() {
            RuleId::Cut => "move-cut",
            RuleId::FourInARow if step.before.turn != Some(step.seat) => "move-completion",
            RuleId::Equal => "move-equal",
            RuleId::Lower => "move-lower",
            RuleId::Higher | RuleId::GoldenAce => "move-higher",
            _ => "move-on",
        };
        say!(self.words, id, name, play = cards, top = self.top(top))
    }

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
            Event::Demoted => say!(words, "event-demoted", name, two = self.a(step.before.power_rank(self.rules))),
            Event::Reversed if after.revolution => say!(words, "event-reversed"),
            Event::Reversed => say!(words, "event-restored"),
            Event::Fell(_) | Event::JackBack | Event::Locked(_) => String::new(),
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

    pub(crate) fn went_out(&self, seat: Seat, place: usize) -> String {
        say!(self.words, "event-out", name = self.name(seat), place)
    }

    pub(crate) fn round_over(&self, round: &Round) -> String {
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
        } else {
            say!(words, "lead-handed-on", name, owner = self.name(owner))
        };
        sentences([self.why_closed(why, owner), lead])
    }

    pub(crate) fn why_closed(&self, why: Closing, owner: Seat) -> String {
        let words = self.words;
        match why {
            Closing::Power(rule, rank) => say!(words, format!("closed-{rule}"), cards = self.many(rank)),
            Closing::FourInARow => say!(words, "closed-four-in-a-row"),
            Closing::WentOut => say!(words, "closed-went-out"),
            Closing::AllFolded | Closing::AllPassed => say!(words, "closed-all-folded", owner = self.name(owner)),
            Closing::LastRivalMissed => say!(words, "closed-last-rival-missed", owner = self.name(owner)),
            Closing::BackToOwner => say!(words, "closed-back-to-owner", owner = self.name(owner)),
            Closing::LastStanding => say!(words, "closed-last-standing"),
        }
    }

    /// Who plays or leads now, and why.
    pub(crate) fn whose_turn(&self, round: &Round) -> String {
        match (round.turn, round.closed, round.top) {
            _ if round.is_over() => self.round_over(round),
            (None, ..) => say!(self.words, "turn-anyone"),
            (Some(_), Some(closed), _) => self.closed(round, closed),
            (Some(seat), _, Some(top)) => {
                let (name, owner) = (self.name(seat), self.name(top.owner));
                say!(self.words, "turn-answers", name, top = self.top(top), owner)
            }
            (Some(seat), ..) => say!(self.words, "lead-winner", name = self.name(seat)),
        }
    }

    pub(crate) fn opener(&self, opener: Opener) -> String {
        let words = self.words;
        let by_role = |seat, role| say!(words, "opener-role", name = self.name(seat), role = self.role(role));
        match opener {
            Opener::Youngest(seat) => say!(words, "opener-youngest", name = self.name(seat)),
            Opener::Holder(seat, card) => say!(words, "opener-holder", name = self.name(seat), card = self.card(card)),
            Opener::Loser(seat) => by_role(seat, Role::Loser),
            Opener::President(seat) => by_role(seat, Role::President),
            Opener::Anyone | Opener::Holders(..) => say!(words, "turn-anyone"),
        }
    }
}
