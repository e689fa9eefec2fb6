//! A lesson's sentence, its table and its question.

use crate::{
    cards::{Card, Move, Rank},
    explain::{Block, Page, Tone, Voice, say, sentences},
    game::{Debt, Event, Opener, Owed, Play, Seat},
    rules::{MatchEnds, Role},
    teach::{Exercise, Goal, LEARNER, Lesson, Quantity, Response, Scene, Task, Who},
};

impl Voice<'_> {
    /// The one thing that a lesson says.
    pub(crate) fn teaching(&self, lesson: &Lesson) -> String {
        let Some(key) = lesson.says else { return lesson.teaches.map(|rule| self.option(rule)).unwrap_or_default() };
        let opening = self.rules.opening_card().map(|card| self.card_and_label(card)).unwrap_or_default();
        let classic = self.rules.base().classic();
        let (shoe, beater) = (self.rules.shoe(), self.rules.powers().beats_joker);
        say!(
            self.words,
            format!("lesson-{key}"),
            president = self.role(Role::President),
            vice = self.role(Role::VicePresident),
            viceloser = self.role(Role::ViceLoser),
            loser = self.role(Role::Loser),
            ladder = self.ladder(),
            card = opening,
            side = say!(self.words, format!("book-direction-{classic}")),
            players = if self.rules.has_vices(4) { 4 } else { 5 },
            master = self.card(shoe.any(Rank::GoldenAce).printed()),
            typed = self.by_letter(shoe.any(Rank::GoldenAce)),
            beater = beater.map(|card| self.card(card)).unwrap_or_default(),
            joker = self.a(Rank::Joker),
            jokers = match shoe.jokers {
                0 | 1 => self.a(Rank::Joker),
                count => format!("{} {}", self.number(count), self.many(Rank::Joker)),
            },
            run = self.example_run(),
            fewest = self.rules.fewest_players(),
            most = self.rules.most_players(),
            banned = self.words.or(self.other_banned_cards()),
            king = self.labels(&[Rank::King.into()]),
        )
    }

    /// A run of this deck: "4 5 6".
    pub(crate) fn example_run(&self) -> String {
        self.rank_labels(self.rules.ladder.rungs().iter().copied().skip(1).take(3))
    }

    /// What a player must not finish on, besides the 2.
    fn other_banned_cards(&self) -> Vec<String> {
        let powers = self.rules.powers();
        let is_listed = |&rank: &Rank| powers.dooms().has(rank) && rank != self.rules.power_rank(false);
        let ranks = self.rules.ladder.ranks().filter(is_listed).map(|rank| self.a(rank));
        ranks.chain(powers.beats_joker.map(|card| self.card(card))).collect()
    }

    pub(crate) fn lesson_title(&self, lesson: &Lesson) -> String {
        say!(self.words, format!("lesson-title-{}", lesson.title), joker = self.the(Rank::Joker))
    }

    /// What the learner needs to see, then the question.
    pub(crate) fn exercise(&self, exercise: &Exercise) -> Page {
        let (words, Exercise { scene, task, .. }) = (self.words, exercise);
        if exercise.shows_the_table() {
            let mut page = self.ending(scene);
            page.line(0, Tone::Strong, self.question(exercise));
            return page;
        }
        let mut page = Page::default();
        if !scene.order().is_empty() {
            let names = self.in_order(scene.order().iter().copied());
            let id = if scene.moves.is_empty() { "learn-last-order" } else { "learn-order-before" };
            page.line(1, Tone::Plain, say!(words, id, names));
        }
        if scene.round().opening_card.is_some() && matches!(task, Task::Legal(..)) {
            page.line(1, Tone::Plain, self.opener(scene.referee.opener));
        }
        if !scene.moves.is_empty() && *task != Task::Round {
            if matches!(task, Task::Legal(..) | Task::Who(_)) {
                page.line(1, Tone::Faint, say!(words, "learn-seats", names = self.in_order(scene.round().seats())));
            }
            page.append(self.trick_so_far(exercise));
        }
        if matches!(task, Task::Who(Who::Next) | Task::Legal(..)) {
            // The trick may be over, which is for the learner to tell.
            self.show_cards(&mut page, say!(words, "learn-last-cards"), self.unsorted(&scene.pile));
        } else if scene.round().top.is_some() {
            self.show_cards(&mut page, say!(words, "learn-pile"), self.unsorted(&scene.pile));
        }
        let hand = scene.cards(LEARNER);
        match task {
            Task::Strongest => {
                self.show_cards(&mut page, say!(words, "learn-hand"), self.unsorted(hand));
                if self.rules.deck.is_spanish() {
                    page.line(1, Tone::Faint, say!(words, "learn-spanish-suits"));
                }
            }
            Task::Round => {
                let marked = self.marking(exercise, exercise.right_moves().into_iter().flatten());
                self.show_cards(&mut page, say!(words, "learn-hand"), marked);
            }
            Task::Legal(seat, Move::Pass) => self.show_hand(&mut page, scene, *seat),
            Task::Move(_) | Task::Gift => self.show_hand(&mut page, scene, LEARNER),
            Task::Who(Who::Opener) => match scene.referee.opener {
                Opener::Youngest(_) => page.line(1, Tone::Plain, say!(words, "learn-ages")),
                _ => scene.round().seats().for_each(|seat| self.show_hand(&mut page, scene, seat)),
            },
            _ => {}
        }
        page.line(0, Tone::Strong, self.question(exercise));
        page
    }

    /// The moves, without what would give the answer away.
    fn trick_so_far(&self, Exercise { scene, task, .. }: &Exercise) -> Page {
        let mut page = Page::default();
        for (place, step) in scene.moves.iter().enumerate() {
            let is_asked = place + 1 == scene.moves.len() && matches!(task, Task::Legal(..) | Task::Who(_));
            let is_told = |event: &Event| !is_asked || matches!(event, Event::WentOut { .. } | Event::Demoted);
            let act = match step.tried {
                Move::Pass => say!(self.words, "move-pass-last", name = self.name(step.seat)),
                _ => self.act(step),
            };
            page.line(1, Tone::Plain, sentences([act, self.some_consequences(step, is_told)]));
        }
        page
    }

    /// Players in an order.
    pub(super) fn in_order(&self, seats: impl Iterator<Item = Seat>) -> String {
        seats.map(|seat| self.called(seat)).collect::<Vec<_>>().join(", ")
    }

    fn show_hand(&self, page: &mut Page, scene: &Scene, seat: Seat) {
        let label = match seat {
            LEARNER => say!(self.words, "learn-hand"),
            _ => say!(self.words, "learn-hand-of", name = self.name(seat)),
        };
        self.show_cards(page, label, self.fan(scene.round(), scene.cards(seat), None));
    }

    fn show_cards(&self, page: &mut Page, label: String, cards: Block) {
        if matches!(&cards, Block::Cards(fan) if !fan.cards.is_empty()) {
            page.line(1, Tone::Faint, label);
            page.add(cards);
        }
    }

    /// The learner's hand, with the cards of some `plays` marked.
    pub(crate) fn marking(&self, exercise: &Exercise, plays: impl Iterator<Item = Play>) -> Block {
        let right: Vec<_> = plays.map(Play::pile).collect();
        let mut block = self.fan(exercise.scene.round(), exercise.scene.cards(LEARNER), None);
        if let Block::Cards(fan) = &mut block {
            fan.cards
                .iter_mut()
                .for_each(|(card, is_marked)| *is_marked = right.iter().any(|pile| pile.may_hold(*card)));
        }
        block
    }

    pub(crate) fn question(&self, exercise: &Exercise) -> String {
        let (words, scene) = (self.words, &exercise.scene);
        match &exercise.task {
            Task::Strongest => say!(words, "learn-ask-strongest"),
            Task::Move(Goal::Win) => say!(words, "learn-ask-win", place = self.nth_place(scene.round().out.len())),
            Task::Move(Goal::Any) | Task::Round if scene.round().top.is_none() => say!(words, "learn-ask-lead"),
            Task::Round if exercise.right_moves() == [None] => say!(words, "learn-ask-pass"),
            Task::Round if exercise.right_moves().contains(&None) => say!(words, "learn-ask-marked-or-pass"),
            Task::Round => say!(words, "learn-ask-marked"),
            Task::Move(Goal::Wild) if scene.hand(LEARNER).count(Rank::Joker) > 0 => {
                say!(words, "learn-ask-wild-joker", joker = self.the(Rank::Joker))
            }
            Task::Move(goal) => say!(words, format!("learn-ask-{goal}")),
            Task::Gift => {
                let Some(Debt { to, count, owed, .. }) = scene.debt(LEARNER) else { return String::new() };
                let id = match owed {
                    Owed::Best => "learn-ask-gift",
                    Owed::Worst | Owed::Any => "learn-ask-give-back",
                    Owed::Dealt => "learn-ask-give-other",
                };
                let cards = self.labels(&scene.just_received(LEARNER));
                let (role, other) = (self.title(scene, LEARNER), self.title(scene, to));
                say!(words, id, role, name = self.name(to), other, count, cards)
            }
            Task::Legal(seat, Move::Pass) => say!(words, "learn-ask-may-pass", name = self.name(*seat)),
            Task::Legal(seat, tried) => {
                say!(words, "learn-ask-may-play", name = self.name(*seat), cards = self.spelt(tried))
            }
            Task::Who(who) => {
                let role = self.role(if *who == Who::Vice { Role::VicePresident } else { Role::Loser });
                say!(words, format!("learn-ask-who-{who}"), role)
            }
            Task::Count(Quantity::Target) => match self.rules.match_ends {
                MatchEnds::Rounds(_) => say!(words, "learn-ask-count-rounds"),
                MatchEnds::Points(_) | MatchEnds::Never => say!(words, "learn-ask-count-total"),
            },
            Task::Count(quantity) => {
                let (cards, players) = (self.rules.shoe().size(), scene.round().players);
                say!(words, format!("learn-ask-count-{quantity}"), cards, players)
            }
        }
    }

    /// How an answer to this kind of question is typed.
    pub(crate) fn answer_form(&self, Exercise { scene, task, .. }: &Exercise) -> String {
        let example = scene.cards(LEARNER).first().map(|&card| self.corner(card)).unwrap_or_default();
        match task {
            Task::Strongest | Task::Gift => say!(self.words, "learn-form-cards", card = example),
            Task::Move(_) | Task::Round => say!(self.words, "learn-form-move", card = example),
            Task::Legal(..) => say!(self.words, "learn-form-legal"),
            Task::Who(_) => say!(self.words, "learn-form-who", names = self.words.or(self.names.iter().skip(1))),
            Task::Count(_) => say!(self.words, "learn-form-count"),
        }
    }

    /// An answer as it would be typed.
    pub(crate) fn response(&self, response: &Response) -> String {
        match response {
            Response::Card(card) => self.corner(*card),
            Response::Move(tried) => self.typed(tried),
            Response::Gift(cards) => self.labels(cards),
            Response::Legal(true) => say!(self.words, "learn-yes"),
            Response::Legal(false) => say!(self.words, "learn-no"),
            Response::Seat(seat) => self.called(*seat),
            Response::Number(number) => number.to_string(),
        }
    }

    /// The least that can be typed for a card.
    fn corner(&self, card: Card) -> String {
        self.rank_labels([card.rank()])
    }

    pub(crate) fn title(&self, scene: &Scene, seat: Seat) -> String {
        self.role(scene.standing.role(self.rules, seat).unwrap_or(Role::Neutral))
    }

    /// "the 2 of coins (2o)"
    pub(crate) fn card_and_label(&self, card: Card) -> String {
        format!("{} ({})", self.card(card), self.labels(&[card]))
    }

    /// The cards of a move in words, and as they are printed where that differs.
    fn spelt(&self, tried: &Move) -> String {
        let is_figure = |card: &Card| matches!(card.rank(), Rank::Jack | Rank::Queen | Rank::King | Rank::Ace);
        let is_declared = matches!(tried, Move::Play { declared: Some(_), .. });
        let words = self.cards(tried.cards());
        let differs = is_declared || tried.cards().iter().any(is_figure);
        // The words already end in the labels of cards that have suits.
        let is_spelt = !is_declared && tried.cards().len() > 1 && words.ends_with(')');
        if differs && !is_spelt { format!("{words} ({})", self.typed(tried)) } else { words }
    }
}
