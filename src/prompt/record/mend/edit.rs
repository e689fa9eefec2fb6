//! Making the one change that a mend asks for, before anything is judged again.

use super::Mend;
use crate::{
    explain::{Tone, say, sentences},
    game::{Deal, Source},
    prompt::{
        Draft, Reply, Verb,
        items::Item,
        parse,
        record::{entries::about_a_player, recording::Recording},
    },
    record::{Action, Entry, Expect, Place, Placed, Remarks, RoundReport, Stage, signed_points, table_action},
    text::fold,
};

/// What can be put into a round besides a move.
#[rustfmt::skip]
const VERBS: &[Verb] = &[
    Verb::Order, Verb::Gives, Verb::Has, Verb::Dealer, Verb::Extra, Verb::Stand, Verb::Keep,
    Verb::Adjust, Verb::Penalty, Verb::Bonus,
];
/// As in "replace 3 with 99".
const LINKING_WORDS: &[&str] = &["with", "by", "par", "avec", "por", "con"];

/// A round with one item changed, and with no supplied pass after it.
pub(super) struct Edit {
    pub(super) draft: Draft,
    pub(super) removed: Option<Item>,
    /// How many entries come before the change, and the index of the first after it.
    pub(super) kept: usize,
    pub(super) later: usize,
    /// For each entry from there on, where it was before, and whether it was then made by the player on turn.
    pub(super) origins: Vec<usize>,
    pub(super) in_turn: Vec<bool>,
    /// The change, in words.
    pub(super) summary: String,
}

impl Recording {
    pub(super) fn edit(&self, Mend { verb, address, text }: &Mend) -> Result<Edit, Reply> {
        let (words, mut draft) = (&self.words, self.editor.round(address.round));
        let target = Item::all(draft.round()).get(address.item).copied();
        let removed = target.filter(|_| *verb != Verb::Insert);
        let old = removed.map(|item| item.typed(words, &draft.record, draft.index)).unwrap_or_default();
        let written = std::mem::take(&mut draft.round_mut().entries);
        let at = match target {
            Some(Item::Entry(at)) => at,
            Some(Item::Extra | Item::Hand(_) | Item::Gift(_)) => 0,
            _ => written.len(),
        };
        let kept = written[..at].iter().rposition(|entry| !entry.is_supplied_pass()).map_or(0, |last| last + 1);
        draft.round_mut().entries = written[..kept].to_vec();
        let replaced = written.get(at).filter(|_| matches!(removed, Some(Item::Entry(_))));
        let new = match (verb, removed) {
            (Verb::Remove, _) => None,
            _ => Some(self.put(&mut draft, removed, replaced, text)?),
        };
        if let (Verb::Remove, Some(item), None) = (verb, removed, replaced) {
            item.remove(draft.round_mut());
        }
        let new = new.map(|item| item.typed(words, &draft.record, draft.index)).unwrap_or_default();
        // A try was judged after the passes before it, and nothing else would supply those again.
        let leads_to_a_try =
            |index| written[index..].iter().find(|it: &&Entry| !it.is_supplied_pass()).is_some_and(Entry::is_a_try);
        let origins = (at + usize::from(replaced.is_some())..written.len())
            .filter(|&index| !written[index].is_supplied_pass() || leads_to_a_try(index));
        let (origins, later): (Vec<_>, _) = (origins.collect(), draft.round().entries.len());
        draft.round_mut().entries.extend(origins.iter().map(|&index| written[index].clone()));
        let (round, number) = (address.round + 1, address.item + 1);
        let summary = say!(words, format!("mend-done-{verb}"), round, number, old, new);
        let in_turn = made_in_turn(&written, &self.editor.reports()[draft.index]);
        let in_turn = origins.iter().map(|&index| in_turn[index]).collect();
        Ok(Edit { draft, removed, kept, later, origins, in_turn, summary })
    }

