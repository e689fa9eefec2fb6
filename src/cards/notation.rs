//! Reading cards as people type them. What could mean two things is refused, never guessed.

mod phrase;
mod reader;
mod speech;
#[cfg(test)]
mod tests;

use derive_more::{Display, Error};
use reader::Reader;
use smallvec::SmallVec;
pub(crate) use speech::{Speech, bare_answer, spelt_number};

use super::{
    Card, Cards, Deck, Hand, Move, Rank, Shoe, Suit,
    vocabulary::{self as words},
};
use crate::text::{excerpt, fold};

/// Room for the longest hand, each card spelt out in words.
const LONGEST_TEXT: usize = 4000;

/// Text that could not be read as cards.
#[derive(Clone, Debug, PartialEq, Eq, Display, Error)]
#[display("cannot read {text:?} as cards")]
pub struct NotationError {
    pub(crate) kind: NotationErrorKind,
    pub(crate) text: String,
}

/// Why some text is not cards. Its message is `read-KIND`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display(rename_all = "kebab-case")]
pub(crate) enum NotationErrorKind {
    Empty,
    Unknown,
    /// `Dd`, `Cc` or `Ss`.
    PairOrSuit,
    /// `11` or `12` where they are not printed on the cards, digits such as `111`, or `1 as`.
    AcesOrFigure,
    /// `7p`, `7k` or `7t`.
    FrenchSuit,
    /// `2 as`.
    CountOrCard,
    /// `a fini`, which is French for "has finished".
    AceOrHas,
    /// `the kings`.
    Uncounted,
    PassAmongWords,
    OutAmongCards,
    Declaration,
    TooMany,
}

impl NotationErrorKind {
    fn at(self, text: &str) -> NotationError {
        NotationError { kind: self, text: excerpt(text) }
    }
}

impl Deck {
    /// Reads a pass or a play, such as `77`, `deux rois` or `2=K`. A deck has no jokers, but a
    /// [rule set](crate::rules::RuleSet::read_move) may.
    ///
    /// # Errors
    /// When the text is not a move, or could mean two different ones.
    pub fn read_move(self, text: &str) -> Result<Move, NotationError> {
        let read = Shoe::from(self).read_move(text)?;
        if read.names_a_joker() { Err(NotationErrorKind::Unknown.at(text)) } else { Ok(read) }
    }

    /// Reads a hand or a gift.
    ///
    /// # Errors
    /// When the text is not a list of cards, or could mean two different ones.
    pub fn read_cards(self, text: &str) -> Result<Cards, NotationError> {
        only_cards(self.read_move(text)?, text)
    }
}

impl Move {
    pub(crate) fn ranks(&self) -> Hand {
        self.cards().iter().map(|card| card.rank()).collect()
    }

    /// Where the game has no jokers, such a move reads as a name or as prose if it can.
    pub(crate) fn names_a_joker(&self) -> bool {
        let is_declared = matches!(self, Self::Play { declared: Some(Rank::Joker), .. });
        is_declared || self.cards().iter().any(|card| card.rank() == Rank::Joker)
    }
}

impl Shoe {
    /// Reads a pass or a play. A joker is read even where there is none, for the referee to say so.
    pub(crate) fn read_move(self, text: &str) -> Result<Move, NotationError> {
        if text.len() > LONGEST_TEXT {
            return Err(NotationErrorKind::TooMany.at(text));
        }
        // Without its accent, the à of "8 à cœur" would be an ace.
        let folded = if text.contains('à') { fold(&text.replace(" à ", " de ")) } else { fold(text) };
        if words::is_pass(&folded) {
            return Ok(Move::Pass);
        }
        let mut tokens = tokens(&folded);
        // Beside a 2, "comodín" could describe it or be another.
        let has_a_two = tokens.iter().any(|&token| token.starts_with('2') || token == "dos");
        for token in &mut tokens {
            *token = match (*token, self.deck.is_spanish()) {
                ("comodin", true) if !has_a_two => "2",
                ("comodin", false) => "joker",
                ("comodines", false) => "jokers",
                (other, _) => other,
            };
        }
        let play =
            Reader { shoe: self, tokens: &tokens }.play().map_err(|error| stray_word(&tokens).unwrap_or(error))?;
        let doubtful = |pair: &[u8]| matches!(pair, b"Dd" | b"Cc" | b"Ss");
        match text.as_bytes().windows(2).position(doubtful) {
            Some(start) => Err(NotationErrorKind::PairOrSuit.at(&text[start..start + 2])),
            None => Ok(play),
        }
    }

