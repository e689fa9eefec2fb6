//! Every option, declared once: its name, its field with its values and default, then the parts of a [`HouseRule`].
//!
//! Scripts see the options in this order, so a new one goes last. The defaults are those of Président.

use super::{
    Demand, Game, Ladder, Powers, RuleId,
    house_rule::{Chapter, Clash, HouseRule, options},
    values::{FirstLead, MaxPlayers, OptionType, Points},
};
use crate::cards::{Deck, Rank};

options! {
    DECK("deck") {
        deck: Deck = Deck::French52,
        book: (Chapter::Cards, 1),
        question: Some(1),
        infer_if: |record| record.is_spanish,
        clashes: &[(Clash::Game, |rules| rules.deck.is_spanish() != rules.base.is_spanish())],
    }
    DEAL("deal") {
        deal: Dealing { Even, All } = Dealing::Even,
        book: (Chapter::Start, 2),
    }
    FIRST_LEAD("first-lead") {
        first_lead: FirstLead = FirstLead::Youngest,
        book: (Chapter::Start, 3),
        // Any card will do, so it has a search of its own.
        infer_if: |_| false,
        clashes: &[(Clash::With(&DECK), |rules| {
            matches!(rules.first_lead, FirstLead::Holder(card) if rules.deck.copies(card.rank()) == 0)
        })],
    }
    LATER_LEAD("later-lead") {
        later_lead: LaterLead { Loser, President } = LaterLead::Loser,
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
        trick_ends: TrickEnds { AllFolded, BackToOwner, LastStanding } = TrickEnds::AllFolded,
        book: (Chapter::Trick, 5),
    }
    TWOS("twos") {
        twos: Twos { Cut, Wild, High, Low } = Twos::Cut,
        powers: |rules, two, powers| match rules.twos {
            Twos::Cut => {
                powers.cuts |= two;
                powers.set_closes(two, RuleId::Cut);
            }
            Twos::Wild => powers.wild |= two,
            Twos::High | Twos::Low => {}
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
        golden_ace: GoldenAce { Alone, WithAces } = GoldenAce::Alone,
        powers: |rules, _, powers| if rules.deck.is_spanish() {
            powers.beats_anything |= Rank::GoldenAce;
            powers.joins_as = (rules.golden_ace == GoldenAce::WithAces).then_some(Rank::Ace);
            powers.set_closes(Rank::GoldenAce, RuleId::GoldenAce);
        },
        book: (Chapter::Special, 4),
        relevant_if: |rules| rules.deck.is_spanish(),
        question: Some(6),
        infer_if: |record| record.is_spanish,
    }
    GOING_OUT("going-out") {
        going_out: GoingOut { Continues, Closes, PresidentCloses } = GoingOut::Continues,
        book: (Chapter::Finish, 1),
        question: Some(11),
    }
    FINISH_ON_TWO("finish-on-two") {
        finish_on_two: FinishOnTwo { Allowed, FirstLoses, LatestLoses } = FinishOnTwo::FirstLoses,
        powers: |rules, two, powers| if rules.finish_on_two != FinishOnTwo::Allowed {
            powers.demotes |= two;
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
        revolution: bool = false,
        book: (Chapter::Special, 6),
        is_opt_in: true,
        question: Some(8),
        infer_if: |record| !record.is_spanish,
        clashes: &[
            (Clash::Game, |rules| rules.revolution && rules.base.is_spanish()),
            (Clash::With(&TWOS), |rules| rules.revolution && !matches!(rules.twos, Twos::Cut | Twos::High)),
            (Clash::With(&SEVEN_FORCES_EIGHT), |rules| rules.revolution && rules.seven_forces_eight),
            (Clash::With(&TEN_FORCES_LOWER), |rules| rules.revolution && rules.ten_forces_lower),
        ],
    }
    SEVEN_FORCES_EIGHT("seven-forces-eight") {
        seven_forces_eight: bool = false,
        powers: |rules, _, powers| if rules.seven_forces_eight {
            powers.set_demands(Rank::Seven, Demand::RankAbove);
        },
        book: (Chapter::Special, 7),
        is_opt_in: true,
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
        gives_back: GivesBack { Any, Worst } = GivesBack::Any,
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
}
