//! Settling one move or one gift, here and at other tables.

use super::{
    Question, QuestionError, Wording,
    question::{Case, Spoken},
};
use crate::{
    game::{
        Attempt, Closed, Deal, DealFault, Debt, Gift, Held, Owed, Play, Referee, Round, Seat, Standing, Step, Timing,
        Verdict,
    },
    rules::{Change, FEWEST_PLAYERS, Game, Named, Role, RuleId, RuleSet, Ruling},
};

/// A question put to one rule set.
#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub(crate) rules: RuleSet,
    pub(crate) names: Vec<String>,
    /// Whether any of the names was typed, and not made up.
    pub(crate) has_names: bool,
    /// Who made each move of the question.
    movers: Vec<Seat>,
    /// The trick so far, up to its first illegal move.
    pub(crate) earlier: Vec<Step>,
    pub(crate) step: Option<Step>,
    /// The verdict if it had been the mover's turn, where that is another fault.
    pub(crate) deeper: Option<Verdict>,
    pub(crate) gift: Option<Gift>,
    /// For a gift, each seat's role. The giver has the one that was asked about, even at a table without it.
    pub(crate) roles: Vec<Role>,
    pub(crate) round: Round,
    /// The cards of whoever is on turn afterwards.
    pub(crate) held: Option<Held>,
}

/// A hearing, and how other tables would see it.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) here: Judgement,
    /// The single changes that flip the verdict.
    pub(crate) flips: Vec<(Change, Judgement)>,
    /// Those that keep a move legal, and change what follows.
    pub(crate) variants: Vec<(Change, Judgement)>,
    pub(crate) other_games: Vec<Judgement>,
    /// How the question was put, if it was in plain words.
    pub(crate) wording: Option<Wording>,
    pub(crate) game_is_assumed: bool,
}

impl Judgement {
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
        self.deeper.is_none() && self.step.as_ref().is_some_and(is_early)
    }

    pub(crate) fn rule(&self) -> Option<RuleId> {
        self.last_step().map(|step| step.verdict.rule()).or(self.gift.as_ref().and_then(Gift::rule))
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
        (self.round.turn, self.round.top.is_some(), self.round.demand, self.round.demoted, self.round.reversed)
    }
}

impl Answer {
    /// `hear` is given the movers at this table, so that another table is asked about the same players' moves.
    fn of(
        rules: &RuleSet,
        hear: impl Fn(&RuleSet, &[Seat]) -> Result<Judgement, QuestionError>,
    ) -> Result<Self, QuestionError> {
        let (flips, variants, other_games) = Default::default();
        let mut answer =
            Self { here: hear(rules, &[])?, flips, variants, other_games, wording: None, game_is_assumed: false };
        // A lower `max-players` would seat fewer by default, and that is another question.
        let (seats, movers) = (answer.here.round.seats().count(), answer.here.movers.clone());
        let elsewhere = |rules: &RuleSet| {
            hear(rules, &movers).ok().filter(|there| there.trick_is_legal() && there.round.seats().count() == seats)
        };
        for (change, rules) in rules.neighbours() {
            match elsewhere(&rules) {
                Some(there) if there.is_legal() != answer.here.is_legal() => answer.flips.push((change, there)),
                Some(there) if there.is_legal() && there.outcome() != answer.here.outcome() => {
                    answer.variants.push((change, there))
                }
                _ => {}
            }
        }
        // After a fault earlier in the trick, the other game's verdict would be about another move.
        let others = Game::ALL.iter().filter(|&&game| game != rules.base() && answer.here.trick_is_legal());
        answer.other_games = others.filter_map(|&game| elsewhere(&RuleSet::new(game))).collect();
        Ok(answer)
    }
}

