//! The short form of a question, `Ana 7 / Bea 7 / 9`, sorted into a table and some moves.

use super::{
    Doubt,
    mentions::Mover,
    names::{NameContext, could_be_name},
    sentence::Sentence,
    tokens::is_joker,
};
use crate::{
    cards::{Cards, Move, NotationError, after_article, is_spelt_out, strip_out},
    game::{CardFault, Play, Seat},
    record::{Action, table_action, typed_names},
    rules::{MOST_PLAYERS, RuleSet, RulesError},
    text::{excerpt, fold},
};

/// No trick has more moves: each play uses a card, and everyone else may pass after it.
const MOST_MOVES: usize = 108 * MOST_PLAYERS;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Question<'a> {
    /// The trick so far, with `/` between its moves. With none, the move stands alone and must be plain cards.
    pub(crate) trick: Option<&'a str>,
    pub(crate) tried: Option<&'a str>,
    /// A number, or names with commas between them.
    pub(crate) players: Option<&'a str>,
    /// The mover's cards just before the move.
    pub(crate) hand: Option<&'a str>,
    /// Whether a revolution is in force as the trick begins.
    pub(crate) in_revolution: bool,
}

#[derive(Clone, Debug, derive_more::From)]
pub(crate) enum QuestionError {
    #[from]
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

/// A question once it is read under some rules.
pub(crate) struct ParsedQuestion {
    pub(crate) names: Vec<String>,
    /// Whether any of them was typed, and not made up.
    pub(crate) has_names: bool,
    pub(crate) trick: Vec<ParsedMove<Seat>>,
    pub(crate) tried: Option<ParsedMove<Seat>>,
    pub(crate) hand: Option<Cards>,
    pub(crate) in_revolution: bool,
}

/// A move that may start with a name and end in `out`.
pub(crate) struct ParsedMove<Who> {
    pub(crate) who: Option<Who>,
    pub(crate) tried: Move,
    pub(crate) goes_out: bool,
    /// Whether `all pass` follows it.
    pub(crate) is_unanswered: bool,
}

impl Question<'_> {
    pub(crate) fn read(&self, rules: &RuleSet) -> Result<ParsedQuestion, QuestionError> {
        let question = self.read_seating(rules, false)?;
        let has_duplicates =
            question.names.iter().enumerate().any(|(seat, name)| position(&question.names, name) != Some(seat));
        if has_duplicates { self.read_seating(rules, true) } else { Ok(question) }
    }

