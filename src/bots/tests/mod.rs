//! What holds of the bots, the search and the simulations.

mod bots;
mod search;
mod simulations;

use super::{Past, View};
use crate::{
    cards::{CardSet, Hand, Pile},
    game::{Play, Round, Seat, Standing},
    rules::{Change, Game, Named, RuleSet},
};

/// A game's id, then any changes: `culo must-play=always`.
fn rules(text: &str) -> RuleSet {
    let mut words = text.split(' ');
    let game = RuleSet::new(Game::from_id(words.next().unwrap()).unwrap());
    game.changed(&words.map(|change| Change::read(change).unwrap()).collect::<Vec<_>>()).unwrap()
}

/// A table as its first seat sees it.
struct Scene {
    rules: RuleSet,
    hand: Hand,
    suited: CardSet,
    start: Round,
    round: Round,
    moves: Vec<(Seat, Option<Play>)>,
    standing: Standing,
    given: Hand,
    received: Hand,
}

impl Scene {
    /// `sizes` are the other hands' at the start. `moves`, separated by `/`, end with the first seat on turn.
    fn new(rule_set: &str, hand: &str, sizes: &[u8], moves: &str) -> Self {
        let rules = rules(rule_set);
        let Pile { hand, suited } = rules.read_cards(hand).unwrap().pile();
        let moves: Vec<_> = moves.split('/').map(str::trim).filter(|made| !made.is_empty()).collect();
        let opener = Seat::new((sizes.len() + 1 - moves.len()) % (sizes.len() + 1));
        let start = Round::new([hand.len()].iter().chain(sizes).copied().map(Some), Some(opener));
        let (given, received) = (Hand::EMPTY, Hand::EMPTY);
        let standing = Standing::NoRoles;
        let mut scene = Self { rules, hand, suited, start, round: start, moves: Vec::new(), standing, given, received };
        for made in moves {
            let play = (made != "pass").then(|| scene.play(made));
            scene.make(scene.round.turn.unwrap(), play);
        }
        scene
    }

    fn make(&mut self, seat: Seat, play: Option<Play>) {
        self.round.apply(&self.rules, seat, play);
        self.moves.push((seat, play));
    }

    fn cards(&self, text: &str) -> Hand {
        self.rules.read_cards(text).unwrap().hand()
    }

    fn play(&self, text: &str) -> Play {
        self.round.readings(&self.rules, self.rules.read_cards(text).unwrap().pile(), None).unwrap()[0]
    }

    fn view(&self) -> View<'_> {
        let Self { start, given, received, .. } = *self;
        let past = Past { given, received, ..Past::new(start, &self.moves, &self.standing) };
        View { rules: &self.rules, seat: Seat::new(0), hand: self.hand, suited: self.suited, round: self.round, past }
    }
}

fn written(play: Option<Play>) -> String {
    Round::default().move_for(&rules("culo"), Seat::new(0), play).to_string()
}
