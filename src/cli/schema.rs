//! `president schema`

use super::{CliResult, Console, Status};
use crate::render::schema;

pub(super) fn execute(console: &mut Console) -> CliResult {
    console.print(&format!("{:#}\n", schema::record(&console.words)))?;
    Ok(Status::Success)
}
