//! `president judge`

use std::{
    io::{self, IsTerminal},
    rc::Rc,
};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, Suggest, formats, ids},
};
use crate::{
    dispute::{Answer, Dispute},
    explain::{Detail, Page},
    prompt::Interview,
    record::Titles,
    render::json,
    rules::{Named, Role},
};

#[derive(Args)]
pub(super) struct Judge {
    #[arg(value_name = "QUESTION", conflicts_with = "gives")]
    tried: Vec<String>,
    #[arg(long, value_name = "MOVES", conflicts_with = "gives")]
    on: Option<String>,
    #[arg(long, value_name = "N|NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "CARDS")]
    hand: Option<String>,
    #[arg(long, value_name = "CARDS", requires = "hand", requires = "role")]
    gives: Option<String>,
    #[arg(long, requires = "gives", value_parser = Suggest(ids::<Role>))]
    role: Option<String>,
    #[arg(long)]
    full: bool,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Judge {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        let words = Rc::clone(&console.words);
        self.rules.default_to_table(&words)?;
        let (rules, titles) = self.rules.given(&words)?;
        let (changes, text) = (self.rules.changes(&words)?, self.tried.join(" "));
        let dispute = Dispute {
            text: &text,
            on: self.on.as_deref(),
            players: self.players.as_deref(),
            hand: self.hand.as_deref(),
            rules,
            changes: &changes,
            language: words.language.id(),
        };
        let to_user_error = |error| words.question_error(&rules.unwrap_or_default(), &error);
        // Questions need someone to answer them, and no script waiting for a verdict.
        let is_at_terminal = console.is_interactive && io::stdout().is_terminal();
        let may_ask = is_at_terminal && self.on.is_none() && self.format == Format::Text;
        let answer = match self.gives.as_ref().zip(self.role.as_ref()) {
            Some((gives, role)) => {
                dispute.settle_gift(words.read_role(role, &titles)?, gives).map_err(to_user_error)?
            }
            None => match dispute.settle().map(|answer| self.among_regulars(dispute, answer)) {
                Err(error) if !(error.is_about_words() && may_ask) => return Err(to_user_error(error).into()),
                Ok(answer) if !(text.is_empty() && self.hand.is_none() && may_ask) => answer,
                unsettled => {
                    if let Err(error) = unsettled {
                        console.show(&Page::saying(to_user_error(error).paragraph()))?;
                    }
                    let mut interview = Interview::new(&words, dispute);
                    console.repl(&mut interview)?;
                    let Some(answer) = interview.answer else { return Ok(Status::Unreadable) };
                    answer
                }
            },
        };
        let typed = [self.on.as_deref(), Some(&text), self.hand.as_deref(), self.gives.as_deref()];
        console.note_suit(answer.here.rules.deck, &typed.map(Option::unwrap_or_default).join("/"));
        // A question that names another game is not about this table.
        let table = self.rules.table.as_ref().filter(|table| table.rules.base() == answer.here.rules.base());
        let titles = if self.rules.table.is_some() && table.is_none() { Titles::default() } else { titles };
        let status = self.print_answer(&answer, &titles, console)?;
        console.note_table(table);
        Ok(status)
    }

    /// The answer for the table's regulars, where the question names nobody: tonight they may sit in any order.
    fn among_regulars(&self, dispute: Dispute<'_>, answer: Answer) -> Answer {
        let regulars =
            self.rules.regulars(&answer.here.rules).filter(|_| self.players.is_none() && !answer.here.has_names);
        let seated = regulars.and_then(|names| Dispute { players: Some(&names.join(",")), ..dispute }.settle().ok());
        seated.unwrap_or(answer)
    }

    fn print_answer(&self, answer: &Answer, titles: &Titles, console: &mut Console) -> CliResult {
        let detail = if self.full { Detail::Full } else { Detail::Brief };
        let page = console.words.answer(answer, titles, detail, "--set");
        match self.format {
            Format::Json => console.print(&json::line(&json::answer(answer, &page.flat())))?,
            _ => console.show(&page)?,
        }
        Ok(Status::of(answer.here.is_legal()))
    }
}
