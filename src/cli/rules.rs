//! `president rules`

use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

use clap::Args;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, Suggest, formats, ids, named_rules},
    disk::HouseRulesFile,
    files,
};
use crate::{
    dispute::Inference,
    explain::{UserError, Voice, Words},
    prompt::Setup,
    record::check_table_size,
    render::{html, json},
    rules::{Game, RuleSet},
};

const DEFAULT_MAX_CHANGES: usize = 3;
const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Markdown, Format::Html];

#[derive(Args)]
pub(super) struct Rules {
    #[arg(value_name = "ID", value_parser = Suggest(topics), group = "page")]
    topic: Vec<String>,
    #[arg(long, group = "page")]
    options: bool,
    #[arg(long, value_name = "GAME|FILE", value_parser = Suggest(ids::<Game>), group = "page")]
    diff: Option<String>,
    #[arg(long, value_name = "FILE", group = "page")]
    infer: Option<PathBuf>,
    #[arg(long, value_name = "N", requires = "infer", conflicts_with_all = ["topic", "options", "diff", "setup"])]
    max_changes: Option<usize>,
    #[arg(long, value_name = "FILE", group = "page", conflicts_with_all = ["rules", "set", "format"])]
    setup: Option<PathBuf>,
    #[arg(long, value_name = "N", conflicts_with = "page")]
    players: Option<usize>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(FORMATS))]
    format: Format,
}

fn topics() -> Vec<String> {
    crate::rules::topics().map(str::to_owned).chain(ids::<Game>()).collect()
}

impl Rules {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        if let Some(path) = &self.infer {
            return self.infer(path, console);
        }
        if let Some(path) = &self.setup {
            let words = Rc::clone(&console.words);
            files::refuse_standard_input(&words, path)?;
            let file = HouseRulesFile { words: &words, path };
            return console.repl(&mut Setup::new(&words, Some(&file), console.is_interactive));
        }
        let mut topic = Some(self.topic.join(" ")).filter(|_| !self.topic.is_empty());
        if let Some(game) = topic.take_if(|topic| Game::from_name(topic).is_some()) {
            self.rules.rules = Some(game);
        }
        self.rules.default_to_table(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        let words = &console.words;
        let (rules, titles) = self.rules.rule_set(words)?;
        let voice = Voice::of_rules(words, &rules, &titles);
        let page = match (&topic, &self.diff) {
            (Some(topic), _) => voice.topic(topic)?,
            (_, Some(other)) => voice.difference(&named_rules(words, other)?.0),
            _ if self.options => voice.options_page(),
            _ if self.format == Format::Html => {
                console.print(&html::sheets(&voice, self.table_size(words, &rules)?))?;
                return Ok(Status::Success);
            }
            _ => {
                let mut book = voice.rulebook();
                book.append(voice.rulings());
                book
            }
        };
        match self.format {
            Format::Json => console.print(&json::line(&json::rules(&rules, &page.flat())))?,
            format => console.show_as(format, &page)?,
        }
        Ok(Status::Success)
    }

    fn table_size(&self, words: &Words, rules: &RuleSet) -> Result<usize, UserError> {
        let players = self.players.unwrap_or(self.rules.usual_table(rules));
        check_table_size(players, rules).map(|()| players).map_err(|fault| words.name_fault(&fault))
    }

    fn infer(&self, path: &Path, console: &mut Console) -> CliResult {
        let overrides = self.rules.overrides(&console.words)?;
        let record =
            files::record_read_by(console, path, &overrides, |bytes, overrides| Inference::read(&bytes, overrides))?;
        let most = self.max_changes.unwrap_or(DEFAULT_MAX_CHANGES);
        let found = Inference::of(&record, most);
        let other_game = Inference::of_other_game(&record, found.as_ref(), most);
        let mut page = console.words.inference(&record, found.as_ref(), most);
        page.text(other_game.map(|(game, changes)| console.words.other_game(game, changes)).unwrap_or_default());
        if found.is_none() && other_game.is_none() && self.max_changes.is_none() {
            page = Inference::far_off(&record).map_or(page, |far| console.words.far_inference(&record, &far, most));
        }
        match self.format {
            Format::Json => console.print(&json::line(&json::inference(found.as_ref(), other_game, &page.flat())))?,
            format => console.show_as(format, &page)?,
        }
        Ok(Status::of(found.is_some()))
    }
}
