//! Which rules were played: the fewest changes under which a record is legal.

use std::ops::Range;

use crate::{
    game::Standing,
    record::{Expect, Notice, NoticeKind, Overrides, Part, Record, Replay, RoundRecord, RoundReport, Severity},
    rules::{Change, FirstLead, Game, HouseRule, Named, OPTIONS, RecordFacts, RuleId, RuleSet},
};

/// Each further change makes the search about five times as long.
pub(crate) const MOST_CHANGES: usize = 5;

/// The smallest sets of changes that explain a record. They all have the same size.
#[derive(Clone, Debug)]
pub(crate) struct Inference {
    /// One empty set for a record that is legal already.
    pub(crate) solutions: Vec<Vec<Change>>,
    /// Whether they leave a warning that could hide a fault, as every set within reach does.
    pub(crate) is_doubtful: bool,
}

impl Inference {
    /// Tries up to `most` changes to the rules at the top of a record.
    pub(crate) fn of(record: &Record, most: usize) -> Option<Self> {
        let mut search = Search::new(record);
        let choices = choices(record);
        let mut fallback = None;
        for size in 0..=most.min(MOST_CHANGES) {
            each_set(&choices, size, &mut Vec::new(), &mut |changes| {
                search.consider(changes);
            });
            let Found { clean, doubtful } = search.end_level();
            if !clean.is_empty() {
                return Some(Self { solutions: clean, is_doubtful: false });
            }
            if fallback.is_none() && !doubtful.is_empty() {
                fallback = Some(Self { solutions: doubtful, is_doubtful: true });
            }
        }
        fallback
    }

    /// Another game that fits with fewer changes than `here`, and how many it takes.
    pub(crate) fn of_other_game(record: &Record, here: Option<&Self>, most: usize) -> Option<(Game, usize)> {
        let most = here.map_or(Some(most), |here| here.size().checked_sub(1))?;
        Game::ALL.iter().filter(|&&game| game != record.rules.base()).find_map(|&game| {
            // The same letters can be other cards in another deck, so the text is read again.
            let overrides = Overrides { rules: Some(RuleSet::new(game)), ..Overrides::default() };
            let record = Record::read(record.text.clone().into_bytes(), &overrides).ok()?;
            Self::of(&record, most).filter(|there| !there.is_doubtful).map(|there| (game, there.size()))
        })
    }

    pub(crate) fn size(&self) -> usize {
        self.solutions.first().map_or(0, Vec::len)
    }
}

/// The other values of each option that could matter to this record, `first-lead` aside.
fn choices(record: &Record) -> Vec<Vec<Change>> {
    let facts = RecordFacts {
        is_spanish: record.rules.deck.is_spanish(),
        has_hands: record.rounds.iter().any(|round| !round.hands.is_empty()),
        has_later_rounds: record.rounds.len() > 1,
    };
    let others = |option: &'static HouseRule| {
        let values = option.values.iter().filter(|&&value| value != option.value(&record.rules));
        values.map(|value| option.to(value)).collect()
    };
    OPTIONS.iter().filter(|option| (option.infer_if)(facts)).map(others).collect()
}

/// Visits every way to add `size` changes to `chosen`, at most one for each option.
fn each_set(choices: &[Vec<Change>], size: usize, chosen: &mut Vec<Change>, visit: &mut impl FnMut(&[Change])) {
    let Some(smaller) = size.checked_sub(1) else { return visit(chosen) };
    for (index, values) in choices.iter().enumerate() {
        for change in values {
            chosen.push(change.clone());
            each_set(&choices[index + 1..], smaller, chosen, visit);
            chosen.pop();
        }
    }
}

/// How well some rules explain a record, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Clean,
    Doubtful,
    /// The first fault is one that another `first-lead` might mend.
    WrongOpener,
    /// No `first-lead` can mend it.
    Wrong,
}

#[derive(Default)]
struct Found {
    clean: Vec<Vec<Change>>,
    doubtful: Vec<Vec<Change>>,
}

struct Search<'a> {
    record: &'a Record,
    /// The record's rounds, less the remarks that hold only under its own rules.
    rounds: Vec<RoundRecord>,
    /// Stretches of rounds that can be judged apart, each with the night before it. The latest to fail comes first.
    stretches: Vec<(Replay<'a>, Range<usize>)>,
    found: Found,
    /// `first-lead` may be any card, so it is only tried on sets that failed for want of it: those
    /// of this size, and those one change smaller.
    wrong_openers: Vec<Vec<Change>>,
    smaller_wrong_openers: Vec<Vec<Change>>,
}

