//! Courses of lessons. The lessons are data, in `lessons/`, and the engine judges every answer.

mod case;
mod cast;
mod catalogue;
mod evidence;
mod exercise;
mod facts;
mod grounds;
mod scene;
#[cfg(test)]
mod tests;
mod waste;

pub(crate) use catalogue::{Course, Lesson};
pub(crate) use evidence::Evidence;
pub(crate) use exercise::{Exercise, Goal, Quantity, Response, Task, Who};
pub(crate) use scene::{LEARNER, Scene};
