//! Who comes, goes or moves. During a round only a departure takes effect, and the rest waits for the next.

use super::{
    entries::about_a_player,
    recording::{EntryResult, Pending, Recording},
    roll_call::RollCall,
};
use crate::{
    explain::{Page, Tone, Voice, Words, say, user_error},
    game::{Player, SeatSet},
    prompt::{Draft, Reply, Verb, parse},
    record::{Action, Entry, Remarks, RoundRecord, check_names, check_table, listed_names},
    text::fold,
};

const AFTER: &[&str] = &["after", "apres", "tras", "despues de", "despues", "detras de"];
const BEFORE: &[&str] = &["before", "avant", "antes de", "delante de"];
/// Ways to name a seat that are not supported. They are refused, so as not to end up in a player's name.
const ELSEWHERE: &[&str] = &["between", "beside", "next", "entre", "cote", "pres", "lado", "junto"];

/// How a new table is to sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seats {
    AsTyped,
    /// As `seating` says.
    ByRank,
}

impl Recording {
    /// `NAMES after NAME`, `NAMES before NAME`, or only names, to sit last or where `seating` puts a newcomer.
    /// A player who is seated already moves.
    pub(super) fn join(&mut self, typed: &str) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = to_be_seated(&self.words, &draft);
        let (coming, neighbour, offset) = match (around(typed, AFTER), around(typed, BEFORE)) {
            (Some((coming, neighbour)), _) => (coming, Some(neighbour), 1),
            (_, Some((coming, neighbour))) => (coming, Some(neighbour), 0),
            _ => (typed.to_owned(), None, 0),
        };
        let neighbour = neighbour.map(|name| parse::seat(&voice, &name)).transpose()?.map(|seat| voice.name(seat));
        let is_among = |names: &[&str], name: &str| names.iter().any(|other| fold(other) == fold(name));
        if coming.split_whitespace().any(|word| [AFTER, BEFORE, ELSEWHERE].iter().any(|place| is_among(place, word))) {
            return Err(Verb::Join.usage(&self.words));
        }
        let coming = if is_among(&voice.names, &coming) { vec![coming.as_str()] } else { listed_names(&coming) };
        let seated_as = |name| voice.aliases.find(name, &voice.names).map_or(name, |at| voice.names[at]);
        let coming: Vec<_> = coming.into_iter().map(seated_as).collect();
        let mut names: Vec<_> = voice.names.iter().copied().filter(|seated| !is_among(&coming, seated)).collect();
        let is_by_rank = neighbour.is_none() && names.len() == voice.names.len() && is_seated_by_rank(&draft);
        let place = names.iter().position(|&seated| Some(seated) == neighbour).map_or(names.len(), |at| at + offset);
        names.splice(place..place, coming);
        self.call_roll(
            names.into_iter().map(str::to_owned).collect(),
            if is_by_rank { Seats::ByRank } else { Seats::AsTyped },
        )
    }

    pub(super) fn leave(&mut self, leaving: SeatSet) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = draft.voice(&self.words);
        if leaving.is_empty() {
            return Err(Verb::Leave.usage(&self.words));
        }
        if draft.round().has_begun() {
            return self.leave_in_play(draft, leaving);
        }
        let staying = SeatSet::table(voice.names.len()) - leaving;
        self.seat(staying.map(|seat| voice.name(seat).to_owned()).collect(), Seats::AsTyped)
    }

    fn leave_in_play(&mut self, mut draft: Draft, leaving: SeatSet) -> EntryResult {
        self.referee(&draft)?;
        let (voice, leavers) = (draft.voice(&self.words), draft.round().leavers());
        if let Some(seat) = leaving.into_iter().find(|&seat| leavers.has(seat)) {
            return Err(Reply::refuse(say!(self.words, "recorder-already-gone", name = voice.name(seat))));
        }
        let entries: Vec<_> = leaving.map(|seat| Entry::new(Action::Leaves(seat), Remarks::default())).collect();
        let mut after = draft.round().clone();
        after.entries.extend(entries.clone());
        self.see_off(&mut after, leavers)?;
        draft.round_mut().next_players = after.next_players;
        self.append(draft, entries)
    }

    /// Checks who leaves during a round, where that was `earlier`, and takes them off the next table.
    pub(super) fn see_off(&self, round: &mut RoundRecord, earlier: SeatSet) -> Result<(), Reply> {
        if !(SeatSet::table(round.table.len()) - round.leavers()).has_several() {
            return Err(user_error!(self.words, "read-nobody-stays").into());
        }
        round.refit_next_players(earlier);
        Ok(())
    }

    /// Takes an entry that says that someone leaves who has only been announced for the next round.
    pub(super) fn withdraw(&mut self, draft: &Draft, entry: &str) -> Option<EntryResult> {
        let (mut next, voice) = (draft.round().next_players.clone()?, to_be_seated(&self.words, draft));
        let seat = match (about_a_player(&voice, entry), Verb::read(entry, &[Verb::Leave])) {
            (Some(Action::Leaves(seat)), _) => seat,
            (_, command) => parse::find_seat(&voice, command?.1).ok()??,
        };
        let is_a_newcomer = !draft.round().table.contains(&next.remove(seat.index()));
        let names = draft.record.names_at(&next).into_iter().map(str::to_owned).collect();
        is_a_newcomer.then(|| self.seat(names, Seats::AsTyped))
    }

    /// Replaces the whole table. The start of a seated player's name stands for that player.
    pub(super) fn reseat(&mut self, typed: Vec<String>) -> EntryResult {
        let draft = self.editor.round_to_set_up();
        let voice = to_be_seated(&self.words, &draft);
        let whole = |name: &String| {
            parse::find_seat(&voice, name).ok().flatten().map_or(name.clone(), |seat| voice.name(seat).to_owned())
        };
        let names: Vec<_> = typed.iter().map(whole).collect();
        // "Ali" beside "Alice" is a newcomer.
        self.call_roll(if check_names(&names).is_ok() { names } else { typed }, Seats::AsTyped)
    }

    /// Seats some names, once any newcomer who looks like someone known has been asked about.
    fn call_roll(&mut self, names: Vec<String>, seats: Seats) -> EntryResult {
        let (record, table) = (self.editor.record(), self.table.as_ref().and_then(|storage| storage.read().ok()));
        let known: Vec<_> =
            record.names.iter().chain(table.iter().flat_map(|table| table.players())).cloned().collect();
        let mut roll = RollCall::new(names, &known, &record.aliases);
        let mut page = if self.is_interactive { Page::default() } else { roll.waive(&self.words) };
        page.append(self.go_on_calling(roll, seats)?);
        Ok(page)
    }

    fn go_on_calling(&mut self, roll: RollCall, seats: Seats) -> EntryResult {
        let Some(question) = roll.question(&self.words) else { return self.seat(roll.names, seats) };
        self.pending = Pending::Names(roll, seats);
        Ok(Page::of(1, Tone::Strong, question))
    }

    pub(super) fn answer_roll_call(&mut self, mut roll: RollCall, seats: Seats, entry: &str) -> EntryResult {
        if Verb::read(entry, &[Verb::Undo]).is_some() {
            return Ok(Page::saying(say!(self.words, "recorder-undone", entry = &self.typed)));
        }
        if let Some(is_same) = parse::yes_or_no(entry) {
            roll.answer(is_same);
            return self.go_on_calling(roll, seats);
        }
        let reply = self.ask_again(entry, roll.question(&self.words).unwrap_or_default());
        self.pending = Pending::Names(roll, seats);
        Err(reply)
    }

    fn seat(&mut self, names: Vec<String>, seats: Seats) -> EntryResult {
        let mut draft = self.editor.round_to_set_up();
        if let Err(fault) = check_table(&names, &draft.round().rules) {
            let changes = fault.remedy().filter(|_| check_names(&names).is_ok());
            return Err(self.offer(self.words.name_fault(&fault).into(), draft.index, changes.into_iter().collect()));
        }
        let mut table: Vec<_> = names.iter().map(|name| draft.record.player_named(name)).collect();
        if draft.round().has_begun() {
            return self.seat_next(draft, table);
        }
        if seats == Seats::ByRank {
            table = draft.record.seated(draft.index, &draft.round().rules, &table);
        }
        let is_inherited = table == draft.record.inherited_table(draft.index);
        draft.round_mut().table = table;
        draft.round_mut().inherits_seats = is_inherited || sets_the_nights_table(&draft);
        let mut page = self.rearrange(draft)?;
        let draft = self.editor.open_round();
        let names = self.words.and(&draft.voice(&self.words).names);
        page.line(1, Tone::Plain, say!(self.words, "round-new-table", names));
        page.line(1, Tone::Plain, self.round_intro(&draft));
        Ok(page)
    }

    /// Announces the table that follows the round in play.
    fn seat_next(&mut self, mut draft: Draft, table: Vec<Player>) -> EntryResult {
        let names = self.words.and(draft.record.names_at(&table));
        let round = draft.round_mut();
        round.next_players = None;
        round.next_players = Some(table).filter(|table| *table != round.table_after());
        let mut page = self.commit(&draft)?;
        page.line(1, Tone::Plain, say!(self.words, "recorder-next-table", names));
        Ok(page)
    }

    /// Commits new rules or seats. Those of the first round are the night's own.
    pub(super) fn rearrange(&mut self, mut draft: Draft) -> EntryResult {
        if draft.index == 0 {
            if sets_the_nights_table(&draft) {
                draft.record.table = draft.round().table.clone();
                draft.record.youngest.take_if(|youngest| !draft.record.table.contains(youngest));
            }
            draft.record.rules = draft.round().rules;
            draft.record.rounds.truncate(self.editor.reports().len());
        }
        self.commit(&draft)
    }
}

