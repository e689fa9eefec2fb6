//! Reinterpreting earlier entries when a new move shows that the recorder guessed wrong, as after an uneven deal.

use super::recording::{JudgedMove, Recording};
use crate::{
    cards::Move,
    game::{Attempt, Referee, Seat, Timing},
    prompt::{Draft, parse::ParsedMove},
    record::{Action, Entry, Remarks, RoundRecord, RoundReport, Stage},
};

/// How many entries of a new round can pass for the end of the last one.
const MAX_MISPLACED: usize = 16;

/// A round, and the entries to add to it.
type Rewrite = (Draft, Vec<Entry>);

impl Recording {
    /// The rewrite under which a move fits better than it did as `judged`, if there is one.
    pub(super) fn reinterpret(&self, draft: &Draft, parsed: &ParsedMove, judged: &JudgedMove) -> Option<Rewrite> {
        let (seat, report) = (judged.step.seat, self.editor.reports().last()?);
        if judged.step.counts() {
            // If every pass so far was typed, a player who is skipped now has probably gone out.
            let mut passes = draft.round().entries.iter().filter(|it| matches!(it.action, Action::Move(_, Move::Pass)));
            let types_passes = passes.clone().next().is_some() && !passes.any(Entry::is_supplied_pass);
            let implies_out =
                report.is_uneven() && types_passes && !judged.passes.is_empty() && !draft.record.implied_passes;
            let reinterpret =
                || try_append(draft, seat, parsed, Stage::Open).or_else(|| self.by_other_players(report, parsed));
            return implies_out.then(reinterpret).flatten();
        }
        try_append(draft, seat, parsed, Stage::Revising)
            .or_else(|| self.by_other_players(report, parsed))
            .or_else(|| self.in_next_round(report, parsed))
            .or_else(|| self.in_round_before(parsed))
    }

    /// The previous round, if its end was only presumed and nothing but a deal or rules has been typed since.
    /// Those are moved back into it.
    pub(super) fn reopened(&self) -> Option<Draft> {
        let [.., ended, next] = &self.editor.record().rounds[..] else { return None };
        let index = self.editor.reports().len() - 2;
        let has_more = !next.entries.is_empty()
            || !next.gifts.is_empty()
            || next.order.is_some()
            || next.scored_as.is_some()
            || next.note.is_some();
        let is_set_up = next.timing == Timing::AtFirstLead && (next.has_begun() || next.rules != ended.rules);
        let is_same_game =
            (next.inherits_seats || next.table == ended.table) && next.rules.base() == ended.rules.base();
        if has_more || !is_set_up || !is_same_game || self.opened == Some(index + 1) {
            return None;
        }
        let mut record = self.editor.record().clone();
        record.rounds.pop();
        let mut draft = self.editor.draft(record, index);
        if !self.editor.reports()[index].has_ended() || draft.judge().has_ended() {
            return None;
        }
        let (round, mut next) = (draft.round_mut(), next.clone());
        next.move_to(ended.table.clone());
        round.hands.retain(|old| next.hands.iter().all(|new| new.seat != old.seat));
        round.hands.extend(next.hands.iter().cloned());
        (round.rules, round.extra_card) = (next.rules, next.extra_card.clone().or(round.extra_card.take()));
        if index == 0 {
            draft.record.rules = next.rules;
        }
        Some(draft)
    }

    fn still_in_play(&self) -> Option<Draft> {
        self.reopened().filter(|draft| !draft.judge().has_ended())
    }

    /// The round for an entry that cannot start one, such as `all pass`.
    pub(super) fn round_to_continue(&self) -> Draft {
        self.still_in_play().unwrap_or_else(|| self.editor.open_round())
    }

    fn in_round_before(&self, parsed: &ParsedMove) -> Option<Rewrite> {
        let draft = self.still_in_play()?;
        let named = parsed.seat.and_then(|seat| draft.round().seat_from(self.editor.open_round().round(), seat));
        try_append(&draft, named.or_else(|| self.on_turn(&draft))?, parsed, Stage::Revising)
    }

