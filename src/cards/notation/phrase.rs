//! Reading a move as a hint words it, such as "play a 9" or "a pair of 7s (using a wild 2)".
//!
//! A record never reads these, since its `a 9` is an ace and a 9. A prompt has the table to tell the two apart.

use super::{LONGEST_TEXT, is_spelt_out};
use crate::{
    cards::{Cards, Move, Rank, Shoe, vocabulary as words},
    text::{fold, is_and},
};

impl Shoe {
    pub(crate) fn read_phrase(self, text: &str) -> Option<Move> {
        let text = (text.len() <= LONGEST_TEXT).then(|| text.trim().trim_end_matches('.'))?;
        let mut phrase: &[&str] = &text.split_whitespace().collect::<Vec<_>>();
        if words::is_playing(&fold(phrase.first()?)) {
            phrase = &phrase[1..];
        }
        if words::is_missing_a_turn(&fold(&phrase.join(" "))) {
            return Some(Move::Pass);
        }
        let starts_aside = |word: &&str| word.starts_with('(') || words::is_using(&fold(word));
        let (main, aside) = phrase.split_at(phrase.iter().position(starts_aside).unwrap_or(phrase.len()));
        let aside: Vec<_> = aside.iter().map(|word| word.trim_matches(['(', ')', '“', '”', '«', '»', '"'])).collect();
        if let [_, count, ..] = *aside
            && has_wild(&aside)
        {
            return self.set_with_wilds(main, number(count)?);
        }
        let said =
            self.wilds_alone(main).or_else(|| self.list(main)).or_else(|| self.read_move(&main.join(" ")).ok())?;
        if aside.is_empty() {
            return Some(said);
        }
        // The brackets spell the same cards: "(7♥ 7♠)", "(type “2=K”)".
        let spelt = self.read_move(&aside[usize::from(words::is_typing(&fold(aside[0])))..].join(" ")).ok()?;
        let ranks = |tried: &Move| tried.cards().iter().copied().collect::<Cards>().hand();
        (ranks(&spelt) == ranks(&said)).then_some(spelt)
    }

    /// Reads "a 7, a 10 and a king"
    fn list(self, phrase: &[&str]) -> Option<Move> {
        let text = phrase.join(" ").replace(',', " , ");
        let phrase: Vec<_> = text.split_whitespace().collect();
        let items = phrase.split(|word| *word == "," || is_and(&fold(word))).filter(|item| !item.is_empty());
        let items: Vec<_> = items.map(|item| self.item(item)).collect::<Option<_>>()?;
        let cards: Cards = items.iter().flat_map(|item| item.iter().copied()).collect();
        (!cards.is_empty()).then_some(Move::Play { cards, declared: None })
    }

    /// A small `a` before one card is the article. A capital is an ace, as on the cards.
    fn item(self, item: &[&str]) -> Option<Cards> {
        let one_card = match item {
            ["a", card @ ..]
                if card.first().is_some_and(|word| word.starts_with(char::is_numeric) || is_spelt_out(word)) =>
            {
                self.read_cards(&card.join(" ")).ok().filter(|cards| cards.len() == 1)
            }
            _ => None,
        };
        one_card.or_else(|| self.read_cards(&item.join(" ")).ok())
    }

    /// The rank and the size of "a king", "a pair of kings" or "five kings".
    fn set(self, phrase: &[&str]) -> Option<(Rank, usize)> {
        let cards = match phrase {
            // Elsewhere "cinq 7" is two cards, since it takes wild 2s to make five.
            [count, ranks] if number(count) > Some(4) => self.read_cards(&format!("{}x {ranks}", number(count)?)).ok(),
            _ => self.item(phrase),
        }?;
        let rank = cards.first()?.rank();
        cards.iter().all(|card| card.rank() == rank).then_some((rank, cards.len()))
    }

    /// Reads "a pair of 7s", of which some are `wilds`.
    fn set_with_wilds(self, phrase: &[&str], wilds: usize) -> Option<Move> {
        let (rank, count) = self.set(phrase).filter(|&(_, count)| count > wilds)?;
        let cards = (0..count).map(|place| if place < count - wilds { rank } else { Rank::Two }.into()).collect();
        Some(Move::Play { cards, declared: None })
    }

    /// Reads "a wild 2 as a king"
    fn wilds_alone(self, phrase: &[&str]) -> Option<Move> {
        let (wilds, set) = phrase.split_at(phrase.iter().position(|word| words::is_standing_for(&fold(word)))?);
        let (rank, count) = self.set(&set[1..])?;
        let play = Move::Play { cards: (0..count).map(|_| Rank::Two.into()).collect(), declared: Some(rank) };
        (has_wild(wilds) && number(wilds.first()?) == Some(count)).then_some(play)
    }
}

fn has_wild(phrase: &[&str]) -> bool {
    phrase.iter().any(|word| words::is_wild(&fold(word)))
}

/// Reads a count: "a", "2" or "deux".
fn number(word: &str) -> Option<usize> {
    let word = fold(word);
    let numeral = || words::as_count(words::rank_word(&word)?.0);
    (word == "a").then_some(1).or_else(|| word.parse().ok()).or_else(|| words::group_word(&word)).or_else(numeral)
}
