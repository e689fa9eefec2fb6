//! A page as lines of text. Control characters in any text are escaped here.

use anstyle::{AnsiColor, Style};
use comfy_table::{ContentArrangement, Table, presets};
use textwrap::core::display_width;

use crate::{
    explain::{Block, Page, Tone},
    text::sanitize,
};

const INDENT: &str = "  ";
/// Narrower than this, wrapping does more harm than good.
const NARROWEST: usize = 30;
const USUAL_WIDTH: usize = 80;
const WIDEST_CELL: usize = 24;
/// A table with no more columns than this is wrapped, not cut in parts.
const MOST_UNSPLIT: usize = 3;
/// More rows than this leave a screen of 24 lines no room for the cards.
const MOST_STACKED: usize = 6;

/// What the text is laid out for. Colours are always written; the stream strips them if need be.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Screen {
    /// None where lines are not wrapped.
    pub(super) width: Option<usize>,
    /// Whether cards, tables and punctuation keep to ASCII.
    pub(crate) ascii: bool,
}

impl Screen {
    pub(crate) fn new(width: Option<usize>) -> Self {
        Self { width: width.map(|width| width.max(NARROWEST)), ascii: false }
    }

    pub(crate) fn page(self, page: &Page) -> String {
        let mut text = String::new();
        for (place, block) in page.0.iter().enumerate() {
            match block {
                Block::Title(title) => self.paragraph(&mut text, "", "", Tone::Strong, title),
                Block::Heading(heading) => {
                    text.extend((place > 0).then_some('\n'));
                    self.paragraph(&mut text, "", "", Tone::Strong, heading);
                }
                Block::Text { depth, tone, text: line } => {
                    let margin = INDENT.repeat(*depth);
                    self.paragraph(&mut text, &margin, &INDENT.repeat(depth + usize::from(*depth > 0)), *tone, line);
                }
                Block::Item(item) => self.paragraph(&mut text, "  - ", "    ", Tone::Plain, item),
                Block::Table(rows) => text += &self.table(rows),
                Block::Cards(fan) => text += &self.fan(fan),
                Block::Columns(rows) => self.columns(&mut text, rows),
                Block::Break => text.push('\n'),
                Block::Pause(_) | Block::Why(_) => {}
            }
        }
        text
    }

    /// Text as it may be shown: inert, and with plain signs if need be. Letters keep their accents.
    fn legible(self, text: &str) -> String {
        let plain = |c| match c {
            '♥' => 'h',
            '♣' => 'c',
            '♠' => 's',
            '♦' => 'd',
            '“' | '”' | '«' | '»' => '"',
            '’' => '\'',
            '·' => '|',
            '■' => '#',
            '\u{a0}' => ' ',
            _ => c,
        };
        // The French queen of diamonds would become `Dd`, which could be a pair.
        let spelt = || sanitize(text).replace('…', "...").replace('±', "+-").replace("D♦", "D carreau");
        if self.ascii { spelt().chars().map(plain).collect() } else { sanitize(text) }
    }

    fn paragraph(self, out: &mut String, first: &str, next: &str, tone: Tone, text: &str) {
        let style = style(tone);
        for line in self.wrap(&self.legible(text), first, next) {
            *out += &format!("{style}{line}{style:#}\n");
        }
    }

    pub(super) fn wrap(self, text: &str, first: &str, next: &str) -> Vec<String> {
        let Some(width) = self.width else { return vec![format!("{first}{text}")] };
        let options = textwrap::Options::new(width).initial_indent(first).subsequent_indent(next);
        textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
            .into_iter()
            .map(Into::into)
            .collect()
    }

    /// A long list stands in two halves, side by side, if they fit.
    fn columns(self, out: &mut String, rows: &[(Tone, Vec<String>)]) {
        let width = |cell: &String| display_width(&self.legible(cell));
        let column = |place: usize| rows.iter().filter_map(|(_, row)| row.get(place)).map(width).max();
        let widths: Vec<_> = (0..).map_while(column).collect();
        let padded = |(cell, &most): (&String, &usize)| {
            self.legible(cell) + &" ".repeat(if most == 0 { 0 } else { most - width(cell) + INDENT.len() })
        };
        let lines: Vec<(_, String)> =
            rows.iter().map(|(tone, row)| (*tone, row.iter().zip(&widths).map(padded).collect())).collect();
        let fits =
            |(_, line): &(_, String)| 2 * display_width(line) + INDENT.len() <= self.width.unwrap_or(USUAL_WIDTH);
        if lines.len() <= MOST_STACKED || !lines.iter().all(fits) {
            return lines.iter().for_each(|(tone, line)| self.paragraph(out, INDENT, INDENT, *tone, line.trim_end()));
        }
        let (left, right) = lines.split_at(lines.len().div_ceil(2));
        for (place, (tone, line)) in left.iter().enumerate() {
            let (other_tone, other) =
                right.get(place).map_or((Tone::Plain, ""), |(tone, line)| (*tone, line.trim_end()));
            let (one, two) = (style(*tone), style(other_tone));
            *out += &format!("{INDENT}{one}{line}{one:#}{INDENT}{two}{other}{two:#}\n");
        }
    }

    /// A table that is too wide is cut into several, each with the first column.
    fn table(self, rows: &[Vec<String>]) -> String {
        let columns = rows.first().map_or(0, Vec::len);
        // Figures are read on a screen even when they were sent to a file. Sentences in a table are left whole.
        let room = self.width.or((columns > MOST_UNSPLIT).then_some(USUAL_WIDTH));
        let fits = |text: &String| room.is_none_or(|width| text.lines().all(|line| display_width(line) <= width));
        let draw = |rows: &[Vec<String>], kept: &[usize], width: Option<usize>| {
            let mut cells =
                rows.iter().map(|row| kept.iter().filter_map(|&column| row.get(column)).cloned().collect::<Vec<_>>());
            let mut table = Table::new();
            table
                .load_style(if self.ascii { presets::ASCII_FULL_CONDENSED } else { presets::UTF8_FULL_CONDENSED })
                .set_header(cells.next().unwrap_or_default())
                .add_rows(cells);
            if let Some(width) = width {
                table
                    .set_content_arrangement(ContentArrangement::Dynamic)
                    .set_width(width.try_into().unwrap_or(u16::MAX));
            }
            table.trim_fmt() + "\n"
        };
        let each_cell = |rows: &[Vec<String>], change: &dyn Fn(&str) -> String| -> Vec<Vec<String>> {
            rows.iter().map(|row| row.iter().map(|cell| change(cell)).collect()).collect()
        };
        let (rows, all) = (each_cell(rows, &|cell| self.legible(cell)), Vec::from_iter(0..columns));
        let whole = draw(&rows, &all, None);
        if fits(&whole) {
            return whole;
        }
        if columns <= MOST_UNSPLIT {
            return draw(&rows, &all, room);
        }
        // One long name must not leave room for only one column beside it.
        let rows = each_cell(&rows, &|cell| textwrap::fill(cell, WIDEST_CELL));
        let (mut text, mut kept) = (String::new(), vec![0]);
        for column in 1..columns {
            kept.push(column);
            if kept.len() > 2 && !fits(&draw(&rows, &kept, None)) {
                text += &draw(&rows, &kept[..kept.len() - 1], room);
                kept = vec![0, column];
            }
        }
        text + &draw(&rows, &kept, room)
    }
}

fn style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        Tone::Strong => Style::new().bold(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
        Tone::Alarm => AnsiColor::Red.on_default().bold().invert(),
        Tone::Warning => AnsiColor::Yellow.on_default(),
    }
}
