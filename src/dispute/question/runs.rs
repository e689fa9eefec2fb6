//! The cards of a run, in words: "5 6 7", "a run of 5, 6 and 7", "une suite du 5 au 7".

use itertools::Itertools;

use super::{lexicon::Tag, phrases::Reader, tokens::Token};
use crate::{
    cards::{Card, Cards, Rank, Suit, is_spelt_out},
    game::Shape,
    rules::RuleSet,
};

const SHORTEST_RUN: usize = Shape::SHORTEST_RUN as usize;

/// "5, 6, 7 on 3, 4, 5" without its commas. They could part plays, so they go only if two runs of one length are all
/// the cards that are named.
pub(super) fn without_commas(rules: &RuleSet, tokens: &[Token]) -> Option<Vec<Token>> {
    let is_card = |token: &Token| matches!(token, Token::Card(_) | Token::Wild(_));
    let (first, last) = (tokens.iter().position(is_card)?, tokens.iter().rposition(is_card)?);
    let is_joint = |token: &&Token| token.is(Tag::Stop) || token.is(Tag::And);
    let plays: Vec<_> = tokens[first..=last].iter().filter(|token| !is_joint(token)).cloned().collect();
    let length = |tokens| {
        let mut reader = Reader { rules, tokens };
        reader.run().filter(|_| reader.tokens.is_empty()).map(|cards| cards.len())
    };
    let (over, under) = plays.split(|token| token.is(Tag::On)).collect_tuple()?;
    (rules.has_runs() && length(over)? == length(under)?)
        .then(|| [&tokens[..first], &plays, &tokens[last + 1..]].concat())
}

impl Reader<'_, '_> {
    /// Takes cards of different ranks that stand side by side, if there are enough of them for a run.
    pub(super) fn run(&mut self) -> Option<Cards> {
        // "Trois 4 5" starts with a count.
        if let [Token::Card(first), Token::Card(second), ..] = self.tokens
            && is_spelt_out(first)
            && second.starts_with(|c: char| c.is_ascii_digit())
            && self.rules.read_cards(first).is_ok_and(|cards| cards.to_string().parse::<u8>().is_ok())
        {
            return None;
        }
        let mut reader = *self;
        let cards = reader.listed(&[])?;
        let naturals = cards.iter().map(|card| card.rank()).filter(|&rank| !matches!(rank, Rank::Two | Rank::Joker));
        if naturals.clone().next().is_none() || !naturals.clone().all_unique() {
            return None;
        }
        // "5 6 7 as a run"
        let mut later = reader;
        later.skip(&[Tag::Filler, Tag::As, Tag::One]);
        self.tokens = if let [Token::Tag(Tag::Run), rest @ ..] = later.tokens { rest } else { reader.tokens };
        Some(cards)
    }

    /// Takes the word for a run and its cards. "A run of 5" gives too few to be them.
    pub(super) fn named_run(&mut self) -> Option<Cards> {
        self.skip(&[Tag::Run, Tag::Of, Tag::The, Tag::Filler, Tag::With]);
        if let [Token::Card(low), Token::Tag(Tag::To), Token::Card(high), rest @ ..] = self.tokens {
            self.tokens = rest;
            return self.between(low, high);
        }
        // A comma parts its cards only if one follows the first. Otherwise it ends the clause.
        let has_commas = self.tokens.get(1).is_some_and(|token| token.is(Tag::Stop));
        self.listed(if has_commas { &[Tag::And, Tag::Stop] } else { &[Tag::And] })
    }

    fn skip(&mut self, tags: &[Tag]) {
        let skipped = self.tokens.iter().take_while(|token| token.tag().is_some_and(|tag| tags.contains(&tag)));
        self.tokens = &self.tokens[skipped.count()..];
    }

    /// Takes enough single cards for a run, with any of these words between them.
    fn listed(&mut self, joints: &[Tag]) -> Option<Cards> {
        let (mut cards, mut has_suit_in_words) = (Vec::<Card>::new(), false);
        loop {
            let mut next = *self;
            if !cards.is_empty() {
                next.skip(joints);
            }
            // "5 6 and a joker"
            if next.tokens.len() < self.tokens.len() && cards.len() < SHORTEST_RUN {
                next.skip(&[Tag::One]);
            }
            let text = next.tokens.first();
            let Some((more, false)) = next.card(false) else { break };
            has_suit_in_words = matches!(text, Some(Token::Card(text)) if text.contains(' ')) && more.len() == 1;
            cards.extend(more.iter());
            *self = next;
        }
        // In "5 6 7 of hearts" they all are.
        let (last, others) = cards.split_last()?;
        let suit = last.suit().filter(|_| has_suit_in_words && others.iter().all(|card| card.suit().is_none()));
        (cards.len() >= SHORTEST_RUN).then(|| cards.iter().map(|&card| self.suited(card, suit)).collect())
    }

    /// The run from one card to another, in the suit of either.
    fn between(&self, one: &str, other: &str) -> Option<Cards> {
        let end = |text| {
            let card = self.rules.read_cards(text).ok()?.iter().copied().exactly_one().ok()?;
            Some((self.rules.ladder.rungs().iter().position(|&rank| rank == card.rank())?, card.suit()))
        };
        let ((low, one_suit), (high, other_suit)) = (end(one)?, end(other)?);
        let suit = one_suit.into_iter().chain(other_suit).dedup().at_most_one().ok()?;
        let ranks = self.rules.ladder.rungs().get(low..=high).filter(|ranks| ranks.len() >= SHORTEST_RUN)?;
        Some(ranks.iter().map(|&rank| self.suited(rank.into(), suit)).collect())
    }

    fn suited(&self, card: Card, suit: Option<Suit>) -> Card {
        let has_one = card.suit().is_some() || card.rank() == Rank::Joker;
        if has_one || suit.is_none() { card } else { self.rules.shoe().card(Card::new(card.rank(), suit)) }
    }
}
