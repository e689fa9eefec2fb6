//! What makes an ending a puzzle: some moves win on every deal, and the others lose on one even with all hands shown.

use super::{Level, Theme, defence::Defence};
use crate::{
    bots::{Bot, Choice, Ending, Solver, Unsolved, View},
    game::{OpenRound, Play, Rng},
    teach::{Exercise, Goal, LEARNER, Scene, Task},
};

/// How many positions a puzzle's proof may take. Playing it out may take more, so that a plan once proved is not lost.
pub(super) const PROOF_BUDGET: usize = 20_000;
pub(super) const PLAY_BUDGET: usize = 10 * PROOF_BUDGET;
/// With more cards than this in play, there is more to count.
const MANY_CARDS: u8 = 10;

/// The learner's moves, sorted by whether they win whatever the others hold.
pub(super) struct Proof<'a> {
    pub(super) solver: Solver<'a, Ending>,
    pub(super) right: Vec<Option<Play>>,
    pub(super) wrong: Vec<Option<Play>>,
}

impl<'a> Proof<'a> {
    pub(super) fn new(view: &View<'a>) -> Self {
        Self {
            solver: Solver::new(view.rules, &view.round, LEARNER, PROOF_BUDGET),
            right: Vec::new(),
            wrong: Vec::new(),
        }
    }

    /// Sorts the moves, and tells whether there are some of each kind.
    pub(super) fn sort(&mut self, view: &View<'_>) -> Result<bool, Unsolved> {
        let ending = Ending::of(view)?;
        for play in self.solver.moves(&ending)? {
            if self.solver.wins_after(ending, play)? { &mut self.right } else { &mut self.wrong }.push(play);
        }
        Ok(!self.right.is_empty() && !self.wrong.is_empty())
    }

    /// Whether every wrong move loses on this very deal.
    pub(super) fn holds_on(&self, view: &View<'_>, open: OpenRound) -> bool {
        let mut solver = Solver::new(view.rules, &view.round, LEARNER, PROOF_BUDGET);
        self.wrong.iter().all(|&play| solver.wins_after(open, play) == Ok(false))
    }

    /// One for each chance to go wrong against the best defence, and one more for each thing that hides the solution.
    pub(super) fn level(self, view: &View<'_>, open: OpenRound) -> Result<Level, Unsolved> {
        let is_obvious = self.right.contains(&Bot::Greedy.choose(view, &mut Rng::new(0)));
        let theme = Theme::of(view, &self.right);
        let is_a_sacrifice = matches!(theme, Some(Theme::PassOnPurpose | Theme::KeepAnAnswer));
        let is_crowded = view.hand.len() + view.unseen().len() > MANY_CARDS;
        let traps = Defence::new(view.rules, self.solver).traps(open, Ending::of(view)?)?;
        let hurdles = traps + u8::from(!is_obvious) + u8::from(is_a_sacrifice) + u8::from(is_crowded);
        // A night's puzzle may have none, as when its solution is to go out.
        Ok(Level::new(hurdles.saturating_sub(1)))
    }
}

impl Exercise {
    /// An ending to be played out. Only the moves that are sure to win are right.
    pub(in crate::teach) fn to_win(scene: Scene) -> Self {
        let (rules, round, ending) = (scene.rules(), scene.round(), Ending::of(&scene.view(LEARNER).view()));
        let wins = |play| Solver::new(rules, round, LEARNER, PLAY_BUDGET).wins_after(ending?, play);
        let sure = scene.choices(LEARNER).moves().filter(|&play| wins(play) == Ok(true)).map(Choice::from).collect();
        Self { good: Some(sure), task: Task::Move(Goal::Win), scene }
    }

    /// The theme of an ending that is a puzzle as it lies.
    pub(in crate::teach) fn proved_theme(&self) -> Option<Theme> {
        let owned = self.scene.view(LEARNER);
        let (view, mut proof) = (owned.view(), Proof::new(&owned.view()));
        (proof.sort(&view).ok()? && proof.holds_on(&view, self.scene.open())).then(|| Theme::of(&view, &proof.right))?
    }
}
