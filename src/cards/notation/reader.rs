//! From the words and symbols of a play to its cards.

use smallvec::SmallVec;

use super::{NotationError, NotationErrorKind};
use crate::{
    cards::{
        Card, Cards, Move, Rank, Shoe, Suit,
        vocabulary::{self as words, Number},
    },
    text::is_and,
};

/// No hand is longer than this, or than all the cards of a larger game.
const MOST_CARDS: usize = 52;

/// A rank as typed, with its suit if one was given.
type Face = (Rank, Option<Suit>);

/// The 7 of "7s".
fn plural_numeral(token: &str) -> Option<&str> {
    token.strip_suffix('s').filter(|stem| stem.parse::<u8>().is_ok())
}

pub(super) struct Reader<'a> {
    pub(super) shoe: Shoe,
    pub(super) tokens: &'a [&'a str],
}

impl<'a> Reader<'a> {
    fn take(&mut self) -> Option<&'a str> {
        self.tokens.split_off_first().copied()
    }

    fn skip(&mut self, count: usize) {
        self.tokens = self.tokens.get(count..).unwrap_or_default();
    }

    pub(super) fn play(mut self) -> Result<Move, NotationError> {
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
                    // The help for `=` shows a wild 2.
                    _ if self.shoe.deck.copies(Rank::Two) == 0 => return Err(NotationErrorKind::Unknown.at("=")),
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
    pub(super) fn count(&mut self) -> Option<usize> {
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
