//! `president score`

mod duplicates;
mod gather;

use std::{path::PathBuf, rc::Rc};

use clap::Args;
use gather::Gathered;
use rust_xlsxwriter::XlsxError;

use super::{
    CliResult, Console, Format, Status,
    arguments::{RuleArguments, formats},
    disk::TableFolder,
};
use crate::{
    explain::{Block, Page, Tone, UserError, Words, say, user_error},
    record::{Record, TableFile},
    render::{chat, csv, html, json, xlsx},
    season::Season,
    text::{excerpt, fold, nearest},
};

const FORMATS: &[Format] =
    &[Format::Text, Format::Json, Format::Csv, Format::Markdown, Format::Html, Format::Chat, Format::Xlsx];
const MOST_LOOK_ALIKES: usize = 5;

#[derive(Args)]
pub(super) struct Score {
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "DATE")]
    from: Option<String>,
    #[arg(long, value_name = "DATE")]
    to: Option<String>,
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    rules: RuleArguments,
    #[arg(long, default_value = "text", ignore_case = true, value_parser = formats(FORMATS))]
    format: Format,
}

impl Score {
    pub(super) fn execute(self, console: &mut Console) -> CliResult {
        let table = self.table(console)?;
        let Gathered { nights, first, has_read_any, status } = self.gather(console, table.is_some())?;
        if !has_read_any && status == Status::Unreadable {
            return Ok(status);
        }
        let season = Season::of(&nights);
        let person =
            self.player.as_deref().map(|name| find(&console.words, &season, first.as_ref(), name)).transpose()?;
        let is_one_night = nights.len() == 1 && table.is_none() && person.is_none();
        let night = nights.first().zip(first.as_ref()).filter(|_| is_one_night);
        let titles = table.as_ref().map(|table| &table.titles).or(first.as_ref().map(|record| &record.titles));
        let (words, titles, is_plain) =
            (Rc::clone(&console.words), titles.cloned().unwrap_or_default(), console.screen.ascii);
        let title = || match (&table, night) {
            (Some(table), _) => table.name.clone(),
            (_, Some((_, record))) => words.night_title(record),
            _ => say!(words, "page-season"),
        };
        match (self.format, night) {
            (Format::Json, _) => console.print(&json::line(&json::scores(&season, &nights)))?,
            (Format::Csv, Some((night, _))) => csv::night(&mut console.out, night)?,
            (Format::Csv, None) => csv::season(&mut console.out, &season)?,
            (Format::Html, _) => console.print(&html::season(&words, &title(), &season, &titles, person))?,
            (Format::Chat, Some((night, record))) => console.print(&chat::night(&words, record, night, is_plain))?,
            (Format::Chat, None) => console.print(&chat::season(&words, &title(), &season, person, is_plain))?,
            (Format::Xlsx, _) => {
                let too_large = |cause: XlsxError| user_error!(words, "workbook-too-large", cause = cause.to_string());
                console.print_binary(xlsx::workbook(&words, &season, &titles).map_err(too_large)?)?;
            }
            (_, Some((night, record))) => console.show_as(self.format, &words.score_sheet(record, night))?,
            _ if nights.is_empty() => {
                let id = if has_read_any { "season-none-between" } else { "season-none-yet" };
                console.show_as(self.format, &Page::of(0, Tone::Plain, say!(words, id)))?;
            }
            _ => {
                let mut page = Page(table.iter().map(|table| Block::Title(table.name.clone())).collect());
                page.append(words.season(&season, &titles, person));
                console.show_as(self.format, &page)?;
            }
        }
        remark_on_look_alikes(console, &season, table.as_ref());
        Ok(status)
    }

    /// The table whose season this is: that of the one folder that is named, or with none of the current one.
    fn table(&self, console: &Console) -> CliResult<Option<TableFile>> {
        match &self.paths[..] {
            [] => TableFolder::here(&console.words)
                .load()?
                .map(Some)
                .ok_or_else(|| user_error!(console.words, "call-no-season").into()),
            // One that cannot be read is reported with the folder's other files.
            [folder] => Ok(TableFolder::new(&console.words, folder).load().unwrap_or_default()),
            _ => Ok(None),
        }
    }
}

fn remark_on_look_alikes(console: &mut Console, season: &Season<'_>, table: Option<&TableFile>) {
    let is_regular = |name| table.is_some_and(|table| table.regular(name).is_some());
    for (rare, usual) in
        season.look_alikes().filter(|&(one, other)| !(is_regular(one) && is_regular(other))).take(MOST_LOOK_ALIKES)
    {
        let (alias, name) = if is_regular(rare) { (usual, rare) } else { (rare, usual) };
        console.remark(say!(console.words, "season-look-alikes", alias, name));
    }
}

/// The person who has this name or alias.
fn find(words: &Words, season: &Season<'_>, night: Option<&Record>, typed: &str) -> Result<usize, UserError> {
    let names = || season.players.iter().map(|stats| stats.name.as_str());
    let name = fold(night.map_or(typed, |night| night.aliases.resolve(typed)));
    names().position(|other| fold(other) == name).ok_or_else(|| UserError {
        cause: say!(words, "season-stranger", name = excerpt(typed)),
        fix: nearest(typed, names()).map(|nearest| say!(words, "call-nearest", nearest)).unwrap_or_default(),
    })
}
