//! Every reason that is given is true, as a referee who sees only the player's hand finds by trying.

use std::collections::HashSet;

use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};

use super::*;
use crate::{
    bots::{Choice, Past},
    cards::{Hand, Move, Pile},
    game::{
        Attempt, Deal, Event, Legal, MoveList, Referee, Round, Shape, Standing, Step,
        tests::nights::{PlayedNight, any_night, cases, with_cards},
    },
    rules::{Demand, RuleId},
};

const NIGHTS: usize = 150;
/// Every kind but `Trials`, which claims nothing about the position.
const KINDS: usize = 33;

/// A player on turn, before a referee who knows that hand and no other.
struct Spot<'a> {
    referee: &'a Referee,
    seat: Seat,
    hand: Hand,
}

fn made(referee: &Referee, seat: Seat, play: Option<Play>) -> (Referee, Step) {
    let (tried, mut referee) = (referee.round.move_for(&referee.rules, seat, play), referee.clone());
    let step = referee.step(seat, &tried, Attempt::default());
    assert!(step.verdict.is_legal(), "{step:?}");
    (referee, step)
}

fn has(cards: Pile, card: Card) -> bool {
    cards.contains(Pile::of(card).with_suits_of(card.distinct_suit().map(|_| card.rank()).into_iter().collect()))
}

/// The plays that the referee accepts from a seat, of all those that some cards could make on this table.
fn accepted(referee: &Referee, seat: Seat, cards: Pile) -> Vec<Play> {
    let (rules, round) = (&referee.rules, &referee.round);
    let read = |play| match referee.judge(seat, &round.move_for(rules, seat, Some(play))).0 {
        Ok(Legal::Play(play, _)) => Some(play),
        _ => None,
    };
    MoveList::of(round, rules, seat, cards).plays().filter_map(read).collect()
}

/// Whether a seat that leads these cards one play at a time is demoted, whichever play comes last.
fn must_end_badly(referee: &Referee, seat: Seat) -> bool {
    let (rules, hand) = (&referee.rules, referee.known_hand(seat).unwrap());
    let mut lead = Round::new((0..referee.round.players).map(|_| None), Some(seat));
    lead.revolution = referee.round.revolution;
    let demotes = |play: Play| {
        let mut round = lead;
        round.recount(seat, play.count);
        round.apply(rules, seat, Some(play));
        round.demoted.contains(&seat)
    };
    !hand.hand.is_empty() && MoveList::of(&lead, rules, seat, hand).plays().all(demotes)
}

