//! What some cards count as.

use crate::{
    cards::{Hand, Move, Rank},
    rules::{GoldenAce, RuleSet, Twos},
};

/// Cards that make one play, and the rank that they count as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) cards: Hand,
    pub(crate) rank: Rank,
    pub(crate) count: u8,
}

/// Why some cards make no play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShapeFault {
    GoldenAceJoined,
    MixedRanks(Rank, Rank),
    NoWild,
    WildAsGoldenAce,
    WildOutsideDeck(Rank),
    WildContradicted { declared: Rank, shown: Rank },
}

impl Play {
    pub(crate) fn natural(rank: Rank, count: u8) -> Self {
        Self { cards: Hand::of(rank, count), rank, count }
    }

    pub(crate) fn of(rules: &RuleSet, cards: Hand, declared: Option<Rank>) -> Result<Self, ShapeFault> {
        let count = cards.len();
        let mut faces = cards;
        if count > 1 && cards.count(Rank::GoldenAce) > 0 {
            if rules.golden_ace == GoldenAce::Alone {
                return Err(ShapeFault::GoldenAceJoined);
            }
            faces = faces.without(Rank::GoldenAce).union(Hand::of(Rank::Ace, 1));
        }
        let has_wilds = rules.twos == Twos::Wild && cards.count(Rank::Two) > 0;
        let mut ranks = if has_wilds { faces.without(Rank::Two) } else { faces }.ranks();
        let shown = ranks.next();
        if let (Some(one), Some(other)) = (shown, ranks.next()) {
            return Err(ShapeFault::MixedRanks(one, other));
        }
        let rank = match (declared, shown) {
            (None, _) => shown.unwrap_or(Rank::Two),
            (Some(_), _) if !has_wilds => return Err(ShapeFault::NoWild),
            (Some(Rank::GoldenAce), _) => return Err(ShapeFault::WildAsGoldenAce),
            (Some(rank), _) if !rules.ladder.all().has(rank) => return Err(ShapeFault::WildOutsideDeck(rank)),
            (Some(declared), Some(shown)) if declared != shown => {
                return Err(ShapeFault::WildContradicted { declared, shown });
            }
            (Some(rank), _) => rank,
        };
        Ok(Self { cards, rank, count })
    }

    /// Whether a move is cards that make no play, at any point of any trick.
    pub(crate) fn is_misshapen(rules: &RuleSet, tried: &Move) -> bool {
        matches!(tried, Move::Play { cards, declared } if Self::of(rules, cards.hand(), *declared).is_err())
    }

    /// Whether it is all wilds, so that its rank has to be declared.
    pub(crate) fn is_declared(self) -> bool {
        self.wilds() == self.count
    }

    /// How many 2s stand for another rank.
    pub(crate) fn wilds(self) -> u8 {
        if self.rank == Rank::Two { 0 } else { self.cards.count(Rank::Two) }
    }
}

impl From<Option<Play>> for Move {
    fn from(play: Option<Play>) -> Self {
        play.map_or(Self::Pass, |play| Self::Play {
            cards: play.cards.cards(),
            declared: play.is_declared().then_some(play.rank),
        })
    }
}
