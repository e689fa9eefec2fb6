//! The decisions of a night that cost most, judged on what their players could know.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;

use super::{
    Margin, Occasion, OwnedView, Plan, Reason,
    decision::Decision,
    hint::advisable,
    suits::{is_sure, may_be},
};
use crate::{
    bots::{Choice, Evaluation, Search, sure_move},
    game::{Player, Rng},
    record::Record,
};

/// A decision is held against this many of the policy's favourites, and any move that is proved to win.
const RIVAL_CHOICES: usize = 4;
/// The solver's effort, in playouts.
const SOLVING: usize = 300;
/// The deals of the screening, and of the glance before it that may clear the policy's own favourite.
const SCREENING: usize = 40;
const GLANCE: usize = 12;
/// The deals of each stage of the confirmation.
const CONFIRMING: [usize; 4] = [80, 80, 160, 240];
/// Strict, since a night has hundreds of moves and each is held against the best of several.
const CONFIRMED_STD_ERRORS: f64 = 4.0;
/// In finishing places. A smaller loss is not worth a player's attention, however sure.
const MIN_COST: f64 = 0.15;

/// Whose decisions to look at, and in which rounds.
#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub(crate) players: Vec<Player>,
    pub(crate) rounds: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Review {
    /// How many moves were weighed: those made with a known hand that had a choice.
    pub(crate) weighed: usize,
    pub(crate) gifts_weighed: usize,
    /// The costliest first.
    pub(crate) mistakes: Vec<Mistake>,
    /// Each player who made moves with a hand that cannot be told, and in which rounds.
    pub(crate) unknown: Vec<(Player, Vec<usize>)>,
    /// The rounds in which a fault ended the judging.
    pub(crate) cut_short: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub(crate) occasion: Occasion,
    pub(crate) better: Choice,
    pub(crate) reason: Reason,
    pub(crate) plan: Plan,
    pub(crate) margin: Margin,
    /// How many places lower the player finishes on average.
    pub(crate) cost: f64,
}

enum Finding {
    UnknownHand,
    Forced,
    Sound,
    Costly(Box<Mistake>),
}

impl Scope {
    pub(crate) fn whole(record: &Record) -> Self {
        Self { players: record.players().collect(), rounds: 0..record.rounds.len() }
    }
}

impl Review {
    /// Tells `progress`, after each decision, how many there are in all.
    pub(crate) fn of(record: &Record, scope: &Scope, seed: u64, progress: impl Fn(usize) + Sync) -> Self {
        let reports: Vec<_> = record.replay().take(scope.rounds.end).skip(scope.rounds.start).collect();
        let mut decisions: Vec<_> = reports.iter().flat_map(|report| Decision::all(record, report)).collect();
        decisions.retain(|decision| scope.players.contains(&decision.player()));
        let findings = decisions.par_iter().map(|decision| examine(decision, seed));
        let findings: Vec<_> = findings.inspect(|_| progress(decisions.len())).collect();

        let cut_short = reports.iter().filter(|report| report.stopped).map(|report| report.index).collect();
        let mut review = Self { cut_short, ..Self::default() };
        let mut unknown = vec![Vec::new(); record.names.len()];
        for (decision, finding) in decisions.iter().zip(findings) {
            let is_gift = matches!(decision.made, Choice::Gift(_));
            let weighed = if is_gift { &mut review.gifts_weighed } else { &mut review.weighed };
            *weighed += usize::from(matches!(finding, Finding::Sound | Finding::Costly(_)));
            match finding {
                Finding::UnknownHand => unknown[decision.player().0].push(decision.report.index),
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

fn examine(decision: &Decision<'_>, seed: u64) -> Finding {
    let Some(owned) = decision.owned_view() else { return Finding::UnknownHand };
    let (view, made) = (owned.view(), decision.made);
    // A play that was written without its suits is judged as the best that it could have been.
    let (mut readings, others): (Vec<_>, Vec<_>) = match made {
        Choice::Gift(_) => owned.sensible_choices().into_iter().partition(|&gift| gift == made),
        _ => view.choices().moves().map(Choice::from).partition(|choice| may_be(made.play(), choice.play())),
    };
    if others.is_empty() {
        return Finding::Forced;
    }
    readings.extend(readings.is_empty().then_some(made));
    let found = finds_better(&owned, &readings, &mut Rng::new(decision.seed(seed)));
    found.map_or(Finding::Sound, |(better, own)| {
        Finding::Costly(Box::new(Mistake {
            occasion: decision.occasion(&view),
            better: better.choice,
            reason: Reason::against(&view, better.choice, made),
            plan: Plan::after(&view, better.choice, better.is_sure == Some(true)),
            margin: Margin::between(&better, &own),
            cost: own.place - better.place,
        }))
    })
}

/// A choice that clearly beats all the `readings` of the one that was made, and the best of those.
fn finds_better(owned: &OwnedView, readings: &[Choice], rng: &mut Rng) -> Option<(Evaluation, Evaluation)> {
    let (view, mut rivals) = (owned.view(), owned.sensible_choices());
    let is_favourite = rivals.first().is_some_and(|first| readings.contains(first));
    // Nobody is blamed for missing a play that unwritten suits may have ruled out.
    rivals.retain(|choice| !readings.contains(choice) && is_sure(&view, choice.play()));
    let winner = sure_move(&view, &rivals, SOLVING);
    let choices =
        readings.iter().chain(&winner).chain(rivals.iter().take(RIVAL_CHOICES)).copied().unique().collect_vec();
    if choices.len() == readings.len() {
        return None;
    }
    let mut search = Search::new(&view, &choices, rng);
    search.solve(SOLVING);
    let own = |all: &[Evaluation]| all.iter().find(|one| readings.contains(&one.choice)).copied();
    for deals in is_favourite.then_some(GLANCE).into_iter().chain([SCREENING]) {
        search.add_playouts(deals * choices.len(), rng);
        let missed_a_win = |own: &Evaluation| winner.is_some() && own.is_sure == Some(false);
        own(&search.evaluations()).filter(|own| own.gap > MIN_COST.max(own.error) || missed_a_win(own))?;
    }
    // The screening may have picked this choice by luck, so it meets fresh deals.
    let finalists = [readings, &[advisable(&view, &search.evaluations())?.choice]].concat();
    search.restart(&finalists);
    for deals in CONFIRMING {
        search.add_playouts(deals * finalists.len(), rng);
        let evaluations = search.evaluations();
        let (better, own) = (*evaluations.first()?, own(&evaluations)?);
        let cost = own.place - better.place;
        if cost >= MIN_COST && own.gap > CONFIRMED_STD_ERRORS * own.error {
            return Some((better, own));
        }
        if cost < MIN_COST / 2.0 {
            break;
        }
    }
    None
}
