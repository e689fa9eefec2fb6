//! Why some cards make no play.

use crate::{
    cards::{Move, Pile, Rank, RankSet},
    explain::{Voice, say, sentences},
    game::{Play, RunFault, ShapeFault},
    rules::{RUNS, RuleSet},
};

impl Voice<'_> {
    /// The headline and the reason.
    pub(super) fn shape_fault(&self, name: &str, tried: &Move, fault: ShapeFault) -> (String, String) {
        let (words, cards) = (self.words, tried.cards().iter().copied().collect::<Pile>());
        match fault {
            ShapeFault::NotAlone(rank) => self.not_alone(name, rank),
            ShapeFault::MixedRanks(one, other) => (
                say!(words, "fault-mixed", name, one = self.a(one), other = self.a(other)),
                self.why_mixed(tried, cards),
            ),
            ShapeFault::NoRun(fault) => {
                (say!(words, "fault-no-run", name, cards = self.hand(tried.cards())), self.why_no_run(cards, fault))
            }
            _ => (say!(words, "fault-bad-wild", name), self.why_bad_wild(cards, fault)),
        }
    }

    fn not_alone(&self, name: &str, rank: Rank) -> (String, String) {
        let (words, card) = (self.words, self.a(rank));
        let needs_a_single = self.rules.powers().needs_a_single.has(rank);
        if rank == Rank::GoldenAce && self.master_is_golden() && !needs_a_single {
            return (say!(words, "fault-golden-ace", name), say!(words, "fault-golden-ace-why"));
        }
        let why = if needs_a_single { "fault-on-singles-why" } else { "fault-not-alone-why" };
        (say!(words, "fault-not-alone", name, card = &card), say!(words, why, card))
    }

    fn why_mixed(&self, tried: &Move, cards: Pile) -> String {
        let (words, rules) = (self.words, self.rules);
        let wild = rules.powers().wild;
        let rule = say!(words, if rules.has_runs() { "fault-mixed-runs-why" } else { "fault-mixed-why" });
        let reason = if (cards.hand.ranks() - wild).has(Rank::Joker) {
            sentences([rule, say!(words, "fault-mixed-joker-why", joker = self.a(Rank::Joker))])
        } else if self.has_only_wild_twos() && !rules.has_runs() {
            say!(words, "fault-mixed-wild-why")
        } else if rules.has_wilds() {
            sentences([rule, say!(words, "fault-mixed-wilds-why", wilds = self.any_of(wild))])
        } else {
            rule
        };
        let allows_them = |with_runs: RuleSet| !Play::is_misshapen(&with_runs, tried);
        let would_be_a_run = !rules.has_runs() && rules.changed([&RUNS.to("any")]).is_ok_and(allows_them);
        sentences([reason].into_iter().chain(would_be_a_run.then(|| say!(words, "fault-runs-off-why"))))
    }

    fn why_no_run(&self, cards: Pile, fault: RunFault) -> String {
        let (words, rungs) = (self.words, self.rules.ladder.rungs());
        match fault {
            RunFault::Holds(rank) => say!(words, "run-holds", card = self.a(rank)),
            RunFault::Repeats(rank) => say!(words, "run-repeats", set = self.set(rank, cards.hand.count(rank).max(2))),
            RunFault::Suits(one, other) => {
                say!(words, "run-suits", suits = words.and([one, other].map(|suit| self.suit_name(suit))))
            }
            RunFault::TooLong => say!(words, "run-too-long", count = rungs.len()),
            RunFault::Lacks(missing) => {
                let naturals = cards.hand.ranks() - self.rules.powers().wild;
                let gap = match *rungs {
                    [first, .., last] if naturals.has(first) && naturals.has(last) => {
                        say!(words, "run-wraps", first = self.the(first), last = self.the(last))
                    }
                    _ if naturals != cards.hand.ranks() => say!(words, "run-lacks-wilds"),
                    _ => say!(words, "run-lacks", card = self.a(missing)),
                };
                sentences([gap, say!(words, "run-order", ladder = self.rank_labels(rungs.iter().copied()))])
            }
        }
    }

    fn why_bad_wild(&self, cards: Pile, fault: ShapeFault) -> String {
        let (words, rules, twos) = (self.words, self.rules, self.has_only_wild_twos());
        let wild = self.any_of(cards.hand.ranks() & rules.powers().wild);
        match fault {
            ShapeFault::Undeclarable => say!(words, "wild-undeclarable", jokers = self.many(Rank::Joker)),
            ShapeFault::WildTooHigh(_) if twos && self.master_is_golden() => say!(words, "wild-golden-ace"),
            ShapeFault::WildTooHigh(rank) => say!(words, "wild-too-high", card = self.a(rank)),
            ShapeFault::WildOutsideDeck(rank) => {
                say!(words, if twos { "wild-outside-deck" } else { "wild-no-such-rank" }, ranks = self.many(rank))
            }
            ShapeFault::WildContradicted { declared, shown } => {
                let id = if twos { "wild-contradicted" } else { "wild-follows" };
                say!(words, id, wild, declared = self.a(declared), shown = self.a(shown))
            }
            ShapeFault::WildOutsideRun(declared) => {
                let readings = Play::readings(rules, false, cards, None).unwrap_or_default();
                let plays = words.or(readings.iter().map(|play| self.shaped(play.shape, play.rank, play.count)));
                say!(words, "wild-outside-run", plays, wild, declared = self.a(declared))
            }
            _ if twos => say!(words, "wild-none"),
            _ if rules.has_wilds() => say!(words, "wild-absent", wilds = self.any_of(rules.powers().wild)),
            _ if rules.has_jokers() || !rules.ladder.all().has(Rank::Two) => say!(words, "wild-nowhere"),
            _ => say!(words, "wild-not-here"),
        }
    }

    /// Whether "joker" and "comodín" can only mean a wild 2.
    fn has_only_wild_twos(&self) -> bool {
        self.rules.has_wilds() && !self.rules.has_jokers()
    }

    /// "a 2 or a joker"
    fn any_of(&self, ranks: RankSet) -> String {
        self.words.or(ranks.map(|rank| self.a(rank)))
    }
}
