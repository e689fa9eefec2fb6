//! The short form of a question, `Ana 7 / Bea 7 / 9`, sorted into a table and some moves.

use super::{
    Doubt,
    mentions::Mover,
    names::{Setting, could_be_name},
    sentence::Sentence,
};
use crate::{
    cards::{Cards, Move, NotationError, after_article, is_spelt_out, strip_out},
    game::{CardFault, Play, Seat},
    record::{Action, table_action, typed_names},
    rules::{RuleSet, RulesError},
    text::{excerpt, fold},
};

/// No trick has more moves: each play uses a card, and everyone else may pass after it.
const MOST_MOVES: usize = 52 * 8;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Question<'a> {
    /// The trick so far, with `/` between its moves. With none, the move stands alone and must be plain cards.
    pub(crate) trick: Option<&'a str>,
    pub(crate) tried: Option<&'a str>,
    /// A number, or names with commas between them.
    pub(crate) players: Option<&'a str>,
    /// The mover's cards just before the move.
    pub(crate) hand: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub(crate) enum QuestionError {
    Cards(NotationError),
    Table(String),
    Stranger {
        name: String,
        table: Vec<String>,
    },
    /// Two names that start with the same word, which is more often one name and a stray word.
    Namesakes(String, String),
    Hand(CardFault),
    Rules(RulesError),
    /// Words before some cards that are no name.
    NotAName(String),
    Unsure(Box<Doubt>),
}

impl QuestionError {
    /// Whether the words are at fault, and not what is given beside them.
    pub(crate) fn is_about_words(&self) -> bool {
        !matches!(self, Self::Table(_) | Self::Hand(_) | Self::Rules(_))
    }
}

impl From<NotationError> for QuestionError {
    fn from(error: NotationError) -> Self {
        Self::Cards(error)
    }
}

/// A question once it is read under some rules.
pub(crate) struct Case {
    pub(crate) names: Vec<String>,
    /// Whether any of them was typed, and not made up.
    pub(crate) has_names: bool,
    pub(crate) trick: Vec<Spoken<Seat>>,
    pub(crate) tried: Option<Spoken<Seat>>,
    pub(crate) hand: Option<Cards>,
}

/// A move that may start with a name and end in `out`.
pub(crate) struct Spoken<Who> {
    pub(crate) who: Option<Who>,
    pub(crate) tried: Move,
    pub(crate) goes_out: bool,
    /// Whether `all pass` follows it.
    pub(crate) is_unanswered: bool,
}

