//! Seeing less of a legal round never makes it look wrong.

use proptest::prelude::*;

use super::nights::{PlayedRound, any_night, bare, cases, with_cards, without};
use crate::{
    cards::{Card, Cards},
    game::{Attempt, Deal, Referee, Rng, Seat, Standing, Timing},
    rules::{GivesBack, RuleId, RuleSet},
};

/// Somebody who notes hands, gifts and suits always, sometimes or never.
struct Recorder {
    rng: Rng,
    /// Each out of two.
    hands: usize,
    gifts: usize,
    suits: usize,
}

impl Recorder {
    fn notes(&mut self, how_often: usize) -> bool {
        self.rng.below(2) < how_often
    }

    fn cards(&mut self, cards: &[Card]) -> Cards {
        cards.iter().map(|&card| if self.notes(self.suits) { card } else { bare(card) }).collect()
    }

    fn start(&mut self, rules: RuleSet, round: &PlayedRound) -> Referee {
        let as_dealt = self.gifts > 0 || self.notes(1);
        let (hands, timing) =
            if as_dealt { (&round.dealt, Timing::AsDealt) } else { (&round.at_lead, Timing::AtFirstLead) };
        let hands: Vec<_> = hands.iter().map(|hand| self.notes(self.hands).then(|| self.cards(hand))).collect();
        let mut seen = Vec::new();
        for (place, (giver, cards)) in round.gifts.iter().enumerate().filter(|_| as_dealt) {
            let is_free = place % 2 == 1 && rules.gives_back != GivesBack::Worst;
            if is_free && hands[giver.index()].is_some() || self.notes(self.gifts) {
                seen.push((*giver, self.cards(cards)));
            }
        }
        let (each, _) = rules.hand_size(hands.len());
        let longer = (0..hands.len()).filter(|&seat| round.dealt[seat].len() > each.into()).map(Seat::new);
        let extra_card = self.notes(1).then(|| longer.collect());
        let deal = Deal { standing: round.standing.clone(), hands, timing, extra_card };
        let mut referee = Referee::deal(rules, &deal).unwrap();
        for gift in referee.exchange(&seen.iter().map(|(giver, cards)| (*giver, cards)).collect::<Vec<_>>()) {
            assert!(gift.fault.is_none() && gift.findings.is_empty(), "{gift:?}");
        }
        referee
    }

    /// Follows a round, with a gap before some leads if `gaps` says so.
    fn follow(&mut self, rules: RuleSet, round: &PlayedRound, gaps: bool) {
        let (mut referee, mut hands) = (self.start(rules, round), round.at_lead.clone());
        for (seat, made) in &round.moves {
            if gaps && referee.round.top.is_none() && self.rng.below(8) == 0 {
                referee.gap();
            }
            let hand = &mut hands[seat.index()];
            *hand = without(hand, made.cards());
            // A last 3 with no suit may demote or not. A record is read both ways, and here the true one is taken.
            let hides_a_demotion = hand.is_empty() && made.cards() == rules.powers().beats_joker.as_slice();
            let goes_out = hand.is_empty() && referee.round.left(*seat).is_none();
            let how = Attempt { goes_out, hides_a_demotion, ..Attempt::default() };
            let step = referee.step(*seat, &with_cards(made, self.cards(made.cards()).iter().copied()), how);
            assert!(step.verdict.is_legal() && step.findings.is_empty(), "{step:?}");
            let watched = Seat::new(self.rng.below(hands.len()));
            let (sure, held) = (referee.sure_cards(watched), &hands[watched.index()]);
            assert!(held.pile().contains(sure.pile()), "{sure} is not in {held}");
            // Only a few points are tried, and none that would take a long search.
            let left: usize = hands.iter().map(|hand| hand.len()).sum();
            if !(13..=20).contains(&left) && self.rng.below(8) == 0 {
                assert!(referee.could_end_in(&round.order), "{:?} after {step:?}", round.order);
            }
        }
        assert_eq!(*referee.round.order(&rules).unwrap(), round.order);
    }
}

proptest! {
    #![proptest_config(cases(256))]

    #[test]
    fn hiding_hands_gifts_or_suits_never_draws_a_fault_or_a_finding(
        night in any_night(2),
        (hands, gifts, suits) in (0..3_usize, 0..3_usize, 0..3_usize),
        gaps in prop::bool::weighted(0.25),
    ) {
        let mut recorder = Recorder { rng: Rng::new(!night.seed), hands, gifts, suits };
        for round in &night.rounds {
            recorder.follow(night.rules, round, gaps);
        }
    }
}

#[test]
fn a_president_caught_keeping_the_worst_card_may_have_given_any_other() {
    let rules = RuleSet::default().with("gives-back", "worst").unwrap().with("later-lead", "president").unwrap();
    let standing = Standing::ranked((0..4).map(Seat::new).collect());
    let mut deal = Deal { timing: Timing::AsDealt, ..Deal::unseen(4, standing) };
    deal.hands[0] = Some(rules.deck.read_cards("3 3 3 3 4 5 6 7 8 9 J Q K").unwrap());
    let (mut referee, president) = (Referee::deal(rules, &deal).unwrap(), Seat::new(0));
    referee.exchange(&[]);
    assert_eq!(referee.sure_cards(president).to_string(), "3 3 4 5 6 7 8 9 J Q K");

    let step = referee.step(president, &rules.read_move("3 3 3").unwrap(), Attempt::default());
    assert_eq!(step.findings.iter().map(|finding| finding.rule()).collect::<Vec<_>>(), [RuleId::KeptWorst]);
    assert_eq!(referee.sure_cards(president).to_string(), "");
}
