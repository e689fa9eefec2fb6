//! The rule set: the options, the named games, and the rule ids.
//! Nothing here knows a game in progress.

/// Defines an enum whose variants each have a stable name, which `Display` and serde use too. Unless it is spelt out,
/// that is the variant's own in kebab case.
macro_rules! named {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$doc:meta])* $variant:ident $(= $id:literal)?),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::VariantNames)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        $vis enum $name {
            $($(#[$doc])* $(#[doc = concat!("`", $id, "`")] #[strum(serialize = $id)] #[serde(rename = $id)])? $variant,)+
        }

        impl $crate::rules::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant,)+];
            const IDS: &'static [&'static str] = <Self as strum::VariantNames>::VARIANTS;

            fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }
    };
}
pub(crate) use named;

mod change;
mod games;
mod house_rule;
mod ids;
mod ladder;
mod options;
mod powers;
mod ruleset;
mod ruling;
mod serialize;
mod values;

pub use change::RulesError;
pub(crate) use change::{Change, RulesErrorKind, Setting};
pub use games::Game;
pub(crate) use house_rule::{Chapter, HouseRule, RecordFacts};
pub use ids::{Role, RuleId};
use itertools::Itertools;
pub(crate) use ladder::Ladder;
pub use options::RuleSet;
pub(crate) use options::*;
pub(crate) use powers::{Demand, Powers, Reversal};
pub(crate) use ruleset::{DealError, FEWEST_PLAYERS, MOST_PLAYERS};
pub(crate) use ruling::Ruling;
pub(crate) use values::{Dealing, Domain, FirstLead, MatchEnds, Points, Ranks, Value};

/// The rule ids, then the names of the options that are not ids too.
pub(crate) fn topics() -> impl Iterator<Item = &'static str> {
    RuleId::IDS.iter().copied().chain(OPTIONS.iter().map(|option| option.name)).unique()
}

/// A closed list of things that files and scripts call by name.
pub(crate) trait Named: Copy + 'static {
    const ALL: &'static [Self];
    /// The name of each of [`Self::ALL`].
    const IDS: &'static [&'static str];

    fn id(self) -> &'static str;

    fn from_id(typed: &str) -> Option<Self> {
        let find = |id: &str| Self::IDS.iter().position(|known| *known == id);
        // Every line of a record is held against lists of keys, and most need no folding.
        let is_folded = typed.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        let position = if is_folded { find(typed) } else { find(&crate::text::fold_key(typed)) }?;
        Self::ALL.get(position).copied()
    }
}
