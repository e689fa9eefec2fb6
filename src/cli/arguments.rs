//! Arguments that several commands share.

use std::{
    ffi::OsStr,
    hash::{BuildHasher, RandomState},
    path::Path,
    rc::Rc,
    time::SystemTime,
};

use clap::{
    Arg, Args, ValueEnum,
    builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser},
};

use super::{
    console::{Console, Format},
    disk::{ProgressFile, TableFolder},
    error::{CliError, CliResult},
    files,
};
use crate::{
    bots::{Bot, Difficulty},
    explain::{Language, UserError, Words, say, user_error},
    game::Player,
    prompt::ProgressStorage,
    record::{Overrides, Record, TableFile, Titles, read_rules},
    rules::{Change, Game, Named, RuleSet},
    text::{excerpt, fold},
};

#[derive(Args, Clone, Default)]
pub(super) struct RuleArguments {
    #[arg(long, value_name = "GAME|FILE", value_parser = Suggest(ids::<Game>))]
    pub(super) rules: Option<String>,
    #[arg(long, value_name = "OPTION=VALUE", value_parser = Suggest(settings))]
    pub(super) set: Vec<String>,
    // The table whose rules stand in for `--rules`.
    #[arg(skip)]
    pub(super) table: Option<TableFile>,
}

impl RuleArguments {
    /// For a command that reads no record: without `--rules`, takes those of the current folder's table.
    pub(super) fn default_to_table(&mut self, words: &Rc<Words>) -> CliResult<()> {
        self.table = self.rules.is_none().then(|| TableFolder::here(words).load()).transpose()?.flatten();
        Ok(())
    }

    /// For a command that people type to play: with no rules given at all, takes the game of the last course, and says so.
    pub(super) fn default_to_course(&mut self, console: &mut Console) {
        let is_open = self.rules.is_none() && self.table.is_none() && self.set.is_empty();
        let last = ProgressFile::of_user().load().last_game();
        if let Some(game) = last.filter(|&game| is_open && game != RuleSet::default().base()) {
            self.rules = Some(game.to_string());
            console.remark(say!(console.words, "learn-follows-course", game = console.words.game(game)));
        }
    }

    /// That table's regulars, if they can all play at once under these rules.
    pub(super) fn regulars(&self, rules: &RuleSet) -> Option<&[String]> {
        self.table.as_ref()?.full_table(rules)
    }

    /// How many play, where nothing else says.
    pub(super) fn usual_table(&self, rules: &RuleSet) -> usize {
        self.regulars(rules).map_or(rules.usual_table(), <[_]>::len)
    }

    /// The rules for a command that reads no record, and the titles from any rules file.
    pub(super) fn rule_set(&self, words: &Words) -> CliResult<(RuleSet, Titles)> {
        let (rules, titles) = self.given(words)?;
        let changed = rules.unwrap_or_default().changed(&self.changes(words)?);
        Ok((changed.map_err(|error| words.rules_error(&error))?, titles))
    }

    /// The rules for a command that reads a record, as changes to the record's own.
    pub(super) fn overrides(&self, words: &Words) -> CliResult<Overrides> {
        Ok(Overrides { rules: self.given(words)?.0, changes: self.changes(words)?, ..Overrides::default() })
    }

    /// What `--rules` names, or else the table, before any `--set`.
    pub(super) fn given(&self, words: &Words) -> CliResult<(Option<RuleSet>, Titles)> {
        let named = self.rules.as_deref().map(|name| named_rules(words, name)).transpose()?;
        let (rules, titles) = named.or(self.table.as_ref().map(|table| (table.rules, table.titles.clone()))).unzip();
        Ok((rules, titles.unwrap_or_default()))
    }

    pub(super) fn changes(&self, words: &Words) -> Result<Vec<Change>, UserError> {
        self.set.iter().map(|text| Change::read(text).map_err(|error| words.rules_error(&error))).collect()
    }
}

