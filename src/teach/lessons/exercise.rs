//! A question about a scene. It holds no answer: the engine is asked each time.

use super::{LEARNER, Scene};
use crate::{
    cards::{Card, Cards, Move, Rank},
    game::{Gift, MoveList, Play, Seat, Step},
    rules::{Role, RuleId, named},
};

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) scene: Scene,
    pub(crate) task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Name the strongest card of the hand.
    Strongest,
    Move(Goal),
    /// Pay the learner's debt.
    Gift,
    /// Say whether this player may make this move.
    Legal(Seat, Move),
    Who(Who),
    Count(Quantity),
    /// Make a move, and again on each turn until the round is over.
    Round,
}

named! {
    /// What a legal move has to do as well.
    pub(crate) enum Goal {
        Any,
        Play,
        Wild,
        /// Neither finish on a 2, nor keep only 2s.
        Safe,
        Equal,
        Cut,
        GoldenAce,
        FourInARow,
    }
}

named! {
    pub(crate) enum Who {
        Next,
        Opener,
        Loser,
        Vice,
        /// Whoever gets the learner's gift.
        Receiver,
    }
}

named! {
    pub(crate) enum Quantity {
        /// The cards that the learner owes.
        Gift,
        /// The cards that a deal sets aside.
        Spare,
        Seats,
        /// The points for first place.
        Points,
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    Card(Card),
    Move(Move),
    Gift(Cards),
    Legal(bool),
    Seat(Seat),
    Number(i64),
}

impl Exercise {
    pub(crate) fn is_right(&self, response: &Response) -> bool {
        match (&self.task, response) {
            (_, Response::Move(tried)) => self.meets_goal(&self.scene.trial(LEARNER, tried)),
            (_, Response::Gift(cards)) => self.gift(cards).fault.is_none(),
            (_, Response::Card(card)) => self.holds(*card) && self.strongest().map(Card::rank) == Some(card.rank()),
            _ => self.solution().as_ref() == Some(response),
        }
    }

    /// One right answer.
    pub(crate) fn solution(&self) -> Option<Response> {
        let scene = &self.scene;
        Some(match &self.task {
            Task::Strongest => Response::Card(self.strongest()?),
            Task::Move(_) | Task::Round => {
                let (plain, right) = (scene.plain_move(LEARNER), self.right_moves());
                Response::Move(scene.move_for(LEARNER, if right.contains(&plain) { plain } else { *right.first()? }))
            }
            Task::Gift => {
                let (debt, hand, ladder) = (scene.debt(LEARNER)?, scene.hand(LEARNER), scene.rules().ladder);
                let due = debt.forced(scene.rules(), hand).unwrap_or_else(|| ladder.worst(hand, debt.count));
                Response::Gift(ladder.sorted(&scene.rules().shoe().cards_of(due)))
            }
            Task::Legal(seat, tried) => Response::Legal(scene.referee.judge(*seat, tried).is_legal()),
            Task::Who(who) => Response::Seat(self.seat(*who)?),
            Task::Count(quantity) => Response::Number(self.count(*quantity)),
        })
    }

    /// The learner's moves that meet the goal. `None` is the pass.
    pub(crate) fn right_moves(&self) -> Vec<Option<Play>> {
        let scene = &self.scene;
        let choices = MoveList::of(scene.round(), scene.rules(), LEARNER, scene.referee.sure_cards(LEARNER).pile());
        choices.moves().filter(|&play| self.is_right(&Response::Move(scene.move_for(LEARNER, play)))).collect()
    }

    fn meets_goal(&self, step: &Step) -> bool {
        let goal = if let Task::Move(goal) = self.task { goal } else { Goal::Any };
        let rule = step.verdict.rule();
        step.counts()
            && match goal {
                Goal::Any => true,
                Goal::Play => step.played.is_some(),
                Goal::Wild => step.played.is_some_and(|play| play.wilds > 0),
                Goal::Safe => !self.risks_demotion(step),
                Goal::Equal => rule == RuleId::Equal,
                Goal::Cut => rule == RuleId::Cut,
                Goal::GoldenAce => rule == RuleId::GoldenAce,
                Goal::FourInARow => rule == RuleId::FourInARow,
            }
    }

    /// Whether a play of the learner's demotes them, or leaves only cards that would.
    pub(crate) fn risks_demotion(&self, step: &Step) -> bool {
        let Some(play) = step.played else { return false };
        let left = self.scene.hand(LEARNER).saturating_sub(play.cards);
        step.after.is_doomed(self.scene.rules(), left) || left.is_empty() && step.after.demoted.contains(&LEARNER)
    }

    pub(crate) fn gift(&self, cards: &Cards) -> Gift {
        let hand = self.scene.cards(LEARNER).iter().copied().collect();
        Gift::judged(self.scene.rules(), LEARNER, self.scene.debt(LEARNER), &hand, cards.clone())
    }

    pub(crate) fn holds(&self, card: Card) -> bool {
        self.scene.cards(LEARNER).iter().any(|&held| held == card || Card::from(held.rank()) == card)
    }

    /// A play by a seat whose turn it is not, so that the referee says why not.
    pub(crate) fn play_out_of_turn(&self, seat: Seat) -> Step {
        // Another rank than the top one, which might complete four in a row.
        let is_on_top = self.scene.round().top.is_some_and(|top| top.rank == Rank::Four);
        self.scene.trial(
            seat,
            &self.scene.move_for(seat, Some(Play::natural(if is_on_top { Rank::Five } else { Rank::Four }, 1))),
        )
    }

    fn strongest(&self) -> Option<Card> {
        let scene = &self.scene;
        scene.cards(LEARNER).iter().copied().max_by_key(|card| scene.round().strength(scene.rules(), card.rank()))
    }

    fn seat(&self, who: Who) -> Option<Seat> {
        let scene = &self.scene;
        let titled = |role| scene.round().seats().find(|&seat| scene.standing.role(scene.rules(), seat) == Some(role));
        match who {
            Who::Next => scene.round().turn,
            Who::Opener => scene.referee.opener.seat(),
            Who::Loser => titled(Role::Loser),
            Who::Vice => titled(Role::VicePresident),
            Who::Receiver => scene.debt(LEARNER).map(|debt| debt.to),
        }
    }

    fn count(&self, quantity: Quantity) -> i64 {
        let (rules, players) = (self.scene.rules(), self.scene.round().players);
        let (each, extras) = rules.hand_size(players.into());
        match quantity {
            Quantity::Gift => self.scene.debt(LEARNER).map_or(0, |debt| debt.count.into()),
            Quantity::Spare => rules.shoe().size() as i64 - i64::from(each * players + extras),
            Quantity::Seats => rules.most_players() as i64,
            Quantity::Points => rules.points(0, players.into()),
        }
    }
}
