//! Endless questions from random tables, which come back to what the learner gets wrong.

use std::collections::{HashMap, VecDeque};

use super::{Exercise, LEARNER, Scene, Task, Who};
use crate::{
    cards::{Hand, Move},
    game::{Closing, MoveList, Owed, Play, Rng, Seat, Standing},
    rules::{FEWEST_PLAYERS, RuleId, RuleSet},
};

/// The largest table of a question. Five is enough for every role.
const MOST_SEATS: usize = 5;
const MOST_MOVES: usize = 6;
/// A missed topic returns this many questions later, and once more.
const RETURNS: [usize; 2] = [2, 6];
/// A new question is the least worn topic among this many.
const CANDIDATES: usize = 6;
/// After this many draws without a topic, its missed question is asked again as it was.
const MOST_DRAWS: usize = 300;

/// The rule that a question turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    Verdict(RuleId),
    Lead(Closing),
    Skip,
    Turn,
    Gift(Owed),
    Receiver,
}

#[derive(Clone, Copy)]
enum Kind {
    Legal,
    Next,
    Exchange,
}

pub(crate) struct Quiz {
    rules: RuleSet,
    rng: Rng,
    asked: HashMap<Topic, usize>,
    /// For each coming question, the missed one whose topic it returns to.
    coming: VecDeque<Option<Exercise>>,
}

impl Topic {
    pub(crate) fn of(Exercise { scene, task }: &Exercise) -> Self {
        match task {
            Task::Legal(seat, tried) => match (scene.referee.judge(*seat, tried).rule(), scene.round().closed) {
                // What is at stake there is who won the trick.
                (RuleId::Lead | RuleId::OutOfTurn, Some(closed)) => Self::Lead(closed.why),
                (rule, _) => Self::Verdict(rule),
            },
            Task::Gift => Self::Gift(scene.debt(LEARNER).map_or(Owed::Any, |debt| debt.owed)),
            Task::Who(Who::Receiver) => Self::Receiver,
            _ if scene.round().skipped.is_some() => Self::Skip,
            _ => scene.round().closed.map_or(Self::Turn, |closed| Self::Lead(closed.why)),
        }
    }
}

impl Quiz {
    pub(crate) fn new(rules: RuleSet, seed: u64) -> Self {
        Self { rules, rng: Rng::new(seed), asked: HashMap::new(), coming: VecDeque::new() }
    }

    /// The next question, and whether it returns to a missed topic.
    pub(crate) fn ask(&mut self) -> (Exercise, bool) {
        let missed = self.coming.pop_front().flatten();
        let is_return = missed.is_some();
        let exercise = match missed {
            Some(missed) => self.like(missed),
            None => self.fresh(),
        };
        *self.asked.entry(Topic::of(&exercise)).or_default() += 1;
        (exercise, is_return)
    }

    /// Notes a wrong answer. A topic that is already due to return is not booked a third time.
    pub(crate) fn miss(&mut self, exercise: &Exercise) {
        let topic = Topic::of(exercise);
        let booked = self.coming.iter().flatten().filter(|missed| Topic::of(missed) == topic).count();
        for later in RETURNS.into_iter().take(RETURNS.len().saturating_sub(booked)) {
            // Never two returns in a row, so that new topics keep coming.
            let is_free =
                |&place: &usize| (place - 1..=place + 1).all(|near| self.coming.get(near).is_none_or(Option::is_none));
            let place = (later - 1..).find(is_free).unwrap_or_default();
            self.coming.resize(self.coming.len().max(place + 1), None);
            self.coming[place] = Some(exercise.clone());
        }
    }

    fn like(&mut self, missed: Exercise) -> Exercise {
        let kind = match missed.task {
            Task::Legal(..) => Kind::Legal,
            Task::Who(Who::Next) => Kind::Next,
            _ => Kind::Exchange,
        };
        let topic = Topic::of(&missed);
        (0..MOST_DRAWS).filter_map(|_| self.draw(kind)).find(|drawn| Topic::of(drawn) == topic).unwrap_or(missed)
    }

