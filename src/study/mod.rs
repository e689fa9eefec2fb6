//! Questions that are answered by replaying. Nothing here makes words.

mod cursor;
mod deal;
mod dispute;
mod hands;
mod hint;
mod infer;
mod lessons;
mod question;
mod quiz;
mod review;
mod samples;
mod scores;
mod sight;

pub(crate) use cursor::{Cursor, Stride};
pub(crate) use deal::dealt_night;
pub(crate) use dispute::{Answer, Hearing};
pub(crate) use hands::HandsShown;
pub(crate) use hint::{Hint, Margin};
pub(crate) use infer::{Inference, MOST_CHANGES};
pub(crate) use lessons::{Course, Exercise, Goal, LEARNER, Lesson, Progress, Quantity, Response, Scene, Task, Who};
pub(crate) use question::{BadQuestion, Dispute, Doubt, DoubtKind, Question, Wording};
pub(crate) use quiz::Quiz;
pub(crate) use review::{Mistake, Review, Scope};
pub(crate) use samples::{rule_example, sample_nights};
pub(crate) use scores::{Career, NightScores, Season};
pub(crate) use sight::{NoSight, Sight};
