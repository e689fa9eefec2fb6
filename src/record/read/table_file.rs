//! Reading a `table.yaml`.

use super::{
    check_format,
    fields::{Fields, duplicate, free_text},
    rules::{rules, titles},
};
use crate::{
    record::{
        Place, ReadError, TableFile,
        error::{ReadErrorKind, ReadResult, Shape},
        keys::{TableKey, TopKey, in_english},
        yaml::{Document, Mended, Node, Pair, decode},
    },
    rules::{Named, RuleSet},
    text::nearest,
};

impl TableFile {
    /// Reads a file in whichever encoding it was saved. Without the key `table`, it is some other kind of file.
    pub(crate) fn read(bytes: Vec<u8>) -> Result<Option<Self>, ReadError> {
        let text = decode(bytes)?;
        let table = Mended::new(&text).and_then(|source| table_file(&source)).map_err(|error| error.within(&text))?;
        Ok(table.map(|table| Self { text, ..table }))
    }
}

pub(super) fn table_file(source: &Mended<'_>) -> ReadResult<Option<TableFile>> {
    let (mut document, mut pairs) = (Document::open(source, Shape::Record)?, Vec::new());
    while let Some(key) = document.key()? {
        if TopKey::from_id(&key.text) == Some(TopKey::Rounds) {
            return Ok(None);
        }
        pairs.push(Pair { value: document.value(&key)?, key });
    }
    if !pairs.iter().any(marks_a_table) {
        return Ok(None);
    }
    let fields = Fields::new(&pairs, unknown_key)?;
    fields.read(TableKey::Format, check_format)?;
    let mut table = TableFile {
        name: fields.read(TableKey::Table, free_text)?.unwrap_or_default(),
        rules: fields.read(TableKey::Rules, |node| Ok(rules(node, &RuleSet::default())?.0))?.unwrap_or_default(),
        titles: fields.read(TableKey::Titles, titles)?.unwrap_or_default(),
        ..TableFile::default()
    };
    fields.read(TableKey::Players, |node| read_players(&mut table, node))?;
    fields.read(TableKey::Aliases, |node| read_aliases(&mut table, node))?;
    Ok(Some(table))
}

pub(super) fn marks_a_table(pair: &Pair<'_>) -> bool {
    TableKey::from_id(&pair.key.text) == Some(TableKey::Table)
}

fn read_players(table: &mut TableFile, node: &Node<'_>) -> ReadResult<()> {
    let typed = node.names(|_| false)?;
    let place = |index: usize| typed.get(index).map_or(Place::default(), |name| name.place);
    let names: Vec<_> = typed.iter().map(|name| &name.text).collect();
    table.set_players(&names).map_err(|(index, error)| ReadErrorKind::Names(error).at(place(index)))
}

fn read_aliases(table: &mut TableFile, node: &Node<'_>) -> ReadResult<()> {
    for pair in node.pairs(Shape::Aliases)? {
        if table.aliases.has(&pair.key.text) {
            return Err(duplicate(&pair.key));
        }
        let added = table.add_alias(&pair.key.text, &pair.filled()?.word()?.text);
        added.map_err(|error| ReadErrorKind::Names(error).at(pair.key.place))?;
    }
    Ok(())
}

fn unknown_key(pair: &Pair<'_>) -> ReadErrorKind {
    let typed = pair.key.excerpt();
    let meant = in_english(&typed).filter(|key| TableKey::IDS.contains(key));
    let nearest = meant.or_else(|| nearest(&typed, TableKey::IDS.iter().copied())).unwrap_or_default();
    ReadErrorKind::UnknownKey { typed, nearest }
}
