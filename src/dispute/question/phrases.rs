//! The cards that a few words name: "a pair of 7s", "deux 6", "K K". The notation reads each card.

use super::{
    lexicon::Tag,
    runs::without_commas,
    tokens::{Token, is_joker},
    wilds::{jokers_as_cards, wild_card},
};
use crate::{
    cards::{Card, Cards, Rank, is_plural, is_spelt_out},
    rules::RuleSet,
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Phrase {
    Tag(Tag),
    Name(String),
    Cards {
        cards: Cards,
        /// "The queen" may be a card that was named before.
        is_definite: bool,
    },
    /// Words that are not known, or that do not say exactly which cards.
    Unclear,
}

pub(super) fn phrases(rules: &RuleSet, tokens: &[Token]) -> Vec<Phrase> {
    let (mut phrases, tokens) = (Vec::new(), jokers_as_cards(rules, tokens));
    let tokens = without_commas(rules, &tokens).unwrap_or(tokens);
    let mut tokens = tokens.as_slice();
    while let Some((first, later)) = tokens.split_first() {
        let next = later.iter().find(|token| !token.is(Tag::Filler));
        let counts_cards = next.is_some_and(|token| token.starts_cards() || token.is(Tag::Of));
        phrases.push(match first {
            Token::Name(name) => Phrase::Name(name.clone()),
            Token::Unknown(_) => Phrase::Unclear,
            // With no cards after them these are pronouns, or belong to another word: "je la pose", "un autre".
            Token::Tag(Tag::The | Tag::My | Tag::Several) if !counts_cards => Phrase::Tag(Tag::Filler),
            Token::Tag(Tag::One) if next.is_some_and(|next| next.is(Tag::Same) || next.is(Tag::Person)) => {
                Phrase::Tag(Tag::Filler)
            }
            Token::Tag(tag) if !first.starts_cards() => Phrase::Tag(*tag),
            _ => {
                phrases.extend(first.is(Tag::My).then_some(Phrase::Tag(Tag::My)));
                let mut reader = Reader { rules, tokens };
                let phrase = reader.cards().map(|cards| Phrase::Cards { cards, is_definite: first.is(Tag::The) });
                phrases.push(phrase.unwrap_or(Phrase::Unclear));
                tokens = if reader.tokens.len() < tokens.len() { reader.tokens } else { later };
                continue;
            }
        });
        tokens = later;
    }
    phrases
}

#[derive(Clone, Copy)]
pub(super) struct Reader<'r, 't> {
    pub(super) rules: &'r RuleSet,
    pub(super) tokens: &'t [Token],
}

impl Reader<'_, '_> {
    fn cards(&mut self) -> Option<Cards> {
        let (mut count, mut is_several, start) = (None, false, self.tokens.len());
        while let Some(tag) = self.tokens.first().and_then(Token::tag) {
            match (tag, tag.count()) {
                (Tag::Run, _) if count.is_none_or(|count| count == 1) && !is_several => return self.named_run(),
                (_, Some(number)) if count.is_none_or(|count| count == 1) => count = Some(number),
                (Tag::Several, _) => is_several = true,
                (Tag::The | Tag::My | Tag::Of | Tag::Filler | Tag::Same, _) => {}
                _ => return None,
            }
            self.tokens = &self.tokens[1..];
        }
        let is_bare = self.tokens.len() == start;
        if let Some(run) = count.is_none_or(|count| count == 1).then(|| self.run()).flatten() {
            return Some(run);
        }
        if count.is_none() {
            count = self.numeral()?;
        }
        let (cards, is_plural) = self.card(count.is_some_and(|count| count > 1))?;
        match (count, &*cards) {
            // "The kings" does not say how many.
            (None | Some(1), [_]) if is_plural || is_several => None,
            (None, _) if is_bare => self.side_by_side(cards),
            (Some(count @ 2..), [card]) => card.suit().is_none().then(|| std::iter::repeat_n(*card, count).collect()),
            (Some(count @ 2..), _) => (count == cards.len()).then_some(cards),
            _ => Some(cards),
        }
    }

    /// Takes a number that counts the card after it. Fails where it could as well be a card itself, as in `2 K`.
    fn numeral(&mut self) -> Option<Option<usize>> {
        // "Two more 5s"
        let ([Token::Card(first), Token::Tag(Tag::Same), later @ ..] | [Token::Card(first), later @ ..]) = self.tokens
        else {
            return Some(None);
        };
        let Some(next) = later.first() else { return Some(None) };
        let second = match next {
            // "3 joker" is a 3 and a joker.
            Token::Card(second) if is_joker(second) && !is_plural(second) && !is_spelt_out(first) => return Some(None),
            Token::Card(second) => second,
            Token::Wild(words) if words.ends_with('s') || matches!(first.parse(), Ok(1..=4) | Err(_)) => "twos",
            _ => return Some(None),
        };
        let spelt = || self.rules.read_cards(first).ok()?.to_string().parse().ok().filter(|_| is_spelt_out(first));
        let count = match first.parse::<usize>().ok().or_else(spelt).filter(|_| !is_plural(first)) {
            Some(count @ 1..=8) if is_plural(second) => count,
            Some(3 | 4) if first == second && is_spelt_out(first) => return None,
            Some(count @ 1..=4) if is_spelt_out(first) || is_spelt_out(second) => count,
            Some(1..=4) if first != second => return None,
            _ => return Some(None),
        };
        self.tokens = later;
        Some(Some(count))
    }

    /// Takes one card or one group of symbols, and tells whether it is in the plural.
    pub(super) fn card(&mut self, is_counted: bool) -> Option<(Cards, bool)> {
        let text = match self.tokens.split_off_first()? {
            Token::Card(text) => text,
            Token::Wild(words) => wild_card(self.rules, words)?,
            _ => return None,
        };
        let cards = self.rules.read_cards(text).ok()?;
        // `7x2` is likelier a pair of 7s than seven 2s.
        if cards.len() > 4 && text.contains(['x', '×', '*']) {
            return None;
        }
        let is_plural = is_plural(text);
        // In "two 7s" the s is no spade.
        let unsuited = |card: &Card| if is_plural && is_counted { card.rank().into() } else { *card };
        Some((cards.iter().map(unsuited).collect(), is_plural))
    }

    /// Adds the cards that follow with nothing between, as in `10 10`.
    fn side_by_side(&mut self, mut cards: Cards) -> Option<Cards> {
        while let [Token::Card(text) | Token::Wild(text), later @ ..] = self.tokens {
            let counts_next = matches!(later.first(), Some(Token::Card(next)) if is_plural(next) || is_spelt_out(text));
            let is_number = self.rules.read_cards(text).is_ok_and(
                |cards| matches!(*cards, [card] if matches!(card.rank(), Rank::Two | Rank::Three | Rank::Four)),
            );
            if counts_next && is_number {
                break;
            }
            let (more, false) = self.card(false)? else { return None };
            more.iter().for_each(|&card| cards.push(card));
        }
        Some(cards)
    }
}
