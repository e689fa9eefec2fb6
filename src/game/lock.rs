//! The suit lock.

use super::{Play, Top};
use crate::{cards::Suits, rules::RuleSet};

/// Whether the plays of a trick must follow some suits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Lock {
    #[default]
    Open,
    /// Suits that nobody wrote down may have locked it. No play is refused for that, and no pass.
    Unsure,
    To(Suits),
}

/// The suits of a play, as far as a lock goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum PlaySuits {
    /// It holds a joker or a wild, or the table has no locks.
    #[default]
    None,
    Unnamed,
    All(Suits),
}

impl PlaySuits {
    #[inline(always)]
    pub(super) fn of(rules: &RuleSet, play: Play) -> Self {
        match play.suits(rules) {
            suits if suits.len() == play.count => Self::All(suits),
            _ if play.cards_with_a_suit(rules) == play.count => Self::Unnamed,
            _ => Self::None,
        }
    }
}

impl Lock {
    pub(crate) fn suits(self) -> Option<Suits> {
        if let Self::To(suits) = self { Some(suits) } else { None }
    }

    /// The suits that a play may show: each of its own must match a different one of these.
    #[inline(always)]
    pub(crate) fn allowed(self) -> Suits {
        self.suits().unwrap_or(Suits::PLENTY)
    }

    /// The lock once a play has gone on the top play.
    #[inline(always)]
    pub(super) fn after(self, top: Top, played: Top) -> Self {
        match (top.suits, played.suits) {
            _ if self.suits().is_some() || top.count != played.count => self,
            (PlaySuits::None, _) | (_, PlaySuits::None) => self,
            (PlaySuits::All(one), PlaySuits::All(other)) if one == other => Self::To(one),
            (PlaySuits::All(_), PlaySuits::All(_)) => self,
            _ => Self::Unsure,
        }
    }
}
