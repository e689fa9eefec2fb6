//! Entering plays and passes, legal or not.

use std::rc::Rc;

use super::recording::{EntryResult, JudgedMove, Pending, Recording};
use crate::{
    cards::Move,
    explain::{Page, Tone, say, sentences, user_error},
    game::{Attempt, Fault, Referee, Seat, Step},
    prompt::{
        Draft, Reply,
        parse::{self, ParsedMove},
    },
    record::{Action, Entry, Expect, NoticeKind, Remarks, RoundReport},
};

/// What to do with an illegal move: refuse it, or record that the players took it back or let it stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Handling {
    AsJudged,
    TakenBack,
    Stands,
}

impl Recording {
    /// The referee of a round that can take another move.
    pub(super) fn referee(&self, draft: &Draft) -> Result<Referee, Reply> {
        let report = draft.judge();
        self.check_judgeable(draft, &report).map_err(|mut reply| {
            reply.refusal.line(1, Tone::Plain, say!(self.words, "recorder-stopped"));
            reply
        })?;
        report.referee.ok_or_else(|| Reply::refuse(say!(self.words, "recorder-bad-deal")))
    }

    pub(super) fn has_ended(&self) -> bool {
        self.editor.is_between_rounds() && !self.editor.reports().is_empty()
    }

    pub(super) fn play(&mut self, parsed: ParsedMove) -> EntryResult {
        self.play_as(parsed, Handling::AsJudged, self.wants_suits && !self.has_more && !self.is_quick)
    }

    /// The same, with no question about suits.
    pub(super) fn play_at_once(&mut self, parsed: ParsedMove) -> EntryResult {
        self.play_as(parsed, Handling::AsJudged, false)
    }

    fn play_as(&mut self, parsed: ParsedMove, handling: Handling, may_ask_suits: bool) -> EntryResult {
        let (words, draft) = (Rc::clone(&self.words), self.editor.open_round());
        if parsed.tried == Move::Pass && self.has_ended() {
            return Err(Reply::refuse(say!(words, "recorder-round-over")));
        }
        self.check_dealable(&draft)?;
        let mut referee = self.referee(&draft)?;
        let Some(seat) = parsed.seat.or(referee.round.turn).or(self.leader) else {
            if parsed.tried == Move::Pass {
                return Err(Reply::refuse(say!(words, "recorder-nothing-to-pass")));
            }
            let question = say!(words, "recorder-ask-mover", cards = draft.voice(&words).cards(parsed.tried.cards()));
            self.pending = Pending::Mover(parsed);
            return Ok(Page::saying(question));
        };
        let is_judged = handling == Handling::AsJudged;
        let passes = if is_judged { supply_passes(&mut referee, seat, &parsed.tried) } else { Vec::new() };
        referee.settle_count(seat, parsed.tried.cards().len(), false);
        let before = may_ask_suits.then(|| referee.clone());
        let step = referee.step(seat, &parsed.tried, Attempt::default());
        if let Some(question) =
            before.filter(|_| step.counts()).and_then(|it| self.ask_suits(&draft, &it, &step, &parsed))
        {
            return Ok(question);
        }
        let skipped = step.before.skipped.filter(|_| parsed.seat.is_none() && parsed.tried == Move::Pass);
        let is_named = parsed.seat.is_some() || step.before.turn.is_none();
        let passes = passes.iter().map(|pass| pass.seat).collect();
        let judged = JudgedMove { passes, step, goes_out: parsed.goes_out, is_named };
        if is_judged && let Some((draft, entries)) = self.reinterpret(&draft, &parsed, &judged) {
            return self.append_move(draft, entries, judged.is_named);
        }
        if is_judged && !judged.step.counts() {
            return Err(self.refuse(&draft, &referee, judged));
        }
        let mut page = self.write(draft, judged, handling)?;
        if let Some((skipped, story)) = skipped.zip(self.editor.story(&words)) {
            let (name, skipped) = (story.voice.name(seat), story.voice.name(skipped));
            page.line(1, Tone::Warning, say!(words, "recorder-pass-after-skip", name, skipped));
        }
        Ok(page)
    }

