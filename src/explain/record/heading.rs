//! What a night is called, and who played what.

use itertools::Itertools;

use crate::{
    explain::{Block, Page, Tone, UserError, Voice, Words, say, user_error},
    game::Player,
    record::Record,
    rules::RuleSet,
    season::dates,
};

impl Words {
    /// The title, the game and the players of a night.
    pub(crate) fn night_heading(&self, record: &Record) -> Page {
        self.heading_at(record, &record.rules, &record.table)
    }

    /// The same with the rules and the table of a later round.
    pub(crate) fn heading_at(&self, record: &Record, rules: &RuleSet, table: &[Player]) -> Page {
        let voice = Voice::of_rules(self, rules, &record.titles);
        let title = [&record.title, &record.date].into_iter().flatten().cloned().join(" · ");
        let mut page = Page::default();
        if !title.is_empty() {
            page.add(Block::Title(title));
        }
        page.text(say!(self, "night-table", game = voice.game(), names = self.and(record.names_at(table))));
        page.line(0, Tone::Faint, self.note(record.note.as_deref()));
        page
    }

    /// A night's title, or a plain one if it has none.
    pub(crate) fn night_title(&self, record: &Record) -> String {
        record.title.clone().unwrap_or_else(|| say!(self, "page-untitled"))
    }

    /// Its date in words if that is sure, and else as it was written.
    pub(crate) fn night_date(&self, record: &Record) -> Option<String> {
        record.date.as_ref().map(|typed| dates::sure_day(typed).map_or_else(|| typed.clone(), |day| self.date(day)))
    }

    /// The index of the round with this number, in a night of so many `rounds`.
    pub(crate) fn round_index(&self, number: usize, rounds: usize) -> Result<usize, UserError> {
        let index = number.checked_sub(1).filter(|&index| index < rounds);
        index.ok_or_else(|| user_error!(self, "call-no-round", number = number.to_string(), count = rounds))
    }

    pub(super) fn note(&self, note: Option<&str>) -> String {
        note.map(|note| say!(self, "note", text = note.trim())).unwrap_or_default()
    }
}
