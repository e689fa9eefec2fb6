//! Before a night has started: the welcome, then the players and the game.

use jiff::civil::Date;

use super::{
    commands::GLOBAL_VERBS,
    offers,
    roll_call::{self, RollCall},
};
use crate::{
    explain::{Block, Page, Tone, UserError, Words, say, user_error},
    prompt::{Flow, Reply, Verb, parse},
    record::{Record, TableFile, Titles, check_names, check_table},
    rules::{Change, Game, Named, RuleSet},
    season::dates,
    text::{excerpt, fold},
};

/// What the welcome offers, by number.
const MENU: &[Verb] = &[Verb::Learn, Verb::Judge, Verb::Record, Verb::Play, Verb::Puzzle, Verb::Child];

/// What the command line gives.
#[derive(Clone, Debug, Default)]
pub(crate) struct RecordArgs {
    pub(crate) players: Vec<String>,
    /// `None` unless `--rules` was given.
    pub(crate) rules: Option<RuleSet>,
    pub(crate) changes: Vec<Change>,
    pub(crate) titles: Titles,
    pub(crate) date: Option<Date>,
    pub(crate) is_quick: bool,
}

impl RecordArgs {
    /// Checks that the flags agree with the night that is being resumed, so that none is ignored in silence.
    pub(super) fn check(&self, words: &Words, record: &Record) -> Result<(), UserError> {
        let folded =
            |names: Vec<&str>| names.into_iter().map(|name| fold(record.aliases.resolve(name))).collect::<Vec<_>>();
        let players = folded(self.players.iter().map(String::as_str).collect());
        // The flags may describe the night as it began or as it is now.
        let ends = [0, record.rounds.len()].map(|index| record.before_round(index));
        let rules_fit =
            ends.iter().any(|&(rules, _)| self.rules.unwrap_or(*rules).changed(&self.changes) == Ok(*rules));
        let players_fit = players.is_empty() || ends.iter().any(|(_, table)| players == folded(record.names_at(table)));
        if rules_fit && players_fit {
            return Ok(());
        }
        Err(user_error!(words, "recorder-other-night"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LobbyStep {
    Welcome,
    Players,
    Game,
}

/// What a line has led to.
pub(super) enum LobbyOutcome {
    Ready(Box<Record>),
    /// The night cannot start yet, and this is the next thing to say.
    Waiting(Reply),
}

pub(super) struct Lobby {
    pub(super) args: RecordArgs,
    step: LobbyStep,
    /// The change that would allow a table of this size, and the game if it has been chosen.
    offer: Option<(Change, Option<RuleSet>)>,
    /// The table whose folder the new night is in.
    table: Option<TableFile>,
    /// The players, while a name among them is being asked about.
    roll: Option<RollCall>,
    /// What would have been asked about the names, where nobody could answer.
    pub(super) warnings: Page,
    can_ask: bool,
}

impl Lobby {
    pub(super) fn new(args: RecordArgs, can_ask: bool) -> Self {
        Self {
            args,
            step: LobbyStep::Welcome,
            offer: None,
            table: None,
            roll: None,
            warnings: Page::default(),
            can_ask,
        }
    }

    pub(super) fn verbs(&self) -> &'static [Verb] {
        if self.step == LobbyStep::Welcome {
            &[Verb::Learn, Verb::Record, Verb::Play, Verb::Puzzle, Verb::Child, Verb::Rules]
        } else {
            &[Verb::Set]
        }
    }

    /// The new night, if the command line and the `table` say enough. Otherwise the questions begin.
    pub(super) fn begin(&mut self, words: &Words, table: Option<TableFile>) -> Result<Option<Record>, UserError> {
        if let Some(table) = &table {
            let args = &mut self.args;
            args.date.get_or_insert_with(dates::today);
            if args.rules.get_or_insert(table.rules).base() == table.rules.base() && args.titles.0.is_empty() {
                args.titles.clone_from(&table.titles);
            }
            if args.players.is_empty() && !self.can_ask {
                args.players = table.players().to_vec();
            }
        }
        (self.step, self.table) = (LobbyStep::Players, table);
        let (rules, players) = (self.args.rules.unwrap_or_default(), std::mem::take(&mut self.args.players));
        if !self.call_roll(words, players) {
            return Ok(None);
        }
        self.offer = self.size_change(rules).filter(|_| self.can_ask).map(|change| (change, Some(rules)));
        (!self.args.players.is_empty() && self.offer.is_none()).then(|| self.new_record(words, rules)).transpose()
    }

    /// Takes some names as the players, and tells whether that raises no question.
    fn call_roll(&mut self, words: &Words, names: Vec<String>) -> bool {
        let table = self.table.clone().unwrap_or_default();
        let mut roll = RollCall::new(names, table.players(), &table.aliases);
        if !self.can_ask {
            self.warnings = roll.waive(words);
        }
        self.go_on_calling(words, roll)
    }

    fn go_on_calling(&mut self, words: &Words, roll: RollCall) -> bool {
        self.args.players.clone_from(&roll.names);
        self.roll = roll.question(words).map(|_| roll);
        self.roll.is_none()
    }

    /// The table, if it has regulars to choose from.
    fn regulars(&self) -> Option<&TableFile> {
        self.table.as_ref().filter(|table| !table.players().is_empty())
    }

    /// The change that these rules need to seat the players, if that is all that is wrong.
    fn size_change(&self, rules: RuleSet) -> Option<Change> {
        check_names(&self.args.players).ok()?;
        check_table(&self.args.players, &rules.changed(&self.args.changes).ok()?).err()?.remedy()
    }

    /// Starts the night if its game is `chosen`, and otherwise asks for it. A table of the wrong size draws an offer.
    fn seat(&mut self, words: &Words, chosen: Option<RuleSet>) -> Result<LobbyOutcome, Reply> {
        let fitting =
            || Game::CLASSIC.map(RuleSet::new).into_iter().find(|&rules| self.new_record(words, rules).is_ok());
        let rules = chosen.or_else(fitting).unwrap_or_default();
        match (self.new_record(words, rules), self.size_change(rules)) {
            (Ok(record), _) if chosen.is_some() => return Ok(LobbyOutcome::Ready(Box::new(record))),
            (Err(error), Some(change)) => {
                let mut reply = Reply::from(error);
                reply.refusal.line(1, Tone::Strong, offers::question(words, std::slice::from_ref(&change)));
                self.offer = Some((change, chosen));
                return Err(reply);
            }
            // Some house rules go only with one of the other games.
            (Err(error), None)
                if chosen.is_some()
                    || Game::ALL.iter().all(|&game| self.new_record(words, RuleSet::new(game)).is_err()) =>
            {
                return Err(error.into());
            }
            _ => self.step = LobbyStep::Game,
        }
        Ok(LobbyOutcome::Waiting(self.question(words).into()))
    }

    fn seat_if(&mut self, words: &Words, are_names_settled: bool) -> Result<LobbyOutcome, Reply> {
        if are_names_settled {
            self.seat(words, self.args.rules)
        } else {
            Ok(LobbyOutcome::Waiting(self.question(words).into()))
        }
    }

    fn new_record(&self, words: &Words, rules: RuleSet) -> Result<Record, UserError> {
        let rules = rules.changed(&self.args.changes).map_err(|error| words.rules_error(&error))?;
        check_table(&self.args.players, &rules).map_err(|fault| words.name_fault(&fault))?;
        let blank = Record {
            aliases: self.table.as_ref().map(|table| table.aliases.clone()).unwrap_or_default(),
            title: self.table.as_ref().map(|table| table.name.clone()),
            date: self.args.date.map(|date| date.to_string()),
            ..Record::blank(self.args.players.clone(), rules, self.args.titles.clone())
        };
        blank.reread(&blank.to_yaml()).map_err(|error| words.read_error(&error))
    }

    pub(super) fn question(&self, words: &Words) -> Page {
        let mut page = Page::default();
        match self.step {
            _ if let Some((change, _)) = &self.offer => {
                page.text(offers::question(words, std::slice::from_ref(change)));
            }
            _ if let Some(roll) = &self.roll => page.line(0, Tone::Strong, roll.question(words).unwrap_or_default()),
            LobbyStep::Players if let Some(table) = self.regulars() => {
                page.add(Block::Title(table.name.clone()));
                page.text(say!(words, "roll-who"));
                let numbered = (1..).zip(table.players()).map(|(number, name)| format!("{number}\u{a0}{name}"));
                page.line(1, Tone::Strong, numbered.collect::<Vec<_>>().join("   "));
                page.line(0, Tone::Faint, say!(words, "roll-how"));
            }
            LobbyStep::Welcome => {
                page.add(Block::Title(say!(words, "welcome")));
                for (place, verb) in MENU.iter().enumerate() {
                    page.line(1, Tone::Plain, format!("{}. {}", place + 1, verb.help(words)));
                }
                page.text(say!(words, "welcome-more"));
            }
            LobbyStep::Players => page.text(say!(words, "recorder-ask-players")),
            LobbyStep::Game => page.text(say!(words, "recorder-ask-game")),
        }
        page
    }

    pub(super) fn prompt(&self, words: &Words) -> String {
        match self.step {
            _ if self.roll.is_some() => say!(words, "recorder-prompt-yes-or-no"),
            LobbyStep::Welcome => "president".to_owned(),
            LobbyStep::Players => say!(words, "recorder-prompt-players"),
            LobbyStep::Game => say!(words, "recorder-prompt-game"),
        }
    }

    /// Puts a question to `president judge`, under the rules that are known so far.
    pub(super) fn judge(&self, question: &str) -> Reply {
        let RecordArgs { rules, changes, .. } = &self.args;
        let game = rules.map(|rules| format!("--rules={}", rules.base()));
        let changes = rules.iter().flat_map(RuleSet::house_rules).chain(changes.iter().cloned());
        let flags = game.into_iter().chain(changes.map(|change| format!("--set={change}")));
        execute(["judge".to_owned()].into_iter().chain(flags).chain(["--", question].map(str::to_owned)))
    }

    /// The entry of the welcome menu that a number stands for.
    pub(super) fn shortcut(&self, line: &str) -> Option<Verb> {
        MENU.get(line.parse::<usize>().ok()?.checked_sub(1)?).copied().filter(|_| self.step == LobbyStep::Welcome)
    }

    pub(super) fn enter(&mut self, words: &Words, line: &str) -> Result<LobbyOutcome, Reply> {
        if let Some(mut roll) = self.roll.take() {
            parse::yes_or_no(line).into_iter().for_each(|is_same| roll.answer(is_same));
            let is_settled = self.go_on_calling(words, roll);
            return self.seat_if(words, is_settled);
        }
        match (self.offer.take(), parse::yes_or_no(line)) {
            (Some((change, chosen)), Some(true)) => {
                self.args.changes.push(change);
                return self.seat(words, chosen);
            }
            (Some(_), Some(false)) => return Ok(LobbyOutcome::Waiting(self.question(words).into())),
            _ => {}
        }
        match (Verb::read(line, self.verbs()), self.step) {
            (Some((Verb::Set, change)), _) => {
                let change = Change::read(change).map_err(|error| words.rules_error(&error))?;
                let fits = |&game: &Game| RuleSet::new(game).changed(self.args.changes.iter().chain([&change]));
                if let (Err(error), false) = (fits(&Game::President), Game::ALL.iter().any(|game| fits(game).is_ok())) {
                    return Err(words.rules_error(&error).into());
                }
                self.args.changes.push(change);
            }
            (Some((verb, rest)), _) => {
                let command = if verb == Verb::Child { vec![Verb::Play.id(), "--child"] } else { vec![verb.id()] };
                return Ok(LobbyOutcome::Waiting(execute(command.into_iter().chain(rest.split_whitespace()))));
            }
            (None, LobbyStep::Welcome) if line.is_empty() => {}
            (None, LobbyStep::Welcome) => {
                return Err(Verb::unknown(line, &[self.verbs(), GLOBAL_VERBS].concat(), &[], words));
            }
            (None, LobbyStep::Players) => {
                let line = Verb::read(line, &[Verb::Players]).map_or(line, |(_, names)| names);
                let names =
                    self.regulars().map_or_else(|| Ok(parse::new_names(line)), |table| roll_call::present(table, line));
                let names = names.map_err(|text| Reply::refuse(say!(words, "roll-unknown", text = excerpt(&text))))?;
                let is_settled = self.call_roll(words, names);
                if self.args.rules.is_none() {
                    check_names(&self.args.players).map_err(|(_, fault)| words.name_fault(&fault))?;
                }
                return self.seat_if(words, is_settled);
            }
            (None, LobbyStep::Game) => {
                let game = parse::chosen_game(line).ok_or_else(|| Reply::refuse(say!(words, "recorder-ask-game")))?;
                return self.seat(words, Some(RuleSet::new(game)));
            }
        }
        Ok(LobbyOutcome::Waiting(self.question(words).into()))
    }
}

fn execute(arguments: impl IntoIterator<Item = impl Into<String>>) -> Reply {
    Reply { flow: Flow::Execute(arguments.into_iter().map(Into::into).collect()), ..Reply::default() }
}
