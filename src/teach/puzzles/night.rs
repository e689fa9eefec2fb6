//! A night's mistakes, as positions to try again.

use super::{Level, Puzzle, Refutation, Theme, proof::Proof};
use crate::{
    bots::{Choice, View, evaluate},
    cards::{Cards, Pile},
    game::{Rng, Seat},
    record::Record,
    rules::RuleSet,
    teach::{Exercise, Goal, LEARNER, Margin, Mistake, Occasion, OwnedView, Scene, Task},
};

const PLAYOUTS: usize = 4_000;
/// Made-up hands may not fit the passes, under `must-play`.
const DEALS: usize = 30;
/// What cannot be solved cannot be graded either.
const UNGRADED: u8 = 3;

/// Where a puzzle comes from.
#[derive(Clone, Debug)]
pub(crate) struct Origin {
    /// The round's place in the record, from 0.
    pub(crate) round: usize,
    /// By the puzzle's seats, which start at the learner.
    pub(crate) names: Vec<String>,
    pub(crate) played: Choice,
    /// Whether the record does not reveal some rival's hand, so that one was made up.
    pub(crate) has_made_up_hands: bool,
}

impl Puzzle {
    /// None for a gift, and where the round up to there cannot be played again, as after a gap or a move left to stand.
    pub(crate) fn of_mistake(record: &Record, mistake: &Mistake, seed: u64) -> Option<Self> {
        let Occasion { round: index, moment, seat, made, .. } = mistake.occasion;
        let (round, report, mut rng) = (&record.rounds[index], record.replay().nth(index)?, Rng::new(seed));
        let view_of = |seat| OwnedView::of(round, &report, moment?, seat);
        let owned = view_of(seat)?;
        let view = owned.view();
        let players = round.table.len();
        let seats: Vec<_> = seat.round_the_table(players).collect();
        let turned = |other: Seat| Seat::new((other.index() + players - seat.index()) % players);
        let held = |&seat: &Seat| match view.round.holding.has(seat) {
            true => view_of(seat).map(|owned| owned.view().pile()),
            false => Some(Pile::EMPTY),
        };
        let known: Vec<_> = seats.iter().map(held).collect();
        let moves: Vec<_> = view.past.moves.iter().map(|&(mover, play)| (turned(mover), play)).collect();
        let (rules, opener) =
            (opened_by_the_youngest(round.rules)?, moves.first().map_or(LEARNER, |&(first, _)| first));
        let is_the_same = |scene: &Scene| {
            let counts_agree = seats.iter().all(|&seat| view.round.left(seat) == scene.round().left(turned(seat)));
            scene.round().turn == Some(LEARNER) && counts_agree
        };
        let (dealt, scene) = (0..DEALS).find_map(|_| {
            let dealt = deal(&view, &seats, &known, &mut rng)?;
            Scene::replayed(rules, &dealt, opener, &moves).filter(is_the_same).map(|scene| (dealt, scene))
        })?;

        let names = seats.iter().map(|seat| record.name(round.table[seat.index()]).to_owned()).collect();
        let origin = Some(Origin { round: index, names, played: made, has_made_up_hands: known.contains(&None) });
        Some(match proved(&scene, made) {
            Some((theme, level)) => Self { exercise: Exercise::to_win(scene), theme, level, origin, dealt },
            None => {
                let good = Some(likely(&owned, mistake, &mut rng));
                let exercise = Exercise { scene, task: Task::Move(Goal::Best), good };
                Self { exercise, theme: None, level: Level::new(UNGRADED), origin, dealt }
            }
        })
    }
}

/// So that a record of this round alone can say who opened it.
fn opened_by_the_youngest(rules: RuleSet) -> Option<RuleSet> {
    rules.with("play-opening-card", "false").unwrap_or(rules).with("first-lead", "youngest").ok()
}

/// The hands of some `seats` at the first lead. Those that are not `known` now get unseen cards.
fn deal(view: &View<'_>, seats: &[Seat], known: &[Option<Pile>], rng: &mut Rng) -> Option<Vec<Cards>> {
    let unseen = known.iter().skip(1).flatten().fold(view.unseen_pile(), |rest, &hand| rest.saturating_sub(hand));
    let mut spare: Vec<_> = unseen.iter().collect();
    rng.shuffle(&mut spare);
    let hand = |(&seat, known): (&Seat, &Option<Pile>)| {
        let made_up = || Some(spare.drain(spare.len().checked_sub(view.round.left(seat)?.into())?..).collect());
        let now: Pile = known.or_else(made_up)?;
        Some(view.rules.ladder.sorted(&view.rules.shoe().cards_of(now.with(view.played_by(seat)))))
    };
    seats.iter().zip(known).map(hand).collect()
}

fn proved(scene: &Scene, played: Choice) -> Option<(Option<Theme>, Level)> {
    let (owned, open) = (scene.view(LEARNER), scene.open());
    let (view, mut proof) = (owned.view(), Proof::new(&owned.view()));
    let is_proved = proof.sort(&view).ok()?
        && !proof.right.contains(&played.play())
        && proof.wrong.iter().all(|&wrong| Refutation::of(&view, open, wrong).is_some());
    let theme = Theme::of(&view, &proof.right);
    is_proved.then(|| (theme, proof.level(&view, open).unwrap_or(Level::new(UNGRADED))))
}

/// The review's move, and those that playouts cannot tell from the best.
fn likely(owned: &OwnedView, mistake: &Mistake, rng: &mut Rng) -> Vec<Choice> {
    let evaluations = evaluate(&owned.view(), &owned.sensible_choices(), PLAYOUTS, rng);
    let good = evaluations.iter().filter(|one| Margin::between(&evaluations[0], one) == Margin::AboutAsGood);
    [mistake.better].into_iter().chain(good.map(|one| one.choice).filter(|&it| it != mistake.occasion.made)).collect()
}
