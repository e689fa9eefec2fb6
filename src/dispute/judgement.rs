//! One question put to the referee, under one rule set.

use super::question::{ParsedMove, ParsedQuestion, Question, QuestionError};
use crate::{
    cards::Move,
    game::{
        Attempt, Closed, Deal, DealFault, Debt, Gift, Held, Owed, Play, Referee, Round, Seat, Standing, Step, Timing,
        Verdict,
    },
    rules::{Role, RuleId, RuleSet, Ruling},
};

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) rules: RuleSet,
    pub(crate) names: Vec<String>,
    /// Whether any of the names was typed, and not made up.
    pub(crate) has_names: bool,
    /// Who made each move of the question.
    pub(super) movers: Vec<Seat>,
    /// Every move of the question, even those after a fault.
    pub(crate) asked: Vec<Move>,
    /// The trick so far, up to its first illegal move.
    pub(crate) earlier: Vec<Step>,
    pub(crate) step: Option<Step>,
    /// The verdict if it had been the mover's turn, where that is another fault.
    pub(crate) verdict_on_turn: Option<Verdict>,
    pub(crate) gift: Option<Gift>,
    /// For a gift, each seat's role. The giver has the one that was asked about, even at a table without it.
    pub(crate) roles: Vec<Role>,
    pub(crate) round: Round,
    /// The cards of whoever is on turn afterwards.
    pub(crate) held: Option<Held>,
}

impl Judgement {
    /// A table at which nothing has been judged yet.
    fn new(rules: &RuleSet, round: Round) -> Self {
        let (names, movers, asked, earlier, roles) = Default::default();
        let (step, verdict_on_turn, gift, held) = (None, None, None, None);
        Self {
            rules: *rules,
            names,
            has_names: true,
            movers,
            asked,
            earlier,
            step,
            verdict_on_turn,
            gift,
            roles,
            round,
            held,
        }
    }

    /// The move that the verdict is about.
    pub(crate) fn last_step(&self) -> Option<&Step> {
        self.step.as_ref().or(self.earlier.last())
    }

    pub(crate) fn trick_is_legal(&self) -> bool {
        self.earlier.iter().all(Step::counts)
    }

    /// The play before the move in question, and how it ended the trick, if it did so by its cards.
    pub(crate) fn closing_play(&self) -> Option<(Play, Closed)> {
        let last = self.earlier.last()?;
        last.played.zip(last.after.closed).filter(|(_, closed)| closed.why.is_by_cards())
    }

    pub(crate) fn is_legal(&self) -> bool {
        self.last_step().is_none_or(Step::counts) && self.gift.as_ref().is_none_or(|gift| gift.fault.is_none())
    }

    /// Whether the move is refused only because somebody else should make it.
    pub(crate) fn is_out_of_turn(&self) -> bool {
        self.verdict_on_turn.is_none() && self.step.as_ref().is_some_and(breaks_turn_order)
    }

    pub(crate) fn rule(&self) -> Option<RuleId> {
        self.last_step().map(|step| step.verdict.rule()).or(self.gift.as_ref().and_then(Gift::rule))
    }

    /// Whether "joker" is the same thing in both. Elsewhere it may be a name, or a wild 2.
    pub(super) fn has_the_jokers_of(&self, other: &Self) -> bool {
        self.asked.iter().map(Move::names_a_joker).eq(other.asked.iter().map(Move::names_a_joker))
    }

    /// The rulings that the answer rests on.
    pub(crate) fn rulings(&self) -> Vec<Ruling> {
        let mut rulings = self.last_step().map(|step| step.rulings(&self.rules)).unwrap_or_default();
        // Whether an earlier pass was allowed is not the question.
        rulings.retain(|&ruling| ruling != Ruling::FreePass || self.step.is_some());
        let free_gift = self.gift.as_ref().and_then(|gift| gift.debt).filter(|debt| debt.owed == Owed::Any);
        rulings.extend(free_gift.map(|_| Ruling::GiveBackAny));
        rulings
    }

    /// What the table looks like afterwards, to compare between rule sets.
    pub(crate) fn outcome(&self) -> impl PartialEq + use<> {
        (self.round.turn, self.round.top.is_some(), self.round.demand, self.round.demoted, self.round.is_reversed())
    }
}