    /// Reads a hand or a gift.
    pub(crate) fn read_cards(self, text: &str) -> Result<Cards, NotationError> {
        only_cards(self.read_move(text)?, text)
    }
}

fn only_cards(read: Move, text: &str) -> Result<Cards, NotationError> {
    match read {
        Move::Play { cards, declared: None } => Ok(cards),
        Move::Play { .. } => Err(NotationErrorKind::Declaration.at(text)),
        Move::Pass => Err(NotationErrorKind::Unknown.at(text)),
    }
}

/// A word of the game that has no place among cards.
fn stray_word(tokens: &[&str]) -> Option<NotationError> {
    if ends_in_has_finished(tokens) {
        return Some(NotationErrorKind::AceOrHas.at("a fini"));
    }
    let find = |is_it: fn(&str) -> bool, kind: NotationErrorKind| {
        tokens.iter().find(|word| is_it(word)).map(|word| kind.at(word))
    };
    // After a rank, a `p` may as well be pique.
    let is_pass = |word: &str| word != "p" && words::is_pass(word);
    let passes_twice = || matches!(tokens, ["p", _, ..]).then(|| NotationErrorKind::PassAmongWords.at("p"));
    find(is_pass, NotationErrorKind::PassAmongWords)
        .or_else(passes_twice)
        .or_else(|| find(words::is_out, NotationErrorKind::OutAmongCards))
}

/// Whether a move ends in the French "a fini", "has finished". In `K a fini`, after a card, the `a` is an ace.
fn ends_in_has_finished(tokens: &[&str]) -> bool {
    let is_card = |token: &&str| Deck::Spanish48.read_move(token).is_ok();
    matches!(tokens, [before @ .., "a", "fini"] if !before.last().is_some_and(is_card))
}

/// Whether a word says that a player has no cards left.
pub(crate) fn means_out(text: &str) -> bool {
    words::is_out(&fold(text))
}

/// A typed move without the `out` that may end it, and whether it did.
pub(crate) fn strip_out(text: &str) -> (&str, bool) {
    match text.trim().rsplit_once(char::is_whitespace) {
        Some((before, last)) if means_out(last) && !ends_in_has_finished(&tokens(&fold(text))) => {
            (before.trim_end(), true)
        }
        _ => (text.trim(), false),
    }
}

/// What follows a "the" that starts a text, in any of the three languages.
pub(crate) fn after_article(text: &str) -> Option<&str> {
    text.trim().split_once(char::is_whitespace).filter(|(word, _)| words::is_article(&fold(word))).map(|split| split.1)
}

/// Whether a text starts with a card spelt out in words.
pub(crate) fn is_spelt_out(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|word| words::rank_word(&fold(word)).is_some())
}

/// Whether `cards` were typed with the suit letter `c`, which a French speaker may mean as cœur.
pub(crate) fn names_clubs_by_letter(text: &str, cards: &[Card]) -> bool {
    cards.iter().any(|card| card.suit() == Some(Suit::Clubs))
        && tokens(&fold(text)).iter().any(|token| {
            let is_word = words::rank_word(token).is_some() || words::suit_word(token).is_some();
            !is_word && token.chars().skip(1).any(|letter| letter == 'c')
        })
}

/// Splits at spaces, keeping separators, `=` and the `x` of a count as tokens of their own.
fn tokens(folded: &str) -> SmallVec<[&str; 8]> {
    let mut tokens = SmallVec::new();
    let (mut start, mut after_digit) = (0, false);
    for (at, c) in folded.char_indices() {
        let mark = match c {
            ',' | '-' | '+' | ';' | '–' => Some(","),
            '=' => Some("="),
            '×' | '*' => Some("x"),
            'x' if after_digit || at == start => Some("x"),
            _ => None,
        };
        if c == ' ' || mark.is_some() {
            tokens.extend(Some(&folded[start..at]).filter(|word| !word.is_empty()));
            tokens.extend(mark);
            start = at + c.len_utf8();
        }
        after_digit = c.is_ascii_digit();
    }
    tokens.extend(Some(&folded[start..]).filter(|word| !word.is_empty()));
    tokens
}
