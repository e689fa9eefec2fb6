//! Maps with a closed list of keys, and values from a closed list.

use crate::{
    record::{
        error::{ReadErrorKind, ReadResult, Shape, SpannedError},
        keys::{in_english, is_key},
        yaml::{Node, Pair, Scalar},
    },
    rules::Named,
    text::nearest,
};

/// The pairs of a map, each under a different one of the keys `K`.
pub(super) struct Fields<'n, K>(Vec<(K, &'n Pair<'n>)>);

impl<'n, K: Named> Fields<'n, K> {
    /// `unknown` says what is wrong with a key that is none of `K`.
    pub(super) fn new(
        pairs: impl IntoIterator<Item = &'n Pair<'n>>,
        unknown: impl Fn(&Pair<'_>) -> ReadErrorKind,
    ) -> ReadResult<Self> {
        let mut fields = Self(Vec::new());
        for pair in pairs {
            let key = K::from_id(&pair.key.text).ok_or_else(|| unknown(pair).at(pair.key.place))?;
            if fields.pair(key).is_some() {
                return Err(duplicate(&pair.key));
            }
            fields.0.push((key, pair));
        }
        Ok(fields)
    }

    pub(super) fn pair(&self, key: K) -> Option<&'n Pair<'n>> {
        self.0.iter().find(|(known, _)| known.id() == key.id()).map(|&(_, pair)| pair)
    }

    /// Reads the value of a key, if the map has that key.
    pub(super) fn read<T>(&self, key: K, read: impl FnOnce(&'n Node<'n>) -> ReadResult<T>) -> ReadResult<Option<T>> {
        self.pair(key).map(|pair| read(pair.filled()?)).transpose()
    }

    pub(super) fn choice<T: Named>(&self, key: K) -> ReadResult<Option<T>> {
        self.read(key, |node| choice(key.id(), node))
    }
}

pub(super) fn choice<T: Named>(key: &'static str, node: &Node<'_>) -> ReadResult<T> {
    let word = node.word()?;
    let error = || ReadErrorKind::BadValue { key, typed: word.excerpt(), choices: T::IDS.to_vec() }.at(word.place);
    T::from_id(&word.text).ok_or_else(error)
}

pub(super) fn free_text(node: &Node<'_>) -> ReadResult<String> {
    Ok(node.scalar(Shape::Text)?.text.trim().to_owned())
}

pub(super) fn duplicate(key: &Scalar<'_>) -> SpannedError {
    ReadErrorKind::DuplicateKey(key.excerpt()).at(key.place)
}

pub(super) fn unknown_key<K: Named>(pair: &Pair<'_>) -> ReadErrorKind {
    let typed = pair.key.excerpt();
    if is_key(&typed) {
        return ReadErrorKind::MisplacedKey(typed);
    }
    let meant = in_english(&typed).or_else(|| nearest(&typed, K::IDS.iter().copied()));
    ReadErrorKind::UnknownKey { nearest: meant.unwrap_or_default(), typed }
}
