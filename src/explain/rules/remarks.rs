//! Where one house rule bears on another, so that its usual sentence is not the whole truth.

use crate::{
    cards::Rank,
    explain::{Voice, say, sentences},
    rules::{
        FOUR_IN_A_ROW, FourInARow, GIVES_BACK, GOLDEN_ACE, GivesBack, GoldenAce, HouseRule, JACK_BACK, MUST_PLAY,
        MustPlay, PASS, Passing, REVOLUTION, RUNS_OVERLAP, RuleId, SEVEN_FORCES_EIGHT, SUIT_LOCK, TEN_FORCES_LOWER,
        TWOS, Twos,
    },
};

impl Voice<'_> {
    /// What the table's other rules add to the sentence on an option.
    pub(super) fn remarks(&self, option: &HouseRule) -> String {
        let (words, rules, powers) = (self.words, self.rules, self.rules.powers());
        let about = |other: HouseRule, is_on: bool| *option == other && is_on;
        let cuts = rules.twos == Twos::Cut;
        let skips_runs = about(FOUR_IN_A_ROW, rules.four_in_a_row != FourInARow::Nothing)
            || about(SEVEN_FORCES_EIGHT, rules.seven_forces_eight)
            || about(TEN_FORCES_LOWER, rules.ten_forces_lower)
            || about(JACK_BACK, rules.jack_back);
        let (locks, master) = (about(SUIT_LOCK, rules.suit_lock), rules.shoe().master);
        let plain = [
            (about(TWOS, cuts) && rules.has_jokers(), "remark-no-cut-on-joker"),
            (about(TWOS, cuts) && rules.has_runs(), "remark-no-cut-on-run"),
            (about(TWOS, rules.twos == Twos::Wild) && rules.has_jokers(), "remark-two-is-no-joker"),
            (about(TWOS, rules.twos == Twos::Wild) && rules.has_runs(), "remark-two-fills-run"),
            (about(JACK_BACK, rules.jack_back) && cuts, "remark-no-cut-after-jacks"),
            (skips_runs && rules.has_runs(), "remark-not-in-runs"),
            (locks && master.is_some(), "remark-master-ignores-lock"),
        ];
        let mut remarks: Vec<_> = plain.iter().filter(|(holds, _)| *holds).map(|(_, id)| self.book_line(id)).collect();

        let suitless = rules.ladder.all().filter(|&rank| rank == Rank::Joker || powers.wild.has(rank));
        let cards = words.or(suitless.map(|rank| self.a(rank)));
        if locks && !cards.is_empty() {
            remarks.push(say!(words, "remark-fits-lock", cards));
        }
        let on_top = [rules.has_jokers().then(|| self.the(Rank::Joker)), master.map(|_| self.the(Rank::GoldenAce))];
        let cards = words.and(on_top.into_iter().flatten());
        if (about(REVOLUTION, rules.has_revolutions()) || about(JACK_BACK, rules.jack_back)) && !cards.is_empty() {
            remarks.push(say!(words, "remark-stays-on-top", cards));
        }
        sentences(remarks)
    }

    /// A rule in one sentence: the general one, unless this table's options make that untrue.
    pub(crate) fn rule_here(&self, rule: RuleId) -> String {
        let rules = self.rules;
        match rule {
            RuleId::Pass if rules.must_play == MustPlay::Always => self.option(&MUST_PLAY),
            RuleId::Pass | RuleId::Folded if rules.pass == Passing::StaysIn => self.option(&PASS),
            RuleId::MixedRanks if !rules.has_wilds() && !rules.has_runs() => say!(self.words, "fault-mixed-why"),
            _ => self.rule_with_these_cards(rule),
        }
    }

    /// The general sentences speak of one pack, of sets, of the 2 and of the golden ace.
    pub(super) fn rule_with_these_cards(&self, rule: RuleId) -> String {
        let (rules, shoe) = (self.rules, self.rules.shoe());
        let general = || say!(self.words, format!("rule-{rule}"));
        let own = || self.book_line(&format!("here-{rule}"));
        let has_other_master = shoe.master.is_some() && !self.master_is_golden();
        let has_no_two = rules.power_rank(false) != Rank::Two;
        match rule {
            RuleId::Lead if rules.has_runs() => self.book_line("book-lead"),
            RuleId::Cut if has_no_two && rules.twos == Twos::Cut => self.option(&TWOS),
            RuleId::GoldenAce if has_other_master || rules.golden_ace == GoldenAce::OnSingles => {
                self.option(&GOLDEN_ACE)
            }
            RuleId::GoldenAceAlone if has_other_master => own(),
            RuleId::MixedRanks if rules.has_runs() || rules.powers().wild.has(Rank::Joker) => own(),
            RuleId::BadWild if rules.has_runs() || rules.has_jokers() || has_other_master => own(),
            RuleId::WrongCount | RuleId::Higher if rules.more_cards => own(),
            RuleId::ImpossibleCard | RuleId::BadDeal if shoe.packs > 1 => own(),
            RuleId::ExchangeBest if rules.has_jokers() || has_other_master || has_no_two => own(),
            RuleId::TooLow if rules.has_runs() && !rules.runs_overlap => {
                sentences([general(), self.option(&RUNS_OVERLAP)])
            }
            RuleId::NotInHand if rules.gives_back == GivesBack::Dealt => {
                sentences([general(), self.option(&GIVES_BACK)])
            }
            _ => general(),
        }
    }
}
