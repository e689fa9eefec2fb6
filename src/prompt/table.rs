//! Setting up a table's folder, and changing its table later.

use super::{Completions, Flow, Mode, Reply, Setup, TableStorage, Verb, parse};
use crate::{
    explain::{Page, Tone, UserError, Words, say, user_error},
    record::{TableFile, listed_names},
    rules::{Named, Role, RuleSet},
    text::{excerpt, nearest},
};

#[rustfmt::skip]
const VERBS: &[Verb] = &[
    Verb::Join, Verb::Leave, Verb::Remove, Verb::Players, Verb::Alias, Verb::Set, Verb::Rules, Verb::Title, Verb::Table,
    Verb::Insert, Verb::Undo, Verb::Done, Verb::Help, Verb::Quit,
];

enum Step<'a> {
    Regulars,
    Rules(Box<Setup<'a>>),
    Commands,
}

pub(crate) struct TableEditor<'a> {
    words: &'a Words,
    storage: &'a dyn TableStorage,
    step: Step<'a>,
    is_new: bool,
    is_interactive: bool,
    /// The table before each change.
    earlier: Vec<TableFile>,
}

impl<'a> TableEditor<'a> {
    pub(crate) fn new(words: &'a Words, storage: &'a dyn TableStorage, is_new: bool, is_interactive: bool) -> Self {
        let step = if is_new { Step::Regulars } else { Step::Commands };
        Self { words, storage, step, is_new, is_interactive, earlier: Vec::new() }
    }

    /// Makes the change that a command and the rest of its line ask for.
    pub(crate) fn change(words: &Words, table: &mut TableFile, verb: Verb, typed: &str) -> Result<(), UserError> {
        let mut regulars = table.players().to_vec();
        match verb {
            Verb::Title => table.name = typed.to_owned(),
            Verb::Players => regulars = parse::new_names(typed),
            Verb::Join | Verb::Insert => regulars.extend(listed_names(typed).into_iter().map(str::to_owned)),
            Verb::Alias => return add_alias(words, table, typed),
            Verb::Set => return set(words, table, typed),
            _ if table.aliases.remove(typed).is_some() => {}
            _ => {
                for name in listed_names(typed) {
                    let leaving = table.regular(name).ok_or_else(|| stranger(words, table, name))?;
                    regulars.retain(|regular| regular != leaving);
                }
            }
        }
        table.set_players(&regulars).map_err(|(_, fault)| words.name_fault(&fault))
    }

    /// Changes the table as it is on disk now, and shows it.
    fn update(&mut self, change: impl FnOnce(&mut TableFile) -> Result<(), UserError>) -> Result<Page, Reply> {
        let mut table = self.storage.read()?;
        let before = table.clone();
        change(&mut table)?;
        self.storage.write(&table)?;
        self.earlier.push(before);
        Ok(self.words.table_file(&table))
    }

    fn ask_rules(&mut self) -> Reply {
        let mut setup = Box::new(Setup::new(self.words, None, self.is_interactive));
        let page = setup.welcome();
        self.step = Step::Rules(setup);
        page.into()
    }

    /// Keeps any answers on the rules. That is the last step for a new table.
    fn end_rules(&mut self, rules: Option<RuleSet>) -> Result<Reply, Reply> {
        self.step = Step::Commands;
        let mut page = self.update(|table| {
            table.rules = rules.unwrap_or(table.rules);
            Ok(())
        })?;
        page.text(if self.is_new { say!(self.words, "table-ready") } else { String::new() });
        Ok(Reply { flow: if self.is_new { Flow::Quit } else { Flow::Continue }, ..page.into() })
    }

    fn take(&mut self, line: &str) -> Result<Reply, Reply> {
        let (words, command) = (self.words, Verb::read(line, VERBS));
        let is_quit = matches!(command, Some((Verb::Quit, "")));
        match &mut self.step {
            Step::Regulars if is_quit => Ok(self.close().then_quit()),
            Step::Regulars if line.is_empty() || matches!(command, Some((Verb::Help, ""))) => Ok(self.welcome().into()),
            Step::Regulars => {
                let names = Verb::read(line, &[Verb::Players]).map_or(line, |(_, names)| names);
                self.update(|table| Self::change(words, table, Verb::Players, names))?;
                Ok(self.ask_rules())
            }
            Step::Rules(_) if is_quit => Ok(self.close()),
            Step::Rules(setup) => match (setup.enter(line), setup.answers_so_far()) {
                (Reply { flow: Flow::Quit, .. }, rules) => self.end_rules(rules),
                (reply, _) => Ok(reply),
            },
            Step::Commands => self.command(line, command),
        }
    }

