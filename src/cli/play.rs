//! `president play`

use std::rc::Rc;

use clap::{Args, value_parser};

use super::{
    CliResult, Console,
    arguments::{RuleArguments, named_bots, random_seed},
    disk::Disk,
};
use crate::{
    bots::Bot,
    explain::{UserError, Words},
    prompt::{Lineup, Match, parse},
};

/// A beginner can beat the first kind, and learn from the second.
const DEFAULT_BOTS: [Bot; 2] = [Bot::Greedy, Bot::Expert];

#[derive(Args)]
pub(super) struct Play {
    #[arg(long, value_name = "N|BOTS")]
    bots: Option<String>,
    #[arg(long, value_name = "NAMES")]
    humans: Option<String>,
    // Two cards are given in the exchange, so fewer than three leave nothing to keep.
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=17))]
    cards: Option<u8>,
    #[arg(long)]
    open: bool,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    rounds: Option<u16>,
    #[arg(long)]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    save: Option<String>,
    #[command(flatten)]
    rules: RuleArguments,
}

impl Play {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        self.rules.default_to_table(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        let words = Rc::clone(&console.words);
        let (rules, titles) = self.rules.rule_set(&words)?;
        let humans = match self.humans.as_deref() {
            Some(names) if names.contains(',') => parse::new_names(names),
            name => name.map(|name| name.trim().to_owned()).into_iter().collect(),
        };
        let bots = self.bots(&words, self.rules.usual_table(&rules).saturating_sub(humans.len().max(1)))?;
        let (seed, rounds) = (self.seed.unwrap_or_else(random_seed), self.rounds.map(usize::from));
        let lineup = Lineup { rules, titles, humans, bots, seed, cards: self.cards, rounds, open: self.open };
        let disk = Box::new(Disk::new(Rc::clone(&words), console.screen));
        let mut game = Match::new(words, disk, lineup, console.is_interactive)?;
        if let Some(path) = &self.save {
            game.save_as(path)?;
        }
        console.repl(&mut game)
    }

    /// Reads `--bots`: a count, a list of kinds, or one kind to fill `usual` seats.
    fn bots(&self, words: &Words, usual: usize) -> Result<Vec<Bot>, UserError> {
        let mixed = |count| DEFAULT_BOTS.into_iter().cycle().take(count).collect();
        let Some(text) = &self.bots else { return Ok(mixed(usual)) };
        if let Ok(count) = text.parse::<u8>() {
            return Ok(mixed(count.into()));
        }
        named_bots(words, text, usual)
    }
}
