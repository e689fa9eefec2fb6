//! Judging a round from its deal and gifts to its result.

use super::{Context, Judging};
use crate::{
    game::{Deal, DealFault, Placing, Referee, Seat, SeatSet, Standing, Timing},
    record::{NoticeKind, Part, RoundRecord, RoundReport, Severity, report::Reading},
};

impl<'a> Judging<'a> {
    /// Judges the whole round. Entries past the `readings` are read the usual way.
    pub(in crate::record) fn judge(round: &'a RoundRecord, context: &'a Context, readings: &[Reading]) -> RoundReport {
        let mut judging = Self::new(round, context);
        judging.report.moments.reserve(round.entries.len());
        let referee = judging.follow(readings, usize::MAX, |_| {});
        judging.check_result(referee.as_ref());
        let played = referee.as_ref().and_then(|referee| referee.round.order(&round.rules));
        round.score(&mut judging.report, played.as_deref());
        RoundReport { referee, readings: readings.to_vec(), ..judging.report }
    }

    /// Judges up to `entries` entries from the start, and shows `watch` the referee before the first and after each.
    pub(in crate::record) fn follow(
        &mut self,
        readings: &[Reading],
        entries: usize,
        mut watch: impl FnMut(&Referee),
    ) -> Option<Referee> {
        let mut referee = self.start()?;
        watch(&referee);
        for index in 0..entries.min(self.round.entries.len()) {
            if self.report.stopped {
                break;
            }
            self.entry(&mut referee, index, readings.get(index).copied().unwrap_or_default());
            watch(&referee);
        }
        Some(referee)
    }

    /// Judges the deal and the gifts. There is no referee after a bad deal.
    pub(in crate::record) fn start(&mut self) -> Option<Referee> {
        let mut referee = self.deal();
        if let Some(referee) = referee.as_mut().filter(|_| self.context.standing != Standing::UnknownRoles) {
            self.exchange(referee);
        }
        if self.report.stopped {
            self.report.penalty.unjudged = self.round.entries.len() + 1;
        }
        referee
    }

    fn deal(&mut self) -> Option<Referee> {
        let round = self.round;
        let mut deal = Deal {
            timing: round.timing,
            extra_card: round.extra_card.as_ref().map(|extra| extra.value),
            ..Deal::unseen(round.table.len(), self.report.standing.clone())
        };
        // Without the roles, nobody can tell what the exchange made of a hand.
        let ignores_hands = deal.standing == Standing::UnknownRoles && round.timing == Timing::AsDealt;
        for hand in round.hands.iter().filter(|_| !ignores_hands) {
            deal.hands[hand.seat.index()] = Some(hand.cards.clone());
        }
        let dealt = Referee::deal(round.rules, &deal);
        match &dealt {
            Ok(referee) if !round.entries.is_empty() && !referee.round.counts_are_known() => {
                self.add_notice(Severity::Warning, round.place, Part::Deal, NoticeKind::UnknownCounts);
            }
            Ok(_) => {}
            &Err(fault) => {
                let place = match fault {
                    DealFault::ExtraCards { .. } => round.extra_card.as_ref().map(|extra| extra.place),
                    DealFault::HandSize { seat, .. } | DealFault::Card { seat, .. } => {
                        round.hands.iter().find(|hand| hand.seat == seat).map(|hand| hand.place)
                    }
                };
                self.stop(place.unwrap_or(round.place), Part::Deal, NoticeKind::BadDeal(fault));
            }
        }
        dealt.ok()
    }

    fn exchange(&mut self, referee: &mut Referee) {
        let seen: Vec<_> = self.round.gifts.iter().map(|gift| (gift.seat, &gift.cards)).collect();
        let gifts = referee.exchange(&seen);
        for (index, gift) in gifts.iter().enumerate() {
            let (place, part) = (self.round.place_of_gift(gift.from), Part::Gift(index));
            for &finding in &gift.findings {
                self.add_notice(Severity::Problem, place, part, NoticeKind::Finding(finding));
            }
            if let Some(fault) = gift.fault {
                self.stop(place, part, NoticeKind::Illegal(fault.rule()));
            }
        }
        self.report.gifts = gifts;
    }

    /// Notes a written order that the moves contradict, and an expected fault that is not there.
    pub(in crate::record) fn check_result(&mut self, referee: Option<&Referee>) {
        let round = self.round;
        if let (Some(order), Some(referee)) = (&round.order, referee)
            && !self.report.stopped
            && !self.could_end_in(referee, &order.value)
        {
            let severity = if referee.round.gap { Severity::Warning } else { Severity::Problem };
            self.add_notice(severity, order.place, Part::Result, NoticeKind::WrongOrder);
        }
        if let (Some(order), Some(Referee { round: end, .. })) = (&round.scored_as, referee)
            && !self.report.stopped
            && order.value.iter().copied().collect::<SeatSet>() != end.seats() - end.gone()
        {
            self.add_notice(Severity::Problem, order.place, Part::Result, NoticeKind::WrongOrder);
        }
        for rule in &round.expect {
            if !self.report.notices.iter().any(|notice| notice.kind.rule() == Some(rule.value)) {
                self.add_notice(Severity::Problem, rule.place, Part::Result, NoticeKind::FaultNotFound(rule.value));
            }
        }
    }

    /// Until somebody is out, any player may turn out to be the unknown president, and fall.
    fn could_end_in(&self, referee: &Referee, order: &[Seat]) -> bool {
        let is_open = self.round.hides_who_falls(self.context) && referee.round.out.is_empty();
        referee.could_end_in(order)
            || referee.round.holding.filter(|_| is_open).any(|president| {
                let mut referee = referee.clone();
                referee.round.may_fall = Some(president);
                referee.could_end_in(order)
            })
    }
}

impl RoundRecord {
    /// Gives a report its result: the order that is written, or else the one that was `played`.
    pub(in crate::record) fn score(&self, report: &mut RoundReport, played: Option<&[Seat]>) {
        let placings = |order: &[Seat]| {
            let players: Vec<_> = order.iter().map(|seat| self.table[seat.index()]).collect();
            Placing::all(&self.rules, &players)
        };
        let order = self.order.as_ref().map(|order| order.value.as_slice()).or(played);
        report.played = order.map(placings).unwrap_or_default();
        report.scored = self.scored_as.as_ref().map_or_else(|| report.played.clone(), |order| placings(&order.value));
    }
}
