//! Scores over a night or a season, and the table that keeps them.

mod night;
mod standings;
mod table;

pub(crate) use night::adjustment;
