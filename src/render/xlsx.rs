//! A season as a workbook. Each cell has its type, so numbers are numbers and names are text in any locale.

use derive_more::From;
use jiff::civil::Date;
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use crate::{
    explain::{Voice, Words, say},
    record::{Score, Titles},
    season::{NightScores, PlayerStats, Season},
    text::{excerpt, sanitize},
};

/// A date in the short form of the reader's own locale, and a number with two decimals.
const DATE_FORMAT: u8 = 14;
const DECIMAL_FORMAT: u8 = 2;

#[derive(Clone, From)]
enum Cell {
    Empty,
    Text(String),
    Whole(i64),
    Decimal(f64),
    Day(Date),
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Whole(count as i64)
    }
}

impl<T: Into<Self>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

/// A row: the message that heads each column, and the cell under it.
type Row = Vec<(&'static str, Cell)>;

/// Three sheets, with a row for each player of the season, of each night, and of each round.
pub(crate) fn workbook(words: &Words, season: &Season<'_>, titles: &Titles) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let mut add = |id, rows: &mut dyn Iterator<Item = Row>| sheet(&mut workbook, words, id, rows);
    add("workbook-season", &mut season.ranked().into_iter().map(season_row))?;
    add("season-nights", &mut season.nights().flat_map(|night| night_rows(words, night)))?;
    add("season-rounds", &mut season.nights().flat_map(|night| round_rows(words, night, titles)))?;
    workbook.save_to_buffer()
}

fn sheet(workbook: &mut Workbook, words: &Words, id: &str, rows: impl Iterator<Item = Row>) -> Result<(), XlsxError> {
    let sheet = workbook.add_worksheet().set_name(say!(words, id))?;
    let [day, decimal] = [DATE_FORMAT, DECIMAL_FORMAT].map(|index| Format::new().set_num_format_index(index));
    let (heading, mut last) = (Format::new().set_bold(), None);
    for (row, cells) in (1..).zip(rows) {
        for (column, (id, cell)) in (0..).zip(cells) {
            if row == 1 {
                sheet.write_string_with_format(0, column, say!(words, id), &heading)?;
            }
            match cell {
                Cell::Empty => &mut *sheet,
                Cell::Text(text) => sheet.write_string(row, column, sanitize(&text))?,
                Cell::Whole(number) => sheet.write_number(row, column, number as f64)?,
                Cell::Decimal(number) => sheet.write_number_with_format(row, column, number, &decimal)?,
                Cell::Day(date) => {
                    match ExcelDateTime::from_ymd(date.year() as u16, date.month() as u8, date.day() as u8) {
                        Ok(date) => sheet.write_datetime_with_format(row, column, date, &day)?,
                        // A workbook's calendar starts in 1900.
                        Err(_) => sheet.write_string(row, column, date.to_string())?,
                    }
                }
            };
            last = Some((row, column));
        }
    }
    if let Some((row, column)) = last {
        sheet.autofilter(0, 0, row, column)?.set_freeze_panes(1, 0)?.autofit();
    }
    Ok(())
}

fn season_row(stats: &PlayerStats) -> Row {
    vec![
        ("score-place", stats.place.into()),
        ("score-player", stats.name.clone().into()),
        ("season-nights", stats.nights.into()),
        ("season-rounds", stats.rounds.into()),
        ("season-points", stats.points.into()),
        ("season-average", (stats.rounds > 0).then_some(stats.points_a_round).into()),
        ("season-rating", stats.rating.map(i64::from).into()),
        ("season-first", stats.president.into()),
        ("season-last", stats.loser.into()),
        ("season-reign", stats.longest_reign.into()),
    ]
}

/// The cells that start each row about a night.
fn night_cells(words: &Words, night: &NightScores) -> Row {
    let name = night.title.as_deref().map_or_else(|| words.night_label(night), excerpt);
    vec![("workbook-date", night.date.into()), ("workbook-night", name.into())]
}

fn night_rows(words: &Words, night: &NightScores) -> Vec<Row> {
    let start = night_cells(words, night);
    let row = |stats: &PlayerStats| {
        let mut row = start.clone();
        row.extend([
            ("score-place", stats.place.into()),
            ("score-player", stats.name.clone().into()),
            ("season-rounds", stats.rounds.into()),
            ("season-points", stats.points.into()),
            ("season-first", stats.president.into()),
            ("season-last", stats.loser.into()),
        ]);
        row
    };
    Season::of(std::slice::from_ref(night)).ranked().into_iter().map(row).collect()
}

fn round_rows(words: &Words, night: &NightScores, titles: &Titles) -> Vec<Row> {
    let (voice, mut rows) = (Voice::of_rules(words, &night.rules, titles), Vec::new());
    let start = night_cells(words, night);
    for (number, round) in (1_usize..).zip(&night.rounds) {
        for (place, &Score { player, role, points, adjustment }) in (1_usize..).zip(round) {
            let mut row = start.clone();
            row.extend([
                ("score-round", number.into()),
                ("score-place", role.and(Some(place)).into()),
                ("score-player", night.people[player.0].clone().into()),
                ("workbook-role", role.map(|role| voice.role(role)).into()),
                ("season-points", points.into()),
                ("workbook-adjustment", (adjustment != 0).then_some(adjustment).into()),
            ]);
            rows.push(row);
        }
    }
    rows
}
