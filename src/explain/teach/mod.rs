//! Lessons, puzzles, hints and reviews.

mod hint;
mod lesson;
mod lesson_answers;
mod puzzle;
mod review;
