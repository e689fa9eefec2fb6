//! What can be said for a move. A reason is a fact about the view, whatever the playouts found.

use std::mem::discriminant;

use crate::{
    bots::View,
    cards::{Hand, Rank, RankSet},
    game::{Play, Round, Seat},
    rules::Demand,
};

/// A rival with no more cards than this is about to go out.
const FEW_CARDS: u8 = 2;
/// With no more other ranks than this in hand, it is time to part with the 2s.
const FEW_RANKS: u32 = 3;
/// How many ranks, from the top down, are worth saving.
const STRONG_RANKS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reason {
    /// The hand has no answer, so it passes.
    CannotPlay,
    OnlyMove,
    GoesOut,
    /// The move keeps the lead whatever the others hold, and this play then empties the hand.
    ThenOut(Play),
    /// The other play would end on this rank, or leave only this many of it to end on.
    #[strum(serialize = "avoids-last-two")]
    AvoidsEndingOn(Rank, Play, u8),
    /// The move spends the last cards of the rank that demotes, late in the hand.
    #[strum(serialize = "sheds-two")]
    ShedsInTime(Rank),
    /// The move ends the trick, and its player leads.
    Closes,
    /// No unseen cards answer the move, so its player leads the next trick.
    Unbeatable,
    /// This rival is about to go out, and no unseen cards let them answer.
    ShutsOut(Seat, u8),
    /// This rival is about to go out, and fewer unseen ranks answer the move than the other play.
    Hampers(Seat, u8),
    Skips(Seat),
    /// This rival has to play as many of this very rank, or miss a turn.
    Binds(Seat, Rank, u8),
    /// The move spends every card of the weakest rank in the hand.
    ShedsWeakest(Rank, u8),
    /// The other play would split this set.
    KeepsSet(Rank, u8),
    /// The other play would spend more wild 2s.
    SavesWilds,
    /// The other play would spend this strong rank.
    SavesStrong(Rank),
    /// The other play would spend the strongest rank in the hand.
    SavesBest,
    /// No weaker rank in the hand answers.
    Cheapest,
    /// The move is a card with no other of its rank.
    ShedsLone(Rank),
    /// The move spends a whole set.
    ShedsSet(u8),
    /// Nothing simple can be said: only playouts speak for the move.
    Trials,
}

impl Reason {
    /// The most telling reason for a legal move, as against the cheapest play.
    pub(crate) fn of(view: &View<'_>, play: Option<Play>) -> Self {
        let mut cheaper: Vec<_> = view.choices().plays().collect();
        cheaper.sort_by_key(|&other| cost_order(view, other));
        cheaper.truncate(cheaper.iter().position(|&other| Some(other) == play).unwrap_or(usize::MAX));
        // Keeping a set does not explain a play when a cheaper one would have kept it too.
        let is_outdone =
            play.is_some() && cheaper.iter().any(|&other| Case::new(view, Some(other)).whole_rank().is_some());
        let explains = |reason: &Self| !(is_outdone && matches!(reason, Self::KeepsSet(..)));
        Self::all(view, play, cheaper.first().copied()).find(explains).unwrap_or(Self::Trials)
    }

    /// The most telling reason for `better` that could not be given for `played` too.
    pub(crate) fn against(view: &View<'_>, better: Option<Play>, played: Option<Play>) -> Self {
        let shared: Vec<_> = Self::all(view, played, better).map(|reason| discriminant(&reason)).collect();
        Self::all(view, better, played).find(|reason| !shared.contains(&discriminant(reason))).unwrap_or(Self::Trials)
    }

    /// Every reason that holds, the most telling first. `other` is a play that is turned down.
    fn all(view: &View<'_>, play: Option<Play>, other: Option<Play>) -> impl Iterator<Item = Self> + use<> {
        let (case, is_forced) = (Case::new(view, play), view.choices().len() == 1);
        let reasons = [
            case.goes_out().then_some(Self::GoesOut),
            is_forced.then_some(if play.is_some() { Self::OnlyMove } else { Self::CannotPlay }),
            case.then_out(),
            other.and_then(|other| case.avoids_ending(other)),
            case.sheds_in_time(),
            case.keeps_lead().then_some(if case.after.top.is_none() { Self::Closes } else { Self::Unbeatable }),
            case.hinders().filter(|_| case.hindered().is_some_and(|rival| case.few_cards(rival).is_some())),
            case.shuts_out(),
            other.and_then(|other| case.hampers(other)),
            case.sheds_weakest(),
            other.and_then(|other| case.keeps_set(other)),
            case.hinders(),
            other.and_then(|other| case.saves_wilds(other)),
            case.is_cheapest().then_some(Self::Cheapest),
            other.and_then(|other| case.saves_strong(other)),
            case.sheds_rank(),
        ];
        reasons.into_iter().flatten()
    }

