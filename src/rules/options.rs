//! Every option, declared once: its name, its field with its values and default, then the parts of a [`HouseRule`].
//!
//! Scripts see the options in this order, so a new one goes last. The defaults are those of Président.

use super::{
    Demand, Game, Ladder, Powers, RuleId,
    house_rule::{Chapter, Clash, HouseRule, options},
    values::{Dealing, FirstLead, Jokers, MasterCard, MatchEnds, MaxPlayers, OptionType, Points, Ranks},
};
use crate::cards::{Card, Deck, Pile, Rank, RankSet, Suit};

/// The clashes of an option that turns the order of the ranks round, given when it is on.
macro_rules! reversal_clashes {
    (|$rules:ident| $is_on:expr) => {
        &[
            (Clash::Game, |$rules| $is_on && $rules.base.is_spanish()),
            (Clash::With(&TWOS), |$rules| $is_on && !$rules.twos.may_pass_to_another_rank()),
            (Clash::With(&SEVEN_FORCES_EIGHT), |$rules| $is_on && $rules.seven_forces_eight),
            (Clash::With(&TEN_FORCES_LOWER), |$rules| $is_on && $rules.ten_forces_lower),
        ]
    };
}

options! {
    DECK("deck") {
        deck: Deck = Deck::French52,
        book: (Chapter::Cards, 1),
        question: Some(1),
        ask_if: |rules| rules.deck.is_spanish(),
        infer_if: |record| !record.has_low_cards,
        clashes: &[
            (Clash::Game, |rules| rules.deck.is_spanish() != rules.base.is_spanish()),
            (Clash::With(&TWOS), |rules| rules.deck.copies(Rank::Two) == 0 && !rules.twos.may_pass_to_another_rank()),
        ],
    }
    DEAL("deal") {
        deal: Dealing = Dealing::Even,
        book: (Chapter::Start, 2),
    }
    FIRST_LEAD("first-lead") {
        first_lead: FirstLead = FirstLead::Youngest,
        book: (Chapter::Start, 3),
        clashes: &[(Clash::With(&DECK), |rules| {
            matches!(rules.first_lead, FirstLead::Holder(card) if rules.deck.copies(card.face()) == 0)
        })],
    }
    LATER_LEAD("later-lead") {
        later_lead: LaterLead { Loser, President, AsFirst } = LaterLead::Loser,
        book: (Chapter::Exchange, 4),
        question: Some(14),
        infer_if: |record| record.has_later_rounds,
    }
    EQUAL("equal") {
        equal: Equal { OrNothing, Skips, Allowed, Forbidden } = Equal::OrNothing,
        book: (Chapter::Trick, 3),
        question: Some(2),
    }
    MISSED_TURN("missed-turn") {
        missed_turn: MissedTurn { Skipped, Folded } = MissedTurn::Skipped,
        book: (Chapter::Trick, 4),
        relevant_if: |rules| rules.has_demands() || rules.equal == Equal::Skips,
    }
    PASS("pass") {
        pass: Passing { Folds, StaysIn } = Passing::Folds,
        book: (Chapter::Trick, 2),
        question: Some(3),
    }
    MUST_PLAY("must-play") {
        must_play: MustPlay { Never, OnDemand, Always } = MustPlay::Never,
        book: (Chapter::Trick, 1),
        infer_if: |record| record.has_hands,
    }
    TRICK_ENDS("trick-ends") {
        trick_ends: TrickEnds { AllFolded, BackToOwner, LastStanding, AllPassed } = TrickEnds::AllFolded,
        book: (Chapter::Trick, 5),
    }
    TWOS("twos") {
        twos: Twos { Cut, Wild, High, Low } = Twos::Cut,
        powers: |rules, reversal, powers| match (rules.twos, rules.power_rank(reversal.revolution)) {
            (Twos::Cut, two) if !reversal.jack_back => {
                powers.cuts |= two;
                powers.set_closes(two, RuleId::Cut);
            }
            (Twos::Wild, two) => {
                powers.wild |= two;
                powers.declarable |= two;
            }
            _ => {}
        },
        book: (Chapter::Special, 1),
        question: Some(4),
    }
    CUT_COUNT("cut-count") {
        cut_count: CutCount { Same, OneLess, One } = CutCount::Same,
        book: (Chapter::Special, 2),
        relevant_if: |rules| rules.twos == Twos::Cut,
        question: Some(5),
    }
    CUT_THROUGH_DEMAND("cut-through-demand") {
        cut_through_demand: bool = false,
        book: (Chapter::Special, 3),
        is_opt_in: true,
        relevant_if: |rules| rules.twos == Twos::Cut && rules.has_demands(),
    }
    GOLDEN_ACE("golden-ace") {
        golden_ace: GoldenAce { Alone, WithAces, OnSingles } = GoldenAce::Alone,
        powers: |rules, _, powers| if let Some(printed) = rules.master_card.0 {
            powers.beats_anything |= Rank::GoldenAce;
            match rules.golden_ace {
                GoldenAce::Alone => {}
                GoldenAce::WithAces => powers.joins_as = Some(printed),
                GoldenAce::OnSingles => powers.needs_a_single |= Rank::GoldenAce,
            }
            powers.set_closes(Rank::GoldenAce, RuleId::GoldenAce);
        },
        book: (Chapter::Special, 4),
        relevant_if: |rules| rules.master_card.0.is_some(),
        question: Some(6),
        infer_if: |record| record.has_master_card,
    }
    GOING_OUT("going-out") {
        going_out: GoingOut { Continues, Closes, PresidentCloses } = GoingOut::Continues,
        book: (Chapter::Finish, 1),
        question: Some(11),
    }
    FINISH_ON_TWO("finish-on-two") {
        finish_on_two: FinishOnTwo { Allowed, FirstLoses, LatestLoses } = FinishOnTwo::FirstLoses,
        powers: |rules, reversal, powers| if rules.finish_on_two != FinishOnTwo::Allowed {
            powers.demotes |= rules.power_rank(reversal.revolution);
        },
        book: (Chapter::Finish, 2),
        question: Some(12),
    }
    FOUR_IN_A_ROW("four-in-a-row") {
        four_in_a_row: FourInARow { Nothing, Closes, Anytime } = FourInARow::Nothing,
        book: (Chapter::Special, 5),
        is_opt_in: true,
        question: Some(7),
    }
    REVOLUTION("revolution") {
        revolution: Revolution { Never = "false", OnSets = "true", WithRuns } = Revolution::Never,
        book: (Chapter::Special, 6),
        is_opt_in: true,
        question: Some(8),
        infer_if: |record| !record.is_spanish,
        clashes: reversal_clashes!(|rules| rules.has_revolutions()),
    }
    SEVEN_FORCES_EIGHT("seven-forces-eight") {
        seven_forces_eight: bool = false,
        powers: |rules, _, powers| if rules.seven_forces_eight && rules.ladder.rungs().last() != Some(&Rank::Seven) {
            powers.set_demands(Rank::Seven, Demand::RankAbove);
        },
        book: (Chapter::Special, 7),
        is_opt_in: true,
        relevant_if: |rules| rules.ladder.rungs().last() != Some(&Rank::Seven),
        question: Some(9),
        ask_if: |rules| rules.deck.is_spanish(),
    }
    TEN_FORCES_LOWER("ten-forces-lower") {
        ten_forces_lower: bool = false,
        powers: |rules, _, powers| if rules.ten_forces_lower {
            powers.set_demands(rules.deck.card(Rank::Ten, None).rank(), Demand::LowerRank);
        },
        book: (Chapter::Special, 8),
        is_opt_in: true,
        question: Some(10),
        ask_if: |rules| rules.deck.is_spanish(),
    }
    VICES_FROM("vices-from") {
        vices_from: VicesFrom { Four = "4", Five = "5" } = VicesFrom::Four,
        book: (Chapter::Exchange, 1),
        infer_if: |record| record.has_later_rounds,
    }
    EXCHANGE("exchange") {
        exchange: Exchange { Two, One, TwoWithVices, None } = Exchange::Two,
        book: (Chapter::Exchange, 2),
        question: Some(13),
        infer_if: |record| record.has_later_rounds,
    }
    GIVES_BACK("gives-back") {
        gives_back: GivesBack { Any, Worst, Dealt } = GivesBack::Any,
        book: (Chapter::Exchange, 3),
        relevant_if: |rules| rules.exchange != Exchange::None,
        infer_if: |record| record.has_later_rounds,
    }
    MAX_PLAYERS("max-players") {
        max_players: MaxPlayers = MaxPlayers(6),
        book: (Chapter::Start, 1),
        infer_if: |_| false,
    }
    POINTS("points") {
        points: Points = Points::Places,
        book: (Chapter::Finish, 3),
        infer_if: |_| false,
    }
    PACKS("packs") {
        packs: Packs { One = "1", Two = "2" } = Packs::One,
        book: (Chapter::Cards, 2),
        is_opt_in: true,
    }
    JOKERS("jokers") {
        jokers: Jokers = Jokers(0),
        book: (Chapter::Cards, 3),
        is_opt_in: true,
        infer_if: |record| record.has_jokers,
        clashes: &[(Clash::With(&PACKS), |rules| rules.jokers.0 > 2 * rules.shoe().packs)],
    }
    JOKER("joker") {
        joker: JokerRole { Wild, AnyCard, High, BeatsAll } = JokerRole::Wild,
        powers: |rules, _, powers| match rules.joker {
            _ if !rules.has_jokers() => {}
            JokerRole::Wild => powers.wild |= Rank::Joker,
            JokerRole::AnyCard => {
                powers.wild |= Rank::Joker;
                powers.declarable |= Rank::Joker;
            }
            JokerRole::High => {}
            JokerRole::BeatsAll => {
                powers.beats_anything |= Rank::Joker;
                powers.set_closes(Rank::Joker, RuleId::Joker);
            }
        },
        book: (Chapter::Special, 4),
        relevant_if: RuleSet::has_jokers,
        question: Some(15),
        infer_if: |record| record.has_jokers,
    }
    RANKS("ranks") {
        ranks: Ranks = Ranks::USUAL,
        book: (Chapter::Cards, 4),
        is_opt_in: true,
        // It could flip almost any verdict.
        infer_if: |_| false,
        clashes: &[
            (Clash::With(&DECK), |rules| !rules.ranks.are_those_of(rules.deck)),
            (Clash::With(&TWOS), |rules| !rules.ranks.agree_with(rules.twos)),
        ],
    }
    MASTER_CARD("master-card") {
        master_card: MasterCard = MasterCard(None),
        book: (Chapter::Cards, 5),
        is_opt_in: true,
        // So could this one.
        infer_if: |_| false,
        clashes: &[(Clash::With(&DECK), |rules| {
            rules.master_card.0.is_some_and(|card| rules.deck.copies(card.rank()) == 0)
        })],
    }
    MIN_PLAYERS("min-players") {
        min_players: MinPlayers { Three = "3", Two = "2" } = MinPlayers::Three,
        book: (Chapter::Start, 1),
        is_opt_in: true,
        infer_if: |_| false,
    }
    PLAY_OPENING_CARD("play-opening-card") {
        play_opening_card: bool = false,
        book: (Chapter::Start, 4),
        is_opt_in: true,
        relevant_if: |rules| rules.opening_card().is_some(),
    }
    MORE_CARDS("more-cards") {
        more_cards: bool = false,
        book: (Chapter::Trick, 1),
        is_opt_in: true,
    }
    RUNS("runs") {
        runs: Runs { None, Suited, Any } = Runs::None,
        book: (Chapter::Trick, 0),
        is_opt_in: true,
        infer_if: |record| record.has_mixed_plays,
    }
    RUNS_OVERLAP("runs-overlap") {
        runs_overlap: bool = true,
        book: (Chapter::Trick, 0),
        relevant_if: RuleSet::has_runs,
        infer_if: |record| record.has_mixed_plays,
    }
    SUIT_LOCK("suit-lock") {
        suit_lock: bool = false,
        book: (Chapter::Trick, 4),
        is_opt_in: true,
        infer_if: |record| record.has_suits,
    }
    EIGHT_CLOSES("eight-closes") {
        eight_closes: EightCloses { Never, Sets, Always } = EightCloses::Never,
        powers: |rules, _, powers| if rules.eight_closes != EightCloses::Never {
            powers.stops |= Rank::Eight;
            powers.set_closes(Rank::Eight, RuleId::EightCloses);
            if rules.eight_closes == EightCloses::Always {
                powers.stops_in_runs |= Rank::Eight;
            }
        },
        book: (Chapter::Special, 9),
        is_opt_in: true,
        relevant_if: |rules| rules.deck.copies(Rank::Eight) > 0,
    }
    JACK_BACK("jack-back") {
        jack_back: bool = false,
        powers: |rules, _, powers| if rules.jack_back {
            powers.turns_back |= Rank::Jack;
        },
        book: (Chapter::Special, 10),
        is_opt_in: true,
        infer_if: |record| !record.is_spanish,
        clashes: reversal_clashes!(|rules| rules.jack_back),
    }
    THREE_BEATS_JOKER("three-beats-joker") {
        three_beats_joker: bool = false,
        powers: |rules, _, powers| if rules.three_beats_joker {
            let three = Card::new(Rank::Three, Some(Suit::Spades));
            powers.beats_joker = Some(three).filter(|&three| rules.all_cards.may_hold(three));
        },
        book: (Chapter::Special, 4),
        is_opt_in: true,
        relevant_if: |rules| {
            let has_a_use = rules.has_jokers() && rules.joker != JokerRole::BeatsAll || rules.powers().bans_every_power;
            has_a_use && rules.ladder.all().has(Rank::Three)
        },
        infer_if: |record| record.has_jokers,
    }
    BANNED_FINISH("banned-finish") {
        banned_finish: BannedFinish { Two, AnyPower } = BannedFinish::Two,
        powers: |rules, _, powers| {
            if rules.banned_finish == BannedFinish::AnyPower && rules.finish_on_two != FinishOnTwo::Allowed {
                powers.demotes = powers.demotes | (rules.ladder.all() - rules.ladder.plain());
                powers.bans_every_power = true;
            }
        },
        book: (Chapter::Finish, 2),
        is_opt_in: true,
        relevant_if: |rules| rules.finish_on_two != FinishOnTwo::Allowed,
    }
    DOWNFALL("downfall") {
        downfall: bool = false,
        book: (Chapter::Finish, 2),
        is_opt_in: true,
        infer_if: |record| record.has_later_rounds,
    }
    VICE_EXCHANGE("vice-exchange") {
        vice_exchange: bool = true,
        book: (Chapter::Exchange, 2),
        is_opt_in: true,
        relevant_if: |rules| rules.exchange != Exchange::None,
        infer_if: |record| record.has_later_rounds,
    }
    SEATING("seating") {
        seating: SeatOrder { Fixed, ByRank, ByRankReversed } = SeatOrder::Fixed,
        book: (Chapter::Exchange, 5),
        is_opt_in: true,
        infer_if: |record| record.has_later_rounds,
    }
    MATCH_ENDS("match-ends") {
        match_ends: MatchEnds = MatchEnds::Never,
        book: (Chapter::Finish, 4),
        is_opt_in: true,
        infer_if: |_| false,
        clashes: &[(Clash::With(&POINTS), |rules| !rules.can_end_match())],
    }
}

impl Twos {
    /// Whether what it says of the 2 makes sense of another rank, in a deck with no 2 or when the order is reversed.
    fn may_pass_to_another_rank(self) -> bool {
        matches!(self, Self::Cut | Self::High)
    }
}