impl Question<'_> {
    /// Any `movers` replace those that the question gives.
    pub(super) fn judge(&self, rules: &RuleSet, movers: &[Seat]) -> Result<Judgement, QuestionError> {
        let mut question = self.read(rules)?;
        if movers.iter().any(|mover| mover.index() >= question.names.len()) {
            return Err(QuestionError::Table(question.names.len().to_string()));
        }
        for (parsed, &mover) in question.trick.iter_mut().chain(&mut question.tried).zip(movers) {
            parsed.who = Some(mover);
        }
        let mut deal = unseen_position(question.names.len());
        let without_hand = question.play(rules, &deal)?;
        let (Some(hand), true) = (&question.hand, without_hand.trick_is_legal()) else { return Ok(without_hand) };
        // When the trick began, the mover also held what they have played since.
        let mover = without_hand.step.as_ref().map(|step| step.seat).or(without_hand.round.turn).unwrap_or_default();
        let played = without_hand.earlier.iter().filter(|step| step.seat == mover).flat_map(|step| step.tried.cards());
        deal.hands[mover.index()] = Some(hand.iter().chain(played).copied().collect());
        question.play(rules, &deal)
    }

    pub(super) fn judge_gift(
        &self,
        rules: &RuleSet,
        players: usize,
        role: Role,
        gives: &str,
    ) -> Result<Judgement, QuestionError> {
        let (hand, cards) = (rules.read_cards(self.hand.unwrap_or_default())?, rules.read_cards(gives)?);
        let mut deal = unseen_position(players);
        deal.hands[0] = Some(hand.clone());
        let round = start(rules, &deal)?.round;
        let order: Vec<_> = round.seats().collect();
        let mut roles: Vec<_> = (0..players).map(|place| rules.role(place, players)).collect();
        let seat = roles.iter().position(|&seated| seated == role).map(Seat::new);
        let debt = Debt::all(rules, &order).into_iter().find(|debt| Some(debt.from) == seat);
        let gift = Gift::judged(rules, seat.unwrap_or_default(), debt, &hand, cards);
        roles[gift.from.index()] = role;
        Ok(Judgement { gift: Some(gift), roles, ..Judgement::new(rules, round) })
    }
}

fn breaks_turn_order(step: &Step) -> bool {
    step.verdict.0.is_err_and(|fault| fault.is_about_turn())
}

fn unseen_position(players: usize) -> Deal {
    Deal { timing: Timing::Position, ..Deal::unseen(players, Standing::NoRoles) }
}

fn start(rules: &RuleSet, deal: &Deal) -> Result<Referee, QuestionError> {
    Referee::deal(*rules, deal).map_err(|fault| match fault {
        DealFault::Card { card_fault, .. } => QuestionError::Hand(card_fault),
        _ => QuestionError::Table(deal.hands.len().to_string()),
    })
}

impl ParsedQuestion {
    fn play(&self, rules: &RuleSet, deal: &Deal) -> Result<Judgement, QuestionError> {
        let mut referee = start(rules, deal)?;
        referee.round.turn = self.trick.first().or(self.tried.as_ref()).map(|first| first.who.unwrap_or_default());
        referee.round.revolution = self.in_revolution;
        let mut movers = Vec::new();
        let mut make = |referee: &mut Referee, parsed: &ParsedMove<Seat>| {
            let last_holder = referee.round.holding.after(Seat::default());
            let seat = parsed.who.or(referee.round.turn).or(last_holder).unwrap_or_default();
            movers.push(seat);
            referee.step(seat, &parsed.tried, Attempt { goes_out: parsed.goes_out, ..Attempt::default() })
        };
        let mut earlier = Vec::new();
        for parsed in &self.trick {
            if earlier.last().is_none_or(Step::counts) {
                earlier.push(make(&mut referee, parsed));
            }
            if parsed.is_unanswered && earlier.last().is_some_and(Step::counts) {
                earlier.extend(referee.all_pass());
            }
        }
        let step =
            self.tried.as_ref().filter(|_| earlier.iter().all(Step::counts)).map(|parsed| make(&mut referee, parsed));
        let out_of_turn = step.as_ref().filter(|step| breaks_turn_order(step));
        let verdict_on_turn =
            out_of_turn.map(|step| referee.judge_on_turn(step.seat, &step.tried)).filter(|verdict| !verdict.is_legal());
        let held = referee.round.turn.map(|seat| referee.held(seat));
        let table =
            Judgement { names: self.names.clone(), has_names: self.has_names, ..Judgement::new(rules, referee.round) };
        let asked = self.trick.iter().chain(&self.tried).map(|parsed| parsed.tried.clone()).collect();
        Ok(Judgement { movers, asked, earlier, step, verdict_on_turn, held, ..table })
    }
}
