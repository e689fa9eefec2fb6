//! Endless questions from random tables, which come back to what the learner gets wrong.

#[cfg(test)]
mod tests;
mod theme;

use std::collections::{HashMap, VecDeque};

use theme::{Theme, reading};

use super::{Exercise, LEARNER, Scene, Task, Who};
use crate::{
    cards::{Hand, Move},
    game::{Closing, Owed, Play, Rng, Seat, Standing},
    rules::{FEWEST_PLAYERS, Named, RuleId, RuleSet},
};

/// The largest table of a question. Five is enough for every role.
const MOST_SEATS: usize = 5;
const MOST_MOVES: usize = 6;
/// A missed topic returns this many questions later, and once more.
const RETURNS: [usize; 2] = [2, 6];
/// A new question is the least worn topic among this many.
const CANDIDATES: usize = 6;
/// A new question has none of the topics of this many before it, which count the whole exchange as one.
const RECENT: usize = 4;
/// Most deals give no question on a theme, so more are drawn.
const THEME_DRAWS: usize = 30;
/// After this many draws without a topic, its missed question is asked again as it was.
const MOST_DRAWS: usize = 300;
/// A topic from an earlier day that so many draws do not bring up may be one that these house rules lack.
const RECALL_DRAWS: usize = 3_000;

/// The rule that a question turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Topic {
    Verdict(RuleId),
    Themed(Theme, RuleId),
    Lead(Closing),
    Skip,
    Turn,
    Gift(Owed),
    Receiver,
    Fall,
    Seating,
}

#[derive(Clone, Copy)]
enum Kind {
    Legal,
    Next,
    Exchange,
    Themed(Theme),
}

pub(crate) struct Quiz {
    rules: RuleSet,
    /// They take turns, and the first was the latest.
    themes: Vec<Theme>,
    rng: Rng,
    asked: HashMap<Topic, usize>,
    /// The latest first.
    recent: VecDeque<Topic>,
    /// For each coming question, the missed one whose topic it returns to.
    coming: VecDeque<Option<Exercise>>,
}

impl Topic {
    pub(crate) fn of(Exercise { scene, task, .. }: &Exercise) -> Self {
        match task {
            Task::Legal(seat, tried) => match (scene.referee.judge(*seat, tried).rule(), scene.round().closed) {
                // What is at stake there is who won the trick.
                (RuleId::Lead | RuleId::OutOfTurn, Some(closed)) => Self::Lead(closed.why),
                (rule, _) => {
                    let (rules, play) = (scene.rules(), reading(scene, *seat, tried));
                    let bears = |theme: &&Theme| {
                        theme.applies(rules) && play.is_some_and(|play| theme.bears_on(scene.round(), rules, play))
                    };
                    Theme::ALL.iter().find(bears).map_or(Self::Verdict(rule), |&theme| Self::Themed(theme, rule))
                }
            },
            Task::Gift => Self::Gift(scene.debt(LEARNER).map_or(Owed::Any, |debt| debt.owed)),
            Task::Who(Who::Receiver) => Self::Receiver,
            Task::Who(Who::Last) => Self::Fall,
            Task::Who(Who::Neighbour) => Self::Seating,
            _ if scene.round().skipped.is_some() => Self::Skip,
            _ => scene.round().closed.map_or(Self::Turn, |closed| Self::Lead(closed.why)),
        }
    }

    /// Its name in saved progress.
    pub(crate) fn id(self) -> String {
        let kind: &str = self.into();
        match self {
            Self::Verdict(rule) => rule.to_string(),
            Self::Themed(theme, rule) => format!("{theme}/{rule}"),
            Self::Lead(why) => format!("{kind}/{}", <&str>::from(why)),
            Self::Gift(owed) => format!("{kind}/{owed}"),
            _ => kind.to_owned(),
        }
    }

    fn resembles(self, other: Self) -> bool {
        let is_exchange = |topic| matches!(topic, Self::Gift(_) | Self::Receiver);
        self == other || is_exchange(self) && is_exchange(other)
    }
}

impl Quiz {
    pub(crate) fn new(rules: RuleSet, seed: u64) -> Self {
        let themes = Theme::ALL.iter().copied().filter(|theme| theme.applies(&rules)).collect();
        Self {
            rules,
            themes,
            rng: Rng::new(seed),
            asked: HashMap::new(),
            recent: VecDeque::new(),
            coming: VecDeque::new(),
        }
    }

    /// Makes every other question, from the first, one on a topic of these ids.
    pub(crate) fn recall(&mut self, topics: &[String]) {
        let kinds = [Kind::Legal, Kind::Next, Kind::Exchange]
            .into_iter()
            .chain(self.themes.clone().into_iter().map(Kind::Themed));
        let mut wanted = topics.to_vec();
        for kind in kinds.cycle().take(RECALL_DRAWS) {
            if wanted.is_empty() {
                break;
            }
            let Some(drawn) = self.draw(kind) else { continue };
            if let Some(place) = wanted.iter().position(|id| *id == Topic::of(&drawn).id()) {
                wanted.swap_remove(place);
                self.coming.extend([Some(drawn), None]);
            }
        }
    }

