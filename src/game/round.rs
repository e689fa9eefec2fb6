//! The public facts of a round, and how a move changes them.

use super::{
    Lock, Play, Seat, SeatSet, Shape,
    lock::PlaySuits,
    seat::SeatList,
    speed::{rarely, unlikely},
};
use crate::{
    cards::{Card, Rank},
    rules::{Demand, Equal, FinishOnTwo, GoingOut, MOST_PLAYERS, MissedTurn, Passing, RuleId, RuleSet},
};

/// The play to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Top {
    pub(crate) shape: Shape,
    /// As in a [`Play`].
    pub(crate) rank: Rank,
    pub(crate) count: u8,
    pub(crate) suits: PlaySuits,
    pub(crate) owner: Seat,
    /// How many cards of this rank the latest plays add up to. A run counts for none.
    pub(crate) streak: u8,
}

/// Why a trick ended. Saved quiz progress names these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Closing {
    /// By the power that this rule gives this rank. The same play may have reversed the order, and moved the power.
    Power(RuleId, Rank),
    FourInARow,
    WentOut,
    AllFolded,
    LastRivalMissed,
    BackToOwner,
    LastStanding,
    AllPassed,
}

impl Closing {
    /// Whether the cards themselves end the trick, at a table of any size.
    pub(crate) const fn is_by_cards(self) -> bool {
        matches!(self, Self::Power(..) | Self::FourInARow)
    }
}

/// The trick that has just ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Closed {
    pub(crate) why: Closing,
    pub(crate) owner: Seat,
    pub(crate) folded: SeatSet,
}

/// A player who is simply waiting for a turn has none of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeatStatus {
    OnTurn,
    Folded,
    Out,
    /// Has left the table, and takes no place.
    Gone,
}

/// What everyone at the table can see. It holds hand sizes, never hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Default)]
pub(crate) struct Round {
    pub(crate) players: u8,
    pub(super) left: [Option<u8>; MOST_PLAYERS],
    pub(crate) holding: SeatSet,
    pub(crate) folded: SeatSet,
    /// None when the round is over, or when whoever plays next is taken to lead.
    pub(crate) turn: Option<Seat>,
    /// Those who are known not to hold the opening card, while either of its two holders may open.
    pub(crate) barred: SeatSet,
    /// The card that the first lead must hold.
    pub(crate) opening_card: Option<Card>,
    pub(crate) top: Option<Top>,
    pub(crate) lock: Lock,
    pub(crate) demand: Option<Demand>,
    /// Whom the latest play skipped, until somebody moves.
    pub(crate) skipped: Option<Seat>,
    /// The last trick, until somebody leads.
    pub(crate) closed: Option<Closed>,
    /// Whether a revolution is in force, and a jack-back. [`Self::is_reversed`] tells how the ranks run.
    pub(crate) revolution: bool,
    pub(crate) jack_back: bool,
    /// Who falls if another goes out first, until somebody does.
    pub(crate) may_fall: Option<Seat>,
    pub(crate) fallen: Option<Seat>,
    /// Whether the recorder has missed something in this round.
    pub(crate) gap: bool,
    /// Those who went out undemoted, first out first.
    pub(crate) out: SeatList,
    /// Those who went out on a card that demotes, earliest first.
    pub(crate) demoted: SeatList,
}

impl Round {
    /// A round before its first lead, from each player's number of cards where it is known.
    pub(crate) fn new(sizes: impl IntoIterator<Item = Option<u8>>, opener: Option<Seat>) -> Self {
        let mut round = Self { turn: opener, ..Self::default() };
        for (left, size) in round.left.iter_mut().zip(sizes) {
            *left = size;
            round.players += 1;
        }
        Self { holding: round.seats(), ..round }
    }

    pub(crate) fn seats(&self) -> SeatSet {
        SeatSet::table(self.players.into())
    }

    /// How many cards a player has, if anybody can tell.
    pub(crate) fn left(&self, seat: Seat) -> Option<u8> {
        self.left[seat.index()]
    }

    pub(crate) fn counts_are_known(&self) -> bool {
        self.seats().all(|seat| self.left(seat).is_some())
    }

