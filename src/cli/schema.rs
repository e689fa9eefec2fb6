//! `president schema`

use clap::Args;

use super::{CliResult, Console, Status};
use crate::render::schema;

#[derive(Args)]
pub(super) struct Schema {}

impl Schema {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        console.print(&format!("{:#}\n", schema::record(&console.words)))?;
        Ok(Status::Success)
    }
}
