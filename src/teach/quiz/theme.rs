//! Rules that a random trick seldom turns on, so that the quiz has to steer its tricks towards them.

use super::{MOST_MOVES, Quiz};
use crate::{
    cards::{Hand, Move, Pile, Rank, RankSet},
    game::{Legal, Lock, MoveList, Play, Round, Seat, Shape, Standing},
    rules::{EIGHT_CLOSES, Revolution, RuleSet, SeatOrder, named},
    teach::{Exercise, Scene, Task, Who},
};

/// A hand this large often holds a run, a joker or four of a kind.
const LARGE_HAND: u8 = 17;

named! {
    /// The first that bears on a question names its topic.
    pub(crate) enum Theme { OpeningCard, JokerBeater, Lock, JackBack, Revolution, Run, Joker, Eight, MoreCards, Fall, Seating }
}

impl Theme {
    pub(super) fn applies(self, rules: &RuleSet) -> bool {
        match self {
            Self::OpeningCard => rules.play_opening_card && rules.opening_card().is_some(),
            Self::JokerBeater => rules.has_jokers() && rules.powers().beats_joker.is_some(),
            Self::Lock => rules.suit_lock,
            Self::JackBack => rules.jack_back,
            // Without jokers or runs to make them, revolutions are too rare to dwell on.
            Self::Revolution => {
                rules.has_revolutions() && (rules.has_jokers() || rules.revolution == Revolution::WithRuns)
            }
            Self::Run => rules.has_runs(),
            Self::Joker => rules.has_jokers(),
            Self::Eight => !rules.powers().stops.is_empty() && EIGHT_CLOSES.is_relevant(rules),
            Self::MoreCards => rules.more_cards,
            Self::Fall => rules.downfall,
            Self::Seating => rules.seating != SeatOrder::Fixed,
        }
    }

    /// Whether a play could be allowed or refused here because of it.
    pub(super) fn bears_on(self, round: &Round, rules: &RuleSet, play: Play) -> bool {
        let is_alike = round.top.is_some_and(|top| (top.shape, top.count) == (play.shape, play.count));
        match self {
            Self::OpeningCard => round.opening_card.is_some(),
            Self::JokerBeater => round.joker_beater(rules).is_some_and(|card| play.cards == Hand::of(card.rank(), 1)),
            Self::Lock => {
                let mut unlocked = *round;
                unlocked.lock = Lock::Open;
                is_alike
                    && round.lock.suits().is_some()
                    && round.turn.is_some_and(|turn| unlocked.takes(rules, turn, play))
            }
            Self::JackBack => is_alike && round.jack_back,
            Self::Revolution => is_alike && round.revolution,
            Self::Run => round
                .top
                .map_or(play.is_run(), |top| top.count == play.count && (play.is_run() || top.shape == Shape::Run)),
            Self::Joker => play.cards.count(Rank::Joker) > 0 && round.top.is_some_and(|top| play.count <= top.count),
            Self::Eight => is_alike && !(play.ranks(rules) & rules.powers().stops).is_empty(),
            Self::MoreCards => !play.is_run() && round.top.is_some_and(|top| play.count > top.count),
            Self::Fall | Self::Seating => false,
        }
    }

    /// Whether a play brings about what it is about.
    fn is_set_off(self, after: &Round, rules: &RuleSet, play: Play) -> bool {
        match self {
            Self::JokerBeater => after.joker_beater(rules).is_some(),
            Self::Lock => after.lock.suits().is_some(),
            Self::JackBack => after.jack_back,
            Self::Revolution => after.revolution,
            Self::Run => play.count == Shape::SHORTEST_RUN,
            Self::Joker => play.count == 2,
            Self::Eight => !(play.ranks(rules) & rules.powers().stops).is_empty(),
            Self::OpeningCard | Self::MoreCards | Self::Fall | Self::Seating => false,
        }
    }
}

/// The play that a move is taken for, legal or not.
pub(super) fn reading(scene: &Scene, seat: Seat, tried: &Move) -> Option<Play> {
    match scene.referee.judge(seat, tried).0 {
        Ok(Legal::Play(play, _)) => Some(play),
        Ok(_) => None,
        Err(fault) => fault.poor_answer(),
    }
}

