//! Which card a word such as "joker", "wild" or "comodín" is at a table.

use super::{
    lexicon::Tag,
    tokens::{Token, is_joker},
};
use crate::{cards::Rank, rules::RuleSet};

/// The card that some words for a wild stand for, as the notation spells it. None where they could be either kind.
pub(super) fn wild_card(rules: &RuleSet, words: &str) -> Option<&'static str> {
    let wild = rules.powers().wild;
    let joker = if words.ends_with('s') { "jokers" } else { "joker" };
    let is_comodin = words.contains("comodin");
    let names_a_two = words.split(' ').any(|word| matches!(word, "2" | "2s" | "two" | "twos" | "deux" | "dos"));
    match (wild.has(Rank::Two), rules.has_jokers()) {
        _ if is_comodin && rules.deck.is_spanish() && !names_a_two => Some("2"),
        // "2 joker" may be two cards.
        (_, true) if names_a_two && words.split_once(' ').is_some_and(|(_, rest)| is_joker(rest)) => None,
        (is_wild, _) if names_a_two => is_wild.then_some("2"),
        (true, false) => Some("2"),
        _ if is_comodin || is_joker(words) => Some(joker),
        (true, true) => (!wild.has(Rank::Joker)).then_some("2"),
        (false, _) => wild.has(Rank::Joker).then_some(joker),
    }
}

/// The same tokens, with a card for each that is a joker under these rules.
pub(super) fn jokers_as_cards(rules: &RuleSet, tokens: &[Token]) -> Vec<Token> {
    // A colon is a filler.
    let is_a_player = |place: usize| {
        tokens.get(place + 1).and_then(Token::tag).is_some_and(|next| next.has_subject() || next == Tag::Filler)
    };
    let settled = |(place, token): (usize, &Token)| match token {
        Token::Wild(words) => match wild_card(rules, words) {
            Some(card) if is_joker(card) => Token::Card(card.to_owned()),
            _ => token.clone(),
        },
        Token::Name(name) if rules.has_jokers() && is_joker(name) && !is_a_player(place) => {
            Token::Card("joker".to_owned())
        }
        _ => token.clone(),
    };
    tokens.iter().enumerate().map(settled).collect()
}
