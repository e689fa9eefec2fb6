//! The moments of a round that people talk about afterwards.

use itertools::Itertools;

use super::{Notice, NoticeKind, Part, Record, RoundReport, Severity};
use crate::{
    game::{Closing, Event, Placing, Seat, Standing, Step},
    rules::named,
};

named! {
    /// Those that are most worth telling come first.
    #[derive(PartialOrd, Ord)]
    pub(crate) enum HighlightKind {
        // The loser of one round wins the next.
        Upset,
        // A last play that sends its player to the bottom.
        Demotion,
        Dispute,
        // The president comes last.
        Downfall,
        // The leader of the night goes ahead for good.
        Lead,
        Revolution,
        FourInARow,
        // The president wins again.
        Reign,
        Win,
    }
}

impl RoundReport {
    /// What a player did of note, and where. Disputes are left to [`Self::disputes`].
    pub(crate) fn highlights(&self, record: &Record) -> Vec<(HighlightKind, Part, Seat)> {
        let (round, mut found) = (&record.rounds[self.index], Vec::new());
        let is_contradicted = self.notices.iter().any(|notice| notice.kind == NoticeKind::WrongOrder);
        for (part, step) in self.parts_and_steps() {
            let kind = |event| match event {
                Event::Demoted if !is_contradicted && self.scored == self.played => Some(HighlightKind::Demotion),
                Event::Reversed if step.after.revolution => Some(HighlightKind::Revolution),
                Event::TrickClosed(closed) if closed.why == Closing::FourInARow => Some(HighlightKind::FourInARow),
                _ => None,
            };
            found.extend(step.events().into_iter().filter_map(kind).map(|kind| (kind, part, step.seat)));
        }
        let seat = |placing: &Placing| round.seat_of(placing.player);
        let ends = self.played.first().and_then(seat).zip(self.played.last().and_then(seat));
        let Some((first, last)) = ends.filter(|_| self.is_result_plain()) else {
            return found;
        };
        // A title that came from someone's leaving, or was corrected since, is not in the scores.
        let was_corrected = record.rounds[..self.index].last().is_some_and(|round| round.scored_as.is_some());
        let before = match &self.standing {
            Standing::Ranked { order, table_changed: false, .. } if !was_corrected => &order[..],
            _ => &[],
        };
        let win = match Some(&first) {
            winner if winner == before.last() => HighlightKind::Upset,
            winner if winner == before.first() => HighlightKind::Reign,
            _ => HighlightKind::Win,
        };
        let goes_out = |step: &Step| step.seat == first && step.events().contains(&Event::WentOut { place: 1 });
        let winning_move = self.parts_and_steps().find(|(_, step)| goes_out(step));
        found.push((win, winning_move.map_or(Part::Result, |(part, _)| part), first));
        found.extend((before.first() == Some(&last)).then_some((HighlightKind::Downfall, Part::Result, last)));
        found
    }

    /// Whether the result is sure, and scores as it was played.
    pub(crate) fn is_result_plain(&self) -> bool {
        !self.is_order_unsure && self.scored == self.played
    }

    /// Each place where a rule was broken or seems to have been, with its notice if it drew one.
    pub(crate) fn disputes(&self) -> Vec<(Part, Option<&Notice>)> {
        let is_a_dispute = |notice: &&Notice| {
            notice.severity != Severity::Warning || matches!(notice.kind, NoticeKind::Stood(_) | NoticeKind::Finding(_))
        };
        let is_noticed = |part, step: &Step| {
            self.notices.iter().any(|notice| notice.part == part && notice.kind.rule() == Some(step.verdict.rule()))
        };
        let taken_back = self.parts_and_steps().filter(|&(part, step)| !step.counts() && !is_noticed(part, step));
        let noticed = self.notices.iter().filter(is_a_dispute).map(|notice| (notice.part, Some(notice)));
        taken_back.map(|(part, _)| (part, None)).chain(noticed).sorted_by_key(|&(part, _)| part).collect()
    }

    fn parts_and_steps(&self) -> impl Iterator<Item = (Part, &Step)> {
        self.moments.iter().enumerate().filter_map(|(index, moment)| Some((Part::Moment(index), moment.step()?)))
    }
}