/// A game by its name, or the rules in a file. A file wins, except over the names of the two classic games.
pub(super) fn named_rules(words: &Words, name: &str) -> CliResult<(RuleSet, Titles)> {
    let is_a_file = || Path::new(name).metadata().is_ok_and(|found| !found.is_dir());
    if let Some(game) = Game::from_name(name).filter(|game| Game::CLASSIC.contains(game) || !is_a_file()) {
        return Ok((RuleSet::new(game), Titles::default()));
    }
    if name != "-" && !Path::new(name).exists() {
        return Err(user_error!(words, "file-no-rules", text = excerpt(name)).into());
    }
    read_rules(files::bytes(words, Path::new(name))?).map_err(|error| CliError::in_file(name, error))
}

/// The bots of a list such as `greedy,expert`. One name alone stands for `usual` bots of that kind.
pub(super) fn named_bots(words: &Words, list: &str, usual: usize) -> Result<Vec<Bot>, UserError> {
    let unknown = |name| user_error!(words, "call-bad-value", text = excerpt(name), argument = "--bots");
    let choices = || Difficulty::ALL.iter().map(|&it| words.difficulty(it)).chain(ids::<Bot>()).collect::<Vec<_>>();
    let read = |name| {
        let bot = Bot::from_id(str::trim(name)).or_else(|| Some(difficulty(name)?.bot()));
        bot.ok_or_else(|| unknown(name).with_choices(words, &choices()))
    };
    let bots: Vec<_> = list.split(',').map(read).collect::<Result<_, _>>()?;
    Ok(if let [bot] = bots[..] { vec![bot; usual.max(1)] } else { bots })
}

/// A difficulty by its name in any language, be it in the plural.
pub(super) fn difficulty(typed: &str) -> Option<Difficulty> {
    let (typed, languages) = (fold(typed.trim()), Language::ALL.iter().map(|&language| Words::new(language)));
    let is_it = |name: String| typed.strip_prefix(&fold(&name)).is_some_and(|ending| ["", "s", "es"].contains(&ending));
    { languages }.find_map(|words| Difficulty::ALL.iter().copied().find(|&it| is_it(words.difficulty(it))))
}

/// A game that is named right after the command, as in `play culo`.
#[derive(Args, Clone, Default)]
pub(super) struct GameArgument {
    #[arg(value_name = "GAME", conflicts_with = "rules", value_parser = Suggest(ids::<Game>))]
    game: Option<String>,
}

impl GameArgument {
    pub(super) fn add_to(&self, rules: &mut RuleArguments) {
        rules.rules = rules.rules.take().or(self.game.clone());
    }
}

/// A player of a record, by name.
pub(super) fn named_player(words: &Words, record: &Record, typed: &str) -> Result<Player, UserError> {
    record
        .find_player(typed)
        .ok_or_else(|| user_error!(words, "review-no-player", text = excerpt(typed)).with_choices(words, &record.names))
}

pub(super) fn ids<T: Named>() -> Vec<String> {
    T::IDS.iter().map(ToString::to_string).collect()
}

pub(super) fn settings() -> Vec<String> {
    Change::listed().map(|change| change.to_string()).collect()
}

/// Takes any text, and offers some values to shell completion.
#[derive(Clone)]
pub(super) struct Suggest(pub(super) fn() -> Vec<String>);

impl TypedValueParser for Suggest {
    type Value = String;

    fn parse_ref(&self, command: &clap::Command, argument: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0().into_iter().map(PossibleValue::new)))
    }
}

/// A parser for those formats that a command has.
pub(super) fn formats(offered: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let names: Vec<_> = offered.iter().filter_map(ValueEnum::to_possible_value).collect();
    PossibleValuesParser::new(names).map(|name| Format::from_str(&name, true).unwrap_or_default())
}

/// A seed for when none is given, short enough to be typed again.
pub(super) fn random_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) % 1_000_000
}
