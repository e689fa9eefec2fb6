//! Which names may sit at one table, and finding a name as someone typed it.

use super::{Aliases, keys::MoveKey};
use crate::{
    game::Seat,
    rules::{Change, DealError, MAX_PLAYERS, MIN_PLAYERS, MOST_PLAYERS, Named, RuleSet},
    text::{excerpt, fold, nearest},
};

/// In characters.
pub(crate) const LONGEST_NAME: usize = 100;

/// Why some names cannot be a table.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub(crate) enum NameError {
    #[display("a name is empty")]
    Empty,
    #[display("the name {_0:?} is too long")]
    TooLong(String),
    #[display("{_0:?} is a key, not a name")]
    Reserved(String),
    #[display("{_0:?} and {_1:?} are the same name")]
    Duplicate(String, String),
    #[display("too few players: {players}")]
    TooFew {
        players: usize,
        fewest: usize,
    },
    #[display("{players} players, but max-players is {most}")]
    TooMany {
        players: usize,
        most: usize,
    },
    TooFewCards(DealError),
    #[display("too many regulars")]
    TooManyRegulars,
    #[display("{_0:?} is a name, and cannot be an alias too")]
    AliasTaken(String),
}

impl NameError {
    /// The change that allows a table of this size, if there is one.
    pub(crate) fn remedy(&self) -> Option<Change> {
        match *self {
            Self::TooMany { players: players @ ..=MOST_PLAYERS, .. } => Some(MAX_PLAYERS.to(&players.to_string())),
            Self::TooFew { players: 2, .. } => Some(MIN_PLAYERS.to("2")),
            _ => None,
        }
    }
}

/// Checks the names of a table, and its size.
pub(crate) fn check_table(names: &[impl AsRef<str>], rules: &RuleSet) -> Result<(), NameError> {
    check_table_size(names.len(), rules)?;
    check_names(names).map_err(|(_, error)| error)
}

pub(crate) fn check_table_size(players: usize, rules: &RuleSet) -> Result<(), NameError> {
    match (rules.fewest_players(), rules.most_players()) {
        (_, most) if players > most => Err(NameError::TooMany { players, most }),
        (fewest, _) if players < fewest => Err(NameError::TooFew { players, fewest }),
        _ => Ok(()),
    }
}

/// Checks that there are enough cards for a table. One that only keeps results needs none.
pub(crate) fn check_deal(players: usize, rules: &RuleSet) -> Result<(), NameError> {
    rules.check_deal(players).map_err(NameError::TooFewCards)
}

/// Checks that some names can be told apart in a record. An error comes with the index of its name.
pub(crate) fn check_names(names: &[impl AsRef<str>]) -> Result<(), (usize, NameError)> {
    let mut earlier: Vec<(String, &str)> = Vec::new();
    for (index, name) in names.iter().map(|name| name.as_ref().trim()).enumerate() {
        if name.chars().nth(LONGEST_NAME).is_some() {
            return Err((index, NameError::TooLong(excerpt(name))));
        }
        let (folded, is_reserved) = (fold(name), MoveKey::from_id(name).is_some_and(MoveKey::is_reserved));
        match earlier.iter().find(|(other, _)| *other == folded) {
            _ if folded.trim().is_empty() => return Err((index, NameError::Empty)),
            _ if is_reserved => return Err((index, NameError::Reserved(name.to_owned()))),
            Some(&(_, first)) => return Err((index, NameError::Duplicate(first.to_owned(), name.to_owned()))),
            None => earlier.push((folded, name)),
        }
    }
    Ok(())
}

/// The names at one table, by seat.
#[derive(Clone, Debug, Default)]
pub(crate) struct Seating {
    written: Vec<String>,
    folded: Vec<String>,
    aliases: Aliases,
}

impl Seating {
    pub(crate) fn new(aliases: Aliases) -> Self {
        Self { aliases, ..Self::default() }
    }

    pub(crate) fn seat(&mut self, names: impl IntoIterator<Item = impl AsRef<str>>) {
        let forms = |name: &str| (name.to_owned(), fold(name));
        (self.written, self.folded) = names.into_iter().map(|name| forms(name.as_ref())).unzip();
    }

    /// The seat of a name, whatever its letter case, accents or spacing, or else of an alias.
    pub(crate) fn find(&self, typed: &str) -> Option<Seat> {
        let among = |names: &[String], name: &str| names.iter().position(|known| known == name);
        let named = among(&self.written, typed).or_else(|| among(&self.folded, &fold(typed)));
        named.or_else(|| self.aliases.find(typed, &self.written)).map(Seat::new)
    }

    pub(crate) fn nearest(&self, typed: &str) -> &str {
        nearest(typed, self.written.iter().map(String::as_str)).unwrap_or_default()
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.written.get(seat.index()).map_or("", String::as_str)
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        (0..self.written.len()).map(Seat::new)
    }
}