    fn refuse(&mut self, draft: &Draft, referee: &Referee, judged: JudgedMove) -> Reply {
        let (words, step) = (&self.words, &judged.step);
        let voice = draft.voice(words);
        let mut reply = Reply::refuse(voice.step_and_rule(step));
        let way_out = match step.verdict.0 {
            Err(fault) if referee.could_stand(step.seat, &step.tried, fault).is_some() => {
                say!(words, if self.is_quick { "quick-hint-stand" } else { "recorder-hint-stand" })
            }
            Err(Fault::NoCardsLeft | Fault::Lacks(_)) => say!(words, "recorder-hint-miscount"),
            _ => say!(words, if self.is_quick { "quick-hint-keep" } else { "recorder-hint-keep" }),
        };
        reply.refusal.line(1, Tone::Faint, way_out);
        let reply = self.offer_for_move(reply, draft, &judged);
        self.refused = Some(judged);
        reply
    }

    /// Refuses cards that make no play, and suggests reading a name: `d 99` as David's 9s. Enter accepts that.
    pub(super) fn refuse_and_suggest(&mut self, parsed: ParsedMove, meant: ParsedMove) -> EntryResult {
        let draft = self.editor.open_round();
        let seat = self.referee(&draft)?.round.turn.or(meant.seat);
        let mut reply = self.play_at_once(ParsedMove { seat, ..parsed }).err().unwrap_or_default();
        if matches!(self.pending, Pending::Offer(_)) {
            return Err(reply);
        }
        let voice = draft.voice(&self.words);
        let (name, cards) = (voice.seats(meant.seat), voice.typed(&meant.tried));
        reply.refusal.0.pop();
        if self.is_interactive {
            reply.refusal.line(1, Tone::Strong, say!(self.words, "recorder-hint-enter", name, cards));
            self.pending = Pending::Named(meant);
        } else {
            reply.refusal.line(1, Tone::Plain, say!(self.words, "recorder-hint-colon", name, cards));
        }
        Err(reply)
    }

    /// Writes down an illegal move: the one just refused, or else the one in `typed`.
    pub(super) fn record_illegal(&mut self, typed: &str, handling: Handling) -> EntryResult {
        let draft = self.editor.open_round();
        match self.refused.clone() {
            _ if !typed.is_empty() => {
                let parsed = parse::read_move(&draft.voice(&self.words), typed)?;
                self.play_as(parsed, handling, false)
            }
            Some(judged) => self.write(draft, judged, handling),
            None => {
                let hint = self.may_remember(&draft.round().rules).unwrap_or_default();
                Err(Reply::refuse(sentences([say!(self.words, "recorder-nothing-refused"), hint])))
            }
        }
    }

    fn write(&mut self, draft: Draft, judged: JudgedMove, handling: Handling) -> EntryResult {
        let JudgedMove { passes, step, goes_out, is_named } = judged;
        let is_first_play = draft.judge().steps().all(|step| step.played.is_none());
        let remarks = match handling {
            Handling::TakenBack if step.counts() => return Err(Reply::refuse(say!(self.words, "recorder-is-legal"))),
            Handling::TakenBack => Remarks { expect: Some(Expect::Rule(step.verdict.rule())), ..Remarks::default() },
            _ => Remarks { stands: !step.counts(), ..Remarks::default() },
        };
        let (first, supplied_passes) = (draft.round().entries.len(), passes.len());
        let mut entries: Vec<_> = passes.into_iter().map(Entry::supplied_pass).collect();
        entries.push(Entry::new(Action::Move(step.seat, step.tried), remarks));
        let goes_out = goes_out && handling != Handling::TakenBack;
        entries.extend(goes_out.then(|| Entry::new(Action::Out(step.seat), Remarks::default())));
        let mut page = self.append_move(draft, entries, is_named).map_err(|mut reply| {
            if handling == Handling::Stands {
                reply.refusal.line(1, Tone::Plain, say!(self.words, "recorder-cannot-stand"));
            }
            reply
        })?;
        let is_uneven = |referee: &Referee| !referee.round.counts_are_known() && !referee.round.gap;
        if handling == Handling::TakenBack {
            let passes = self.editor.story(&self.words).map(|story| {
                let moments = story.report.moments.iter().filter(|moment| moment.entry >= first);
                sentences(moments.take(supplied_passes).map(|pass| story.moment_text(pass)))
            });
            page = Page::saying(sentences([passes.unwrap_or_default(), say!(self.words, "recorder-kept")]));
        } else if is_first_play && self.editor.referee().is_some_and(is_uneven) {
            // The next key would be taken for the answer to a question.
            page.line(
                1,
                Tone::Strong,
                say!(self.words, if self.is_quick { "quick-uneven" } else { "recorder-ask-dealer" }),
            );
            self.pending = if self.is_quick { Pending::Nothing } else { Pending::Dealer };
        }
        Ok(page)
    }

