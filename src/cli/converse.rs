//! Driving a mode from a terminal, with history and completion, or from a pipe.

use std::{
    cell::RefCell,
    io::{self, BufRead, IsTerminal, Read, Write},
};

use rustyline::{
    CompletionType, Config, Context, Editor, Helper, completion::Completer, error::ReadlineError,
    highlight::Highlighter, hint::Hinter, history::MemHistory, validate::Validator,
};

use super::{Console, Outcome, Status};
use crate::{
    explain::{Page, Tone, say},
    prompt::{Flow, Mode, Reply},
    text::{fold, inert},
};

/// In bytes. A whole round typed on one line is far shorter.
const LONGEST_LINE: u64 = 64 * 1024;

pub(super) fn is_interactive() -> bool {
    io::stdin().is_terminal()
}

/// Talks until the user quits or the input ends.
pub(super) fn converse(console: &mut Console, mode: &mut dyn Mode) -> Outcome {
    let mut talk = Talk { console, line: None, status: Status::Fine };
    talk.show(&mode.welcome());
    let mode = RefCell::new(mode);
    let has_quit = if is_interactive() { talk.on_terminal(&mode) } else { talk.on_pipe(*mode.borrow_mut()) };
    if !has_quit {
        talk.tell(mode.borrow_mut().close());
    }
    Ok(talk.status)
}

struct Talk<'a> {
    console: &'a mut Console,
    /// The number of the line being answered, in a pipe.
    line: Option<usize>,
    status: Status,
}

impl Talk<'_> {
    fn on_terminal(&mut self, mode: &RefCell<&mut dyn Mode>) -> bool {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let Ok(mut editor) = Editor::with_history(config.clone(), MemHistory::with_config(&config)) else {
            return self.on_pipe(*mode.borrow_mut());
        };
        editor.set_helper(Some(Completion(mode)));
        let mut shown = Page::default();
        loop {
            let (status, prompt) = (mode.borrow().status(), format!("{}> ", inert(&mode.borrow().prompt())));
            if status != shown {
                self.show(&status);
                shown = status;
            }
            match editor.readline(&prompt) {
                // A paste may hold several lines.
                Ok(text) => {
                    for line in text.split('\n') {
                        let reply = mode.borrow_mut().enter(line.trim());
                        if reply.clears_screen {
                            let _ = (editor.clear_screen(), editor.clear_history(), clear_scrollback());
                        }
                        if self.tell(reply) {
                            return true;
                        }
                    }
                }
                Err(ReadlineError::Interrupted) => {
                    self.show(&Page::saying(say!(self.console.words, "prompt-interrupted")))
                }
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {}
                Err(_) => return false,
            }
        }
    }

    fn on_pipe(&mut self, mode: &mut dyn Mode) -> bool {
        let mut input = io::stdin().lock();
        for number in 1.. {
            let mut bytes = Vec::new();
            if !input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0) {
                break;
            }
            self.line = Some(number);
            if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
                self.tell(Reply::refuse(say!(self.console.words, "prompt-too-long")));
                let _ = input.skip_until(b'\n');
                continue;
            }
            let line = String::from_utf8(bytes)
                .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into());
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.starts_with('#') && self.tell(mode.enter(line)) {
                return true;
            }
        }
        false
    }

    /// Shows a reply, and tells whether it ends the talk.
    fn tell(&mut self, reply: Reply) -> bool {
        self.show(&reply.page);
        match self.line {
            Some(line) if reply.is_refused() => {
                let text = say!(self.console.words, "prompt-on-line", line = line, text = reply.refusal.flat());
                self.console.warn(&self.console.screen.page(&Page::of(0, Tone::Bad, text)));
                self.status = self.status.max(Status::RuleBroken);
            }
            _ => self.show(&reply.refusal),
        }
        match reply.flow {
            Flow::GoOn => false,
            Flow::Quit => true,
            Flow::Abandon(text) => {
                let lines: String = text.lines().map(|line| inert(line) + "\n").collect();
                let _ = self.console.print(&lines);
                self.status = Status::Unreadable;
                true
            }
            Flow::Run(arguments) => {
                if let Err(failure) = super::call(&arguments, self.console) {
                    self.console.report(&failure);
                }
                let _ = self.console.out.flush();
                false
            }
        }
    }

    /// A closed output does not end the talk: the entries still have to reach the file.
    fn show(&mut self, page: &Page) {
        let _ = self.console.show(page).and_then(|()| self.console.out.flush());
    }
}

/// Many terminals keep a cleared screen just above the new one. This goes round the console, which drops escapes
/// under `NO_COLOR`.
fn clear_scrollback() -> io::Result<()> {
    let mut out = io::stdout();
    if out.is_terminal() { out.write_all(b"\x1b[3J").and_then(|()| out.flush()) } else { Ok(()) }
}

struct Completion<'a, 'm>(&'a RefCell<&'m mut dyn Mode>);

impl Completer for Completion<'_, '_> {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let start = typed.rfind([' ', '/', ',']).map_or(0, |at| at + 1);
        let (before, word) = (typed[..start].rsplit('/').next().unwrap_or_default(), fold(&typed[start..]));
        let candidates = self.0.borrow().completions(before.trim()).into_iter();
        let fitting = candidates.filter(|candidate| fold(candidate).starts_with(&word));
        Ok((start, fitting.map(|candidate| inert(&candidate) + " ").collect()))
    }
}

impl Hinter for Completion<'_, '_> {
    type Hint = String;
}
impl Highlighter for Completion<'_, '_> {}
impl Validator for Completion<'_, '_> {}
impl Helper for Completion<'_, '_> {}
