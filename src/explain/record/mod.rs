//! A recorded night: its story, its results, its problems, and the format that it is written in.

mod format;
mod heading;
mod highlights;
mod news;
mod notices;
mod outcome;
mod samples;
mod story;

pub(crate) use format::Term;
pub(crate) use highlights::Highlight;
pub(crate) use notices::{Diagnostic, Excuses};
pub(crate) use story::Story;
