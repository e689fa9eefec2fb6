//! The names that scripts depend on: rule ids and roles.

// A new id goes last, since callers can cast these to numbers.
named! {
    /// The rule that a verdict names. It displays as its stable id.
    #[non_exhaustive]
    pub enum RuleId {
        SittingOut = "sitting-out",
        MissedTurn = "missed-turn",
        Pass = "pass",
        GoldenAce = "golden-ace",
        Cut = "cut",
        FourInARow = "four-in-a-row",
        Lead = "lead",
        Equal = "equal",
        Lower = "lower",
        Higher = "higher",
        RoundOver = "round-over",
        NoCardsLeft = "no-cards-left",
        NotInDeck = "not-in-deck",
        Skipped = "skipped",
        Folded = "folded",
        OutOfTurn = "out-of-turn",
        MustLead = "must-lead",
        MustPlay = "must-play",
        NotInHand = "not-in-hand",
        ImpossibleCard = "impossible-card",
        GoldenAceAlone = "golden-ace-alone",
        MixedRanks = "mixed-ranks",
        BadWild = "bad-wild",
        WrongCount = "wrong-count",
        OrNothing = "or-nothing",
        SevenForcesEight = "seven-forces-eight",
        TenForcesLower = "ten-forces-lower",
        TooLow = "too-low",
        EqualForbidden = "equal-forbidden",
        BadDeal = "bad-deal",
        NoExchange = "no-exchange",
        ExchangeCount = "exchange-count",
        ExchangeBest = "exchange-best",
        ExchangeWorst = "exchange-worst",
        KeptBest = "kept-best",
        KeptWorst = "kept-worst",
        WrongOpener = "wrong-opener",
        WrongOrder = "wrong-order",
        Joker = "joker",
        ThreeBeatsJoker = "three-beats-joker",
        EightCloses = "eight-closes",
        JokerAlone = "joker-alone",
        OpeningCard = "opening-card",
        WrongShape = "wrong-shape",
        SuitLock = "suit-lock",
    }
}

impl RuleId {
    /// The ids of legal moves. A verdict names the first that fits.
    pub(crate) const LEGAL: &[Self] = {
        use RuleId::*;
        &[
            SittingOut,
            MissedTurn,
            Pass,
            GoldenAce,
            Joker,
            ThreeBeatsJoker,
            Cut,
            EightCloses,
            FourInARow,
            Lead,
            Equal,
            Lower,
            Higher,
        ]
    };

    /// The same for illegal moves. An id in neither list is a fault in a deal, a gift or a result.
    #[rustfmt::skip]
    pub(crate) const ILLEGAL: &[Self] = {
        use RuleId::*;
        &[
            RoundOver, NoCardsLeft, NotInDeck, Skipped, Folded, OutOfTurn, MustLead, MustPlay, NotInHand, ImpossibleCard,
            GoldenAceAlone, JokerAlone, MixedRanks, BadWild, OpeningCard, WrongCount, WrongShape, OrNothing,
            SevenForcesEight, TenForcesLower, TooLow, EqualForbidden, SuitLock,
        ]
    };

    pub(crate) fn is_legal(self) -> bool {
        Self::LEGAL.contains(&self)
    }

    pub(crate) fn judges_a_move(self) -> bool {
        self.is_legal() || Self::ILLEGAL.contains(&self)
    }
}

named! {
    /// What a finishing place makes of a player. It displays as its stable id.
    #[non_exhaustive]
    pub enum Role {
        President = "president",
        VicePresident = "vice-president",
        Neutral = "neutral",
        ViceLoser = "vice-loser",
        Loser = "loser",
    }
}
