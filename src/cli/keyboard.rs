//! Keys that act at once, with no Enter after them.

use std::sync::{Arc, OnceLock};

use rustyline::{Cmd, ConditionalEventHandler, Event, EventContext, KeyCode, KeyEvent, Modifiers, RepeatCount};

use super::line_editor::LineEditor;
use crate::prompt::Keymap;

/// Ends the line being edited as soon as its keys are a whole entry.
#[derive(Clone)]
pub(super) struct Hotkeys {
    keymap: Keymap,
    /// Those keys. The editor cannot both add the last one to its line and accept it.
    whole: Arc<OnceLock<String>>,
}

impl Hotkeys {
    pub(super) fn new(keymap: Keymap) -> Self {
        Self { keymap, whole: Arc::default() }
    }

    /// What was typed before Enter or up to a key that acts at once. None if the terminal only gives whole lines.
    pub(super) fn keys(&self) -> Option<String> {
        self.whole.get().cloned()
    }
}

impl ConditionalEventHandler for Hotkeys {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, context: &EventContext<'_>) -> Option<Cmd> {
        let line = context.line();
        let keys = match *event.get(0)? {
            KeyEvent(KeyCode::Backspace, _) | KeyEvent(KeyCode::Char('H'), Modifiers::CTRL) if line.is_empty() => {
                Keymap::UNDO.to_owned()
            }
            KeyEvent(KeyCode::Char(key), Modifiers::NONE | Modifiers::SHIFT) => {
                let keys = format!("{line}{key}");
                if self.keymap.is_astray(&keys) {
                    let _ = LineEditor::ring_bell();
                }
                Some(keys).filter(|keys| self.keymap.is_whole(keys))?
            }
            KeyEvent(KeyCode::Enter, _) => line.to_owned(),
            _ => return None,
        };
        self.whole.get_or_init(|| keys);
        Some(Cmd::AcceptLine)
    }
}

#[cfg(unix)]
pub(super) use held::HeldKeys;

#[cfg(unix)]
mod held {
    use std::io;

    use rustix::termios::{InputModes, LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};

    /// While this lives, keys that come between two prompts wait untouched. The editor hands the terminal back after
    /// each line, and the terminal would echo them and take Backspace for itself.
    pub(in crate::cli) struct HeldKeys(Termios);

    impl HeldKeys {
        pub(in crate::cli) fn new() -> Option<Self> {
            let usual = tcgetattr(io::stdin()).ok()?;
            let mut held = usual.clone();
            held.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
            held.input_modes -= InputModes::ICRNL;
            tcsetattr(io::stdin(), OptionalActions::Now, &held).ok().map(|()| Self(usual))
        }
    }

    impl Drop for HeldKeys {
        fn drop(&mut self) {
            // A terminal that has gone needs no restoring.
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &self.0);
        }
    }
}

/// Elsewhere the console keeps each key until it is read.
#[cfg(not(unix))]
pub(super) struct HeldKeys;

#[cfg(not(unix))]
impl HeldKeys {
    pub(super) fn new() -> Option<Self> {
        Some(Self)
    }
}
