//! Whether a round can still end in a stated order.

use std::collections::HashSet;

use itertools::Itertools;

use crate::{
    cards::Move,
    game::{Legal, MoveList, OpenRound, Referee, Round, Seat, SeatSet},
    rules::{FinishOnTwo, RuleSet},
};

/// With more cards than this in play, only the moves that are forced are looked at.
const MOST_CARDS_SEARCHED: u8 = 20;
/// A search that grows past this gives the order the benefit of the doubt.
const MOST_POSITIONS: usize = 50_000;

impl Referee {
    /// Whether some continuation of the moves gives this order, which lists every seat that has a place.
    pub(crate) fn could_end_in(&self, order: &[Seat]) -> bool {
        let round = &self.round;
        if order.iter().copied().collect::<SeatSet>() != round.seats() - round.gone() {
            return false;
        }
        let mut search =
            Search { rules: &self.rules, order, most_demotions: self.most_demotions().into(), seen: HashSet::new() };
        if round.is_over() || !search.agrees(round) {
            return search.agrees(round);
        }
        let mut open = OpenRound { round: *round, hands: Default::default() };
        for seat in round.holding {
            open.hands[seat.index()] = self.sure_cards(seat).pile().with_suits_of(self.rules.suited_ranks);
        }
        let all_known = round.holding.into_iter().all(|seat| round.left(seat) == Some(open.hand(seat).len()));
        let few = open.hands.iter().map(|pile| pile.hand.len()).sum::<u8>() <= MOST_CARDS_SEARCHED;
        // The search knows no suit that nobody wrote, so it would miss a finish that one of those bans.
        let banned = round.powers(&self.rules).banned_beater();
        let hides_a_ban =
            banned.is_some_and(|card| open.hands.iter().any(|pile| pile.unsuited().count(card.rank()) > 0));
        if all_known && few && !hides_a_ban {
            return search.reaches(open);
        }
        self.allows_doomed_hands(&open, order) && self.allows_forced_lead(order)
    }

    /// Whoever holds only cards that demote is left with them or demoted, so all who finish lower are demoted too.
    fn allows_doomed_hands(&self, sure: &OpenRound, order: &[Seat]) -> bool {
        let Self { rules, round, .. } = self;
        let is_doomed =
            |seat| round.left(seat) == Some(sure.hand(seat).len()) && round.is_doomed(rules, sure.hand(seat));
        let holders = order.iter().copied().filter(|&seat| round.holding.has(seat));
        let mut lower = holders.skip_while(|&seat| !is_doomed(seat));
        // A revolution would give that power to another rank.
        let may_be_demoted =
            |seat| round.powers(rules).may_demote().any(|rank| self.may_hold(seat, &[rules.shoe().any(rank)]));
        rules.has_revolutions() || lower.all(|seat| round.may_fall == Some(seat) || may_be_demoted(seat))
    }

    /// A leader with one card has to go out on it, whatever the other hands are.
    fn allows_forced_lead(&self, order: &[Seat]) -> bool {
        let is_forced = |&seat: &Seat| self.round.top.is_none() && self.round.left(seat) == Some(1);
        let Some(leader) = self.round.turn.filter(is_forced) else { return true };
        let cards = self.rules.ladder.ranks().map(|rank| self.rules.shoe().any(rank));
        let possible = cards.chain(self.rules.powers().beats_joker).filter_map(|card| {
            match self.judge(leader, &Move::Play { cards: [card].into_iter().collect(), declared: None }).0 {
                Ok(Legal::Play(lead, _)) => Some(lead),
                _ => None,
            }
        });
        // Leads with the same effects are tried only once, since the next leader may have one card too.
        let mut effects = HashSet::new();
        let effect = |lead| (self.round.closes(&self.rules, lead), self.round.demotes(&self.rules, lead));
        possible.filter(|&lead| effects.insert(effect(lead))).any(|lead| {
            let mut next = self.clone();
            next.round.apply(&self.rules, leader, Some(lead));
            next.could_end_in(order)
        })
    }
}

struct Search<'a> {
    rules: &'a RuleSet,
    order: &'a [Seat],
    most_demotions: usize,
    seen: HashSet<OpenRound>,
}

impl Search<'_> {
    /// Whether those who have finished are where the order puts them.
    fn agrees(&self, round: &Round) -> bool {
        let Some(rest) = self.order.strip_prefix(&*round.out) else { return false };
        // One player is left with cards, and only the demoted finish below a president who does not come first.
        let most_later = self.most_demotions.min(round.holding.count().saturating_sub(1));
        let falling = round.may_fall.filter(|&seat| round.holding.has(seat) && self.order.first() != Some(&seat));
        if let Some(president) = round.fallen.or(falling) {
            let below = rest.iter().rev().take_while(|&&seat| seat != president);
            let later = below.clone().filter(|&&seat| round.holding.has(seat)).count();
            let has_the_demoted = falling.is_some() || round.demoted.iter().all(|seat| below.clone().contains(seat));
            if later > most_later || !has_the_demoted {
                return false;
            }
        }
        if self.rules.finish_on_two == FinishOnTwo::FirstLoses {
            return rest.iter().rev().take(round.demoted.len()).eq(round.demoted.iter());
        }
        // Later offenders go below the earlier ones.
        (0..=most_later).any(|later| rest[..rest.len().saturating_sub(later)].ends_with(&round.demoted))
    }

    fn reaches(&mut self, open: OpenRound) -> bool {
        let round = &open.round;
        if round.is_over() || !self.agrees(round) {
            return self.agrees(round);
        }
        if self.seen.len() > MOST_POSITIONS {
            return true;
        }
        if !self.seen.insert(open) {
            return false;
        }
        round.holding.into_iter().any(|seat| {
            let choices = MoveList::of(round, self.rules, seat, open.pile(seat));
            choices.is_partial()
                || choices.moves().any(|play| {
                    let mut next = open;
                    next.apply(self.rules, seat, play);
                    self.reaches(next)
                })
        })
    }
}
