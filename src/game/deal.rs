//! The start of a round: what the record says of the deal, and whether that can be.

use super::{CardFault, Seat, SeatSet, Standing};
use crate::{
    cards::{Cards, Pile},
    rules::RuleSet,
};

/// When the known hands were seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Timing {
    AsDealt,
    #[default]
    AtFirstLead,
    /// At some lead, with any number of cards and nothing before it: a lesson or a dispute.
    Position,
}

/// What is known of a round before its first gift.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) standing: Standing,
    /// One for each seat.
    pub(crate) hands: Vec<Option<Cards>>,
    pub(crate) timing: Timing,
    pub(crate) extra_card: Option<SeatSet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealFault {
    HandSize { seat: Seat, held: usize, due: u8 },
    ExtraCards { named: usize, due: u8 },
    Card { seat: Seat, card_fault: CardFault },
}

impl Deal {
    /// A deal of which nothing was seen.
    pub(crate) fn unseen(players: usize, standing: Standing) -> Self {
        Self { standing, hands: vec![None; players], timing: Timing::AtFirstLead, extra_card: None }
    }

    /// Who gets one card more: the deal starts with the player after the dealer.
    pub(crate) fn served_first(rules: &RuleSet, players: usize, dealer: Seat) -> SeatSet {
        let (_, extras) = rules.hand_size(players);
        (1..=usize::from(extras)).map(|step| Seat::new((dealer.index() + step) % players)).collect()
    }

    pub(super) fn known(&self) -> impl Iterator<Item = (Seat, &Cards)> {
        self.hands.iter().enumerate().filter_map(|(index, hand)| Some((Seat::new(index), hand.as_ref()?)))
    }

    /// Each seat's number of cards, where the deal settles it.
    pub(super) fn sizes(&self, rules: &RuleSet) -> Result<Vec<Option<u8>>, DealFault> {
        let mut sizes: Vec<_> = self.hands.iter().map(|hand| hand.as_ref().map(|hand| hand.len() as u8)).collect();
        if self.timing == Timing::Position {
            return Ok(sizes);
        }
        let (each, extras) = rules.hand_size(sizes.len());
        if let Some(named) = self.extra_card.map(SeatSet::count).filter(|&named| named != usize::from(extras)) {
            return Err(DealFault::ExtraCards { named, due: extras });
        }
        let (mut longer, mut shorter) = (extras, sizes.len() as u8 - extras);
        for (seat, hand) in self.known() {
            let is_longer = match self.extra_card {
                Some(extra) => extra.has(seat),
                None => shorter == 0 || longer > 0 && hand.len() > each.into(),
            };
            let due = each + u8::from(is_longer);
            if hand.len() != usize::from(due) {
                return Err(DealFault::HandSize { seat, held: hand.len(), due });
            }
            if is_longer {
                longer -= 1;
            } else {
                shorter -= 1;
            }
        }
        for (index, size) in sizes.iter_mut().enumerate().filter(|(_, size)| size.is_none()) {
            let settled = (longer == 0 || shorter == 0).then_some(longer > 0);
            let is_longer = self.extra_card.map(|extra| extra.has(Seat::new(index))).or(settled);
            *size = is_longer.map(|is_longer| each + u8::from(is_longer));
        }
        Ok(sizes)
    }

    /// Checks that the packs hold all the known hands.
    pub(super) fn check_cards(&self, rules: &RuleSet) -> Result<(), DealFault> {
        let (deck, mut seen) = (rules.all_cards, Pile::EMPTY);
        for (seat, hand) in self.known() {
            let joined = CardFault::outside_deck(rules, hand).and_then(|()| seen.plus(hand, deck));
            seen = joined.map_err(|card_fault| DealFault::Card { seat, card_fault })?;
        }
        Ok(())
    }
}
