//! A lesson at some tables: where it is true, and how its exercise is set up.

use serde::Deserialize;

use super::{
    Exercise, Goal, LEARNER, Quantity, Scene, Task, Who,
    cast::{Cast, ranks_in},
};
use crate::{
    bots::{Bot, Choice},
    cards::{Card, Cards, Move, RankSet, Suit, strip_out},
    game::{Rng, Seat, Standing},
    rules::{FEWEST_PLAYERS, RuleSet},
};

/// Where a lesson asks who opens the first round, this seat is the youngest or has the card.
const FIRST_OPENER: Seat = Seat::new(2);
/// An ending that these many casts do not prove is left out: house rules have changed what wins.
const MOST_ENDINGS: usize = 12;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Case {
    #[serde(default)]
    when: Vec<String>,
    pub(super) tries: Option<String>,
    pub(super) title: Option<String>,
    pub(super) says: Option<String>,
    keeps: Option<String>,
    #[serde(default)]
    players: usize,
    #[serde(default)]
    order: Vec<usize>,
    #[serde(default)]
    opens: bool,
    #[serde(default)]
    from: usize,
    #[serde(default)]
    trick: Vec<String>,
    hand: Option<String>,
    #[serde(default)]
    others: Vec<String>,
    #[serde(with = "serde_yaml::with::singleton_map")]
    ask: Ask,
    /// The bot whose choice the learner has to find.
    pub(super) like: Option<Bot>,
    #[serde(default)]
    shows: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ask {
    Strongest,
    Move(Goal),
    Gift,
    Legal(usize, String),
    Who(Who),
    Count(Quantity),
    Round,
}

impl Case {
    pub(super) fn fits(&self, rules: &RuleSet) -> bool {
        let holds = |condition: &String| {
            let (left, values) = condition.split_once('=').unwrap_or_default();
            let (option, is_wanted) = left.strip_suffix('!').map_or((left, true), |option| (option, false));
            let value = if option == "base" { Some(rules.base().to_string()) } else { rules.option(option) };
            value.is_some_and(|value| values.split('|').any(|listed| listed == value) == is_wanted)
        };
        // A table with rules of its own has already chosen among the optional ones.
        self.when.iter().all(holds) && (self.tries.is_none() || rules.house_rules().is_empty())
    }

    /// The exercise, with the first cards of this table that show what it claims. Some tables have none.
    pub(super) fn stage(&self, rules: &RuleSet) -> Option<Exercise> {
        let asked = if let Ask::Legal(_, text) = &self.ask { Some(text) } else { None };
        let texts = self.hand.iter().chain(&self.others).chain(&self.trick).chain(asked);
        let (named, kept) =
            (ranks_in(rules, texts.map(|text| strip_out(text).0)), ranks_in(rules, self.keeps.as_deref()));
        // A whole round claims nothing about its cards.
        let free = if matches!(self.ask, Ask::Round) { RankSet::EMPTY } else { named - kept };
        let casts = Cast::all(rules, free, kept).take(if self.is_an_ending() { MOST_ENDINGS } else { usize::MAX });
        let mut staged = casts.filter_map(|cast| cast.shifts().find_map(|cast| self.set_up(rules, &cast)));
        staged.find(|exercise| exercise.shows(&self.shows))
    }

    pub(super) fn is_an_ending(&self) -> bool {
        matches!(self.ask, Ask::Move(Goal::Win))
    }

    fn set_up(&self, rules: &RuleSet, cast: &Cast<'_>) -> Option<Exercise> {
        let mut scene = self.table(rules, cast)?;
        if self.is_an_ending() {
            scene.absent = Scene::left_out(rules, scene.round().seats().map(|seat| scene.held(seat)));
        }
        if !self.trick.is_empty() {
            scene.referee.round.turn = Some(Seat::new(self.from));
        }
        for text in &self.trick {
            let (text, goes_out) = strip_out(text);
            scene.play(&cast.tried(text)?, goes_out)?;
            // The suits are drawn, and would only lengthen the words unless a rule reads them.
            if let Some(Move::Play { cards, .. }) = scene.moves.last_mut().map(|step| &mut step.tried) {
                *cards = rules.ladder.sorted(&rules.shoe().cards_of(cards.pile().with_suits_of(rules.suited_ranks)));
            }
        }
        let task = match &self.ask {
            Ask::Strongest => Task::Strongest,
            Ask::Move(Goal::Win) => return Some(Exercise::to_win(scene)),
            Ask::Move(goal) => Task::Move(*goal),
            Ask::Gift => Task::Gift,
            Ask::Legal(seat, text) => Task::Legal(Seat::new(*seat), cast.tried(text)?),
            Ask::Who(who) => Task::Who(*who),
            Ask::Count(quantity) => Task::Count(*quantity),
            Ask::Round => {
                scene.let_others_play();
                Task::Round
            }
        };
        let good = self.like.map(|bot| choice_of(bot, &scene, &task).into_iter().collect());
        Some(Exercise { scene, task, good })
    }

    /// The players and their cards, before any move.
    fn table(&self, rules: &RuleSet, cast: &Cast<'_>) -> Option<Scene> {
        let seated = self.order.iter().filter(|&&seat| seat < rules.most_players());
        let order: Vec<_> = seated.map(|&seat| Seat::new(seat)).collect();
        let mut hands = vec![None; self.players.min(rules.most_players()).max(order.len()).max(FEWEST_PLAYERS)];
        for (hand, text) in hands.iter_mut().zip(self.hand.iter().chain(&self.others)) {
            *hand = Some(cast.cards(text)?);
        }
        let asks_opener = matches!(self.ask, Ask::Who(Who::Opener));
        let youngest = Some(if asks_opener { FIRST_OPENER } else { LEARNER });
        let standing = match self.ask {
            _ if !order.is_empty() => Standing::Ranked { order, table_changed: false, youngest },
            _ if asks_opener || self.opens => Standing::FirstRound { youngest },
            Ask::Round => Standing::FirstRound { youngest },
            _ => Standing::NoRoles,
        };
        match (standing.opening_card(rules), &mut hands[LEARNER.index()]) {
            (Some(card), _) if asks_opener => hands = opening_hands(rules, card),
            (Some(card), Some(hand)) if self.opens => hand.push(card),
            _ => {}
        }
        let is_open_to_all = self.opens && rules.opening_card().is_none();
        Scene::new(*rules, standing, hands, (!is_open_to_all).then_some(Seat::new(self.from)))
    }
}

/// The opening card in one hand, and its look-alikes in the others.
fn opening_hands(rules: &RuleSet, card: Card) -> Vec<Option<Cards>> {
    let alike = Suit::ALL.into_iter().map(|suit| rules.shoe().card(Card::new(card.face(), Some(suit))));
    let cards = alike.filter(|&other| other != card).take(FIRST_OPENER.index()).chain([card]);
    cards.map(|card| Some([card].into_iter().collect())).collect()
}

fn choice_of(bot: Bot, scene: &Scene, task: &Task) -> Option<Choice> {
    let (rng, received) = (&mut Rng::new(0), scene.just_received(LEARNER).pile());
    Some(match task {
        Task::Gift => {
            Choice::Gift(bot.give(scene.rules(), scene.debt(LEARNER)?, scene.held(LEARNER), received, rng).hand)
        }
        _ => bot.choose(&scene.view(LEARNER).view(), rng).into(),
    })
}
