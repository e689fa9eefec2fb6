//! `judge` during a night. A lone move is tried on the current trick; a whole question only borrows the rules.

use super::{Reply, Verb, parse};
use crate::{
    cards::Move,
    dispute::{Answer, Dispute},
    explain::{Detail, Page, Tone, Voice, say},
    game::Step,
    rules::Named,
};

/// `try_live` judges a typed move on the live trick, without playing it.
pub(super) fn judge(
    voice: &Voice<'_>,
    typed: &str,
    try_live: impl Fn(&str) -> Result<Step, Reply>,
) -> Result<Page, Reply> {
    let words = voice.words;
    if typed.is_empty() {
        return Ok(Page::saying(say!(words, "judge-at-the-table")));
    }
    let dispute =
        Dispute { text: typed, rules: Some(*voice.rules), language: words.language.id(), ..Dispute::default() };
    let is_a_trick = typed.contains('/');
    if !is_a_trick && parse::read_move(voice, typed).is_ok() {
        return Ok(voice.trial(&try_live(typed)?));
    }
    if let Some((name, tried)) = dispute.lone_move().filter(|_| !is_a_trick) {
        return Ok(voice.trial(&try_live(&entry(voice, name, &tried))?));
    }
    match dispute.settle() {
        // A move by someone who is not at the table
        Ok(Answer { here, wording: None, .. }) if !is_a_trick && here.rules == *voice.rules => {
            Ok(voice.trial(&try_live(typed)?))
        }
        Ok(answer) => {
            let mut page = words.answer(&answer, voice.titles, Detail::Brief, &Verb::Set.name(words));
            let try_live = |tried: &Move| try_live(&entry(voice, dispute.mover(), tried)).ok();
            page.append(live_caveat(voice, &answer, try_live).unwrap_or_default());
            Ok(page)
        }
        Err(error) => Ok(Page::saying(words.question_error(voice.rules, &error).paragraph())),
    }
}

fn entry(voice: &Voice<'_>, name: Option<String>, tried: &Move) -> String {
    name.map(|name| format!("{name}: ")).unwrap_or_default() + &voice.typed(tried)
}

/// "A 9 on a 7" may mean the 7 that lies on the table, where more is known than the question says.
fn live_caveat(voice: &Voice<'_>, answer: &Answer, try_live: impl Fn(&Move) -> Option<Step>) -> Option<Page> {
    let asked = answer.here.step.as_ref()?;
    let live = try_live(&asked.tried)?;
    let top = |step: &Step| step.before.top.map(|top| (top.shape, top.rank, top.count));
    let text = || say!(voice.words, "judge-but-now", text = voice.step(&live));
    (top(&live).is_some() && top(&live) == top(asked) && live.counts() != asked.counts())
        .then(|| Page::of(1, Tone::Warning, text()))
}
