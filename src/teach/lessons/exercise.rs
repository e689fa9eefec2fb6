//! A question about a scene. No answer is written down: they all come from the engine.

use super::{LEARNER, Scene};
use crate::{
    bots::Choice,
    cards::{Card, Cards, Move, Rank},
    game::{Gift, GiftFault, Night, Play, Player, Seat, Step},
    rules::{MatchEnds, Role, RuleId, named},
    teach::{finish::dooming_cards, suits::may_be},
};

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub(crate) scene: Scene,
    pub(crate) task: Task,
    /// The moves or gifts that are right, where a legal one is not enough. The first is the one to show.
    pub(in crate::teach) good: Option<Vec<Choice>>,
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
        /// Neither finish on a card that demotes, nor keep only such cards.
        Safe,
        Equal,
        Cut,
        GoldenAce,
        FourInARow,
        Run,
        Joker,
        ThreeBeatsJoker,
        EightCloses,
        /// Be one of the exercise's good moves.
        Best,
        /// The same, on each turn until the best place still free is won.
        Win,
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
        /// Whoever is last in the round that has just been played out.
        Last,
        /// Whoever plays after the learner in the next round.
        Neighbour,
    }
}

named! {
    pub(crate) enum Quantity {
        /// The cards that the learner owes.
        Gift,
        /// The cards that a deal sets aside.
        Spare,
        /// The cards that a deal gives each player.
        Hand,
        Seats,
        Fewest,
        /// The rounds or the points that end the match.
        Target,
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
    pub(in crate::teach) fn new(scene: Scene, task: Task) -> Self {
        Self { scene, task, good: None }
    }

    /// Whether its goal is a good choice, and not just a legal one.
    pub(crate) fn is_on_tactics(&self) -> bool {
        self.good.is_some()
    }

    /// Whether every hand counts, so that the learner needs the whole table and the cards that are still out.
    pub(crate) fn shows_the_table(&self) -> bool {
        matches!(self.task, Task::Move(Goal::Best | Goal::Win)) && self.scene.round().counts_are_known()
    }

    pub(crate) fn is_right(&self, response: &Response) -> bool {
        match (&self.task, response) {
            (_, Response::Move(tried)) => self.meets_goal(&self.scene.trial(LEARNER, tried)),
            (_, Response::Gift(cards)) => {
                self.gift(cards).fault.is_none()
                    && self.good.as_ref().is_none_or(|good| good.contains(&Choice::Gift(cards.hand())))
            }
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
                let shown =
                    self.good.iter().flatten().filter(|_| self.task == Task::Move(Goal::Best)).map(|good| good.play());
                let play = shown.chain([plain]).find(|play| right.contains(play)).or(right.first().copied())?;
                Response::Move(scene.move_for(LEARNER, play))
            }
            Task::Gift => {
                let (debt, hand, ladder) = (scene.debt(LEARNER)?, scene.hand(LEARNER), scene.rules().ladder);
                let hand = hand - scene.just_received(LEARNER).hand();
                let due = debt.forced(scene.rules(), hand).unwrap_or_else(|| ladder.worst(hand, debt.count));
                Response::Gift(ladder.sorted(&scene.rules().shoe().cards_of(due)))
            }
            Task::Legal(seat, tried) => Response::Legal(scene.referee.judge(*seat, tried).is_legal()),
            Task::Who(who) => Response::Seat(self.seat(*who)?),
            Task::Count(quantity) => Response::Number(self.count(*quantity)?),
        })
    }

    /// The learner's moves that meet the goal. `None` is the pass.
    pub(crate) fn right_moves(&self) -> Vec<Option<Play>> {
        let scene = &self.scene;
        scene
            .choices(LEARNER)
            .moves()
            .filter(|&play| self.is_right(&Response::Move(scene.move_for(LEARNER, play))))
            .collect()
    }

    /// A move that the learner typed, with the suits of the cards that it must mean: those that make it right, if any do.
    pub(crate) fn as_held(&self, tried: &Move) -> Move {
        let badness = |way: &Move| {
            let step = self.scene.trial(LEARNER, way);
            (!self.meets_goal(&step), !step.counts(), self.risk(&step).is_some())
        };
        self.scene.suitings(LEARNER, tried).into_iter().min_by_key(badness).unwrap_or_else(|| tried.clone())
    }

    pub(super) fn meets_goal(&self, step: &Step) -> bool {
        let goal = if let Task::Move(goal) = self.task { goal } else { Goal::Any };
        let rule = step.verdict.rule();
        step.counts()
            && match goal {
                Goal::Any => true,
                Goal::Play => step.played.is_some(),
                Goal::Wild => step.played.is_some_and(|play| play.wilds > 0),
                Goal::Safe => self.risk(step).is_none(),
                Goal::Equal => rule == RuleId::Equal,
                Goal::Cut => rule == RuleId::Cut,
                Goal::GoldenAce => rule == RuleId::GoldenAce,
                Goal::FourInARow => rule == RuleId::FourInARow,
                Goal::Run => step.played.is_some_and(Play::is_run),
                Goal::Joker => rule == RuleId::Joker,
                Goal::ThreeBeatsJoker => rule == RuleId::ThreeBeatsJoker,
                Goal::EightCloses => rule == RuleId::EightCloses,
                Goal::Best | Goal::Win => self.good.iter().flatten().any(|good| may_be(step.played, good.play())),
            }
    }

    /// The card by which a play of the learner's demotes them, or those that it leaves if they all would.
    pub(crate) fn risk(&self, step: &Step) -> Option<Cards> {
        let (play, rules) = (step.played?, self.scene.rules());
        let cards: Cards = match step.after.demoted.contains(&LEARNER) {
            true => step.before.demoting_card(rules, play).into_iter().collect(),
            false => dooming_cards(&step.after, rules, self.scene.held(LEARNER).saturating_sub(play.pile())),
        };
        Some(cards).filter(|cards| !cards.is_empty())
    }

    pub(crate) fn gift(&self, cards: &Cards) -> Gift {
        let (scene, held) = (&self.scene, self.scene.held(LEARNER));
        let judged = |hand| {
            Gift::judged(
                scene.rules(),
                LEARNER,
                scene.debt(LEARNER),
                &scene.rules().shoe().cards_of(hand),
                cards.clone(),
            )
        };
        match (judged(held), judged(held.without(scene.just_received(LEARNER).pile()))) {
            (Gift { fault: None, .. }, dealt @ Gift { fault: Some(_), .. }) => {
                Gift { fault: Some(GiftFault::JustReceived), ..dealt }
            }
            (gift, _) => gift,
        }
    }

    /// Whether it asks for a player whom the round before picks out.
    pub(crate) fn turns_on_titles(&self) -> bool {
        let is_as_first = self.task == Task::Who(Who::Opener) && self.scene.standing.opens_as_first(self.scene.rules());
        !self.scene.order().is_empty() && !is_as_first
    }

    pub(crate) fn holds(&self, card: Card) -> bool {
        self.scene.cards(LEARNER).iter().any(|&held| held == card || Card::from(held.rank()) == card)
    }

    /// A play by a seat whose turn it is not, so that the referee says why not.
    pub(crate) fn play_out_of_turn(&self, seat: Seat) -> Step {
        // Another rank than the top one, which might complete four in a row.
        let (scene, top) = (&self.scene, self.scene.round().top.map(|top| top.rank));
        let is_fit = |&rank: &Rank| scene.rules().ladder.all().has(rank) && Some(rank) != top;
        let rank = [Rank::Four, Rank::Five, Rank::Queen].into_iter().find(is_fit).unwrap_or(Rank::King);
        scene.trial(seat, &scene.move_for(seat, Some(Play::natural(rank, 1))))
    }

    /// The playing order of the round that follows the scene's finishing order.
    pub(crate) fn new_seats(&self) -> Vec<Seat> {
        let (player, mut night) = (|seat: Seat| Player(seat.index()), Night::default());
        night.finish(Some(&self.scene.order().iter().copied().map(player).collect::<Vec<_>>()), &[]);
        let table: Vec<_> = self.scene.round().seats().map(player).collect();
        night.seating(self.scene.rules(), &table).into_iter().map(|player| Seat::new(player.0)).collect()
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
            Who::Last => scene.round().order(scene.rules())?.last().copied(),
            Who::Neighbour => self.new_seats().into_iter().cycle().skip_while(|&seat| seat != LEARNER).nth(1),
        }
    }

    /// None where the cards are too few for the table in question.
    fn count(&self, quantity: Quantity) -> Option<i64> {
        let (rules, players) = (self.scene.rules(), self.scene.round().players);
        let (each, extras) = rules.hand_size(players.into());
        let seated = |players| rules.check_deal(players).ok().map(|()| players);
        Some(match quantity {
            Quantity::Gift => self.scene.debt(LEARNER).map_or(0, |debt| debt.count.into()),
            Quantity::Spare => rules.shoe().size() as i64 - i64::from(each * players + extras),
            Quantity::Hand => rules.hand_size(seated(rules.fewest_players())?).0.into(),
            Quantity::Seats => seated(rules.most_players())? as i64,
            Quantity::Fewest => rules.fewest_players() as i64,
            Quantity::Target => match rules.match_ends {
                MatchEnds::Never => return None,
                MatchEnds::Rounds(rounds) => rounds.into(),
                MatchEnds::Points(points) => points.into(),
            },
            Quantity::Points => rules.points(0, players.into()),
        })
    }
}
