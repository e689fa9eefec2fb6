//! What is said of a learner's answer: why it is wrong or right, and a hint.

use crate::{
    bots::Choice,
    cards::{Card, Move, Rank, Suit},
    explain::{Page, Refusal, Tone, Voice, capital, say, sentences},
    game::{Closing, Event, Fault, Gift, GiftFault, Round, Seat, Step},
    rules::{
        DEAL, DOWNFALL, EXCHANGE, MATCH_ENDS, MAX_PLAYERS, MIN_PLAYERS, POINTS, Role, RuleId, SEATING, VICE_EXCHANGE,
    },
    teach::{Exercise, Goal, LEARNER, Quantity, Response, Task, Who},
};

/// The fault and its reason. The help is left out, since it lists the answers.
fn refused(refusal: Option<Refusal>) -> Option<String> {
    refusal.map(|Refusal { headline, reason, .. }| sentences([capital(&headline) + ".", reason]))
}

impl Voice<'_> {
    /// Why an answer is wrong, without the right one where that can be helped.
    pub(crate) fn objection(&self, exercise: &Exercise, response: &Response) -> String {
        let named = match response {
            Response::Move(tried) => tried.cards(),
            Response::Gift(cards) => cards,
            _ => &[],
        };
        sentences([self.error(exercise, response), self.master_tip(exercise, named).unwrap_or_default()])
    }

    /// How to type the master card, if the learner holds it and may have meant it.
    fn master_tip(&self, exercise: &Exercise, named: &[Card]) -> Option<String> {
        let master = Some(self.rules.shoe().any(Rank::GoldenAce)).filter(|&card| exercise.holds(card))?;
        let is_golden = self.master_is_golden();
        // Its corner shows the same as an ordinary card's, and "1o" looks like 10.
        let may_mean_it = |&card: &Card| {
            card.rank() == master.face() || is_golden && card.rank() == Rank::Jack && !exercise.holds(card)
        };
        named.iter().any(may_mean_it).then(|| match is_golden {
            true => say!(self.words, "learn-type-golden-ace"),
            false => say!(
                self.words,
                "learn-type-master",
                card = self.card(master.printed()),
                typed = self.by_letter(master)
            ),
        })
    }

    fn error(&self, exercise: &Exercise, response: &Response) -> String {
        let (words, scene) = (self.words, &exercise.scene);
        match (&exercise.task, response) {
            (_, Response::Card(card)) if !exercise.holds(*card) => say!(words, "learn-not-held"),
            (_, Response::Card(card)) => say!(words, "learn-not-strongest", card = self.the(card.rank())),
            (task, Response::Move(tried)) => {
                let step = scene.trial(LEARNER, tried);
                match step.verdict.0 {
                    Err(Fault::Lacks(_)) => say!(words, "learn-not-held"),
                    Err(_) => refused(self.refusal(&step)).unwrap_or_default(),
                    Ok(_) if *task == Task::Move(Goal::Safe) => self.risk(exercise, &step),
                    Ok(_) if exercise.is_on_tactics() => self.not_best(exercise, step.played.into()),
                    Ok(_) => say!(words, "learn-off-goal"),
                }
            }
            (_, Response::Gift(cards)) => match exercise.gift(cards) {
                Gift { fault: Some(GiftFault::Lacks(_)), .. } => say!(words, "learn-not-held"),
                Gift { fault: None, .. } => self.not_best(exercise, Choice::Gift(cards.hand())),
                gift => refused(self.gift_refusal(&gift)).unwrap_or_default(),
            },
            (Task::Legal(seat, tried), _) => self.verdict_on(&scene.trial(*seat, tried)),
            (Task::Who(Who::Next), Response::Seat(seat)) => {
                refused(self.refusal(&exercise.play_out_of_turn(*seat))).unwrap_or_default()
            }
            (Task::Who(Who::Last), _) => self.option(&DOWNFALL),
            (Task::Who(Who::Neighbour), _) => self.option(&SEATING),
            (_, Response::Seat(seat)) if exercise.turns_on_titles() => {
                say!(words, "learn-title", name = self.name(*seat), role = self.title(scene, *seat))
            }
            (_, Response::Seat(seat)) => match scene.cards(*seat) {
                [] => say!(words, "learn-not-youngest", name = self.name(*seat)),
                cards => say!(words, "learn-not-holder", name = self.name(*seat), card = self.cards(cards)),
            },
            _ => self.why_right(exercise, response),
        }
    }

    /// Why a legal choice is not the one to find.
    fn not_best(&self, exercise: &Exercise, made: Choice) -> String {
        let because = exercise.reason_against(made).map(|reason| {
            let reason = self.after_a_colon(self.reason(exercise.scene.round(), LEARNER, reason));
            say!(self.words, "learn-not-best-because", reason)
        });
        sentences([say!(self.words, "learn-not-best"), because.unwrap_or_default()])
    }

    /// The warning about a play that ends on a card that demotes, or will have to.
    pub(crate) fn risk(&self, exercise: &Exercise, step: &Step) -> String {
        let id = if step.after.holding.has(step.seat) { "learn-risk-later" } else { "learn-risk-now" };
        let cards = exercise.risk(step).unwrap_or_default();
        say!(self.words, id, two = self.words.or(cards.iter().map(|&card| self.card(card))))
    }

    /// Why a right answer is a poor idea, if it plainly is.
    pub(crate) fn waste(&self, exercise: &Exercise, response: &Response) -> Option<String> {
        let id = match response {
            Response::Gift(_) => "learn-waste-gift",
            _ if exercise.scene.round().top.is_none() => "learn-waste-lead",
            _ => "learn-waste-answer",
        };
        Some(say!(self.words, id, better = self.response(&exercise.thriftier(response)?)))
    }

    /// What to add to a suit that was typed alone.
    pub(crate) fn suit_alone(&self, exercise: &Exercise, suit: Suit) -> String {
        let held = exercise.scene.cards(LEARNER);
        match held.iter().find(|card| card.suit() == Some(suit)) {
            Some(&card) => say!(self.words, "learn-suit-alone", card = self.by_letter(card)),
            None => self.answer_form(exercise),
        }
    }

    fn verdict_on(&self, step: &Step) -> String {
        let lead = step.before.closed.map(|closed| self.closed(&step.before, closed));
        match refused(self.refusal(step)) {
            // The question showed the last cards, so say why they are gone.
            Some(refusal) if step.verdict.rule() == RuleId::MustLead => sentences([lead.unwrap_or_default(), refusal]),
            Some(refusal) => refusal,
            None => {
                let reason = lead.filter(|_| step.played.is_some()).unwrap_or_else(|| self.step(step));
                sentences([say!(self.words, "learn-allowed"), reason])
            }
        }
    }

    /// The deal, and the sum that gives the cards to set aside.
    fn spare_cards(&self, players: u8) -> String {
        let (cards, (each, extras)) = (self.rules.shoe().size(), self.rules.hand_size(players.into()));
        let dealt = usize::from(each) * usize::from(players);
        let sum = (extras == 0).then(|| say!(self.words, "learn-dealt", players, each, dealt, cards));
        sentences([self.option(&DEAL), sum.unwrap_or_default()])
    }

    /// Why a right answer is right.
    pub(crate) fn why_right(&self, exercise: &Exercise, response: &Response) -> String {
        let (words, scene) = (self.words, &exercise.scene);
        match (&exercise.task, response) {
            (_, Response::Card(card)) => say!(words, "learn-strongest", card = self.the(card.rank())),
            (_, Response::Move(tried)) => self.step(&scene.trial(LEARNER, tried)),
            (_, Response::Gift(cards)) => self.gift(&exercise.gift(cards)),
            (Task::Legal(seat, tried), _) => self.verdict_on(&scene.trial(*seat, tried)),
            (Task::Who(Who::Next), _) => {
                let skip = |step| self.some_consequences(step, |event| matches!(event, Event::Skipped(_)));
                sentences([scene.moves.last().map(skip).unwrap_or_default(), self.whose_turn(scene.round())])
            }
            (Task::Who(Who::Opener), _) => self.opener(scene.referee.opener),
            (Task::Who(Who::Receiver), _) => scene.debt(LEARNER).map(|debt| self.debt(debt)).unwrap_or_default(),
            (Task::Who(Who::Last), _) => {
                let fall = |step| self.some_consequences(step, |event| matches!(event, Event::Fell(_)));
                let titles = scene.round().order(self.rules).map(|order| self.titles_of(&order));
                sentences(scene.moves.iter().map(fall).chain(titles))
            }
            (Task::Who(Who::Neighbour), _) => {
                say!(words, "learn-seats", names = self.in_order(exercise.new_seats().into_iter()))
            }
            (Task::Count(Quantity::Gift), _) => match scene.standing.role(self.rules, LEARNER) {
                Some(Role::ViceLoser) => self.option(&VICE_EXCHANGE),
                _ => self.option(&EXCHANGE),
            },
            (Task::Count(Quantity::Fewest), _) => self.option(&MIN_PLAYERS),
            (Task::Count(Quantity::Target), _) => self.option(&MATCH_ENDS),
            (Task::Count(Quantity::Spare), _) => self.spare_cards(scene.round().players),
            (Task::Count(Quantity::Hand), _) => self.option(&DEAL),
            (Task::Count(Quantity::Seats), _) => self.option(&MAX_PLAYERS),
            (Task::Count(Quantity::Points), _) => self.option(&POINTS),
            _ => self.titles_of(scene.order()),
        }
    }

    /// The title of each player of a finishing order.
    pub(crate) fn titles_of(&self, order: &[Seat]) -> String {
        let role = |place| self.role(self.rules.role(place, order.len()));
        let title = |(place, &seat)| say!(self.words, "learn-title", name = self.name(seat), role = role(place));
        sentences(order.iter().enumerate().map(title))
    }

    pub(crate) fn clue(&self, exercise: &Exercise) -> Page {
        let (words, scene) = (self.words, &exercise.scene);
        let (solution, mut cards) = (exercise.solution(), None);
        let suggestion = || {
            let answer = solution.as_ref().map(|solution| self.response(solution));
            say!(words, "learn-hint-round", answer = answer.unwrap_or_default())
        };
        let text = match &exercise.task {
            Task::Strongest => say!(words, "learn-hint-ladder", ladder = self.ladder_in(scene.round())),
            _ if exercise.is_on_tactics() => suggestion(),
            Task::Move(_) | Task::Round if exercise.right_moves() == [None] => say!(words, "learn-hint-pass"),
            Task::Round => suggestion(),
            // No mark under a wild could show the rank to give it.
            Task::Move(_) if matches!(solution, Some(Response::Move(Move::Play { declared: Some(_), .. }))) => {
                suggestion()
            }
            Task::Move(_) => {
                let plays = || exercise.right_moves().into_iter().flatten();
                let fewest = plays().map(|play| play.count).min().unwrap_or(1);
                cards = Some(self.marking(exercise, plays().filter(|play| play.count == fewest)));
                say!(words, "learn-hint-marked", count = fewest)
            }
            Task::Gift => {
                let debt = scene.debt(LEARNER).map(|debt| self.debt(debt)).unwrap_or_default();
                say!(words, "learn-hint-gift", debt = self.after_a_colon(debt))
            }
            Task::Legal(seat, tried) => {
                let rule = scene.referee.judge(*seat, tried).rule();
                say!(words, "learn-hint-rule", rule = self.rule_here(rule))
            }
            Task::Who(Who::Next) => match scene.round().closed.map(|closed| closed.why) {
                Some(Closing::LastStanding) => say!(words, "learn-hint-last-standing"),
                Some(_) => say!(words, "learn-hint-closed"),
                None => say!(words, "learn-hint-next"),
            },
            Task::Who(Who::Last | Who::Neighbour) => {
                say!(words, "learn-hint-before", titles = self.titles_of(scene.order()))
            }
            Task::Who(_) if exercise.turns_on_titles() => {
                say!(words, "learn-hint-rule", rule = self.titles_of(scene.order()))
            }
            Task::Who(_) => match self.rules.opening_card() {
                Some(card) => say!(words, "learn-hint-holder", card = self.card_and_label(card)),
                None => say!(words, "learn-hint-youngest"),
            },
            Task::Count(_) => say!(words, "learn-hint-rule", rule = self.why_right(exercise, &Response::Number(0))),
        };
        let mut page = Page::of(1, Tone::Warning, text);
        page.0.extend(cards);
        page
    }

    /// A card with the letter of its suit, which any keyboard has: "Kh".
    pub(super) fn by_letter(&self, card: Card) -> String {
        let letter = card.suit().map(|suit| self.rules.deck.suit_letter(suit));
        let typed: String = self.faces().corner(card.face()).chars().chain(letter).collect();
        // "As" is a word for the ace.
        if self.rules.read_cards(&typed).is_ok_and(|read| *read == [card]) { typed } else { self.labels(&[card]) }
    }

    /// The ranks from weakest to strongest just now.
    fn ladder_in(&self, round: &Round) -> String {
        self.rank_labels(round.ladder(self.rules).ranks())
    }
}
