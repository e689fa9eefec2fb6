//! How a wrong move is beaten.

use super::proof::PROOF_BUDGET;
use crate::{
    bots::{Position, Solver, View},
    cards::{Move, Pile},
    game::{MoveList, OpenRound, Play, Rng, Round, Seat},
    teach::{Exercise, LEARNER},
};

/// How many other deals are tried, where the real one does not punish a move.
const DEALS: usize = 60;

/// A deal on which a move loses even with all hands shown, and one way in which it does.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    pub(crate) deal: OpenRound,
    /// Each move from the wrong one on, with the round that it is made in.
    pub(crate) line: Vec<(Round, Option<Play>)>,
    pub(crate) end: Round,
}

impl Exercise {
    /// None for a move that some guess would save on each deal that was tried.
    pub(crate) fn refutation(&self, tried: &Move) -> Option<Refutation> {
        let (owned, step) =
            (self.scene.view(LEARNER), Some(self.scene.trial(LEARNER, tried)).filter(|it| it.counts())?);
        Refutation::of(&owned.view(), self.scene.open(), step.played)
    }
}

impl Refutation {
    pub(super) fn of(view: &View<'_>, real: OpenRound, wrong: Option<Play>) -> Option<Self> {
        let (mut rng, mut solver) = (Rng::new(0), Solver::new(view.rules, &view.round, LEARNER, 5 * PROOF_BUDGET));
        let others = (0..DEALS).map(|_| redealt(view, real, &mut rng)).filter(|deal| allows_the_passes(view, deal));
        let deal = [real].into_iter().chain(others).find(|&deal| solver.wins_after(deal, wrong) == Ok(false))?;
        let (mut open, mut line) = (deal.after(view.rules, LEARNER, wrong), vec![(deal.round, wrong)]);
        while let Some(seat) = open.round.turn.filter(|_| solver.outcome(&open.round).is_none()) {
            let mut moves = solver.moves(&open).ok()?;
            // The learner puts up a fight: the strongest play that does not end in a demotion.
            let ends_badly = |play: Play| match open.hand(seat) - play.cards {
                rest if rest.is_empty() => open.round.demotes(view.rules, play),
                rest => open.round.is_doomed(view.rules, rest),
            };
            moves.sort_by_key(|play| (play.is_some_and(ends_badly), play.is_none_or(Play::is_declared)));
            let play = moves.into_iter().find(|&play| seat == LEARNER || solver.wins_after(open, play) == Ok(false))?;
            line.push((open.round, play));
            open.apply(view.rules, seat, play);
        }
        Some(Self { deal, line, end: open.round })
    }
}

/// The same counts, with the unseen cards shuffled.
fn redealt(view: &View<'_>, mut open: OpenRound, rng: &mut Rng) -> OpenRound {
    let mut cards: Vec<_> = view.unseen_pile().iter().collect();
    rng.shuffle(&mut cards);
    let mut cards = cards.into_iter();
    for rival in view.round.holding - view.seat {
        open.hands[rival.index()] = cards.by_ref().take(open.hand(rival).len().into()).collect();
    }
    open
}

/// Under `must-play`, a pass shows that a hand had nothing to play.
fn allows_the_passes(view: &View<'_>, deal: &OpenRound) -> bool {
    let mut open = OpenRound { round: view.past.start, ..*deal };
    let dealt = |seat: Seat| -> Pile { deal.pile(seat).with(view.played_by(seat)) };
    view.round.seats().for_each(|seat| open.hands[seat.index()] = dealt(seat));
    view.past.moves.iter().all(|&(seat, play)| {
        let is_allowed = play.is_some() || MoveList::of(&open.round, view.rules, seat, open.pile(seat)).may_pass();
        open.apply(view.rules, seat, play);
        is_allowed
    })
}
