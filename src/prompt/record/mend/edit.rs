//! Making the one change that a mend asks for, before anything is judged again.

use super::Mend;
use crate::{
    explain::say,
    game::Source,
    prompt::{Draft, Reply, Verb, items::Item, record::recording::Recording},
    record::{Action, Entry, RoundReport},
};

/// A round with one item changed, and with no supplied pass after it.
pub(super) struct Edit {
    pub(super) draft: Draft,
    pub(super) removed: Option<Item>,
    /// How many entries come before the change, and the index of the first after it.
    pub(super) kept: usize,
    pub(super) later: usize,
    /// For each entry from there on, where it was before, and whether it was then made by the player on turn.
    pub(super) origins: Vec<usize>,
    pub(super) in_turn: Vec<bool>,
    /// The change, in words.
    pub(super) summary: String,
}

impl Recording {
    pub(super) fn edit(&self, Mend { verb, address, text }: &Mend) -> Result<Edit, Reply> {
        let (words, mut draft) = (&self.words, self.editor.round(address.round));
        let target = Item::all(draft.round()).get(address.item).copied();
        let removed = target.filter(|_| *verb != Verb::Insert);
        let old = removed.map(|item| item.typed(words, &draft.record, draft.index)).unwrap_or_default();
        let written = std::mem::take(&mut draft.round_mut().entries);
        let at = match target {
            Some(Item::Entry(at)) => at,
            Some(Item::Extra | Item::Hand(_) | Item::Gift(_)) => 0,
            _ => written.len(),
        };
        let kept = written[..at].iter().rposition(|entry| !entry.is_supplied_pass()).map_or(0, |last| last + 1);
        draft.round_mut().entries = written[..kept].to_vec();
        let replaced = written.get(at).filter(|_| matches!(removed, Some(Item::Entry(_))));
        if let (Some(item), None) = (removed, replaced) {
            item.remove(draft.round_mut());
        }
        let new = (*verb != Verb::Remove).then(|| self.put(&mut draft, removed, text)).transpose()?;
        let new = new
            .map(|item| item.moved_to(removed, draft.round_mut()).typed(words, &draft.record, draft.index))
            .unwrap_or_default();
        // A try was judged after the passes before it, and nothing else would supply those again.
        let leads_to_a_try =
            |index| written[index..].iter().find(|it: &&Entry| !it.is_supplied_pass()).is_some_and(Entry::is_a_try);
        let origins = (at + usize::from(replaced.is_some())..written.len())
            .filter(|&index| !written[index].is_supplied_pass() || leads_to_a_try(index));
        let (origins, later): (Vec<_>, _) = (origins.collect(), draft.round().entries.len());
        draft.round_mut().entries.extend(origins.iter().map(|&index| written[index].clone()));
        let (round, number) = (address.round + 1, address.item + 1);
        let summary = say!(words, format!("mend-done-{verb}"), round, number, old, new);
        let in_turn = made_in_turn(&written, &self.editor.reports()[draft.index]);
        let in_turn = origins.iter().map(|&index| in_turn[index]).collect();
        Ok(Edit { draft, removed, kept, later, origins, in_turn, summary })
    }
}

/// For each entry, whether it is a move by the player on turn, with no pass supplied to bring the turn there.
fn made_in_turn(entries: &[Entry], report: &RoundReport) -> Vec<bool> {
    let (mut in_turn, mut follows_a_supplied_pass) = (vec![false; entries.len()], false);
    for (entry, step) in report.moments.iter().filter_map(|moment| Some((moment.entry, moment.step()?))) {
        let is_supplied = step.source == Source::Supplied;
        in_turn[entry] = !is_supplied && !follows_a_supplied_pass && step.before.turn == Some(step.seat);
        // The passes of `all pass` were not supplied for the move after it.
        follows_a_supplied_pass = is_supplied && entries[entry].action != Action::AllPass;
    }
    in_turn
}
