//! Lessons, the quiz, puzzles, hints and reviews, with the reasons that they give. Nothing here makes words.

mod decision;
mod finish;
mod hint;
mod lessons;
mod owned_view;
mod plan;
mod praise;
mod progress;
mod puzzles;
mod quiz;
mod reasons;
mod review;
mod round_point;
mod suits;

pub(crate) use decision::Occasion;
pub(crate) use hint::{Alternative, Hint, Margin};
pub(crate) use lessons::{Course, Evidence, Exercise, Goal, LEARNER, Lesson, Quantity, Response, Scene, Task, Who};
pub(crate) use owned_view::OwnedView;
pub(crate) use plan::Plan;
pub(crate) use praise::Praise;
pub(crate) use progress::{Progress, Subject};
pub(crate) use puzzles::{Level, Origin, Puzzle, Refutation, Series, Theme};
pub(crate) use quiz::{Quiz, Topic};
pub(crate) use reasons::Reason;
pub(crate) use review::{Mistake, Review, Scope};
pub(crate) use round_point::{HintError, RoundPoint};
