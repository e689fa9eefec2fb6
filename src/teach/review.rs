//! The moves of a night that cost most, judged on what their players could know.

use rayon::prelude::*;

use super::{
    OwnedView, Reason,
    hint::advisable,
    suits::{is_sure, may_be},
};
use crate::{
    bots::{Evaluation, MOST_EVALUATED, View, evaluate},
    cards::{Cards, Pile},
    game::{Legal, Play, Player, Rng, Round, Seat, Step},
    record::{Record, RoundReport},
};

/// How many playouts each legal move gets, and by how many standard errors a mistake must trail the best.
#[derive(Clone, Copy)]
struct SignificanceTest {
    playouts: usize,
    std_errors: f64,
}

const SCREENING: SignificanceTest = SignificanceTest { playouts: 60, std_errors: 1.0 };
/// Strict, since a night has hundreds of moves and each is held against the best of several.
const CONFIRMING: SignificanceTest = SignificanceTest { playouts: 600, std_errors: 4.0 };
/// In finishing places. A smaller loss is not worth a player's attention, however sure.
const MIN_COST: f64 = 0.15;

/// Whose moves to look at, and in which round. `None` is all of them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope {
    pub(crate) player: Option<Player>,
    pub(crate) round: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// How many moves were weighed: those made with a known hand that had a choice.
    pub(crate) weighed: usize,
    /// The costliest first.
    pub(crate) mistakes: Vec<Mistake>,
    /// Each player who made moves with a hand that cannot be told, and in which rounds.
    pub(crate) unknown: Vec<(Player, Vec<usize>)>,
    /// The rounds in which a fault ended the judging.
    pub(crate) cut_short: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// The round's place in the record, from 0.
    pub(crate) round: usize,
    pub(crate) line: u32,
    pub(crate) seat: Seat,
    /// With the suits that the rules read.
    pub(crate) hand: Pile,
    pub(crate) table: Round,
    /// What the top play counts as.
    pub(crate) to_beat: Option<Cards>,
    pub(crate) played: Option<Play>,
    pub(crate) better: Option<Play>,
    pub(crate) reason: Reason,
    /// How many places lower the player finishes on average.
    pub(crate) cost: f64,
}

/// A move that its player made on turn.
struct Decision<'a> {
    report: &'a RoundReport,
    moment: usize,
    step: &'a Step,
}

enum Finding {
    UnknownHand,
    Forced,
    Sound,
    Costly(Box<Mistake>),
}

impl Review {
    pub(crate) fn of(record: &Record, scope: Scope, seed: u64) -> Self {
        let in_scope = |report: &RoundReport| scope.round.is_none_or(|round| round == report.index);
        let reports: Vec<_> = record.replay().filter(in_scope).collect();
        let mut decisions: Vec<_> = reports.iter().flat_map(Decision::all).collect();
        decisions.retain(|decision| scope.player.is_none_or(|player| player == decision.player(record)));
        let findings: Vec<_> = decisions.par_iter().map(|decision| decision.examine(record, seed)).collect();

        let cut_short = reports.iter().filter(|report| report.stopped).map(|report| report.index).collect();
        let mut review = Self { cut_short, ..Self::default() };
        let mut unknown = vec![Vec::new(); record.names.len()];
        for (decision, finding) in decisions.iter().zip(findings) {
            review.weighed += usize::from(matches!(finding, Finding::Sound | Finding::Costly(_)));
            match finding {
                Finding::UnknownHand => unknown[decision.player(record).0].push(decision.report.index),
                Finding::Costly(mistake) => review.mistakes.push(*mistake),
                Finding::Forced | Finding::Sound => {}
            }
        }
        unknown.iter_mut().for_each(Vec::dedup);
        review.unknown = record.players().zip(unknown).filter(|(_, rounds)| !rounds.is_empty()).collect();
        review.mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        review
    }
}

impl<'a> Decision<'a> {
    fn all(report: &'a RoundReport) -> impl Iterator<Item = Self> {
        let is_chosen = |step: &&Step| {
            step.verdict.0.is_ok_and(|legal| legal != Legal::SittingOut)
                && step.before.turn.is_none_or(|turn| turn == step.seat)
        };
        let moments = report.moments.iter().enumerate();
        moments.filter_map(move |(moment, what)| Some(Self { report, moment, step: what.step().filter(is_chosen)? }))
    }

    fn player(&self, record: &Record) -> Player {
        record.rounds[self.report.index].table[self.step.seat.index()]
    }

    fn examine(&self, record: &Record, seed: u64) -> Finding {
        let (index, seat, played) = (self.report.index, self.step.seat, self.step.played);
        let round = &record.rounds[index];
        let Some(owned) = OwnedView::of(round, self.report, self.moment, seat) else { return Finding::UnknownHand };
        let view = owned.view();
        if view.choices().moves().all(|play| may_be(played, play)) {
            return Finding::Forced;
        }
        // Each decision is seeded apart, so that neither threads nor the scope change a finding.
        let mut rng = Rng::new(seed ^ ((index as u64) << 48 | (self.moment as u64) << 32));
        let mut check = |test: SignificanceTest| test.finds_better(&view, played, &mut rng);
        // The confirming test samples fresh deals, since the screening may have picked this move by luck.
        match check(SCREENING).and_then(|_| check(CONFIRMING)).filter(|&(_, cost)| cost >= MIN_COST) {
            None => Finding::Sound,
            Some((better, cost)) => Finding::Costly(Box::new(Mistake {
                round: index,
                line: round.entries[self.report.moments[self.moment].entry].place.line,
                seat,
                hand: view.pile().with_suits_of(view.rules.suited_ranks),
                to_beat: to_beat(&view),
                table: view.round,
                played,
                better,
                reason: Reason::against(&view, better, played),
                cost,
            })),
        }
    }
}

/// The top play with each wild as the rank that it stands for, and with the suits that the rules read.
fn to_beat(view: &View<'_>) -> Option<Cards> {
    let top = view.past.moves.iter().rev().find_map(|&(_, play)| play).filter(|_| view.round.top.is_some())?;
    let ranks = top.ranks(view.rules).times(if top.is_run() { 1 } else { top.count });
    let cards = view.rules.shoe().cards_of(Pile { hand: ranks, suited: top.suited });
    Some(view.rules.ladder.sorted(&cards))
}

impl SignificanceTest {
    /// A move that beats the one played by more than the noise, and by how many places.
    fn finds_better(self, view: &View<'_>, played: Option<Play>, rng: &mut Rng) -> Option<(Option<Play>, f64)> {
        // A play that was written without its suits is judged as the best that it could have been.
        let choices = view.choices();
        let mut readings: Vec<_> = choices.moves().filter(|&play| may_be(played, play)).collect();
        if readings.is_empty() {
            readings.push(played);
        }
        let mut evaluations =
            evaluate(view, &readings, self.playouts * MOST_EVALUATED.min(choices.len() as usize), rng);
        let own: Evaluation = *evaluations.iter().find(|one| readings.contains(&one.play))?;
        // Nor is anyone blamed for missing a play that unwritten suits may have ruled out.
        evaluations.retain(|one| is_sure(view, one.play));
        let lead = evaluations.first()?.gap;
        evaluations.iter_mut().for_each(|one| one.gap -= lead);
        let better = advisable(view, &evaluations, |play| Reason::against(view, play, played))?;
        let is_clear =
            own.gap - lead - better.gap > self.std_errors * own.error.max(if lead > 0.0 { better.error } else { 0.0 });
        is_clear.then_some((better.play, own.place - better.place))
    }
}
