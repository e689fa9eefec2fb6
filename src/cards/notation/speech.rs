//! Reading what players say of their own move: "je passe", "I cut", "mi pareja de seises".
//!
//! Such words may leave the cards open, so they are read only where the player's hand is known.

use super::{LONGEST_TEXT, phrase::number, reader::Reader, tokens};
use crate::{
    cards::{Hand, Move, Rank, RankSet, Shoe, vocabulary as words},
    text::fold,
};

#[rustfmt::skip]
const SUBJECTS: &[&str] = &[
    "i", "i'll", "will", "want to", "can", "it's", "it is",
    "moi", "je", "vais", "veux", "peux", "c'est",
    "yo", "pues", "voy a", "quiero", "puedo", "es",
];
#[rustfmt::skip]
const PLAYING: &[&str] = &[
    "play", "put down", "put", "lead", "answer", "with",
    "joue", "jouer", "pose", "poser", "mets", "mettre", "j'entame", "entame", "entamer", "reponds", "avec",
    "juego", "jugar", "echo", "echar", "tiro", "tirar", "pongo", "poner", "salgo", "salir", "respondo", "con",
];
#[rustfmt::skip]
const GIVING: &[&str] = &[
    "give back", "give",
    "lui", "donne", "donner", "rends", "rendre",
    "le doy", "doy", "dar", "le devuelvo", "devuelvo", "devolver",
];
const CUTTING: &[&str] = &["cut", "coupe", "couper", "corto", "cortar"];
#[rustfmt::skip]
const PASSING: &[&str] = &[
    "fold", "pass my turn", "miss my turn", "miss a turn", "skip my turn", "nothing",
    "me couche", "me coucher", "se coucher", "couche", "passe mon tour", "passer mon tour", "perds mon tour",
    "saute mon tour", "rien",
    "me planto", "planto", "plantarme", "plantarse", "paso turno", "paso el turno", "paso mi turno",
    "pierdo el turno", "nada",
];
const POSSESSIVES: &[&str] = &["my", "mon", "ma", "mes", "mi", "mis"];
/// What may be called out after the cards.
const CALLS: &[&str] = &["or nothing", "ou rien", "o nada"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Speech {
    Move(Move),
    /// "a pair", "two kings", "a pair of 6s with my joker"
    Set {
        rank: Option<Rank>,
        count: u8,
        with: Hand,
    },
    Run,
    Cut,
}

impl Shoe {
    /// None for text that says no more than [`Self::read_phrase`] reads in it. `wild` is the table's wild ranks.
    pub(crate) fn read_speech(self, text: &str, wild: RankSet) -> Option<Speech> {
        let typed = split(text)?;
        let said = after_any(&typed, &[SUBJECTS, PLAYING]);
        let rest = after_any(said, &[CUTTING, PLAYING]);
        let folded = fold(&rest.join(" "));
        if rest.is_empty() {
            return (!said.is_empty()).then_some(Speech::Cut);
        }
        if PASSING.contains(&folded.as_str()) {
            return Some(Speech::Move(Move::Pass));
        }
        let call = usize::from(CALLS.iter().any(|call| folded.ends_with(&format!(" {call}"))));
        let rest = rest.get(..rest.len().checked_sub(2 * call)?)?;
        let rest: Vec<_> = rest.iter().copied().filter(|word| !POSSESSIVES.contains(&fold(word).as_str())).collect();
        let plain = self.with_wilds_as_ranks(&rest, wild);
        let as_a_hint = self.read_phrase(&rest.join(" ")).filter(|tried| self.jokers > 0 || !tried.names_a_joker());
        let spelt = || self.declaration(&plain, wild).or(as_a_hint).or_else(|| self.cards_together(&plain));
        let is_news = |tried: &Move| self.read_phrase(text).as_ref() != Some(tried);
        self.shape(&plain).or_else(|| spelt().filter(is_news).map(Speech::Move))
    }

    /// Writes "a wild", "wild 2" or "joker" as the rank that it means, at a table with one wild rank.
    fn with_wilds_as_ranks<'a>(self, phrase: &[&'a str], wild: RankSet) -> Vec<&'a str> {
        let (one, several) = match wild.front().filter(|_| wild.size() == 1) {
            Some(Rank::Two) if self.jokers == 0 => ("2", "twos"),
            Some(Rank::Joker) => ("joker", "jokers"),
            _ => return phrase.to_vec(),
        };
        let names_a_card = |word: &&str| words::is_two(&fold(word)) || words::is_joker(&fold(word));
        let rename = |(at, &word): (usize, &&'a str)| match fold(word).as_str() {
            "wild" if phrase.get(at + 1).is_some_and(names_a_card) => None,
            "wilds" | "jokers" | "comodines" => Some(several),
            // Beside a 2, "comodín" could describe it or be another.
            other if words::is_wild(other) && !phrase.contains(&"2") => Some(one),
            _ => Some(word),
        };
        phrase.iter().enumerate().filter_map(rename).collect()
    }

    /// Reads "a run", "a pair", "three of a kind" or "two kings with a 2".
    fn shape(self, phrase: &[&str]) -> Option<Speech> {
        let (named, with) = split_at_word(phrase, words::is_using).unwrap_or((phrase, &[]));
        let with = if with.is_empty() { Hand::EMPTY } else { self.read_phrase(&with.join(" "))?.ranks() };
        let folded = fold(&named.join(" "));
        let named = tokens(&folded);
        let is_article = |word: &&str| words::is_article(word) || number(word) == Some(1) && *word != "1";
        let (rank, count) = match named[usize::from(named.first().is_some_and(is_article))..] {
            [run] if words::is_run(run) && with.is_empty() => return Some(Speech::Run),
            [group] => (None, words::group_word(group)?),
            [count, "of", "a", "kind"] => (None, number(count)?),
            // "2x6" is short for the cards themselves.
            ref set @ [_, second, ..] if second != "x" => {
                let count = Reader { shoe: self, tokens: set }.count()?;
                let cards = self.read_cards(&set.join(" ")).ok().filter(|cards| cards.len() == count)?;
                let rank = cards.first()?.rank();
                (Some(rank).filter(|_| cards.iter().all(|&card| card == rank.into())).map(Some)?, count)
            }
            _ => return None,
        };
        Some(Speech::Set { rank, count: u8::try_from(count).ok().filter(|count| (2..=8).contains(count))?, with })
    }

    /// Reads "a 2 as a 7".
    fn declaration(self, phrase: &[&str], wild: RankSet) -> Option<Move> {
        let (wilds, meant) = split_at_word(phrase, words::is_standing_for)?;
        let (wilds, meant) = (self.read_phrase(&wilds.join(" "))?, self.read_phrase(&meant.join(" "))?);
        let ([card], Move::Play { cards, declared: None }) = (meant.cards(), wilds) else { return None };
        (cards.hand().ranks() - wild).is_empty().then_some(Move::Play { cards, declared: Some(card.rank()) })
    }

    /// Reads "a 6 with a 2", and any other list of cards.
    fn cards_together(self, phrase: &[&str]) -> Option<Move> {
        let joined = phrase.iter().map(|&word| if words::is_using(&fold(word)) { "and" } else { word });
        self.read_phrase(&joined.collect::<Vec<_>>().join(" "))
    }
}