impl Question<'_> {
    pub(crate) fn read(&self, rules: &RuleSet) -> Result<Case, QuestionError> {
        let case = self.read_seating(rules, false)?;
        let has_twins = case.names.iter().enumerate().any(|(seat, name)| position(&case.names, name) != Some(seat));
        if has_twins { self.read_seating(rules, true) } else { Ok(case) }
    }

    /// Seats people as they are named. With `by_number`, a name that the answer would make up, such as P2, is that seat.
    fn read_seating(&self, rules: &RuleSet, by_number: bool) -> Result<Case, QuestionError> {
        let (size, mut names) = self.table(rules)?;
        let is_closed = !names.is_empty();
        let texts = self.trick.unwrap_or_default().split('/').filter(|text| !text.trim().is_empty());
        let texts: Vec<_> = texts.take(MOST_MOVES).collect();
        let starts_with = |text: &str, word| text.trim_start().split_once(' ').is_some_and(|(first, _)| first == word);
        let has_lettered_players = texts.iter().chain(&self.tried).any(|text| starts_with(text, "b"));
        let is_named = |text: &&str| {
            let who = speak(rules, text, |_| false).ok().and_then(|spoken| spoken.who);
            who.is_some_and(|name| could_be_name(&name, Setting::Alone))
        };
        let has_named_moves = self.trick.is_some() && texts.iter().chain(&self.tried).any(is_named);
        let mut moves: Vec<Spoken<Seat>> = Vec::new();
        let mut unnamed = 0;
        for (place, text) in texts.iter().chain(&self.tried).enumerate() {
            if is_all_pass(text) {
                moves.last_mut().into_iter().for_each(|last| last.is_unanswered = true);
                continue;
            }
            // The trick so far is meant to be legal, so there `A 5` is a name and a card.
            let may_be_new = place < texts.len() && !is_closed && after_article(text).is_none();
            let is_name = |name: &str| may_be_new || position(&names, name).is_some();
            let in_short = speak(rules, text, is_name).map_err(QuestionError::Cards);
            let in_short = in_short.and_then(|spoken| self.with_real_name(spoken, text, &names, has_named_moves));
            // "a 9" is no ace beside a 9, nor a 9 from someone called a.
            let has_article = starts_with(text, "a") && !has_lettered_players && position(&names, "a").is_none();
            let may_be_words = if in_short.is_ok() { has_article } else { self.trick.is_some() };
            let in_words = may_be_words.then(|| reword(rules, text, &names)).flatten();
            let Spoken { who, tried, goes_out, is_unanswered } = in_words.map_or(in_short, Ok)?;
            let who = who.as_deref();
            if let Some(name) = who.filter(|name| position(&names, name).is_none()) {
                if is_closed {
                    return Err(QuestionError::Stranger { name: excerpt(name), table: names });
                }
                if let Some(known) = namesake(&names, name).filter(|_| !text.contains(':')) {
                    return Err(QuestionError::Namesakes(excerpt(known), excerpt(name)));
                }
                names.extend(std::iter::repeat_n(String::new(), std::mem::take(&mut unnamed)));
                let is_its_seat = |&seat: &usize| {
                    by_number && fold(&made_up(seat)) == fold(name) && names.get(seat).is_none_or(String::is_empty)
                };
                let seat = (0..rules.most_players()).find(is_its_seat).unwrap_or(names.len());
                names.resize(names.len().max(seat + 1), String::new());
                names[seat] = excerpt(name);
            }
            unnamed += usize::from(who.is_none());
            let who = who.and_then(|name| position(&names, name)).map(Seat::new);
            moves.push(Spoken { who, tried, goes_out, is_unanswered });
        }
        let are_all_named = names.len() > 1 && !names.contains(&String::new());
        let size = size.unwrap_or(if are_all_named { names.len() } else { names.len().max(rules.usual_table()) });
        if size < names.len().max(2) || size > rules.most_players() {
            return Err(QuestionError::Table(self.players.map_or_else(|| names.join(","), excerpt)));
        }
        let has_names = !names.is_empty();
        names.resize(size, String::new());
        for (seat, name) in names.iter_mut().enumerate().filter(|(_, name)| name.is_empty()) {
            *name = made_up(seat);
        }
        let tried = self.tried.filter(|text| !is_all_pass(text)).and_then(|_| moves.pop());
        let hand = self.hand.map(|hand| rules.deck.read_cards(hand)).transpose()?;
        Ok(Case { names, has_names, trick: moves, tried, hand })
    }

    /// Refuses a move whose player would be made of other words, as in `dame sur roi`.
    fn with_real_name(
        &self,
        spoken: Spoken<String>,
        text: &str,
        names: &[String],
        has_named_moves: bool,
    ) -> Result<Spoken<String>, QuestionError> {
        let Some(name) = spoken.who.as_deref().filter(|name| position(names, name).is_none()) else {
            return Ok(spoken);
        };
        let (has_trick, has_colon) = (self.trick.is_some(), text.contains(':'));
        let setting = match (has_named_moves, has_trick || has_colon) {
            (true, _) => Setting::AmongNames,
            (false, true) => Setting::AmongMoves,
            _ if text.split_whitespace().skip(1).any(is_spelt_out) => Setting::InWords,
            _ => Setting::Alone,
        };
        if has_trick && has_colon || could_be_name(name, setting) {
            Ok(spoken)
        } else {
            Err(QuestionError::NotAName(excerpt(name)))
        }
    }

    /// The size of the table and its names, as far as they are given.
    pub(crate) fn table(&self, rules: &RuleSet) -> Result<(Option<usize>, Vec<String>), QuestionError> {
        let Some(players) = self.players else { return Ok((None, Vec::new())) };
        let names: Vec<_> = match players.trim().parse::<usize>() {
            Ok(size) if (2..=rules.most_players()).contains(&size) => return Ok((Some(size), Vec::new())),
            _ => typed_names(players).into_iter().map(excerpt).collect(),
        };
        let is_sound = |(place, name): (usize, &String)| !name.is_empty() && position(&names, name) == Some(place);
        if (2..=rules.most_players()).contains(&names.len()) && names.iter().enumerate().all(is_sound) {
            Ok((Some(names.len()), names))
        } else {
            Err(QuestionError::Table(excerpt(players)))
        }
    }
}