    fn command(&mut self, line: &str, command: Option<(Verb, &str)>) -> Result<Reply, Reply> {
        let words = self.words;
        Ok(match command {
            None if line.is_empty() => Reply::default(),
            None => return Err(Verb::unknown(line, VERBS, &[], words)),
            Some((Verb::Quit | Verb::Done, _)) => Reply::quit(),
            Some((Verb::Table, _)) => words.table_file(&self.storage.read()?).into(),
            Some((Verb::Rules, _)) => self.ask_rules(),
            Some((Verb::Undo, _)) => {
                let mut restored =
                    self.earlier.pop().ok_or_else(|| Reply::refuse(say!(words, "recorder-nothing-to-undo")))?;
                restored.text = self.storage.read()?.text;
                self.storage.write(&restored)?;
                words.table_file(&restored).into()
            }
            Some((Verb::Help, _) | (_, "")) => self.help().into(),
            Some((verb, typed)) => self.update(|table| Self::change(words, table, verb, typed))?.into(),
        })
    }

    fn help(&self) -> Page {
        let mut page = Page::default();
        say!(self.words, "table-help").lines().for_each(|line| page.line(1, Tone::Faint, line));
        page
    }
}

/// `JP Jean-Paul`, or with `=` or `:` between the two. If only the first is a regular, the second is the alias.
fn add_alias(words: &Words, table: &mut TableFile, typed: &str) -> Result<(), UserError> {
    let (one, other) = typed
        .split_once(['=', ':'])
        .or_else(|| typed.split_once(' '))
        .ok_or_else(|| user_error!(words, "table-bad-alias"))?;
    let (one, other) = (one.trim(), other.trim());
    let is_reversed = table.regular(one).is_some() && !table.aliases.has(one) && table.regular(other).is_none();
    let (alias, name) = if is_reversed { (other, one) } else { (one, other) };
    table.add_alias(alias, name).map_err(|fault| words.name_fault(&fault))
}

/// What `set` takes at the recorder, or a title, as in `loser=Concierge`.
fn set(words: &Words, table: &mut TableFile, typed: &str) -> Result<(), UserError> {
    if let Some((role, title)) =
        typed.split_once('=').and_then(|(role, title)| Some((Role::from_id(role.trim())?, title.trim())))
    {
        table.titles.set(role, title);
        return Ok(());
    }
    let changed = parse::settings(typed, true)
        .and_then(|(game, changes)| game.map_or(table.rules, RuleSet::new).changed(&changes));
    changed.map(|rules| table.rules = rules).map_err(|error| words.rules_error(&error))
}

fn stranger(words: &Words, table: &TableFile, name: &str) -> UserError {
    let meant = nearest(name, table.players().iter().map(String::as_str));
    let fix = meant.map(|nearest| say!(words, "call-nearest", nearest)).unwrap_or_default();
    UserError { cause: say!(words, "table-stranger", name = excerpt(name)), fix }
}

impl Mode for TableEditor<'_> {
    fn welcome(&mut self) -> Page {
        if self.is_new {
            return Page::of(0, Tone::Plain, say!(self.words, "table-ask-regulars"));
        }
        let mut page = self.storage.read().map(|table| self.words.table_file(&table)).unwrap_or_default();
        page.append(if self.is_interactive { self.help() } else { Page::default() });
        page
    }

    fn prompt(&self) -> String {
        match &self.step {
            Step::Regulars => say!(self.words, "recorder-prompt-players"),
            Step::Rules(setup) => setup.prompt(),
            Step::Commands => Verb::Table.name(self.words),
        }
    }

    fn enter(&mut self, line: &str) -> Reply {
        self.take(line).unwrap_or_else(|refusal| refusal)
    }

    fn completions(&self) -> Completions {
        let regulars = self.storage.read().map(|table| table.players().to_vec()).unwrap_or_default();
        Completions::of(VERBS, self.words).with_rules().with(VERBS, regulars)
    }

    fn close(&mut self) -> Reply {
        match &self.step {
            Step::Regulars => Reply::refuse(say!(self.words, "setup-unfinished")),
            // Half the answers are better than none for a new table, but would undo the other rules of an old one.
            Step::Rules(setup) => {
                self.end_rules(setup.answers_so_far().filter(|_| self.is_new)).unwrap_or_else(Reply::then_quit)
            }
            Step::Commands => Reply::default(),
        }
    }
}
