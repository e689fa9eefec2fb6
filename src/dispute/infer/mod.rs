//! Which rules were played: the fewest changes under which a record is legal.

mod choices;
mod search;
mod trial;

use search::Search;

use crate::{
    cards::{NotationError, NotationErrorKind},
    record::{NameError, Overrides, ReadError, ReadErrorKind, Record},
    rules::{Change, Game, MAX_PLAYERS, MIN_PLAYERS, Named, PACKS, RuleSet},
};

/// Each further change makes the search about ten times as long.
pub(crate) const MOST_CHANGES: usize = 5;

/// How many moves a search may judge. It is a count and not a time, so that every machine gives the same answer.
const EFFORT: usize = 2_200_000;
const EFFORT_FOR_ANOTHER_GAME: usize = EFFORT / 6;

/// The smallest sets of changes that were found to explain a record. They all have the same size.
#[derive(Clone, Debug)]
pub(crate) struct Inference {
    /// One empty set for a record that is legal already.
    pub(crate) solutions: Vec<Vec<Change>>,
    /// Whether they leave a warning that could hide a fault, as every set within reach does.
    pub(crate) is_doubtful: bool,
    /// Whether the search gave up before it had looked at all the sets of this size.
    pub(crate) is_cut_short: bool,
}

impl Inference {
    /// Tries up to `most` changes to the rules at the top of a record, beside those that it takes to seat its table.
    pub(crate) fn of(record: &Record, most: usize) -> Option<Self> {
        Search::new(record).within(most.min(MOST_CHANGES), EFFORT)
    }

    /// Some changes that explain a record, however many. They need not be the fewest.
    pub(crate) fn far_off(record: &Record) -> Option<Self> {
        Search::new(record).at_any_size(EFFORT / 2).filter(|found| !found.is_doubtful)
    }

    /// The other game that fits with the fewest changes, if those are fewer than `here`, and how many it takes.
    pub(crate) fn of_other_game(record: &Record, here: Option<&Self>, most: usize) -> Option<(Game, usize)> {
        let mut best: Option<(Game, usize)> = None;
        for &game in Game::ALL.iter().filter(|&&game| game != record.rules.base()) {
            // A short record fits one of the variants by chance, so they have to do clearly better.
            let margin = if Game::CLASSIC.contains(&game) { 1 } else { 2 };
            let to_beat_here = here.map_or(Some(most), |here| here.size().checked_sub(margin));
            let to_beat_best = best.map_or(Some(most), |(_, size)| size.checked_sub(1));
            let Some(most) = to_beat_here.min(to_beat_best) else { continue };
            // The same letters can be other cards in another deck, so the text is read again.
            let overrides =
                Overrides { rules: Some(RuleSet::new(game)), changes: Vec::new(), aliases: record.aliases.clone() };
            let Ok(record) = Self::read(record.text.as_bytes(), &overrides) else { continue };
            let there = Search::new(&record).within(most.min(MOST_CHANGES), EFFORT_FOR_ANOTHER_GAME);
            best = there.filter(|it| !it.is_doubtful && it.size() <= most).map(|it| (game, it.size())).or(best);
        }
        best
    }

    /// Reads a record whose rules may not allow its table. It keeps those rules at its top, for the search to mend.
    pub(crate) fn read(bytes: &[u8], overrides: &Overrides) -> Result<Record, ReadError> {
        let error = match Record::read(bytes.to_vec(), overrides) {
            Err(error) => error,
            record => return record,
        };
        let (option, needed, written) = match *error.cause {
            ReadErrorKind::Names(NameError::TooMany { players, most }) => (&MAX_PLAYERS, players, most),
            ReadErrorKind::Names(NameError::TooFew { players, fewest }) => (&MIN_PLAYERS, players, fewest),
            ReadErrorKind::Names(NameError::TooFewCards(_)) => (&PACKS, 2, 1),
            ReadErrorKind::Cards(NotationError { kind: NotationErrorKind::TooMany, .. }) => (&PACKS, 2, 1),
            _ => return Err(error),
        };
        let (needed, written) = (option.to(&needed.to_string()), option.to(&written.to_string()));
        if overrides.changes.contains(&needed) || !option.values.contains(&&*needed.value) {
            return Err(error);
        }
        let changes = overrides.changes.iter().cloned().chain([needed]).collect();
        let record = Self::read(bytes, &Overrides { changes, ..overrides.clone() })?;
        Ok(Record { rules: record.rules.changed([&written]).map_err(|_| error)?, ..record })
    }

    pub(crate) fn size(&self) -> usize {
        self.solutions.first().map_or(0, Vec::len)
    }
}
