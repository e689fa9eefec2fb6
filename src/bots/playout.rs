//! Playing an imagined deal out.

use super::{habit::Habit, network::Network, planner, view::Glance};
use crate::{
    cards::Hand,
    game::{Chance, Choices, Dealt, Play, Seat},
    rules::{MOST_PLAYERS, RuleSet},
};

/// What the viewer goes by, later in a playout. Rivals only ever see their own hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foresight {
    /// Their own hand and the table, which is all that advice to a person may count on.
    Blind,
    /// The imagined hands too. This stands in for what the expert will have inferred by then.
    Imagined,
}

/// The seat for which a deal is played out, and how it plays.
#[derive(Clone, Copy)]
pub(super) struct Viewer<'a> {
    pub(super) rules: &'a RuleSet,
    pub(super) seat: Seat,
    pub(super) network: &'a Network,
    pub(super) foresight: Foresight,
}

impl Viewer<'_> {
    pub(super) fn sees(self, world: &World) -> Option<&Dealt> {
        (self.foresight == Foresight::Imagined).then_some(&world.dealt)
    }

    pub(super) fn choose(self, world: &World, glance: &Glance<'_>) -> Option<Play> {
        planner::choose_by(self.network, glance, self.sees(world))
    }
}

/// A deal, and how each rival plays.
#[derive(Clone, Copy, Debug)]
pub(super) struct World {
    pub(super) dealt: Dealt,
    /// The cards not seen played, whether held or set aside.
    pub(super) unplayed: Hand,
    pub(super) habits: [Habit; MOST_PLAYERS],
}

impl World {
    /// Where the viewer finishes after this move, counted from 0.
    pub(super) fn play_out(
        mut self,
        viewer: Viewer<'_>,
        play: Option<Play>,
        choices: &mut Choices,
        chance: &mut Chance,
    ) -> u8 {
        // Out of turn, to play nothing is no pass.
        if play.is_some() || !self.dealt.round.waits(viewer.seat) {
            self.apply(viewer.rules, viewer.seat, play);
        }
        self.finish(viewer, choices, chance, |world, glance, _| viewer.choose(world, glance))
    }

    /// Plays on until the viewer's place is settled, and gives that place.
    #[inline(always)]
    pub(super) fn finish(
        mut self,
        Viewer { rules, seat: watched, .. }: Viewer<'_>,
        choices: &mut Choices,
        chance: &mut Chance,
        mut own_move: impl FnMut(&Self, &Glance<'_>, &mut Chance) -> Option<Play>,
    ) -> u8 {
        while let Some(seat) = self.dealt.round.turn {
            let (round, hand) = (&self.dealt.round, self.dealt.hand(seat));
            if !round.holding.has(watched) && round.out.contains(&watched) {
                break;
            }
            choices.refill(round, rules, seat, hand);
            let glance = Glance { rules, round, seat, hand, unseen: self.unplayed.saturating_sub(hand), choices };
            let play = match seat == watched {
                true => own_move(&self, &glance, chance),
                false => self.habits[seat.index()].choose(&glance, chance),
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
