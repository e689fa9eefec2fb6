//! Reading the lessons, and choosing those that are true at a table.

use std::{collections::HashMap, sync::LazyLock};

use serde::Deserialize;

use super::{Exercise, case::Case};
use crate::{
    bots::Bot,
    rules::{Change, Game, HouseRule, Named, RuleSet, named},
};

// The tests read both files, so the defaults are never used.
pub(super) static PLANS: LazyLock<Vec<Plan>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("../../../lessons/lessons.yaml")).unwrap_or_default());
pub(super) static COURSES: LazyLock<HashMap<String, Vec<String>>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("../../../lessons/courses.yaml")).unwrap_or_default());

named! {
    pub(crate) enum Course {
        President, Culo, PresidentToCulo, CuloToPresident, Scum, Daifugo, Tycoon, PresidentTactics, CuloTactics,
    }
}

/// A lesson as it is written, for any table.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plan {
    pub(super) id: String,
    teaches: Option<String>,
    figure: Option<Bot>,
    pub(super) cases: Vec<Case>,
}

/// A lesson at one table.
#[derive(Clone, Debug)]
pub(crate) struct Lesson {
    pub(crate) id: &'static str,
    /// The key of its title, which is its id unless that title would be false here.
    pub(crate) title: &'static str,
    /// The key of its own sentence. Without one, it says what the rulebook says of `teaches`.
    pub(crate) says: Option<&'static str>,
    pub(crate) teaches: Option<&'static HouseRule>,
    /// The bot whose results show what its advice is worth.
    pub(crate) figure: Option<Bot>,
    pub(crate) exercise: Exercise,
}

impl Course {
    /// The course that teaches a game from nothing.
    pub(crate) fn of(game: Game) -> Self {
        match game {
            Game::President => Self::President,
            Game::Culo => Self::Culo,
            Game::Scum => Self::Scum,
            Game::Daifugo => Self::Daifugo,
            Game::Tycoon => Self::Tycoon,
        }
    }

    /// The course on playing a game well, if it has one.
    pub(crate) fn on_tactics(game: Game) -> Option<Self> {
        [Self::PresidentTactics, Self::CuloTactics].into_iter().find(|course| course.game() == game)
    }

    pub(crate) fn is_on_tactics(self) -> bool {
        Self::on_tactics(self.game()) == Some(self)
    }

    /// The game that it teaches.
    pub(crate) fn game(self) -> Game {
        match self {
            Self::President | Self::CuloToPresident | Self::PresidentTactics => Game::President,
            Self::Culo | Self::PresidentToCulo | Self::CuloTactics => Game::Culo,
            Self::Scum => Game::Scum,
            Self::Daifugo => Game::Daifugo,
            Self::Tycoon => Game::Tycoon,
        }
    }

    /// Its lessons that are true under some rules of its game, and one for each other house rule.
    pub(crate) fn lessons(self, rules: &RuleSet) -> Vec<Lesson> {
        let mut lessons: Vec<_> = plans_of(self.id()).into_iter().filter_map(|plan| plan.at(rules)).collect();
        if self.is_on_tactics() {
            return lessons;
        }
        let round = lessons.pop();
        for Change { option, .. } in rules.house_rules() {
            if lessons.iter().all(|lesson| lesson.teaches != Some(option)) {
                let plans = PLANS.iter().filter(|plan| plan.teaches.as_deref() == Some(option.name));
                lessons.extend(plans.filter_map(|plan| plan.at(rules)));
            }
        }
        lessons.extend(round);
        lessons
    }
}

/// The lessons of a list in `courses.yaml`, and of the lists that it names.
pub(super) fn plans_of(list: &str) -> Vec<&'static Plan> {
    let expand = |id: &String| PLANS.iter().find(|plan| plan.id == *id).map_or_else(|| plans_of(id), |plan| vec![plan]);
    COURSES.get(list).into_iter().flatten().flat_map(expand).collect()
}

impl Plan {
    pub(super) fn case(&self, rules: &RuleSet) -> Option<&Case> {
        self.cases.iter().find(|case| case.fits(rules))
    }

    pub(super) fn at(&'static self, rules: &RuleSet) -> Option<Lesson> {
        let case = self.case(rules)?;
        let tried = case.tries.as_deref().map(Change::read).transpose().ok()?;
        let teaches = self.teaches.as_deref().map(HouseRule::named).transpose().ok()?;
        let exercise = case.stage(&rules.changed(&tried).ok()?)?;
        let title = case.title.as_deref().unwrap_or(&self.id);
        Some(Lesson { id: &self.id, title, says: case.says.as_deref(), teaches, figure: self.figure, exercise })
    }
}
