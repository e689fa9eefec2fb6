//! The recorder: from the welcome to a night on disk.

mod adjustments;
mod ambiguity;
mod cards;
mod commands;
mod display;
mod entries;
#[cfg(test)]
mod fairness;
mod heading;
mod history;
mod keys;
mod lobby;
mod mend;
mod moves;
mod offers;
mod quick;
mod recording;
mod reinterpret;
mod results;
mod roll_call;
mod rules;
mod seating;
mod spelling;
mod suits;
#[cfg(test)]
mod tests;
mod tonight;

use std::rc::Rc;

pub(crate) use keys::Keymap;
pub(crate) use lobby::RecordArgs;
use lobby::{Lobby, LobbyOutcome};
use recording::Recording;

use super::{Completions, Flow, Mode, RecordEditor, Reply, Storage, TableStorage, Verb};
use crate::{
    explain::{Audience, Medium, Page, UserError, Words, say},
    record::Record,
    text::shell_word,
};

pub(crate) struct Recorder {
    words: Rc<Words>,
    storage: Box<dyn Storage>,
    /// The table whose folder this is.
    table: Option<Rc<dyn TableStorage>>,
    lobby: Lobby,
    recording: Option<Recording>,
    is_interactive: bool,
    /// Whether the last line tried to leave a night that is not saved.
    was_warned: bool,
}

impl Recorder {
    /// A recorder with no file yet, which opens on the welcome.
    pub(crate) fn new(words: Rc<Words>, storage: Box<dyn Storage>, args: RecordArgs, is_interactive: bool) -> Self {
        let words = Rc::new(words.addressed_to(Audience::at(Medium::Recorder)));
        let lobby = Lobby::new(args, is_interactive);
        Self { words, storage, table: None, lobby, recording: None, is_interactive, was_warned: false }
    }

    pub(crate) fn at_table(self, table: Option<Rc<dyn TableStorage>>) -> Self {
        Self { table, ..self }
    }

    /// Resumes a file, or gets ready to start one there.
    pub(crate) fn open(&mut self, path: &str) -> Result<(), UserError> {
        match self.storage.open(path)? {
            Some(record) => {
                self.lobby.args.check(&self.words, &record)?;
                self.resume(record);
            }
            None => {
                self.recording = None;
                let table = self.table.as_ref().map(|storage| storage.read()).transpose()?;
                if let Some(record) = self.lobby.begin(&self.words, table)? {
                    self.storage.save(&record.text)?;
                    self.resume(record);
                }
            }
        }
        Ok(())
    }

    /// The file and its night, if that is saved and has a result to show.
    pub(crate) fn night_to_share(&self) -> Option<(&str, &Record)> {
        let record = self.recording.as_ref().filter(|_| !self.is_unsaved())?.editor.record();
        self.storage.path().zip(record.replay().any(|report| !report.scored.is_empty()).then_some(record))
    }

    fn resume(&mut self, record: Record) -> &mut Recording {
        let mut recording = Recording::new(Rc::clone(&self.words), RecordEditor::new(record), self.is_interactive);
        (recording.table, recording.is_quick) = (self.table.clone(), self.lobby.args.is_quick);
        let warnings = std::mem::take(&mut self.lobby.warnings);
        self.lobby = Lobby::new(RecordArgs::default(), self.is_interactive);
        self.lobby.warnings = warnings;
        self.recording.insert(recording)
    }

    fn verbs(&self) -> Vec<Verb> {
        [if self.recording.is_some() { &commands::VERBS[..] } else { self.lobby.verbs() }, commands::GLOBAL_VERBS]
            .concat()
    }

    fn is_unsaved(&self) -> bool {
        self.recording.as_ref().is_some_and(|recording| recording.editor.is_dirty)
    }

    fn answer(&mut self, line: &str, was_warned: bool) -> Result<Reply, Reply> {
        let words = Rc::clone(&self.words);
        Ok(match Verb::read(line, &self.verbs()) {
            Some((Verb::Quit, "")) if self.is_unsaved() && self.is_interactive && !was_warned => {
                self.was_warned = true;
                Reply::refuse(say!(words, "recorder-quit-unsaved"))
            }
            Some((Verb::Quit, "")) => self.close(),
            Some((Verb::Help, _)) => match &self.recording {
                Some(recording) => recording.help().into(),
                None => Verb::help_after("", &self.verbs(), &words).into(),
            },
            Some((Verb::Judge, question)) => match &self.recording {
                Some(recording) => recording.editor.ask(&words, Verb::Judge, question, None)?.into(),
                None if question.is_empty() && !self.is_interactive => say!(words, "welcome-judge").into(),
                None => self.lobby.judge(question),
            },
            Some((Verb::Save, path)) => self.save_as(path)?.into(),
            Some((Verb::Load | Verb::Record, _)) if self.is_unsaved() => {
                Reply::refuse(say!(words, "recorder-load-unsaved"))
            }
            Some((Verb::Load, "")) => Reply::refuse(Verb::Load.help(&words)),
            Some((Verb::Load, path)) if !self.storage.exists(path) => {
                Reply::refuse(say!(words, "recorder-no-file", file = path))
            }
            Some((Verb::Load | Verb::Record, path)) => {
                let path = if path.is_empty() { self.free_name() } else { path.to_owned() };
                self.open(&path)?;
                self.welcome().into()
            }
            _ => match (&mut self.recording, self.lobby.shortcut(line)) {
                (Some(recording), _) => recording.enter(line),
                (None, Some(verb)) => return self.answer(&verb.name(&words), was_warned),
                (None, None) => match self.lobby.enter(&words, line)? {
                    LobbyOutcome::Ready(record) => {
                        self.resume(*record).editor.is_dirty = true;
                        self.welcome().into()
                    }
                    LobbyOutcome::Waiting(reply) => reply,
                },
            },
        })
    }

