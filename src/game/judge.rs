//! Whether a move is legal, and by which rule.

use super::{CardFault, Closing, Fault, Legal, MoveList, Play, Round, Seat, Top, Verdict, speed::rarely};
use crate::{
    cards::{Card, CardSet, Cards, Move, Pile, Rank},
    rules::{MustPlay, RuleId, RuleSet},
};

/// What is known of the mover's cards.
pub(crate) trait MoverCards {
    /// Whether the mover may hold these cards.
    fn check(&self, cards: &[Card]) -> Result<(), CardFault>;
    /// The cards that the mover surely holds, where the hand is known.
    fn known(&self) -> Option<Pile>;
}

impl Round {
    /// Judges a move without making it.
    pub(crate) fn judge(&self, rules: &RuleSet, seat: Seat, tried: &Move, mover: &impl MoverCards) -> Verdict {
        Verdict(match tried {
            _ if self.is_over() => Err(Fault::RoundOver),
            _ if !self.holding.has(seat) => Err(Fault::NoCardsLeft),
            Move::Pass => self.judge_pass(rules, seat, mover),
            Move::Play { cards, declared } => self.judge_play(rules, seat, cards, *declared, mover),
        })
    }

    fn judge_pass(&self, rules: &RuleSet, seat: Seat, mover: &impl MoverCards) -> Result<Legal, Fault> {
        let was_folded = self.closed.is_some_and(|closed| closed.folded.has(seat));
        let is_stuck = |hand| !MoveList::of(self, rules, seat, hand).may_pass();
        match self.check_turn(seat) {
            Err(Fault::OutOfTurn) if !was_folded => Err(Fault::OutOfTurn),
            Err(_) => Ok(Legal::SittingOut),
            // After a gap, a pass may belong to the trick that was forgotten.
            Ok(()) if self.gap && self.turn.is_none() => Ok(Legal::SittingOut),
            Ok(()) if self.top.is_none() => Err(Fault::MustLead),
            Ok(()) if self.must_play(rules) && mover.known().is_some_and(is_stuck) => Err(Fault::MustPlay),
            Ok(()) if self.demand.is_some() => Ok(Legal::MissedTurn),
            Ok(()) => Ok(Legal::Pass),
        }
    }

    fn judge_play(
        &self,
        rules: &RuleSet,
        seat: Seat,
        cards: &Cards,
        declared: Option<Rank>,
        mover: &impl MoverCards,
    ) -> Result<Legal, Fault> {
        CardFault::outside_deck(rules, cards).map_err(Fault::Lacks)?;
        let readings = self.readings(rules, cards.pile(), declared);
        if !readings.iter().flatten().any(|&play| self.completes(rules, seat, play)) {
            self.check_turn(seat)?;
        }
        if let Some(left) = self.left(seat).filter(|&left| usize::from(left) < cards.len()) {
            return Err(Fault::Lacks(CardFault::OnlyLeft(left)));
        }
        mover.check(cards).map_err(Fault::Lacks)?;
        let mut readings = readings.map_err(Fault::Misshapen)?;
        // A 3 that is typed with no suit is taken for the one that beats a joker, if it can be.
        if let (Some(beater), [card], [play]) = (self.joker_beater(rules), &**cards, &mut *readings)
            && *card == beater.rank().into()
            && mover.check(&[beater]).is_ok()
        {
            play.suited = CardSet::only(beater);
        }
        let mut verdicts = readings.iter().map(|&play| match self.top {
            None if self.opening_card.is_some_and(|due| !cards.pile().may_hold(due)) => Err(Fault::OpeningCard(play)),
            Some(top) if !self.takes(rules, seat, play) => Err(self.fault_of(rules, top, play)),
            _ => Ok(Legal::Play(play, self.rule_of(rules, play))),
        });
        let has_top_shape = |fault: Fault| fault.poor_answer().map(|play| play.shape) == self.top.map(|top| top.shape);
        let best =
            verdicts.clone().find(Result::is_ok).or_else(|| verdicts.clone().find(|it| it.is_err_and(has_top_shape)));
        best.or_else(|| verdicts.next()).unwrap_or(Err(Fault::MustLead))
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Fault> {
        match self.turn {
            Some(turn) if turn != seat && self.skipped == Some(seat) => Err(Fault::Skipped),
            Some(turn) if turn != seat && self.folded.has(seat) => Err(Fault::Folded),
            _ if self.waits(seat) => Err(Fault::OutOfTurn),
            _ => Ok(()),
        }
    }

    /// Whether the player on turn may not pass while able to answer.
    pub(super) fn must_play(&self, rules: &RuleSet) -> bool {
        rarely(rules, rules.must_play != MustPlay::Never)
            && (rules.must_play == MustPlay::Always || self.demand.is_some())
    }

    /// The first thing that is wrong with a play which the trick does not take.
    fn fault_of(&self, rules: &RuleSet, top: Top, play: Play) -> Fault {
        let cuts = self.is_cut(rules, play);
        let cuts_through = cuts && rules.cut_through_demand;
        let is_weaker = self.above(rules, play.rank).has(top.rank);
        match self.demand {
            _ if !self.counts_for(rules, top, play).contains(&play.count) => Fault::WrongCount(play),
            _ if play.shape != top.shape => Fault::WrongShape(play),
            _ if self.answers(rules, top, play) => Fault::SuitLock(play),
            _ if play.is_run() && top.overlaps(rules).has(play.rank) => Fault::TooLow(play),
            Some(demand) if !(cuts_through && is_weaker) => Fault::Unmet(demand, play),
            _ if play.rank == top.rank => Fault::EqualForbidden(play),
            _ => Fault::TooLow(play),
        }
    }

    /// The rule id of a legal play.
    pub(crate) fn rule_of(&self, rules: &RuleSet, play: Play) -> RuleId {
        match (self.closes(rules, play), self.top) {
            (Some(Closing::Power(rule, _)), _) => rule,
            (Some(Closing::FourInARow), _) => RuleId::FourInARow,
            (_, None) => RuleId::Lead,
            (_, Some(top)) if top.rank == play.rank => RuleId::Equal,
            (_, Some(top)) if self.above(rules, top.rank).has(play.rank) => RuleId::Higher,
            (_, Some(_)) => RuleId::Lower,
        }
    }
}
