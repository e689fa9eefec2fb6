//! What the engine makes of an exercise, in the words of a lesson's `shows`.

use std::collections::BTreeSet;

use super::{Exercise, Goal, LEARNER, Response, Scene, Task, cast::usual_order};
use crate::{
    cards::{Card, Move},
    game::{Event, Owed, Step},
    rules::{Ladder, RuleId},
    text::fold,
};

impl Exercise {
    /// Whether it has an answer, and bears out each claim. `no-` negates one.
    pub(super) fn shows(&self, claims: &[String]) -> bool {
        let holds = |facts: &BTreeSet<String>, claim: &String| {
            claim.strip_prefix("no-").map_or(facts.contains(claim), |fact| !facts.contains(fact))
        };
        self.facts().is_some_and(|facts| claims.iter().all(|claim| holds(&facts, claim)))
    }

    fn facts(&self) -> Option<BTreeSet<String>> {
        let (scene, solution) = (&self.scene, self.solution()?);
        if self.task == Task::Move(Goal::Win) {
            return Some([self.proved_theme()?.to_string()].into());
        }
        let tried = match (&self.task, &solution) {
            // The solution may declare a rank, which no mere choice of cards does.
            (Task::Move(_), Response::Move(right)) => [scene.attempts(), vec![scene.trial(LEARNER, right)]].concat(),
            (Task::Legal(seat, tried), _) => vec![scene.trial(*seat, tried)],
            _ => Vec::new(),
        };
        let missed = scene.moves.iter().filter(|step| step.verdict.rule() == RuleId::MissedTurn);
        let mut facts: BTreeSet<_> = tried.iter().chain(missed).map(|step| step.verdict.rule().to_string()).collect();
        let right = tried.iter().filter(|step| step.seat == LEARNER && self.meets_goal(step));
        let events = scene.moves.iter().chain(right).flat_map(Step::events).filter_map(|event| match event {
            Event::WentOut { .. } => Some("goes-out"),
            Event::Fell(_) => Some("falls"),
            Event::Reversed => Some("reverses"),
            Event::JackBack => Some("jack-back"),
            Event::Locked(_) => Some("locks"),
            Event::Skipped(_) => Some("skips"),
            Event::Demanded(_) => Some("demands"),
            Event::TrickClosed(_) => Some("closes"),
            _ => None,
        });
        let two = scene.round().power_rank(scene.rules());
        let is_one_two = |step: &Step| matches!(step.tried.cards(), [card] if card.rank() == two);
        let short_cut = tried.iter().any(|step| is_one_two(step) && !step.counts()).then_some("short-cut-refused");
        let risk = tried.iter().any(|step| self.risk(step).is_some()).then_some("risk");
        let run = scene.moves.iter().any(|step| step.played.is_some_and(|play| play.is_run())).then_some("run");
        facts.extend(events.chain(short_cut).chain(risk).chain(run).map(str::to_owned));
        match solution {
            Response::Card(card) => facts.extend(self.facts_of_strongest(card)),
            Response::Seat(seat) => facts.extend([format!("seat-{}", seat.index())]),
            Response::Number(number) => facts.extend([format!("count-{number}")]),
            Response::Gift(cards) => facts.extend(scene.debt(LEARNER).map(|debt| match debt.owed {
                Owed::Best => format!("best-{}", cards.len()),
                Owed::Worst => "worst".to_owned(),
                Owed::Any => "free".to_owned(),
                Owed::Dealt => "dealt".to_owned(),
            })),
            Response::Move(Move::Pass) => facts.extend(["passes".to_owned()]),
            Response::Move(_) | Response::Legal(_) => {}
        }
        Some(facts)
    }

    fn facts_of_strongest(&self, card: Card) -> impl Iterator<Item = String> {
        let (rules, held) = (self.scene.rules(), self.scene.hand(LEARNER).ranks());
        let is_weakest = rules.ladder.lowest(held) == Some(card.rank());
        let usual = usual_order(rules);
        let free_ranks = |ladder: Ladder| {
            ladder
                .ranks()
                .filter(|&rank| (rules.ladder.plain() & usual.all()).has(rank) && rank != rules.power_rank(false))
        };
        // A table may spell out the usual order, and then nothing can surprise.
        let surprises = usual.highest(held) != Some(card.rank()) || free_ranks(usual).eq(free_ranks(rules.ladder));
        let facts = [is_weakest.then_some("weakest-wins"), surprises.then_some("surprise")];
        facts.into_iter().flatten().map(str::to_owned).chain([fold(&format!("{:?}", card.rank()))])
    }
}

impl Scene {
    /// A pass, and each choice of the learner's cards.
    pub(super) fn attempts(&self) -> Vec<Step> {
        let held = self.cards(LEARNER);
        let chosen =
            |mask: usize| (0..held.len()).filter(|place| mask >> place & 1 == 1).map(|place| held[place]).collect();
        let plays = (1..1 << held.len()).map(|mask| Move::Play { cards: chosen(mask), declared: None });
        plays.chain([Move::Pass]).map(|tried| self.trial(LEARNER, &tried)).collect()
    }
}
