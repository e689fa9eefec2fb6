//! Problems and warnings, each with its evidence.

use itertools::Itertools;

use crate::{
    explain::{Refusal, Voice, Words, capital, say, sentences},
    game::{Duty, DutyKind, Finding, Round, Seat, Source, Step},
    record::{Expect, MomentKind, Notice, NoticeKind, Part, Place, RoundRecord, RoundReport, Severity},
};

/// A notice in words.
pub(crate) struct Diagnostic {
    /// "illegal", "finding", "warning"…
    pub(crate) level: String,
    pub(crate) refusal: Refusal,
    /// What is at the notice's place.
    pub(crate) label: String,
    /// An earlier place that is its cause.
    pub(crate) cause: Option<(Place, String)>,
}

impl Diagnostic {
    pub(crate) fn text(&self) -> String {
        let Refusal { headline, reason, help } = &self.refusal;
        sentences([&format!("{}.", capital(headline)), reason, help])
    }
}

/// The lines of a night's plays that are legal only after their own player's unwritten pass.
///
/// Most nights with implied passes have several, so text gives them one warning in all.
#[derive(Default)]
pub(crate) struct Excuses(Vec<u32>);

impl Excuses {
    const MOST_LISTED: usize = 8;

    pub(crate) fn add(&mut self, report: &RoundReport) {
        self.0.extend(report.notices.iter().filter(|notice| notice.is_excuse()).map(|notice| notice.place.line));
    }

    pub(crate) fn warning(&self, words: &Words) -> Option<String> {
        let mut lines = self.0.clone();
        lines.dedup();
        let mut listed: Vec<_> = lines.iter().take(Self::MOST_LISTED).map(u32::to_string).collect();
        listed.extend((lines.len() > Self::MOST_LISTED).then(|| "…".to_owned()));
        (!lines.is_empty()).then(|| say!(words, "file-excuses", count = self.0.len(), lines = listed.join(", ")))
    }
}

