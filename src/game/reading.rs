//! The readings of some cards: the plays that they could be. Only wilds give more than one.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Play, Round, Seat, Shape, play::as_printed};
use crate::{
    cards::{Card, Move, Pile, Rank, RankSet, Suit},
    rules::{RuleSet, Runs},
};

/// In the order in which they are tried. There is at least one.
pub(crate) type Readings = SmallVec<[Play; 3]>;

/// Why some cards make no play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShapeFault {
    /// The master card, or a joker that beats all, beside other cards.
    NotAlone(Rank),
    /// Two ranks, where there are no runs or too few cards for one.
    MixedRanks(Rank, Rank),
    /// Two ranks, and enough cards for a run.
    NoRun(RunFault),
    NoWild,
    /// Jokers on their own, which count as jokers.
    Undeclarable,
    /// No wild stands for a joker or the master card.
    WildTooHigh(Rank),
    WildOutsideDeck(Rank),
    WildContradicted {
        declared: Rank,
        shown: Rank,
    },
    /// No run of these cards has a wild as this rank.
    WildOutsideRun(Rank),
}

/// Why some cards of several ranks are no run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunFault {
    /// A joker that is not wild.
    Holds(Rank),
    Repeats(Rank),
    /// There are too few wilds for the gaps. This is the lowest rank that is missing.
    Lacks(Rank),
    Suits(Suit, Suit),
    /// It has more cards than there are ranks.
    TooLong,
}

/// Cards that have been sorted into wilds and the rest.
struct Sorted<'a> {
    rules: &'a RuleSet,
    /// A set of these very cards, for the readings to be made from.
    template: Play,
    wilds: Pile,
    naturals: Pile,
}

impl Play {
    /// The set first, then the runs from the strongest. A `declared` rank keeps those in which a wild stands for it.
    pub(crate) fn readings(
        rules: &RuleSet,
        is_reversed: bool,
        cards: Pile,
        declared: Option<Rank>,
    ) -> Result<Readings, ShapeFault> {
        let sorted = Sorted::new(rules, cards)?;
        let (set, runs) = (sorted.set(declared), sorted.runs());
        let mut readings: Readings = runs.iter().flatten().copied().collect();
        if let Some(rank) = declared {
            readings.retain(|run| (run.ranks(rules) - sorted.naturals.hand.ranks()).has(rank));
        }
        if !is_reversed {
            readings.reverse();
        }
        readings.insert_many(0, set.ok());
        match (set, runs, declared) {
            (Err(_), Ok(runs), Some(rank)) if readings.is_empty() && !runs.is_empty() => {
                Err(sorted.check_declared(rank).err().unwrap_or(ShapeFault::WildOutsideRun(rank)))
            }
            (Err(ShapeFault::MixedRanks(..)), Err(fault), _) => Err(ShapeFault::NoRun(fault)),
            (Err(fault), ..) if readings.is_empty() => Err(fault),
            _ => Ok(readings),
        }
    }

    /// Whether a move is cards that make no play, at any point of any trick.
    pub(crate) fn is_misshapen(rules: &RuleSet, tried: &Move) -> bool {
        matches!(tried, Move::Play { cards, declared } if Self::readings(rules, false, cards.pile(), *declared).is_err())
    }
}

impl<'a> Sorted<'a> {
    fn new(rules: &'a RuleSet, cards: Pile) -> Result<Self, ShapeFault> {
        let (powers, count, counted) = (rules.powers(), cards.hand.len(), as_printed(rules, cards));
        if let Some(rank) = (counted.hand.ranks() & powers.beats_anything).front().filter(|_| count > 1) {
            return Err(ShapeFault::NotAlone(rank));
        }
        let suited = cards.suited.among(rules.suited_ranks);
        let template = Play { cards: cards.hand, suited, count, ..Play::natural(Rank::Two, 0) };
        let wilds = counted.among(powers.wild);
        Ok(Self { rules, template, wilds, naturals: counted.without(wilds) })
    }