    /// Adds entries whose last move is the one that was typed, and remembers whether that named its player.
    fn append_move(&mut self, draft: Draft, entries: Vec<Entry>, is_named: bool) -> EntryResult {
        let written = self.editor.record().rounds.get(draft.index).map_or(0, |round| round.entries.len());
        // Forgets the moves that have been undone.
        self.unnamed.retain(|&place| place < (draft.index, written));
        let typed = entries.iter().rposition(|entry| matches!(entry.action, Action::Move(..))).filter(|_| !is_named);
        self.unnamed.extend(typed.map(|at| (draft.index, draft.round().entries.len() + at)));
        self.append(draft, entries)
    }

    /// Adds entries to a round, and says what came of them.
    pub(super) fn append(&mut self, mut draft: Draft, entries: Vec<Entry>) -> EntryResult {
        let typed = entries.iter().filter(|entry| !entry.is_supplied_pass()).count();
        let mut before = self.editor.reports().get(draft.index).cloned();
        if self.editor.record().rounds.get(draft.index).is_some_and(|it| it.entries.len() > draft.round().entries.len())
        {
            // The last entries are being written afresh.
            before = Some(draft.judge());
        }
        draft.round_mut().entries.extend(entries);
        self.check_judgeable(&draft, &draft.judge())?;
        let mut page = self.commit(&draft)?;
        if before.is_none() && draft.index > 0 {
            page.line(1, Tone::Strong, say!(self.words, "recorder-round-begins", number = draft.index + 1));
        }
        if let Some(story) = self.editor.story(&self.words) {
            // A revision may have moved the new entries.
            let earlier = story.round.entries.iter().enumerate().rev().filter(|(_, entry)| !entry.is_supplied_pass());
            let first = earlier.map(|(index, _)| index + 1).nth(typed).unwrap_or(0);
            page.append(story.hindsight(before.as_ref(), first));
            page.append(if self.is_quick { story.brief_news(first) } else { story.news(first) });
            page.append(story.unsure_count(first));
        }
        Ok(page)
    }

    pub(super) fn all_pass(&mut self) -> EntryResult {
        let draft = self.round_to_continue();
        if self.referee(&draft)?.round.top.is_none() {
            return Ok(Page::saying(say!(self.words, "recorder-empty-table")));
        }
        self.append(draft, vec![Entry::new(Action::AllPass, Remarks::default())])
    }

    pub(super) fn gap(&mut self) -> EntryResult {
        if self.has_ended() {
            return Err(Reply::refuse(say!(self.words, "recorder-round-over")));
        }
        let draft = self.editor.open_round();
        self.referee(&draft)?;
        self.append(draft, vec![Entry::new(Action::Gap, Remarks::default())])
    }

