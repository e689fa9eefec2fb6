//! `president puzzle`

use std::{num::NonZeroUsize, path::Path};

use clap::{Args, builder::PossibleValuesParser, value_parser};
use itertools::Itertools;
use rayon::prelude::*;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats, named_player, random_seed},
    disk::ProgressFile,
    files, review,
};
use crate::{
    explain::{Audience, Language, Medium, Page, Tone, UserError, Voice, Words, say, user_error},
    prompt::{PuzzleMode, PuzzleSource, Teacher},
    record::Titles,
    render::json,
    rules::{Game, Named},
    teach::{self, LEARNER, Level, Scope, Series, Theme},
};

/// A list is made on every core, this many puzzles at a time.
const BATCH: usize = 32;

#[derive(Args)]
pub(super) struct Puzzle {
    #[arg(value_name = "GAME|FILE", value_hint = clap::ValueHint::FilePath)]
    source: Option<String>,
    #[arg(long, value_name = "NAME", requires = "source")]
    player: Option<String>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(Level::HIGHEST)))]
    level: Option<u8>,
    #[arg(long, value_name = "THEME", value_parser = PossibleValuesParser::new(Theme::IDS))]
    theme: Option<String>,
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    count: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(&[Format::Text, Format::Json]))]
    format: Format,
}

impl Puzzle {
    pub(super) fn execute(mut self, console: &mut Console) -> CliResult {
        let is_a_game = |name: &mut String| Game::from_name(name).is_some() && self.player.is_none();
        let game = self.source.take_if(is_a_game);
        // clap cannot tell a game from a file, and each clashes with other flags.
        let clash = match (&game, &self.source) {
            (Some(game), _) => self.rules.rules.as_ref().map(|_| (game.as_str(), "--rules")),
            (_, Some(file)) if self.level.is_some() => Some(("--level", file.as_str())),
            (_, Some(file)) => self.theme.as_ref().map(|_| ("--theme", file.as_str())),
            _ => None,
        };
        if let Some((argument, other)) = clash {
            return Err(user_error!(console.words, "call-conflict", argument, other).into());
        }
        self.rules.rules = self.rules.rules.take().or(game);
        match self.source.take() {
            Some(file) => self.of_night(console, Path::new(&file)),
            None => self.made_up(console),
        }
    }

    fn made_up(mut self, console: &mut Console) -> CliResult {
        self.rules.default_to_table(&console.words)?;
        console.note_table(self.rules.table.as_ref());
        // A seed in a script gives the same puzzles on any machine.
        if self.format != Format::Json && (console.is_interactive || self.seed.is_none()) {
            self.rules.default_to_course(console);
        }
        let ((rules, titles), words) = (self.rules.rule_set(&console.words)?, Teacher::addressing(&console.words));
        let (level, theme) = (self.level.map(Level::new), self.theme.as_deref().and_then(Theme::from_id));
        let series = Series { rules, seed: self.seed.unwrap_or_else(random_seed), level, theme };
        let none = user_error!(words, "puzzle-none", themes = words.or(Theme::all(&rules).into_iter().map(Named::id)));
        if theme.is_some_and(|theme| !Theme::all(&rules).contains(&theme)) {
            return Err(none.into());
        }
        if self.format == Format::Json {
            for numbers in &(0..self.count.map_or(1, usize::from)).chunks(BATCH) {
                for puzzle in Vec::from_iter(numbers).par_iter().map(|&number| series.nth(number)).collect::<Vec<_>>() {
                    print_json(console, &titles, &puzzle.ok_or_else(|| none.clone())?)?;
                }
            }
            return Ok(Status::Success);
        }
        let source = if self.seed.is_some() { PuzzleSource::Fixed(series) } else { PuzzleSource::Adaptive(series) };
        self.solve(console, &words, &titles, source)?.ok_or_else(|| none.into())
    }

    fn of_night(self, console: &mut Console, file: &Path) -> CliResult {
        let record = files::record(console, file, &self.rules.overrides(&console.words)?)?;
        let words = &console.words;
        let ask_who = || UserError {
            cause: say!(words, "puzzle-whose"),
            fix: say!(
                words,
                "puzzle-whose-fix",
                names = words.or(&record.names),
                first = record.names.first().map_or("", String::as_str)
            ),
        };
        let (player, seed) =
            (named_player(words, &record, self.player.as_deref().ok_or_else(ask_who)?)?, self.seed.unwrap_or_default());
        let review = review::with_progress(&record, &Scope { players: vec![player], ..Scope::whole(&record) }, seed);
        let puzzles = review.mistakes.iter().filter_map(|mistake| teach::Puzzle::of_mistake(&record, mistake, seed));
        if self.format == Format::Json {
            let mut puzzles = puzzles.take(self.count.map_or(usize::MAX, usize::from));
            puzzles.try_for_each(|puzzle| print_json(console, &record.titles, &puzzle))?;
            return Ok(Status::Success);
        }
        let name = record.name(player);
        let words = words.addressed_to(Audience { you: Some(name.to_owned()), ..Audience::at(Medium::Prompt) });
        if let Some(status) = self.solve(console, &words, &record.titles, PuzzleSource::Night(Box::new(puzzles)))? {
            return Ok(status);
        }
        let id = if review.weighed == 0 { "puzzle-no-hand" } else { "puzzle-no-mistakes" };
        console.show(&Page::of(0, Tone::Plain, say!(console.words, id, name)))?;
        Ok(Status::Success)
    }

    /// None if there is no puzzle to solve.
    fn solve<'a>(
        &self,
        console: &mut Console,
        words: &'a Words,
        titles: &'a Titles,
        source: PuzzleSource<'a>,
    ) -> CliResult<Option<Status>> {
        let (teacher, progress) = (Teacher::new(words, titles, console.is_interactive), ProgressFile::of_user());
        PuzzleMode::new(teacher, &progress, source, self.count.map(usize::from))
            .map(|mut mode| console.repl(&mut mode))
            .transpose()
    }
}

/// Made-up players have their English names, since only `text` may depend on the language.
fn print_json(console: &mut Console, titles: &Titles, puzzle: &teach::Puzzle) -> CliResult<()> {
    let scene = &puzzle.exercise.scene;
    let usual = || Teacher::usual_names(&Words::new(Language::English));
    let names = puzzle.origin.as_ref().map_or_else(usual, |origin| origin.names.clone());
    let words = console
        .words
        .addressed_to(Audience { you: names.get(LEARNER.index()).cloned(), ..Audience::at(Medium::Prompt) });
    let names = names.iter().take(scene.round().players.into()).map(String::as_str).collect();
    let voice = Voice { names, ..Voice::of_rules(&words, scene.rules(), titles) };
    Ok(console.print(&json::line(&json::puzzle(&voice, puzzle)))?)
}
