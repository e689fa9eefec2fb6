//! Playing an imagined deal out.

use super::{network::Network, policy, style::Style, view::TurnView};
use crate::{
    cards::Hand,
    game::{MoveList, OpenRound, Play, Rng, Seat},
    rules::{MOST_PLAYERS, RuleSet},
};

/// What the viewer goes by, later in a playout. Rivals only ever see their own hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visibility {
    /// Their own hand and the table, which is all that advice to a person may count on.
    OwnHand,
    /// The imagined hands too. This stands in for what the expert will have inferred by then.
    AllHands,
}

/// The seat for which a deal is played out, and how it plays.
#[derive(Clone, Copy)]
pub(super) struct Agent<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) seat: Seat,
    pub(super) network: &'a Network,
    pub(super) visibility: Visibility,
}

impl Agent<'_> {
    pub(super) fn sees(self, world: &World) -> Option<&OpenRound> {
        (self.visibility == Visibility::AllHands).then_some(&world.dealt)
    }

    pub(super) fn choose(self, world: &World, turn: &TurnView<'_>) -> Option<Play> {
        policy::choose(self.network, turn, self.sees(world))
    }
}

/// A deal, and how each rival plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct World {
    pub(super) dealt: OpenRound,
    /// The cards not seen played, whether held or set aside.
    pub(super) unplayed: Hand,
    pub(super) styles: [Style; MOST_PLAYERS],
}

impl World {
    /// Where the viewer finishes after this move, counted from 0.
    pub(super) fn play_out(
        mut self,
        agent: Agent<'_>,
        play: Option<Play>,
        choices: &mut MoveList,
        rng: &mut Rng,
    ) -> u8 {
        // Out of turn, to play nothing is no pass.
        if play.is_some() || !self.dealt.round.waits(agent.seat) {
            self.apply(agent.rules, agent.seat, play);
        }
        self.finish(agent, choices, rng, |world, turn, _| agent.choose(world, turn))
    }

    /// Plays on until the viewer's place is settled, and gives that place.
    #[inline(always)]
    pub(super) fn finish(
        mut self,
        Agent { rules, seat: watched, network, .. }: Agent<'_>,
        choices: &mut MoveList,
        rng: &mut Rng,
        mut own_move: impl FnMut(&Self, &TurnView<'_>, &mut Rng) -> Option<Play>,
    ) -> u8 {
        while let Some(seat) = self.dealt.round.turn {
            let (round, hand) = (&self.dealt.round, self.dealt.hand(seat));
            if !round.holding.has(watched) && round.out.contains(&watched) {
                break;
            }
            choices.refill(round, rules, seat, hand);
            let turn = TurnView { rules, round, seat, hand, unseen: self.unplayed.saturating_sub(hand), choices };
            let play = match seat == watched {
                true => own_move(&self, &turn, rng),
                false => self.styles[seat.index()].choose(network, &turn, rng),
            };
            self.apply(rules, seat, play);
        }
        let order = self.dealt.round.order_with(rules, self.dealt.round.holding);
        order.iter().take_while(|&&seat| seat != watched).count() as u8
    }

    #[inline(always)]
    fn apply(&mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) {
        self.dealt.apply(rules, seat, play);
        self.unplayed = self.unplayed.saturating_sub(play.map_or(Hand::EMPTY, |play| play.cards));
    }
}
