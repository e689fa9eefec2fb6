//! The idea of a solution.

use crate::{
    bots::View,
    game::Play,
    rules::{Equal, MustPlay, Named, RuleSet, named},
    teach::reasons::Case,
};

named! {
    /// Saved progress and scripts name these.
    pub(crate) enum Theme {
        KeepTheLead,
        LeadWhatTheyCannotAnswer,
        ShedTheTwo,
        SplitASet,
        BindOrSkip,
        SpendAWild,
        KeepAnAnswer,
        PassOnPurpose,
    }
}

impl Theme {
    /// The theme that some winning moves share, if they do. To go out takes no idea.
    pub(in crate::teach) fn of(view: &View<'_>, solutions: &[Option<Play>]) -> Option<Self> {
        if solutions.iter().flatten().any(|play| play.cards == view.hand) {
            return None;
        }
        let mut themes = solutions.iter().map(|&play| Self::of_move(view, play));
        themes.next().filter(|&first| themes.all(|other| other == first))
    }

    fn of_move(view: &View<'_>, play: Option<Play>) -> Self {
        let Some(play) = play else { return Self::PassOnPurpose };
        let (View { rules, round, hand, .. }, case) = (view, Case::new(view, Some(play)));
        let splits = !play.is_run() && hand.count(play.rank) > play.cards.count(play.rank);
        let could_be_higher = !view.unseen().among(round.above(rules, play.rank)).is_empty();
        match case.keeps_lead() {
            _ if round.demotes(rules, play) => Self::ShedTheTwo,
            _ if case.hindered().is_some() => Self::BindOrSkip,
            _ if play.wilds > 0 => Self::SpendAWild,
            _ if splits => Self::SplitASet,
            true if round.top.is_none() && case.after.top.is_some() && could_be_higher => {
                Self::LeadWhatTheyCannotAnswer
            }
            true => Self::KeepTheLead,
            false => Self::KeepAnAnswer,
        }
    }

    /// Those that can come up under some rules.
    pub(crate) fn all(rules: &RuleSet) -> Vec<Self> {
        let (powers, ranks) = (rules.powers(), rules.ladder.all());
        let applies = |theme: &Self| match theme {
            Self::ShedTheTwo => !(powers.demotes & ranks).is_empty(),
            Self::BindOrSkip => matches!(rules.equal, Equal::Skips | Equal::OrNothing),
            Self::SpendAWild => !((powers.wild - powers.demotes) & ranks).is_empty(),
            Self::PassOnPurpose => rules.must_play != MustPlay::Always,
            _ => true,
        };
        Self::ALL.iter().copied().filter(applies).collect()
    }
}
