//! A question in plain words. Every word must be known and every move must have its place, or there is no reading.

use itertools::Itertools;

use super::{
    lexicon::{LEXICONS, Lexicon, Tag},
    mentions::{Cue, Mention, Mover, mentions},
    order::in_order,
    phrases::{Phrase, phrases},
    tokens::{Token, is_joker, spell_corrected, tokens},
    words::{Word, split},
};
use crate::{
    cards::{Cards, Deck, Move, is_spelt_out},
    dispute::wider::missing_options,
    game::Play,
    rules::{Game, RuleSet},
    text::excerpt,
};

/// In bytes. Nobody types a longer question, and a longer text is not looked at.
const LONGEST_QUESTION: usize = 1000;

/// How a question is put, which decides the first word of its answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wording {
    /// "queen on king"
    #[default]
    Statement,
    /// "can I play a queen on a king?"
    Positive,
    /// "can't I play a queen on a king?"
    Negative,
    /// "is a queen on a king illegal?"
    Forbidden,
    /// "does a queen beat a king?"
    Comparison,
}

/// What a question in words means.
#[derive(Clone, Debug)]
pub(crate) struct Interpretation {
    /// The trick so far and then the move in question, each with its player where the words say who that is.
    pub(crate) moves: Vec<(Option<Mover>, Move)>,
    pub(crate) wording: Wording,
}

impl Interpretation {
    /// Whether somebody moves twice, which says something of how many are at the table.
    pub(crate) fn has_repeat_mover(&self) -> bool {
        let movers: Vec<_> = self.moves.iter().filter_map(|(mover, _)| mover.as_ref()).collect();
        movers.iter().enumerate().any(|(place, mover)| movers[..place].contains(mover))
    }

    /// The trick so far and the move in question, in the short form. A bare colon says that a move has no name.
    pub(crate) fn short_form(&self, with_names: bool) -> (String, String) {
        let typed = |(place, (mover, tried)): (usize, &(Option<Mover>, Move))| match mover {
            _ if !with_names => format!(": {tried}"),
            Some(Mover::Named(name)) => format!("{name}: {tried}"),
            // Stand-ins that no name in a sentence can equal: one for "I", and one for each unknown mover.
            Some(_) => format!("#: {tried}"),
            None => format!("#{place}: {tried}"),
        };
        let mut moves: Vec<_> = self.moves.iter().enumerate().map(typed).collect();
        let tried = moves.pop().unwrap_or_default();
        (moves.join("/"), tried)
    }

    pub(crate) fn names_every_mover(&self) -> bool {
        self.moves.iter().all(|(mover, _)| matches!(mover, Some(Mover::Named(_))))
    }
}

/// What was understood of a question that gets no verdict.
#[derive(Clone, Debug)]
pub(crate) struct Doubt {
    pub(crate) kind: DoubtKind,
    pub(crate) rules: RuleSet,
    /// The plays that it names, in their likeliest order.
    pub(crate) plays: Vec<Cards>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DoubtKind {
    Word(String),
    Cards,
    /// One play is named, and nothing says what it goes on.
    Table,
    Order,
    /// The trick as it was understood cannot have been played.
    Trick,
    /// The verdict depends on who else is at the table.
    Turn,
    /// These games disagree, and the words fit them all.
    Game(Vec<Game>),
}

/// A question, in the language that knows most of its words.
#[derive(Clone)]
pub(crate) struct Sentence<'a> {
    lexicon: &'static Lexicon,
    words: Vec<Word<'a>>,
    pub(super) tokens: Vec<Token>,
}

impl<'a> Sentence<'a> {
    /// `language` breaks a tie between languages.
    pub(crate) fn new(text: &'a str, language: &str) -> Option<Self> {
        let words = split(Some(text).filter(|text| text.len() <= LONGEST_QUESTION)?);
        let candidates = LEXICONS.iter().map(|lexicon| {
            let words: Vec<_> = words.iter().map(|word| spell_corrected(lexicon, word)).collect();
            Self { lexicon, tokens: tokens(lexicon, &words), words }
        });
        candidates.min_by_key(|sentence| {
            let count = |is_it: fn(&Token) -> bool| sentence.tokens.iter().filter(|token| is_it(token)).count();
            let unknown = count(|token| matches!(token, Token::Unknown(_)));
            let names = count(|token| matches!(token, Token::Name(_)));
            (unknown, names, count(|token| token.is(Tag::Filler)), sentence.lexicon.language != language)
        })
    }

    fn tags(&self) -> impl Iterator<Item = Tag> {
        self.tokens.iter().filter_map(Token::tag)
    }

    pub(super) fn has(&self, wanted: Tag) -> bool {
        self.tags().any(|tag| tag == wanted)
    }

