//! What an option is: the parts of its declaration, and the macro that turns declarations into a [`RuleSet`].

use super::{Change, Domain, OPTIONS, Powers, Reversal, RuleSet, RulesError, RulesErrorKind, Value};
use crate::text::{excerpt, fold_key, nearest};

/// An option that a table may change. A declaration leaves out the fields that are as in [`Self::DEFAULT`].
#[derive(Debug)]
pub(crate) struct HouseRule {
    pub(crate) name: &'static str,
    /// Its values, or the usual ones where its domain is open.
    pub(crate) values: &'static [&'static str],
    pub(crate) domain: Domain,
    pub(super) get: fn(&RuleSet) -> Value,
    pub(super) set: fn(&mut RuleSet, &str) -> Option<()>,

    /// Grants the ranks their powers.
    pub(super) powers: fn(&RuleSet, Reversal, &mut Powers),
    /// Its chapter of the rulebook, and its place there. Equal places keep the order of declaration.
    pub(crate) book: (Chapter, u8),
    /// Whether the rulebook leaves it out until a table switches it on.
    pub(crate) is_opt_in: bool,
    /// Whether its value makes a difference, given the other options.
    pub(super) relevant_if: Condition,
    /// Its place among the questions of `--setup`. Fine points have none, to keep the questions few.
    pub(crate) question: Option<u8>,
    /// Whether that question is worth asking, given the answers before it.
    pub(crate) ask_if: Condition,
    /// Whether a record could show that it was changed. `--infer` tries no others.
    pub(crate) infer_if: fn(RecordFacts) -> bool,
    /// What it cannot go with, and when.
    pub(super) clashes: &'static [(Clash, Condition)],
}

type Condition = fn(&RuleSet) -> bool;

named! {
    /// A part of the rulebook.
    pub(crate) enum Chapter { Goal, Cards, Start, Trick, Special, Finish, Exchange }
}

/// What an option can clash with.
#[derive(Clone, Copy, Debug)]
pub(super) enum Clash {
    Game,
    With(&'static HouseRule),
}

/// What `--infer` can tell of a record before it searches.
#[derive(Clone, Copy)]
pub(crate) struct RecordFacts {
    pub(crate) is_spanish: bool,
    pub(crate) has_hands: bool,
    pub(crate) has_later_rounds: bool,
    pub(crate) has_master_card: bool,
    /// Whether it shows a joker, or its rules have some.
    pub(crate) has_jokers: bool,
    /// Whether some play has several ranks, and enough cards for a run.
    pub(crate) has_mixed_plays: bool,
    /// Whether some play is written with a suit.
    pub(crate) has_suits: bool,
    /// Whether its deck is the full French one, and it shows a card that the short one lacks.
    pub(crate) has_low_cards: bool,
}

impl HouseRule {
    pub(super) const DEFAULT: Self = Self {
        name: "",
        values: &[],
        domain: Domain::Listed,
        get: |_| Value::Word(""),
        set: |_, _| None,
        powers: |_, _, _| {},
        book: (Chapter::Special, u8::MAX),
        is_opt_in: false,
        relevant_if: |_| true,
        question: None,
        ask_if: |_| true,
        infer_if: |_| true,
        clashes: &[],
    };

    pub(crate) fn named(name: &str) -> Result<&'static Self, RulesError> {
        let key = fold_key(name);
        OPTIONS.iter().find(|option| option.name == key).ok_or_else(|| {
            let nearest = nearest(&key, OPTIONS.iter().map(|option| option.name)).unwrap_or_default();
            RulesError(RulesErrorKind::UnknownOption { typed: excerpt(name), nearest })
        })
    }

    pub(crate) fn get(&self, rules: &RuleSet) -> Value {
        (self.get)(rules)
    }

    /// Its value as a record writes it.
    pub(crate) fn value(&self, rules: &RuleSet) -> String {
        self.get(rules).write(rules.deck)
    }

    pub(crate) fn is_relevant(&self, rules: &RuleSet) -> bool {
        (self.relevant_if)(rules)
    }

    pub(crate) fn to(&'static self, value: &str) -> Change {
        Change { option: self, value: value.to_owned() }
    }
}

impl PartialEq for HouseRule {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// From each declaration, makes a field of [`RuleSet`], a [`HouseRule`] constant, an entry in `OPTIONS` and,
/// where its values are spelt out, their enum.
macro_rules! options {
    ($(
        $constant:ident($name:literal) {
            $field:ident: $type:ident $({ $($values:tt)+ })? = $default:expr,
            $($key:ident: $setting:expr,)*
        }
    )+) => {
        $($(named! { pub(crate) enum $type { $($values)+ } })?)+

        /// A game and the value of each of its options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct RuleSet {
            pub(super) base: Game,
            $(pub(crate) $field: $type,)+

            // The rest follows from the options.
            /// Every card of the game.
            pub(crate) all_cards: Pile,
            /// The ranks whose suits some rule reads in the course of play.
            pub(crate) suited_ranks: RankSet,
            /// Whether it has any of the rules that the engine tests for with `rarely`.
            pub(crate) has_extras: bool,
            pub(crate) ladder: Ladder,
            pub(crate) reversed_ladder: Ladder,
            /// For each [`Reversal`].
            pub(super) powers: [Powers; 4],
        }

        impl RuleSet {
            /// Every option at its default, with nothing worked out from them yet.
            pub(super) fn with_defaults(base: Game) -> Self {
                let (all_cards, suited_ranks, has_extras, ladder, reversed_ladder, powers) = Default::default();
                Self { base, $($field: $default,)+ all_cards, suited_ranks, has_extras, ladder, reversed_ladder, powers }
            }
        }

        $(pub(crate) const $constant: HouseRule = HouseRule {
            name: $name,
            values: <$type as OptionType>::LISTED,
            domain: <$type as OptionType>::DOMAIN,
            get: |rules| OptionType::value(rules.$field),
            set: |rules, text| OptionType::read(text, rules.deck).map(|value| rules.$field = value),
            $($key: $setting,)*
            ..HouseRule::DEFAULT
        };)+

        pub(crate) static OPTIONS: &[HouseRule] = &[$($constant,)+];
    };
}
pub(super) use options;
