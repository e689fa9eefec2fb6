//! Whether a move is legal. The judge and the move list both read [`Round::accepted_plays`].

use std::ops::RangeInclusive;

use super::{CardFault, Closing, Fault, Legal, Play, Round, Seat, Top, Verdict, round::unlikely};
use crate::{
    cards::{Card, Hand, Move, Rank, RankSet},
    rules::{CutCount, Demand, Equal, MustPlay, RuleId, RuleSet},
};

/// Four of a rank and four wilds.
pub(super) const LARGEST_PLAY: u8 = 8;

/// What is known of the mover's cards.
pub(crate) trait MoverCards {
    /// Whether the mover may hold these cards.
    fn check(&self, cards: &[Card]) -> Result<(), CardFault>;
    /// The cards that the mover surely holds, where the hand is known.
    fn known(&self) -> Option<Hand>;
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
        match self.check_turn(seat) {
            Err(Fault::OutOfTurn) if !was_folded => Err(Fault::OutOfTurn),
            Err(_) => Ok(Legal::SittingOut),
            // After a gap, a pass may belong to the trick that was forgotten.
            Ok(()) if self.gap && self.turn.is_none() => Ok(Legal::SittingOut),
            Ok(()) if self.top.is_none() => Err(Fault::MustLead),
            Ok(()) if self.must_play(rules) && mover.known().is_some_and(|hand| self.can_play(rules, seat, hand)) => {
                Err(Fault::MustPlay)
            }
            Ok(()) if self.demand.is_some() => Ok(Legal::MissedTurn),
            Ok(()) => Ok(Legal::Pass),
        }
    }

    fn judge_play(
        &self,
        rules: &RuleSet,
        seat: Seat,
        cards: &[Card],
        declared: Option<Rank>,
        mover: &impl MoverCards,
    ) -> Result<Legal, Fault> {
        CardFault::outside_deck(rules, cards).map_err(Fault::Lacks)?;
        let play = Play::of(rules, cards.iter().map(|card| card.rank()).collect(), declared);
        if !play.is_ok_and(|play| self.completion(rules, seat) == Some((play.count, play.rank))) {
            self.check_turn(seat)?;
        }
        if let Some(left) = self.left(seat).filter(|&left| usize::from(left) < cards.len()) {
            return Err(Fault::Lacks(CardFault::OnlyLeft(left)));
        }
        mover.check(cards).map_err(Fault::Lacks)?;
        let play = play.map_err(Fault::Misshapen)?;
        match self.top {
            Some(top) if !self.takes(rules, seat, play) => Err(self.fault_of(rules, top, play)),
            _ => Ok(Legal::Play(play, self.rule_of(rules, play))),
        }
    }

    fn check_turn(&self, seat: Seat) -> Result<(), Fault> {
        match self.turn {
            Some(turn) if turn != seat && self.skipped == Some(seat) => Err(Fault::Skipped),
            Some(turn) if turn != seat && self.folded.has(seat) => Err(Fault::Folded),
            Some(turn) if turn != seat => Err(Fault::OutOfTurn),
            _ => Ok(()),
        }
    }

    /// Whether the player on turn may not pass while able to answer.
    pub(super) fn must_play(&self, rules: &RuleSet) -> bool {
        unlikely(rules.must_play != MustPlay::Never) && (rules.must_play == MustPlay::Always || self.demand.is_some())
    }

    /// Whether the trick as it stands accepts this play from this seat, were it on turn.
    pub(crate) fn takes(&self, rules: &RuleSet, seat: Seat, play: Play) -> bool {
        let mut taken = false;
        self.accepted_plays(rules, seat, LARGEST_PLAY, |count, ranks| {
            taken |= count == play.count && ranks.has(play.rank)
        });
        taken
    }

    /// Calls `visit` with each number of cards that the trick accepts now, and the ranks that it accepts in that
    /// number. No play comes up twice, and leads stop at `most` cards.
    #[inline(always)]
    pub(crate) fn accepted_plays(&self, rules: &RuleSet, seat: Seat, most: u8, mut visit: impl FnMut(u8, RankSet)) {
        let powers = self.powers(rules);
        let Some(top) = self.top else {
            for count in 1..most + 1 {
                visit(count, rules.ladder.all());
            }
            return;
        };
        let is_bound = unlikely(self.demand.is_some()) && !rules.cut_through_demand;
        let cutting = if is_bound { RankSet::EMPTY } else { powers.cuts };
        let answers = self.plain_answers(rules, top);
        visit(top.count, answers | cutting);
        if unlikely(rules.cut_count != CutCount::Same) && !cutting.is_empty() {
            for count in *top.cut_counts(rules).start()..top.count {
                visit(count, cutting);
            }
        }
        if !powers.beats_anything.is_empty() {
            visit(1, powers.beats_anything);
        }
        if let Some((count, rank)) = self.completion(rules, seat)
            && !(count == top.count && answers.has(rank))
        {
            visit(count, RankSet::only(rank));
        }
    }

    /// The ranks that answer the top play, given its number of cards and no special power.
    #[inline(always)]
    pub(crate) fn plain_answers(&self, rules: &RuleSet, top: Top) -> RankSet {
        let (above, same) = (self.above(rules, top.rank), RankSet::only(top.rank));
        let answers = match self.demand {
            None if unlikely(rules.equal == Equal::Forbidden) => above,
            None => above | same,
            Some(Demand::SameRank) => same,
            Some(Demand::RankAbove) => self.lowest(rules, above).into_iter().collect(),
            Some(Demand::LowerRank) => rules.ladder.all() - above - same,
        };
        let powers = self.powers(rules);
        answers - powers.cuts - powers.beats_anything
    }

    /// The count and the rank with which this seat may make four in a row, whoever is on turn.
    #[inline(always)]
    pub(crate) fn completion(&self, rules: &RuleSet, seat: Seat) -> Option<(u8, Rank)> {
        if !unlikely(rules.has_completions()) {
            return None;
        }
        let top = self.top.filter(|top| top.owner != seat)?;
        (top.streak < 4).then(|| (4 - top.streak, top.rank))
    }

    fn fault_of(&self, rules: &RuleSet, top: Top, play: Play) -> Fault {
        let counts = if self.cuts(rules, play.rank) { top.cut_counts(rules) } else { top.count..=top.count };
        match self.demand {
            _ if !counts.contains(&play.count) => Fault::WrongCount(play),
            Some(demand) => Fault::Unmet(demand, play),
            None if play.rank == top.rank => Fault::EqualForbidden(play),
            None => Fault::TooLow(play),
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

impl Top {
    /// How many cutting cards it takes to cut this play.
    pub(crate) fn cut_counts(self, rules: &RuleSet) -> RangeInclusive<u8> {
        let fewest = match rules.cut_count {
            CutCount::Same => self.count,
            CutCount::OneLess => self.count.saturating_sub(1).max(1),
            CutCount::One => 1,
        };
        fewest..=self.count
    }
}
