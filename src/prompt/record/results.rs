//! Results, corrections to them, notes, and the step from one round to the next.

use super::recording::{EntryResult, Recording};
use crate::{
    explain::{Page, Tone, say, sentences},
    game::{Seat, SeatSet},
    prompt::{Draft, Reply, Verb, parse},
    record::{Place, Placed, Stage},
};

impl Recording {
    pub(super) fn next(&mut self) -> EntryResult {
        let mut page = Page::default();
        let is_blank =
            self.editor.record().rounds.last().is_some_and(|round| !round.has_begun()) || self.reopened().is_some();
        let draft = self.editor.round(self.editor.reports().len() - usize::from(is_blank));
        if !is_blank {
            if !self.editor.may_be_between_rounds() {
                page.line(1, Tone::Warning, say!(self.words, "recorder-left-unfinished", number = draft.index));
            }
            page.append(self.commit(&draft)?);
        }
        self.opened = Some(draft.index);
        let begins = say!(self.words, "recorder-round-begins", number = draft.index + 1);
        page.line(1, Tone::Plain, sentences([begins, self.round_intro(&draft)]));
        Ok(page)
    }

    /// The order in which the moves of a round have ended it.
    fn played_out(&self, index: usize) -> Option<Vec<Seat>> {
        let referee = self.editor.round(index).judge_at(Stage::Closed).referee?;
        Some(referee.round.order(&referee.rules)?.to_vec())
    }

    /// The round that `order` applies to. A round played to its end still takes it after a `set` or a `join` for
    /// the next, but a round that `order` ended does not take another.
    pub(super) fn round_to_order(&self, typed: &str) -> usize {
        let (record, draft) = (self.editor.record(), self.editor.round_to_set_up());
        let Some(ended) = draft.index.checked_sub(1).filter(|&ended| self.played_out(ended).is_some()) else {
            return draft.index;
        };
        let (round, (rules, _)) = (draft.round(), record.before_round(draft.index));
        let table = &record.inherited_table(draft.index);
        let is_written = draft.index < record.rounds.len();
        let is_only_rearranged =
            !round.has_begun() && (&round.rules, &round.table) != (rules, table) || self.reopened().is_some();
        let names_new_table = &round.table != table
            && parse::seats(&draft.voice(&self.words), typed).is_ok_and(|seats| seats.len() == round.table.len());
        let has_started = is_written && !is_only_rearranged || self.opened == Some(draft.index) || names_new_table;
        if has_started { draft.index } else { ended }
    }

    pub(super) fn order_round(&mut self, index: usize, typed: &str) -> EntryResult {
        let mut draft = self.editor.round(index);
        draft.round_mut().order = Some(self.read_order(&draft, typed)?);
        self.reseat_arrivals(&mut draft);
        self.commit_result(&draft)
    }

    /// Keeps the next round seated by rank, where it has `players` of its own only because someone came or went.
    fn reseat_arrivals(&self, draft: &mut Draft) {
        let (record, index) = (self.editor.record(), draft.index + 1);
        if let Some(next) = record.rounds.get(index).filter(|next| !next.inherits_seats && next.entries.is_empty())
            && record.seated(index, &next.rules, &next.table) == next.table
        {
            let table = draft.record.seated(index, &next.rules, &next.table);
            draft.record.rounds[index].move_to(table);
        }
    }

    /// `fix N NAMES`, for the result of a round. `None` if there is no round number.
    pub(super) fn fix(&mut self, typed: &str) -> Option<EntryResult> {
        let typed = typed.trim_start_matches(|c: char| c.is_alphabetic()).trim();
        let (number, names) = typed.split_once([' ', ':'])?;
        let number = number.parse().ok();
        let index =
            number.and_then(|number: usize| number.checked_sub(1)).filter(|&it| it < self.editor.reports().len());
        let draft = self.editor.round(index.unwrap_or(self.editor.reports().len().saturating_sub(1)));
        let voice = draft.voice(&self.words);
        // "fix 14 Bruno 8" can only mean an entry.
        let is_a_move = parse::seats(&voice, names).is_err() && parse::read_move(&voice, names).is_ok();
        if is_a_move { Some(self.mend(Verb::Replace, typed)) } else { Some(self.fix_round(number?, names)) }
    }

    fn fix_round(&mut self, number: usize, names: &str) -> EntryResult {
        let rounds = self.editor.reports().len();
        let mut draft = self.editor.round(self.words.round_index(number, rounds)?);
        let order = self.read_order(&draft, names)?;
        let players = order.value.iter().map(|seat| draft.round().table[seat.index()]).collect();
        let is_as_played = draft.judge().order() == Some(players);
        let round = draft.round_mut();
        // Once a later round has used the roles from this order, only the score can be corrected.
        if number == rounds && round.order.is_some() {
            (round.order, round.scored_as) = (Some(order), None);
        } else {
            round.scored_as = (!is_as_played).then_some(order);
        }
        self.commit_result(&draft)
    }

    /// Every seat that has a place, best first. Those whom the moves have placed, or else the very last, may be left out.
    pub(super) fn read_order(&self, draft: &Draft, typed: &str) -> Result<Placed<Vec<Seat>>, Reply> {
        let (voice, report) = (draft.voice(&self.words), draft.judge());
        let mut order = parse::seats(&voice, typed)?;
        // After a fault, only the order can tell whether someone had finished before leaving.
        let unplaced = report.unplaced(draft.round().leavers()) - order.iter().copied().collect::<SeatSet>();
        let (gone, referee) = (report.gone(), report.referee);
        if let Some(&seat) = order.iter().find(|&&seat| gone.has(seat)) {
            return Err(Reply::refuse(say!(self.words, "recorder-gone-in-order", name = voice.name(seat))));
        }
        let everyone = SeatSet::table(voice.names.len()) - unplaced;
        let missing = |order: &[Seat]| everyone - order.iter().copied().collect::<SeatSet>();
        if let Some(referee) = referee.filter(|referee| order.iter().all(|&seat| referee.round.holding.has(seat))) {
            let last = Some(missing(&order) - (everyone - referee.round.holding)).filter(|last| !last.has_several());
            order = referee.round.order_with(voice.rules, order.into_iter().chain(last.into_iter().flatten())).to_vec();
        } else if !missing(&order).has_several() {
            order.extend(missing(&order));
        }
        if order.len() != everyone.count() || !missing(&order).is_empty() {
            return Err(Reply::refuse(say!(self.words, "recorder-bad-order", names = voice.seats(everyone))));
        }
        Ok(Placed { place: Place::default(), value: order })
    }

    fn commit_result(&mut self, draft: &Draft) -> EntryResult {
        let mut page = self.commit(draft)?;
        let is_last = draft.index + 1 == self.editor.reports().len();
        page.append(self.editor.story_of(&self.words, draft.index).map(|it| it.verdict(is_last)).unwrap_or_default());
        Ok(page)
    }

    pub(super) fn note(&mut self, text: &str) -> EntryResult {
        let mut draft = self.editor.last_round();
        draft.record.rounds.truncate(self.editor.reports().len());
        draft.record.add_note(text);
        self.commit(&draft)?;
        Ok(Page::saying(say!(self.words, "recorder-noted")))
    }
}
