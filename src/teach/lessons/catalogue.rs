//! Reading the lessons, and choosing those that are true at a table.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Exercise, Goal, LEARNER, Quantity, Scene, Task, Who};
use crate::{
    cards::{Cards, Move, Rank, Suit, strip_out},
    game::{Seat, Standing},
    rules::{Change, FEWEST_PLAYERS, FirstLead, Game, HouseRule, Named, RuleSet, named},
};

// The tests read both files, so the defaults are never used.
pub(super) static PLANS: LazyLock<Vec<Plan>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("../../../lessons/lessons.yaml")).unwrap_or_default());
pub(super) static COURSES: LazyLock<HashMap<String, Vec<String>>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("../../../lessons/courses.yaml")).unwrap_or_default());

/// Where a lesson asks who opens the first round, this seat is the youngest or has the card.
const FIRST_OPENER: Seat = Seat::new(2);

named! { pub(crate) enum Course { President, Culo, PresidentToCulo, CuloToPresident } }

/// A lesson as it is written, for any table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plan {
    pub(super) id: String,
    teaches: Option<String>,
    pub(super) cases: Vec<Case>,
}

/// A lesson at some tables.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, serde(deny_unknown_fields))]
pub(super) struct Case {
    #[serde(default)]
    when: Vec<String>,
    tries: Option<String>,
    says: Option<String>,
    #[serde(default)]
    order: Vec<usize>,
    #[serde(default)]
    from: usize,
    #[serde(default)]
    trick: Vec<String>,
    hand: Option<String>,
    #[serde(default)]
    others: Vec<String>,
    #[serde(with = "serde_yaml::with::singleton_map")]
    ask: Ask,
    #[cfg(test)]
    #[serde(default)]
    pub(super) shows: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ask {
    Strongest,
    Move(Goal),
    Gift,
    Legal(usize, String),
    Who(Who),
    Count(Quantity),
    Round,
}

/// A lesson at one table.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) id: &'static str,
    /// The key of its own sentence. Without one, it says what the rulebook says of `teaches`.
    pub(crate) says: Option<&'static str>,
    pub(crate) teaches: Option<&'static HouseRule>,
    pub(crate) exercise: Exercise,
}

impl Course {
    /// The course that teaches a game from nothing.
    pub(crate) fn of(game: Game) -> Self {
        match game {
            Game::President | Game::Scum | Game::Daifugo | Game::Tycoon => Self::President,
            Game::Culo => Self::Culo,
        }
    }

    /// The game that it teaches.
    pub(crate) fn game(self) -> Game {
        match self {
            Self::President | Self::CuloToPresident => Game::President,
            Self::Culo | Self::PresidentToCulo => Game::Culo,
        }
    }

    /// Its lessons that are true under some rules of its game, and one for each other house rule.
    pub(crate) fn lessons(self, rules: &RuleSet) -> Vec<Lesson> {
        let listed = COURSES.get(self.id()).into_iter().flatten();
        let plans = listed.filter_map(|id| PLANS.iter().find(|plan| plan.id == *id));
        let mut lessons: Vec<_> = plans.filter_map(|plan| plan.at(rules)).collect();
        let round = lessons.pop();
        for Change { option, .. } in rules.house_rules() {
            if lessons.iter().all(|lesson| lesson.teaches != Some(option)) {
                let mut plans = PLANS.iter().filter(|plan| plan.teaches.as_deref() == Some(option.name));
                lessons.extend(plans.find_map(|plan| plan.at(rules)));
            }
        }
        lessons.extend(round);
        lessons
    }
}

impl Plan {
    pub(super) fn case(&self, rules: &RuleSet) -> Option<&Case> {
        self.cases.iter().find(|case| case.fits(rules))
    }

    pub(super) fn at(&'static self, rules: &RuleSet) -> Option<Lesson> {
        let case = self.case(rules)?;
        let tried = case.tries.as_deref().map(Change::read).transpose().ok()?;
        let teaches = self.teaches.as_deref().map(HouseRule::named).transpose().ok()?;
        let exercise = case.stage(rules.changed(&tried).ok()?)?;
        Some(Lesson { id: &self.id, says: case.says.as_deref(), teaches, exercise })
    }
}

impl Case {
    fn fits(&self, rules: &RuleSet) -> bool {
        let holds = |condition: &String| {
            let (option, values) = condition.split_once('=').unwrap_or_default();
            rules.option(option).is_some_and(|value| values.split('|').any(|fitting| fitting == value))
        };
        // A table with rules of its own has already chosen among the optional ones.
        self.when.iter().all(holds) && (self.tries.is_none() || rules.house_rules().is_empty())
    }

    fn stage(&self, rules: RuleSet) -> Option<Exercise> {
        let seated = self.order.iter().filter(|&&seat| seat < rules.most_players());
        let order: Vec<_> = seated.map(|&seat| Seat::new(seat)).collect();
        let mut hands = vec![None; order.len().max(FEWEST_PLAYERS)];
        for (hand, text) in hands.iter_mut().zip(self.hand.iter().chain(&self.others)) {
            *hand = Some(rules.read_cards(text).ok()?);
        }
        let standing = match self.ask {
            _ if !order.is_empty() => Standing::ranked(order),
            Ask::Who(Who::Opener) => {
                hands = opening_hands(&rules).unwrap_or(hands);
                Standing::FirstRound { youngest: Some(FIRST_OPENER) }
            }
            Ask::Round => Standing::FirstRound { youngest: Some(LEARNER) },
            _ => Standing::NoRoles,
        };
        let mut scene = Scene::new(rules, standing, hands, Seat::new(self.from))?;
        for text in &self.trick {
            let (text, goes_out) = strip_out(text);
            let tried = rules.read_move(text).ok()?;
            scene.play(&tried, goes_out)?;
            // The suits are drawn, and would only lengthen the words.
            if let Some(Move::Play { cards, .. }) = scene.moves.last_mut().map(|step| &mut step.tried) {
                *cards = rules.shoe().cards_of(cards.hand());
            }
        }
        let task = match &self.ask {
            Ask::Strongest => Task::Strongest,
            Ask::Move(goal) => Task::Move(*goal),
            Ask::Gift => Task::Gift,
            Ask::Legal(seat, text) => Task::Legal(Seat::new(*seat), rules.read_move(text).ok()?),
            Ask::Who(who) => Task::Who(*who),
            Ask::Count(quantity) => Task::Count(*quantity),
            Ask::Round => {
                scene.let_others_play();
                Task::Round
            }
        };
        Some(Exercise { scene, task })
    }
}

/// The opening card in one hand, and its look-alikes in the others.
fn opening_hands(rules: &RuleSet) -> Option<Vec<Option<Cards>>> {
    let FirstLead::Holder(card) = rules.first_lead else { return None };
    let face = if card.rank() == Rank::GoldenAce { Rank::Ace } else { card.rank() };
    let alike = Suit::ALL.into_iter().map(|suit| rules.deck.card(face, Some(suit))).filter(|&other| other != card);
    Some(alike.take(FIRST_OPENER.index()).chain([card]).map(|card| Some([card].into_iter().collect())).collect())
}
