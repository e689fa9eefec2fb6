//! A dispute put as two or three short questions: the game, the table and the move.

use super::{Completions, Mode, Reply, Verb, parse};
use crate::{
    dispute::{Answer, Dispute, Wording},
    explain::{Page, UserError, Voice, Words, say},
    record::Titles,
    rules::RuleSet,
};

enum InterviewStep {
    Game,
    Table,
    Move { table: String },
}

pub(crate) struct Interview<'a> {
    words: &'a Words,
    /// What is known before the questions, and the game once it is chosen.
    known: Dispute<'a>,
    step: InterviewStep,
    /// `None` if the user quits before the last question.
    pub(crate) answer: Option<Answer>,
}

impl<'a> Interview<'a> {
    /// `known` may hold a question that was not understood. Only the game that it names is kept.
    pub(crate) fn new(words: &'a Words, known: Dispute<'a>) -> Self {
        let known = Dispute { rules: known.named_rules(), ..known };
        let step = if known.rules.is_some() { InterviewStep::Table } else { InterviewStep::Game };
        Self { words, known, step, answer: None }
    }

    fn question(&self) -> String {
        match self.step {
            InterviewStep::Game => {
                say!(self.words, "interview-game", game = self.words.game(self.known.likely_game()))
            }
            _ => say!(self.words, "interview-table"),
        }
    }

    fn settle(&self, on: Option<&str>, text: &str) -> Result<Answer, UserError> {
        let rules = self.known.rules.unwrap_or_default();
        Dispute { on, text, ..self.known }.settle().map_err(|error| self.words.question_error(&rules, &error))
    }

    fn conclude(&mut self, answer: Answer) -> Reply {
        self.answer = Some(answer);
        Reply::quit()
    }

    fn take_game(&mut self, line: &str) -> Result<Reply, Reply> {
        let game = if line.is_empty() { Some(self.known.likely_game()) } else { parse::chosen_game(line) };
        self.known.rules = Some(RuleSet::new(game.ok_or_else(|| Reply::refuse(self.question()))?));
        self.step = InterviewStep::Table;
        Ok(self.question().into())
    }

    fn take_table(&mut self, line: &str) -> Result<Reply, Reply> {
        let table = if (Dispute { text: line, ..self.known }).is_empty_table() { "" } else { line };
        let Answer { here, .. } = self.settle(Some(table), "")?;
        let titles = Titles::default();
        let voice = Voice::of_rules(self.words, &here.rules, &titles);
        self.step = InterviewStep::Move { table: table.to_owned() };
        let top = here.earlier.iter().map(|step| step.tried.cards()).rfind(|cards| !cards.is_empty());
        Ok(Reply::from(match top {
            Some(top) => say!(self.words, "interview-move", top = voice.cards(top)),
            None => say!(self.words, "interview-lead"),
        }))
    }

    fn take(&mut self, line: &str) -> Result<Reply, Reply> {
        match (&self.step, self.settle(None, line)) {
            // People answer any of the questions with the whole dispute.
            (_, Ok(answer)) if answer.wording.is_some() && !answer.here.earlier.is_empty() => Ok(self.conclude(answer)),
            (InterviewStep::Game, _) => self.take_game(line),
            (InterviewStep::Table, _) => self.take_table(line),
            (InterviewStep::Move { .. }, _) if line.is_empty() => Ok(Reply::default()),
            (InterviewStep::Move { table }, _) => {
                let answer = self.settle(Some(table), line)?;
                let wording = (!answer.here.has_names).then_some(Wording::Statement);
                Ok(self.conclude(Answer { wording, ..answer }))
            }
        }
    }
}

impl Mode for Interview<'_> {
    fn welcome(&mut self) -> Page {
        Page::saying(self.question())
    }

    fn prompt(&self) -> String {
        match self.step {
            InterviewStep::Game => say!(self.words, "interview-game-prompt"),
            InterviewStep::Table => say!(self.words, "interview-table-prompt"),
            InterviewStep::Move { .. } => say!(self.words, "interview-move-prompt"),
        }
    }

    fn enter(&mut self, line: &str) -> Reply {
        match Verb::read(line, &[Verb::Quit]) {
            Some(_) => Reply::quit(),
            None => self.take(line).unwrap_or_else(|refusal| refusal),
        }
    }

    fn completions(&self) -> Completions {
        Completions::default()
    }
}
