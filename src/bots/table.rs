//! A round played by bots, from the shuffle to the finishing order.

use super::{Bot, Past, View, view::TurnView};
use crate::{
    cards::{Hand, Pile},
    game::{MoveList, OpenRound, Play, Rng, Round, Seat, Standing},
    rules::{MOST_PLAYERS, RuleSet},
};

/// Bots in their seats. It holds every hand, and shows each bot only its own.
pub(super) struct Table<'a> {
    rules: &'a RuleSet,
    /// By seat.
    pub(super) bots: Vec<Bot>,
    /// Each card as a pile of one, and their places once shuffled.
    deck: Vec<Pile>,
    shuffled: Vec<u8>,
    choices: MoveList,
    pub(super) open: OpenRound,
    start: Round,
    moves: Vec<(Seat, Option<Play>)>,
    given: [Hand; MOST_PLAYERS],
    received: [Hand; MOST_PLAYERS],
}

impl<'a> Table<'a> {
    pub(super) fn new(rules: &'a RuleSet, bots: &[Bot]) -> Self {
        let kept = rules.suited_ranks | rules.opening_card().iter().map(|card| card.rank()).collect();
        Self {
            rules,
            bots: bots.to_vec(),
            deck: rules.shoe().cards().map(|card| Pile::of(card).with_suits_of(kept)).collect(),
            shuffled: Vec::new(),
            choices: MoveList::default(),
            open: OpenRound::default(),
            start: Round::default(),
            moves: Vec::new(),
            given: Default::default(),
            received: Default::default(),
        }
    }

    /// Deals and makes the exchange. A round without roles is opened by `first`.
    pub(super) fn deal(&mut self, standing: &Standing, first: Seat, rng: &mut Rng) {
        let (rules, players) = (self.rules, self.bots.len());
        self.shuffled.clear();
        self.shuffled.extend(0..self.deck.len() as u8);
        let hands = &mut [Pile::EMPTY; MOST_PLAYERS][..players];
        for (hand, places) in hands.iter_mut().zip(rng.deal_out(rules, players, None, &mut self.shuffled)) {
            *hand = places.iter().fold(Pile::EMPTY, |hand, &place| hand.with(self.deck[usize::from(place)]));
        }
        // Turning the table brings the opening card to `first`, and leaves the deal as fair as it was.
        let holder = rules.opening_card().and_then(|card| hands.iter().position(|hand| hand.suited.count(card) > 0));
        hands.rotate_left(holder.map_or(0, |holder| (holder + players - first.index()) % players));
        (self.given, self.received) = Default::default();
        let mut last_gift = Pile::EMPTY;
        for debt in standing.debts(rules) {
            let (from, to) = (debt.from.index(), debt.to.index());
            let gift = self.bots[from].give(rules, debt, hands[from], last_gift, rng);
            (hands[from], hands[to], last_gift) = (hands[from].without(gift), hands[to].with(gift), gift);
            (self.given[from], self.received[to]) = (gift.hand, gift.hand);
        }
        self.open = OpenRound::new(rules, standing, hands, first);
        self.start = self.open.round;
        self.moves.clear();
    }

    pub(super) fn view<'b>(&'b self, seat: Seat, standing: &'b Standing) -> View<'b> {
        let (given, received) = (self.given[seat.index()], self.received[seat.index()]);
        let past = Past { given, received, ..Past::new(self.start, &self.moves, standing) };
        View {
            rules: self.rules,
            seat,
            hand: self.open.hand(seat),
            suited: self.open.pile(seat).suited,
            round: self.open.round,
            past,
        }
    }

    /// Plays the round to its end, and tells how many moves that took.
    pub(super) fn play(&mut self, standing: &Standing, rng: &mut Rng) -> u32 {
        let bots = &self.bots;
        if self.rules.has_completions() || bots.iter().any(|bot| bot.searches()) {
            std::iter::from_fn(|| self.step(standing, rng)).count() as u32
        } else if bots.iter().all(|&bot| bot == Bot::Random) {
            self.play_without_history(
                rng,
                #[inline(always)]
                |turn, rng| turn.any(rng),
            )
        } else {
            let bots = bots.clone();
            self.play_without_history(rng, |turn, rng| bots[turn.seat.index()].choose_without_search(turn, rng))
        }
    }

    /// Makes the next move, unless the round is over.
    pub(super) fn step(&mut self, standing: &Standing, rng: &mut Rng) -> Option<()> {
        let turn = self.open.round.turn?;
        let (seat, play) = match self.completion(standing, turn, rng) {
            Some((seat, play)) => (seat, Some(play)),
            None => (turn, self.bots[turn.index()].choose(&self.view(turn, standing), rng)),
        };
        self.open.apply(self.rules, seat, play);
        self.moves.push((seat, play));
        Some(())
    }

    /// The same as stepping to the end, for bots that count the cards but do not remember who played them.
    fn play_without_history(&mut self, rng: &mut Rng, choose: impl Fn(&TurnView<'_>, &mut Rng) -> Option<Play>) -> u32 {
        let play_out = if self.rules.has_extras { play_out::<true> } else { play_out::<false> };
        play_out(self.rules, &mut self.open, &mut self.choices, rng, choose)
    }

    /// Right after a play, whoever is not on turn may complete four in a row.
    fn completion(&self, standing: &Standing, turn: Seat, rng: &mut Rng) -> Option<(Seat, Play)> {
        if !self.rules.has_completions() || self.moves.last()?.1.is_none() {
            return None;
        }
        let players = self.bots.len();
        let waiting = turn.round_the_table(players).skip(1);
        { waiting }.find_map(|seat| Some((seat, self.bots[seat.index()].jumps_in(&self.view(seat, standing), rng)?)))
    }
}

/// Plays a round to its end, and tells how many moves that took. It is compiled twice from the same engine: the
/// copy that knows that the rules have no extras drops every test for them.
#[inline(never)]
fn play_out<const HAS_EXTRAS: bool>(
    rules: &RuleSet,
    dealt: &mut OpenRound,
    choices: &mut MoveList,
    rng: &mut Rng,
    choose: impl Fn(&TurnView<'_>, &mut Rng) -> Option<Play>,
) -> u32 {
    let (mut open, mut unplayed, mut moves) = (*dealt, rules.all_cards.hand, 0);
    while let Some(seat) = open.round.turn.filter(|_| rules.has_extras == HAS_EXTRAS) {
        let pile @ Pile { hand, suited } = open.pile(seat);
        choices.refill(&open.round, rules, seat, pile);
        let unseen = unplayed - hand;
        let play = choose(&TurnView { rules, round: &open.round, seat, hand, suited, unseen, choices }, rng);
        open.apply(rules, seat, play);
        unplayed -= play.map_or(Hand::EMPTY, |play| play.cards);
        moves += 1;
    }
    *dealt = open;
    moves
}
