//! `president schema`

use super::{Console, Outcome, Status};
use crate::render::schema;

pub(super) fn run(console: &mut Console) -> Outcome {
    console.print(&format!("{:#}\n", schema::record(&console.words)))?;
    Ok(Status::Fine)
}