    /// Whether a last play that nobody saw may have demoted its player.
    pub(crate) fn may_hide_demotion(&self, rules: &RuleSet) -> bool {
        self.gap && !self.powers(rules).demotes.is_empty()
    }

    pub(crate) fn is_over(&self) -> bool {
        !self.holding.has_several()
    }

    pub(crate) fn status(&self, seat: Seat) -> Option<SeatStatus> {
        if self.turn == Some(seat) {
            Some(SeatStatus::OnTurn)
        } else if self.holding.has(seat) {
            self.folded.has(seat).then_some(SeatStatus::Folded)
        } else {
            Some(if self.gone().has(seat) { SeatStatus::Gone } else { SeatStatus::Out })
        }
    }

    /// Those who left the table while they held cards.
    pub(crate) fn gone(&self) -> SeatSet {
        let placed = self.out.iter().chain(&*self.demoted).chain(&self.fallen);
        self.seats() - self.holding - placed.copied().collect::<SeatSet>()
    }

    /// Whether it is someone else's turn.
    pub(crate) fn waits(&self, seat: Seat) -> bool {
        self.turn.map_or(self.barred.has(seat), |turn| turn != seat)
    }

    /// Whether a seat may lead while nobody in particular is on turn.
    pub(crate) fn may_open(&self, seat: Seat) -> bool {
        self.turn.is_none() && !self.is_over() && (self.holding - self.barred).has(seat)
    }

    /// Those who hold cards and have not folded.
    pub(crate) fn still_in(&self) -> SeatSet {
        self.holding - self.folded
    }

    /// Applies a play, or a pass if there is none.
    #[inline(always)]
    pub(crate) fn apply(&mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) {
        match play {
            Some(play) => self.play(rules, seat, play),
            None => self.pass(rules, seat),
        }
    }

    #[inline(always)]
    fn play(&mut self, rules: &RuleSet, seat: Seat, play: Play) {
        let mut closing = self.closes(rules, play);
        let equals = self.top.is_some_and(|top| top.rank == play.rank && !rarely(rules, top.shape != play.shape));
        let Play { shape, rank, count, .. } = play;
        let mut top =
            Top { shape, rank, count, suits: PlaySuits::None, owner: seat, streak: self.streak_after(rules, play) };
        if rarely(rules, rules.suit_lock) {
            top.suits = PlaySuits::of(rules, play);
            self.lock = self.top.map_or(Lock::Open, |under| self.lock.after(under, top));
        }
        let left = &mut self.left[seat.index()];
        *left = left.map(|left| left.saturating_sub(play.count));
        if unlikely(*left == Some(0)) {
            closing = closing.or(self.go_out(rules, seat, self.demotes(rules, play)));
        }
        if rarely(rules, rules.has_revolutions() | rules.jack_back) {
            self.revolution ^= play.makes_a_revolution(rules);
            self.jack_back |= !play.is_run() && rules.powers().turns_back.has(play.rank);
        }
        (self.barred, self.opening_card) = (SeatSet::EMPTY, None);
        (self.skipped, self.closed) = (None, None);
        self.folded = self.folded - seat;
        if self.is_over() {
            return self.clear(None);
        }
        if let Some(why) = closing {
            return self.close(why, seat);
        }
        if unlikely(rules.pass == Passing::StaysIn) {
            self.folded = SeatSet::EMPTY;
        }
        let skips = equals && rules.equal == Equal::Skips;
        self.top = Some(top);
        self.demand = match rules.equal {
            Equal::OrNothing if equals => Some(Demand::SameRank),
            _ if skips || rarely(rules, play.is_run()) => None,
            _ => self.powers(rules).demands(play.rank),
        };
        self.move_on(rules, seat, false);
        if let (true, Some(_), Some(reached)) = (skips, self.top, self.turn) {
            self.miss_turn(rules, reached);
            self.skipped = Some(reached);
        }
    }

    #[inline(always)]
    fn pass(&mut self, rules: &RuleSet, seat: Seat) {
        self.skipped = None;
        if self.demand.take().is_some() {
            self.miss_turn(rules, seat);
        } else {
            self.folded = self.folded | seat;
            self.move_on(rules, seat, false);
        }
    }

    #[inline(always)]
    fn miss_turn(&mut self, rules: &RuleSet, seat: Seat) {
        if rules.missed_turn == MissedTurn::Folded {
            self.folded = self.folded | seat;
        }
        self.move_on(rules, seat, true);
    }

