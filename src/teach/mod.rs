//! Lessons, the quiz, hints and reviews, with the reasons that they give. Nothing here makes words.

mod finish;
mod hint;
mod lessons;
mod owned_view;
mod quiz;
mod reasons;
mod review;
mod suits;

pub(crate) use hint::{Hint, HintError, Margin, RoundPoint};
pub(crate) use lessons::{Course, Exercise, Goal, LEARNER, Lesson, Progress, Quantity, Response, Scene, Task, Who};
pub(crate) use owned_view::OwnedView;
pub(crate) use quiz::Quiz;
pub(crate) use reasons::Reason;
pub(crate) use review::{Mistake, Review, Scope};
