//! A round cut into the steps of the replay: the deal, each gift, each move, and the result.

use super::{
    marks,
    scene::{Action, Scene, Title},
};
use crate::{
    cards::Cards,
    explain::{Page, Story, Tone, adjustment, say, sentences},
    game::{Placing, Player, Seat},
    record::{HandShown, HandsShown, Part, Score},
    render::html::cards::{CardId, Laid, Sprite},
};

pub(super) struct Step {
    pub(super) part: Part,
    pub(super) told: Page,
    pub(super) scene: Scene,
}

pub(super) struct Steps<'a> {
    story: &'a Story<'a>,
    sprite: &'a mut Sprite,
    shown: HandsShown,
    /// The latest play that went on the table.
    top: Vec<CardId>,
}

impl<'a> Steps<'a> {
    pub(super) fn new(story: &'a Story<'a>, sprite: &'a mut Sprite) -> Self {
        Self { story, sprite, shown: HandsShown::of(story.record, story.report), top: Vec::new() }
    }

    /// The deal and the gifts. A result alone has neither.
    pub(super) fn opening(&mut self) -> Vec<Step> {
        let story = self.story;
        if story.round.is_result_alone() {
            return Vec::new();
        }
        let hands = self.shown.exchange(story.round, story.report);
        let mut steps = vec![self.deal(hands.first())];
        steps.extend(story.gifts_told().map(|index| self.gift(index, hands.get(index + 1))));
        let can_start = story.report.gifts.iter().all(|gift| gift.fault.is_none());
        if let Some((last, start)) = steps.last_mut().zip(self.shown.start).filter(|_| can_start) {
            last.told.append(story.opener());
            last.scene.states = Scene::of(&start).states;
        }
        steps
    }

    fn deal(&mut self, hands: Option<&Vec<HandShown>>) -> Step {
        let (story, voice) = (self.story, &self.story.voice);
        let begins = say!(voice.words, "recorder-round-begins", number = story.report.index + 1);
        let mut told = Page::of(1, Tone::Strong, begins);
        told.append(story.setting());
        story.notices(&mut told, Part::Deal);
        let title = |seat| Some(Title::of(voice, story.report.standing.role(voice.rules, Seat::new(seat))?));
        let roles = Some((0..voice.names.len()).map(title).collect());
        Step { part: Part::Deal, told, scene: Scene { roles, ..self.holding(hands) } }
    }

    fn gift(&mut self, index: usize, hands: Option<&Vec<HandShown>>) -> Step {
        let (story, gift) = (self.story, &self.story.report.gifts[index]);
        let action = Action {
            by: gift.from.index(),
            to: gift.debt.map(|debt| debt.to.index()),
            cards: self.sprite.add(&story.voice, gift.cards.as_deref().unwrap_or_default()),
            unseen: gift.debt.filter(|_| gift.cards.is_none()).map(|debt| debt.count),
            refused: gift.fault.is_some(),
        };
        let scene = Scene { action: Some(action), ..self.holding(hands) };
        Step { part: Part::Gift(index), told: story.gift(index), scene }
    }

    fn holding(&mut self, hands: Option<&Vec<HandShown>>) -> Scene {
        let (Some(hands), rules) = (hands, self.story.voice.rules) else { return Scene::default() };
        let sure: Vec<_> = hands.iter().map(|hand| rules.ladder.sorted(&rules.shoe().cards_of(hand.sure))).collect();
        let counts = Some(hands.iter().map(|hand| hand.count).collect());
        Scene { counts, hands: Some(draw(self.sprite, self.story, &sure)), ..Scene::default() }
    }

    /// The moments must be asked for in order.
    pub(super) fn moment(&mut self, index: usize) -> Step {
        let (story, voice, moment) = (self.story, &self.story.voice, &self.story.report.moments[index]);
        let mut scene = Scene {
            hands: self.shown.hands[index + 1].as_ref().map(|hands| draw(self.sprite, story, hands)),
            marks: marks::in_force(voice, moment.after()),
            ..Scene::of(moment.after())
        };
        // A trick that has just closed stays on the table for one step.
        let is_cleared = moment.step().map_or(moment.after(), |step| &step.before).top.is_none();
        if is_cleared {
            (scene.pile, self.top) = (Some(Default::default()), Vec::new());
        }
        if let Some(step) = moment.step() {
            let cards = self.sprite.add(voice, &Laid::all(voice.rules, step.tried.cards(), step.played));
            if step.played.is_some() {
                scene.pile = Some([std::mem::replace(&mut self.top, cards.clone()), cards.clone()]);
            }
            scene.action = Some(Action { by: step.seat.index(), cards, refused: !step.counts(), ..Action::default() });
        }
        Step { part: Part::Moment(index), told: story.moment(index), scene }
    }

    /// Nobody is on turn. With a result, the cards are put away and the seats take their new roles.
    pub(super) fn result(&self) -> Step {
        let (story, voice, report) = (self.story, &self.story.voice, self.story.report);
        let mut told = if story.round.is_result_alone() { story.opening() } else { Page::default() };
        told.append(story.ending());
        let mut scene = Scene { states: Some(Vec::new()), ..Scene::default() };
        if let Some(winner) = report.played.first() {
            let (table, scores) = (&story.round.table, report.scores());
            let title = |player: &Player| {
                let placing = report.played.iter().find(|placing| placing.player == *player);
                placing.map(|&Placing { role, .. }| Title::of(voice, role))
            };
            let score = |player: &Player| {
                let score = scores.iter().find(|score| score.player == *player);
                let earned = |score: &Score| say!(voice.words, "page-points", points = score.earned());
                score.map(|score| sentences([earned(score), adjustment(score)])).unwrap_or_default()
            };
            scene.roles = Some(table.iter().map(title).collect());
            scene.scores = table.iter().map(score).collect();
            (scene.counts, scene.hands, scene.pile) = (Some(Vec::new()), Some(Vec::new()), Some(Default::default()));
            scene.marks = marks::result(story, winner.player);
        }
        Step { part: Part::Result, told, scene }
    }
}

fn draw(sprite: &mut Sprite, story: &Story<'_>, hands: &[Cards]) -> Vec<Vec<CardId>> {
    hands.iter().map(|hand| sprite.add(&story.voice, hand)).collect()
}
