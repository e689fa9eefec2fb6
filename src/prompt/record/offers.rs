//! Offering to switch on the house rule that a refused entry needs: jokers, runs, a second pack or another table size.

use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::recording::{EntryResult, JudgedMove, Pending, Recording};
use crate::{
    cards::{Card, Rank},
    explain::{Page, Tone, Words, say, sentences},
    game::Seat,
    prompt::{Draft, Reply, Verb, readings},
    record::{Action, Entry, Remarks, Stage, check_deal},
    rules::{Change, JOKER, JOKERS, PACKS, RUNS, RuleId, RuleSet},
};

/// A table with more players than this may well shuffle two packs together.
const MOST_FOR_ONE_PACK: usize = 6;

/// Changes to the rules from one round on, and the entry to make once they are agreed.
#[derive(Clone, Debug)]
pub(super) struct Offer {
    pub(super) index: usize,
    pub(super) changes: Vec<Change>,
    pub(super) entry: String,
}

/// "Do you play with jokers? Type “yes” to…", named after the first of the changes.
pub(super) fn question(words: &Words, changes: &[Change]) -> String {
    let Some(first) = changes.first() else { return String::new() };
    let how = say!(words, "offer-how", changes = changes.iter().join(" "));
    sentences([say!(words, format!("offer-{}", first.option.name), value = &first.value), how])
}

/// Sets of changes that could let some cards be held or played, likeliest first.
fn candidates(rules: &RuleSet, cards: &[Card], may_lack_a_pack: bool) -> Vec<Vec<Change>> {
    let (shoe, mut jokers, mut runs, mut packs) = (rules.shoe(), vec![vec![]], vec![vec![]], vec![vec![]]);
    if cards.iter().any(|card| card.rank() == Rank::Joker) {
        let counts = [2, 1, 4, 3].into_iter().filter(|&count| count > shoe.jokers);
        let roles = JOKER.values.iter().filter(|&&role| !rules.has_jokers() && role != JOKER.value(rules));
        for (count, role) in iproduct!(counts, [None].into_iter().chain(roles.map(Some)).collect_vec()) {
            jokers.push([JOKERS.to(&count.to_string())].into_iter().chain(role.map(|role| JOKER.to(role))).collect());
        }
    }
    if !rules.has_runs() && !cards.iter().map(|card| card.rank()).all_equal() {
        let is_suited = cards.iter().all(|card| card.suit().is_some() || card.rank() == Rank::Joker);
        runs.extend(is_suited.then(|| vec![RUNS.to("suited")]));
        runs.push(vec![RUNS.to("any")]);
    }
    packs.extend((may_lack_a_pack && shoe.packs == 1).then(|| vec![PACKS.to("2")]));
    iproduct!(packs, runs, jokers).map(|(packs, runs, jokers)| [jokers, runs, packs].concat()).skip(1).collect()
}

/// The first changes under which a draft, which holds the refused entry, `fits`.
fn remedy(draft: &Draft, cards: &[Card], is_extra_card: bool, fits: impl Fn(&Draft) -> bool) -> Option<Vec<Change>> {
    let (rules, players) = (draft.round().rules, draft.round().table.len());
    candidates(&rules, cards, is_extra_card && players > MOST_FOR_ONE_PACK).into_iter().find(|changes| {
        rules.changed(changes).is_ok_and(|rules| {
            let mut changed = draft.clone();
            changed.round_mut().rules = rules;
            fits(&changed)
        })
    })
}

impl Recording {
    /// Adds to a refusal the offer to make some changes, if there are any, and then the entry that was typed.
    pub(super) fn offer(&mut self, mut refusal: Reply, index: usize, changes: Vec<Change>) -> Reply {
        if !changes.is_empty() {
            refusal.refusal.line(1, Tone::Strong, question(&self.words, &changes));
            self.pending = Pending::Offer(Offer { index, changes, entry: self.typed.clone() });
        }
        refusal
    }

    /// The same for a move that the round would take under other rules.
    pub(super) fn offer_for_move(&mut self, refusal: Reply, draft: &Draft, judged: &JudgedMove) -> Reply {
        let step = &judged.step;
        let is_extra_card = step.verdict.rule() == RuleId::ImpossibleCard;
        let in_round = |mut longer: Draft, seat: Seat| {
            longer.round_mut().entries.push(Entry::new(Action::Move(seat, step.tried.clone()), Remarks::default()));
            let fits = |changed: &Draft| !changed.judge_at(Stage::Revising).stopped;
            Some((longer.index, remedy(&longer, step.tried.cards(), is_extra_card, fits)?))
        };
        // After a presumed end, it may be the lead of the next round.
        let in_next = || {
            let next =
                Some(self.editor.round_to_set_up()).filter(|next| next.index != draft.index && judged.is_named)?;
            let seat = next.round().seat_from(draft.round(), step.seat)?;
            in_round(next, seat)
        };
        let Some((index, changes)) = in_round(draft.clone(), step.seat).or_else(in_next) else { return refusal };
        let typed = readings::format_move(&draft.voice(&self.words), judged.is_named.then_some(step.seat), &step.tried);
        self.typed = sentences([typed, if judged.goes_out { say!(self.words, "word-out") } else { String::new() }]);
        self.offer(refusal, index, changes)
    }

    /// The same for a hand or a gift, which is in the draft.
    pub(super) fn offer_for_cards(&mut self, refusal: Reply, draft: &Draft, cards: &[Card]) -> Reply {
        let changes = remedy(draft, cards, true, |changed| !changed.judge().stopped);
        self.offer(refusal, draft.index, changes.unwrap_or_default())
    }

    /// Refuses a round for which there are too few cards.
    pub(super) fn check_dealable(&mut self, draft: &Draft) -> Result<(), Reply> {
        let Err(refusal) = self.dealable(draft) else { return Ok(()) };
        let (round, change) = (draft.round(), PACKS.to("2"));
        let is_enough = round.rules.changed([&change]).is_ok_and(|rules| check_deal(round.table.len(), &rules).is_ok());
        Err(self.offer(refusal.into(), draft.index, is_enough.then_some(change).into_iter().collect()))
    }

    pub(super) fn accept(&mut self, offer: &Offer) -> EntryResult {
        let (words, mut page) = (Rc::clone(&self.words), Page::default());
        if !offer.changes.is_empty() {
            let draft = self.editor.round(offer.index);
            let start = draft.round().rules;
            let rules = start.changed(&offer.changes).map_err(|error| words.rules_error(&error))?;
            self.typed = Verb::Set.line(&words, &offer.changes.iter().join(" "));
            let leader = self.leader;
            page = self.change_rules(draft, rules, &start)?;
            self.leader = leader;
        }
        self.typed.clone_from(&offer.entry);
        match self.plain_entry(&offer.entry, false) {
            Ok(answer) => Ok(Page([page.0, answer.0].concat())),
            Err(refusal) => Err(Reply { page, ..refusal }),
        }
    }
}
