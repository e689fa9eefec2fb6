//! The points on which the written rules are silent or unclear, and the reading that we chose.

use super::{Change, Demand, MatchEnds, Named, options::*};

named! {
    pub(crate) enum Ruling {
        OpeningCard,
        FreePass,
        SkipCostsOneTurn,
        SkipsAnyone,
        DemandBindsOne,
        SecondChance,
        OneLap,
        LastRivalMisses,
        CutCount,
        NoCutOnDemand,
        LeadingTwos,
        LargeSets,
        TwosAlone,
        GoldenAceAlone,
        SevenDemand,
        TenDemand,
        PlayOnLastCard,
        LeadAfterOut,
        FirstOffenderLast,
        VicesAtFour,
        GiveBackAny,
        Newcomers,
        MasterAtFinish,
        FourWithTwoPacks,
        RunOfWilds,
        RunOnRun,
        EqualRuns,
        MoreJacks,
        SharedWin,
    }
}

impl Ruling {
    /// Whether the ruling makes a difference under these rules.
    pub(crate) fn holds(self, rules: &RuleSet) -> bool {
        let demands = rules.has_demands();
        let turns_are_lost = (demands || rules.equal == Equal::Skips) && rules.missed_turn == MissedTurn::Skipped;
        match self {
            Self::OpeningCard => rules.opening_card().is_some() && !rules.play_opening_card,
            Self::FreePass => rules.must_play == MustPlay::Never,
            Self::SkipCostsOneTurn => rules.equal == Equal::Skips && turns_are_lost,
            Self::SkipsAnyone => rules.equal == Equal::Skips,
            Self::DemandBindsOne => demands,
            Self::SecondChance | Self::LastRivalMisses => rules.trick_ends == TrickEnds::AllFolded && turns_are_lost,
            Self::OneLap => rules.trick_ends == TrickEnds::BackToOwner,
            Self::CutCount => rules.twos == Twos::Cut && rules.cut_count == CutCount::Same,
            Self::NoCutOnDemand => rules.twos == Twos::Cut && demands && !rules.cut_through_demand,
            Self::LeadingTwos => rules.twos == Twos::Cut,
            Self::LargeSets | Self::TwosAlone => rules.twos == Twos::Wild,
            Self::GoldenAceAlone => rules.shoe().master.is_some() && rules.golden_ace == GoldenAce::Alone,
            Self::SevenDemand => rules.powers().can_demand(Demand::RankAbove),
            Self::TenDemand => rules.powers().can_demand(Demand::LowerRank),
            Self::PlayOnLastCard => rules.going_out == GoingOut::Continues,
            Self::FirstOffenderLast => rules.finish_on_two == FinishOnTwo::FirstLoses,
            Self::VicesAtFour => rules.vices_from == VicesFrom::Four,
            Self::GiveBackAny => rules.exchange != Exchange::None && rules.gives_back == GivesBack::Any,
            Self::MasterAtFinish => rules.powers().joins_as.is_some() && rules.powers().bans_every_power,
            Self::FourWithTwoPacks => rules.packs == Packs::Two && rules.four_in_a_row != FourInARow::Nothing,
            Self::RunOfWilds => rules.has_runs() && rules.has_wilds(),
            Self::RunOnRun => rules.has_runs(),
            Self::EqualRuns => rules.has_runs() && rules.runs_overlap,
            Self::MoreJacks => rules.jack_back,
            Self::SharedWin => rules.match_ends != MatchEnds::Never,
            Self::LeadAfterOut | Self::Newcomers => true,
        }
    }

    /// The setting that gives the other reading, where there is one.
    pub(crate) fn other_reading(self) -> Option<Change> {
        Some(match self {
            Self::OpeningCard => PLAY_OPENING_CARD.to(true.id()),
            Self::FreePass => MUST_PLAY.to(MustPlay::OnDemand.id()),
            Self::SkipCostsOneTurn => MISSED_TURN.to(MissedTurn::Folded.id()),
            Self::SkipsAnyone => EQUAL.to(Equal::OrNothing.id()),
            Self::SecondChance => TRICK_ENDS.to(TrickEnds::BackToOwner.id()),
            Self::OneLap => TRICK_ENDS.to(TrickEnds::AllFolded.id()),
            Self::LastRivalMisses => TRICK_ENDS.to(TrickEnds::LastStanding.id()),
            Self::CutCount => CUT_COUNT.to(CutCount::One.id()),
            Self::NoCutOnDemand => CUT_THROUGH_DEMAND.to(true.id()),
            Self::GoldenAceAlone => GOLDEN_ACE.to(GoldenAce::WithAces.id()),
            Self::PlayOnLastCard => GOING_OUT.to(GoingOut::Closes.id()),
            Self::FirstOffenderLast => FINISH_ON_TWO.to(FinishOnTwo::LatestLoses.id()),
            Self::VicesAtFour => VICES_FROM.to(VicesFrom::Five.id()),
            Self::GiveBackAny => GIVES_BACK.to(GivesBack::Worst.id()),
            _ => return None,
        })
    }
}
