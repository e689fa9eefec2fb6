//! A dispute as it is typed: in the short form, `7 / 7 / 9`, or in plain words.
//!
//! A sentence goes through [`words`], [`tokens`], [`phrases`], [`mentions`] and [`order`], and comes out as the short
//! form. Each step gives up rather than guess.

mod lexicon;
mod mentions;
mod names;
mod order;
mod phrases;
mod sentence;
mod short;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

use mentions::Mover;
use sentence::Sentence;
pub(crate) use sentence::{Doubt, DoubtKind, Wording};
pub(super) use short::{Case, Spoken};
pub(crate) use short::{Question, QuestionError};

use super::Answer;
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
            return self.answer(self.question(self.on, self.text), None, None);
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
        let mut reading = Sentence::new(self.text, self.language)?.read(&self.rules?).ok()?;
        reading.moves.pop()?.0?.into_name()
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
        let answer = self.answer(self.question(trick, tried), named.map(|(game, _)| game), likely)?;
        // "valet dame 9" is likelier a trick with no signs in it than one play.
        let is_a_list = trick.is_none() && answer.here.rule() == Some(RuleId::MixedRanks) && !answer.here.has_names;
        match sentence.filter(|sentence| is_a_list && sentence.spells_out_cards()) {
            Some(sentence) => {
                Err(QuestionError::Unsure(Box::new(sentence.doubt(&answer.here.rules, DoubtKind::Order))))
            }
            None => Ok(answer),
        }
    }

    fn answer(
        &self,
        question: Question<'_>,
        named: Option<Game>,
        likely: Option<Game>,
    ) -> Result<Answer, QuestionError> {
        let game_is_assumed = named.is_none() && self.rules.is_none();
        let rules = self.rules_of(if game_is_assumed { likely } else { named })?;
        Ok(Answer { game_is_assumed, ..question.answer(&rules)? })
    }

    fn in_words(&self, sentence: &Sentence<'_>) -> Result<Answer, QuestionError> {
        let named = sentence.named_games();
        let games = match self.rules {
            _ if !named.is_empty() => named.clone(),
            Some(rules) => vec![rules.base()],
            None => sentence.likely_games(),
        };
        let in_game = |game: Game| self.in_game(sentence, game, !named.is_empty());
        let answer = in_game(games.first().copied().unwrap_or(Game::President))?;
        let agrees = |other: Answer| other.here.rule() == answer.here.rule() && named.len() < 2;
        if games.iter().skip(1).all(|&game| in_game(game).is_ok_and(agrees)) {
            return Ok(answer);
        }
        Err(QuestionError::Unsure(Box::new(sentence.doubt(&answer.here.rules, DoubtKind::Game))))
    }

    fn in_game(&self, sentence: &Sentence<'_>, game: Game, is_named: bool) -> Result<Answer, QuestionError> {
        let rules = self.rules_of(Some(game))?;
        let unsure = |kind| QuestionError::Unsure(Box::new(sentence.doubt(&rules, kind)));
        let reading = sentence.read(&rules).map_err(unsure)?;
        let (size, names) = self.question(None, "").table(&rules)?;
        let answer_with = |players: Option<&str>, name: &dyn Fn(usize, &Option<Mover>) -> String| {
            let typed = |(place, (mover, tried)): (usize, &(_, Move))| format!("{}: {tried}", name(place, mover));
            let mut moves: Vec<_> = reading.moves.iter().enumerate().map(typed).collect();
            let (tried, trick) = (moves.pop(), moves.join("/"));
            let question = Question { trick: Some(&trick), tried: tried.as_deref(), players, hand: self.hand };
            let answer = self.answer(question, is_named.then_some(game), Some(game))?;
            Ok(Answer { wording: Some(reading.wording), ..answer })
        };
        let by_name = |place: usize, mover: &Option<Mover>| match mover {
            Some(Mover::Named(name)) => name.clone(),
            Some(_) => "#".to_owned(),
            None => format!("#{place}"),
        };
        if reading.names_every_mover() && (!names.is_empty() || size.is_some() && reading.comes_round()) {
            return answer_with(self.players, &by_name);
        }
        // The sentence does not seat anyone, so only their number counts. A bare colon says that no name follows.
        let size = size.map(|size| size.to_string());
        let answer = answer_with(size.as_deref(), &|_, _| String::new())?;
        let agrees = |seated: Answer| seated.here.rule() == answer.here.rule();
        if reading.comes_round() && !answer_with(size.as_deref(), &by_name).is_ok_and(agrees) {
            return Err(unsure(DoubtKind::Turn));
        }
        // Passes end a trick only at a table of some size, and a trick that ended is likelier misread than recounted.
        let mut closings = answer.here.earlier.iter().rev().enumerate();
        let is_one_trick =
            closings.all(|(back, step)| step.after.closed.is_none_or(|closed| back == 0 && closed.why.is_by_cards()));
        if !answer.here.trick_is_legal() || !is_one_trick {
            return Err(unsure(DoubtKind::Trick));
        }
        Ok(answer)
    }
}
