//! How a round ended: its order, roles and points, and who owes what next.

use crate::{
    cards::Rank,
    explain::{Block, Page, Story, Tone, Voice, Words, say, sentences},
    game::{Night, Opener, Standing},
    record::{Adjustment, Part, RoundRecord, Severity},
    rules::FirstLead,
};

impl Words {
    pub(crate) fn adjustment(&self, name: &str, Adjustment { points, reason, .. }: &Adjustment) -> String {
        let id = if *points < 0 { "result-penalty" } else { "result-bonus" };
        let reason = reason.as_ref().map(|reason| say!(self, "result-reason", reason));
        sentences([say!(self, id, name, count = points.unsigned_abs()), reason.unwrap_or_default()])
    }
}

impl Story<'_> {
    /// The problems and the result, with no moves.
    pub(crate) fn summary(&self) -> Page {
        let mut page = Page(vec![Block::Heading(self.heading())]);
        for notice in self.report.notices(Severity::Problem) {
            let text = self.voice.diagnostic(self.round, self.report, notice).text();
            let (line, rule) = (notice.place.line, notice.kind.id());
            page.line(1, Tone::Bad, say!(self.voice.words, "notice-on-line", line, text, rule));
        }
        page.append(self.result());
        page
    }

    /// The result in one line, any doubt about it, and what is owed next if it `is_latest`.
    pub(crate) fn verdict(&self, is_latest: bool) -> Page {
        let places = self.report.scored.iter().map(|placing| {
            let name = self.voice.words.called(self.record.name(placing.player));
            format!("{name} ({}, {})", self.voice.role(placing.role), placing.points)
        });
        let (number, order) = (self.report.index + 1, places.collect::<Vec<_>>().join(", "));
        let mut page = Page::of(1, Tone::Strong, say!(self.voice.words, "result-brief", number, order));
        page.append(self.adjustments(1));
        self.notices(&mut page, Part::Result);
        page.line(1, Tone::Warning, self.doubt());
        page.line(1, Tone::Strong, self.match_end());
        page.line(1, Tone::Plain, if is_latest { self.next_round() } else { String::new() });
        page
    }

    /// The verdict, or only the doubt where the moves give no result.
    pub(crate) fn outcome(&self, is_latest: bool) -> Page {
        if self.report.played.is_empty() { Page::of(1, Tone::Warning, self.doubt()) } else { self.verdict(is_latest) }
    }

    /// All that comes after the last move.
    pub(crate) fn ending(&self) -> Page {
        let mut page = Page::default();
        let judged = self.report.moments.last().map_or(0, |moment| moment.entry + 1);
        if self.report.stopped && judged < self.round.entries.len() {
            let count = self.round.entries.len() - judged;
            page.line(1, Tone::Warning, say!(self.voice.words, "round-stopped", count));
        }
        self.notices(&mut page, Part::Result);
        page.append(self.result());
        page
    }

    /// The order, the roles, the points, and who owes what next.
    pub(crate) fn result(&self) -> Page {
        let (voice, words, report) = (&self.voice, self.voice.words, self.report);
        let mut page = Page::default();
        if report.played.is_empty() {
            let unfinished = report
                .referee
                .as_ref()
                .filter(|_| !report.stopped && !report.is_order_unsure && report.index + 1 == self.record.rounds.len());
            let turn = unfinished.map(|referee| voice.whose_turn(&referee.round));
            page.line(1, Tone::Plain, sentences([say!(words, "round-no-result"), turn.unwrap_or_default()]));
        } else {
            page.line(1, Tone::Strong, say!(words, "result-heading"));
        }
        for (place, placing) in report.played.iter().enumerate() {
            let points =
                report.scored.iter().find(|scored| scored.player == placing.player).map_or(0, |scored| scored.points);
            let (name, role) = (self.record.name(placing.player), voice.role(placing.role));
            let line = say!(words, "result-line", place = place + 1, name, role, points);
            page.line(2, Tone::Plain, line);
        }
        if report.scored != report.played {
            let order: Vec<_> = report.scored.iter().map(|placing| self.record.name(placing.player)).collect();
            page.line(2, Tone::Plain, say!(words, "result-scored-as", order = order.join(", ")));
        }
        page.append(self.adjustments(2));
        page.line(1, Tone::Warning, self.doubt());
        page.line(1, Tone::Strong, self.match_end());
        // By the time that the group reads this, there is no next round to get ready for.
        page.line(1, Tone::Plain, if words.audience.is_the_group() { String::new() } else { self.next_round() });
        page
    }

    /// The penalties and bonuses, one to a line.
    fn adjustments(&self, depth: usize) -> Page {
        let mut page = Page::default();
        for adjustment in &self.round.adjustments {
            page.line(depth, Tone::Plain, self.voice.words.adjustment(self.record.name(adjustment.player), adjustment));
        }
        page
    }

    /// Why the moves do not settle the result, if they do not.
    fn doubt(&self) -> String {
        match (self.report.is_order_unsure, self.report.played.is_empty()) {
            (false, _) => String::new(),
            (true, true) => say!(self.voice.words, "result-untold"),
            (true, false) if self.voice.rules.powers().demotes.has(Rank::Two) => {
                say!(self.voice.words, "result-unsure")
            }
            (true, false) => say!(self.voice.words, "result-unsure-plain"),
        }
    }

    /// Who has won, if this round ends the match.
    fn match_end(&self) -> String {
        let result = self.report.match_result.as_ref();
        result.map(|result| self.voice.words.match_result(&self.record.names, result)).unwrap_or_default()
    }

    /// Who sits where, who gives what and who opens next, if the players and the rules stay as they are.
    pub(crate) fn next_round(&self) -> String {
        let (words, table) = (self.voice.words, &self.round.table_after());
        let voice = &Voice { names: self.record.names_at(table), ..self.voice };
        if self.report.is_match_over {
            return String::new();
        }
        let mut night = Night::new(self.record.youngest);
        night.finish(self.report.order().as_deref(), &[]);
        let (standing, seats) = (night.standing(table), night.seating(voice.rules, table));
        let changes = |next: &RoundRecord| next.table != seats || next.rules != self.round.rules;
        if self.record.rounds.get(self.report.index + 1).is_some_and(changes) {
            return say!(words, "result-next-changes");
        }
        if self.report.played.is_empty() {
            return String::new();
        }
        let names = words.and(seats.iter().map(|&player| words.called(self.record.name(player))));
        let seats = (seats != *table).then(|| say!(words, "result-next-seats", names));
        let debts = standing.debts(voice.rules).into_iter().map(|debt| voice.debt(debt));
        let text = sentences(seats.into_iter().chain(debts).chain([voice.next_opener(&standing)]));
        say!(words, "result-next", text = voice.after_a_colon(text))
    }
}

impl Voice<'_> {
    /// Who opens a round that is yet to be dealt.
    fn next_opener(&self, standing: &Standing) -> String {
        let (words, rules) = (self.words, self.rules);
        match (standing.opener(rules), standing.opening_card(rules)) {
            (_, Some(card)) => say!(words, "opener-any-holder", card = self.card(card)),
            (Opener::Anyone, _) if standing.opens_as_first(rules) && rules.first_lead == FirstLead::Youngest => {
                say!(words, "opener-any-youngest")
            }
            (opener, _) => self.opener(opener),
        }
    }
}