/// The table that a change of seats starts from: that of the next round, once this one has begun.
pub(super) fn to_be_seated<'a>(words: &'a Words, draft: &'a Draft) -> Voice<'a> {
    Voice { names: draft.record.names_at(&draft.round().table_after()), ..draft.voice(words) }
}

/// The first round's table is the night's own, unless that would leave out someone who has a penalty or a bonus.
fn sets_the_nights_table(draft: &Draft) -> bool {
    draft.index == 0 && draft.round().adjustments.iter().all(|it| draft.round().table.contains(&it.player))
}

/// Whether everyone sits where `seating` says.
fn is_seated_by_rank(draft: &Draft) -> bool {
    let round = draft.round();
    draft.record.seated(draft.index, &round.rules, &round.table) == round.table
}

/// The text on each side of the first of some `phrases`, which have one or two words.
fn around(text: &str, phrases: &[&str]) -> Option<(String, String)> {
    let words: Vec<_> = text.split_whitespace().collect();
    (1..words.len()).find_map(|at| {
        let length = [2, 1].into_iter().find(|&length| {
            words.get(at..at + length).is_some_and(|phrase| phrases.contains(&fold(&phrase.join(" ")).as_str()))
        })?;
        Some((words[..at].join(" "), words[at + length..].join(" ")))
    })
}
