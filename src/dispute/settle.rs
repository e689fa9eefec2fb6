//! From a dispute as it is typed to its answer: which form it is in, and which game it is about.

use super::{
    answer::Answer,
    judgement::Judgement,
    question::{DoubtKind, Interpretation, Mover, Question, QuestionError, Sentence},
};
use crate::{
    cards::Move,
    rules::{Change, Game, Role, RuleId, RuleSet},
};

/// A question, and all that is given beside it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dispute<'a> {
    /// The move in question, or the whole question.
    pub(crate) text: &'a str,
    /// The trick so far, where it is given apart.
    pub(crate) on: Option<&'a str>,
    pub(crate) players: Option<&'a str>,
    pub(crate) hand: Option<&'a str>,
    /// Without them, the question itself may tell the game.
    pub(crate) rules: Option<RuleSet>,
    pub(crate) changes: &'a [Change],
    /// The code of the language to try first.
    pub(crate) language: &'a str,
}

impl<'a> Dispute<'a> {
    pub(crate) fn settle(&self) -> Result<Answer, QuestionError> {
        if self.on.is_some() {
            let answer = self.question(self.on, self.text).answer(&self.rules_of(None)?)?;
            return Ok(Answer { game_is_assumed: self.rules.is_none(), ..answer });
        }
        let sentence = Sentence::new(self.text, self.language);
        let in_short = self.in_short_form(sentence.as_ref());
        let is_unread = in_short.as_ref().is_err_and(QuestionError::is_about_words);
        match sentence.filter(Sentence::has_grammar) {
            Some(sentence) if is_unread || sentence.speaks_of_the_table() => self.in_words(&sentence),
            _ => in_short,
        }
    }

    /// Judges a gift from the hand, by a player who has this role.
    pub(crate) fn settle_gift(&self, role: Role, gives: &str) -> Result<Answer, QuestionError> {
        self.question(None, "").answer_gift(&self.rules_of(None)?, role, gives)
    }

    /// The rules before any changes, where they are given or the question names one game.
    pub(crate) fn named_rules(&self) -> Option<RuleSet> {
        let named = Sentence::new(self.text, self.language).map(|sentence| sentence.named_games()).unwrap_or_default();
        match named[..] {
            [] => self.rules,
            [game] => Some(self.unchanged_rules(Some(game))),
            _ => None,
        }
    }

    /// The game that the question's cards or its language point to.
    pub(crate) fn likely_game(&self) -> Game {
        let likely = Sentence::new(self.text, self.language).map(|sentence| sentence.likely_games());
        likely.and_then(|games| games.first().copied()).unwrap_or(Game::President)
    }

    /// The one move that the question speaks of, with the mover's name if it has one, for a table in progress.
    pub(crate) fn lone_move(&self) -> Option<(Option<String>, Move)> {
        let (mover, tried) = Sentence::new(self.text, self.language)?.lone_move(&self.rules?)?;
        Some((mover.and_then(Mover::into_name), tried))
    }

    /// The name of whoever makes the move that a question in words is about.
    pub(crate) fn mover(&self) -> Option<String> {
        let mut meaning = Sentence::new(self.text, self.language)?.read(&self.rules?).ok()?;
        meaning.moves.pop()?.0?.into_name()
    }

    /// Whether the text only says that nothing is on the table.
    pub(crate) fn is_empty_table(&self) -> bool {
        self.text.is_empty() || Sentence::new(self.text, self.language).is_some_and(|text| text.is_empty_table())
    }

    /// The given rules, unless they are those of another game.
    fn unchanged_rules(&self, game: Option<Game>) -> RuleSet {
        let given = self.rules.filter(|rules| game.is_none_or(|game| game == rules.base()));
        given.or(game.map(RuleSet::new)).unwrap_or_default()
    }

    fn rules_of(&self, game: Option<Game>) -> Result<RuleSet, QuestionError> {
        self.unchanged_rules(game).changed(self.changes).map_err(QuestionError::Rules)
    }