    /// Whether it is more than cards and names, so that it was meant as a sentence.
    pub(crate) fn has_grammar(&self) -> bool {
        let is_function_word =
            |tag: Tag| matches!(tag, Tag::Then | Tag::And | Tag::As | Tag::Filler | Tag::Of | Tag::Pass);
        self.tags().any(|tag| !is_function_word(tag)) || self.words.len() > 2 && !self.has(Tag::Then)
    }

    pub(crate) fn named_games(&self) -> Vec<Game> {
        let mut games: Vec<_> = self.tags().filter_map(Tag::game).collect();
        games.dedup();
        games
    }

    pub(crate) fn is_empty_table(&self) -> bool {
        self.has(Tag::Empty) && self.tokens.iter().all(|token| token.tag().is_some())
    }

    /// Whether a list of moves has words that point to a game: a Spanish card, or a verb or a trick in some language.
    pub(crate) fn tells_the_game(&self) -> bool {
        self.names_deck_of(Game::Culo)
            || self.has(Tag::Then) && self.spells_out_cards()
            || [Tag::Plays, Tag::Played, Tag::May, Tag::ThereIs].iter().any(|&tag| self.has(tag))
    }

    /// Whether it speaks of the table in words that the notation would take for cards, as in "K vs A" or "y a un roi".
    pub(crate) fn speaks_of_the_table(&self) -> bool {
        let is_versus = |three: &[Token]| matches!(three, [Token::Card(_), Token::Tag(Tag::Versus), _]);
        self.tokens.windows(3).any(is_versus) || self.has(Tag::ThereIs) && !self.has(Tag::Then)
    }

    /// "Joker" is the same in every language, and has no shorter spelling that most people know.
    pub(crate) fn spells_out_cards(&self) -> bool {
        self.words.iter().any(|word| is_spelt_out(word.typed) && !is_joker(word.typed))
    }

    fn names_deck_of(&self, game: Game) -> bool {
        LEXICONS.iter().any(|lexicon| lexicon.names_deck_of(game, &self.words))
    }

    /// The games that its cards and its language point to, the likelier first.
    pub(crate) fn likely_games(&self) -> Vec<Game> {
        let is_not_in_spanish_deck = |token: &Token| {
            let Token::Card(text) = token else { return false };
            let cards = Deck::Spanish40.read_cards(text).unwrap_or_default();
            cards.iter().any(|card| Deck::Spanish40.copies(card.rank()) == 0)
        };
        match self.lexicon.game {
            _ if self.names_deck_of(Game::Culo) => vec![Game::Culo],
            Game::Culo => match (self.tokens.iter().any(is_not_in_spanish_deck), self.names_deck_of(Game::President)) {
                (true, true) => vec![Game::President],
                (true, false) => vec![Game::President, Game::Culo],
                (false, true) => vec![Game::Culo, Game::President],
                (false, false) => vec![Game::Culo],
            },
            game => vec![game],
        }
    }

    pub(crate) fn doubt(&self, rules: &RuleSet, kind: DoubtKind) -> Box<Doubt> {
        let cards = |phrase| if let Phrase::Cards { cards, .. } = phrase { Some(cards) } else { None };
        let mut phrases = phrases(rules, &self.tokens);
        // The short form puts the table first, and "9 on 7" does not.
        let between = phrases.split(|phrase| matches!(phrase, Phrase::Cards { .. })).nth(1).unwrap_or_default();
        if between.iter().any(|phrase| matches!(phrase, Phrase::Tag(Tag::On | Tag::After | Tag::Beats))) {
            phrases.reverse();
        }
        Box::new(Doubt { kind, rules: *rules, plays: phrases.into_iter().filter_map(cards).collect() })
    }

    fn mentions(&self, rules: &RuleSet) -> Result<Vec<Mention>, DoubtKind> {
        let phrases = phrases(rules, &self.tokens);
        let unknown = |token: &Token| if let Token::Unknown(word) = token { Some(excerpt(word)) } else { None };
        if let Some(word) = self.tokens.iter().find_map(unknown).or_else(|| self.stray_negation()) {
            return Err(DoubtKind::Word(word));
        }
        if phrases.contains(&Phrase::Unclear) {
            return Err(DoubtKind::Cards);
        }
        mentions(&phrases).filter(|mentions| !mentions.is_empty()).ok_or(DoubtKind::Cards)
    }

