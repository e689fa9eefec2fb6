//! Reading lines from a terminal, with history and completion.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Write},
};

use rustyline::{
    CompletionType, Config, Context, Editor, Event, EventHandler, Helper, Result, completion::Completer,
    config::Configurer, highlight::Highlighter, hint::Hinter, history::MemHistory, validate::Validator,
};

use super::keyboard::{HeldKeys, Hotkeys};
use crate::{
    prompt::{Completions, Keymap},
    text::{fold, sanitize},
};

/// Many terminals keep a cleared screen just above the new one.
const CLEAR_SCROLLBACK: &str = "\x1b[3J";
const ERASE_LINE_ABOVE: &str = "\x1b[A\x1b[2K";

/// It buffers lines that were typed ahead, so a prompt that is opened from another must share it.
#[derive(Default)]
pub(super) struct LineEditor {
    /// Made when the first line is read.
    editor: Option<Editor<Completions, MemHistory>>,
    /// The lines of a paste that are still to be answered.
    pasted: VecDeque<String>,
    held: Option<HeldKeys>,
}

impl LineEditor {
    pub(super) fn read_line(
        &mut self,
        prompt: &str,
        completions: Completions,
        keymap: Option<Keymap>,
    ) -> Result<String> {
        self.held.take_if(|_| keymap.is_none());
        if self.pasted.is_empty() {
            let (editor, hotkeys) = (self.editor()?, keymap.map(Hotkeys::new));
            editor.set_helper(Some(completions));
            editor.set_auto_add_history(keymap.is_none());
            match &hotkeys {
                Some(hotkeys) => editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(hotkeys.clone()))),
                None => editor.unbind_sequence(Event::Any),
            };
            let line = editor.readline(prompt)?;
            let keys = hotkeys.and_then(|hotkeys| hotkeys.keys());
            self.pasted = keys.as_ref().unwrap_or(&line).lines().map(str::to_owned).collect();
            if let Some(keys) = keys {
                self.held = self.held.take().or_else(HeldKeys::new);
                // The answer to a key takes the place of its prompt.
                signal(if Keymap::is_a_line(&keys) { "" } else { ERASE_LINE_ABOVE })?;
            }
        }
        Ok(self.pasted.pop_front().unwrap_or_default())
    }

    pub(super) fn ring_bell() -> io::Result<()> {
        signal("\x07")
    }

    /// Hides one player's turn from the next. The history goes too, and so does an Enter typed ahead, which would
    /// uncover the next hand.
    pub(super) fn wipe(&mut self) -> Result<()> {
        std::mem::take(self).editor()?.clear_screen()?;
        Ok(signal(CLEAR_SCROLLBACK)?)
    }

    fn editor(&mut self) -> Result<&mut Editor<Completions, MemHistory>> {
        let config = Config::builder().completion_type(CompletionType::List).build();
        let editor = match self.editor.take() {
            Some(editor) => editor,
            None => Editor::with_history(config.clone(), MemHistory::with_config(&config))?,
        };
        Ok(self.editor.insert(editor))
    }
}

/// Sends a terminal a control sequence. This goes round the console, which drops them under `NO_COLOR`.
fn signal(sequence: &str) -> io::Result<()> {
    let mut out = io::stdout();
    if out.is_terminal() { out.write_all(sequence.as_bytes()).and_then(|()| out.flush()) } else { Ok(()) }
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let start = typed.rfind([' ', '/', ',']).map_or(0, |at| at + 1);
        let (before, word) = (typed[..start].rsplit('/').next().unwrap_or_default(), fold(&typed[start..]));
        let fitting = self.after(before.trim()).iter().filter(|candidate| fold(candidate).starts_with(&word));
        Ok((start, fitting.map(|candidate| sanitize(candidate) + " ").collect()))
    }
}

impl Hinter for Completions {
    type Hint = String;
}
impl Highlighter for Completions {}
impl Validator for Completions {}
impl Helper for Completions {}
