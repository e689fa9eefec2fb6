//! `president judge`

use clap::Args;

use super::{
    Console, Outcome, Status,
    arguments::{Format, RuleArguments, Suggest, formats},
};
use crate::{
    render::json,
    rules::{Named, Role},
    study::Question,
};

#[derive(Args)]
pub(super) struct Judge {
    #[arg(value_name = "MOVE", conflicts_with = "gives")]
    tried: Vec<String>,
    #[arg(long, value_name = "MOVES", conflicts_with = "gives")]
    on: Option<String>,
    #[arg(long, value_name = "N|NAMES")]
    players: Option<String>,
    #[arg(long, value_name = "CARDS")]
    hand: Option<String>,
    #[arg(long, value_name = "CARDS", requires = "hand", requires = "role")]
    gives: Option<String>,
    #[arg(long, requires = "gives", value_parser = Suggest(|| Role::IDS.iter().map(ToString::to_string).collect()))]
    role: Option<String>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Judge {
    pub(super) fn run(self, console: &mut Console) -> Outcome {
        let words = &console.words;
        let (rules, titles) = self.rules.rule_set(words)?;
        let tried = self.tried.join(" ");
        let question = Question {
            trick: self.on.as_deref().unwrap_or_default(),
            tried: (!self.tried.is_empty()).then_some(&tried),
            players: self.players.as_deref(),
            hand: self.hand.as_deref(),
        };
        let answer = match self.gives.as_ref().zip(self.role.as_ref()) {
            Some((gives, role)) => question.answer_gift(&rules, words.read_role(role, &titles)?, gives),
            None => question.answer(&rules),
        };
        let answer = answer.map_err(|error| words.bad_question(&rules, &error))?;
        let page = words.answer(&answer, &titles);
        let typed =
            [question.trick, &tried, question.hand.unwrap_or_default(), self.gives.as_deref().unwrap_or_default()];
        console.note_suit(rules.deck, &typed.join("/"));
        match self.format {
            Format::Json => console.print(&json::line(&json::answer(&answer, &page.flat())))?,
            _ => console.show(&page)?,
        }
        Ok(Status::of(answer.here.is_legal()))
    }
}