impl Voice<'_> {
    pub(crate) fn diagnostic(&self, round: &RoundRecord, report: &RoundReport, notice: &Notice) -> Diagnostic {
        let words = self.words;
        let moment = if let Part::Moment(moment) = notice.part { Some(moment) } else { None };
        let step = report.step_at(notice.part);
        let remarks =
            moment.and_then(|moment| round.entries.get(report.moments.get(moment)?.entry)?.remarks.as_deref());
        let gift = if let Part::Gift(gift) = notice.part { report.gifts.get(gift) } else { None };
        let refused =
            || step.and_then(|step| self.refusal(step)).or_else(|| self.gift_refusal(gift?)).unwrap_or_default();
        let said = |headline, reason| Refusal { headline, reason, help: String::new() };
        let in_three_parts = |id: &str| {
            let [headline, reason, help] = ["", "-why", "-help"].map(|part| say!(words, format!("{id}{part}")));
            Refusal { headline, reason, help }
        };
        let story = || step.map(|step| self.step(step)).unwrap_or_default();
        let refusal = match notice.kind {
            NoticeKind::BadDeal(fault) => self.deal_refusal(fault),
            NoticeKind::Illegal(_) if remarks.is_some_and(|remarks| remarks.stands) => {
                Refusal { help: say!(words, "notice-cannot-stand"), ..refused() }
            }
            NoticeKind::Illegal(_) => refused(),
            NoticeKind::Stood(_) => Refusal { help: say!(words, "notice-stood"), ..refused() },
            NoticeKind::Excused(_) => self.excuse(step),
            NoticeKind::Finding(finding) if notice.severity == Severity::Warning => {
                Refusal { help: say!(words, "finding-dealt-with"), ..self.finding(round, report, finding, step) }
            }
            NoticeKind::Finding(finding) => self.finding(round, report, finding, step),
            NoticeKind::WrongOrder => self.wrong_order(report),
            NoticeKind::OtherVerdict(expect) => {
                let found = step.map_or(Expect::Legal, |step| Expect::Rule(step.verdict.rule())).to_string();
                said(say!(words, "notice-other-verdict", expected = expect.to_string(), found), story())
            }
            NoticeKind::OtherNext { expected, found } => {
                let expected = self.name(expected);
                let headline = match found {
                    Some(found) => say!(words, "notice-other-next", expected, found = self.name(found)),
                    None => say!(words, "notice-nobody-next", expected),
                };
                said(headline, story())
            }
            NoticeKind::FaultNotFound(rule) => {
                said(say!(words, "notice-fault-not-found", rule = rule.to_string()), String::new())
            }
            NoticeKind::Miscount { seat, left } => {
                let headline = say!(words, "notice-miscount", name = self.name(seat), count = left);
                said(headline, say!(words, "notice-miscount-why"))
            }
            NoticeKind::StrayCount(seat) => {
                said(say!(words, "notice-stray-count", name = self.name(seat)), say!(words, "notice-stray-count-why"))
            }
            NoticeKind::UnknownCounts => in_three_parts("notice-unknown-counts"),
            NoticeKind::OtherRoles => in_three_parts("notice-other-roles"),
        };
        let cause = match notice.kind {
            NoticeKind::Finding(Finding { duty, .. }) => {
                self.evidence(round, report, duty).filter(|(place, _)| *place != notice.place)
            }
            NoticeKind::Miscount { .. } | NoticeKind::StrayCount(_) | NoticeKind::OtherNext { .. } => None,
            _ => moment.and_then(|moment| report.cause_of(moment)).and_then(|cause| {
                Some((round.entries.get(cause.entry)?.place, self.act(cause.step()?).trim_end_matches('.').to_owned()))
            }),
        };
        let cards = step.map(|step| step.tried.cards()).or(gift.and_then(|gift| gift.cards.as_deref()));
        let label = cards
            .filter(|_| !matches!(notice.kind, NoticeKind::Miscount { .. } | NoticeKind::StrayCount(_)))
            .map(|cards| self.cards(cards));
        let level = match notice.kind {
            NoticeKind::Finding(_) => "level-finding",
            _ if notice.severity == Severity::Warning => "level-warning",
            kind if kind.rule().is_some() => "level-illegal",
            _ => "level-error",
        };
        Diagnostic { level: say!(words, level), refusal, label: label.unwrap_or_default(), cause }
    }

    fn excuse(&self, step: Option<&Step>) -> Refusal {
        let Some((step, Source::Excused(fault))) = step.map(|step| (step, step.source)) else {
            return Refusal::default();
        };
        Refusal {
            headline: say!(self.words, "notice-excused", name = self.name(step.seat)),
            reason: say!(self.words, "notice-excused-why", rule = fault.rule().to_string()),
            help: say!(self.words, "notice-excused-help"),
        }
    }

    /// Where the record shows a duty being done, and what it shows there.
    fn evidence(&self, round: &RoundRecord, report: &RoundReport, duty: Duty) -> Option<(Place, String)> {
        let name = self.name(duty.seat);
        if let DutyKind::Open(_) = duty.kind {
            let opening =
                report.moments.iter().find(|moment| moment.step().is_some_and(|step| step.played.is_some()))?;
            return Some((round.entries.get(opening.entry)?.place, say!(self.words, "evidence-opened", name)));
        }
        let gift = round.gifts.iter().find(|gift| gift.seat == duty.seat)?;
        let id = if duty.kind == DutyKind::GiveBest { "evidence-best" } else { "evidence-worst" };
        Some((gift.place, say!(self.words, id, name, cards = self.labels(&gift.cards))))
    }

    fn finding(
        &self,
        round: &RoundRecord,
        report: &RoundReport,
        Finding { duty, shared }: Finding,
        step: Option<&Step>,
    ) -> Refusal {
        let (words, name) = (self.words, self.name(duty.seat));
        let (headline, conclusion) = match duty.kind {
            DutyKind::GiveBest => (say!(words, "finding-best", name), say!(words, "finding-best-why", name)),
            DutyKind::GiveWorst => (say!(words, "finding-worst", name), say!(words, "finding-worst-why", name)),
            DutyKind::Open(card) => {
                (say!(words, "finding-opener", name), say!(words, "finding-opener-why", card = self.card(card)))
            }
        };
        let earlier = match self.evidence(round, report, duty) {
            Some((Place { line: 0, .. }, fact)) => fact + ".",
            Some((place, fact)) => say!(words, "evidence-on-line", fact, line = place.line),
            None => say!(words, "evidence-unseen-gift", name),
        };
        let proof = step.map_or(say!(words, "evidence-gifts"), |step| {
            let id = if step.seat == duty.seat { "evidence-own-play" } else { "evidence-other-play" };
            say!(words, id, name = self.name(step.seat), cards = self.cards(step.tried.cards()))
        });
        let left = (step.filter(|step| step.seat != duty.seat && step.after.is_over()).and(report.referee.as_ref()))
            .map(|referee| referee.sure_cards(duty.seat))
            .filter(|cards| !cards.is_empty())
            .map(|cards| say!(words, "evidence-last-hand", name, cards = self.labels(&cards)));
        let shared = shared.then(|| say!(words, "finding-shared"));
        let reason = sentences([Some(earlier), Some(proof), left, Some(conclusion), shared].into_iter().flatten());
        Refusal { headline, reason, help: say!(words, "finding-help") }
    }

    fn wrong_order(&self, report: &RoundReport) -> Refusal {
        let (words, round) = (self.words, report.referee.as_ref().map(|referee| &referee.round));
        let departures = sentences(report.moments.iter().filter_map(|moment| match &moment.kind {
            MomentKind::Leaves(seat, after) => Some(self.departure(*seat, after)),
            _ => None,
        }));
        let list = |seats: &[Seat]| seats.iter().map(|&seat| self.name(seat)).join(", ");
        let reason = round.map(|round| match round.order(self.rules) {
            Some(order) => say!(words, "notice-wrong-order-ended", order = list(&order)),
            None if round.out.is_empty() && round.demoted.is_empty() && departures.is_empty() => {
                say!(words, "notice-wrong-order-cards")
            }
            None => {
                let told = |id, seats: &[Seat]| (!seats.is_empty()).then(|| say!(words, id, order = list(seats)));
                let out = told("notice-wrong-order-out", &round.out);
                sentences(out.into_iter().chain(told("notice-wrong-order-demoted", &round.demoted)))
            }
        });
        let (headline, help) = (say!(words, "notice-wrong-order"), say!(words, "notice-wrong-order-help"));
        Refusal { headline, reason: sentences([departures, reason.unwrap_or_default()]), help }
    }

    /// That someone leaves, and with what place in the round as it is `after`.
    pub(super) fn departure(&self, seat: Seat, after: &Round) -> String {
        let id = if after.gone().has(seat) { "round-leaves" } else { "round-leaves-placed" };
        say!(self.words, id, name = self.name(seat))
    }
}