fn made_up(seat: usize) -> String {
    format!("P{}", seat + 1)
}

fn position(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|known| fold(known) == fold(&excerpt(name)))
}

/// The name that a new one may be with a stray word after it: a known one, or the "Max" of "Max plays".
fn namesake<'a>(names: &'a [String], name: &'a str) -> Option<&'a str> {
    let first_word = |name: &'a str| name.split_whitespace().next().unwrap_or_default();
    let ends_small = name.split_whitespace().skip(1).last().is_some_and(|word| word.starts_with(char::is_lowercase));
    let known = names.iter().map(String::as_str).find(|known| fold(first_word(known)) == fold(first_word(name)));
    known.or((name.starts_with(char::is_uppercase) && ends_small).then(|| first_word(name)))
}

fn is_all_pass(text: &str) -> bool {
    table_action(text) == Some(Action::AllPass)
}

/// Reads one move in plain words. Among named players, "I" and "he" do not say who moves.
fn reword(rules: &RuleSet, whole: &str, names: &[String]) -> Option<Spoken<String>> {
    let (text, goes_out) = strip_out(whole);
    let (mover, tried) = Sentence::new(text, "")?.lone_move(rules)?;
    let is_unclear = matches!(mover, Some(Mover::Me | Mover::Someone)) && !names.is_empty();
    (!is_unclear).then(|| Spoken { who: mover.and_then(Mover::into_name), tried, goes_out, is_unanswered: false })
}

/// Reads one move. Cards win over a name, unless they make no play or start with "the", and `is_name` accepts it.
fn speak(rules: &RuleSet, whole: &str, is_name: impl Fn(&str) -> bool) -> Result<Spoken<String>, NotationError> {
    let (text, goes_out) = strip_out(whole);
    let spoken =
        |who: Option<&str>, tried| Spoken { who: who.map(str::to_owned), tried, goes_out, is_unanswered: false };
    if let Some((name, tried)) = text.split_once(':') {
        return Ok(spoken(Some(name.trim()).filter(|name| !name.is_empty()), rules.deck.read_move(tried)?));
    }
    let splits = || text.match_indices(char::is_whitespace).take(4).map(|(at, _)| text.split_at(at));
    let named = || {
        let mut splits = splits().filter(|(name, _)| name.starts_with(char::is_alphabetic));
        splits.find_map(|(name, tried)| Some((name, rules.deck.read_move(tried).ok()?)))
    };
    match rules.deck.read_move(text) {
        Ok(tried) if Play::is_misshapen(rules, &tried) || after_article(text).is_some() => {
            let unnamed = spoken(None, tried);
            Ok(named().filter(|(name, _)| is_name(name)).map_or(unnamed, |(name, tried)| spoken(Some(name), tried)))
        }
        Ok(tried) => Ok(spoken(None, tried)),
        Err(error) => match (named(), splits().next()) {
            // "Ana 7x 7" has a slip in its cards, and is no move by "Ana 7x".
            (Some((name, tried)), _) if !name.contains(|c: char| c.is_ascii_digit()) || !name.contains(' ') => {
                Ok(spoken(Some(name), tried))
            }
            (_, Some((name, cards)))
                if rules.deck.read_move(name).is_err() && name.starts_with(char::is_alphabetic) =>
            {
                Err(rules.deck.read_move(cards).err().unwrap_or(error))
            }
            // "Bea out" has its `out` in the wrong place.
            _ => Err(rules.deck.read_move(whole).err().unwrap_or(error)),
        },
    }
}