    fn set(&self, declared: Option<Rank>) -> Result<Play, ShapeFault> {
        let (mut ranks, wilds) = (self.naturals.hand.ranks(), self.wilds.hand);
        let shown = ranks.next();
        // No wild stands for a joker, so beside one it is just another rank.
        let stranded = wilds.ranks().front().filter(|_| shown.is_some_and(|rank| !self.rules.ladder.plain().has(rank)));
        if let (Some(one), Some(other)) = (shown, ranks.next().or(stranded)) {
            return Err(ShapeFault::MixedRanks(one, other));
        }
        declared.map(|rank| self.check_declared(rank)).transpose()?;
        let rank = match (declared, shown) {
            (Some(declared), Some(shown)) if declared != shown => {
                return Err(ShapeFault::WildContradicted { declared, shown });
            }
            // On their own, wild 2s and jokers together count as 2s, which come first.
            _ => declared.or(shown).or(wilds.ranks().front()).ok_or(ShapeFault::NoWild)?,
        };
        Ok(Play { rank, wilds: wilds.without(rank).len(), ..self.template })
    }

    fn check_declared(&self, rank: Rank) -> Result<(), ShapeFault> {
        let is_alone = self.naturals.hand.is_empty();
        match rank {
            _ if self.wilds.hand.is_empty() => Err(ShapeFault::NoWild),
            _ if is_alone && self.wilds.hand.among(self.rules.powers().declarable).is_empty() => {
                Err(ShapeFault::Undeclarable)
            }
            _ if self.rules.ladder.plain().has(rank) => Ok(()),
            _ if self.rules.ladder.all().has(rank) => Err(ShapeFault::WildTooHigh(rank)),
            _ => Err(ShapeFault::WildOutsideDeck(rank)),
        }
    }

    /// The runs, lowest first in the usual order. There are none, and no fault, where a run is out of the question.
    fn runs(&self) -> Result<Readings, RunFault> {
        let (ladder, count, ranks) = (&self.rules.ladder, self.template.count, self.naturals.hand.ranks());
        if !self.rules.has_runs() || count < Shape::SHORTEST_RUN || ranks.is_empty() {
            return Ok(Readings::new());
        }
        if let Some(rank) = (ranks - ladder.plain()).front() {
            return Err(RunFault::Holds(rank));
        }
        if let Some(rank) = self.naturals.hand.at_least(2).front() {
            return Err(RunFault::Repeats(rank));
        }
        let run = |window: &[Rank]| {
            let covered: RankSet = window.iter().copied().collect();
            let wilds = self.wilds.hand.saturating_sub(covered.times(1)).len();
            (ranks - covered).is_empty().then(|| Play { shape: Shape::Run, rank: window[0], wilds, ..self.template })
        };
        let runs: Readings = ladder.rungs().windows(count.into()).filter_map(run).collect();
        if runs.is_empty() {
            let missing = ladder.lowest(ranks).and_then(|lowest| ladder.lowest(ladder.above(lowest) - ranks));
            let fits = usize::from(count) <= ladder.rungs().len();
            return Err(missing.filter(|_| fits).map_or(RunFault::TooLong, RunFault::Lacks));
        }
        match self.naturals.suited.suits().iter().dedup().next_tuple() {
            Some((one, other)) if self.rules.runs == Runs::Suited => Err(RunFault::Suits(one, other)),
            _ => Ok(runs),
        }
    }
}

impl Round {
    pub(crate) fn readings(
        &self,
        rules: &RuleSet,
        cards: Pile,
        declared: Option<Rank>,
    ) -> Result<Readings, ShapeFault> {
        Play::readings(rules, self.is_reversed(), cards, declared)
    }

    /// The move that is read as this play here, or a pass. It declares a rank only where another reading would win.
    pub(crate) fn move_for(&self, rules: &RuleSet, seat: Seat, play: Option<Play>) -> Move {
        let Some(play) = play else { return Move::Pass };
        let mut cards = rules.shoe().cards_of(play.pile()).to_vec();
        if let Some(due) = self.opening_card.filter(|due| !cards.contains(due))
            && let Some(card) = cards.iter_mut().find(|card| **card == Card::from(due.rank()))
        {
            *card = due;
        }
        let gives_it = |&declared: &Option<Rank>| {
            let readings = self.readings(rules, play.pile(), declared).unwrap_or_default();
            readings.into_iter().find(|&other| other == play || self.takes(rules, seat, other)) == Some(play)
        };
        let declared = [None].into_iter().chain(play.ranks(rules).map(Some)).find(gives_it).flatten();
        Move::Play {
            cards: if play.is_run() { rules.ladder.sorted(&cards) } else { cards.into_iter().collect() },
            declared,
        }
    }
}
