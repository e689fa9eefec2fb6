//! Pages and reports laid out for a terminal or for scripts. Nothing here judges.

pub(crate) mod csv;
mod diagnostic;
mod fan;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod man;
pub(crate) mod markdown;
pub(crate) mod schema;
mod terminal;

pub(crate) use diagnostic::Source;
pub(crate) use terminal::Screen;
