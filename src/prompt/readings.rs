//! Entries that can be read in more than one way, such as `r r` with Raphaël at the table, or `a 9`.

pub(super) mod speech;

use super::parse::{self, ParsedMove};
use crate::{
    cards::{Cards, Move, bare_answer, strip_out},
    explain::{UserError, Voice, say, user_error},
    game::Seat,
    text::excerpt,
};

/// The ways to read one entry, no two of which are the same move by the same player.
pub(super) struct Readings {
    /// Who is meant where nobody is named.
    on_turn: Option<Seat>,
    /// The first is what a record would read, if it would read anything.
    pub(super) all: Vec<ParsedMove>,
}

impl Readings {
    /// Reads `text` as card notation, and as a phrase such as "a pair of kings".
    pub(super) fn of(voice: &Voice<'_>, text: &str, on_turn: Option<Seat>) -> Result<Self, UserError> {
        let (mut readings, usual) = (Self { on_turn, all: Vec::new() }, parse::read_move(voice, text)?);
        let others = [parse::as_notation(voice, text).ok(), Some(usual), parse::as_phrase(voice, text)];
        others.into_iter().flatten().for_each(|parsed| _ = readings.add(parsed));
        Ok(readings)
    }

    /// Returns whether the reading is a new one.
    pub(super) fn add(&mut self, parsed: ParsedMove) -> bool {
        let is_new = !self.all.iter().any(|known| self.are_same(known, &parsed));
        self.all.extend(is_new.then_some(parsed));
        is_new
    }

    pub(super) fn are_same(&self, one: &ParsedMove, other: &ParsedMove) -> bool {
        (one.seat.or(self.on_turn), &one.tried) == (other.seat.or(self.on_turn), &other.tried)
    }

    pub(super) fn has_one_player(&self) -> bool {
        self.all.windows(2).all(|pair| pair[0].seat.or(self.on_turn) == pair[1].seat.or(self.on_turn))
    }
}

/// A move as it is typed, after its player's name if that is known.
pub(super) fn format_move(voice: &Voice<'_>, seat: Option<Seat>, tried: &Move) -> String {
    seat.map(|seat| format!("{}: ", voice.name(seat))).unwrap_or_default() + &voice.typed(tried)
}

/// The move of a player whose hand is known: the one legal reading, or else the usual one, to be refused.
/// Two legal readings of some cards are an error if the player `can_answer`. A script gets the first.
pub(super) fn own_move(
    voice: &Voice<'_>,
    text: &str,
    seat: Seat,
    can_answer: bool,
    is_legal: impl Fn(Seat, &Move) -> bool,
) -> Result<ParsedMove, UserError> {
    let (said, goes_out) = strip_out(text);
    let (speech, own) = (speech::read(voice, said), |tried| ParsedMove { seat: None, tried, goes_out });
    let spoken = speech.iter().flat_map(|speech| speech::legal_moves(voice.rules, speech, |it| is_legal(seat, it)));
    let mut legal: Vec<_> = spoken.map(own).collect();
    // "A pair" with two to choose from is never guessed, even for a script.
    let must_choose = can_answer || !legal.is_empty();
    if legal.is_empty() {
        legal = Readings::of(voice, text, Some(seat)).map(|readings| readings.all).unwrap_or_default();
        // The "je" of "je passe" is not short for Jean.
        legal.retain(|it| (speech.is_none() || it.seat.is_none()) && is_legal(it.seat.unwrap_or(seat), &it.tried));
    }
    match &legal[..] {
        [] => match speech.and_then(|speech| speech::as_said(voice.rules, speech)) {
            Some(tried) => Ok(own(tried)),
            None => parse::read_move(voice, text),
        },
        [_, _, ..] if must_choose => {
            let typed = |parsed: &ParsedMove| format_move(voice, parsed.seat, &parsed.tried);
            let choices = voice.words.or(legal.iter().map(|it| say!(voice.words, "read-choice", text = typed(it))));
            let id = if legal.len() == 2 { "said-two-moves" } else { "said-several-moves" };
            Err(user_error!(voice.words, id, text = excerpt(text), choices))
        }
        [first, ..] => Ok(first.clone()),
    }
}

/// Cards of which `count` are expected. So `a 9` is a 9 where one is owed, and an ace and a 9 where two are.
pub(super) fn counted_cards(voice: &Voice<'_>, text: &str, count: Option<u8>) -> Result<Cards, UserError> {
    let (deck, text) = (voice.rules.shoe(), &bare_answer(text));
    match (deck.read_cards(text), deck.read_phrase(text)) {
        (Ok(cards), _) if count.is_none_or(|count| cards.len() == usize::from(count)) => Ok(cards),
        (_, Some(Move::Play { cards, declared: None })) => Ok(cards),
        (read, _) => read.map_err(|error| voice.words.notation_error(&error)),
    }
}

#[cfg(test)]
mod tests;