impl Question<'_> {
    pub(crate) fn answer(&self, rules: &RuleSet) -> Result<Answer, QuestionError> {
        Answer::of(rules, |rules, movers| self.hear(rules, movers))
    }

    fn hear(&self, rules: &RuleSet, movers: &[Seat]) -> Result<Judgement, QuestionError> {
        let mut case = self.read(rules)?;
        if movers.iter().any(|mover| mover.index() >= case.names.len()) {
            return Err(QuestionError::Table(case.names.len().to_string()));
        }
        for (spoken, &mover) in case.trick.iter_mut().chain(&mut case.tried).zip(movers) {
            spoken.who = Some(mover);
        }
        let mut deal = unseen_position(case.names.len());
        let blind = case.play(rules, &deal)?;
        let (Some(hand), true) = (&case.hand, blind.trick_is_legal()) else { return Ok(blind) };
        // When the trick began, the mover also held what they have played since.
        let mover = blind.step.as_ref().map(|step| step.seat).or(blind.round.turn).unwrap_or_default();
        let played = blind.earlier.iter().filter(|step| step.seat == mover).flat_map(|step| step.tried.cards());
        deal.hands[mover.index()] = Some(hand.iter().chain(played).copied().collect());
        case.play(rules, &deal)
    }

    /// Judges a gift from the hand of this question.
    pub(crate) fn answer_gift(&self, rules: &RuleSet, role: Role, gives: &str) -> Result<Answer, QuestionError> {
        let has_role = |players: &usize| (0..*players).any(|place| rules.role(place, *players) == role);
        let (given_size, _) = self.table(rules)?;
        let with_role = (rules.usual_table()..=rules.most_players()).find(has_role);
        let players = given_size.or(with_role).unwrap_or(rules.usual_table()).max(FEWEST_PLAYERS);
        Answer::of(rules, |rules, _| {
            let (hand, cards) = (rules.deck.read_cards(self.hand.unwrap_or_default())?, rules.deck.read_cards(gives)?);
            let mut deal = unseen_position(players);
            deal.hands[0] = Some(hand.clone());
            let round = start(rules, &deal)?.round;
            let order: Vec<_> = round.seats().collect();
            let mut roles: Vec<_> = (0..players).map(|place| rules.role(place, players)).collect();
            let seat = roles.iter().position(|&seated| seated == role).map(Seat::new);
            let debt = Debt::all(rules, &order).into_iter().find(|debt| Some(debt.from) == seat);
            let gift = Gift::judged(rules, seat.unwrap_or_default(), debt, &hand, cards);
            roles[gift.from.index()] = role;
            Ok(Judgement {
                rules: *rules,
                names: Vec::new(),
                has_names: true,
                movers: Vec::new(),
                earlier: Vec::new(),
                step: None,
                deeper: None,
                gift: Some(gift),
                roles,
                round,
                held: None,
            })
        })
    }
}

fn is_early(step: &Step) -> bool {
    step.verdict.0.is_err_and(|fault| fault.is_about_turn())
}

fn unseen_position(players: usize) -> Deal {
    Deal { timing: Timing::Position, ..Deal::unseen(players, Standing::NoRoles) }
}

fn start(rules: &RuleSet, deal: &Deal) -> Result<Referee, QuestionError> {
    Referee::deal(*rules, deal).map_err(|fault| match fault {
        DealFault::Card { lack, .. } => QuestionError::Hand(lack),
        _ => QuestionError::Table(deal.hands.len().to_string()),
    })
}

impl Case {
    fn play(&self, rules: &RuleSet, deal: &Deal) -> Result<Judgement, QuestionError> {
        let mut referee = start(rules, deal)?;
        referee.round.turn = self.trick.first().or(self.tried.as_ref()).map(|first| first.who.unwrap_or_default());
        let mut movers = Vec::new();
        let mut make = |referee: &mut Referee, spoken: &Spoken<Seat>| {
            let last_holder = referee.round.holding.after(Seat::default());
            let seat = spoken.who.or(referee.round.turn).or(last_holder).unwrap_or_default();
            movers.push(seat);
            referee.step(seat, &spoken.tried, Attempt { goes_out: spoken.goes_out, ..Attempt::default() })
        };
        let mut earlier = Vec::new();
        for spoken in &self.trick {
            if earlier.last().is_none_or(Step::counts) {
                earlier.push(make(&mut referee, spoken));
            }
            if spoken.is_unanswered && earlier.last().is_some_and(Step::counts) {
                earlier.extend(referee.all_pass());
            }
        }
        let step =
            self.tried.as_ref().filter(|_| earlier.iter().all(Step::counts)).map(|spoken| make(&mut referee, spoken));
        let early = step.as_ref().filter(|step| is_early(step));
        let deeper =
            early.map(|step| referee.judge_on_turn(step.seat, &step.tried)).filter(|verdict| !verdict.is_legal());
        let (round, names) = (referee.round, self.names.clone());
        let held = round.turn.map(|seat| referee.held(seat));
        let has_names = self.has_names;
        Ok(Judgement {
            rules: *rules,
            names,
            has_names,
            movers,
            earlier,
            step,
            deeper,
            gift: None,
            roles: Vec::new(),
            round,
            held,
        })
    }
}
