//! Hints to the compiler, so that a playout pays next to nothing for the rules that its table does not have.

use crate::rules::RuleSet;

/// A condition that seldom holds.
#[inline(always)]
pub(super) fn unlikely(holds: bool) -> bool {
    if holds {
        std::hint::cold_path();
    }
    holds
}

/// A condition that can only hold where the rules have [extras](RuleSet::has_extras), such as "this play is a run".
#[inline(always)]
pub(super) fn rarely(rules: &RuleSet, holds: bool) -> bool {
    debug_assert!(rules.has_extras || !holds, "this rule is missing from `has_extras`");
    rules.has_extras && holds
}
