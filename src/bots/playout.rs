//! Playing a sampled deal to its end.

use super::{View, network::Network, policy, style::Style, view::TurnView};
use crate::{
    cards::{Hand, Pile},
    game::{Debt, MoveList, OpenRound, Play, Rng, Seat},
    rules::{MOST_PLAYERS, RuleSet},
};

/// What the searching player sees, later in a playout. Rivals only ever see their own hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Visibility {
    /// Their own hand and the table, which is all that advice to a person may count on.
    OwnHand,
    /// The sampled hands too. This stands in for what the expert will have inferred by then.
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
        (self.visibility == Visibility::AllHands).then_some(&world.open)
    }

    pub(super) fn choose(self, world: &World, turn: &TurnView<'_>) -> Option<Play> {
        policy::choose(self.network, turn, self.sees(world))
    }
}

/// A determinization: one guess at every hand, and at how each rival plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct World {
    pub(super) open: OpenRound,
    /// The cards not seen played, whether held or set aside.
    pub(super) unplayed: Hand,
    pub(super) styles: [Style; MOST_PLAYERS],
}

impl World {
    /// Where the agent finishes after this move, counted from 0.
    pub(super) fn play_out(
        mut self,
        agent: Agent<'_>,
        play: Option<Play>,
        choices: &mut MoveList,
        rng: &mut Rng,
    ) -> u8 {
        // A play that was recorded with no suits is made with some that the hand holds.
        let hand = self.open.pile(agent.seat);
        let is_vague = |play: Play| !hand.unsuited().contains(play.pile().unsuited());
        let play =
            play.map(|play| if is_vague(play) { Play { suited: hand.take(play.cards).suited, ..play } } else { play });
        // Out of turn, to play nothing is no pass.
        if play.is_some() || !self.open.round.waits(agent.seat) {
            self.apply(agent.rules, agent.seat, play);
        }
        self.play_on(agent, choices, rng)
    }

    pub(super) fn play_on(self, agent: Agent<'_>, choices: &mut MoveList, rng: &mut Rng) -> u8 {
        self.finish(agent, choices, rng, |world, turn, _| agent.choose(world, turn))
    }

    /// The same deal at its first lead, had the player given these cards in place of those of the view.
    pub(super) fn with_gift(mut self, view: &View<'_>, gift: Hand) -> Self {
        let debt = view.past.standing.debts(view.rules).into_iter().find(|debt| debt.from == view.seat);
        if let Some(Debt { from, to, .. }) = debt.filter(|debt| self.open.hand(debt.to).contains(view.past.given)) {
            for (from, to, cards) in [(to, from, view.past.given), (from, to, gift)] {
                let cards = self.open.pile(from).take(cards);
                self.open.hands[from.index()] = self.open.pile(from).saturating_sub(cards);
                self.open.hands[to.index()] = self.open.pile(to).with(cards);
            }
        }
        self.open.round.turn.get_or_insert(view.seat);
        self.open.round.opening_card = None;
        self
    }

    /// Plays on until the agent's place is settled, and gives that place.
    #[inline(always)]
    pub(super) fn finish(
        mut self,
        Agent { rules, seat: own_seat, network, .. }: Agent<'_>,
        choices: &mut MoveList,
        rng: &mut Rng,
        mut own_move: impl FnMut(&Self, &TurnView<'_>, &mut Rng) -> Option<Play>,
    ) -> u8 {
        while let Some(seat) = self.open.round.turn {
            let (round, Pile { hand, suited }) = (&self.open.round, self.open.pile(seat));
            if !round.holding.has(own_seat) && round.out.contains(&own_seat) {
                break;
            }
            choices.refill(round, rules, seat, self.open.pile(seat));
            let turn =
                TurnView { rules, round, seat, hand, suited, unseen: self.unplayed.saturating_sub(hand), choices };
            let play = match seat == own_seat {
                true => own_move(&self, &turn, rng),
                false => self.styles[seat.index()].choose(network, &turn, rng),
            };
            self.apply(rules, seat, play);
        }
        let order = self.open.round.order_with(rules, self.open.round.holding);
        order.iter().take_while(|&&seat| seat != own_seat).count() as u8
    }

    #[inline(always)]
    fn apply(&mut self, rules: &RuleSet, seat: Seat, play: Option<Play>) {
        self.open.apply(rules, seat, play);
        self.unplayed = self.unplayed.saturating_sub(play.map_or(Hand::EMPTY, |play| play.cards));
    }
}
