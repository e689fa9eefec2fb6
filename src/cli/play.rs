//! `president play`

use std::{rc::Rc, time::Duration};

use clap::{Args, value_parser};

use super::{
    CliResult, Console,
    arguments::{GameArgument, RuleArguments, difficulty, named_bots, random_seed},
    disk::Disk,
};
use crate::{
    bots::{Bot, Difficulty},
    explain::{UserError, Words},
    prompt::{Lineup, Match, USUAL_PACE, parse},
};

/// A beginner can beat the first kind, and learn from the second.
const DEFAULT_BOTS: [Bot; 2] = [Bot::Greedy, Bot::Expert];
/// Few enough for a small hand to hold, and to read at a glance.
const CHILD_CARDS: u8 = 5;

#[derive(Args)]
pub(super) struct Play {
    #[command(flatten)]
    game: GameArgument,
    #[arg(long, value_name = "N|BOTS")]
    bots: Option<String>,
    #[arg(long, value_name = "NAMES")]
    humans: Option<String>,
    // Two cards are given in the exchange, so fewer than three leave nothing to keep.
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(3..=17))]
    cards: Option<u8>,
    #[arg(long)]
    open: bool,
    #[arg(long)]
    child: bool,
    #[arg(long, value_name = "MS", value_parser = value_parser!(u16).range(..=10_000))]
    pace: Option<u16>,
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
        self.game.add_to(&mut self.rules);
        self.rules.default_to_table(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        if console.is_interactive {
            self.rules.default_to_course(console);
        }
        let words = Rc::clone(&console.words);
        let (rules, titles) = self.rules.rule_set(&words)?;
        let humans = match self.humans.as_deref() {
            Some(names) if names.contains(',') => parse::new_names(names),
            name => name.map(|name| name.trim().to_owned()).into_iter().collect(),
        };
        let bots = self.bots(&words, self.rules.usual_table(&rules).saturating_sub(humans.len().max(1)))?;
        let (seed, rounds) = (self.seed.unwrap_or_else(random_seed), self.rounds.map(usize::from));
        let asked = || self.bots.iter().flat_map(|list| list.split(',')).filter(|name| name.parse::<u8>().is_err());
        let names_bots = match asked().next() {
            Some(_) => asked().any(|name| difficulty(name).is_none()),
            None => !console.is_interactive && !self.child,
        };
        let lineup = Lineup {
            rules,
            titles,
            humans,
            bots,
            seed,
            rounds,
            cards: self.cards.or(self.child.then_some(CHILD_CARDS)),
            open: self.open,
            names_bots,
            is_for_a_child: self.child,
            pace: self.pace.map_or(USUAL_PACE * (1 + u32::from(self.child)), |pace| Duration::from_millis(pace.into())),
        };
        let disk = Box::new(Disk::new(Rc::clone(&words), console.screen));
        let mut game = Match::new(words, disk, lineup, console.is_interactive)?;
        if let Some(path) = &self.save {
            game.save_as(path)?;
        }
        console.repl(&mut game)
    }

    /// Reads `--bots`: a count, a list of kinds, or one kind to fill `usual` seats.
    fn bots(&self, words: &Words, usual: usize) -> Result<Vec<Bot>, UserError> {
        let kinds = if self.child { [Difficulty::Easy.bot(); 2] } else { DEFAULT_BOTS };
        let mixed = |count| kinds.into_iter().cycle().take(count).collect();
        let Some(text) = &self.bots else { return Ok(mixed(usual)) };
        if let Ok(count) = text.parse::<u8>() {
            return Ok(mixed(count.into()));
        }
        named_bots(words, text, usual)
    }
}
