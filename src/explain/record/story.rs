//! A recorded round told in order: the deal, the exchange, each trick.

use std::ops::Range;

use crate::{
    explain::{Block, Page, Tone, Voice, Words, say, sentences},
    game::{Event, Opener, Round, Seat, Source, Standing, Step, Timing},
    record::{Moment, MomentKind, Notice, NoticeKind, Part, Record, RoundRecord, RoundReport, Severity},
    rules::SeatOrder,
};

/// One judged round, ready to be told.
pub(crate) struct Story<'a> {
    pub(crate) voice: Voice<'a>,
    pub(crate) record: &'a Record,
    pub(crate) round: &'a RoundRecord,
    pub(crate) report: &'a RoundReport,
}

impl<'a> Story<'a> {
    pub(crate) fn new(words: &'a Words, record: &'a Record, report: &'a RoundReport) -> Self {
        let round = &record.rounds[report.index];
        Self { voice: Voice::of_round(words, record, round), record, round, report }
    }

    pub(crate) fn heading(&self) -> String {
        say!(self.voice.words, "round-heading", number = self.report.index + 1)
    }

    /// The whole round.
    pub(crate) fn page(&self) -> Page {
        let mut page = Page(vec![Block::Heading(self.heading())]);
        page.append(self.opening());
        page.append(self.tricks());
        page.append(self.ending());
        page
    }

    /// All that comes before the first move.
    pub(crate) fn opening(&self) -> Page {
        let mut page = self.setting();
        page.append(self.hands());
        self.notices(&mut page, Part::Deal);
        self.gifts_told().for_each(|index| page.append(self.gift(index)));
        page.append(self.opener());
        page
    }

    /// The round's note, and what has changed of the rules, the table and the roles.
    pub(crate) fn setting(&self) -> Page {
        let (voice, words, round) = (&self.voice, self.voice.words, self.round);
        let mut page = Page::of(1, Tone::Faint, words.note(round.note.as_deref()));
        let (rules, table) = self.record.before_round(self.report.index);
        if *rules != round.rules {
            page.line(1, Tone::Plain, say!(words, "round-new-rules", game = voice.game()));
        }
        if table != round.table {
            let is_reseated = round.inherits_seats && round.rules.seating != SeatOrder::Fixed;
            let id = if is_reseated { "round-new-seats" } else { "round-new-table" };
            page.line(1, Tone::Plain, say!(words, id, names = words.and(&voice.names)));
        }
        match &self.report.standing {
            Standing::Ranked { order, table_changed: true, .. } => {
                let titled = |&seat: &Seat| {
                    let role = self.report.standing.role(voice.rules, seat)?;
                    Some(format!("{} ({})", voice.name(seat), voice.role(role)))
                };
                let roles = words.and(order.iter().filter_map(titled));
                page.line(1, Tone::Plain, say!(words, "round-new-roles", roles));
            }
            Standing::NoRoles => page.line(1, Tone::Plain, say!(words, "round-no-roles")),
            Standing::UnknownRoles => page.line(1, Tone::Plain, say!(words, "round-unknown-roles")),
            _ => {}
        }
        page
    }

    pub(crate) fn hands(&self) -> Page {
        let (voice, mut page) = (&self.voice, Page::default());
        let id = if self.round.timing == Timing::AsDealt { "round-dealt" } else { "round-holds" };
        for hand in &self.round.hands {
            let told = say!(voice.words, id, name = voice.name(hand.seat), cards = voice.hand(&hand.cards));
            page.line(1, Tone::Faint, told);
        }
        page
    }

    /// The indexes of the gifts. Of a result alone, none is told.
    pub(crate) fn gifts_told(&self) -> Range<usize> {
        0..if self.round.is_result_alone() { 0 } else { self.report.gifts.len() }
    }

    /// One gift, or what is wrong with it.
    pub(crate) fn gift(&self, index: usize) -> Page {
        let made = self.report.gifts.get(index).filter(|gift| gift.fault.is_none());
        let mut page = Page::saying(made.map(|gift| self.voice.gift(gift)).unwrap_or_default());
        self.notices(&mut page, Part::Gift(index));
        page
    }

    /// Who opens and why, where a rule says so and the moves follow.
    pub(crate) fn opener(&self) -> Page {
        let opener = self.report.referee.as_ref().map(|referee| referee.opener);
        let opener = opener.filter(|&opener| opener != Opener::Anyone && !self.report.moments.is_empty());
        Page::saying(opener.map(|opener| self.voice.opener(opener)).unwrap_or_default())
    }

    pub(crate) fn tricks(&self) -> Page {
        let mut page = Page::default();
        for (index, trick) in self.report.tricks().into_iter().enumerate() {
            page.line(1, Tone::Strong, say!(self.voice.words, "trick-heading", number = index + 1));
            trick.for_each(|moment| page.append(self.moment(moment)));
        }
        page
    }

    /// One move, with its note and anything that it draws.
    pub(crate) fn moment(&self, index: usize) -> Page {
        let mut page = Page::default();
        let Some(moment) = self.report.moments.get(index) else { return page };
        let (tone, text) = match moment.step() {
            Some(step) if !step.verdict.is_legal() => {
                let tone = if step.stood { Tone::Warning } else { Tone::Bad };
                (tone, self.voice.step_and_rule(step))
            }
            Some(step) if step.source == Source::Supplied => (Tone::Faint, self.moment_text(moment)),
            Some(step) if matches!(step.source, Source::Excused(_)) => (Tone::Warning, self.moment_text(moment)),
            _ => (Tone::Plain, self.moment_text(moment)),
        };
        page.line(2, tone, text);
        self.notices(&mut page, Part::Moment(index));
        // An entry that leaves no moment of its own, such as `out` after a play, has its note here.
        let next = self.report.moments.get(index + 1).map(|next| next.entry);
        let end = next.unwrap_or(if self.report.stopped { moment.entry + 1 } else { self.round.entries.len() });
        for entry in self.round.entries.iter().take(end).skip(moment.entry) {
            let note = entry.remarks.as_ref().and_then(|remarks| remarks.note.as_deref());
            page.line(3, Tone::Faint, self.voice.words.note(note));
        }
        page
    }

