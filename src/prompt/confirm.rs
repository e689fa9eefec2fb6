//! One question, to which anything but a yes is a no.

use super::{Completions, Mode, Reply, parse};
use crate::explain::Page;

pub(crate) struct Confirm {
    question: String,
    pub(crate) is_accepted: bool,
}

impl Confirm {
    pub(crate) fn new(question: String) -> Self {
        Self { question, is_accepted: false }
    }
}

impl Mode for Confirm {
    fn welcome(&mut self) -> Page {
        Page::saying(&self.question)
    }

    fn prompt(&self) -> String {
        String::new()
    }

    fn enter(&mut self, line: &str) -> Reply {
        self.is_accepted = line.split([' ', ',', '!']).next().and_then(parse::yes_or_no) == Some(true);
        Reply::quit()
    }

    fn completions(&self) -> Completions {
        Completions::default()
    }
}
