//! The read-only commands of the prompts, such as `why`, `hint` and `score`.

use super::{
    RecordEditor, Reply, Verb, judge,
    parse::{self, ParsedMove},
};
use crate::{
    explain::{Block, Page, Tone, UserError, Voice, Words, say},
    game::{Attempt, Referee, Step},
    season::NightScores,
    teach::{Hint, RoundPoint},
};

pub(crate) const QUERIES: &[Verb] =
    &[Verb::Why, Verb::Moves, Verb::Hint, Verb::Try, Verb::Table, Verb::Score, Verb::Rules];

impl RecordEditor {
    /// Answers `judge` or one of [`QUERIES`]. `refused` is the move just turned down, if there is one.
    pub(crate) fn ask(&self, words: &Words, verb: Verb, rest: &str, refused: Option<&Step>) -> Result<Page, Reply> {
        let draft = self.open_round();
        let (voice, report) = (draft.voice(words), draft.judge());
        let bad_deal = || Reply::refuse(say!(words, "recorder-bad-deal"));
        let referee = || report.referee.as_ref().ok_or_else(bad_deal);
        Ok(match verb {
            Verb::Why => match refused.map(|step| voice.why(step)).or_else(|| self.why_last_move(words)) {
                Some(page) => page,
                None => {
                    let mut page = self.story(words).map(|story| story.findings(|_| true)).unwrap_or_default();
                    page.line(1, Tone::Plain, voice.opener(referee()?.opener));
                    page
                }
            },
            Verb::Judge => judge::judge(&voice, rest, |typed| trial(&voice, referee()?, typed))?,
            Verb::Score => self.scores(words),
            _ => answer(&voice, RoundPoint::end(draft.round(), &report), verb, rest, bad_deal)?,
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

/// Answers `moves`, `hint`, `try`, `table` or `rules`. `bad_deal` is the reply where there is no referee to ask.
pub(super) fn answer(
    voice: &Voice<'_>,
    point: RoundPoint<'_>,
    verb: Verb,
    rest: &str,
    bad_deal: impl FnOnce() -> Reply,
) -> Result<Page, Reply> {
    let referee = point.referee.ok_or_else(bad_deal);
    Ok(match verb {
        Verb::Moves => Page::saying(voice.legal_moves(referee?)),
        Verb::Hint => hint(voice, point, rest)?,
        Verb::Try => voice.trial(&trial(voice, referee?, rest)?),
        Verb::Table => voice.table(referee?, &point.report.standing),
        _ => voice.rules_on(rest)?,
    })
}

/// Judges a typed move without playing it.
fn trial(voice: &Voice<'_>, referee: &Referee, typed: &str) -> Result<Step, Reply> {
    let ParsedMove { seat, tried, goes_out } = parse::read_move(voice, typed)?;
    let seat = seat.or(referee.round.turn).ok_or_else(|| Reply::refuse(say!(voice.words, "trial-who")))?;
    Ok(referee.clone().step(seat, &tried, Attempt { goes_out, ..Attempt::default() }))
}

/// Advises the player on turn. `typed` is that player's hand, or nothing.
pub(super) fn hint(voice: &Voice<'_>, point: RoundPoint<'_>, typed: &str) -> Result<Page, UserError> {
    let hint = Hint::at(point, Some(typed).filter(|typed| !typed.is_empty()), 0);
    let example = Verb::Hint.line(voice.words, &voice.example_hand());
    Ok(hint_page(voice, &hint.map_err(|error| voice.no_hint(error, &example))?))
}

/// A hint, which `why` then explains.
pub(super) fn hint_page(voice: &Voice<'_>, hint: &Hint) -> Page {
    let mut page = voice.hint(hint);
    page.add(Block::Why(voice.why_hint(hint)));
    page
}
