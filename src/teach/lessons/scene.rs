//! A small table, at which the learner has the first seat.

use itertools::Itertools;

use crate::{
    bots::Bot,
    cards::{Card, Cards, Hand, Move, Pile},
    game::{Attempt, Deal, Debt, MoveList, OpenRound, Owed, Play, Referee, Rng, Round, Seat, Standing, Step, Timing},
    rules::RuleSet,
    teach::OwnedView,
};

pub(crate) const LEARNER: Seat = Seat::new(0);

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub(crate) referee: Referee,
    pub(crate) standing: Standing,
    /// By seat, with their suits. Empty where a hand is not known.
    hands: Vec<Vec<Card>>,
    pub(crate) moves: Vec<Step>,
    /// The cards of the latest play, with their suits.
    pub(crate) pile: Vec<Card>,
    pub(in crate::teach) start: Round,
    /// The cards that the learner knows to be in no hand.
    pub(in crate::teach) absent: Pile,
}

impl Scene {
    /// An empty table. `leader` leads unless the rules name somebody.
    pub(crate) fn new(
        rules: RuleSet,
        standing: Standing,
        hands: Vec<Option<Cards>>,
        leader: Option<Seat>,
    ) -> Option<Self> {
        let deal = Deal { standing, hands, timing: Timing::Position, extra_card: None };
        let mut referee = Referee::deal(rules, &deal).ok()?;
        referee.round.turn = referee.round.turn.or(leader);
        let hands = deal.hands.iter().map(|hand| hand.as_deref().unwrap_or_default().to_vec()).collect();
        let (start, standing) = (referee.round, deal.standing);
        Some(Self { start, referee, standing, hands, moves: Vec::new(), pile: Vec::new(), absent: Pile::EMPTY })
    }

    /// A table after some moves, if they are all legal. The `hands` are by seat, before the first.
    pub(in crate::teach) fn replayed(
        rules: RuleSet,
        hands: &[Cards],
        opener: Seat,
        moves: &[(Seat, Option<Play>)],
    ) -> Option<Self> {
        let mut scene = Self::new(rules, Standing::NoRoles, hands.iter().cloned().map(Some).collect(), Some(opener))?;
        for &(seat, play) in moves {
            scene.play_as(seat, &scene.move_for(seat, play), false)?;
        }
        Some(scene)
    }

    /// The cards that are in none of some hands.
    pub(in crate::teach) fn left_out(rules: &RuleSet, hands: impl IntoIterator<Item = Pile>) -> Pile {
        hands.into_iter().fold(rules.all_cards, Pile::saturating_sub)
    }

    pub(crate) fn view(&self, seat: Seat) -> OwnedView {
        OwnedView::of_scene(self, seat)
    }

    pub(in crate::teach) fn open(&self) -> OpenRound {
        let hands = std::array::from_fn(|seat| self.held(Seat::new(seat)).with_suits_of(self.rules().suited_ranks));
        OpenRound { round: *self.round(), hands }
    }

    pub(crate) fn rules(&self) -> &RuleSet {
        &self.referee.rules
    }

    pub(crate) fn round(&self) -> &Round {
        &self.referee.round
    }

    pub(crate) fn cards(&self, seat: Seat) -> &[Card] {
        self.hands.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.cards(seat).iter().map(|card| card.rank()).collect()
    }

    /// The finishing order of the round before, if there was one.
    pub(crate) fn order(&self) -> &[Seat] {
        match &self.standing {
            Standing::Ranked { order, .. } => order,
            _ => &[],
        }
    }

    pub(crate) fn debt(&self, giver: Seat) -> Option<Debt> {
        self.standing.debts(self.rules()).into_iter().find(|debt| debt.from == giver)
    }

    /// The cards of a hand that came as a gift, where they may not go back. They are taken to be its best.
    pub(crate) fn just_received(&self, seat: Seat) -> Cards {
        let count = self.debt(seat).filter(|debt| debt.owed == Owed::Dealt).map_or(0, |debt| debt.count);
        self.rules().ladder.sorted(self.cards(seat)).iter().rev().take(count.into()).rev().copied().collect()
    }

    /// A hand with the suits that it is drawn with.
    pub(crate) fn held(&self, seat: Seat) -> Pile {
        self.cards(seat).iter().copied().collect()
    }

    /// The ways in which a seat could hold the cards of a move, where a rule reads a suit that was not typed.
    pub(crate) fn suitings(&self, seat: Seat, tried: &Move) -> Vec<Move> {
        let Move::Play { cards, declared } = tried else { return Vec::new() };
        let (held, due) = (self.held(seat), self.round().opening_card);
        let mut ways = vec![Cards::default()];
        for &card in cards.iter() {
            let is_read =
                self.rules().suited_ranks.has(card.rank()) || due.is_some_and(|due| due.rank() == card.rank());
            let is_open = card.suit().is_none() && is_read;
            let choices: Vec<_> = if is_open {
                held.iter().filter(|held| held.rank() == card.rank()).dedup().collect()
            } else {
                vec![card]
            };
            let longer = |(mut way, card): (Cards, Card)| {
                way.push(card);
                held.contains(way.pile()).then_some(way)
            };
            ways = ways.into_iter().cartesian_product(choices).filter_map(longer).collect();
        }
        ways.into_iter().map(|cards| Move::Play { cards, declared: *declared }).collect()
    }

    pub(crate) fn choices(&self, seat: Seat) -> MoveList {
        MoveList::of(self.round(), self.rules(), seat, self.referee.sure_cards(seat).pile())
    }

    /// Judges a move without making it.
    pub(crate) fn trial(&self, seat: Seat, tried: &Move) -> Step {
        self.referee.clone().step(seat, tried, Attempt::default())
    }

    /// Makes a move for the player on turn, if it is legal.
    pub(crate) fn play(&mut self, tried: &Move, goes_out: bool) -> Option<&Step> {
        self.play_as(self.round().turn?, tried, goes_out)
    }

    fn play_as(&mut self, seat: Seat, tried: &Move, goes_out: bool) -> Option<&Step> {
        let step = self.referee.step(seat, tried, Attempt { goes_out, ..Attempt::default() });
        if !step.counts() {
            return None;
        }
        if step.played.is_some() {
            let hand = self.hands.get_mut(seat.index())?;
            self.pile = tried.cards().iter().map(|&card| take(hand, card)).collect();
        }
        self.moves.push(step);
        self.moves.last()
    }

    /// What the greedy bot would do in a seat.
    pub(crate) fn plain_move(&self, seat: Seat) -> Option<Play> {
        Bot::Greedy.choose(&self.view(seat).view(), &mut Rng::new(0))
    }

    pub(crate) fn move_for(&self, seat: Seat, play: Option<Play>) -> Move {
        self.round().move_for(self.rules(), seat, play)
    }

    /// Plays for the others, until it is the learner's turn or the round is over.
    pub(crate) fn let_others_play(&mut self) {
        while let Some(seat) = self.round().turn.filter(|&seat| seat != LEARNER) {
            if self.play(&self.move_for(seat, self.plain_move(seat)), false).is_none() {
                return;
            }
        }
    }
}

/// Removes a card from a hand, or else another of its rank, and gives the one removed.
fn take(hand: &mut Vec<Card>, card: Card) -> Card {
    let same_rank = || hand.iter().position(|held| held.rank() == card.rank());
    hand.iter().position(|&held| held == card).or_else(same_rank).map_or(card, |place| hand.remove(place))
}
