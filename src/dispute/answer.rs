//! The verdict on one move or one gift, here and at tables with other rules.

use super::{
    judgement::Judgement,
    question::{Question, QuestionError, Wording},
    wider::Wider,
};
use crate::{
    cards::{Card, Pile},
    game::{Event, Owed, Seat, Step},
    rules::{Change, Game, MASTER_CARD, RANKS, Role, RuleSet, Runs},
};

/// A judgement, and how other tables would see it.
#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) here: Judgement,
    /// The single changes that flip the verdict.
    pub(crate) flips: Vec<(Change, Judgement)>,
    /// The single changes that keep a move legal, but change what follows it.
    pub(crate) variants: Vec<(Change, Judgement)>,
    pub(crate) other_games: Vec<Judgement>,
    /// The table that has the jokers or the runs of the question, where this one does not.
    pub(crate) wider: Option<Wider>,
    pub(crate) provisos: Vec<Proviso>,
    /// Whether some cards were only named by their kind, as in "a pair", and the judgement is of an example.
    pub(crate) is_an_example: bool,
    /// How the question was put, if it was in plain words.
    pub(crate) wording: Option<Wording>,
    pub(crate) game_is_assumed: bool,
}

/// Something that the question does not say, and that would change its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proviso {
    /// A revolution in force would flip the verdict.
    Revolution,
    /// The lead lacks this card, which the first lead of a game must hold.
    OpeningCard(Card),
    /// This player goes out, and the president may fall by it.
    Downfall(Seat),
    /// The gift may not hold a card that was only just received.
    JustReceived,
    /// The play was named with no suit, and has to follow a lock.
    FollowsLock,
    /// The same for a run that has to be of one suit.
    OneSuit,
}

impl Answer {
    /// `judge` is given the movers at this table, so that another table is asked about the same players' moves.
    fn of(
        rules: &RuleSet,
        judge: impl Fn(&RuleSet, &[Seat]) -> Result<Judgement, QuestionError>,
    ) -> Result<Self, QuestionError> {
        let here = judge(rules, &[])?;
        let (wider, provisos) = (Wider::of(&here, |rules| judge(rules, &[]).ok()), provisos(&here));
        let (flips, variants, other_games, is_an_example, wording, game_is_assumed) = Default::default();
        let mut answer =
            Self { here, flips, variants, other_games, wider, provisos, is_an_example, wording, game_is_assumed };
        // A lower `max-players` would seat fewer by default, and that is another question.
        let here = &answer.here;
        let is_same_question =
            |there: &Judgement| there.round.players == here.round.players && there.has_the_jokers_of(here);
        let elsewhere = |rules: &RuleSet| {
            judge(rules, &here.movers).ok().filter(|there| there.trick_is_legal() && is_same_question(there))
        };
        // Another order of the ranks, or another master card, could flip almost any verdict.
        for (change, rules) in rules.neighbours().filter(|(change, _)| ![RANKS, MASTER_CARD].contains(change.option)) {
            match elsewhere(&rules) {
                Some(there) if there.is_legal() != answer.here.is_legal() => answer.flips.push((change, there)),
                Some(there) if there.is_legal() && there.outcome() != answer.here.outcome() => {
                    answer.variants.push((change, there))
                }
                _ => {}
            }
        }
        // After a fault earlier in the trick, the other game's verdict would be about another move.
        let others = Game::CLASSIC.iter().filter(|&&game| game != rules.base() && answer.here.trick_is_legal()).take(1);
        answer.other_games = others.filter_map(|&game| elsewhere(&RuleSet::new(game))).collect();
        Ok(answer)
    }
}

fn provisos(here: &Judgement) -> Vec<Proviso> {
    let lead = here.step.as_ref().filter(|step| here.earlier.is_empty() && step.counts());
    let is_lacking =
        |&card: &Card| lead.is_some_and(|lead| !lead.tried.cards().iter().copied().collect::<Pile>().may_hold(card));
    let opening_card = here.rules.opening_card().filter(|_| here.rules.play_opening_card).filter(is_lacking);
    let first_out = here.round.out.first().copied().filter(|_| here.rules.downfall && !here.round.is_over());
    let debt = here.gift.as_ref().filter(|gift| gift.fault.is_none()).and_then(|gift| gift.debt);
    let just_received = debt.filter(|debt| debt.owed == Owed::Dealt).map(|_| Proviso::JustReceived);
    let suits = here.step.as_ref().and_then(|step| suit_proviso(&here.rules, step));
    [suits, opening_card.map(Proviso::OpeningCard), first_out.map(Proviso::Downfall), just_received]
        .into_iter()
        .flatten()
        .collect()
}

fn suit_proviso(rules: &RuleSet, step: &Step) -> Option<Proviso> {
    let play = step.played.filter(|play| play.has_unnamed_suits(rules))?;
    if step.before.lock.suits().is_some() && !step.before.completes(rules, step.seat, play) {
        return Some(Proviso::FollowsLock);
    }
    (play.is_run() && rules.runs == Runs::Suited).then_some(Proviso::OneSuit)
}

impl Question<'_> {
    pub(crate) fn answer(&self, rules: &RuleSet) -> Result<Answer, QuestionError> {
        let mut answer = Answer::of(rules, |rules, movers| self.judge(rules, movers))?;
        if self.turns_on_a_revolution(&answer.here) {
            answer.provisos.insert(0, Proviso::Revolution);
        }
        Ok(answer)
    }

    /// Whether the verdict would flip during a revolution, where the question says nothing of one.
    fn turns_on_a_revolution(&self, here: &Judgement) -> bool {
        let shows_one = here.earlier.iter().any(|step| step.events().contains(&Event::Reversed));
        let there = (here.rules.has_revolutions() && !shows_one)
            .then(|| Question { in_revolution: true, ..*self }.judge(&here.rules, &here.movers).ok());
        there.flatten().is_some_and(|there| there.trick_is_legal() && there.is_legal() != here.is_legal())
    }

    /// Judges a gift from the hand of this question.
    pub(crate) fn answer_gift(&self, rules: &RuleSet, role: Role, gives: &str) -> Result<Answer, QuestionError> {
        let has_role = |players: &usize| (0..*players).any(|place| rules.role(place, *players) == role);
        let (given_size, _) = self.table(rules)?;
        let with_role = (rules.usual_table()..=rules.most_players()).find(has_role);
        let players = given_size.or(with_role).unwrap_or(rules.usual_table()).max(rules.fewest_players());
        Answer::of(rules, |rules, _| self.judge_gift(rules, players, role, gives))
    }
}
