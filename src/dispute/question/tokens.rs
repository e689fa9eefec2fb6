//! The words of a question, each found to be a word of the grammar, a card, a name, or unknown.

use super::{
    lexicon::{Entry, LEXICONS, Lexicon, Tag, key},
    spades::find_spades,
    words::Word,
};
use crate::cards::{Deck, Shoe, is_plural, is_spelt_out};

const JOKER_INITIALS: &str = "jk";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    Tag(Tag),
    /// A card or a group of symbols, as the notation reads it: `kings`, `as de oros`, `77`.
    Card(String),
    /// The words for a wild card. Only the rules can tell which card that is.
    Wild(String),
    Name(String),
    Unknown(String),
}

impl Token {
    pub(super) fn tag(&self) -> Option<Tag> {
        if let Self::Tag(tag) = self { Some(*tag) } else { None }
    }

    pub(super) fn is(&self, tag: Tag) -> bool {
        self.tag() == Some(tag)
    }

    /// Whether some cards could be named from here on.
    pub(super) fn starts_cards(&self) -> bool {
        matches!(self, Self::Card(_) | Self::Wild(_)) || self.tag().is_some_and(Tag::is_determiner)
    }
}

/// Corrects two swapped letters, or a letter wrongly doubled or single. Correcting other typos would turn too many
/// real words into cards: "night" is no "eight".
pub(super) fn spell_corrected<'a>(lexicon: &Lexicon, word: &Word<'a>) -> Word<'a> {
    let is_known = |word: &Word<'_>| lexicon.knows(&word.folded) || is_spelt_out(&word.folded);
    let letters: Vec<char> = word.folded.chars().collect();
    if letters.len() < 4 || is_known(word) || word.is_capitalised() {
        return word.clone();
    }
    let corrections = (1..letters.len()).flat_map(|at| {
        let (start, [one, two], end) = (&letters[..at - 1], [letters[at - 1], letters[at]], &letters[at + 1..]);
        let middles = if one == two { vec![vec![one]] } else { vec![vec![two, one], vec![one, two, two]] };
        middles.into_iter().map(move |middle| [start, &middle, end].concat().into_iter().collect())
    });
    let mut known = corrections.map(|folded| Word { folded, ..*word }).filter(is_known);
    known.next().filter(|_| known.next().is_none()).unwrap_or_else(|| word.clone())
}

