//! What the table decides beside the play: penalties, bonuses, and findings that it has dealt with.

use itertools::Itertools;

use super::recording::{EntryResult, Recording};
use crate::{
    explain::{Tone, Voice, say},
    game::Player,
    prompt::{Draft, Reply, Verb, parse},
    record::{Adjustment, NoticeKind, Severity, means_cards, signed_points},
    rules::MOST_PLAYERS,
};

impl Recording {
    /// `adjust`, `penalty` or `bonus`, for the round in play or else the last that was played.
    pub(super) fn adjust(&mut self, verb: Verb, typed: &str) -> EntryResult {
        let played = self.editor.record().rounds.iter().rposition(|round| round.has_begun());
        let mut draft = played.map_or_else(|| self.editor.last_round(), |index| self.editor.round(index));
        let adjustment = self.add_adjustment(&mut draft, verb, typed)?;
        let mut page = self.commit(&draft)?;
        let name = draft.record.name(adjustment.player);
        let total = self.editor.record().replay_after(self.editor.reports()).total(name);
        page.line(1, Tone::Strong, self.words.adjustment(name, &adjustment));
        page.line(1, Tone::Plain, say!(self.words, "recorder-new-total", name, points = total));
        Ok(page)
    }

    /// Reads a name, some points and any reason, and adds them to what that player has in the round.
    pub(super) fn add_adjustment(&self, draft: &mut Draft, verb: Verb, typed: &str) -> Result<Adjustment, Reply> {
        // Someone who has gone home can still be fined.
        let tables = draft.record.rounds[..=draft.index].iter().rev().flat_map(|round| &round.table);
        let people: Vec<_> = tables.copied().unique().take(MOST_PLAYERS).collect();
        let voice = Voice { names: draft.record.names_at(&people), ..draft.voice(&self.words) };
        let (before, rest) = split_points(typed);
        let first = rest.split([' ', ',', ':']).next().unwrap_or_default();
        let (seat, rest) = match parse::name_first(&voice, rest) {
            Ok(Some(named)) => named,
            _ if first.is_empty() => return Err(verb.usage(&self.words)),
            _ => (parse::seat(&voice, first)?, &rest[first.len()..]),
        };
        let (after, reason) = if before.is_some() { (None, rest) } else { split_points(rest) };
        let points = match (verb, before.or(after)) {
            (Verb::Penalty, points) => -points.unwrap_or(1).saturating_abs(),
            (Verb::Bonus, points) => points.unwrap_or(1).saturating_abs(),
            (_, points) => points.unwrap_or(0),
        };
        let reason = reason.trim_matches([' ', ',', ':', ';']);
        // In "penalty Marc 1.5" or "penalty Marc - 2" the number was meant as the points.
        let is_misread = before.or(after).is_none() && reason.starts_with(|c: char| c.is_numeric() || "+-".contains(c));
        if points == 0 || is_misread {
            return Err(verb.usage(&self.words));
        }
        let reason = Some(reason.to_owned()).filter(|reason| !reason.is_empty());
        let (added, all) =
            (Adjustment { player: people[seat.index()], points, reason }, &mut draft.round_mut().adjustments);
        match all.iter_mut().find(|earlier| earlier.player == added.player) {
            Some(earlier) => {
                earlier.points = earlier.points.saturating_add(points);
                earlier.reason =
                    earlier.reason.iter().chain(&added.reason).cloned().reduce(|all, next| all + "; " + &next);
            }
            None => all.push(added.clone()),
        }
        all.retain(|adjustment| adjustment.points != 0);
        Ok(added)
    }

    /// Marks the latest round's findings as dealt with, or those of the round or the player that is `typed`.
    pub(super) fn settle(&mut self, typed: &str) -> EntryResult {
        let (record, mut open) = (self.editor.record(), self.open_findings());
        match typed.rsplit(' ').next().and_then(|number| number.parse::<usize>().ok()) {
            _ if typed.is_empty() || open.is_empty() => {}
            Some(number) => open.retain(|&(index, _)| index + 1 == number),
            None => {
                let is_named = |&(index, player): &(usize, Player)| {
                    let round = &record.rounds[index];
                    let named = parse::find_seat(&Voice::of_round(&self.words, record, round), typed);
                    named.is_ok_and(|seat| seat == round.seat_of(player))
                };
                open.retain(is_named);
            }
        }
        let &(index, _) = open.last().ok_or_else(|| Reply::refuse(say!(self.words, "recorder-nothing-to-settle")))?;
        let players: Vec<_> = open.iter().filter(|found| found.0 == index).map(|found| found.1).collect();
        let mut draft = self.editor.round(index);
        draft.round_mut().dealt_with.extend(&players);
        let mut page = self.commit(&draft)?;
        let names = self.words.and(draft.record.names_at(&players));
        page.line(1, Tone::Plain, say!(self.words, "recorder-settled", names, number = index + 1));
        if let Some(&(index, player)) = self.open_findings().last() {
            let name = self.editor.record().name(player);
            page.line(1, Tone::Warning, say!(self.words, "recorder-unsettled", name, number = index + 1));
        }
        Ok(page)
    }

    /// The round and the player of each finding that has not been dealt with.
    pub(super) fn open_findings(&self) -> Vec<(usize, Player)> {
        let rounds = self.editor.reports().iter().zip(&self.editor.record().rounds);
        let found = rounds.flat_map(|(report, round)| {
            report.notices(Severity::Problem).filter_map(|notice| match notice.kind {
                NoticeKind::Finding(finding) => Some((report.index, round.table[finding.duty.seat.index()])),
                _ => None,
            })
        });
        found.unique().collect()
    }
}

/// The points that some text starts with, if any, and the rest of it.
fn split_points(text: &str) -> (Option<i32>, &str) {
    fn first_word(text: &str) -> (&str, &str) {
        let (word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        (word.trim_end_matches([',', ':', ';']), rest.trim())
    }
    let (number, rest) = first_word(text);
    let Some(points) = signed_points(number) else { return (None, text) };
    let (unit, after_unit) = first_word(rest);
    // In "penalty Luis 2 cards hidden" the number may only be part of the reason.
    if number.starts_with(char::is_numeric) && means_cards(unit) {
        return (None, text);
    }
    (Some(points), if ["point", "points", "pt", "pts", "punto", "puntos"].contains(&unit) { after_unit } else { rest })
}
