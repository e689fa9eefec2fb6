//! The legal moves of a hand, found by trying its cards together and asking the judge.

use itertools::Itertools;

use super::{Card, PASS, Table, Try, cards::THREE_OF_SPADES};
use crate::cards::Rank::Three;

/// Which cards are worth trying together.
#[derive(Clone, Copy)]
struct Reach {
    longest_run: usize,
    /// The wilds in the hand, which may fill the gaps in a run.
    wilds: usize,
}

impl Table<'_> {
    /// A card less its suit, where no rule reads the suits of its rank once the round is opened.
    pub(crate) fn kind(&self, card: Card) -> Card {
        let rules = self.rules;
        let is_read = (rules.suit_lock || rules.runs == "suited") && !rules.is_wild(card)
            || rules.is_master(card)
            || rules.three_beats_joker && card.face == Three && !rules.is_master(THREE_OF_SPADES);
        if is_read { card } else { Card { suit: None, ..card } }
    }

    /// The legal moves that change something. A play comes once for each reading that it can be given.
    pub(crate) fn moves(&self, seat: usize) -> Vec<Try> {
        let mut moves = Vec::new();
        let is_waiting = !self.on_turn.contains(&seat) && self.rules.four_in_a_row != "anytime";
        if !self.is_over() && !is_waiting {
            self.try_cards(seat, &mut |cards| {
                let legal = self.declarations(cards).filter_map(|tried| Some((self.read(seat, &tried).ok()?.1, tried)));
                moves.extend(legal.unique_by(|(reading, _)| reading.clone()).map(|(_, tried)| tried));
                false
            });
        }
        moves.extend(self.judge(seat, &PASS).is_ok_and(|rule| rule != "sitting-out").then_some(PASS));
        moves
    }

    pub(super) fn has_a_play(&self, seat: usize) -> bool {
        self.try_cards(seat, &mut |cards| self.declarations(cards).any(|tried| self.read(seat, &tried).is_ok()))
    }

    /// The cards undeclared, then declared as each rank that a wild among them might stand for.
    fn declarations(&self, cards: &[Card]) -> impl Iterator<Item = Try> {
        let plain = cards.iter().filter(|&&card| !self.rules.is_wild(card));
        let places: Vec<_> = plain.map(|card| self.rules.place(card.face)).collect();
        let reach = if self.rules.runs == "none" { 1 } else { cards.len() };
        let is_near = |&(place, _): &(usize, _)| places.iter().flatten().all(|other| other.abs_diff(place) < reach);
        let ranks = self.rules.ladder.iter().enumerate().filter(|_| places.len() < cards.len()).filter(is_near);
        let declared: Vec<_> = [None].into_iter().chain(ranks.map(|(_, &rank)| Some(rank))).collect();
        declared.into_iter().map(|declared| Try { cards: cards.to_vec(), declared })
    }

    /// Shows `is_enough` every choice of cards that might be a play, one of each kind, until it says yes.
    fn try_cards(&self, seat: usize, is_enough: &mut dyn FnMut(&[Card]) -> bool) -> bool {
        let mut hand = self.hands[seat].clone();
        hand.sort_by_key(|&card| {
            let suit = self.kind(card).suit.map(|suit| suit.index());
            (self.rules.is_wild(card), self.rules.place(card.face), suit, self.card_to_lead != Some(card))
        });
        let longest_run = match self.top() {
            _ if self.rules.runs == "none" => 0,
            Some(top) if top.is_run() => top.count(),
            Some(_) => 0,
            None => hand.len(),
        };
        let wilds = hand.iter().filter(|&&card| self.rules.is_wild(card)).count();
        self.grow(&mut Vec::new(), &hand, Reach { longest_run, wilds }, is_enough)
    }

    fn grow(
        &self,
        chosen: &mut Vec<Card>,
        rest: &[Card],
        reach: Reach,
        is_enough: &mut dyn FnMut(&[Card]) -> bool,
    ) -> bool {
        (0..rest.len()).any(|place| {
            if place > 0 && self.kind(rest[place]) == self.kind(rest[place - 1]) {
                return false;
            }
            chosen.push(rest[place]);
            let is_done = self.may_go_together(chosen, reach)
                && (is_enough(chosen) || self.grow(chosen, &rest[place + 1..], reach, is_enough));
            chosen.pop();
            is_done
        })
    }

    /// Whether these cards, which are in the ladder's order, are one rank or might be part of a run.
    fn may_go_together(&self, cards: &[Card], reach: Reach) -> bool {
        let plain = || cards.iter().filter(|&&card| !self.rules.is_wild(card));
        if plain().map(|card| card.face).all_equal() {
            return true;
        }
        if cards.len() > reach.longest_run || self.rules.runs == "suited" && !plain().map(|card| card.suit).all_equal()
        {
            return false;
        }
        let places: Vec<_> = plain().filter_map(|card| self.rules.place(card.face)).collect();
        places.is_sorted_by(|low, high| low < high) && places[places.len() - 1] - places[0] < places.len() + reach.wilds
    }
}