    fn free_name(&self) -> String {
        if self.table.is_some() {
            return self.tonight();
        }
        let mut names = (1..).map(|number| say!(self.words, "recorder-default-file", number));
        names.find(|name| !self.storage.exists(name)).unwrap_or_default()
    }

    fn save_as(&mut self, path: &str) -> Result<String, Reply> {
        let recording =
            self.recording.as_mut().ok_or_else(|| Reply::refuse(say!(self.words, "recorder-nothing-to-save")))?;
        let text = &recording.editor.record().text;
        if path.is_empty() {
            self.storage.save(text)?
        } else {
            self.storage.save_as(path, text)?
        }
        recording.editor.is_dirty = false;
        Ok(say!(self.words, "recorder-saved", file = self.storage.path().unwrap_or_default()))
    }

    /// Enters and saves a play that waits for its suits. A failure to save is told after the next line.
    fn settle(&mut self) -> Reply {
        let reply = self.recording.as_mut().map(Recording::do_without_suits).unwrap_or_default();
        if !reply.page.0.is_empty() {
            let _ = self.save();
        }
        reply
    }

    /// Saves what led to a reply, or adds to it that this failed. `dated_file` is [`Self::held_by_date`] from before.
    fn saved(&mut self, mut reply: Reply, dated_file: Option<String>) -> Reply {
        if reply.flow == Flow::Continue && !self.was_warned {
            match self.save() {
                Ok(()) => reply.page.append(dated_file.and_then(|old| self.follow_date(&old)).unwrap_or_default()),
                Err(failure) => reply.refusal.append(failure),
            }
        }
        self.recording.iter().filter(|recording| recording.is_quick).for_each(|recording| recording.alert(&mut reply));
        reply
    }

    fn save(&mut self) -> Result<(), Page> {
        self.recording.as_mut().map_or(Ok(()), |recording| recording.editor.save(&self.words, self.storage.as_mut()))
    }
}

impl Mode for Recorder {
    fn welcome(&mut self) -> Page {
        match &self.recording {
            Some(recording) => {
                let unwritable = self.storage.check_writable().err();
                let mut page = recording.welcome(self.storage.path().unwrap_or_default(), unwritable);
                page.append(std::mem::take(&mut self.lobby.warnings));
                page
            }
            None => self.lobby.question(&self.words),
        }
    }

    fn status(&self) -> Page {
        self.recording.as_ref().map(Recording::status).unwrap_or_default()
    }

    fn prompt(&self) -> String {
        self.recording.as_ref().map_or_else(|| self.lobby.prompt(&self.words), Recording::prompt)
    }

    /// The line is on disk before its reply is returned, or the reply says that it is not.
    fn enter(&mut self, line: &str) -> Reply {
        let was_warned = std::mem::take(&mut self.was_warned);
        let is_quick = self.recording.as_ref().is_some_and(|recording| recording.is_quick);
        if let Some((whole, taken_back)) = self.recording.as_mut().and_then(|recording| recording.whole_line(line)) {
            // A failure to save is told with the answer.
            let _ = self.save();
            return Reply::from(taken_back).and(self.enter(&whole));
        }
        let line = line.strip_prefix(keys::LINE).filter(|_| is_quick).map_or(line, str::trim);
        let leaves_the_question = Verb::read(line, commands::GLOBAL_VERBS).is_some_and(|(verb, _)| verb != Verb::Help);
        let held = if leaves_the_question { self.settle() } else { Reply::default() };
        let dated_file = self.held_by_date();
        let reply = held.and(self.answer(line, was_warned).unwrap_or_else(|refusal| refusal));
        self.saved(reply, dated_file)
    }

    fn keymap(&self) -> Option<Keymap> {
        self.recording.as_ref()?.keymap()
    }

    fn press(&mut self, keys: &str) -> Reply {
        let dated_file = self.held_by_date();
        let Some(reply) = self.recording.as_mut().and_then(|recording| recording.press(keys)) else {
            return self.enter(keys.trim());
        };
        self.was_warned = false;
        self.saved(reply, dated_file)
    }

    fn completions(&self) -> Completions {
        let commands = Completions::of(&self.verbs(), &self.words).with_rules();
        match &self.recording {
            Some(recording) => recording.completions(commands),
            None => commands,
        }
    }

    fn close(&mut self) -> Reply {
        let (held, is_saved) = (self.settle(), self.save().is_ok());
        let Some(recording) = &mut self.recording else {
            let unstarted = self.storage.path().map(|file| Reply::refuse(say!(self.words, "recorder-unstarted", file)));
            return unstarted.unwrap_or_default().then_quit();
        };
        let refusal = recording.close();
        if is_saved {
            let saved =
                say!(self.words, "recorder-goodbye", file = shell_word(self.storage.path().unwrap_or_default()));
            held.and(Reply { refusal, flow: Flow::Quit, ..saved.into() })
        } else {
            recording.editor.abandon(&self.words)
        }
    }
}