/// An answer without the words around it: "I give back my 4" gives "4", and "c'est Léo" gives "Léo".
pub(crate) fn bare_answer(text: &str) -> String {
    let typed = split(text).unwrap_or_default();
    let rest = after_any(&typed, &[SUBJECTS, GIVING]).iter().copied();
    let rest: Vec<_> = rest.filter(|word| !POSSESSIVES.contains(&fold(word).as_str())).collect();
    // "moi" may be the whole answer.
    match typed.last() {
        Some(last) if rest.is_empty() => (*last).to_owned(),
        Some(_) => rest.join(" "),
        None => text.to_owned(),
    }
}

/// Reads a count in words: "none", "deux".
pub(crate) fn spelt_number(word: &str) -> Option<usize> {
    let is_zero = matches!(fold(word).as_str(), "zero" | "none" | "aucun" | "aucune" | "cero" | "ninguno" | "ninguna");
    is_zero.then_some(0).or_else(|| number(word))
}

fn split(text: &str) -> Option<Vec<&str>> {
    (text.len() <= LONGEST_TEXT).then(|| text.trim_matches(['.', '!', '¡', ' ']).split_whitespace().collect())
}

/// What is left of a phrase after any number of the `openings` of some lists.
fn after_any<'a, 'b>(mut phrase: &'a [&'b str], openings: &[&[&str]]) -> &'a [&'b str] {
    loop {
        let length = |opening: &&str| {
            let length = opening.split(' ').count();
            (fold(&phrase.get(..length)?.join(" ")).trim_end_matches(',') == *opening).then_some(length)
        };
        match openings.iter().copied().flatten().find_map(length) {
            Some(length) => phrase = &phrase[length..],
            None => return phrase,
        }
    }
}

/// The words before and after the first that `is_it`.
fn split_at_word<'a, 'b>(phrase: &'a [&'b str], is_it: fn(&str) -> bool) -> Option<(&'a [&'b str], &'a [&'b str])> {
    let at = phrase.iter().position(|word| is_it(&fold(word)))?;
    Some((&phrase[..at], &phrase[at + 1..]))
}