impl Quiz {
    /// A question that turns on a theme, if this deal allows one.
    pub(super) fn themed(&mut self, theme: Theme, players: usize) -> Option<Exercise> {
        let standing = match theme {
            Theme::Fall => return self.fall(players),
            Theme::Seating => {
                let standing = self.any_ranking(players);
                return Some(Exercise::new(self.deal(players, standing, 1)?, Task::Who(Who::Neighbour)));
            }
            Theme::OpeningCard => Standing::FirstRound { youngest: None },
            _ => Standing::NoRoles,
        };
        let mut scene = self.deal(players, standing, LARGE_HAND)?;
        if theme == Theme::OpeningCard && scene.referee.opener.seat().is_none() {
            return None;
        }
        for _ in 0..MOST_MOVES {
            let turn = scene.round().turn?;
            // Runs and 8s can be asked about at once, and make better questions a move later.
            let is_ready =
                !matches!(theme, Theme::Run | Theme::Eight) || self.rng.below(4) > 0 && !scene.moves.is_empty();
            if let Some(tried) = is_ready.then(|| self.attempt(theme, &scene, turn)).flatten() {
                return Some(Exercise::new(scene, Task::Legal(turn, tried)));
            }
            let play = self.steered_move(theme, &scene, turn);
            scene.play(&scene.move_for(turn, play), false)?;
            if scene.round().top.is_none() {
                let is_set_off = play.is_some_and(|play| theme.is_set_off(scene.round(), &self.rules, play));
                let is_asked = theme == Theme::Eight && is_set_off && scene.round().turn.is_some();
                return is_asked.then_some(Exercise::new(scene, Task::Who(Who::Next)));
            }
        }
        None
    }

    /// A move that the theme bears on: as likely to be legal as not, where the hand has both.
    fn attempt(&mut self, theme: Theme, scene: &Scene, seat: Seat) -> Option<Move> {
        let (round, rules, held) = (scene.round(), self.rules, scene.held(seat));
        let on_a_lead = MoveList::leads(&rules, held);
        let is_fit = |&play: &Play| play.wilds < 2 && play.count <= 5 && theme.bears_on(round, &rules, play);
        let (taken, refused): (Vec<_>, Vec<_>) = on_a_lead.plays().filter(is_fit).partition(|&play| {
            round.takes(&rules, seat, play) && round.opening_card.is_none_or(|card| play.pile().may_hold(card))
        });
        let wants_legal = refused.is_empty() || !taken.is_empty() && self.rng.below(2) == 0;
        let play = self.pick(if wants_legal { &taken } else { &refused })?;
        let spoilt = (self.rng.below(4) == 0).then(|| self.spoil(theme, held, play)).flatten();
        Some(spoilt.map_or_else(
            || scene.move_for(seat, Some(play)),
            |cards| Move::Play { cards: rules.ladder.sorted(&rules.shoe().cards_of(cards)), declared: None },
        ))
    }

    /// Cards that look like a play and may be none: a run with a card of another suit, or a joker with company.
    fn spoil(&mut self, theme: Theme, held: Pile, play: Play) -> Option<Pile> {
        let spare = held.with_suits_of(self.rules.suited_ranks).saturating_sub(play.pile());
        let (ranks, is_swap) = match theme {
            Theme::Run if play.is_run() => (play.cards.ranks(), true),
            Theme::Joker if play.count == 1 => (self.rules.ladder.plain(), false),
            _ => return None,
        };
        let card = self.pick(&spare.among(ranks).iter().collect::<Vec<_>>())?;
        let dropped = play.pile().among(if is_swap { RankSet::only(card.rank()) } else { RankSet::EMPTY });
        Some(play.pile().without(dropped).with(Pile::of(card)))
    }

    /// A legal move that sets the theme off if one does, and otherwise a single card where possible.
    fn steered_move(&mut self, theme: Theme, scene: &Scene, seat: Seat) -> Option<Play> {
        let (rules, choices) = (self.rules, scene.choices(seat));
        let plays = || choices.plays().filter(|play| !play.is_declared() && play.count <= 5);
        let sets_it_off = |&play: &Play| {
            let mut after = *scene.round();
            after.apply(&rules, seat, Some(play));
            theme.is_set_off(&after, &rules, play)
        };
        // An 8 that is led leaves nothing to answer.
        let may_set_off = theme != Theme::Eight || scene.round().top.is_some();
        let steering: Vec<_> = plays().filter(|play| may_set_off && sets_it_off(play)).collect();
        let singles: Vec<_> = plays().filter(|play| play.count == 1).collect();
        self.pick(&steering).or_else(|| self.pick(&singles)).or_else(|| scene.plain_move(seat))
    }

    /// The end of a round in which a president may fall.
    fn fall(&mut self, players: usize) -> Option<Exercise> {
        let standing = self.any_ranking(players);
        let mut scene = self.deal(players, standing, 1)?;
        while let Some(turn) = scene.round().turn.filter(|_| scene.moves.len() < MOST_MOVES) {
            scene.play(&scene.move_for(turn, scene.plain_move(turn)), false)?;
        }
        let is_telling = scene.round().is_over() && scene.round().fallen.is_some();
        is_telling.then_some(Exercise::new(scene, Task::Who(Who::Last)))
    }
}
