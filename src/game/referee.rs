//! One round in progress: the public facts, what is known of the hands, and what the table let stand.

use derive_more::{Display, Error};

use super::{
    Deal, DealFault, Duty, DutyKind, Fault, Gift, Held, Legal, Opener, Play, Round, Seat, SeatSet, Source, Standing,
    Step, Uneven, Verdict, hidden::Knowledge, judge::MoverCards,
};
use crate::{
    cards::{Card, Cards, Move, Pile},
    rules::RuleSet,
};

/// The referee of one round. Seats are counted from 0, in playing order.
#[derive(Clone, Debug)]
pub struct Referee {
    pub(crate) rules: RuleSet,
    pub(crate) round: Round,
    pub(crate) opener: Opener,
    pub(super) knowledge: Knowledge,
    /// The card whose holder should open, while nobody has opened and it is unseen.
    pub(super) opening_card: Option<Card>,
    pub(crate) uneven: Uneven,
    /// How many players are taken to have been demoted by a play that nobody saw.
    unseen_demotions: u8,
}

/// A number of players or a seat that the table does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Error)]
#[non_exhaustive]
#[display("a table seats from min-players to max-players players, counted from 0, with enough cards for each")]
pub struct TableError;

/// What the record says around a move, which bears on how it is judged.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attempt {
    /// Whether the passes before it may have been left out.
    pub(crate) implies_passes: bool,
    /// Whether the mover's own pass may have been left out too, if that makes an illegal play legal.
    pub(crate) may_be_excused: bool,
    /// Unwritten passes to supply first, beyond those that bring the turn to the mover: see [`Referee::later_turns`].
    pub(crate) after_passes: u8,
    /// Whether the table let it stand, even if it is illegal.
    pub(crate) stands: bool,
    /// Whether it was seen to empty the hand, whatever the count says.
    pub(crate) goes_out: bool,
    /// Whether its one card, typed with no suit, is taken for the one that demotes: see [`Referee::unwritten_demotion`].
    pub(crate) hides_a_demotion: bool,
}

impl Referee {
    /// A first round in which no hand is known. Whoever moves first opens.
    ///
    /// # Errors
    /// When the rules do not allow this many players, or have too few cards for them.
    pub fn new(rules: RuleSet, players: usize) -> Result<Self, TableError> {
        if !(rules.fewest_players()..=rules.most_players()).contains(&players) || rules.check_deal(players).is_err() {
            return Err(TableError);
        }
        Self::deal(rules, &Deal::unseen(players, Standing::FirstRound { youngest: None })).map_err(|_| TableError)
    }

    /// Judges a move, and makes it if it is legal.
    ///
    /// # Errors
    /// When the table has no such seat.
    pub fn play(&mut self, seat: usize, tried: &Move) -> Result<Verdict, TableError> {
        let seat = self.round.seats().nth(seat).ok_or(TableError)?;
        Ok(self.step(seat, &self.rules.shoe().adopt(tried), Attempt::default()).verdict)
    }

    /// The seat on turn. There is none once the round is over, or while anyone may open.
    pub fn turn(&self) -> Option<usize> {
        self.round.turn.map(Seat::index)
    }

    /// The seats from first to last, once the round is over.
    pub fn order(&self) -> Option<Vec<usize>> {
        Some(self.round.order(&self.rules)?.iter().map(|seat| seat.index()).collect())
    }

    /// Starts a round. [`Self::exchange`] comes next.
    pub(crate) fn deal(rules: RuleSet, deal: &Deal) -> Result<Self, DealFault> {
        let sizes = deal.sizes(&rules)?;
        deal.check_cards(&rules)?;
        let knowledge = Knowledge::new(&rules, deal, &sizes);
        let (opener, opening_card) = (deal.standing.opener(&rules), deal.standing.opening_card(&rules));
        let uneven = Uneven::new(&sizes, rules.hand_size(sizes.len()).0);
        let round = Round { may_fall: deal.standing.may_fall(&rules), ..Round::new(sizes, opener.seat()) };
        let mut referee = Self { rules, round, opener, knowledge, opening_card, uneven, unseen_demotions: 0 };
        if !referee.knowledge.awaits_gifts() {
            referee.find_opener();
        }
        Ok(referee)
    }

    /// Judges the gifts that were seen and supplies the others, up to the first fault.
    pub(crate) fn exchange(&mut self, seen: &[(Seat, &Cards)]) -> Vec<Gift> {
        let awaited = self.knowledge.awaits_gifts();
        let gifts = self.knowledge.exchange(&self.rules, seen);
        if awaited && gifts.iter().all(|gift| gift.fault.is_none()) {
            self.find_opener();
        }
        gifts
    }

    /// Judges a move without making it.
    pub(crate) fn judge(&self, seat: Seat, tried: &Move) -> Verdict {
        self.judge_in(&self.round, seat, tried)
    }

    pub(super) fn judge_in(&self, round: &Round, seat: Seat, tried: &Move) -> Verdict {
        round.judge(&self.rules, seat, tried, &self.knowledge.of(seat))
    }

    /// What else would be wrong with a move if it were this player's turn.
    pub(crate) fn judge_on_turn(&self, seat: Seat, tried: &Move) -> Verdict {
        let mut round = self.round;
        round.turn = Some(seat);
        self.judge_in(&round, seat, tried)
    }

