//! The search among sets of changes. There are far too many to try, so it is led by the record's first fault: a change
//! is only built upon if it alters the story of that fault, or gives another option something to act on.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, HashSet},
};

use itertools::Itertools;

use super::{
    Inference,
    choices::choices,
    trial::{Fit, Trial, Trials},
};
use crate::{
    record::Record,
    rules::{Change, FIRST_LEAD, HouseRule, OPTIONS, RuleSet, RulesError, RulesErrorKind, Setting},
};

/// Some changes, as rising indices into [`Search::choices`]. No two are of one option.
type Set = Vec<usize>;

/// What came of a set.
#[derive(Clone, Copy)]
enum Outcome {
    /// With one bit for each option that makes a difference under these rules.
    Judged(Trial, u128),
    /// Two options clash, or one does with the game.
    Clash([Option<&'static HouseRule>; 2]),
}

impl Outcome {
    fn trial(self) -> Option<Trial> {
        if let Self::Judged(trial, _) = self { Some(trial) } else { None }
    }

    fn fit(self) -> Fit {
        self.trial().map_or(Fit::Wrong, |trial| trial.fit)
    }

    /// Whether the change that led here from `before` is worth building upon.
    fn is_a_step_from(self, before: Self) -> bool {
        match (self, before) {
            (Self::Judged(now, relevant), Self::Judged(before, were_relevant)) => {
                now.story != before.story || relevant & !were_relevant != 0
            }
            _ => true,
        }
    }
}

pub(super) struct Search<'a> {
    record: &'a Record,
    /// What the sets are changes to.
    start: RuleSet,
    choices: Vec<Change>,
    /// For each choice, the place of its option in `OPTIONS`.
    options: Vec<usize>,
    trials: Trials,
    outcomes: HashMap<Set, Outcome>,
}

impl<'a> Search<'a> {
    pub(super) fn new(record: &'a Record) -> Self {
        let (mut trials, choices) = (Trials::new(record), choices(record));
        let place = |change: &Change| OPTIONS.iter().position(|option| option == change.option).unwrap_or_default();
        let options = choices.iter().map(place).collect();
        Self { record, start: trials.seated_rules(), choices, options, trials, outcomes: HashMap::new() }
    }

    /// Looks at the sets by size, up to `most` changes. If that takes too long, it settles for any that is so small.
    pub(super) fn within(mut self, most: usize, effort: usize) -> Option<Inference> {
        let is_complete = self.by_size(most, effort * 2 / 3);
        if !is_complete && self.smallest(Fit::Clean, most).is_empty() {
            self.by_progress(effort);
        }
        self.inference(most, !is_complete)
    }

    pub(super) fn at_any_size(mut self, effort: usize) -> Option<Inference> {
        self.by_progress(effort);
        self.inference(usize::MAX, true)
    }

    fn outcome(&mut self, set: &Set) -> Outcome {
        if let Some(&known) = self.outcomes.get(set) {
            return known;
        }
        let outcome = match self.rules(set) {
            Ok(rules) => {
                // A round's own rules may give any option something to act on.
                let has_own_rules = self.record.rounds.iter().any(|round| !round.changes.is_empty());
                let bit =
                    |bits, option: &HouseRule| bits << 1 | u128::from(has_own_rules || option.is_relevant(&rules));
                Outcome::Judged(self.trials.run(rules), OPTIONS.iter().rev().fold(0, bit))
            }
            Err(RulesError(RulesErrorKind::Clash(sides))) => {
                Outcome::Clash(sides.map(|side| if let Setting::Option(it) = side { Some(it.option) } else { None }))
            }
            Err(_) => Outcome::Clash([None; 2]),
        };
        self.trials.effort += 1;
        self.outcomes.insert(set.clone(), outcome);
        outcome
    }

    fn rules(&self, set: &Set) -> Result<RuleSet, RulesError> {
        self.start.changed(set.iter().map(|&choice| &self.choices[choice]))
    }

    fn is_first_lead(&self, choice: usize) -> bool {
        *self.choices[choice].option == FIRST_LEAD
    }

    /// The set with this choice, in place of any other of its option.
    fn with(&self, set: &Set, choice: usize) -> Set {
        let others = set.iter().copied().filter(|&other| self.options[other] != self.options[choice]);
        others.chain([choice]).sorted().collect()
    }

    /// The sets that one more change, or another value for one of these, might bring further.
    fn next_to(&mut self, set: &Set) -> Vec<Set> {
        let outcome = self.outcome(set);
        let may_help = |&choice: &usize| match outcome {
            Outcome::Judged(trial, _) if self.is_first_lead(choice) => trial.is_about_opener,
            Outcome::Judged(_, relevant) => relevant >> self.options[choice] & 1 == 1,
            Outcome::Clash(sides) => {
                let is_chosen = set.iter().any(|&other| self.options[other] == self.options[choice]);
                !is_chosen && !sides.contains(&None) && sides.contains(&Some(self.choices[choice].option))
            }
        };
        (0..self.choices.len()).filter(may_help).map(|choice| self.with(set, choice)).collect()
    }

