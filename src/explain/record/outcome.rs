//! How a round ended: its order, roles and points, and who owes what next.

use crate::{
    explain::{Block, Page, Story, Tone, say, sentences},
    game::{Debt, Placing, Seat, Standing},
    record::{Part, RoundRecord, Severity},
};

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
        self.notices(&mut page, Part::Result);
        page.line(1, Tone::Warning, self.doubt());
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
        page.line(1, Tone::Warning, self.doubt());
        page.line(1, Tone::Plain, self.next_round());
        page
    }

    /// Why the moves do not settle the result, if they do not.
    fn doubt(&self) -> String {
        match (self.report.is_order_unsure, self.report.played.is_empty()) {
            (false, _) => String::new(),
            (true, true) => say!(self.voice.words, "result-untold"),
            (true, false) => say!(self.voice.words, "result-unsure"),
        }
    }

    /// Who gives what and who opens next, if the table and the rules stay as they are.
    pub(crate) fn next_round(&self) -> String {
        let voice = &self.voice;
        let changes = |next: &RoundRecord| next.table != self.round.table || next.rules != self.round.rules;
        if self.record.rounds.get(self.report.index + 1).is_some_and(changes) {
            return say!(voice.words, "result-next-changes");
        }
        let seat =
            |placing: &Placing| self.round.table.iter().position(|&player| player == placing.player).map(Seat::new);
        let order: Vec<_> = self.report.played.iter().filter_map(seat).collect();
        let opener = Standing::ranked(order.clone()).opener(voice.rules);
        let debts = Debt::all(voice.rules, &order).into_iter().map(|debt| voice.debt(debt));
        say!(voice.words, "result-next", text = voice.after_a_colon(sentences(debts.chain([voice.opener(opener)]))))
    }
}
