//! In a table's folder, a night's file is named by its date.

use jiff::civil::Date;

use super::Recorder;
use crate::{
    explain::{Page, Tone, say},
    season::dates,
};

fn file_of(day: Date) -> String {
    format!("{day}.yaml")
}

impl Recorder {
    /// The day's file, or in the small hours the one that was begun the evening before.
    pub(crate) fn tonight(&self) -> String {
        let evening = dates::evening_before().map(file_of).filter(|file| self.storage.exists(file));
        match (self.lobby.args.date, file_of(dates::today())) {
            (Some(day), _) => file_of(day),
            (None, today) if self.storage.exists(&today) => today,
            (None, today) => evening.unwrap_or(today),
        }
    }

    /// The name that the night's date gives its file.
    fn dated_file(&self) -> Option<String> {
        let date = self.table.as_ref().and(self.recording.as_ref()?.editor.record().date.as_deref())?;
        dates::sure_day(date).map(file_of)
    }

    /// The file that is held, if it has that name.
    pub(super) fn held_by_date(&self) -> Option<String> {
        self.dated_file().filter(|file| self.storage.path() == Some(file))
    }

    /// Renames the `old` file if its date has changed, so that a later `record` does not take it for another day's.
    pub(super) fn follow_date(&mut self, old: &str) -> Option<Page> {
        let new = self.dated_file().filter(|new| new != old && self.storage.path() == Some(old))?;
        let (table, text) = (self.table.as_ref()?, &self.recording.as_ref()?.editor.record().text);
        Some(match self.storage.save_as(&new, text).and_then(|()| table.remove_night(old)) {
            Ok(()) => Page::saying(say!(self.words, "recorder-renamed", file = new)),
            Err(error) => {
                Page::of(1, Tone::Warning, say!(self.words, "recorder-not-renamed", file = old, cause = error.cause))
            }
        })
    }
}
