//! The answer to "which suits?": `h s`, `hearts`, `♥`, or the cards again with their suits.

use std::iter::repeat_n;

use crate::{
    cards::{Card, Cards, Move, Pile, RankSet, Suit},
    explain::{Language, UserError, Voice, say, user_error},
    text::{excerpt, fold, is_and},
};

/// How to answer, with the names of this deck's suits.
pub(super) fn choices(voice: &Voice<'_>) -> String {
    say!(voice.words, if voice.rules.deck.is_spanish() { "suits-spanish" } else { "suits-french" })
}

/// Whether a question on the suits of some `ranks` is about this card.
pub(super) fn is_asked(card: Card, ranks: RankSet) -> bool {
    card.suit().is_none() && ranks.has(card.rank())
}

/// A move with the suits that an answer gives to its cards of some `ranks`. `None` if the text is no such answer.
pub(super) fn complete(voice: &Voice<'_>, tried: &Move, ranks: RankSet, text: &str) -> Result<Option<Move>, UserError> {
    let Move::Play { cards, declared } = tried else { return Ok(None) };
    if is_unclear(voice, text) {
        return Err(user_error!(voice.words, "suits-unclear", text = excerpt(text), suits = choices(voice)));
    }
    let asked: Cards = cards.iter().copied().filter(|&card| is_asked(card, ranks)).collect();
    let Some(mut suits) = read_suits(voice, text) else {
        let is_retyped = |again: &Move| {
            let (old, new) = (cards.pile(), again.cards().iter().copied().collect::<Pile>());
            new.hand == old.hand && new != old && new.contains(old)
        };
        return Ok(voice.rules.read_move(text).ok().filter(is_retyped).map(|again| match again {
            Move::Play { cards, declared: None } => Move::Play { cards, declared: *declared },
            again => again,
        }));
    };
    // One suit does for a whole run.
    if let ([suit], true) = (&suits[..], asked.hand().at_least(2).is_empty()) {
        suits = repeat_n(*suit, asked.len()).collect();
    }
    if suits.len() != asked.len() {
        return Err(user_error!(voice.words, "suits-count", cards = voice.labels(&asked), count = asked.len()));
    }
    let mut suits = suits.into_iter();
    let name = |&card: &Card| match is_asked(card, ranks) {
        true => voice.rules.shoe().card(Card::new(card.rank(), suits.next())),
        false => card,
    };
    Ok(Some(Move::Play { cards: cards.iter().map(name).collect(), declared: *declared }))
}

/// Whether text is initials that start other suits, or a move, in the user's language: `c` for cœur, `p` for picas.
fn is_unclear(voice: &Voice<'_>, text: &str) -> bool {
    let letters = fold(text).replace([' ', ','], "");
    let is_translated = voice.words.language != Language::English && !voice.rules.deck.is_spanish();
    is_translated && !letters.is_empty() && letters.chars().all(|letter| "cpdt".contains(letter))
}

/// Text that is nothing but suits, as words, signs or letters.
fn read_suits(voice: &Voice<'_>, text: &str) -> Option<Vec<Suit>> {
    // The notation knows a suit only after a rank.
    let after_a_rank = |suit: String| match *voice.rules.read_cards(&format!("7{suit}")).ok()? {
        [card] => card.suit(),
        _ => None,
    };
    let word = |word: &str| match after_a_rank(format!(" of {word}")).or_else(|| after_a_rank(format!(" d'{word}"))) {
        Some(suit) => Some(vec![suit]),
        None => word.chars().map(|letter| after_a_rank(letter.to_string())).collect(),
    };
    let folded = fold(text);
    let words =
        folded.split([' ', ',']).filter(|word| !word.is_empty() && !is_and(word) && !["of", "de"].contains(word));
    Some(words.map(word).collect::<Option<Vec<_>>>()?.concat()).filter(|suits| !suits.is_empty())
}