    /// Some draws give no question, and with no exchange all of that kind do.
    fn fresh(&mut self) -> Exercise {
        loop {
            let kind = match self.rng.below(6) {
                0 => Kind::Exchange,
                1 | 2 => Kind::Next,
                _ => Kind::Legal,
            };
            let drawn: Vec<_> = (0..CANDIDATES).filter_map(|_| self.draw(kind)).collect();
            if let Some(exercise) = drawn.into_iter().min_by_key(|drawn| self.asked.get(&Topic::of(drawn))) {
                return exercise;
            }
        }
    }

    fn draw(&mut self, kind: Kind) -> Option<Exercise> {
        let sizes = self.rules.most_players().min(MOST_SEATS) - FEWEST_PLAYERS + 1;
        let players = FEWEST_PLAYERS + self.rng.below(sizes);
        match kind {
            Kind::Legal => self.trick(players).and_then(|scene| self.dispute(scene)),
            Kind::Next => self.trick(players).map(|scene| Exercise { scene, task: Task::Who(Who::Next) }),
            Kind::Exchange => self.exchange(players),
        }
    }

    fn deal(&mut self, players: usize, standing: Standing, cards: u8) -> Option<Scene> {
        let hands = self.rng.deal(&self.rules, players, Some(cards)).into_iter().map(Some).collect();
        Scene::new(self.rules, standing, hands, Seat::new(self.rng.below(players)))
    }

    fn exchange(&mut self, players: usize) -> Option<Exercise> {
        let mut order: Vec<_> = (0..players).map(Seat::new).collect();
        self.rng.shuffle(&mut order);
        let scene = self.deal(players, Standing::ranked(order), 7)?;
        scene.debt(LEARNER)?;
        let task = if self.rng.below(3) == 0 { Task::Who(Who::Receiver) } else { Task::Gift };
        Some(Exercise { scene, task })
    }

    /// Some moves of one trick.
    fn trick(&mut self, players: usize) -> Option<Scene> {
        // Now and then the hands are so small that somebody goes out.
        let cards = self.pick(&[2, 8, 8, 8, 8])?;
        let mut scene = self.deal(players, Standing::NoRoles, cards)?;
        for _ in 0..=self.rng.below(MOST_MOVES) {
            let turn = scene.round().turn?;
            let play = self.likely_move(&scene, turn)?;
            scene.play(&scene.move_for(turn, play), false)?;
            if scene.round().top.is_none() {
                break;
            }
        }
        scene.round().turn.is_some().then_some(scene)
    }

    /// A legal move. Equal plays, which set off the most rules, are favoured.
    fn likely_move(&mut self, scene: &Scene, seat: Seat) -> Option<Option<Play>> {
        let choices = MoveList::of(scene.round(), &self.rules, seat, scene.referee.sure_cards(seat).pile());
        let is_undeclared = |play: &Option<Play>| play.is_none_or(|play| !play.is_declared());
        let undeclared: Vec<_> = choices.moves().filter(is_undeclared).collect();
        let top = scene.round().top.map(|top| top.rank);
        let equal = undeclared.iter().flatten().copied().find(|play| Some(play.rank) == top);
        match self.rng.below(3) {
            0 | 1 if equal.is_some() => Some(equal),
            0 => Some(scene.plain_move(seat)),
            _ => self.pick(&undeclared),
        }
    }

    /// A move to be judged: as likely to be a legal one as to be any cards by any player.
    fn dispute(&mut self, scene: Scene) -> Option<Exercise> {
        let turn = scene.round().turn?;
        let anyone = self.pick(&scene.round().holding.collect::<Vec<_>>())?;
        let (seat, tried) = match self.rng.below(8) {
            0..4 => (turn, scene.move_for(turn, self.likely_move(&scene, turn)?)),
            4 => (turn, Move::Pass),
            5 => (anyone, self.any_cards(&scene, anyone)?),
            _ => (turn, self.any_cards(&scene, turn)?),
        };
        Some(Exercise { scene, task: Task::Legal(seat, tried) })
    }

