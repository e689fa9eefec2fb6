//! The judgement of a move, as data.

use serde::{Serialize, Serializer};

use super::{Play, ShapeFault};
use crate::{
    cards::{Card, Rank},
    rules::{Demand, RuleId, RuleSet},
};

/// Whether a move is legal, and by which rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict(pub(crate) Result<Legal, Fault>);

/// What a legal move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Legal {
    SittingOut,
    MissedTurn,
    Pass,
    Play(Play, RuleId),
}

/// Why a move is illegal. The round that it was judged in holds the other facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    RoundOver,
    NoCardsLeft,
    Skipped,
    Folded,
    OutOfTurn,
    MustLead,
    MustPlay,
    Lacks(CardFault),
    Misshapen(ShapeFault),
    OpeningCard(Play),
    WrongCount(Play),
    WrongShape(Play),
    Unmet(Demand, Play),
    TooLow(Play),
    EqualForbidden(Play),
    SuitLock(Play),
}

/// Why a player cannot have some cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CardFault {
    NotInDeck(Rank),
    OnlyLeft(u8),
    NotHeld(Card),
    /// Once more than the packs hold it.
    SeenTwice(Card),
    AllSeen(Rank),
    /// The other hands and the gifts leave no room for it.
    HeldElsewhere,
}

impl Verdict {
    /// Whether the move may be made.
    pub fn is_legal(&self) -> bool {
        self.0.is_ok()
    }

    /// The one rule that the verdict names.
    pub fn rule(&self) -> RuleId {
        match self.0 {
            Ok(Legal::SittingOut) => RuleId::SittingOut,
            Ok(Legal::MissedTurn) => RuleId::MissedTurn,
            Ok(Legal::Pass) => RuleId::Pass,
            Ok(Legal::Play(_, rule)) => rule,
            Err(fault) => fault.rule(),
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Verdict {
            legal: bool,
            rule: RuleId,
        }
        Verdict { legal: self.is_legal(), rule: self.rule() }.serialize(serializer)
    }
}

impl Fault {
    pub(crate) fn rule(self) -> RuleId {
        match self {
            Self::RoundOver => RuleId::RoundOver,
            Self::NoCardsLeft => RuleId::NoCardsLeft,
            Self::Skipped => RuleId::Skipped,
            Self::Folded => RuleId::Folded,
            Self::OutOfTurn => RuleId::OutOfTurn,
            Self::MustLead => RuleId::MustLead,
            Self::MustPlay => RuleId::MustPlay,
            Self::Lacks(card_fault) => card_fault.rule(),
            Self::Misshapen(ShapeFault::NotAlone(Rank::Joker)) => RuleId::JokerAlone,
            Self::Misshapen(ShapeFault::NotAlone(_)) => RuleId::GoldenAceAlone,
            Self::Misshapen(ShapeFault::MixedRanks(..) | ShapeFault::NoRun(_)) => RuleId::MixedRanks,
            Self::Misshapen(_) => RuleId::BadWild,
            Self::OpeningCard(_) => RuleId::OpeningCard,
            Self::WrongCount(_) => RuleId::WrongCount,
            Self::WrongShape(_) => RuleId::WrongShape,
            Self::SuitLock(_) => RuleId::SuitLock,
            Self::Unmet(demand, _) => demand.rule(),
            Self::TooLow(_) => RuleId::TooLow,
            Self::EqualForbidden(_) => RuleId::EqualForbidden,
        }
    }

    /// Whether the fault is only that somebody else should move.
    pub(crate) fn is_about_turn(self) -> bool {
        matches!(self, Self::Skipped | Self::Folded | Self::OutOfTurn)
    }

    /// The play, if its cards go together and its only fault is not to be what the trick asks for.
    pub(crate) fn poor_answer(self) -> Option<Play> {
        match self {
            Self::OpeningCard(play)
            | Self::WrongShape(play)
            | Self::SuitLock(play)
            | Self::WrongCount(play)
            | Self::Unmet(_, play)
            | Self::TooLow(play)
            | Self::EqualForbidden(play) => Some(play),
            _ => None,
        }
    }
}

impl CardFault {
    pub(crate) fn rule(self) -> RuleId {
        match self {
            Self::NotInDeck(_) => RuleId::NotInDeck,
            Self::OnlyLeft(_) | Self::NotHeld(_) => RuleId::NotInHand,
            Self::SeenTwice(_) | Self::AllSeen(_) | Self::HeldElsewhere => RuleId::ImpossibleCard,
        }
    }

    pub(super) fn outside_deck(rules: &RuleSet, cards: &[Card]) -> Result<(), Self> {
        let stranger = cards.iter().find(|card| !rules.ladder.all().has(card.rank()));
        stranger.map_or(Ok(()), |card| Err(Self::NotInDeck(card.rank())))
    }
}
