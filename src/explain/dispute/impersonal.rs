//! A verdict on the cards alone, for a question that names nobody.

use crate::{
    cards::Rank,
    dispute::{Answer, Judgement, Wording},
    explain::{Audience, Page, Tone, Voice, say, sentences},
    game::{CardFault, Event, Fault, Legal, Play, Shape, ShapeFault, Step, Top},
    rules::{Demand, RuleId},
};

impl Voice<'_> {
    /// None where the verdict is about a player: a pass, a hand, or going out.
    pub(super) fn about_cards(&self, answer: &Answer, step: &Step) -> Option<Page> {
        let (words, judgement, wording, rule) = (self.words, &answer.here, answer.wording, step.verdict.rule());
        let (clause, lines) = match step.verdict.0 {
            _ if step.after.holding != step.before.holding => return None,
            Err(Fault::Lacks(CardFault::NotInDeck(Rank::Joker))) => {
                (say!(words, "verdict-no-jokers", jokers = self.many(Rank::Joker)), Vec::new())
            }
            _ if step.before.closed.is_some() && answer.wider.is_none() => {
                return self.too_late(judgement, step, wording?);
            }
            Ok(Legal::Play(play, _)) => {
                (self.allowed(step, play), vec![self.other_readings(step), self.sequel_of_cards(step)])
            }
            Ok(_) => return None,
            Err(fault) => {
                let (clause, reason) = self.refused(step, fault)?;
                let options =
                    judgement.step.as_ref().filter(|_| !answer.is_an_example).map(|step| self.options_for_anyone(step));
                (clause, vec![self.lack(answer).unwrap_or(reason), options.unwrap_or_default()])
            }
        };
        let mut page = words.headline(wording, rule, step.counts(), clause);
        let skip = judgement.earlier.last().filter(|last| last.counts() && last.after.skipped.is_some());
        let skip = skip.map(|_| say!(words, "verdict-after-skip"));
        skip.into_iter().chain(lines).for_each(|line| page.line(1, Tone::Plain, line));
        Some(page)
    }

    /// The answer to "an ace on a 2?" is no, though the same ace would be a legal lead.
    fn too_late(&self, judgement: &Judgement, step: &Step, wording: Wording) -> Option<Page> {
        let (words, (last, closed), play) = (self.words, judgement.closing_play()?, step.played?);
        let id = if wording == Wording::Forbidden { "verdict-yes" } else { "verdict-no" };
        let mut page = Page::of(0, Tone::Warning, say!(words, id, clause = self.nothing_goes_on(last)));
        page.line(1, Tone::Plain, self.why_closed(closed.why, closed.owner));
        page.line(1, Tone::Plain, say!(words, "verdict-too-late-why", play = self.play(play, step.tried.cards())));
        Some(page)
    }

    pub(super) fn nothing_goes_on(&self, last: Play) -> String {
        say!(self.words, "verdict-too-late", top = self.shaped(last.shape, last.rank, last.count))
    }

    /// A message on a play and the one under it.
    fn on_top(&self, id: &str, step: &Step, play: Play, top: Top) -> String {
        let (cards, top) = (self.play(play, step.tried.cards()), self.shaped(top.shape, top.rank, top.count));
        // A run is one thing, however long.
        say!(self.words, id, play = cards, count = if play.is_run() { 1 } else { play.count }, top)
    }

    pub(super) fn allowed(&self, step: &Step, play: Play) -> String {
        let Some(top) = step.before.top else {
            return say!(self.words, "verdict-lead", play = self.play(play, step.tried.cards()));
        };
        let id = match step.verdict.rule() {
            RuleId::Higher | RuleId::GoldenAce | RuleId::Joker | RuleId::ThreeBeatsJoker => "verdict-beats",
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
    pub(super) fn refused(&self, step: &Step, fault: Fault) -> Option<(String, String)> {
        let (words, round) = (self.words, &step.before);
        let Some((play, top)) = fault.poor_answer().zip(round.top) else {
            let is_mixed = matches!(
                fault,
                Fault::Misshapen(ShapeFault::MixedRanks(..) | ShapeFault::NotAlone(_) | ShapeFault::NoRun(_))
            );
            let clause = say!(words, "verdict-mixed", cards = self.cards(step.tried.cards()));
            return is_mixed.then(|| (clause, self.fault(step, fault).1));
        };
        let (cuts, cannot_go) = (round.is_cut(self.rules, play), self.on_top("verdict-cannot-go-on", step, play, top));
        let (is_plain, reason) = (!play.is_run() && top.shape == Shape::Set, || self.fault(step, fault).1);
        let has_fixed_count = *round.counts_for(self.rules, top, play).end() == top.count;
        let is_weaker = round.above(self.rules, play.rank).has(top.rank);
        Some(match fault {
            Fault::WrongCount(_) if !is_plain || !has_fixed_count => (cannot_go, reason()),
            Fault::WrongCount(_) if self.rules.powers().needs_a_single.has(play.rank) => (cannot_go, reason()),
            Fault::WrongCount(_) if cuts && !is_weaker => {
                let needed = words.or(top.cut_counts(self.rules).map(|count| self.set(play.rank, count)));
                let (play, top) = (self.set(play.rank, play.count), self.set(top.rank, top.count));
                (say!(words, "verdict-cut-count", needed, play, top), String::new())
            }
            Fault::WrongCount(_) => (cannot_go, say!(words, "verdict-count-why", count = top.count)),
            Fault::Unmet(demand, _) => {
                let (top, wanted) =
                    (self.shaped(top.shape, top.rank, top.count), self.wanted(round).unwrap_or_default());
                let id = if demand == Demand::SameRank { "verdict-or-nothing-why" } else { "verdict-demand-why" };
                let no_cut = cuts.then(|| say!(words, "fault-no-cut-why", two = self.a(play.rank)));
                let clause = say!(words, "verdict-not-now", clause = cannot_go);
                (clause, sentences([say!(words, id, top, wanted), no_cut.unwrap_or_default()]))
            }
            Fault::SuitLock(_) => (say!(words, "verdict-not-now", clause = cannot_go), reason()),
            Fault::TooLow(_) => {
                let needs_more = cuts || round.jack_back || round.joker_beater(self.rules).is_some() || !is_plain;
                let ladder = match round.is_reversed() {
                    _ if needs_more => reason(),
                    true => say!(words, "verdict-ladder-reversed", ladder = self.ladder_reversed()),
                    false => say!(words, "verdict-ladder", ladder = self.ladder()),
                };
                (self.on_top("verdict-does-not-beat", step, play, top), ladder)
            }
            _ => (cannot_go, reason()),
        })
    }

    /// What could be played instead, said to whoever asks.
    fn options_for_anyone(&self, step: &Step) -> String {
        let words =
            self.words.addressed_to(Audience { you: Some(self.name(step.seat).to_owned()), ..Audience::default() });
        Voice { words: &words, ..self.under(self.rules) }.options(&step.before, step.seat, step.held)
    }
}
