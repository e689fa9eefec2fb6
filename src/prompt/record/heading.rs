//! The title and the date of a night.

use super::recording::{EntryResult, Recording};
use crate::{
    explain::{Page, Tone, say},
    prompt::Verb,
    season::dates,
};

impl Recording {
    /// Sets the title or the date, or with nothing `typed` shows it.
    pub(super) fn head(&mut self, verb: Verb, typed: &str) -> EntryResult {
        let (mut record, typed) = (self.editor.record().clone(), typed.trim_start_matches([':', ' ']));
        let days = (verb == Verb::Date && !typed.is_empty()).then(|| dates::typed_readings(typed));
        let (field, id) = match verb {
            Verb::Date => (&mut record.date, "recorder-date"),
            _ => (&mut record.title, "recorder-title"),
        };
        let text = match days.as_deref() {
            _ if typed.is_empty() => field.clone().ok_or_else(|| verb.usage(&self.words))?,
            Some([day]) => day.to_string(),
            // A season could no longer place the night.
            Some(days) if field.as_deref().and_then(dates::sure_day).is_some() => {
                return Err(self.words.unclear_date(typed, days).into());
            }
            _ => typed.to_owned(),
        };
        let mut page = Page::saying(say!(self.words, id, text = &text));
        if field.replace(text) != *field {
            self.editor.commit(&self.words, &record, &self.typed)?;
        }
        if let Some(days) = days.filter(|days| days.len() != 1) {
            page.line(1, Tone::Warning, self.words.unclear_date(typed, &days).paragraph());
        }
        Ok(page)
    }
}