    /// After an uneven deal someone may have gone out unnoticed, so that later unnamed moves went to the wrong players.
    fn by_other_players(&self, report: &RoundReport, parsed: &ParsedMove) -> Option<Rewrite> {
        let mut draft =
            Some(self.editor.open_round()).filter(|draft| draft.index == report.index && report.is_uneven())?;
        let written = draft.round().entries.clone();
        let is_unnamed = |index| self.unnamed.contains(&(report.index, index)) || written[index].is_supplied_pass();
        let shows_no_turn = |index: &usize| {
            is_unnamed(*index) || written[*index].is_a_try() || written[*index].action == Action::AllPass
        };
        let mut typed: Vec<_> =
            written.iter().enumerate().map(|(index, entry)| (entry.clone(), is_unnamed(index))).collect();
        let newest = Action::Move(parsed.seat.unwrap_or_default(), parsed.tried.clone());
        typed.push((Entry::new(newest, Remarks::default()), parsed.seat.is_none()));
        // The last move with a name may be the one that emptied a hand.
        let named = (0..written.len()).rfind(|index| !shows_no_turn(index));
        let (first, mut entries) = named.into_iter().chain([named.map_or(0, |named| named + 1)]).find_map(|first| {
            draft.round_mut().entries = written[..first].to_vec();
            Some((first, assign_movers(draft.judge().referee?, &typed[first..])?))
        })?;
        let Action::Move(last, _) = entries.pop()?.action else { return None };
        let same = entries.iter().zip(&written[first..]).take_while(|(new, old)| new.action == old.action).count();
        draft.round_mut().entries = written[..first + same].to_vec();
        entries.drain(..same);
        let mut longer = draft.clone();
        longer.round_mut().entries.extend(entries.iter().cloned());
        // Moves that were taken back are left out, since committing revises their verdicts.
        longer.round_mut().entries.retain(|entry| !entry.is_a_try());
        entries.extend(try_append(&longer, last, parsed, Stage::Open)?.1);
        Some((draft, entries))
    }

    /// After an uneven deal, the round may have ended unnoticed, and its last entries be the start of the next.
    fn in_next_round(&self, report: &RoundReport, parsed: &ParsedMove) -> Option<Rewrite> {
        let round = self.editor.record().rounds.last().filter(|round| report.is_uneven() && round.order.is_none())?;
        (0..=round.entries.len()).rev().take(MAX_MISPLACED).find_map(|end| {
            let mut ended = self.editor.round(report.index);
            let mut entries = ended.round_mut().entries.split_off(end);
            if !Some(ended.judge_at(Stage::Closed)).is_some_and(|it| it.has_ended() && it.penalty <= report.penalty) {
                return None;
            }
            entries.retain(|entry| !entry.is_supplied_pass());
            let next = ended.record.next_round();
            let mut moved = RoundRecord { table: round.table.clone(), entries, ..RoundRecord::default() };
            moved.move_to(next.table.clone());
            let (mut entries, named) = (moved.entries, parsed.seat.and_then(|seat| next.seat_from(round, seat)));
            ended.record.rounds.push(next);
            let empty = self.editor.draft(ended.record, report.index + 1);
            let mut begun = empty.clone();
            begun.round_mut().entries.clone_from(&entries);
            let seat = named.or_else(|| begun.judge().referee?.round.turn)?;
            entries.extend(try_append(&begun, seat, parsed, Stage::Revising)?.1);
            Some((empty, entries))
        })
    }
}

/// The entries for a move by this seat, if the round takes them with no fault that ends its judging.
fn try_append(draft: &Draft, seat: Seat, parsed: &ParsedMove, stage: Stage) -> Option<Rewrite> {
    let mut entries = vec![Entry::new(Action::Move(seat, parsed.tried.clone()), Remarks::default())];
    let mut longer = draft.clone();
    longer.round_mut().entries.extend(entries.clone());
    entries.extend(parsed.goes_out.then(|| Entry::new(Action::Out(seat), Remarks::default())));
    (!longer.judge_at(stage).stopped).then(|| (draft.clone(), entries))
}

/// The entries with each unnamed move given to the player on turn, if some sizes of the hands make all the moves legal.
fn assign_movers(mut referee: Referee, typed: &[(Entry, bool)]) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    for (index, (entry, is_unnamed)) in typed.iter().enumerate() {
        if entry.action == Action::AllPass {
            referee.all_pass();
            entries.push(entry.clone());
            continue;
        }
        let Action::Move(named, tried) = &entry.action else { return None };
        let seat = if *is_unnamed { referee.round.turn? } else { *named };
        entries.push(Entry { action: Action::Move(seat, tried.clone()), ..entry.clone() });
        if entry.is_a_try() {
            continue;
        }
        let after = |mut referee: Referee, is_last| {
            referee.settle_count(seat, tried.cards().len(), is_last);
            referee.step(seat, tried, Attempt::default()).counts().then_some(referee)
        };
        if referee.left_if_short(seat) == Some(tried.cards().len()) {
            let later = |is_last| assign_movers(after(referee.clone(), is_last)?, &typed[index + 1..]);
            entries.extend(later(false).or_else(|| later(true))?);
            break;
        }
        referee = after(referee, false)?;
    }
    Some(entries)
}
