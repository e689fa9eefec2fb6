//! A wide population of simple players. Each is one choice among the habits that club players argue about.

use super::{greedy, view::TurnView};
use crate::game::{Play, Rng, SeatSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Habits {
    lead: Lead,
    splits: Splits,
    /// Whether it keeps its wilds until the end.
    saves_wilds: bool,
    /// How many of the strongest ranks it keeps until the end.
    saved_ranks: u8,
    /// The end is when it has this many sets or fewer.
    last_sets: u8,
    /// A rival with this many cards or fewer is blocked.
    short_hand: u8,
    /// Whether it blocks only the next player.
    watches_next: bool,
    /// Whether it blocks by answering as high as it can, and not only by its leads.
    answers_high: bool,
    /// Whether it counts the cards, and cashes its masters once they see it out.
    counts: bool,
    /// Whether it splits a set to match the top play.
    matches: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lead {
    Lowest,
    /// Its low lone cards before any set.
    Lone,
    /// The largest of its low sets.
    Largest,
}

/// When it breaks a set to answer, before the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Splits {
    Freely,
    /// When no whole set will do.
    IfNeeded,
    /// The same, but only a high set.
    HighOnly,
    Never,
}

impl Habits {
    pub(super) fn random(rng: &mut Rng) -> Self {
        Self {
            lead: rng.pick([Lead::Lowest, Lead::Lowest, Lead::Lone, Lead::Largest]),
            splits: rng.pick([Splits::Freely, Splits::IfNeeded, Splits::HighOnly, Splits::Never]),
            saves_wilds: rng.pick([false, true]),
            saved_ranks: rng.pick([0, 0, 0, 1, 1, 2, 3]),
            last_sets: rng.pick([2, 3, 4, 5]),
            short_hand: rng.pick([0, 1, 2, 2, 3]),
            watches_next: rng.pick([false, false, true]),
            answers_high: rng.pick([false, true]),
            counts: rng.pick([false, true, true]),
            matches: rng.pick([false, false, true]),
        }
    }

    /// The same habits but one, which is drawn afresh.
    pub(super) fn mutated(self, rng: &mut Rng) -> Self {
        let Self {
            lead,
            splits,
            saves_wilds,
            saved_ranks,
            last_sets,
            short_hand,
            watches_next,
            answers_high,
            counts,
            matches,
        } = Self::random(rng);
        rng.pick([
            Self { lead, ..self },
            Self { splits, ..self },
            Self { saves_wilds, ..self },
            Self { saved_ranks, ..self },
            Self { last_sets, ..self },
            Self { short_hand, ..self },
            Self { watches_next, ..self },
            Self { answers_high, ..self },
            Self { counts, ..self },
            Self { matches, ..self },
        ])
    }

    pub(super) fn choose(self, turn: &TurnView<'_>) -> Option<Play> {
        let wanted = self.run_out(turn).or_else(|| match (turn.leads(), self.shortest_watched(turn)) {
            (true, Some(cards)) => blocking_lead(turn, cards),
            (true, None) => self.lead(turn),
            (false, Some(_)) if self.answers_high => plays(turn).max_by_key(|play| turn.strength(play.rank)),
            (false, short) => self.answer(turn, short.is_some()),
        });
        greedy::or_pass(turn, wanted)
    }

    /// The last play of the hand, or a master after which at most one set can be beaten.
    fn run_out(self, turn: &TurnView<'_>) -> Option<Play> {
        let beatable = |play: Play| (turn.hand - play.cards).ranks().filter(|&rank| !turn.is_master(turn.set(rank)));
        let runs_out = |&play: &Play| {
            play.cards == turn.hand || self.counts && turn.is_master(play) && beatable(play).nth(1).is_none()
        };
        plays(turn).filter(runs_out).min_by_key(|&play| (play.cards != turn.hand, turn.splits(play), cost(turn, play)))
    }

    fn shortest_watched(self, turn: &TurnView<'_>) -> Option<u8> {
        let rivals = turn.round.holding - turn.seat;
        let watched = if self.watches_next { rivals.after(turn.seat).into_iter().collect::<SeatSet>() } else { rivals };
        watched.filter_map(|rival| turn.round.left(rival)).min().filter(|&cards| cards <= self.short_hand)
    }

    fn lead(self, turn: &TurnView<'_>) -> Option<Play> {
        turn.whole_sets().min_by_key(|&play| {
            let by_size = match self.lead {
                Lead::Lowest => 0,
                _ if turn.is_high(play) => u8::MAX,
                Lead::Lone => u8::from(play.count > 1),
                Lead::Largest => u8::MAX - play.count,
            };
            (by_size, turn.strength(play.rank))
        })
    }

    fn answer(self, turn: &TurnView<'_>, is_urgent: bool) -> Option<Play> {
        let holds_back = !is_urgent && turn.hand.ranks().size() > self.last_sets.into();
        let matches = |play: Play| self.matches && turn.round.top.is_some_and(|top| top.rank == play.rank);
        let splits =
            |play: Play| self.splits != Splits::Freely && turn.splits(play) && !matches(play) && !turn.closes(play);
        let is_kept = |play: Play| {
            let may_split = self.splits == Splits::IfNeeded || self.splits == Splits::HighOnly && turn.is_high(play);
            splits(play) && !may_split
                || self.saves_wilds && play.wilds > 0
                || turn.round.above(turn.rules, play.rank).size() < self.saved_ranks.into()
        };
        let spare = plays(turn).filter(|&play| !(holds_back && is_kept(play)));
        spare
            .min_by_key(|&play| (turn.closes(play), splits(play), self.saves_wilds && play.wilds > 0, cost(turn, play)))
    }
}

/// The lowest set that is too large for a short hand, or else the highest that leaves the trick open.
fn blocking_lead(turn: &TurnView<'_>, short_hand: u8) -> Option<Play> {
    let too_large = turn.whole_sets().filter(|play| play.count > short_hand).min_by_key(|&play| cost(turn, play));
    too_large.or_else(|| {
        turn.whole_sets().max_by_key(|&play| (play.count != short_hand, !turn.closes(play), turn.strength(play.rank)))
    })
}

/// The plays that such a player thinks of.
fn plays(turn: &TurnView<'_>) -> impl Iterator<Item = Play> {
    turn.choices.plays().filter(|&play| !play.is_declared() && !turn.leaves_only_demoting(play))
}

fn cost(turn: &TurnView<'_>, play: Play) -> (u32, u8) {
    (turn.strength(play.rank), play.wilds)
}
