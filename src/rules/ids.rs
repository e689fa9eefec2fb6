//! The names that scripts depend on: rule ids and roles.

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
    }
}

impl RuleId {
    /// Whether this is the id of a legal move. Those are listed first.
    pub(crate) const fn is_legal(self) -> bool {
        self as u8 <= Self::Higher as u8
    }

    /// Whether a move can get this id. The others are faults outside the moves, listed last.
    pub(crate) const fn judges_a_move(self) -> bool {
        (self as u8) < Self::BadDeal as u8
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
