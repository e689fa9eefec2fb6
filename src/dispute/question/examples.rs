//! A question that names some cards only by their kind: "5 6 7 on a pair", "a joker on a run".

use itertools::Itertools;

use super::{
    lexicon::Tag,
    phrases::{Phrase, phrases},
    sentence::Sentence,
    tokens::Token,
};
use crate::{
    cards::{Cards, Rank},
    game::Shape,
    rules::RuleSet,
};

/// With more, the examples are too many to judge.
const MOST_KINDS: usize = 2;

impl Sentence<'_> {
    /// The same question with cards for each such kind, in every way. There are none unless it is about a run or a
    /// joker, since between two sets nearly everything depends on their ranks.
    pub(crate) fn examples(&self, rules: &RuleSet) -> Vec<Self> {
        let named = phrases(rules, &self.tokens).into_iter().filter_map(|phrase| match phrase {
            Phrase::Cards { cards, .. } => Some(cards),
            _ => None,
        });
        let named: Vec<_> = named.collect();
        let is_special = |cards: &Cards| {
            let ranks = cards.hand().ranks();
            ranks.has(Rank::Joker) || ranks.size() > 1 && cards.len() >= Shape::SHORTEST_RUN.into()
        };
        let kinds: Vec<_> = (0..self.tokens.len()).filter(|&place| self.is_a_bare_kind(place)).collect();
        if !(1..=MOST_KINDS).contains(&kinds.len()) || !self.has(Tag::Run) && !named.iter().any(is_special) {
            return Vec::new();
        }
        // A run may be as long as any other play, or longer.
        let longest = named.iter().map(|cards| cards.len()).max().unwrap_or_default().max(4);
        let cards_for = |&place: &usize| {
            let lengths = if self.tokens[place].is(Tag::Run) { Shape::SHORTEST_RUN.into()..=longest } else { 1..=1 };
            let plays = lengths.flat_map(|length| rules.ladder.rungs().windows(length));
            plays.map(|ranks| (place, ranks.iter().map(|rank| rank.symbol()).join(" "))).collect_vec()
        };
        let example = |cards: Vec<(usize, String)>| {
            let mut example = self.clone();
            cards.into_iter().rev().for_each(|(place, text)| example.tokens.insert(place + 1, Token::Card(text)));
            example
        };
        kinds.iter().map(cards_for).multi_cartesian_product().map(example).collect()
    }

    fn is_a_bare_kind(&self, place: usize) -> bool {
        let is_kind = matches!(self.tokens[place].tag(), Some(Tag::Pair | Tag::Triple | Tag::Quad | Tag::Run));
        let next = self.tokens[place + 1..].iter().find(|token| !token.is(Tag::Filler));
        let follows_its_cards = matches!(self.tokens[..place].last(), Some(Token::Card(_) | Token::Wild(_)));
        is_kind && !follows_its_cards && !next.is_some_and(|next| next.starts_cards() || next.is(Tag::Of))
    }
}
