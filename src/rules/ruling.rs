//! The points on which the written rules are silent or unclear, and the reading that we chose.

use super::{Change, RuleSet, values::*};

named! {
    pub(crate) enum Ruling {
        OpeningCard = "opening-card",
        FreePass = "free-pass",
        SkipCostsOneTurn = "skip-costs-one-turn",
        SkipsAnyone = "skips-anyone",
        DemandBindsOne = "demand-binds-one",
        SecondChance = "second-chance",
        OneLap = "one-lap",
        LastRivalMisses = "last-rival-misses",
        CutCount = "cut-count",
        NoCutOnDemand = "no-cut-on-demand",
        LeadingTwos = "leading-twos",
        LargeSets = "large-sets",
        TwosAlone = "twos-alone",
        GoldenAceAlone = "golden-ace-alone",
        SevenDemand = "seven-demand",
        TenDemand = "ten-demand",
        PlayOnLastCard = "play-on-last-card",
        LeadAfterOut = "lead-after-out",
        FirstOffenderLast = "first-offender-last",
        VicesAtFour = "vices-at-four",
        GiveBackAny = "give-back-any",
        Newcomers = "newcomers",
    }
}

impl Ruling {
    /// Whether the ruling has a say under these rules.
    pub(crate) fn holds(self, rules: &RuleSet) -> bool {
        let demands = rules.has_demands();
        let turns_are_lost = (demands || rules.equal == Equal::Skips) && rules.missed_turn == MissedTurn::Skipped;
        match self {
            Self::OpeningCard => rules.first_lead != FirstLead::Youngest,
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
            Self::GoldenAceAlone => rules.deck.is_spanish() && rules.golden_ace == GoldenAce::Alone,
            Self::SevenDemand => rules.seven_forces_eight,
            Self::TenDemand => rules.ten_forces_lower,
            Self::PlayOnLastCard => rules.going_out == GoingOut::Continues,
            Self::FirstOffenderLast => rules.finish_on_two == FinishOnTwo::FirstLoses,
            Self::VicesAtFour => rules.vices_from == VicesFrom::Four,
            Self::GiveBackAny => rules.exchange != Exchange::None && rules.gives_back == GivesBack::Any,
            Self::LeadAfterOut | Self::Newcomers => true,
        }
    }

    /// The setting that gives the other reading, where there is one.
    pub(crate) fn other_reading(self) -> Option<Change> {
        let setting = match self {
            Self::FreePass => "must-play=on-demand",
            Self::SkipCostsOneTurn => "missed-turn=folded",
            Self::SkipsAnyone => "equal=or-nothing",
            Self::SecondChance => "trick-ends=back-to-owner",
            Self::OneLap => "trick-ends=all-folded",
            Self::LastRivalMisses => "trick-ends=last-standing",
            Self::CutCount => "cut-count=one",
            Self::NoCutOnDemand => "cut-through-demand=true",
            Self::GoldenAceAlone => "golden-ace=with-aces",
            Self::PlayOnLastCard => "going-out=closes",
            Self::FirstOffenderLast => "finish-on-two=latest-loses",
            Self::VicesAtFour => "vices-from=5",
            Self::GiveBackAny => "gives-back=worst",
            _ => return None,
        };
        Change::read(setting).ok()
    }
}