    fn any_cards(&mut self, scene: &Scene, seat: Seat) -> Option<Move> {
        let hand = scene.hand(seat);
        let rank = self.pick(&hand.iter().collect::<Vec<_>>())?;
        let mut cards = Hand::of(rank, 1 + self.rng.below(hand.count(rank).into()) as u8);
        if self.rng.below(5) == 0 {
            cards += Hand::of(self.pick(&hand.without(rank).iter().collect::<Vec<_>>())?, 1);
        }
        Some(Move::Play { cards: self.rules.shoe().cards_of(cards), declared: None })
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.rng.below(items.len())).copied()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::{
        cards::Rank,
        game::tests::nights::{any_rules, cases},
        rules::Game,
    };

    fn topics(quiz: &mut Quiz, count: usize) -> Vec<Topic> {
        (0..count).map(|_| Topic::of(&quiz.ask().0)).collect()
    }

    #[test]
    fn a_missed_rule_comes_back_twice() {
        for seed in 0..12 {
            let mut quiz = Quiz::new(RuleSet::new(if seed % 2 == 0 { Game::Culo } else { Game::President }), seed);
            let (missed, _) = quiz.ask();
            quiz.miss(&missed);
            let later = topics(&mut quiz, 6);
            assert_eq!([later[1], later[5]], [Topic::of(&missed); 2], "seed {seed}");
            assert!(quiz.coming.is_empty());
        }
    }

    #[test]
    fn a_rule_that_is_always_missed_is_asked_far_more_often() {
        let weak = Topic::Verdict(RuleId::WrongCount);
        let times_asked = |is_missed: bool| {
            let mut quiz = Quiz::new(RuleSet::default(), 1);
            for _ in 0..80 {
                let (exercise, _) = quiz.ask();
                if is_missed && Topic::of(&exercise) == weak {
                    quiz.miss(&exercise);
                }
            }
            quiz.asked[&weak]
        };
        assert!(times_asked(true) >= 3 * times_asked(false));
    }

    #[test]
    fn a_learner_who_misses_everything_still_gets_new_questions() {
        let (mut quiz, mut was_return) = (Quiz::new(RuleSet::default(), 3), false);
        for _ in 0..30 {
            let (exercise, is_return) = quiz.ask();
            assert!(!(was_return && is_return));
            quiz.miss(&exercise);
            was_return = is_return;
        }
    }

    #[test]
    fn each_game_is_asked_about_its_own_rules() {
        use RuleId::*;
        use Topic::Verdict;
        let president =
            [Verdict(OrNothing), Verdict(Cut), Topic::Lead(Closing::Power(Cut, Rank::Two)), Topic::Gift(Owed::Best)];
        let culo = [Verdict(GoldenAce), Topic::Skip, Topic::Lead(Closing::WentOut), Topic::Receiver];
        for (game, wanted) in [(Game::President, president), (Game::Culo, culo)] {
            let asked: HashSet<_> = topics(&mut Quiz::new(RuleSet::new(game), 2), 120).into_iter().collect();
            assert!(wanted.iter().all(|topic| asked.contains(topic)), "{game}: {asked:?}");
        }
    }

    proptest! {
        #![proptest_config(cases(32))]

        #[test]
        fn every_question_has_an_answer_at_a_table_that_the_rules_allow(rules in any_rules(), seed: u64) {
            let mut quiz = Quiz::new(rules, seed);
            for _ in 0..8 {
                let (exercise, _) = quiz.ask();
                prop_assert!(exercise.solution().is_some_and(|solution| exercise.is_right(&solution)));
                prop_assert!(usize::from(exercise.scene.round().players) <= rules.most_players());
            }
        }
    }
}
