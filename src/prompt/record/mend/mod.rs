//! Replacing, removing or inserting an earlier entry. The later ones are kept, and judged again.

mod edit;
mod movers;
mod put;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{
    history::{Address, item_of, misfits},
    recording::{EntryResult, Meaning, Pending, Recording},
};
use crate::{
    explain::{Page, Story, Tone, capital, say, sentences},
    game::{Player, SeatSet},
    prompt::{
        Draft, Reply, Verb,
        items::{Item, typed_entry},
    },
    record::{Place, Placed, RoundRecord, RoundReport, Stage},
};
pub(super) use movers::Movers;

/// A change that was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Mend {
    verb: Verb,
    address: Address,
    /// The new entry, as it was typed. A removal has none.
    text: String,
}

impl Recording {
    pub(super) fn mend(&mut self, verb: Verb, typed: &str) -> EntryResult {
        let (address, text) = self.address(verb, typed)?;
        if text.is_empty() != (verb == Verb::Remove) {
            return Err(verb.usage(&self.words));
        }
        let mend = Mend { verb, address, text: text.to_owned() };
        let meanings = self.possible_movers(&self.edit(&mend)?).into_iter();
        self.choose(meanings.map(|movers| Meaning::Mend(mend.clone(), movers)).collect())
    }

    pub(super) fn apply_mend(&mut self, mend: &Mend, movers: Movers) -> EntryResult {
        let (words, index, edit) = (Rc::clone(&self.words), mend.address.round, self.edit(mend)?);
        let (before, had_findings) = (self.editor.reports().to_vec(), self.open_findings());
        let mut page = Page::of(1, Tone::Strong, edit.summary.clone());
        let mut draft = edit.draft.clone();
        if movers == Movers::OnTurn {
            draft = edit.passed_on();
            page.line(1, Tone::Warning, say!(words, "mend-passed-on", moves = edit.changed_moves(&words, &draft)));
        }
        page.append(draft.revise_mended(&words));
        page.line(1, Tone::Warning, self.new_passes(&draft).unwrap_or_default());
        self.fit_leavers(&mut draft)?;
        if !matches!(edit.removed, Some(Item::Order)) && keep_result(&mut draft, &before[index]) {
            page.line(1, Tone::Warning, say!(words, "mend-result-kept", number = index + 1));
        }
        page.append(self.commit(&draft)?);
        self.renumber_unnamed(&edit);
        page.append(self.consequences(&before[index], &had_findings));
        let Some((round, misfit)) = self.first_misfit(index, &before) else {
            let has_later = edit.later < edit.draft.round().entries.len() || index + 1 < before.len();
            page.line(1, Tone::Good, if has_later { say!(words, "mend-all-fit") } else { String::new() });
            return Ok(page);
        };
        (self.pending, self.listed) = (Pending::GoBack, Some(round));
        let mut reply = Reply { page, ..Reply::refuse(misfit) };
        reply.refusal.line(1, Tone::Strong, say!(words, "mend-go-back"));
        Err(reply)
    }

    /// Tells of the first entry that needs more passes before it than it did. A slip would look the same.
    fn new_passes(&self, draft: &Draft) -> Option<String> {
        let (old, new) = (&self.editor.record().rounds[draft.index], draft.round());
        // Each typed entry after the passes that were supplied for it, from the end, where the two rounds agree.
        let groups = |round: &RoundRecord| {
            round.entries.split_inclusive(|it| !it.is_supplied_pass()).map(<[_]>::len).rev().collect::<Vec<_>>()
        };
        let (old_sizes, sizes) = (groups(old), groups(new));
        let back = (0..sizes.len()).rfind(|&back| sizes[back] > old_sizes.get(back).copied().unwrap_or(1))?;
        let end = new.entries.len() - sizes[..back].iter().sum::<usize>();
        let (entry, passes) = new.entries[end - sizes[back]..end].split_last()?;
        let voice = draft.voice(&self.words);
        let names = voice.seats(passes.iter().filter_map(|pass| pass.action.seat()));
        Some(say!(self.words, "mend-new-passes", entry = typed_entry(&voice, entry), names, count = passes.len()))
    }