    /// Seats people as they are named. With `by_number`, a default name such as P2 takes the seat of its number.
    fn read_seating(&self, rules: &RuleSet, by_number: bool) -> Result<ParsedQuestion, QuestionError> {
        let (size, mut names) = self.table(rules)?;
        let is_table_given = !names.is_empty();
        let texts = self.trick.unwrap_or_default().split('/').filter(|text| !text.trim().is_empty());
        let texts: Vec<_> = texts.take(MOST_MOVES).collect();
        let starts_with = |text: &str, word| text.trim_start().split_once(' ').is_some_and(|(first, _)| first == word);
        let has_lettered_players = texts.iter().chain(&self.tried).any(|text| starts_with(text, "b"));
        let is_named = |text: &&str| {
            let who = parse_move(rules, text, rules.has_jokers(), |_| false).ok().and_then(|parsed| parsed.who);
            who.is_some_and(|name| could_be_name(&name, NameContext::Alone))
        };
        let has_named_moves = self.trick.is_some() && texts.iter().chain(&self.tried).any(is_named);
        let mut moves: Vec<ParsedMove<Seat>> = Vec::new();
        let mut unnamed = 0;
        for (place, text) in texts.iter().chain(&self.tried).enumerate() {
            if is_all_pass(text) {
                moves.last_mut().into_iter().for_each(|last| last.is_unanswered = true);
                continue;
            }
            // The trick so far is meant to be legal, so there `A 5` is a name and a card.
            let may_be_new = place < texts.len() && !is_table_given && after_article(text).is_none();
            let is_name = |name: &str| may_be_new || position(&names, name).is_some();
            let is_refused =
                |name: &str| position(&names, name).is_none() && !self.accepts_name(name, text, has_named_moves);
            let parsed = |reads_jokers| match parse_move(rules, text, reads_jokers, is_name) {
                Ok(ParsedMove { who: Some(name), .. }) if is_refused(&name) => {
                    Err(QuestionError::NotAName(excerpt(&name)))
                }
                parsed => parsed.map_err(QuestionError::Cards),
            };
            let in_short = parsed(rules.has_jokers());
            // Where the game has no jokers, the word is a card only if it is nothing else, or comes after a colon.
            let with_joker = || parsed(true).ok().filter(|parsed| parsed.tried.names_a_joker());
            let in_short = in_short.or_else(|error| with_joker().filter(|_| text.contains(':')).ok_or(error));
            // "a 9" is no ace beside a 9, nor a 9 from someone called a.
            let has_article = starts_with(text, "a") && !has_lettered_players && position(&names, "a").is_none();
            let is_cards = in_short.is_ok() || self.trick.is_none() && with_joker().is_some();
            let may_be_words = if is_cards { has_article } else { self.trick.is_some() };
            let in_words = may_be_words.then(|| parse_in_words(rules, text, &names)).flatten();
            let ParsedMove { who, tried, goes_out, is_unanswered } =
                in_words.map_or(in_short, Ok).or_else(|error| with_joker().ok_or(error))?;
            let who = who.as_deref();
            if let Some(name) = who.filter(|name| position(&names, name).is_none()) {
                if is_table_given {
                    return Err(QuestionError::Stranger { name: excerpt(name), table: names });
                }
                if let Some(known) = namesake(&names, name).filter(|_| !text.contains(':')) {
                    return Err(QuestionError::Namesakes(excerpt(known), excerpt(name)));
                }
                names.extend(std::iter::repeat_n(String::new(), std::mem::take(&mut unnamed)));
                let is_its_seat = |&seat: &usize| {
                    by_number && fold(&default_name(seat)) == fold(name) && names.get(seat).is_none_or(String::is_empty)
                };
                let seat = (0..rules.most_players()).find(is_its_seat).unwrap_or(names.len());
                names.resize(names.len().max(seat + 1), String::new());
                names[seat] = excerpt(name);
            }
            unnamed += usize::from(who.is_none());
            let who = who.and_then(|name| position(&names, name)).map(Seat::new);
            moves.push(ParsedMove { who, tried, goes_out, is_unanswered });
        }
        let are_all_named = names.len() > 1 && !names.contains(&String::new());
        let size = size.unwrap_or(if are_all_named { names.len() } else { names.len().max(rules.usual_table()) });
        if size < names.len().max(2) || size > rules.most_players() {
            return Err(QuestionError::Table(self.players.map_or_else(|| names.join(","), excerpt)));
        }
        let has_names = !names.is_empty();
        names.resize(size, String::new());
        for (seat, name) in names.iter_mut().enumerate().filter(|(_, name)| name.is_empty()) {
            *name = default_name(seat);
        }
        let tried = self.tried.filter(|text| !is_all_pass(text)).and_then(|_| moves.pop());
        let hand = self.hand.map(|hand| rules.read_cards(hand)).transpose()?;
        Ok(ParsedQuestion { names, has_names, trick: moves, tried, hand, in_revolution: self.in_revolution })
    }

    /// Whether the words before a move's cards can be a new player's name, unlike the `dame sur` of `dame sur roi`.
    fn accepts_name(&self, name: &str, text: &str, has_named_moves: bool) -> bool {
        let (has_trick, has_colon) = (self.trick.is_some(), text.contains(':'));
        let context = match (has_named_moves, has_trick || has_colon) {
            (true, _) => NameContext::AmongNames,
            (false, true) => NameContext::AmongMoves,
            _ if text.split_whitespace().skip(1).any(|word| is_spelt_out(word) && !is_joker(word)) => {
                NameContext::InWords
            }
            _ => NameContext::Alone,
        };
        has_trick && has_colon || could_be_name(name, context)
    }

    /// The size of the table and its names, as far as they are given.
    pub(crate) fn table(&self, rules: &RuleSet) -> Result<(Option<usize>, Vec<String>), QuestionError> {
        let Some(players) = self.players else { return Ok((None, Vec::new())) };
        let names: Vec<_> = match players.trim().parse::<usize>() {
            Ok(size) if (2..=rules.most_players()).contains(&size) => return Ok((Some(size), Vec::new())),
            _ => typed_names(players).into_iter().map(excerpt).collect(),
        };
        let is_valid = |(place, name): (usize, &String)| !name.is_empty() && position(&names, name) == Some(place);
        if (2..=rules.most_players()).contains(&names.len()) && names.iter().enumerate().all(is_valid) {
            Ok((Some(names.len()), names))
        } else {
            Err(QuestionError::Table(excerpt(players)))
        }
    }
}