impl Spot<'_> {
    fn pile(&self) -> Pile {
        self.referee.known_hand(self.seat).unwrap()
    }

    fn legal_plays(&self) -> Vec<Play> {
        accepted(self.referee, self.seat, self.pile())
    }

    /// Lets the others pass for as long as they are asked, noting the ranks that `watched` seats could play.
    fn all_pass(&self, play: Option<Play>, watched: impl Fn(Seat) -> bool) -> (Referee, HashSet<Rank>) {
        let (mut referee, mut ranks) = (made(self.referee, self.seat, play).0, HashSet::new());
        let rules = referee.rules;
        while let Some(turn) = referee.round.turn.filter(|&turn| turn != self.seat && referee.round.top.is_some()) {
            for rival in (referee.round.holding - self.seat).filter(|&rival| watched(rival)) {
                let cards = rules.all_cards.saturating_sub(self.pile());
                ranks.extend(accepted(&referee, rival, cards).into_iter().flat_map(|play| play.ranks(&rules)));
            }
            referee = made(&referee, turn, None).0;
        }
        (referee, ranks)
    }

    fn with_lead(&self, play: Option<Play>) -> Referee {
        let (referee, answers) = self.all_pass(play, |_| true);
        assert_eq!((referee.round.top, referee.round.turn, answers.len()), (None, Some(self.seat), 0));
        referee
    }

    fn is_weaker(&self, one: Rank, other: Rank) -> bool {
        let strength = |rank| self.referee.round.strength(&self.referee.rules, rank);
        strength(one) < strength(other)
    }

    fn check(&self, play: Option<Play>, other: Option<Play>, reason: Reason) {
        let (seat, hand, rules) = (self.seat, self.hand, &self.referee.rules);
        let (after, step) = made(self.referee, seat, play);
        let (events, kept) = (step.events(), after.known_hand(seat).unwrap().hand);
        let spent = hand - kept;
        let goes_out = |step: Step| step.events().iter().any(|event| matches!(event, Event::WentOut { .. }));
        let kept_after = |play| made(self.referee, seat, play).0.known_hand(seat).unwrap().hand;
        let answers = |play, rival| self.all_pass(play, |seat| seat == rival).1.len();
        let twos_demote = rules.option("finish-on-two").unwrap() != "allowed";
        let holds = match reason {
            Reason::CannotPlay => play.is_none() && self.legal_plays().is_empty(),
            Reason::OnlyMove => {
                self.legal_plays() == [play.unwrap()] && !self.referee.judge(seat, &Move::Pass).is_legal()
            }
            Reason::GoesOut => goes_out(step),
            Reason::ThenOut(last) => goes_out(made(&self.with_lead(play), seat, Some(last)).1),
            Reason::AvoidsEndingOn(_, turned_down, _) | Reason::AvoidsBannedFinish(turned_down) => {
                let (then, step) = made(self.referee, seat, other);
                let rest = then.known_hand(seat).unwrap();
                let is_bad = step.events().contains(&Event::Demoted) || must_end_badly(&then, seat);
                let is_clear = play.is_none() || !events.contains(&Event::Demoted) && !must_end_badly(&after, seat);
                let names_the_cards = match reason {
                    Reason::AvoidsEndingOn(card, _, 0) => rest.hand.is_empty() && has(self.pile(), card),
                    Reason::AvoidsEndingOn(card, _, left) => {
                        rest.hand == Hand::of(card.rank(), left) && has(rest, card)
                    }
                    _ => rest.hand.ranks().size() > 1,
                };
                Some(turned_down) == other && is_bad && is_clear && names_the_cards
            }
            Reason::ShedsInTime(card) => {
                let left = after.known_hand(seat).unwrap();
                let may_demote = |card| {
                    let alone = after.round.readings(rules, Pile::of(card), None).unwrap()[0];
                    after.round.demotes(rules, alone)
                };
                twos_demote
                    && spent.count(card.rank()) > 0
                    && may_demote(card)
                    && !kept.is_empty()
                    && !left.iter().any(may_demote)
            }
            Reason::Locks => events.iter().any(|event| matches!(event, Event::Locked(_))),
            Reason::ShedsWhileReversed => {
                let rank = play.unwrap().rank;
                // What is strongest under a jack-back is weakest after it, but for the jokers and the master card.
                let mut plain = kept.among(rules.ladder.plain()).iter();
                self.referee.round.jack_back && kept.count(rank) == 0 && plain.all(|kept| self.is_weaker(kept, rank))
            }
            Reason::ShedsRun(count) => spent.len() == count && step.played.is_some_and(Play::is_run),
            Reason::KeepsRun(run) => {
                let holds = |play| made(self.referee, seat, play).0.known_hand(seat).unwrap().contains(run.pile());
                let is_run = self.referee.round.readings(rules, run.pile(), None).is_ok_and(|read| read.contains(&run));
                is_run && run.is_run() && holds(play) && !holds(other)
            }
            Reason::SavesJoker => {
                rules.powers().wild.has(Rank::Joker) && kept.count(Rank::Joker) > kept_after(other).count(Rank::Joker)
            }
            Reason::Closes => (after.round.top, after.round.turn) == (None, Some(seat)) && play.is_some(),
            Reason::Unbeatable => self.with_lead(play).round.holding.has(seat),
            Reason::ShutsOut(rival, left) => after.round.left(rival) == Some(left) && answers(play, rival) == 0,
            Reason::Hampers(rival, left) => {
                after.round.left(rival) == Some(left) && answers(play, rival) < answers(other, rival)
            }
            Reason::Skips(rival) => events.contains(&Event::Skipped(rival)) && rival != seat,
            Reason::Binds(rival, rank, count) => {
                events.contains(&Event::Demanded(Demand::SameRank))
                    && (after.round.turn, step.verdict.rule()) == (Some(rival), RuleId::Equal)
                    && after.round.top.is_some_and(|top| (top.shape, top.rank, top.count) == (Shape::Set, rank, count))
            }
            Reason::ShedsWeakest(rank, count) => {
                spent == Hand::of(rank, count) && kept.iter().all(|kept| self.is_weaker(rank, kept))
            }
            Reason::KeepsSet(rank, count) => {
                (hand.count(rank), kept.count(rank)) == (count, count)
                    && (1..count).contains(&kept_after(other).count(rank))
            }
            Reason::SavesWilds => {
                rules.powers().wild.has(Rank::Two) && kept.count(Rank::Two) > kept_after(other).count(Rank::Two)
            }
            Reason::SavesStrong(rank) => {
                kept.count(rank) > kept_after(other).count(rank)
                    && rules.ladder.ranks().filter(|&above| self.is_weaker(rank, above)).count() < 4
            }
            Reason::SavesBest => {
                let best = hand.iter().find(|&best| !hand.iter().any(|held| self.is_weaker(best, held))).unwrap();
                kept.count(best) > kept_after(other).count(best)
            }
            Reason::Cheapest => {
                let mut natural = self.legal_plays().into_iter().filter(|play| play.wilds == 0);
                !natural.any(|cheaper| self.is_weaker(cheaper.rank, play.unwrap().rank))
            }
            Reason::ShedsLone(rank) => spent == Hand::of(rank, 1) && kept.count(rank) == 0,
            Reason::ShedsSet(count) => {
                count > 1
                    && spent.len() == count
                    && spent.ranks().size() == 1
                    && (spent.ranks() & kept.ranks()).is_empty()
            }
            Reason::ShedsMore(count) => spent.len() == count && kept.len() < kept_after(other).len(),
            Reason::LoneFirst(rank, count) => {
                let is_lone = spent.len() == 1 && (spent.ranks() & kept.ranks()).is_empty();
                is_lone && count > 1 && (kept.count(rank), kept_after(other).count(rank)) == (count, 0)
            }
            Reason::KeepsStronger(rank) => {
                let mut plain = spent.ranks() - rules.powers().wild;
                kept.count(rank) > kept_after(other).count(rank) && plain.all(|spent| self.is_weaker(spent, rank))
            }
            Reason::KeepsSome(rank) => kept.count(rank) > kept_after(other).count(rank),
            Reason::HarderToBeat(turned_down) => {
                let [own, others] = [play, other].map(|play| self.all_pass(play, |_| true).1);
                Some(turned_down) == other && own.is_subset(&others) && own != others
            }
            Reason::ShedsRatherThanPass(shed) => other.is_none() && spent == shed.cards && kept.count(shed.rank) == 0,
            Reason::Contests => other.is_none() && step.played.is_some() && step.before.top.is_some(),
            Reason::Trials => false,
        };
        let speaks_of_later =
            matches!(reason, Reason::SavesStrong(_) | Reason::SavesBest | Reason::Cheapest | Reason::KeepsStronger(_));
        let order_changes = self.referee.round.jack_back || events.contains(&Event::Reversed);
        assert!(
            holds && !(speaks_of_later && order_changes),
            "{reason:?} for {play:?} against {other:?} from {}: {:?}",
            rules.shoe().cards_of(self.pile()),
            self.referee.round
        );
    }
}

