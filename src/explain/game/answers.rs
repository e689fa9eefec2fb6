//! Why a play does not answer the top play.

use itertools::Itertools;

use crate::{
    cards::{Rank, Suits},
    explain::{Voice, say, sentences},
    game::{Fault, Play, Round, Shape, Step, Top},
    rules::Demand,
};

impl Voice<'_> {
    /// The headline and the reason.
    pub(super) fn poor_answer(&self, step: &Step, fault: Fault, play: Play, top: Top) -> (String, String) {
        let (words, round, name) = (self.words, &step.before, self.name(step.seat));
        let (cards, owner, on) = (self.play(play, step.tried.cards()), self.name(top.owner), self.top(top));
        match fault {
            Fault::WrongCount(_) | Fault::WrongShape(_) => {
                let is_about_size = !play.is_run() && top.shape == Shape::Set && !self.needs_a_single(play);
                let (played, due) =
                    if is_about_size { (self.size(play.count), self.size(top.count)) } else { (cards, on) };
                (say!(words, "fault-wrong-count", name, played, due), self.why_misfit(round, play, top))
            }
            Fault::Unmet(demand, _) => {
                let wanted = self.wanted(round).unwrap_or_default();
                // With more cards allowed, the play that was matched may have been a smaller one.
                let is_matched = demand == Demand::SameRank && !self.rules.more_cards;
                let id = if is_matched { "fault-or-nothing-why" } else { "fault-demand-why" };
                let top = self.shaped(top.shape, top.rank, top.count);
                let reason = say!(words, id, name, owner, top, wanted = &wanted);
                let id = if demand == Demand::SameRank { "fault-or-nothing" } else { "fault-demand" };
                (say!(words, id, name, play = cards, wanted), sentences([reason, self.no_cut(round, play)]))
            }
            Fault::EqualForbidden(_) => (say!(words, "fault-equal", name, top = on), say!(words, "fault-equal-why")),
            Fault::SuitLock(_) => (
                say!(words, "fault-suit-lock", name, play = cards),
                self.why_locked(round.lock.suits().unwrap_or_default(), play),
            ),
            _ => (say!(words, "fault-too-low", name, play = cards, top = on), self.why_too_low(round, play, top)),
        }
    }

    fn needs_a_single(&self, play: Play) -> bool {
        self.rules.powers().needs_a_single.has(play.rank)
    }

    fn no_cut(&self, round: &Round, play: Play) -> String {
        let cuts = round.is_cut(self.rules, play);
        if cuts { say!(self.words, "fault-no-cut-why", two = self.a(play.rank)) } else { String::new() }
    }

    /// Why a play has the wrong number of cards, or the wrong shape.
    fn why_misfit(&self, round: &Round, play: Play, top: Top) -> String {
        let (words, on, counts) = (self.words, self.top(top), round.counts_for(self.rules, top, play));
        let takes_more = *counts.end() > top.count;
        // No number of cards would cut a stronger play.
        let could_cut = round.is_cut(self.rules, play) && !round.above(self.rules, play.rank).has(top.rank);
        match (play.shape, top.shape) {
            _ if self.needs_a_single(play) => say!(words, "fault-on-singles-why", card = self.a(play.rank)),
            (Shape::Run, Shape::Run) => say!(words, "fault-run-length-why", count = top.count),
            (Shape::Run, Shape::Set) => say!(words, "fault-run-on-set-why"),
            (Shape::Set, Shape::Run) => sentences([say!(words, "fault-set-on-run-why"), self.no_cut(round, play)]),
            _ if could_cut && takes_more => {
                say!(words, "fault-cut-more-why", top = on, needed = self.set(play.rank, *counts.start()))
            }
            _ if could_cut => {
                let needed = words.or(counts.map(|count| self.set(play.rank, count)));
                say!(words, "fault-cut-count-why", top = on, needed)
            }
            _ if takes_more => say!(words, "fault-too-few-why", top = on, count = top.count),
            _ => say!(words, "fault-wrong-count-why", owner = self.name(top.owner), top = on, count = top.count),
        }
    }

    fn why_too_low(&self, round: &Round, play: Play, top: Top) -> String {
        let (words, rules) = (self.words, self.rules);
        if play.is_run()
            && top.overlaps(rules).has(play.rank)
            && let Some(&shared) = rules.ladder.run(top.rank, top.count).iter().find(|&&it| play.ranks(rules).has(it))
        {
            return say!(words, "fault-overlap-why", card = self.the(shared));
        }
        let (id, ladder) = match (round.is_reversed(), round.jack_back) {
            (false, _) => ("fault-too-low-why", self.ladder()),
            (true, false) => ("fault-too-low-reversed-why", self.ladder_reversed()),
            (true, true) => ("fault-too-low-jack-back-why", self.ladder_reversed()),
        };
        let first = [
            (play.is_run(), "fault-runs-compared-why"),
            (round.is_cut(rules, play), "fault-cut-too-low-why"),
            (round.revolution && round.jack_back, "fault-reversed-twice-why"),
        ];
        let first = first.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| say!(words, id));
        let weaker = match round.joker_beater(rules).filter(|card| card.rank() == play.rank) {
            Some(card) => {
                let (ranks, joker) = (self.many(play.rank), self.a(Rank::Joker));
                say!(words, "fault-beater-why", ranks, card = self.card(card), joker)
            }
            None => say!(words, id, low = self.a(play.rank), high = self.a(top.rank), ladder),
        };
        sentences(first.chain([weaker]))
    }

    fn why_locked(&self, locked: Suits, play: Play) -> String {
        let reason = say!(self.words, "fault-suit-lock-why", suits = self.suits(locked));
        // Two hearts do not fit a lock on hearts and spades, though each is of a right suit.
        let has_right_suits = play.suits(self.rules).iter().all(|suit| locked.iter().contains(&suit));
        let suits = self.words.and(locked.iter().map(|suit| self.suit_name(suit)));
        let each = has_right_suits.then(|| say!(self.words, "fault-suit-lock-each-why", suits));
        sentences([reason].into_iter().chain(each))
    }
}
