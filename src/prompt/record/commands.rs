//! Dispatching the recorder's commands.

use std::{rc::Rc, sync::LazyLock};

use super::{
    moves::Handling,
    recording::{EntryResult, Recording},
};
use crate::{
    explain::{Tone, say, sentences},
    game::Seat,
    prompt::{Draft, Reply, Verb, parse},
};

/// The commands that work whether or not a night has started.
pub(super) const GLOBAL_VERBS: &[Verb] = &[Verb::Judge, Verb::Save, Verb::Load, Verb::Help, Verb::Quit];
/// The others, by use, each group under its heading in `help`.
#[rustfmt::skip]
pub(super) const GROUPS: [(&str, &[Verb]); 5] = [
    ("recorder-group-playing", &[Verb::Order, Verb::Next, Verb::Gives, Verb::Has, Verb::Quick, Verb::Dealer, Verb::Extra]),
    ("recorder-group-mending", &[Verb::Undo, Verb::Redo, Verb::History, Verb::Replace, Verb::Remove, Verb::Insert, Verb::Fix]),
    ("recorder-group-faults", &[Verb::Keep, Verb::Stand, Verb::Adjust, Verb::Penalty, Verb::Bonus, Verb::Settle]),
    ("recorder-group-table", &[
        Verb::Set, Verb::Remember, Verb::Join, Verb::Leave, Verb::Players, Verb::Note, Verb::Title, Verb::Date,
    ]),
    ("recorder-group-asking", &[Verb::Why, Verb::Moves, Verb::Hint, Verb::Try, Verb::Table, Verb::Score, Verb::Rules]),
];
pub(super) static VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| GROUPS.map(|(_, verbs)| verbs).concat());
/// All that can be typed during a night.
pub(super) static ALL_VERBS: LazyLock<Vec<Verb>> = LazyLock::new(|| [&VERBS, GLOBAL_VERBS].concat());
/// The commands that may follow a name: `Bruno gives 2 A`.
pub(super) const AFTER_A_NAME: &[Verb] = &[Verb::Gives, Verb::Has, Verb::Leave, Verb::Dealer, Verb::Join];
/// The commands that end in free text, where a slash starts no other entry.
pub(super) const WITH_TEXT: &[Verb] = &[Verb::Note, Verb::Title, Verb::Date, Verb::Adjust, Verb::Penalty, Verb::Bonus];
/// The commands after which a bare number is still that of the round that `history` listed.
pub(super) const MENDING: &[Verb] =
    &[Verb::History, Verb::Replace, Verb::Remove, Verb::Insert, Verb::Fix, Verb::Undo, Verb::Redo];

impl Recording {
    /// `subject` is the name that came before the command.
    pub(super) fn command(&mut self, draft: &Draft, (verb, rest): (Verb, &str), subject: Option<Seat>) -> EntryResult {
        let words = Rc::clone(&self.words);
        // After a presumed end, the names are those of the next round, where the seats may have changed.
        let set_up = self.editor.round_to_set_up();
        let subject = subject.and_then(|seat| set_up.round().seat_from(draft.round(), seat));
        let voice = set_up.voice(&words);
        let usage = || verb.usage(&words);
        let about = || -> Result<(Seat, &str), Reply> {
            match subject {
                Some(seat) => Ok((seat, rest)),
                None => parse::name_first(&voice, rest)?
                    .ok_or_else(|| parse::seat(&voice, rest).map_or_else(Reply::from, |_| usage())),
            }
        };
        match (verb, rest) {
            (Verb::Undo | Verb::Redo, "") => self.undo(verb),
            (Verb::Next, "") => self.next(),
            (Verb::Keep, _) => self.record_illegal(rest, Handling::TakenBack),
            (Verb::Stand, _) => self.record_illegal(rest, Handling::Stands),
            (Verb::Why | Verb::Moves | Verb::Hint | Verb::Table | Verb::Score | Verb::Rules, _) => {
                self.editor.ask(&words, verb, rest, self.refused.as_ref().map(|judged| &judged.step))
            }
            (Verb::Quick, _) => self.switch_quick(rest),
            (Verb::History, _) => self.history(rest),
            (Verb::Settle, _) => self.settle(rest),
            (Verb::Title | Verb::Date, _) => self.head(verb, rest),
            (Verb::Remember, _) => self.remember(rest),
            (Verb::Undo | Verb::Redo | Verb::Next, _) => Err(usage()),
            (_, "") if subject.is_none() => Err(usage()),
            (Verb::Try, _) => self.editor.ask(&words, verb, rest, None),
            (Verb::Order, _) => self.order(rest),
            (Verb::Fix, _) => self.fix(rest).unwrap_or_else(|| Err(usage())),
            (Verb::Replace | Verb::Remove | Verb::Insert, _) => self.mend(verb, rest),
            (Verb::Adjust | Verb::Penalty | Verb::Bonus, _) => self.adjust(verb, rest),
            (Verb::Note, _) => self.note(rest),
            (Verb::Set, _) => self.set(rest),
            (Verb::Players, _) => self.reseat(parse::new_names(rest)),
            (Verb::Join, _) => self.join(&sentences([subject.map(|seat| voice.name(seat)).unwrap_or_default(), rest])),
            (Verb::Leave, _) if subject.is_none() => self.leave(parse::seats(&voice, rest)?.into_iter().collect()),
            (Verb::Leave | Verb::Dealer, _) if !about()?.1.is_empty() => Err(usage()),
            (Verb::Leave, _) => self.leave(subject.into_iter().collect()),
            (Verb::Dealer, _) => self.dealer(about()?.0),
            (Verb::Extra, _) => self.extra_cards(parse::seats(&voice, rest)?.into_iter().collect()),
            (Verb::Gives, _) => about().and_then(|(seat, cards)| self.gift(seat, cards)),
            _ => about().and_then(|(seat, cards)| {
                self.hand(seat, cards).map_err(|mut reply| {
                    let as_count = |count: u8| say!(words, "recorder-may-be-a-count", name = voice.name(seat), count);
                    reply.refusal.line(1, Tone::Strong, cards.parse().map(as_count).unwrap_or_default());
                    reply
                })
            }),
        }
    }

    pub(super) fn undo(&mut self, verb: Verb) -> EntryResult {
        (self.refused, self.leader, self.opened) = (None, None, None);
        if verb == Verb::Undo { self.editor.undo(&self.words) } else { self.editor.redo(&self.words) }
    }
}
