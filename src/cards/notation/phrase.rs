//! Reading a move as a hint words it, such as "play a 9", "a run of 5 6 7" or "a pair of 7s (using a wild 2)".
//!
//! A record never reads these, since its `a 9` is an ace and a 9. A prompt has the table to tell the two apart.

use std::iter::repeat_n;

use itertools::Itertools;

use super::{LONGEST_TEXT, is_spelt_out};
use crate::{
    cards::{Card, Cards, Move, Rank, Shoe, vocabulary as words},
    text::{fold, is_and},
};

/// The ranks that some rules make wild.
const WILDS: [Rank; 2] = [Rank::Two, Rank::Joker];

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
        let is_bracketed = aside.first().is_some_and(|word| word.starts_with('('));
        let aside: Vec<_> = aside.iter().map(|word| word.trim_matches(['(', ')', '“', '”', '«', '»', '"'])).collect();
        if let [using, ref wilds @ ..] = *aside
            && words::is_using(&fold(using))
        {
            // Without its brackets, "a 7 with a wild 2" could be a pair.
            let is_clear = |set: &Move| is_bracketed || matches!(set, Move::Play { declared: None, .. });
            return self.set_with_wilds(main, &self.wilds(wilds)?).filter(is_clear);
        }
        let run = after_run_word(main);
        let said = match run {
            Some(cards) => self.read_move(&cards.join(" ")).ok().filter(could_only_be_a_run)?,
            None => {
                self.wilds_alone(main).or_else(|| self.list(main)).or_else(|| self.read_move(&main.join(" ")).ok())?
            }
        };
        if aside.is_empty() {
            return Some(said);
        }
        // The brackets spell the same play: "(7♥ 7♠)", "(5 Joker 7)", "(type “2=K”)".
        let spelt = self.read_move(&aside[usize::from(words::is_typing(&fold(aside[0])))..].join(" ")).ok()?;
        spelling_of(&said, spelt, run.is_some())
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
        // With one pack "cinq 7" is two cards, since it takes wilds to make five.
        let large_set = || self.large_set(item).filter(|_| self.packs > 1);
        one_card
            .or_else(large_set)
            .or_else(|| self.read_cards(&item.join(" ").replace("golden aces", "aces of coins")).ok())
    }

    /// Reads "five kings"
    fn large_set(self, phrase: &[&str]) -> Option<Cards> {
        let [count, ranks] = phrase else { return None };
        // In figures, "5 7" is two cards.
        let count = number(count).filter(|&many| many > 4 && count.parse::<u8>().is_err())?;
        self.read_cards(&format!("{count}x {ranks}")).ok()
    }

    /// The rank and the size of "a king", "a pair of kings" or "five kings".
    fn set(self, phrase: &[&str]) -> Option<(Rank, usize)> {
        let cards = self.large_set(phrase).or_else(|| self.item(phrase))?;
        let rank = cards.first()?.rank();
        cards.iter().all(|card| card.rank() == rank).then_some((rank, cards.len()))
    }

    /// Reads "a pair of 7s", of which some or all are `wilds`.
    fn set_with_wilds(self, phrase: &[&str], wilds: &[Card]) -> Option<Move> {
        let (rank, count) = self.set(phrase).filter(|&(_, count)| count >= wilds.len())?;
        let cards = repeat_n(rank.into(), count - wilds.len()).chain(wilds.iter().copied()).collect();
        Some(Move::Play { cards, declared: (count == wilds.len()).then_some(rank) })
    }

    /// Reads "a wild 2 as a king"
    fn wilds_alone(self, phrase: &[&str]) -> Option<Move> {
        let (wilds, set) = phrase.split_at(phrase.iter().position(|word| words::is_standing_for(&fold(word)))?);
        let ((rank, count), cards) = (self.set(&set[1..])?, self.wilds(wilds)?);
        (cards.len() == count).then_some(Move::Play { cards, declared: Some(rank) })
    }

    /// Reads "two wild 2s and a joker"
    fn wilds(self, phrase: &[&str]) -> Option<Cards> {
        let mut cards = Vec::new();
        for item in phrase.split(|word| is_and(&fold(word))) {
            let (count, kind) = item.split_first()?;
            let count = number(count).filter(|&count| cards.len() + count <= self.size())?;
            cards.extend(repeat_n(Card::from(self.wild(kind)?), count));
        }
        Some(cards.into_iter().collect())
    }

    /// Where there are no real jokers, "joker" and "comodín" are names for the wild 2.
    fn wild(self, kind: &[&str]) -> Option<Rank> {
        let has = |is_it: fn(&str) -> bool| kind.iter().any(|word| is_it(&fold(word)));
        let is_joker = has(words::is_joker) || has(words::is_comodin) && !self.deck.is_spanish();
        if is_joker && self.jokers > 0 && !has(words::is_two) {
            return Some(Rank::Joker);
        }
        (has(words::is_two) || has(words::is_wild)).then_some(Rank::Two)
    }
}

/// The cards of "a run of 5 6 7".
fn after_run_word<'a, 'b>(phrase: &'a [&'b str]) -> Option<&'a [&'b str]> {
    let at = phrase.iter().take(2).position(|word| words::is_run(&fold(word)))?;
    let is_article = |word: &&str| words::is_article(&fold(word)) || number(word) == Some(1);
    let cards = &phrase[at + 1..];
    let of = usize::from(cards.first().is_some_and(|word| words::is_of(&fold(word))));
    phrase[..at].iter().all(is_article).then(|| &cards[of..])
}

/// Whether cards that are called a run could not be taken for a set.
fn could_only_be_a_run(tried: &Move) -> bool {
    let Move::Play { cards, declared } = tried else { return false };
    let ranks = cards.iter().map(|card| card.face()).chain(*declared);
    cards.len() > 2 && !ranks.filter(|rank| !WILDS.contains(rank)).all_equal()
}

/// The move that is `spelt`, if its cards are those that were `said` or wilds in their place.
fn spelling_of(said: &Move, spelt: Move, is_run: bool) -> Option<Move> {
    let Move::Play { cards, declared } = spelt else { return (*said == spelt).then_some(spelt) };
    let mut missing = said.cards().iter().map(|card| card.face()).collect_vec();
    let lowest = missing.first().copied();
    let mut wilds = 0;
    for card in cards.iter() {
        match missing.iter().position(|&rank| rank == card.face()) {
            Some(place) => _ = missing.remove(place),
            None if WILDS.contains(&card.rank()) => wilds += 1,
            None => return None,
        }
    }
    // A wild at an end of a run tells it best from the other runs of the same cards.
    let filled = lowest.filter(|rank| missing.contains(rank)).or(missing.last().copied()).filter(|_| is_run);
    let is_same = wilds == missing.len() && wilds < cards.len();
    is_same.then_some(Move::Play { cards, declared: declared.or(filled) })
}

/// Reads a count: "a", "2" or "deux".
pub(super) fn number(word: &str) -> Option<usize> {
    let word = fold(word);
    let numeral = || words::as_count(words::rank_word(&word)?.0);
    let spelt = || words::group_word(&word).or_else(|| words::large_number(&word)).or_else(numeral);
    (word == "a").then_some(1).or_else(|| word.parse::<u8>().ok().map(usize::from)).or_else(spelt)
}
