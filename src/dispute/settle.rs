//! From a dispute as it is typed to its answer: which form it is in, and which game it is about.

use itertools::Itertools;

use super::{
    answer::{Answer, Proviso},
    judgement::Judgement,
    question::{DoubtKind, Interpretation, Mover, Question, QuestionError, Sentence},
};
use crate::{
    cards::Move,
    rules::{Change, Game, Role, RuleId, RuleSet},
    text::fold,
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
        Question { trick, tried, players: self.players, hand: self.hand, in_revolution: false }
    }

    fn in_short_form(&self, sentence: Option<&Sentence<'_>>) -> Result<Answer, QuestionError> {
        let first_word = self.text.trim().split_once([' ', ':']);
        let named = first_word.and_then(|(word, rest)| Some((Game::from_name(word.trim_end_matches(','))?, rest)));
        // In a question, "asshole" is Président, whatever it names in a file.
        let in_words = sentence.and_then(|sentence| sentence.named_games().first().copied());
        let named = named.filter(|&(game, _)| Game::CLASSIC.contains(&game) || in_words == Some(game));
        let answer = self.in_short_form_of(named, sentence);
        // In "Tycoon 7 / Bea 9" the first move has a name too.
        let lacks_a_name = |answer: &Answer| {
            let first_mover = answer.here.movers.first().and_then(|seat| answer.here.names.get(seat.index()));
            answer.here.has_names && first_mover.is_some_and(|name| !fold(self.text).contains(&fold(name)))
        };
        let may_be_a_name = named.is_some_and(|(game, _)| !Game::CLASSIC.contains(&game));
        let as_a_name = (may_be_a_name && answer.as_ref().is_ok_and(lacks_a_name))
            .then(|| self.in_short_form_of(None, sentence).ok());
        as_a_name.flatten().map_or(answer, Ok)
    }

    /// `named` is the game that the text starts with, and the rest of the text.
    fn in_short_form_of(
        &self,
        named: Option<(Game, &'a str)>,
        sentence: Option<&Sentence<'_>>,
    ) -> Result<Answer, QuestionError> {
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
        Err(QuestionError::Unsure(sentence.doubt(&answer.here.rules, DoubtKind::Game(games))))
    }

    fn in_game(&self, sentence: &Sentence<'_>, game: Game) -> Result<Answer, QuestionError> {
        let rules = self.rules_of(Some(game))?;
        match sentence.examples(&rules).as_slice() {
            [] => self.under(sentence, &rules),
            examples => {
                let unsure = || QuestionError::Unsure(sentence.doubt(&rules, DoubtKind::Cards));
                self.for_every(examples, &rules).ok_or_else(unsure)
            }
        }
    }

    /// The answer for the first of some examples, if it is the same for them all.
    fn for_every(&self, examples: &[Sentence<'_>], rules: &RuleSet) -> Option<Answer> {
        let is_clear = |rules: &RuleSet| self.verdicts(examples, rules).iter().map(|(_, goes)| goes).all_equal();
        let &(first, _) = self.verdicts(examples, rules).first().filter(|_| is_clear(rules))?;
        let mut answer = self.under(first, rules).ok()?;
        if let Some(wider) = &mut answer.wider {
            wider.there.take_if(|there| !is_clear(&there.rules));
        }
        // What would change one example need not change the others.
        answer.flips.retain(|(_, there)| is_clear(&there.rules));
        answer.provisos.retain(|&proviso| proviso != Proviso::Revolution);
        Some(Answer { is_an_example: true, variants: Vec::new(), other_games: Vec::new(), ..answer })
    }

    /// The examples that could be meant, each with whether its last move goes on the one before.
    fn verdicts<'e, 's>(&self, examples: &'e [Sentence<'s>], rules: &RuleSet) -> Vec<(&'e Sentence<'s>, bool)> {
        let judge = |example: &'e Sentence<'s>| {
            let (trick, tried) = example.read(rules).ok()?.short_form(false);
            let here = Question { players: None, ..self.question(Some(&trick), &tried) }.judge(rules, &[]).ok()?;
            (here.rule() != Some(RuleId::ImpossibleCard)).then_some((example, here))
        };
        // A play that ends the trick does not lie there to be answered, unless the question names it.
        let (open, ended): (Vec<_>, Vec<_>) =
            examples.iter().filter_map(judge).partition(|(_, here)| here.closing_play().is_none());
        let goes_on = |here: Judgement| here.is_legal() && here.closing_play().is_none();
        if open.is_empty() { ended } else { open }.into_iter().map(|(example, here)| (example, goes_on(here))).collect()
    }

    fn under(&self, sentence: &Sentence<'_>, rules: &RuleSet) -> Result<Answer, QuestionError> {
        let unsure = |kind| QuestionError::Unsure(sentence.doubt(rules, kind));
        let meaning = sentence.read(rules).map_err(unsure)?;
        let (size, names) = self.question(None, "").table(rules)?;
        // Unless the words tell who sits where, only the table's size counts, and whoever is on turn moves.
        let is_seated =
            meaning.names_every_mover() && (!names.is_empty() || size.is_some() && meaning.has_repeat_mover());
        let size = size.map(|size| size.to_string());
        let table = Dispute { players: if is_seated { self.players } else { size.as_deref() }, ..*self };
        let (trick, tried) = meaning.short_form(is_seated);
        let answer = table.question(Some(&trick), &tried).answer(rules)?;
        // A trick of runs or jokers is understood if it can be played where there are some.
        let wider = answer.wider.as_ref().and_then(|wider| wider.there.as_ref());
        let understood = wider.filter(|_| !answer.here.trick_is_legal()).unwrap_or(&answer.here);
        if !is_seated && let Some(kind) = table.seating_doubt(&meaning, understood) {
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
