//! Making puzzles: bots play small deals, and each of the learner's turns is put to the solver.

use itertools::Itertools;

use super::{Level, Puzzle, Theme, proof::Proof};
use crate::{
    bots::{Bot, Past, View},
    cards::{Card, Cards, Pile},
    game::{OpenRound, Play, Rng, Seat, Standing},
    rules::{FirstLead, RuleSet},
    teach::{Exercise, LEARNER, Scene},
};

/// In positions solved: when another theme will do, when another level will, and when to give up on finding any.
const EFFORT: usize = 220_000;
const MORE_EFFORT: usize = 380_000;
const MOST_EFFORT: usize = 1_200_000;
/// What setting up a turn costs, in the same unit.
const TURN_EFFORT: usize = 10;
/// One puzzle in this many may be for a place below the first.
const DUELS: usize = 5;
const MOST_SEATS: usize = 4;
/// With more different ways to win, there is no one idea to find.
const MOST_SOLUTIONS: usize = 2;

/// The puzzles of a seed. Each is made apart from the others.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Series {
    pub(crate) rules: RuleSet,
    pub(crate) seed: u64,
    /// Without one, there are two puzzles of each level in turn.
    pub(crate) level: Option<Level>,
    /// Without one, the themes take turns, as far as the level allows.
    pub(crate) theme: Option<Theme>,
}

/// A turn that would make a puzzle.
struct Find {
    deal: SmallDeal,
    theme: Theme,
    level: Level,
}

#[derive(Clone)]
struct SmallDeal {
    hands: Vec<Cards>,
    opener: Seat,
    moves: Vec<(Seat, Option<Play>)>,
}

impl Series {
    /// None where the rules leave no such puzzle to be found.
    pub(crate) fn nth(&self, number: usize) -> Option<Puzzle> {
        let (themes, mut rng) = (Theme::all(&self.rules), Rng::stream(self.seed, number as u64));
        let level = self.level.unwrap_or(Level::new((number / 2 % usize::from(Level::HIGHEST)) as u8 + 1));
        let in_turn = themes[(number + Rng::new(self.seed).below(themes.len())) % themes.len()];
        let theme = self.theme.unwrap_or(in_turn);
        let distance = |find: &Find| 2 * level.0.abs_diff(find.level.0) + u8::from(find.theme != theme);
        let (mut best, mut effort) = (None::<Find>, 0);
        let worth = |best: &Find| [0, EFFORT].get(usize::from(distance(best))).copied().unwrap_or(MORE_EFFORT);
        while effort < best.as_ref().map_or(MOST_EFFORT, worth) {
            let any_theme = self.theme.is_none() && best.as_ref().is_none_or(|best| distance(best) > 1);
            let deal = SmallDeal::new(&self.rules, level, &mut rng);
            // Duels for a lower place are far easier to find, and would crowd out the rest.
            let lowest_place = if number % DUELS == DUELS - 1 || effort > EFFORT { usize::MAX } else { 0 };
            let finds =
                deal.play(&self.rules, lowest_place, |found| any_theme || found == theme, &mut effort, &mut rng);
            best = best.into_iter().chain(finds).min_by_key(distance);
        }
        best?.puzzle(self.rules)
    }
}

impl SmallDeal {
    /// Few ranks make for sets and for matches. The opening card is left out, so that anybody may have opened.
    fn new(rules: &RuleSet, Level(level): Level, rng: &mut Rng) -> Self {
        let fewest = rules.fewest_players();
        let players = fewest + rng.below(rules.most_players().min(MOST_SEATS).saturating_sub(fewest) + 1);
        let most = usize::from(level) + 2;
        let size = |seat| {
            if seat == LEARNER.index() { 3 + rng.below(most - 1) } else { 1 + rng.below(most.min(24 / players)) }
        };
        let sizes: Vec<_> = (0..players).map(size).collect();

        let mut ranks: Vec<_> = rules.ladder.ranks().collect();
        rng.shuffle(&mut ranks);
        let opening = rules.opening_card().map(|card| rules.shoe().card(card));
        let of_rank = |rank| rules.shoe().cards().filter(move |&card| card.rank() == rank && Some(card) != opening);
        let needed: usize = sizes.iter().sum();
        let mut cards: Vec<Card> = ranks.into_iter().flat_map(of_rank).take(2 * needed + rng.below(16)).collect();
        rng.shuffle(&mut cards);
        let hands = sizes.iter().map(|&size| rules.ladder.sorted(&cards.split_off(cards.len().saturating_sub(size))));
        Self { hands: hands.collect(), opener: Seat::new(rng.below(players)), moves: Vec::new() }
    }

    /// Plays until the learner has one card left or the `lowest_place` is taken, and keeps the turns that are puzzles on a
    /// theme that `is_wanted`.
    fn play(
        mut self,
        rules: &RuleSet,
        lowest_place: usize,
        is_wanted: impl Fn(Theme) -> bool,
        effort: &mut usize,
        rng: &mut Rng,
    ) -> Vec<Find> {
        let (piles, standing) = (self.hands.iter().map(Cards::pile).collect_vec(), Standing::NoRoles);
        let (mut open, mut finds) = (OpenRound::new(rules, &standing, &piles, self.opener), Vec::new());
        let (start, absent) = (open.round, Scene::left_out(rules, piles));
        while let Some(seat) =
            open.round.turn.filter(|_| open.hand(LEARNER).len() > 1 && open.round.out.len() <= lowest_place)
        {
            let (Pile { hand, suited }, past) =
                (open.pile(seat), Past { absent, ..Past::new(start, &self.moves, &standing) });
            let view = View { rules, seat, hand, suited, round: open.round, past };
            // Before any move, a record can only say whose turn it is by naming the youngest.
            if seat == LEARNER && (!self.moves.is_empty() || rules.first_lead == FirstLead::Youngest) {
                let found = examine(&view, open, &is_wanted, effort);
                finds.extend(found.map(|(theme, level)| Find { deal: self.clone(), theme, level }));
            }
            let play = Bot::Fickle.choose(&view, rng);
            open.apply(rules, seat, play);
            self.moves.push((seat, play));
        }
        *effort += TURN_EFFORT;
        finds
    }
}

fn examine(
    view: &View<'_>,
    open: OpenRound,
    is_wanted: impl Fn(Theme) -> bool,
    effort: &mut usize,
) -> Option<(Theme, Level)> {
    let mut proof = Proof::new(view);
    let is_split = proof.sort(view);
    *effort += TURN_EFFORT + proof.solver.visited();
    let ways = || proof.right.iter().map(|play| play.map(|play| play.cards));
    let takes_thought = is_split == Ok(true)
        && proof.wrong.iter().any(Option::is_some)
        && ways().all(|cards| cards != Some(view.hand))
        && ways().unique().count() <= MOST_SOLUTIONS.min(proof.wrong.len());
    let theme = takes_thought.then(|| Theme::of(view, &proof.right))?.filter(|&theme| is_wanted(theme))?;
    *effort += proof.solver.visited();
    proof.holds_on(view, open).then(|| Some((theme, proof.level(view, open).ok()?)))?
}

impl Find {
    fn puzzle(self, rules: RuleSet) -> Option<Puzzle> {
        let SmallDeal { hands, opener, moves } = self.deal;
        let mut scene = Scene::replayed(rules, &hands, opener, &moves)?;
        scene.absent = Scene::left_out(&rules, hands.iter().map(Cards::pile));
        let (exercise, theme) = (Exercise::to_win(scene), Some(self.theme));
        Some(Puzzle { exercise, theme, level: self.level, origin: None, dealt: hands })
    }
}