fn default_name(seat: usize) -> String {
    format!("P{}", seat + 1)
}

fn position(names: &[String], name: &str) -> Option<usize> {
    names.iter().position(|known| fold(known) == fold(&excerpt(name)))
}

/// The name that was probably meant, if a new one looks like a name and a stray word: "Max" for "Max plays".
fn namesake<'a>(names: &'a [String], name: &'a str) -> Option<&'a str> {
    let first_word = |name: &'a str| name.split_whitespace().next().unwrap_or_default();
    let ends_in_lowercase =
        name.split_whitespace().skip(1).last().is_some_and(|word| word.starts_with(char::is_lowercase));
    let known = names.iter().map(String::as_str).find(|known| fold(first_word(known)) == fold(first_word(name)));
    known.or((name.starts_with(char::is_uppercase) && ends_in_lowercase).then(|| first_word(name)))
}

fn is_all_pass(text: &str) -> bool {
    table_action(text) == Some(Action::AllPass)
}

/// Reads one move in plain words. Among named players, "I" and "he" do not say who moves.
fn parse_in_words(rules: &RuleSet, whole: &str, names: &[String]) -> Option<ParsedMove<String>> {
    let (text, goes_out) = strip_out(whole);
    // French players call a wild 2 a joker.
    let may_be_french = !rules.has_jokers() && rules.has_wilds() && text.split_whitespace().any(is_joker);
    let read_in = |language| Sentence::new(text, language)?.lone_move(rules);
    let (mover, tried) = may_be_french.then(|| read_in("fr")).flatten().or_else(|| read_in(""))?;
    let is_unclear = matches!(mover, Some(Mover::Me | Mover::Someone)) && !names.is_empty();
    (!is_unclear).then(|| ParsedMove { who: mover.and_then(Mover::into_name), tried, goes_out, is_unanswered: false })
}

/// Reads one move. Text that reads as cards is cards. Its start is a name only if `is_name` says so, and the cards
/// make no play or start with "the".
fn parse_move(
    rules: &RuleSet,
    whole: &str,
    reads_jokers: bool,
    is_name: impl Fn(&str) -> bool,
) -> Result<ParsedMove<String>, NotationError> {
    let (text, goes_out) = strip_out(whole);
    let read = |text: &str| match rules.read_move(text) {
        Ok(tried) if tried.names_a_joker() && !reads_jokers => rules.deck.read_move(text),
        read => read,
    };
    let parsed =
        |who: Option<&str>, tried| ParsedMove { who: who.map(str::to_owned), tried, goes_out, is_unanswered: false };
    if let Some((name, tried)) = text.split_once(':') {
        return Ok(parsed(Some(name.trim()).filter(|name| !name.is_empty()), read(tried)?));
    }
    let splits = || text.match_indices(char::is_whitespace).take(4).map(|(at, _)| text.split_at(at));
    let named = || {
        let mut splits = splits().filter(|(name, _)| name.starts_with(char::is_alphabetic));
        splits.find_map(|(name, tried)| Some((name, read(tried).ok()?)))
    };
    match read(text) {
        Ok(tried) if Play::is_misshapen(rules, &tried) || after_article(text).is_some() => {
            let unnamed = parsed(None, tried);
            Ok(named()
                .filter(|(name, _)| is_name(name) && !is_joker(name))
                .map_or(unnamed, |(name, tried)| parsed(Some(name), tried)))
        }
        Ok(tried) => Ok(parsed(None, tried)),
        Err(error) => match (named(), splits().next()) {
            // "Ana 7x 7" has a typo in its cards, and is no move by "Ana 7x".
            (Some((name, tried)), _) if !name.contains(|c: char| c.is_ascii_digit()) || !name.contains(' ') => {
                Ok(parsed(Some(name), tried))
            }
            (_, Some((name, cards))) if read(name).is_err() && name.starts_with(char::is_alphabetic) => {
                Err(read(cards).err().unwrap_or(error))
            }
            // "Bea out" has its `out` in the wrong place.
            _ => Err(read(whole).err().unwrap_or(error)),
        },
    }
}