    /// Its name, on which scripts depend.
    pub(crate) fn id(self) -> &'static str {
        self.into()
    }
}

/// Orders plays as a thrifty beginner would: no wilds, then weak cards, then many of them.
pub(super) fn cost_order(view: &View<'_>, play: Play) -> impl Ord + use<> {
    (play.wilds, view.round.strength(view.rules, play.rank), std::cmp::Reverse(play.count))
}

/// A move, and what it leaves.
struct Case<'a> {
    view: &'a View<'a>,
    play: Option<Play>,
    after: Round,
    kept: Hand,
}

impl<'a> Case<'a> {
    fn new(view: &'a View<'a>, play: Option<Play>) -> Self {
        let mut after = view.round;
        // The player knows the size of their own hand, even where the recorder has lost count.
        after.recount(view.seat, view.hand.len());
        after.apply(view.rules, view.seat, play);
        Self { view, play, after, kept: view.hand.saturating_sub(play.map_or(Hand::EMPTY, |play| play.cards)) }
    }

    fn goes_out(&self) -> bool {
        self.after.out.contains(&self.view.seat)
    }

    /// Whether the player is demoted, or can no longer go out without being.
    fn ends_badly(&self) -> bool {
        self.after.demoted.contains(&self.view.seat) || self.after.is_doomed(self.view.rules, self.kept)
    }

    fn avoids_ending(&self, other: Play) -> Option<Reason> {
        let case = Self::new(self.view, Some(other));
        let two = if case.kept.is_empty() {
            self.view.round.power_rank(self.view.rules)
        } else {
            case.after.power_rank(self.view.rules)
        };
        // A hand of nothing but 2s can still stay clear of the very bottom by passing.
        let is_clear = !self.ends_badly() || self.play.is_none() && case.kept.is_empty();
        (case.ends_badly() && is_clear).then_some(Reason::AvoidsEndingOn(two, other, case.kept.len()))
    }

    fn sheds_in_time(&self) -> Option<Reason> {
        let two = self.view.round.power_rank(self.view.rules);
        let is_shed = self.view.round.demotes(self.view.rules, self.play?) && self.kept.count(two) == 0;
        (is_shed
            && self.after.power_rank(self.view.rules) == two
            && (1..=FEW_RANKS).contains(&self.kept.ranks().size()))
        .then_some(Reason::ShedsInTime(two))
    }

    /// The ranks that unseen cards would let a rival play on the table as it is in `round`.
    fn answers(&self, round: &Round, rival: Seat) -> RankSet {
        round.plays_among(self.view.rules, rival, self.view.unseen_pile()).iter().map(|play| play.rank).collect()
    }

    /// The same, at any time before the trick comes back to the player or ends.
    fn all_answers(&self, rival: Seat) -> RankSet {
        self.passing().0.iter().fold(RankSet::EMPTY, |ranks, round| ranks | self.answers(round, rival))
    }

    /// The tables that the rivals face while each in turn passes, and the table after that.
    fn passing(&self) -> (Vec<Round>, Round) {
        let (mut faced, mut round) = (Vec::new(), self.after);
        while let Some(rival) = round.turn.filter(|&turn| turn != self.view.seat && round.top.is_some()) {
            faced.push(round);
            round.apply(self.view.rules, rival, None);
        }
        (faced, round)
    }

    /// Whether the player leads next, whatever the others hold.
    fn keeps_lead(&self) -> bool {
        let ((faced, end), seat) = (self.passing(), self.view.seat);
        let is_open = |round: &Round| (round.holding - seat).any(|rival| !self.answers(round, rival).is_empty());
        self.play.is_some() && end.top.is_none() && end.turn == Some(seat) && !faced.iter().any(is_open)
    }

    fn then_out(&self) -> Option<Reason> {
        let last = self
            .after
            .readings(self.view.rules, self.view.pile().take(self.kept), None)
            .ok()
            .filter(|_| self.keeps_lead())?[0];
        (!self.after.demotes(self.view.rules, last)).then_some(Reason::ThenOut(last))
    }

    fn few_cards(&self, rival: Seat) -> Option<u8> {
        self.after.left(rival).filter(|&left| left <= FEW_CARDS)
    }

