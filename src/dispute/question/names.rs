//! Whether the words before some cards are a new player's name, as in `Jean Paul 7`, and not in `dame sur roi`.

use super::{
    lexicon::{Entry, LEXICONS, Tag},
    tokens::looks_like_cards,
    words::{Word, split},
};

/// What surrounds a move. The later in this list, the likelier it is to start with a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NameContext {
    /// Alone, with its cards spelt out.
    InWords,
    Alone,
    AmongMoves,
    AmongNames,
}

pub(super) fn could_be_name(text: &str, context: NameContext) -> bool {
    let words = split(text);
    // An initial is no card: "Jean D".
    let is_card = |(place, word)| looks_like_cards(word) && (place == 0 || word.typed.len() > 1);
    let is_namelike = |word| is_namelike(word, context);
    let is_in_a_clause = |word| tags(word).into_iter().any(|tag| tag.has_subject() || orders_moves(tag));
    match &words[..] {
        [word] => is_namelike(word),
        _ if words.iter().enumerate().any(is_card) => false,
        _ if words.iter().all(is_title_case) => words.iter().all(is_namelike),
        [first, .., last] if first.is_capitalised() && last.is_capitalised() => {
            is_namelike(first) && (tags(last).is_empty() || last.typed.len() == 1)
        }
        _ if context == NameContext::AmongNames => !words.iter().any(is_in_a_clause),
        _ => context == NameContext::AmongMoves && words.iter().all(|word| tags(word).is_empty()),
    }
}

/// May, Chuck and Al are words of the grammar too, so it takes a capital or other names to make them names.
fn is_namelike(word: &Word<'_>, context: NameContext) -> bool {
    let tags = tags(word);
    match context {
        NameContext::InWords => word.is_capitalised() && is_function_word(word),
        NameContext::Alone => tags.is_empty() || is_title_case(word) && !tags.into_iter().any(orders_moves),
        NameContext::AmongMoves => is_function_word(word) || is_title_case(word) || word.typed.len() == 1,
        NameContext::AmongNames => is_title_case(word) || !tags.contains(&Tag::Then),
    }
}

fn orders_moves(tag: Tag) -> bool {
    matches!(tag, Tag::Then | Tag::After | Tag::On | Tag::Versus | Tag::Beats)
}

fn is_title_case(word: &Word<'_>) -> bool {
    word.is_capitalised() && word.typed.contains(char::is_lowercase)
}

/// Whether no language makes more of it than a pronoun, an article or a filler.
fn is_function_word(word: &Word<'_>) -> bool {
    let is_function_word = |tag: &Tag| {
        matches!(tag, Tag::Me | Tag::Person | Tag::Filler | Tag::The | Tag::Of | Tag::One | Tag::To | Tag::And)
    };
    tags(word).iter().all(is_function_word)
}

/// What it does in any of the languages.
fn tags(word: &Word<'_>) -> Vec<Tag> {
    let entries = LEXICONS.iter().filter_map(|lexicon| lexicon.look_up(std::slice::from_ref(word)));
    entries.flat_map(|(entry, _)| if let Entry::Tags(tags) = entry { tags.clone() } else { Vec::new() }).collect()
}
