//! The few moments that tell a night, and its disputes, a line each.

use itertools::Itertools;

use crate::{
    explain::{Refusal, Story, Words, capital, say, sentences},
    game::{Seat, Step},
    record::{HighlightKind, Notice, NoticeKind, Part},
    rules::Role,
    season::NightScores,
};

pub(crate) struct Highlight {
    pub(crate) kind: HighlightKind,
    /// The index of its round.
    pub(crate) round: usize,
    pub(crate) part: Part,
    pub(crate) text: String,
}

impl Words {
    /// The first of each of the `most` best kinds, in the order of the night. `of_rounds` are each round's own.
    pub(crate) fn highlights(
        &self,
        night: &NightScores,
        of_rounds: impl Iterator<Item = Highlight>,
        most: usize,
    ) -> Vec<Highlight> {
        // Whoever wins the first round takes the lead, which is no news.
        let lead = night.lasting_lead().filter(|&(_, round)| round > 0 && night.is_whole()).map(|(leader, round)| {
            let text = say!(self, "highlight-lead", name = &night.names[leader.0]);
            Highlight { kind: HighlightKind::Lead, round, part: Part::Result, text }
        });
        let best = of_rounds.chain(lead).unique_by(|it| it.kind).sorted_by_key(|it| it.kind).take(most);
        // To win a round is news only on a night when little else happened.
        let best = best.enumerate().filter(|(rank, it)| it.kind != HighlightKind::Win || *rank < 2).map(|(_, it)| it);
        best.sorted_by_key(|it| (it.round, it.part)).collect()
    }
}

impl Story<'_> {
    pub(crate) fn highlights(&self) -> Vec<Highlight> {
        let told = |(kind, part, seat)| self.highlight(kind, part, self.feat(kind, part, seat));
        // What may be only a slip of the recorder's is not put in front of everyone.
        let disputes = self.disputes().into_iter().filter(|dispute| self.illegal_move(dispute.part).is_some());
        self.report.highlights(self.record).into_iter().map(told).chain(disputes).collect()
    }

    pub(crate) fn disputes(&self) -> Vec<Highlight> {
        let told = |(part, notice)| self.highlight(HighlightKind::Dispute, part, self.dispute(part, notice));
        self.report.disputes().into_iter().map(told).collect()
    }

    fn highlight(&self, kind: HighlightKind, part: Part, text: String) -> Highlight {
        Highlight { kind, round: self.report.index, part, text }
    }

    fn feat(&self, kind: HighlightKind, part: Part, seat: Seat) -> String {
        let voice = &self.voice;
        let played = self.report.step_at(part).and_then(|step| step.played);
        let play = played.map(|play| voice.play(play, &[])).unwrap_or_default();
        let [president, loser] = [Role::President, Role::Loser].map(|role| voice.role(role));
        say!(voice.words, format!("highlight-{kind}"), name = voice.name(seat), play, president, loser)
    }

    fn dispute(&self, part: Part, notice: Option<&Notice>) -> String {
        let refusal = match notice {
            Some(notice) => Some(self.voice.diagnostic(self.round, self.report, notice).refusal),
            None => self.report.step_at(part).and_then(|step| self.voice.refusal(step)),
        };
        let Refusal { headline: fault, help, .. } = refusal.unwrap_or_default();
        let is_a_finding = notice.is_some_and(|notice| matches!(notice.kind, NoticeKind::Finding(_)));
        match self.illegal_move(part) {
            _ if is_a_finding => sentences([capital(&fault) + ".", help]),
            Some(step) => say!(self.voice.words, if step.stood { "move-stood" } else { "move-illegal" }, fault),
            None => capital(&fault) + ".",
        }
    }

    fn illegal_move(&self, part: Part) -> Option<&Step> {
        self.report.step_at(part).filter(|step| !step.verdict.is_legal())
    }
}