    pub(crate) fn moment_text(&self, moment: &Moment) -> String {
        let voice = &self.voice;
        match &moment.kind {
            MomentKind::Move(step) if self.hides_place(moment, step) => {
                let out = say!(voice.words, "event-out-unplaced", name = voice.name(step.seat));
                let what_follows = voice.some_consequences(step, |event| !matches!(event, Event::WentOut { .. }));
                sentences([voice.act(step), out, what_follows])
            }
            MomentKind::Move(step) => voice.step(step),
            MomentKind::Out(seat, after) => sentences([self.went_out(moment, *seat, after), self.sequel(moment)]),
            MomentKind::Count(seat, after) => {
                say!(voice.words, "round-count", name = voice.name(*seat), count = after.left(*seat).unwrap_or(0))
            }
            MomentKind::Leaves(seat, after) if after.gone().has(*seat) => {
                sentences([voice.departure(*seat, after), self.sequel(moment)])
            }
            MomentKind::Leaves(seat, after) => voice.departure(*seat, after),
            MomentKind::Gap(_) => say!(voice.words, "event-gap"),
        }
    }

    /// Who leads, or that the round is over, if a player's dropping out leaves the table empty.
    fn sequel(&self, moment: &Moment) -> String {
        let (voice, after) = (&self.voice, moment.after());
        match after.turn {
            _ if after.top.is_some() => String::new(),
            None if !after.is_over() => String::new(),
            Some(next) if !self.was_in_a_trick(moment) => say!(voice.words, "judge-next", name = voice.name(next)),
            _ => voice.whose_turn(after),
        }
    }

    /// Whether a play takes its player out in a place that depends on an earlier last play that was not seen.
    pub(super) fn hides_place(&self, moment: &Moment, step: &Step) -> bool {
        let is_unsure = self.report.played.is_empty() || self.report.is_order_unsure;
        let is_placed = step.verdict.is_legal() && step.after.out.len() > step.before.out.len();
        let mut earlier = self.report.moments.iter().take_while(|other| other.entry < moment.entry);
        is_unsure
            && is_placed
            && earlier
                .any(|it| matches!(&it.kind, MomentKind::Out(_, after) if after.may_hide_demotion(&self.round.rules)))
    }

    /// A player who is said to be out, and the president's fall if that brings it about.
    fn went_out(&self, moment: &Moment, seat: Seat, after: &Round) -> String {
        let out = if after.may_hide_demotion(&self.round.rules) {
            say!(self.voice.words, "event-out-unseen", name = self.voice.name(seat))
        } else {
            self.voice.went_out(seat, after.out.len())
        };
        let fallen = after.fallen.filter(|_| self.before(moment).is_none_or(|before| before.fallen.is_none()));
        sentences([out].into_iter().chain(fallen.map(|seat| self.voice.fell(seat))))
    }

    /// Whether there were cards to beat just before this entry.
    fn was_in_a_trick(&self, moment: &Moment) -> bool {
        self.before(moment).is_some_and(|before| before.top.is_some())
    }

    /// The round as the entries before this one left it, if there are any.
    fn before(&self, moment: &Moment) -> Option<&Round> {
        let moments = &self.report.moments;
        moments[..moments.partition_point(|other| other.entry < moment.entry)].last().map(Moment::after)
    }

    /// The notices on a part of the round, less those that the story of a move has told already.
    pub(crate) fn notices(&self, page: &mut Page, part: Part) {
        let is_a_move = matches!(part, Part::Moment(_));
        let is_told = |kind| matches!(kind, NoticeKind::Illegal(_) | NoticeKind::Stood(_) | NoticeKind::Excused(_));
        let depth = if is_a_move { 3 } else { 1 };
        page.append(self.notices_where(depth, |notice| notice.part == part && !(is_a_move && is_told(notice.kind))));
    }

    pub(super) fn notices_where(&self, depth: usize, is_wanted: impl Fn(&Notice) -> bool) -> Page {
        let mut page = Page::default();
        for notice in self.report.notices.iter().filter(|notice| is_wanted(notice)) {
            let tone = if notice.severity == Severity::Warning { Tone::Warning } else { Tone::Bad };
            page.line(depth, tone, self.notice(notice));
        }
        page
    }

    pub(crate) fn notice(&self, notice: &Notice) -> String {
        let told = self.voice.diagnostic(self.round, self.report, notice);
        say!(self.voice.words, "notice", level = &told.level, text = told.text(), rule = notice.kind.id())
    }

    /// The reasons for one moment, and any finding that it proves.
    pub(crate) fn why(&self, index: usize) -> Page {
        let Some(moment) = self.report.moments.get(index) else { return Page::default() };
        let mut page =
            moment.step().map_or_else(|| Page::saying(self.moment_text(moment)), |step| self.voice.why(step));
        page.append(self.findings(|part| part == Part::Moment(index)));
        page
    }

    /// What the audit has found in some parts of the round.
    pub(crate) fn findings(&self, is_wanted: impl Fn(Part) -> bool) -> Page {
        self.notices_where(1, |notice| matches!(notice.kind, NoticeKind::Finding(_)) && is_wanted(notice.part))
    }
}
