//! The verdict on one move or one gift, here and at tables with other rules.

use super::{
    judgement::Judgement,
    question::{Question, QuestionError, Wording},
};
use crate::{
    game::Seat,
    rules::{Change, FEWEST_PLAYERS, Game, Named, Role, RuleSet},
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
    /// How the question was put, if it was in plain words.
    pub(crate) wording: Option<Wording>,
    pub(crate) game_is_assumed: bool,
}

impl Answer {
    /// `judge` is given the movers at this table, so that another table is asked about the same players' moves.
    fn of(
        rules: &RuleSet,
        judge: impl Fn(&RuleSet, &[Seat]) -> Result<Judgement, QuestionError>,
    ) -> Result<Self, QuestionError> {
        let (flips, variants, other_games) = Default::default();
        let mut answer =
            Self { here: judge(rules, &[])?, flips, variants, other_games, wording: None, game_is_assumed: false };
        // A lower `max-players` would seat fewer by default, and that is another question.
        let (seats, movers) = (answer.here.round.seats().count(), answer.here.movers.clone());
        let elsewhere = |rules: &RuleSet| {
            judge(rules, &movers).ok().filter(|there| there.trick_is_legal() && there.round.seats().count() == seats)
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
        Answer::of(rules, |rules, movers| self.judge(rules, movers))
    }

    /// Judges a gift from the hand of this question.
    pub(crate) fn answer_gift(&self, rules: &RuleSet, role: Role, gives: &str) -> Result<Answer, QuestionError> {
        let has_role = |players: &usize| (0..*players).any(|place| rules.role(place, *players) == role);
        let (given_size, _) = self.table(rules)?;
        let with_role = (rules.usual_table()..=rules.most_players()).find(has_role);
        let players = given_size.or(with_role).unwrap_or(rules.usual_table()).max(FEWEST_PLAYERS);
        Answer::of(rules, |rules, _| self.judge_gift(rules, players, role, gives))
    }
}
