//! Parsing names and moves as typed at a prompt. Text that could be cards or the start of a name is cards.

use std::collections::BTreeSet;

use super::readings::speech;
use crate::{
    cards::{Move, after_article, is_spelt_out, strip_out},
    explain::{UserError, Voice, say, user_error},
    game::{Play, Seat},
    record::{joins_names, typed_names},
    rules::{Change, Game, Named, POINTS, RulesError},
    text::{excerpt, fold, nearest},
};

/// A bound on the words that are tried as one name.
const MAX_NAME_WORDS: usize = 8;

/// A move that may start with a name and end in `out`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ParsedMove {
    pub(crate) seat: Option<Seat>,
    pub(crate) tried: Move,
    pub(crate) goes_out: bool,
}

fn seats_where(voice: &Voice<'_>, fits: impl Fn(&str) -> bool) -> Vec<Seat> {
    (0..voice.names.len()).map(Seat::new).filter(|&seat| fits(&fold(voice.name(seat)))).collect()
}

pub(super) fn exact_seat(voice: &Voice<'_>, typed: &str) -> Option<Seat> {
    let folded = fold(typed);
    // An alias such as JJ or AK gives way to the cards that it spells.
    let aliased = || voice.aliases.find(typed, &voice.names).filter(|_| !is_notation(voice, typed)).map(Seat::new);
    seats_where(voice, |name| name == folded).pop().or_else(aliased)
}

/// The player with this name, or the only one whose name starts so.
pub(crate) fn find_seat(voice: &Voice<'_>, typed: &str) -> Result<Option<Seat>, UserError> {
    let start = fold(typed);
    match (exact_seat(voice, typed), &seats_where(voice, |name| !start.is_empty() && name.starts_with(&start))[..]) {
        (Some(seat), _) | (None, &[seat]) => Ok(Some(seat)),
        (None, []) => Ok(None),
        (None, several) => {
            let names = voice.words.or(several.iter().map(|&seat| voice.name(seat)));
            Err(user_error!(voice.words, "said-ambiguous", text = excerpt(typed), names))
        }
    }
}

pub(crate) fn seat(voice: &Voice<'_>, typed: &str) -> Result<Seat, UserError> {
    let meant = || nearest(typed, voice.names.iter().copied()).unwrap_or_default();
    find_seat(voice, typed)?.ok_or_else(|| UserError {
        cause: say!(voice.words, "judge-stranger", name = excerpt(typed.trim())),
        fix: say!(voice.words, "call-nearest", nearest = meant()),
    })
}

/// Each way to split text after its first few words, longest start first.
fn name_splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let ends: Vec<_> =
        text.match_indices(char::is_whitespace).map(|(at, _)| at).chain([text.len()]).take(MAX_NAME_WORDS).collect();
    ends.into_iter().rev().map(|end| (&text[..end], text[end..].trim()))
}

pub(super) fn starts_with_whole_name(voice: &Voice<'_>, text: &str) -> bool {
    name_splits(text).any(|(name, _)| exact_seat(voice, name).is_some())
}

