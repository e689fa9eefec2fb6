//! Who opens a round, and with what.

use super::{Referee, Seat, SeatSet, Standing};
use crate::{
    cards::Card,
    rules::{FirstLead, LaterLead, RuleSet},
};

/// Who opens a round, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opener {
    Youngest(Seat),
    Holder(Seat, Card),
    /// With two packs, either of the two who hold this card.
    Holders(SeatSet, Card),
    Loser(Seat),
    President(Seat),
    /// The rules leave it open or the record does not show it, so whoever moves first opens.
    Anyone,
}

impl Opener {
    pub(crate) fn seat(self) -> Option<Seat> {
        match self {
            Self::Youngest(seat) | Self::Holder(seat, _) | Self::Loser(seat) | Self::President(seat) => Some(seat),
            Self::Holders(..) | Self::Anyone => None,
        }
    }
}

impl Standing {
    /// Whether `first-lead` says who opens.
    pub(crate) fn opens_as_first(&self, rules: &RuleSet) -> bool {
        match self {
            Self::FirstRound { .. } => true,
            Self::Ranked { .. } => rules.later_lead == LaterLead::AsFirst,
            Self::NoRoles | Self::UnknownRoles => false,
        }
    }

    /// The card whose holder opens this round.
    pub(crate) fn opening_card(&self, rules: &RuleSet) -> Option<Card> {
        rules.opening_card().filter(|_| self.opens_as_first(rules))
    }

    /// Who opens, as far as that can be told without the hands.
    pub(crate) fn opener(&self, rules: &RuleSet) -> Opener {
        let opener = match (self, rules.later_lead) {
            (Self::Ranked { order, .. }, LaterLead::Loser) => order.last().copied().map(Opener::Loser),
            (Self::Ranked { order, .. }, LaterLead::President) => order.first().copied().map(Opener::President),
            (Self::FirstRound { youngest } | Self::Ranked { youngest, .. }, _) => {
                youngest.filter(|_| rules.first_lead == FirstLead::Youngest).map(Opener::Youngest)
            }
            (Self::NoRoles | Self::UnknownRoles, _) => None,
        };
        opener.unwrap_or(Opener::Anyone)
    }
}

impl Referee {
    /// Works out who holds the opening card, from the hands as they stand at the first lead.
    pub(super) fn find_opener(&mut self) {
        let Some(card) = self.opening_card else { return };
        let Some(holders) = self.knowledge.audit.holders(card) else { return };
        self.round.opening_card = self.rules.play_opening_card.then_some(card);
        if !holders.has_several() {
            if let Some(seat) = holders.after(Seat::default()) {
                (self.opener, self.round.turn, self.opening_card) = (Opener::Holder(seat, card), Some(seat), None);
            }
        } else if holders.count() == 2 && self.knowledge.audit.is_in_two_hands(card) {
            (self.opener, self.round.barred) = (Opener::Holders(holders, card), self.round.seats() - holders);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Deal;

    /// Who opens for the queen of hearts, with all of two short packs dealt to four, given the first hands.
    fn opener(known: &[&str]) -> Opener {
        let options = "{base: president, deck: 32, packs: 2, first-lead: Qh}";
        let rules: RuleSet = serde_yaml::from_str(options).unwrap();
        let mut deal = Deal::unseen(4, Standing::FirstRound { youngest: None });
        for (hand, suits) in deal.hands.iter_mut().zip(known) {
            let is_held = |card: &Card| card.suit().is_some_and(|suit| suits.contains(suit.symbol()));
            *hand = Some(rules.deck.cards().filter(is_held).collect());
        }
        Referee::deal(rules, &deal).unwrap().opener
    }

    #[test]
    fn two_players_are_said_to_hold_the_opening_card_only_if_both_must() {
        assert!(matches!(opener(&["♥♣", "♠♦", "♠♦"]), Opener::Holders(seats, _) if seats.map(Seat::index).eq([0, 3])));
        assert_eq!(opener(&["♠♦", "♠♦"]), Opener::Anyone);
    }
}
