//! The read-eval-print loop that drives a prompt mode from a terminal or a pipe.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    thread,
};

use rustyline::error::ReadlineError;

use super::{CliResult, Console, Status, keyboard::HeldKeys, line_editor::LineEditor};
use crate::{
    explain::{Block, Page, Tone, say, user_error},
    prompt::{Flow, Mode, Reply, Verb},
    text::sanitize,
};

/// A whole round typed on one line is far shorter.
const MAX_LINE_BYTES: u64 = 64 * 1024;

impl Console {
    /// Reads and answers lines until the user quits or the input ends.
    pub(super) fn repl(&mut self, mode: &mut dyn Mode) -> CliResult {
        if self.out.is_captured() {
            return Err(user_error!(self.words, "output-at-a-prompt").into());
        }
        let mut repl = Repl { console: self, line: None, why: None, status: Status::Success };
        repl.show(&mode.welcome());
        let has_quit = if repl.console.is_interactive { repl.read_terminal(mode) } else { repl.read_pipe(mode) };
        if !has_quit {
            repl.show_reply(mode.close());
        }
        Ok(repl.status)
    }
}

struct Repl<'a> {
    console: &'a mut Console,
    /// The number of the line being answered, in a pipe.
    line: Option<usize>,
    /// What `why` shows, if it is the next line.
    why: Option<Page>,
    status: Status,
}

impl Repl<'_> {
    fn read_terminal(&mut self, mode: &mut dyn Mode) -> bool {
        let mut shown = Page::default();
        loop {
            let status = mode.status();
            if status != shown {
                self.show(&status);
                shown = status;
            }
            let prompt = format!("{}> ", sanitize(&mode.prompt()));
            let keymap = mode.keymap();
            let reply = match self.console.line_editor.read_line(&prompt, mode.completions(), keymap) {
                Ok(keys) if keymap.is_some() => self.explanation(&keys).unwrap_or_else(|| mode.press(&keys)),
                Ok(line) => self.explanation(&line).unwrap_or_else(|| mode.enter(line.trim())),
                // Ctrl-D
                Err(ReadlineError::Eof) => mode.enter(&Verb::Quit.name(&self.console.words)),
                Err(ReadlineError::Interrupted) => say!(self.console.words, "prompt-interrupted").into(),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    Reply::refuse(say!(self.console.words, "prompt-not-text"))
                }
                Err(_) => return false,
            };
            if reply.clears_screen {
                let _ = self.console.line_editor.wipe();
            }
            if reply.rings_bell {
                let _ = LineEditor::ring_bell();
            }
            if self.show_reply(reply) {
                return true;
            }
        }
    }

    fn read_pipe(&mut self, mode: &mut dyn Mode) -> bool {
        let mut input = io::stdin().lock();
        for number in 1.. {
            let mut bytes = Vec::new();
            if !input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).is_ok_and(|length| length > 0) {
                break;
            }
            self.line = Some(number);
            if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
                self.show_reply(Reply::refuse(say!(self.console.words, "prompt-too-long")));
                let _ = input.skip_until(b'\n');
                continue;
            }
            let line = String::from_utf8(bytes)
                .unwrap_or_else(|error| encoding_rs::WINDOWS_1252.decode(error.as_bytes()).0.into());
            let line = line.trim_start_matches('\u{feff}').trim();
            if line.starts_with('#') {
                continue;
            }
            let reply = self.explanation(line).unwrap_or_else(|| mode.enter(line));
            if self.show_reply(reply) {
                return true;
            }
        }
        false
    }

    /// The answer to a `why` that comes right after something with more to say.
    fn explanation(&mut self, line: &str) -> Option<Reply> {
        self.why.take().filter(|_| Verb::read(line, &[Verb::Why]).is_some()).map(Reply::from)
    }

    /// Shows a reply, and returns whether the loop should end.
    fn show_reply(&mut self, reply: Reply) -> bool {
        self.show(&reply.page);
        if let Some(Block::Why(page)) = reply.page.0.last() {
            self.why = Some(page.clone());
        }
        if reply.is_refused() && !self.console.is_interactive {
            let text = reply.refusal.flat();
            let placed = self.line.map(|line| say!(self.console.words, "prompt-on-line", line, text = &text));
            self.console.eprint(&self.console.screen.page(&Page::of(0, Tone::Bad, placed.unwrap_or(text))));
            self.status = self.status.max(Status::RuleBroken);
        } else {
            self.show(&reply.refusal);
        }
        match reply.flow {
            Flow::Continue => false,
            Flow::Quit => true,
            Flow::Abandon(text) => {
                let lines: String = text.lines().map(|line| sanitize(line) + "\n").collect();
                let _ = self.console.print(&lines);
                self.status = Status::Unreadable;
                true
            }
            Flow::Execute(arguments) => {
                if let Err(error) = super::dispatch(&arguments, self.console) {
                    self.console.report(&error);
                }
                let _ = self.console.out.flush();
                false
            }
        }
    }

    /// A closed output does not end the loop: the entries still have to reach the file.
    fn show(&mut self, page: &Page) {
        let is_pause = |block: &Block| matches!(block, Block::Pause(pause) if !pause.is_zero());
        let is_paced = self.console.is_interactive && io::stdout().is_terminal() && page.0.iter().any(is_pause);
        // Keys that are typed ahead must not be echoed among the moves, and Ctrl-C must not end an unsaved night.
        let _held = is_paced.then(HeldKeys::new);
        for part in page.0.split_inclusive(|block| is_paced && is_pause(block)) {
            let _ = self.console.show(&Page(part.to_vec())).and_then(|()| self.console.out.flush());
            if let (Some(&Block::Pause(pause)), true) = (part.last(), is_paced) {
                thread::sleep(pause);
            }
        }
    }
}
