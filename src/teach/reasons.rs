//! What can be said for a move. A reason is a fact about the view, whatever the playouts found.

mod case;
mod contrast;
mod gift;
#[cfg(test)]
mod tests;

use std::mem::discriminant;

pub(super) use case::Case;

use crate::{
    bots::{Choice, View},
    cards::{Card, Rank},
    game::{Play, Seat},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Reason {
    /// The hand has no answer, so it passes.
    CannotPlay,
    OnlyMove,
    GoesOut,
    /// The move keeps the lead whatever the others hold, and this play then empties the hand.
    ThenOut(Play),
    /// The other play would end on this card, or leave only this many like it to end on.
    #[strum(serialize = "avoids-last-two")]
    AvoidsEndingOn(Card, Play, u8),
    /// The other play would leave only cards that demote, of several ranks.
    AvoidsBannedFinish(Play),
    /// The move spends the last cards that demote, late in the hand.
    #[strum(serialize = "sheds-two")]
    ShedsInTime(Card),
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
    /// The move locks the suits of the trick.
    Locks,
    /// Under a jack-back, the move spends every card of the rank that is otherwise the weakest in the hand.
    ShedsWhileReversed,
    /// The move spends every card of the weakest rank in the hand.
    ShedsWeakest(Rank, u8),
    /// The other play would split this set.
    KeepsSet(Rank, u8),
    /// The other play would break up this run.
    KeepsRun(Play),
    /// The other play would spend more wild 2s.
    SavesWilds,
    /// The other play would spend more jokers, as wilds.
    SavesJoker,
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
    /// The move is a run of this many cards.
    ShedsRun(u8),
    /// The move spends this many cards, and the other play fewer.
    ShedsMore(u8),
    /// The move is a card on its own, and keeps this whole set that the other play would spend.
    LoneFirst(Rank, u8),
    /// The other choice would spend this rank, which is stronger than any that this one spends.
    KeepsStronger(Rank),
    /// The other play would spend more cards of this rank.
    KeepsSome(Rank),
    /// Some unseen cards answer the other play and not this one, and none the other way round.
    HarderToBeat(Play),
    /// The move spends all of a rank that is not strong, where the other is the pass.
    ShedsRatherThanPass(Play),
    /// The move is a play on another's, where the other is the pass.
    Contests,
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
        let other = cheaper.first().map(|&cheapest| Choice::Play(cheapest));
        Self::all(view, play, other).find(explains).unwrap_or(Self::Trials)
    }

    /// The most telling reason for `better` that could not be given for `other` too.
    pub(crate) fn against(view: &View<'_>, better: Choice, other: Choice) -> Self {
        if let Choice::Gift(gift) = better {
            return gift::reason(view, gift, other.cards());
        }
        let shared: Vec<_> = Self::all(view, other.play(), Some(better)).map(|reason| discriminant(&reason)).collect();
        // Of two ways to go out, neither needs more of a reason.
        let tells = |reason: &Self| *reason == Self::GoesOut || !shared.contains(&discriminant(reason));
        Self::all(view, better.play(), Some(other)).find(tells).unwrap_or(Self::Trials)
    }

    /// Every reason that holds, the most telling first. `rejected` is a move that is turned down.
    fn all(view: &View<'_>, play: Option<Play>, rejected: Option<Choice>) -> impl Iterator<Item = Self> + use<> {
        let (case, is_forced) = (Case::new(view, play), view.choices().len() == 1);
        let (other, rejects_a_pass) = (rejected.and_then(Choice::play), rejected == Some(Choice::Pass));
        let breaks_up = |other: Play| Case::new(view, Some(other)).whole_rank().is_none();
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
            play.filter(|play| play.is_run()).map(|run| Self::ShedsRun(run.count)),
            other.and_then(|other| case.keeps_set(other)),
            other.and_then(|other| case.keeps_run(other)),
            case.hinders(),
            other.and_then(|other| case.saves_wilds(other)),
            (!rejects_a_pass && case.is_cheapest()).then_some(Self::Cheapest),
            other.and_then(|other| case.saves_strong(other)),
            case.locks().then_some(Self::Locks),
            // To break no set is no merit beside a move that breaks none either.
            case.sheds_rank().filter(|_| !rejects_a_pass && other.is_none_or(breaks_up)),
            other.and_then(|other| case.sheds_more(other)),
            other.and_then(|other| case.keeps_stronger(other)),
            other.and_then(|other| case.keeps_some(other)),
            other.and_then(|other| case.is_harder_to_beat(other)),
            other.and_then(|other| case.sheds_lone_first(other)),
            case.beats_passing().filter(|_| rejects_a_pass),
        ];
        reasons.into_iter().flatten()
    }

    /// Whether it is that the other play ends in a demotion.
    pub(crate) fn is_a_trap(self) -> bool {
        matches!(self, Self::AvoidsEndingOn(..) | Self::AvoidsBannedFinish(_))
    }

    /// Its name, on which scripts depend.
    pub(crate) fn id(self) -> &'static str {
        self.into()
    }
}

/// Orders plays as a thrifty beginner would: no wilds, then weak cards, then many of them.
pub(super) fn cost_order(view: &View<'_>, play: Play) -> impl Ord + use<> {
    let weakest = play.ranks(view.rules).map(|rank| view.round.strength(view.rules, rank)).min();
    (play.wilds, weakest, std::cmp::Reverse(play.count))
}
