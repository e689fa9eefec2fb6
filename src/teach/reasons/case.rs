//! What a move does to the player's own hand, and to the rivals.

use super::Reason;
use crate::{
    bots::View,
    cards::{Card, Hand, Pile, Rank, RankSet},
    game::{MoveList, Play, Round, Seat},
    rules::Demand,
    teach::{finish::dooming_cards, suits::is_sure},
};

/// A rival with no more cards than this is about to go out.
const FEW_CARDS: u8 = 2;
/// With no more other ranks than this in hand, it is time to part with the 2s.
const FEW_RANKS: u32 = 3;
/// How many ranks, from the top down, are worth saving.
const STRONG_RANKS: u32 = 4;

/// A move, and what it leaves.
pub(in crate::teach) struct Case<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) play: Option<Play>,
    pub(in crate::teach) after: Round,
    pub(super) kept: Pile,
}

impl<'a> Case<'a> {
    pub(in crate::teach) fn new(view: &'a View<'a>, play: Option<Play>) -> Self {
        let mut after = view.round;
        // The player knows the size of their own hand, even where the recorder has lost count.
        after.recount(view.seat, view.hand.len());
        after.apply(view.rules, view.seat, play);
        let kept = view.pile().saturating_sub(play.map_or(Pile::EMPTY, Play::pile));
        Self { view, play, after, kept }
    }

    pub(super) fn goes_out(&self) -> bool {
        self.after.out.contains(&self.view.seat)
    }

    /// The card that demotes the player, or one of those that are left if they all would.
    fn bad_ending(&self) -> Option<Card> {
        match self.play.filter(|_| self.kept.hand.is_empty()) {
            Some(last) => self.view.round.demoting_card(self.view.rules, last),
            None => dooming_cards(&self.after, self.view.rules, self.kept).first().copied(),
        }
    }

    pub(super) fn avoids_ending(&self, other: Play) -> Option<Reason> {
        let case = Self::new(self.view, Some(other));
        // A hand of nothing but 2s can still stay clear of the very bottom by passing.
        let is_clear = self.bad_ending().is_none() || self.play.is_none() && case.kept.hand.is_empty();
        let card = case.bad_ending().filter(|_| is_clear)?;
        Some(match case.kept.hand.ranks().size() {
            0 | 1 => Reason::AvoidsEndingOn(card, other, case.kept.hand.len()),
            _ => Reason::AvoidsBannedFinish(other),
        })
    }

    pub(super) fn sheds_in_time(&self) -> Option<Reason> {
        let View { rules, round, .. } = self.view;
        let (card, powers) = (round.demoting_card(rules, self.play?)?, round.powers(rules));
        let keeps_beater = powers.banned_beater().is_some_and(|it| self.kept.may_hold(it));
        let is_safe = self.kept.hand.among(powers.dooms()).is_empty() && !keeps_beater;
        (is_safe
            && self.after.revolution == round.revolution
            && (1..=FEW_RANKS).contains(&self.kept.hand.ranks().size()))
        .then_some(Reason::ShedsInTime(card))
    }

    /// What unseen cards would let a rival play on the table as it is in `round`.
    fn answers(&self, round: &Round, rival: Seat) -> Vec<Play> {
        round.plays_among(self.view.rules, rival, self.view.unseen_pile())
    }