    /// Judges a move as written, and makes it if it counts.
    pub(crate) fn step(&mut self, seat: Seat, tried: &Move, how: Attempt) -> Step {
        self.settle(seat, tried, self.judge(seat, tried), how)
    }

    pub(super) fn settle(&mut self, seat: Seat, tried: &Move, verdict: Verdict, how: Attempt) -> Step {
        let before = self.round;
        let held = if verdict.is_legal() { Held::Among(Pile::EMPTY) } else { self.held(seat) };
        let (mut played, mut stood) = (None, false);
        match verdict.0 {
            Ok(Legal::SittingOut) => {}
            Ok(Legal::Pass | Legal::MissedTurn) => self.round.apply(&self.rules, seat, None),
            Ok(Legal::Play(play, _)) => played = Some(play),
            Err(Fault::OutOfTurn) if how.stands && *tried == Move::Pass => {
                self.round.fold_early(seat);
                stood = true;
            }
            Err(fault) => {
                played = how.stands.then(|| self.could_stand(seat, tried, fault)).flatten();
                stood = played.is_some();
            }
        }
        if let (Some(play), Some(card)) =
            (&mut played, how.hides_a_demotion.then(|| self.unwritten_demotion(seat, tried)).flatten())
        {
            play.suited = Pile::of(card).suited;
        }
        let mut findings = Vec::new();
        if let Some(play) = played {
            if let Some(card) = self.opening_card.take() {
                self.knowledge.audit.assume(Duty { seat, kind: DutyKind::Open(card) });
            }
            if how.goes_out {
                self.round.recount(seat, play.count);
            }
            self.round.apply(&self.rules, seat, played);
            findings = self.knowledge.see_play(seat, tried.cards());
        }
        let (tried, after) = (tried.clone(), self.round);
        Step { seat, tried, verdict, source: Source::Written, played, stood, before, after, held, findings }
    }

    /// The play that an illegal move puts on the table, if a table can let it stand.
    pub(crate) fn could_stand(&self, seat: Seat, tried: &Move, fault: Fault) -> Option<Play> {
        match if fault.is_about_turn() { self.judge_on_turn(seat, tried).0 } else { Err(fault) } {
            Ok(Legal::Play(play, _)) => Some(play),
            Ok(_) => None,
            Err(fault) => fault.poor_answer(),
        }
    }

    /// Notes that the recorder missed something.
    pub(crate) fn gap(&mut self) {
        self.round.forget();
        self.knowledge.forget_hands();
        (self.opening_card, self.uneven.unsettled) = (None, SeatSet::EMPTY);
    }

    /// Takes the record's word that a player has no cards left.
    pub(crate) fn out(&mut self, seat: Seat, is_demoted: bool) {
        self.unseen_demotions += u8::from(is_demoted);
        self.round.retire(&self.rules, seat, is_demoted);
    }

    /// Takes the record's word for how many cards a player has, and forgets what was known of them.
    pub(crate) fn recount(&mut self, seat: Seat, count: u8) {
        self.round.recount(seat, count);
        self.knowledge.forget_hand(seat);
        self.uneven.unsettled = self.uneven.unsettled - seat;
    }

    /// Notes that a player has left the table. One who had finished keeps that place.
    pub(crate) fn leave(&mut self, seat: Seat) {
        self.opening_card.take_if(|_| !self.round.waits(seat));
        self.round.leave(&self.rules, seat);
    }

    /// Whether a player who is only said to be out may have been demoted by a play that was missed.
    pub(crate) fn may_be_demoted_unseen(&self, seat: Seat) -> bool {
        let Self { round, rules, .. } = self;
        round.may_hide_demotion(rules) && !round.is_over() && round.holding.has(seat)
    }

    /// The card that a last play would have to be, to demote its player by a suit that was not written.
    pub(crate) fn unwritten_demotion(&self, seat: Seat, tried: &Move) -> Option<Card> {
        let card =
            self.round.powers(&self.rules).banned_beater().filter(|card| tried.cards() == [card.rank().into()])?;
        (self.round.left(seat).is_none_or(|left| left == 1) && self.may_hold(seat, &[card])).then_some(card)
    }

    /// Whether enough cards that demote are unplayed for the demotions that nobody saw.
    pub(crate) fn has_cards_for_demotions(&self) -> bool {
        self.unseen_demotions <= self.most_demotions()
    }

    /// How many more players could go out on a card that demotes. Revolutions move that power, and lift the limit.
    pub(super) fn most_demotions(&self) -> u8 {
        let unplayed = self.knowledge.audit.unplayed().among(self.round.powers(&self.rules).may_demote());
        if self.rules.has_revolutions() && !self.rules.powers().demotes.is_empty() { u8::MAX } else { unplayed.len() }
    }

    /// Whether some deal leaves a player with these cards.
    pub(crate) fn may_hold(&self, seat: Seat, cards: &[Card]) -> bool {
        self.knowledge.of(seat).check(cards).is_ok()
    }

    /// What is left of a hand that the record gives.
    pub(crate) fn known_hand(&self, seat: Seat) -> Option<Pile> {
        self.knowledge.of(seat).known()
    }

    pub(crate) fn held(&self, seat: Seat) -> Held {
        self.knowledge.held(&self.round, seat)
    }

    /// The cards that a player surely holds, weakest first.
    pub(crate) fn sure_cards(&self, seat: Seat) -> Cards {
        self.rules.ladder.sorted(&self.knowledge.sure_cards(self.rules.shoe(), &self.round, seat))
    }
}