impl<'a> Search<'a> {
    fn new(record: &'a Record) -> Self {
        let mut rounds = record.rounds.clone();
        for remarks in rounds.iter_mut().flat_map(|round| &mut round.entries).filter_map(|entry| entry.remarks.as_mut())
        {
            remarks.expect = remarks.expect.filter(|expect| !expect.is_legal() && !remarks.stands);
            // Where passes are implied, `stands` also says that none is missing.
            remarks.stands &= record.implied_passes;
        }
        let mut stretches = Vec::new();
        let (mut replay, mut start) = (record.replay(), 0);
        // A written order settles the next round's roles, whatever the rules.
        for stretch in rounds.split_inclusive(|round| round.order.is_some()) {
            stretches.push((replay.clone(), start..start + stretch.len()));
            start += replay.by_ref().take(stretch.len()).count();
        }
        let (found, wrong_openers, smaller_wrong_openers) = Default::default();
        Self { record, rounds, stretches, found, wrong_openers, smaller_wrong_openers }
    }

    fn consider(&mut self, changes: &[Change]) -> Fit {
        let fit = self.fit(changes);
        match fit {
            Fit::Clean => self.found.clean.push(changes.to_vec()),
            Fit::Doubtful => self.found.doubtful.push(changes.to_vec()),
            Fit::WrongOpener => self.wrong_openers.push(changes.to_vec()),
            Fit::Wrong => {}
        }
        fit
    }

    /// Adds the sets of this size that change `first-lead`, and hands over all that was found.
    fn end_level(&mut self) -> Found {
        let of_this_size = std::mem::take(&mut self.wrong_openers);
        for others in std::mem::replace(&mut self.smaller_wrong_openers, of_this_size) {
            let Ok(rules) = self.record.rules.changed(&others) else { continue };
            for first_lead in std::iter::once(FirstLead::Youngest).chain(rules.deck.cards().map(FirstLead::Holder)) {
                let mut opened = rules;
                opened.first_lead = first_lead;
                if self.consider(&opened.changes_from(&self.record.rules)) == Fit::Wrong {
                    break;
                }
            }
        }
        self.wrong_openers.clear();
        std::mem::take(&mut self.found)
    }

    fn fit(&mut self, changes: &[Change]) -> Fit {
        if self.put_in_force(changes).is_none() {
            return Fit::Wrong;
        }
        let mut worst = Fit::Clean;
        for place in 0..self.stretches.len() {
            let (mut replay, indices) = self.stretches[place].clone();
            for index in indices {
                let round = &self.rounds[index];
                let report = replay.judge(round);
                for notice in &report.notices {
                    worst = worst.max(objection(round, &report, notice));
                    if worst > Fit::Doubtful {
                        self.stretches[..=place].rotate_right(1);
                        return worst;
                    }
                }
            }
        }
        worst
    }

    /// Gives each round its rules, unless some options clash.
    fn put_in_force(&mut self, changes: &[Change]) -> Option<()> {
        let mut rules = self.record.rules.changed(changes).ok()?;
        for round in self.rounds.iter_mut().take_while(|round| !round.starts_afresh) {
            rules = rules.changed(&round.changes).ok()?;
            round.rules = rules;
        }
        Some(())
    }
}

/// What a notice holds against the rules that it was drawn under.
fn objection(round: &RoundRecord, report: &RoundReport, notice: &Notice) -> Fit {
    let moment = if let Part::Moment(index) = notice.part { Some(index) } else { None };
    let is_refused = moment.and_then(|index| report.moments.get(index)?.step()).is_some_and(|step| !step.counts());
    match (notice.kind, notice.severity) {
        (NoticeKind::OtherVerdict(Expect::Illegal | Expect::Rule(_)), _) if is_refused => Fit::Clean,
        (NoticeKind::Excused(_) | NoticeKind::OtherRoles, _) => Fit::Doubtful,
        // An uneven deal must not pass for an explanation just because it blurs the card counts.
        (NoticeKind::WrongOrder, Severity::Warning) if !round.has_gap() => Fit::Doubtful,
        (NoticeKind::Stood(_), _) | (_, Severity::Problem) => {
            let is_early = |index| report.steps().take(index).all(|step| step.played.is_none());
            let is_bad_play = matches!(notice.kind, NoticeKind::Illegal(rule) if rule != RuleId::OutOfTurn);
            let is_about_opener = moment.is_some_and(is_early) && !is_bad_play
                || notice.kind.rule() == Some(RuleId::WrongOpener)
                || notice.kind == NoticeKind::FaultNotFound(RuleId::WrongOpener);
            let is_first_round = matches!(report.standing, Standing::FirstRound { .. });
            if is_first_round && is_about_opener { Fit::WrongOpener } else { Fit::Wrong }
        }
        _ => Fit::Clean,
    }
}