    /// The next question, and whether it returns to a missed topic.
    pub(crate) fn ask(&mut self) -> (Exercise, bool) {
        let missed = self.coming.pop_front().flatten();
        let is_return = missed.is_some();
        let exercise = match missed {
            Some(missed) => self.like(missed),
            None => self.fresh(),
        };
        let topic = Topic::of(&exercise);
        *self.asked.entry(topic).or_default() += 1;
        self.recent.push_front(topic);
        self.recent.truncate(RECENT);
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
        let kinds: Vec<_> = match topic {
            Topic::Themed(theme, _) => vec![Kind::Themed(theme)],
            _ => [kind].into_iter().chain(self.themes.iter().copied().map(Kind::Themed)).collect(),
        };
        kinds
            .iter()
            .cycle()
            .take(MOST_DRAWS)
            .filter_map(|&kind| self.draw(kind))
            .find(|drawn| Topic::of(drawn) == topic)
            .unwrap_or(missed)
    }

    /// Some draws give no question, and with no exchange all of that kind do.
    fn fresh(&mut self) -> Exercise {
        loop {
            // Half of the questions are on a theme, where the table has any.
            let kind = match self.rng.below(if self.themes.is_empty() { 6 } else { 12 }) {
                0 => Kind::Exchange,
                1 | 2 => Kind::Next,
                3..6 => Kind::Legal,
                _ => {
                    self.themes.rotate_left(1);
                    Kind::Themed(self.themes[0])
                }
            };
            let draws = if let Kind::Themed(_) = kind { THEME_DRAWS } else { CANDIDATES };
            let drawn: Vec<_> = (0..draws).filter_map(|_| self.draw(kind)).take(CANDIDATES).collect();
            let is_stale = |drawn: &Exercise| self.recent.iter().any(|topic| topic.resembles(Topic::of(drawn)));
            let new = drawn.into_iter().filter(|drawn| !is_stale(drawn));
            if let Some(exercise) = new.min_by_key(|drawn| self.asked.get(&Topic::of(drawn))) {
                return exercise;
            }
        }
    }

    fn draw(&mut self, kind: Kind) -> Option<Exercise> {
        let sizes = FEWEST_PLAYERS..=self.rules.most_players().min(MOST_SEATS);
        let sizes: Vec<_> = sizes.filter(|&players| self.rules.check_deal(players).is_ok()).collect();
        let players = self.pick(&sizes).unwrap_or(self.rules.fewest_players());
        match kind {
            Kind::Legal => self.trick(players).and_then(|scene| self.dispute(scene)),
            Kind::Next => self.trick(players).map(|scene| Exercise::new(scene, Task::Who(Who::Next))),
            Kind::Exchange => self.exchange(players),
            Kind::Themed(theme) => self.themed(theme, sizes.first().copied().unwrap_or(players)),
        }
    }

    fn deal(&mut self, players: usize, standing: Standing, cards: u8) -> Option<Scene> {
        let hands = self.rng.deal(&self.rules, players, Some(cards)).into_iter().map(Some).collect();
        Scene::new(self.rules, standing, hands, Some(Seat::new(self.rng.below(players))))
    }

    fn any_ranking(&mut self, players: usize) -> Standing {
        let mut order: Vec<_> = (0..players).map(Seat::new).collect();
        self.rng.shuffle(&mut order);
        Standing::ranked(order)
    }

    fn exchange(&mut self, players: usize) -> Option<Exercise> {
        let standing = self.any_ranking(players);
        let scene = self.deal(players, standing, 7)?;
        // Where any cards may be given, there is no wrong gift to ask about.
        let is_free = scene.debt(LEARNER)?.owed == Owed::Any;
        let task = if is_free || self.rng.below(3) == 0 { Task::Who(Who::Receiver) } else { Task::Gift };
        Some(Exercise::new(scene, task))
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
        let choices = scene.choices(seat);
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
        Some(Exercise::new(scene, Task::Legal(seat, tried)))
    }

    fn any_cards(&mut self, scene: &Scene, seat: Seat) -> Option<Move> {
        let hand = scene.hand(seat);
        let rank = self.pick(&hand.iter().collect::<Vec<_>>())?;
        let mut cards = Hand::of(rank, 1 + self.rng.below(hand.count(rank).into()) as u8);
        if self.rng.below(5) == 0 {
            cards += Hand::of(self.pick(&hand.without(rank).iter().collect::<Vec<_>>())?, 1);
        }
        let cards = scene.held(seat).with_suits_of(self.rules.suited_ranks).take(cards);
        Some(Move::Play { cards: self.rules.shoe().cards_of(cards), declared: None })
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.rng.below(items.len())).copied()
    }
}