    /// Makes a round's result, and the seats of the next, agree with who leaves during it.
    fn fit_leavers(&self, draft: &mut Draft) -> Result<(), Reply> {
        let (old, leavers) = (&self.editor.record().rounds[draft.index], draft.round().leavers());
        let has_next = draft.index + 1 < draft.record.rounds.len();
        if has_next && draft.round().next_players != old.next_players {
            return Err(Reply::refuse(say!(self.words, "mend-next-seated", number = draft.index + 2)));
        }
        if leavers == old.leavers() {
            return Ok(());
        }
        self.see_off(draft.round_mut(), old.leavers())?;
        let gone = draft.judge().unplaced(leavers - old.leavers());
        let (round, mut missing) = (draft.round_mut(), SeatSet::EMPTY);
        for order in round.order.iter_mut().chain(&mut round.scored_as) {
            order.value.retain(|&seat| !gone.has(seat));
            missing = SeatSet::table(round.table.len()) - leavers - order.value.iter().copied().collect::<SeatSet>();
        }
        if !missing.is_empty() {
            return Err(Reply::refuse(say!(
                self.words,
                "mend-result-lacks",
                names = draft.voice(&self.words).seats(missing)
            )));
        }
        if let Some(next) = draft.record.rounds.get_mut(draft.index + 1) {
            next.inherits_seats = false;
        }
        Ok(())
    }

    /// What a mend has done to the result of its round, which was as `before`, and to the findings.
    fn consequences(&self, before: &RoundReport, had_findings: &[(usize, Player)]) -> Page {
        let (words, record, reports) = (&self.words, self.editor.record(), self.editor.reports());
        let (story, mut page) = (Story::new(words, record, &reports[before.index]), Page::default());
        if story.report.scores() != before.scores() && !story.report.stopped {
            page = story.outcome(before.index + 1 == reports.len());
            if before.has_ended() && !story.report.has_ended() {
                page.line(1, Tone::Warning, say!(words, "mend-no-result", number = before.index + 1));
            }
        }
        let findings = self.open_findings();
        for &(index, player) in
            had_findings.iter().filter(|found| !findings.contains(found) && !reports[found.0].stopped)
        {
            page.line(1, Tone::Good, say!(words, "mend-finding-gone", name = record.name(player), number = index + 1));
        }
        let mut with_new: Vec<_> =
            findings.iter().filter(|found| !had_findings.contains(found)).map(|it| it.0).collect();
        with_new.dedup();
        with_new
            .into_iter()
            .for_each(|index| page.append(Story::new(words, record, &reports[index]).findings(|_| true)));
        page
    }

    /// The first entry that does not fit, after its round: any in the mended round, or one in a later round that did `before`.
    fn first_misfit(&self, mended: usize, before: &[RoundReport]) -> Option<(usize, String)> {
        let (words, record) = (&self.words, self.editor.record());
        self.editor.reports().iter().zip(before).skip(mended).find_map(|(report, before)| {
            let story = Story::new(words, record, report);
            let is_old = |part, kind| before.notices.iter().any(|old| (old.part, old.kind) == (part, kind));
            let notice = misfits(&story).find(|it| report.index == mended || !is_old(it.part, it.kind))?;
            let (round, items) = (report.index + 1, Item::all(story.round));
            let which = match item_of(&story, notice).and_then(|item| items.iter().position(|&it| it == item)) {
                Some(at) => {
                    say!(
                        words,
                        "mend-misfit",
                        number = at + 1,
                        round,
                        entry = items[at].typed(words, record, report.index)
                    )
                }
                None => say!(words, "mend-round-misfit", round),
            };
            let fault = story.voice.diagnostic(story.round, report, notice).refusal.headline;
            Some((report.index, sentences([which, format!("{}.", capital(&fault))])))
        })
    }
}

/// Writes down the result that an earlier round had, if its moves no longer give one: the later rounds rest on it.
fn keep_result(draft: &mut Draft, before: &RoundReport) -> bool {
    let (report, round) = (draft.judge_at(Stage::Closed), draft.round());
    let gone = report.gone();
    let seats = before.played.iter().filter_map(|placing| round.seat_of(placing.player));
    let order: Vec<_> = seats.filter(|&seat| !gone.has(seat)).collect();
    let missing = SeatSet::table(round.table.len()) - order.iter().copied().collect::<SeatSet>();
    let is_whole = !order.is_empty() && (missing - report.unplaced(round.leavers())).is_empty();
    let is_needed = is_whole && report.played.is_empty() && draft.index + 1 < draft.record.rounds.len();
    if is_needed {
        draft.round_mut().order = Some(Placed { place: Place::default(), value: order });
    }
    is_needed
}