/// The player that some text starts with, and the rest of it. A colon forces a name.
pub(crate) fn name_first<'a>(voice: &Voice<'_>, text: &'a str) -> Result<Option<(Seat, &'a str)>, UserError> {
    let text = text.trim();
    let whole = |(name, rest): (&str, &'a str)| Some((exact_seat(voice, name.trim_end_matches(':'))?, rest));
    if let Some((seat, rest)) = name_splits(text).find_map(whole) {
        return Ok(Some((seat, rest.trim_start_matches(':').trim())));
    }
    if let Some((name, rest)) = text.split_once(':') {
        return Ok(Some((seat(voice, name)?, rest.trim())));
    }
    let (name, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    Ok(find_seat(voice, name)?.map(|seat| (seat, rest.trim())))
}

/// Several players, with commas between them or only spaces.
pub(crate) fn seats(voice: &Voice<'_>, text: &str) -> Result<Vec<Seat>, UserError> {
    let (mut seats, mut ands) = (Vec::new(), Vec::new());
    for mut part in text.split(',').map(str::trim) {
        while !part.is_empty() {
            let (word, later) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
            if joins_names(word, later) && !starts_with_whole_name(voice, part) {
                ands.push(word);
                part = later.trim();
                continue;
            }
            let (next, rest) = match name_first(voice, part)? {
                Some(named) => named,
                None => (seat(voice, word)?, ""),
            };
            seats.push(next);
            part = rest;
        }
    }
    for and in ands {
        if let Some(&seat) = seats_where(voice, |name| name.starts_with(and)).iter().find(|seat| !seats.contains(seat))
        {
            return Err(user_error!(voice.words, "said-and-or-name", text = and, name = voice.name(seat)));
        }
    }
    Ok(seats)
}

/// New names, with commas between them or only spaces.
pub(crate) fn new_names(text: &str) -> Vec<String> {
    typed_names(text).into_iter().filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

/// A move in the notation of a record or, where that makes no play, as a phrase such as "a pair of kings".
pub(crate) fn read_move(voice: &Voice<'_>, text: &str) -> Result<ParsedMove, UserError> {
    match as_notation(voice, text) {
        Ok(parsed) if !is_misshapen(voice, &parsed.tried) => Ok(parsed),
        read => as_phrase(voice, text).map_or(read, Ok),
    }
}

pub(super) fn as_phrase(voice: &Voice<'_>, text: &str) -> Option<ParsedMove> {
    let (text, goes_out) = strip_out(text);
    let read = |seat, text| Some(ParsedMove { seat, tried: voice.rules.shoe().read_phrase(text)?, goes_out });
    let named = || name_first(voice, text).ok()?.and_then(|(seat, rest)| read(Some(seat), rest));
    let unnamed = read(None, text).filter(|parsed| !has_a_stray_joker(voice, &parsed.tried) || named().is_none());
    unnamed
        .or_else(|| named().filter(|_| !starts_with_a_joker(voice, text)))
        .filter(|parsed| !is_misshapen(voice, &parsed.tried))
}

pub(super) fn as_notation(voice: &Voice<'_>, text: &str) -> Result<ParsedMove, UserError> {
    let (text, goes_out) = strip_out(text);
    let parsed = |seat, tried| ParsedMove { seat, tried, goes_out };
    let read = |text| voice.rules.read_move(text).map_err(|error| voice.words.notation_error(&error));
    let named = || {
        name_first(voice, text)?
            .filter(|(_, rest)| !rest.is_empty())
            .map(|(seat, rest)| Ok(parsed(Some(seat), read(rest)?)))
            .transpose()
    };
    match read(text) {
        Ok(tried) if starts_with_a_joker(voice, text) => Ok(parsed(None, tried)),
        Ok(tried) if has_a_stray_joker(voice, &tried) => Ok(named().ok().flatten().unwrap_or(parsed(None, tried))),
        // A whole name wins over cards that make no play: with a player called A, `A 5` is that player's 5.
        Ok(tried) if is_misshapen(voice, &tried) && starts_with_whole_name(voice, text) => {
            Ok(named().ok().flatten().unwrap_or(parsed(None, tried)))
        }
        // `el 7` is short for Elena's 7, but in `el rey`, with the card spelt out, `el` is the article.
        Ok(tried)
            if after_article(text).is_some_and(|rest| !is_spelt_out(rest) || starts_with_whole_name(voice, text)) =>
        {
            Ok(named()?.unwrap_or(parsed(None, tried)))
        }
        Ok(tried) => Ok(parsed(None, tried)),
        Err(error) => named()?.ok_or(error),
    }
}

/// Reads the first word as a name, as if a colon followed it, unless the text is prose such as "a king".
pub(super) fn as_named(voice: &Voice<'_>, text: &str) -> Option<ParsedMove> {
    let (name, rest) = text.split_once(char::is_whitespace).filter(|_| !starts_with_a_joker(voice, text))?;
    let is_spelled_out = |word: &str| word.chars().filter(|c| c.is_alphabetic()).collect::<BTreeSet<_>>().len() > 2;
    let is_prose = rest.split_whitespace().any(is_spelled_out) && as_phrase(voice, text).is_some();
    as_notation(voice, &format!("{name}: {rest}")).ok().filter(|_| !is_prose)
}

/// Whether a move names a joker at a table that has none, where that word may well be a name.
fn has_a_stray_joker(voice: &Voice<'_>, tried: &Move) -> bool {
    tried.names_a_joker() && !voice.rules.has_jokers()
}

/// Whether text is cards that start with one of the table's jokers, which wins over a player of that name.
pub(super) fn starts_with_a_joker(voice: &Voice<'_>, text: &str) -> bool {
    let read = |text| voice.rules.read_move(text);
    let first = text.split_whitespace().next().unwrap_or_default();
    voice.rules.has_jokers() && read(first).is_ok_and(|tried| tried.names_a_joker()) && read(strip_out(text).0).is_ok()
}

/// Whether text is a move in the notation of a record. A joker is one only where the table has jokers.
pub(super) fn is_notation(voice: &Voice<'_>, text: &str) -> bool {
    voice.rules.read_move(text).is_ok_and(|tried| !has_a_stray_joker(voice, &tried))
}

/// Yes or no, in full or by its initial, in any of the three languages.
pub(super) fn yes_or_no(text: &str) -> Option<bool> {
    match fold(text).as_str() {
        "y" | "o" | "s" => Some(true),
        "n" => Some(false),
        _ => crate::text::yes_or_no(text),
    }
}

pub(super) fn is_misshapen(voice: &Voice<'_>, tried: &Move) -> bool {
    Play::is_misshapen(voice.rules, tried)
}

/// Whether an entry starts with a word that was not meant as cards.
pub(super) fn is_a_word(voice: &Voice<'_>, entry: &str) -> bool {
    let first = entry.split_whitespace().next().unwrap_or_default();
    let is_unclear_name = find_seat(voice, first).is_err();
    first.chars().count() > 2
        && first.chars().all(char::is_alphabetic)
        && !is_notation(voice, first)
        && !is_unclear_name
        && speech::read(voice, entry).is_none()
}

/// What follows `set`: `OPTION=VALUE`, several of those, or where that `may_name_a_game`, a game and any of those.
pub(super) fn settings(typed: &str, may_name_a_game: bool) -> Result<(Option<Game>, Vec<Change>), RulesError> {
    let (first, later) = typed.split_once(' ').unwrap_or((typed, ""));
    let game = Game::from_name(first).filter(|_| may_name_a_game);
    let listed = if game.is_some() { later } else { typed };
    let is_several = listed.split_whitespace().all(|word| word.contains('=')) && !fold(listed).starts_with(POINTS.name);
    let changes = if is_several {
        listed.split_whitespace().map(|word| word.trim_end_matches(',')).collect()
    } else {
        vec![listed]
    };
    Ok((game, changes.into_iter().map(Change::read).collect::<Result<_, _>>()?))
}

/// A game by its number, its name or the start of it. An empty line chooses the first.
pub(super) fn chosen_game(line: &str) -> Option<Game> {
    let typed = fold(line);
    let is_meant = |&(number, game): &(usize, &Game)| game.id().starts_with(&typed) || typed == number.to_string();
    (1..).zip(Game::ALL).find(is_meant).map(|(_, &game)| game).or(Game::from_name(line))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        explain::{Language, Words},
        record::Titles,
        rules::RuleSet,
    };

    #[test]
    fn cards_win_over_the_start_of_a_name_and_a_colon_forces_one() {
        let (words, rules, titles) = (Words::new(Language::English), RuleSet::default(), Titles::default());
        let voice = Voice {
            names: vec!["Alice", "Jean", "Jean Paul", "K", "Pénélope", "Elena"],
            ..Voice::of_rules(&words, &rules, &titles)
        };
        for (typed, seat, tried) in [
            ("77", None, "7 7"),
            ("a a", None, "A A"),
            ("a: a", Some(0), "A"),
            ("AL 7 7 out", Some(0), "7 7"),
            ("jean p", Some(1), "pass"),
            ("jean paul 7", Some(2), "7"),
            ("K K", None, "K K"),
            ("K 5", Some(3), "5"),
            ("el 7", Some(5), "7"),
            ("el rey", None, "K"),
            ("le 7", None, "7"),
            ("p", None, "pass"),
            ("pene p", Some(4), "pass"),
        ] {
            let parsed = read_move(&voice, typed).unwrap();
            assert_eq!((parsed.seat.map(Seat::index), parsed.tried.to_string().as_str()), (seat, tried), "{typed}");
        }
        assert!(read_move(&voice, "jea 7").unwrap_err().cause.contains("Jean or Jean Paul"));
        assert_eq!(seats(&voice, "jean paul jean al, k p").unwrap(), [2, 1, 0, 3, 4].map(Seat::new));
    }
}
