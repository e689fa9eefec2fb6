//! A verdict on the cards alone, for a question that names nobody.

use crate::{
    dispute::{Judgement, Wording},
    explain::{Audience, Page, Tone, Voice, say, sentences},
    game::{Event, Fault, Legal, Play, ShapeFault, Step, Top},
    rules::{Demand, RuleId},
};

impl Voice<'_> {
    /// None where the verdict is about a player: a pass, a hand, or going out.
    pub(super) fn about_cards(&self, judgement: &Judgement, step: &Step, wording: Option<Wording>) -> Option<Page> {
        let (words, rule) = (self.words, step.verdict.rule());
        let (clause, lines) = match step.verdict.0 {
            _ if step.after.holding != step.before.holding => return None,
            _ if step.before.closed.is_some() => return self.too_late(judgement, step, wording?),
            Ok(Legal::Play(play, _)) => (self.allowed(step, play), vec![self.sequel_of_cards(step)]),
            Ok(_) => return None,
            Err(fault) => {
                let (clause, reason) = self.refused(step, fault)?;
                (clause, vec![reason, self.options_for_anyone(step)])
            }
        };
        let mut page = words.headline(wording, rule, step.counts(), clause);
        let skip = judgement.earlier.last().filter(|last| last.after.skipped.is_some());
        let skip = skip.map(|_| say!(words, "verdict-after-skip"));
        skip.into_iter().chain(lines).for_each(|line| page.line(1, Tone::Plain, line));
        Some(page)
    }

    /// The answer to "an ace on a 2?" is no, though the same ace would be a legal lead.
    fn too_late(&self, judgement: &Judgement, step: &Step, wording: Wording) -> Option<Page> {
        let (words, (last, closed), play) = (self.words, judgement.closing_play()?, step.played?);
        let id = if wording == Wording::Forbidden { "verdict-yes" } else { "verdict-no" };
        let clause = say!(words, "verdict-too-late", top = self.set(last.rank, last.count));
        let mut page = Page::of(0, Tone::Warning, say!(words, id, clause));
        page.line(1, Tone::Plain, self.why_closed(closed.why, closed.owner));
        page.line(1, Tone::Plain, say!(words, "verdict-too-late-why", play = self.play(play, step.tried.cards())));
        Some(page)
    }

    /// A message on a play and the one under it.
    fn on_top(&self, id: &str, step: &Step, play: Play, top: Top) -> String {
        let (cards, top) = (self.play(play, step.tried.cards()), self.set(top.rank, top.count));
        say!(self.words, id, play = cards, count = play.count, top)
    }

    fn allowed(&self, step: &Step, play: Play) -> String {
        let Some(top) = step.before.top else {
            return say!(self.words, "verdict-lead", play = self.play(play, step.tried.cards()));
        };
        let id = match step.verdict.rule() {
            RuleId::Higher | RuleId::GoldenAce => "verdict-beats",
            RuleId::Cut => "verdict-cuts",
            _ => "verdict-goes-on",
        };
        self.on_top(id, step, play, top)
    }

    fn sequel_of_cards(&self, step: &Step) -> String {
        let words = self.words;
        let wanted = || self.wanted(&step.after).unwrap_or_default();
        sentences(step.events().into_iter().map(|event| match event {
            Event::Skipped(_) => say!(words, "verdict-then-skip"),
            Event::Demanded(_) => say!(words, "verdict-then-demand", wanted = wanted()),
            Event::TrickClosed(closed) if closed.why.is_by_cards() => {
                sentences([self.why_closed(closed.why, closed.owner), say!(words, "verdict-then-lead")])
            }
            _ => self.some_consequences(step, |other| *other == event),
        }))
    }

    /// The clause and the reason.
    fn refused(&self, step: &Step, fault: Fault) -> Option<(String, String)> {
        let (words, round) = (self.words, &step.before);
        let Some((play, top)) = fault.poor_answer().zip(round.top) else {
            let is_mixed = matches!(fault, Fault::Misshapen(ShapeFault::MixedRanks(..) | ShapeFault::NotAlone(_)));
            let clause = say!(words, "verdict-mixed", cards = self.cards(step.tried.cards()));
            return is_mixed.then(|| (clause, self.fault(step, fault).1));
        };
        let (cuts, cannot_go) =
            (round.cuts(self.rules, play.rank), self.on_top("verdict-cannot-go-on", step, play, top));
        Some(match fault {
            Fault::WrongCount(_) if cuts => {
                let needed = words.or(top.cut_counts(self.rules).map(|count| self.set(play.rank, count)));
                let (play, top) = (self.set(play.rank, play.count), self.set(top.rank, top.count));
                (say!(words, "verdict-cut-count", needed, play, top), String::new())
            }
            Fault::WrongCount(_) => (cannot_go, say!(words, "verdict-count-why", count = top.count)),
            Fault::Unmet(demand, _) => {
                let (top, wanted) = (self.set(top.rank, top.count), self.wanted(round).unwrap_or_default());
                let id = if demand == Demand::SameRank { "verdict-or-nothing-why" } else { "verdict-demand-why" };
                let no_cut = cuts.then(|| say!(words, "fault-no-cut-why", two = self.a(play.rank)));
                let clause = say!(words, "verdict-not-now", clause = cannot_go);
                (clause, sentences([say!(words, id, top, wanted), no_cut.unwrap_or_default()]))
            }
            Fault::EqualForbidden(_) => (cannot_go, self.fault(step, fault).1),
            _ => {
                let id = if round.is_reversed() { "verdict-ladder-reversed" } else { "verdict-ladder" };
                (self.on_top("verdict-does-not-beat", step, play, top), say!(words, id, ladder = self.ladder()))
            }
        })
    }

    /// What could be played instead, said to whoever asks.
    fn options_for_anyone(&self, step: &Step) -> String {
        let words =
            self.words.addressed_to(Audience { you: Some(self.name(step.seat).to_owned()), ..Audience::default() });
        Voice { words: &words, ..self.under(self.rules) }.options(&step.before, step.seat, step.held)
    }
}