    fn question(&self, trick: Option<&'a str>, tried: &'a str) -> Question<'a> {
        let tried = Some(tried).filter(|tried| !tried.trim().is_empty());
        Question { trick, tried, players: self.players, hand: self.hand }
    }

    fn in_short_form(&self, sentence: Option<&Sentence<'_>>) -> Result<Answer, QuestionError> {
        let first_word = self.text.trim().split_once([' ', ':']);
        let named = first_word.and_then(|(word, rest)| Some((Game::from_name(word.trim_end_matches(','))?, rest)));
        let text = named.map_or(self.text, |(_, rest)| rest.trim_start_matches([' ', ':']));
        let (trick, tried) = text.rsplit_once('/').map_or((None, text), |(trick, tried)| (Some(trick), tried));
        let in_words = sentence.filter(|sentence| sentence.tells_the_game());
        let likely = in_words.and_then(|sentence| sentence.likely_games().first().copied());
        let game_is_assumed = named.is_none() && self.rules.is_none();
        let rules = self.rules_of(if game_is_assumed { likely } else { named.map(|(game, _)| game) })?;
        let answer = self.question(trick, tried).answer(&rules)?;
        // "valet dame 9" is likelier a trick with no slashes in it than one play.
        let is_a_list = trick.is_none() && answer.here.rule() == Some(RuleId::MixedRanks) && !answer.here.has_names;
        match sentence.filter(|sentence| is_a_list && sentence.spells_out_cards()) {
            Some(sentence) => Err(QuestionError::Unsure(sentence.doubt(&rules, DoubtKind::Order))),
            None => Ok(Answer { game_is_assumed, ..answer }),
        }
    }

    /// Answers for the likeliest game, unless another that the words fit would give another verdict.
    fn in_words(&self, sentence: &Sentence<'_>) -> Result<Answer, QuestionError> {
        let named = sentence.named_games();
        let games = match self.rules {
            _ if !named.is_empty() => named.clone(),
            Some(rules) => vec![rules.base()],
            None => sentence.likely_games(),
        };
        let answer = self.in_game(sentence, games.first().copied().unwrap_or(Game::President))?;
        let agrees = |other: Answer| other.here.rule() == answer.here.rule() && named.len() < 2;
        if games.iter().skip(1).all(|&game| self.in_game(sentence, game).is_ok_and(agrees)) {
            return Ok(Answer { game_is_assumed: named.is_empty() && self.rules.is_none(), ..answer });
        }
        Err(QuestionError::Unsure(sentence.doubt(&answer.here.rules, DoubtKind::Game)))
    }

    fn in_game(&self, sentence: &Sentence<'_>, game: Game) -> Result<Answer, QuestionError> {
        let rules = self.rules_of(Some(game))?;
        let unsure = |kind| QuestionError::Unsure(sentence.doubt(&rules, kind));
        let meaning = sentence.read(&rules).map_err(unsure)?;
        let (size, names) = self.question(None, "").table(&rules)?;
        // Unless the words tell who sits where, only the table's size counts, and whoever is on turn moves.
        let is_seated =
            meaning.names_every_mover() && (!names.is_empty() || size.is_some() && meaning.has_repeat_mover());
        let size = size.map(|size| size.to_string());
        let table = Dispute { players: if is_seated { self.players } else { size.as_deref() }, ..*self };
        let (trick, tried) = meaning.short_form(is_seated);
        let answer = table.question(Some(&trick), &tried).answer(&rules)?;
        if !is_seated && let Some(kind) = table.seating_doubt(&meaning, &answer.here) {
            return Err(unsure(kind));
        }
        Ok(Answer { wording: Some(meaning.wording), ..answer })
    }

    /// Why a verdict that ignored the movers' names cannot be trusted, if it cannot.
    fn seating_doubt(&self, meaning: &Interpretation, here: &Judgement) -> Option<DoubtKind> {
        let (trick, tried) = meaning.short_form(true);
        let with_names = || self.question(Some(&trick), &tried).judge(&here.rules, &[]);
        if meaning.has_repeat_mover() && !with_names().is_ok_and(|named| named.rule() == here.rule()) {
            return Some(DoubtKind::Turn);
        }
        // Passes end a trick only at a table of some size, and a trick that ended is likelier misread than recounted.
        let mut steps = here.earlier.iter().rev().enumerate();
        let is_one_trick =
            steps.all(|(back, step)| step.after.closed.is_none_or(|closed| back == 0 && closed.why.is_by_cards()));
        (!here.trick_is_legal() || !is_one_trick).then_some(DoubtKind::Trick)
    }
}
