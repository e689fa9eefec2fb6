//! A table's folder, and the dates of its nights.

use itertools::Itertools;
use jiff::civil::Date;

use crate::{
    explain::{Block, Page, Tone, UserError, Voice, Words, say, user_error},
    record::{Alias, TableFile, Titles},
    text::excerpt,
};

impl Words {
    pub(crate) fn table_file(&self, table: &TableFile) -> Page {
        let usual = Titles::default();
        let (voice, mut page) =
            (Voice::of_rules(self, &table.rules, &usual), Page(vec![Block::Title(table.name.clone())]));
        let aliases = table.aliases.iter().map(|Alias { alias, name }| format!("{alias} = {name}")).join(", ");
        let titles = table.titles.0.iter().map(|(role, title)| format!("{} = {title}", voice.role(*role))).join(", ");
        let lines = [
            (!table.players().is_empty()).then(|| say!(self, "table-regulars", names = self.and(table.players()))),
            (!aliases.is_empty()).then(|| say!(self, "table-aliases", aliases)),
            Some(say!(self, "table-game", game = voice.game())),
            (!titles.is_empty()).then(|| say!(self, "table-titles", titles)),
        ];
        lines.into_iter().flatten().for_each(|line| page.line(1, Tone::Plain, line));
        page
    }

    /// Why some text names no one day. `days` are those that it could be.
    pub(crate) fn unclear_date(&self, text: &str, days: &[Date]) -> UserError {
        let text = excerpt(text);
        match days {
            [] => user_error!(self, "date-unread", text),
            _ => user_error!(self, "date-ambiguous", text, days = self.or(days.iter().map(Date::to_string))),
        }
    }
}
