//! A file to a checked [`Record`]. Whatever could be misread is refused.

mod adjustments;
mod entry;
mod fields;
mod night;
#[cfg(test)]
mod resaved;
mod rules;
mod table;
mod table_file;
#[cfg(test)]
mod tests;

use fields::{Fields, duplicate, free_text, unknown_key};
use night::NightReader;
pub(crate) use rules::{is_rules_file, may_be_a_record, read_rules};

use super::{
    Overrides, ReadError, Record, RoundRecord,
    error::{ReadErrorKind, ReadResult, Shape},
    keys::TopKey,
    yaml::{Document, Mended, Node, Pair, decode},
};
use crate::rules::{Named, named};

/// The version of the format that is read and written.
pub(crate) const FORMAT: u32 = 1;

named! { pub(crate) enum Passes { Written, Implied } }

impl Record {
    /// Reads the text of a record.
    ///
    /// ```
    /// use president::record::Record;
    ///
    /// assert!(Record::parse("players: [Ana, Bea, Carl]").is_ok());
    ///
    /// let error = Record::parse("players: [Ana, Bea, Carl]\nyoungest: Dora").unwrap_err();
    /// assert_eq!(error.line(), Some(2));
    /// ```
    ///
    /// # Errors
    /// When the text is not a record. A move that breaks a rule of the game is no error: replaying finds it.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        Self::read(text.into(), &Overrides::default())
    }

    /// Reads a changed text of the same night.
    pub(crate) fn reread(&self, text: &str) -> Result<Self, ReadError> {
        Self::read(text.into(), &Overrides { aliases: self.aliases.clone(), ..Overrides::default() })
    }

    /// Reads a file in whichever encoding it was saved.
    pub(crate) fn read(bytes: Vec<u8>, overrides: &Overrides) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        let record = Mended::new(&text).and_then(|source| record(&source, overrides));
        let record = record.map_err(|error| error.within(&text))?;
        let mut record = Self { text, ..record };
        record.reseat();
        Ok(record)
    }
}

/// Everything of a record but its text.
fn record(source: &Mended<'_>, overrides: &Overrides) -> ReadResult<Record> {
    let text = source.original;
    let start = |top: &[Pair<'_>]| NightReader::new(text, &Fields::new(top, unknown_key::<TopKey>)?, overrides);

    // The rounds are read as they come, in the hope that `players` and `rules` came before them.
    let mut early = None;
    let top = outline(source, Shape::Record, |before, document| match start(before) {
        Ok(mut reader) => {
            early = Some((before.len(), reader.rounds(document)?, reader));
            Ok(())
        }
        Err(_) => document.items(Shape::Rounds, drop),
    })?;
    if let Some(pair) = top.iter().find(|pair| table_file::marks_a_table(pair)) {
        table_file::table_file(source)?;
        return Err(ReadErrorKind::TableFile.at(pair.key.place));
    }
    let fields = Fields::new(&top, unknown_key::<TopKey>)?;
    let opening = start(&top)?;
    let sets_table = |pair: &Pair<'_>| matches!(TopKey::from_id(&pair.key.text), Some(TopKey::Players | TopKey::Rules));
    let (rounds, reader) = match early.filter(|(seen, ..)| !top[*seen..].iter().any(sets_table)) {
        Some((_, rounds, reader)) => (rounds?, reader),
        None => {
            let mut reader = start(&top)?;
            (rounds_alone(source, &mut reader)?, reader)
        }
    };

    let youngest = fields.read(TopKey::Youngest, |node| opening.table.seat(node.word()?))?;
    Ok(Record {
        text: String::new(),
        title: fields.read(TopKey::Title, free_text)?,
        date: fields.read(TopKey::Date, date)?,
        note: fields.read(TopKey::Note, |node| opening.table.note(node))?,
        rules: opening.rules,
        names: reader.names,
        youngest: youngest.and_then(|seat| opening.players.get(seat.index()).copied()),
        table: opening.players,
        implied_passes: fields.choice(TopKey::Passes)? == Some(Passes::Implied),
        titles: fields.read(TopKey::Titles, rules::titles)?.unwrap_or_default(),
        aliases: overrides.aliases.clone(),
        rounds,
        clubs_by_letter: reader.table.clubs_by_letter,
    })
}

/// Goes through the file again, for its rounds.
fn rounds_alone(source: &Mended<'_>, reader: &mut NightReader<'_>) -> ReadResult<Vec<RoundRecord>> {
    let mut rounds = Vec::new();
    outline(source, Shape::Record, |_, document| reader.rounds(document)?.map(|read| rounds = read))?;
    Ok(rounds)
}

/// The top of a file without its rounds. Those are left to `take_rounds`, which sees the keys before them.
fn outline<'a>(
    source: &'a Mended<'a>,
    shape: Shape,
    mut take_rounds: impl FnMut(&[Pair<'a>], &mut Document<'a>) -> ReadResult<()>,
) -> ReadResult<Vec<Pair<'a>>> {
    let mut document = Document::open(source, shape)?;
    let (mut pairs, mut has_rounds) = (Vec::new(), false);
    while let Some(key) = document.key()? {
        match TopKey::from_id(&key.text) {
            Some(TopKey::Rounds) if has_rounds => return Err(duplicate(&key)),
            Some(TopKey::Rounds) => {
                has_rounds = true;
                take_rounds(&pairs, &mut document)?;
            }
            known => {
                let pair = Pair { value: document.value(&key)?, key };
                if known == Some(TopKey::Format) {
                    check_format(pair.filled()?)?;
                }
                pairs.push(pair);
            }
        }
    }
    Ok(pairs)
}

/// js-yaml saves a day as the timestamp of its midnight.
fn date(node: &Node<'_>) -> ReadResult<String> {
    Ok(free_text(node)?.trim_end_matches("T00:00:00.000Z").to_owned())
}

fn check_format(node: &Node<'_>) -> ReadResult<()> {
    let word = node.word()?;
    match word.text.parse::<f64>() {
        Ok(format) if format == f64::from(FORMAT) => Ok(()),
        Ok(format) if format > f64::from(FORMAT) => Err(ReadErrorKind::NewerFormat(word.excerpt()).at(word.place)),
        _ => Err(ReadErrorKind::BadValue { key: TopKey::Format.id(), typed: word.excerpt(), choices: vec!["1"] }
            .at(word.place)),
    }
}
