//! In a sentence `7s` is several 7s. This finds where it can only be the notation's 7 of spades.

use super::{
    lexicon::Tag,
    tokens::{Token, is_joker},
    words::Word,
};
use crate::cards::{Deck, is_plural};

pub(super) fn find_spades(tokens: &mut [(Token, &Word<'_>)]) {
    among_suited_cards(tokens);
    three_on_a_joker(tokens);
}

/// Whoever writes `7h` writes `7s` for the spade, but a lone `7s` could still be a pair. Only cards side by side are sure.
fn among_suited_cards(tokens: &mut [(Token, &Word<'_>)]) {
    if !tokens.iter().filter_map(|(token, _)| suited_symbol(token)).any(|card| !is_plural(card)) {
        return;
    }
    let is_in_a_play = |(token, word): &(Token, &Word<'_>)| {
        let has_apostrophe = word.typed.contains(['\'', '’']);
        suited_symbol(token).is_some() && !has_apostrophe || is_one_joker(&word.folded)
    };
    for play in tokens.chunk_by_mut(|one, next| is_in_a_play(one) && is_in_a_play(next)) {
        // "7s joker" may be two 7s and a joker.
        if play.iter().filter_map(|(token, _)| suited_symbol(token)).count() > 1 {
            play.iter_mut().for_each(|(token, _)| make_a_spade(token));
        }
    }
}

/// A bare "3s on joker" asks about the one card that may beat it.
fn three_on_a_joker(tokens: &mut [(Token, &Word<'_>)]) {
    let Some(first) = tokens.iter().position(|(token, _)| token.starts_cards()) else { return };
    if let [(three, word), (Token::Tag(Tag::On), _), (_, covered), ..] = &mut tokens[first..]
        && word.typed.eq_ignore_ascii_case("3s")
        && is_one_joker(&covered.folded)
    {
        make_a_spade(three);
    }
}

fn is_one_joker(word: &str) -> bool {
    is_joker(word) && !is_plural(word)
}

/// The text of a token that the notation reads as one card and its suit: `7h`, `7s`, `10♦`.
fn suited_symbol(token: &Token) -> Option<&str> {
    let Token::Card(text) = token else { return None };
    let cards = Deck::French52.read_cards(text).ok()?;
    (!text.contains(' ') && matches!(*cards, [card] if card.suit().is_some())).then_some(text)
}

fn make_a_spade(token: &mut Token) {
    if let Some(rank) = suited_symbol(token).and_then(|card| card.strip_suffix('s')) {
        *token = Token::Card(format!("{rank}♠"));
    }
}
