//! The values that each option can take. `docs/house-rules.md` says what they mean.

use super::{Named, Role};
use crate::cards::Card;

named! { pub(crate) enum Dealing { Even = "even", All = "all", } }
named! { pub(crate) enum LaterLead { Loser = "loser", President = "president", } }
named! {
    pub(crate) enum Equal {
        OrNothing = "or-nothing",
        Skips = "skips",
        Allowed = "allowed",
        Forbidden = "forbidden",
    }
}
named! { pub(crate) enum MissedTurn { Skipped = "skipped", Folded = "folded", } }
named! { pub(crate) enum Passing { Folds = "folds", StaysIn = "stays-in", } }
named! { pub(crate) enum MustPlay { Never = "never", OnDemand = "on-demand", Always = "always", } }
named! {
    pub(crate) enum TrickEnds {
        AllFolded = "all-folded",
        BackToOwner = "back-to-owner",
        LastStanding = "last-standing",
    }
}
named! { pub(crate) enum Twos { Cut = "cut", Wild = "wild", High = "high", Low = "low", } }
named! { pub(crate) enum CutCount { Same = "same", OneLess = "one-less", One = "one", } }
named! { pub(crate) enum GoldenAce { Alone = "alone", WithAces = "with-aces", } }
named! {
    pub(crate) enum GoingOut {
        Continues = "continues",
        Closes = "closes",
        PresidentCloses = "president-closes",
    }
}
named! {
    pub(crate) enum FinishOnTwo {
        Allowed = "allowed",
        FirstLoses = "first-loses",
        LatestLoses = "latest-loses",
    }
}
named! { pub(crate) enum FourInARow { Nothing = "nothing", Closes = "closes", Anytime = "anytime", } }
named! { pub(crate) enum VicesFrom { Four = "4", Five = "5", } }
named! {
    pub(crate) enum Exchange {
        Two = "two",
        One = "one",
        TwoWithVices = "two-with-vices",
        None = "none",
    }
}
named! { pub(crate) enum GivesBack { Any = "any", Worst = "worst", } }
named! { pub(crate) enum MaxPlayers { Three = "3", Four = "4", Five = "5", Six = "6", Seven = "7", Eight = "8", } }

impl Named for bool {
    const ALL: &'static [Self] = &[false, true];
    const IDS: &'static [&'static str] = &["false", "true"];

    fn id(self) -> &'static str {
        Self::IDS[usize::from(self)]
    }

    fn from_id(typed: &str) -> Option<Self> {
        crate::text::yes_or_no(typed)
    }
}

/// Who opens the first round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstLead {
    Youngest,
    Holder(Card),
}

/// What a round is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Points {
    Places,
    /// The points of each of [`Role::ALL`].
    ByRole([i32; 5]),
}

impl Points {
    /// Reads `places`, or a map such as `{president: 2, loser: -2}`, with or without braces.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = crate::text::fold(text);
        if text == "places" {
            return Some(Self::Places);
        }
        let map = text.strip_prefix('{').and_then(|map| map.strip_suffix('}')).unwrap_or(&text);
        let mut points = [None; 5];
        for entry in map.split(',').filter(|entry| !entry.trim().is_empty()) {
            let (role, value) = entry.split_once([':', '='])?;
            let value = value.trim().replace('−', "-").parse().ok()?;
            if points[Role::from_id(role)? as usize].replace(value).is_some() {
                return None;
            }
        }
        (!text.is_empty()).then(|| Self::ByRole(points.map(Option::unwrap_or_default)))
    }

    pub(super) fn write(self) -> String {
        let Self::ByRole(points) = self else { return "places".to_owned() };
        let scoring = Role::ALL.iter().zip(points).filter(|(_, points)| *points != 0);
        let entries: Vec<_> = scoring.map(|(role, points)| format!("{role}: {points}")).collect();
        format!("{{{}}}", entries.join(", "))
    }
}