    /// The rivals who get a turn on the play and are about to go out, each with their number of cards.
    fn threats(&self) -> impl Iterator<Item = (Seat, u8)> {
        let rivals = self.passing().0.into_iter().filter(|_| self.play.is_some()).filter_map(|round| round.turn);
        rivals.filter_map(|rival| Some((rival, self.few_cards(rival)?)))
    }

    fn shuts_out(&self) -> Option<Reason> {
        let (rival, left) = self.threats().find(|&(rival, _)| self.all_answers(rival).is_empty())?;
        Some(Reason::ShutsOut(rival, left))
    }

    fn hampers(&self, other: Play) -> Option<Reason> {
        let other = Self::new(self.view, Some(other));
        let is_hampered = |rival| self.all_answers(rival).size() < other.all_answers(rival).size();
        let (rival, left) = self.threats().find(|&(rival, _)| is_hampered(rival))?;
        Some(Reason::Hampers(rival, left))
    }

    /// The rival whom the move skips, or binds to its rank.
    fn hindered(&self) -> Option<Seat> {
        let bound = self.after.turn.filter(|_| self.after.demand == Some(Demand::SameRank));
        self.after.skipped.or(bound).filter(|&rival| rival != self.view.seat)
    }

    fn hinders(&self) -> Option<Reason> {
        let (play, rival) = (self.play?, self.hindered()?);
        Some(if self.after.skipped.is_some() {
            Reason::Skips(rival)
        } else {
            Reason::Binds(rival, play.rank, play.count)
        })
    }

    /// The play, if it is all that the hand has of one rank and nothing else.
    fn whole_rank(&self) -> Option<Play> {
        self.play.filter(|play| play.cards == Hand::of(play.rank, self.view.hand.count(play.rank)))
    }

    fn is_strong(&self, rank: Rank) -> bool {
        self.view.round.above(self.view.rules, rank).size() < STRONG_RANKS
    }

    fn sheds_weakest(&self) -> Option<Reason> {
        let play = self.whole_rank().filter(|_| !self.kept.is_empty())?;
        (self.view.round.lowest(self.view.rules, self.view.hand.ranks()) == Some(play.rank))
            .then_some(Reason::ShedsWeakest(play.rank, play.count))
    }

    fn sheds_rank(&self) -> Option<Reason> {
        let play = self.whole_rank().filter(|play| play.count > 1 || !self.is_strong(play.rank))?;
        Some(if play.count == 1 { Reason::ShedsLone(play.rank) } else { Reason::ShedsSet(play.count) })
    }

    fn keeps_set(&self, other: Play) -> Option<Reason> {
        let held = self.view.hand.count(other.rank);
        // 2s are kept for their power, not for being a set.
        let is_split = other.rank != self.view.round.power_rank(self.view.rules)
            && (1..held).contains(&other.cards.count(other.rank));
        let splits_none = self.play.is_none() || self.whole_rank().is_some();
        (is_split && splits_none && self.kept.count(other.rank) == held).then_some(Reason::KeepsSet(other.rank, held))
    }

    fn saves_wilds(&self, other: Play) -> Option<Reason> {
        (other.wilds > self.play.map_or(0, |play| play.cards.among(self.view.rules.powers().wild).len()))
            .then_some(Reason::SavesWilds)
    }

    fn saves_strong(&self, other: Play) -> Option<Reason> {
        let (rank, held) = (other.rank, self.view.hand.count(other.rank));
        let is_saved = other.cards.count(rank) > 0 && self.kept.count(rank) == held;
        let spends_less = self.play.is_none_or(|play| self.view.round.above(self.view.rules, play.rank).has(rank));
        let is_best = (self.view.round.above(self.view.rules, rank) & self.view.hand.ranks()).is_empty();
        let reason = if self.is_strong(rank) { Reason::SavesStrong(rank) } else { Reason::SavesBest };
        (is_saved && spends_less && (self.is_strong(rank) || is_best)).then_some(reason)
    }

    fn is_cheapest(&self) -> bool {
        let View { rules, round, .. } = self.view;
        let ranks: RankSet = self.view.choices().plays().filter(|play| play.wilds == 0).map(|play| play.rank).collect();
        let is_lowest = |play: Play| play.wilds == 0 && round.lowest(rules, ranks) == Some(play.rank);
        round.top.is_some() && ranks.size() > 1 && self.play.is_some_and(is_lowest)
    }
}

#[cfg(test)]
mod tests;
