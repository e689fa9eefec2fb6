//! Every reason that is given is true, as a referee who sees only the player's hand finds by trying.

use std::collections::HashSet;

use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::TestRunner,
};

use super::*;
use crate::{
    bots::Past,
    cards::{CardSet, Move, Shoe},
    game::{
        Attempt, Deal, Event, Legal, Referee, Standing, Step,
        tests::nights::{PlayedNight, any_night, cases, with_cards},
    },
    rules::RuleId,
};

const NIGHTS: usize = 150;
/// Every kind but `Trials`, which claims nothing about the position.
const KINDS: usize = 20;

/// A player on turn, before a referee who knows that hand and no other.
struct Spot<'a> {
    referee: &'a Referee,
    seat: Seat,
    hand: Hand,
}

/// Every group of up to `most` cards of one rank and 2s, declared or not, whatever the rules.
fn groups(shoe: Shoe, most: u8) -> impl Iterator<Item = Move> {
    let shapes = (1..=most).flat_map(|count| (0..=count.min(4)).map(move |twos| (count - twos, twos)));
    let groups = shapes.filter(|&(own, _)| own <= 4).flat_map(move |(own, twos)| {
        Rank::ALL.into_iter().filter(move |&rank| rank != Rank::Two || own == 0).map(move |rank| {
            let cards = shoe.cards_of(Hand::of(rank, own) + Hand::of(Rank::Two, twos));
            Move::Play { cards, declared: (own == 0 && rank != Rank::Two).then_some(rank) }
        })
    });
    let with_golden = (1..most.min(4)).map(|aces| Hand::of(Rank::Ace, aces) + Hand::of(Rank::GoldenAce, 1));
    groups.chain(with_golden.map(move |hand| Move::Play { cards: shoe.cards_of(hand), declared: None }))
}

fn made(referee: &Referee, seat: Seat, play: Option<Play>) -> (Referee, Step) {
    let (tried, mut referee) = (referee.round.move_for(&referee.rules, seat, play), referee.clone());
    let step = referee.step(seat, &tried, Attempt::default());
    assert!(step.verdict.is_legal(), "{step:?}");
    (referee, step)
}

fn rank_played(referee: &Referee, seat: Seat, tried: &Move) -> Option<Rank> {
    if let Ok(Legal::Play(play, _)) = referee.judge(seat, tried).0 { Some(play.rank) } else { None }
}

impl Spot<'_> {
    fn legal_plays(&self) -> Vec<Play> {
        let held = groups(self.referee.rules.shoe(), 8)
            .filter(|tried| self.hand.contains(tried.cards().iter().map(|card| card.rank()).collect()));
        held.filter_map(|tried| self.referee.clone().step(self.seat, &tried, Attempt::default()).played).collect()
    }

    /// Lets the others pass for as long as they are asked, noting the ranks that `watched` seats could play.
    fn all_pass(&self, play: Option<Play>, watched: impl Fn(Seat) -> bool) -> (Referee, HashSet<Rank>) {
        let (mut referee, mut ranks) = (made(self.referee, self.seat, play).0, HashSet::new());
        while let (Some(top), Some(turn)) = (referee.round.top, referee.round.turn.filter(|&turn| turn != self.seat)) {
            for rival in (referee.round.holding - self.seat).filter(|&rival| watched(rival)) {
                ranks.extend(
                    groups(referee.rules.shoe(), top.count.max(3))
                        .filter_map(|tried| rank_played(&referee, rival, &tried)),
                );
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
            Reason::AvoidsEndingOn(two, turned_down, left) => {
                let (then, step) = made(self.referee, seat, other);
                let rest = then.known_hand(seat).unwrap().hand;
                let is_bad = step.events().contains(&Event::Demoted) || rest.ranks().eq([then.round.power_rank(rules)]);
                let is_clear = play.is_none()
                    || !events.contains(&Event::Demoted) && !kept.ranks().eq([after.round.power_rank(rules)]);
                assert_eq!(rest.len(), left);
                twos_demote && Some(turned_down) == other && hand.count(two) > 0 && is_bad && is_clear
            }
            Reason::ShedsInTime(two) => {
                twos_demote
                    && two == after.round.power_rank(rules)
                    && spent.count(two) > 0
                    && kept.count(two) == 0
                    && !kept.is_empty()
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
                    && after.round.top.is_some_and(|top| (top.rank, top.count) == (rank, count))
            }
            Reason::ShedsWeakest(rank, count) => {
                spent == Hand::of(rank, count) && kept.iter().all(|kept| self.is_weaker(rank, kept))
            }
            Reason::KeepsSet(rank, count) => {
                (hand.count(rank), kept.count(rank)) == (count, count)
                    && (1..count).contains(&kept_after(other).count(rank))
            }
            Reason::SavesWilds => kept.count(Rank::Two) > kept_after(other).count(Rank::Two),
            Reason::SavesStrong(rank) => {
                kept.count(rank) > kept_after(other).count(rank)
                    && rules.ladder.ranks().filter(|&above| self.is_weaker(rank, above)).count() < 4
            }
            Reason::SavesBest => {
                let best = other.unwrap().rank;
                kept.count(best) > kept_after(other).count(best) && !hand.iter().any(|held| self.is_weaker(best, held))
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
            Reason::Trials => false,
        };
        assert!(
            holds,
            "{reason:?} for {play:?} against {other:?} from {}: {:?}",
            rules.shoe().cards_of(hand),
            self.referee.round
        );
    }
}

/// Checks the reasons of two moves at each of one seat's turns, and notes their kinds.
fn check_night(night: &PlayedNight, seen: &mut HashSet<&'static str>) {
    let (round, seat) = (&night.rounds[0], Seat::new(night.seed as usize % night.players));
    let mut deal = Deal::unseen(night.players, Standing::NoRoles);
    let is_longer = |seat: &Seat| round.at_lead[seat.index()].len() > night.rules.hand_size(night.players).0.into();
    deal.hands[seat.index()] = Some(night.rules.shoe().cards_of(round.at_lead[seat.index()].hand()));
    deal.extra_card = Some((0..night.players).map(Seat::new).filter(is_longer).collect());
    let (mut referee, mut moves) = (Referee::deal(night.rules, &deal).unwrap(), Vec::new());
    let start = referee.round;
    for (mover, tried) in &round.moves {
        let tried = with_cards(tried, tried.cards().iter().map(|card| card.rank().into()));
        if referee.round.turn == Some(seat) {
            let hand = referee.known_hand(seat).unwrap().hand;
            let past =
                Past { start, moves: &moves, standing: &deal.standing, given: Hand::EMPTY, received: Hand::EMPTY };
            let view = View { rules: &night.rules, seat, hand, suited: CardSet::EMPTY, round: referee.round, past };
            let choices = view.choices();
            let (one, two) = (choices.nth(moves.len() as u32 % choices.len()), choices.nth(choices.len() / 2));
            for (play, other) in [(one, two), (two, one)] {
                for reason in Reason::all(&view, play, other.filter(|_| one != two)) {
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
        check_night(&any_night(1).new_tree(&mut runner).unwrap().current(), &mut seen);
    }
    assert_eq!(seen.len(), KINDS, "{seen:?}");
}
