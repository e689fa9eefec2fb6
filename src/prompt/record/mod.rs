//! The recorder: from the welcome to a night on disk.

mod cards;
mod commands;
mod display;
mod doubts;
mod entries;
mod evening;
#[cfg(test)]
mod fairness;
mod lobby;
mod moves;
mod rereading;
mod results;
mod seating;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use evening::Evening;
pub(crate) use lobby::Start;
use lobby::{Lobby, Progress};

use super::{Completions, Desk, Flow, Mode, Reply, Shelf, Verb};
use crate::{
    explain::{Audience, Complaint, Medium, Page, Words, say},
    record::Record,
};

/// The commands that work whether or not a night has started.
const ALWAYS: &[Verb] = &[Verb::Judge, Verb::Save, Verb::Load, Verb::Help, Verb::Quit];

pub(crate) struct Recorder {
    words: Rc<Words>,
    shelf: Box<dyn Shelf>,
    lobby: Lobby,
    evening: Option<Evening>,
    is_interactive: bool,
    /// Whether the last line tried to leave a night that is not saved.
    was_warned: bool,
}

impl Recorder {
    /// A recorder with no file yet, which opens on the welcome.
    pub(crate) fn new(words: Rc<Words>, shelf: Box<dyn Shelf>, start: Start, is_interactive: bool) -> Self {
        let words = Rc::new(words.addressed_to(Audience::at(Medium::Recorder)));
        Self { words, shelf, lobby: Lobby::new(start), evening: None, is_interactive, was_warned: false }
    }

    /// Resumes a file, or gets ready to start one there.
    pub(crate) fn open(&mut self, path: &str) -> Result<(), Complaint> {
        match self.shelf.open(path)? {
            Some(record) => {
                self.lobby.start.check(&self.words, &record)?;
                self.resume(record);
            }
            None => {
                self.evening = None;
                if let Some(record) = self.lobby.begin(&self.words)? {
                    self.shelf.save(&record.text)?;
                    self.resume(record);
                }
            }
        }
        Ok(())
    }

    fn resume(&mut self, record: Record) -> &mut Evening {
        self.lobby = Lobby::new(Start::default());
        self.evening.insert(Evening::new(Rc::clone(&self.words), Desk::new(record), self.is_interactive))
    }

    fn verbs(&self) -> Vec<Verb> {
        [if self.evening.is_some() { commands::VERBS } else { self.lobby.verbs() }, ALWAYS].concat()
    }

    fn is_unsaved(&self) -> bool {
        self.evening.as_ref().is_some_and(|evening| evening.desk.is_dirty)
    }

    fn answer(&mut self, line: &str, was_warned: bool) -> Result<Reply, Reply> {
        let words = Rc::clone(&self.words);
        Ok(match Verb::read(line, &self.verbs()) {
            Some((Verb::Quit, "")) if self.is_unsaved() && self.is_interactive && !was_warned => {
                self.was_warned = true;
                Reply::refuse(say!(words, "recorder-quit-unsaved"))
            }
            Some((Verb::Quit, "")) => self.close(),
            Some((Verb::Help, _)) => {
                let entries = if self.evening.is_some() { say!(words, "recorder-help") } else { String::new() };
                Verb::help_after(&entries, &self.verbs(), &words).into()
            }
            Some((Verb::Judge, question)) => match &self.evening {
                Some(evening) => evening.desk.ask(&words, Verb::Judge, question, None)?.into(),
                None if question.is_empty() && !self.is_interactive => say!(words, "welcome-judge").into(),
                None => self.lobby.judge(question),
            },
            Some((Verb::Save, path)) => self.save_as(path)?.into(),
            Some((Verb::Load | Verb::Record, _)) if self.is_unsaved() => {
                Reply::refuse(say!(words, "recorder-load-unsaved"))
            }
            Some((Verb::Load, "")) => Reply::refuse(say!(words, "verb-load-help")),
            Some((Verb::Load, path)) if !self.shelf.exists(path) => {
                Reply::refuse(say!(words, "recorder-no-file", file = path))
            }
            Some((Verb::Load | Verb::Record, path)) => {
                let path = if path.is_empty() { self.free_name() } else { path.to_owned() };
                self.open(&path)?;
                self.welcome().into()
            }
            _ => match (&mut self.evening, self.lobby.shortcut(line)) {
                (Some(evening), _) => evening.enter(line),
                (None, Some(verb)) => return self.answer(&verb.name(&words), was_warned),
                (None, None) => match self.lobby.enter(&words, line)? {
                    Progress::Ready(record) => {
                        self.resume(*record).desk.is_dirty = true;
                        self.welcome().into()
                    }
                    Progress::Waiting(reply) => reply,
                },
            },
        })
    }

    fn free_name(&self) -> String {
        let mut names = (1..).map(|number| say!(self.words, "recorder-default-file", number = number));
        names.find(|name| !self.shelf.exists(name)).unwrap_or_default()
    }

    fn save_as(&mut self, path: &str) -> Result<String, Reply> {
        let evening =
            self.evening.as_mut().ok_or_else(|| Reply::refuse(say!(self.words, "recorder-nothing-to-save")))?;
        let text = &evening.desk.record().text;
        if path.is_empty() {
            self.shelf.save(text)?
        } else {
            self.shelf.save_as(path, text)?
        }
        evening.desk.is_dirty = false;
        Ok(say!(self.words, "recorder-saved", file = self.shelf.path().unwrap_or_default()))
    }

    fn save(&mut self) -> Result<(), Page> {
        self.evening.as_mut().map_or(Ok(()), |evening| evening.desk.save(&self.words, self.shelf.as_mut()))
    }
}

impl Mode for Recorder {
    fn welcome(&mut self) -> Page {
        match &self.evening {
            Some(evening) => {
                let unwritable = self.shelf.check_writable().err();
                evening.welcome(self.shelf.path().unwrap_or_default(), unwritable)
            }
            None => self.lobby.question(&self.words),
        }
    }

    fn status(&self) -> Page {
        self.evening.as_ref().map(Evening::status).unwrap_or_default()
    }

    fn prompt(&self) -> String {
        self.evening.as_ref().map_or_else(|| self.lobby.prompt(&self.words), Evening::prompt)
    }

    /// The line is on disk before its reply is returned, or the reply says that it is not.
    fn enter(&mut self, line: &str) -> Reply {
        let was_warned = std::mem::take(&mut self.was_warned);
        let mut reply = self.answer(line, was_warned).unwrap_or_else(|refusal| refusal);
        if reply.flow == Flow::GoOn && !self.was_warned {
            reply.refusal.append(self.save().err().unwrap_or_default());
        }
        reply
    }

    fn completions(&self) -> Completions {
        let commands = Completions::of(&self.verbs(), &self.words).with_rules();
        match &self.evening {
            Some(evening) => evening.completions(commands),
            None => commands,
        }
    }

    fn ctrl_d(&mut self) -> Reply {
        self.enter(&Verb::Quit.name(&self.words))
    }

    fn close(&mut self) -> Reply {
        let is_saved = self.save().is_ok();
        let Some(evening) = &mut self.evening else {
            let unstarted =
                self.shelf.path().map(|file| Reply::refuse(say!(self.words, "recorder-unstarted", file = file)));
            return unstarted.unwrap_or_default().then_quit();
        };
        let refusal = evening.close();
        if is_saved {
            let saved = say!(self.words, "recorder-goodbye", file = self.shelf.path().unwrap_or_default());
            Reply { refusal, flow: Flow::Quit, ..saved.into() }
        } else {
            evening.desk.abandon(&self.words)
        }
    }
}