    /// A "not" that may deny some cards, as in "he did not play a 7", and not the right to play them.
    fn stray_negation(&self) -> Option<String> {
        let is_function_word = |token: &&Token| {
            matches!(token, Token::Name(_) | Token::Tag(Tag::Filler | Tag::Me | Tag::Person | Tag::The | Tag::Of))
        };
        let is_permission = |token: Option<&Token>| {
            matches!(token, Some(Token::Tag(Tag::May | Tag::Allowed | Tag::Forbidden | Tag::Beats | Tag::Answers)))
        };
        let is_negation = |word: &&Word<'_>| tokens(self.lexicon, std::slice::from_ref(word)) == [Token::Tag(Tag::Not)];
        let is_stray = |(place, token): (usize, &Token)| {
            let (before, after) = (&self.tokens[..place], &self.tokens[place + 1..]);
            let ends_question = after.iter().all(|token| token.is(Tag::Stop) || token.is(Tag::Filler));
            // "Doesn't a king beat a queen?"
            let opens_question = place == 0 && !self.words.first().as_ref().is_some_and(is_negation);
            let denies_permission = is_permission(before.iter().rfind(|token| !is_function_word(token)))
                || is_permission(after.iter().find(|token| !is_function_word(token)));
            token.is(Tag::Not) && !(ends_question || opens_question || denies_permission)
        };
        let typed = || self.words.iter().find(is_negation).map_or("not", |word| word.typed).to_owned();
        self.tokens.iter().enumerate().any(is_stray).then(typed)
    }

    /// The trick and the move that it asks about.
    pub(crate) fn read(&self, rules: &RuleSet) -> Result<Interpretation, DoubtKind> {
        let mentions = self.mentions(rules)?;
        let is_alone = mentions.len() == 1;
        let (trick, tried) = in_order(mentions).ok_or(if is_alone { DoubtKind::Table } else { DoubtKind::Order })?;
        // Cards that make no play make none on any table. Nor does a joker or a run, where there are none.
        let is_one_play = self.has(Tag::Run) || tried.context.cue == Cue::Asked || tried.tried.names_a_joker();
        let is_no_play = (self.has(Tag::Together) || self.has(Tag::Run)) && Play::is_misshapen(rules, &tried.tried)
            || is_one_play && !missing_options(rules, std::slice::from_ref(&tried.tried)).is_empty();
        // In "5 6 7, can I play a 9", those may be three plays.
        let may_be_a_list = |mention: &Mention| {
            let is_mixed = mention.tried.cards().iter().map(|card| card.rank()).unique().count() > 1;
            let is_alone = tried.tried.cards().len() < mention.tried.cards().len() && !self.has(Tag::Run);
            is_mixed && is_alone && mention.context.cue != Cue::Covered && Play::is_misshapen(rules, &mention.tried)
        };
        if trick.iter().any(may_be_a_list) {
            return Err(DoubtKind::Trick);
        }
        if trick.is_empty() && !(tried.context.leads || self.has(Tag::Empty) || is_no_play) {
            return Err(DoubtKind::Table);
        }
        if !trick.is_empty() && self.has(Tag::Empty) {
            return Err(DoubtKind::Order);
        }
        let moves = trick.into_iter().chain([tried]).map(|mention| (mention.known_mover().cloned(), mention.tried));
        Ok(Interpretation { moves: moves.collect(), wording: self.wording() })
    }

    /// The one move that it speaks of, such as "Max joue un roi".
    pub(crate) fn lone_move(&self, rules: &RuleSet) -> Option<(Option<Mover>, Move)> {
        let [Mention { tried, context, .. }] = <[Mention; 1]>::try_from(self.mentions(rules).ok()?).ok()?;
        let is_elsewhere = context.cue == Cue::Covered || self.has(Tag::Empty) || !self.named_games().is_empty();
        (!is_elsewhere).then_some((context.mover, tried))
    }

    fn wording(&self) -> Wording {
        let asks_permission = self.has(Tag::Allowed) || self.has(Tag::May);
        // The "no" of "vale, ¿no?" and of "beats it, doesn't it?" denies nothing.
        let mut from_end = self.tokens.iter().rev().skip_while(|token| token.is(Tag::Stop) || token.is(Tag::Filler));
        let is_denied = match (from_end.next(), from_end.clone().next()) {
            (Some(Token::Tag(Tag::Not)), Some(Token::Tag(Tag::Allowed | Tag::May))) => true,
            _ => from_end.any(|token| token.is(Tag::Not)),
        };
        match (self.has(Tag::Forbidden), is_denied) {
            (true, false) if !asks_permission => Wording::Forbidden,
            (true, _) => Wording::Statement,
            (_, true) => Wording::Negative,
            _ if self.has(Tag::Beats) => Wording::Comparison,
            _ if asks_permission || self.words.iter().any(|word| word.folded == "?") => Wording::Positive,
            _ => Wording::Statement,
        }
    }
}