    /// Enters `text` in a round that is cut short where it goes, in place of any `old` item or `replaced` entry.
    fn put(&self, draft: &mut Draft, old: Option<Item>, replaced: Option<&Entry>, text: &str) -> Result<Item, Reply> {
        let unchanged = draft.clone();
        let voice = unchanged.voice(&self.words);
        let (first, rest) = text.split_once(' ').unwrap_or_default();
        let is_linked = LINKING_WORDS.contains(&fold(first).as_str()) && !parse::starts_with_whole_name(&voice, text);
        let text = if is_linked { rest.trim() } else { text };
        let named = parse::name_first(&voice, text).ok().flatten();
        let after_a_name = named.and_then(|(seat, rest)| Some((Verb::read(rest, VERBS)?, Some(seat))));
        let command = Verb::read(text, VERBS).map(|command| (command, None)).or(after_a_name);
        let command =
            command.filter(|_| about_a_player(&voice, text).is_none() && parse::read_move(&voice, text).is_err());
        // With no command, the text is more of the same kind: other cards for a gift, other names for an order.
        let ((verb, rest), subject) = command.unwrap_or_else(|| match old {
            Some(Item::Extra) => ((Verb::Extra, text), None),
            Some(Item::Hand(at)) => ((Verb::Has, text), Some(unchanged.round().hands[at].seat)),
            Some(Item::Gift(at)) => ((Verb::Gives, text), Some(unchanged.round().gifts[at].seat)),
            Some(Item::Order | Item::ScoredAs) => ((Verb::Order, text), None),
            Some(Item::Adjustment(_)) => ((Verb::Adjust, text), None),
            _ => ((Verb::Move, text), None),
        });
        old.filter(|_| replaced.is_none()).into_iter().for_each(|item| item.remove(draft.round_mut()));
        let about = || match subject {
            Some(seat) => Ok((seat, rest)),
            None => parse::name_first(&voice, rest)?.ok_or_else(|| verb.usage(&self.words)),
        };
        match verb {
            Verb::Gives => {
                about().and_then(|(seat, cards)| self.put_gift(draft, seat, cards)).map(|put| Item::Gift(put.at))
            }
            Verb::Has => {
                about().and_then(|(seat, cards)| self.put_hand(draft, seat, cards)).map(|put| Item::Hand(put.at))
            }
            Verb::Dealer | Verb::Extra => {
                let seats = match verb {
                    Verb::Dealer => Deal::served_first(voice.rules, voice.names.len(), about()?.0),
                    _ => parse::seats(&voice, rest)?.into_iter().collect(),
                };
                draft.round_mut().extra_card = Some(Placed { place: Place::default(), value: seats });
                Ok(Item::Extra)
            }
            Verb::Order if old == Some(Item::ScoredAs) => {
                draft.round_mut().scored_as = Some(self.read_order(&self.editor.round(draft.index), rest)?);
                Ok(Item::ScoredAs)
            }
            Verb::Order => {
                draft.round_mut().order = Some(self.read_order(&self.editor.round(draft.index), rest)?);
                Ok(Item::Order)
            }
            Verb::Adjust | Verb::Penalty | Verb::Bonus => {
                // "replace 9 -2" keeps the name and the reason.
                let same = old.and_then(|old| {
                    if let Item::Adjustment(at) = old { unchanged.round().adjustments.get(at) } else { None }
                });
                let rest = match same.filter(|_| signed_points(rest).is_some()) {
                    Some(same) => sentences([
                        unchanged.record.name(same.player),
                        rest,
                        same.reason.as_deref().unwrap_or_default(),
                    ]),
                    None => rest.to_owned(),
                };
                let player = self.add_adjustment(draft, verb, &rest)?.player;
                let at = draft.round().adjustments.iter().position(|it| it.player == player);
                at.map(Item::Adjustment).ok_or_else(|| verb.usage(&self.words))
            }
            _ => self.put_entry(draft, verb, rest, replaced),
        }
    }

    /// A move with no name is by the player of the entry that it replaces, or else by the one on turn.
    fn put_entry(&self, draft: &mut Draft, verb: Verb, text: &str, replaced: Option<&Entry>) -> Result<Item, Reply> {
        let (voice, before) = (draft.voice(&self.words), draft.judge_at(Stage::Revising));
        let (mut actions, on_turn) = (Vec::new(), before.referee.as_ref().and_then(|referee| referee.round.turn));
        match table_action(text).or_else(|| about_a_player(&voice, text)) {
            Some(action) => actions.push(action),
            None => {
                let parsed = parse::read_move(&voice, text)?;
                let seat = parsed.seat.or(replaced.and_then(|entry| entry.action.seat())).or(on_turn);
                let seat = seat.ok_or_else(|| Reply::refuse(say!(self.words, "trial-who")))?;
                actions.push(Action::Move(seat, parsed.tried));
                actions.extend(parsed.goes_out.then_some(Action::Out(seat)));
            }
        }
        let mut remarks = Remarks {
            stands: verb == Verb::Stand,
            expect: (verb == Verb::Keep).then_some(Expect::Illegal),
            note: replaced.and_then(|entry| entry.remarks.as_ref()?.note.clone()),
            ..Remarks::default()
        };
        let (entries, at) = (actions.into_iter(), draft.round().entries.len());
        draft.round_mut().entries.extend(entries.map(|action| Entry::new(action, std::mem::take(&mut remarks))));
        if !before.stopped {
            self.check_judgeable(draft, &draft.judge_at(Stage::Revising)).map_err(|mut reply| {
                reply.refusal.line(1, Tone::Faint, say!(self.words, "mend-unchanged"));
                reply
            })?;
        }
        Ok(Item::Entry(at))
    }
}

/// For each entry, whether it is a move by the player on turn, with no pass supplied to bring the turn there.
fn made_in_turn(entries: &[Entry], report: &RoundReport) -> Vec<bool> {
    let (mut in_turn, mut follows_a_supplied_pass) = (vec![false; entries.len()], false);
    for (entry, step) in report.moments.iter().filter_map(|moment| Some((moment.entry, moment.step()?))) {
        let is_supplied = step.source == Source::Supplied;
        in_turn[entry] = !is_supplied && !follows_a_supplied_pass && step.before.turn == Some(step.seat);
        // The passes of `all pass` were not supplied for the move after it.
        follows_a_supplied_pass = is_supplied && entries[entry].action != Action::AllPass;
    }
    in_turn
}