    /// Takes a player out of the round, and tells whether that closes the trick.
    fn go_out(&mut self, rules: &RuleSet, seat: Seat, demoted: bool) -> Option<Closing> {
        self.holding = self.holding - seat;
        self.left[seat.index()] = Some(0);
        if demoted { &mut self.demoted } else { &mut self.out }.push(seat);
        if let Some(president) = self.may_fall.take_if(|_| !demoted).filter(|&president| self.holding.has(president)) {
            (self.holding, self.fallen) = (self.holding - president, Some(president));
            self.left[president.index()] = Some(0);
        }
        let closes = match rules.going_out {
            GoingOut::Continues => false,
            GoingOut::Closes => true,
            GoingOut::PresidentCloses => !demoted && self.out.len() == 1,
        };
        closes.then_some(Closing::WentOut)
    }

    /// Overrides a player's card count, where the table saw better than the record.
    pub(crate) fn recount(&mut self, seat: Seat, count: u8) {
        self.left[seat.index()] = Some(count);
    }

    /// Takes out a player who is said to have no cards left, though no recorded play emptied their hand.
    pub(super) fn retire(&mut self, rules: &RuleSet, seat: Seat, demoted: bool) {
        if self.is_over() || !self.holding.has(seat) {
            return;
        }
        let closing = self.go_out(rules, seat, demoted);
        self.go_on_without(rules, seat, closing);
    }

    /// Takes out a player who leaves with cards in hand, and so gets no place.
    pub(super) fn leave(&mut self, rules: &RuleSet, seat: Seat) {
        if self.is_over() || !self.holding.has(seat) {
            return;
        }
        (self.holding, self.folded) = (self.holding - seat, self.folded - seat);
        self.left[seat.index()] = Some(0);
        // The opening card may have gone with them.
        if !self.waits(seat) {
            (self.barred, self.opening_card) = (SeatSet::EMPTY, None);
        }
        self.go_on_without(rules, seat, (rules.going_out == GoingOut::Closes).then_some(Closing::WentOut));
    }

    /// Settles the turn after a player has dropped out between two moves. `closing` ends a trick that is theirs.
    fn go_on_without(&mut self, rules: &RuleSet, seat: Seat, closing: Option<Closing>) {
        // The president may have fallen while on turn.
        let vacant = self.turn.filter(|&turn| !self.holding.has(turn));
        match (self.top, closing, vacant) {
            _ if self.is_over() => self.clear(None),
            (Some(top), Some(why), _) if top.owner == seat => self.close(why, seat),
            (Some(_), _, Some(turn)) => self.move_on(rules, turn, false),
            (None, _, Some(turn)) => self.turn = self.holding.after(turn),
            _ => {}
        }
    }

    /// Folds a player whose pass out of turn the table let stand.
    pub(super) fn fold_early(&mut self, seat: Seat) {
        if self.top.is_some_and(|top| top.owner != seat) {
            self.folded = self.folded | seat;
        }
    }

    /// After a gap in the record, nothing is known of the trick or of the card counts.
    pub(super) fn forget(&mut self) {
        self.clear(None);
        (self.skipped, self.closed, self.gap) = (None, None, true);
        (self.barred, self.opening_card) = (SeatSet::EMPTY, None);
        for seat in self.holding {
            self.left[seat.index()] = None;
        }
    }

    /// The finishing order, once the round is over.
    pub(crate) fn order(&self, rules: &RuleSet) -> Option<SeatList> {
        self.is_over().then(|| self.order_with(rules, self.holding))
    }

    /// The finishing order if those who still hold cards end in this order, none of them demoted.
    pub(crate) fn order_with(&self, rules: &RuleSet, holders: impl IntoIterator<Item = Seat>) -> SeatList {
        let mut order = self.out;
        holders.into_iter().chain(self.fallen).for_each(|seat| order.push(seat));
        match rules.finish_on_two {
            FinishOnTwo::FirstLoses => self.demoted.iter().rev().for_each(|&seat| order.push(seat)),
            _ => self.demoted.iter().for_each(|&seat| order.push(seat)),
        }
        order
    }
}
