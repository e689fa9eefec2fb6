//! Whose the moves after a mend are. One that was typed with no name went to the player on turn, who may now be another.

use itertools::Itertools;

use super::{Mend, edit::Edit};
use crate::{
    explain::{Words, say},
    prompt::{Draft, items::typed_entry, record::recording::Recording},
    record::{Action, RoundRecord, Stage},
};

/// Each move is judged with all those before it, so a round far longer than any real one is left as it is written.
const MOST_PASSED_ON: usize = 300;
const MOST_QUOTED: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::prompt::record) enum Movers {
    AsWritten,
    /// Each move that was made in turn goes to whoever is on turn now.
    OnTurn,
}

impl Recording {
    /// The readings to choose from. A person is asked, but a script's moves pass on only if it left their names out.
    pub(super) fn possible_movers(&self, edit: &Edit) -> Vec<Movers> {
        let passed_on = edit.passed_on();
        let changed: Vec<_> =
            edit.changes(&passed_on).map(|at| (passed_on.index, edit.origins[at - edit.later])).collect();
        if changed.is_empty() || passed_on.judge_at(Stage::Revising).stopped {
            vec![Movers::AsWritten]
        } else if self.is_interactive {
            vec![Movers::OnTurn, Movers::AsWritten]
        } else if changed.iter().all(|place| self.unnamed.contains(place)) {
            vec![Movers::OnTurn]
        } else {
            vec![Movers::AsWritten]
        }
    }

    pub(in crate::prompt::record) fn movers_question(&self, mend: &Mend) -> String {
        let moves = self.edit(mend).map(|edit| edit.changed_moves(&self.words, &edit.passed_on()));
        say!(self.words, "mend-ask-movers", moves = moves.unwrap_or_default())
    }

    /// Follows the moves that had no name to their new places.
    pub(super) fn renumber_unnamed(&mut self, edit: &Edit) {
        let round = edit.draft.index;
        let typed =
            |round: &RoundRecord| round.entries.iter().positions(|it| !it.is_supplied_pass()).rev().collect_vec();
        let origin = |at: usize| edit.origins.get(at.checked_sub(edit.later)?);
        let was_unnamed = |at| origin(at).is_some_and(|&origin| self.unnamed.contains(&(round, origin)));
        let places = typed(edit.draft.round()).into_iter().zip(typed(&self.editor.record().rounds[round]));
        let moved: Vec<_> = places.filter(|&(old, _)| was_unnamed(old)).map(|(_, new)| (round, new)).collect();
        self.unnamed.retain(|&(index, at)| index != round || at < edit.kept);
        self.unnamed.extend(moved);
    }
}

impl Edit {
    /// The round under [`Movers::OnTurn`].
    pub(super) fn passed_on(&self) -> Draft {
        let mut draft = self.draft.clone();
        if self.origins.len() > MOST_PASSED_ON {
            return draft;
        }
        for (mut entry, was_in_turn) in draft.round_mut().entries.split_off(self.later).into_iter().zip(&self.in_turn) {
            if let (Action::Move(seat, _), true) = (&mut entry.action, was_in_turn) {
                *seat = draft.judge_at(Stage::Revising).referee.and_then(|it| it.round.turn).unwrap_or(*seat);
            }
            draft.round_mut().entries.push(entry);
        }
        draft
    }

    /// The indices of the entries that have other players in `other`.
    fn changes(&self, other: &Draft) -> impl Iterator<Item = usize> {
        self.draft
            .round()
            .entries
            .iter()
            .zip(&other.round().entries)
            .positions(|(one, other)| one.action != other.action)
    }

    /// The first few of those, as they are in `other`.
    pub(super) fn changed_moves(&self, words: &Words, other: &Draft) -> String {
        let voice = other.voice(words);
        let mut moves = self.changes(other).map(|at| typed_entry(&voice, &other.round().entries[at]));
        let quoted = moves.by_ref().take(MOST_QUOTED).join(" / ");
        if moves.next().is_some() { quoted + " / …" } else { quoted }
    }
}