    /// Records that a player, or else whoever played last, has no cards left.
    pub(super) fn out(&mut self, seat: Option<Seat>) -> EntryResult {
        // Nobody goes out of a round that has only been dealt.
        let index = self.reopened().map_or(self.editor.reports().len().saturating_sub(1), |draft| draft.index);
        let story = self.editor.story_of(&self.words, index);
        let last_player = || story.as_ref()?.report.steps().rfind(|step| step.played.is_some()).map(|step| step.seat);
        // The name was read in the open round, whose seats may differ.
        let open = self.editor.open_round();
        let seat = match (seat, &story) {
            (Some(seat), Some(story)) => story.round.seat_from(open.round(), seat),
            (named, _) => named.or_else(last_player),
        };
        let seat = seat.ok_or_else(|| Reply::refuse(say!(self.words, "recorder-who-is-out")))?;
        match story {
            Some(story) if story.report.referee.as_ref().is_some_and(|referee| !referee.round.holding.has(seat)) => {
                let mut page = Page::saying(say!(self.words, "recorder-already-out", name = story.voice.name(seat)));
                let out = Entry::new(Action::Out(seat), Remarks::default());
                // After an uneven deal the size of the hand may have been a guess, which this confirms.
                if story.report.is_uneven() && story.round.entries.iter().all(|entry| entry.action != out.action) {
                    let mut draft = self.editor.round(story.report.index);
                    draft.round_mut().entries.push(out);
                    page.append(self.commit(&draft)?);
                }
                Ok(page)
            }
            _ if self.has_ended() => Err(Reply::refuse(say!(self.words, "recorder-round-over"))),
            story => {
                let draft = self.round_to_continue();
                let seat = story.and_then(|story| draft.round().seat_from(story.round, seat)).unwrap_or(seat);
                self.append(draft, vec![Entry::new(Action::Out(seat), Remarks::default())])
            }
        }
    }

    /// Corrects a player's count. It may show that the round which has just ended is not over.
    pub(super) fn recount(&mut self, seat: Seat, count: u8) -> EntryResult {
        let (open, last) = (self.editor.open_round(), self.editor.last_round());
        let draft = if self.has_ended() && last.round().order.is_none() { last } else { self.round_to_continue() };
        let name = open.voice(&self.words).name(seat);
        if usize::from(count) > draft.round().rules.shoe().size() {
            return Err(user_error!(self.words, "read-count-too-high").into());
        }
        let is_stray = |entry: &Entry| {
            let mut counted = draft.clone();
            counted.round_mut().entries.push(entry.clone());
            // Bringing someone back can also undo the moves that were made once they were out.
            let faults = |RoundReport { notices, stopped, .. }| {
                notices.iter().filter(|it| matches!(it.kind, NoticeKind::StrayCount(_))).count() + usize::from(stopped)
            };
            faults(counted.judge()) > faults(draft.judge())
        };
        let entry = draft
            .round()
            .seat_from(open.round(), seat)
            .map(|seat| Entry::new(Action::Count(seat, count), Remarks::default()));
        let entry = entry.filter(|entry| !is_stray(entry));
        let entry = entry.ok_or_else(|| Reply::refuse(say!(self.words, "recorder-count-too-late", name)))?;
        let (had_ended, number) = (self.has_ended(), draft.index + 1);
        let mut page = self.append(draft, vec![entry])?;
        if had_ended && !self.has_ended() {
            page.line(1, Tone::Warning, say!(self.words, "recorder-resumed", number));
        }
        Ok(page)
    }

    /// A name on its own says who leads, where the record does not.
    pub(super) fn name_leader(&mut self, seat: Seat) -> EntryResult {
        let draft = self.editor.open_round();
        let name = draft.voice(&self.words).name(seat);
        if self.referee(&draft)?.round.turn.is_some() {
            return Err(Reply::refuse(say!(self.words, "recorder-name-alone", name)));
        }
        self.leader = Some(seat);
        Ok(Page::saying(say!(self.words, "lead-winner", name)))
    }
}

/// Makes the passes that a move implies. If it is illegal even so, they are those that bring the turn to its player.
pub(super) fn supply_passes(referee: &mut Referee, seat: Seat, tried: &Move) -> Vec<Step> {
    let mut passes = referee.passes_before(seat, tried);
    // Where a trick waits for its owner's pass too, a new lead implies that one as well.
    let mut steps = Vec::new();
    referee
        .clone()
        .attempt(seat, tried, Attempt { implies_passes: true, ..Attempt::default() }, |step| steps.push(step));
    steps.pop();
    passes.extend(steps.iter().map(|pass| referee.step(pass.seat, &Move::Pass, Attempt::default())));
    passes
}