    /// The same, at any time before the trick comes back to the player or ends.
    pub(super) fn all_answers(&self, rival: Seat) -> Vec<Play> {
        self.passing().0.iter().flat_map(|round| self.answers(round, rival)).collect()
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
    pub(in crate::teach) fn keeps_lead(&self) -> bool {
        let ((faced, end), seat) = (self.passing(), self.view.seat);
        let is_open = |round: &Round| (round.holding - seat).any(|rival| !self.answers(round, rival).is_empty());
        self.play.is_some() && end.top.is_none() && end.turn == Some(seat) && !faced.iter().any(is_open)
    }

    pub(super) fn then_out(&self) -> Option<Reason> {
        let (rules, lead) = (self.view.rules, self.passing().1);
        let last = *lead.readings(rules, self.kept, None).ok().filter(|_| self.keeps_lead())?.first()?;
        let is_open = is_sure(&View { round: lead, ..*self.view }, Some(last));
        (is_open && !lead.demotes(rules, last)).then_some(Reason::ThenOut(last))
    }

    pub(super) fn few_cards(&self, rival: Seat) -> Option<u8> {
        self.after.left(rival).filter(|&left| left <= FEW_CARDS)
    }

    /// The rivals who get a turn on the play and are about to go out, each with their number of cards.
    fn threats(&self) -> impl Iterator<Item = (Seat, u8)> {
        let rivals = self.passing().0.into_iter().filter(|_| self.play.is_some()).filter_map(|round| round.turn);
        rivals.filter_map(|rival| Some((rival, self.few_cards(rival)?)))
    }

    pub(super) fn shuts_out(&self) -> Option<Reason> {
        let (rival, left) = self.threats().find(|&(rival, _)| self.all_answers(rival).is_empty())?;
        Some(Reason::ShutsOut(rival, left))
    }

    pub(super) fn hampers(&self, other: Play) -> Option<Reason> {
        let other = Self::new(self.view, Some(other));
        let is_hampered = |rival| {
            let (mine, others) = (self.all_answers(rival), other.all_answers(rival));
            let (mine, others) = (self.reach(&mine), self.reach(&others));
            mine.0 < others.0 && mine.1 <= others.1
        };
        let (rival, left) = self.threats().find(|&(rival, _)| is_hampered(rival))?;
        Some(Reason::Hampers(rival, left))
    }

    /// How many ranks some answers count as and, where runs or suits make that a poor measure, how many unseen cards
    /// could be part of one.
    fn reach(&self, answers: &[Play]) -> (u32, usize) {
        let rules = self.view.rules;
        let ranks: RankSet = answers.iter().flat_map(|play| play.ranks(rules)).collect();
        let is_used = |&card: &Card| answers.iter().any(|play| play.pile().may_hold(card));
        let counts_cards = rules.has_runs() || !rules.suited_ranks.is_empty();
        (ranks.size(), if counts_cards { self.view.unseen_pile().iter().filter(is_used).count() } else { 0 })
    }

    pub(super) fn locks(&self) -> bool {
        self.view.round.lock.suits().is_none() && self.after.lock.suits().is_some()
    }

    /// The rival whom the move skips, or binds to its rank.
    pub(in crate::teach) fn hindered(&self) -> Option<Seat> {
        let bound = self.after.turn.filter(|_| self.after.demand == Some(Demand::SameRank));
        self.after.skipped.or(bound).filter(|&rival| rival != self.view.seat)
    }

    pub(super) fn hinders(&self) -> Option<Reason> {
        let (play, rival) = (self.play.filter(|play| !play.is_run())?, self.hindered()?);
        Some(if self.after.skipped.is_some() {
            Reason::Skips(rival)
        } else {
            Reason::Binds(rival, play.rank, play.count)
        })
    }

    /// The play, if it is all that the hand has of one rank and nothing else.
    pub(super) fn whole_rank(&self) -> Option<Play> {
        self.play.filter(|play| play.cards == Hand::of(play.rank, self.view.hand.count(play.rank)))
    }

    /// Whether the order of the ranks will be the same in the next trick.
    pub(super) fn order_lasts(&self) -> bool {
        !self.view.round.jack_back && self.after.revolution == self.view.round.revolution
    }

    pub(super) fn is_strong(&self, rank: Rank) -> bool {
        self.view.round.above(self.view.rules, rank).size() < STRONG_RANKS
    }

    pub(super) fn sheds_weakest(&self) -> Option<Reason> {
        let (play, mut lasting) = (self.whole_rank().filter(|_| !self.kept.hand.is_empty())?, self.view.round);
        lasting.jack_back = false;
        let reason = match self.view.round.jack_back {
            true => Reason::ShedsWhileReversed,
            false => Reason::ShedsWeakest(play.rank, play.count),
        };
        (lasting.lowest(self.view.rules, self.view.hand.ranks()) == Some(play.rank)).then_some(reason)
    }

    pub(super) fn sheds_rank(&self) -> Option<Reason> {
        let play = self.whole_rank().filter(|play| play.count > 1 || !self.is_strong(play.rank))?;
        Some(if play.count == 1 { Reason::ShedsLone(play.rank) } else { Reason::ShedsSet(play.count) })
    }

    pub(super) fn keeps_set(&self, other: Play) -> Option<Reason> {
        let held = self.view.hand.count(other.rank);
        // 2s are kept for their power, not for being a set.
        let is_split = other.rank != self.view.round.power_rank(self.view.rules)
            && (1..held).contains(&other.cards.count(other.rank));
        let splits_none = self.play.is_none() || self.whole_rank().is_some();
        (is_split && splits_none && self.kept.hand.count(other.rank) == held)
            .then_some(Reason::KeepsSet(other.rank, held))
    }

    /// The longest run without wilds that the move leaves whole, and of which the other play would take a part.
    pub(super) fn keeps_run(&self, other: Play) -> Option<Reason> {
        let rules = Some(self.view.rules).filter(|rules| rules.has_runs() && !other.is_run())?;
        let seat = self.view.seat;
        let lead = View { round: Round::new((0..self.after.players).map(|_| None), Some(seat)), ..*self.view };
        let rest = self.view.pile().saturating_sub(other.pile());
        let is_broken = |run: &Play| !rest.contains(run.pile()) && is_sure(&lead, Some(*run));
        let leads = MoveList::of(&lead.round, rules, seat, self.kept.among(rules.ladder.plain() - rules.powers().wild));
        leads.plays().filter(|play| play.is_run()).filter(is_broken).max_by_key(|run| run.count).map(Reason::KeepsRun)
    }

    pub(super) fn saves_wilds(&self, other: Play) -> Option<Reason> {
        let spent = self.view.hand - self.kept.hand;
        let is_saved = |&wild: &Rank| other.cards.count(wild) > spent.count(wild);
        let spends_fewer = other.wilds > spent.among(self.view.rules.powers().wild).len();
        let wild = self.view.rules.powers().wild.filter(|_| spends_fewer).find(is_saved)?;
        Some(if wild == Rank::Joker { Reason::SavesJoker } else { Reason::SavesWilds })
    }

    pub(super) fn saves_strong(&self, other: Play) -> Option<Reason> {
        let View { rules, round, hand, .. } = self.view;
        let strongest = |play: Play| round.ladder(rules).highest(play.ranks(rules));
        let rank = strongest(other).filter(|_| self.order_lasts())?;
        let is_saved = other.cards.count(rank) > 0 && self.kept.hand.count(rank) == hand.count(rank);
        let spends_less = self.play.and_then(strongest).is_none_or(|spent| round.above(rules, spent).has(rank));
        let is_best = (round.above(rules, rank) & hand.ranks()).is_empty();
        let reason = if self.is_strong(rank) { Reason::SavesStrong(rank) } else { Reason::SavesBest };
        (is_saved && spends_less && (self.is_strong(rank) || is_best)).then_some(reason)
    }

    pub(super) fn is_cheapest(&self) -> bool {
        let View { rules, round, .. } = self.view;
        let ranks: RankSet = self.view.choices().plays().filter(|play| play.wilds == 0).map(|play| play.rank).collect();
        let is_lowest = |play: Play| play.wilds == 0 && !play.is_run() && round.lowest(rules, ranks) == Some(play.rank);
        round.top.is_some() && ranks.size() > 1 && self.order_lasts() && self.play.is_some_and(is_lowest)
    }
}