/// Checks the reasons of two moves at each of one seat's turns, and notes their kinds.
fn check_night(night: &PlayedNight, seen: &mut HashSet<&'static str>) {
    let (round, seat) = (night.rounds.last().unwrap(), Seat::new(night.seed as usize % night.players));
    let read = night.rules.suited_ranks;
    let mut deal = Deal::unseen(night.players, Standing::NoRoles);
    let is_longer = |seat: &Seat| round.at_lead[seat.index()].len() > night.rules.hand_size(night.players).0.into();
    deal.hands[seat.index()] =
        Some(night.rules.shoe().cards_of(round.at_lead[seat.index()].pile().with_suits_of(read)));
    deal.extra_card = Some((0..night.players).map(Seat::new).filter(is_longer).collect());
    let (mut referee, mut moves) = (Referee::deal(night.rules, &deal).unwrap(), Vec::new());
    referee.round.may_fall = round.standing.may_fall(&night.rules);
    let start = referee.round;
    for (mover, tried) in &round.moves {
        let tried = with_cards(
            tried,
            tried
                .cards()
                .iter()
                .map(|&card| if read.has(card.rank()) { card } else { night.rules.shoe().any(card.rank()) }),
        );
        if referee.round.turn == Some(seat) {
            let Pile { hand, suited } = referee.known_hand(seat).unwrap();
            let past = Past::new(start, &moves, &deal.standing);
            let view = View { rules: &night.rules, seat, hand, suited, round: referee.round, past };
            let choices = view.choices();
            let (one, two) = (choices.nth(moves.len() as u32 % choices.len()), choices.nth(choices.len() / 2));
            for (play, other) in [(one, two), (two, one)] {
                for reason in Reason::all(&view, play, (one != two).then_some(Choice::from(other))) {
                    Spot { referee: &referee, seat, hand }.check(play, other, reason);
                    seen.insert(reason.id());
                }
            }
        }
        let step = referee.step(*mover, &tried, Attempt::default());
        assert!(step.verdict.is_legal(), "{night:?}: {step:?}");
        moves.push((*mover, step.played));
    }
}

#[test]
fn every_reason_given_is_true_and_every_kind_is_tried() {
    let (mut runner, mut seen) = (TestRunner::new(cases(1)), HashSet::new());
    for night in 0..10 * NIGHTS {
        // Some seeds take longer to meet the rarest kind.
        if night >= NIGHTS && seen.len() == KINDS {
            break;
        }
        check_night(&any_night(1 + night % 2).new_tree(&mut runner).unwrap().current(), &mut seen);
    }
    assert_eq!(seen.len(), KINDS, "{seen:?}");
}
