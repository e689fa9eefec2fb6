//! What some cards count as.

use crate::{
    cards::{Hand, Move, Rank},
    rules::RuleSet,
};

/// Cards that make one play, and the rank that they count as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Play {
    pub(crate) cards: Hand,
    pub(crate) rank: Rank,
    pub(crate) count: u8,
    /// How many of its cards stand for another rank.
    pub(crate) wilds: u8,
}

/// Why some cards make no play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ShapeFault {
    /// A card that beats anything, beside others.
    NotAlone,
    MixedRanks(Rank, Rank),
    NoWild,
    /// No wild stands for a card that beats anything.
    WildTooHigh,
    WildOutsideDeck(Rank),
    WildContradicted {
        declared: Rank,
        shown: Rank,
    },
}

impl Play {
    pub(crate) fn natural(rank: Rank, count: u8) -> Self {
        Self { cards: Hand::of(rank, count), rank, count, wilds: 0 }
    }

    pub(crate) fn of(rules: &RuleSet, cards: Hand, declared: Option<Rank>) -> Result<Self, ShapeFault> {
        let (powers, count) = (rules.powers(), cards.len());
        let (wilds, mut ranks) = (cards.among(powers.wild), cards.ranks() - powers.wild);
        if count > 1 && !(ranks & powers.beats_anything).is_empty() {
            ranks = ranks - powers.beats_anything;
            ranks |= powers.joins_as.ok_or(ShapeFault::NotAlone)?;
        }
        let shown = ranks.next();
        if let (Some(one), Some(other)) = (shown, ranks.next()) {
            return Err(ShapeFault::MixedRanks(one, other));
        }
        let rank = match (declared, shown) {
            (None, _) => shown.or(wilds.ranks().front()).ok_or(ShapeFault::NoWild)?,
            (Some(_), _) if wilds.is_empty() => return Err(ShapeFault::NoWild),
            (Some(rank), _) if powers.beats_anything.has(rank) => return Err(ShapeFault::WildTooHigh),
            (Some(rank), _) if !rules.ladder.all().has(rank) => return Err(ShapeFault::WildOutsideDeck(rank)),
            (Some(declared), Some(shown)) if declared != shown => {
                return Err(ShapeFault::WildContradicted { declared, shown });
            }
            (Some(rank), _) => rank,
        };
        Ok(Self { cards, rank, count, wilds: wilds.without(rank).len() })
    }

    /// Whether a move is cards that make no play, at any point of any trick.
    pub(crate) fn is_misshapen(rules: &RuleSet, tried: &Move) -> bool {
        matches!(tried, Move::Play { cards, declared } if Self::of(rules, cards.hand(), *declared).is_err())
    }

    /// Whether it is all wilds, so that its rank has to be declared.
    pub(crate) fn is_declared(self) -> bool {
        self.wilds == self.count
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
