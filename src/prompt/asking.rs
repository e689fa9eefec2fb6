//! The questions that can be asked of a night at any time. None of them changes it.

use super::{
    RecordEditor, Reply, Verb, judging,
    said::{self, SaidMove},
};
use crate::{
    explain::{Page, Tone, UserError, Voice, Words, say},
    game::{Attempt, Referee, Step},
    record::{RoundRecord, RoundReport},
    season::NightScores,
    teach::{Hint, OwnedView},
};

pub(crate) const QUESTIONS: &[Verb] =
    &[Verb::Why, Verb::Moves, Verb::Hint, Verb::Try, Verb::Table, Verb::Score, Verb::Rules];

impl RecordEditor {
    /// Answers `judge` or one of [`QUESTIONS`]. `refused` is the move just turned down, if there is one.
    pub(crate) fn ask(&self, words: &Words, verb: Verb, rest: &str, refused: Option<&Step>) -> Result<Page, Reply> {
        let draft = self.open_round();
        let (voice, report) = (draft.voice(words), draft.judge());
        let referee = || report.referee.as_ref().ok_or_else(|| Reply::refuse(say!(words, "recorder-bad-deal")));
        Ok(match verb {
            Verb::Why => match refused.map(|step| voice.why(step)).or_else(|| self.why_last_move(words)) {
                Some(page) => page,
                None => {
                    let mut page = self.story(words).map(|story| story.findings(|_| true)).unwrap_or_default();
                    page.line(1, Tone::Plain, voice.opener(referee()?.opener));
                    page
                }
            },
            Verb::Moves => Page::saying(voice.legal_moves(referee()?)),
            Verb::Hint => hint(&voice, draft.round(), &report, report.moments.len(), report.referee.as_ref(), rest)?,
            Verb::Try => voice.trial(&trial(&voice, referee()?.clone(), rest)?),
            Verb::Judge => judging::judge(&voice, rest, |typed| trial(&voice, referee()?.clone(), typed))?,
            Verb::Table => voice.table(referee()?, &report.standing),
            Verb::Score => self.scores(words),
            _ => voice.rules_on(rest)?,
        })
    }

    pub(super) fn scores(&self, words: &Words) -> Page {
        let mut scores = NightScores::start(self.record());
        let presumed = self.presumed_end();
        let sure = &self.reports()[..self.reports().len() - usize::from(presumed.is_some())];
        sure.iter().chain(&presumed).for_each(|report| scores.add(report.clone()));
        let mut page = words.night_scores(&scores, &self.record().titles);
        if let Some(report) = presumed {
            page.line(1, Tone::Warning, say!(words, "recorder-counts-as-over", number = report.index + 1));
        }
        page
    }

    fn why_last_move(&self, words: &Words) -> Option<Page> {
        let story = self.story(words)?;
        Some(story.why(story.report.moments.iter().rposition(|moment| moment.step().is_some())?))
    }
}

/// Judges a typed move without playing it.
pub(super) fn trial(voice: &Voice<'_>, mut referee: Referee, typed: &str) -> Result<Step, Reply> {
    let SaidMove { seat, tried, goes_out } = said::read_move(voice, typed)?;
    let seat = seat.or(referee.round.turn).ok_or_else(|| Reply::refuse(say!(voice.words, "trial-who")))?;
    Ok(referee.step(seat, &tried, Attempt { goes_out, ..Attempt::default() }))
}

/// Advises the player on turn after some `moments`. `typed` is that player's hand, or nothing.
pub(super) fn hint(
    voice: &Voice<'_>,
    round: &RoundRecord,
    report: &RoundReport,
    moments: usize,
    referee: Option<&Referee>,
    typed: &str,
) -> Result<Page, UserError> {
    let told = (!typed.is_empty()).then(|| voice.rules.deck.read_cards(typed)).transpose();
    let told = told.map_err(|error| voice.words.notation_error(&error))?;
    let seen = OwnedView::on_turn(round, report, moments, referee, told.as_ref())
        .map_err(|why| voice.no_hint(why, &format!("{} 4 7 7 K", Verb::Hint.name(voice.words))))?;
    Ok(voice.hint(&Hint::of(&seen.view())))
}
