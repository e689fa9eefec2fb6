//! Reading and changing a learner's saved progress.

use crate::teach::Progress;

/// Where progress is saved. A failure to save stops nothing.
pub(crate) trait ProgressStorage {
    /// Empty if there is nothing to read.
    fn read(&self) -> String;

    /// Returns whether the text was saved.
    fn write(&self, text: &str) -> bool;

    fn load(&self) -> Progress {
        Progress::read(&self.read()).unwrap_or_default()
    }
}

impl dyn ProgressStorage + '_ {
    /// Reads the progress again before changing it, since another window may have written it. Tells whether it is saved.
    pub(super) fn update(&self, change: impl FnOnce(&mut Progress)) -> bool {
        Progress::read(&self.read()).is_some_and(|mut progress| {
            change(&mut progress);
            self.write(&progress.write())
        })
    }
}
