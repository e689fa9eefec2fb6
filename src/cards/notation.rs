//! Reading cards as people type them. What could mean two things is refused, never guessed.

use derive_more::{Display, Error};
use smallvec::SmallVec;

use super::{
    Card, Cards, Deck, Move, Rank, Shoe, Suit,
    vocabulary::{self as words, Number},
};
use crate::text::{excerpt, fold, is_and};

/// No hand is longer than this, or than all the cards of a larger game.
const MOST_CARDS: usize = 52;
/// Room for that many cards, each spelt out in words.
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
        let folded = fold(text);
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

/// A rank as typed, with its suit if one was given.
type Face = (Rank, Option<Suit>);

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

/// The 7 of "7s".
fn plural_numeral(token: &str) -> Option<&str> {
    token.strip_suffix('s').filter(|stem| stem.parse::<u8>().is_ok())
}

struct Reader<'a> {
    shoe: Shoe,
    tokens: &'a [&'a str],
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Option<&'a str> {
        self.tokens.split_off_first().copied()
    }

    fn skip(&mut self, count: usize) {
        self.tokens = self.tokens.get(count..).unwrap_or_default();
    }

    fn play(mut self) -> Result<Move, NotationError> {
        match self.tokens {
            [count @ ("2" | "3" | "4"), "as"] => return Err(NotationErrorKind::CountOrCard.at(&format!("{count} as"))),
            ["1", ace @ ("as" | "ace")] => return Err(NotationErrorKind::AcesOrFigure.at(&format!("1 {ace}"))),
            _ => {}
        }
        let (mut cards, mut declared) = (Cards::default(), None);
        while let Some(&token) = self.tokens.first() {
            if token == "," || is_and(token) {
                self.skip(1);
            } else if words::is_article(token) {
                self.article()?;
            } else if token == "=" {
                self.skip(1);
                match *self.group(false).unwrap_or_default() {
                    [card] if !cards.is_empty() && declared.is_none_or(|rank| rank == card.rank()) => {
                        declared = Some(card.rank());
                    }
                    _ => return Err(NotationErrorKind::Declaration.at("=")),
                }
            } else {
                let count = self.count();
                let group = self.group(count.is_some_and(|count| count > 1))?;
                if count.is_some() && group.len() != 1 {
                    return Err(NotationErrorKind::Unknown.at(token));
                }
                let copies = count.unwrap_or(1);
                if cards.len() + copies * group.len() > MOST_CARDS.max(self.shoe.size()) {
                    return Err(NotationErrorKind::TooMany.at(token));
                }
                for &card in group.iter().cycle().take(copies * group.len()) {
                    cards.push(card);
                }
            }
        }
        if cards.is_empty() { Err(NotationErrorKind::Empty.at("")) } else { Ok(Move::Play { cards, declared }) }
    }

    /// Takes "the", unless a plural follows it: "the kings" does not say how many.
    fn article(&mut self) -> Result<(), NotationError> {
        if let [the, ranks, ref rest @ ..] = *self.tokens {
            let is_plural = matches!(words::rank_word(ranks), Some((_, Number::Plural)))
                || plural_numeral(ranks).is_some()
                || rest.is_empty() && matches!(the, "les" | "los" | "las");
            if is_plural {
                return Err(NotationErrorKind::Uncounted.at(&format!("{the} {ranks}")));
            }
        }
        self.skip(1);
        Ok(())
    }

    /// Takes a count that comes before a rank: `2x`, `2 rois`, `two`, `a pair of`.
    fn count(&mut self) -> Option<usize> {
        if let ["a" | "un" | "une" | "una", group, ..] = self.tokens
            && words::group_word(group).is_some()
        {
            self.skip(1);
        }
        let [first, second, ..] = *self.tokens else { return None };
        let digits = first.parse::<u8>().ok().filter(|&count| count > 0).map(usize::from);
        let numeral = words::rank_word(first).filter(|(_, number)| *number != Number::Plural);
        let numeral = numeral.and_then(|(rank, _)| words::as_count(rank));
        let following = words::rank_word(second).map(|(_, number)| number);
        let before_digit = second.starts_with(|c: char| c.is_ascii_digit());
        let (count, length) = match (digits, numeral, following) {
            _ if second == "x" => (digits?, 2),
            (Some(count), _, Some(Number::Plural)) | (_, Some(count), Some(Number::Plural)) => (count, 1),
            (Some(count @ 2..=4), _, Some(Number::Either)) if second != "as" => (count, 1),
            (_, Some(count @ 2..=4), Some(Number::Either)) => (count, 1),
            (_, Some(count @ 2..=4), None) if before_digit => (count, 1),
            _ if first == "a" && words::takes_a(second) => (1, 1),
            _ => (words::group_word(first)?, 1 + usize::from(words::is_of(second))),
        };
        self.skip(length);
        Some(count)
    }

    /// Takes one card in words, or some cards in symbols with no space between them, with any suit that follows.
    fn group(&mut self, plural: bool) -> Result<Cards, NotationError> {
        let mut token = self.take().ok_or(NotationErrorKind::Empty.at(""))?;
        if token == "golden" && self.tokens.first() == Some(&"ace") {
            self.skip(1);
            return Ok([self.card((Rank::Ace, Some(Suit::Hearts)))].into_iter().collect());
        }
        if plural {
            // In "two 7s" the s is no spade, and in "paire d'as" the d is no queen.
            token = plural_numeral(token).or(token.strip_prefix("d'")).unwrap_or(token);
        }
        token = token.strip_prefix("l'").unwrap_or(token);
        if let Some(number) = words::spanish_card_word(token) {
            token =
                self.shoe.deck.is_spanish().then_some(number).ok_or_else(|| NotationErrorKind::Unknown.at(token))?;
        }
        let mut faces = match words::rank_word(token) {
            Some((rank, _)) => [(rank, None)].into_iter().collect(),
            None => self.symbols(token).map_err(|kind| kind.at(token))?,
        };
        if let [(rank, suit @ None)] = faces.as_mut_slice()
            && *rank != Rank::Joker
        {
            *suit = self.suit();
        }
        Ok(faces.into_iter().map(|face| self.card(face)).collect())
    }

    fn card(&self, (face, suit): Face) -> Card {
        self.shoe.card(self.shoe.deck.card(face, suit))
    }

    /// Takes a suit that stands apart from its rank.
    fn suit(&mut self) -> Option<Suit> {
        let of = usize::from(words::is_of(self.tokens.first()?));
        let token = self.tokens.get(of)?;
        let letter = token.parse().ok().filter(|&letter| words::rank_letter(letter).is_none());
        let suit = letter.and_then(words::suit_letter).or_else(|| words::suit_word(token))?;
        self.skip(of + 1);
        Some(suit)
    }

    /// Reads cards typed with no spaces, such as `kkk`, `1010` or `7♥7♠`.
    fn symbols(&self, token: &str) -> Result<SmallVec<[Face; 8]>, NotationErrorKind> {
        let mut faces = SmallVec::new();
        let mut letters = token.chars().peekable();
        let mut after_figure = false;
        while let Some(letter) = letters.next() {
            let second_digit = letters.next_if(|next| letter == '1' && next.is_ascii_digit());
            let rank = match second_digit {
                Some('0') => Rank::Ten,
                Some('1') if self.shoe.deck.is_spanish() => Rank::Queen,
                Some('2') if self.shoe.deck.is_spanish() => Rank::King,
                Some('1' | '2') => return Err(NotationErrorKind::AcesOrFigure),
                Some(_) => return Err(NotationErrorKind::Unknown),
                None if letter == '1' && after_figure => return Err(NotationErrorKind::AcesOrFigure),
                None => words::rank_letter(letter).ok_or(NotationErrorKind::Unknown)?,
            };
            let suit = match letters.peek().copied() {
                Some(next) if next == letter || rank == Rank::Joker => None,
                Some('s') if letter == 'a' => letters.next().and(None),
                Some('p' | 'k' | 't') if letters.clone().nth(1).is_none_or(|c| words::rank_letter(c).is_some()) => {
                    return Err(NotationErrorKind::FrenchSuit);
                }
                Some('p' | 'k' | 't') => return Err(NotationErrorKind::Unknown),
                next => next.and_then(words::suit_letter).inspect(|_| _ = letters.next()),
            };
            after_figure = second_digit == Some('1') && suit.is_none();
            faces.push((rank, suit));
        }
        // Letters alone could spell a name or a command ("Jo", "Sara"), so they must be one rank.
        let spelt = token.len() > 2 && token.chars().all(|c| c.is_ascii_alphabetic());
        let first = faces.first().map(|face: &(Rank, _)| face.0);
        if spelt && faces.iter().any(|face| Some(face.0) != first) {
            return Err(NotationErrorKind::Unknown);
        }
        Ok(faces)
    }
}

mod phrase;
#[cfg(test)]
mod tests;