    /// Goes up one size at a time until a set fits cleanly. False if it runs out of effort first.
    fn by_size(&mut self, most: usize, effort: usize) -> bool {
        let mut level = vec![Set::new()];
        let mut is_found = self.outcome(&level[0]).fit() == Fit::Clean;
        for size in 1..=most {
            if is_found {
                break;
            }
            let (mut leads, mut seen) = (std::mem::take(&mut level), HashSet::new());
            while let Some(lead) = leads.pop() {
                let (before, may_stop) = (self.outcome(&lead), size > 1);
                for set in self.next_to(&lead) {
                    let is_another_opener = |choice: &usize| lead.contains(choice) || self.is_first_lead(*choice);
                    if set.len() != size || lead.len() == size && !set.iter().all(is_another_opener) {
                        continue;
                    }
                    if may_stop && self.trials.effort > effort {
                        return false;
                    }
                    let outcome = self.outcome(&set);
                    is_found |= outcome.fit() == Fit::Clean;
                    // Any card may open, and one stands for all those that tell the same story.
                    let (opener, others): (Set, Set) = set.iter().partition(|&&choice| self.is_first_lead(choice));
                    let kind = (others, outcome.trial().map(|trial| trial.story), self.has_opening_card(&opener));
                    if outcome.is_a_step_from(before) && seen.insert(kind) {
                        let may_be_wrong_card = outcome.trial().is_some_and(|trial| trial.is_about_opener);
                        leads.extend((may_be_wrong_card && !opener.is_empty()).then(|| set.clone()));
                        level.push(set);
                    }
                }
            }
        }
        true
    }

    fn has_opening_card(&self, opener: &Set) -> bool {
        !opener.is_empty() && self.rules(opener).is_ok_and(|rules| rules.opening_card().is_some())
    }

    /// Builds on whichever set gets furthest into the record, whatever its size, until one fits cleanly.
    fn by_progress(&mut self, effort: usize) {
        let mut leads = BinaryHeap::from([(0, Reverse(0), Set::new(), 0, 0)]);
        let mut seen = HashSet::new();
        while let Some((_, _, lead, furthest, stalls)) = leads.pop() {
            let mut sets = self.next_to(&lead);
            sets.extend(lead.iter().map(|&choice| without(&lead, choice)));
            while let Some(set) = sets.pop() {
                if self.trials.effort > effort {
                    return;
                }
                match self.outcome(&set) {
                    Outcome::Clash(_) => sets.extend(self.next_to(&set)),
                    Outcome::Judged(trial, _) if trial.fit == Fit::Clean => return self.trim(set),
                    Outcome::Judged(trial, relevant) if seen.insert((trial.story, relevant)) => {
                        // A lead loses a part of its promise with each change that takes it no further.
                        let stalls = if trial.reached > furthest { 0 } else { stalls + 1 };
                        let promise = (0..stalls).fold(100 * (trial.reached + 10), |promise, _| promise * 2 / 3);
                        leads.push((promise, Reverse(set.len()), set, trial.reached.max(furthest), stalls));
                    }
                    Outcome::Judged(..) => {}
                }
            }
        }
    }

    /// Tries a set that fits without the changes that it may have picked up on the way.
    fn trim(&mut self, set: Set) {
        let mut smaller = set.iter().map(|&choice| without(&set, choice));
        if let Some(smaller) = smaller.find(|smaller| self.outcome(smaller).fit() == Fit::Clean) {
            self.trim(smaller);
        }
    }

    /// The smallest of the sets that were seen to fit like this.
    fn smallest(&self, fit: Fit, most: usize) -> Vec<Set> {
        let fitting = self.outcomes.iter().filter(|(set, outcome)| outcome.fit() == fit && set.len() <= most);
        fitting.map(|(set, _)| set.clone()).min_set_by_key(Vec::len)
    }

    fn inference(&mut self, most: usize, is_cut_short: bool) -> Option<Inference> {
        let fit = [Fit::Clean, Fit::Doubtful].into_iter().find(|&fit| !self.smallest(fit, most).is_empty())?;
        let openers: Set = (0..self.choices.len()).filter(|&choice| self.is_first_lead(choice)).collect();
        for set in self.smallest(fit, most).into_iter().filter(|set| set.iter().any(|it| openers.contains(it))) {
            openers.iter().for_each(|&opener| _ = self.outcome(&self.with(&set, opener)));
        }
        // Those that differ only in their opener come together, and last.
        let sets = self.smallest(fit, most).into_iter().sorted_by_key(|set| {
            let (opener, others): (Set, Set) = set.iter().partition(|choice| openers.contains(choice));
            (!opener.is_empty(), others, opener)
        });
        let solutions = sets.filter_map(|set| Some(self.rules(&set).ok()?.changes_from(&self.record.rules)));
        Some(Inference { solutions: solutions.collect(), is_doubtful: fit == Fit::Doubtful, is_cut_short })
    }
}

fn without(set: &Set, choice: usize) -> Set {
    set.iter().copied().filter(|&other| other != choice).collect()
}
