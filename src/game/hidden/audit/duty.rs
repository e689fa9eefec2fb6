//! Rules that a player can break unseen, so that only later cards can show it.

use crate::{cards::Card, game::Seat, rules::RuleId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Duty {
    pub(crate) seat: Seat,
    pub(crate) kind: DutyKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DutyKind {
    GiveBest,
    GiveWorst,
    /// To open only if nobody else holds this card.
    Open(Card),
}

/// A duty that was broken in every deal that fits the record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) duty: Duty,
    /// Whether it fails only together with someone else's, so that either may be at fault.
    pub(crate) shared: bool,
}

impl Finding {
    pub(crate) fn rule(self) -> RuleId {
        match self.duty.kind {
            DutyKind::GiveBest => RuleId::KeptBest,
            DutyKind::GiveWorst => RuleId::KeptWorst,
            DutyKind::Open(_) => RuleId::WrongOpener,
        }
    }
}
