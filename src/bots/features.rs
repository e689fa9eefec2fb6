//! The network's inputs: what a person would look at before choosing a play, as numbers. Most go from 0 to 1.
//!
//! They are estimates, and decide no rule. A change here needs new weights: see `training.rs`.

/// Defines a struct of numbers that can be read as an array.
macro_rules! features {
    ($(#[$about:meta])* struct $kind:ident { $($(#[$doc:meta])* $name:ident,)+ }) => {
        $(#[$about])*
        pub(super) struct $kind {
            $($(#[$doc])* pub(super) $name: f32,)+
        }

        impl $kind {
            pub(super) const NAMES: &[&str] = &[$(stringify!($name),)+];

            #[inline(always)]
            pub(super) fn values(self) -> [f32; Self::NAMES.len()] {
                [$(self.$name,)+]
            }
        }
    };
}

features! {
    /// What is the same for every play from one hand.
    struct PositionFeatures {
        /// The bias.
        always,
        /// The rivals' hands are those of a sampled deal. Otherwise each may hold any unseen card.
        sees_all,
        leads,
        /// A demand makes the pass a missed turn.
        bound,
        /// The share of unseen cards that are no stronger than the top play.
        top_high,
        /// A rival can answer the top play, if this player does not.
        covered,

        cards,
        low_singles,
        low_pairs,
        low_sets,
        middle_singles,
        middle_sets,
        strong_cards,
        best_single,
        best_pair,
        twos,
        golden,

        unseen_cards,
        unseen_twos,
        unseen_golden,
        /// A rival who is still in has the golden ace.
        golden_lurks,

        /// How few cards the shortest rival hand has, the next player's, and the top play's owner's.
        shortest_cards,
        next_cards,
        owner_cards,
        /// The same for sets.
        shortest_sets,
        owner_sets,
        /// How few rivals are still in the trick.
        last_word,
        /// How few rivals hold cards.
        few_rivals,
        first_is_taken,
    }
}

features! {
    /// What there is to say for or against one play.
    struct PlayFeatures {
        /// The share of unseen cards that are no stronger.
        high,
        very_high,
        /// It is of the weakest rank in the hand.
        weakest,
        strongest,
        lone,
        many,
        /// It leaves cards of its rank in the hand.
        splits,
        splits_lone,
        wilds,
        /// How many 2s or golden aces it spends as themselves.
        trumps,
        spends_golden,
        matches,

        closes,
        /// Few unseen ranks beat it.
        safe,
        /// No rival who is still in can answer it.
        holds,
        rivals_able,
        next_able,
        next_matches,
        /// A rival can go out on it.
        lets_out,
        /// It has more cards than some rival has left.
        shuts_out,

        /// Few sets are left after it.
        late,
        /// Few sets that unseen cards beat are left after it.
        clear,
        /// It is safe, and at most one such set is left.
        runs_out,
        /// Few sets that a rival can answer are left after it.
        few_open,
        /// It holds, and at most one such set is left.
        sweeps,
        /// The hand that it leaves is strong.
        rich,
        /// How high a set of the same size is left.
        backed,
        /// That set would win the trick back.
        comes_back,
        /// It leaves fewer cards than any rival has.
        ahead,
        /// It leaves one play, counting the wilds into it.
        one_more,
        /// It leaves 2s that demote and one other set.
        nearly_strands,
    }
}
