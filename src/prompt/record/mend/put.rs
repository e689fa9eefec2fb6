//! Reading the new entry of a mend into its round.

use crate::{
    explain::{Tone, Voice, say, sentences},
    game::{Deal, Seat},
    prompt::{
        Draft, Reply, Verb,
        items::Item,
        parse,
        record::{entries::about_a_player, recording::Recording},
    },
    record::{
        Action, Entry, Expect, Place, Placed, Remarks, RoundRecord, Stage, check_table, signed_points, table_action,
    },
    text::fold,
};

/// What can be put into a round besides a move.
#[rustfmt::skip]
const VERBS: &[Verb] = &[
    Verb::Order, Verb::Fix, Verb::Gives, Verb::Has, Verb::Dealer, Verb::Extra, Verb::Stand, Verb::Keep,
    Verb::Adjust, Verb::Penalty, Verb::Bonus, Verb::Settle, Verb::Players,
];
/// As in "replace 3 with 99".
const LINKING_WORDS: &[&str] = &["with", "by", "par", "avec", "por", "con"];

/// A command, the player before it and the text after it. A move has [`Verb::Move`].
type Command<'a> = (Verb, Option<Seat>, &'a str);

impl Recording {
    /// Enters `text` in a round whose moves are cut short where it goes, and from which any `old` item is gone.
    pub(super) fn put(&self, draft: &mut Draft, old: Option<Item>, text: &str) -> Result<Item, Reply> {
        let (words, whole) = (&self.words, self.editor.round(draft.index));
        let (voice, round) = (whole.voice(words), whole.round());
        let text = without_linking_word(&voice, text);
        let (verb, subject, rest) = command(&voice, text).unwrap_or_else(|| same_kind(round, old, text));
        let about = || match subject {
            Some(seat) => Ok((seat, rest)),
            None => parse::name_first(&voice, rest)?.ok_or_else(|| verb.usage(words)),
        };
        Ok(match verb {
            Verb::Gives => Item::Gift(about().and_then(|(seat, cards)| self.put_gift(draft, seat, cards))?.at),
            Verb::Has => Item::Hand(about().and_then(|(seat, cards)| self.put_hand(draft, seat, cards))?.at),
            Verb::Dealer | Verb::Extra => {
                let seats = match verb {
                    Verb::Dealer => Deal::served_first(voice.rules, voice.names.len(), about()?.0),
                    _ => parse::seats(&voice, rest)?.into_iter().collect(),
                };
                draft.round_mut().extra_card = Some(Placed { place: Place::default(), value: seats });
                Item::Extra
            }
            Verb::Order => {
                draft.round_mut().order = Some(self.read_order(&whole, rest)?);
                Item::Order
            }
            Verb::Fix => {
                let names = rest.strip_prefix(&format!("{} ", draft.index + 1)).unwrap_or(rest);
                draft.round_mut().scored_as = Some(self.read_order(&whole, names)?);
                Item::ScoredAs
            }
            Verb::Adjust | Verb::Penalty | Verb::Bonus => self.put_adjustment(draft, verb, rest, old)?,
            Verb::Settle => {
                let (player, dealt_with) = (round.table[about()?.0.index()], &mut draft.round_mut().dealt_with);
                dealt_with.retain(|&other| other != player);
                dealt_with.push(player);
                Item::DealtWith(dealt_with.len() - 1)
            }
            Verb::Players => {
                let names = parse::new_names(rest);
                check_table(&names, voice.rules).map_err(|fault| words.name_fault(&fault))?;
                let table = names.iter().map(|name| draft.record.player_named(name)).collect();
                draft.round_mut().next_players = Some(table);
                Item::NextPlayers
            }
            _ => {
                let replaced = if let Some(Item::Entry(at)) = old { round.entries.get(at) } else { None };
                self.put_entry(draft, verb, rest, replaced)?
            }
        })
    }

    /// Points alone keep the name and the reason of the adjustment that they replace.
    fn put_adjustment(&self, draft: &mut Draft, verb: Verb, text: &str, old: Option<Item>) -> Result<Item, Reply> {
        let record = self.editor.record();
        let text = match old {
            Some(Item::Adjustment(at)) if signed_points(text).is_some() => {
                let old = &record.rounds[draft.index].adjustments[at];
                sentences([record.name(old.player), text, old.reason.as_deref().unwrap_or_default()])
            }
            _ => text.to_owned(),
        };
        let player = self.add_adjustment(draft, verb, &text)?.player;
        let at = draft.round().adjustments.iter().position(|adjustment| adjustment.player == player);
        at.map(Item::Adjustment).ok_or_else(|| verb.usage(&self.words))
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

fn without_linking_word<'a>(voice: &Voice<'_>, text: &'a str) -> &'a str {
    let (first, rest) = text.split_once(' ').unwrap_or_default();
    let is_linking = LINKING_WORDS.contains(&fold(first).as_str()) && !parse::starts_with_whole_name(voice, text);
    if is_linking { rest.trim() } else { text }
}

/// The command in some text that is no move.
fn command<'a>(voice: &Voice<'_>, text: &'a str) -> Option<Command<'a>> {
    let read = |subject, text| Verb::read(text, VERBS).map(|(verb, rest)| (verb, subject, rest));
    let after_a_name = || parse::name_first(voice, text).ok()?.and_then(|(seat, rest)| read(Some(seat), rest));
    let is_a_move = about_a_player(voice, text).is_some() || parse::read_move(voice, text).is_ok();
    read(None, text).or_else(after_a_name).filter(|_| !is_a_move)
}

/// With no command, text is more of what it replaces: other cards for a gift, other names for an order.
fn same_kind<'a>(round: &RoundRecord, old: Option<Item>, text: &'a str) -> Command<'a> {
    let (verb, subject) = match old {
        Some(Item::Extra) => (Verb::Extra, None),
        Some(Item::Hand(at)) => (Verb::Has, Some(round.hands[at].seat)),
        Some(Item::Gift(at)) => (Verb::Gives, Some(round.gifts[at].seat)),
        Some(Item::Order) => (Verb::Order, None),
        Some(Item::ScoredAs) => (Verb::Fix, None),
        Some(Item::Adjustment(_)) => (Verb::Adjust, None),
        Some(Item::DealtWith(_)) => (Verb::Settle, None),
        Some(Item::NextPlayers) => (Verb::Players, None),
        Some(Item::Entry(_)) | None => (Verb::Move, None),
    };
    (verb, subject, text)
}
