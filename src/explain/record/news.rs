//! What a prompt says of the entries that were just made.

use itertools::Itertools;

use crate::{
    cards::Rank,
    explain::{Page, Story, Tone, say, sentences},
    game::{Event, Source, Step},
    record::{Moment, Notice, NoticeKind, Part, RoundReport},
};

impl Story<'_> {
    /// What came of the entries from `first` on, in as few lines as it takes.
    pub(crate) fn news(&self, first: usize) -> Page {
        self.news_told_by(first, Self::moment_text)
    }

    /// The same for someone who has time for a glance: a few words a move.
    pub(crate) fn brief_news(&self, first: usize) -> Page {
        self.news_told_by(first, Self::brief_text)
    }

    fn news_told_by(&self, first: usize, tell: fn(&Self, &Moment) -> String) -> Page {
        let moments = &self.report.moments;
        // `out` after a play leaves no moment of its own: it changes what that play did.
        let last_change = || moments.iter().rposition(|moment| !moment.step().is_some_and(Step::is_idle));
        let start = Some(moments.partition_point(|moment| moment.entry < first)).filter(|&start| start < moments.len());
        let start = start.or_else(last_change).unwrap_or_default();
        let runs = moments[start..].chunk_by(|one, next| {
            supplied_pass(one).is_some_and(|pass| pass.after.top.is_some()) && supplied_pass(next).is_some()
        });
        let told = runs.map(|run| if let [moment] = run { tell(self, moment) } else { self.shared_passes(run) });
        let mut page = Page::of(1, Tone::Plain, sentences(told));
        let is_new = |part| matches!(part, Part::Moment(moment) if moment >= start);
        page.append(self.notices_where(1, |it| is_new(it.part) && !matches!(it.kind, NoticeKind::Stood(_))));
        page.append(self.outcome(true));
        page
    }

    /// Several supplied passes in one phrase, and what follows the last.
    fn shared_passes(&self, run: &[Moment]) -> String {
        let (voice, passes) = (&self.voice, run.iter().filter_map(Moment::step));
        let seats: Vec<_> = passes.clone().map(|pass| pass.seat).unique().collect();
        let told = say!(voice.words, "round-supplied", count = seats.len(), names = voice.seats(seats.iter().copied()));
        sentences([told].into_iter().chain(passes.map(|pass| voice.consequences(pass))))
    }

    /// "Bea: 7 7 (9 left) · Carl is skipped".
    fn brief_text(&self, moment: &Moment) -> String {
        let Some(step) = moment.step().filter(|step| step.verdict.is_legal() && !self.hides_place(moment, step)) else {
            return self.moment_text(moment);
        };
        let (voice, words) = (&self.voice, self.voice.words);
        let (name, left) = (voice.name(step.seat), step.after.left(step.seat).filter(|&left| left > 0));
        let act = say!(words, "brief-move", name, cards = voice.typed(&step.tried));
        let left = left.filter(|_| step.played.is_some()).map(|count| say!(words, "brief-left", count));
        let events = step.events().into_iter().filter_map(|event| self.brief_event(step, event));
        [sentences([act, left.unwrap_or_default()])].into_iter().chain(events).join(" · ")
    }

    fn brief_event(&self, step: &Step, event: Event) -> Option<String> {
        let (voice, words) = (&self.voice, self.voice.words);
        Some(match event {
            Event::WentOut { place } => say!(words, "brief-out", place),
            Event::Demoted => say!(words, "brief-demoted"),
            Event::Fell(seat) => say!(words, "brief-fell", name = voice.name(seat)),
            Event::Reversed if step.after.revolution => say!(words, "status-reversed"),
            Event::Reversed => say!(words, "brief-restored"),
            Event::JackBack => say!(words, "status-jack-back", jack = voice.a(Rank::Jack)),
            Event::Locked(suits) => say!(words, "status-lock", suits = voice.suits(suits)),
            Event::Skipped(seat) => say!(words, "brief-skipped", name = voice.name(seat)),
            Event::Demanded(_) => say!(words, "status-demand", wanted = voice.wanted(&step.after)?),
            Event::TrickClosed(_) => say!(words, "brief-leads", name = voice.name(step.after.turn?)),
            Event::FoldsLifted | Event::RoundOver => return None,
        })
    }

    /// What the entries from `first` on show that an `earlier` report of this round had not seen.
    pub(crate) fn hindsight(&self, earlier: Option<&RoundReport>, first: usize) -> Page {
        let doubts_roles = |notice: &Notice| notice.kind == NoticeKind::OtherRoles;
        let was_told = earlier.is_some_and(|earlier| earlier.notices.iter().any(doubts_roles));
        let mut page = self.notices_where(1, |notice| !was_told && doubts_roles(notice));
        // Passes that are only implied are not written, so no revision has told of them.
        let implied = |moments: &[Moment]| moments.windows(2).filter(|pair| pair[0].entry == pair[1].entry).count();
        let behind = &self.report.moments[..self.report.moments.partition_point(|moment| moment.entry < first)];
        if self.record.implied_passes && earlier.is_some_and(|earlier| implied(&earlier.moments) != implied(behind)) {
            page.line(1, Tone::Warning, say!(self.voice.words, "revised-passes"));
        }
        let believed = earlier.and_then(|earlier| earlier.referee.as_ref());
        let next = self.report.moments.iter().find(|moment| moment.entry >= first).and_then(Moment::step);
        if let Some((believed, now)) = believed.map(|it| it.round.holding).zip(next.map(|it| it.before.holding)) {
            for (seats, id) in [(believed - now, "revised-out"), (now - believed, "revised-not-out")] {
                seats.for_each(|seat| {
                    page.line(1, Tone::Warning, say!(self.voice.words, id, name = self.voice.name(seat)))
                });
            }
        }
        page
    }

    /// A word on a play from entry `first` on that may have emptied a hand of unsettled size.
    pub(crate) fn unsure_count(&self, first: usize) -> Page {
        let mut page = Page::default();
        let Some((last, earlier)) = self.report.moments.split_last() else { return page };
        let before = earlier.iter().rfind(|moment| moment.entry < first).map(Moment::after);
        if let Some(Step { seat, after, played: Some(_), .. }) = last.step().filter(|_| last.entry >= first)
            && before.is_some_and(|before| before.left(*seat).is_none())
            && after.left(*seat) == Some(1)
        {
            page.line(1, Tone::Strong, say!(self.voice.words, "event-maybe-out", name = self.voice.name(*seat)));
        }
        page
    }
}

fn supplied_pass(moment: &Moment) -> Option<&Step> {
    moment.step().filter(|step| step.source == Source::Supplied && step.counts())
}
