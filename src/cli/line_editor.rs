//! Reading lines from a terminal, with history and completion.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Write},
};

use rustyline::{
    CompletionType, Config, Context, Editor, Helper, Result, completion::Completer, highlight::Highlighter,
    hint::Hinter, history::MemHistory, validate::Validator,
};

use crate::{
    prompt::Completions,
    text::{fold, sanitize},
};

/// It buffers lines that were typed ahead, so a prompt that is opened from another must share it.
#[derive(Default)]
pub(super) struct LineEditor {
    /// Made when the first line is read.
    editor: Option<Editor<Completions, MemHistory>>,
    /// The lines of a paste that are still to be answered.
    pasted: VecDeque<String>,
}

impl LineEditor {
    pub(super) fn read_line(&mut self, prompt: &str, completions: Completions) -> Result<String> {
        if self.pasted.is_empty() {
            let editor = self.editor()?;
            editor.set_helper(Some(completions));
            self.pasted = editor.readline(prompt)?.lines().map(str::to_owned).collect();
        }
        Ok(self.pasted.pop_front().unwrap_or_default())
    }

    /// Hides one player's turn from the next. The history goes too, and so does an Enter typed ahead, which would
    /// uncover the next hand.
    pub(super) fn wipe(&mut self) -> Result<()> {
        std::mem::take(self).editor()?.clear_screen()?;
        Ok(clear_scrollback()?)
    }

    fn editor(&mut self) -> Result<&mut Editor<Completions, MemHistory>> {
        let config = Config::builder().auto_add_history(true).completion_type(CompletionType::List).build();
        let editor = match self.editor.take() {
            Some(editor) => editor,
            None => Editor::with_history(config.clone(), MemHistory::with_config(&config))?,
        };
        Ok(self.editor.insert(editor))
    }
}

/// Many terminals keep a cleared screen just above the new one. This goes round the console, which drops escapes
/// under `NO_COLOR`.
fn clear_scrollback() -> io::Result<()> {
    let mut out = io::stdout();
    if out.is_terminal() { out.write_all(b"\x1b[3J").and_then(|()| out.flush()) } else { Ok(()) }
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