pub(super) fn tokens(lexicon: &Lexicon, words: &[Word<'_>]) -> Vec<Token> {
    // Each token, with the word that it starts at.
    let mut tokens: Vec<(Token, &Word<'_>)> = Vec::new();
    let mut rest = words;
    while let Some(word) = rest.first() {
        let entry = lexicon.look_up(rest);
        let card = card(lexicon, rest).filter(|(_, length)| entry.is_none_or(|(_, known)| known < *length));
        let (found, length) = match (punctuation(word), card, entry) {
            (Some(tag), ..) => (vec![Token::Tag(tag)], 1),
            (_, Some((card, length)), _) => (vec![Token::Card(card)], length),
            (.., Some((Entry::Card(card), length))) => (vec![Token::Card(card.clone())], length),
            (.., Some((Entry::Tags(tags), length))) if *tags == [Tag::Wild] => {
                (vec![Token::Wild(key(&rest[..length]))], length)
            }
            // Only the accent tells "tiró" and "posé" from the present.
            (.., Some((Entry::Tags(tags), 1)))
                if *tags == [Tag::Plays] && word.typed.trim_end_matches('s').ends_with(['ó', 'é']) =>
            {
                (vec![Token::Tag(Tag::Played)], 1)
            }
            (.., Some((Entry::Tags(tags), length))) if !tags.contains(&Tag::Unsure) => {
                (tags.iter().copied().map(Token::Tag).collect(), length)
            }
            (.., Some((_, length))) => (vec![Token::Unknown(typed(&rest[..length]))], length),
            _ => (vec![Token::Unknown(word.typed.to_owned())], 1),
        };
        tokens.extend(found.into_iter().map(|token| (token, word)));
        rest = &rest[length..];
    }
    let is_all_caps = words.iter().all(|word| !word.typed.contains(char::is_lowercase));
    find_aces(&mut tokens, is_all_caps);
    find_spades(&mut tokens);
    find_card_like_names(&mut tokens, is_all_caps);
    find_names(&mut tokens, lexicon, is_all_caps);
    // JK is a joker, unless it stands where a name does.
    let settled = |(token, word): (Token, &Word<'_>)| match token {
        Token::Unknown(_) if word.folded == JOKER_INITIALS => Token::Card(word.folded.clone()),
        token => token,
    };
    tokens.into_iter().map(settled).collect()
}

fn punctuation(word: &Word<'_>) -> Option<Tag> {
    Some(match word.folded.as_str() {
        "," | "?" => Tag::Stop,
        "/" => Tag::Then,
        "+" => Tag::And,
        "=" => Tag::As,
        ":" => Tag::Filler,
        _ => return None,
    })
}

fn typed(words: &[Word<'_>]) -> String {
    words.iter().map(|word| word.typed).collect::<Vec<_>>().join(" ").replace("' ", "'").replace("’ ", "’")
}

/// The card that some words start with, suit included, and how many words it takes.
fn card(lexicon: &Lexicon, words: &[Word<'_>]) -> Option<(String, usize)> {
    let is_joker = |word: &Word<'_>| word.folded != JOKER_INITIALS && is_joker(&word.folded);
    let first = words.first().filter(|word| looks_like_cards(word) || is_joker(word))?;
    // In "sota d bastos", "d" is no queen.
    if first.folded == "d" && lexicon.look_up(&words[..1]).is_some() {
        return None;
    }
    // "Roi à cœur" is one card, where the notation would read a king and an ace.
    let text = |length: usize| match &words[..length] {
        [rank, joint, suit] if matches!(joint.typed, "à" | "À") => format!("{} de {}", rank.typed, suit.typed),
        words => typed(words),
    };
    let is_suited = |&length: &usize| {
        // In "le 2 coupe", "coupe" is no suit.
        let is_other_word =
            length == 2 && (lexicon.look_up(&words[1..2]).is_some() || is_a_suit_alone(first, &words[1]));
        let cards = Deck::Spanish48.read_cards(&text(length));
        !is_other_word && cards.is_ok_and(|cards| matches!(*cards, [card] if card.suit().is_some()))
    };
    let ends_in_word = |&length: &usize| words.get(length - 1).is_some_and(|word| word.folded.len() > 1);
    let suited = [3, 2].into_iter().filter(ends_in_word).find(is_suited);
    Some(suited.map_or((first.folded.clone(), 1), |length| (text(length), length)))
}

/// "A spade" and "à pique" name a suit, and no ace.
fn is_a_suit_alone(first: &Word<'_>, suit: &Word<'_>) -> bool {
    let is_english_singular = matches!(&*suit.folded, "heart" | "spade" | "club" | "diamond");
    first.folded == "a" && (first.typed != "A" || is_english_singular)
}

/// Whether a word is "joker", in any of its spellings.
pub(super) fn is_joker(word: &str) -> bool {
    let read = Shoe::from(Deck::Spanish48).read_move(word);
    read.is_ok_and(|read| read.names_a_joker() && read.cards().len() == 1)
}

/// The notation also reads `do` and `se`, as a letter and a suit. In a sentence those are words.
pub(super) fn looks_like_cards(word: &Word<'_>) -> bool {
    let text = word.folded.as_str();
    let is_symbols = match text.as_bytes() {
        _ if !text.bytes().all(|byte| byte.is_ascii_alphabetic()) => !text.contains('\''),
        [b's' | b'c' | b't'] => word.is_capitalised(),
        b"ao" | [b'j' | b'q' | b'k', b's'] => true,
        [b'q' | b'k' | b'a', _] if word.is_capitalised() => true,
        letters => letters.iter().all(|letter| *letter == letters[0]),
    };
    let is_spanish_number = || text.len() > 3 && Deck::French52.read_cards(text).is_err();
    (is_symbols || is_spelt_out(text) || is_spanish_number()) && Deck::Spanish48.read_cards(text).is_ok()
}

/// "a" is a small word in all three languages. It is an ace where no such word could stand.
fn find_aces(tokens: &mut [(Token, &Word<'_>)], is_all_caps: bool) {
    let is_a = |word: &Word<'_>| word.folded == "a";
    let has_articles = tokens.windows(2).any(|pair| pair[0].0.is(Tag::One) && pair[1].0.starts_cards());
    for at in 0..tokens.len() {
        let (before, (token, word), after) = (tokens[..at].last(), &tokens[at], tokens.get(at + 1));
        if !is_a(word) || !matches!(token.tag(), Some(Tag::One | Tag::To)) {
            continue;
        }
        let is_twin = |other: Option<&(Token, &Word<'_>)>| {
            // The tokens of "a straight" both start at its "a".
            other.is_some_and(|(token, other)| other.typed == word.typed && !token.is(Tag::Run))
        };
        let is_placed = after.is_some_and(|(token, _)| token.is(Tag::On) || token.is(Tag::Beats))
            || before.is_some_and(|(token, _)| token.is(Tag::On) && !has_articles)
            || before.is_some() && word.is_capitalised() && !is_all_caps;
        // "A K Q" and "K A 2" are runs. In lower case the first may as well be "a K Q J".
        let is_card = |place: usize| matches!(tokens.get(place), Some((Token::Card(card), _)) if !is_plural(card));
        let is_by_a_neighbour = after.is_some_and(|(_, next)| matches!(&*next.folded, "k" | "r" | "2"));
        let is_in_a_run = is_by_a_neighbour && (is_card(at + 2) || at.checked_sub(1).is_some_and(is_card));
        if is_in_a_run && word.is_capitalised() {
            tokens[at].0 = Token::Card("ace".to_owned());
        } else if is_in_a_run && is_card(at + 2) {
            tokens[at].0 = Token::Unknown(word.typed.to_owned());
        } else if is_twin(before)
            || is_twin(after)
            || is_placed && !after.is_some_and(|(token, _)| token.starts_cards())
        {
            tokens[at].0 = Token::Card("ace".to_owned());
        }
    }
}

/// "Jack played a 5" is about Jack. "Jack played" could be about either, so it is not understood.
fn find_card_like_names(tokens: &mut [(Token, &Word<'_>)], is_all_caps: bool) {
    for at in 0..tokens.len() {
        let word = tokens[at].1;
        let has_article = tokens[..at].last().and_then(|(token, _)| token.tag()).is_some_and(Tag::is_determiner);
        let is_a_name = LEXICONS.iter().any(|lexicon| lexicon.names.contains(&word.folded));
        if has_article || !is_a_name || matches!(tokens[at].0, Token::Wild(_)) {
            continue;
        }
        let is_owner = tokens.get(at + 1).is_some_and(|(_, next)| next.folded == "'s");
        let later = tokens[at + 1..].iter().map(|(token, _)| token).filter(|token| !token.is(Tag::Filler));
        let verbs: Vec<_> = later.clone().map_while(|token| token.tag().filter(|tag| tag.has_subject())).collect();
        let has_object = later.clone().nth(verbs.len()).is_some_and(Token::starts_cards);
        let is_proper = word.is_capitalised() && !is_all_caps;
        if (is_owner || !verbs.is_empty()) && is_proper || verbs.first() == Some(&Tag::Played) && has_object {
            let is_sure = has_object || verbs.first() == Some(&Tag::Says);
            tokens[at].0 =
                if is_sure { Token::Name(word.typed.to_owned()) } else { Token::Unknown(word.typed.to_owned()) };
        }
    }
}

/// An unknown word is a name where it does what only a player does, or has a capital within a sentence.
fn find_names(tokens: &mut [(Token, &Word<'_>)], lexicon: &Lexicon, is_all_caps: bool) {
    let is_person = |token: &Token| matches!(token, Token::Tag(Tag::Me | Tag::Person) | Token::Name(_));
    for at in (0..tokens.len()).rev() {
        let has_people = tokens.iter().any(|(token, _)| is_person(token));
        let (Token::Unknown(_), word) = &tokens[at] else { continue };
        let (before, after) = (tokens[..at].last().map(|(token, _)| token), tokens.get(at + 1).map(|(token, _)| token));
        let verb = tokens[at + 1..].iter().map(|(token, _)| token).find(|token| !token.is(Tag::Filler));
        let is_subject =
            verb.filter(|_| word.is_capitalised()).or(after).and_then(Token::tag).is_some_and(Tag::has_subject)
                && !tokens.get(at + 2).is_some_and(|(token, _)| token.is(Tag::Me))
                && before.is_none_or(|token| !token.starts_cards() || matches!(token, Token::Card(_)));
        let starts_sentence = tokens[..at].last().is_none_or(|(_, word)| matches!(word.typed, "." | "!" | "?" | "¿"));
        let is_proper = word.is_capitalised()
            && !is_all_caps
            && before.and_then(Token::tag).and_then(Tag::count).is_none()
            && (!starts_sentence
                || matches!(after, Some(Token::Name(_)))
                || has_people && after.is_some_and(Token::starts_cards));
        let is_owner = tokens.get(at + 1).is_some_and(|(_, next)| next.folded == "'s");
        let leads_sentence = word.is_capitalised()
            && (is_owner || verb.is_some_and(|verb| verb.is(Tag::Answers) || verb.is(Tag::Beats)));
        let is_colon = |(_, word): &&(Token, &Word<'_>)| word.folded == ":";
        let heads_a_move =
            tokens.get(at + 1).as_ref().is_some_and(is_colon) && tokens.iter().filter(is_colon).count() > 1;
        let is_listed = lexicon.look_up(std::slice::from_ref(word)).is_some() || looks_like_cards(word);
        if (is_subject || is_proper || leads_sentence || heads_a_move)
            && !is_listed
            && word.folded.chars().all(char::is_alphabetic)
        {
            tokens[at].0 = Token::Name(word.typed.to_owned());
        }
    }
}
